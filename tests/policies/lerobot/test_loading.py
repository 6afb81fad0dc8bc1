"""What LeRobot's own loaders would get wrong in silence is refused."""

import importlib

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

import vlajax
from vlajax.verification import doctor

pytestmark = pytest.mark.slow


def rewrite(folder, pattern, change):
    [path] = folder.glob(pattern)
    tensors = load_file(path)
    change(tensors)
    path.unlink()
    save_file(tensors, path)


def without(start):
    return lambda tensors: [tensors.pop(name) for name in list(tensors) if name.startswith(start)]


@pytest.mark.parametrize(
    ("pattern", "change", "cause"),
    [
        ("model.*", without("model.action_head.bias"), "cannot load the weights.*action_head.bias"),
        ("model.*", lambda own: own["model.action_head.bias"].fill(np.nan), "action_head.bias .*not finite"),
        ("*_normalizer_*", without("observation.state."), "no statistics for observation.state: MEAN_STD"),
        ("*_unnormalizer_*", without("action.std"), "postprocessor.json has no statistics for action.*its std"),
        ("*_unnormalizer_*", lambda own: own["action.std"].fill(np.inf), "statistics for action that are not finite"),
    ],
)
def test_faulty_weights_and_statistics_are_named(tiny, checkpoints, tmp_path, pattern, change, cause):
    rewrite(tiny.linked(checkpoints("blind-act"), tmp_path), pattern, change)
    with pytest.raises(vlajax.VlajaxError, match=cause):
        vlajax.load_policy(f"lerobot:{tmp_path}")


@pytest.mark.parametrize(
    ("config", "settings", "cause"),
    [
        ({"type": "octo"}, "", "type octo, and LeRobot .* has only act, "),
        ({"from_the_future": 1}, "", "cannot read .*from_the_future.*release that trained it"),
        ({}, "[actions_per_query=7]", "from 1 to 6"),
        ({}, "[flow_steps=3]", "act has no flow_steps"),
        ({}, "[max_tokens=99]", "has no tokenizer"),
        ({}, "[dtype=bfloat16]", "float32 alone"),
        ({}, "[device=abacus]", "cannot use the device 'abacus'"),
        ({}, "[trust_remote_code=no]", "true or false"),
    ],
)
def test_a_config_or_a_setting_that_does_not_fit_is_named(tiny, checkpoints, tmp_path, config, settings, cause):
    with pytest.raises(vlajax.VlajaxError, match=cause):
        vlajax.load_policy(f"lerobot:{tiny.linked(checkpoints('blind-act'), tmp_path, **config)}{settings}")


def test_a_camera_cannot_be_left_out_of_a_policy_that_needs_it(tiny, checkpoints):
    with pytest.raises(vlajax.VlajaxError, match=r"(?s)KeyError.*image2.*camera left out"):
        vlajax.load_policy(f"lerobot:{checkpoints('act')}[{tiny.WRIST}=none]")


def test_a_processor_step_that_is_not_known_makes_the_policy_stateful(tiny, checkpoints, tmp_path):
    step = {"class": "lerobot.processor.pipeline.IdentityProcessorStep"}
    tiny.linked(checkpoints("blind-act"), tmp_path)
    tiny.edit(tmp_path / "policy_postprocessor.json", lambda own: own["steps"].append(step))
    assert vlajax.load_policy(f"lerobot:{tmp_path}[trust_remote_code=true]").spec.stateful


def test_the_fingerprint_follows_the_settings_and_loading_prints_nothing(tiny, checkpoints, loaded, tmp_path, capsys):
    settings = ("", "[actions_per_query=2]", "[observation.state=joints]")
    assert len({loaded("blind-act", each).spec.fingerprint for each in settings}) == 3
    assert loaded("blind-act", settings[1]).spec.actions_per_query == 2
    capsys.readouterr()
    moved = vlajax.load_policy(f"lerobot:{tiny.linked(checkpoints('blind-act'), tmp_path)}[device=cpu]")
    assert (moved.spec.fingerprint, capsys.readouterr().out) == (loaded("blind-act").spec.fingerprint, "")


@pytest.mark.hub
@pytest.mark.parametrize("kind", ["pi05", "pi0"])
def test_a_pi_model_runs_with_a_hint_and_never_on_its_initial_weights(
    tiny, checkpoints, tmp_path, monkeypatch, caplog, kind
):
    from benchmarks import pytorch_models

    module, sizes = (
        importlib.import_module(f"lerobot.policies.{kind}.modeling_{kind}"),
        pytorch_models.Sizes(vocabulary=49280),
    )
    for name in (name for name in vars(module) if "Gemma" in name):
        monkeypatch.setattr(module, name, getattr(module, name))
    monkeypatch.setattr(module, "get_gemma_config", lambda variant: sizes.gemma(module.GemmaConfig, variant))
    pytorch_models.resize(module, sizes)
    # PaliGemma's tokenizer is gated, so SmolVLM's stands in for it under its name.
    monkeypatch.chdir(tmp_path)
    (tmp_path / "google").mkdir()
    (tmp_path / "google/paligemma-3b-pt-224").symlink_to(checkpoints("smolvla").parent / "backbone")
    folder = tiny.save(tmp_path / kind, kind, (tiny.IMAGE,), chunk_size=4, n_action_steps=2, num_inference_steps=1)

    policy, [frame] = vlajax.load_policy(f"lerobot:{folder}"), tiny.frames(1, (tiny.IMAGE, tiny.STATE))
    noise = policy.spec.draw_noise(0)
    expected = tiny.Stock(folder).chunk(frame, "lift", noise)
    np.testing.assert_array_equal(policy.infer(tiny.ours(frame, "lift"), noise)["actions"], expected)
    assert f"vlajax convert-pi05 {folder} DST" in caplog.text
    assert (policy.count_tokens("lift") > 4 * 8) == (kind == "pi05")

    rewrite(folder, "model.*", without("model.action_out_proj.weight"))
    with pytest.raises(vlajax.VlajaxError, match=r"action_out_proj\.weight keeps its initial values"):
        vlajax.load_policy(f"lerobot:{folder}")


def test_doctor_names_the_release(tiny):
    assert f"lerobot {importlib.import_module('lerobot').__version__}; " in doctor._lerobot()
