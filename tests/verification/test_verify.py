import dataclasses
import json
import runpy
import sys
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import vlajax
from support import served
from vlajax.devices.rows import DeviceMemoryError
from vlajax.suites.tabletop import suite as tabletop
from vlajax.testing import toy
from vlajax.verification import costs
from vlajax.verification.check import difference, rounding_difference

ROOT = Path(__file__).parents[2]


class Sound(vlajax.AlignablePolicy):
    """One layer, in which the first action reads the prompt and the second the state."""

    layout = vlajax.Layout(layers=1, prefix_width=8, action_width=8, action_tokens=2)
    spec = vlajax.PolicySpec(
        name="sound",
        fingerprint="sound",
        observation_keys=("observation/state",),
        image_size=None,
        actions_per_query=2,
        noise_shape=(2, 7),
    )
    params = np.random.default_rng(0).normal(size=(8, 7)).astype(np.float32) / 3

    def prepare(self, obs):
        words = np.random.default_rng(list(obs["prompt"].encode())).normal(size=8)
        return np.float32([words, obs["observation/state"]])

    def embed(self, params, inputs):
        return vlajax.Tokens(inputs, jnp.array([True, False]), jnp.array([False, True]))

    def act(self, params, tokens, noise, hook):
        memory, hidden = hook.action(*hook.prefix(hook.memory, tokens.values, 0), 1)
        return hidden @ params + noise / 10, memory

    def finish(self, inputs, actions):
        return actions


class NotFinite(Sound):
    def finish(self, inputs, actions):
        return np.where(np.arange(7) == 3, np.nan, actions)


class TooFewActions(Sound):
    def finish(self, inputs, actions):
        return actions[:1]


class Drifts(Sound):
    calls = 0

    def finish(self, inputs, actions):
        self.calls += 1
        return actions + 1e-6 * self.calls


class MixesRows(Sound):
    def infer_batch(self, observations, noise):
        return super().infer_batch(observations, [noise[0]] * len(noise))


class Deaf(Sound):
    def prepare(self, obs):
        return super().prepare({**obs, "prompt": "always the same"})


class OtherwiseUnderAHook(Sound):
    def act(self, params, tokens, noise, hook):
        return super().act(params, tokens, noise * (type(hook) is vlajax.Hook), hook)


class IgnoresItsHook(Sound):
    def act(self, params, tokens, noise, hook):
        return super().act(params, tokens, noise, vlajax.Hook())[0], super().act(params, tokens, noise, hook)[1]


class NanGradient(Sound):
    def act(self, params, tokens, noise, hook):
        actions, memory = super().act(params, tokens, noise, hook)
        return actions + jnp.sqrt(0 * tokens.values.sum()), memory


class NoGradientForThePrompt(Sound):
    def act(self, params, tokens, noise, hook):
        values = tokens.values.at[0].set(jax.lax.stop_gradient(tokens.values[0]))
        return super().act(params, dataclasses.replace(tokens, values=values), noise, hook)


class OneProbe(Sound):
    """Each token moves its seven action values alike, so one probe sees only the sum of seven signs."""

    layout = dataclasses.replace(Sound.layout, probes=1)
    params = np.ones((8, 7), np.float32)


class FailsToDifferentiate(Sound):
    def act(self, params, tokens, noise, hook):
        actions, memory = super().act(params, tokens, noise, hook)
        return jax.lax.while_loop(lambda each: each.sum() > 1e9, lambda each: each / 2, actions), memory


class Talkative(Drifts):
    def prepare(self, obs):
        print("preparing")
        return super().prepare(obs)


def by_name(result):
    return {check["name"]: check for check in result["checks"]}


def failed(result):
    return [check["name"] for check in result["checks"] if check["passed"] is False]


def test_a_sound_policy_passes_every_check_with_a_figure():
    seen = []
    result = vlajax.verify(Sound(), batch_sizes=[3], checked=seen.append)
    assert (result["passed"], result["checks"]) == (True, seen)
    assert [check["passed"] for check in seen] == [True] * 3 + [None] + [True] * 7 + [None] * 3
    assert [check["name"] for check in seen if check["figure"] is None] == ["actions equal stock openpi's"]
    assert min(by_name(result)[name]["figure"] for name in ("speed at batch 1", "speed at batch 3", "peak memory")) > 0


