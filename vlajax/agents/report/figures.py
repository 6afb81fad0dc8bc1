"""An agent study's plots, as PNG. Their only words are language codes and the conditions' names."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from vlajax.agents.analysis.groups import ALL, OTHERS
from vlajax.agents.conditions import BASELINE, Arm
from vlajax.agents.report.wording import StudyView
from vlajax.report.plots import COLOURS, WIDTH, drawable, plain_text, png

_BLUE, _RED = COLOURS[1], COLOURS[6]
_MOST_PANELS, _MOST_LANGUAGES = 12, 60
_LABELS_APART = 0.07


def _floats(values: Iterable[float | None]) -> np.ndarray:
    return np.array(list(values), float)


def _spans(intervals: Iterable[Sequence[float] | None]) -> np.ndarray:
    return np.array([each or (np.nan, np.nan) for each in intervals], float).T


@plain_text()
def languages(study: StudyView) -> bytes | None:
    """The baseline's retention, score, use of Translate and parse failures, side by side."""
    cells = study.by_language(study.main)
    if len(cells) > _MOST_LANGUAGES:
        return None
    routes = [study.against_reference(study.main, cell["language"]) for cell in cells]
    figure = Figure(figsize=(WIDTH, 1.1 + 0.26 * len(cells)), layout="constrained")
    first, *rest = figure.subplots(1, 4, sharey=True)
    places = np.arange(len(cells))
    first.axvline(1, color=COLOURS[0], linewidth=0.8)
    first.plot(_floats(each.get("retention") for each in routes), places, "o", color=_BLUE)
    first.hlines(places, *_spans(each.get("interval") for each in routes), color=_BLUE)
    first.set_xlim(0, max(1.05, first.get_xlim()[1]))
    first.set_title(f"Retention against {drawable(study.reference)}", fontsize=10)
    first.set_yticks(places, [drawable(cell["language"]) for cell in cells])
    first.set_ylim(len(cells) - 0.4, -0.6)
    panels = {
        "score": study.about["measure"],
        "translate_rate": "Calls Translate",
        "parse_failure_rate": "Parse failures",
    }
    for axes, (key, title), colour in zip(rest, panels.items(), (_BLUE, COLOURS[2], _RED), strict=True):
        values = 100 * _floats(cell[key] for cell in cells)
        axes.barh(places, values, 0.6, color=colour)
        for place in places[~(values > 0)]:
            axes.text(1.5, place, "0" if values[place] == 0 else "–", va="center", fontsize=8)
        axes.set_xlim(0, 101)
        axes.set_title(f"{title.replace('accuracy', 'Accuracy')}, %", fontsize=10)
    rest[0].hlines(places, *100 * _spans(cell["interval"] for cell in cells), color="#111827", linewidth=0.9)
    return png(figure)


def _label_points(axes: Axes, names: Sequence[str], x: np.ndarray, y: np.ndarray) -> None:
    """Names the largest changes first, and leaves out a name that would cover another. The tables have them all."""
    placed: list[np.ndarray] = []
    scale = np.array([np.ptp(axes.get_xlim()), np.ptp(axes.get_ylim())])
    for index in np.argsort(-np.abs(y), kind="stable"):
        point = np.array([x[index], y[index]]) / scale
        if all(np.abs(point - other).max() > _LABELS_APART for other in placed):
            placed.append(point)
            axes.annotate(names[index], (x[index], y[index]), (4, 3), textcoords="offset points", fontsize=8)


@plain_text()
def effects(study: StudyView) -> bytes | None:
    """A panel for each condition, with each language's change in score over its reliance on Translate."""
    points: dict[Arm, list[dict]] = {}
    for (arm, language), effect in study.effects.items():
        if (
            arm.condition != BASELINE
            and language != OTHERS
            and effect["reliance"] is not None
            and effect["changes"]["score"]
        ):
            points.setdefault(arm, []).append(effect)
    if not (arms := list(points)[:_MOST_PANELS]):
        return None
    columns = min(len(arms), 3)
    rows = math.ceil(len(arms) / columns)
    figure = Figure(figsize=(WIDTH * (columns + 1) / 4, 0.7 + 2.4 * rows), layout="constrained")
    panels, first = [], None
    for index, arm in enumerate(arms, 1):
        first = axes = figure.add_subplot(rows, columns, index, sharey=first, xlim=(-6, 112))
        changes = [each["changes"]["score"] for each in points[arm]]
        x, y = (
            100 * _floats(each["reliance"] for each in points[arm]),
            100 * _floats(each["difference"] for each in changes),
        )
        axes.axhline(0, color=COLOURS[0], linewidth=0.8)
        axes.vlines(x, *100 * _spans(each["interval"] for each in changes), color=_BLUE, alpha=0.35)
        axes.plot(x, y, "o", color=_BLUE, markersize=5)
        axes.set_title(
            f"{study.name(arm)}\nparse failures {study.cells[arm, ALL]['parse_failure_rate']:.1%}", fontsize=9
        )
        panels.append((axes, [drawable(each["language"]) for each in points[arm]], x, y))
    for panel in panels:
        _label_points(*panel)
    figure.supxlabel("The baseline's replies that call Translate, %", fontsize=10)
    figure.supylabel(f"Change in {study.about['measure']}, points", fontsize=10)
    return png(figure)


@plain_text()
def ladder(study: StudyView) -> bytes | None:
    """The baseline's similarities and retention over the temperature."""
    groups = {arm.temperature: each for arm, each in study.retention.items() if arm.condition == BASELINE}
    if len(groups) < 2:
        return None
    figure = Figure(figsize=(0.75 * WIDTH, 3.2), layout="constrained")
    axes = figure.subplots()
    lines = {
        "retention": _BLUE,
        "within": COLOURS[3],
        "cross": COLOURS[2],
        "floor": COLOURS[0],
        "parse_failure_rate": _RED,
    }
    for key, colour in lines.items():
        values = _floats(each[key] for each in groups.values())
        axes.plot(
            list(groups), values, "o-" if key == "retention" else ".--", color=colour, label=key.replace("_", " ")
        )
    axes.fill_between(list(groups), *_spans(each["interval"] for each in groups.values()), color=_BLUE, alpha=0.15)
    axes.set(xlabel="Temperature", xticks=list(groups), ylim=(-0.03, max(1.05, axes.get_ylim()[1])))
    figure.legend(loc="outside right center", frameon=False)
    return png(figure)
