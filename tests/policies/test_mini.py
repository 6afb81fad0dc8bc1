import collections
import unicodedata
from importlib import resources

import numpy as np
import pytest

import vlajax
from support import outside
from vlajax.languages import bundled
from vlajax.policies.base import launch
from vlajax.policies.mini import encoder


def test_each_bundled_file_is_under_5_mb():
    sizes = [len(each.read_bytes()) for each in (resources.files("vlajax.policies.mini") / "data").iterdir()]
    assert len(sizes) == 9
    assert max(sizes) < 5e6


def test_every_bundled_instruction_is_encoded_without_a_download(monkeypatch):
    monkeypatch.setattr(encoder, "run_encoder", pytest.fail)
    texts = [row[language] for suite in bundled.SUITES for row in bundled.rows(suite) for language in bundled.LANGUAGES]
    assert len(texts) == 520
    assert all(encoder.encode(text).shape[1:] == (384,) for text in texts)


def spelled(policy, obs):
    """The text of the tokens that `embed` marks as language, and of all the others."""
    language = np.asarray(policy.embed(policy.params, policy.prepare(obs)).language)
    text = np.array(policy.label_tokens(obs).text, object)
    return "".join(text[language]).strip(), "".join(text[~language])


def test_the_tokens_spell_every_bundled_instruction_without_a_download(mini, tabletop_observations, monkeypatch):
    monkeypatch.setattr(encoder, "run_tokenizer", pytest.fail)
    for text, encoded in encoder._bundled().items():
        tokens = encoder.token_text(text)
        assert (len(tokens), "".join(tokens).strip()) == (len(encoded), unicodedata.normalize("NFKC", text))
    for prompt in ("", *(bundled.rows("tabletop")[0][language] for language in ("en", "th", "zh"))):
        assert spelled(mini, tabletop_observations[0] | {"prompt": prompt}) == (prompt, "")


@pytest.mark.hub
def test_the_real_tokenizer_gives_the_bundled_tokens_and_spells_new_text(mini, tabletop_observations):
    assert all(encoder.run_tokenizer(text) == encoder.token_text(text) for text in encoder._bundled())
    assert spelled(mini, tabletop_observations[0] | {"prompt": "请把 Würfel ใส่ชาม"}) == ("请把 Würfel ใส่ชาม", "")


def test_the_vision_tokens_are_labelled_as_things_with_no_grid(mini, tabletop_observations):
    tokens = vlajax.sensitivity(mini, tabletop_observations[0]).tokens
    [camera] = tokens.cameras
    assert (camera.name, camera.grid) == ("observation/image", None)
    assert camera.positions.tolist() == np.flatnonzero(tokens.vision).tolist() == list(range(7))


def test_moving_one_body_moves_only_its_token():
    policy, poses = vlajax.load_policy("mini", suite="libero_goal"), np.random.default_rng(0).normal(size=(11, 7))
    obs = {"observation/objects": poses, "observation/state": np.ones(8), "prompt": "turn on the stove"}
    moved = obs | {"observation/objects": poses + (np.arange(11) == 4)[:, None]}
    before, after = (policy.embed(policy.params, policy.prepare(each)).values for each in (obs, moved))
    [camera] = policy.label_tokens(obs).cameras
    assert (camera.name, len(camera.positions)) == ("observation/objects", 11)
    assert np.flatnonzero((before != after).any(axis=1)).tolist() == [camera.positions[4]]
    assert spelled(policy, obs) == (obs["prompt"], "")


def test_actions_are_sampled_from_the_noise_and_read_the_prompt(mini, tabletop_observations):
    obs, (first, second) = tabletop_observations[0], (mini.spec.draw_noise(seed) for seed in (0, 1))
    actions = mini.infer(obs, first)["actions"]
    assert actions.shape == (4, 7)
    np.testing.assert_array_equal(mini.infer(obs, first)["actions"], actions)
    assert np.abs(mini.infer(obs, second)["actions"] - actions).max() > 1e-3
    assert (
        np.abs(mini.infer({**obs, "prompt": tabletop_observations[11]["prompt"]}, first)["actions"] - actions).max()
        > 0.1
    )