@pytest.mark.parametrize(
    ("kind", "check"),
    [
        (NotFinite, "actions are finite"),
        (TooFewActions, "actions are finite"),
        (Drifts, "repeat changes nothing"),
        (MixesRows, "batch changes nothing"),
        (Deaf, "prompt changes the actions"),
        (OtherwiseUnderAHook, "closed gate changes nothing"),
        (IgnoresItsHook, "open gate changes the actions"),
        (NanGradient, "sensitivity r is finite"),
        (NoGradientForThePrompt, "sensitivity r is finite"),
        (FailsToDifferentiate, "sensitivity r is finite"),
        (OneProbe, "estimate of r is near the exact r"),
    ],
)
def test_a_planted_fault_fails_its_own_check_and_no_other(kind, check):
    result = vlajax.verify(kind(), batch_sizes=[1])
    assert (result["passed"], failed(result)) == (False, [check])
    json.dumps(result, allow_nan=False)


def test_a_blank_picture_fails_the_simulator(monkeypatch):
    monkeypatch.setattr(tabletop, "_simulation", tabletop._simulation.__wrapped__)  # It keeps the compiled camera.
    monkeypatch.setattr(tabletop.camera, "render", lambda state, size, *view: np.zeros((size, size, 3), np.uint8))
    assert failed(vlajax.verify(Sound(), batch_sizes=[1])) == ["simulator renders"]


def test_the_policy_is_still_checked_where_the_simulator_cannot_start(monkeypatch):
    monkeypatch.setattr(tabletop.Tabletop, "renderer", lambda _: 1 / 0)
    result = vlajax.verify(MixesRows(), batch_sizes=[1])
    assert failed(result) == ["simulator renders", "batch changes nothing"]
    assert "ZeroDivisionError" in by_name(result)["simulator renders"]["detail"]


def test_a_policy_of_other_keys_needs_an_example_and_is_checked_on_it():
    policy = toy.Scripted(lambda obs, noise: noise + obs["arm"].sum() + len(obs["prompt"]), keys=("arm",))
    assert "example=" in vlajax.verify(policy)["checks"][-1]["detail"]
    result = vlajax.verify(policy, example={"arm": np.zeros(3)})
    assert [check["passed"] for check in result["checks"]][:11] == [True, None, True, None, True, True, True] + [
        None
    ] * 4
    assert failed(vlajax.verify(policy, suite="tabletop", example={"arm": np.zeros(3)})) == ["simulator renders"]


def test_a_suite_with_one_task_and_no_camera_fails_no_check(monkeypatch):
    suite = tabletop.Tabletop()
    suite.tasks, suite.observation_keys = suite.tasks[:1], ("observation/state",)
    monkeypatch.setattr("vlajax.verification.verify.load_suite", lambda _: suite)
    checks = by_name(result := vlajax.verify(Sound(), batch_sizes=[1]))
    assert result["passed"]
    assert [checks[name]["passed"] for name in ("simulator renders", "prompt changes the actions")] == [None, None]


def test_a_server_that_draws_its_own_noise_neither_passes_nor_fails_what_that_hides():
    rng = np.random.default_rng(0)
    with served.foreign(lambda _: served.protocol.pack({"actions": rng.normal(size=(5, 7))})) as address:
        checks = by_name(vlajax.verify(f"{address}[name=noisy]", batch_sizes=[1]))
    assert checks["actions are finite"]["passed"]
    hidden = [
        checks[name] for name in ("repeat changes nothing", "batch changes nothing", "prompt changes the actions")
    ]
    assert {(check["passed"], "own noise" in check["detail"]) for check in hidden} == {(None, True)}


def test_a_batch_that_does_not_fit_is_a_finding_and_no_failure():
    class Large(Sound):
        def infer_batch(self, observations, noise):
            if len(observations) > 4:
                raise DeviceMemoryError("full")
            return super().infer_batch(observations, noise)

    result = vlajax.verify(Large(), batch_sizes="4, 8")
    assert result["passed"]
    assert "does not fit" in by_name(result)["speed at batch 8"]["detail"]


