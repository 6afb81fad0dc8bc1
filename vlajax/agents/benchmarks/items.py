"""A benchmark, and how its languages' rows are aligned into tasks."""

import collections
import dataclasses
from collections.abc import Hashable, Iterable, Mapping
from typing import Literal, NamedTuple

from vlajax.errors import VlajaxError

Measure = Literal["choice", "f1", "chrf", "match"]
LETTERS = "ABCD"


class Item(NamedTuple):
    """One task in one language: what the model is asked, the answers that count, and any choices' texts."""

    task: str
    language: str
    prompt: str
    answers: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()


class Entry(NamedTuple):
    """A row as it was read.

    Attributes:
        item: Its task.
        place: Where it stands.
        blank: Whether a text or an answer that the task needs is missing.
        shared: By name, what must be equal in every language for the rows to be one task.
        passage: What it has in common with neighbouring tasks.
    """

    item: Item
    place: str
    blank: bool = False
    shared: tuple[tuple[str, Hashable], ...] = ()
    passage: str | None = None


@dataclasses.dataclass(frozen=True, kw_only=True)
class Benchmark:
    """Tasks that every one of some languages has.

    Attributes:
        name: Its name in a run.
        measure: How an answer is scored.
        languages: Their codes.
        tasks: The tasks' ids.
        items: Each task in each language, by `(task, language)`.
        dropped: By reason, the ids that are not the same task in every language.
        notes: What a reader of the figures must know.
    """

    name: str
    measure: Measure
    languages: tuple[str, ...]
    tasks: tuple[str, ...]
    items: dict[tuple[str, str], Item] = dataclasses.field(repr=False)
    dropped: dict[str, list[str]]
    notes: tuple[str, ...] = ()


def _fault(entries: list[Entry | None]) -> str | None:
    held = [each for each in entries if each]
    if len(held) < len(entries):
        return "missing in some language"
    if any(each.blank for each in held):
        return "blank in some language"
    values = collections.defaultdict(set)
    for name, value in (pair for each in held for pair in each.shared):
        values[name].add(value)
    return next((f"the {name} differs between languages" for name, own in values.items() if len(own) > 1), None)


def _by_task(entries: Iterable[Entry]) -> dict[str, Entry]:
    held: dict[str, Entry] = {}
    for entry in entries:
        if not entry.item.task:
            raise VlajaxError(f"{entry.place} does not say which task it is. Fill its id in, or remove the row.")
        if (first := held.setdefault(entry.item.task, entry)).item != entry.item:
            raise VlajaxError(
                f"{entry.place} and {first.place} are both task {entry.item.task} in {entry.item.language}, and they "
                "differ. Remove one, or give it another id."
            )
    return held


def align(
    name: str, measure: Measure, entries: Mapping[str, Iterable[Entry]], limit: int | None, notes: Iterable[str] = ()
) -> Benchmark:
    """Keeps the tasks that are the same in every language, up to `limit`.

    Every passage's first task comes before any passage's second, so that a small limit still spans many passages.
    """
    tables = {language: _by_task(own) for language, own in entries.items()}
    dropped, seen = collections.defaultdict(list), collections.Counter[str]()
    kept: list[tuple[int, int, str]] = []
    for task in dict.fromkeys(task for table in tables.values() for task in table):
        if fault := _fault([table.get(task) for table in tables.values()]):
            dropped[fault].append(task)
        else:
            passage = next(iter(tables.values()))[task].passage or task
            kept.append((seen[passage], len(kept), task))
            seen[passage] += 1
    if not kept:
        reasons = "; ".join(f"{reason}: {len(tasks):,}" for reason, tasks in dropped.items()) or "there are no rows"
        raise VlajaxError(
            f"No task of {name} is the same in {', '.join(tables)} ({reasons}). Mend the rows, or drop a language."
        )
    tasks = tuple(task for *_, task in sorted(kept)[:limit])
    items = {(task, language): table[task].item for task in tasks for language, table in tables.items()}
    return Benchmark(
        name=name,
        measure=measure,
        languages=tuple(tables),
        tasks=tasks,
        items=items,
        dropped=dict(dropped),
        notes=tuple(notes),
    )
