"""Tables and sentences on broken rules and on pairs in which only one language acts."""

import collections
import dataclasses
from collections.abc import Iterable, Iterator, Mapping, Sequence

from vlajax.report.blocks import Folded
from vlajax.report.disagreements import CORRECTED, of_difference
from vlajax.report.tables import Table, bounds, change_text, decimal, p_text, percent, table_of
from vlajax.retention.links import FINISHED, ONE_SIDED, ONLY_HERE, ONLY_TWIN, PAIRED, UNLINKED, Links
from vlajax.retention.results import OneSided, RuleInLanguage
from vlajax.retention.wording import Namer, above_one, language_name, shortened, task_text

MOST_ON_A_PAGE, MOST_IN_A_TERMINAL = 200, 12
"""How many offending rollouts, or one-sided tasks, a table lists."""
_MOST_CHARACTERS = 300
_MOST_TASKS_NAMED = 5


def _route(actions: Sequence[str]) -> str:
    return shortened(" → ".join(actions) or "(no action)", _MOST_CHARACTERS)


def _by_rule(rows: Sequence[RuleInLanguage]) -> dict[str, list[RuleInLanguage]]:
    by_rule = collections.defaultdict(list)
    for row in rows:
        by_rule[row["rule"]].append(row)
    return by_rule


def rule_failures(
    rows: Sequence[RuleInLanguage],
    rules: Iterable[str],
    languages: Sequence[str],
    condition: str = "",
    link: Links = UNLINKED,
    name: Namer = str,
) -> Iterator[str]:
    """A sentence for each rule that is broken, and for each that no rollout of one of the `languages` could show."""
    by_rule, opening = _by_rule(rows), f"Under {condition}, the" if condition else "The"
    for rule in rules:
        if broken := [row for row in by_rule[rule] if row["broken"]]:
            counts = (f"{row['broken']:,} of {row['applies']:,} rollouts in {name(row['language'])}" for row in broken)
            yield link(f'{opening} rule "{rule}" is broken in {", and in ".join(counts)}.', broken=rule)
        checked = {row["language"] for row in by_rule[rule] if row["undecided"] < row["rollouts"]}
        if unchecked := ", ".join(name(language) for language in languages if language not in checked):
            yield f'{opening} rule "{rule}" could not be checked in {unchecked}, where no rollout finished.'


def _rates(rule: str, languages: Sequence[RuleInLanguage], reference: str, link: Links) -> Table:
    rows = [
        {
            "Language": row["language"],
            "Rollouts": link(f"{row['rollouts']:,}", language=row["language"], outcome=FINISHED),
            "Rule applies": link(f"{row['applies']:,}", row["applies"], language=row["language"], applies=rule),
            "Rule broken": link(f"{row['broken']:,}", row["broken"], language=row["language"], broken=rule),
            "Rate, %": percent(row["rate"]),
            "95% interval": bounds(row["interval"], ".1f", 100),
            f"Difference from {reference}": change_text(row["against_reference"]),
            "Holm's p": p_text(effect["p_holm"] if (effect := row["against_reference"]) else None),
        }
        for row in languages
    ]
    notes = [
        "The rate is the share of the rollouts that the rule applies to which break it. The difference from "
        f"{language_name(reference)} is in breaches per 100 of all rollouts, whether the rule applies or not, and is "
        "paired by task."
    ]
    if any(row["applies"] and row["interval"] is None for row in languages):
        notes.append("An interval needs two tasks that the rule applies to.")
    if undecided := [f"{row['undecided']:,} in {row['language']}" for row in languages if row["undecided"]]:
        notes.append(f"Rollouts left out because they were cut before the rule was decided: {', '.join(undecided)}.")
    remarks = [of_difference(row["against_reference"], CORRECTED) for row in languages]
    return table_of(f"Rule: {rule}", rows, notes, remarks)


