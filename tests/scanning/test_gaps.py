import dataclasses
import itertools

import numpy as np
import pytest
from scipy import stats

import vlajax
from support import scans, served
from support.scans import ROWS, STATE, TASKS, Planted, cell, gaps
from vlajax.interventions.wrapped import RewritingPolicy
from vlajax.policies.base import OWN_NOISE
from vlajax.scanning import measuring
from vlajax.scanning.asking import Asker, noise_of
from vlajax.store.digests import digest
from vlajax.testing import toy


def oracle(policy, other, prompt_of, *, draw=0, scale=2.0):
    """Each task's mean of its episodes' mean gaps, from `infer` alone. `Toy` doubles its normalised actions."""
    means, counts = {text: [] for text in TASKS}, {text: itertools.count() for text in TASKS}
    for text, arrays in scans.episodes():
        seed, steps = digest("scan", 0, text, next(counts[text])), []
        for step, scene in enumerate(arrays["scene"][:: toy.CHUNK]):
            english = policy.infer({"scene": scene, "prompt": text}, noise_of(policy, seed, step))["actions"]
            moved = other.infer({"scene": scene, "prompt": prompt_of(text)}, noise_of(policy, seed, step, draw))[
                "actions"
            ]
            steps.append(np.sqrt(np.mean(((moved - english) / scale) ** 2)))
        means[text].append(np.mean(steps))
    return np.array([np.mean(own) for own in means.values()])


def in_language(code):
    return {row["en"]: row[code] for row in ROWS}.get


def column(found, code):
    return np.array([found[text, code] for text in TASKS])


@pytest.mark.slow
def test_gaps_yardsticks_and_methods_are_those_of_a_loop_over_infer(scan, toy_policy):
    policy = toy_policy
    bank = vlajax.build_bank(policy, [toy.observation(seed) for seed in range(8)])
    run = scan(policy, methods="all-steps,random-steps[rate=1]", bank=bank)
    aligned = vlajax.align(policy, bank, tau=0)
    for code in ROWS[0]:
        plain, nudged = (oracle(policy, each, in_language(code)) for each in (policy, aligned))
        np.testing.assert_allclose(column(gaps(run), code), plain, atol=1e-5)
        # random-steps is not part of the compiled pass, and at this rate nudges as all-steps does.
        for method in ("all-steps", "random-steps[rate=1]"):
            np.testing.assert_allclose(column(gaps(run, method), code), nudged, atol=1e-5)
    assert cell(run, "en", "all-steps")["action_gap"] > 0.01

    french, noise = oracle(policy, policy, in_language("fr")), oracle(policy, policy, str, draw=1)
    others = np.mean(
        [oracle(policy, policy, lambda text, by=by: TASKS[TASKS.index(text) - by]) for by in (1, 2)], axis=0
    )
    np.testing.assert_allclose(column(gaps(run, field="noise_gap"), "fr"), noise, atol=1e-5)
    np.testing.assert_allclose(column(gaps(run, field="other_task_gap"), "fr"), others, atol=1e-5)
    low, high = stats.ttest_1samp(french, 0).confidence_interval()
    assert cell(run, "fr")["interval"] == pytest.approx([max(low, 0), high], abs=1e-4)
    assert np.mean(cell(run, "fr")["by_step"]) == pytest.approx(french.mean(), abs=1e-5)
    [change] = [row for row in run.summary["comparisons"] if (row["language"], row["method"]) == ("fr", "all-steps")]
    assert change["difference"] == pytest.approx(np.mean(oracle(policy, aligned, in_language("fr")) - french), abs=1e-5)
    assert not any("very frames" in warning for warning in run.summary["warnings"])

    [first] = run.steps.filter(run.steps["ratio"].is_valid()).slice(1, 1).to_pylist()
    obs = {"scene": scans.episodes()[0][1]["scene"][first["frame"]], "prompt": TASKS[0]}
    own = noise_of(policy, digest("scan", 0, TASKS[0], 0), first["step"])
    assert first["ratio"] == pytest.approx(float(vlajax.sensitivity(policy, obs, own).ratio), rel=1e-4)
    assert first["contrast"] == pytest.approx(vlajax.contrast(policy, obs, TASKS, own).value, rel=1e-4)
    assert [row["language"] for row in run.summary["hotspots"]["languages"]] == ["fr", "de"]


