"""What `vlajax probe` does."""

import contextlib
import gc
import hashlib
import itertools
import os
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from vlajax.devices import environment
from vlajax.errors import VlajaxError, log, require_count
from vlajax.interventions.sites import alignable
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import parse_languages
from vlajax.languages.controls import is_foreign
from vlajax.languages.instructions import InstructionTable
from vlajax.policies.pi05 import install
from vlajax.policies.prompts import check_prompts
from vlajax.policies.registry import load_policy
from vlajax.store.journal import Record
from vlajax.store.runs import RunStore
from vlajax.suites.base import Observation, Outcome, Resources, Sensors, Start, Suite, next_event
from vlajax.suites.demonstrations.recordings import KEYS
from vlajax.suites.demonstrations.registry import open_demonstrations
from vlajax.suites.registry import choose_tasks, load_suite
from vlajax.suites.seeds import Purpose, reset_seed
from vlajax.training import checkpoints
from vlajax.training.gaps import Step, measure_gaps
from vlajax.training.probe_report import KIND, write_probe

_SECONDS_BETWEEN_LOOKS = 2.0
_MOST_OBSERVATIONS = 100
_IMAGE_SIZE = 224


def probe(
    training: str | os.PathLike[str],
    *,
    out: str | os.PathLike[str],
    suite: str = "libero_goal",
    config: Any = None,
    languages: str | Iterable[str] | None = None,
    instructions: str | os.PathLike[str] | None = None,
    instructions_language: str | None = None,
    tasks: str | Iterable[int] | None = None,
    observations: int = 4,
    demonstrations: str | os.PathLike[str] | None = None,
    orientation: str | None = None,
    seed: int = 0,
    wait: float = 0.0,
    until: int | None = None,
    each: Callable[[Record], object] | None = None,
) -> list[Record]:
    """Logs r and the cross-language action gap of each checkpoint of an openpi training run. The same call resumes.

    Args:
        training: The folder that holds a folder for each saved step: `checkpoints/CONFIG/EXPERIMENT`.
        out: The probe's folder.
        suite: The suite whose observations and instructions are used.
        config: The openpi config, as `load_policy` takes it.
        languages: By default, the bundled ones, or those of `instructions`.
        instructions: A file of your own instructions.
        instructions_language: The language of `instructions`, for a file that names none.
        tasks: The tasks' indices; by default, all.
        observations: How many for each task. Every checkpoint gets the same ones.
        demonstrations: Take them from along each task's first demonstration; by default, they are seeded resets.
        orientation: How the demonstrations' images are stored, as `collect_bank` takes it.
        seed: Draws the resets and the noise.
        wait: Keep following until no checkpoint has come for so many seconds.
        until: Stop once a checkpoint of this step or a later one is logged.
        each: Is called with each new record, for example to send it to Weights & Biases.

    Returns:
        A record for each checkpoint, by step: `step`, `ratio`, `language`, `vision`, `gap`, `noise_gap` and `gaps`.
    """
    require_count("The number of observations for each task", observations, most=_MOST_OBSERVATIONS)
    require_count("The seed", seed, least=0)
    if not wait >= 0:
        raise VlajaxError(f"--wait is a number of seconds, so it cannot be {wait}.")
    if orientation and not demonstrations:
        raise VlajaxError("--orientation is that of demonstrations. Add --demonstrations, or leave it out.")
    folder, described = Path(training).expanduser().resolve(), load_suite(suite)
    if (folder / "params").is_dir():
        raise VlajaxError(f"{training} is one checkpoint. Name the training run that holds it: {folder.parent}")
    if not (wait or checkpoints.saved_steps(folder) or RunStore(Path(out)).started):
        raise _no_checkpoint(training)
    file = None if instructions is None else Path(instructions)
    table = InstructionTable(described.name, described.tasks, file, language=instructions_language)
    asked = table.default_languages() if languages is None else parse_languages(languages, with_controls=True)
    if not (codes := list(filter(is_foreign, asked))):
        raise VlajaxError("A gap needs a language besides English. Name one in --languages.")
    chosen = choose_tasks(described, tasks)
    texts = {(row.task, row.language): row.instruction for row in table.select(chosen, [ENGLISH, *codes])}
    install.find_openpi()
    if demonstrations:
        seen = _demonstrated(Path(demonstrations), orientation, described, chosen, observations)
    else:
        seen = _resets(described, chosen, observations, seed)
    steps = [
        Step({**obs, "prompt": texts[task, ENGLISH]}, {code: texts[task, code] for code in codes}) for task, obs in seen
    ]
    prompts = {f"Task {task} in {code}": text for (task, code), text in texts.items()}
    settings = {
        "training": "/".join(folder.parts[-2:]),
        "config": config if isinstance(config, str | None) else getattr(config, "name", None),
        "suite": described.name,
        "instructions": prompts,
        "observations": hashlib.sha256(b"".join(obs[key].tobytes() for _, obs in seen for key in KEYS)).hexdigest(),
        "seed": int(seed),
    }

    def measured(checkpoint: Path) -> Record:
        policy = alignable(load_policy(f"pi05:{checkpoint}", config=config))
        if missing := set(policy.spec.observation_keys) - set(KEYS):
            raise VlajaxError(
                f"{policy.spec.name} reads {', '.join(sorted(missing))}, which no suite gives. Check --config."
            )
        check_prompts(policy, prompts)
        return {"policy": policy.spec.fingerprint, **measure_gaps(policy, steps, seed)}

    with RunStore(Path(out)) as store:
        records = _follow(folder, store, settings, measured, wait=wait, until=until, each=each)
    if not records:
        raise _no_checkpoint(training)
    return records


