"""Reads a user's benchmark: a row for each task and language, or a row for each task and a column for each language."""

import collections
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from vlajax.agents.benchmarks.items import Candidate, Item, language_code, whole_number
from vlajax.agents.scoring import as_number
from vlajax.errors import VlajaxError, bullets, log
from vlajax.io.rows import read_rows
from vlajax.io.tables import Row, as_text, column_key, warn_of_unused
from vlajax.languages import scripts
from vlajax.languages.codes import find_heading_code

_HINT = "Give it the columns task, language and prompt, or one column for each language. The column answer is optional."
_TASK = ("task", "task_id", "id", "idx")
_LANGUAGE = ("language", "lang", "locale")
_PROMPT = ("prompt", "question", "instruction", "text")
_ANSWER = ("answer", "answers", "gold")
_NO_VALUE = re.compile(r"#n/a|#[a-z/0]+[!?]|nan|<na>|null", re.IGNORECASE)


def _language_column(name: str, roles: Sequence[str]) -> str | None:
    """Returns the language of a column such as `answer_zh`, or of a bare `zh` for the prompt."""
    words = "|".join(roles)
    rest = re.sub(rf"^(?:{words})[_.(]+|[_.(]+(?:{words})\)?$", "", name)
    if rest == name:
        return find_heading_code(name.replace("_(", " (")) if roles == _PROMPT else None
    return find_heading_code(rest.removesuffix(")"))


def _recognise(names: Sequence[str]) -> int:
    known = (*_TASK, *_LANGUAGE, *_PROMPT, *_ANSWER)
    return sum(name in known or bool(_language_column(name, _PROMPT)) for name in map(column_key, names))


def _is_prompt(name: str) -> bool:
    return name in _PROMPT or (name not in (*_TASK, "no") and bool(_language_column(name, _PROMPT)))


def _entry(row: Row, task: str, language: str, prompt_column: str, answer_column: str | None) -> Candidate:
    given = row.values.get(answer_column or "")
    texts = (as_text(answer, f"{row.place}: an answer") for answer in (given if type(given) is list else [given]))
    answers = tuple(answer for answer in texts if answer and not _NO_VALUE.fullmatch(answer))
    prompt, numbers = row.text(prompt_column), frozenset(map(as_number, answers))
    # Words may be translated, but a task has the same number for its answer in every language.
    shared = (("right answer", numbers),) if answers and None not in numbers else ()
    item = Item(whole_number(task), language, prompt, answers)
    blank = not prompt or bool(_NO_VALUE.fullmatch(prompt))
    return Candidate(item, row.place, blank, (("presence of an answer", bool(answers)), *shared))


def _one_spelling(tasks: Sequence[str], codes: Sequence[str]) -> list[str]:
    """Ids that differ only in case, width or a full stop are one task, unless some language has both."""
    keys = [unicodedata.normalize("NFKC", task).casefold().rstrip(".") for task in tasks]
    spellings = collections.Counter((key, code) for key, code, _ in set(zip(keys, codes, tasks, strict=True)))
    apart, first = {key for (key, _), count in spellings.items() if count > 1}, dict[str, str]()
    return [task if key in apart else first.setdefault(key, task) for key, task in zip(keys, tasks, strict=True)]


def _long_layout(rows: list[Row]) -> Iterator[Candidate]:
    codes = [language_code(row, row.text(*_LANGUAGE).rstrip(".")) for row in rows]
    for row, task, code in zip(rows, _one_spelling([row.text(*_TASK) for row in rows], codes), codes, strict=True):
        yield _entry(row, task, code, row.first_column(_PROMPT) or _PROMPT[0], row.first_column(_ANSWER))


def _wide_layout(path: Path, rows: list[Row]) -> Iterator[Candidate]:
    names = list(dict.fromkeys(name for row in rows for name in row.values))
    task, answer = (next((name for name in role if name in names), None) for role in (_TASK, _ANSWER))
    if task == "id" and any(len(str(row.values.get("id")).split()) > 3 for row in rows):
        raise VlajaxError(f"{path}: the column id could be the task or Indonesian. Call it task or Indonesian.")
    prompts: dict[str, str] = {}
    for name in names:
        # A column such as `no` or `id` that holds no phrase is a numbering, not Norwegian or Indonesian.
        numbers = name in ("no", "id", "nr", "num") and not any(" " in str(row.values.get(name)) for row in rows)
        code = None if name == task or numbers else _language_column(name, _PROMPT)
        if code and prompts.setdefault(code, name) != name:
            raise VlajaxError(f"{path}: the columns {prompts[code]!r} and {name!r} are both {code}. Keep one.")
    if not prompts:
        raise VlajaxError(f"{path} names no language. Its columns are: {', '.join(names[:20])[:400]}. {_HINT}")
    answers = {code: name for name in names if (code := _language_column(name, _ANSWER))}
    warn_of_unused(path, (name for name in names if name not in (task, answer, *prompts.values(), *answers.values())))
    for number, row in enumerate(rows, 1):
        label = row.text(task) if task else str(number)
        if not (filled := {code: name for code, name in prompts.items() if name in row.values}):
            # It becomes a blank entry, so that it is counted among the dropped rows.
            yield from (Candidate(Item(label, code, ""), row.place, blank=True) for code in prompts)
        for code, name in filled.items():
            yield _entry(row, label, code, name, answers.get(code, answer))


def read_user_file(path: Path) -> Iterator[Candidate]:
    """Yields each task of a user's benchmark file in each language that it has."""
    rows = read_rows(path, _recognise, _HINT, is_prose=_is_prompt)
    return _long_layout(rows) if any(row.first_column(_LANGUAGE) for row in rows) else _wide_layout(path, rows)


def check_text(language: str, entries: Sequence[Candidate]) -> None:
    """Refuses garbled prompts and answers.

    Prompts in another script get only a warning, since a task may be mostly code or a quotation.
    """
    prompts = [(entry.place, entry.item.prompt) for entry in entries if not entry.blank]
    answers = [(entry.place, answer) for entry in entries for answer in entry.item.answers]

    def faults(texts: list[tuple[str, str]], kind: str, check: Callable[[str, str], str | None]) -> list[str]:
        return [f"{place}: the {kind} {fault}" for place, text in texts if (fault := check(text, language))]

    if damaged := faults(prompts, "prompt", scripts.damage) + faults(answers, "answer", scripts.damage):
        raise VlajaxError(
            f"The benchmark's {language} cannot be used:\n{bullets(damaged)}\n"
            "Mend these rows, or leave the language out with --languages."
        )
    if foreign := faults(prompts, "prompt", scripts.wrong_script):
        log.warning("Check these %s prompts, which are used as they are:\n%s", language, bullets(foreign))
