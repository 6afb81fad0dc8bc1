"""The table of instructions for a suite: the bundled ones, and a user's file checked against the tasks."""

import collections
import dataclasses
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from vlajax.errors import VlajaxError, bullets, log
from vlajax.languages import bundled, codes, controls, drafts
from vlajax.languages.bundled import ENGLISH, Task
from vlajax.languages.calibration import Calibration, is_for_calibration
from vlajax.languages.controls import EMPTY, PARAPHRASE
from vlajax.languages.drafts import MODEL_TRANSLATED, USER
from vlajax.languages.faults import fault_of, refuse
from vlajax.languages.layouts import Entry, read_entries
from vlajax.languages.placing import by_english, place_entries, twins

BENCHMARK, MODEL_WRITTEN, CONTROL = "benchmark", "model-written", "control"
_END_PUNCTUATION = ".!?。！？．؟۔।…"


@dataclasses.dataclass(frozen=True)
class Instruction:
    """One task's instruction in one language, or one of its wordings under a control.

    `source` is `benchmark`, `model-translated`, `model-written`, `control` or `user`; or, for a row that
    `vlajax translate` drafted and nobody has edited, `model-translated by MODEL`.
    """

    suite: str
    task: int
    language: str
    instruction: str
    source: str


@dataclasses.dataclass(frozen=True)
class FlaggedInstruction(Instruction):
    """An instruction that `vlajax translate` has flagged. `flag` says why it may be wrong."""

    flag: str


def sources_by_language(rows: Iterable[Instruction]) -> dict[str, str]:
    """Returns the source of each language's rows. A language that was drafted and then edited has several."""
    sources = collections.defaultdict(set)
    for row in rows:
        sources[row.language].add(row.source)
    return {language: " and ".join(sorted(names)) for language, names in sources.items()}


def draft_notes(rows: Iterable[Instruction]) -> list[str]:
    """Returns what a report must say of the rows that `vlajax translate` drafted or flagged."""
    origins = ((str(row.task), row.language, drafts.Origin(row.source, getattr(row, "flag", ""))) for row in rows)
    return drafts.report_notes("instructions", origins)


