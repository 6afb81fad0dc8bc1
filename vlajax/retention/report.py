"""Retention's figures as tables, for its own report and for those of robot and agent runs."""

import collections
from collections.abc import Mapping, Sequence

from vlajax.report.blocks import Folded
from vlajax.report.disagreements import of_language, of_retention
from vlajax.report.tables import (
    PARSE_FAILURES,
    Table,
    bounds,
    decimal,
    p_text,
    percent,
    remark,
    table_of,
    without_columns,
)
from vlajax.retention.links import COUNTED, EMPTY, PARSE_FAILURE, UNLINKED, Links
from vlajax.retention.results import (
    DivergentTask,
    Estimate,
    GroupRetention,
    LanguageRetention,
    ShownTrace,
)
from vlajax.retention.safeguards import one_sided_tables, rule_tables
from vlajax.retention.wording import (
    CROSS,
    MEAN_ACTIONS,
    NO_ACTION,
    WITHIN,
    above_one,
    figure_notes,
    in_full,
    shortened,
    task_text,
    varying_keys,
)

_MOST_GROUPS_AS_COLUMNS = 3
_MOST_ACTIONS_SHOWN = 15
_MOST_CHARACTERS_SHOWN = 120
_CORRECTIONS = {
    "raw": ("None", "The raw similarity across languages, in which two empty traces count as identical"),
    "empty_traces": ("Empty traces", "Leaves out the empty traces, which gives the similarity across languages"),
    "no_baseline": ("No baseline", "Adds back the similarity that is lost by running again in the same language"),
    "ceiling": ("Ceiling", "Divides by the similarity in one language instead, which gives the retention"),
    "chance_floor": ("Chance floor", "Counts only the similarity above that of unrelated tasks' traces"),
    "length": ("Length", "Compares only pairs of traces whose lengths match, as a diagnostic"),
}
_CHANCE = (
    "The similarity by chance is that of unrelated tasks' traces. Retention above chance subtracts it from both "
    "similarities before dividing."
)
_BRIEF = ("Retention", "95% interval", "p", NO_ACTION, "Tasks", "Lowest language", PARSE_FAILURES)


def retention_text(estimate: Estimate | None, interval_form: str = ".3f") -> str:
    """A retention, followed by its interval if it has one. A dash stands for no retention."""
    if estimate is None or estimate["retention"] is None:
        return "–"
    return f"{estimate['retention']:.3f} {bounds(estimate['interval'], interval_form)}".removesuffix(" –")


def _parse_failures(figures: GroupRetention | LanguageRetention, link: Links, **where: str) -> dict[str, str]:
    if "parse_failure_rate" not in figures:
        return {}
    rate = figures["parse_failure_rate"]
    return {PARSE_FAILURES: link(percent(rate), rate, remarks=PARSE_FAILURE, **where)}


def _main_figures(group: GroupRetention, link: Links) -> dict[str, str]:
    known = [(row["retention"], row["language"]) for row in group["languages"] if row["retention"] is not None]
    figure, lowest = min(known, default=(None, ""))
    return {
        "Retention": decimal(group["retention"]),
        "95% interval": bounds(group["interval"]),
        "p": p_text(group["p_value"]),
        WITHIN: decimal(group["within"]),
        CROSS: decimal(group["cross"]),
        "Similarity by chance": decimal(group["floor"]),
        "Retention above chance": decimal(group["above_chance"]),
        NO_ACTION: link(percent(group["empty_rate"]), group["empty_rate"], remarks=EMPTY),
        "Tasks": f"{group['tasks']:,}" if group["tasks"] else "–",
        "Lowest language": link(f"{lowest} {decimal(figure)}", language=lowest, retention=COUNTED) if known else "–",
        **_parse_failures(group, link),
    }


def overview(groups: Sequence[GroupRetention], *, brief: bool = False, links: Sequence[Links] = ()) -> Table:
    """The main figures, with a column for each of a few groups, or else a row. A figure that none has is left out.

    A `brief` table has only the retention and what must be read with it, and none of the groups' own notes.
    """
    varying = varying_keys(groups)
    names = [
        ", ".join(str(value) for key in varying if (value := group["keys"][key]) is not None) or "All"
        for group in groups
    ]
    links = links or [UNLINKED] * len(groups)
    names = [link(name) for name, link in zip(names, links, strict=True)]
    figures, remarks = list(map(_main_figures, groups, links)), [of_retention(group) for group in groups]
    shown = [name for name in max(figures, key=len) if any(row.get(name, "–") != "–" for row in figures)]
    if brief and "Retention" in shown:
        shown = [name for name in shown if name in _BRIEF]
    figures = [{name: row.get(name, "–") for name in shown} for row in figures]
    header, rows = list(figures[0]), [[name, *row.values()] for name, row in zip(names, figures, strict=True)]
    if len(groups) <= _MOST_GROUPS_AS_COLUMNS and not brief:
        remarks = [remark(*remarks) if name == "p" else "" for name in header]
        header, rows = names, [[name, *(column[name] for column in figures)] for name in header]
    notes = above_one(group["interval"] for group in groups)
    if not brief:
        notes = [*figure_notes(groups), *notes]
        if any(group["floor"] is not None for group in groups):
            notes.append(_CHANCE)
    title = "Retention, over all pairs of languages"
    return Table(title, [", ".join(varying), *header], rows, notes, remarks=remarks)


def _parse_failure_note(group: GroupRetention) -> list[str]:
    return [f"Parse failures: {percent(group['parse_failure_rate'])}%."] if "parse_failure_rate" in group else []


