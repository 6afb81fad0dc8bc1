"""Retention's figures as tables."""

import collections
import dataclasses
from collections.abc import Sequence

from vlajax.evaluation.report.wording import Figures, percent
from vlajax.report.disagreements import of_language, of_retention
from vlajax.report.tables import PARSE_FAILURES, Table, bounds, decimal, p_text, remark
from vlajax.retention.results import group_name

_MOST_ACTIONS_SHOWN = 15
_MOST_CHARACTERS_SHOWN = 120
_CORRECTIONS = {
    "raw": ("Raw", "Similarity across languages; two empty traces score 1"),
    "empty_traces": ("Empty traces", "Leaves them out; this is cross"),
    "no_baseline": ("No baseline", "1 − (within − cross): replicates differ too"),
    "ceiling": ("Ceiling", "cross / within; this is retention"),
    "chance_floor": ("Chance floor", "Retention above what other tasks score"),
    "length": ("Length", "Retention at matched lengths; a diagnostic"),
}


def _null_notes(groups: Sequence[Figures]) -> list[str]:
    notes = collections.defaultdict(list)
    for group in groups:
        null = collections.defaultdict(list)
        for name, reason in group["reasons"].items():
            null[reason].append(name.replace("_", " ").replace("p value", "p"))
        left_out = [f"Tasks left out for lack of pairs: {group['tasks_left_out']}."]
        lines = [f"No {', '.join(names)}: {reason}." for reason, names in null.items()] + group["notes"]
        for line in lines + left_out * bool(group["tasks_left_out"] and group["tasks"]):
            notes[line].append(group_name(group["keys"]))
    return [line if len(names) == len(groups) else f"{line} ({'; '.join(names)})" for line, names in notes.items()]


def _worst_language(group: Figures) -> str:
    known = [(row["retention"], row["language"]) for row in group["languages"] if row["retention"] is not None]
    return "{1} {0:.3f}".format(*min(known)) if known else "–"


def _parse_failures(figures: Figures) -> list[str]:
    """Only the traces of an agent run were parsed here."""
    return [percent(figures["parse_failure_rate"])] if "parse_failure_rate" in figures else []


def overview(groups: Sequence[Figures]) -> Table:
    """The main figures: a column for each group where they are few, and else a row."""
    header = ["Within", "Cross", "Retention", "95% interval", "p", "Floor", "Above chance", "Empty, %", "Tasks"]
    header += ["Worst language", *(PARSE_FAILURES for _ in _parse_failures(groups[0]))]
    rows = [
        [
            *(decimal(group[name]) for name in ("within", "cross", "retention")),
            bounds(group["interval"]),
            p_text(group["p_value"]),
            *(decimal(group[name]) for name in ("floor", "above_chance")),
            percent(group["empty_rate"]),
            f"{group['tasks']:,}",
            _worst_language(group),
            *_parse_failures(group),
        ]
        for group in groups
    ]
    varying = [key for key in groups[0]["keys"] if len({group["keys"][key] for group in groups}) > 1]
    names = [", ".join(str(group["keys"][key]) for key in varying) or "All" for group in groups]
    corner, notes = ", ".join(varying), _null_notes(groups)
    remarks = [of_retention(group) for group in groups]
    if len(groups) <= 3:
        remarks = [remark(*remarks) if name == "p" else "" for name in header]
        return Table("Retention", [corner, *names], list(zip(header, *rows, strict=True)), notes, remarks=remarks)
    named = [[name, *row] for name, row in zip(names, rows, strict=True)]
    return Table("Retention", [corner, *header], named, notes, remarks=remarks)


def _corrections(group: Figures) -> Table:
    rows = [
        [name, decimal(step["figure"]), decimal(step["change"], "+.3f"), meaning]
        for step in group["corrections"]
        for name, meaning in [_CORRECTIONS[step["confound"]]]
    ]
    matching = group["length_matching"]
    note = (
        f"The last two change the retention. Matching lengths gives {decimal(matching['cross_weighted_to_within'])} "
        f"with cross pairs weighted to within's lengths and {decimal(matching['within_weighted_to_cross'])} the other "
        f"way, and keeps {percent(matching['cross_pairs_kept'])}% of cross and "
        f"{percent(matching['within_pairs_kept'])}% of within pairs. It hides a step that one language skips."
    )
    header = ["Confound", "Figure", "Change", "Correction"]
    return Table("What each correction changed", header, rows, [note] * (group["retention"] is not None), words=[3])


