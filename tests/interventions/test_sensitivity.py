import dataclasses
import pickle

import jax
import numpy as np
import pytest
from scipy import stats

import vlajax
from support.toy_oracle import numpy_act, numpy_tokens
from vlajax.devices.rows import DeviceMemoryError, RowMap
from vlajax.interventions.sensitivity import draw_probes, measure
from vlajax.policies.alignable import Camera, TokenLabels
from vlajax.testing import toy


def finite_difference_norms(policy, obs, noise):
    tokens, groups = numpy_tokens(policy, obs)
    squares = np.zeros(len(tokens))
    for token, dimension in np.ndindex(tokens.shape):
        step = np.zeros_like(tokens)
        step[token, dimension] = 1e-6
        up, down = (numpy_act(policy, tokens + side * step, groups, noise)[0] for side in (1, -1))
        squares[token] += np.sum(((up - down) / 2e-6) ** 2)
    return {group: np.sqrt(squares[rows]).mean() for group, rows in groups.items()}


@pytest.mark.parametrize("padding", [6, 20])
def test_exact_norms_match_finite_differences_whatever_the_padding(padding):
    policy, obs, noise = toy.Toy(padding=padding), toy.observation(0), toy.noise(0)
    expected = finite_difference_norms(policy, obs, noise)
    found = vlajax.sensitivity(policy, obs, noise, exact=True)
    np.testing.assert_allclose([found.language, found.vision], [expected["language"], expected["vision"]], rtol=1e-4)
    np.testing.assert_allclose(found.ratio, expected["language"] / expected["vision"], rtol=1e-4)


def test_each_tokens_exact_norm_is_that_of_its_block_of_the_jacobian(mini, tabletop_observations):
    obs, noise = tabletop_observations[0], mini.spec.draw_noise(0)
    tokens = mini.embed(mini.params, mini.prepare(obs))

    def act(values):
        return mini.act(mini.params, dataclasses.replace(tokens, values=values), noise, vlajax.Hook())[0]

    jacobian = np.asarray(jax.jit(jax.jacfwd(act))(tokens.values), np.float64)
    norms = vlajax.sensitivity(mini, obs, noise, exact=True).tokens.norms
    np.testing.assert_allclose(norms, np.sqrt((jacobian**2).sum(axis=(0, 1, 3))), rtol=1e-3)


@pytest.mark.parametrize("exact", [False, True])
def test_the_groups_figures_are_the_means_of_their_tokens_norms(exact):
    result = vlajax.sensitivity(toy.Toy(), toy.observation(0, "lift"), exact=exact)
    norms, language, vision = result.tokens[:3]
    assert (language.sum(), vision.sum()) == (4, toy.CAMERA)
    np.testing.assert_allclose([norms[language].mean(), norms[vision].mean()], result[:2], rtol=1e-6)


def test_the_result_is_still_a_named_tuple_of_five_arrays():
    policy, obs = toy.Toy(), toy.observation(0)
    result = vlajax.sensitivity(policy, obs, toy.noise(0))
    pure = jax.jit(lambda noise: vlajax.sensitivity_pass(policy, policy.params, policy.prepare(obs), noise))
    assert list(result._asdict()) == ["language", "vision", "ratio", "actions", "hidden"]
    assert len(result) == len(jax.tree.leaves(result)) == 5
    for other in (type(result)(*result), type(result)(**result._asdict()), result._replace(), pure(toy.noise(0))):
        jax.tree.map(lambda ours, theirs: np.testing.assert_allclose(ours, theirs, rtol=1e-4, atol=1e-6), result, other)
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(result)).tokens.norms, result.tokens.norms)


def test_the_pass_gives_the_tokens_norms_inside_the_callers_jit():
    policy, obs = toy.Toy(), toy.observation(0)
    pure = jax.jit(lambda noise: vlajax.sensitivity_pass(policy, policy.params, policy.prepare(obs), noise).tokens)
    expected = vlajax.sensitivity(policy, obs, toy.noise(0)).tokens
    np.testing.assert_allclose(pure(toy.noise(0)).norms, expected.norms, rtol=1e-4)


def test_a_policys_own_labels_are_optional_and_must_fit_its_tokens(monkeypatch):
    policy, obs = toy.Toy(), toy.observation(0)
    monkeypatch.setattr(toy.Toy, "label_tokens", vlajax.AlignablePolicy.label_tokens)
    assert vlajax.sensitivity(policy, obs).tokens[3:] == (("",) * 20, ())
    labels = TokenLabels(tuple("abcdefghijklmnopqrst"), (Camera("scene", np.arange(4), (2, 2)),))
    policy.label_tokens = lambda obs: labels
    assert vlajax.sensitivity(policy, obs).tokens[3:] == labels
    policy.label_tokens = lambda obs: TokenLabels(("lift",))
    with pytest.raises(vlajax.VlajaxError, match="label_tokens gives 1 texts, and embed 20 tokens"):
        vlajax.sensitivity(policy, obs)


@pytest.mark.slow
def test_many_probes_approach_the_exact_norms():
    policy, obs = toy.Toy(), toy.observation(1)
    exact, estimate = vlajax.sensitivity(policy, obs, exact=True), vlajax.sensitivity(policy, obs, probes=4000)
    np.testing.assert_allclose(estimate[:3], exact[:3], rtol=0.03)


