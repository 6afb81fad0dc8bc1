"""Films recorded episodes, by sending their actions to the simulator again."""

import contextlib
import dataclasses
from collections.abc import Mapping, Sequence
from pathlib import Path

import jax
import numpy as np

from vlajax.errors import VlajaxError, cause_of, log
from vlajax.evaluation import attribution
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.attributing import Picture, attribute
from vlajax.evaluation.episodes import Episode, describe
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.records import EpisodeRecord, whole
from vlajax.evaluation.report import clips
from vlajax.evaluation.rollouts import sensors_for
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Observation
from vlajax.progress import waiting
from vlajax.suites.base import Outcome, Resources, Sensors, Suite
from vlajax.suites.observations import is_picture, leaves

_IMAGE_SIZE = 256
_MOST_DRIFT = 0.01  # Of the extent of the hand's recorded path.
_SMALL_POLICY_WEIGHTS = 1_000_000
_STEPS_OF_SMALL_POLICY, _STEPS_OF_LARGE_POLICY = 64, 8


@dataclasses.dataclass
class Replayed:
    """An episode whose recorded actions were run again.

    Attributes:
        record: Its whole record.
        observations: What was observed before each chunk of actions.
        outcome: How it ended this time.
    """

    record: EpisodeRecord
    observations: list[Observation] = dataclasses.field(default_factory=list)
    outcome: Outcome = dataclasses.field(default=Outcome(None))

    def difference(self) -> str | None:
        """Says how the replay differs from the record, or returns None if it does not."""
        record, outcome = self.record, self.outcome
        if outcome.success is None:
            return f"the simulator broke off ({outcome.error})"
        endings = (outcome.success, outcome.sim_steps), (record["success"], record["sim_steps"])
        if endings[0] != endings[1]:
            now, before = (
                f"{'succeeded' if success else 'failed'} after {count} actions" for success, count in endings
            )
            return f"it {now}, and the recorded one {before}"
        if (recorded := record.get("path")) is None or outcome.path is None:
            # The first release stored no path, and did not note what the hand reached.
            events = [event for event in outcome.trace if "path" in record or not event.startswith("reach(")]
            return (
                None if record["actions"] in (events, list(outcome.trace)) else "its events are not the recorded ones"
            )
        allowed = _MOST_DRIFT * np.ptp(recorded, axis=0).max() + 1e-6
        same = recorded.shape == outcome.path.shape and np.allclose(outcome.path, recorded, 0, allowed, equal_nan=True)
        return None if same else "the hand left its recorded path"


