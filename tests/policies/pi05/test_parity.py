"""The same weights, observation and noise give the actions of openpi's `Policy.infer`."""

import dataclasses

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from flax import nnx
from openpi import transforms
from openpi.models import model as openpi_model
from openpi.policies import aloha_policy, droid_policy, libero_policy
from openpi.training import config as openpi_config

import vlajax
from vlajax.devices.rows import RowMap
from vlajax.testing import tiny_pi05
from vlajax.testing.tiny_pi05 import TinyConfig, observation, stock_policy, train_config

pytestmark = pytest.mark.unoptimised
THAI = "วางชามบนจาน "


def assert_same_actions(source, policy, observations, atol=1e-5):
    for seed, obs in enumerate(observations):
        noise = policy.spec.draw_noise(seed)
        expected = source.infer(dict(obs), noise=noise)["actions"]
        np.testing.assert_allclose(policy.infer(obs, noise)["actions"], expected, rtol=0, atol=atol)


def test_every_bucket_matches(source, policy):
    observations = [
        observation(seed, prompt) for seed, prompt in enumerate(["", " a_b\nc ", *(THAI * n for n in (9, 18, 36))])
    ]
    assert [len(policy.prepare(obs)["language"]) for obs in observations] == [32, 32, 64, 128, 200]
    assert_same_actions(source, policy, observations)


def test_pixels_are_scaled_bit_for_bit_as_openpi_scales_them(source, policy):
    batch = jax.tree.map(lambda leaf: jnp.asarray(leaf)[None], source._input_transform(observation()))
    expected = openpi_model.Observation.from_dict(batch).images["base_0_rgb"][0]
    seen = jax.jit(lambda inputs: policy._network._observation(inputs).images)(policy.prepare(observation()))
    np.testing.assert_array_equal(seen["base_0_rgb"][0], expected)


def test_the_tiny_model_reads_the_prompt_and_both_cameras(policy):
    obs, other, noise = observation(), observation(1, THAI), policy.spec.draw_noise(0)
    plain = policy.infer(obs, noise)["actions"]
    for key in ("prompt", "observation/image", "observation/wrist_image"):
        assert np.abs(policy.infer({**obs, key: other[key]}, noise)["actions"] - plain).max() > 1e-3


@pytest.mark.parametrize(
    ("config", "options"),
    [
        (lambda: train_config(TinyConfig(with_lora=True, discrete_state_input=True)), {}),
        (lambda: train_config(TinyConfig(pi05=False, action_horizon=50), extra_delta_transform=True), {}),
        (lambda: train_config(TinyConfig(action_horizon=4)), {"sample_kwargs": {"num_steps": 3}}),
    ],
    ids=["LoRA and the state in the prompt", "pi0 with absolute actions", "three flow steps"],
)
def test_other_models_match(config, options):
    source = stock_policy(config(), **options)
    policy = vlajax.from_openpi(source)
    assert_same_actions(source, policy, [observation(0), observation(1, THAI)])
    assert policy.spec.actions_per_query == min(5, source._model.action_horizon)


def test_bfloat16_matches_to_its_rounding():
    source = stock_policy(train_config(TinyConfig(dtype="bfloat16")))
    assert_same_actions(source, vlajax.from_openpi(source), [observation(seed) for seed in range(3)], atol=2**-7)


def with_transforms(inputs, outputs, model=None):
    group = transforms.Group(inputs=inputs, outputs=outputs)
    data = openpi_config.SimpleDataConfig(repo_id="own", data_transforms=lambda _: group)
    return dataclasses.replace(train_config(model), data=data)


def test_droid_matches():
    model = TinyConfig(discrete_state_input=True)
    config = with_transforms([droid_policy.DroidInputs(model.model_type)], [droid_policy.DroidOutputs()], model)
    source = stock_policy(config, stats=tiny_pi05.statistics(8, 8))
    policy, obs = vlajax.from_openpi(source), droid_policy.make_droid_example()
    assert set(policy.spec.observation_keys) == set(obs) - {"prompt"}
    assert_same_actions(source, policy, [obs])


def test_aloha_matches_with_any_of_its_cameras(tmp_path):
    config = with_transforms([aloha_policy.AlohaInputs()], [aloha_policy.AlohaOutputs()])
    source = stock_policy(config, stats=tiny_pi05.statistics(14, 14))
    policy, whole = vlajax.from_openpi(source), aloha_policy.make_aloha_example()
    left, right = (
        {**whole, "images": {name: whole["images"][name] for name in ("cam_high", wrist)}}
        for wrist in ("cam_left_wrist", "cam_right_wrist")
    )
    assert [len(policy.prepare(obs)["image"]) for obs in (whole, left, right)] == [3, 2, 2]
    assert_same_actions(source, policy, [whole, left, right])
    np.testing.assert_array_equal(policy.infer(whole)["actions"], policy.infer(jax.tree.map(np.copy, whole))["actions"])

    def act(params, row):
        return policy.act(params, policy.embed(params, row), jnp.zeros((10, 32)), vlajax.Hook())[0]

    rows = [policy.prepare(obs) for obs in (left, right, left)]
    together = RowMap(act, batched=True)(policy.params, rows)
    for obs, row, actions in zip((left, right, left), rows, together, strict=True):
        expected = policy.infer(obs, np.zeros((10, 32)))["actions"]
        np.testing.assert_allclose(policy.finish(row, actions), expected, atol=1e-5)
    with pytest.raises(vlajax.VlajaxError, match="reads images/cam_high, state, and tabletop gives only"):
        vlajax.evaluate(policy, out=tmp_path / "run")