def test_a_planted_effect_comes_back_in_units_of_each_dimensions_spread(scan):
    run = scan(Planted())
    english = [(arrays[STATE][::2] * [[1, 1000]]) + [[TASKS.index(text), 0]] for text, arrays in scans.episodes()]
    spread = np.concatenate(english).std(axis=0)
    assert [row["scale"] for row in run.summary["dimensions"]] == pytest.approx([*spread, 0], rel=1e-5)
    assert [(row["task"], row["language"]) for row in run.summary["tasks"]] == [(t, c) for t in TASKS for c in ROWS[0]]
    unit = spread[0] * np.sqrt(2)  # Two of the three dimensions count.
    np.testing.assert_allclose(column(gaps(run), "fr"), np.array([0.1, 0.2, 0.3]) / unit, rtol=1e-4)
    np.testing.assert_allclose(
        column(gaps(run, field="unscaled_gap"), "fr"), np.array([0.1, 0.2, 0.3]) / 3**0.5, rtol=1e-4
    )
    assert not column(gaps(run), "de").any()
    assert run.summary["yardsticks"]["other_task"]["action_gap"] == pytest.approx(4 / 3 / unit, rel=1e-4)
    assert cell(run, "fr")["position"] == pytest.approx(0.2 / (4 / 3), rel=1e-4)
    assert cell(run, "others")["action_gap"] == pytest.approx(0.1 / unit, rel=1e-4)
    assert run.summary["yardsticks"]["noise"]["action_gap"] is None
    assert "deterministic" in run.summary["not_measured"]["noise"]
    assert "only actions" in run.summary["not_measured"]["ratio"]


def test_all_prompts_of_a_frame_get_the_same_noise(scan):
    run = scan(Planted(0.05, (4,)))
    noise, other = (run.summary["yardsticks"][name]["action_gap"] for name in ("noise", "other_task"))
    assert cell(run, "de")["action_gap"] == 0 < noise
    assert cell(run, "de")["position"] == pytest.approx(-noise / (other - noise))


def test_the_gap_lies_at_the_steps_where_the_language_matters(scan, tmp_path):
    class Late(Planted):
        def actions(self, obs, noise):
            return super().actions(obs if obs[STATE][1] >= 14 else {**obs, "prompt": "lift"}, noise)

    counting = [(text, {STATE: np.arange(20.0)[:, None] * [[0.1, 1]]}) for text in TASKS[:1]]
    run = scan(Late(), data=scans.write_data(tmp_path / "late", counting))
    assert [gap > 0 for gap in cell(run, "fr")["by_step"]] == [False] * 7 + [True] * 3
    assert run.steps.filter(run.steps["action_gap"].to_numpy() > 0)["frame"].to_pylist() == [14, 16, 18]
    # With one task there is neither an interval nor another instruction.
    assert (cell(run, "fr")["interval"], cell(run, "fr")["position"]) == (None, None)
    assert "one instruction" in run.summary["not_measured"]["other_task"]


def test_a_refusal_is_counted_and_is_never_a_gap_of_zero(scan):
    method = "py:support.scans:Picky"
    run = scan(Planted(), methods=method)
    found = gaps(run, method, "unscaled_gap")
    assert found["lift", "fr"] is None
    assert [found[key] * 3**0.5 for key in (("drop", "fr"), ("drop", "en"))] == pytest.approx([0.55, 0.25])
    assert [cell(run, "fr", method)[name] for name in ("refused", "episodes", "tasks")] == [2, 4, 2]
    [change] = [row for row in run.summary["comparisons"] if (row["language"], row["method"]) == ("fr", method)]
    assert (change["tasks"], change["difference"]) == (2, pytest.approx(cell(run, "en", method)["action_gap"]))
    assert any("was refused" in warning and "French 2" in warning for warning in run.summary["warnings"])


def test_actions_that_are_refused_or_not_finite_leave_no_gap(scan):
    class Faulty(Planted):
        def actions(self, obs, noise):
            if obs["prompt"] == "drop":
                raise vlajax.NotUnderstoodError("no")
            broken = obs["prompt"] in ("levez", "push it") and obs[STATE][0] > 0
            return super().actions(obs, noise) + (np.inf if broken else 0)

    run = scan(Faulty())
    assert [gap is None for gap in column(gaps(run), "fr")] == [True, False, True]
    assert (gaps(run, field="not_finite")["lift", "fr"], gaps(run, field="refused")["drop", "en"]) == (2, 2)
    assert gaps(run, field="unscaled_gap")["push it", "fr"] == pytest.approx(0.2 / 3**0.5)
    for part in ("refused the English", "English actions were not finite", "not finite in some episodes: French 2"):
        assert any(part in warning for warning in run.summary["warnings"])


def test_a_dimension_that_never_varies_in_english_keeps_the_robots_units(scan):
    class Still(Planted):
        def actions(self, obs, noise):
            return np.full((2, 1), 0.3 + 0.5 * (obs["prompt"] == "levez"))

    run = scan(Still())
    assert column(gaps(run), "fr").tolist() == pytest.approx([0.5, 0, 0])
    assert "robot's own units" in run.summary["warnings"][0]
    assert "no further than other noise" in run.summary["not_measured"]["position"]


