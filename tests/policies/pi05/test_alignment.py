"""The nudge inside π0.5's forward pass."""

import dataclasses
import functools

import jax
import numpy as np
import pytest

import vlajax
from benchmarks import cost
from support import methods_check, pi05_oracle
from vlajax.testing import tiny_pi05
from vlajax.testing.tiny_pi05 import TinyConfig, observation, stock_policy, train_config

FRENCH = "mets le bol sur l'assiette"
SITES = ["action@1", "action@4", "language@0", "language@2", "vision@0", "vision@3"]


random_bank = functools.partial(cost.random_bank, steps=12)


def group_of(site, prefix):
    """The two cameras come first. The prompt is a start mark, the instruction and a newline."""
    return slice(0, 32) if site.group == "vision" else slice(33, len(prefix) - 1)


def test_the_oracle_is_openpi(source):
    obs, noise = observation(), np.random.default_rng(0).standard_normal((10, 32), np.float32)
    actions = pi05_oracle.sample(pi05_oracle.weights_of(source), pi05_oracle.prefix_of(source, obs), noise)
    expected = source.infer(obs, noise=noise)["actions"]
    np.testing.assert_allclose(pi05_oracle.to_robot(actions, tiny_pi05.statistics()["actions"]), expected, atol=2e-5)


@pytest.mark.parametrize("site", SITES)
def test_an_open_gate_matches_the_oracle_and_a_closed_one_changes_no_bit(source, policy, site):
    bank, obs, noise = random_bank(policy, site), observation(3, FRENCH), policy.spec.draw_noise(3)
    prefix, found = pi05_oracle.prefix_of(source, obs), {}
    stream, tokens = ("action", slice(None)) if bank.site.group == "action" else ("prefix", group_of(bank.site, prefix))

    def nudge(own_stream, layer, flow_step, hidden):
        if (own_stream, layer) != (stream, bank.site.layer):
            return hidden
        mean = hidden[tokens].mean(axis=0)
        if flow_step == 0:
            similarity = bank.keys @ mean / np.linalg.norm(mean)
            found["nearest"] = np.argsort(-similarity)[:3]
            found["weights"] = np.exp(4 * similarity[found["nearest"]])
        target = np.average(bank.values[found["nearest"], flow_step], axis=0, weights=found["weights"])
        hidden = hidden.copy()
        hidden[tokens] += 0.7 * (target - (hidden if stream == "action" else mean))
        return hidden

    expected = pi05_oracle.sample(pi05_oracle.weights_of(source), prefix, noise, nudge)
    result = vlajax.align(policy, bank, k=3, alpha=0.7, beta=4, tau=0).infer(obs, noise)
    plain = policy.infer(obs, noise)["actions"]
    assert result["gate"]
    assert result["neighbours"].tolist() == found["nearest"].tolist()
    expected = pi05_oracle.to_robot(expected, tiny_pi05.statistics()["actions"])
    np.testing.assert_allclose(result["actions"], expected, atol=2e-5)
    assert np.abs(result["actions"] - plain).max() > 2e-3

    closed = vlajax.align(policy, bank, k=3, tau=1.5).infer(obs, noise)
    assert not closed["gate"]
    assert closed["actions"].tobytes() == plain.tobytes()


@pytest.mark.parametrize("pi05", [True, False], ids=["pi05", "pi0"])
def test_a_closed_gate_changes_no_bit_in_bfloat16(pi05):
    policy = vlajax.from_openpi(stock_policy(train_config(TinyConfig(pi05=pi05, dtype="bfloat16"))))
    observations = [observation(seed, FRENCH) for seed in range(5)]
    banks = [random_bank(policy, site) for site in (("action@4", "language@0", "vision@3") if pi05 else ("action@2",))]
    methods_check.assert_sharing_changes_no_bit(policy, banks, observations)
    for bank in banks:
        closed = vlajax.align(policy, bank, tau=1.5)
        for obs in observations:
            assert closed.infer(obs)["actions"].tobytes() == policy.infer(obs)["actions"].tobytes()


def test_a_saved_bank_of_one_step_puts_that_steps_actions_back(tmp_path):
    """π0 has a state token beside its action tokens, and after the last layer the action tokens decide all."""
    policy = vlajax.from_openpi(stock_policy(train_config(TinyConfig(pi05=False, dtype="bfloat16"))))
    vlajax.build_bank(policy, [observation()], "action@4").save(tmp_path / "bank")
    bank = vlajax.load_bank(tmp_path / "bank")
    assert (bank.values.shape, bank.values.dtype.name) == ((1, 10, 10, 32), "bfloat16")
    english, french = policy.infer(observation())["actions"], observation(prompt=FRENCH)
    assert np.abs(policy.infer(french)["actions"] - english).max() > 0.02
    np.testing.assert_allclose(vlajax.align(policy, bank, alpha=1, tau=0).infer(french)["actions"], english, atol=2e-3)


def test_a_sweep_over_languages_and_settings_compiles_once_for_each_bucket(source, caplog):
    policy = vlajax.from_openpi(source)
    bank = random_bank(policy, "action@2")
    prompts = [row.instruction for row in vlajax.load_instructions(suite="libero_10") if row.task in (0, 3)]
    observations = [observation(0, prompt) for prompt in [*prompts, "put " * 40]]
    assert len(prompts) == 20
    assert {len(policy.prepare(obs)["language"]) for obs in observations} == {32, 64}
    sweep = [vlajax.align(policy, bank, alpha=a, beta=b, tau=t) for a, b, t in [(1, 0, 0), (0.3, 9.5, 0.6), (0, 1, 2)]]
    with jax.log_compiles():
        for aligned in sweep:
            aligned.infer_batch(observations, [policy.spec.draw_noise(0)] * len(observations))
    assert sum(message.startswith("Compiling") for message in caplog.messages) == 2


def test_a_bank_is_refused_by_a_policy_that_acts_otherwise(policy):
    def fingerprint(config=tiny_pi05.CONFIG, **options):
        return vlajax.from_openpi(stock_policy(config, **options)).spec.fingerprint

    stats = tiny_pi05.statistics()
    others = [
        fingerprint(model=TinyConfig().load(tiny_pi05.random_weights(TinyConfig(), seed=1))),
        fingerprint(stats=stats | {"actions": dataclasses.replace(stats["actions"], q99=stats["actions"].q99 + 0.01)}),
        fingerprint(sample_kwargs={"num_steps": 5}),
        fingerprint(train_config(extra_delta_transform=True)),
        *(
            fingerprint(train_config(TinyConfig(**change)))
            for change in ({"dtype": "bfloat16"}, {"discrete_state_input": True}, {"action_horizon": 8})
        ),
    ]
    assert len({policy.spec.fingerprint, *others}) == 1 + len(others)
    assert fingerprint(train_config(TinyConfig(max_token_len=100), name="renamed")) == policy.spec.fingerprint
    with pytest.raises(vlajax.VlajaxError, match="another policy"):
        vlajax.align(vlajax.from_openpi(stock_policy(sample_kwargs={"num_steps": 5})), random_bank(policy, "action@2"))


def test_the_fingerprint_that_stored_banks_hold_never_changes(policy):
    assert policy.spec.fingerprint[:16] == "dfc98d6f3bad8013"


@pytest.mark.unoptimised
def test_centred_shifts_and_ceilings_work_on_it(policy):
    methods_check.check(policy, observation())
