"""Runs the validation episodes that a method needs before its own, and keeps their gates for the run's later tries."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from jaxtyping import Bool

from vlajax.errors import VlajaxError
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Assignment
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.runner import Runner, run_all
from vlajax.methods.base import Method
from vlajax.store import journal
from vlajax.suites.seeds import Purpose

PILOT_EPISODES = 2
_JOURNAL, _VERSION = "pilots.jsonl", 1


def cell_of(episode: Episode) -> Episode:
    """Stands for all the episodes of one task, language and method."""
    return episode._replace(init_state=0, replicate=0)


def run_pilots(
    plan: Plan, episodes: Iterable[Episode], runner: Runner, folder: Path | None = None
) -> dict[Episode, Method]:
    """Runs the pilots that methods ask for, and gives the method that follows from them in each cell.

    Each task and language has its own, since one pilot for the whole run would make an episode depend on the others.
    Every try of a run needs nearly all of them, so they are kept in the run's `folder`.
    """
    pilots = {label: method for label, arm in plan.arms.items() if (method := arm.method._pilot())}
    cells = dict.fromkeys(cell_of(episode) for episode in episodes if episode.method in pilots)
    of_cell = {cell: [cell._replace(init_state=index) for index in range(PILOT_EPISODES)] for cell in cells}
    gates = _stored_gates(folder / _JOURNAL) if folder and cells else {}
    left = [pilot for cell in cells for pilot in of_cell[cell] if pilot not in gates]
    assignments = [Assignment(pilot, Purpose.TUNING, pilots[pilot.method]) for pilot in left]
    for pilot, record, _ in run_all(runner, "Validation episodes for the gate's rate", assignments) if left else ():
        gates[pilot] = np.asarray(record["by_step"].get("gate", ()), bool)
        if folder:
            journal.append(folder / _JOURNAL, [{"version": _VERSION, **pilot._asdict(), "gate": gates[pilot]}])
    return {
        cell: plan.arms[cell.method].method._after_pilot([bool(gate) for pilot in its for gate in gates[pilot]])
        for cell, its in of_cell.items()
    }


def _stored_gates(path: Path) -> dict[Episode, Bool[np.ndarray, " step"]]:
    if not path.exists():
        return {}
    records = list(journal.read(path))
    if (version := max((record["version"] for record in records), default=_VERSION)) > _VERSION:
        raise VlajaxError(f"{path} has format version {version}, and this vlajax reads {_VERSION}. Upgrade it.")
    journal.drop_torn_end(path)
    return {Episode.of(record): record["gate"] for record in records}
