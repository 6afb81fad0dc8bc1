"""Retention's main results in at most three sentences, and the warnings that a reader of them needs."""

import math
from collections.abc import Iterator, Mapping, Sequence

from vlajax.report.blocks import Text
from vlajax.report.disagreements import LEVEL, of_retention
from vlajax.report.tables import decimal, p_text
from vlajax.retention.links import ONE_SIDED, UNLINKED, Links
from vlajax.retention.results import Estimate, GroupRetention, LanguageRetention
from vlajax.retention.wording import Namer, group_namer, in_full, shortened

_LONGEST_TASK, _MOST_NAMED = 100, 6


def with_interval(estimate: Estimate, p_value: float | None = None) -> str:
    """Writes a retention for a sentence, followed by its interval and any p-value in brackets.

    An interval of no width is not quoted, since it would claim that other tasks cannot differ.
    """
    evidence = [] if p_value is None else [f"p = {p_text(p_value)}"]
    if (interval := estimate["interval"]) and math.isclose(*interval):
        evidence.insert(0, "the same in every task")
    elif interval:
        evidence.insert(0, f"95% interval over tasks {decimal(interval[0])} to {decimal(interval[1])}")
    return decimal(estimate["retention"]) + (f" ({'; '.join(evidence)})" if evidence else "")


def meaning(retention: float, pair: str) -> str:
    """Says what a retention means, where `pair` names the two rollouts that are compared across languages."""
    return f"{pair} are {retention:.0%} as similar in their actions as two rollouts in the same language"


def without_retention(group: GroupRetention) -> list[str]:
    """Says why a group has no retention, and gives the similarity that it does have."""
    sentences = [f"Retention cannot be measured, because {in_full(group['reasons']['retention'])}."]
    chance = "" if group["floor"] is None else f", and that of unrelated tasks' traces is {decimal(group['floor'])}"
    for similarity, where in ((group["cross"], "across languages"), (group["within"], "in one language")):
        if similarity is not None:
            return [*sentences, f"The similarity of a task's traces {where} is {decimal(similarity)}{chance}."]
    return sentences


def _measured(group: GroupRetention) -> list[LanguageRetention]:
    return [row for row in group["languages"] if row["retention"] is not None]


def _significant(rows: Sequence[LanguageRetention]) -> list[LanguageRetention]:
    return [row for row in rows if row["p_holm"] is not None and row["p_holm"] < LEVEL]


def of_languages(group: GroupRetention, reference: str, name: Namer) -> list[str]:
    """Says which language keeps least of the reference's route, and in how many the loss is significant."""
    if len(rows := _measured(group)) < 2:
        return []
    lowest, highest = (pick(rows, key=lambda row: row["retention"] or 0) for pick in (min, max))
    if decimal(lowest["retention"]) == decimal(highest["retention"]):
        spread = f"is {decimal(lowest['retention'])} in every other language"
    else:
        spread = f"is lowest in {name(lowest['language'])}, at {with_interval(lowest)}"
    sentence = f"Retention against {name(reference)} {spread}"
    if all(row["p_holm"] is None for row in rows):
        return [f"{sentence}."]
    if not (lower := [name(row["language"]) for row in _significant(rows)]):
        return [f"{sentence}; it is not significantly below 1 in any language."]
    which = f": {', '.join(lower)}" if len(lower) <= _MOST_NAMED and len(lower) < len(rows) else ""
    return [f"{sentence}; the loss is statistically significant in {len(lower)} of the {len(rows)} languages{which}."]


def _of_tasks(group: GroupRetention, task_names: Mapping[str, str]) -> list[str]:
    if not group["divergent_tasks"]:
        return []
    task, *others = group["divergent_tasks"]
    is_tied = any((each["within"], each["cross"]) == (task["within"], task["cross"]) for each in others)
    opening = (
        "One of the tasks on which the languages differ most is" if is_tied else "The languages differ most on the task"
    )
    named = shortened(task_names.get(task["task"], task["task"]), _LONGEST_TASK)
    within = "" if task["within"] is None else f" and {task['within']:.2f} in one language"
    return [f'{opening} "{named}", whose traces have a similarity of {task["cross"]:.2f} across languages{within}.']


