"""Works out which task and language each entry of a user's file is for."""

import collections
import dataclasses
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from vlajax.errors import VlajaxError, bullets, log
from vlajax.io.text import visible
from vlajax.languages import codes, controls
from vlajax.languages.bundled import ALL_SUITES, CALIBRATION, ENGLISH, Task
from vlajax.languages.controls import EMPTY, PARAPHRASE
from vlajax.languages.layouts import LANGUAGE_HINT, Entry, suite_name

_TASK_NUMBER = re.compile(r"(?:task[\s_-]*|[+#'])?(\d{1,6})(?:[.,]0+)?(?:e\+?0+)?", re.IGNORECASE)
Key = tuple[str, int, str]
"""A suite, a task's index and a language."""


def tidy(text: str) -> str:
    """Undoes what editors add unseen: other Unicode forms, line breaks, and spaces at the ends."""
    return re.sub(r"[ \t\r\n]+", " ", unicodedata.normalize("NFC", text)).strip(" \xa0\u3000")


def spelling(reference: str) -> str:
    """Returns the form in which tasks' names and English are compared, which ignores case and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", visible(reference).casefold().removesuffix(".bddl")))


def by_english(entries: Sequence[Entry]) -> list[Entry]:
    """Names each entry's task by its English alone, where the file has that: beside it, or in a row of the same task.

    The numbers and names in such a file are its own, and need not be those of any suite.
    """
    english = {
        (entry.suite, entry.tasks): entry.text
        for entry in entries
        if entry.tasks and entry.text.strip() and codes.find_code(entry.language or "") == ENGLISH
    }

    def renamed(entry: Entry) -> Entry:
        text = next(iter(entry.hints), "") or english.get((entry.suite, entry.tasks), "")
        return dataclasses.replace(entry, tasks=(tidy(text),), hints=()) if text.strip() else entry

    return list(map(renamed, entries))


def is_sentence(reference: str) -> bool:
    """Whether a file's name for a task can be its English, and is not a number or an identifier."""
    return not _TASK_NUMBER.fullmatch(reference.strip()) and "_" not in reference and bool(spelling(reference))


def twins(tasks: Sequence[Task], others: Mapping[str, Sequence[Task]]) -> dict[int, list[tuple[str, int]]]:
    """For each task that has any, the tasks of other suites with the same English."""
    named = collections.defaultdict(list)
    for name, listed in others.items():
        for task in listed:
            named[spelling(task.english)].append((name, task.index))
    return {task.index: named[spelling(task.english)] for task in tasks if spelling(task.english) in named}


def _home(written: str, suite: str) -> str:
    """The suite that a file means, which it may write as `--suite` takes it."""
    name, own = suite_name(written), suite_name(suite)
    if name == own or (f"libero:{name}" == own and name not in ALL_SUITES):
        return suite
    return suite if name.removeprefix("libero:") == own else name.removeprefix("libero:")


