"""Makes near misses of any instruction, from which the network learns what a wrong candidate looks like."""

import itertools
import random
from collections.abc import Iterator

import numpy as np

from vlajax.interpreter.grammar import NOMINAL, Instruction, Word, parse
from vlajax.interpreter.lexicon import Kind, concepts
from vlajax.interpreter.vocabulary import Vocabulary

_RELATED_ONES = 6
# The two nearest concepts may be what a translation says.
_RELATED = slice(2, 15)


def near_misses(instruction: Instruction, vocabulary: Vocabulary, rng: random.Random) -> list[Instruction]:
    """Puts related and opposite concepts in place of single words, and exchanges the things of two phrases."""
    changeable = [word for word in instruction.content if word.kind not in (Kind.CARRY, Kind.CONTACT)]
    senses = dict(zip(instruction.content, vocabulary.senses(instruction), strict=True))
    changes = [
        (word, rng.choice(_related(word, senses[word][0], vocabulary)))
        for word in rng.choices(changeable, k=_RELATED_ONES)
    ]
    for word in instruction.content:
        opposed = np.flatnonzero(vocabulary.opposites[list(word.concepts)].any(axis=0))
        if len(opposed) and word.kind != Kind.CARRY:
            changes.append((word, concepts()[rng.choice(opposed)].english[0]))
    texts = [_replaced(instruction, {id(word): name}) for word, name in changes]
    texts += [_replaced(instruction, names) for names in _omissions(instruction)]
    things = [nouns for phrase in instruction.phrases if (nouns := [word for word in phrase if word.kind in NOMINAL])]
    for first, second in itertools.combinations(things, 2):
        if first[0].role != second[0].role:
            names = dict.fromkeys(map(id, [*first, *second]), "")
            for old, new in ((first, second), (second, first)):
                names[id(old[0])] = " ".join(word.text for word in new)
            texts.append(_replaced(instruction, names))
    # A name may have come apart into words that the vocabulary lacks.
    readable = [altered for altered in map(parse, texts) if all(vocabulary.senses(altered))]
    return [altered for altered in readable if altered.meaning != instruction.meaning]


def _omissions(instruction: Instruction) -> Iterator[dict[int, str]]:
    """Leaves out a side, or one noun of a compound. A prompt that has the word then asks for something else."""
    for word, following in itertools.pairwise(instruction.words):
        if word.kind == Kind.POSITION or word.kind == following.kind == Kind.THING:
            yield {id(word): ""}


def _related(word: Word, sense: int, vocabulary: Vocabulary) -> list[str]:
    names = {name for index in word.concepts for name in concepts()[index].english}
    order = np.argsort(-vocabulary.relatedness[sense, : len(concepts())])
    rivals = [concepts()[index] for index in order if vocabulary.kinds[index] == word.kind]
    return [rival.english[0] for rival in rivals if names.isdisjoint(rival.english)][_RELATED]


def _replaced(instruction: Instruction, names: dict[int, str]) -> str:
    return " ".join(names.get(id(word), word.text) for word in instruction.words)
