"""π0.5's fused attention, which needs no openpi. Without a GPU, XLA's kernel runs, and cuDNN's call is only lowered."""

import functools
import re

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import vlajax
from support import cudnn
from vlajax.policies.pi05 import attention

QUERY, KEY, SCALE = (6, 4, 16), (9, 1, 16), 0.25


def arrays(*batch):
    rng = np.random.default_rng(0)
    query, key, value = (rng.standard_normal((*batch, *shape), np.float32) for shape in (QUERY, KEY, KEY))
    return query, key, value, (rng.random((*batch, 1, 6, 9)) < 0.6) | (np.arange(9) == 0)


def oracle(query, key, value, mask):
    weights = np.exp(SCALE * np.einsum("...tnh,...sh->...nts", query, key[..., 0, :])) * mask
    return np.einsum("...nts,...sh->...tnh", weights / weights.sum(axis=-1, keepdims=True), value[..., 0, :])


@pytest.fixture(autouse=True)
def no_remembered_trials(monkeypatch):
    monkeypatch.setattr(attention, "TRIALS", {})


@pytest.mark.parametrize("axes", [(0, 0, 0, 0), (0, None, None, None), (None, None, None, 0)])
def test_any_of_the_arguments_may_be_mapped_twice(axes):
    given = [array if axis == 0 else array[0, 0] for array, axis in zip(arrays(2, 3, 1), axes, strict=True)]
    attend = functools.partial(attention.attend, "xla", scale=SCALE)
    with jax.default_matmul_precision("highest"):
        result = jax.jit(jax.vmap(jax.vmap(attend, axes), axes))(*given)
    np.testing.assert_allclose(result, oracle(*given), atol=1e-5)


def test_cotangents_may_be_mapped_alone_as_sensitivity_maps_them():
    query, *others = arrays(1)
    cotangents, direction = np.split(np.random.default_rng(1).standard_normal((4, *query.shape)), [3])

    def pulled_back(query):
        pull_back = jax.vjp(lambda query: attention.attend("xla", query, *others, SCALE), query)[1]
        return jax.vmap(pull_back)(cotangents.astype(np.float32))[0]

    exact = (oracle(query + 1e-6 * direction[0], *others) - oracle(query.astype(float), *others)) / 1e-6
    with jax.default_matmul_precision("highest"):
        slopes = (np.asarray(jax.jit(pulled_back)(query)) * direction).sum(axis=(1, 2, 3, 4))
    np.testing.assert_allclose(slopes, (cotangents * exact[None]).sum(axis=(1, 2, 3, 4)), rtol=1e-3)


def test_mapped_rows_lower_to_one_call_of_cudnn_with_one_mask_for_all_heads(monkeypatch):
    cudnn.pretend_to_have_an_h100(monkeypatch)
    *floats, mask = arrays(3, 1)
    attend = jax.jit(jax.vmap(functools.partial(attention.attend, "cudnn", scale=SCALE)))
    [call] = cudnn.calls(attend, *(array.astype(jnp.bfloat16) for array in floats), mask)
    assert re.findall(r"tensor<([\dx]+)xbf16>", call)[:4] == ["3x6x4x16", "3x9x1x16", "3x9x1x16", "3x1x6x9"]


def test_the_trial_runs_inside_a_trace_and_passes_a_right_kernel():
    verdicts = []
    jax.eval_shape(lambda: verdicts.append(attention.passes_trial("xla", QUERY, KEY, masked=True)))
    assert [*verdicts, attention.passes_trial("xla", QUERY, QUERY, masked=False)] == [True, True]


@pytest.mark.parametrize(
    "fault",
    [
        lambda right, *given, mask, **options: right(*given, **options),
        lambda right, *given, mask, **options: right(*given, mask=mask[:1], **options),
        lambda right, *given, scale, **options: right(*given, scale=1.1 * scale, **options),
        lambda right, *given, **options: right(*given, **options) / options["mask"].any(axis=3)[:, 0, :, None, None],
    ],
    ids=["no mask", "the first row's mask", "another scale", "padding is not finite"],
)
def test_the_trial_refuses_a_wrong_kernel(fault, monkeypatch, caplog):
    caplog.set_level("INFO", "vlajax")
    monkeypatch.setattr(jax.nn, "dot_product_attention", functools.partial(fault, jax.nn.dot_product_attention))
    assert not attention.passes_trial("xla", QUERY, KEY, masked=True)
    assert "differs from the plain one" in caplog.text


@pytest.mark.cpu
def test_the_trial_refuses_a_kernel_that_the_device_lacks(caplog):
    caplog.set_level("INFO", "vlajax")
    assert not attention.passes_trial("cudnn", QUERY, KEY, masked=True)
    assert "is not fused here" in caplog.text


@pytest.mark.parametrize(
    ("backend", "setting", "dtype", "kernel"),
    [
        ("gpu", "", "bfloat16", "cudnn"),
        ("gpu", "off", "bfloat16", None),
        ("gpu", "on", "float32", None),
        ("tpu", "", "bfloat16", None),
        ("cpu", "", "bfloat16", None),
        ("cpu", "on", "bfloat16", "xla"),
    ],
)
def test_it_is_tried_for_bfloat16_on_a_gpu_unless_it_is_turned_off(backend, setting, dtype, kernel, monkeypatch):
    monkeypatch.setattr(jax, "default_backend", lambda: backend)
    monkeypatch.setenv(attention.VARIABLE, setting)
    assert attention.choose_kernel(jnp.dtype(dtype)) == kernel


def test_a_setting_that_is_neither_on_nor_off_is_refused(monkeypatch):
    monkeypatch.setenv(attention.VARIABLE, "cudnn")
    with pytest.raises(vlajax.VlajaxError, match="VLAJAX_FUSED_ATTENTION must be on or off"):
        attention.choose_kernel(jnp.dtype("bfloat16"))
