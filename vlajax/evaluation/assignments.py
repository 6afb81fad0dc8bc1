"""Works out which episodes of a plan are left, and how each is to be run."""

import collections
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from vlajax.errors import log
from vlajax.evaluation import extension, records
from vlajax.evaluation.duplicates import Duplicates
from vlajax.evaluation.episodes import Episode, planned
from vlajax.evaluation.jobs import Assignment, JobFactory
from vlajax.evaluation.pilots import cell_of
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.remeasuring import to_measure_again
from vlajax.evaluation.reuse import Reuse
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import is_foreign
from vlajax.methods.base import Method
from vlajax.policies.alignable import AlignablePolicy
from vlajax.progress import waiting
from vlajax.store.runs import RunStore


class Backlog(NamedTuple):
    """What a store lacks of a plan.

    Attributes:
        episodes: All of the plan's episodes, in order.
        left: Those that have no result, or whose hotspots lack a language that was added since.
        done: The `latest_records` of the others.
    """

    episodes: list[Episode]
    left: list[Episode]
    done: dict[Episode, records.EpisodeRecord]

    def of_unfinished_starts(self) -> Iterator[Episode]:
        """Yields the episodes that are left, and those that are done from the same initial states."""
        starts = {(episode.task, episode.init_state) for episode in self.left}
        return (episode for episode in self.episodes if (episode.task, episode.init_state) in starts)


@waiting("Reading the finished episodes")
def backlog_of(plan: Plan, store: RunStore) -> Backlog:
    """Compares a plan with what a store holds. It refuses a store whose settings the plan neither has nor extends."""
    settings, stored = plan.settings(), store.stored()
    episodes = plan.shard.episodes(settings) if plan.shard else planned(settings)
    if stored is None or stored.kind != records.KIND:
        store.check(records.KIND, settings)
        return Backlog(episodes, episodes, {})
    store.check(records.KIND, plan.settings_within(stored.settings), extension.CURE)
    latest = records.latest_records(stored)
    done = {episode: record for episode, record in latest.items() if records.counts(record)}
    for episode in to_measure_again(plan, stored, done):
        del done[episode]
    left = [episode for episode in episodes if episode not in done]
    counts = len(episodes) - len(left), len(episodes)
    if added := extension.additions(settings, stored.settings):
        log.info("Extending %s with %s: %d of %d episodes are done.", store.path, "; ".join(added), *counts)
    elif latest:
        log.info("Resuming %s: %d of %d episodes are done.", store.path, *counts)
    return Backlog(episodes, left, done)


def episodes_to_run(plan: Plan, backlog: Backlog, jobs: JobFactory) -> list[Episode]:
    """Gives the episodes that are left and cannot be reused, if the simulator's seeds repeat."""
    reuse = Reuse(Duplicates(plan.arms, jobs, seeds_repeat=True), backlog.done)
    return [assignment.episode for assignment in reuse.to_run(assign(plan, backlog.of_unfinished_starts(), {}))]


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
        assignment = Assignment(episode, method=piloted.get(cell_of(episode)))
        if comparable and episode.init_state < measured:
            assignment = assignment._replace(
                measure=True,
                shift_prompts=shift_prompts[episode.task],
                contrast_prompts=contrast_prompts.get(episode.task, ()),
            )
        yield assignment
