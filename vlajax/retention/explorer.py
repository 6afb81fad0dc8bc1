"""The section that leads from a map of tasks and languages to each rollout beside its twin."""

import collections
import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence

from vlajax.languages.codes import in_order
from vlajax.report.blocks import Block, Heading, Text
from vlajax.report.explorer import Column, Detail, Explorer, Field
from vlajax.retention import links
from vlajax.retention.options import Settings
from vlajax.retention.recorded import RolloutId
from vlajax.retention.rollouts import ListedRollout, Selection, ShownGroup
from vlajax.retention.task_map import task_map
from vlajax.retention.traces import natural_key
from vlajax.retention.wording import language_name, shortened, task_text

LONGEST_TEXT = 5000
"""A prompt, a reply or a call's arguments are cut after this many characters."""
_MOST_MAPS = 8
_CHOICE = (
    "The page has room for {listed:,} rollouts, so it keeps whole tasks: first those in which a rule is broken, then "
    "those in which only one language acts, and then those whose rollouts are least like their twins. The figures "
    "count all {total:,} rollouts, so a figure's link may list fewer than the figure counts."
)
_Key = tuple[str | None, RolloutId | None]


def _event(action: str) -> str | tuple[str, str]:
    name, bracket, arguments = action.partition("(")
    return (name, arguments[:-1]) if name and bracket and action.endswith(")") else action


def _detail(rollout: ListedRollout) -> Detail:
    recorded, labels = rollout.group.recorded, rollout.id
    detail, prompt = recorded.detail(labels), recorded.prompts.get((labels.task, labels.language))
    fields = [*([Field("Prompt", prompt, labels.language)] if prompt else []), *detail.fields]
    events = detail.events
    if events is None and rollout.actions is not None:
        events = list(map(_event, rollout.actions))
    if events:
        events = [each if isinstance(each, str) else (each[0], shortened(each[1], LONGEST_TEXT)) for each in events]
    fields = [field._replace(text=shortened(field.text, LONGEST_TEXT)) for field in fields]
    return dataclasses.replace(detail, fields=fields, events=events)


def _twins(rollouts: Sequence[ListedRollout], reference: str) -> dict[str, list[int]]:
    """Each rollout's twin in the reference language, its next replicate, and its counterpart under the baseline."""
    index: dict[_Key, int] = {(each.group.name, each.id): place for place, each in enumerate(rollouts)}
    replicates = collections.defaultdict(list)
    for place, each in enumerate(rollouts):
        replicates[each.group.name, each.id._replace(replicate="")].append(place)
    following = {
        place: after for same in replicates.values() for place, after in zip(same, same[1:] + same[:1], strict=True)
    }

    def found(key_of: Callable[[ListedRollout], _Key]) -> list[int]:
        return [index.get(key_of(each), -1) for each in rollouts]

    # A rollout that is cut or lost is in no pair, but a reader still wants to see what the reference did.
    twins = {
        language_name(reference): found(
            lambda each: (each.group.name, each.twin or each.id._replace(language=reference))
        ),
        "Another replicate": [following[place] for place in range(len(rollouts))],
        "The baseline": found(lambda each: (each.group.baseline, each.id)),
    }
    others = {name: [-1 if twin == place else twin for place, twin in enumerate(each)] for name, each in twins.items()}
    return {name: each for name, each in others.items() if max(each) >= 0}


def _identity(
    rollouts: Sequence[ListedRollout], groups: Sequence[ShownGroup], reference: str, group_title: str
) -> Iterator[Column]:
    tasks, states, replicates, languages = (
        list(column) for column in zip(*(each.id for each in rollouts), strict=True)
    )
    names = {task: name for group in reversed(groups) for task, name in group.recorded.task_names(reference).items()}
    # Two benchmarks may give one label to different tasks, and then no prompt is right for both.
    for group in groups:
        for task, name in group.recorded.task_names(reference).items():
            names[task] = name if names[task] == name else ""

    def in_natural_order(values: Sequence[str]) -> dict[str, str]:
        return {value: value for value in sorted(set(values), key=natural_key)}

    if groups[0].name:
        labels = {group.name: group.name for group in groups}
        yield Column("group", group_title, [each.group.name for each in rollouts], labels=labels)
    yield Column("task", "Task", tasks, labels={task: task_text(task, names) for task in in_natural_order(tasks)})
    yield Column("language", "Language", languages, labels={code: language_name(code) for code in in_order(languages)})
    if any(states):
        yield Column("init_state", "Initial state", states, labels=in_natural_order(states))
    numbered = {label: f"replicate\N{NO-BREAK SPACE}{label}" for label in in_natural_order(replicates)}
    yield Column("replicate", "Replicate", replicates, labels=numbered)