def _languages(group: Figures, reference: str) -> Table:
    rows = [
        [
            row["language"],
            decimal(row["retention"]),
            bounds(row["interval"]),
            p_text(row["p_holm"]),
            decimal(row["within"]),
            percent(row["empty_rate"]),
            decimal(row["mean_length"], ".1f"),
            *_parse_failures(row),
        ]
        for row in group["languages"]
    ]
    null = collections.defaultdict(list)
    for row in group["languages"]:
        if row["reason"] and row["language"] != reference:
            null[row["reason"]].append(row["language"])
    notes = [f"No retention for {', '.join(languages)}: {reason}." for reason, languages in null.items()]
    header = ["Language", "Retention", "95% interval", "Holm's p", "Within", "Empty, %", "Length"]
    header += [PARSE_FAILURES for _ in _parse_failures(group)]
    remarks = [of_language(row) for row in group["languages"]]
    return Table(f"Each language against {reference}", header, rows, notes, remarks=remarks)


def _matrix(group: Figures) -> Table:
    languages, values = group["matrix"]["languages"], group["matrix"]["retention"]
    rows = [[name, *(decimal(value, ".2f") for value in row)] for name, row in zip(languages, values, strict=True)]
    return Table("Retention between every two languages", ["", *languages], rows, shades=values)


def _side_by_side(task: Figures, task_names: dict[str, str]) -> Table:
    traces = task["traces"]
    longest = max(len(each["actions"]) for each in traces)

    def cell(actions: Sequence[str], step: int) -> str:
        text = actions[step] if step < len(actions) else "" if step else "(empty)"
        return text if len(text) <= _MOST_CHARACTERS_SHOWN else f"{text[:_MOST_CHARACTERS_SHOWN]}…"

    steps = range(min(longest, _MOST_ACTIONS_SHOWN))
    name = f" ({task_names[task['task']]})" if task["task"] in task_names else ""
    state = "" if task["init_state"] is None else f"; initial state {task['init_state']}"
    return Table(
        f"Diverging task {task['task']}{name}: within {task['within']:.2f}, cross {task['cross']:.2f}{state}",
        ["", *(f"{each['language']} #{each['replicate']}" for each in traces)],
        [[str(step + 1), *(cell(each["actions"], step) for each in traces)] for step in steps],
        [f"The first {len(steps)} of up to {longest:,} actions."] * (longest > len(steps)),
        words=range(1, 1 + len(traces)),
    )


def details(group: Figures, reference: str, task_names: dict[str, str] | None = None) -> list[Table]:
    """One group's corrections, languages, matrix and diverging tasks, as far as it has them."""
    if len(group["languages"]) < 2:
        return []
    if group["cross"] is None:
        return [_languages(group, reference)]
    tasks = [_side_by_side(task, task_names or {}) for task in group["divergent_tasks"]]
    rate = [f"Parse failures: {each}%." for each in _parse_failures(group)]
    corrections, matrix = (
        dataclasses.replace(each, notes=[*each.notes, *rate]) for each in (_corrections(group), _matrix(group))
    )
    return [corrections, _languages(group, reference), matrix, *tasks]


def across_groups(across: Figures) -> list[Table]:
    """The model's share of the variance, and the rankings, where there are any."""
    shares = [("All groups", across["model_variance_share"])]
    shares += [(f"Temperature {each['temperature']}", each["model_variance_share"]) for each in across["rankings"]]
    tables = []
    if across["model_variance_share"]["models"] > 1:
        rows = [
            [name, *(percent(share[key]) for key in ("retention", "raw", "by_chance")), str(share["groups"])]
            for name, share in shares
        ]
        notes = [f"A dash: {reason}." for reason in dict.fromkeys(share["reason"] for _, share in shares) if reason]
        header = ["Over", "Of retention", "Of the raw figure", "By chance", "Groups"]
        tables.append(Table("Share of variance that the model explains, %", header, rows, notes))
    for key, name in (("retention", "retention"), ("raw", "the raw figure")) if across["rankings"] else ():
        columns = [{each["model"]: each for each in ranking[key]["models"]} for ranking in across["rankings"]]
        rows = [
            [model, *(f"{each[model]['rank']} ({each[model]['value']:.3f})" for each in columns)]
            for model in columns[0]
        ]
        rows.append(
            ["Kendall's τ with the first", *(decimal(each[key]["kendall_tau"], ".2f") for each in across["rankings"])]
        )
        header = ["Temperature", *(str(each["temperature"]) for each in across["rankings"])]
        notes = [f"Models {note}." for note in [across["rankings_note"]] if note]
        tables.append(Table(f"Models ranked by {name}", header, rows, notes))
    return tables
