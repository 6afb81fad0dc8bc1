import jax
import numpy as np
import pytest

import vlajax
from vlajax.training import step_weights


@pytest.mark.parametrize("seed", range(6))
def test_the_weights_are_those_of_plain_numpy_and_their_mean_is_one(seed):
    rng = np.random.default_rng(seed)
    ratio, p = rng.integers(1, 6, size=[7, 10][seed % 2]).astype(np.float32), int(rng.integers(1, 101))
    top = sorted(range(len(ratio)), key=lambda index: (-ratio[index], index))[: -(-len(ratio) * p // 100)]
    expected = {"critical": np.isin(range(len(ratio)), top), "proportional": ratio, "uniform": np.ones(len(ratio))}
    for weighting, own in expected.items():
        weights = jax.jit(step_weights, static_argnums=(1, 2))(ratio, weighting, p)
        np.testing.assert_allclose(weights, own / own.mean(), rtol=1e-6)


def test_a_model_that_reads_nothing_yet_gets_no_nan():
    assert step_weights(np.zeros(4), "proportional").tolist() == [1] * 4
    assert step_weights(np.zeros(4), "critical").tolist() == [2, 2, 0, 0]


@pytest.mark.parametrize(("settings", "cause"), [(("top", 50), "not a weighting"), (("critical", 0.5), "percentage")])
def test_bad_settings_are_refused(settings, cause):
    with pytest.raises(vlajax.VlajaxError, match=cause):
        step_weights(np.ones(4), *settings)
