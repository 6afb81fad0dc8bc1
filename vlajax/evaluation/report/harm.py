"""What stands beside a method's gain: the episodes that completed a wrong task, and the prompts not understood."""

from collections.abc import Iterator
from typing import Literal

from vlajax.evaluation.analysis.schema import Cell, OtherLanguages, Summary
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import PARAPHRASE
from vlajax.methods.base import NONE

_Key = Literal["wrong_tasks", "not_understood"]
_Counted = Cell | OtherLanguages
_TITLES: dict[_Key, str] = {"wrong_tasks": "Wrong task", "not_understood": "Not understood"}
NOTE = (
    "Wrong task counts the episodes that completed another of the suite's tasks, even on the way to their own. Not "
    "understood counts those whose prompt was refused or passed on as it was. Both cover all languages but English, "
    "unless the row says otherwise. A dash means that the run does not record it, or that the method cannot tell."
)
_OTHERS = "the other languages"


def _groups(summary: Summary) -> dict[str, dict[str, _Counted]]:
    """Each method's counts in the groups that have episodes. The other controls do not ask for the episode's task."""
    groups: dict[str, dict[str, _Counted]] = {_OTHERS: {row["method"]: row for row in summary["other_languages"]}}
    for language, name in ((ENGLISH, "English"), (PARAPHRASE, "paraphrases")):
        groups[name] = {cell["method"]: cell for cell in summary["cells"] if cell["language"] == language}
    return {name: group for name, group in groups.items() if any(cell["episodes"] for cell in group.values())}


def count_text(cell: _Counted | None, key: _Key) -> str:
    """Writes a count beside the number of episodes. A summary that an earlier release wrote lacks the key."""
    return "–" if cell is None or cell.get(key) is None else f"{cell[key]:,} of {cell['episodes']:,}"


def rows(summary: Summary) -> Iterator[list[str]]:
    """Yields rows for the main table. After the first group, a row is left out if no method has anything to count."""
    methods = [row["method"] for row in summary["other_languages"]]
    for key, title in _TITLES.items():
        for index, (name, group) in enumerate(_groups(summary).items()):
            if not index or any(cell.get(key) for cell in group.values()):
                label = title if name == _OTHERS else f"{title} in {name}"
                yield [label, *(count_text(group.get(method), key) for method in methods)]


def _share(cell: _Counted | None) -> float | None:
    wrong = None if cell is None else cell.get("wrong_tasks")
    return None if cell is None or wrong is None else wrong / cell["episodes"]


def rises(summary: Summary) -> dict[str, str]:
    """Gives a sentence for each method whose share of episodes that complete a wrong task is above that of none."""
    sentences = {}
    for method in (row["method"] for row in summary["other_languages"]):
        parts = []
        for name, group in _groups(summary).items():
            before, after = _share(group.get(NONE)), _share(group.get(method))
            if before is not None and after is not None and after > before:
                start, end = (count_text(group[label], "wrong_tasks") for label in (NONE, method))
                parts.append(f"from {start} episodes to {end} in {name}")
        if parts:
            sentences[method] = f"Under {method}, wrong tasks rise {', and '.join(parts)}."
    return sentences
