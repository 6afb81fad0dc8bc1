import contextlib
import gc
import itertools
import socket
import threading

import numpy as np
import pytest

import vlajax
from support import commands, served
from support.served import IMAGE, STATE, Echo, foreign, request, serving
from vlajax.evaluation.records import latest_records
from vlajax.evaluation.runner import machine_for
from vlajax.policies.base import PolicyUnavailableError, PromptTooLongError
from vlajax.policies.remote import protocol
from vlajax.store.runs import StoredRun

STUDY = {"tasks": "0,4", "episodes": 2, "animations": False, "sensitivity_episodes": 0}
WRIST = "observation/wrist_image"
STILL = protocol.pack({"actions": np.zeros((10, 7)), "gate": "not ours"})


def libero_request():
    image = np.random.default_rng(0).integers(256, size=(256, 256, 3), dtype=np.uint8)
    return {IMAGE: image, WRIST: image, STATE: np.zeros(8), "prompt": "lift"}


@pytest.mark.slow
def test_a_run_through_our_server_equals_the_local_run(mini, tmp_path):
    study = {**STUDY, "languages": "en,th,empty", "replicates": 2}
    local = vlajax.evaluate(mini, **study, out=tmp_path / "local")
    with serving(mini) as address:
        remote = vlajax.evaluate(address, **study, out=tmp_path / "remote")
    assert remote.episodes.equals(local.episodes)
    assert "same initial states and the same noise." in remote.report.read_text()
    assert remote.summary["cells"] == local.summary["cells"]
    assert StoredRun.open(remote.path).about == StoredRun.open(local.path).about


@pytest.mark.slow
@pytest.mark.shares_device
def test_a_server_that_is_killed_costs_no_finished_episode(mini, tmp_path):
    study, out = {**STUDY, "languages": "en,th", "episodes": 10, "batch_size": 4}, tmp_path / "run"
    with served.command("mini", "--port", 0, log=tmp_path / "log") as (process, address):
        policy, calls = vlajax.load_policy(f"{address}[patience=0.2]"), itertools.count()
        ask = policy.infer_batch
        policy.infer_batch = lambda *rows: (next(calls) == 40 and process.kill(), ask(*rows))[1]
        with pytest.raises(vlajax.VlajaxError, match=r"(?s)has not answered.*the same command resumes"):
            vlajax.evaluate(policy, **study, out=out)
    held = latest_records(StoredRun.open(out)).values()
    finished = [record for record in held if record["success"] is not None]
    assert 0 < len(finished) < len(held) <= len(finished) + 4
    assert {record["error_kind"] for record in held if record["success"] is None} == {"infrastructure"}

    with serving(mini) as address:
        resumed = vlajax.evaluate(address, **study, out=out)
    assert resumed.episodes.equals(vlajax.evaluate(mini, **study, out=tmp_path / "whole").episodes)
    assert len(list(StoredRun.open(out).records())) == 40 + len(held) - len(finished)


@pytest.mark.parametrize(("action", "kind"), [(np.nan, "policy"), (0.0, "infrastructure")])
def test_only_an_episode_that_ends_on_its_last_answer_has_a_result(action, kind, tmp_path):
    class Answering(Echo):
        def infer_batch(self, observations, noise):
            return [{"actions": np.full((2, 7), action)} for _ in observations]

    class Gone(Echo):
        def infer_batch(self, observations, noise):
            raise PolicyUnavailableError("gone")

    class Method:
        def policy(self, policy, bank, language):
            return Answering() if language == "en" else Gone()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(served, "Method", Method, raising=False)
        with pytest.raises(PolicyUnavailableError):
            vlajax.evaluate(Echo(), **STUDY, languages="en,th", methods="py:support.served:Method", out=tmp_path)
    kinds = [(record["language"], record["error_kind"]) for record in StoredRun.open(tmp_path).records()]
    assert sorted(kinds) == [("en", kind)] * 4 + [("th", "infrastructure")] * 4


def test_a_foreign_server_gets_prompts_and_controls_and_is_not_taken_for_deterministic(tmp_path):
    seen = []
    with foreign(lambda obs: seen.append({key: np.shape(value) or value for key, value in obs.items()}) or STILL) as at:
        study = {**STUDY, "tasks": "0", "episodes": 1, "languages": "en,fr,empty", "methods": "none,en-cot"}
        run = vlajax.evaluate(f"{at}[name=theirs,actions-per-query=10]", **study, out=tmp_path)
    assert seen[0] == {IMAGE: (224, 224, 3), WRIST: (224, 224, 3), STATE: (8,), "prompt": seen[0]["prompt"]}
    assert {each["prompt"] for each in seen} == set(run.episodes["instruction"].to_pylist())
    assert len({each["prompt"] for each in seen}) == 4
    assert not StoredRun.open(tmp_path).about["deterministic"]
    assert "paired in their initial state alone" in run.report.read_text()
    assert "same noise" not in run.report.read_text()


