"""Reads FLORES-200, XQuAD, XNLI, Belebele and XCOPA, as their authors and as the hub lay them out.

The words round a task are English in every language, like the scaffold, so only the task's own text varies. That
text stays as published, with any invisible marks, so that scores can be compared with other people's.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from vlajax.agents.benchmarks.items import LETTERS, Candidate, Item, language_code, whole_number
from vlajax.errors import VlajaxError
from vlajax.io.documents import read_object
from vlajax.io.rows import read_rows
from vlajax.io.tables import Row, as_text, count_of
from vlajax.io.text import read_text
from vlajax.languages.codes import english_name

_RELATIONS = ("entailment", "neutral", "contradiction")
_XNLI_COLUMNS = ("sentence1", "sentence2", "gold_label", "pairid", "language", "premise", "hypothesis", "label")


def _rows(path: Path, *columns: str, literal_quotes: bool = False) -> list[Row]:
    recognise, hint = count_of(*columns), f"It should have the columns {', '.join(columns)}."
    return read_rows(path, recognise, hint, is_prose=lambda key: True, verbatim=True, literal_quotes=literal_quotes)


def _right_index(row: Row, column: str, first: int, count: int) -> int | None:
    """Returns the index of the right choice, or None if the row has none. The file counts choices from `first`."""
    text = whole_number(row.text(column))
    if text in ("", "-1"):
        return None
    if text not in map(str, range(first, first + count)):
        raise VlajaxError(f"{row.place}: its {column} is {text[:40]!r}. Make it {first} to {first + count - 1}.")
    return int(text) - first


def _choice_entry(
    place: str, task: str, language: str, frame: str, texts: Sequence[str], choices: Sequence[str], right: int | None
) -> Candidate:
    listed = "\n".join(f"{letter}. {choice}" for letter, choice in zip(LETTERS, choices, strict=False))
    prompt = f"{frame.format(*texts)}\n{listed}\n\nFinish with the letter of one choice."
    item = Item(task, language, prompt, () if right is None else (LETTERS[right],), tuple(choices))
    return Candidate(item, place, right is None or not all((*texts, *choices)), (("right answer", right),))


def flores_sentences(path: Path) -> dict[str, str]:
    """Returns the sentences of a FLORES file by their line number, from 1."""
    if path.suffix.lower() in (".parquet", ".jsonl", ".json"):
        rows = _rows(path, "id", "text", "sentence")
        if not all(row.text("id").isdecimal() for row in rows) or len({row.text("id") for row in rows}) < len(rows):
            raise VlajaxError(f"{path}: each sentence needs a whole number of its own as id. Download it again.")
        rows.sort(key=lambda row: int(row.text("id")))
        first = int(rows[0].text("id"))
        return {str(int(row.text("id")) - first + 1): row.text("text", "sentence") for row in rows}
    # Not `splitlines`, which would also break a sentence at characters such as U+2028.
    return {str(number): line.strip() for number, line in enumerate(read_text(path).rstrip().split("\n"), 1)}


def flores(path: Path, language: str, target: str, references: dict[str, str]) -> Iterator[Candidate]:
    """Yields each FLORES sentence as the task of translating it into `target`, whose sentences are `references`."""
    sentences = flores_sentences(path)
    if len(sentences) != len(references):
        raise VlajaxError(
            f"{path} has {len(sentences):,} lines, and the file in {target} has {len(references):,}. Sentences align "
            "by line, so every later one would be paired wrongly. Remove any added line, or download it again."
        )
    for line, sentence in sentences.items():
        prompt = f"Sentence: {sentence}\n\nFinish with this sentence in {english_name(target)}."
        reference = references.get(line, "")
        item = Item(line, language, prompt, (reference,))
        yield Candidate(item, f"{path}, line {line}", not (sentence and reference))


def _squad_rows(path: Path) -> list[Row]:
    cure = "It should be in SQuAD's layout. Download it again."
    try:
        return [
            Row(("context", *asked), [paragraph["context"], *asked.values()], f"{path}, question {asked['id']}")
            for article in read_object(path, cure)["data"]
            for paragraph in article["paragraphs"]
            for asked in paragraph["qas"]
        ]
    except (KeyError, TypeError, AttributeError) as error:
        lack = f"it lacks {error}" if isinstance(error, KeyError) else "it is laid out otherwise"
        raise VlajaxError(f"{path} cannot be read: {lack}. {cure}") from None


def _answer_spans(row: Row) -> tuple[str, ...]:
    answers: Any = row.values.get("answers")
    try:
        texts = answers["text"] if isinstance(answers, dict) else [answer["text"] for answer in answers]
    except (KeyError, TypeError):
        texts = None
    if not isinstance(texts, list):
        raise VlajaxError(f"{row.place} has no answers with a text, as SQuAD's layout has. Download it again.")
    return tuple(filter(None, (as_text(text, f"{row.place}: an answer") for text in texts)))


def xquad(path: Path, language: str) -> Iterator[Candidate]:
    """Yields each XQuAD question as a task, named by its id."""
    for row in _squad_rows(path) if path.suffix.lower() == ".json" else _rows(path, "id", "context", "question"):
        passage, question, answers = row.text("context").lstrip("\ufeff"), row.text("question"), _answer_spans(row)
        prompt = (
            f"Passage: {passage}\nQuestion: {question}\n\nFinish with the shortest span of the passage that answers it."
        )
        item = Item(row.text("id"), language, prompt, answers)
        yield Candidate(item, row.place, not (passage and question and answers), passage=passage)


def xnli(path: Path, language: str | None) -> Iterator[Candidate]:
    """Yields each XNLI pair. The authors' file names each row's language and id; the hub's files align by order."""
    # The sentences hold quotation marks that quote nothing, on which a CSV reader would join rows.
    rows = _rows(path, *_XNLI_COLUMNS, literal_quotes=path.suffix.lower() in (".tsv", ".txt"))
    frame = "Premise: {}\nHypothesis: {}\nHow does the hypothesis relate to the premise?"
    for number, row in enumerate(rows, 1):
        code = language if language and "language" not in row.values else language_code(row, row.text("language"))
        label = row.text("gold_label", "label").lower().rstrip(".").replace("contradictory", "contradiction")
        if label in _RELATIONS or label in ("-", ""):
            right = _RELATIONS.index(label) if label in _RELATIONS else None
        elif "gold_label" in row.values:
            raise VlajaxError(f"{row.place}: its gold_label is {label[:40]!r}. Make it one of {', '.join(_RELATIONS)}.")
        else:
            right = _right_index(row, "label", 0, 3)
        task = str(number) if language and "pairid" not in row.values else whole_number(row.text("pairid"))
        texts = row.text("sentence1", "premise"), row.text("sentence2", "hypothesis")
        yield _choice_entry(row.place, task, code, frame, texts, _RELATIONS, right)._replace(passage=texts[0])


