"""Swaps each English instruction for its translation, for clients that cannot change their instructions."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any, NamedTuple

from vlajax.errors import VlajaxError, log
from vlajax.interventions.wrapped import RewritingPolicy
from vlajax.languages import bundled, codes
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.calibration import is_for_calibration
from vlajax.languages.faults import fault_of, is_blank, refuse
from vlajax.languages.layouts import Entry, read_entries, suite_name
from vlajax.languages.placing import by_english, is_sentence, place_entries, spelling, tidy
from vlajax.methods.substitution import SubstitutingPolicy, quoted
from vlajax.policies.base import Policy
from vlajax.policies.prompts import check_prompts, prompt_text
from vlajax.store.digests import digest
from vlajax.suites.base import Suite

_BUNDLED = "vlajax's model-translated table"


class Translations(NamedTuple):
    """A language's instructions by the `spelling` of their English, and where they come from."""

    language: str
    texts: dict[str, str]
    source: str


def translations_from(
    path: str | os.PathLike[str] | None, language: str | None, suite: Suite | None
) -> Translations | None:
    """Reads a server's translations, or gives None if it is to leave the instructions as they are."""
    if language is None:
        if path is not None:
            raise VlajaxError(f"Say which language of {path} the policy is to get, as in --language de.")
        return None
    if (code := codes.find_code(language)) is None:
        raise VlajaxError(f"--language takes one language, such as sv or Swedish, and not {language!r}.")
    if code == ENGLISH:
        log.info("The language is English, so instructions are left as they are.")
        return None
    if path is not None:
        return Translations(code, _from_file(Path(path), code, suite), str(path))
    if code not in bundled.LANGUAGES:
        raise VlajaxError(
            f"No {codes.english_name(code)} instructions are bundled. Give them with --instructions FILE."
        )
    texts = {spelling(row[ENGLISH]): row[code] for name in bundled.SUITES for row in bundled.rows(name)}
    return Translations(code, texts, _BUNDLED)


def _from_file(path: Path, language: str, suite: Suite | None) -> dict[str, str]:
    try:
        entries = read_entries(path, language=language, suite=suite.name if suite else None)
    except VlajaxError as error:
        raise VlajaxError(str(error).replace("Leave --instructions-language out", "Check --language")) from None
    entries = by_english([entry for entry in entries if not is_for_calibration(entry)])
    entries = [entry for entry in entries if codes.find_code(entry.language or "") == language]
    found: dict[str, tuple[str, Entry]] = {}
    problems = []
    for english, entry in _with_english(path, entries, suite):
        if is_blank(text := tidy(entry.text)):
            continue
        earlier, first = found.setdefault(spelling(english), (text, entry))
        if fault := fault_of(text, language):
            problems.append(f"{entry.place}: {language} for {english!r:.80} {fault}")
        elif earlier != text:
            problems.append(f"{entry.place}: {english!r:.80} has another translation at {first.place}")
    refuse(path, problems, "A server goes by the English, so give each English instruction one translation.")
    if not found:
        raise VlajaxError(f"{path} has no instructions in {language}. Check --language.")
    return {english: text for english, (text, _) in found.items()}


def _with_english(path: Path, entries: Sequence[Entry], suite: Suite | None) -> Iterator[tuple[str, Entry]]:
    """Gives each entry its English, which a suite must supply where the file names a task by its index or name."""
    names, listed = {task.name for task in suite.tasks} if suite else set(), []
    for entry in entries:
        written = next(iter(entry.tasks), "")
        if written not in names and is_sentence(written.replace("_", "") if " " in written else written):
            yield written, entry
        elif suite or suite_name(entry.suite or "") in bundled.SUITES:
            listed.append(entry)
        else:
            raise VlajaxError(
                f"{path}: {entry.place} has no English, by which a server finds a translation. Give it in a column "
                "named en. For tasks that go by index or name, you can also name the suite with --suite."
            )
    tasks = {name: bundled.tasks(name) for name in bundled.SUITES} | ({suite.name: suite.tasks} if suite else {})
    if listed:
        home = suite.name if suite else suite_name(listed[0].suite or "")
        for (name, index, _), placed in place_entries(path, listed, home, tasks).items():
            yield tasks[name][index].english, placed[0]


class SwappingPolicy(RewritingPolicy):
    """Gives its base, which may be under a method, the translation of each instruction."""

    def __init__(self, base: Policy, translations: Translations) -> None:
        language, texts, _ = self._translations = translations
        detail = f"{language} {digest(*(text for pair in sorted(texts.items()) for text in pair)):x}"
        super().__init__(base, name=f"{language} on", about=f"told each instruction in {language}", detail=detail)
        self._logged: set[str] = set()
        if translations.source != _BUNDLED and not isinstance(base, SubstitutingPolicy):  # That may replace them.
            check_prompts(base, {f"{translations.source}: {text!r:.80}": text for text in texts.values()})

    def rewrite(self, prompt: str) -> tuple[str, dict[str, Any]]:
        """Gives the translation. Without one there are no actions, since they would count as the language's."""
        language, texts, source = self._translations
        if (english := spelling(prompt := prompt_text(prompt))) not in texts:
            raise VlajaxError(
                f"There is no {language} for {quoted(prompt)} in {source}. Add it to the file of --instructions."
            )
        if english not in self._logged:
            self._logged.add(english)
            log.info("%s is swapped for %s.", quoted(prompt), quoted(texts[english]))
        return texts[english], {}

    def start_rewriting(self, prompt: str) -> Future[str] | None:
        """Starts whatever the method needs for the translation."""
        return self.base.start_rewriting(self.rewrite(prompt)[0]) if isinstance(self.base, RewritingPolicy) else None

    def check_prompt(self, prompt: str) -> None:
        """Refuses an instruction that has no translation, or whose translation the base cannot read whole."""
        self.base.check_prompt(self.rewrite(prompt)[0])

    def count_tokens(self, prompt: str) -> int | None:
        """The length of the translation."""
        return self.base.count_tokens(self.rewrite(prompt)[0])
