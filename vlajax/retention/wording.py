"""The words in which tables and sentences name retention's figures, and the notes that go with those figures."""

import collections
from collections.abc import Callable, Container, Iterable, Mapping, Sequence

from vlajax.languages.codes import english_name, find_code
from vlajax.retention.columns import UNSTATED_LANGUAGE
from vlajax.retention.results import GroupRetention, group_name

WITHIN, CROSS, NO_ACTION = "Similarity in one language", "Similarity across languages", "No action, %"
MEAN_ACTIONS = "Mean actions"
_LONGEST_INSTRUCTION = 120
TERMS = (
    "A rollout is one run of one task, and its trace is the list of actions that it takes. The similarity of two "
    "traces goes from 0, when they share nothing, to 1, when they are identical. Retention is the similarity of two "
    "rollouts of a task in different languages, divided by the similarity of two rollouts of that task in the same "
    "language. A retention of 1 means that changing the language changes no more than running the task again does."
)
_ABOVE_ONE = (
    "An interval can reach above 1, because retention is a ratio of two similarities and not a share. An interval that "
    "includes 1 is too wide to rule out that the language makes no difference on other tasks."
)
_FIGURES = {
    "within": "similarity in one language",
    "cross": "similarity across languages",
    "floor": "similarity by chance",
    "retention": "retention",
    "above_chance": "retention above chance",
    "length_matched": "retention at matched lengths",
    "interval": "interval",
    "p_value": "p-value",
}
# The reasons and notes of a result are part of a stored format, and call the figures by their keys.
_SPELLED_OUT = {
    "both kinds of pair: two replicates in one language, and in two": (
        "both kinds of pair that retention needs: two replicates in the same language, and two in different languages"
    ),
    "within is at or below the floor": "rollouts of one task are no more alike than rollouts of different tasks",
    "within and cross pairs have no pair of lengths in common, or none that scores": (
        "the pairs of traces in one language and those across languages have no pair of lengths in common, or none "
        "with any similarity"
    ),
    "the floor needs two tasks that have pairs": "the similarity by chance needs two tasks whose traces can be paired",
    "and the baseline needs two": "and comparing rollouts in one language needs two",
    "so within is 1 and they add nothing": "so the similarity in one language is 1 and more replicates add nothing",
    "so within is": "so the similarity in one language is",
    "Within is less than": "The similarity in one language is less than",
    "above the floor, so the figure above chance": "above the similarity by chance, so the retention above chance",
    " is null, since ": " cannot be measured, because ",
    "Cross compares the one rollout": "The similarity across languages compares the one rollout",
}
_COUNTED_BY_GROUP = ("Tasks that are left out", "Rollouts that are lost", "Requests that failed")
"""The openings of the notes whose count is one group's. A robot's notes count its whole suite."""
Namer = Callable[[str], str]
"""A function that gives the name by which a sentence calls a language."""


def language_name(label: str) -> str:
    """A language's English name. A label that is no language's code stays as it is."""
    if label == UNSTATED_LANGUAGE:
        return "Language not stated"
    return english_name(label) if find_code(label) == label else label


def shortened(text: str, most: int) -> str:
    """A text's first characters, with an ellipsis if there were more."""
    return text if len(text) <= most else f"{text[:most]}…"


def task_text(task: str, task_names: Mapping[str, str] | None) -> str:
    """A task's label, followed by its instruction if that is known."""
    name = (task_names or {}).get(task)
    return f"{task}: {shortened(name, _LONGEST_INSTRUCTION)}" if name and name != task else task


def in_full(text: str) -> str:
    """Spells out the figures that a stored reason, note or failure calls by their keys."""
    for short, full in _SPELLED_OUT.items():
        text = text.replace(short, full)
    return text


def above_one(intervals: Iterable[Sequence[float] | None]) -> list[str]:
    """The note that must go with intervals of retention if one of them reaches above 1."""
    return [_ABOVE_ONE] if any(interval and round(interval[1], 2) > 1 for interval in intervals) else []


def _group_notes(group: GroupRetention, shown: Container[str]) -> list[str]:
    undefined = collections.defaultdict(list)
    for name, reason in group["reasons"].items():
        if name in shown:
            undefined[reason].append(_FIGURES[name])
    notes = [
        f"There is no {names[0]}, because {reason}."
        if len(names) == 1
        else f"Some figures ({', '.join(names)}) are undefined, because {reason}."
        for reason, names in undefined.items()
    ]
    notes += [note for note in group["notes"] if "above_chance" in shown or "above chance" not in note]
    notes = list(map(in_full, notes))
    if group["tasks_left_out"] and group["tasks"]:
        notes.append(f"Tasks that are left out because they have too few traces to pair: {group['tasks_left_out']:,}.")
    return notes


def varying_keys(groups: Sequence[GroupRetention]) -> list[str]:
    """The keys in which the groups differ."""
    return [key for key in groups[0]["keys"] if len({group["keys"][key] for group in groups}) > 1]


def group_namer(groups: Sequence[GroupRetention]) -> Callable[[GroupRetention], str]:
    """Returns a function that names a group by only the keys that tell it from the others."""
    varying = varying_keys(groups)
    return lambda group: group_name({key: group["keys"][key] for key in varying})


def _for_groups(groups: Sequence[GroupRetention], notes_of: Callable[[GroupRetention], Iterable[str]]) -> list[str]:
    """Each group's notes, once. A note names the groups that it is about, unless it is about all of them."""
    groups_by_note, named = collections.defaultdict(list), group_namer(groups)
    for group in groups:
        for note in notes_of(group):
            groups_by_note[note].append(named(group))

    def scope(note: str, names: Sequence[str]) -> str:
        if len(names) < len(groups):
            return f" ({'; '.join(names)})"
        # A count that every group shares would otherwise be read as their total.
        is_repeated = len(groups) > 1 and note.startswith(_COUNTED_BY_GROUP)
        return f" (in each of the {len(groups):,} groups)" if is_repeated else ""

    return [note + scope(note, names) for note, names in groups_by_note.items()]


def figure_notes(groups: Sequence[GroupRetention], shown: Container[str] = _FIGURES) -> list[str]:
    """The groups' notes, and the reason why any of the `shown` figures is undefined."""
    return _for_groups(groups, lambda group: _group_notes(group, shown))