def belebele(path: Path, language: str) -> Iterator[Candidate]:
    """Yields each Belebele question, named by its link and number, and sorted since the files differ in order."""
    entries = []
    for row in _rows(path, "link", "question_number", "flores_passage", "question", "correct_answer_num"):
        link, number = row.text("link"), whole_number(row.text("question_number"))
        task, frame = link and number and f"{link}#{number}", "Passage: {}\nQuestion: {}"
        texts = row.text("flores_passage"), row.text("question")
        choices = [row.text(f"mc_answer{choice}") for choice in (1, 2, 3, 4)]
        right = _right_index(row, "correct_answer_num", 1, 4)
        entries.append(_choice_entry(row.place, task, language, frame, texts, choices, right)._replace(passage=link))
    yield from sorted(entries, key=lambda entry: entry.item.task)


def xcopa(path: Path, language: str) -> Iterator[Candidate]:
    """Yields each XCOPA premise. A row that asks for the cause in one language may ask for the effect in another."""
    for row in _rows(path, "premise", "choice1", "choice2", "question", "label", "idx"):
        if (asked := row.text("question").lower().rstrip(".")) not in ("cause", "effect"):
            raise VlajaxError(f"{row.place}: its question is {asked[:40]!r}. Make it cause or effect.")
        task, frame = whole_number(row.text("idx")), "Premise: {}\nWhich is its more likely {}?"
        texts, choices = (row.text("premise"), asked), (row.text("choice1"), row.text("choice2"))
        entry = _choice_entry(row.place, task, language, frame, texts, choices, _right_index(row, "label", 0, 2))
        yield entry._replace(shared=(("question (cause or effect)", asked), *entry.shared))