@pytest.mark.slow
@pytest.mark.parametrize("site", toy.SITES)
def test_the_same_pass_gives_the_actions_and_the_hidden_state(site):
    policy, obs, noise = toy.Toy(), toy.observation(2), toy.noise(2)
    actions, hidden = numpy_act(policy, *numpy_tokens(policy, obs), noise, site)
    found = vlajax.sensitivity(policy, obs, noise, site=site)
    np.testing.assert_allclose(found.actions, actions, atol=1e-5)
    np.testing.assert_allclose(found.hidden, hidden, atol=1e-5)


def test_an_empty_instruction_has_ratio_zero(mini, tabletop_observations):
    found = vlajax.sensitivity(mini, {**tabletop_observations[0], "prompt": ""})
    assert (found.language, found.ratio) == (0, 0)
    assert found.vision > 0


def test_the_pass_works_inside_the_callers_jit_and_vmap():
    policy, observations = toy.Toy(), [toy.observation(seed, "go" * seed) for seed in (1, 2, 3)]
    inputs = jax.tree.map(lambda *rows: np.stack(rows), *map(policy.prepare, observations))
    run = jax.jit(jax.vmap(lambda row: vlajax.sensitivity_pass(policy, policy.params, row, toy.noise(0)).ratio))
    np.testing.assert_allclose(
        run(inputs), [vlajax.sensitivity(policy, obs, toy.noise(0)).ratio for obs in observations], rtol=1e-4
    )


@pytest.mark.slow
def test_default_estimate_ranks_minis_steps_like_the_exact_ratio(mini):
    estimate, exact = (vlajax.collect_bank(mini, tasks=[2], episodes=5, exact=exact).ratio for exact in (False, True))
    assert not np.array_equal(estimate, exact)
    assert stats.spearmanr(estimate, exact).statistic > 0.9


def test_a_policy_without_hidden_states_is_refused():
    with pytest.raises(vlajax.VlajaxError, match="needs its hidden states"):
        vlajax.sensitivity(toy.Scripted(None), {"observation/state": np.zeros(8), "prompt": "go"})


@pytest.mark.slow
@pytest.mark.parametrize(("probes", "exact", "sizes"), [(1, False, [4, 1]), (2, False, [2, 2, 1]), (1, True, [1] * 5)])
def test_observations_are_batched_within_the_limit_on_backward_passes(monkeypatch, probes, exact, sizes):
    policy, batches, run = toy.Toy(), [], RowMap.launch
    monkeypatch.setattr(RowMap, "launch", lambda *arguments: batches.append(len(arguments[2])) or run(*arguments))
    steps, options = (
        [(toy.observation(index), toy.noise(index)) for index in range(5)],
        {"probes": probes, "exact": exact},
    )
    together = measure(policy, *zip(*steps, strict=True), **options)
    assert batches == sizes
    assert [each.ratio for each in together] == [vlajax.sensitivity(policy, *step, **options).ratio for step in steps]


@pytest.mark.parametrize("count", [3, 5, 12])
def test_probes_with_exact_means_are_unbiased(count):
    keys = jax.random.split(jax.random.key(0), 4000)
    probes = np.asarray(jax.vmap(lambda key: draw_probes(key, count, (4, 3), exact_means=True))(keys), float).reshape(
        -1, 12
    )
    np.testing.assert_allclose(probes.T @ probes / len(probes), np.eye(12), atol=0.05)


def test_probes_with_exact_means_make_no_error_where_the_rows_move_together():
    jacobian = np.tile(np.random.default_rng(0).normal(size=(3, 6)), (4, 1, 1))
    pulled = np.einsum("pcr,crw->pw", draw_probes(jax.random.key(0), 5, (4, 3), exact_means=True), jacobian)
    assert (pulled**2).sum(axis=1).mean() == pytest.approx((jacobian**2).sum(), rel=1e-5)


def with_room_for(monkeypatch, passes):
    """Makes a device that runs out of memory with more backward passes than that. Gives the numbers that were tried."""
    tried, launch = [], RowMap.launch

    def limited(self, shared, rows):
        tried.append(shared[1].backward_batch)
        if tried[-1] > passes:
            raise DeviceMemoryError("Try a smaller --batch-size.") from RuntimeError("RESOURCE_EXHAUSTED")
        return launch(self, shared, rows)

    monkeypatch.setattr(RowMap, "launch", limited)
    return tried


def test_sensitivity_that_does_not_fit_takes_fewer_passes_at_once_and_gives_the_same_r(monkeypatch):
    step, policy = (toy.observation(0), toy.noise(0)), toy.Toy()
    expected, tried = float(vlajax.sensitivity(toy.Toy(), *step).ratio), with_room_for(monkeypatch, 1)
    assert [float(vlajax.sensitivity(policy, *step).ratio) for _ in range(2)] == pytest.approx([expected] * 2, 1e-5)
    assert tried == [4, 2, 1, 1]


def test_sensitivity_that_never_fits_names_a_cure_that_works(monkeypatch):
    with_room_for(monkeypatch, 0)
    with pytest.raises(vlajax.VlajaxError, match="--sensitivity-episodes 0") as refusal:
        vlajax.sensitivity(toy.Toy(), toy.observation(0))
    assert "--batch-size" not in str(refusal.value)