class InstructionTable:
    """A suite's instructions, and those of the other suites for calibration.

    A language that the file has for the suite comes from the file alone: a gap is never filled from the bundle.
    A task of a user's suite has the bundled translations and paraphrases of a bundled task with the same English.

    Args:
        suite: The name of the suite that is evaluated.
        tasks: The suite's tasks.
        path: The user's instruction file, if any.
        paraphrases: The user's file of paraphrases, if any.
        language: The language of an instruction file that names none.
        other_tasks: With `"ignore"`, the files' rows go by their English, and may also be for other tasks than these.
    """

    def __init__(
        self,
        suite: str,
        tasks: Sequence[Task],
        path: str | os.PathLike[str] | None = None,
        paraphrases: str | os.PathLike[str] | None = None,
        *,
        language: str | None = None,
        other_tasks: Literal["refuse", "ignore"] = "refuse",
    ) -> None:
        path = None if path is None else Path(path)
        paraphrases = None if paraphrases is None else Path(paraphrases)
        file_language = None if language is None else _file_language(language, path)
        self._suite, self._path = suite, path
        self._tasks: dict[str, Sequence[Task]] = {name: bundled.tasks(name) for name in bundled.SUITES} | {suite: tasks}
        self._twins = {task.index: (suite, task.index) for task in tasks}
        if suite not in bundled.SUITES:
            same = twins(tasks, {name: self._tasks[name] for name in bundled.SUITES})
            self._twins = {index: others[0] for index, others in same.items()}
        self._bundled = {
            (suite, task, language): bundled.rows(name)[index][language]
            for task, (name, index) in self._twins.items()
            for language in bundled.LANGUAGES
        } | {(suite, task.index, ENGLISH): task.english for task in tasks}

        def place(file: Path, entries: Sequence[Entry]) -> dict[tuple[str, int, str], list[Entry]]:
            if other_tasks == "ignore":
                return place_entries(file, by_english(entries), suite, self._tasks, among_others=True)
            return place_entries(file, entries, suite, self._tasks)

        entries = read_entries(path, language=file_language, suite=suite) if path else []
        of_tasks = [entry for entry in entries if not is_for_calibration(entry)]
        placed = place(path, of_tasks) if path and of_tasks else {}
        self._from_file = {key: entries[0] for key, entries in placed.items() if key[2] != PARAPHRASE}
        own_pairs = list(filter(is_for_calibration, entries))
        evaluated = [text for task in tasks for text in (task.english, task.known)]
        self._calibration = Calibration(evaluated, path, self._from_file, own_pairs)
        self.file_languages = codes.in_order(language for name, _, language in placed if name == suite)
        self.placed = frozenset(self._from_file)
        self.file_tasks = tuple(sorted({task for name, task, _ in placed if name == suite}))
        self._paraphrases_path = paraphrases or (path if PARAPHRASE in self.file_languages else None)
        if paraphrases is not None:
            placed = place(paraphrases, read_entries(paraphrases, paraphrases=True, suite=suite))
        self._paraphrases = {key[1]: entries for key, entries in placed.items() if key[::2] == (suite, PARAPHRASE)}

    def default_languages(self) -> tuple[str, ...]:
        """Returns English and the file's languages, or without a file all that are bundled for the suite."""
        all_bundled = len(self._twins) == len(self._tasks[self._suite])
        available = bundled.LANGUAGES if not self.file_languages and all_bundled else self.file_languages
        languages = {ENGLISH, *available} - {PARAPHRASE}
        # Beside translations, a column of paraphrases is run only when it is asked for.
        if self._paraphrases_path not in (None, self._path) or available == (PARAPHRASE,):
            languages.add(PARAPHRASE)
        return codes.in_order(languages)

    def select(self, tasks: Sequence[int], languages: Sequence[str]) -> list[Instruction]:
        """Returns every task's instruction in every language. One error names all that are missing or unusable."""
        chosen, problems = [], []
        for language in (name for name in languages if name not in controls.NAMES):
            if language not in self.file_languages:
                self._check_bundled(language, tasks)
            for index in tasks:
                key, task = (self._suite, index, language), f"task {index} ({self._english(index)})"
                if language not in self.file_languages:
                    source = BENCHMARK if language == ENGLISH else MODEL_TRANSLATED
                    chosen.append(Instruction(*key, self._bundled[key], source))
                elif (entry := self._from_file.get(key)) is None:
                    problems.append(f"{language} is missing for {task}")
                elif fault := fault_of(entry.text, language):
                    problems.append(f"{entry.place}: {language} for {task} {fault}")
                else:
                    chosen.append(self._from_entry(entry, index, language))
        refuse(self._path, problems, "Mend these, or leave them out with --tasks or --languages.")
        self._warn_of_traps([row for row in chosen if row.language in self.file_languages], self._path)
        return chosen + [row for name in languages if name in controls.NAMES for row in self._control(name, tasks)]

    def _from_entry(self, entry: Entry, task: int, language: str) -> Instruction:
        english = self._from_file.get((self._suite, task, ENGLISH))
        source, flag = drafts.origin_of(entry.marks, language, entry.text, english.text if english else None)
        if entry.marks and language == ENGLISH and entry.text == self._english(task):
            source = BENCHMARK
        fields = (self._suite, task, language, entry.text, source)
        return FlaggedInstruction(*fields, flag) if flag else Instruction(*fields)

    def _english(self, task: int) -> str:
        return self._tasks[self._suite][task].english

    def _control(self, name: str, tasks: Sequence[int]) -> list[Instruction]:
        if name != PARAPHRASE:
            listed = self._tasks[self._suite]
            texts = {index: "" if name == EMPTY else controls.wrong_task(listed, index).english for index in tasks}
            return [Instruction(self._suite, index, name, text, CONTROL) for index, text in texts.items()]
        if self._paraphrases_path:
            return self._user_paraphrases(tasks)
        if lacking := [task for task in tasks if task not in self._twins]:
            raise VlajaxError(
                f"There are no paraphrases for {self._suite}. Give them with --paraphrases FILE, in the columns task "
                f"and paraphrase. {self._lacking(lacking)}"
            )
        wordings = {task: controls.bundled_paraphrases(self._twins[task][0])[self._twins[task][1]] for task in tasks}
        return [Instruction(self._suite, task, name, text, MODEL_WRITTEN) for task in tasks for text in wordings[task]]

    def _user_paraphrases(self, tasks: Sequence[int]) -> list[Instruction]:
        rows, problems = [], []
        for task in tasks:
            if task not in self._paraphrases:
                problems.append(f"task {task} ({self._english(task)}) has no paraphrase")
            for entry in self._paraphrases.get(task, ()):
                rows.append(Instruction(self._suite, task, PARAPHRASE, entry.text, USER))
                if fault := fault_of(entry.text, ENGLISH):
                    problems.append(f"{entry.place}: the paraphrase {fault}")
        refuse(self._paraphrases_path, problems, "Mend these, or leave them out with --tasks.")
        self._warn_of_traps(rows, self._paraphrases_path)
        return list(dict.fromkeys(rows))

    def _lacking(self, tasks: Sequence[int]) -> str:
        return f"These tasks need them:\n{bullets([f'{task}: {self._english(task)}' for task in tasks])}"

    def _check_bundled(self, language: str, tasks: Sequence[int]) -> None:
        base = language.split("-")[0]
        if variants := [code for code in self.file_languages if code.split("-")[0] == base != ENGLISH]:
            raise VlajaxError(f"{self._path} has {', '.join(variants)} but not {language}. Ask for it by that name.")
        if lacking := [task for task in tasks if (self._suite, task, language) not in self._bundled]:
            raise VlajaxError(
                f"There are no {codes.english_name(language)} ({language}) instructions for {self._suite}. "
                f"Give them in a file, with --instructions FILE, in the columns task and {language}. "
                f"vlajax translate drafts one. {self._lacking(lacking)}"
            )
        if self._path is not None and language != ENGLISH:
            log.warning("%s has no %s, so the bundled model-translated instructions are used.", self._path, language)

    def _warn_of_traps(self, chosen: Iterable[Instruction], path: Path | None) -> None:
        punctuated, spaced, flagged = [], [], []
        english_by_text: dict[tuple[str, str], dict[str, int]] = collections.defaultdict(dict)
        for row in chosen:
            english = self._english(row.task)
            english_by_text[row.language, row.instruction][english] = row.task
            if (row.instruction[-1] in _END_PUNCTUATION) != (english[-1] in _END_PUNCTUATION):
                punctuated.append(f"{row.language}, task {row.task}")
            if "\xa0" in row.instruction:
                spaced.append(f"{row.language}, task {row.task}")
            if isinstance(row, FlaggedInstruction):
                flagged.append(f"{row.language}, task {row.task}: {row.flag}")
        if flagged:
            log.warning(
                "%s: these are flagged, and are used as they are:\n%s\n%s", path, bullets(flagged), drafts.FLAG_CURE
            )
        for trap, rows in (
            ("differ from the suite's English in end punctuation, which alone can change success", punctuated),
            ("have a no-break space, which a tokenizer may not treat as a space", spaced),
        ):
            if rows:
                log.warning("%s: these %s:\n%s", path, trap, bullets(list(dict.fromkeys(rows))))
        for (language, text), tasks in english_by_text.items():
            if len(tasks) > 1:
                log.warning("%s: tasks %s share one %s instruction, %r.", path, list(tasks.values()), language, text)

    def calibration(self, language: str) -> list[tuple[str, str]]:
        """Returns pairs of English and translation, of other tasks than this suite's."""
        if not (pairs := self._calibration.pairs(language)):
            raise VlajaxError(
                f"The offset for {language} needs calibration instructions of tasks outside {self._suite}.\n"
                f"Add {language} rows for another suite to the instruction file, with a suite column, "
                f"or drop average-shift. For instructions of your own, write {bundled.CALIBRATION} as the suite, "
                "and the English as the task."
            )
        return pairs

    def whole_calibration(self) -> dict[str, list[tuple[str, str]]]:
        """Returns the calibration pairs of every language that has any, whether or not it is evaluated."""
        return self._calibration.of_all_languages()


def calibration_without(instructions: Iterable[str]) -> dict[str, list[tuple[str, str]]]:
    """Returns the bundled calibration pairs of each language, but for those of some English instructions."""
    return Calibration(instructions).of_all_languages()


def _file_language(name: str, path: Path | None) -> str:
    if path is None:
        raise VlajaxError("--instructions-language is the language of an instruction file. Give the file too.")
    if (code := codes.find_code(name)) is None:
        raise VlajaxError(f"--instructions-language takes one language, such as sv or Swedish, and not {name!r}.")
    return code
