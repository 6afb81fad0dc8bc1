"""The sections on what each condition and each temperature changes, and on whether the model obeyed a condition."""

import collections
import dataclasses
import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from vlajax.agents.analysis.cells import Cell
from vlajax.agents.analysis.effects import ConditionEffect
from vlajax.agents.analysis.groups import ALL, OTHERS
from vlajax.agents.conditions import BASELINE, CONDITIONS, Variant
from vlajax.agents.report.results import RELIANCE, TRANSLATE_CHANGE, BenchmarkResults
from vlajax.report import column
from vlajax.report.blocks import Block, Heading, Plot, Text
from vlajax.report.disagreements import CORRECTED, of_difference
from vlajax.report.plots import BLUE, GREEN, GREY, MARKERS, ORANGE, RED, drawable, interval_ends
from vlajax.report.tables import PARSE_FAILURES, Table, change_text, p_text, percent, remark
from vlajax.retention.results import GroupRetention

_MOST_PANELS = 24
_LABELS_APART = 0.14
_LINES = {
    "retention": ("Retention", BLUE),
    "within": ("Similarity in one language", GREEN),
    "cross": ("Similarity across languages", ORANGE),
    "floor": ("Similarity by chance", GREY),
    "parse_failure_rate": ("Share of parse failures", RED),
}
_OWN_PAIRING = (
    "Each change is from the baseline's rollouts of the same tasks and seeds, and has its 95% interval in brackets."
)
_PAIRING = (
    "Each change is from the baseline's rollouts of the same tasks and replicates, and has its 95% interval in "
    "brackets. The baseline at a higher temperature is compared with the baseline at the lowest. Changes in the score "
    "and in calling Translate are in percentage points. Parse failures are given for the baseline and then for the "
    "condition."
)
_Point = tuple[str, float, float, Sequence[float] | None]
"""A language, its reliance on Translate, its change in score, and that change's interval."""


def section(results: BenchmarkResults) -> Iterator[Block]:
    """A plot and the tables, if any condition ran beside the baseline."""
    if tables := [*_pooled_tables(results), *_compliance_table(results)]:
        yield Heading("What each condition changes")
        if not results.is_own and (plot := _plot(results)):
            yield Plot(
                plot, "Each language's change in score against how often its baseline calls Translate", "effects"
            )
            if sum(variant.condition != BASELINE for variant in results.variants) > _MOST_PANELS:
                yield Text(f"The plot has only the first {_MOST_PANELS} conditions. The tables have all.", "note")
        yield from tables


def _parse_failures(effect: ConditionEffect) -> str:
    return f"{percent(effect['baseline_parse_failure_rate'])} → {percent(effect['parse_failure_rate'])}"


def _score_heading(results: BenchmarkResults) -> str:
    return results.score_heading.replace("chrF++", "Sentence chrF++")


def _effects_table(
    results: BenchmarkResults, title: str, label: str, effects: Mapping[str, ConditionEffect], *notes: str
) -> Table:
    rows, remarks = [], []
    for name, effect in effects.items():
        score, retention = effect["changes"]["score"], effect["changes"]["retention"]
        row = [name, percent(effect["reliance"]), change_text(score), p_text(score["p_holm"] if score else None)]
        row += [change_text(retention, 1, "+.3f"), p_text(retention["p_holm"] if retention else None)]
        rows.append([*row, change_text(effect["changes"]["translate_rate"], form="+.0f"), _parse_failures(effect)])
        remarks.append(remark(of_difference(score, CORRECTED), of_difference(retention, CORRECTED)))
    header = [label, RELIANCE, f"{_score_heading(results)} change", "Holm's p, score", "Retention change"]
    table = Table(
        title, [*header, "Holm's p, retention", TRANSLATE_CHANGE, PARSE_FAILURES], rows, notes, remarks=remarks
    )
    return results.fitted(table, score_columns=[2, 3])


def _pooled_tables(results: BenchmarkResults) -> Iterator[Table]:
    """Each condition's effect outside the reference language: in all, and by whether the baseline translated."""
    pooled = {results.name(key[0]): effect for key, effect in results.effects.items() if key[1] == OTHERS}
    if not pooled:
        return
    pairing = _OWN_PAIRING if results.is_own else _PAIRING
    title = f"Change from the baseline, in the languages other than {results.reference}"
    yield dataclasses.replace(_effects_table(results, title, "Condition", pooled, pairing), name="effects")
    if results.is_own:
        return
    sides = ("score_where_it_translated", "score_elsewhere")
    rows = [
        [name, *(change_text(effect["changes"][side]) for side in sides), _parse_failures(effect)]
        for name, effect in pooled.items()
    ]
    header = ["Condition", "Where the baseline calls Translate", "Where it does not", PARSE_FAILURES]
    note = (
        "Whether the baseline calls Translate is judged from its other replicates of the same task and language, and "
        "not from the rollout that is compared, so that chance does not put a pair in either column."
    )
    title = f"{_score_heading(results)} change, by whether the baseline calls Translate"
    yield Table(title, header, rows, [note], name="effects-by-reliance")


