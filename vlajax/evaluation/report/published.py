"""The check that English success is not lower than a checkpoint's published figure by more than chance allows."""

import math

from vlajax.evaluation.analysis.averages import effective_trials, mean_over_tasks
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import NONE
from vlajax.report.tables import p_text, percent

PUBLISHED_EPISODES = 500
"""LIBERO's protocol has 50 episodes for each of a suite's 10 tasks, so a published figure is an estimate too."""
FALSE_ALARMS = 0.01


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


def warning(results: SuiteResults) -> str | None:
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
