import importlib.util
import json
import shutil
import types

import huggingface_hub
import numpy as np
import pytest
from safetensors.numpy import save_file

import vlajax
from vlajax.policies.lerobot import files

WEIGHTS, STATISTICS = "model.safetensors", "statistics.safetensors"
POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"


def write(folder, name, content):
    (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))


def with_step(folder, **step):
    write(folder, files.PREPROCESSOR, {"steps": [step]})


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "run" / "010" / "pretrained_model").mkdir(parents=True)
    write(folder, files.CONFIG, {"type": "act", "device": "cuda", "input_features": {"a": {}, "b": {}}})
    for name in (files.PREPROCESSOR, files.POSTPROCESSOR):
        write(folder, name, {"steps": [{"registry_name": "normalizer_processor", "state_file": STATISTICS}]})
    for name in (WEIGHTS, STATISTICS):
        save_file({"weight": np.ones(9), "count": np.ones(1, int)}, folder / name)
    return folder


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda at: (at / WEIGHTS).write_bytes((at / WEIGHTS).read_bytes()[:-4]), "model.safetensors .*may be cut"),
        (lambda at: write(at, STATISTICS, "no tensors"), "statistics.safetensors cannot be read"),
        (lambda at: write(at, WEIGHTS, POINTER), "model.safetensors is a Git LFS pointer"),
        (lambda at: write(at, files.CONFIG, '{"type": "a'), "config.json"),
        (lambda at: write(at, files.CONFIG, {"action_dim": 32}), "not LeRobot's.*convert-pi05"),
        (lambda at: (at / WEIGHTS).unlink(), "has no weights"),
        (lambda at: (at / STATISTICS).unlink(), "takes its statistics from statistics.safetensors"),
        (lambda at: (at / files.POSTPROCESSOR).unlink(), "statistics.*migrate_policy_normalization"),
        (lambda at: write(at, files.PREPROCESSOR, {"steps": [3]}), "no list of named steps"),
        (lambda at: (at / WEIGHTS).rename(at / "adapter_model.safetensors"), "adapter.*not been merged"),
        (lambda at: save_file({"q.lora_A.weight": np.ones(1)}, at / WEIGHTS), "adapter.*not been merged"),
        (lambda at: with_step(at, **{"class": "mine.Step"}), r"imports mine.Step.*\[trust_remote_code=true\]"),
        (lambda at: with_step(at, registry_name="a", config={"trust_remote_code": True}), "would run code"),
    ],
)
def test_each_fault_of_the_files_is_named(folder, damage, cause):
    damage(folder)
    with pytest.raises(vlajax.VlajaxError, match=f"(?s){cause}"):
        files.read(str(folder))


def test_a_step_of_a_training_run_is_found_and_a_whole_run_is_pointed_to_one(folder):
    assert (files.read(str(folder.parent)).folder, files.read(str(folder)).name) == (folder, "run/010")
    with pytest.raises(vlajax.VlajaxError, match=f"Did you mean lerobot:{folder}"):
        files.read(str(folder.parents[1]))


def test_the_digest_follows_all_that_decides_the_actions_and_nothing_else(folder, tmp_path):
    moved = shutil.copytree(folder, tmp_path / "moved")
    write(moved, files.CONFIG, {"input_features": {"a": {}, "b": {}}, "device": "cpu", "type": "act"})
    digests = [files.read(str(folder)).digest()]
    assert files.read(str(moved)).digest() == digests[0]
    for change in (
        lambda: save_file({"weight": np.zeros(9)}, folder / WEIGHTS),
        lambda: save_file({"weight": np.zeros(9)}, folder / STATISTICS),
        lambda: write(folder, files.CONFIG, {"type": "act", "input_features": {"b": {}, "a": {}}}),
        lambda: with_step(folder, registry_name="normalizer_processor", state_file=STATISTICS, config={"eps": 1}),
    ):
        change()
        digests.append(files.read(str(folder)).digest())
    assert len(set(digests)) == 5


def test_only_the_policys_own_files_are_fetched_from_the_hub(folder, monkeypatch):
    own, asked = sorted(path.name for path in folder.iterdir()), []
    listed = [types.SimpleNamespace(rfilename=name) for name in (*own, "checkpoints/1/model.safetensors", "a.mp4")]
    monkeypatch.setattr(huggingface_hub, "model_info", lambda *_, **__: types.SimpleNamespace(siblings=listed))
    monkeypatch.setattr(
        huggingface_hub, "snapshot_download", lambda _, allow_patterns: asked.extend(allow_patterns) or folder
    )
    assert (files.read("someone/policy").name, asked) == ("someone/policy", own)


def test_a_missing_lerobot_gets_the_command_that_installs_it(folder, monkeypatch):
    find = importlib.util.find_spec
    monkeypatch.setattr(
        importlib.util, "find_spec", lambda name, *rest: None if name == "lerobot" else find(name, *rest)
    )
    with pytest.raises(vlajax.VlajaxError, match=r'(?s)LeRobot is not installed.*pip install "lerobot\['):
        vlajax.load_policy(f"lerobot:{folder}")
