"""What is carried over from LeRobot's config and processors, and what is refused."""

import json
import logging

import numpy as np
import pytest

import vlajax
from benchmarks import pi05_checkpoint
from benchmarks.pi05_checkpoint import POSTPROCESSOR, PREPROCESSOR, STATE_FILES, TINY, TINY_PI0, statistics
from support.pytorch_sources import POINTER, both, config, cut, in_json, removed, step, steps, tensors, written
from vlajax.policies.pi05.converted import description
from vlajax.policies.pi05.converted.lerobot_source import LerobotSource

PAIRS = {"MEAN_STD": "mean std", "MIN_MAX": "min max", "QUANTILES": "q01 q99", "QUANTILE10": "q10 q90"}
CAMERA = {"type": "VISUAL", "shape": [3, 480, 640]}


def behaviour(folder, sizes=TINY):
    return LerobotSource(folder, "SRC", None).behaviour(sizes)


def cameras(*names):
    return config(input_features={f"observation.images.{name}": CAMERA for name in names})


def test_the_saved_processors_decide_and_the_statistics_give_the_lengths(lerobot, tmp_path):
    other = np.arange(7, dtype=np.float32)
    both(
        cameras("wrist", "top", "side", "empty_camera_0"),
        config(dtype="bfloat16"),
        step("rename", rename_map={"observation.images.up": "observation.images.top"}),
        step("tokenizer", max_length=77),
        step("normalizer", norm_map={"STATE": "MIN_MAX", "ACTION": "MIN_MAX"}, eps=0.5),
        step("unnormalizer", norm_map={"ACTION": "MEAN_STD"}),
        tensors({"action.mean": other}, STATE_FILES[1]),
    )(lerobot)
    about = description.read(vlajax.convert_pi05(lerobot, tmp_path / "to", lerobot="0.5.1"))
    state, actions = statistics(8), statistics(7)
    assert about.behaviour == description.FromLerobot(
        cameras={f"observation.images.{name}": (480, 640) for name in ("wrist", "top", "side", "empty_camera_0")},
        renamed={"observation.images.up": "observation.images.top"},
        state=description.Scaling(mode="MIN_MAX", first=tuple(state["min"]), second=tuple(state["max"]), eps=0.5),
        actions=description.Scaling(mode="MEAN_STD", first=tuple(other), second=tuple(actions["std"]), eps=1e-8),
        chunk=10,
        actions_per_query=5,
        flow_steps=4,
        max_token_len=77,
        dtype="bfloat16",
        release="0.5.1",
        has_later_fields=True,
    )
    assert [name.rpartition(".")[2] for name in about.behaviour.cameras][:3] == ["wrist", "top", "side"]


def test_a_pi0_has_a_step_of_its_own(tmp_path):
    found = behaviour(pi05_checkpoint.save_lerobot(tmp_path, TINY_PI0), TINY_PI0)
    assert (found.max_token_len, found.state.mode) == (48, "MEAN_STD")


@pytest.mark.parametrize("mode", [*PAIRS, "IDENTITY"])
def test_both_of_openpis_formulas_give_lerobots_normalised_values(mode, lerobot, tmp_path):
    stored = statistics(8)
    for name in stored:  # The last column is constant.
        stored[name][-1] = 0 if name == "std" else 0.25
    tensors({f"observation.state.{name}": each for name, each in stored.items()}, STATE_FILES[0])(lerobot)
    step("normalizer", norm_map={"STATE": mode})(lerobot)
    LerobotSource(lerobot, "SRC", None).write_assets(tmp_path / "assets")
    ours = json.loads((tmp_path / "assets/lerobot/norm_stats.json").read_text())["norm_stats"]
    mean, std, q01, q99 = (np.array(ours["state"][name]) for name in ("mean", "std", "q01", "q99"))
    x = expected = np.append(np.linspace(-2, 2, 7), 0.25)
    if mode != "IDENTITY":
        first, second = (stored[name].astype(float) for name in PAIRS[mode].split())
        span = np.where(first == second, 1e-8, second - first)
        expected = (x - first) / (second + 1e-8) if mode == "MEAN_STD" else 2 * (x - first) / span - 1
    np.testing.assert_allclose((x - mean) / (std + 1e-6), expected, rtol=1e-5, atol=1e-5)
    np.testing.assert_allclose((x - q01) / (q99 - q01 + 1e-6) * 2 - 1, expected, rtol=1e-5, atol=1e-5)
    assert len(ours["actions"]["mean"]) == 7


