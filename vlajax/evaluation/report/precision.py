"""Says how many more episodes or tasks would narrow a run's intervals."""

from collections.abc import Iterator

from vlajax.evaluation.analysis.schema import Forecast
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.evaluation.report.evidence import Evidence, points
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import NONE
from vlajax.report.blocks import Text

_HARDLY_NARROWER = 0.9


def advice(report: SuiteReport, *, of_change: bool) -> Iterator[Text]:
    """Yields a note on the intervals of the suite's main success rate, or on those of its main change."""
    for forecast in report.summary["precision"]:
        if (forecast["against"] is not None) == of_change:
            subject = _subject(forecast, Evidence(report.summary))
            yield Text(f"For {subject}, {_these_tasks(forecast)} {_over_tasks(forecast)}".rstrip(), "note")


def _subject(forecast: Forecast, found: Evidence) -> str:
    where, method = found.name(forecast["language"]), forecast["method"]
    if forecast["against"] == NONE:
        return f"the change that {method} makes in {where}"
    under = f" under {method}" if method != NONE else " with no method" if len(found.methods) > 1 else ""
    return (
        f"the gap between English and {where}{under}"
        if forecast["against"] == ENGLISH
        else f"success in {where}{under}"
    )


def _these_tasks(forecast: Forecast) -> str:
    opening = f"the interval for these tasks only is {points(forecast['width_these_tasks'])} wide"
    if (states := forecast["states_to_halve_these_tasks"]) is None:
        return f"{opening}."
    return f"{opening}, and about {states:,} episodes per task (--episodes, now {forecast['states']:,}) would halve it."


def _over_tasks(forecast: Forecast) -> str:
    if forecast["width"] is None or forecast["tasks_to_halve"] is None:
        return "An interval over tasks needs at least two tasks." if forecast["tasks"] < 2 else ""
    opening = (
        f"The interval over tasks is {points(forecast['width'])} wide, and about {forecast['tasks_to_halve']:,} tasks "
        f"(now {forecast['tasks']:,}) would halve it"
    )
    if states := forecast["states_to_halve"]:
        return f"{opening}, as would about {states:,} episodes per task."
    if (least := forecast["least_width"]) is None:
        return f"{opening}. It takes two episodes of every task to tell whether more episodes would narrow it."
    if least > _HARDLY_NARROWER * forecast["width"]:
        return f"{opening}. More episodes of the same tasks would hardly narrow it."
    return f"{opening}. No number of episodes of the same tasks would bring it much below {points(least)}."