def _of_many(groups: Sequence[GroupRetention], reference: str, name: Namer) -> list[str]:
    if not (measured := [group for group in groups if group["retention"] is not None]):
        reason, *others = {group["reasons"]["retention"] for group in groups}
        because = "" if others else f", because {in_full(reason)}"
        return [f"Retention cannot be measured in any of the {len(groups):,} groups{because}."]
    lowest, highest = (pick(measured, key=lambda group: group["retention"] or 0) for pick in (min, max))
    named = group_namer(groups)
    scale = "where 1 means that the language changes nothing"
    if len(measured) == 1:
        first = f"Only {named(lowest)} has a retention, which is {with_interval(lowest)}, {scale}."
    elif decimal(lowest["retention"]) == decimal(highest["retention"]):
        first = f"Retention is {decimal(lowest['retention'])} in every group that has one, {scale}."
    else:
        first = (
            f"Over all pairs of languages, retention is lowest for {named(lowest)}, at {with_interval(lowest)}, and "
            f"highest for {named(highest)}, at {decimal(highest['retention'])}, {scale}."
        )
    if not (rows := [(row, group) for group in groups for row in _measured(group)]):
        return [first]
    row, group = min(rows, key=lambda pair: pair[0]["retention"] or 0)
    sentences = [
        first,
        f"The lowest retention of one language against {name(reference)} is {with_interval(row)}, in "
        f"{name(row['language'])} for {named(group)}.",
    ]
    if tested := [group for group in groups if any(row["p_holm"] is not None for row in group["languages"])]:
        count = sum(bool(_significant(group["languages"])) for group in tested)
        which = f"In {count:,} of the {len(tested):,} groups that could be tested, some language's retention is"
        sentences.append(
            f"{which} significantly below 1." if count else "No language's retention is significantly below 1."
        )
    return sentences


def findings(
    groups: Sequence[GroupRetention], reference: str, name: Namer = str, task_names: Mapping[str, str] | None = None
) -> list[str]:
    """The main results, in at most three sentences."""
    if len(groups) > 1:
        return _of_many(groups, reference, name)
    [group] = groups
    if (retention := group["retention"]) is None:
        return [*without_retention(group), *_of_tasks(group, task_names or {})]
    means = meaning(retention, "two rollouts of a task in different languages")
    first = f"Retention is {with_interval(group, group['p_value'])}, which means that {means}."
    return [first, *of_languages(group, reference, name), *_of_tasks(group, task_names or {})]


def cautions(
    groups: Sequence[GroupRetention], reference: str, name: Namer = str, link: Links = UNLINKED
) -> Iterator[Text]:
    """Warns of the pairs in which only one language acts, since retention leaves them out, and links to them."""
    rows = [(row, group) for group in groups for row in group["one_sided"]]
    if not (unlike := [(row, group) for row, group in rows if row["pairs"]]):
        return
    pairs, compared = sum(row["pairs"] for row, _ in rows), sum(row["compared"] for row, _ in rows)
    text = (
        f"In {pairs:,} of {compared:,} pairs of a rollout and its twin in {name(reference)}, one of the two acts and "
        "the other takes no action. Retention leaves out a rollout that takes no action."
    )
    if known := [(row, group) for row, group in unlike if row["retention"] is not None]:
        lowest, group = min(known, key=lambda pair: pair[0]["retention"] or 0)
        figure, where = decimal(lowest["retention"]), name(lowest["language"])
        where += f" for {group_namer(groups)(group)}" if len(groups) > 1 else ""
        ending = f"is lowest in {where}, at {figure}" if len(known) > 1 else f"in {where} is {figure}"
        text += f" When such rollouts are counted, retention {ending}."
    if any(group.get("parse_failure_rate") for _, group in unlike):
        text += " A parse failure counts as taking no action."
    yield Text([text, " ", link("See the rollouts", acts=ONE_SIDED)] if link.explorer else text, "warning")


def disagreement(groups: Sequence[GroupRetention]) -> list[str]:
    """Says which to trust, if the interval and the p-value that `findings` quotes point different ways."""
    return [note] if len(groups) == 1 and (note := of_retention(groups[0])) else []
