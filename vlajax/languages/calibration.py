"""Pairs of English and translated instructions of tasks that are not evaluated, from which methods learn a language."""

import collections
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from vlajax.languages import bundled, codes
from vlajax.languages.bundled import CALIBRATION, ENGLISH
from vlajax.languages.controls import PARAPHRASE
from vlajax.languages.faults import fault_of, is_blank, refuse
from vlajax.languages.layouts import Entry, suite_name
from vlajax.languages.placing import Key, by_english, is_sentence, spelling, tidy

_CURE = "These rows are for calibration. Mend or remove them."


def is_for_calibration(entry: Entry) -> bool:
    """Whether a file gives this entry as calibration, and for no task."""
    return suite_name(entry.suite or "") == CALIBRATION


class Calibration:
    """The pairs of the bundled suites, and those of a user's file.

    Args:
        evaluated: The English instructions that must stay out of it.
        path: The user's file, if any.
        placed: The file's entries for the tasks of suites. They take the place of the bundled texts.
        own: The file's entries that are for calibration alone.
    """

    def __init__(
        self,
        evaluated: Iterable[str],
        path: Path | None = None,
        placed: Mapping[Key, Entry] | None = None,
        own: Sequence[Entry] = (),
    ) -> None:
        self._evaluated, self._path, self._placed = set(map(spelling, evaluated)), path, placed or {}
        self._own: dict[str, dict[str, str]] = collections.defaultdict(dict)
        problems = []
        for entry in by_english(own):
            language, english = codes.find_code(entry.language or ""), tidy(next(iter(entry.tasks), ""))
            if language == ENGLISH or entry.language == PARAPHRASE or is_blank(text := tidy(entry.text)):
                continue
            if language is None:
                problems.append(f"{entry.place}: {entry.language!r} is not a language")
            elif not is_sentence(english):
                problems.append(f"{entry.place}: it has no English; write that as its task")
            elif fault := fault_of(english, ENGLISH) or fault_of(text, language):
                problems.append(f"{entry.place}: {language} for {english!r:.80} {fault}")
            elif self._own[language].setdefault(english, text) != text:
                problems.append(f"{entry.place}: {language} for {english!r:.80} is doubled")
        refuse(path, problems, _CURE)

    def of_all_languages(self) -> dict[str, list[tuple[str, str]]]:
        """Returns the pairs of every language that has any."""
        named = {*bundled.LANGUAGES, *self._own, *(language for _, _, language in self._placed)} - {ENGLISH}
        return {language: pairs for language in codes.in_order(named) if (pairs := self.pairs(language))}

    def pairs(self, language: str) -> list[tuple[str, str]]:
        """Returns the pairs of one language, of which there may be none."""
        pairs, problems = [], []
        for suite in bundled.CALIBRATION_SUITES:
            for index, row in enumerate(bundled.rows(suite)):
                if spelling(row[ENGLISH]) in self._evaluated:
                    continue
                texts = {code: row[code] if code in bundled.LANGUAGES else "" for code in (ENGLISH, language)}
                for code in texts:
                    if (entry := self._placed.get((suite, index, code))) and not is_blank(entry.text):
                        texts[code] = entry.text
                        if fault := fault_of(entry.text, code):
                            problems.append(f"{entry.place}: {code} for task {index} of {suite} {fault}")
                if texts[language]:
                    pairs.append((texts[ENGLISH], texts[language]))
        refuse(self._path, problems, _CURE)
        return pairs + [
            pair for pair in self._own.get(language, {}).items() if spelling(pair[0]) not in self._evaluated
        ]
