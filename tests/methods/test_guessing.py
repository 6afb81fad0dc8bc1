"""What `centred` does when it is not told the language."""

import dataclasses
import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml

import vlajax
from vlajax.languages import bundled
from vlajax.languages.screening import screen
from vlajax.methods.arms import load_methods
from vlajax.methods.labels import parse_methods
from vlajax.methods.retrieval import caution, quality
from vlajax.methods.retrieval.matching import Evidence
from vlajax.serving.warmup import example_for

ROOT = Path(__file__).parents[2]
ROWS, GOAL = bundled.rows("tabletop"), bundled.rows("libero_goal")
UNRELATED = GOAL[8]["zh"]  # Put the bowl on the plate.


def with_instructions(bank, suite, instructions):
    return dataclasses.replace(bank, origin={"suite": suite, "instructions": list(instructions)})


@pytest.fixture(scope="module")
def bank(mini, tabletop_observations):
    return with_instructions(
        vlajax.build_bank(mini, tabletop_observations[:1]), "tabletop", (row["en"] for row in ROWS)
    )


@pytest.fixture(scope="module")
def centred(mini, bank):
    return vlajax.centre(mini, bank)


@pytest.fixture(scope="module")
def centred_on_goal():
    policy = vlajax.load_policy("mini", suite="libero_goal")
    bank = vlajax.build_bank(policy, [{**example_for(policy, None), "prompt": GOAL[0]["en"]}])
    return vlajax.centre(policy, with_instructions(bank, "libero_goal", (row["en"] for row in GOAL)))


def rewritten(centred, prompt):
    match, _ = centred.retriever.match_cautiously(prompt)
    return match.nearest if match.gate else None


@pytest.mark.slow
@pytest.mark.parametrize(("name", "rows"), [("centred", ROWS), ("centred_on_goal", GOAL)])
def test_seven_in_ten_bundled_translations_are_still_rewritten_and_hardly_any_wrongly(request, name, rows):
    centred = request.getfixturevalue(name)
    told = [(rewritten(centred, row[code]), row["en"]) for row in rows for code in bundled.LANGUAGES[1:]]
    assert np.mean([text == english for text, english in told]) >= 0.7
    assert np.mean([text not in (None, english) for text, english in told]) <= 0.03


@pytest.mark.slow
@pytest.mark.hub
@pytest.mark.parametrize("name", ["centred", "centred_on_goal"])
def test_no_stop_order_negation_or_english_of_the_development_sets_is_rewritten(request, name):
    centred = request.getfixturevalue(name)
    sets = [yaml.safe_load(file.read_bytes()) for file in (ROOT / "experiments/wordings").glob("development-orders*")]
    kinds = [each.get(kind, {}) for each in sets for kind in ("stop orders", "negations", "English")]
    prompts = [prompt for kind in kinds for prompts in kind.values() for prompt in prompts]
    assert len(prompts) > 300
    assert [prompt for prompt in prompts if rewritten(centred, prompt)] == []


@pytest.mark.parametrize(
    ("prompt", "reason"),
    [
        ("stop", "English"),
        ("don't move", "English"),
        ("grab a red cube", "English"),
        ("止まれ", "stop"),
        (f"不要{ROWS[0]['zh']}", "negation"),
        ("μην το βάλεις στο πιάτο", "language"),
    ],
)
def test_stop_orders_and_english_are_not_even_searched_for(centred, prompt, reason):
    match, doubt = centred.retriever.match_cautiously(prompt)
    assert (match.gate, match.nearest) == (False, None)
    assert reason in doubt


def test_a_prompt_that_is_left_alone_reaches_the_policy_unchanged(mini, centred, tabletop_observations):
    obs = {**tabletop_observations[0], "prompt": UNRELATED}
    result = centred.infer(obs)
    assert not result["gate"]
    assert result["nearest"] in {row["en"] for row in ROWS}
    assert result["reason"]
    assert np.array_equal(result["actions"], mini.infer(obs)["actions"])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"length": 0.3}, "too short"),
        ({"length": 2.0}, "too long"),
        ({"lead": -0.1}, "outside the bank"),
        ({"coverage": 0.0}, "lacks a part"),
        ({"margin": 0.01}, "equally"),
        ({"excess": 0.5}, "says something"),
        ({"margin": np.nan}, "equally"),
    ],
)
def test_one_failed_check_is_enough_to_leave_a_prompt_alone(change, reason):
    words, sure = screen(ROWS[0]["es"], "es"), Evidence(margin=0.1, lead=0.2, coverage=0.4, excess=0.1, length=1.0)
    assert caution.after_search(words, ROWS[0]["en"], sure, floor=0) is None
    assert "kind" in caution.after_search(words, "push the red block to the plate", sure, floor=0)
    assert reason in caution.after_search(words, ROWS[0]["en"], sure._replace(**change), floor=0)


def test_tasks_of_other_suites_are_left_alone(centred):
    assert not any(rewritten(centred, row[code]) for row in GOAL for code in bundled.LANGUAGES[1:])


