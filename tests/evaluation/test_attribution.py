"""What an attribution says of a planted policy, and its stored form."""

import json
import shutil
from pathlib import Path

import jax.numpy as jnp
import numpy as np
import pytest

import vlajax
from support.planted_gaze import attribution_of, hottest_patch, overlap
from vlajax.evaluation import attribution

pytestmark = pytest.mark.unoptimised
STORED = Path(__file__).parents[1] / "stored" / "attribution-v1"
TEXT = ("<s>", " lift", " the", " bo", "wl", "")


class Mirrored(vlajax.AlignablePolicy):
    """Sees a mirrored picture as 2 × 3 patches. Its one action is the sum of its tokens, each times its gain."""

    spec = vlajax.PolicySpec(name="m", fingerprint="1", observation_keys=("top",), image_size=None, actions_per_query=1)
    layout = vlajax.Layout(layers=2, prefix_width=1, action_width=1, action_tokens=1)

    def __init__(self, patches, text):
        self.params = jnp.array([*patches, *text], float)

    def prepare(self, obs):
        return obs["top"][:, ::-1].reshape(2, 16, 3, 16, 3).mean(axis=(1, 3, 4), dtype=np.float32).ravel()

    def embed(self, params, inputs):
        place = jnp.arange(12)
        return vlajax.Tokens(jnp.append(inputs, jnp.ones(6))[:, None], (place > 6) & (place < 11), place < 6)

    def act(self, params, tokens, noise, hook):
        return (params @ tokens.values)[None], hook.memory

    def finish(self, inputs, actions):
        return actions

    def label_tokens(self, obs):
        return vlajax.TokenLabels(("",) * 6 + TEXT, (vlajax.Camera("top", np.arange(6), (2, 3)),))

    def camera_contents(self, obs):
        return {"top": obs["top"][:, ::-1]}


def spotted():
    picture = np.zeros((32, 48, 3), np.uint8)
    picture[16:, 32:] = 255
    return {"top": picture, "prompt": "lift the bowl"}


def test_the_shares_are_those_of_the_squared_gains_without_the_template_or_the_padding():
    found = attribution_of(Mirrored([0, 0, 1, 3, 0, 0], [50, 1, 0, 2, 2, 50]), spotted())
    assert found.words == (" lift", " the", " bowl")
    np.testing.assert_allclose(found.word_shares, [[1 / 9, 0, 8 / 9]], atol=1e-6)
    np.testing.assert_allclose(found.ratio, [(5 / 4) / (4 / 6)], rtol=1e-5)
    view, place, share = hottest_patch(found)
    assert (place, share) == ((1, 0), pytest.approx(0.9))
    assert overlap(view, *place) > 0.95
    assert "without the method steer" in found.explanation()


@pytest.mark.parametrize("gain", [0, np.nan, np.inf])
def test_a_gradient_that_is_zero_or_not_finite_gives_no_shares_and_can_be_stored(gain, tmp_path):
    attribution.save(tmp_path / "a.webp", attribution_of(Mirrored([gain] * 6, [gain] * 6), spotted()))
    found = attribution.load(tmp_path / "a.webp")
    assert not found.word_shares.any()
    assert not found.views[0].shares.any()


def test_a_policy_without_labels_gets_numbered_tokens(monkeypatch):
    monkeypatch.setattr(Mirrored, "label_tokens", vlajax.AlignablePolicy.label_tokens)
    found = attribution_of(Mirrored([1] * 6, [1] * 6), spotted())
    assert found.words == (" [0]", " [1]", " [2]", " [3]")
    assert found.views[0].labels == tuple(f"token {number}" for number in range(6))


def test_a_grid_that_does_not_fit_its_tokens_is_refused():
    policy = Mirrored([1] * 6, [1] * 6)
    policy.label_tokens = lambda obs: vlajax.TokenLabels(("",) * 12, (vlajax.Camera("top", np.arange(6), (2, 2)),))
    with pytest.raises(vlajax.VlajaxError, match="top has 6 tokens, and Mirrored gives it 4 patches"):
        attribution_of(policy, spotted())


def test_the_stored_sample_opens_and_is_saved_again_as_it_was(tmp_path):
    found = attribution.load(STORED.with_suffix(".webp"))
    assert (found.steps, found.words, found.without_method) == ((0,), (" lift", " the", " bowl"), "steer")
    assert overlap(found.views[0], 1, 0) > 0.95
    attribution.save(tmp_path / "again.webp", found)
    assert (tmp_path / "again" / "attribution.json").read_bytes() == (STORED / "attribution.json").read_bytes()
    assert attribution.load(tmp_path / "other.webp") is None


@pytest.mark.parametrize(
    ("change", "message"),
    [({"version": 2}, "Upgrade"), ({"steps": [0, 1]}, "damaged"), ({"views": [{}]}, "damaged")],
)
def test_a_damaged_or_later_attribution_is_refused(change, message, tmp_path):
    file = shutil.copytree(STORED, tmp_path / "a") / "attribution.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | change))
    with pytest.raises(vlajax.VlajaxError, match=message):
        attribution.load(tmp_path / "a.webp")
