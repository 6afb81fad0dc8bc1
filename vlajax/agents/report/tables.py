"""An agent study's figures as tables. Each one has the parse-failure rate."""

from vlajax.agents.analysis.effects import Figures
from vlajax.agents.analysis.groups import ALL, OTHERS
from vlajax.agents.conditions import CONDITIONS, Arm
from vlajax.agents.report.wording import StudyView
from vlajax.evaluation.report.wording import percent, span
from vlajax.report.disagreements import CORRECTED, of_difference, of_language
from vlajax.report.tables import PARSE_FAILURES, Table, bounds, decimal, p_text, remark

_MOST_TOOL_COLUMNS = 12


def _score(cell: Figures | None) -> str:
    return f"{percent(cell['score'])} {span(cell['interval'])}".strip() if cell else "–"


def _retention(row: Figures) -> str:
    return "–" if row.get("retention") is None else f"{row['retention']:.3f} {bounds(row['interval'], '.2f')}"


def _change(change: Figures | None, scale: float = 100, form: str = "+.1f") -> str:
    if change is None:
        return "–"
    interval = f" {bounds(change['interval'], form, scale)}" * bool(change["interval"])
    return decimal(scale * change["difference"], form) + interval


def _measure(study: StudyView) -> str:
    return study.about["measure"].replace("accuracy", "Accuracy")


def overview(study: StudyView) -> Table:
    """A row for each arm."""
    reference, measure, rows = study.reference, _measure(study), []
    for arm in study.arms:
        group, everything, others = study.retention.get(arm, {}), study.cells[arm, ALL], study.cells[arm, OTHERS]
        rows.append(
            [
                study.name(arm),
                _retention(group),
                decimal(group.get("above_chance")),
                decimal(study.against_reference(arm, OTHERS).get("retention")),
                percent(study.cells.get((arm, reference), {}).get("score")),
                percent(others["score"]),
                percent(others["translate_rate"]),
                percent(everything["compliance"]),
                percent(everything["no_trace_rate"]),
                percent(everything["parse_failure_rate"]),
            ]
        )
    header = ["Condition", "Retention", "Above chance", f"Against {reference}", f"{measure}, {reference}", "Others"]
    header += ["Translate, %", "Complies, %", "No trace, %", PARSE_FAILURES]
    note = (
        f"Intervals are 95%, over tasks. Translate is the share of readable replies outside {reference} that call it."
    )
    return Table("Conditions", header, rows, [note])


def languages(study: StudyView, arm: Arm) -> Table:
    """Route, outcome and cost."""
    extra = {"F1": ("Exact match", "success_rate"), "chrF++": ("Mean of sentences", "sentence_score")}
    second = [extra[study.about["measure"]]] if study.about["measure"] in extra else []
    rows = [
        [
            cell["language"],
            _retention(route := study.against_reference(arm, cell["language"])),
            p_text(route.get("p_holm")),
            _score(cell),
            *(percent(cell.get(key)) for _, key in second),
            *(decimal(cell[key], ".0f") for key in ("prompt_tokens", "completion_tokens")),
            f"{decimal(cell['median_seconds'], '.2f')} / {decimal(cell['p95_seconds'], '.2f')}",
            percent(cell["no_trace_rate"]),
            percent(cell["parse_failure_rate"]),
        ]
        for cell in study.by_language(arm)
    ]
    header = [
        "Language",
        f"Retention against {study.reference}",
        "Holm's p",
        _measure(study),
        *(name for name, _ in second),
    ]
    header += ["Tokens in", "Out", "Seconds, median / 95%", "No trace, %", PARSE_FAILURES]
    remarks = [of_language(study.against_reference(arm, cell["language"])) for cell in study.by_language(arm)]
    return Table(f"Each language under {study.name(arm)}", header, rows, remarks=remarks)


def behaviour(study: StudyView, arm: Arm) -> Table:
    """Tool use, and the language of the reasoning."""
    use = study.cells[arm, ALL]["tool_use"]
    commonest = sorted(use, key=lambda name: -(use[name] or 0))[:_MOST_TOOL_COLUMNS]
    tools = [name for name in use if name in commonest]
    rows = [
        [
            cell["language"],
            decimal(cell["mean_actions"], ".1f"),
            *(percent(cell["tool_use"][name]) for name in tools),
            *(percent(cell[key]) for key in ("ascii_share", "script_share", "parse_failure_rate")),
        ]
        for cell in study.by_language(arm)
    ]
    header = ["Language", "Actions", *tools, "Reasoning in ASCII", "In the task's script", PARSE_FAILURES]
    note = "A tool's figure is the % of readable replies that call it. Reasoning is in % of its letters."
    note += " summary.json has the rarer tools." * (len(tools) < len(use))
    return Table(f"Tools and reasoning under {study.name(arm)}", header, rows, [note])


