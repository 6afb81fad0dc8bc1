import collections
import dataclasses

import jax.numpy as jnp
import numpy as np
import pytest

import vlajax
from support.slider import DeviceToy, HostToy, Slider, replayed
from vlajax.devices.rows import RowMap
from vlajax.evaluation import device_loop
from vlajax.interventions import mixture
from vlajax.languages import bundled
from vlajax.suites.in_jax.simulators import JaxSimulators

METHODS = "none,stepwise[leave-out],all-steps[k=2,alpha=0.3,leave-out],average-shift[leave-out],centred[leave-out]"


@pytest.fixture(scope="module")
def suite():
    return Slider()


@pytest.fixture(scope="module")
def bank(suite):
    return vlajax.collect_bank(DeviceToy(), suite=suite, episodes=3, keep_failures=True)


@pytest.fixture
def host_steps(monkeypatch):
    """Counts the chunks that the host sends to a simulator."""
    sent, step = [], JaxSimulators.step
    monkeypatch.setattr(JaxSimulators, "step", lambda *arguments: sent.append(1) or step(*arguments))
    return sent


def assert_same(records, others):
    assert len(records) == len(others) > 0
    for ours, theirs in zip(records, others, strict=True):
        np.testing.assert_equal(ours, theirs)
        assert [each.dtype for each in ours["by_step"].values()] == [each.dtype for each in theirs["by_step"].values()]


def test_the_device_gives_the_records_of_the_host_for_any_batch_size(suite, bank, host_steps):
    study = {"suite": suite, "bank": bank, "methods": METHODS, "languages": "en,zh", "episodes": 2}
    policy = DeviceToy()
    records = vlajax.roll_out(policy, **study)
    assert not host_steps
    assert {record["success"] for record in records} == {True, False}
    assert {bool(gate) for record in records for gate in record["by_step"].get("gate", ())} == {True, False}
    for record in records:
        assert (record["success"], record["sim_steps"], record["actions"]) == replayed(record)
    assert_same(records, vlajax.roll_out(HostToy(), **study, batch_size=7))
    assert host_steps


def test_the_device_fills_the_bank_that_the_host_does(suite, bank):
    assert vlajax.collect_bank(HostToy(), suite=suite, episodes=3, keep_failures=True).fingerprint == bank.fingerprint


