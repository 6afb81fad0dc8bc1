"""Traces are compared in NumPy's words, in Python's integers or by the kernel, and all three equal the oracle."""

import math

import numpy as np
import pytest

from support import retention_oracle as oracle
from vlajax.retention import similarity, words
from vlajax.retention.traces import Labels


def assert_equals_oracle(lengths, measure):
    rng = np.random.default_rng(0)
    route = rng.integers(0, 4, max(lengths))
    traces = [np.where(rng.random(n) < 0.2, rng.integers(0, 6, n), route[:n]) for n in lengths]
    length, rows = np.array(lengths), np.arange(len(lengths))
    actions = Labels(np.concatenate(traces).astype(np.int32), range(6))
    scorer = similarity.Scorer(actions, np.cumsum(length) - length, length, measure)
    listed = [trace.tolist() for trace in traces]
    expected = np.array([[oracle.MEASURES[measure](a, b) if a and b else 0 for b in listed] for a in listed])
    found = scorer.tiles(np.stack([rows, rows[::-1]]), np.stack([rows, rows]))
    np.testing.assert_allclose(found, [expected, expected[::-1]], atol=1e-15)
    np.testing.assert_allclose(scorer.pairs(rows, np.roll(rows, 1)), expected[rows, np.roll(rows, 1)], atol=1e-15)


@pytest.mark.parametrize("measure", ["lcs", "edit", "exact"])
@pytest.mark.parametrize("longest", [1, 8, 9, 16, 17, 32, 33, 64, 65, 130])
@pytest.mark.parametrize("table_entries", [0, words._MOST_TABLE_ENTRIES])
def test_every_width_of_word_equals_the_oracle(longest, measure, table_entries, monkeypatch):
    monkeypatch.setattr(similarity._Allowance, "seconds", math.inf)
    monkeypatch.setattr(words, "_MOST_TABLE_ENTRIES", table_entries)
    assert_equals_oracle([0, 1, longest // 2, longest - 1, longest, longest], measure)


def test_the_kernel_takes_over_long_traces_and_equals_the_oracle(monkeypatch):
    monkeypatch.setattr(similarity._Allowance, "seconds", 0)
    monkeypatch.setattr(words, "similarity_fraction", lambda *_: pytest.fail("NumPy compared long traces."))
    assert_equals_oracle([0, 70, 3, 128, 140, 100], "edit")
