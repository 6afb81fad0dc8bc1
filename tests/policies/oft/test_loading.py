"""Settings, statistics and devices."""

import json
import os
import subprocess
import sys
from pathlib import Path

import jax
import pytest

import vlajax
from vlajax.policies.oft import sharding
from vlajax.testing.tiny_oft import STATISTICS, observation


def test_the_suite_or_a_setting_picks_the_statistics_and_an_unknown_key_is_named(source, oft):
    doubled = {**STATISTICS["action"], "q01": [0] * 7, "q99": [2] * 7}
    held = {"libero_goal_no_noops": STATISTICS, "mine": STATISTICS | {"action": doubled}}
    (source / "dataset_statistics.json").write_text(json.dumps(held))
    name = f"oft:{vlajax.convert_oft(source, source.parent / 'to')}"
    goal = vlajax.load_policy(f"{name}[ Dtype = float32, center-crop=False ]", suite="libero_goal")
    mine = vlajax.load_policy(f"{name}[statistics=mine]", suite="libero_goal", dtype="float32", center_crop=False)
    assert oft.spec.fingerprint == goal.spec.fingerprint != mine.spec.fingerprint
    assert mine.finish(mine.prepare(observation()), [[0.5] * 7])[0, 0] == pytest.approx(1.5)
    for settings, cause in [
        ({"suite": "libero_10"}, "no statistics for libero_10"),
        ({"statistics": "yours"}, "no statistics for yours"),
        ({}, "several sets of statistics, and no suite is named"),
    ]:
        with pytest.raises(vlajax.VlajaxError, match=f"{cause}. Its keys are: libero_goal_no_noops, mine"):
            vlajax.load_policy(name, **settings)


def test_a_bank_is_tied_to_the_precision_and_the_crop(converted, oft):
    others = [vlajax.load_policy(f"oft:{converted}[{each}]") for each in ("dtype=float32", "center_crop=false")]
    assert len({each.spec.fingerprint for each in (oft, *others)}) == 3


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("crop=false", "oft has no crop. Its settings are: dtype, center_crop, statistics, devices"),
        ("center_crop=no", "center_crop must be true or false"),
        ("dtype=float16", "dtype must be bfloat16 or float32"),
        ("devices=1,devices=1", "devices is set twice"),
        ("devices=two", "devices must be"),
        ("devices=48", "cannot be split over 48 devices"),
    ],
)
def test_a_wrong_setting_is_named(converted, settings, message):
    with pytest.raises(vlajax.VlajaxError, match=message):
        vlajax.load_policy(f"oft:{converted}[{settings}]")


@pytest.mark.parametrize(("gb", "available", "count"), [(60, 8, 1), (16, 8, 2), (8, 8, 4), (8, 3, 2), (None, 8, 1)])
def test_by_default_the_weights_go_to_as_few_devices_as_hold_them(gb, available, count):
    assert sharding.devices_needed(15 * 10**9, gb and gb * 10**9, available) == count


@pytest.mark.slow
def test_weights_split_over_four_devices_stay_there_and_give_the_same_results(converted):
    script = f"""
import re, jax, numpy as np, vlajax
from vlajax.testing.tiny_oft import THAI, observation
results = []
for devices in (1, 4):
    policy = vlajax.load_policy("oft:{converted}", dtype="float32", devices=devices)
    bank = vlajax.build_bank(policy, [observation(seed) for seed in range(3)])
    aligned = vlajax.align(policy, bank, k=2, tau=0).infer(observation(5, THAI))
    results.append([bank.ratio, bank.values, aligned["actions"], aligned["neighbours"]])
for one, four in zip(*results):
    np.testing.assert_allclose(four, one, rtol=1e-4, atol=2e-5)
leaves = jax.tree.leaves(policy.params)
assert sum(leaf.addressable_shards[0].data.nbytes for leaf in leaves) < 0.26 * sum(leaf.nbytes for leaf in leaves)
act = jax.jit(lambda params, inputs: policy.act(params, policy.embed(params, inputs), (), vlajax.Hook()))
program = act.lower(policy.params, policy.prepare(observation())).compile().as_text()
gathered = set(re.findall(r"\\[([\\d,]+)\\]\\S* all-gather", program))
kernels = {{leaf.shape[-2:] for leaf in jax.tree.leaves(policy.params["llama"]) if leaf.ndim == 3}} | {{(32064, 24)}}
assert "all-reduce" in program and not [each for each in gathered if tuple(map(int, each.split(",")[-2:])) in kernels]
"""
    flags = f"{os.environ['XLA_FLAGS']} --xla_force_host_platform_device_count=4"
    if jax.__version_info__ < (0, 6):  # Its default CPU runtime can deadlock between the devices of one program.
        flags += " --xla_cpu_use_thunk_runtime=false"
    environment, folder = os.environ | {"XLA_FLAGS": flags, "JAX_PLATFORMS": "cpu"}, Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", script], cwd=folder, env=environment, check=True, timeout=600)