@pytest.mark.parametrize("batching", ["off", pytest.param("on", marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", [DeviceToy, HostToy])
@pytest.mark.unoptimised
def test_ten_languages_and_five_methods_with_leave_out_compile_once_for_each_bucket_and_batch_shape(
    kind, batching, suite, bank, monkeypatch
):
    monkeypatch.setenv("VLAJAX_BATCHING", batching)
    policy, launched, batches = kind(), collections.defaultdict(set), []
    launch = RowMap.launch

    def noted(self, shared, rows):
        pending = launch(self, shared, rows)
        if any(isinstance(part, mixture.Interventions) for part in shared):
            prompts = [row.prompt if isinstance(row, device_loop.Inputs) else row[0][0] for row in rows]
            settings = [row.settings if isinstance(row, device_loop.Inputs) else row[0][1] for row in rows]
            batches.append({tuple(bool(setting.active) for setting in row) for row in settings})
            for length, count in collections.Counter(len(prompt["letters"]) for prompt in prompts).items():
                launched[self].add((length, 2 ** (count - 1).bit_length() if batching == "on" else 1))
        return pending

    monkeypatch.setattr(RowMap, "launch", noted)
    records = vlajax.roll_out(policy, suite=suite, bank=bank, methods=METHODS, episodes=1, batch_size=32)
    assert len(records) == 3 * len(bundled.LANGUAGES) * 5 == 150
    [(program, shapes)] = launched.items()
    assert sum(jitted._cache_size() for jitted in program._programs.values()) == len(shapes)
    assert len(shapes) == len({length for length, _ in shapes}) == 2 or (kind is HostToy and batching == "on")
    assert max(map(len, batches)) >= 3, "rows of different methods share a batch"


def test_a_method_gives_the_same_episodes_beside_any_others(suite, bank):
    study, policy = {"suite": suite, "bank": bank, "languages": "zh", "episodes": 2}, DeviceToy()
    together = vlajax.roll_out(policy, **study, methods="none,stepwise[k=3],all-steps,average-shift")
    for method in ("none", "stepwise[k=3]"):
        alone = vlajax.roll_out(policy, **study, methods=method)
        assert_same(alone, [record for record in together if record["method"] == method])


@pytest.mark.slow
@pytest.mark.unoptimised
def test_batches_agree_with_single_episodes(suite, bank, monkeypatch):
    study = {"suite": suite, "bank": bank, "methods": "none,all-steps[leave-out]", "languages": "zh", "episodes": 3}
    single = vlajax.roll_out(DeviceToy(), **study)
    monkeypatch.setenv("VLAJAX_BATCHING", "on")
    assert len({record["steps"] for record in single}) > 1
    for ours, theirs in zip(vlajax.roll_out(DeviceToy(), **study, batch_size=8), single, strict=True):
        assert (ours["success"], ours["sim_steps"], ours["actions"]) == replayed(ours)
        np.testing.assert_allclose(ours["by_step"]["actions"], theirs["by_step"]["actions"], atol=1e-3)


def test_a_users_hook_and_own_prompts_run_on_the_device(suite, bank, host_steps):
    class Damp(vlajax.Hook):
        def action(self, memory, hidden, layer, flow_step=0):
            return memory, jnp.where(layer == 2, hidden / 2, hidden)

    def records_of(policy):
        stack = vlajax.intervene(vlajax.align(policy, bank), Damp())
        return vlajax.roll_out(stack, suite=suite, prompts={2: "far", 0: "near"}, episodes=2)

    records = records_of(DeviceToy())
    assert not host_steps
    assert [(record["task"], record["instruction"]) for record in records] == [(0, "near"), (2, "far")] * 2
    assert_same(records, records_of(HostToy()))


@pytest.mark.slow
def test_random_steps_go_step_by_step_beside_the_others(suite, bank, host_steps):
    study = {"suite": suite, "bank": bank, "methods": "none,random-steps", "languages": "zh", "episodes": 2}
    records = vlajax.roll_out(DeviceToy(), **study)
    assert len(host_steps) == sum(record["steps"] for record in records if record["method"] == "random-steps")
    assert_same(records, vlajax.roll_out(HostToy(), **study))


@pytest.mark.parametrize("kind", [DeviceToy, HostToy])
def test_nan_is_the_simulators_fault_in_an_observation_and_the_policys_in_its_actions(kind):
    class Exploding(Slider):
        def step(self, state, action, task):
            return state | {"place": jnp.where(task == 0, jnp.nan, jnp.full(2, 0.25))}

    class Lost(kind):
        def act(self, params, tokens, noise, hook):
            actions, memory = super().act(params, tokens, noise, hook)
            return jnp.where(tokens.values[0, 0] == 0.25, jnp.nan, actions), memory

    found = vlajax.roll_out(Lost(), suite=Exploding(), prompts={0: "a", 1: "b"}, episodes=1)
    assert [[record[key] for key in ("success", "steps", "sim_steps", "error", "error_kind")] for record in found] == [
        [None, 1, 0, "the observation's robot/place holds NaN", "infrastructure"],
        [False, 2, 3, "the actions were not finite", "policy"],
    ]


def test_a_policy_that_cannot_be_traced_is_asked_step_by_step_with_a_warning(suite, caplog):
    class InNumPy(DeviceToy):
        def finish(self, inputs, actions):
            return np.asarray(actions).clip(-1, 1)

    study = {"suite": suite, "languages": "en", "episodes": 1, "batch_size": 2}
    assert_same(vlajax.roll_out(InNumPy(), **study), vlajax.roll_out(HostToy(), **study))
    assert caplog.text.count("toy is asked step by step") == 1


def test_a_policy_that_runs_less_of_each_chunk_than_its_base_does_so_on_the_device(suite):
    policy = DeviceToy()
    shorter = vlajax.intervene(policy, vlajax.Hook())
    shorter.spec = dataclasses.replace(shorter.spec, actions_per_query=2)
    [record] = vlajax.roll_out(shorter, suite=suite, prompts={0: "a"}, episodes=1)
    assert record["by_step"]["actions"].shape[1:] == (2, 2)
    assert (record["success"], record["sim_steps"], record["actions"]) == replayed(record)


def test_actions_of_another_size_are_refused(suite):
    policy = DeviceToy()
    policy.spec = dataclasses.replace(policy.spec, actions_per_query=4)
    with pytest.raises(vlajax.VlajaxError, match=r"gave actions of shape \(3, 2\)"):
        vlajax.roll_out(policy, suite=suite, languages="en", episodes=1)


def test_a_suite_that_is_changed_between_calls_is_compiled_again():
    class Movable(Slider):
        def succeeded(self, state, task):
            return state["place"][0] > self.goal

    suite, policy, found = Movable(), DeviceToy(), []
    for suite.goal in (-100, 100):
        found += [record["success"] for record in vlajax.roll_out(policy, suite=suite, prompts={0: "a"}, episodes=1)]
    assert found == [True, False]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"step": vlajax.JaxSuite.step}, r"lacks step. See help\(vlajax.JaxSuite\)"),
        ({"published_states": 5}, "Leave published_states unset"),
        (
            {"step": lambda self, state, action, task: state | {"place": state["place"][:1]}},
            r"state\['place'\] as float32\[2\], and step\(\) gives float32\[1\]",
        ),
        ({"step": lambda self, state, action, task: state if task else None}, r"step\(\) of slider.*under jax.jit"),
        ({"observe": lambda self, state, sensors: state["place"]}, "must give a dict that has robot/place"),
        ({"succeeded": lambda self, state, task: state["place"].sum()}, r"one boolean, not float32\[\]"),
        ({"facts": lambda self, state: {"up": state["place"] > 0}}, r"The fact up .* not bool\[2\]"),
    ],
)
def test_a_faulty_suite_is_refused_before_any_file_is_written(change, message, tmp_path):
    with pytest.raises(vlajax.VlajaxError, match=message):
        vlajax.evaluate(DeviceToy(), suite=type("Faulty", (Slider,), change)(), languages="en", out=tmp_path)
    assert not (tmp_path / "run.json").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"prompts": ["lift"]}, "map a task's index to a text"),
        ({"prompts": {7: "lift"}}, "has no task 7"),
        ({"prompts": {0: "lift"}, "languages": "en,zh"}, "at most one language"),
        ({"prompts": {0: "lift"}, "tasks": [0]}, "leave tasks out"),
    ],
)
def test_unclear_prompts_are_refused(suite, options, message):
    with pytest.raises(vlajax.VlajaxError, match=message):
        vlajax.roll_out(DeviceToy(), suite=suite, **options)


@pytest.mark.slow
def test_mini_on_the_tabletop_gives_the_records_of_eval_on_the_device_and_on_the_host(
    mini, small_study, small_run, host_steps, monkeypatch
):
    records = vlajax.roll_out(mini, **small_study, batch_size=5)
    assert not host_steps
    stored = {
        (row["task"], row["init_state"], row["language"], row["method"]): row for row in small_run.episodes.to_pylist()
    }
    for record in records:
        row = stored[record["task"], record["init_state"], record["language"], record["method"]]
        assert (row["success"], row["actions"], row["path"]) == (
            record["success"],
            record["actions"],
            record["path"].tolist(),
        )
    monkeypatch.setattr(mini, "finish", lambda *arguments: type(mini).finish(mini, *arguments))
    assert_same(records, vlajax.roll_out(mini, **small_study))
    assert host_steps