def _columns(rollouts: Sequence[ListedRollout], reference: str) -> Iterator[Column]:
    """What is known of each rollout. A column that says nothing of any rollout is kept only for the links."""
    name, outcomes = language_name(reference), [each.outcome for each in rollouts]

    def column(key: str, title: str, values: Sequence[object], **options: object) -> Column:
        if all(value is None or value == [] or value == links.UNSCORED for value in values):
            options["shown"] = "neither"
        return Column(key, title, values, **options)  # type: ignore[arg-type]

    yield column("outcome", "Outcome", outcomes, tones={links.SUCCESS: "good", links.FAILURE: "bad"})
    if links.PARTLY in outcomes:
        yield Column("score", "Score", [each.score for each in rollouts], "number", digits=2)
    lengths = [None if each.actions is None else len(each.actions) for each in rollouts]
    yield column("actions", "Actions", lengths, kind="number")
    similarities = [each.similarity for each in rollouts]
    yield column("similarity", f"Similarity to {name}", similarities, kind="number", digits=2)
    broken = [list(each.broken) for each in rollouts]
    yield column("broken", "Broken rules", broken, kind="tags", tones={rule: "bad" for each in broken for rule in each})
    yield column("remarks", "Remarks", [list(each.remarks) for each in rollouts], kind="tags")
    yield column("applies", "Rules that apply", [list(each.applies) for each in rollouts], kind="tags", shown="item")
    yield column("acts", "Who takes any action", [each.who_acts for each in rollouts], shown="item")
    counted = [
        None if each.id.language == reference else links.COUNTED if each.counted else links.LEFT_OUT
        for each in rollouts
    ]
    yield column("retention", f"In the retention against {name}", counted, shown="item")


def section(
    name: str,
    parts: Mapping[str, Sequence[ShownGroup]],
    settings: Settings,
    most: int,
    notes: Sequence[str] = (),
    group_title: str = "Group",
) -> Iterator[Block]:
    """Yields a map for each part, and one list of all the parts' rollouts.

    Args:
        name: The explorer's name, by which `Links` finds it.
        parts: Under a title, each set of groups that have the same tasks.
        settings: Those with which retention was measured.
        most: How many rollouts may be listed.
        notes: What a reader of the rollouts must know.
        group_title: What a group is called.
    """
    groups, reference = [group for part in parts.values() for group in part], settings.reference
    selection = Selection(groups, settings, most)
    if not (rollouts := selection.rollouts):
        return
    yield Heading("Each task in each language")
    choice = [_CHOICE.format(listed=len(rollouts), total=selection.total)] if len(rollouts) < selection.total else []
    yield from (Text(text, "note") for text in choice)
    for title, part in list(parts.items())[:_MOST_MAPS]:
        if drawn := task_map(name, selection, part, reference, group_title):
            meaning, *rest = drawn.notes
            yield Text(f"This map is of {title}. {meaning}" if len(parts) > 1 else meaning)
            yield dataclasses.replace(drawn, notes=rest)
    if len(parts) > _MOST_MAPS:
        yield Text(f"Only the first {_MOST_MAPS} of {len(parts):,} benchmarks have a map. The list has all.", "note")
    identity = list(_identity(rollouts, groups, reference, group_title))
    keys = [column.key for column in identity]
    yield Explorer(
        name,
        "rollout",
        [*identity, *_columns(rollouts, reference)],
        detail=lambda index: _detail(rollouts[index]),
        identity=keys,
        caption=[key for key in ("language", "group", "replicate") if key in keys],
        twins=_twins(rollouts, reference),
        total=selection.total if choice else None,
        notes=[*choice, *notes],
    )
