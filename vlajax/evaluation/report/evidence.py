"""Looks up a suite's rates and tests, and says in plain words whether a difference is statistically significant."""

import enum
from collections.abc import Sequence

from vlajax.evaluation.analysis.schema import OTHERS, Comparison, Summary
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import is_foreign
from vlajax.methods.base import NONE
from vlajax.report.disagreements import LEVEL
from vlajax.report.tables import p_text
from vlajax.stats.inference import holm


class Reach(enum.Enum):
    """Where a difference is statistically significant."""

    NOWHERE = enum.auto()
    THESE_TASKS = enum.auto()
    OVER_TASKS = enum.auto()


class Evidence:
    """The success rates and the paired tests of success in one suite's summary.

    Attributes:
        rates: Each rate that has episodes, by language and method. `OTHERS` pools the languages other than English.
        methods: The methods that have a rate.
        baseline: The method under which languages are compared, which is `none` if that has a rate.
        languages: The languages other than English that have a rate under `baseline`.
    """

    def __init__(self, summary: Summary) -> None:
        rates = {(cell["language"], cell["method"]): cell["success_rate"] for cell in summary["cells"]}
        pooled = {(OTHERS, row["method"]): row["success_rate"] for row in summary["other_languages"]}
        self.rates = {key: rate for key, rate in (rates | pooled).items() if rate is not None}
        self.methods = list(dict.fromkeys(method for _, method in self.rates))
        self.baseline = NONE if NONE in self.methods else next(iter(self.methods), NONE)
        rated = (code for code, method in self.rates if method == self.baseline and code != OTHERS)
        self.languages = list(filter(is_foreign, rated))
        # A summary that an earlier release wrote may lack the controls.
        tests = [*summary["comparisons"], *summary.get("controls", [])]
        self._tests = {(t["language"], t["method"], t["against"]): t for t in tests if t["measure"] == "success"}

    def test(self, language: str, method: str, against: str) -> Comparison | None:
        """Returns the comparison of a language under a method with English or with another method, if there is one."""
        return self._tests.get((language, method, against))

    def changes(self) -> list[Comparison]:
        """Returns each method's change in the other languages, or in English if there are none, from the best down."""
        language = OTHERS if self.languages else ENGLISH
        found = filter(None, (self.test(language, method, NONE) for method in self.methods))
        return sorted(found, key=lambda test: -test["difference"])

    def name(self, language: str) -> str:
        """Names a language for a sentence. `OTHERS` is named as a group, unless there is only one."""
        if language != OTHERS:
            return english_name(language)
        if len(self.languages) == 1:
            return english_name(self.languages[0])
        return "the other languages" if (ENGLISH, self.baseline) in self.rates else "all languages together"

    def _p_these_tasks(self, test: Comparison) -> float | None:
        """Corrects the p for these tasks only over the same family as the p over tasks."""
        family = [other for other in self._tests.values() if other["family"] == test["family"]]
        return holm([other["p_value_these_tasks"] for other in family])[family.index(test)]

    def reach(self, test: Comparison) -> Reach:
        """Judges a difference by Holm's p, since a reader's eye goes to the largest of its family."""
        for reach, p in ((Reach.OVER_TASKS, test["p_holm"]), (Reach.THESE_TASKS, self._p_these_tasks(test))):
            if p is not None and p < LEVEL:
                return reach
        return Reach.NOWHERE

    def verdict(self, test: Comparison) -> str:
        """Returns what follows "the difference" in a sentence, such as "is statistically significant (p = 0.001)"."""
        reach, tasks = self.reach(test), test["tasks"]
        p, uncorrected = test["p_holm"], test["p_value"]
        if reach is Reach.THESE_TASKS or p is None:
            p, uncorrected = self._p_these_tasks(test), test["p_value_these_tasks"]
        if p is None:
            return "cannot be tested on one initial state"
        quoted = f"(p = {p_text(p)})" if p == uncorrected else f"(p = {p_text(p)} after Holm's correction)"
        if reach is Reach.THESE_TASKS:
            where = "this task" if tasks == 1 else f"these {tasks} tasks"
            return f"is statistically significant on {where} {quoted} but is not established for other tasks"
        return f"is {'not ' if reach is Reach.NOWHERE else ''}statistically significant {quoted}"


def points(difference: float) -> str:
    """Writes the size of a difference of shares in percentage points, without its sign."""
    return f"{abs(100 * difference):.1f} points"


def joined(parts: Sequence[str]) -> str:
    """Joins one or more parts of a sentence with commas and a last "and"."""
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
