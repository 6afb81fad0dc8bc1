"""Loading and using a converted checkpoint. `test_pytorch.py` compares its actions with PyTorch's."""

import dataclasses
import json
import shutil
from pathlib import Path

import jax
import numpy as np
import pytest
import sentencepiece
from openpi.training.config import get_config
from openpi_client.websocket_client_policy import WebsocketClientPolicy

import vlajax
from benchmarks import pi05_checkpoint
from benchmarks.pi05_checkpoint import TINY
from support import served
from vlajax.policies.pi05 import install, modulation
from vlajax.policies.pi05.converted import description, pictures
from vlajax.policies.pi05.converted.model import time_embedding
from vlajax.suites.libero.suite import MAX_SIM_STEPS
from vlajax.testing import data_sets, observation

pytestmark = pytest.mark.unoptimised


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    few_patches = dataclasses.replace(TINY, vision=dataclasses.replace(TINY.vision, patch=56))
    source = pi05_checkpoint.save_lerobot(tmp_path_factory.mktemp("converted") / "mine", few_patches)
    return vlajax.convert_pi05(source, source.parent / "jax")


@pytest.fixture(scope="module")
def converted(folder):
    return vlajax.load_policy(f"pi05:{folder}")


@pytest.fixture(scope="module")
def early(converted):
    return converted.under("0.4.4")


@pytest.fixture(scope="module")
def from_openpi(tmp_path_factory):
    source = pi05_checkpoint.save_openpi(tmp_path_factory.mktemp("converted") / "mine")
    return vlajax.convert_pi05(source, source.parent / "jax")


def edited(folder, to, **behaviour):
    """A copy of a converted checkpoint that describes its source otherwise."""
    file = shutil.copytree(folder, to) / f"{description.KIND}.json"
    content = json.loads(file.read_text("utf-8"))
    file.write_text(json.dumps(content | {"behaviour": content["behaviour"] | behaviour}))
    return to


def prompt_of(policy, obs):
    inputs, tokenizer = policy.prepare(obs), sentencepiece.SentencePieceProcessor(str(install.tokenizer_path()))
    tokens = inputs["tokenized_prompt"]
    return [tokenizer.decode(tokens[inputs[mask]].tolist()) for mask in ("tokenized_prompt_mask", "language")]


def test_the_time_is_embedded_as_in_float64():
    times = np.float32([0, 1, *np.random.default_rng(0).uniform(size=200)])
    angles = 2 * np.pi * times.astype(float)[:, None] / (4e-3 * 1000 ** np.linspace(0, 1, 512))
    expected = np.concatenate([np.sin(angles), np.cos(angles)], axis=1)
    np.testing.assert_allclose(jax.jit(time_embedding, static_argnums=1)(times, 1024), expected, rtol=0, atol=1e-6)


