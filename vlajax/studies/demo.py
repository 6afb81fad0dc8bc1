"""What `vlajax demo` does."""

import os
from pathlib import Path
from typing import NamedTuple

from vlajax.errors import VlajaxError
from vlajax.evaluation.banks import collect_bank
from vlajax.evaluation.evaluate import run_study
from vlajax.evaluation.planning import prepare_study
from vlajax.interventions.bank import load_bank
from vlajax.policies.registry import load_policy
from vlajax.store.finished import Run
from vlajax.store.runs import RunStore
from vlajax.suites.base import Resources
from vlajax.suites.registry import load_suite


class _Size(NamedTuple):
    tasks: tuple[int, ...] | None
    bank_episodes: int
    episodes: int
    sensitivity_episodes: int


# Sized for two cores. The LIBERO tasks are the first for each kind of thing: drawer, bottle, cheese and bowl.
_SIZES = {"tabletop": _Size(None, 10, 10, 3), "libero_goal": _Size((0, 1, 2, 6), 4, 1, 1)}
_METHODS = ("none", "stepwise", "average-shift", "centred")


def demo(out: str | os.PathLike[str], *, suite: str = "tabletop", seed: int = 0, workers: int | None = None) -> Run:
    """Builds a bank for `mini`, and evaluates it in ten languages under four methods. The same call resumes.

    Args:
        out: The run's folder. The bank is kept in it, as `bank`.
        suite: `tabletop` or `libero_goal`.
        seed: Draws the resets and the noise.
        workers: How many simulator processes to use; by default, one for each core.
    """
    described, resources = load_suite(suite), Resources(workers=workers)
    policy, size = load_policy("mini", suite=described.name), _SIZES[described.name]
    with RunStore(Path(out)) as store:
        folder = store.path / "bank"
        if store.started or folder.exists():
            origin = load_bank(folder).origin if folder.exists() else {}
            if (origin.get("suite"), origin.get("seed")) != (described.name, seed):
                held = f"the demo of {origin.get('suite')} with seed {origin.get('seed')}" if origin else "no demo"
                raise VlajaxError(
                    f"{store.path} holds a run with other settings ({held}). "
                    "Repeat its settings to resume it, or choose another --out. Nothing was changed."
                )
        else:
            collect_bank(
                policy,
                suite=suite,
                tasks=size.tasks,
                episodes=size.bank_episodes,
                seed=seed,
                workers=workers,
                out=folder,
            )
        # A demo that an earlier release began keeps its own methods.
        begun = stored.settings if (stored := store.stored()) else {}
        study = prepare_study(
            policy,
            suite=described,
            methods=list(begun.get("methods", _METHODS)),
            hotspots=begun.get("hotspots", not begun),
            bank=folder,
            tasks=size.tasks,
            episodes=size.episodes,
            seed=seed,
            sensitivity_episodes=size.sensitivity_episodes,
        )
        return run_study(study, store, resources)
