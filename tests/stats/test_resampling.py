"""The NumPy statistics are held to JAX's own random numbers, to the public kernels and to SciPy."""

import os

import jax
import numpy as np
import pytest
from scipy import stats

import vlajax_kernels
from vlajax.stats import draws, resampling
from vlajax.stats.inference import flip_tasks
from vlajax.stats.padding import padded
from vlajax.stats.student import NORMAL_975, student_975
from vlajax.stats.threads import in_threads

KEY = draws.seeded(2**31 - 1, draws.FLIP)
JAX_KEY = jax.random.wrap_key_data(KEY, impl="threefry2x32")


def test_bits_equal_those_of_jax():
    np.testing.assert_array_equal(draws.bits(KEY, 70, 1000, 1024), jax.random.bits(JAX_KEY, (70, 1024))[:, :1000])
    numbers = np.arange(70) ** 5
    expected = jax.vmap(lambda number: jax.random.bits(jax.random.fold_in(JAX_KEY, number), (1000,)))(numbers)
    np.testing.assert_array_equal(draws.bits(draws.fold_in(KEY, numbers), 70, 1000), expected)


@pytest.mark.parametrize("limit", [1, 3, 29_025, 65_535, 65_536, 70_001])
def test_integers_below_a_limit_equal_those_of_jax(limit):
    expected = np.asarray(jax.random.randint(JAX_KEY, (2, 2**17), 0, limit))
    np.testing.assert_array_equal(draws.below(KEY, limit, 2, 2**17), expected[:, :limit])


def test_the_bootstrap_equals_the_kernel_over_several_chunks(monkeypatch):
    monkeypatch.setattr(resampling, "_CHUNKS_IN_A_PRODUCT", 2)
    values = np.random.default_rng(0).normal(size=(1100, 3)).astype(np.float32)
    expected = vlajax_kernels.bootstrap_means(JAX_KEY, padded(values, 2048), 1100, units=1100)
    np.testing.assert_allclose(resampling.bootstrap_means(KEY, values, 1100), expected, atol=1e-6)


@pytest.mark.parametrize(
    ("pairs", "width", "resamples", "alternative"), [(9, 16, 1, "greater"), (130, 256, 140_001, "two-sided")]
)
def test_sign_flips_equal_the_kernel_where_sums_tie(pairs, width, resamples, alternative):
    tenths, exact = np.random.default_rng(0).integers(-3, 5, (pairs, 4)).astype(np.float32) / 10, pairs < 16
    found = resampling.sign_flip_test(KEY, tenths.T, resamples, alternative, exact=exact)
    options = {"alternative": alternative, "exact": exact}
    expected = vlajax_kernels.sign_flip_test(JAX_KEY, padded(tenths, width).T, resamples, **options)
    np.testing.assert_allclose(found, expected, rtol=2e-7)


def test_a_p_value_does_not_depend_on_the_tests_beside_it():
    differences = [np.random.default_rng(size).normal(size=size) for size in (1, 5, 16, 17, 100, 129, 250)]
    assert flip_tasks(differences, 999, 3) == [flip_tasks([each], 999, 3)[0] for each in differences]


def test_students_quantile_leaves_the_right_tail_of_scipys_distribution():
    freedoms = [*range(1, 40), 199, 1000, 1001, 29_024, 10**7]
    np.testing.assert_allclose(stats.t.sf(list(map(student_975, freedoms)), freedoms), 0.025, rtol=1e-11)
    assert stats.norm.ppf(0.975) == pytest.approx(NORMAL_975, rel=1e-15)


def test_threads_keep_the_order_run_only_a_little_ahead_and_pass_errors_on(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(3), raising=False)
    begun = []
    results = in_threads(lambda chunk: begun.append(chunk) or 1 / (20 - chunk), range(100))
    assert [next(results) for _ in range(20)] == [1 / (20 - chunk) for chunk in range(20)]
    with pytest.raises(ZeroDivisionError):
        next(results)
    assert len(begun) <= 24
