"""The policy against the NumPy oracle, and what it makes of its inputs."""

import dataclasses
import io

import jax
import numpy as np
import pytest
import scipy.ndimage
from PIL import Image

import vlajax
from benchmarks import cost, oft_checkpoint
from support import methods_check
from support.oft_prompts import encode, ids_of
from vlajax.devices.rows import RowMap
from vlajax.policies.oft import images
from vlajax.testing import tiny_oft
from vlajax.testing.tiny_oft import ENGLISH, THAI, observation

# BOS, 128 patches, the state and the template come before the instruction.
START = 130 + len(encode("In: What action should the robot take to"))


@pytest.mark.parametrize("prompt", [ENGLISH, THAI, ""])
def test_the_actions_are_the_oracles(oft, oracle, prompt):
    obs = observation(1, prompt.upper())
    expected = oracle.finish(oracle.act(oracle.embed(obs, ids_of(prompt))))
    np.testing.assert_allclose(oft.infer(obs)["actions"], expected, atol=1e-5)


@pytest.mark.slow
@pytest.mark.unoptimised
def test_a_checkpoint_of_other_sizes_in_one_file_is_the_oracles(tmp_path, oracle):
    """It has a single layer, and a single block of SigLIP that is run, so both loops are at their shortest."""
    other = tiny_oft.Sizes((16, 4, 24), (32, 2, 16), 1, 56, 40, 1, 5, 5, 12, rope_theta=1e4)
    source = oft_checkpoint.save(tmp_path / "source", other, seed=3, shards=1)
    (source / "model-00001-of-00001.safetensors").rename(source / "model.safetensors")
    (source / oft_checkpoint.INDEX).unlink()
    policy = vlajax.load_policy(f"oft:{vlajax.convert_oft(source, tmp_path / 'to')}[dtype=float32,center_crop=false]")
    oracle = type(oracle)(other, seed=3)
    expected = oracle.finish(oracle.act(oracle.embed(observation(), ids_of(ENGLISH))))
    np.testing.assert_allclose(policy.infer(observation())["actions"], expected, atol=1e-5)


@pytest.mark.slow
def test_a_batch_of_mixed_lengths_equals_its_prompts_one_by_one(oft):
    observations = [observation(seed, prompt) for seed, prompt in enumerate([ENGLISH, THAI, "go", ENGLISH + " now"])]
    inputs = [oft.prepare(obs) for obs in observations]
    assert len({each.present.sum() for each in inputs}) == 4
    assert 1 < len({len(each.ids) for each in inputs}) < 4, "some share a padded length, and some do not"
    alone = np.array([oft.infer(obs)["actions"] for obs in observations])
    together = oft.infer_batch(observations, [oft.spec.draw_noise(0)] * 4)
    assert np.array([each["actions"] for each in together]).tobytes() == alone.tobytes()

    as_on_a_gpu = RowMap(
        lambda params, row: oft.act(params, oft.embed(params, row), (), vlajax.Hook())[0], batched=True
    )
    batched = [oft.finish(*row) for row in zip(inputs, as_on_a_gpu(oft.params, inputs), strict=True)]
    np.testing.assert_allclose(batched, alone, atol=1e-5)


@pytest.mark.slow
@pytest.mark.parametrize("site", ["action@1", "action@3", "action@4", "language@0", "language@3", "vision@2"])
def test_an_open_gate_matches_the_oracle_and_a_closed_one_changes_no_bit(oft, oracle, site):
    bank, obs, found = cost.random_bank(oft, site, steps=12), observation(3, THAI), {}
    sequence = oracle.embed(obs, ids_of(THAI))
    # "\nOut:", a space, the slots and the stop token follow the language. An empty prompt has "▁?", and no "?".
    groups = {"action": slice(-58, -2), "vision": slice(1, 129), "language": slice(START, -63)}
    tokens = groups[bank.site.group]

    def nudge(layer, x):
        if layer == bank.site.layer:
            x, mean = x.copy(), x[tokens].mean(axis=0)
            similarity = bank.keys @ mean / np.linalg.norm(mean)
            nearest = found["nearest"] = np.argsort(-similarity)[:3]
            target = np.average(bank.values[nearest, 0], axis=0, weights=np.exp(4 * similarity[nearest]))
            x[tokens] += 0.7 * (target - (x[tokens] if bank.site.group == "action" else mean))
        return x

    expected, plain = oracle.finish(oracle.act(sequence, nudge)), oft.infer(obs)["actions"]
    result = vlajax.align(oft, bank, k=3, alpha=0.7, beta=4, tau=0).infer(obs)
    assert (result["gate"], result["neighbours"].tolist()) == (True, found["nearest"].tolist())
    np.testing.assert_allclose(result["actions"], expected, atol=1e-5)
    assert np.abs(expected - plain).max() > 2e-4
    closed = vlajax.align(oft, bank, k=3, tau=1.5).infer(obs)
    assert (closed["gate"], closed["actions"].tobytes()) == (False, plain.tobytes())


