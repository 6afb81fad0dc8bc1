"""`pi05:PATH`, and the checkpoints that it refuses."""

import json
import re
import shutil
import types
from pathlib import Path

import numpy as np
import pytest
from flax import nnx, traverse_util
from openpi.models import pi0_fast
from openpi.policies import policy as openpi_policy
from openpi.policies import policy_config
from openpi.shared import download

import vlajax
from vlajax.testing.tiny_pi05 import CONFIG, TinyConfig, observation, random_weights, save_checkpoint, train_config

pytestmark = pytest.mark.unoptimised
STATISTICS = "assets/physical-intelligence/libero/norm_stats.json"
LORA = train_config(TinyConfig(with_lora=True), name="tiny_lora")


def load(folder, config=CONFIG, **options):
    return vlajax.load_policy(f"pi05:{folder}", config=config, **options)


@pytest.fixture
def copied(checkpoint, tmp_path):
    return shutil.copytree(checkpoint, tmp_path / "copy #1: ชาม")


def test_a_checkpoint_gives_the_actions_of_openpis_loader(checkpoint, copied, tmp_path, monkeypatch):
    (tmp_path / "test_pi05_config.py").write_text(
        "from vlajax.testing import tiny_pi05\ndef make(): return tiny_pi05.CONFIG"
    )
    monkeypatch.chdir(tmp_path)
    source, policy = (
        policy_config.create_trained_policy(CONFIG, checkpoint),
        load(copied, "vlajax.testing.tiny_pi05:CONFIG"),
    )
    noise = policy.spec.draw_noise(0)
    expected = source.infer(observation(), noise=noise)["actions"]
    np.testing.assert_allclose(policy.infer(observation(), noise)["actions"], expected, rtol=0, atol=1e-5)
    assert policy.spec.fingerprint == vlajax.from_openpi(source).spec.fingerprint
    assert (policy.spec.name, policy.spec.published_success) == ("π0.5 (tiny)", ())
    assert load(checkpoint, "test_pi05_config:make").spec.fingerprint == policy.spec.fingerprint
    assert load(checkpoint, dtype="bfloat16").spec.dtype == "bfloat16"


def test_a_lora_fine_tune_loads_with_its_config_and_never_without_its_adapters(tmp_path):
    as_trained = {
        (*path, "value"): leaf for path, leaf in traverse_util.flatten_dict(random_weights(LORA.model)).items()
    }
    folder = save_checkpoint(tmp_path, weights=traverse_util.unflatten_dict(as_trained))
    assert "lora_a" in str(load(folder, LORA).params.flat_state().keys())
    with pytest.raises(vlajax.VlajaxError, match=r"(?s)is a LoRA fine-tune.*--config NAME"):
        load(folder)


def test_the_published_address_is_read_from_openpis_cache_and_brings_its_figures(checkpoint, homes):
    shutil.copytree(checkpoint, homes["OPENPI_DATA_HOME"] / "openpi-assets/checkpoints/pi05_libero")
    policy = load("gs://openpi-assets/checkpoints/pi05_libero/", train_config(name="pi05_libero"))
    assert dict(policy.spec.published_success)["libero_10"] == 0.924
    swept = load("gs://openpi-assets/checkpoints/pi05_libero[flow_steps=5]", train_config(name="pi05_libero"))
    assert (swept.layout.flow_steps, swept.spec.published_success) == (5, ())


def test_a_download_that_fails_is_named(monkeypatch):
    def unreachable(url):
        raise OSError("no route")

    monkeypatch.setattr(download, "maybe_download", unreachable)
    with pytest.raises(vlajax.VlajaxError, match=r"cannot download gs://bucket/mine \(OSError: no route\)"):
        load("gs://bucket/mine")


def test_a_damaged_tokenizer_is_named(checkpoint, tmp_path, monkeypatch):
    (tmp_path / "big_vision").mkdir()
    (tmp_path / "big_vision/paligemma_tokenizer.model").write_text("<html>")
    monkeypatch.setenv("OPENPI_DATA_HOME", str(tmp_path))
    with pytest.raises(vlajax.VlajaxError, match=f"put it at {tmp_path}/big_vision"):
        load(checkpoint)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        (None, r"does not fit the config pi05_libero\.\n.* here, .* in the config"),
        (LORA, "lora_a: absent here"),
        ("pi0_fast_libero", "is for π0-FAST"),
        ("pi05_liberoo", "Did you mean 'pi05_libero'"),
        ("absent.module:CONFIG", "PYTHONPATH"),
        ("mine/configs.py:CONFIG", "write my.settings:NAME"),
        ("vlajax.testing.tiny_pi05:ABSENT", "has no ABSENT. It has: .*CONFIG"),
        ("vlajax.testing.tiny_pi05:save_tokenizer", r"save_tokenizer\(\) fails \(TypeError"),
        ("vlajax.testing.tiny_pi05:VOCABULARY", "must be an openpi TrainConfig, not int"),
        (train_config(repo_id="mine"), "no statistics for mine.* It has them for physical-intelligence/libero"),
    ],
)
def test_a_wrong_config_is_refused(checkpoint, config, message):
    with pytest.raises(vlajax.VlajaxError, match=message):
        load(checkpoint, config)


