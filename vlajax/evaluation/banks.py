"""`vlajax bank`: fills a bank from the policy's own English episodes, or from demonstrations."""

import collections
import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, cast

from rich.filesize import decimal

from vlajax.errors import VlajaxError, log, require_count
from vlajax.evaluation.episodes import MOST_EPISODES, Episode
from vlajax.evaluation.jobs import Assignment, JobFactory
from vlajax.evaluation.options import BankOptions
from vlajax.evaluation.recorded import checked_keys
from vlajax.evaluation.rollouts import sensors_for
from vlajax.evaluation.runner import local_runner, run_with_progress
from vlajax.interventions.bank import Bank, check_room
from vlajax.interventions.builder import BankBuilder, Place
from vlajax.interventions.contrast import uses_contrast
from vlajax.io.writing import require_free
from vlajax.languages.bundled import ALL_SUITES, ENGLISH
from vlajax.languages.instructions import BENCHMARK, Instruction
from vlajax.methods.arms import Arm
from vlajax.methods.base import NONE, Method, MethodContext
from vlajax.methods.labels import Label
from vlajax.options import convert, takes
from vlajax.policies.base import Noise, Observation, Policy
from vlajax.policies.prompts import check_prompts
from vlajax.policies.registry import policy_from
from vlajax.progress import progress
from vlajax.store.digests import digest
from vlajax.suites.base import CHANGED_TASK_FILES, TASK_FILES, Resources, Suite
from vlajax.suites.demonstrations.recordings import Recordings
from vlajax.suites.demonstrations.registry import open_demonstrations
from vlajax.suites.own.gymnasium_env import NEVER_JUDGED
from vlajax.suites.registry import choose_tasks, load_suite
from vlajax.suites.seeds import Purpose

_NO_SUITE = "recordings"
"""Stands for the suite in the noise's seeds, so that a bank does not depend on where its data set is kept."""


@takes(BankOptions)
def collect_bank(options: BankOptions) -> Bank:
    """Builds a bank from the policy's successful English episodes, on initial states that evaluation never uses.

    With `demonstrations`, the steps are a data set's frames instead, and its tasks need belong to no suite.

    >>> str(vlajax.collect_bank("mini", tasks=[0], episodes=1, site="action@3").site)
    'action@3'
    """
    convert(options, Resources)  # Refuses bad ones before the policy loads.
    suite, recordings = load_suite(options.suite, options.timeout), None
    require_count("The seed", options.seed, least=0)
    uses_contrast(options.sensitivity)
    if options.out is not None:
        require_free(Path(options.out), "bank")
    if options.demonstrations is not None:
        path, is_default = Path(options.demonstrations), suite.name == BankOptions.suite
        recordings = open_demonstrations(path, suite, options.orientation, options.features, or_own_tasks=is_default)
    for flag in ("orientation", "features"):
        if recordings is None and getattr(options, flag) is not None:
            raise VlajaxError(f"--{flag} is for --demonstrations. Give both, or leave it out.")
    tasks = _chosen_tasks(recordings if recordings and not recordings.suite else suite, options)
    if recordings is None:
        suite.versions()
    policy = policy_from(options.policy, suite=recordings.suite if recordings else suite.name, config=options.config)
    if recordings is None:
        [bank] = BankCollector(policy, suite, tasks, [options.site], options).from_episodes()
    else:
        bank = bank_from_recordings(policy, recordings, options)
    if options.out is not None:
        bank.save(options.out)
    return bank


def _chosen_tasks(source: Suite | Recordings, options: BankOptions) -> tuple[int, ...]:
    tasks = choose_tasks(cast(Suite, source), options.tasks)  # It reads only the name and the tasks.
    most = MOST_EPISODES if isinstance(source, Recordings) else MOST_EPISODES // len(tasks)
    require_count("The number of episodes", options.episodes, most=most)
    return tasks


class _Filler:
    """What the two sources of a bank's steps share."""

    def __init__(
        self,
        policy: Policy,
        source: Suite | Recordings,
        tasks: Sequence[int],
        sites: Sequence[str | None],
        options: BankOptions,
        kept_keys: Sequence[str],
    ) -> None:
        self._policy, self._all_tasks, self._tasks, self._options = policy, source.tasks, tasks, options
        self._suite_name = source.suite if isinstance(source, Recordings) else source.name
        known = [task.english for task in source.tasks] if uses_contrast(options.sensitivity) else None
        sizes: dict[str, Any] = {"max_gib": options.max_gib, "exact": options.exact}
        self.builder = BankBuilder(policy, sites, **sizes, known=known, seed=options.seed, kept_keys=kept_keys)

    def check(self, most_steps: int) -> None:
        """Checks the prompts, says how large the banks can get, and makes sure that the disk has room for them."""
        builder, tasks = self.builder, self._all_tasks
        check_prompts(self._policy, {f"Task {task} in {ENGLISH}": tasks[task].english for task in self._tasks})
        kept = min(most_steps, builder.capacity)
        thinned = f", thinned from up to {most_steps:,}" if most_steps > builder.capacity else ""
        size, sites = kept * builder.bytes_per_step, ", ".join(map(str, builder.sites))
        log.info("The bank at %s will hold at most %s: %s steps%s.", sites, decimal(size), f"{kept:,}", thinned)
        if self._options.out is not None:
            check_room(Path(self._options.out), size)

    def episode(self, task: int, index: int) -> Episode:
        """The episode whose noise a task's `index`-th rollout or recording gets."""
        return Episode(self._suite_name or _NO_SUITE, task, index, 0, ENGLISH, NONE)

    def finish(self, **origin: Any) -> list[Bank]:
        """The banks, with how they were made."""
        suite = {"suite": self._suite_name} if self._suite_name else {}
        sizes = {"episodes": int(self._options.episodes), "seed": int(self._options.seed)}
        return self.builder.finish({**suite, "tasks": list(self._tasks), **sizes, **origin})


