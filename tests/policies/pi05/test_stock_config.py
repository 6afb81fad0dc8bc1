"""openpi's own config and model classes, with the image encoder at its published size."""

import jax
import numpy as np
from openpi.models import pi0_config

import vlajax
from vlajax.testing.tiny_pi05 import observation, random_weights, stock_policy, train_config


def test_a_stock_config_with_the_dummy_variants_matches():
    variants = {"paligemma_variant": "dummy", "action_expert_variant": "dummy"}
    model = pi0_config.Pi0Config(pi05=True, action_horizon=10, discrete_state_input=False, dtype="float32", **variants)
    source = stock_policy(train_config(model), model=model.load(random_weights(model, most_drawn=1_000_003)))
    policy = vlajax.from_openpi(source)
    noise = policy.spec.draw_noise(0)
    expected = source.infer(observation(), noise=noise)["actions"]
    np.testing.assert_allclose(policy.infer(observation(), noise)["actions"], expected, rtol=0, atol=1e-5)

    @jax.jit  # It returns no values, so the image encoder does not run again.
    def counts(params, inputs):
        tokens = policy.embed(params, inputs)
        return len(tokens.values), tokens.vision.sum(), tokens.language.sum()

    assert counts(policy.params, policy.prepare(observation())) == (544, 512, 6)
