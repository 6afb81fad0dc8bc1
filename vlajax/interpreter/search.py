"""Picks, for a prompt, the few candidates that are worth weighing."""

import functools
from collections.abc import Sequence

import numpy as np
import regex

from vlajax.interpreter.encoder import Encoder
from vlajax.interpreter.gloss import Gloss, WordSpace
from vlajax.interpreter.grammar import Instruction, Recombiner, parse, with_particle_joined
from vlajax.interpreter.lexicon import Kind, concepts, english_names, normalised
from vlajax.interpreter.typos import respelled
from vlajax.interpreter.vocabulary import Candidate, Encode, Vocabulary

_NEAREST_KNOWN, _NEAREST_NEW, _MOST_NEW_TOKENS = 4, 2, 64
_PICTURES = regex.compile(r"[\p{Extended_Pictographic}\p{Emoji_Modifier}]")


@functools.cache
def _lexicon_words() -> tuple[frozenset[str], frozenset[str]]:
    """The English words of the lexicon, and the others."""
    foreign = (name for concept in concepts() for name in concept.foreign)
    english, other = (
        frozenset(word for name in names for word in name.split()) for names in (english_names(), foreign)
    )
    return english, other


class Search:
    """The candidates of one list of known instructions.

    Args:
        known: The known instructions.
        space: The encoder's view of the lexicon.
        encode: Encodes the known instructions and their words, and may keep them.
        encoder: Encodes new instructions.

    Attributes:
        known: The candidate of each known instruction.
    """

    def __init__(self, known: Sequence[str], space: WordSpace, encode: Encode, encoder: Encoder) -> None:
        instructions = list(map(parse, known))
        self._encoder, self._recombiner = encoder, Recombiner(instructions)
        self._words = {word for instruction in instructions for word in instruction.plain.split()}
        self.vocabulary = Vocabulary(instructions, space, encode, encoder.pieces)
        self.known = dict(zip(known, self.candidates(instructions, encode), strict=True))

    def cleaned(self, prompt: str) -> str:
        """The text that is encoded for a prompt: normalised, and without slips of the keyboard if it is English."""
        (english, other), text = _lexicon_words(), normalised(_PICTURES.sub(" ", prompt))
        text = with_particle_joined(text)
        return respelled(text, [self._words, english], lambda word: word in other or not self._encoder.pieces(word)[1:])

    def candidates(self, instructions: Sequence[Instruction], encode: Encode) -> list[Candidate]:
        """Encodes instructions."""
        encoded = encode([instruction.plain for instruction in instructions])
        return list(map(self.vocabulary.candidate, instructions, encoded))

    def nearest_known(self, gloss: Gloss) -> list[Candidate]:
        """The likeliest known instructions. Of those that mean the same, only the nearest is kept.

        Two that give a thing different names are never merged, since the lexicon's synonyms may be two things here.
        """
        known = list(self.known.values())
        scores = self.vocabulary.rough_scores(gloss, [candidate.instruction for candidate in known])
        scores += np.array([candidate.sentence for candidate in known]) @ gloss.sentence
        nearest: dict[object, Candidate] = {}
        for index in np.argsort(-scores, kind="stable"):
            if len(nearest) < _NEAREST_KNOWN:
                instruction = known[index].instruction
                things = (word.text for word in instruction.content if word.kind == Kind.THING)
                nearest.setdefault((instruction.meaning, *things), known[index])
        return list(nearest.values())

    def nearest_new(self, gloss: Gloss, nearest: Sequence[Candidate]) -> list[Candidate]:
        """The recombinations of these candidates whose words fit the prompt better than theirs do."""
        known = [candidate.instruction for candidate in nearest]
        new = list({other.meaning: other for one in known[::-1] for other in self._recombiner.neighbours(one)}.values())
        scores, least = self.vocabulary.rough_scores(gloss, new), self.vocabulary.rough_scores(gloss, known).max()
        best = [new[index] for index in np.argsort(-scores, kind="stable")[:_NEAREST_NEW] if scores[index] > least]
        # They are encoded while the prompt waits, so a second one must fit into a short row with the first.
        tokens = sum(len(self._encoder.pieces(instruction.plain)) + 2 for instruction in best)
        best = best if tokens <= _MOST_NEW_TOKENS else [one for one in best[:1] if self._encoder.fits(one.plain)]
        return self.candidates(best, self._encoder.encode)