def compliance(study: StudyView) -> list[Table]:
    """For the conditions that ask something."""
    arms = [arm for arm in study.arms if CONDITIONS[arm.condition].complies]

    def text(cell: Figures | None) -> str:
        return f"{percent(cell['compliance'])} ({percent(cell['parse_failure_rate'])})" if cell else "–"

    codes = dict.fromkeys(cell["language"] for arm in arms for cell in study.by_language(arm))
    rows = [[code, *(text(study.cells.get((arm, code))) for arm in arms)] for code in codes]
    title = "Readable replies that comply, in %, with parse failures in brackets"
    return [Table(title, ["Language", *map(study.name, arms)], rows)] * bool(arms)


def _effect_row(name: str, effect: Figures) -> list[str]:
    score, retention = effect["changes"]["score"], effect["changes"]["retention"]
    return [
        name,
        percent(effect["reliance"]),
        _change(score),
        p_text(score and score["p_holm"]),
        _change(retention, 1, "+.3f"),
        p_text(retention and retention["p_holm"]),
        _change(effect["changes"]["translate_rate"], form="+.0f"),
        _both_failures(effect),
    ]


def _effect_remark(effect: Figures) -> str:
    return remark(*(of_difference(effect["changes"][key], CORRECTED) for key in ("score", "retention")))


def _both_failures(effect: Figures) -> str:
    return f"{percent(effect['baseline_parse_failure_rate'])} → {percent(effect['parse_failure_rate'])}"


def _effect_header(first: str, study: StudyView) -> list[str]:
    measure = "Sentence chrF++" if study.about["measure"] == "chrF++" else _measure(study)
    return [first, "Reliance, %", measure, "Holm's p", "Retention", "Holm's p", "Translate use", PARSE_FAILURES]


def effects(study: StudyView) -> list[Table]:
    """Each condition's paired effect outside the reference: in all, and by whether the baseline translated."""
    pooled = {study.name(arm): effect for (arm, language), effect in study.effects.items() if language == OTHERS}
    if not pooled:
        return []
    note = (
        "Each is the change from the baseline on the same tasks and seeds; a temperature is compared with the lowest. "
        "Reliance is the share of the baseline's readable replies that call Translate."
    )
    rows = [_effect_row(name, effect) for name, effect in pooled.items()]
    split = [
        [
            name,
            *(_change(effect["changes"][key]) for key in ("score_where_it_translated", "score_elsewhere")),
            _both_failures(effect),
        ]
        for name, effect in pooled.items()
    ]
    header, remarks = _effect_header("Condition", study), [_effect_remark(effect) for effect in pooled.values()]
    return [
        Table(f"Paired effects outside {study.reference}", header, rows, [note], remarks=remarks),
        Table(
            f"{header[2]} changes, by reliance on Translate",
            ["Condition", "Where the baseline translates", "Where it does not", PARSE_FAILURES],
            split,
            ["The baseline's other replicates of the same task and language decide which side a pair is on."],
        ),
    ]


def effects_by_language(study: StudyView, arm: Arm) -> list[Table]:
    """None for the baseline itself."""
    found = {code: each for (own, code), each in study.effects.items() if own == arm and code != OTHERS}
    if not found:
        return []
    rows, remarks = [_effect_row(*each) for each in found.items()], [_effect_remark(each) for each in found.values()]
    return [Table(f"Paired effects of {study.name(arm)}", _effect_header("Language", study), rows, remarks=remarks)]


def replies(study: StudyView, arm: Arm) -> Table:
    """How the requests ended."""
    rows = [
        [
            cell["language"],
            *(f"{cell[key]:,}" for key in ("episodes", "truncated", "empty", "errors", "missing")),
            *(percent(cell[key]) for key in ("no_answer_rate", "partly_read_rate", "parse_failure_rate")),
        ]
        for cell in study.by_language(arm)
    ]
    header = ["Language", "Replies", "Cut", "Empty", "Failed requests", "Not sent", "No answer, %", "Partly read, %"]
    return Table(f"Replies under {study.name(arm)}", [*header, PARSE_FAILURES], rows)
