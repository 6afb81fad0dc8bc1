"""Measures, before `centred` is used, whether a policy's token states can find an instruction at all."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from vlajax.errors import log
from vlajax.methods.retrieval.matching import Matcher, Words

POOR_BELOW = 0.9
_CANDIDATES, _FEWEST_CANDIDATES, _MOST_FOLDS = 10, 5, 4
_MOST_WIDTH = 1024


class Quality(NamedTuple):
    """How many held-out translations were tried, and how many of them found their own English instruction."""

    found: int
    tried: int

    @property
    def poor(self) -> bool:
        """Whether too few were found, or none could be tried."""
        return not self.tried or self.found < POOR_BELOW * self.tried


class QualityLog:
    """Logs one good figure and one warning at most, however many tasks and settings a run fits `centred` for."""

    def __init__(self) -> None:
        self._said: set[bool] = set()

    def say(self, quality: Quality, policy_name: str, layer: int) -> None:
        """Logs the figure, unless one of its kind has been logged."""
        if quality.poor in self._said:
            return
        self._said.add(quality.poor)
        if not quality.tried:
            finding = f"centred cannot measure its matching on {policy_name}: it has too few calibration instructions."
        else:
            finding = (
                f"centred's matching on {policy_name} at layer {layer} is {'poor' if quality.poor else 'good'}: "
                f"{quality.found} of {quality.tried} held-out calibration translations "
                f"({100 * quality.found // quality.tried}%) found their English instruction."
            )
        if quality.poor:
            log.warning(
                "%s It needs %.0f%%, since a wrong match makes the policy do another task. Where it guesses the "
                "language, it will leave every prompt alone unless guess=always. Try centred with another "
                "layer, or translate the prompts.",
                finding,
                100 * POOR_BELOW,
            )
        else:
            log.info("%s", finding)


def measure_quality(
    pairs: Mapping[str, list[tuple[str, str]]], words: Mapping[str, Words], *, tokens: bool, whiten: bool
) -> Quality:
    """Holds out about ten instructions at a time, fits on the rest, and retrieves their translations among the ten.

    Args:
        pairs: By language, the calibration's English and translated instructions.
        words: The token states of each of those texts.
        tokens: As `Matcher` takes it.
        whiten: Likewise.
    """
    english = list(dict.fromkeys(en for own in pairs.values() for en, _ in own))
    if len(english) < 2 * _FEWEST_CANDIDATES:
        return Quality(0, 0)
    words, folds, found = _narrowed(words), max(2, round(len(english) / _CANDIDATES)), []
    for held in (english[first::folds] for first in range(min(folds, _MOST_FOLDS))):
        rest = {code: [(words[en], words[other]) for en, other in own if en not in held] for code, own in pairs.items()}
        fitted = {code: own for code, own in rest.items() if own}
        matcher = Matcher([words[en] for en in held], fitted, tokens=tokens, whiten=whiten)
        found += [
            held[matcher.scores(words[other], code).argmax()] == en
            for code, own in pairs.items()
            for en, other in own
            if en in held
        ]
    return Quality(sum(found), len(found))


def _narrowed(words: Mapping[str, Words]) -> Mapping[str, Words]:
    """Projects wide states at random, which nearly keeps cosines. Each fit costs the cube of the width."""
    rows = np.concatenate(list(words.values()))
    if rows.shape[1] <= _MOST_WIDTH:
        return words
    projection = np.random.default_rng(0).standard_normal((rows.shape[1], _MOST_WIDTH), np.float32)
    ends = np.cumsum([len(each) for each in words.values()])
    return dict(zip(words, np.split(rows @ projection, ends[:-1]), strict=True))