@pytest.mark.slow
def test_bfloat16_is_the_default_and_near_float32_and_a_closed_gate_changes_no_bit(converted, oft):
    policy, obs = vlajax.load_policy(f"oft:{converted}", center_crop=False), observation(2)
    actions = policy.infer(obs)["actions"]
    assert 1e-5 < np.abs(actions - oft.infer(obs)["actions"])[:, :6].max() < 0.03
    for site in ("action@2", "language@0"):
        closed = vlajax.align(policy, cost.random_bank(policy, site, steps=12), tau=1.5)
        assert closed.infer(obs)["actions"].tobytes() == actions.tobytes()
    banks = [cost.random_bank(policy, site, steps=12) for site in ("action@2", "language@0")]
    methods_check.assert_sharing_changes_no_bit(policy, banks, [obs])


@pytest.mark.slow
@pytest.mark.unoptimised
def test_exact_sensitivity_is_the_oracles_by_finite_differences(oft, oracle):
    obs = observation(4, "q")
    sequence, step = oracle.embed(obs, ids_of("q")), 1e-5

    def slope(row, column):
        moved = np.zeros_like(sequence)
        moved[row, column] = step
        return (oracle.act(sequence + moved) - oracle.act(sequence - moved)) / (2 * step)

    rows = range(START, START + 3)  # "▁", "q" and "?".
    norms = [np.linalg.norm([slope(row, column) for column in range(24)]) for row in rows]
    exact = vlajax.sensitivity(oft, obs, exact=True)
    assert exact.language == pytest.approx(np.mean(norms), rel=1e-4)
    np.testing.assert_allclose(exact.tokens.norms[rows], norms, rtol=1e-4)
    assert [exact.tokens.text[row] for row in rows] == [" ", "q", "?"]
    assert vlajax.sensitivity(oft, obs).ratio == pytest.approx(exact.ratio, rel=0.3)


@pytest.mark.slow
def test_a_saved_bank_of_one_step_puts_that_steps_actions_back(oft, tmp_path):
    vlajax.build_bank(oft, [observation()], "action@4").save(tmp_path / "bank")
    aligned = vlajax.align(oft, vlajax.load_bank(tmp_path / "bank"), alpha=1, tau=0)
    english, thai = oft.infer(observation())["actions"], observation(prompt=THAI)
    assert np.abs(oft.infer(thai)["actions"] - english).max() > 0.01
    np.testing.assert_allclose(aligned.infer(thai)["actions"], english, atol=1e-5)


@pytest.mark.slow
def test_average_shift_moves_another_language_and_leaves_english(oft, tmp_path):
    plan = {"languages": "en,es", "methods": "none,average-shift", "tasks": [0], "episodes": 1, "animations": False}
    bank = vlajax.build_bank(oft, [observation()])
    steps = vlajax.evaluate(oft, **plan, bank=bank, sensitivity_episodes=0, out=tmp_path).steps.to_pylist()
    english, unshifted, spanish, shifted = (np.array(row["actions"]) for row in steps if row["step"] == 0)
    np.testing.assert_allclose(unshifted, english, atol=1e-6)
    assert np.abs(shifted - spanish).max() > 1e-3


@pytest.mark.parametrize("prompt", [ENGLISH, THAI, "把碗放在盘子上"])
def test_the_labels_spell_the_prompt_where_embed_puts_it(oft, prompt):
    obs = observation(0, prompt.upper())
    tokens, text = oft.embed(oft.params, oft.prepare(obs)), np.array(oft.label_tokens(obs).text, object)
    assert "".join(text[np.asarray(tokens.language)]) == f" {prompt}?"
    assert "".join(text) == f"<s> In: What action should the robot take to {prompt}?\nOut: </s>"
    assert not any(text[np.asarray(tokens.vision | ~tokens.context)])
    table = np.asarray(oft.params["embed_tokens"]["embedding"], np.float32)
    for label, token in (("<s>", 1), (" ", 29871), ("</s>", 2)):
        assert all(np.array_equal(row, table[token]) for row in np.asarray(tokens.values)[text == label])


