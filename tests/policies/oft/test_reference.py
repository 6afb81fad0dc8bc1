"""Against what openvla-oft's own code gave, with TensorFlow, timm and its patched transformers."""

import dataclasses
import functools
import json

import jax
import numpy as np
import pytest

import vlajax
from benchmarks import oft_checkpoint
from support import outside
from vlajax.policies.oft import images, sizes, statistics, vision
from vlajax.policies.oft.network import READ
from vlajax.testing import tiny_oft


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return vlajax.convert_oft(outside.data("oft/tiny-a"), tmp_path_factory.mktemp("reference") / "converted")


@pytest.fixture(scope="module")
def load(folder):
    return functools.cache(lambda suite, **settings: vlajax.load_policy(f"oft:{folder}", suite=suite, **settings))


@pytest.fixture(scope="module", params=range(3), ids=["capitals", "chinese", "english"])
def case(request):
    with np.load(outside.data("oft/tiny-a/expected.npz")) as held:
        assert (held["num_cases"], held["mid_layers"]) == (3, 2)
        prefix = f"case{request.param}_"
        return {name.removeprefix(prefix): held[name] for name in held if name.startswith(prefix)}


@pytest.fixture
def policy(load, case):
    return load(str(case["task_suite"]), dtype="float32", center_crop=False)


def observation(case):
    return {
        "observation/image": case["images"][0],
        "observation/wrist_image": case["images"][1],
        "observation/state": case["proprio_raw"],
        "prompt": str(case["instruction"]),
    }


class AfterTwoLayers(vlajax.Hook):
    def __init__(self, tokens):
        self.memory = tokens.values

    def prefix(self, memory, hidden, layer):
        return jax.numpy.where(layer == 2, hidden, memory), hidden


def intermediates(network, inputs):
    tokens = network.embed(inputs)
    backbones = network.dino, network.siglip
    pixels = [[vision.normalise(image, each.config) for each in backbones] for image in inputs.images]
    features = [[each(own) for each, own in zip(backbones, camera, strict=True)] for camera in pixels]
    hidden, middle = network.llama(tokens.values, tokens.context, READ, AfterTwoLayers(tokens))
    return tokens, pixels, features, middle, hidden, network.head(hidden)


@pytest.mark.slow
@pytest.mark.unoptimised
def test_every_array_matches(folder, policy, case):
    inputs = policy.prepare(observation(case))
    run = jax.jit(functools.partial(policy.network.apply, method=intermediates))
    tokens, pixels, features, middle, hidden, actions = jax.device_get(run({"params": policy.params}, inputs))
    held = statistics.choose(statistics.read(folder / "dataset_statistics.json", ""), str(case["task_suite"]), folder)
    ours = {
        "pixel_values": np.moveaxis(np.array(pixels), -1, 2).reshape(12, 224, 224),
        "proprio_normalized": inputs.state,
        "vision_features_every8": np.block(features)[::8],
        "projected_patches": tokens.values[tokens.vision],
        "proprio_embedding": tokens.values[513],
        "hidden_mid": middle[tokens.context],
        "action_hidden": hidden,
        "actions_normalized": actions,
        "actions": held.action.unnormalise(actions),
        "actions_env": policy.infer(observation(case))["actions"],
    }
    errors = {name: np.abs(own - case[name]).max() / np.abs(case[name]).max() for name, own in ours.items()}
    print({name: f"{error:.1e}" for name, error in errors.items()})
    assert {name: own.shape for name, own in ours.items()} == {name: case[name].shape for name in ours}
    assert max(errors.values()) <= 2e-5, errors
    assert held.key == case["unnorm_key"]

    ids = inputs.ids[inputs.present].tolist()
    assert ids[:-1] == case["input_ids"].tolist()
    assert [*ids, *[1] * 56, 2] == case["input_ids_full"].tolist()
    position = np.cumsum(tokens.context) - 1
    assert position[tokens.vision].tolist() == list(range(*case["range_image"]))
    assert position[READ].tolist() == list(range(*case["range_readout"]))
    assert set(position[tokens.language]) < set(range(*case["range_language"]))


@pytest.mark.slow
@pytest.mark.unoptimised
def test_the_gradient_norms_match_for_every_token(policy, case):
    @jax.jit
    def norms(params, inputs):
        tokens = policy.embed(params, inputs)

        def act(values):
            return policy.act(params, dataclasses.replace(tokens, values=values), (), vlajax.Hook())[0].ravel()

        pull_back = jax.vjp(act, tokens.values)[1]
        squares = jax.lax.map(lambda row: (pull_back(row)[0] ** 2).sum(axis=1), jax.numpy.eye(56))
        return squares.sum(axis=0) ** 0.5, tokens

    ours, tokens = jax.device_get(norms(policy.params, policy.prepare(observation(case))))
    print(f"grad_norm: {np.abs(ours[tokens.context] / case['grad_norm'] - 1).max():.1e}")
    np.testing.assert_allclose(ours[tokens.context], case["grad_norm"], rtol=1e-4)
    assert not ours[~tokens.context].any()

    measured = vlajax.sensitivity(policy, observation(case), exact=True)
    expected = [case["grad_norm"][group[tokens.context]].mean() for group in (tokens.language, tokens.vision)]
    np.testing.assert_allclose([measured.language, measured.vision], expected, rtol=1e-4)


@pytest.mark.slow
def test_bfloat16_is_as_near_as_the_references_own(load, case):
    actions = load(str(case["task_suite"]), center_crop=False).infer(observation(case))["actions"]
    assert np.abs(actions - case["actions"])[:, :6].max() < 0.02
    assert np.abs(actions - case["actions_bf16"])[:, :6].max() < 0.02


def test_each_image_stage_matches_tensorflows():
    with np.load(outside.data("oft/preprocess.npz")) as held:
        for camera, name in enumerate(("agentview_image", "robot0_eye_in_hand_image")):
            upright, (jpeg, resized, cropped) = (
                held[name][::-1, ::-1],
                (held[f"after_{stage}"][camera] for stage in ("jpeg", "resize", "crop")),
            )
            np.testing.assert_array_equal(images.through_jpeg(upright), jpeg)
            for ours, theirs in [(images.resize(jpeg), resized), (images.crop(resized), cropped)]:
                assert np.abs(ours.astype(int) - theirs).max() <= 1
            assert (images.prepare(upright, center_crop=True) != cropped).mean() < 0.01


def test_every_published_name_and_shape_has_its_place():
    real = json.loads(outside.data("oft/real-shapes.json").read_text())
    files = {each.stem: json.loads(each.read_text()) for each in outside.data("oft/real-files").glob("*.json")}
    shapes = oft_checkpoint.flat(real)
    assert shapes == oft_checkpoint.flat(oft_checkpoint.shapes(tiny_oft.FULL)), (
        "the other tests' full size is the published one"
    )
    assert set(real["model"]) == set(files["model.safetensors.index"]["weight_map"])
    config = sizes.infer(shapes, files["config"], files["preprocessor_config"])
    assert config == tiny_oft.config(tiny_oft.FULL)
    weights, left_out = sizes.account(shapes, config)
    assert sorted([*left_out, *(name for weight in weights for name in weight.names)]) == sorted(shapes)
    assert statistics.read(outside.data("oft/real-files/dataset_statistics.json"), "")
