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
import optax
from jaxtyping import Array, Bool, Float, Int

from vlajax.interpreter.evidence import Evidence

_HIDDEN, _STEPS, _LEARNING_RATE, _WEIGHT_DECAY = 32, 300, 0.05, 2e-3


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


def train(pairs: Sequence[Evidence], labels: Bool[np.ndarray, " pair"], weights: np.ndarray, seed: int) -> Network:
    """Fits a network by weighted logistic regression on all of the pairs at once."""
    rng, evidence = np.random.default_rng(seed), Evidence(*map(np.concatenate, zip(*pairs, strict=True)))
    owners = [np.repeat(np.arange(len(pairs)), [len(pair[part]) for pair in pairs]) for part in range(2)]

    def start(rows: np.ndarray, out: float, bias: float) -> Perceptron:
        hidden, width = rng.normal(0, 0.1, (rows.shape[1], _HIDDEN)), rows.shape[1]
        spread = np.maximum(rows.std(axis=0), 0.01)
        layers = hidden, np.zeros(_HIDDEN), np.full(_HIDDEN, out), np.zeros(width), np.array(bias)
        return Perceptron(*(part.astype(np.float32) for part in (rows.mean(axis=0), spread, *layers)))

    network = Network(
        start(evidence.words, 0.05, -2), start(evidence.tokens, 0.05, -2), start(evidence.whole, -0.05, 1)
    )
    with jax.default_matmul_precision("highest"):
        return jax.device_get(_descend(network, evidence, owners, labels, weights.astype(np.float32)))


@jax.jit
def _descend(
    start: Network,
    evidence: Evidence,
    owners: Sequence[Int[Array, " row"]],
    labels: Bool[Array, " pair"],
    weights: Float[Array, " pair"],
) -> Network:
    def sum_by(owner: Array) -> Callable[[Array], Array]:
        return lambda rows: jax.ops.segment_sum(rows, owner, len(labels), indices_are_sorted=True)

    def loss(network: Network) -> Array:
        fixed = (part._replace(mean=first.mean, scale=first.scale) for part, first in zip(network, start, strict=True))
        odds = _log_odds(Network(*fixed), evidence, list(map(sum_by, owners)), jnp)
        errors = jax.nn.softplus(jnp.where(labels, -odds, odds))
        size = sum(jnp.sum(matrix**2) for part in network for matrix in (part.hidden, part.out, part.linear))
        return weights @ errors / (weights @ labels) + _WEIGHT_DECAY * size

    optimiser = optax.adam(optax.cosine_decay_schedule(_LEARNING_RATE, _STEPS))

    def step(carry: tuple[Network, Any], _: Array) -> tuple[tuple[Network, Any], None]:
        network, state = carry
        updates, state = optimiser.update(jax.grad(loss)(network), state)
        return (optax.apply_updates(network, updates), state), None

    return jax.lax.scan(step, (start, optimiser.init(start)), jnp.arange(_STEPS))[0][0]
