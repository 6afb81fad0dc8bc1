"""The map of tasks and languages, in which each cell opens its rollouts."""

import collections
import statistics
from collections.abc import Sequence

from vlajax.languages.codes import in_order
from vlajax.report.explorer import Axis, Cell, Map
from vlajax.retention import links
from vlajax.retention.rollouts import ListedRollout, Selection, ShownGroup
from vlajax.retention.traces import natural_key
from vlajax.retention.wording import language_name, shortened, task_text

_MOST_LAYERS, _LONGEST_PROMPT = 24, 300
_MARK = " !"
_MARKED = (
    "An exclamation mark means that a rollout in the cell breaks a rule, or that it acts while its twin does not or "
    "the other way round."
)
_Place = tuple[str, str, str]
"""A task, a language and a group's name."""


def _figures(
    selection: Selection, by_place: dict[_Place, list[ListedRollout]], reference: str
) -> tuple[str, dict[_Place, float]]:
    """The best figure that the rollouts allow for each cell, and a sentence that says what it is."""
    name = language_name(reference)
    retention = {place: selection.figures[place[2]].retention.get(place[:2]) for place in by_place}
    if known := {place: figure for place, figure in retention.items() if figure is not None}:
        return (
            f"Each cell is one task's retention against {name}. It rests on few rollouts, so use it to find rollouts "
            "to read, and not as a result.",
            known,
        )
    scores = {
        place: [each.similarity for each in rows if each.similarity is not None] for place, rows in by_place.items()
    }
    if known := {place: statistics.fmean(values) for place, values in scores.items() if values}:
        return (
            f"Each cell is the mean similarity of a task's rollouts to their twins in {name}. There is no retention, "
            "so the figure is not corrected for what running the task again would change.",
            known,
        )
    if len({language for _, language, _ in by_place}) == 1:
        within = {place: selection.figures[place[2]].within.get(place[0]) for place in by_place}
        if known := {place: figure for place, figure in within.items() if figure is not None}:
            return "Each cell is the similarity of a task's rollouts to one another.", known
    return "No traces can be compared, so the cells have no figure.", {}


def _cell(rollouts: Sequence[ListedRollout], figure: float | None, *, is_reference: bool) -> Cell:
    counts = {
        "Rollouts": len(rollouts),
        "Succeeded": sum(each.outcome == links.SUCCESS for each in rollouts),
        "Failed": sum(each.outcome == links.FAILURE for each in rollouts),
        "Lost": sum(each.outcome == links.LOST for each in rollouts),
        "Took no action": sum(links.EMPTY in each.remarks for each in rollouts),
        "Broke a rule": sum(bool(each.broken) for each in rollouts),
        "Pairs in which only one side acts": sum(each.who_acts in links.ONE_SIDED for each in rollouts),
    }
    detail = " ".join(f"{what}: {count:,}." for what, count in counts.items() if count)
    is_one_sided = any(each.who_acts in links.ONE_SIDED for each in rollouts)
    text = f"{figure:.2f}" if figure is not None else "reference" if is_reference else "–"
    shade = min(0, figure - 1) if figure is not None else -1 if is_one_sided else 0
    return Cell(text + _MARK if is_one_sided or counts["Broke a rule"] else text, shade, detail)


def task_map(
    explorer: str, selection: Selection, groups: Sequence[ShownGroup], reference: str, group_title: str
) -> Map | None:
    """The map of some groups that have the same tasks, or None if none of their rollouts is listed."""
    names, by_place = {group.name for group in groups}, collections.defaultdict[_Place, list[ListedRollout]](list)
    for each in selection.rollouts:
        if each.group.name in names:
            by_place[each.id.task, each.id.language, each.group.name].append(each)
    if not by_place:
        return None
    listed = {name for *_, name in by_place}
    layers = [group.name for group in groups if group.name in listed][:_MOST_LAYERS]
    shown = {place: rollouts for place, rollouts in by_place.items() if place[2] in layers}
    meaning, figures = _figures(selection, shown, reference)
    cells = {
        place: _cell(rollouts, figures.get(place), is_reference=place[1] == reference)
        for place, rollouts in shown.items()
    }
    harm = collections.defaultdict[str, float](float)
    for (task, *_), cell in cells.items():
        harm[task] += cell.shade - cell.text.endswith(_MARK)
    tasks = sorted(harm, key=lambda task: (round(harm[task], 9), natural_key(task)))
    prompts = {key: prompt for group in reversed(groups) for key, prompt in group.recorded.prompts.items()}
    task_names = {task: prompts[task, reference] for task in tasks if (task, reference) in prompts}
    languages = in_order(language for _, language, _ in cells)
    notes = [f"{meaning} The tasks that differ most come first."]
    if any(cell.text.endswith(_MARK) for cell in cells.values()):
        notes.append(_MARKED)
    if len(listed) > len(layers):
        notes.append(f"The map has the first {len(layers)} of {len(listed):,} groups. The list of rollouts has all.")
    has_layers = len(layers) > 1
    return Map(
        explorer,
        rows=Axis("task", "Task", {task: task_text(task, task_names) for task in tasks}),
        columns=Axis("language", "Language", {code: language_name(code) for code in languages}),
        layers=Axis("group", group_title, dict(zip(layers, layers, strict=True))) if has_layers else None,
        cells=cells if has_layers else {place[:2]: cell for place, cell in cells.items()},
        texts={key: (shortened(text, _LONGEST_PROMPT), key[1]) for key, text in prompts.items() if key[0] in harm},
        text_noun="prompt",
        legend={0: "1, no difference", -1: "0, nothing in common"} if figures else {},
        where={"group": layers[0]} if layers[0] and not has_layers else {},
        notes=notes,
    )