def bank_from_recordings(policy: Policy, recordings: Recordings, options: BankOptions) -> Bank:
    """Shows the policy the frames of each task's first episodes, at the pace at which it is queried."""
    spec, path, tasks = policy.spec, recordings.path, _chosen_tasks(recordings, options)
    chosen = recordings.first_episodes(tasks, options.episodes)
    if absent := [task for task in tasks if (task, 0) not in chosen]:
        if not chosen:
            raise VlajaxError(f"{path} has no demonstration of tasks {absent}. Check --suite and --tasks.")
        log.warning("%s has no demonstration of tasks %s, so the bank has none of their states.", path, absent)
    stride = spec.actions_per_query
    keys = checked_keys(policy, recordings, list(chosen.values()), stride)
    filler = _Filler(policy, recordings, tasks, [options.site], options, keys)
    filler.check(sum(math.ceil(recording.frames / stride) for recording in chosen.values()))
    with progress("Bank", len(chosen)) as advance:
        for (task, index), recording in chosen.items():
            episode, prompt = filler.episode(task, index), recordings.tasks[task].english
            seed, frames = episode.noise_seed(options.seed, Purpose.BANK), recordings.stream(recording, keys, stride)
            steps = ((obs | {"prompt": prompt}, spec.draw_noise(digest(seed, step))) for step, obs in enumerate(frames))
            filler.builder.add(placed(episode, steps))
            advance(1)
    origin: dict[str, Any] = {"demonstrations": recordings.kind, "orientation": recordings.orientation}
    if not recordings.suite:  # Each data set numbers its tasks in its own way.
        origin["task_names"] = {str(task): recordings.tasks[task].english for task in tasks if (task, 0) in chosen}
    [bank] = filler.finish(successes=len(chosen), **origin)
    return bank


class BankCollector:
    """Fills one bank for each of some sites. Of the options, it reads those that `tune` has too, and `exact`."""

    def __init__(
        self, policy: Policy, suite: Suite, tasks: Sequence[int], sites: Sequence[str | None], options: BankOptions
    ) -> None:
        self._policy, self._suite, self._tasks, self._options = policy, suite, tasks, options
        self._sensors = sensors_for(policy, suite)
        self._filler = _Filler(policy, suite, tasks, sites, options, self._sensors.keys)

    def from_episodes(self) -> list[Bank]:
        """Rolls the policy out in English, and keeps the steps of the episodes that succeed."""
        policy, suite, options = self._policy, self._suite, self._options
        resources = convert(options, Resources)
        episodes = [self._filler.episode(task, index) for task in self._tasks for index in range(options.episodes)]
        self._filler.check(len(episodes) * math.ceil(suite.max_sim_steps / policy.spec.actions_per_query))
        suite.check(int(options.seed), self._tasks, self._sensors, resources)
        english = [Instruction(suite.name, task.index, ENGLISH, task.english, BENCHMARK) for task in suite.tasks]
        jobs = JobFactory(suite, options.seed, english, {NONE: Arm(Label(NONE), Method(), MethodContext(policy))})
        assignments = (Assignment(episode, Purpose.BANK, keep_steps=True) for episode in episodes)
        kept, errors, judged = collections.Counter[bool](), [], False
        with local_runner(policy, suite, jobs, resources) as runner:
            unsolved = dict.fromkeys(self._tasks)
            for ended in run_with_progress(runner, "Bank", assignments, len(episodes)):
                for episode, record, steps in ended:
                    if record["success"] or (options.keep_failures and record["error"] is None):
                        self._filler.builder.add(placed(episode, steps))
                        kept[bool(record["success"])] += 1
                        unsolved.pop(episode.task, None)
                    elif record["success"] is None:
                        place = episode.task, episode.init_state
                        log.warning("Task %d, episode %d is not in the bank: %s.", *place, record["error"])
                    if record["error"]:
                        errors.append((record["error"], record["error_kind"]))
                    else:
                        judged |= record.get("judged", True)

        if len(errors) == len(episodes):
            error, kind = errors[-1]
            simulator = "the simulator" + (" with vlajax doctor" if suite.name in ALL_SUITES else "")
            cure = "the policy with vlajax verify" if kind == "policy" else simulator
            raise VlajaxError(
                f"All {len(episodes)} English episodes ended in an error, so there is nothing to put in a bank. "
                f"The last: {error}.\nCheck {cure}."
            )
        if not kept and not judged:
            raise VlajaxError(f"There is nothing to put in a bank. {NEVER_JUDGED}.")
        if not kept:
            raise VlajaxError(
                f"None of the {len(episodes)} English episodes succeeded, so there is nothing to put in a bank. "
                "Check that the policy suits this suite, or try more --episodes. "
                "To try vlajax with a policy that cannot solve these tasks, add --keep-failures."
            )
        if unsolved:
            log.warning("No English episode succeeded on tasks %s, so the bank has none of their states.", [*unsolved])
        origin: dict[str, Any] = {CHANGED_TASK_FILES: changes.digest} if (changes := suite.task_changes()) else {}
        if suite.name not in ALL_SUITES and (files := suite.versions().get(TASK_FILES)):
            origin[TASK_FILES] = files
        return self._filler.finish(**origin, successes=kept[True], **({"failures": kept[False]} if kept[False] else {}))


def placed(episode: Episode, steps: Iterable[tuple[Observation, Noise]]) -> Iterator[tuple[Place, Observation, Noise]]:
    """Gives each step of an episode its place, by which samples of steps are drawn."""
    return ((Place(episode.task, episode.init_state, index), *step) for index, step in enumerate(steps))