def test_padding_does_not_change_the_actions(mini, tabletop_observations, monkeypatch):
    short = mini.infer(tabletop_observations[0])["actions"]
    monkeypatch.setattr(encoder, "bucket", lambda _: 64)
    np.testing.assert_allclose(mini.infer(tabletop_observations[0])["actions"], short, atol=1e-5)


def test_larger_images_are_resized(mini, tabletop_observations):
    obs, noise = tabletop_observations[0], mini.spec.draw_noise(0)
    large = {**obs, "observation/image": obs["observation/image"].repeat(4, axis=0).repeat(4, axis=1)}
    np.testing.assert_array_equal(mini.infer(large, noise)["actions"], mini.infer(obs, noise)["actions"])


@pytest.mark.parametrize(
    ("change", "noise", "reason"),
    [
        ({"observation/image": np.zeros((64, 64, 3))}, None, "must be uint8"),
        ({"observation/state": np.zeros(7)}, None, r"shape \(8,\)"),
        ({}, np.zeros((3, 4)), "noise of shape"),
    ],
)
def test_a_wrong_observation_is_refused(mini, tabletop_observations, change, noise, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason):
        mini.infer(tabletop_observations[0] | change, noise)


def test_a_suite_without_weights_is_refused():
    with pytest.raises(vlajax.VlajaxError, match="tabletop and libero_goal"):
        vlajax.load_policy("mini", suite="libero_10")


@pytest.mark.hub
def test_the_real_encoder_gives_the_bundled_outputs():
    for suite, language in zip(bundled.SUITES * 2, bundled.LANGUAGES, strict=True):
        text = bundled.rows(suite)[4][language]
        np.testing.assert_allclose(encoder.run_encoder(text), encoder.encode(text), atol=2e-3)


@pytest.mark.hub
def test_every_bundled_encoding_is_what_transformers_gives():
    outside.require_torch()
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(encoder.MODEL, revision=encoder.REVISION)
    model = transformers.AutoModel.from_pretrained(encoder.MODEL, revision=encoder.REVISION)
    texts = [row[language] for suite in bundled.SUITES for row in bundled.rows(suite) for language in bundled.LANGUAGES]
    by_length = collections.defaultdict(list)  # Texts of one length make a batch with no padding.
    for text in [*texts, "Leg den roten Würfel in die Schüssel"]:
        by_length[len(tokenizer(text).input_ids)].append(text)
    for batch in by_length.values():
        states = model.requires_grad_(False)(**tokenizer(batch, return_tensors="pt")).last_hidden_state
        for text, expected in zip(batch, states[:, 1:-1].numpy(), strict=True):
            np.testing.assert_allclose(encoder.encode(text), expected, atol=2e-3)


@pytest.mark.hub
def test_a_prompt_that_would_be_cut_is_refused_with_its_task_and_language(tmp_path):
    (tmp_path / "long.csv").write_text("task,de\n3," + "sehr " * 200)
    with pytest.raises(vlajax.VlajaxError, match="Task 3 in de: The prompt has 200 tokens"):
        vlajax.evaluate("mini", instructions=tmp_path / "long.csv", tasks=[3], out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_mini_takes_its_setting_in_square_brackets(mini):
    assert vlajax.load_policy("mini[dtype=float32]").spec == mini.spec
    for name, reason in (("mini[dtype=bfloat16]", "float32 alone"), ("mini[float32]", "Cannot read the settings")):
        with pytest.raises(vlajax.VlajaxError, match=reason):
            vlajax.load_policy(name)


def test_an_infer_batch_that_is_set_on_an_instance_is_called(tabletop_observations):
    policy = vlajax.load_policy("mini")
    batch = tabletop_observations[:1], [policy.spec.draw_noise(0)]
    assert launch(policy, *batch).arrays, "otherwise the batch is left with the device"
    policy.infer_batch = lambda observations, noise: [{"actions": "replaced"}]
    assert launch(policy, *batch).result() == [{"actions": "replaced"}]
