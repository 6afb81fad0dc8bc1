"""Films recorded episodes, by sending their actions to the simulator again."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from jaxtyping import UInt8

from vlajax.errors import log
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.records import EpisodeRecord, whole
from vlajax.evaluation.report import clips
from vlajax.suites.base import Outcome, Resources, Sensors, Suite
from vlajax.suites.observations import is_picture, leaves

_IMAGE_SIZE = 256
Frames = list[UInt8[np.ndarray, "height width 3"]]


def film(records: Sequence[EpisodeRecord], suite: Suite, seed: int, resources: Resources) -> list[Frames | None]:
    """A frame for each step and one for the end; None for an episode that did not play out as recorded."""
    frames: list[Frames] = [[] for _ in records]
    faithful: dict[int, bool] = {}
    started = 0
    sensors = Sensors((suite.camera,), _IMAGE_SIZE, last_image=True)
    with contextlib.closing(suite.simulators(sensors, resources)) as simulators:
        while len(faithful) < len(records):
            while started < min(len(records), len(faithful) + simulators.capacity):
                simulators.start(started, Episode.of(records[started]).start(suite, seed))
                started += 1
            for ticket, seen in simulators.wait():
                record = records[ticket]
                if isinstance(seen, Outcome):
                    faithful[ticket] = (seen.success, seen.sim_steps) == (record["success"], record["sim_steps"])
                    if seen.success is None:
                        log.warning("A replay broke off: %s.", seen.error)
                    frames[ticket] += [] if seen.last_image is None else [seen.last_image]
                else:
                    chunks, step = record["by_step"].get("actions", ()), len(frames[ticket])
                    frames[ticket].append(leaves(seen)[suite.camera])
                    simulators.step(ticket, chunks[step] if step < len(chunks) else np.zeros((0, suite.action_size)))
    return [frames[ticket] if faithful[ticket] else None for ticket in range(len(records))]


def save_clips(plan: Plan, results: SuiteResults, folder: Path) -> None:
    """Saves the report's animations in a run's folder, unless they are there already."""
    if plan.suite.camera not in plan.suite.observation_keys:
        return
    counted = results.counted()
    shown = clips.choose(counted, results.methods)
    if all(clips.path_of(folder, episode).is_file() for episode in shown):
        return
    log.info("Replaying one episode for each animation.")
    films = film([whole(counted[episode]) for episode in shown], plan.suite, plan.options.seed, plan.resources)
    length = max(counted[episode]["steps"] for episode in shown) + 1
    frame_ms = 1000 * plan.policy.spec.actions_per_query // plan.suite.sim_steps_per_second
    for episode, frames in zip(shown, films, strict=True):
        if frames is None:
            log.warning("%s did not replay as recorded, so it has no animation.", episode)
        elif not all(map(is_picture, frames)):
            log.warning("%s is not a uint8 picture [height, width, 3], so there is no animation.", plan.suite.camera)
        else:
            clips.save(clips.path_of(folder, episode), frames, counted[episode], length=length, frame_ms=frame_ms)
