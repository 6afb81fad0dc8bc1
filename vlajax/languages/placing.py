"""Works out which task and language each entry of a user's file is for."""

import collections
import dataclasses
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from vlajax.errors import VlajaxError, bullets
from vlajax.io.text import visible
from vlajax.languages import codes, controls
from vlajax.languages.bundled import ALL_SUITES, Task
from vlajax.languages.controls import EMPTY, PARAPHRASE
from vlajax.languages.layouts import LANGUAGE_HINT, Entry, suite_name

_TASK_NUMBER = re.compile(r"(?:task[\s_-]*|[+#'])?(\d{1,6})(?:[.,]0+)?(?:e\+?0+)?", re.IGNORECASE)
Key = tuple[str, int, str]
"""A suite, a task's index and a language."""


def _tidy(text: str) -> str:
    """Undoes what editors add unseen: other Unicode forms, line breaks, and spaces at the ends."""
    return re.sub(r"[ \t\r\n]+", " ", unicodedata.normalize("NFC", text)).strip(" \xa0\u3000")


def spelling(reference: str) -> str:
    """Returns the form in which tasks' names and English are compared, which ignores case and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", visible(reference).casefold().removesuffix(".bddl")))


def place_entries(
    path: Path, entries: Iterable[Entry], suite: str, tasks: Mapping[str, Sequence[Task]]
) -> dict[Key, list[Entry]]:
    """Returns the entries by suite, task and language. Only a task's paraphrases may have more than one entry."""
    by_spelling = collections.defaultdict(set)
    for name, listed in tasks.items():
        for task in listed:
            for reference in (task.name, task.english):
                by_spelling[spelling(reference)].add((name, task.index))

    def tasks_named(reference: str, home: str) -> set[tuple[str, int]]:
        if number := _TASK_NUMBER.fullmatch(reference.strip()):
            if (index := int(number[1])) >= len(tasks[home]):
                raise VlajaxError(f"{home} has no task {index}; its tasks count from 0 to {len(tasks[home]) - 1}")
            return {(home, index)}
        matches = by_spelling.get(spelling(reference), set())
        return {match for match in matches if match[0] == home} or matches

    def locate(entry: Entry) -> list[Key]:
        home = suite if entry.suite is None else suite_name(entry.suite)
        if home not in ALL_SUITES:
            raise VlajaxError(f"{entry.suite!r} is not a suite; the suites are {', '.join(ALL_SUITES)}")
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
        entry = dataclasses.replace(raw, text=_tidy(raw.text))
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
            f"text. This lists the tasks: vlajax instructions --suite {suite} --languages en"
        )
    if not any(name == suite for name, _, _ in placed):
        others = ", ".join(sorted({name for name, _, _ in placed})) or "other suites"
        raise VlajaxError(f"{path} has no rows for {suite}, only for {others}. Check --suite and the suite column.")
    return placed
