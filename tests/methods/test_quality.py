import numpy as np
import pytest

import vlajax
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Assignment
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.planning import make_plan
from vlajax.methods.retrieval import quality
from vlajax.methods.retrieval.quality import Quality, measure_quality


def measured(*, width=24, related=True, count=40):
    """Sentences are four of 60 words. A translation has the same words with an offset, or else unrelated ones."""
    rng = np.random.default_rng(0)
    table, offset, words = rng.normal(size=(60, width)), rng.normal(size=width), {}
    for index in range(count):
        words[f"en {index}"] = english = table[rng.choice(60, 4, replace=False)].astype(np.float32)
        other = english * related + offset + 0.3 * rng.normal(size=english.shape)
        words[f"xx {index}"] = other.astype(np.float32)
    pairs = {"xx": [(f"en {index}", f"xx {index}") for index in range(count)]}
    return measure_quality(pairs, words, tokens=True, whiten=True)


def test_states_that_carry_meaning_pass_and_those_that_do_not_are_near_chance():
    assert measured() == Quality(40, 40)
    assert measured(related=False).found < 12


def test_each_fit_lacks_the_ten_instructions_that_it_is_tried_on(monkeypatch):
    fits, matcher = [], quality.Matcher

    def watched(english, calibration, **settings):
        fits.append(({each.tobytes() for each in english}, {en.tobytes() for en, _ in calibration["xx"]}))
        return matcher(english, calibration, **settings)

    monkeypatch.setattr(quality, "Matcher", watched)
    measured()
    assert [(len(held), len(fitted), len(held & fitted)) for held, fitted in fits] == [(10, 30, 0)] * 4


@pytest.mark.slow
def test_wide_states_are_measured_without_a_wide_eigendecomposition(monkeypatch):
    sizes, eigh = [], np.linalg.eigh
    monkeypatch.setattr(np.linalg, "eigh", lambda matrix: (sizes.append(len(matrix)), eigh(matrix))[1])
    assert measured(width=4096, count=20) == Quality(20, 20)
    assert sizes == [1024] * 2


def test_too_few_pairs_count_as_poor_and_the_warning_says_so():
    few = measured(count=4)
    assert few.poor
    assert "too few calibration instructions" in few.describe("toy", 0)


def test_mini_matches_well_and_gets_no_warning(mini, bank_path, caplog):
    caplog.set_level("INFO", "vlajax")
    vlajax.centre(mini, vlajax.load_bank(bank_path), language="th")
    assert [record.levelname for record in caplog.records if "held-out" in record.message] == ["INFO"]


@pytest.mark.slow
def test_a_run_warns_once_and_before_the_first_episode_of_any_method(mini, bank_path, monkeypatch, caplog):
    monkeypatch.setattr(quality, "POOR_BELOW", 1.0)
    methods = ["none", "centred", "centred[floor=50,guess]", "centred[leave-out]"]
    settings = {"tasks": "0,4", "episodes": 1, "seed": 0, "sensitivity_episodes": 0}
    jobs = make_plan(EvalOptions(mini, methods=methods, bank=bank_path, **settings, out="run")).jobs()
    jobs.job(Assignment(Episode("tabletop", 0, 0, 0, "en", "none")))
    assert caplog.text.count("is poor") == 1
    for task in (0, 4):
        for label in methods:
            jobs.job(Assignment(Episode("tabletop", task, 0, 0, "th", label)))
    assert caplog.text.count("is poor") == 1
