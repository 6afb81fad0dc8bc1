"""The warnings that head a robot's report and are repeated in the terminal."""

import collections
import math
from collections.abc import Iterable

from vlajax.evaluation.analysis.averages import effective_trials, mean_over_tasks
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.records import EpisodeRecord
from vlajax.evaluation.verdicts import tasks_without_verdict
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import NONE
from vlajax.report.tables import p_text, percent, printable

PUBLISHED_EPISODES = 500
"""LIBERO's protocol has 50 episodes for each of a suite's 10 tasks, so a published figure is an estimate too."""
FALSE_ALARMS = 0.01
_MOST_CAUSES, _LONGEST_CAUSE = 3, 400


def causes(records: Iterable[EpisodeRecord]) -> str:
    """Names the commonest errors that the records hold, each with its count, on one line."""
    errors = (record["error"] or "none was recorded" for record in records)
    counted = collections.Counter(" ".join(error.split())[:_LONGEST_CAUSE] for error in errors)
    named = [f"{printable(cause).rstrip('.')} ({count:,})" for cause, count in counted.most_common(_MOST_CAUSES)]
    if len(counted) > _MOST_CAUSES:
        named.append(f"and {len(counted) - _MOST_CAUSES:,} more, in episodes.parquet")
    return f"{'Causes' if len(counted) > 1 else 'Cause'}: {'; '.join(named)}."


def problems(results: SuiteResults) -> list[str]:
    """Warns of a simulator's faults, of episodes that did not end in the ordinary way, and of low English success."""
    lacking, counted = results.shortfall(), results.counted()
    lines = list(dict.fromkeys(warning for run in results.runs for warning in run.about.get("warnings", ())))
    if silent := tasks_without_verdict(counted.values()):
        lines.append(
            f"Tasks whose environment never reported success or failure: {', '.join(map(str, silent))}. Their episodes "
            'count as failures. Check that the environment puts "is_success" or "success" in its info.'
        )
    if lacking.missing and any("shard" in run.settings for run in results.runs):
        lines.append(
            f"Episodes not in these shards: {lacking.missing}.{lacking.absent_shards()} "
            "Finish every shard, and join them with vlajax report."
        )
    elif lacking.missing:
        states = results.whole_states()
        whole = f" Initial states that are complete in every task, language and method: {states}." if states else ""
        lines.append(f"Episodes not run yet: {lacking.missing}. The same command resumes the run.{whole}")
    if lost := lost_records(results):
        lines.append(
            f"Episodes lost to infrastructure errors: {len(lost)}. They are left out of every figure, and the same "
            f"command retries them. {causes(lost)}"
        )
    if faulty := [record for record in counted.values() if record["error_kind"] == "policy"]:
        count = len(faulty)
        lines.append(f"Episodes ended by the policy's own errors: {count}. They count as failures. {causes(faulty)}")
        if count == len(counted):
            lines.append(
                "Every episode with a result ended in such an error, so the figures say nothing about language. Check "
                "the policy's weights, dtype and normalisation statistics, and then run it into a new folder."
            )
    return [*lines, *filter(None, [below_published(results)])]


def lost_records(results: SuiteResults) -> list[EpisodeRecord]:
    """Returns the records of the episodes that infrastructure errors left without a result."""
    return [record for record in results.records.values() if record and record["success"] is None]


def p_of_lower(rate: float, trials: float, published: float, share_of_tasks: float = 1.0) -> float:
    """Returns Fisher's exact one-sided p that `rate` is below the published rate.

    Args:
        rate: Our success rate.
        trials: How many independent trials it is worth.
        published: The rate over the whole suite.
        share_of_tasks: How much of the suite we ran. Our tasks may be its hardest, so all of the published failures
            are taken to lie in them.
    """
    ours, our_failures = round(trials), math.floor((1 - rate) * trials + 1e-9)
    theirs = max(1, round(PUBLISHED_EPISODES * share_of_tasks))
    their_failures = min(theirs, round((1 - published) * PUBLISHED_EPISODES))
    failures, everything = our_failures + their_failures, ours + theirs
    as_few = (math.comb(failures, n) * math.comb(everything - failures, theirs - n) for n in range(their_failures + 1))
    return sum(as_few) / math.comb(everything, theirs)


def below_published(results: SuiteResults) -> str | None:
    """Warns if English success is too far below the published figure. A higher one is no sign of a fault."""
    published = results.about.get("published_success")
    won = {
        episode: bool(record["success"])
        for episode, record in results.counted().items()
        if (episode.language, episode.method) == (ENGLISH, NONE)
    }
    if published is None or not won:
        return None
    rate, share = float(mean_over_tasks(won)), len({episode.task for episode in won}) / results.about["suite_tasks"]
    if (p := p_of_lower(rate, effective_trials(won), published, share)) >= FALSE_ALARMS:
        return None
    return (
        f"English success is {percent(rate)}%. That is so low that it excludes the {percent(published)}% published for "
        f"this checkpoint, even allowing for chance in both figures (one-sided p = {p_text(p)}). Check the simulator's "
        "versions, the renderer and the English instructions before you trust the other figures."
    )