@pytest.mark.parametrize(("key", "row", "column"), [("observation/image", 1, 6), ("observation/wrist_image", 5, 2)])
def test_changing_one_patch_moves_the_token_at_its_place_in_the_grid_most(oft, key, row, column):
    obs = observation()
    cameras = {camera.name: camera for camera in oft.label_tokens(obs).cameras}
    changed = obs[key].copy()
    changed[28 * row : 28 * (row + 1), 28 * column : 28 * (column + 1)] = 255
    before, after = (oft.embed(oft.params, oft.prepare(each)).values for each in (obs, obs | {key: changed}))
    assert cameras[key].grid == (8, 8)
    assert np.linalg.norm(after - before, axis=1).argmax() == cameras[key].positions.reshape(8, 8)[row, column]


def test_the_gripper_is_opened_by_minus_one_and_only_the_arm_is_scaled(oft):
    chunk = np.ones((8, 7)) * np.array([-1, 1, 3, 0, 0, 0, 0, 0])[:, None]
    chunk[:, 6] = [1, 0, 0.51, 0.49, 0.5, -3, 3, 0]
    finished = oft.finish(oft.prepare(observation()), chunk)
    assert finished[:, 6].tolist() == [-1, 1, -1, 1, 0, 1, -1, 1]
    np.testing.assert_allclose(finished[:3, 0], [-0.3, 0.2, 0.7], atol=1e-7)


def test_special_looking_or_long_prompts_are_never_cut(oft):
    assert oft.count_tokens(THAI) == len(ids_of(THAI))
    assert oft.count_tokens("{0} %s") == len(ids_of("{0} %s"))
    longest = "q" * (2048 - 186 - len(ids_of("q")) + 1)
    assert len(oft.prepare(observation(prompt=longest)).ids) == 2048 - 186
    for prompt, words in [(longest + "q", "1,863 tokens"), ("q" * 10**7, "10,000,000 characters")]:
        with pytest.raises(vlajax.VlajaxError, match=f"{words}, and OpenVLA-OFT reads at most 1,862 tokens"):
            oft.check_prompt(prompt)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"observation/image": np.zeros((3, 224, 224), np.uint8)}, r"observation/image must be uint8 of shape \[h"),
        ({"observation/wrist_image": np.zeros((224, 224, 3))}, "wrist_image must be uint8 .* not float64"),
        ({"observation/state": np.zeros(9)}, "state must be 8 numbers"),
        ({"prompt": None}, "prompt"),
        ({"prompt": b"\xff"}, "not valid Unicode"),
    ],
)
def test_a_wrong_observation_is_named(oft, change, message):
    with pytest.raises(vlajax.VlajaxError, match=message):
        oft.infer(observation() | change)


@pytest.mark.parametrize("shape", [(256, 256), (128, 320), (225, 223)])
def test_the_image_stages_agree_with_other_implementations(shape):
    noisy = observation(size=320)["observation/image"][: shape[0], : shape[1]]
    file = io.BytesIO()
    Image.fromarray(noisy).save(file, "JPEG", quality=95)
    accurate, ours = np.asarray(Image.open(file), int), images.through_jpeg(noisy)
    assert np.abs(ours - accurate).mean() < 1.5 < np.abs(ours - noisy.astype(int)).mean() / 3

    resized = images.resize(ours)
    expected = jax.image.resize(np.float32(ours), (224, 224, 3), "lanczos3").clip(0, 255)
    assert np.abs(resized - np.asarray(expected)).max() < 0.52

    places = 111.5 + (np.indices((224, 224)) - 111.5) * 0.9**0.5
    expected = scipy.ndimage.map_coordinates(resized[..., 1] / 255, places, order=1) * 255.5
    assert np.abs(images.crop(resized)[..., 1] + 0.5 - expected).max() <= 0.5 + 1e-9


def test_frames_are_cropped_by_default_and_only_those_of_another_size_go_through_jpeg(converted, oft):
    policy, small, large = vlajax.load_policy(f"oft:{converted}"), observation(), observation(size=256)
    np.testing.assert_array_equal(oft.prepare(small).images[1], small["observation/wrist_image"])
    np.testing.assert_array_equal(policy.prepare(small).images[0], images.crop(small["observation/image"]))
    expected = images.crop(images.resize(images.through_jpeg(large["observation/image"])))
    np.testing.assert_array_equal(policy.prepare(large).images[0], expected)
    assert dataclasses.astuple(policy.layout)[:4] == (4, 24, 24, 56)


@pytest.mark.slow
@pytest.mark.unoptimised
def test_centred_shifts_and_ceilings_work_on_it(oft):
    methods_check.check(oft, observation())
