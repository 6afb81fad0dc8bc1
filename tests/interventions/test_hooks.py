import dataclasses
import subprocess
import sys
import threading

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import vlajax
from support.served import ask, connected, serving
from support.toy_oracle import numpy_act, numpy_tokens
from vlajax.interventions import nudge
from vlajax.interventions.checksums import checksum
from vlajax.testing import toy

OBS, NOISE = toy.observation(3, "lève"), toy.noise(3)


@jax.tree_util.register_dataclass
@dataclasses.dataclass
class Affine(vlajax.Hook):
    scale: jax.Array
    offset: jax.Array

    def action(self, memory, hidden, layer, flow_step=0):
        return memory, jnp.where(layer == 2, self.scale * hidden + self.offset, hidden)


def affine(scale, offset=0.0):
    return Affine(jnp.float32(scale), jnp.float32(offset))


@pytest.fixture(scope="module")
def policy():
    return toy.Toy()


@pytest.fixture(scope="module")
def bank(policy):
    return vlajax.build_bank(policy, [toy.observation(seed) for seed in range(10, 22)], site="action@2")


def oracle(policy, change, tokens=None):
    values, groups = numpy_tokens(policy, OBS)
    return numpy_act(policy, values if tokens is None else tokens, groups, NOISE, "action@2", change)[0]


def test_stacked_hooks_apply_from_the_inside_out_as_the_oracle_does(policy):
    stacked = vlajax.intervene(vlajax.intervene(policy, affine(1, 0.5), name="add"), affine(0.25), name="shrink")
    expected = oracle(policy, lambda hidden, _: 0.25 * (hidden + 0.5))
    assert isinstance(stacked, vlajax.AlignablePolicy)
    assert stacked.spec.name == "shrink on add on toy"
    np.testing.assert_allclose(stacked.infer(OBS, NOISE)["actions"], 2 * expected + 1, atol=1e-4)


def test_a_hook_that_changes_nothing_leaves_the_actions_bit_identical(policy):
    result = vlajax.intervene(policy, vlajax.Hook(), name="nothing").infer(OBS, NOISE)
    assert list(result) == ["actions"]
    assert result["actions"].tobytes() == policy.infer(OBS, NOISE)["actions"].tobytes()


def test_align_and_intervene_stack_in_either_order(policy, bank):
    settings = {"k": 1, "alpha": 1.0, "tau": 0.0}
    inner = vlajax.intervene(vlajax.align(policy, bank, **settings), affine(0.5), name="half").infer(OBS, NOISE)
    outer = vlajax.align(vlajax.intervene(policy, affine(0.5), name="half"), bank, **settings).infer(OBS, NOISE)
    for result, scale in ((inner, 0.5), (outer, 1.0)):
        target = scale * bank.values[result["neighbours"][0]]
        expected = oracle(policy, lambda _, flow_step, target=target: target[flow_step])
        np.testing.assert_allclose(result["actions"], 2 * expected + 1, atol=1e-4)


def test_a_bank_of_a_changed_policy_is_not_for_the_plain_one(policy):
    steered = vlajax.intervene(policy, affine(0.5), name="half")
    bank = vlajax.build_bank(steered, [OBS], site="action@2")
    plain = vlajax.build_bank(policy, [OBS], site="action@2")
    np.testing.assert_allclose(bank.values[0, 0], 0.5 * plain.values[0, 0], atol=1e-6)
    with pytest.raises(vlajax.VlajaxError, match="another policy"):
        vlajax.align(policy, bank)