def _corrections(group: GroupRetention) -> Table:
    rows = []
    for step in group["corrections"]:
        name, meaning = _CORRECTIONS[step["confound"]]
        rows.append([name, decimal(step["figure"]), decimal(step["change"], "+.3f"), meaning])
    matching = group["length_matching"]
    note = (
        "The change is from the row above, but in the last two rows it is from the retention. Matching the lengths "
        f"gives {decimal(matching['cross_weighted_to_within'])} when the pairs across languages are weighted to the "
        f"lengths of the pairs in one language, and {decimal(matching['within_weighted_to_cross'])} the other way "
        f"round. It keeps {percent(matching['cross_pairs_kept'])}% of the pairs across languages and "
        f"{percent(matching['within_pairs_kept'])}% of the pairs in one language. Matching the lengths also hides a "
        "step that one language always skips, so it is only a diagnostic."
    )
    notes = ([] if group["retention"] is None else [note]) + _parse_failure_note(group)
    header = ["Confound corrected", "Figure", "Change", "What the correction does"]
    return Table("From the raw similarity to retention, one correction at a time", header, rows, notes, words=[3])


def language_table(group: GroupRetention, reference: str, link: Links = UNLINKED) -> Table:
    """Each language's retention against the reference."""
    rows = [
        {
            "Language": link(row["language"], language=row["language"]),
            "Retention": link(
                decimal(row["retention"]), row["retention"] is not None, language=row["language"], retention=COUNTED
            ),
            "95% interval": bounds(row["interval"]),
            "Holm's p": p_text(row["p_holm"]),
            **(
                {f"Similarity to {reference}": decimal(row["cross"])}
                if group["within"] is None
                else {WITHIN: decimal(row["within"])}
            ),
            NO_ACTION: link(percent(row["empty_rate"]), row["empty_rate"], language=row["language"], remarks=EMPTY),
            MEAN_ACTIONS: decimal(row["mean_length"], ".1f"),
            **_parse_failures(row, link, language=row["language"]),
        }
        for row in group["languages"]
    ]
    null = collections.defaultdict(list)
    for row in group["languages"]:
        if row["reason"] and row["language"] != reference:
            null[row["reason"]].append(row["language"])
    notes = [
        f"There is no retention for {', '.join(languages)}, because {in_full(reason)}."
        for reason, languages in null.items()
    ]
    notes += above_one(row["interval"] for row in group["languages"])
    remarks = [of_language(row) for row in group["languages"]]
    table = table_of(f"Each language's retention against {reference}", rows, notes, remarks)
    return without_columns(table, [name for name in table.header if all(row.get(name, "–") == "–" for row in rows)])


def _matrix(group: GroupRetention) -> Table:
    languages, values = group["matrix"]["languages"], group["matrix"]["retention"]
    rows = [[name, *(decimal(value, ".2f") for value in row)] for name, row in zip(languages, values, strict=True)]
    title = "Retention between every two languages"
    return Table(title, ["", *languages], rows, _parse_failure_note(group), shades=values)


def _side_by_side(task: DivergentTask, task_names: Mapping[str, str], link: Links) -> Table:
    traces = task["traces"]
    longest = max(len(trace["actions"]) for trace in traces)

    def cell(actions: Sequence[str], step: int) -> str:
        text = actions[step] if step < len(actions) else "" if step else "(empty)"
        return shortened(text, _MOST_CHARACTERS_SHOWN)

    def heading(trace: ShownTrace) -> str:
        language, replicate = trace["language"], str(trace["replicate"])
        labels = {"task": task["task"], "init_state": task["init_state"], "replicate": replicate}
        return link.rollout(f"{language}, replicate {replicate}", language=language, **labels)

    steps = range(min(longest, _MOST_ACTIONS_SHOWN))
    state = "" if task["init_state"] is None else f" These rollouts start from initial state {task['init_state']}."
    within = "" if task["within"] is None else f" and {task['within']:.2f} in one language"
    cut = f" Only the first {len(steps)} of up to {longest:,} actions are shown." if longest > len(steps) else ""
    return Table(
        f"Diverging task {task_text(task['task'], task_names)}",
        ["Step", *map(heading, traces)],
        [[str(step + 1), *(cell(trace["actions"], step) for trace in traces)] for step in steps],
        [f"This task's traces have a similarity of {task['cross']:.2f} across languages{within}.{state}{cut}"],
        words=range(1, 1 + len(traces)),
    )


def diverging_tasks(group: GroupRetention, task_names: Mapping[str, str], link: Links = UNLINKED) -> list[Table]:
    """A few traces, side by side, of each task on which the languages differ most."""
    return [_side_by_side(task, task_names, link) for task in group["divergent_tasks"]]


def diagnostics(group: GroupRetention) -> list[Table]:
    """The corrections and the matrix, if the group has both similarities."""
    return [] if group["cross"] is None or group["within"] is None else [_corrections(group), _matrix(group)]


def details(
    group: GroupRetention, reference: str, task_names: Mapping[str, str] | None = None, link: Links = UNLINKED
) -> list[Table]:
    """One group's languages, corrections, matrix and diverging tasks, as far as it has them."""
    if len(group["languages"]) < 2:
        return []
    tasks = diverging_tasks(group, task_names or {}, link)
    return [language_table(group, reference, link), *diagnostics(group), *tasks]


def safeguards(
    group: GroupRetention,
    reference: str,
    most: int,
    task_names: Mapping[str, str] | None = None,
    link: Links = UNLINKED,
) -> list[Table | Folded]:
    """One group's rules and one-sided pairs, with up to `most` rows in each list of rollouts or tasks."""
    return [
        *rule_tables(group["rules"], reference, most, task_names, link),
        *one_sided_tables(group["one_sided"], reference, most, task_names, link),
    ]
