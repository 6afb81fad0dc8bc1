"""Says why an interval and the p-value beside it point different ways, and which of them to trust.

Each `of_` function returns its sentences, or an empty string where the two agree.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from vlajax.report.tables import decimal, p_text

LEVEL = 0.05
UNCORRECTED, CORRECTED, BOTH = ("p_value",), ("p_holm",), ("p_value", "p_holm")
"""Which of a test's p-values the reader is shown."""

_HOLM = (
    "Where an interval excludes {null} but Holm's p is not below 0.05, the reason is that Holm's p allows for the "
    "number of comparisons made and the interval does not. Trust Holm's p, unless you chose this one comparison "
    "before the run."
)
_ONLY_LOSSES = (
    "Where an interval lies above 1 but p is not below 0.05, the reason is that the test is one-sided and looks only "
    "for a retention below 1. Trust p: no loss is shown."
)


def _excludes(test: Mapping[str, Any], null: float) -> bool:
    low, high = test["interval"]
    return not low - 1e-9 <= null <= high + 1e-9


def _unconfirmed(null: str, tasks: int, sides: int, doubt: str) -> str:
    """Explains an interval that excludes the null value beside a sign-flip test that does not."""
    opening = f"Where an interval excludes {null} but p is not below 0.05, trust p: the difference is not established."
    if (least := sides * 0.5**tasks) >= LEVEL:
        return (
            f"{opening} With only {tasks} tasks, the sign-flip test cannot give a p below {p_text(least)} "
            f"({sides} of the {2**tasks} ways to flip their signs), however large the difference. Run more tasks."
        )
    return f"{opening} {doubt} The sign-flip test holds for any number of tasks."


def of_difference(test: Mapping[str, Any] | None, shown: Collection[str] = BOTH) -> str:
    """Explains a paired difference, with Student's interval and the two-sided sign-flip test."""
    if not test or test["interval"] is None or test["p_value"] is None:
        return ""
    significant = [test[key] < LEVEL for key in shown]
    if _excludes(test, 0):
        if test["p_value"] >= LEVEL:
            doubt = (
                "The interval assumes that the tasks' differences follow a bell curve, and can be too narrow when "
                "only a few tasks differ."
            )
            return _unconfirmed("zero", test["tasks"], 2, doubt)
        return "" if all(significant) else _HOLM.format(null="zero")
    if any(significant):
        return (
            "Where an interval includes zero but p is below 0.05, trust p that there is a difference, and take its "
            "size as uncertain. The interval assumes that the tasks' differences follow a bell curve, so a few large "
            "ones widen it. The sign-flip test does not assume that."
        )
    return ""


def of_language(row: Mapping[str, Any]) -> str:
    """Explains one language's retention, with its bootstrap interval and Holm's one-sided sign-flip p."""
    if row.get("interval") is None or row.get("p_holm") is None:
        return ""
    if not _excludes(row, 1):
        if row["p_holm"] >= LEVEL:
            return ""
        return (
            "Where an interval includes 1 but p is below 0.05, trust p that some of the route is lost, and take the "
            "size of the loss as uncertain. The test is one-sided, while the interval is two-sided and is widened by "
            "tasks that differ much."
        )
    if row["retention"] > 1:
        return _ONLY_LOSSES
    if row["p_value"] >= LEVEL:
        return _unconfirmed("1", row["tasks"], 1, "A bootstrap interval can be too narrow when few tasks differ.")
    return "" if row["p_holm"] < LEVEL else _HOLM.format(null="1")


def of_retention(group: Mapping[str, Any]) -> str:
    """Explains a group's retention, with its bootstrap interval and the one-sided test that permutes languages."""
    if group["interval"] is None or group["p_value"] is None:
        return ""
    significant = group["p_value"] < LEVEL
    if _excludes(group, 1) == significant:
        return ""
    if significant:
        return (
            "Where the interval includes 1 but p is below 0.05, the two answer different questions. Trust p that "
            "language changes the route on these tasks, and the interval for what to expect on other tasks."
        )
    if group["retention"] > 1:
        return _ONLY_LOSSES
    return (
        "Where the interval excludes 1 but p is not below 0.05, trust p: the loss is not established. A bootstrap "
        "interval can be too narrow on few tasks, and few traces or resamples allow too few permutations for a small "
        "p. Run more tasks."
    )


def of_correlation(test: Mapping[str, Any]) -> str:
    """Explains a hotspot correlation, with the middle 95% of its null distribution and a one-sided p."""
    if test["correlation"] is None:
        return ""
    low, high = test["baseline_interval"]
    if test["correlation"] < low:
        return (
            "Where a correlation lies below its baseline but p is large, the reason is that p is one-sided and looks "
            "only for a positive correlation. Trust the baseline: the correlation is lower than chance would give."
        )
    if (test["correlation"] <= high) == (test["p_value"] < LEVEL):
        return (
            "Where a correlation lies inside its baseline but p is below 0.05, the reason is that p is one-sided: it "
            "cuts off the top 5% of chance correlations, and the baseline only the top 2.5%. Trust p, as weak evidence."
        )
    return ""


def with_evidence(test: Mapping[str, Any], scale: float = 100, form: str = "+.1f", unit: str = " points") -> str:
    """Writes a paired difference for a sentence, followed by its interval and p-values in brackets."""
    p = "" if test["p_value"] is None else f"; p = {p_text(test['p_value'])}"
    p += "" if test["p_holm"] == test["p_value"] else f", {p_text(test['p_holm'])} after Holm's correction"
    interval = "no interval: the tasks are too few or too alike"
    if test["interval"] is not None:
        low, high = sorted(scale * bound for bound in test["interval"])
        unsure = ", which includes zero" if low <= 0 <= high else ""
        interval = f"95% interval over tasks {decimal(low, form)} to {decimal(high, form)}{unsure}"
    return f"{decimal(scale * test['difference'], form)}{unit} ({interval}{p})"


def reconciled(tests: Iterable[Mapping[str, Any] | None]) -> list[str]:
    """Returns the explanations that must follow sentences which quote these tests `with_evidence`, each once."""
    return list(dict.fromkeys(filter(None, map(of_difference, tests))))