def _no_checkpoint(training: object) -> VlajaxError:
    return VlajaxError(
        f"{training} holds no checkpoint. Name checkpoints/CONFIG/EXPERIMENT, which has a folder for each saved step. "
        "To wait for the first, add --wait SECONDS."
    )


def _follow(
    training: Path,
    store: RunStore,
    settings: dict[str, Any],
    measured: Callable[[Path], Record],
    *,
    wait: float,
    until: int | None,
    each: Callable[[Record], object] | None,
) -> list[Record]:
    """The folder is tied to the settings only by its first record, so that a wrong config can be put right."""

    def begin() -> Iterable[Record]:
        return store.begin(KIND, settings, {}, environment.describe()).records()

    def in_order() -> list[Record]:
        return [logged[step] for step in sorted(logged)]

    logged = {record["step"]: record for record in begin()} if store.started else {}
    deadline = time.monotonic() + wait
    while True:
        saved = checkpoints.saved_steps(training)
        for step in saved.keys() & logged.keys():
            if checkpoints.stamp(saved[step]) not in (logged[step]["stamp"], None) and _stays(saved[step]):
                raise VlajaxError(
                    f"{saved[step]} is not the checkpoint that {store.path} logged at that step, so the training was "
                    "started anew. Choose another --out."
                )
        if until is not None and max(logged, default=-1) >= until:
            break
        if not saved.keys() - logged.keys():
            if time.monotonic() >= deadline:
                break
            time.sleep(min(_SECONDS_BETWEEN_LOOKS, wait))
            continue
        step = min(saved.keys() - logged.keys())
        try:
            record = {"step": step, "stamp": checkpoints.stamp(saved[step]), **measured(saved[step])}
        except VlajaxError:
            if _stays(saved[step]):
                raise
            log.warning("Training removed step %d before it was read. To keep more, lower its keep_period.", step)
            continue
        finally:
            gc.collect()  # A policy and its compiled programs refer to each other, and two may not fit on the device.
        begin()
        store.append([record])
        logged[step], deadline = record, time.monotonic() + wait
        write_probe(store.path, in_order())
        if each:
            each(record)
    if logged:
        write_probe(store.path, in_order())
    return in_order()


def _stays(checkpoint: Path) -> bool:
    """Whether it is not just being removed, as training removes each checkpoint when it has saved the next."""
    before = checkpoints.stamp(checkpoint)
    time.sleep(_SECONDS_BETWEEN_LOOKS)
    return before is not None and checkpoints.stamp(checkpoint) == before


def _resets(suite: Suite, tasks: Sequence[int], count: int, seed: int) -> list[tuple[int, Observation]]:
    """The first observation of validation states, which evaluation never draws."""
    found = []
    with contextlib.closing(suite.simulators(Sensors(KEYS, _IMAGE_SIZE), Resources(workers=1))) as simulators:
        for ticket, (task, index) in enumerate(itertools.product(tasks, range(count))):
            simulators.start(ticket, Start(task, reset_seed(Purpose.TUNING, seed, suite.name, task, index)))
            if isinstance(seen := next_event(simulators), Outcome):
                raise VlajaxError(f"Task {task} of {suite.name} did not start: {seen.error}.\nRun vlajax doctor.")
            found.append((task, seen))
            simulators.step(ticket, np.zeros((0, 7)))
            next_event(simulators)
    return found


def _demonstrated(
    path: Path, orientation: str | None, suite: Suite, tasks: Sequence[int], count: int
) -> list[tuple[int, Observation]]:
    recorded = open_demonstrations(path, suite, orientation)
    first = {episode.task: episode for episode in reversed(recorded.episodes)}
    if absent := [task for task in tasks if task not in first]:
        raise VlajaxError(f"{path} has no demonstration of tasks {absent}. Leave them out with --tasks.")
    strides = {task: max(first[task].frames // count, 1) for task in tasks}
    return [(task, obs) for task in tasks for obs in recorded.observations(first[task], KEYS, strides[task])[:count]]
