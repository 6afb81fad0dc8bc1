import doctest
import itertools
from fractions import Fraction

import jax
import numpy as np
import pytest
from scipy import stats

from studies import planted
from vlajax_kernels import bootstrap_means, resampling, sign_flip_test

KEY = jax.random.key(0)


def enumerated(tenths, alternative):
    side = abs if alternative == "two-sided" else int
    sums = [np.dot(signs, tenths) for signs in itertools.product((1, -1), repeat=len(tenths))]
    return float(Fraction(sum(side(each) >= side(sum(tenths)) for each in sums), len(sums)))


@pytest.mark.parametrize("alternative", ["two-sided", "greater"])
def test_p_agrees_with_full_enumeration_where_sums_tie(alternative):
    tenths = np.random.default_rng(0).integers(-3, 6, (12, 9))
    expected = [enumerated(row.tolist(), alternative) for row in tenths]
    assert sign_flip_test(KEY, tenths / 10, alternative=alternative, exact=True).tolist() == expected
    np.testing.assert_allclose(sign_flip_test(KEY, tenths / 10, 99_999, alternative=alternative), expected, atol=0.006)


@pytest.mark.parametrize("pairs", [12, 33, 500])
def test_p_agrees_with_scipys(pairs):
    differences = np.random.default_rng(pairs).normal(1.2 / pairs**0.5, 1, pairs)
    expected = stats.permutation_test((differences,), np.mean, permutation_type="samples", random_state=0).pvalue
    assert sign_flip_test(KEY, differences, 99_999) == pytest.approx(expected, abs=0.02)


def test_p_counts_the_observed_signs_and_ignores_scale_and_zeros():
    assert sign_flip_test(KEY, np.ones(100), 999) == pytest.approx(1 / 1000)
    assert sign_flip_test(KEY, np.zeros(100), 999) == 1
    some = np.random.default_rng(0).normal(size=20)
    alike = np.stack([some, -some, some * 2.0**120, some * 2.0**-100])
    assert set(sign_flip_test(KEY, alike).tolist()) == {float(sign_flip_test(KEY, np.pad(some, (0, 9))))}
    assert np.isnan(sign_flip_test(KEY, np.array([[1, np.nan], [1, np.inf]]))).all()
    with pytest.raises(ValueError, match="n > 0"):
        sign_flip_test(KEY, np.zeros(0))


@pytest.mark.slow
@pytest.mark.parametrize("tasks", [10, 200])
@pytest.mark.parametrize("spread", [0, 0.3])
def test_at_most_7_percent_of_null_data_sets_are_significant(tasks, spread):
    rng = np.random.default_rng(tasks)
    differences = np.array([planted.null_differences(rng, tasks, spread=spread) for _ in range(1000)])
    test = jax.jit(jax.vmap(lambda key, each: sign_flip_test(key, each, 999)))
    assert 0.02 < np.mean(test(jax.random.split(KEY, 1000), differences) < 0.05) <= 0.07
    assert np.mean(test(jax.random.split(KEY, 1000), differences + 0.3) < 0.05) > 0.9


def test_the_bootstrap_draws_only_real_rows_and_keeps_them_whole():
    column = np.random.default_rng(0).normal(1000, 1, 50)
    values = np.pad(np.stack([column, -column], axis=1), [(0, 14), (0, 0)], constant_values=np.nan)
    means = np.asarray(bootstrap_means(KEY, values, 40_000, units=50), float)
    np.testing.assert_array_equal(means[:, 0], -means[:, 1])
    assert means[:, 0].mean() == pytest.approx(column.mean(), abs=0.003)
    assert means[:, 0].std() == pytest.approx(column.std() / 50**0.5, rel=0.02)
    assert not np.array_equal(means[:100], means[13_334:13_434]), "chunks share their draws"


def test_the_examples_hold():
    assert doctest.testmod(resampling)[:2] == (0, 2)