@pytest.mark.parametrize("settings", [{"normalize_observation_keys": []}, {"features": {}}])
def test_a_state_that_lerobot_passes_over_is_not_normalised(settings, lerobot):
    step("normalizer", **settings)(lerobot)
    state = behaviour(lerobot).state
    assert (state.mode, state.first, state.second) == ("IDENTITY", (-1,) * 8, (1,) * 8)


QUIET = {
    "RTC that is off": config(rtc_config={"enabled": False}),
    "0.5.1's name for relative actions": steps(
        lambda listed: listed[2].update(registry_name="delta_actions_processor")
    ),
    "0.7": both(
        config(use_visual_memory=False, memory_frames=6, text_tokenizer_name="google/paligemma-3b-pt-224", dtype=None),
        step("tokenizer", tokenizer_name="tokenizer"),
    ),
    "a copy of the tokenizer": step("tokenizer", tokenizer_name="/models/PaliGemma-3b"),
    "an unknown switch that is off": config(use_depth=False),
}


@pytest.mark.parametrize("case", QUIET)
def test_what_changes_nothing_passes_without_a_warning(case, lerobot, caplog):
    before = behaviour(lerobot)
    QUIET[case](lerobot)
    assert behaviour(lerobot) == before
    assert not caplog.text


@pytest.mark.parametrize(
    ("change", "warning"),
    [(config(noise_scale=0.5), "noise_scale=0.5"), (step("tokenizer", tokenizer_name="/data/tok"), "'/data/tok'")],
)
def test_what_may_change_the_policy_is_warned_of(change, warning, lerobot, caplog):
    change(lerobot)
    behaviour(lerobot)
    assert warning in caplog.text


def test_it_says_which_prompt_is_assumed_and_doubts_a_release_that_cannot_be(lerobot, caplog):
    with caplog.at_level(logging.INFO, "vlajax"):
        LerobotSource(lerobot, "SRC", None).explain("DST")
    assert "LeRobot 0.5 or later is assumed" in caplog.text
    assert "add [lerobot=0.4.4]" in caplog.text
    assert "differs from openpi's own preprocessing" in caplog.text
    LerobotSource(lerobot, "SRC", "0.4.4").explain("DST")
    assert "--lerobot says 0.4.4, but" in caplog.text
    in_json("config.json", lambda content: content.pop("use_relative_actions"))(lerobot)
    assert not behaviour(lerobot).has_later_fields


def state_statistics(values):
    return tensors({f"observation.state.{name}": values for name in statistics(8)}, STATE_FILES[0])


