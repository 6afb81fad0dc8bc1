from fractions import Fraction

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from vlajax_kernels import gate_opens, gated_nudge


def numpy_nudge(hidden, states, critical, k, tau, alpha, beta, queries=None, keys=None):
    hidden, states = np.asarray(hidden, np.float64), np.asarray(states, np.float64)
    rows, gates = [], []
    for h, query in zip(hidden, hidden if queries is None else queries, strict=True):
        cosines = [
            query @ key / (np.linalg.norm(query) * np.linalg.norm(key) or 1)
            for key in (states if keys is None else keys)
        ]
        nearest = sorted(range(len(states)), key=lambda entry: -cosines[entry])[:k]
        weights = np.exp([beta * cosines[entry] for entry in nearest])
        target = sum(weight * states[entry] for weight, entry in zip(weights, nearest, strict=True)) / weights.sum()
        gates.append(sum(critical[nearest]) / len(nearest) >= tau)
        rows.append(h + alpha * gates[-1] * (target - h))
    return np.array(rows), gates


def problem(seed, entries=40):
    rng = np.random.default_rng(seed)
    hidden, states = (rng.normal(size=(count, 8)).astype(np.float32) for count in (16, entries))
    hidden[0] = states[1] = 0
    return hidden, states, rng.random(entries) < 0.5


@pytest.mark.parametrize(("dtype", "tolerance"), [(jnp.float32, 1e-5), (jnp.bfloat16, 1e-2)])
@pytest.mark.parametrize(("seed", "entries", "k"), [(0, 40, 5), (1, 40, 1), (2, 200, 8), (3, 3, 5)])
def test_nudge_matches_numpy(seed, entries, k, dtype, tolerance):
    hidden, states, critical = problem(seed, entries)
    hidden, states = jnp.asarray(hidden, dtype), jnp.asarray(states, dtype)
    nudged, gate = gated_nudge(hidden, states, critical, k=k, tau=0.5, alpha=0.7, beta=6.0)
    expected, expected_gate = numpy_nudge(hidden, states, critical, k, 0.5, 0.7, 6.0)
    assert nudged.dtype == dtype
    assert gate.tolist() == expected_gate
    np.testing.assert_allclose(np.asarray(nudged, np.float64), expected, atol=tolerance, rtol=tolerance)


def test_values_may_be_searched_by_separate_keys():
    queries, keys, critical = problem(4)
    hidden, states = (np.random.default_rng(n).normal(size=(n, 3, 2)).astype(np.float32) for n in (16, 40))
    nudged, gate = gated_nudge(hidden, states, critical, queries=queries, keys=keys)
    expected, expected_gate = numpy_nudge(hidden, states, critical, 5, 0.5, 0.8, 10.0, queries, keys)
    assert gate.tolist() == expected_gate
    assert 0 < gate.sum() < len(gate)
    np.testing.assert_allclose(nudged, expected, atol=1e-5)


def test_closed_gate_returns_the_same_bits():
    hidden, states, critical = problem(5)
    hidden[2, :2] = -0.0
    nudged, gate = gated_nudge(hidden, states, np.zeros_like(critical))
    assert not gate.any()
    assert np.asarray(nudged).tobytes() == hidden.tobytes()


@pytest.mark.parametrize("k", [3, 5, 7, 10, 25, 49])
def test_gate_opens_exactly_at_tau(k):
    critical = np.arange(k)[None] < np.arange(k + 1)[:, None]
    for tau in {Fraction(n, k) for n in range(k + 1)} | {Fraction(n, 100) for n in range(102)}:
        assert gate_opens(critical, float(tau)).tolist() == [Fraction(n, k) >= tau for n in range(k + 1)]


def test_settings_can_be_swept_under_vmap():
    hidden, states, critical = problem(6)
    sweep = jax.vmap(lambda x: gated_nudge(hidden, states, critical, tau=x, alpha=x, beta=x)[0])(jnp.array([0.0, 0.4]))
    np.testing.assert_array_equal(sweep[0], hidden)
    np.testing.assert_allclose(sweep[1], numpy_nudge(hidden, states, critical, 5, 0.4, 0.4, 0.4)[0], atol=1e-5)


def test_flags_for_another_bank_are_refused():
    hidden, states, critical = problem(7)
    with pytest.raises(ValueError, match="Shapes do not fit"):
        gated_nudge(hidden, states, critical[:-1])


@pytest.mark.parametrize("seed", range(3))
def test_neighbours_found_before_and_a_groups_mean_shift_all_its_tokens_alike(seed):
    rng = np.random.default_rng(seed)
    tokens, states = (rng.normal(size=(count, 8)).astype(np.float32) for count in (6, 4))
    mean, critical = tokens.mean(axis=0, keepdims=True), np.array([True, True, False, False])
    similarity = states @ mean[0] / np.linalg.norm(states, axis=1) / np.linalg.norm(mean)
    expected, _ = numpy_nudge(mean, states, critical, 4, 0.5, 0.8, 10.0)
    moved, gate = gated_nudge(tokens, states[:, None], critical, similarity=similarity, origin=mean)
    assert gate
    np.testing.assert_allclose(moved, tokens + (expected - mean), atol=1e-5)
    closed, _ = gated_nudge(tokens, states[:, None], critical, tau=0.75, similarity=similarity, origin=mean)
    assert closed.tobytes() == tokens.tobytes()
