"""The maps of tasks and languages, and the episodes behind their cells, each beside its twin in the other run."""

import collections
from collections.abc import Iterator, Sequence

from vlajax.comparing.pairs import Pair, Side
from vlajax.comparing.report.rows import language_name
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.report.episodes import detail, instructions, task_labels
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import written_in
from vlajax.report.blocks import Block, Heading, Text
from vlajax.report.explorer import Axis, Cell, Column, Explorer, Map
from vlajax.report.tables import percent

NAME = "episodes"
_CHANGES = {1: "only this run succeeds", -1: "only the other run succeeds", 0: "same outcome"}


def section(pairs: Sequence[Pair]) -> Iterator[Block]:
    """Shows a map for each later run. A cell lists its episodes."""
    tasks = task_labels(pairs[0].first.results)
    yield Heading("Tasks and languages")
    for pair in pairs:
        yield Text(
            f"Each cell is the success of {pair.later.label} minus that of {pair.first.label}, in points. A cell "
            "rests on few episodes, so use it to find episodes to look at, and not as a result."
        )
        yield _map(pair, tasks)
    yield _explorer(pairs, tasks)


def _map(pair: Pair, tasks: dict[int, str]) -> Map:
    outcomes = collections.defaultdict[tuple[int, str, str], tuple[list[bool], list[bool]]](lambda: ([], []))
    for index, (side, compared) in enumerate(zip(pair.sides, pair.compared, strict=True)):
        for key in compared:
            outcomes[key.task, key.language, key.method][index].append(bool(side.counted[key]["success"]))
    cells, sizes = {}, collections.defaultdict[int, float](float)
    for place, (first, later) in sorted(outcomes.items()):
        change = sum(later) / len(later) - sum(first) / len(first)
        counts = (
            f"{sum(won):,} of {len(won):,} in {side.label}"
            for won, side in zip((first, later), pair.sides, strict=True)
        )
        cells[place] = Cell(percent(change, "+.0f") if change else "0", change, f"Successes: {', and '.join(counts)}")
        sizes[place[0]] += abs(change)
    wordings = instructions(pair.first.results)
    return Map(
        NAME,
        rows=Axis("task", "Task", {task: tasks[task] for task in sorted(sizes, key=lambda task: -sizes[task])}),
        columns=Axis("language", "Language", {code: language_name(code) for code in pair.languages}),
        layers=Axis("method", "Method", {method: method for method in pair.methods}),
        cells=cells,
        texts={(task, code): (wordings[task, code], written_in(code)) for task, code, _ in cells},
        legend={-1: f"{pair.first.label} is better", 0: "no difference", 1: f"{pair.later.label} is better"},
        where={"run": pair.later.label if pair.paired else [side.label for side in pair.sides]},
    )


def _explorer(pairs: Sequence[Pair], tasks: dict[int, str]) -> Explorer:
    """Lists the compared episodes. An episode of the first run has its twin in the first later run that is paired."""
    first, in_first = pairs[0].first, {key for pair in pairs for key in pair.compared[0]}
    chosen = [(first, in_first), *((pair.later, pair.compared[1]) for pair in pairs)]
    items: list[tuple[Side, Episode]] = [(side, key) for side, kept in chosen for key in side.counted if key in kept]
    index = {(side.label, key): number for number, (side, key) in enumerate(items)}
    paired = [pair.later.label for pair in pairs if pair.paired]
    other = dict.fromkeys(paired, first.label) | {first.label: paired[0] if paired else ""}
    in_other = [index.get((other.get(side.label, ""), key), -1) for side, key in items]
    in_english = [
        -1 if key.language == ENGLISH else index.get((side.label, key._replace(language=ENGLISH)), -1)
        for side, key in items
    ]
    records = [side.counted[key] for side, key in items]
    changes = [
        None if twin < 0 else _CHANGES[bool(own["success"]) - bool(records[twin]["success"])]
        for own, twin in zip(records, in_other, strict=True)
    ]
    change = Column("change", "Against the other run", changes, tones={_CHANGES[1]: "good", _CHANGES[-1]: "bad"})
    languages = {code: language_name(code) for code in first.results.languages}
    outcomes = ["success" if record["success"] else "failure" for record in records]
    columns = [
        Column("run", "Run", [side.label for side, _ in items], labels={side.label: side.label for side, _ in chosen}),
        Column("task", "Task", [key.task for _, key in items], labels=tasks),
        Column("language", "Language", [key.language for _, key in items], labels=languages),
        Column("method", "Method", [key.method for _, key in items]),
        Column("init_state", "Initial state", [key.init_state for _, key in items], "number"),
        Column("replicate", "Replicate", [key.replicate for _, key in items], "number", shown="item"),
        Column("outcome", "Outcome", outcomes, tones={"success": "good", "failure": "bad"}),
        *([change] if paired else []),
        Column(
            "instruction",
            "Instruction",
            [record["instruction"] for record in records],
            "text",
            language="written_in",
            shown="item",
        ),
        Column("written_in", "Written in", [written_in(key.language) for _, key in items], shown="neither"),
        Column("steps", "Steps", [record["steps"] for record in records], "number"),
    ]

    twins = {label: rows for label, rows in (("Other run", in_other), ("English", in_english)) if max(rows) >= 0}
    return Explorer(
        NAME,
        "episode",
        columns,
        lambda number: detail(records[number], tasks),
        identity=["run", "task", "language", "method", "init_state", "replicate"],
        caption=["run", "language"],
        twins=twins,
        notes=[
            "These are the episodes that were compared. Each run's own report has all of its episodes and their steps."
        ],
    )