def language_table(results: BenchmarkResults, variant: Variant) -> Iterator[Table]:
    """One variant's effect in each language. The baseline itself has none."""
    if effects := {key[1]: row for key, row in results.effects.items() if key[0] == variant and key[1] != OTHERS}:
        yield _effects_table(results, f"Change from the baseline under {results.name(variant)}", "Language", effects)


def _compliance_table(results: BenchmarkResults) -> Iterator[Table]:
    def text(cell: Cell | None) -> str:
        return f"{percent(cell['compliance'])} ({percent(cell['parse_failure_rate'])})" if cell else "–"

    if variants := [variant for variant in results.variants if CONDITIONS[variant.condition].complies]:
        codes = dict.fromkeys(cell["language"] for variant in variants for cell in results.by_language(variant))
        rows = [[code, *(text(results.cells.get((variant, code))) for variant in variants)] for code in codes]
        title = "Percentage of readable replies that obey each condition, with the parse failures in brackets"
        yield Table(title, ["Language", *map(results.name, variants)], rows, name="compliance")


def _label_points(axes: Axes, names: Sequence[str], x: np.ndarray, y: np.ndarray) -> None:
    """Names the largest changes first, and leaves out a name that would cover another. The tables have them all."""
    placed: list[np.ndarray] = []
    scale = np.array([np.ptp(axes.get_xlim()), np.ptp(axes.get_ylim())])
    for index in np.argsort(-np.abs(y), kind="stable"):
        point = np.array([x[index], y[index]]) / scale
        if all(np.abs(point - other).max() > _LABELS_APART for other in placed):
            placed.append(point)
            axes.annotate(names[index], (x[index], y[index]), (2, 2), textcoords="offset points")


def _plot(results: BenchmarkResults) -> Figure | None:
    """A panel for each condition, with each language's change in score over its reliance on Translate."""
    points = collections.defaultdict(list)
    for (variant, language), effect in results.effects.items():
        score, reliance = effect["changes"]["score"], effect["reliance"]
        if variant.condition != BASELINE and language != OTHERS and reliance is not None and score:
            points[variant].append((drawable(language), reliance, score["difference"], score["interval"]))
    if not (variants := list(points)[:_MOST_PANELS]):
        return None
    return column.splittable(len(variants), lambda part: _panels(results, {key: points[key] for key in variants[part]}))


@column.style()
def _panels(results: BenchmarkResults, points: Mapping[Variant, Sequence[_Point]]) -> column.ColumnFigure:
    variants, columns = list(points), min(len(points), 2)
    figure = column.column_figure(*[0.75] * math.ceil(len(variants) / columns), columns=columns, panels=len(variants))
    panels = []
    for index, (axes, variant) in enumerate(zip(figure.axes, variants, strict=True)):
        names, reliances, differences, intervals = zip(*points[variant], strict=True)
        x, y = 100 * np.array([reliances, differences])
        axes.axhline(0, color=GREY, linewidth=0.5)
        axes.vlines(x, *100 * interval_ends(intervals), color=BLUE, alpha=0.35)
        axes.plot(x, y, "o", color=BLUE)
        failures = results.cells[variant, ALL]["parse_failure_rate"]
        axes.set(title=f"{results.name(variant)} ({failures:.1%} parse failures)", xlim=(-6, 118), xticks=[0, 50, 100])
        if index % columns == 0:
            axes.set_ylabel(f"{results.score_heading} change, points")
        if index + columns >= len(variants):
            axes.set_xlabel("Baseline calls Translate, %")
        panels.append((axes, names, x, y))
    low, high = (pick(end for axes in figure.axes for end in axes.get_ylim()) for pick in (min, max))
    for panel in panels:
        panel[0].set_ylim(low, high + 0.15 * (high - low))
        _label_points(*panel)
    return figure


def temperature_section(results: BenchmarkResults) -> Iterator[Block]:
    """A plot, if the baseline ran at several temperatures."""
    groups = {key.temperature or 0.0: group for key, group in results.retention.items() if key.condition == BASELINE}
    if len(groups) > 1:
        yield Heading("Temperature")
        yield Plot(
            _temperature_plot(groups), "Retention, and the similarities behind it, at each temperature", "temperature"
        )


@column.style()
def _temperature_plot(by_temperature: Mapping[float, GroupRetention]) -> Figure:
    temperatures, groups = list(by_temperature), by_temperature.values()
    figure = column.column_figure(1.5)
    [axes] = figure.axes
    for (key, (label, colour)), marker in zip(_LINES.items(), MARKERS, strict=False):
        values = np.array([group.get(key) for group in groups], float)
        axes.plot(temperatures, values, "-" if key == "retention" else "--", marker=marker, color=colour, label=label)
    axes.fill_between(temperatures, *interval_ends(group["interval"] for group in groups), color=BLUE, alpha=0.15)
    axes.set(xlabel="Temperature", xticks=temperatures, ylim=(-0.03, max(1.05, axes.get_ylim()[1])))
    return figure
