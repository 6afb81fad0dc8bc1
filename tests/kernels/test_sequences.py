import doctest

import jax
import numpy as np
import pytest
from rapidfuzz.distance import Indel, LCSseq, Levenshtein

from vlajax_kernels import edit_distance, lcs_length, sequence_similarity, sequences


def related(rng, count, width, symbols):
    """Pairs from unrelated to equal, with lengths at and around the ends of words."""
    edges = [each for each in (0, 1, 31, 32, 33, 63, 64, 65, width) if each <= width]
    for index in range(count):
        a = rng.integers(0, symbols, rng.choice(edges) if index % 2 else rng.integers(0, width + 1))
        noise = rng.choice([0, 0.05, 0.3, 1])
        b = np.where(rng.random(len(a)) < noise, rng.integers(0, symbols, len(a)), a)[rng.random(len(a)) >= noise / 3]
        yield (a.tolist(), b.tolist())[:: rng.choice([1, -1])]


def padded(rows, width):
    return np.array([row + [-1] * (width - len(row)) for row in rows], np.int32)


@pytest.mark.slow
@pytest.mark.parametrize(("width", "symbols"), [(7, 2), (32, 5), (97, 1), (130, 3), (130, 2**31), (1500, 20)])
def test_similarities_equal_rapidfuzzs(width, symbols):
    left, right = zip(*related(np.random.default_rng(width), 120, width, symbols), strict=True)
    a, b = padded(left, width), padded(right, width + 3)

    def expected(scorer):
        return [scorer(*pair) for pair in zip(left, right, strict=True)]

    assert lcs_length(a, b, symbols=symbols).tolist() == expected(LCSseq.similarity)
    assert edit_distance(a, b).tolist() == expected(Levenshtein.distance)
    for measure, scorer in (("lcs", Indel.normalized_similarity), ("edit", Levenshtein.normalized_similarity)):
        np.testing.assert_allclose(sequence_similarity(a, b, measure, symbols=symbols), expected(scorer), atol=1e-6)
    assert sequence_similarity(a, b, "exact").tolist() == expected(list.__eq__)


def test_a_carry_crosses_every_word():
    a, b = np.array([0] + [1] * 200 + [0]), np.array([0, 0, 1])
    assert (lcs_length(a, b), lcs_length(b, a), edit_distance(a, b), edit_distance(b, a)) == (2, 2, 200, 200)


def test_batch_axes_broadcast_as_vmap_does():
    rows = padded([each for each, _ in related(np.random.default_rng(0), 9, 40, 4)], 40).astype(np.int8)
    mapped = jax.jit(jax.vmap(lambda one: sequence_similarity(one, rows)))(rows)
    np.testing.assert_array_equal(sequence_similarity(rows[:, None], rows), mapped)
    np.testing.assert_array_equal(mapped, mapped.T)
    assert sequence_similarity(rows[:, :0], rows[:, :0]).tolist() == [1] * 9


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="signed integers"):
        lcs_length(np.ones(3), np.ones(3))
    with pytest.raises(ValueError, match="lcs, edit or exact"):
        sequence_similarity(np.ones(3, int), np.ones(3, int), "cosine")


def test_the_examples_hold():
    assert doctest.testmod(sequences)[:2] == (0, 4)