def test_a_checkpoint_of_another_model_is_refused_by_name(tmp_path):
    with pytest.raises(vlajax.VlajaxError, match="is a π0 checkpoint"):
        load(save_checkpoint(tmp_path / "pi0", train_config(TinyConfig(pi05=False))))
    fast = {"PaliGemma": random_weights(TinyConfig())["PaliGemma"]}
    with pytest.raises(vlajax.VlajaxError, match="is a π0-FAST checkpoint"):
        load(save_checkpoint(tmp_path / "fast", weights=fast))
    (tmp_path / "model.safetensors").write_bytes(b"")
    with pytest.raises(vlajax.VlajaxError, match="is a PyTorch checkpoint"):
        load(tmp_path)


def test_a_policy_of_another_model_is_refused_by_name(source):
    fast = nnx.eval_shape(pi0_fast.Pi0FASTConfig().create, source._rng)
    with pytest.raises(vlajax.VlajaxError, match="holds a π0-FAST model"):
        vlajax.from_openpi(openpi_policy.Policy(fast))
    torch_model = types.SimpleNamespace(to=lambda _: torch_model, eval=lambda: None, sample_actions=None)
    with pytest.raises(vlajax.VlajaxError, match="holds a PyTorch model"):
        vlajax.from_openpi(openpi_policy.Policy(torch_model, is_pytorch=True))
    with pytest.raises(vlajax.VlajaxError, match="not TinyPi0"):
        vlajax.from_openpi(source._model)
    with pytest.raises(vlajax.VlajaxError, match=r"pass vlajax\.from_openpi"):
        vlajax.sensitivity(source, observation())


def test_a_path_beside_the_checkpoint_leads_to_it(checkpoint, tmp_path, caplog):
    for step in ("9000", "29999"):
        shutil.copytree(checkpoint, tmp_path / "mine/first_try" / step)
    for path in ("mine/first_try", "mine/first_try/29999/params"):
        with pytest.raises(vlajax.VlajaxError, match=r"Did you mean pi05:.*/first_try/29999\?"):
            load(tmp_path / path)
    with pytest.raises(vlajax.VlajaxError, match="is not a folder"):
        load(tmp_path / "absent")


def test_the_default_config_is_questioned_in_another_configs_folder(checkpoint, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr("vlajax.policies.pi05.checkpoint.DEFAULT_CONFIG", "vlajax.testing.tiny_pi05:CONFIG")
    load(shutil.copytree(checkpoint, tmp_path / "mine/first_try/29999"), None)
    assert "The path suggests the config mine" in caplog.text


def edit_statistics(folder, change):
    content = json.loads((folder / STATISTICS).read_text())
    change(content["norm_stats"])
    (folder / STATISTICS).write_text(json.dumps(content))


def cut_weights(folder):
    largest = max((each for each in (folder / "params").rglob("*") if each.is_file()), key=lambda f: f.stat().st_size)
    largest.write_bytes(largest.read_bytes()[:1000])


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (cut_weights, "cannot load the weights"),
        (lambda folder: (folder / "params/_METADATA").write_text("{"), "params cannot be read"),
        (lambda folder: shutil.rmtree(folder / "assets"), "It has none"),
        (lambda folder: (folder / STATISTICS).write_text("{"), "norm_stats.json cannot be read"),
        (lambda folder: edit_statistics(folder, lambda stats: stats.pop("actions")), "no statistics for the actions"),
        (lambda folder: edit_statistics(folder, lambda stats: stats["actions"].pop("q01")), "lacks q01"),
        (lambda folder: edit_statistics(folder, lambda stats: stats["state"].update(q99=[np.nan] * 8)), "not finite"),
    ],
)
def test_a_damaged_checkpoint_is_refused(copied, damage, message):
    damage(copied)
    with pytest.raises(vlajax.VlajaxError, match=message):
        load(copied)


def test_the_example_in_the_docs_runs(checkpoint):
    page = (Path(__file__).parents[3] / "docs" / "pi05.md").read_text("utf-8")
    names = {"config": CONFIG, "folder": checkpoint}
    exec(re.search(r"(?s)```python\n(.*?)```", page)[1], names)
    assert names["actions"].shape == (10, 7)
    assert names["ratio"] > 0


def test_the_flow_steps_and_the_actions_a_query_are_settings(checkpoint):
    policy = vlajax.load_policy(f"pi05:{checkpoint}[flow_steps=3,actions-per-query=10]", config=CONFIG)
    source = policy_config.create_trained_policy(CONFIG, checkpoint, sample_kwargs={"num_steps": 3})
    noise = policy.spec.draw_noise(0)
    expected = source.infer(observation(), noise=noise)["actions"]
    np.testing.assert_allclose(policy.infer(observation(), noise)["actions"], expected, rtol=0, atol=1e-5)
    assert (policy.layout.flow_steps, policy.spec.actions_per_query) == (3, 10)
    assert policy.spec.fingerprint == vlajax.from_openpi(source, actions_per_query=10).spec.fingerprint
    for setting in ("flow_steps=0", "flow_steps=few", "actions_per_query=11"):
        with pytest.raises(vlajax.VlajaxError, match="must be a whole number"):
            vlajax.load_policy(f"pi05:{checkpoint}[{setting}]", config=CONFIG)