def test_the_peak_is_that_of_the_fullest_device(monkeypatch):
    class Device:
        def __init__(self, gib):
            self.memory_stats = lambda: {"peak_bytes_in_use": gib * 2**30, "bytes_limit": 18 * 2**30}

    monkeypatch.setattr(jax, "local_devices", lambda: [Device(3), Device(16)])
    assert costs.peak_memory("peak").figure == 16


def test_rounding_may_flip_a_gripper_now_and_then_but_not_often():
    expected = np.random.default_rng(0).uniform(-0.5, 0.5, (4, 8, 7))
    expected[..., -1] = np.sign(expected[..., -1])
    once, often = expected.copy(), expected.copy()
    once[0, 0, -1] *= -1
    once[1, 1, 1] += 0.01
    often[0, :, -1] *= -1
    assert (difference(once, expected), rounding_difference(once, expected)) == pytest.approx((2, 0.01))
    assert rounding_difference(often, expected) == 2


def test_the_command_prints_only_json_and_exits_1_on_a_failure(run_command, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "planted_faults", sys.modules[__name__])
    with pytest.raises(SystemExit, match=r"^1$"):
        run_command("verify", "py:planted_faults:Talkative", "--json")
    printed = capsys.readouterr()
    assert failed(json.loads(printed.out)) == ["repeat changes nothing"]
    assert 'The check "repeat changes nothing" failed' in printed.err
    run_command("verify", "py:planted_faults:Sound")
    assert "10 passed and 0 failed" in capsys.readouterr().out


def test_a_policy_that_does_not_load_still_gives_json_for_a_bug_report(run_command, capsys):
    with pytest.raises(SystemExit, match=r"^1$"):
        run_command("verify", "oft:absent", "--json")
    result = json.loads(capsys.readouterr().out)
    assert (failed(result), result["environment"]["jax"]) == (["policy loads"], jax.__version__)


@pytest.mark.parametrize("sizes", ["0", "1,x", "", [2.5]])
def test_bad_batch_sizes_are_refused_before_the_policy_loads(sizes):
    with pytest.raises(vlajax.VlajaxError, match="A batch size must be"):
        vlajax.verify("py:absent:policy", batch_sizes=sizes)


@pytest.fixture
def script():
    return runpy.run_path(str(ROOT / "experiments/accelerator.py"))


def test_the_accelerator_script_keeps_the_results_of_a_step_that_hangs(script, tmp_path):
    hang = 'print(\'RESULT {"name": "first", "passed": true}\'); import time; time.sleep(600)'
    script["Recorder"](tmp_path).run("hangs", [sys.executable, "-c", hang], seconds=2)
    step = json.loads((tmp_path / "results.json").read_text())["hangs"]
    assert (step["status"], step["results"]) == ("out of time", [{"name": "first", "passed": True}])


@pytest.mark.slow
def test_the_accelerator_script_names_the_tests_that_fail(script, tmp_path):
    (tmp_path / "test_it.py").write_text("def test_good(): assert 1\ndef test_bad(): assert 0\n")
    for workers in ("0", "1"):
        command = [sys.executable, "-m", "pytest", "-v", "-n", workers, "--rootdir", tmp_path, tmp_path]
        script["Recorder"](tmp_path).run("tests", list(map(str, command)), seconds=300)
        step = json.loads((tmp_path / "results.json").read_text())["tests"]
        bad, counts = step["results"]
        assert (step["status"], bad["name"].rpartition("::")[2]) == ("failed", "test_bad")
        assert counts["figure"].startswith("1 failed, 1 passed")


@pytest.mark.slow
@pytest.mark.unoptimised
def test_the_accelerator_script_verifies_oft_and_the_search(script, tmp_path, monkeypatch):
    monkeypatch.setenv("VLAJAX_BATCHING", "on")
    script["main"](tmp_path, only=("oft", "search"), seconds=1200, tiny=True)
    steps = json.loads((tmp_path / "results.json").read_text())
    assert [sum(each.get("passed") is True for each in step["results"]) for step in steps.values()] == [10, 3]
    *_, about, rate = steps["oft"]["results"]
    assert rate["queries_a_second"] > 0
    assert about["batching"] == "on"
    assert about["devices"] == 2 or about["device"] != "cpu"
