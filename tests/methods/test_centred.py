import dataclasses
from pathlib import Path

import numpy as np
import pytest

import vlajax
from vlajax.languages import bundled
from vlajax.languages.controls import bundled_paraphrases
from vlajax.languages.instructions import InstructionTable
from vlajax.methods.retrieval.matching import Matcher

ROWS = bundled.rows("tabletop")


def planted(seed):
    """Sentences are four of 30 words. Translating shuffles them, adds an offset, and wanders in three directions."""
    rng = np.random.default_rng(seed)
    words, offset, wander = rng.normal(size=(30, 24)), 3 * rng.normal(size=24), rng.normal(size=(3, 24))

    def pair():
        english = words[rng.choice(30, 4, replace=False)]
        other = rng.permutation(english) + offset + 2 * rng.normal(size=3) @ wander + 0.1 * rng.normal(size=(4, 24))
        return english.astype(np.float32), other.astype(np.float32)

    return [pair() for _ in range(20)], {"xx": [pair() for _ in range(60)]}


def right(matcher, pairs):
    return np.mean([matcher.scores(other, "xx").argmax() == index for index, (_, other) in enumerate(pairs)])


def test_whitened_tokens_find_what_the_offset_alone_misses():
    pairs, calibration = planted(0)
    english = [each for each, _ in pairs]
    assert right(Matcher(english, calibration), pairs) == 1
    assert right(Matcher(english, calibration, tokens=False, whiten=False), pairs) < 0.6


def test_without_its_additions_it_is_the_cosine_after_the_offset():
    pairs, calibration = planted(1)
    offset = np.mean([en.mean(axis=0) - other.mean(axis=0) for en, other in calibration["xx"]], axis=0)
    query, keys = pairs[0][1].mean(axis=0) + offset, np.array([en.mean(axis=0) for en, _ in pairs])
    scores = Matcher([en for en, _ in pairs], calibration, tokens=False, whiten=False).scores(pairs[0][1], "xx")
    np.testing.assert_allclose(scores, keys @ query / np.linalg.norm(keys, axis=1) / np.linalg.norm(query), atol=1e-5)


@pytest.fixture(scope="module")
def bank(mini, tabletop_observations):
    return vlajax.build_bank(mini, tabletop_observations)


@pytest.fixture(scope="module")
def centred(mini, bank):
    return vlajax.centre(mini, bank)


def test_it_picks_the_language_and_acts_as_in_english(mini, bank, tabletop_observations):
    centred, found = vlajax.centre(mini, bank, guess="always"), []
    for obs, row in zip(tabletop_observations, ROWS, strict=True):
        for language in bundled.LANGUAGES[1:]:
            result = centred.infer({**obs, "prompt": row[language]})
            assert result["language"] == language
            assert np.array_equal(result["actions"], mini.infer({**obs, "prompt": result["nearest"]})["actions"])
            found.append(result["nearest"] == row["en"])
    assert np.mean(found) > 0.93


def test_english_and_empty_prompts_are_left_bit_identical(mini, centred, tabletop_observations):
    for prompt in ("", ROWS[0]["en"], "turn on the stove", *bundled_paraphrases("tabletop")[5]):
        obs = {**tabletop_observations[0], "prompt": prompt}
        result = centred.infer(obs)
        assert not result["gate"]
        assert np.array_equal(result["actions"], mini.infer(obs)["actions"])


def test_it_reads_no_task_from_the_bank(mini, bank, centred, tabletop_observations):
    scrambled = vlajax.centre(mini, dataclasses.replace(bank, task=np.arange(len(bank))[::-1]))
    obs = {**tabletop_observations[0], "prompt": ROWS[7]["ko"]}
    assert scrambled.infer(obs)["score"] == centred.infer(obs)["score"]


def test_a_floor_keeps_an_unrelated_prompt_as_it_is(mini, bank, tabletop_observations):
    floored, obs = vlajax.centre(mini, bank, floor=90), tabletop_observations[0]
    assert floored.infer({**obs, "prompt": ROWS[0]["zh"]})["gate"]
    unrelated = {**obs, "prompt": bundled.rows("libero_goal")[7]["zh"]}
    assert np.array_equal(floored.infer(unrelated)["actions"], mini.infer(unrelated)["actions"])


@pytest.mark.parametrize("suite", bundled.SUITES)
def test_the_calibration_shares_no_task_with_the_suite(suite):
    texts = {text for row in bundled.rows(suite) for text in row.values()}
    calibration = InstructionTable(suite, bundled.tasks(suite)).whole_calibration()
    assert list(calibration) == list(bundled.LANGUAGES[1:])
    assert not texts & {text for pairs in calibration.values() for pair in pairs for text in pair}


@pytest.mark.hub
def test_a_language_with_no_calibration_is_not_taken_for_english(centred, tabletop_observations):
    result = centred.infer({**tabletop_observations[0], "prompt": "lege den roten Block auf den Teller"})
    assert (result["gate"], result["nearest"]) == (True, ROWS[0]["en"])


def test_a_bank_that_lists_no_instructions_has_those_of_its_tasks(bank_path, mini):
    bank = vlajax.load_bank(bank_path)
    older = dataclasses.replace(bank, origin={key: own for key, own in bank.origin.items() if key != "instructions"})
    assert set(older.instructions) == set(bank.instructions) == {ROWS[0]["en"], ROWS[4]["en"]}
    with pytest.raises(vlajax.VlajaxError, match="lists none"):
        vlajax.centre(mini, dataclasses.replace(bank, origin={}))


def test_the_held_out_wordings_are_not_the_bundled_or_the_development_ones():
    folder = Path(__file__).parents[2] / "experiments" / "wordings"
    held_out, seen = (
        {row.instruction for row in vlajax.load_instructions(folder / name)}
        for name in ("held-out.csv", "development.csv")
    )
    assert len(held_out) == 108
    assert not held_out & (seen | {text for row in ROWS for text in row.values()})