def place_entries(
    path: Path, entries: Iterable[Entry], suite: str, tasks: Mapping[str, Sequence[Task]], *, among_others: bool = False
) -> dict[Key, list[Entry]]:
    """Returns the entries by suite, task and language. Only a task's paraphrases may have more than one entry.

    With `among_others`, the file may also have tasks that are not in `tasks`, and their entries are passed over.
    """
    by_spelling, by_name = collections.defaultdict(set), collections.defaultdict(set)
    for name, listed in tasks.items():
        for task in listed:
            by_spelling[spelling(task.english)].add((name, task.index))
            # A name in LIBERO-PRO spells the instruction of another goal, so there it counts only as it is written.
            if name in ALL_SUITES:
                by_spelling[spelling(task.name)].add((name, task.index))
            else:
                by_name[name, task.name.casefold()].add((name, task.index))
    other_suites: dict[str, None] = {}

    def tasks_named(reference: str, home: str) -> set[tuple[str, int]]:
        if number := _TASK_NUMBER.fullmatch(reference.strip()):
            if (index := int(number[1])) >= len(tasks[home]):
                raise VlajaxError(f"{home} has no task {index}; its tasks count from 0 to {len(tasks[home]) - 1}")
            return {(home, index)}
        matches = by_name.get((home, reference.strip().casefold().removesuffix(".bddl")))
        matches = matches or by_spelling.get(spelling(reference), set())
        return {match for match in matches if match[0] == home} or matches

    def locate(entry: Entry) -> list[Key]:
        if among_others and entry.tasks and all(map(is_sentence, entry.tasks)):
            entry = dataclasses.replace(entry, suite=suite)
            if not any(name == suite for name, _ in tasks_named(entry.tasks[0], suite)):
                entry = dataclasses.replace(entry, suite=None)
            if not tasks_named(entry.tasks[0], suite):
                return []
        home = suite if entry.suite is None else _home(entry.suite, suite)
        if home not in (*ALL_SUITES, suite):
            is_variant = suite_name(entry.suite or "").startswith(("libero:", *(f"{name}_" for name in ALL_SUITES)))
            if not home or (suite in ALL_SUITES and not is_variant):
                suites = ", ".join(dict.fromkeys([*ALL_SUITES, suite, CALIBRATION]))
                raise VlajaxError(f"{entry.suite!r} is not a suite; the suites are {suites}")
            other_suites[home] = None
        if home not in tasks:
            return []
        language = entry.language and (controls.find_control(entry.language) or codes.find_code(entry.language))
        # `instructions --json` prints these two controls, but they follow from the suite.
        if language in (EMPTY, controls.WRONG_TASK):
            return []
        if not language:
            raise VlajaxError(
                f"{entry.language!r} is not a language" if entry.language else f"no language is named; {LANGUAGE_HINT}"
            )
        candidates = [tasks_named(reference, home) for reference in entry.tasks]
        hinted = [matches for hint in entry.hints if (matches := tasks_named(hint, home))]
        if not all(candidates) or not candidates + hinted:
            unknown = next((text for text in entry.tasks + entry.hints if not tasks_named(text, home)), "")
            raise VlajaxError(f"{unknown!r} is not a task of {home}" if unknown else "no task is named")
        agreed = {task for task in set.intersection(*candidates, *hinted) if entry.suite is None or task[0] == home}
        if not agreed:
            raise VlajaxError(f"{' and '.join(map(repr, entry.tasks + entry.hints))} do not name one task of {home}")
        return [(*task, language) for task in sorted(agreed)]

    placed: dict[Key, list[Entry]] = {}
    problems: dict[str, None] = {}
    for raw in entries:
        entry = dataclasses.replace(raw, text=tidy(raw.text))
        try:
            keys = locate(entry)
        except VlajaxError as error:
            problems[f"{entry.place}: {error}"] = None
            continue
        for key in keys:
            # libero_90 repeats its English across scenes, so rows that go by the English may repeat too.
            if key in placed and key[2] != PARAPHRASE and (len(keys) == 1 or placed[key][0].text != entry.text):
                first = placed[key][0].place
                problems[f"{entry.place}: {key[2]} for task {key[1]} is doubled; it is also at {first}"] = None
            placed.setdefault(key, []).append(entry)
    if problems:
        raise VlajaxError(
            f"{path}:\n{bullets(list(problems))}\nGive each task once in each language, by its index, name or English "
            f"text. {_where_tasks_are(suite, tasks[suite])}"
        )
    if suite not in ALL_SUITES:
        placed = _borrowed(placed, suite, tasks) | placed
    if not any(name == suite for name, _, _ in placed):
        if among_others:
            raise VlajaxError(
                f"{path} has none of the tasks of {suite}. Give each task's English beside its translations. "
                f"{_where_tasks_are(suite, tasks[suite])}"
            )
        others = ", ".join(sorted({*other_suites, *(name for name, _, _ in placed)})) or "other suites"
        raise VlajaxError(f"{path} has no rows for {suite}, only for {others}. Check --suite and the suite column.")
    if other_suites:
        log.warning("%s: the rows for %s are not used, since the suite is %s.", path, ", ".join(other_suites), suite)
    return placed


def _borrowed(
    placed: Mapping[Key, list[Entry]], suite: str, tasks: Mapping[str, Sequence[Task]]
) -> dict[Key, list[Entry]]:
    """The entries of bundled tasks, for the tasks of a user's suite that have the same English."""
    same = twins(tasks[suite], {name: listed for name, listed in tasks.items() if name != suite})
    return {
        (suite, index, language): entries
        for (name, task, language), entries in placed.items()
        for index, others in same.items()
        if (name, task) in others
    }


def _where_tasks_are(suite: str, tasks: Sequence[Task]) -> str:
    if suite in ALL_SUITES:
        return f"This lists the tasks: vlajax instructions --suite {suite} --languages en"
    return f"The tasks of {suite} are:\n{bullets([f'{task.index}: {task.english}' for task in tasks])}"
