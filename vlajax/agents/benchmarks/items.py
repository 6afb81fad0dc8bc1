"""A benchmark, and how its languages' rows are aligned into tasks."""

import collections
import dataclasses
import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from vlajax.errors import VlajaxError
from vlajax.io.tables import Row
from vlajax.io.text import visible
from vlajax.languages.codes import find_code
from vlajax.languages.drafts import Marks

Measure = Literal["choice", "f1", "chrf", "match"]
LETTERS = "ABCD"


class Item(NamedTuple):
    """One task in one language: what the model is asked, the answers that count, and any choices' texts."""

    task: str
    language: str
    prompt: str
    answers: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()


class Candidate(NamedTuple):
    """An item as it was read, which is kept only if every language has the same task.

    Attributes:
        item: The task in one language.
        place: Where it stands in its file.
        blank: Whether a text or an answer that the task needs is missing.
        shared: By name, what must be equal in every language for the rows to be one task.
        passage: The passage that it is about, which other tasks may share.
        marks: What `vlajax translate` wrote beside it, if it did.
    """

    item: Item
    place: str
    blank: bool = False
    shared: tuple[tuple[str, Hashable], ...] = ()
    passage: str | None = None
    marks: Marks | None = None


ByLanguage = Mapping[str, Sequence[Candidate]]


@dataclasses.dataclass(frozen=True, kw_only=True)
class Benchmark:
    """A set of tasks, each in every one of several languages.

    Attributes:
        name: The benchmark's name in a run.
        measure: How an answer is scored.
        languages: The languages' codes.
        tasks: The tasks' ids.
        items: Each task in each language, by `(task, language)`.
        dropped: The ids of the tasks that were left out because they differ between languages, by reason.
        notes: Credits and caveats for the report.
    """

    name: str
    measure: Measure
    languages: tuple[str, ...]
    tasks: tuple[str, ...]
    items: dict[tuple[str, str], Item] = dataclasses.field(repr=False)
    dropped: dict[str, list[str]]
    notes: tuple[str, ...] = ()


def whole_number(text: str) -> str:
    """Returns an id or a label without the `.0` that a data frame may have added."""
    return re.sub(r"^(\d+)\.0$", r"\1", visible(text))


def language_code(row: Row, name: str) -> str:
    """Returns the code of the language that a row names, and refuses a name that is no language."""
    if (code := find_code(name)) is None:
        raise VlajaxError(f"{row.place}: {name[:40]!r} is not a language. Give a code such as zh, or a name.")
    return code


def _reason_to_drop(entries: list[Candidate | None]) -> str | None:
    present = [entry for entry in entries if entry]
    if len(present) < len(entries):
        return "missing in some language"
    if any(entry.blank for entry in present):
        return "blank in some language"
    values = collections.defaultdict(set)
    for name, value in (pair for entry in present for pair in entry.shared):
        values[name].add(value)
    differing = [name for name, distinct in values.items() if len(distinct) > 1]
    return f"the {differing[0]} differs between languages" if differing else None


def _by_task(entries: Iterable[Candidate]) -> dict[str, Candidate]:
    by_task: dict[str, Candidate] = {}
    for entry in entries:
        if not entry.item.task:
            raise VlajaxError(f"{entry.place} does not say which task it is. Fill its id in, or remove the row.")
        if (first := by_task.setdefault(entry.item.task, entry)).item != entry.item:
            raise VlajaxError(
                f"{entry.place} and {first.place} are both task {entry.item.task} in {entry.item.language}, and they "
                "differ. Remove one, or give it another id."
            )
    return by_task


def align(name: str, measure: Measure, entries: ByLanguage, limit: int | None, notes: Iterable[str] = ()) -> Benchmark:
    """Keeps the tasks that are the same in every language, up to `limit`.

    Every passage's first task comes before any passage's second, so that a small limit still spans many passages.
    """
    tables = {language: _by_task(rows) for language, rows in entries.items()}
    dropped, seen = collections.defaultdict(list), collections.Counter[str]()
    kept: list[tuple[int, int, str]] = []
    for task in dict.fromkeys(task for table in tables.values() for task in table):
        if reason := _reason_to_drop([table.get(task) for table in tables.values()]):
            dropped[reason].append(task)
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