def one_camera(data):
    data["observation/state"][0] *= 2  # In place, which must not reach the caller's array.
    inputs = libero_policy.LiberoInputs(None)({**data, "observation/wrist_image": np.zeros((9, 9, 3), np.uint8)})
    return inputs | {"image_mask": inputs["image_mask"] | {"left_wrist_0_rgb": np.False_}}


def test_a_camera_that_is_not_read_is_not_rendered():
    outputs = [lambda data: {"actions": data["actions"][:, [0, 2, 6]] > 0.1}]
    source = stock_policy(with_transforms([one_camera], outputs, TinyConfig(discrete_state_input=True)))
    policy, obs = vlajax.from_openpi(source), observation()
    assert policy.spec.observation_keys == ("observation/image", "observation/state")
    actions = policy.infer(obs, policy.spec.draw_noise(0))["actions"]
    np.testing.assert_array_equal(obs["observation/state"], observation()["observation/state"])
    np.testing.assert_array_equal(actions, source.infer(obs, noise=policy.spec.draw_noise(0))["actions"])


def test_transforms_that_cannot_be_guessed_take_an_example():
    def own(data):
        front, wrist = data["views"]
        keys = {"observation/image": front, "observation/wrist_image": wrist, "observation/state": data["arm"]}
        return libero_policy.LiberoInputs(None)({**keys, "prompt": f"{data['robot'].upper()}: {data['prompt']}"})

    source = stock_policy(with_transforms([own], [libero_policy.LiberoOutputs()]))
    with pytest.raises(vlajax.VlajaxError, match="example=observation"):
        vlajax.from_openpi(source)
    images = [observation(seed)["observation/image"] for seed in (0, 1)]
    obs = {"views": np.stack(images), "arm": np.zeros(8), "robot": "panda", "prompt": tiny_pi05.ENGLISH}
    policy = vlajax.from_openpi(source, example=obs)
    assert policy.spec.observation_keys == ("views", "arm")
    assert_same_actions(source, policy, [obs])


class WithExtraToken(tiny_pi05.TinyPi0):
    def __init__(self, config, rngs):
        super().__init__(config, rngs)
        self.extra = nnx.Linear(32, 64, use_bias=False, rngs=rngs)

    def embed_prefix(self, obs):
        values, present, opens_block = super().embed_prefix(obs)
        extra = (self.extra(obs.state)[:, None], jnp.ones((1, 1), bool))
        values, present = (jnp.concatenate(pair, axis=1) for pair in zip(extra, (values, present), strict=True))
        return values, present, jnp.append(False, opens_block)


def test_a_token_that_a_subclass_adds_is_neither_language_nor_vision():
    source = stock_policy(train_config(TinyConfig(kind=WithExtraToken)))
    policy = vlajax.from_openpi(source)
    assert_same_actions(source, policy, [observation()])
    tokens = jax.jit(policy.embed)(policy.params, policy.prepare(observation()))
    assert np.flatnonzero(tokens.vision).tolist() == list(range(1, 33))
    assert np.flatnonzero(tokens.language).tolist() == list(range(34, 40))


class WithOwnSampler(tiny_pi05.TinyPi0):
    steps = 10

    def sample_actions(self, rng, observation, *, noise=None):
        return super().sample_actions(rng, observation, num_steps=self.steps, noise=noise)


class WithOneStep(WithOwnSampler):
    steps = 1


def test_another_sampler_is_taken_only_if_it_gives_the_same_actions(caplog):
    caplog.set_level("INFO", "vlajax")
    vlajax.from_openpi(stock_policy())
    assert not caplog.messages, "stock openpi is known, and needs no trial"
    source = stock_policy(train_config(TinyConfig(kind=WithOwnSampler)))
    key = source._rng
    vlajax.from_openpi(source)
    assert "run both ways" in caplog.text
    assert source._rng is key
    with pytest.raises(vlajax.VlajaxError, match=r"differ from this policy's own by \d+%"):
        vlajax.from_openpi(stock_policy(train_config(TinyConfig(kind=WithOneStep))))


def fourth_camera(data):
    inputs = libero_policy.LiberoInputs(None)(data)
    inputs["image"]["side"], inputs["image_mask"]["side"] = data["observation/side_image"], np.True_
    return inputs


@pytest.mark.parametrize(("kind", "cameras"), [(tiny_pi05.TinyPi0, 2), (WithOwnSampler, 3)])
def test_a_fourth_camera_is_read_only_where_the_policy_itself_reads_it(monkeypatch, kind, cameras):
    if kind is WithOwnSampler:
        names = (*openpi_model.IMAGE_KEYS, "side")
        monkeypatch.setitem(openpi_model.preprocess_observation.__kwdefaults__, "image_keys", names)
    source = stock_policy(with_transforms([fourth_camera], [libero_policy.LiberoOutputs()], TinyConfig(kind=kind)))
    policy = vlajax.from_openpi(source)
    obs = observation() | {"observation/side_image": observation(1)["observation/image"]}
    assert_same_actions(source, policy, [obs])
    assert jax.jit(policy.embed)(policy.params, policy.prepare(obs)).vision.sum() == 16 * cameras
