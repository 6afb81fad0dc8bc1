"""Measures each checkpoint of a training run on the same observations, and keeps the records."""

import contextlib
import hashlib
import itertools
from collections.abc import Sequence
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np

from vlajax.devices import environment
from vlajax.errors import VlajaxError
from vlajax.interventions.contrast import other_instructions
from vlajax.interventions.sites import alignable
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import parse_languages
from vlajax.languages.controls import is_foreign
from vlajax.languages.instructions import InstructionTable
from vlajax.options import takes
from vlajax.policies.pi05 import install
from vlajax.policies.prompts import check_prompts
from vlajax.policies.registry import load_policy
from vlajax.progress import waiting
from vlajax.store.runs import RunStore
from vlajax.suites.base import Observation, Outcome, Resources, Sensors, Start, Suite, next_event
from vlajax.suites.demonstrations.recordings import KEYS
from vlajax.suites.demonstrations.registry import open_demonstrations
from vlajax.suites.registry import choose_tasks, load_suite
from vlajax.suites.seeds import Purpose, reset_seed
from vlajax.training import checkpoints
from vlajax.training.gaps import Gaps, ProbeRecord, ProbeStep, measure_gaps
from vlajax.training.options import ProbeOptions
from vlajax.training.probe_report import KIND, write_probe

_IMAGE_SIZE = 224


@takes(ProbeOptions)
def probe(options: ProbeOptions) -> list[ProbeRecord]:
    """Logs r, the contrast and the cross-language action gap of each checkpoint of an openpi run. The call resumes.

    Returns:
        A record for each checkpoint, in the order of the steps. Its keys are `step`, `ratio`, `language`, `vision`,
        `gap`, `noise_gap`, `gaps` and `contrast`.

    >>> records = vlajax.probe("checkpoints/pi05_libero/mine", out="probes/mine", wait=3600)  # doctest: +SKIP
    """
    options.check()
    folder, store = Path(options.training).expanduser().resolve(), RunStore(Path(options.out))
    suite, config = load_suite(options.suite), options.config
    if (folder / "params").is_dir():
        raise VlajaxError(f"{options.training} is one checkpoint. Name the training run that holds it: {folder.parent}")
    if not (options.wait or checkpoints.saved_steps(folder) or store.started):
        raise _no_checkpoint(options.training)
    samples, prompts = _samples(options, suite)
    settings = {
        "training": "/".join(folder.parts[-2:]),
        "config": config if isinstance(config, str | None) else getattr(config, "name", None),
        "suite": suite.name,
        "instructions": prompts,
        "observations": hashlib.sha256(b"".join(obs[key].tobytes() for obs, *_ in samples for key in KEYS)).hexdigest(),
        "seed": int(options.seed),
    }

    @waiting("Measuring a checkpoint")
    def measure(checkpoint: Path) -> Gaps:
        policy = alignable(load_policy(f"pi05:{checkpoint}", config=config))
        if missing := ", ".join(sorted(set(policy.spec.observation_keys) - set(KEYS))):
            raise VlajaxError(f"{policy.spec.name} reads {missing}, which no suite gives. Check --config.")
        check_prompts(policy, prompts)
        return measure_gaps(policy, samples, options.seed)

    def stored_records() -> list[Any]:
        return sorted(store.begin(KIND, settings, {}, environment.describe()).records(), key=itemgetter("step"))

    with store:
        # Only its first record ties the folder to the settings, so that a wrong config can be put right.
        records: list[ProbeRecord] = stored_records() if store.started else []
        stamps = {record["step"]: record["stamp"] for record in records}
        for step, stamp, gaps in checkpoints.follow(folder, stamps, measure, wait=options.wait, until=options.until):
            record: ProbeRecord = {"step": step, "stamp": stamp, **gaps}
            records = sorted([*stored_records(), record], key=itemgetter("step"))
            store.append([dict(record)])
            write_probe(store.path, records)
            if options.each:
                options.each(record)
        if not records:
            raise _no_checkpoint(options.training)
        write_probe(store.path, records)
    return records


@waiting("Collecting the observations")
def _samples(options: ProbeOptions, suite: Suite) -> tuple[list[ProbeStep], dict[str, str]]:
    """The samples that every checkpoint is measured on, and their prompts under a description of each."""
    table = InstructionTable(suite.name, suite.tasks, options.instructions, language=options.instructions_language)
    languages = table.default_languages() if options.languages is None else options.languages
    if not (codes := list(filter(is_foreign, parse_languages(languages, with_controls=True)))):
        raise VlajaxError("A gap needs a language besides English. Name one in --languages.")
    tasks = choose_tasks(suite, options.tasks)
    texts = {(row.task, row.language): row.instruction for row in table.select(tasks, [ENGLISH, *codes])}
    install.find_openpi()
    if options.demonstrations:
        path = Path(options.demonstrations)
        frames = _demonstrated(path, options.orientation, suite, tasks, options.observations, options.features)
    else:
        frames = _resets(suite, tasks, options.observations, options.seed)
    known = [task.english for task in suite.tasks]
    others = {task: other_instructions(known[task], known, seed=options.seed) for task in tasks}
    samples = [
        ProbeStep({**obs, "prompt": texts[task, ENGLISH]}, {code: texts[task, code] for code in codes}, others[task])
        for task, obs in frames
    ]
    return samples, {f"Task {task} in {code}": text for (task, code), text in texts.items()}


def _no_checkpoint(training: object) -> VlajaxError:
    return VlajaxError(
        f"{training} holds no checkpoint. Name checkpoints/CONFIG/EXPERIMENT, which has a folder for each saved step. "
        "To wait for the first, add --wait SECONDS."
    )


def _resets(suite: Suite, tasks: Sequence[int], count: int, seed: int) -> list[tuple[int, Observation]]:
    """The first observations of each task's validation states, which evaluation never draws."""
    frames = []
    with contextlib.closing(suite.simulators(Sensors(KEYS, _IMAGE_SIZE), Resources(workers=1))) as simulators:
        for ticket, (task, index) in enumerate(itertools.product(tasks, range(count))):
            simulators.start(ticket, Start(task, reset_seed(Purpose.TUNING, seed, suite.name, task, index)))
            if isinstance(event := next_event(simulators), Outcome):
                raise VlajaxError(f"Task {task} of {suite.name} did not start: {event.error}.\nRun vlajax doctor.")
            frames.append((task, event))
            simulators.step(ticket, np.zeros((0, suite.action_size)))
            next_event(simulators)
    return frames


def _demonstrated(
    path: Path, orientation: str | None, suite: Suite, tasks: Sequence[int], count: int, features: str | None = None
) -> list[tuple[int, Observation]]:
    recorded = open_demonstrations(path, suite, orientation, features)
    first = {episode.task: episode for episode in reversed(recorded.episodes)}
    if absent := [task for task in tasks if task not in first]:
        raise VlajaxError(f"{path} has no demonstration of tasks {absent}. Leave them out with --tasks.")
    strides = {task: max(first[task].frames // count, 1) for task in tasks}
    recorded.check(KEYS, [first[task] for task in tasks], max(episode.frames for episode in first.values()))
    streams = {task: recorded.stream(first[task], KEYS, strides[task]) for task in tasks}
    return [(task, obs) for task in tasks for obs in itertools.islice(streams[task], count)]