def test_most_orders_for_a_task_that_the_bank_lacks_are_left_alone(mini, bank):
    blue = vlajax.centre(mini, with_instructions(bank, "tabletop", (row["en"] for row in ROWS if "blue" in row["en"])))
    told = [rewritten(blue, row[code]) for row in ROWS if "red" in row["en"] for code in bundled.LANGUAGES[1:]]
    assert told.count(None) > len(told) / 2


@pytest.mark.parametrize("settings", [{"guess": "always"}, {"language": "zh"}])
def test_a_told_language_or_guess_always_replaces_any_prompt_as_released(mini, bank, tabletop_observations, settings):
    result = vlajax.centre(mini, bank, **settings).infer({**tabletop_observations[0], "prompt": UNRELATED})
    assert result["gate"]
    assert set(result) == {"actions", "language", "nearest", "score", "gate"}


def test_a_floor_still_closes_the_gate_and_does_not_switch_the_checks_of_words_off(mini, bank):
    floored = vlajax.centre(mini, with_instructions(bank, "libero_goal", (row["en"] for row in GOAL)), floor=100)
    doubts = [floored.retriever.match_cautiously(row["fr"])[1] for row in GOAL]
    assert "its score is below the floor" in doubts
    assert "negation" in floored.retriever.match_cautiously(f"不要{GOAL[1]['zh']}")[1]


def test_a_cautious_policy_has_another_fingerprint_than_one_that_always_replaces(mini, bank, centred):
    assert centred.spec.fingerprint != vlajax.centre(mini, bank, guess="always").spec.fingerprint


def test_each_substitution_is_logged_once(mini, bank, tabletop_observations, caplog):
    centred, prompts = vlajax.centre(mini, bank), [ROWS[0]["th"], ROWS[0]["en"], ROWS[4]["zh"], ROWS[0]["th"]]
    caplog.set_level("INFO", "vlajax")
    caplog.clear()
    results = [centred.infer({**obs, "prompt": prompt}) for prompt in prompts for obs in tabletop_observations[:2]]
    score = results[0]["score"]
    first, second = caplog.messages
    assert first == f"centred replaces {ROWS[0]['th']!r} with {ROWS[0]['en']!r} (language th, score {score:.2f})."
    assert ROWS[4]["en"] in second


def test_a_prompt_cannot_forge_or_flood_the_log(centred, caplog):
    caplog.set_level("INFO", "vlajax")
    centred._look_up("stop\nerror: \x1b[2J\u202e %s" + "x" * 1500)
    [line] = caplog.messages
    assert line.isprintable()
    assert len(line) < 300


def test_where_matching_is_poor_it_warns_and_guesses_nothing(mini, bank, tabletop_observations, monkeypatch, caplog):
    monkeypatch.setattr(quality, "POOR_BELOW", 1.0)
    result = vlajax.centre(mini, bank).infer({**tabletop_observations[0], "prompt": ROWS[0]["th"]})
    assert (result["gate"], result["reason"]) == (False, "this policy's matching is poor")
    assert [record.levelname for record in caplog.records if "held-out" in record.message] == ["WARNING"]


def test_a_tuning_does_not_switch_the_checks_off():
    tuning = vlajax.load_tuning(ROOT / "tests/stored/tuning-v1")
    loaded = load_methods(parse_methods("centred[tuned,guess],centred[tuned]"), tuning, has_bank=True)
    assert loaded["centred[tuned,guess]"][1].guess == "cautious"
    assert vars(loaded["centred[tuned]"][1]) == tuning.results["choice"]["centred"]


def test_a_wrong_way_of_guessing_is_refused(mini, bank):
    with pytest.raises(vlajax.VlajaxError, match="cautious or always"):
        vlajax.centre(mini, bank, guess="sometimes")


@pytest.mark.slow
def test_a_run_that_always_replaced_still_reports_and_is_not_resumed_under_other_rules(mini, bank_path, tmp_path):
    folder = shutil.copytree(ROOT / "tests/stored/guessed-run-v1", tmp_path / "run")
    assert [cell["gate_rate"] for cell in vlajax.write_report(folder).summary["cells"]] == [1]
    settings = {"languages": "th", "tasks": "0", "episodes": 1, "methods": "centred[guess=true]", "bank": bank_path}
    with pytest.raises(vlajax.VlajaxError, match='guess: was true, now "cautious"'):
        vlajax.evaluate(mini, **settings, out=folder)


def test_a_low_floor_lets_nothing_through_that_the_default_leaves_alone(mini, bank, tabletop_observations):
    asked = [{**tabletop_observations[0], "prompt": row["zh"]} for row in bundled.rows("tabletop")]
    usual, floored = (
        [own.infer(obs)["gate"] for obs in asked]
        for own in (vlajax.centre(mini, bank, floor=floor) for floor in (0, 1))
    )
    assert not all(usual)
    assert floored == usual
