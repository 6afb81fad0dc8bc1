import doctest
import functools

import numpy as np
import pytest

from vlajax_kernels import frechet_distance, paths


def recursive(a, b):
    @functools.cache
    def leash(i, j):
        if min(i, j) < 0:
            return 0 if i == j else np.inf
        return max(np.linalg.norm(a[i] - b[j]), min(leash(i - 1, j), leash(i, j - 1), leash(i - 1, j - 1)))

    return leash(len(a) - 1, len(b) - 1)


@pytest.mark.parametrize(("n", "m"), [(1, 1), (1, 6), (17, 9), (9, 17)])
def test_distance_matches_the_recursion(n, m):
    rng = np.random.default_rng(n)
    a, b = (rng.normal(size=(20, points, 3)).cumsum(axis=1) for points in (n, m))
    np.testing.assert_allclose(frechet_distance(a, b), list(map(recursive, a, b)), rtol=1e-5)


def test_pace_does_not_count_and_direction_does():
    line = np.linspace([0, 0], [3, 4], 10)
    assert frechet_distance(line, np.stack([line, line[::-1]]).repeat(3, axis=1)).tolist() == [0, 5]


def test_the_example_holds():
    assert doctest.testmod(paths)[:2] == (0, 1)
