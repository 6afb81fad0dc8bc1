"""A run's routes and comparisons as tables."""

from collections.abc import Sequence

from vlajax.evaluation.analysis.comparisons import OTHERS
from vlajax.evaluation.report.wording import Figures, of_suite, percent
from vlajax.languages.codes import english_name
from vlajax.methods.base import NONE
from vlajax.report.disagreements import of_difference
from vlajax.report.tables import Table, bounds, decimal, p_text

_MOST_CONFUSIONS = 10
_MEASURES = {
    "success": ("Success, points", 100, "+.1f"),
    "route_similarity": ("Trace similarity to English", 1, "+.3f"),
    "path_distance": ("Path distance from English", 1, "+.3f"),
    "retention": ("Retention against English", 1, "+.3f"),
}


def comparisons(summary: Figures, suite: str, *, pooled: bool) -> Table:
    """Those of all other languages together, or those of each language."""
    own = [each for each in of_suite(summary, "comparisons", suite) if (each["language"] == OTHERS) == pooled]
    rows = []
    for each in own:
        name, scale, form = _MEASURES[each["measure"]]
        rows.append(
            [
                name if pooled else english_name(each["language"]),
                f"{each['method']} − {NONE}" if each["against"] == NONE else f"less English, under {each['method']}",
                decimal(scale * each["difference"], form),
                bounds(each["interval"], form, scale),
                *(p_text(each[key]) for key in ("p_value", "p_holm", "p_value_these_tasks")),
            ]
        )
    tasks = max((each["tasks"] for each in own), default=0)
    family = "each measure's methods" if pooled else "each method's rows against English, and all rows against none"
    notes = [
        "Episodes are paired, and tasks are the unit: p flips whole tasks' mean differences. "
        f"Holm's correction runs over {family}. The p for these tasks only flips initial states, so it can disagree "
        "with the interval over tasks. Trust it for the tasks that were run, and the interval for other tasks."
    ]
    if tasks < 6:
        notes.append(f"With fewer than six tasks (here {tasks}), no p over tasks can fall below 0.05.")
    header = ["Measure" if pooled else "Language", "Comparison", "Difference", "95% interval", "p", "Holm's p"]
    title = "All other languages together" if pooled else "Success in each language, in points"
    remarks = [of_difference(each) for each in own]
    return Table(title, [*header, "p, these tasks only"], rows, notes, words=[1], remarks=remarks)


def routes(summary: Figures, suite: str) -> Table:
    """A column for each method."""
    own = of_suite(summary, "routes", suite)
    retention = {each["keys"]["method"]: each for each in summary["retention"] if each["keys"]["suite"] == suite}

    def against_english(method: str) -> str:
        figures = retention[method]["against_reference"] if method in retention else {"retention": None}
        return "–" if figures["retention"] is None else f"{figures['retention']:.3f} {bounds(figures['interval'])}"

    def nearness(name: str, key: str) -> Sequence[Sequence[str]]:
        if not any(each[key]["episodes"] for each in own):
            return []
        return [
            [
                f"Trace similarity, {name}",
                *(f"{decimal(e[key]['similarity'])} (n = {e[key]['episodes']:,})" for e in own),
            ],
            [f"Path distance, {name}", *(decimal(each[key]["path_distance"]) for each in own)],
        ]

    def other_task(each: Figures) -> str:
        return "–" if each["did_other_task"] is None else f"{each['did_other_task']:,} of {each['failures']:,}"

    rows = [
        ["Retention against English", *(against_english(each["method"]) for each in own)],
        ["Empty traces, %", *(percent(retention.get(each["method"], {}).get("empty_rate")) for each in own)],
        *nearness("all episodes", "all"),
        *nearness("where both succeed", "successes"),
        *nearness("failures that the method repaired", "repaired"),
        *nearness("English itself", "english"),
        ["Failures that completed another task", *(other_task(each) for each in own)],
    ]
    notes = [
        "Similarity and distance compare each episode in another language with the unaligned English one from the "
        "same initial state. The distance is Fréchet's, between the hands' paths: in metres on LIBERO, and on a table "
        "2 wide on the tabletop. A method restores the route if what it repairs is as near as other successes.",
        *dict.fromkeys(note for each in own for note in each["notes"]),
    ]
    if any(each["within"] is None and "one replicate" in each["reasons"]["within"] for each in retention.values()):
        notes.append("Retention needs a same-language baseline. For it, run eval with --replicates 2.")
    return Table("The other languages' routes", ["", *(each["method"] for each in own)], rows, notes)


def confusions(summary: Figures, suite: str, task_names: dict[str, str]) -> list[Table]:
    """What failed episodes did in place of their task, under the first method."""
    first = next(iter(of_suite(summary, "routes", suite)))
    rows = [
        [
            *(f"{each[key]}: {task_names.get(str(each[key]), '')}" for key in ("task", "other_task")),
            ", ".join(each["languages"]),
            f"{each['episodes']:,}",
        ]
        for each in first["confusions"][:_MOST_CONFUSIONS]
    ]
    notes = [f"The commonest {len(rows)} of {len(first['confusions'])}; summary.json has all."]
    title, header = f"What failures did instead, under {first['method']}", ["Asked", "Did", "Languages", "Episodes"]
    return [Table(title, header, rows, notes * (len(rows) < len(first["confusions"])), words=[1, 2])] * bool(rows)
