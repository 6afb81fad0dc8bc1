"""Keeps an environment that never reports success from passing for a policy that always fails.

Some environments mention success only when it happens, so an episode without a verdict counts as a failure as long as
any other episode of the run has one.
"""

import collections
from collections.abc import Iterable

from vlajax.evaluation.records import EpisodeRecord, counts, latest_records, whole
from vlajax.store.runs import RunStore
from vlajax.suites.own.gymnasium_env import NEVER_JUDGED


def without_verdict(records: Iterable[EpisodeRecord]) -> list[EpisodeRecord]:
    """Returns the episodes whose environment reported neither success nor failure, unless it did for any other."""
    ended = [record for record in records if counts(record) and record["sim_steps"] and record["error"] is None]
    return [] if any(record.get("judged", True) for record in ended) else ended


def tasks_without_verdict(records: Iterable[EpisodeRecord]) -> list[int]:
    """Returns the tasks of which no episode has a verdict."""
    by_task = collections.defaultdict(list)
    for record in records:
        by_task[record["task"]].append(record)
    return sorted(task for task, of_task in by_task.items() if without_verdict(of_task))


def mark_as_lost(store: RunStore) -> bool:
    """If no episode of a run has a verdict, records them as lost, so that they are in no figure and are run again."""
    stored = store.stored()
    unjudged = without_verdict(latest_records(stored).values()) if stored else []
    lost = {"success": None, "error": NEVER_JUDGED, "error_kind": "infrastructure"}
    for record in unjudged:
        store.append([{**whole(record), **lost}])
    return bool(unjudged)
