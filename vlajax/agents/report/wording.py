"""One study's part of a summary, and what it says in sentences."""

from collections.abc import Callable, Sequence
from typing import Any

from vlajax.agents.analysis.effects import Figures
from vlajax.agents.analysis.groups import ALL, OTHERS
from vlajax.agents.conditions import BASELINE, NO_TRANSLATE, TWO_EXAMPLES, Arm
from vlajax.evaluation.report.wording import evidence, percent, reconciled
from vlajax.languages.codes import english_name
from vlajax.report.tables import bounds, decimal

HIGH_RATE = 0.1
_MOST_NAMED = 6
_UNPARSED = "The parse-failure rate is high: {}. Such replies have no trace, so retention speaks only of the rest."
_CUT = "Many replies were cut at the token limit: {}. Those unfinished have no trace and score 0. Raise --max-tokens."
_EMPTY = "Many replies are empty: {}. They have no trace and score 0. Check the server's chat template."
_PARTLY_READ = "Many traces had a call to an unknown tool left out: {}. The report lists the commonest."
_UNANSWERED = (
    "Many replies have steps but no answer, and score 0: at least {}. A model that stops to wait for a tool's result "
    "needs --examples 2 or --native-tools."
)


def arm_of(row: Figures) -> Arm:
    """That of a cell, an effect or a group's keys."""
    return Arm(row["condition"], row["temperature"])


class StudyView:
    """The entries of one model and benchmark, by arm and language."""

    def __init__(self, summary: Figures, about: Figures) -> None:
        def is_own(row: Figures) -> bool:
            return (row["model"], row["benchmark"]) == (about["model"], about["benchmark"])

        def keyed(rows: Sequence[Figures]) -> dict[tuple[Arm, str], Figures]:
            return {(arm_of(row), row["language"]): row for row in rows if is_own(row)}

        self.about, self.reference = about, about["reference"]
        self.cells, self.effects = keyed(summary["cells"] + summary["pooled"]), keyed(summary["effects"])
        self.retention = {arm_of(each["keys"]): each for each in summary["retention"] if is_own(each["keys"])}
        self.runs = [run for run in summary["runs"] if is_own(run["settings"])]
        self.arms = list(dict.fromkeys(arm for arm, _ in self.cells))
        self.title = f"{about['model']} on {about['benchmark']}"

    @property
    def main(self) -> Arm:
        """The baseline that the conditions are compared with; the coldest, if there are several."""
        paired = [arm.temperature for arm in self.arms if arm.condition != BASELINE]
        return Arm(BASELINE, min(paired)) if paired else self.arms[0]

    def name(self, arm: Arm) -> str:
        """With its temperature, where the study has several."""
        several = len({each.temperature for each in self.arms}) > 1
        return f"{arm.condition}, T={arm.temperature:g}" if several else arm.condition

    def by_language(self, arm: Arm) -> list[Figures]:
        """An arm's cells."""
        return [cell for (own, language), cell in self.cells.items() if own == arm and language not in (ALL, OTHERS)]

    def against_reference(self, arm: Arm, language: str) -> dict[str, Any]:
        """The retention of a language, or of the others together; empty where there is none."""
        group = self.retention.get(arm, {"languages": [], "against_reference": {}})
        rows = {row["language"]: row for row in group["languages"]} | {OTHERS: group["against_reference"]}
        return rows.get(language, {})


def studies(summary: Figures) -> list[StudyView]:
    """In order."""
    return [StudyView(summary, about) for about in summary["studies"]]