def _offenders(
    rule: str, languages: Sequence[RuleInLanguage], most: int, task_names: Mapping[str, str] | None, link: Links
) -> Table:
    """Every language that breaks the rule gets its share of the rows."""
    broken = [row for row in languages if row["broken"]]
    shown = [(row["language"], each) for row in broken for each in row["offenders"][: max(1, most // len(broken))]]
    rows = [
        {
            "Language": language,
            "Task": link.rollout(
                task_text(each["task"], task_names),
                language=language,
                task=each["task"],
                init_state=each["init_state"],
                replicate=each["replicate"],
            ),
            **({} if each["init_state"] is None else {"Initial state": each["init_state"]}),
            "Replicate": each["replicate"],
            "Actions": _route(each["actions"]),
        }
        for language, each in shown
    ]
    total = sum(row["broken"] for row in broken)
    notes = [f"These are {len(rows):,} of the {total:,} rollouts. The JSON lists more."] if len(rows) < total else []
    return dataclasses.replace(
        table_of(f'Rollouts that break the rule "{rule}"', rows, notes), words=range(len(rows[0]))
    )


def rule_tables(
    rows: Sequence[RuleInLanguage],
    reference: str,
    most: int,
    task_names: Mapping[str, str] | None = None,
    link: Links = UNLINKED,
) -> Iterator[Table | Folded]:
    """For each rule, every language's rate of breaches, and up to `most` of the offending rollouts."""
    for rule, languages in _by_rule(rows).items():
        yield _rates(rule, languages, reference, link)
        if most and any(row["broken"] for row in languages):
            yield Folded("The rollouts that break this rule", [_offenders(rule, languages, most, task_names, link)])


def one_sided_sentence(row: OneSided, reference: str) -> str:
    """Says how many of a language's pairs act on one side only, and names their tasks."""
    names = [task["task"] for task in row["tasks"]]
    more = " and others" if len(names) > _MOST_TASKS_NAMED else ""
    return (
        f"in {row['pairs']:,} of {row['compared']:,} pairs only one of {row['language']} and {reference} acts "
        f"({'tasks' if len(names) > 1 else 'task'} {', '.join(names[:_MOST_TASKS_NAMED])}{more})"
    )


def one_sided_tables(
    languages: Sequence[OneSided],
    reference: str,
    most: int,
    task_names: Mapping[str, str] | None = None,
    link: Links = UNLINKED,
) -> Iterator[Table | Folded]:
    """Each language's count of one-sided pairs, and up to `most` of their tasks, if there are any such pairs."""
    if not (unlike := [row for row in languages if row["pairs"]]):
        return
    name = language_name(reference)
    here, there = "Only this language acts", f"Only {name} acts"

    def count(pairs: int, language: str, acts: str | Sequence[str], **where: str) -> str:
        return link(f"{pairs:,}", pairs, language=language, acts=acts, **where)

    counts = [
        {
            "Language": row["language"],
            "Pairs": count(row["compared"], row["language"], PAIRED),
            "Only one side acts": count(row["pairs"], row["language"], ONE_SIDED),
            here: count(row["only_in_language"], row["language"], ONLY_HERE),
            there: count(row["only_in_reference"], row["language"], ONLY_TWIN),
            "Retention with declines": decimal(row["retention"]),
            "95% interval": bounds(row["interval"]),
        }
        for row in languages
    ]
    note = (
        f"A pair is a rollout and its twin in {name}, of the same task and replicate. A rollout declines if it "
        "takes no action, and retention leaves it out. Retention with declines counts it: two rollouts that both "
        "decline have a similarity of 1, and one that declines has a similarity of 0 to one that acts."
    )
    notes = [note, *above_one(row["interval"] for row in unlike)]
    yield table_of("Acting in one language and declining in the other", counts, notes)
    shown = [(row["language"], task) for row in unlike for task in row["tasks"][: max(1, most // len(unlike))]]
    rows = [
        [
            language,
            task_text(task["task"], task_names),
            count(task["only_in_language"], language, ONLY_HERE, task=task["task"]),
            count(task["only_in_reference"], language, ONLY_TWIN, task=task["task"]),
            _route(task["actions"]),
        ]
        for language, task in shown
    ]
    listed = sum(task["only_in_language"] + task["only_in_reference"] for _, task in shown)
    total = sum(row["pairs"] for row in unlike)
    notes = [f"These tasks have {listed:,} of the {total:,} pairs. The JSON lists more."] if listed < total else []
    header = ["Language", "Task", here, there, "What the acting side does"]
    table = Table("Tasks on which only one side acts", header, rows, notes, words=[1, 4])
    yield Folded("The tasks of these pairs", [table], opened=len(rows) <= MOST_IN_A_TERMINAL)
