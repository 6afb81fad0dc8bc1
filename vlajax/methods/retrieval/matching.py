"""Scores how well an instruction in another language matches English ones, from the policy's own token states."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

Words = Float[np.ndarray, "token width"]
Calibration = Mapping[str, Sequence[tuple[Words, Words]]]
"""By language, the states of instructions in English and in that language."""

# Chosen on experiments/wordings/development.csv and on the LIBERO suites' instructions.
_OWN_MEAN, _TOKEN_WEIGHT, _SHRINKAGE = 0.5, 0.1, 0.03
_TINY = 1e-30


def _unit(x: Words) -> Words:
    return x / np.maximum(np.linalg.norm(x, axis=-1, keepdims=True), _TINY)


def _second_moment(rows: Float[np.ndarray, "row width"]) -> Float[np.ndarray, "width width"]:
    """Scaled to trace 1, so that two of them can be mixed."""
    moment = (rows.T @ rows).astype(np.float64)
    return moment / max(np.trace(moment), _TINY)


def _score(cosines: Float[np.ndarray, "english_token token"]) -> float:
    return (cosines.max(axis=1).mean() + cosines.max(axis=0).mean()) / 2


class Evidence(NamedTuple):
    """How well a prompt's best match stands up.

    Attributes:
        margin: Its score less that of the next best instruction.
        lead: Its score less that of the best calibration instruction, which is of another task.
        coverage: The best cosine of the instruction's worst-matched token. It is low if the prompt omits something.
        excess: The most that any token of the prompt gains in squared cosine by taking an English token from another
            instruction, weighted by its norm. It is high if the prompt says something that the instruction does not.
        length: The prompt's tokens over those that a translation of the instruction usually has.
    """

    margin: float
    lead: float
    coverage: float
    excess: float
    length: float


class Matcher:
    """Compares token states once what translation alone does to them has been taken out.

        x ← x + offset(language) − c                    c is the mean English token
        x ← W · (x − ½ · mean of the prompt's x)        W = (D + 0.1·T + shrinkage)^−½
        score = ½ · (mean over English tokens of the best cosine + the same over the prompt's tokens)

    D is the second moment of what the offset leaves of (English − translated) in the calibration, and T that of the
    calibration's tokens. So directions in which translations wander count for little.

    Args:
        english: The states of the instructions to choose from.
        calibration: Pairs that share no task with them.
        tokens: Whether tokens are matched one by one. Otherwise each instruction is the mean of its tokens.
        whiten: Whether to apply W. With neither, this is the plain cosine after the offset.
    """

    def __init__(
        self, english: Sequence[Words], calibration: Calibration, *, tokens: bool = True, whiten: bool = True
    ) -> None:
        self._tokens, self._lengths = tokens, [len(words) for words in english]
        gaps = {
            language: np.array([en.mean(axis=0) - other.mean(axis=0) for en, other in pairs])
            for language, pairs in calibration.items()
        }
        self._offsets = {language: gap.mean(axis=0) for language, gap in gaps.items()}
        self._usual_offset = np.mean(list(self._offsets.values()), axis=0)
        distinct = {en.tobytes(): en for pairs in calibration.values() for en, _ in pairs}
        pool = np.concatenate([*english, *distinct.values()])
        self._centre = pool.mean(axis=0) * (tokens or whiten)
        others = [other + self._offsets[language] for language, pairs in calibration.items() for _, other in pairs]
        self._whitening = None
        if whiten:
            wander = np.concatenate([gap - self._offsets[language] for language, gap in gaps.items()])
            spread = np.concatenate([*map(self._centred, others), pool - self._centre])
            variance, axes = np.linalg.eigh(_second_moment(wander) + _TOKEN_WEIGHT * _second_moment(spread))
            self._whitening = (axes / np.sqrt(variance + _SHRINKAGE * variance.mean() + _TINY)).astype(np.float32)
        self._english = [self._directions(words) for words in english]
        self._unrelated = [self._directions(words) for words in distinct.values()]
        self._stretch = {
            language: float(np.median([len(other) / len(en) for en, other in pairs]))
            for language, pairs in calibration.items()
        }

    def _centred(self, words: Words) -> Words:
        words = words - self._centre
        return words - _OWN_MEAN * words.mean(axis=0)

    def _whitened(self, words: Words) -> Words:
        words = self._centred(words if self._tokens else words.mean(axis=0, keepdims=True))
        return words if self._whitening is None else words @ self._whitening

    def _directions(self, words: Words) -> Words:
        return _unit(self._whitened(words))

    def _shifted(self, words: Words, language: str) -> Words:
        return words + self._offsets.get(language, self._usual_offset)

    def scores(self, words: Words, language: str) -> Float[np.ndarray, " instruction"]:
        """From −1 to 1, for each English instruction. A language with no calibration gets the others' mean offset."""
        directions = self._directions(self._shifted(words, language))
        return np.array([_score(english @ directions.T) for english in self._english])

    def evidence(self, words: Words, language: str, chosen: int) -> Evidence:
        """Weighs the match of a prompt with the instruction at index `chosen`."""
        whitened = self._whitened(self._shifted(words, language))
        directions, norms = _unit(whitened), np.linalg.norm(whitened, axis=1)
        rivals = [english @ directions.T for english in self._english]
        cosines, unrelated = rivals.pop(chosen), [english @ directions.T for english in self._unrelated]
        here, elsewhere = (np.concatenate(rows).max(axis=0).clip(0) for rows in ([cosines], rivals + unrelated))
        stretch = self._stretch.get(language, np.median(list(self._stretch.values())))
        return Evidence(
            margin=float(_score(cosines) - max(map(_score, rivals), default=-1)),
            lead=float(_score(cosines) - max(map(_score, unrelated))),
            coverage=float(cosines.max(axis=1).min()),
            excess=float(((elsewhere**2 - here**2) * norms).max() / max(norms.mean(), _TINY)),
            length=float(len(words) / (stretch * self._lengths[chosen])),
        )
