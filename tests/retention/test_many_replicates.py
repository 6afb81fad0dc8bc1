"""Pairs grow with the square of the replicates. That work is kept small, is shown, and is refused past a limit."""

import contextlib
import dataclasses

import numpy as np
import pytest

from studies import planted
from vlajax.errors import VlajaxError
from vlajax.retention import analyses, floor, permutation, similarity
from vlajax.retention.estimates import Analysis
from vlajax.retention.options import Settings


def traces(tasks, replicates):
    return planted.draw(np.random.default_rng(0), tasks, "even", replicates=replicates)


@pytest.mark.slow
def test_few_traces_with_many_pairs_show_progress_as_they_go(monkeypatch):
    assert analyses._rough_seconds(traces(1, 1000), Settings()) > analyses._SECONDS_WORTH_PROGRESS
    assert analyses._rough_seconds(traces(100, 2), Settings()) < analyses._SECONDS_WORTH_PROGRESS
    monkeypatch.setattr(analyses, "_SECONDS_WORTH_PROGRESS", 0)
    monkeypatch.setattr(similarity, "_PAIRS_AT_ONCE", 256 * 9)
    steps = []
    list(analyses.analyse([traces(2, 50)], Settings(), lambda *_: contextlib.nullcontext(steps.append)))
    assert sum(steps) == 100
    assert max(steps) < 15


def test_the_test_draws_each_replicates_labels_far_less_often_than_it_has_pairs(monkeypatch):
    cells, draw = [], permutation.Relabelling._draw
    monkeypatch.setattr(permutation.Relabelling, "_draw", lambda *given: cells.extend(given[1]) or draw(*given))
    pairs, drawn = Analysis(traces(1, 100), Settings())._cells.tile_count, len(cells)
    assert 100 <= drawn < pairs / 4


@pytest.mark.slow
def test_the_floor_of_many_replicates_compares_few_of_them_and_is_near_the_whole_one(monkeypatch):
    def measured():
        analysis = Analysis(traces(3, 40), Settings())
        return analysis.figures()["floor"], len(floor._tiles(analysis._cells, np.array([[0], [1]]))[1])

    whole, all_pairs = measured()
    monkeypatch.setattr(floor, "_MOST_REPLICATES_MET", 8)
    sampled, few_pairs = measured()
    assert (all_pairs, few_pairs) == (40 * 39, 40 * 8)
    assert sampled == pytest.approx(whole, abs=0.005)


@pytest.mark.parametrize(
    ("tasks", "resamples", "cure"), [(41, 999, "Keep fewer replicates"), (10, 100_000, "Lower --resamples to 66,733")]
)
def test_a_group_over_a_limit_is_refused_before_any_group_is_begun(tasks, resamples, cure, monkeypatch):
    monkeypatch.setattr(analyses, "Analysis", lambda *_: pytest.fail("A group was begun."))
    groups = [traces(2, 2), dataclasses.replace(traces(tasks, 1000), keys={"model": "large"})]
    with pytest.raises(VlajaxError, match=f"model large: .*{cure}"):
        next(analyses.analyse(groups, Settings(resamples=resamples)))