def test_a_policy_that_draws_its_own_noise_is_measured_against_that(scan):
    class Drawing(Planted):
        rng = np.random.default_rng(0)

        def actions(self, obs, noise):
            return super().actions(obs, self.rng.normal(size=1))

    run = scan(Drawing(0.05, OWN_NOISE), methods="py:vlajax:Method")
    noise = run.summary["yardsticks"]["noise"]["action_gap"]
    # An equal prompt is asked again, or a method that restores English would seem to remove the noise too.
    for language, method in (("de", "none"), ("en", "py:vlajax:Method")):
        assert cell(run, language, method)["action_gap"] == pytest.approx(noise, rel=0.5)
    assert "draws its own noise" in run.summary["warnings"][0]
    assert "draws its own noise" in run.summary["not_measured"]["contrast"]


def test_each_prompt_is_an_episode_of_its_own_to_a_stateful_policy(scan):
    def start(seed):
        total = np.array([[seed % 7, 0.0]])
        return lambda obs: np.add(total, [[scans.OFFSETS[obs["prompt"]], obs[STATE][0]]], out=total)

    policy = vlajax.from_stateful(start, dataclasses.replace(Planted().spec, actions_per_query=1))
    run = scan(policy, batch_size=3, episodes=1)
    # The offsets add up, so over n steps the mean difference is (n + 1) / 2 times the language's.
    expected = [0.1 * (task + 1) * (7 + task + 1) / 2 / 2**0.5 for task in range(3)]
    np.testing.assert_allclose(column(gaps(run, field="unscaled_gap"), "fr"), expected, rtol=1e-5)
    assert cell(run, "de")["action_gap"] == 0 < run.summary["yardsticks"]["noise"]["action_gap"]


def test_a_policy_that_changes_its_observation_does_not_change_another_prompts(scan):
    class Careless(Planted):
        def actions(self, obs, noise):
            obs[STATE] += 1
            return super().actions(obs, noise)

    assert cell(scan(Careless()), "de")["action_gap"] == 0


def test_a_served_policy_gives_the_gaps_of_the_local_one(scan):
    policy = Planted(0.05, (4,))
    policy.actions = lambda obs, noise: Planted.actions(policy, obs, noise)[:2]
    with served.serving(policy, example={STATE: np.zeros(2, np.float32)}) as address:
        assert scan(address, episodes=1).summary["tasks"] == scan(policy, episodes=1).summary["tasks"]


def test_the_controls_are_given_like_languages(scan, tmp_path):
    rows = [{"task": text, "paraphrase": wording} for text in TASKS for wording in (f"please {text}", text)]
    paraphrases = scans.write_instructions(tmp_path / "paraphrases.csv", rows)
    run = scan(Planted(), instructions=None, languages="empty,wrong-task,paraphrase", paraphrases=paraphrases)
    found = gaps(run, field="unscaled_gap")
    for control, expected in {"empty": [5, 4, 3], "wrong-task": [1, 1, 2], "paraphrase": [2.5, 2, 1.5]}.items():
        assert column(found, control) * 3**0.5 == pytest.approx(expected)


class Restoring(RewritingPolicy):
    """Puts French into English, passes German on, and refuses an empty prompt."""

    def rewrite(self, prompt):
        if not prompt:
            raise vlajax.NotUnderstoodError("no")
        told = next((row["en"] for row in ROWS if prompt in (row["en"], row["fr"])), None)
        return told or prompt, {"told": told, "understood": told is not None}


@pytest.mark.slow
def test_a_policy_that_rewrites_prompts_stays_in_the_compiled_pass(scan, toy_policy, monkeypatch):
    monkeypatch.setattr(Asker, "_infer", None)
    run = scan(Restoring(toy_policy, about="restoring", detail=""), languages="fr,de,empty")
    np.testing.assert_allclose(column(gaps(run), "de"), oracle(toy_policy, toy_policy, in_language("de")), atol=1e-5)
    names = "action_gap", "episodes", "not_understood", "refused"
    assert [[cell(run, code)[name] for name in names] for code in ("fr", "empty")] == [[0, 6, 0, 0], [None, 0, 6, 6]]
    assert [cell(run, "de")[name] for name in names[1:]] == [6, 6, 0]
    assert run.episodes["told"].to_pylist()[:4] == ["lift", "lift", None, None]


@pytest.mark.slow
def test_r_is_measured_at_evenly_spaced_steps_of_a_long_episode(scan, toy_policy, monkeypatch):
    def ratios(run):
        rows = run.steps.filter(run.steps["ratio"].is_valid()).to_pylist()
        return {row["step"]: row["ratio"] for row in rows}

    options = {"stride": 1, "episodes": 1, "tasks": [0], "batch_size": 2}
    whole = ratios(scan(toy_policy, **options))
    monkeypatch.setattr(measuring, "MOST_SAMPLED_STEPS", 3)
    thinned = scan(toy_policy, **options)
    assert ratios(thinned) == {step: whole[step] for step in (0, 3, 6)}
    assert (thinned.summary["steps"], thinned.summary["hotspots"]["steps"]) == (7, 3)
