"""A small network that turns evidence into the odds that a prompt means a candidate.

    log odds = f(whole) − 2 · log(1 + Σ exp g(word)) − 2 · log(1 + Σ exp h(token))

f, g and h each have one hidden layer. One word or token in strong doubt is enough to sink a candidate.
"""

from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

from vlajax.interpreter.evidence import Evidence

_HIDDEN, _BATCH_SIZE, _STEPS, _LEARNING_RATE, _WEIGHT_DECAY = 32, 512, 1500, 0.02, 3e-3


class Perceptron(NamedTuple):
    """One hidden layer, beside a linear path. It reads features that are standardised by `mean` and `scale`."""

    mean: Any
    scale: Any
    hidden: Any
    hidden_bias: Any
    out: Any
    linear: Any
    bias: Any

    def __call__(self, x: Float[Array | np.ndarray, "row feature"]) -> Float[Array | np.ndarray, " row"]:
        """Works on NumPy's arrays and on JAX's."""
        x = (x - self.mean[None]) / self.scale[None]
        hidden = x @ self.hidden + self.hidden_bias[None]
        return hidden * (hidden > 0) @ self.out + x @ self.linear + self.bias


class Network(NamedTuple):
    """g, h and f."""

    words: Perceptron
    tokens: Perceptron
    whole: Perceptron

    def log_odds(self, evidence: Evidence) -> float:
        """Scores one pair of a prompt and a candidate. It uses NumPy, since every pair has other shapes."""
        return float(_log_odds(self, evidence, (np.sum, np.sum), np)[0])


def _log_odds(network: Network, evidence: Evidence, sums: Sequence[Callable[[Any], Any]], xp: ModuleType) -> Any:
    parts = zip(network[:2], evidence[:2], sums, strict=True)
    doubts = [xp.log1p(add(xp.exp(xp.minimum(perceptron(rows), 15)))) for perceptron, rows, add in parts]
    return network.whole(evidence.whole) - 2 * sum(doubts)


class Choice(NamedTuple):
    """A prompt's evidence for each of its candidates, the index of the right one if any is, and how much it counts."""

    evidence: Sequence[Evidence]
    right: int | None
    weight: float


class _Batch(NamedTuple):
    """Many choices. Each `*_of` gives an index into the next level, and is out of range for padding."""

    words: Any
    tokens: Any
    whole: Any
    pair_of_word: Any
    pair_of_token: Any
    choice_of_pair: Any
    is_right: Any
    weights: Any


def _batch(choices: Sequence[Choice]) -> _Batch:
    pairs = [pair for choice in choices for pair in choice.evidence]
    sizes = [len(pair.words) for pair in pairs], [len(pair.tokens) for pair in pairs]
    owners = (np.repeat(np.arange(len(size)), size) for size in (*sizes, [len(choice.evidence) for choice in choices]))
    is_right = [index == choice.right for choice in choices for index in range(len(choice.evidence))]
    weights = np.array([choice.weight for choice in choices], np.float32)
    return _Batch._make([*map(np.concatenate, zip(*pairs, strict=True)), *owners, np.array(is_right), weights])


def _stacked(*parts: np.ndarray) -> np.ndarray:
    padding = np.iinfo(np.int32).max if parts[0].dtype.kind == "i" else 0
    stacked = np.full((len(parts), max(map(len, parts)), *parts[0].shape[1:]), padding, parts[0].dtype)
    for row, part in zip(stacked, parts, strict=True):
        row[: len(part)] = part
    return stacked


def train(choices: Sequence[Choice], seed: int) -> Network:
    """Fits a network by the weighted cross-entropy of each choice among its candidates and none."""
    rng = np.random.default_rng(seed)
    order, count = rng.permutation(len(choices)), -(-len(choices) // _BATCH_SIZE)
    batches = [_batch([choices[index] for index in order[first::count]]) for first in range(count)]

    def start(part: int, out: float, bias: float) -> Perceptron:
        rows = np.concatenate([batch[part] for batch in batches])
        hidden, width = rng.normal(0, 0.1, (rows.shape[1], _HIDDEN)), rows.shape[1]
        spread = np.maximum(rows.std(axis=0), 0.01)
        layers = hidden, np.zeros(_HIDDEN), np.full(_HIDDEN, out), np.zeros(width), np.array(bias)
        return Perceptron(*(array.astype(np.float32) for array in (rows.mean(axis=0), spread, *layers)))

    network = Network(start(0, 0.05, -2), start(1, 0.05, -2), start(2, -0.05, 1))
    with jax.default_matmul_precision("highest"):
        return jax.device_get(_descend(network, jax.tree.map(_stacked, *batches)))


@jax.jit
def _descend(start: Network, batches: _Batch) -> Network:
    def sum_by(owner: Array, count: int) -> Callable[[Array], Array]:
        return lambda rows: jax.ops.segment_sum(rows, owner, count, indices_are_sorted=True)

    def loss(network: Network, batch: _Batch) -> Array:
        fixed = (part._replace(mean=first.mean, scale=first.scale) for part, first in zip(network, start, strict=True))
        by_pair = [sum_by(owner, len(batch.whole)) for owner in (batch.pair_of_word, batch.pair_of_token)]
        odds = _log_odds(Network(*fixed), Evidence(*batch[:3]), by_pair, jnp)
        by_choice = sum_by(batch.choice_of_pair, len(batch.weights))
        errors = jnp.log1p(by_choice(jnp.exp(jnp.minimum(odds, 30)))) - by_choice(odds * batch.is_right)
        size = sum(jnp.sum(matrix**2) for part in network for matrix in (part.hidden, part.out, part.linear))
        return batch.weights @ errors / (batch.weights @ by_choice(batch.is_right * 1.0)) + _WEIGHT_DECAY * size

    import optax  # Only training needs it.

    optimiser = optax.adam(optax.cosine_decay_schedule(_LEARNING_RATE, _STEPS))

    def step(carry: tuple[Network, Any], index: Array) -> tuple[tuple[Network, Any], None]:
        network, state = carry
        batch = jax.tree.map(lambda part: part[index % len(part)], batches)
        updates, state = optimiser.update(jax.grad(loss)(network, batch), state)
        return (optax.apply_updates(network, updates), state), None

    return jax.lax.scan(step, (start, optimiser.init(start)), jnp.arange(_STEPS))[0][0]
