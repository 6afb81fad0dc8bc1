"""`vlajax bank`: fills a bank from the policy's own English episodes, or from demonstrations."""

import collections
import contextlib
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError, log
from vlajax.evaluation.bank_filling import Filler
from vlajax.evaluation.bank_progress import Attempt, BankProgress, discard, folder_for
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Assignment, JobFactory
from vlajax.evaluation.options import BankOptions
from vlajax.evaluation.recorded import checked_keys, frame_checksum
from vlajax.evaluation.rollouts import sensors_for
from vlajax.evaluation.runner import local_runner, run_with_progress
from vlajax.evaluation.selection import bank_suite, bank_tasks
from vlajax.interventions.bank import Bank
from vlajax.interventions.contrast import uses_contrast
from vlajax.io.writing import explained, require_free
from vlajax.languages.bundled import ALL_SUITES, ENGLISH
from vlajax.languages.instructions import BENCHMARK, Instruction
from vlajax.methods.arms import Arm
from vlajax.methods.base import NONE, Method, MethodContext
from vlajax.methods.labels import Label
from vlajax.options import convert, takes
from vlajax.policies.base import Policy
from vlajax.policies.registry import policy_from
from vlajax.progress import progress, waiting
from vlajax.store.digests import digest
from vlajax.suites.base import CHANGED_TASK_FILES, TASK_FILES, Resources, Suite
from vlajax.suites.demonstrations.recordings import Recordings
from vlajax.suites.demonstrations.registry import open_demonstrations
from vlajax.suites.own.gymnasium_env import NEVER_JUDGED
from vlajax.suites.seeds import Purpose


@takes(BankOptions)
def collect_bank(options: BankOptions) -> Bank:
    """Builds a bank from the policy's successful English episodes, on initial states that evaluation never uses.

    With `out`, the same call resumes. With `demonstrations`, the steps are a data set's frames instead, and its
    tasks need belong to no suite.

    >>> str(vlajax.collect_bank("mini", tasks=[0], episodes=1, site="action@3").site)
    'action@3'
    """
    suite, recordings, out = bank_suite(options), None, None if options.out is None else Path(options.out)
    uses_contrast(options.sensitivity)
    if out is not None:
        discard_leftovers(out)
        require_free(out, "bank")
    if options.demonstrations is not None:
        path, is_default = Path(options.demonstrations), suite.name == BankOptions.suite
        recordings = open_demonstrations(path, suite, options.orientation, options.features, or_own_tasks=is_default)
    tasks = bank_tasks(recordings if recordings and not recordings.suite else suite, options)
    if recordings is None:
        suite.versions()
    policy = policy_from(options.policy, suite=recordings.suite if recordings else suite.name, config=options.config)
    folder = out and folder_for(out)
    if recordings is None:
        collecting = BankCollector(policy, suite, tasks, [options.site], options).collecting(folder)
    else:
        collecting = _from_recordings(policy, recordings, options, folder)
    with collecting as [bank]:
        if out is not None:
            with waiting("Saving the bank"):
                bank.save(out)
    return bank


def discard_leftovers(out: Path) -> None:
    """Removes the progress of a bank whose command was killed just after it had saved it."""
    with explained(out):
        if (out / "bank.json").exists():
            discard(folder_for(out))


def bank_from_recordings(policy: Policy, recordings: Recordings, options: BankOptions) -> Bank:
    """Shows the policy the frames of each task's first episodes, at the pace at which it is queried."""
    with _from_recordings(policy, recordings, options, None) as [bank]:
        return bank


@contextlib.contextmanager
def _from_recordings(
    policy: Policy, recordings: Recordings, options: BankOptions, folder: Path | None
) -> Iterator[list[Bank]]:
    spec, path, tasks = policy.spec, recordings.path, bank_tasks(recordings, options)
    chosen = recordings.first_episodes(tasks, options.episodes)
    if absent := [task for task in tasks if (task, 0) not in chosen]:
        if not chosen:
            raise VlajaxError(f"{path} has no demonstration of tasks {absent}. Check --suite and --tasks.")
        log.warning("%s has no demonstration of tasks %s, so the bank has none of their states.", path, absent)
    stride = spec.actions_per_query
    keys = checked_keys(policy, recordings, list(chosen.values()), stride)
    filler = Filler(policy, recordings, tasks, [options.site], options, keys)
    filler.check(sum(math.ceil(recording.frames / stride) for recording in chosen.values()))
    origin: dict[str, Any] = {"demonstrations": recordings.kind, "orientation": recordings.orientation}
    lengths = f"{digest(*(number for key, recording in chosen.items() for number in (*key, recording.frames))):x}"
    with filler.resuming(folder, **origin, features=recordings.describe(keys), lengths=lengths) as done:
        with progress("Bank", len(chosen)) as advance:
            for (task, index), recording in chosen.items():
                episode, prompt = filler.episode(task, index), recordings.tasks[task].english
                attempt = Attempt(task=task, episode=index, kept=True, success=True, checksum="")
                frames = _checksummed(recordings.stream(recording, keys, stride), keys, attempt)
                if (task, index) in done.attempts:
                    collections.deque(frames, maxlen=0)  # Reading the frames costs far less than measuring them.
                    if attempt != done.attempts[task, index]:
                        raise VlajaxError(
                            f"{folder} is an unfinished bank of other demonstrations: the frames of {recording.place} "
                            "differ. Give the same ones to finish it, or delete that folder to start again."
                        )
                else:
                    seed = episode.noise_seed(options.seed, Purpose.BANK)
                    noise = (spec.draw_noise(digest(seed, step)) for step in itertools.count())
                    filler.add(done, attempt, zip((obs | {"prompt": prompt} for obs in frames), noise, strict=False))
                advance(1)
        if not recordings.suite:  # Each data set numbers its tasks in its own way.
            origin["task_names"] = {str(task): recordings.tasks[task].english for task in tasks if (task, 0) in chosen}
        with done.finishing():
            banks = filler.finish(successes=len(chosen), **origin)
        yield banks