@pytest.mark.parametrize("kind", ["intervene", "align"])
@pytest.mark.unoptimised
def test_r_is_that_of_the_changed_policy_by_finite_differences(policy, bank, kind):
    if kind == "intervene":
        changed, change = vlajax.intervene(policy, affine(0.3, 0.2)), lambda hidden, _: 0.3 * hidden + 0.2
    else:
        changed = vlajax.align(policy, bank, k=1, alpha=0.6, tau=0)
        target = bank.values[changed.infer(OBS, NOISE)["neighbours"][0]]
        change = lambda hidden, flow_step: hidden + 0.6 * (target[flow_step] - hidden)  # noqa: E731
    tokens, groups = numpy_tokens(policy, OBS)
    steps = 1e-5 * np.eye(tokens.size).reshape(-1, *tokens.shape)
    slopes = [(oracle(policy, change, tokens + step) - oracle(policy, change, tokens - step)) / 2e-5 for step in steps]
    norms = np.linalg.norm(np.reshape(slopes, (len(tokens), -1)), axis=1)
    expected = norms[groups["language"]].mean() / norms[groups["vision"]].mean()
    assert vlajax.sensitivity(changed, OBS, NOISE, exact=True).ratio == pytest.approx(expected, rel=1e-3)
    assert vlajax.sensitivity(policy, OBS, NOISE, exact=True).ratio != pytest.approx(expected, rel=1e-3)


@pytest.mark.unoptimised
def test_a_stack_runs_inside_jit_vmap_and_grad_with_its_arrays_as_arguments(policy, bank):
    stacked = vlajax.intervene(vlajax.align(policy, bank, tau=0), affine(0.5, 0.1))

    def act(params, noise):
        return stacked.act(params, stacked.embed(params, stacked.prepare(OBS)), noise, vlajax.Hook())[0]

    batch = jax.jit(jax.vmap(act, (None, 0)))(stacked.params, np.stack([NOISE, toy.noise(4)]))
    np.testing.assert_allclose(2 * batch[0] + 1, stacked.infer(OBS, NOISE)["actions"], atol=1e-5)
    other = vlajax.intervene(vlajax.align(policy, bank, tau=0, alpha=0.1), affine(2.0))
    swapped = jax.tree.unflatten(jax.tree.structure(stacked.params), jax.tree.leaves(other.params))
    np.testing.assert_allclose(2 * jax.jit(act)(swapped, NOISE) + 1, other.infer(OBS, NOISE)["actions"], atol=1e-5)

    def total(offset):
        steered = vlajax.intervene(policy, Affine(1.0, offset))
        return steered.act(steered.params, steered.embed(steered.params, steered.prepare(OBS)), NOISE, vlajax.Hook())[0]

    slope = (oracle(policy, lambda h, _: h + 1e-5) - oracle(policy, lambda h, _: h - 1e-5)).sum() / 2e-5
    assert jax.jit(jax.grad(lambda offset: total(offset).sum()))(0.0) == pytest.approx(slope, rel=1e-3)


def test_a_hook_made_from_the_tokens_keeps_its_memory_and_the_states_dtype():
    class Mute(vlajax.Hook):
        memory = jnp.int32(0)

        def __init__(self, tokens):
            self.language = tokens.language

        def prefix(self, memory, hidden, layer):
            return memory + 1, jnp.where(self.language[:, None], 0.0, hidden.astype(jnp.float32))

    def for_tokens(tokens):
        return Mute(tokens)

    deaf = vlajax.intervene(toy.Toy(dtype="bfloat16"), for_tokens, name="mute")
    lift, push = (deaf.infer({**OBS, "prompt": prompt}, NOISE) for prompt in ("lift", "push"))
    assert lift["mute/memory"] == toy.LAYERS
    np.testing.assert_array_equal(lift["actions"], push["actions"])


def hook_with(action):
    return type("Mine", (vlajax.Hook,), {"action": action})()


@pytest.mark.parametrize(
    ("hook", "cause"),
    [
        (hook_with(lambda self, m, h, layer, step: (m, 2 * h if layer == 2 else h)), r"may be traced.*jnp\.where"),
        (hook_with(lambda self, m, h, layer, step: (m, [h, h, h, h][layer])), "may be traced"),
        (hook_with(lambda self, m, h, layer, step: h), r"must return \(memory, hidden\)"),
        (hook_with(lambda self, m, h, layer, step: (m, h[0])), r"keeps its shape \(3, 5\)"),
        (hook_with(lambda self, m, h, layer, step: 1 / 0), r"fails at .*test_hooks.py:\d+ \(ZeroDivisionError"),
        (lambda tokens: None, "must return a vlajax.Hook"),
        (vlajax.Hook, r"Pass Hook\(\)"),
        ("steer", "takes a vlajax.Hook"),
    ],
)
def test_a_mistake_in_a_hook_is_explained(policy, hook, cause):
    with pytest.raises(vlajax.VlajaxError, match=cause):
        vlajax.intervene(policy, hook).infer(OBS, NOISE)


