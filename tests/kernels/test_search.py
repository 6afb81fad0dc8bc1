import doctest

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from vlajax_kernels import cosine_top_k, nudge, search, unit


def numpy_unit(x):
    x = np.asarray(x, np.float64)
    length = np.linalg.norm(x, axis=-1, keepdims=True)
    return x / np.where(length == 0, 1, length)


@pytest.mark.parametrize("dtype", [jnp.float32, jnp.bfloat16])
@pytest.mark.parametrize("seed", range(6))
def test_search_matches_numpy(seed, dtype):
    rng = np.random.default_rng(seed)
    count, entries, width, k = rng.integers(2, [9, 300, 70, 12])
    queries = jnp.asarray(rng.normal(size=(count, width)) * 10.0 ** rng.integers(-3, 4), dtype)
    keys = jnp.asarray(numpy_unit(rng.normal(size=(entries, width))), dtype)
    expected = numpy_unit(queries) @ np.asarray(keys, np.float64).T
    order = np.argsort(-expected, axis=1, kind="stable")[:, :k]
    similarity, index = cosine_top_k(queries, keys, int(k))
    assert similarity.dtype == jnp.float32
    np.testing.assert_array_equal(index, order)
    np.testing.assert_allclose(similarity, np.take_along_axis(expected, order, axis=1), atol=1e-6)


@pytest.mark.slow
@pytest.mark.parametrize("count", [1, 3, 16])
@pytest.mark.parametrize(("entries", "width"), [(7, 5), (37, 64), (1003, 77), (4099, 384)])
def test_equal_keys_tie_and_the_lowest_index_wins(count, entries, width):
    rng = np.random.default_rng(entries)
    keys = np.tile(numpy_unit(rng.normal(size=width)).astype(np.float32), (entries, 1))
    for _ in range(5):
        _, index = cosine_top_k(rng.normal(size=(count, width)).astype(np.float32), keys, 4)
        np.testing.assert_array_equal(index, np.tile(np.arange(4), (count, 1)))


def test_zero_vectors_are_at_similarity_zero_from_everything():
    keys = jnp.array([[-1.0, 0], [0, 0], [1, 0]])
    similarity, index = cosine_top_k(jnp.array([[0.0, 0], [5, 0]]), keys, 3)
    assert similarity.tolist() == [[0, 0, 0], [1, 0, -1]]
    assert index.tolist() == [[0, 1, 2], [2, 1, 0]]


def test_k_beyond_the_bank_gives_every_key_once():
    assert cosine_top_k(jnp.array([[1.0, 2]]), jnp.eye(2), 50)[1].tolist() == [[1, 0]]


@pytest.mark.parametrize("scale", [1e-30, 1e30])
def test_lengths_whose_squares_leave_float32_are_scaled(scale):
    np.testing.assert_allclose(unit(jnp.array([3.0, 4]) * scale), [0.6, 0.8], rtol=1e-6)


def test_search_works_under_the_callers_jit_and_vmap():
    queries, keys = jax.random.normal(jax.random.key(0), (2, 9, 4))
    mapped = jax.jit(jax.vmap(lambda query: cosine_top_k(query, unit(keys), 3)[1]))(queries)
    np.testing.assert_array_equal(mapped, cosine_top_k(queries, unit(keys), 3)[1])


@pytest.mark.parametrize(("shape", "k"), [((3, 2), 0), ((0, 2), 1), ((3, 5), 1)])
def test_a_search_that_has_no_answer_is_refused(shape, k):
    with pytest.raises(ValueError, match=r"k must|Expected"):
        cosine_top_k(jnp.ones((1, 2)), jnp.ones(shape), k)


@pytest.mark.parametrize("module", [search, nudge])
def test_docstring_examples_run(module):
    result = doctest.testmod(module)
    assert (result.failed, result.attempted) == (0, 1)


@pytest.mark.parametrize("entries", [8192, 9001])
def test_a_large_bank_gives_numpys_neighbours_with_ties_and_in_its_last_rows(entries):
    rng = np.random.default_rng(entries)
    keys = np.array(unit(rng.standard_normal((entries, 24), np.float32)))
    keys[rng.choice(entries - 1, 200, replace=False)] = keys[100]
    keys[640:680] = keys[7]
    queries = np.stack([keys[100], keys[7], keys[-1], np.zeros(24, np.float32), *rng.standard_normal((6, 24))])
    expected = np.argsort(-(queries[:, None] * keys[None].astype(float)).sum(-1), axis=-1, kind="stable")[:, :9]
    queries = queries.astype(np.float32)
    np.testing.assert_array_equal(cosine_top_k(queries, keys, k=9)[1], expected)
    np.testing.assert_array_equal([cosine_top_k(each, keys, k=9)[1] for each in queries], expected)


@pytest.mark.parametrize(("entries", "allowed"), [(40, 5), (300, 150), (9000, 6000)])
def test_a_search_among_some_keys_equals_a_search_of_those_alone(entries, allowed):
    rng = np.random.default_rng(entries)
    queries, keys = rng.normal(size=(3, 4)).astype(np.float32), unit(rng.normal(size=(entries, 4)).astype(np.float32))
    among = rng.permutation(entries) < allowed
    similarity, index = cosine_top_k(queries, keys, 5, among=among)
    expected, place = cosine_top_k(queries, keys[among], 5)
    np.testing.assert_array_equal(index, np.flatnonzero(among)[place])
    np.testing.assert_array_equal(similarity, expected)
