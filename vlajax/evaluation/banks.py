"""`vlajax bank`: fills a bank from the policy's own English episodes, or from demonstrations."""

import collections
import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from rich.filesize import decimal

from vlajax.errors import VlajaxError, log, require_count
from vlajax.evaluation.episodes import MOST_EPISODES, Episode
from vlajax.evaluation.jobs import Assignment, JobFactory
from vlajax.evaluation.options import BankOptions
from vlajax.evaluation.rollouts import sensors_for
from vlajax.evaluation.runner import local_runner, run_with_progress
from vlajax.interventions.bank import Bank, check_room
from vlajax.interventions.builder import BankBuilder, Place
from vlajax.interventions.contrast import uses_contrast
from vlajax.io.writing import require_free
from vlajax.languages.bundled import ENGLISH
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
from vlajax.suites.base import CHANGED_TASK_FILES, Resources, Suite
from vlajax.suites.demonstrations.recordings import KEYS, Recordings
from vlajax.suites.demonstrations.registry import open_demonstrations
from vlajax.suites.registry import choose_tasks, load_suite
from vlajax.suites.seeds import Purpose


@takes(BankOptions)
def collect_bank(options: BankOptions) -> Bank:
    """Builds a bank from the policy's successful English episodes, on initial states that evaluation never uses.

    >>> str(vlajax.collect_bank("mini", tasks=[0], episodes=1, site="action@3").site)
    'action@3'
    """
    suite = load_suite(options.suite)
    convert(options, Resources)  # Refuses bad ones before the policy loads.
    tasks = choose_tasks(suite, options.tasks)
    require_count("The number of episodes", options.episodes, most=MOST_EPISODES // len(tasks))
    require_count("The seed", options.seed, least=0)
    uses_contrast(options.sensitivity)
    if options.out is not None:
        require_free(Path(options.out), "bank")
    if options.demonstrations is not None:
        recordings = open_demonstrations(Path(options.demonstrations), suite, options.orientation)
    elif options.orientation is not None:
        raise VlajaxError("--orientation is for --demonstrations. Give both, or leave it out.")
    else:
        suite.versions()
    policy = policy_from(options.policy, suite=suite.name, config=options.config)
    collector = BankCollector(policy, suite, tasks, [options.site], options)
    [bank] = collector.from_episodes() if options.demonstrations is None else collector.from_recordings(recordings)
    if options.out is not None:
        bank.save(options.out)
    return bank


class BankCollector:
    """Fills one bank for each of some sites. Of the options, it reads those that `tune` has too, and `exact`."""

    def __init__(
        self, policy: Policy, suite: Suite, tasks: Sequence[int], sites: Sequence[str | None], options: BankOptions
    ) -> None:
        self._policy, self._suite, self._tasks, self._options = policy, suite, tasks, options
        known = [task.english for task in suite.tasks] if uses_contrast(options.sensitivity) else None
        self._builder = BankBuilder(
            policy, sites, max_gib=options.max_gib, exact=options.exact, known=known, seed=options.seed
        )

    def _check(self, most_steps: int) -> None:
        """Checks the prompts, says how large the banks can get, and makes sure that the disk has room for them."""
        builder, tasks = self._builder, self._suite.tasks
        check_prompts(self._policy, {f"Task {task} in {ENGLISH}": tasks[task].english for task in self._tasks})
        kept = min(most_steps, builder.capacity)
        thinned = f", thinned from up to {most_steps:,}" if most_steps > builder.capacity else ""
        size, sites = kept * builder.bytes_per_step, ", ".join(map(str, builder.sites))
        log.info("The bank at %s will hold at most %s: %s steps%s.", sites, decimal(size), f"{kept:,}", thinned)
        if self._options.out is not None:
            check_room(Path(self._options.out), size)

    def _episode(self, task: int, index: int) -> Episode:
        return Episode(self._suite.name, task, index, 0, ENGLISH, NONE)

    def _finish(self, **origin: Any) -> list[Bank]:
        sizes = {"episodes": int(self._options.episodes), "seed": int(self._options.seed)}
        return self._builder.finish({"suite": self._suite.name, "tasks": list(self._tasks), **sizes, **origin})

    def from_recordings(self, recordings: Recordings) -> list[Bank]:
        """Shows the policy the frames of demonstrations, at the pace at which it is queried."""
        spec, path = self._policy.spec, recordings.path
        if missing := set(spec.observation_keys) - set(KEYS):
            raise VlajaxError(
                f"{spec.name} reads {', '.join(sorted(missing))}, which demonstrations do not hold. "
                "Leave --demonstrations out, to build its bank from its own episodes."
            )
        chosen = {
            self._episode(task, index): recording
            for task in self._tasks
            for index, recording in enumerate(
                [r for r in recordings.episodes if r.task == task][: self._options.episodes]
            )
        }
        if absent := [task for task in self._tasks if self._episode(task, 0) not in chosen]:
            if not chosen:
                raise VlajaxError(f"{path} has no demonstration of tasks {absent}. Check --suite and --tasks.")
            log.warning("%s has no demonstration of tasks %s, so the bank has none of their states.", path, absent)
        self._check(sum(math.ceil(recording.frames / spec.actions_per_query) for recording in chosen.values()))
        with progress("Bank", len(chosen)) as advance:
            for episode, recording in chosen.items():
                noise_seed = episode.noise_seed(self._options.seed, Purpose.BANK)
                prompt = {"prompt": self._suite.tasks[episode.task].english}
                frames = recordings.observations(recording, spec.observation_keys, spec.actions_per_query)
                steps = ((obs | prompt, spec.draw_noise(digest(noise_seed, step))) for step, obs in enumerate(frames))
                self._builder.add(placed(episode, steps))
                advance(1)
        return self._finish(successes=len(chosen), demonstrations=recordings.kind, orientation=recordings.orientation)

    def from_episodes(self) -> list[Bank]:
        """Rolls the policy out in English, and keeps the steps of the episodes that succeed."""
        policy, suite, options = self._policy, self._suite, self._options
        sensors_for(policy, suite)
        episodes = [self._episode(task, index) for task in self._tasks for index in range(options.episodes)]
        self._check(len(episodes) * math.ceil(suite.max_sim_steps / policy.spec.actions_per_query))
        english = [Instruction(suite.name, task.index, ENGLISH, task.english, BENCHMARK) for task in suite.tasks]
        jobs = JobFactory(suite, options.seed, english, {NONE: Arm(Label(NONE), Method(), MethodContext(policy))})
        assignments = (Assignment(episode, Purpose.BANK, keep_steps=True) for episode in episodes)
        kept, errors = collections.Counter[bool](), []
        with local_runner(policy, suite, jobs, convert(options, Resources)) as runner:
            unsolved = dict.fromkeys(self._tasks)
            for ended in run_with_progress(runner, "Bank", assignments, len(episodes)):
                for episode, record, steps in ended:
                    if record["success"] or (options.keep_failures and record["error"] is None):
                        self._builder.add(placed(episode, steps))
                        kept[bool(record["success"])] += 1
                        unsolved.pop(episode.task, None)
                    elif record["success"] is None:
                        place = episode.task, episode.init_state
                        log.warning("Task %d, episode %d is not in the bank: %s.", *place, record["error"])
                    if record["error"]:
                        errors.append((record["error"], record["error_kind"]))

        if len(errors) == len(episodes):
            error, kind = errors[-1]
            cure = "the policy with vlajax verify" if kind == "policy" else "the simulator with vlajax doctor"
            raise VlajaxError(
                f"All {len(episodes)} English episodes ended in an error, so there is nothing to put in a bank. "
                f"The last: {error}.\nCheck {cure}."
            )
        if not kept:
            raise VlajaxError(
                f"None of the {len(episodes)} English episodes succeeded, so there is nothing to put in a bank. "
                "Check that the policy suits this suite, or try more --episodes. "
                "To try vlajax with a policy that cannot solve these tasks, add --keep-failures."
            )
        if unsolved:
            log.warning("No English episode succeeded on tasks %s, so the bank has none of their states.", [*unsolved])
        origin: dict[str, Any] = {CHANGED_TASK_FILES: changes.digest} if (changes := suite.task_changes()) else {}
        return self._finish(**origin, successes=kept[True], **({"failures": kept[False]} if kept[False] else {}))


def placed(episode: Episode, steps: Iterable[tuple[Observation, Noise]]) -> Iterator[tuple[Place, Observation, Noise]]:
    """Gives each step of an episode its place, by which samples of steps are drawn."""
    return ((Place(episode.task, episode.init_state, index), *step) for index, step in enumerate(steps))
