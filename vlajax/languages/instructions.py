"""The table of instructions for a suite: the bundled ones, and a user's file checked against the tasks."""

import collections
import dataclasses
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from vlajax.files.errors import VlajaxError, bullets, log
from vlajax.languages import bundled, codes
from vlajax.languages.bundled import ENGLISH, Task
from vlajax.languages.layouts import Entry, read_entries, suite_name

MOST_CHARACTERS = 2000
BENCHMARK, MODEL_TRANSLATED, USER = "benchmark", "model-translated", "user"
_END_PUNCTUATION = ".!?。！？．؟۔।…"
_SPREADSHEET_BLANKS = re.compile(r"#[A-Z/0]+[!?]?|n/a|N/A|NA|nan|NaN|null|NULL|None|Loading\.\.\.|-")
_ALL_SUITES = (*bundled.SUITES, "libero_90")

Key = tuple[str, int, str]
"""A suite, a task's index and a language."""


@dataclasses.dataclass(frozen=True)
class Instruction:
    """One task's instruction in one language. `source` is `benchmark`, `model-translated` or `user`."""

    suite: str
    task: int
    language: str
    instruction: str
    source: str


class InstructionTable:
    """A suite's instructions, and those of the other suites for calibration.

    A language that the file has for the suite comes from the file alone: a gap is never filled from the bundle.
    """

    def __init__(self, suite: str, tasks: Sequence[Task], path: Path | None = None) -> None:
        self._suite, self._path = suite, path
        self._tasks: dict[str, Sequence[Task]] = {name: bundled.tasks(name) for name in bundled.SUITES} | {suite: tasks}
        self._bundled = {
            (name, index, language): row[language]
            for name in bundled.SUITES
            for index, row in enumerate(bundled.rows(name))
            for language in bundled.LANGUAGES
        } | {(suite, task.index, ENGLISH): task.english for task in tasks}
        self._own = {} if path is None else _place_entries(path, suite, self._tasks)
        self.own_languages = codes.in_order(language for name, _, language in self._own if name == suite)
        self.own_tasks = tuple(sorted({task for name, task, _ in self._own if name == suite}))
        if path is not None and not self.own_tasks:
            named = ", ".join(sorted({name for name, _, _ in self._own})) or "other suites"
            raise VlajaxError(f"{path} has no rows for {suite}, only for {named}. Check --suite and the suite column.")

    def default_languages(self) -> tuple[str, ...]:
        """English and the file's languages, or all that are bundled for the suite."""
        if self._path is None and self._suite in bundled.SUITES:
            return bundled.LANGUAGES
        return codes.in_order((ENGLISH, *self.own_languages))

    def select(self, tasks: Sequence[int], languages: Sequence[str]) -> list[Instruction]:
        """Every task in every language, or an error that names each entry which is missing or unusable."""
        chosen, problems = [], []
        for language in languages:
            if language not in self.own_languages:
                self._check_bundled(language)
            for index in tasks:
                key, task = (self._suite, index, language), self._tasks[self._suite][index]
                if language not in self.own_languages:
                    chosen.append(
                        Instruction(*key, self._bundled[key], BENCHMARK if language == ENGLISH else MODEL_TRANSLATED)
                    )
                elif key not in self._own:
                    problems.append(f"{language} is missing for task {index} ({task.english})")
                elif fault := _fault(self._own[key].text):
                    problems.append(f"{self._own[key].place}: {language} for task {index} ({task.english}) {fault}")
                else:
                    chosen.append(Instruction(*key, self._own[key].text, USER))
        if problems:
            raise VlajaxError(
                f"{self._path}:\n{bullets(problems)}\nFill these in, or leave them out with --tasks or --languages."
            )
        self._warn_of_traps([each for each in chosen if each.source == USER])
        return chosen

    def _check_bundled(self, language: str) -> None:
        if kin := [own for own in self.own_languages if own.split("-")[0] == language.split("-")[0] != ENGLISH]:
            raise VlajaxError(f"{self._path} has {', '.join(kin)} but not {language}. Ask for it by that name.")
        if (self._suite, 0, language) not in self._bundled:
            raise VlajaxError(
                f"There are no {codes.english_name(language)} ({language}) instructions for {self._suite}. "
                "Give them in a file, with --instructions FILE."
            )
        if self._path is not None and language != ENGLISH:
            log.warning("%s has no %s, so the bundled model-translated instructions are used.", self._path, language)

    def _warn_of_traps(self, chosen: Iterable[Instruction]) -> None:
        punctuated = []
        english_by_text: dict[tuple[str, str], dict[str, int]] = collections.defaultdict(dict)
        for each in chosen:
            english = self._tasks[self._suite][each.task].english
            english_by_text[each.language, each.instruction][english] = each.task
            if (each.instruction[-1] in _END_PUNCTUATION) != (english[-1] in _END_PUNCTUATION):
                punctuated.append(f"{each.language}, task {each.task}")
        if punctuated:
            log.warning(
                "%s: these differ from the suite's English in end punctuation, which alone can change success:\n%s",
                self._path,
                bullets(punctuated),
            )
        for (language, text), tasks in english_by_text.items():
            if len(tasks) > 1:
                log.warning(
                    "%s: tasks %s share one %s instruction, %r.", self._path, list(tasks.values()), language, text
                )

    def calibration(self, language: str) -> list[tuple[str, str]]:
        """English and translated instructions of the other suites, less any whose English this suite also has."""
        own = {key: entry.text for key, entry in self._own.items() if not _fault(entry.text)}
        texts, evaluated = self._bundled | own, {task.english for task in self._tasks[self._suite]}
        pairs = [
            (texts[suite, task.index, ENGLISH], texts[suite, task.index, language])
            for suite, tasks in self._tasks.items()
            for task in tasks
            if task.english not in evaluated and (suite, task.index, language) in texts
        ]
        if not pairs:
            raise VlajaxError(
                f"The offset for {language} needs calibration instructions of tasks outside {self._suite}.\n"
                f"Add {language} rows for another suite to the instruction file, with a suite column, "
                "or drop average-shift."
            )
        return pairs


