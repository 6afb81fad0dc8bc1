"""The harm shown beside a method's gain: episodes that completed a wrong task, and prompts not understood."""

from collections.abc import Iterator, Sequence
from typing import Literal

from vlajax.evaluation.analysis.schema import Cell, OtherLanguages, Summary
from vlajax.evaluation.report.evidence import joined
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import PARAPHRASE, is_foreign
from vlajax.methods.base import NONE
from vlajax.report.explorer import linked

_Key = Literal["wrong_tasks", "not_understood"]
_Counted = Cell | OtherLanguages
_TITLES: dict[_Key, str] = {"wrong_tasks": "Wrong task", "not_understood": "Not understood"}
NOTE = (
    "“Wrong task” counts the episodes that completed another of the suite's tasks, even on the way to their own. “Not "
    "understood” counts the episodes whose prompt the method refused or passed on unchanged. Both cover all languages "
    "but English, unless the row says otherwise. A dash means that the run did not record the count, or that the "
    "method does not report it."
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


def rows(summary: Summary, *, with_unrecorded: bool) -> Iterator[list[str]]:
    """Yields rows for the main table. After the first group, a row is left out if no method has anything to count.

    `with_unrecorded` keeps a row of the first group that has only dashes, so that every export has the same rows.
    """
    methods = [row["method"] for row in summary["other_languages"]]
    for key, title in _TITLES.items():
        for index, (name, group) in enumerate(_groups(summary).items()):
            counts = [cell.get(key) for cell in group.values()]
            if any(counts) or (not index and (with_unrecorded or 0 in counts)):
                label = title if name == _OTHERS else f"{title} in {name}"
                yield [label, *(_linked_count(summary, group.get(method), key) for method in methods)]


def _linked_count(summary: Summary, cell: _Counted | None, key: _Key) -> str:
    """On the page, a count above zero opens the episodes that it counts."""
    if cell is None or not cell.get(key):
        return count_text(cell, key)
    others = list(filter(is_foreign, dict.fromkeys(each["language"] for each in summary["cells"])))
    languages = [str(cell.get("language"))] if "language" in cell else others
    where = {"language": languages, "method": [cell["method"]], "remarks": [_TITLES[key].lower()]}
    return linked(count_text(cell, key), cell["suite"], where)


def _share(cell: _Counted | None) -> float | None:
    wrong = None if cell is None else cell.get("wrong_tasks")
    return None if cell is None or wrong is None else wrong / cell["episodes"]


def rises(summary: Summary, methods: Sequence[str]) -> list[str]:
    """Names those of the methods under which more episodes complete a wrong task, in a sentence for each group."""
    sentences = []
    for name, group in _groups(summary).items():
        if (before := _share(group.get(NONE))) is None:
            continue
        worse = [method for method in methods if (_share(group.get(method)) or 0) > before]
        if parts := [f"{method} ({count_text(group[method], 'wrong_tasks')})" for method in worse]:
            sentences.append(
                f"In {name}, episodes complete a wrong task more often under {joined(parts)} than with no method "
                f"({count_text(group[NONE], 'wrong_tasks')})."
            )
    return sentences