@pytest.mark.parametrize(("shape", "inside"), [((256, 256), (224, 224)), ((227, 301), (168, 224)), ((9, 4), (223, 99))])
def test_a_picture_is_resized_without_antialiasing_between_centred_bars(shape, inside):
    """LeRobot rounds both sides down, so that 9 rows become 223."""
    picture = np.random.default_rng(0).integers(256, size=(*shape, 3), dtype=np.uint8)
    resized = jax.image.resize(picture / 255, (*inside, 3), "linear", antialias=False)
    bars = [((224 - size) // 2, (225 - size) // 2) for size in inside]
    expected = np.pad(2 * resized - 1, [*bars, (0, 0)], constant_values=-3)
    np.testing.assert_allclose(pictures.fitted(picture, 224, -3.0), expected, rtol=0, atol=1e-4)


def test_the_sources_settings_are_the_policys(converted):
    spec = converted.spec
    assert (spec.name, spec.actions_per_query, spec.noise_shape, spec.dtype) == ("π0.5 (mine)", 5, (10, 32), "float32")
    assert converted.layout.flow_steps == 4
    assert "0.5 or later is assumed" in " ".join(spec.notes)
    assert "Its config looks like" not in " ".join(spec.notes)


def test_the_adaptive_norms_of_all_flow_steps_still_take_one_product(converted):
    network, inputs = converted._network, converted.prepare(observation())
    model = network.model(converted.params)
    layers = converted.params.to_pure_dict()["PaliGemma"]["llm"]["layers"]
    ready = jax.eval_shape(
        lambda: modulation.modulations(model, layers, network._observation(inputs), np.ones(4, "f"), network.dtype)
    )
    assert [each.shape for each in ready.values()] == [(4, 2, 1, 36)] * 2


def test_the_release_decides_the_state_in_the_prompt_and_the_bars(converted, early):
    statistics = pi05_checkpoint.statistics(8)
    places = np.array([-2, -0.999, -0.5 + 1e-3, 1e-3, 0.5 + 1e-3, 0.999, 3, 1e-3])
    state = statistics["q01"] + (places + 1) / 2 * (statistics["q99"] - statistics["q01"])
    obs = {**observation(prompt="lift it"), "observation/state": state}
    obs["observation/image"] = np.full((100, 200, 3), 255, np.uint8)
    start = "Task: lift it, State: -1 0 64 128 192 255 255 128"
    for policy, padding, bar in ((converted, "", -1), (early, " 128" * 24, -3)):
        whole, instruction = prompt_of(policy, obs)
        assert (whole, instruction.strip(" ,")) == (f"{start}{padding};\nAction: ", "lift it")
        assert policy.prepare(obs)["image"]["base_0_rgb"][[0, 112], 0, 0].tolist() == [bar, 1]
    assert "as in LeRobot 0.4.4" in " ".join(early.spec.notes)
    assert early.spec.fingerprint != converted.spec.fingerprint == early.under("0.6.1").spec.fingerprint


def test_a_prompt_that_the_state_could_push_past_the_limit_is_refused(converted, early, folder):
    prompt = " ".join(["bowl"] * 80)
    converted.check_prompt(prompt)
    with pytest.raises(vlajax.VlajaxError, match=r"tokens with the longest state.*200.*max_tokens"):
        early.check_prompt(prompt)
    roomy = vlajax.load_policy(f"pi05:{folder}[lerobot=0.4.4,max_tokens=256]")
    assert 200 < roomy.prepare(observation(prompt=prompt))["tokenized_prompt_mask"].sum() <= roomy.count_tokens(prompt)


@pytest.mark.parametrize(
    ("settings", "behaviour", "message"),
    [
        ("[lerobot=old]", {}, "such as 0.4.4, not 'old'"),
        ("[config=pi05_libero]", {}, "Leave --config out"),
        ("[actions_per_query=11]", {}, "actions_per_query"),
        ("[observation.images.top=observation/image]", {}, "has no feature observation.images.top"),
        ("", {"cameras": {f"observation.images.{name}": [8, 8] for name in "abcd"}}, r"\[observation.images.d=none\]"),
        ("", {"state": None}, "pi05-checkpoint.json is damaged"),
    ],
)
def test_what_cannot_run_is_refused_with_the_cure(folder, tmp_path, settings, behaviour, message):
    with pytest.raises(vlajax.VlajaxError, match=message):
        vlajax.load_policy(f"pi05:{edited(folder, tmp_path / 'copy', **behaviour)}{settings}")


def test_changed_weights_and_a_tokenizer_with_more_tokens_are_refused(folder, tmp_path):
    largest = max(shutil.copytree(folder, tmp_path / "cut").glob("params/*/*"), key=lambda file: file.stat().st_size)
    largest.write_bytes(largest.read_bytes()[:-1])
    with pytest.raises(vlajax.VlajaxError, match="does not match its checksum"):
        vlajax.load_policy(f"pi05:{tmp_path / 'cut'}")
    small = pi05_checkpoint.save_lerobot(tmp_path / "small", dataclasses.replace(TINY, vocabulary=99))
    with pytest.raises(vlajax.VlajaxError, match=r"vocabulary of 99 tokens, and .* has 1,500"):
        vlajax.load_policy(f"pi05:{vlajax.convert_pi05(small, tmp_path / 'to')}")


def test_an_assumed_config_is_named_and_what_the_source_records_wins(from_openpi, tmp_path, caplog):
    policy = vlajax.load_policy(f"pi05:{from_openpi}")
    assert (policy.spec.noise_shape, policy.spec.dtype) == ((10, 32), "bfloat16")
    assert "pi05_libero" in policy.spec.notes[-1]
    assert "That config is assumed" in caplog.text
    assert "That config is assumed" in policy.spec.notes[-1]

    recorded = {"model": {"action_horizon": 6, "discrete_state_input": True}, "data": {"extra_delta_transform": True}}
    other = vlajax.load_policy(f"pi05:{edited(from_openpi, tmp_path / 'copy', **recorded)}", config="pi05_libero")
    assert "assumed" not in " ".join(other.spec.notes)
    assert "State:" in prompt_of(other, observation())[0]
    plain, delta = (
        each.finish(each.prepare(observation()), np.zeros((len(each.spec.draw_noise(0)), 7)))
        for each in (policy, other)
    )
    state = observation()["observation/state"]
    np.testing.assert_allclose(delta - plain[:6], np.tile([*state[:6], 0], (6, 1)), atol=1e-5)


@pytest.mark.parametrize(
    ("recorded", "settings", "message"),
    [
        ("sys:exit", {}, "may not run code by itself. If you trust that module, add --config sys:exit"),
        ("my_robot", {}, "my_robot, which this openpi lacks"),
        ("pi05_libero", {"config": get_config("pi0_libero")}, "is a π0.5 checkpoint, and the config pi0_libero is not"),
    ],
)
def test_a_config_that_cannot_be_used_is_refused(from_openpi, tmp_path, recorded, settings, message):
    with pytest.raises(vlajax.VlajaxError, match=message):
        vlajax.load_policy(f"pi05:{edited(from_openpi, tmp_path / 'copy', config=recorded)}", **settings)


def test_lerobots_settings_are_refused_for_another_checkpoint(from_openpi):
    with pytest.raises(vlajax.VlajaxError, match="lerobot is a setting of checkpoints that LeRobot trained"):
        vlajax.load_policy(f"pi05:{from_openpi}[lerobot=0.4.4]")


def test_verify_passes_and_tries_the_other_release(converted):
    result = vlajax.verify(converted, batch_sizes=[1])
    assert [check["passed"] for check in result["checks"]].count(True) == 11, result["checks"]
    [other] = (check for check in result["checks"] if "LeRobot release" in check["name"])
    assert other["figure"] > 1e-3
    assert "[lerobot=0.4.4]" in other["detail"]


@pytest.mark.libero
def test_it_goes_through_bank_and_eval_on_libero(converted, tmp_path, monkeypatch):
    monkeypatch.setitem(MAX_SIM_STEPS, "libero_spatial", 20)
    shared = {"suite": "libero_spatial", "tasks": [0], "episodes": 1, "workers": 1}
    bank = vlajax.collect_bank(converted, keep_failures=True, **shared)
    methods = "none,stepwise[p=100,beta=0]"
    run = vlajax.evaluate(
        converted, languages="en,th", methods=methods, bank=bank, animations=False, out=tmp_path / "run", **shared
    )
    assert [(row["steps"], row["error"]) for row in run.episodes.to_pylist()] == [(4, None)] * 4
    first = {(row["language"], row["method"] == "none"): row for row in run.steps.to_pylist() if row["step"] == 0}
    assert first["en", True]["ratio"] > 0
    english, thai, aligned = (np.array(first[key]["actions"]) for key in (("en", True), ("th", True), ("th", False)))
    assert english.shape == (5, 7)
    assert not np.allclose(thai, english)
    assert not np.allclose(thai, aligned)
    assert "0.5 or later is assumed" in run.report.read_text("utf-8")


@pytest.mark.usefixtures("ranks_may_be_promoted_in_every_thread")
def test_another_robots_policy_is_scanned_and_served_under_its_own_names(folder, tmp_path):
    cameras = {"observation.images.wrist": [24, 32], "observation.images.top": [24, 32]}
    policy = vlajax.load_policy(f"pi05:{edited(folder, tmp_path / 'copy', cameras=cameras)}[flow_steps=1]")
    frames = data_sets.made_up({**dict.fromkeys(cameras, (24, 32, 3)), "observation.state": (8,)}, 0, 2)
    data = data_sets.write_lerobot(tmp_path / "data", [("wipe the table", frames)])
    (tmp_path / "texts.json").write_text(json.dumps([{"en": "wipe the table", "zh": "擦桌子"}]))
    scan = vlajax.scan(
        policy, data=data, instructions=tmp_path / "texts.json", out=tmp_path / "s", sensitivity_episodes=0
    )
    gaps = {row["language"]: row["action_gap"] for row in scan.summary["tasks"]}
    assert gaps["en"] == 0 < gaps["zh"]

    obs = {**{name: values[0] for name, values in frames.items()}, "prompt": "wipe the table"}
    assert [camera.name for camera in policy.label_tokens(obs).cameras] == list(cameras)
    with served.serving(policy) as address:
        reply = WebsocketClientPolicy("127.0.0.1", int(address.rpartition(":")[2])).infer(obs)
    np.testing.assert_allclose(reply["actions"], policy.infer(obs)["actions"], atol=1e-5)
    with pytest.raises(vlajax.VlajaxError, match=r"\[observation.images.wrist=observation/wrist_image,"):
        vlajax.evaluate(policy, suite="tabletop", out=tmp_path / "run")


def test_a_checkpoint_of_the_first_version_loads_with_the_fingerprint_that_its_banks_hold():
    policy = vlajax.load_policy(f"pi05:{Path(__file__).parents[2] / 'stored/pi05-checkpoint-v1'}")
    assert policy.spec.fingerprint == "3222cc442344b5b165783741ccebbd133ac0948ab94ffe85e9eb5a900d17e373"