def _fault(text: str) -> str | None:
    if not text or _SPREADSHEET_BLANKS.fullmatch(text):
        return "is empty" + (f" ({text})" if text else "")
    if len(text) > MOST_CHARACTERS:
        return f"is longer than the limit of {MOST_CHARACTERS:,} characters"
    if re.search(r"\?\?\?|\w\?\w|[\ufffd\ud800-\udfff\x00-\x1f]|[ÃÂ][\x80-\xbf]", text):
        return f"has lost characters ({text[:40]!r}); save the original as UTF-8"
    return None


def _tidy(text: str) -> str:
    """Undoes what editors add unseen: other Unicode forms, line breaks, and marks at the ends."""
    return re.sub(r"[ \t\r\n]+", " ", unicodedata.normalize("NFC", text)).strip(" \xa0\u3000\u200b\u200e\u200f\ufeff")


def _spelling(reference: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", reference.casefold().removesuffix(".bddl")))


def _place_entries(path: Path, suite: str, tasks: Mapping[str, Sequence[Task]]) -> dict[Key, Entry]:
    by_spelling = collections.defaultdict(set)
    for name, listed in tasks.items():
        for task in listed:
            for reference in (task.name, task.english):
                by_spelling[_spelling(reference)].add((name, task.index))

    def named(reference: str, home: str) -> set[tuple[str, int]]:
        if number := re.fullmatch(
            r"(?:task[\s_-]*|[+#'])?(\d{1,6})(?:[.,]0+)?(?:e\+?0+)?", reference.strip(), re.IGNORECASE
        ):
            if int(number[1]) >= len(tasks[home]):
                raise VlajaxError(
                    f"{home} has no task {int(number[1])}; its tasks count from 0 to {len(tasks[home]) - 1}"
                )
            return {(home, int(number[1]))}
        found = by_spelling.get(_spelling(reference), set())
        return {each for each in found if each[0] == home} or found

    def locate(entry: Entry) -> list[Key]:
        home = suite if entry.suite is None else suite_name(entry.suite)
        if home not in _ALL_SUITES:
            raise VlajaxError(f"{entry.suite!r} is not a suite; the suites are {', '.join(_ALL_SUITES)}")
        if home not in tasks:
            return []
        if not entry.language or not (language := codes.find_code(entry.language)):
            raise VlajaxError(f"{entry.language!r} is not a language" if entry.language else "no language is named")
        candidates = [named(each, home) for each in entry.tasks]
        hinted = [found for each in entry.hints if (found := named(each, home))]
        if not all(candidates) or not candidates + hinted:
            what = next((each for each in entry.tasks + entry.hints if not named(each, home)), "")
            raise VlajaxError(f"{what!r} is not a task of {home}" if what else "no task is named")
        agreed = {each for each in set.intersection(*candidates, *hinted) if entry.suite is None or each[0] == home}
        if not agreed:
            raise VlajaxError(f"{' and '.join(map(repr, entry.tasks + entry.hints))} do not name one task of {home}")
        return [(*task, language) for task in sorted(agreed)]

    placed: dict[Key, Entry] = {}
    problems: dict[str, None] = {}
    for raw in read_entries(path, _ALL_SUITES):
        entry = dataclasses.replace(raw, text=_tidy(raw.text))
        try:
            keys = locate(entry)
        except VlajaxError as error:
            problems[f"{entry.place}: {error}"] = None
            continue
        for key in keys:
            # libero_90 repeats its English across scenes, so rows that go by the English may repeat too.
            if key in placed and (len(keys) == 1 or placed[key].text != entry.text):
                first = placed[key].place
                problems[f"{entry.place}: {key[2]} for task {key[1]} is doubled; it is also at {first}"] = None
            placed.setdefault(key, entry)
    if problems:
        raise VlajaxError(
            f"{path}:\n{bullets(list(problems))}\nGive each task once in each language, by its index, name or English "
            f"text. This lists the tasks: vlajax instructions --suite {suite} --languages en"
        )
    return placed