REFUSED = {
    "smolvla": (config(type="smolvla"), "of the type 'smolvla', not π0.5 or π0.\nIn LeRobot's environment, run it"),
    "fast": (config(type="pi0_fast"), "π0-FAST"),
    "no type": (in_json("config.json", lambda content: content.pop("type")), 'does not name the policy\'s "type"'),
    "no config": (removed("config.json"), "lacks its config.json"),
    "cut config": (cut("config.json"), "config.json cannot be read"),
    "adapter": (both(removed("model.safetensors"), written("adapter_config.json", "{}")), "adapter, such as LoRA"),
    "adapter beside weights": (written("adapter_model.safetensors", ""), "not merged"),
    "use_peft": (config(use_peft=True), "has use_peft"),
    "relative": (config(use_relative_actions=True), "relative actions (use_relative_actions)"),
    "relative step": (step("relative", enabled=True), "relative_actions_processor is enabled"),
    "absolute step": (step("absolute", enabled=True), "absolute_actions_processor is enabled"),
    "rtc": (config(rtc_config={"execution_horizon": 10}), "RTC is enabled"),
    "memory": (config(use_visual_memory=True), "use_visual_memory"),
    "state's memory": (config(use_proprioceptive_memory=True), "use_proprioceptive_memory"),
    "unknown switch": (config(use_depth=True), "switches on use_depth"),
    "history": (config(n_obs_steps=2), "n_obs_steps is 2"),
    "resolution": (config(image_resolution=[448, 448]), "image_resolution is [448, 448]"),
    "period": (config(max_period=8.0), "max_period is 8.0"),
    "padding": (config(max_state_dim=64), "max_state_dim of 64 is not its max_action_dim of 32"),
    "cameras": (cameras(*"abcd"), "it has 4 cameras"),
    "a fourth camera by renaming": (
        both(cameras(*"abc", "empty_camera_0"), step("rename", rename_map={"d": "observation.images.empty_camera_0"})),
        "it has 4 cameras",
    ),
    "no camera": (cameras(), "at least one camera"),
    "more actions than a chunk": (config(n_action_steps=11), "at most the chunk_size of 10"),
    "a number as text": (config(chunk_size="10"), "chunk_size must be a whole number"),
    "a switch as text": (config(use_relative_actions="false"), "must be true or false"),
    "unknown step": (steps(lambda listed: listed.append({"class": "mine.Crop"})), "it has the step mine.Crop"),
    "step twice": (steps(lambda listed: listed.append(listed[3])), "normalizer_processor twice"),
    "step missing": (steps(lambda listed: listed.pop(4)), "lacks the step pi05_prepare_state"),
    "order": (steps(lambda listed: listed.append(listed.pop(3))), "before normalizer_processor"),
    "no state in the prompt": (step("pi05_prepare", include_state_in_prompt=False), "include_state_in_prompt"),
    "cast": (step("device", float_dtype="float16"), "float_dtype float16"),
    "images": (step("normalizer", norm_map={"VISUAL": "MEAN_STD"}), "normalises images"),
    "mode": (step("unnormalizer", norm_map={"ACTION": "LOG"}), "ACTION must be one of IDENTITY"),
    "tokenizer": (step("tokenizer", tokenizer_name="Qwen/Qwen3-4B"), "the tokenizer Qwen/Qwen3-4B"),
    "saved tokenizer": (
        both(config(text_tokenizer_name="Qwen/Qwen3-4B"), step("tokenizer", tokenizer_name="tokenizer")),
        "the tokenizer Qwen/Qwen3-4B",
    ),
    "no processors": (removed(PREPROCESSOR, POSTPROCESSOR), "and so its normalisation statistics"),
    "a base model": (steps(lambda listed: listed[3].pop("state_file")), "lacks the statistics observation.state.q01"),
    "no state statistics": (state_statistics(None), "lacks the statistics observation.state.q01"),
    "no quantile": (tensors({"action.q99": None}, STATE_FILES[1]), "lacks the statistics action.q99"),
    "no statistics file": (removed(STATE_FILES[1]), f"its statistics, {STATE_FILES[1]}, are missing"),
    "cut statistics": (cut(STATE_FILES[0]), f"{STATE_FILES[0]} is cut short or damaged"),
    "statistics pointer": (written(STATE_FILES[0], POINTER), f"{STATE_FILES[0]} is a Git LFS pointer"),
    "statistics not finite": (state_statistics(np.full(8, np.nan, np.float32)), "values that are not finite"),
    "statistics by step": (state_statistics(np.ones((10, 8), np.float32)), "not one value a column"),
    "statistics too long": (state_statistics(np.ones(33, np.float32)), "statistics for 33 values"),
    "another robot's statistics": (
        config(output_features={"action": {"type": "ACTION", "shape": [6]}}),
        "statistics for 7 values of action, and config.json for 6",
    ),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_not_covered_is_refused_by_name(case, lerobot, refusal):
    change, message = REFUSED[case]
    change(lerobot)
    assert message in refusal(lerobot)


def test_options_that_do_not_fit_are_refused(lerobot, openpi, refusal):
    assert "Leave out --config" in refusal(lerobot, config="pi05_libero")
    assert "Leave out --lerobot" in refusal(openpi, lerobot="0.4.4")
    assert "such as 0.4.4, not 'latest'" in refusal(lerobot, lerobot="latest")
    assert "vision_heads must be a whole number" in refusal(lerobot, vision_heads=0)
    assert "config must be the name" in refusal(openpi, config="")
