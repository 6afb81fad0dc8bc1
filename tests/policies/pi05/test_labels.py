"""The text and the camera of each of π0.5's tokens."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from openpi import transforms

import vlajax
from vlajax.policies.patterns import pattern
from vlajax.policies.pi05 import probing
from vlajax.testing import tiny_pi05
from vlajax.testing.tiny_pi05 import TinyConfig, observation, stock_policy, train_config

pytestmark = pytest.mark.unoptimised


class PromptFirst(tiny_pi05.TinyPi0):
    """Moves the prompt before the cameras, and puts a token of its own before both."""

    def embed_prefix(self, obs):
        values, present, opens_block = super().embed_prefix(obs)
        values, present = (jnp.roll(part, obs.tokenized_prompt.shape[1], axis=1) for part in (values, present))
        values, present = jnp.pad(values, ((0, 0), (1, 0), (0, 0))), jnp.pad(present, ((0, 0), (1, 0)))
        return values, present.at[:, 0].set(True), jnp.append(False, opens_block)


@pytest.fixture(scope="module", params=[{}, {"discrete_state_input": True}, {"kind": PromptFirst}], ids=str)
def variant(request):
    policy = vlajax.from_openpi(stock_policy(train_config(TinyConfig(**request.param))))
    embed = jax.jit(policy.embed)
    return policy, lambda obs: jax.device_get(embed(policy.params, policy.prepare(obs)))


# The tiny tokenizer has no piece for 鑫 or ฬ, and writes each as three bytes.
@pytest.mark.parametrize("prompt", [tiny_pi05.ENGLISH, "วางชามบนกีฬา", "把鑫碗放在盘子上"])
def test_the_language_tokens_spell_the_prompt(variant, prompt):
    (policy, embed), obs = variant, observation(0, prompt)
    tokens, text = embed(obs), np.array(policy.label_tokens(obs).text, object)
    assert "".join(text[tokens.language]).strip() == prompt
    assert "".join(text).startswith((f"<s>{prompt}\n", f"<s>Task: {prompt}, State: "))
    assert not any(text[tokens.vision | ~tokens.context.present])


@pytest.mark.parametrize(("key", "row", "column"), [("observation/image", 0, 3), ("observation/wrist_image", 2, 1)])
def test_changing_one_patch_moves_the_token_at_its_place_in_the_grid_most(variant, key, row, column):
    (policy, embed), obs = variant, observation()
    cameras = {camera.name: camera for camera in policy.label_tokens(obs).cameras}
    assert list(cameras) == ["observation/image", "observation/wrist_image"]
    changed = obs[key].copy()
    changed[64 * row : 64 * (row + 1), 64 * column : 64 * (column + 1)] = 255
    moved = np.linalg.norm(embed(obs | {key: changed}).values - embed(obs).values, axis=1)
    assert cameras[key].grid == (4, 4)
    assert moved.argmax() == cameras[key].positions.reshape(4, 4)[row, column]


def test_a_camera_is_named_by_the_observed_pictures_that_it_shows():
    def cameras(obs):
        left, right = obs["views"]["left"], obs["right"]
        return {"image": {"a": right, "b": np.hstack([left, right]), "c": np.zeros_like(left)}}

    example = {"views": {"left": pattern((4, 4, 3), 0)}, "right": pattern((4, 4, 3), 1), "prompt": "go"}
    assert probing.camera_sources(transforms.compose([cameras]), example) == {
        "a": "right",
        "b": "right+views/left",
        "c": "c",
    }
