"""Measures, before `centred` is used, whether a policy's token states can find an instruction at all."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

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

    def describe(self, policy_name: str, layer: int) -> str:
        """States the figure, and what to do if it is poor."""
        if self.tried:
            finding = (
                f"centred's matching on {policy_name} at layer {layer} is {'poor' if self.poor else 'good'}: "
                f"{self.found} of {self.tried} held-out calibration translations "
                f"({100 * self.found // self.tried}%) found their English instruction."
            )
        else:
            finding = f"centred cannot measure its matching on {policy_name}: it has too few calibration instructions."
        advice = (
            f"It needs {POOR_BELOW:.0%}, since a wrong match makes the policy do another task. Where it guesses the "
            "language, it will leave every prompt alone unless guess=always. Try centred with another layer, or "
            "translate the prompts."
        )
        return f"{finding} {advice}" if self.poor else finding


def measure_quality(
    pairs: Mapping[str, list[tuple[str, str]]], words: Mapping[str, Words], *, tokens: bool, whiten: bool
) -> Quality:
    """Holds out about ten instructions at a time, fits on the rest, and retrieves their translations among the ten.

    Args:
        pairs: By language, the calibration's English and translated instructions.
        words: The token states of each of those texts.
        tokens: Whether tokens are matched one by one, or only their mean.
        whiten: Whether directions in which translations wander count for less.
    """
    english = list(dict.fromkeys(en for rows in pairs.values() for en, _ in rows))
    if len(english) < 2 * _FEWEST_CANDIDATES:
        return Quality(0, 0)
    words, folds, found = _narrowed(words), max(2, round(len(english) / _CANDIDATES)), []
    for test in (english[first::folds] for first in range(min(folds, _MOST_FOLDS))):
        rest = {
            code: [(words[en], words[other]) for en, other in rows if en not in test] for code, rows in pairs.items()
        }
        fitted = {code: rows for code, rows in rest.items() if rows}
        matcher = Matcher([words[en] for en in test], fitted, tokens=tokens, whiten=whiten)
        found += [
            test[matcher.scores(words[other], code).argmax()] == en
            for code, rows in pairs.items()
            for en, other in rows
            if en in test
        ]
    return Quality(sum(found), len(found))


def _narrowed(words: Mapping[str, Words]) -> Mapping[str, Words]:
    """Projects wide states at random, which nearly keeps cosines. Each fit costs the cube of the width."""
    rows = np.concatenate(list(words.values()))
    if rows.shape[1] <= _MOST_WIDTH:
        return words
    projection = np.random.default_rng(0).standard_normal((rows.shape[1], _MOST_WIDTH), np.float32)
    ends = np.cumsum([len(states) for states in words.values()])
    return dict(zip(words, np.split(rows @ projection, ends[:-1]), strict=True))
