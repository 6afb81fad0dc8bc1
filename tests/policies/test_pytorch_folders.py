"""`pi05:` on a PyTorch checkpoint, which needs no openpi."""

import shlex

import pytest

import vlajax
from benchmarks import pi05_checkpoint


@pytest.mark.parametrize("given", ["my run/pretrained_model", "my run", "my run/pretrained_model/model.safetensors"])
def test_the_command_that_is_printed_converts_the_folder(tmp_path, monkeypatch, run_command, given):
    monkeypatch.chdir(tmp_path)
    pi05_checkpoint.save_lerobot(tmp_path / "my run/pretrained_model")
    with pytest.raises(vlajax.VlajaxError, match="is a PyTorch checkpoint") as refusal:
        vlajax.load_policy(f"pi05:{given}")
    program, *arguments = shlex.split(str(refusal.value).splitlines()[-1])
    run_command(*arguments)
    assert program == "vlajax"
    assert f"pi05:{arguments[-1]}" in str(refusal.value)
    assert (tmp_path / arguments[-1] / "params").is_dir()


def test_a_name_on_the_hub_gets_the_command_too(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(vlajax.VlajaxError, match=r"vlajax convert-pi05 lerobot/pi05_libero pi05_libero-jax$"):
        vlajax.load_policy("pi05:lerobot/pi05_libero")


def test_another_type_of_policy_is_sent_to_lerobot_and_not_to_the_converter(tmp_path):
    (pi05_checkpoint.save_lerobot(tmp_path) / "config.json").write_text('{"type": "smolvla"}')
    with pytest.raises(vlajax.VlajaxError, match=r"(?s)type 'smolvla'.*lerobot:"):
        vlajax.load_policy(f"pi05:{tmp_path}")