def _checksummed(frames: Iterable[dict[str, Any]], keys: Sequence[str], attempt: Attempt) -> Iterator[dict[str, Any]]:
    """Passes frames on, and keeps the checksum of all so far in the attempt."""
    for frame in frames:
        attempt["checksum"] = f"{digest(attempt['checksum'], frame_checksum(frame, keys).hex()):x}"
        yield frame


class BankCollector:
    """Fills one bank for each of some sites. Of the options, it reads those that `tune` has too, and `exact`."""

    def __init__(
        self, policy: Policy, suite: Suite, tasks: Sequence[int], sites: Sequence[str | None], options: BankOptions
    ) -> None:
        self._policy, self._suite, self._tasks, self._options = policy, suite, tasks, options
        self._sensors = sensors_for(policy, suite)
        self._filler = Filler(policy, suite, tasks, sites, options, self._sensors.keys)

    def from_episodes(self) -> list[Bank]:
        """Rolls the policy out in English, and keeps the steps of the episodes that succeed."""
        with self.collecting(None) as banks:
            return banks

    @contextlib.contextmanager
    def collecting(self, folder: Path | None) -> Iterator[list[Bank]]:
        """Gives the banks of `from_episodes` to a block that saves them. Until then, `folder` keeps the progress."""
        policy, suite, options, filler = self._policy, self._suite, self._options, self._filler
        keys = list(itertools.product(self._tasks, range(options.episodes)))
        filler.check(len(keys) * math.ceil(suite.max_sim_steps / policy.spec.actions_per_query))
        source = {"simulator": dict(suite.versions()), "keep_failures": bool(options.keep_failures)}
        with filler.resuming(folder, **source) as done:
            if left := [filler.episode(*key) for key in keys if key not in done.attempts]:
                self._roll_out(left, done)
            with done.finishing():
                banks = self._finish([done.attempts[key] for key in keys])
            yield banks

    def _roll_out(self, episodes: Sequence[Episode], done: BankProgress) -> None:
        policy, suite, options = self._policy, self._suite, self._options
        resources = convert(options, Resources)
        with waiting("Trying the simulator"):
            suite.check(int(options.seed), self._tasks, self._sensors, resources)
        english = [Instruction(suite.name, task.index, ENGLISH, task.english, BENCHMARK) for task in suite.tasks]
        jobs = JobFactory(suite, options.seed, english, {NONE: Arm(Label(NONE), Method(), MethodContext(policy))})
        assignments = (Assignment(episode, Purpose.BANK, keep_steps=True) for episode in episodes)
        with local_runner(policy, suite, jobs, resources) as runner:
            for ended in run_with_progress(runner, "Bank", assignments, len(episodes)):
                for episode, record, steps in ended:
                    if record["success"] is None:
                        place = episode.task, episode.init_state
                        log.warning("Task %d, episode %d is not in the bank: %s.", *place, record["error"])
                    attempt = Attempt(
                        task=int(episode.task),
                        episode=episode.init_state,
                        kept=bool(record["success"] or (options.keep_failures and record["error"] is None)),
                        success=record["success"],
                        error=record["error"],
                        error_kind=record["error_kind"],
                        judged=record.get("judged", True),
                    )
                    self._filler.add(done, attempt, steps)

    def _finish(self, attempts: Sequence[Attempt]) -> list[Bank]:
        suite, kept = self._suite, collections.Counter(bool(each["success"]) for each in attempts if each["kept"])
        if all(each["error"] for each in attempts):
            simulator = "the simulator" + (" with vlajax doctor" if suite.name in ALL_SUITES else "")
            cure = "the policy with vlajax verify" if attempts[-1]["error_kind"] == "policy" else simulator
            raise VlajaxError(
                f"All {len(attempts)} English episodes ended in an error, so there is nothing to put in a bank. "
                f"The last: {attempts[-1]['error']}.\nCheck {cure}."
            )
        if not kept and not any(each["judged"] for each in attempts if not each["error"]):
            raise VlajaxError(f"There is nothing to put in a bank. {NEVER_JUDGED}.")
        if not kept:
            raise VlajaxError(
                f"None of the {len(attempts)} English episodes succeeded, so there is nothing to put in a bank. "
                "Check that the policy suits this suite, or try more --episodes. "
                "To try vlajax with a policy that cannot solve these tasks, add --keep-failures."
            )
        solved = {each["task"] for each in attempts if each["kept"]}
        if unsolved := [task for task in self._tasks if task not in solved]:
            log.warning("No English episode succeeded on tasks %s, so the bank has none of their states.", unsolved)
        origin: dict[str, Any] = {CHANGED_TASK_FILES: changes.digest} if (changes := suite.task_changes()) else {}
        if suite.name not in ALL_SUITES and (files := suite.versions().get(TASK_FILES)):
            origin[TASK_FILES] = files
        return self._filler.finish(**origin, successes=kept[True], **({"failures": kept[False]} if kept[False] else {}))