def findings(study: StudyView) -> list[str]:
    """The route, the outcome and the pivot, each with its parse failures."""
    arm, name, measure = study.main, english_name(study.reference), study.about["measure"]
    own, others = study.cells.get((arm, study.reference)), study.cells[arm, OTHERS]
    if not (own and own["episodes"] and others["episodes"]):
        return []
    failures = f"Parse failures: {percent(own['parse_failure_rate'])}% in {name} and "
    failures += f"{percent(others['parse_failure_rate'])}% elsewhere."
    route, group = study.against_reference(arm, OTHERS), study.retention.get(arm)
    if group is None:
        sentences = [failures]
    elif route["retention"] is None:
        reason = group["reasons"].get("retention", f"no other language has traces to pair with {name}")
        sentences = [f"There is no retention against {name}: {reason}. {failures}"]
    else:
        sentences = [
            f"At temperature {arm.temperature:g}, the other languages keep {route['retention']:.3f} "
            f"{bounds(route['interval'])} of the {name} route. {percent(group['empty_rate'])}% of the replies have no "
            f"trace and are left out. {failures}"
        ]
    quoted = []
    if gap := others["against_reference"]:
        quoted.append(gap)
        # chrF++ is shown for the whole corpus, which has no value for each task to pair.
        paired = "paired difference of the sentences' scores" if "sentence_score" in others else "paired difference"
        sentences.append(
            f"The {measure} is {percent(own['score'])} in {name} and {percent(others['score'])} elsewhere. The "
            f"{paired} is {100 * gap['difference']:+z.1f} points ({evidence(gap, 100, '+.1f')})."
        )
    if others["translate_rate"] is not None:
        sentences.append(
            f"Translate is called in {percent(others['translate_rate'])}% of the readable replies outside {name}, and "
            f"in {percent(own['translate_rate'])}% of those in it."
        )
    if effect := study.effects.get((Arm(NO_TRANSLATE, arm.temperature), OTHERS)):
        parts = [
            f"their {label} by {decimal(scale * each['difference'], form)}{unit} ({evidence(each, scale, form)})"
            for key, label, scale, form, unit in (
                ("score", measure, 100, "+.1f", " points"),
                ("retention", "retention", 1, "+.3f", ""),
            )
            if (each := effect["changes"][key])
        ]
        without = f"Parse failures without it: {percent(effect['parse_failure_rate'])}%."
        sentences += [f"Removing Translate changes {', and '.join(parts)}. {without}"] * bool(parts)
        quoted += [effect["changes"]["score"], effect["changes"]["retention"]]
    return sentences + reconciled(quoted)


def _high(study: StudyView, rate: Callable[[Figures], float | None]) -> str:
    """The languages in which a rate is high, each with its worst arm; empty if there are none."""
    cells = [cell for arm in study.arms for cell in study.by_language(arm) if cell["episodes"]]
    high = sorted(((own, cell) for cell in cells if (own := rate(cell) or 0) > HIGH_RATE), key=lambda each: -each[0])
    worst: dict[str, str] = {}
    for own, cell in high:
        arm = f" ({study.name(arm_of(cell))})" * (len(study.arms) > 1)
        worst.setdefault(cell["language"], f"{own:.0%} in {cell['language']}{arm}")
    named = list(worst.values())[:_MOST_NAMED]
    more = len(high) - len(named)
    return ", ".join(named) + f" and over {HIGH_RATE:.0%} in {more} more of the {len(cells)} cells" * bool(more)


def problems(study: StudyView) -> list[str]:
    """Whatever puts the figures in doubt, each with its cure."""
    shown = {name: bool(own) for run in study.runs for name, own in run["settings"]["examples"].items()}
    cure = "Show worked examples of the format: run it again with --examples 2."
    if shown[BASELINE]:
        cure = (
            "Even with the examples this model does not keep to the format. Try --native-tools, or your own --prompt."
        )
    elif TWO_EXAMPLES in shown:
        cure = f"See whether {TWO_EXAMPLES} has fewer; --examples 2 shows the examples in every condition."
    rates: dict[str, Callable[[Figures], float | None]] = {
        f"{_UNPARSED} {cure}": lambda cell: cell["parse_failure_rate"],
        _CUT: lambda cell: cell["truncated"] / cell["episodes"],
        _EMPTY: lambda cell: cell["empty"] / cell["episodes"],
        _PARTLY_READ: lambda cell: cell["partly_read_rate"],
        _UNANSWERED: lambda cell: cell["no_answer_rate"] - cell["no_trace_rate"],
    }
    lines = [text.format(cells) for text, rate in rates.items() if (cells := _high(study, rate))]
    totals = {key: sum(study.cells[arm, ALL][key] for arm in study.arms) for key in ("missing", "errors")}
    if totals["missing"]:
        lines.append(f"Requests not sent yet: {totals['missing']:,}. The same command resumes the run.")
    if totals["errors"]:
        lines.append(
            f"Requests that failed: {totals['errors']:,}. They are in no figure, and the same command retries them. "
            f"The commonest cause: {next(iter(study.about['request_errors']))}"
        )
    if len(served := study.about["served_as"]) > 1:
        lines.append(
            f"The server answered under several names, which may be several models: {', '.join(map(repr, served))}."
        )
    return lines


def caveats(study: StudyView) -> list[str]:
    """What a reader must know of the tasks and the seeds."""
    about = study.about
    lines = [*about["notes"], *(f"Rows dropped, {reason}: {count:,}." for reason, count in about["dropped"].items())]
    if about["shared_seed"]:
        lines.append("Replicates share one seed, as published. Within then shows the server's noise, not sampling's.")
    return lines
