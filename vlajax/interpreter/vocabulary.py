"""The lexicon together with the words of one list of instructions."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Bool, Float, Int

from vlajax.interpreter.encoder import Encoded
from vlajax.interpreter.gloss import Gloss, WordSpace, unit
from vlajax.interpreter.grammar import Instruction, Role, Word, compounds, implied, is_switching
from vlajax.interpreter.lexicon import Concept, Kind, Spellings, concepts, english_names, opposites

_INSTRUCTIONS_REMEMBERED = 8192
Encode = Callable[[Sequence[str]], list[Encoded]]


@functools.cache
def lexicon_spellings() -> Spellings:
    """Finds the names of the bundled concepts."""
    return Spellings(concepts())


def _is_second_name(word: Word) -> bool:
    return word.kind == Kind.THING and not any(
        word.text.startswith(concepts()[index].english[0]) for index in word.concepts
    )


class Candidate(NamedTuple):
    """An instruction that a prompt may mean. Its arrays have a row for each word of its content."""

    instruction: Instruction
    kinds: Int[np.ndarray, " word"]
    roles: Int[np.ndarray, " word"]
    switching: Int[np.ndarray, " word"]
    means: Bool[np.ndarray, "word concept"]
    is_neutral: Bool[np.ndarray, " concept"]
    words: Float[np.ndarray, "3 word width"]
    tokens: Float[np.ndarray, "3 token width"]
    sentence: Float[np.ndarray, " 2*width"]


class Vocabulary:
    """Each word of the known instructions that the lexicon lacks becomes a concept of its own.

    Args:
        known: The known instructions.
        space: The encoder's view of the lexicon.
        encode: Encodes texts.
        split: Splits a text into the encoder's tokens.

    Attributes:
        kinds: Each concept's kind.
        is_neutral: Whether a prompt may hold the concept without meaning anything else by it.
        is_translated: Whether the lexicon has its names in other languages.
        is_in_scene: Whether a known instruction has it, which makes it a likely rival.
        opposites: Marks opposite concepts.
        relatedness: The cosine of each two concepts.
    """

    def __init__(
        self, known: Sequence[Instruction], space: WordSpace, encode: Encode, split: Callable[[str], list[str]]
    ) -> None:
        words = [word for instruction in known for word in instruction.content]
        # A thing's second name may have another sense here than in the lexicon, so it gets a concept of its own too.
        unlisted = {word.text: word.kind for word in words if not word.concepts or _is_second_name(word)}
        unlisted |= {text: Kind.THING for instruction in known for text in compounds(instruction).values()}
        added = [Concept(kind, (text,)) for text, kind in unlisted.items()]
        everything = (*concepts(), *added)
        self._added = {text: index for index, text in enumerate(unlisted, len(concepts()))}
        self._texts, self._spellings, self._split = {word.text for word in words}, Spellings(added), split
        self._space = space.with_names(encode(list(unlisted)))
        self.senses = functools.lru_cache(_INSTRUCTIONS_REMEMBERED)(self._senses)
        self.kinds = np.array([concept.kind for concept in everything])
        self.is_neutral = np.isin(self.kinds, (Kind.FILLER, Kind.CARRY))
        self.is_translated = np.array([bool(concept.foreign) for concept in everything])
        self.opposites = np.pad(opposites(), (0, len(unlisted)))
        self.is_in_scene: Bool[np.ndarray, " concept"] = np.concatenate(list(map(self.means, known))).sum(axis=0) > 0
        self.relatedness = (self._space.centres @ self._space.centres.swapaxes(1, 2)).mean(axis=0)

    def _senses(self, instruction: Instruction) -> list[tuple[int, ...]]:
        """For each word of an instruction's content, the indices of the concepts that it may mean."""
        senses, compound = [], compounds(instruction)
        for word in instruction.content:
            # The lexicon lets a pan be a pot. Where the instructions have both, each word keeps to its own concept.
            own = [index for index in word.concepts if concepts()[index].english[0] not in self._texts - {word.text}]
            own += [self._added[text] for text in (word.text, compound.get(word)) if text in self._added]
            if word.role == Role.OTHER and word.kind == Kind.CONTACT:
                own += english_names()["from"]  # "The cup on the shelf" is taken "from the shelf".
            elif word.text == "from" and any(other.role == Role.GOAL for other in instruction.words):
                own += [*english_names()["on"], *english_names()["in"]]
            senses.append(tuple(own) or word.concepts)
        return senses

    def means(self, instruction: Instruction) -> Bool[np.ndarray, "word concept"]:
        """Marks the senses of each word."""
        return np.array([np.isin(np.arange(len(self.kinds)), senses) for senses in self.senses(instruction)])

    def gloss(self, prompt: Encoded) -> Gloss:
        """Compares a prompt with every concept."""
        spelled = [spellings.find(prompt.pieces) for spellings in (lexicon_spellings(), self._spellings)]
        return self._space.gloss(prompt, np.concatenate(spelled, axis=1))

    def candidate(self, instruction: Instruction, encoded: Encoded) -> Candidate:
        """Joins an instruction to the encoding of its plain text."""
        words, content, tokens = instruction.words, instruction.content, self._space.directions(encoded)
        owner = np.repeat(np.arange(len(words)), [len(self._split(word.text)) for word in words])
        pooling = np.array([owner == index for index, word in enumerate(words) if word in content], np.float32)
        kinds, roles, switching = np.array([(word.kind, word.role, is_switching(word)) for word in content]).T
        sentence = self._space.sentence(encoded)
        is_neutral = self.is_neutral | np.isin(np.arange(len(self.kinds)), implied(instruction))
        means = self.means(instruction)
        return Candidate(
            instruction, kinds, roles, switching, means, is_neutral, unit(pooling @ tokens), tokens, sentence
        )

    def rough_scores(self, gloss: Gloss, instructions: Sequence[Instruction]) -> Float[np.ndarray, " instruction"]:
        """Ranks instructions by their words alone: how well each word is found, and each token accounted for."""
        best, neutral = gloss.likeness.max(axis=1), gloss.likeness[:, self.is_neutral].max(axis=1)
        column = functools.cache(lambda indices: gloss.likeness[:, indices].max(axis=1))
        scores = []
        for instruction in instructions:
            likeness = np.array(list(map(column, self.senses(instruction))))
            found = (2 * likeness - best).max(axis=1).mean()
            scores.append(found + 2 * np.maximum(likeness.max(axis=0), neutral).mean())
        return np.array(scores)
