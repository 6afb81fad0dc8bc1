"""What the interpreter has learned about one encoder, and the file that holds it."""

import itertools
from typing import Any, NamedTuple, Self

import jax
import numpy as np
import safetensors.numpy
import scipy.special
from jaxtyping import Float

from vlajax.interpreter.evidence import Probes
from vlajax.interpreter.gloss import WordSpace
from vlajax.interpreter.network import Network, Perceptron

VERSION = 1
"""Goes up whenever the code, the lexicon or the examples would give another reading. Runs and caches are tied to it."""
FOLDS = 3


class Calibration(NamedTuple):
    """It comes from the bundled lexicon and examples, and owes nothing to a user's instructions.

    Attributes:
        space: The encoder's view of the lexicon.
        probes: The linear read-outs.
        networks: One for each fold of the examples. Their log odds are averaged.
        most_mood: The sum of the mood probe's outputs above which a prompt is no order.
        offset: Added to the log odds, so that a confidence of ½ lets through the same share of near misses whatever
            the encoder is.
        found: The share of held-out task orders among the examples that it finds at that confidence.
    """

    space: WordSpace
    probes: Probes
    networks: tuple[Network, ...]
    most_mood: Float[np.ndarray, ""]
    offset: Float[np.ndarray, ""]
    found: Float[np.ndarray, ""]

    def to_bytes(self) -> bytes:
        """A safetensors file of the arrays in the order of the fields, with the large ones in half precision."""
        leaves = [np.array(leaf, "e" if np.size(leaf) > 10_000 else "f", order="C") for leaf in jax.tree.leaves(self)]
        return safetensors.numpy.save({f"{index:03}": leaf for index, leaf in enumerate(leaves)})

    @classmethod
    def load(cls, content: bytes) -> Self:
        """Reads what `to_bytes` gave."""
        leaves = (leaf.astype(np.float32) for _, leaf in sorted(safetensors.numpy.load(content).items()))

        def take(kind: Any) -> Any:
            return kind(*itertools.islice(leaves, len(kind._fields)))

        space, probes = take(WordSpace), take(Probes)
        networks = tuple(Network(*(take(Perceptron) for _ in Network._fields)) for _ in range(FOLDS))
        return cls(space, probes, networks, *leaves)


def best_of(log_odds: Float[np.ndarray, " candidate"]) -> tuple[int, float]:
    """The likeliest candidate, and its log odds against all the others and against none of them."""
    best = int(np.argmax(log_odds))
    return best, float(log_odds[best] - scipy.special.logsumexp([0, *np.delete(log_odds, best)]))
