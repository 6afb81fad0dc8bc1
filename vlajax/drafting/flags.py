"""Says why a translation may be wrong. Each flag is a short phrase that stands in the draft and in reports."""

import collections
import functools
from collections.abc import Iterable, Iterator, Mapping

from vlajax.drafting import meaning
from vlajax.drafting.keys import TaskKey
from vlajax.languages import scripts
from vlajax.languages.bundled import ENGLISH

UNCHECKED = "not translated back yet"
_MOST_NAMED = 3
_MOST_ID_CHARACTERS = 60


class Checker:
    """Flags translations of some tasks. A task's rivals are the other tasks of its suite.

    Args:
        english: Each task's English.
    """

    def __init__(self, english: Mapping[TaskKey, str]) -> None:
        self.english = dict(english)
        self._ids: dict[str, dict[str, str]] = collections.defaultdict(dict)
        for key, text in english.items():
            self._ids[key.suite].setdefault(text, key.task)
        self._tasks = {suite: meaning.Tasks(ids) for suite, ids in self._ids.items()}
        # A draft is saved many times, and each save flags every row.
        self.flags = functools.cache(lambda *row: tuple(self._flags(*row)))

    def _flags(self, key: TaskKey, language: str, text: str, back: str | None) -> Iterator[str]:
        """Yields the flags that one row earns by itself. `back` is None for a text that a person wrote."""
        own, is_foreign = self.english[key], not language.startswith(f"{ENGLISH}-")
        if is_foreign and meaning.is_english(text, own):
            yield "left in English"
            return
        if scripts.damage(text, language):
            yield "garbled"
        elif scripts.wrong_script(text, language):
            yield "in the wrong script"
        if back is None:
            return
        if not back:
            yield UNCHECKED
            return
        if _wording(back) == _wording(text) and is_foreign and meaning.has_words(text):
            yield "comes back unchanged, so it may be English"
            return
        if rival := self._tasks[key.suite].rival(back, own):
            yield f"comes back as another task ({self._ids[key.suite][rival][:_MOST_ID_CHARACTERS]})"
        elif meaning.is_unrelated(back, own):
            yield "comes back as something else"
            return
        elif words := meaning.reversal(back, own):
            yield "comes back with '{1}' for '{0}'".format(*words)
        elif meaning.is_swapped(back, own):
            yield "comes back with a thing and its place swapped"
        elif meaning.is_answered(back, own):
            yield "comes back as an answer, not a question"
        if (is_negated := meaning.is_negated(back)) != meaning.is_negated(own):
            yield f"comes back with a negation {'gained' if is_negated else 'lost'}"
        if number := meaning.lost_number(text, back, own):
            yield f"has lost the number {number}"

    def collisions(self, rows: Iterable[tuple[TaskKey, str, str]]) -> dict[tuple[TaskKey, str], str]:
        """Returns a flag, by task and language, for each row whose text is also that of a task with other English."""
        groups = collections.defaultdict(list)
        for key, language, text in rows:
            groups[key.suite, language, _wording(text)].append(key)
        flags = {}
        for (_, language, _), keys in groups.items():
            tasks = {_wording(self.english[key]): key.task[:_MOST_ID_CHARACTERS] for key in keys if len(keys) > 1}
            for key in keys if len(tasks) > 1 else ():
                others = (task for english, task in tasks.items() if english != _wording(self.english[key]))
                named = ", ".join(task for task, _ in zip(others, range(_MOST_NAMED), strict=False))
                flags[key, language] = f"collides with another task ({named})"
        return flags


def _wording(text: str) -> str:
    """Returns the form in which two texts are the same to a reader, whatever their case, spaces and full stops."""
    return " ".join(text.casefold().split()).strip(" .!?¡¿。！？।؟")