HOOKS = """
import functools, jax, jax.numpy as jnp, numpy as np, vlajax
GAIN = 2.0
@jax.jit
def shrink(hidden):
    return hidden / GAIN
def make(offset):
    class Mine(vlajax.Hook):
        def __init__(self):
            self.vector, self.key, self.clip = np.arange(5.0), jax.random.key(0), functools.partial(jnp.clip, max=9)
        def action(self, memory, hidden, layer, flow_step=0):
            assert "a" in {"a", "b", "c", "d"}
            return memory, jnp.where(layer == 2, shrink(hidden) + offset, hidden)
    return Mine()
hook = make(0.5)
"""


def checksum_of(source):
    names = {"__name__": "mine"}
    exec(source, names)
    return checksum(names["hook"])


def test_the_fingerprint_follows_the_hooks_code_attributes_closure_and_globals():
    edits = {"GAIN = 2.0": "GAIN = 3.0", "make(0.5)": "make(0.6)", "layer == 2": "layer == 1", "/ GAIN": "* GAIN"}
    edits |= {"arange(5.0)": "ones(5)", "key(0)": "key(1)", "max=9": "max=8"}
    assert checksum_of(HOOKS) == checksum_of(f"# A comment.\n{HOOKS}")
    assert len({checksum_of(HOOKS), *(checksum_of(HOOKS.replace(*edit)) for edit in edits.items())}) == 1 + len(edits)
    assert checksum(affine(1.0)) == checksum(affine(1.0)) != checksum(affine(2.0))
    assert checksum([threading.Lock()]) == checksum([threading.Lock()])


@pytest.mark.slow
def test_the_fingerprint_is_the_same_in_another_process(tmp_path):
    (tmp_path / "mine.py").write_text(HOOKS)
    script = "import mine; from vlajax.interventions.checksums import checksum; print(checksum(mine.hook))"
    first, cached = (subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True) for _ in range(2))
    assert first == cached == f"{checksum_of(HOOKS)}\n"


@pytest.mark.slow
def test_a_steered_policy_is_evaluated_with_r_resumed_and_served(mini, bank_path, tabletop_observations, tmp_path):
    study = {"languages": "en", "tasks": [0], "episodes": 1, "animations": False, "out": tmp_path}
    study |= {"methods": "none,stepwise", "bank": bank_path}
    steered = vlajax.intervene(mini, affine(0.9), name="damp")
    run = vlajax.evaluate(steered, **study)
    assert any(ratio and ratio > 0 for ratio in run.steps["ratio"].to_pylist())
    assert "changed by the hook damp" in run.report.read_text("utf-8")
    vlajax.run_episodes(vlajax.intervene(mini, affine(0.9), name="damp"), **study)
    with pytest.raises(vlajax.VlajaxError, match="policy: was"):
        vlajax.run_episodes(vlajax.intervene(mini, affine(0.8), name="damp"), **study)
    with serving(steered) as address, connected(address) as client:
        served = ask(client, tabletop_observations[0])["actions"]
    np.testing.assert_array_equal(served, steered.infer(tabletop_observations[0])["actions"])


def test_the_products_nudge_is_the_public_kernels(bank, monkeypatch):
    monkeypatch.setattr(nudge, "gated_nudge", lambda hidden, *_, **__: (0 * hidden, jnp.bool_(True)))
    policy = toy.Toy()
    expected = oracle(policy, lambda hidden, _: 0 * hidden)
    np.testing.assert_allclose(vlajax.align(policy, bank).infer(OBS, NOISE)["actions"], 2 * expected + 1, atol=1e-4)
