import re

import jax
import pytest

import vlajax
from vlajax.testing import tiny_pi05
from vlajax.verification.actions import ActionChecks
from vlajax.verification.samples import Samples


@pytest.mark.unoptimised
def test_actions_that_are_not_openpis_fail_the_comparison(source):
    policy = vlajax.from_openpi(source)
    samples = Samples(policy, [tiny_pi05.observation()], [policy.spec.draw_noise(0)], [])
    first = ActionChecks(samples)
    assert first.openpi("openpi").figure < 1e-5
    finish = policy.finish
    policy.finish = lambda inputs, actions: finish(inputs, 1.01 * actions)
    second = ActionChecks(samples)
    second.stock = first.stock
    assert second.openpi("openpi").passed is False


@pytest.mark.parametrize(("dtype", "every"), [("float32", True), ("bfloat16", False)])
def test_float32_multiplies_in_float32_on_any_device_also_backward(dtype, every):
    policy = vlajax.from_openpi(tiny_pi05.stock_policy(tiny_pi05.train_config(tiny_pi05.TinyConfig(dtype=dtype))))
    arguments = policy.params, policy.prepare(tiny_pi05.observation()), policy.spec.draw_noise(0)
    with jax.default_matmul_precision(None):
        text = jax.jit(lambda *own: vlajax.sensitivity_pass(policy, *own)).lower(*arguments).as_text()
    products = re.findall(r"stablehlo\.(?:dot_general|convolution).*", text)
    assert len(products) > 20
    assert all("HIGHEST" in each for each in products) == every
