"""What conversion writes, what it refuses, and what it leaves behind."""

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

import vlajax
from benchmarks import oft_checkpoint
from benchmarks.oft_checkpoint import HEAD_FILE, INDEX, LLAMA, STATE_FILE, text_config
from support import hub
from support.commands import refused
from support.commands import vlajax as command
from support.oft_prompts import ids_of
from vlajax.testing import tiny_oft
from vlajax.testing.tiny_oft import TINY, observation

SHARD = "model-00002-of-00003.safetensors"
POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 4925122448\n"
NORM = f"{LLAMA}.norm.weight"


def about(folder):
    return json.loads((folder / "checkpoint.json").read_text())


@pytest.mark.slow
def test_the_command_accounts_for_every_tensor_and_needs_the_source_no_more(source, oft, tmp_path):
    result = command("convert-oft", source, tmp_path / "new" / "to")
    assert result.stdout == f"oft:{tmp_path}/new/to\n", result.stderr
    tensors, shapes = about(tmp_path / "new/to")["tensors"], oft_checkpoint.flat(oft_checkpoint.shapes(TINY))
    unread = r"lm_head|\.featurizer\.(blocks\.2|norm)\.|fused_featurizer\.(blocks\.1|norm|attn_pool)\."
    assert set(tensors["left_out"]) == {name for name in shapes if re.search(unread, name)}
    assert f"Of {len(shapes)} tensors, {len(shapes) - len(tensors['left_out'])} are converted" in result.stderr

    shutil.rmtree(source)
    moved = (tmp_path / "new/to").rename(tmp_path / "moved[1]")
    assert not [each for each in moved.rglob("*") if each.is_file() and os.fsencode(tmp_path) in each.read_bytes()]
    policy = vlajax.load_policy(f"oft:{moved}", dtype="float32", center_crop=False)
    assert policy.spec.fingerprint == oft.spec.fingerprint


def test_a_checkpoint_converted_by_the_first_release_gives_the_oracles_actions_and_its_fingerprint(oracle):
    stored = Path(__file__).parents[2] / "stored/checkpoint-v1"
    policy = vlajax.load_policy(f"oft:{stored}", dtype="float32", center_crop=False)
    oracle = type(oracle)(tiny_oft.SMALLEST)
    expected = oracle.finish(oracle.act(oracle.embed(observation(), ids_of(tiny_oft.ENGLISH))))
    np.testing.assert_allclose(policy.infer(observation())["actions"], expected, atol=1e-5)
    assert policy.spec.fingerprint == "1674e96c345c4bfff187c2b8e4dfa7e647b5b659b67350f559c464e3f6d9c0a0"


def tensors(**change):
    def apply(folder):
        held = {
            name: value for name, value in (oft_checkpoint.tensors(TINY, "model") | change).items() if value is not None
        }
        oft_checkpoint.save_shards(folder, held, held.get)

    return apply


def edited(name, **change):
    return lambda folder: (folder / name).write_text(json.dumps(json.loads((folder / name).read_text()) | change))


def written(name, text=""):
    return lambda folder: (folder / name).write_text(text)


def removed(pattern):
    return lambda folder: [each.unlink() for each in folder.glob(pattern)]


def cut(name):
    return lambda folder: os.truncate(folder / name, (folder / name).stat().st_size - 9)


def head(state):
    return lambda folder: oft_checkpoint.save_pt(folder / HEAD_FILE, state)


ONE = np.ones(24, np.float32)
REFUSALS = {
    "film": (written("vision_backbone--7_checkpoint.pt"), r"\(vision_backbone--7_checkpoint.pt\) uses FiLM"),
    "film tensors": (tensors(**{f"{oft_checkpoint.DINO}.blocks.0.scale.weight": ONE}), "uses FiLM"),
    "diffusion": (written("noisy_action_projector--7_checkpoint.pt"), "has a diffusion head"),
    "diffusion tensors": (head({"module.noise_predictor.mlp_resnet.fc1.bias": ONE}), "has a diffusion head"),
    "adapter alone": (removed("model*"), "LoRA adapter that is not merged"),
    "adapter on top": (written("adapter_config.json", "{}"), "LoRA adapter that is not merged"),
    "adapter tensors": (tensors(**{"projector.fc1.lora_A.weight": ONE}), "LoRA adapter that is not merged"),
    "missing shard": (removed(SHARD), rf"missing shards that its index lists:\s+\S* ?{SHARD}"),
    "cut shard": (cut(SHARD), f"{SHARD} is cut short"),
    "empty shard": (written(SHARD), f"{SHARD} is cut short"),
    "foreign shard": (lambda own: safetensors.numpy.save_file({"x": ONE}, own / SHARD), "what the index says"),
    "cut head": (cut(HEAD_FILE), f"{HEAD_FILE} is cut short"),
    **{f"lfs {name}": (written(name, POINTER), f"{name} is a Git LFS pointer") for name in (SHARD, STATE_FILE)},
    "lfs tokenizer": (written("tokenizer.json", POINTER), "tokenizer.json is a Git LFS pointer"),
    "pickle": (head({"arguments": argparse.Namespace()}), f"{HEAD_FILE} is refused: .* 'argparse.Namespace'"),
    "no head": (removed(HEAD_FILE), "plain OpenVLA"),
    "no state": (removed(STATE_FILE), "does not read the robot's state"),
    "two heads": (written("action_head--9_checkpoint.pt"), "Keep only the one"),
    "aloha": (head(oft_checkpoint.tensors(tiny_oft.Sizes(actions=14), "action_head")), "another robot.*14 values"),
    "quantised": (tensors(**{NORM: np.int8(ONE)}), f"{NORM} is I8, so it is quantised"),
    "infinite": (tensors(**{NORM: ONE * np.inf}), f"{NORM} has values that are not finite"),
    "missing tensor": (tensors(**{NORM: None}), f"{NORM} is missing"),
    "wrong shape": (tensors(**{NORM: ONE[1:]}), rf"{NORM} has the shape \[23\], not \[24\]"),
    "extra tensor": (tensors(**{f"{LLAMA}.layers.0.self_attn.q_proj.bias": ONE}), "bias has no place in the model"),
    "other depth": (edited("config.json", text_config=text_config(TINY) | {"num_hidden_layers": 3}), "no place"),
    "scaled rope": (edited("config.json", text_config={"rope_scaling": {"type": "linear"}}), "rope_type is 'linear'"),
    "other tokenizer": (edited("tokenizer.json", model={"type": "BPE", "vocab": {}, "merges": []}), "not this model's"),
    "no statistics": (removed("dataset_statistics.json"), "lacks dataset_statistics.json"),
    "bad statistics": (edited("dataset_statistics.json", mine={"action": {}}), "mine has no numbers under proprio"),
    "cut config": (cut("config.json"), "config.json.*line 1"),
    "no index": (removed(INDEX), f"lacks {INDEX}"),
}


