import dataclasses

import jax
import numpy as np
import pytest

import vlajax
from support.methods_check import assert_sharing_changes_no_bit
from vlajax.interventions.mixture import shared_pass
from vlajax.interventions.sharing import Sharing
from vlajax.interventions.sites import Site
from vlajax.testing import toy

OBSERVATIONS = [toy.observation(seed) for seed in range(4)]


def random_bank(policy, site, entries=37):
    rng, site = np.random.default_rng(0), Site.parse(site)
    values = rng.normal(size=(entries, *site.value_shape(policy.layout))).astype(np.float32)
    keys, numbers = values[:, 0].mean(axis=1), np.arange(entries, dtype=np.int32)
    return vlajax.Bank(
        site=site,
        policy_name="toy",
        policy_fingerprint=policy.spec.fingerprint,
        keys=keys / np.linalg.norm(keys, axis=1, keepdims=True),
        values=values,
        ratio=rng.integers(9, size=entries).astype(np.float32),  # With many ties.
        task=numbers % 4 - 1,
        episode=numbers,
        step=numbers,
        observations={},
        origin={},
    )


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_rows_of_different_methods_get_the_answers_that_they_get_alone(dtype):
    policy = toy.Toy(dtype=dtype)
    assert_sharing_changes_no_bit(
        policy, [random_bank(policy, site) for site in ("action@2", "language@1")], OBSERVATIONS
    )


@pytest.mark.parametrize(("tasks", "k", "p"), [([0], 3, 50), ([1, 2], 3, 0), ([2], 3, 100), ([0, 1, 2], 20, 30)])
def test_leaving_tasks_out_by_a_mask_equals_a_bank_that_never_had_them(tasks, k, p):
    policy = toy.Toy()
    bank = random_bank(policy, "action@2")
    masked, kept = bank._without(tasks, "lift"), ~np.isin(bank.task, tasks)
    arrays = {name: getattr(bank, name)[kept] for name in ("keys", "values", "ratio", "task", "episode", "step")}
    copied = dataclasses.replace(bank, **arrays, origin={"instructions": []})
    assert masked.fingerprint == copied.fingerprint == dataclasses.replace(masked).fingerprint
    ours, theirs = (vlajax.align(policy, each, k=k, p=p) for each in (masked, copied))
    assert ours.params[1][0].values is bank.on_device[1]
    assert not {"keys", "values"} & vars(masked).keys()
    for obs in OBSERVATIONS:
        np.testing.assert_equal(ours.infer(obs), theirs.infer(obs))


def test_only_policies_of_one_base_and_of_a_known_kind_share_a_batch():
    policy = toy.Toy()
    bank = random_bank(policy, "action@2")
    sharing = Sharing([vlajax.align(policy, bank)])
    alike = [policy, vlajax.align(policy, bank._without([0], "lift"), alpha=0.1, tau=0, beta=1, p=10)]
    apart = [vlajax.align(policy, bank, k=2), vlajax.intervene(policy, vlajax.Hook()), toy.Toy(1)]
    assert len({sharing.group(each) for each in alike}) == 1
    assert len({sharing.group(each) for each in alike + apart}) == 4


def test_a_policys_own_infer_batch_is_never_bypassed():
    class Halting(toy.Toy):
        def infer_batch(self, observations, noise):
            return [{"actions": np.zeros((3, 2))} for _ in observations]

    policy = Halting()
    policies = [policy, vlajax.align(policy, random_bank(policy, "action@2"))]
    halted, aligned = Sharing(policies).launch(policies, OBSERVATIONS[:2], [toy.noise(0)] * 2).result()
    assert not halted["actions"].any()
    assert aligned["actions"].all()


def test_a_batch_has_no_copy_of_the_bank_for_each_row():
    policy, rows = toy.Toy(), 11
    [mixture] = Sharing([vlajax.align(policy, random_bank(policy, "action@2"))]).mixtures.values()
    row = (policy.prepare(OBSERVATIONS[0]), mixture.unchanged.settings), toy.noise(0)
    batch = jax.tree.map(lambda leaf: np.stack([leaf] * rows), row)
    program = str(
        jax.make_jaxpr(jax.vmap(lambda row: shared_pass(policy, policy.params, *row, mixture.interventions)))(batch)
    )
    assert "f32[37,2,3,5]" in program
    assert "f32[11,37,2,3,5]" not in program
    assert "f32[11,37,5]" not in program