@pytest.mark.parametrize("asked", [{"methods": "stepwise"}, {"methods": "centred"}, {"hotspots": True}])
def test_methods_that_need_hidden_states_are_refused_with_the_reason(asked, bank_path, tmp_path):
    with foreign(lambda _: STILL) as address, pytest.raises(vlajax.VlajaxError, match="stay on the server"):
        vlajax.evaluate(address, bank=bank_path, **asked, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_foreign_server_gets_no_bank_and_a_forgotten_suite_is_named(tmp_path, caplog):
    with foreign(None) as address, pytest.raises(vlajax.VlajaxError, match="stay on the server"):
        vlajax.collect_bank(address, out=tmp_path / "bank")
    assert "will run on the built-in tabletop" in caplog.text


def test_a_broken_connection_and_a_busy_server_are_tried_again():
    replies = iter([None, f"{protocol.BUSY}: wait", STILL])
    with foreign(lambda _: next(replies)) as address:
        assert list(vlajax.load_policy(address).infer(libero_request())) == ["actions"]
    assert not list(replies)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (
            "Traceback (most recent call last):\n  File \"a.py\"\n    x\nKeyError: \x1b'joints'",
            "error: KeyError: 'joints'$",
        ),
        (b"\xc1", "does not speak openpi's protocol"),
        (protocol.pack({"action": 1}), r"no array of numbers under actions. It holds: \['action'\]"),
        (protocol.pack({"actions": "up"}), "no array of numbers"),
    ],
)
def test_a_bad_reply_is_named(reply, cause):
    with foreign(lambda _: reply) as address, pytest.raises(PolicyUnavailableError, match=cause):
        vlajax.load_policy(address).infer(libero_request())


def test_a_late_reply_is_not_taken_for_the_next_requests():
    release = threading.Event()

    def answer(obs):
        assert obs["prompt"] != "slow" or release.wait(60)
        return protocol.pack({"actions": np.full((5, 7), len(obs["prompt"]))})

    with foreign(answer) as address:
        policy = vlajax.load_policy(f"{address}[timeout=1]")
        with pytest.raises(PolicyUnavailableError, match="no reply in 1 s"):
            policy.infer({**libero_request(), "prompt": "slow"})
        release.set()
        assert (policy.infer({**libero_request(), "prompt": "go"})["actions"] == 2).all()


def test_a_server_that_restarts_is_used_again_only_with_the_same_policy():
    with serving(Echo()) as address:
        policy, port = vlajax.load_policy(address), int(address.rpartition(":")[2])
    with serving(Echo(), port=port):
        assert (policy.infer(request(3.0), np.zeros((2, 7)))["actions"] == 3).all()
    with serving(Echo("retrained"), port=port), pytest.raises(PolicyUnavailableError, match="another policy"):
        policy.infer(request())


def test_a_foreign_servers_fingerprint_follows_its_name_its_metadata_and_the_settings():
    with foreign(None) as first, foreign(None) as second, foreign(None, {"step": 5}) as third:
        names = [first, second, f"{first}[name=a]", f"{third}[name=a]", f"{first}[name=a,image_size=256]"]
        prints = [vlajax.load_policy(name).spec.fingerprint for name in (*names, f"{second}[name=a,timeout=9]")]
    assert len(set(prints)) == 5
    assert prints[2] == prints[5]


def test_a_prompt_that_the_served_policy_would_cut_is_refused_before_any_episode(tmp_path):
    class Short(Echo):
        def check_prompt(self, prompt):
            if not prompt.isascii():
                raise PromptTooLongError("It is too long.")

    with serving(Short()) as address, pytest.raises(vlajax.VlajaxError, match="Task 0 in th: It is too long"):
        vlajax.evaluate(address, languages="en,th", out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_the_key_comes_from_the_environment_and_a_proxy_is_not_used_for_loopback(monkeypatch):
    monkeypatch.setenv("THEIR_KEY", "open-sesame")
    monkeypatch.setenv("ws_proxy", "socks9://unusable")
    monkeypatch.setenv("no_proxy", "")
    with serving(Echo(), api_key_env="THEIR_KEY") as address:
        with pytest.raises(vlajax.VlajaxError, match=r"asks for an API key.*Set VLAJAX_API_KEY"):
            vlajax.load_policy(address)
        assert vlajax.load_policy(f"{address}[api_key_env=THEIR_KEY]").spec == Echo().spec


def test_a_policy_that_is_dropped_leaves_no_thread():
    with foreign(None) as address:
        before = set(threading.enumerate())
        policy = vlajax.load_policy(address)
        [thread] = [each for each in set(threading.enumerate()) - before if each.name == "vlajax-client"]
        del policy
        commands.wait_until(lambda: gc.collect() < 0 or not thread.is_alive(), 60)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ws://127.0.0.1:PORT", "No policy answers at"),
        ("ws://", "not ws://HOST:PORT"),
        ("ws://127.0.0.1:port", "not ws://HOST:PORT"),
        ("ws://me:hunter2@127.0.0.1:PORT", "has a password"),
        ("ws://127.0.0.1:PORT[timeout=soon]", "number of seconds"),
        ("ws://127.0.0.1:PORT[image_size=0]", "image_size must be"),
        ("ws://127.0.0.1:PORT[dtype=float32]", "ws has no dtype"),
        ("http://127.0.0.1:PORT", "ws://HOST:PORT"),
    ],
)
def test_a_bad_address_is_refused(name, cause):
    with contextlib.closing(socket.socket()) as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(vlajax.VlajaxError, match=cause) as raised:
            vlajax.load_policy(name.replace(":PORT", f":{unused.getsockname()[1]}"))
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(("setting", "recorded"), [("on", "on"), ("off", None)])
@pytest.mark.cpu
def test_a_run_records_that_its_server_batches(monkeypatch, setting, recorded):
    monkeypatch.setenv("VLAJAX_BATCHING", setting)
    with serving(Echo()) as address:
        policy = vlajax.load_policy(address)
    monkeypatch.setenv("VLAJAX_BATCHING", "off")
    assert machine_for(policy).get("batching") == recorded