@dataclasses.dataclass(frozen=True)
class Replayer:
    """Runs the episodes of one run again, given their whole records."""

    suite: Suite
    seed: int
    resources: Resources

    def play(self, records: Sequence[EpisodeRecord], sensors: Sensors) -> list[Replayed]:
        """Sends each episode's recorded actions to a simulator. As in the run, a chunk that is not finite ends it."""
        replays, started, ended = [Replayed(record) for record in records], 0, 0
        nothing = np.zeros((0, self.suite.action_size))
        with contextlib.closing(self.suite.simulators(sensors, self.resources)) as simulators:
            while ended < len(records):
                while started < min(len(records), ended + simulators.capacity):
                    simulators.start(started, Episode.of(records[started]).start(self.suite, self.seed))
                    started += 1
                for ticket, seen in simulators.wait():
                    replay = replays[ticket]
                    if isinstance(seen, Outcome):
                        replay.outcome, ended = seen, ended + 1
                        continue
                    chunks, step = replay.record["by_step"].get("actions", ()), len(replay.observations)
                    replay.observations.append(seen)
                    usable = step < len(chunks) and np.isfinite(chunks[step]).all()
                    simulators.step(ticket, chunks[step] if usable else nothing)
        return replays

    def film(self, records: Sequence[EpisodeRecord]) -> list[Replayed]:
        """Plays episodes before the suite's camera."""
        return self.play(records, Sensors((self.suite.camera,), _IMAGE_SIZE, last_image=True))

    def frames(self, filmed: Replayed) -> list[Picture]:
        """Returns a frame for each step and one for the end, or refuses an episode that did not go as recorded."""
        _require_as_recorded(filmed)
        frames = [leaves(seen)[self.suite.camera] for seen in filmed.observations]
        frames += [] if filmed.outcome.last_image is None else [filmed.outcome.last_image]
        if not frames or not all(map(is_picture, frames)):
            raise VlajaxError(
                f"{self.suite.camera} is not a uint8 picture [height, width, 3], so there is no animation."
            )
        return frames

    def save(self, path: Path, filmed: Replayed, counted: Mapping[Episode, EpisodeRecord]) -> None:
        """Writes an animation. All of one start last as long as its longest episode, so that they stay in step."""
        record, frames = filmed.record, self.frames(filmed)
        start = Episode.of(record)[:4]
        longest = max((other for episode, other in counted.items() if episode[:4] == start), key=lambda o: o["steps"])
        chunks = whole(longest)["by_step"].get("actions", [[0]])
        frame_ms = 1000 * len(chunks[0]) // self.suite.sim_steps_per_second
        clips.save(path, frames, record, length=max(longest["steps"] + 1, len(frames)), frame_ms=frame_ms)

    @waiting("Measuring what each step depends on")
    def attribute(
        self, policy: AlignablePolicy, films: Mapping[Path, Replayed], most_steps: int, *, exact: bool = False
    ) -> None:
        """Stores the attribution of filmed episodes beside their animations. One without any step has none."""
        acted = {path: filmed for path, filmed in films.items() if filmed.record["steps"]}
        if not acted:
            return
        observed = self.play([filmed.record for filmed in acted.values()], sensors_for(policy, self.suite))
        for (path, filmed), seen in zip(acted.items(), observed, strict=True):
            _require_as_recorded(seen)
            episode = seen.record, seen.observations, self.frames(filmed)
            attribution.save(path, attribute(policy, *episode, seed=self.seed, most_steps=most_steps, exact=exact))


def _require_as_recorded(replay: Replayed) -> None:
    if difference := replay.difference():
        raise VlajaxError(
            f"The episode of {describe(Episode.of(replay.record))} did not replay as recorded, so it has no "
            f"animation: {difference}."
        )


def save_clips(plan: Plan, results: SuiteResults, folder: Path) -> None:
    """Saves the report's animations in a run's folder, with their attribution, unless they are there already."""
    if plan.suite.camera not in plan.suite.observation_keys:
        return
    counted = results.counted()
    shown = {clips.path_of(folder, episode): counted[episode] for episode in clips.choose(counted, results.methods)}
    if all(path.is_file() for path in shown):
        return
    log.info("Replaying one episode for each animation.")
    replayer, films = Replayer(plan.suite, plan.options.seed, plan.resources), {}
    for path, filmed in zip(shown, replayer.film(list(map(whole, shown.values()))), strict=True):
        try:
            replayer.frames(filmed)
        except VlajaxError as error:
            log.warning("%s", error)
        else:
            replayer.save(path, filmed, counted)
            films[path] = filmed
    _attribute_if_cheap(plan, replayer, {path: each for path, each in films.items() if not attribution.is_stored(path)})


def _attribute_if_cheap(plan: Plan, replayer: Replayer, films: Mapping[Path, Replayed]) -> None:
    """The sensitivity episodes have compiled the backward pass already. Under Ray, this process has no accelerator."""
    if not (isinstance(plan.policy, AlignablePolicy) and plan.options.sensitivity_episodes):
        return
    is_small = sum(np.size(leaf) for leaf in jax.tree.leaves(plan.policy.params)) <= _SMALL_POLICY_WEIGHTS
    if plan.options.ray and not is_small:
        return
    try:
        replayer.attribute(plan.policy, films, _STEPS_OF_SMALL_POLICY if is_small else _STEPS_OF_LARGE_POLICY)
    except Exception as error:  # It runs the user's code, and the run's report must not depend on it.
        cause = error if isinstance(error, VlajaxError) else cause_of(error)
        log.warning("The report does not show which words and patches the animated episodes depend on. %s", cause)
