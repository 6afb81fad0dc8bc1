import numpy as np
import pytest
from scipy import stats

from support.toy_oracle import numpy_act, numpy_tokens
from vlajax.interventions.hotspots import Shifts, analyse, find_hotspots, top_share
from vlajax.interventions.shifts import measure_shifts
from vlajax.testing import toy

LANGUAGES, PHASES = ["zh", "th", "ar"], ("approach", "carry")


def episodes(seed, noise, planted=(), tasks=8, steps=20, ratio_follows=False):
    """Each language has its own level, and `planted` steps are eight times that in all of them."""
    rng, made = np.random.default_rng(seed), []
    for task in range(tasks):
        hot = np.isin(np.arange(steps), planted)
        size = rng.uniform(0.01, 0.3, 3) * np.exp(noise * rng.normal(size=(steps, 3))) * np.where(hot, 8, 1)[:, None]
        ratio = rng.random(steps) + hot * ratio_follows
        made.append(
            Shifts(task, size[..., None] * [0.5, 1.5], size, ratio, np.where(hot, "carry", "approach").tolist())
        )
    return made


@pytest.mark.parametrize("planted", [(7,), (0, 19), (4, 5, 6, 7, 15)])
def test_planted_steps_are_found_and_no_others(planted):
    for hot in find_hotspots(episodes(0, 0.15, planted)):
        assert [tuple(np.flatnonzero(column)) for column in hot.T] == [planted] * 3


@pytest.mark.parametrize("noise", [0, 0.15, 1.0])
def test_with_none_planted_none_are_found(noise):
    alarms = [any(hot.any() for hot in find_hotspots(episodes(seed, noise))) for seed in range(200)]
    assert np.mean(alarms) <= (0.05 if noise == 1 else 0)


def test_planted_hotspots_are_shared_predicted_and_placed_in_their_phase():
    found = analyse(episodes(1, 0.15, (3, 4, 11), ratio_follows=True), LANGUAGES, PHASES)
    assert (found["hotspot_rate"], found["overlap"], found["hotspots_critical"]) == (0.15, 1, 1)
    assert found["overlap_by_chance"] == pytest.approx(0.15)
    assert [each["share_of_hotspots"] for each in found["phases"]] == [0, 1]
    assert found["top_share_of_shift"] == pytest.approx(25 / 41, abs=0.02)
    assert found["agreement"]["p_value"] == found["ratio_predicts_shift"]["p_value"] == 0.001


def test_the_correlation_is_spearmans():
    made = episodes(2, 0.5, tasks=3)
    expected = np.mean([stats.spearmanr(each.ratio, own)[0] for each in made for own in each.size.T])
    assert analyse(made, LANGUAGES, PHASES)["ratio_predicts_shift"]["correlation"] == pytest.approx(expected)


def test_smooth_and_repeated_episodes_raise_no_false_alarms():
    """Shuffling steps, or turning each episode alone, would call about a quarter of these significant."""
    rng, p = np.random.default_rng(3), []
    for _ in range(100):
        made = []
        for task in range(5):
            ratio, size = np.exp(np.sin(np.arange(16) * np.pi / 8 + rng.uniform(0, 2 * np.pi, (2, 1))))
            made += [Shifts(task, size[:, None, None], size[:, None], ratio, ["carry"] * 16)] * 5
        p.append(analyse(made, ["zh"], PHASES)["ratio_predicts_shift"]["p_value"])
    assert np.mean(np.array(p) < 0.05) <= 0.1


def test_no_shift_at_all_gives_null_figures():
    still = Shifts(0, np.zeros((5, 2, 3)), np.zeros((5, 2)), np.arange(5.0), ["carry"] * 5)
    found = analyse([still], ["zh", "th"], PHASES)
    assert (found["hotspots"], found["top_share_of_shift"], found["agreement"]["p_value"]) == (0, None, None)


def test_even_shifts_have_a_fifth_in_their_top_fifth_at_any_length():
    assert [top_share(np.ones(steps)) for steps in (1, 3, 7, 10)] == pytest.approx([0.2] * 4)


class Listening(toy.Toy):
    """Hears the prompt only where the scene's last value is positive."""

    def prepare(self, obs):
        return super().prepare(obs if obs["scene"][-1, -1] > 0 else {**obs, "prompt": "lift"})


@pytest.mark.parametrize("planted", [(), (2, 7)])
def test_steps_at_which_a_policy_listens_are_its_hotspots(planted):
    seen = [toy.observation(step) for step in range(10)]
    for step, obs in enumerate(seen):
        obs["scene"][-1, -1] = 1 if step in planted else -1
    shift, error = measure_shifts(Listening(), seen, [toy.noise(step) for step in range(10)], ["levez", "alza"])
    [hot] = find_hotspots([Shifts(0, shift, error, np.ones(10), ["carry"] * 10)])
    assert [tuple(np.flatnonzero(column)) for column in hot.T] == [planted] * 2


def test_the_shift_is_the_oracles():
    policy, obs, noise = toy.Toy(), toy.observation(0), toy.noise(0)
    shift, error = measure_shifts(policy, [obs], [noise], ["levez"])
    for layer in range(toy.LAYERS):
        (a, english), (b, other) = (
            numpy_act(policy, *numpy_tokens(policy, {**obs, "prompt": prompt}), noise, f"action@{layer + 1}")
            for prompt in ("lift", "levez")
        )
        expected = np.linalg.norm(other[0] - english[0]) / np.linalg.norm(english[0])
        assert shift[0, 0, layer] == pytest.approx(expected, rel=1e-4)
    assert error[0, 0] == pytest.approx(np.sqrt(np.mean((a - b) ** 2)), rel=1e-4)
