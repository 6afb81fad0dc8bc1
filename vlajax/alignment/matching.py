"""Scores how well an instruction in another language matches English ones, from the policy's own token states."""

from collections.abc import Mapping, Sequence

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
        self._tokens = tokens
        gaps = {
            language: np.array([en.mean(axis=0) - other.mean(axis=0) for en, other in pairs])
            for language, pairs in calibration.items()
        }
        self._offsets = {language: own.mean(axis=0) for language, own in gaps.items()}
        self._usual_offset = np.mean(list(self._offsets.values()), axis=0)
        distinct = {en.tobytes(): en for pairs in calibration.values() for en, _ in pairs}
        pool = np.concatenate([*english, *distinct.values()])
        self._centre = pool.mean(axis=0) * (tokens or whiten)
        others = [other + self._offsets[language] for language, pairs in calibration.items() for _, other in pairs]
        self._whitening = None
        if whiten:
            wander = np.concatenate([own - self._offsets[language] for language, own in gaps.items()])
            spread = np.concatenate([*map(self._centred, others), pool - self._centre])
            variance, axes = np.linalg.eigh(_second_moment(wander) + _TOKEN_WEIGHT * _second_moment(spread))
            self._whitening = (axes / np.sqrt(variance + _SHRINKAGE * variance.mean() + _TINY)).astype(np.float32)
        self._english = [self._directions(each) for each in english]
        self.unrelated = np.array([self._scores(each).max() for each in others])
        """The best score of each calibration instruction, none of which has its English among those to choose from."""

    def _centred(self, words: Words) -> Words:
        words = words - self._centre
        return words - _OWN_MEAN * words.mean(axis=0)

    def _directions(self, words: Words) -> Words:
        words = self._centred(words if self._tokens else words.mean(axis=0, keepdims=True))
        return _unit(words if self._whitening is None else words @ self._whitening)

    def _scores(self, words: Words) -> Float[np.ndarray, " instruction"]:
        own = self._directions(words)
        cosines = [english @ own.T for english in self._english]
        return np.array([(each.max(axis=1).mean() + each.max(axis=0).mean()) / 2 for each in cosines])

    def scores(self, words: Words, language: str) -> Float[np.ndarray, " instruction"]:
        """From −1 to 1, for each English instruction. A language with no calibration gets the others' mean offset."""
        return self._scores(words + self._offsets.get(language, self._usual_offset))