@pytest.mark.slow
@pytest.mark.parametrize(("damage", "message"), REFUSALS.values(), ids=REFUSALS)
def test_a_wrong_checkpoint_is_refused_with_its_cause_and_nothing_is_left(source, damage, message):
    damage(source)
    with pytest.raises(vlajax.VlajaxError, match=message):
        vlajax.convert_oft(source, source.parent / "to")
    assert list(source.parent.iterdir()) == [source]


@pytest.mark.slow
def test_json_files_with_a_bom_and_crlf_read_like_clean_ones(source, oft):
    for file in source.glob("*.json"):
        file.write_text(json.dumps(json.loads(file.read_text()), indent=1), "utf-8-sig", newline="\r\n")
    policy = vlajax.load_policy(
        f"oft:{vlajax.convert_oft(source, source.parent / 'to')}[dtype=float32,center_crop=false]"
    )
    np.testing.assert_array_equal(policy.infer(observation())["actions"], oft.infer(observation())["actions"])


def test_the_two_kinds_of_folder_are_not_confused_and_nothing_is_overwritten(
    published, converted, refusal_of, tmp_path
):
    with pytest.raises(vlajax.VlajaxError, match="is converted already"):
        vlajax.convert_oft(converted, tmp_path / "to")
    with pytest.raises(vlajax.VlajaxError, match="has not been converted"):
        vlajax.load_policy(f"oft:{published}")
    assert "never overwritten" in refusal_of("convert-oft", published, converted)


def test_a_damaged_or_later_conversion_is_refused(converted, tmp_path):
    copy = shutil.copytree(converted, tmp_path / "copy")
    cut("0.0.0")(copy / "weights/llama.layers.q_proj.kernel")
    with pytest.raises(vlajax.VlajaxError, match=r"q_proj.kernel/0.0.0 does not match its checksum"):
        vlajax.load_policy(f"oft:{copy}")
    edited("checkpoint.json", version=2)(copy)
    with pytest.raises(vlajax.VlajaxError, match="format version 2"):
        vlajax.load_policy(f"oft:{copy}")


def stopped(statement, source, to):
    """Runs the command, and `statement` as it comes to the last layer."""
    script = f"""
import os, resource, signal
from vlajax.cli.main import main
from vlajax.policies.oft.source import Source
def read(self, name, read=Source.read):
    if ".layers.3." in name:
        {statement}
    return read(self, name)
Source.read = read
main()
"""
    arguments = [sys.executable, "-c", script, "convert-oft", source, to]
    return subprocess.run(arguments, capture_output=True, text=True, check=False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("signal.raise_signal(signal.SIGTERM)", "(?i)stopped|interrupted"),
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99))", "the disk is full"),
    ],
    ids=["terminated", "full disk"],
)
def test_a_conversion_that_is_stopped_leaves_nothing(published, tmp_path, statement, message):
    assert re.search(message, refused(stopped(statement, published, tmp_path / "to")))
    assert not any(tmp_path.iterdir())


@pytest.mark.slow
def test_a_killed_conversion_leaves_no_destination_and_the_next_clears_up(published, converted, tmp_path):
    assert stopped("os.kill(os.getpid(), 9)", published, tmp_path / "to").returncode == -signal.SIGKILL
    assert [each.suffix for each in tmp_path.iterdir()] == [".partial"]
    assert [vlajax.convert_oft(published, tmp_path / "to")] == list(tmp_path.iterdir())
    assert about(tmp_path / "to")["weights_checksum"] == about(converted)["weights_checksum"]


@pytest.mark.slow
def test_a_hub_name_downloads_only_what_is_read_and_then_works_offline(published, converted, tmp_path):
    name = "moojink/openvla-7b-oft-finetuned-libero-spatial"
    files = {str(each.relative_to(published)) for each in published.rglob("*.*")}
    with hub.serving({name: published}, tmp_path / "cache") as (environment, fetched):
        online = command("convert-oft", name, tmp_path / "online", env=environment)
    offline = command("convert-oft", name, tmp_path / "offline", env=environment)
    assert (online.returncode, offline.returncode) == (0, 0), online.stderr + offline.stderr
    assert fetched == files - {"lora_adapter/adapter_config.json"}
    assert "the copy in its cache is used" in offline.stderr
    assert about(tmp_path / "offline")["weights_checksum"] == about(converted)["weights_checksum"]
    assert vlajax.load_policy(f"oft:{tmp_path}/online").spec.published_success == (("libero_spatial", 0.976),)
    assert "is not a folder here" in refused(command("convert-oft", "no/such", tmp_path / "none", env=environment))
