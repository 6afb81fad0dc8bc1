"""Works out which episodes of a plan are left, and how each is to be run."""

import collections
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from vlajax.errors import log
from vlajax.evaluation import records
from vlajax.evaluation.duplicates import Duplicates
from vlajax.evaluation.episodes import Episode, planned
from vlajax.evaluation.jobs import Assignment, JobFactory
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.reuse import Reuse
from vlajax.evaluation.runner import Runner, run_all
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import is_foreign
from vlajax.methods.base import Method
from vlajax.policies.alignable import AlignablePolicy
from vlajax.store.runs import RunStore
from vlajax.suites.seeds import Purpose

PILOT_EPISODES = 2


class Backlog(NamedTuple):
    """What a store lacks of a plan.

    Attributes:
        episodes: All of the plan's episodes, in order.
        left: Those that have no result.
        done: The `latest_records` of the others.
    """

    episodes: list[Episode]
    left: list[Episode]
    done: dict[Episode, records.EpisodeRecord]

    def of_unfinished_starts(self) -> Iterator[Episode]:
        """Yields the episodes that are left, and those that are done from the same initial states."""
        starts = {(episode.task, episode.init_state) for episode in self.left}
        return (episode for episode in self.episodes if (episode.task, episode.init_state) in starts)


def backlog_of(plan: Plan, store: RunStore) -> Backlog:
    """Compares a plan with what a store holds, and refuses a store of other settings."""
    settings = plan.settings()
    episodes = plan.shard.episodes(settings) if plan.shard else planned(settings)
    stored = store.check(records.KIND, settings)
    latest = records.latest_records(stored) if stored else {}
    done = {episode: record for episode, record in latest.items() if records.counts(record)}
    left = [episode for episode in episodes if episode not in done]
    if latest:
        log.info("Resuming %s: %d of %d episodes are done.", store.path, len(episodes) - len(left), len(episodes))
    return Backlog(episodes, left, done)


def episodes_left(plan: Plan, store: RunStore) -> tuple[list[Episode], int]:
    """Gives the plan's episodes that have no result in the store, and the number of all its episodes."""
    backlog = backlog_of(plan, store)
    return backlog.left, len(backlog.episodes)


def episodes_to_run(plan: Plan, backlog: Backlog, jobs: JobFactory) -> list[Episode]:
    """Gives the episodes that are left and cannot be reused, if the simulator's seeds repeat."""
    reuse = Reuse(Duplicates(plan.arms, jobs, seeds_repeat=True), backlog.done)
    return [assignment.episode for assignment in reuse.to_run(assign(plan, backlog.of_unfinished_starts(), {}))]


def _cell(episode: Episode) -> Episode:
    """Stands for all the episodes of one task, language and method."""
    return episode._replace(init_state=0, replicate=0)


def run_pilots(plan: Plan, episodes: Iterable[Episode], runner: Runner) -> dict[Episode, Method]:
    """Runs the pilots that methods ask for, and gives the method that follows from them in each cell.

    Each task and language has its own, since one pilot for the whole run would make an episode depend on the others.
    """
    pilots = {label: pilot for label, arm in plan.arms.items() if (pilot := arm.method._pilot())}
    gates: dict[Episode, list[bool]] = {_cell(episode): [] for episode in episodes if episode.method in pilots}
    assignments = [
        Assignment(cell._replace(init_state=index), Purpose.TUNING, pilots[cell.method])
        for cell in gates
        for index in range(PILOT_EPISODES)
    ]
    for result in run_all(runner, "Validation episodes for the gate's rate", assignments) if assignments else ():
        gates[_cell(result.episode)] += map(bool, result.record["by_step"].get("gate", ()))
    return {cell: plan.arms[cell.method].method._after_pilot(gates[cell]) for cell in gates}


def assign(plan: Plan, episodes: Iterable[Episode], piloted: dict[Episode, Method]) -> Iterator[Assignment]:
    """Gives each episode its method, and has the first English ones under the first method measured."""
    shift_prompts: dict[int, dict[str, str]] = collections.defaultdict(dict)
    for row in plan.instructions:
        if plan.options.hotspots and is_foreign(row.language):
            shift_prompts[row.task][row.language] = row.instruction
    measurable = plan.options.hotspots or isinstance(plan.policy, AlignablePolicy)
    measured, contrast_prompts = plan.options.sensitivity_episodes if measurable else 0, plan.contrast_prompts()
    for episode in episodes:
        comparable = (episode.language, episode.method, episode.replicate) == (ENGLISH, next(iter(plan.arms)), 0)
        assignment = Assignment(episode, method=piloted.get(_cell(episode)))
        if comparable and episode.init_state < measured:
            assignment = assignment._replace(
                measure=True,
                shift_prompts=shift_prompts[episode.task],
                contrast_prompts=contrast_prompts.get(episode.task, ()),
            )
        yield assignment
