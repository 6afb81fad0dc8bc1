"""Works out which task and language each entry of a user's file is for."""

import collections
import dataclasses
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from vlajax.errors import VlajaxError, bullets
from vlajax.io.invisible import visible
from vlajax.io.nodes import TooLargeError
from vlajax.languages import bundled, codes, controls
from vlajax.languages.bundled import Task
from vlajax.languages.controls import EMPTY, PARAPHRASE
from vlajax.languages.layouts import LANGUAGE_HINT, Entry, read_entries, suite_name
from vlajax.languages.paraphrases import read_paraphrases

ALL_SUITES = (*bundled.SUITES, "libero_90")

Key = tuple[str, int, str]
"""A suite, a task's index and a language."""


def _tidy(text: str) -> str:
    """Undoes what editors add unseen: other Unicode forms, line breaks, and spaces at the ends."""
    return re.sub(r"[ \t\r\n]+", " ", unicodedata.normalize("NFC", text)).strip(" \xa0\u3000")


def spelling(reference: str) -> str:
    """A task's name or English, whatever its case and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", visible(reference).casefold().removesuffix(".bddl")))


def read_any(path: Path, *, paraphrases: bool = False, language: str | None = None) -> list[Entry]:
    """Reads instructions or paraphrases. A file that is neither gets the error of the kind that was expected."""
    if language is not None:
        return read_entries(path, ALL_SUITES, language)
    expected, other = (read_paraphrases, read_entries) if paraphrases else (read_entries, read_paraphrases)
    try:
        return expected(path, ALL_SUITES)
    except TooLargeError:
        raise
    except VlajaxError as error:
        try:
            return other(path, ALL_SUITES)
        except VlajaxError:
            raise error from None


def place_entries(
    path: Path, entries: Iterable[Entry], suite: str, tasks: Mapping[str, Sequence[Task]]
) -> dict[Key, list[Entry]]:
    """Only a paraphrase has more than one entry."""
    by_spelling = collections.defaultdict(set)
    for name, listed in tasks.items():
        for task in listed:
            for reference in (task.name, task.english):
                by_spelling[spelling(reference)].add((name, task.index))

    def named(reference: str, home: str) -> set[tuple[str, int]]:
        if number := re.fullmatch(
            r"(?:task[\s_-]*|[+#'])?(\d{1,6})(?:[.,]0+)?(?:e\+?0+)?", reference.strip(), re.IGNORECASE
        ):
            if int(number[1]) >= len(tasks[home]):
                raise VlajaxError(
                    f"{home} has no task {int(number[1])}; its tasks count from 0 to {len(tasks[home]) - 1}"
                )
            return {(home, int(number[1]))}
        found = by_spelling.get(spelling(reference), set())
        return {each for each in found if each[0] == home} or found

    def locate(entry: Entry) -> list[Key]:
        home = suite if entry.suite is None else suite_name(entry.suite)
        if home not in ALL_SUITES:
            raise VlajaxError(f"{entry.suite!r} is not a suite; the suites are {', '.join(ALL_SUITES)}")
        if home not in tasks:
            return []
        language = entry.language and (controls.find_control(entry.language) or codes.find_code(entry.language))
        if language in (
            EMPTY,
            controls.WRONG_TASK,
        ):  # `instructions --json` prints them, and they follow from the suite.
            return []
        if not language:
            raise VlajaxError(
                f"{entry.language!r} is not a language" if entry.language else f"no language is named; {LANGUAGE_HINT}"
            )
        candidates = [named(each, home) for each in entry.tasks]
        hinted = [found for each in entry.hints if (found := named(each, home))]
        if not all(candidates) or not candidates + hinted:
            what = next((each for each in entry.tasks + entry.hints if not named(each, home)), "")
            raise VlajaxError(f"{what!r} is not a task of {home}" if what else "no task is named")
        agreed = {each for each in set.intersection(*candidates, *hinted) if entry.suite is None or each[0] == home}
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
