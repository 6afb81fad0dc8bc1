"""Which folder or hub name is converted, and what the command prints and leaves behind."""

import subprocess
import sys
from pathlib import Path

import pytest

import vlajax
from benchmarks import pi05_checkpoint
from support import hub
from support.commands import refused
from support.commands import vlajax as command
from support.pytorch_sources import config, removed, written
from vlajax.policies.pi05.converted import description


def test_a_step_of_lerobots_training_leads_to_its_policy(tmp_path, refusal, run_command, capsys):
    run = tmp_path / "outputs/fold"
    for step in ("9000", "10000"):
        pi05_checkpoint.save_lerobot(run / "checkpoints" / step / "pretrained_model")
    assert f"vlajax convert-pi05 {run}/checkpoints/10000/pretrained_model DST" in refusal(run)
    (run / "checkpoints/last").symlink_to("10000")
    run_command("convert-pi05", run / "checkpoints/last", "fold", "--vision-heads", 4, "--lerobot", "0.6.1")
    assert capsys.readouterr().out == "pi05:fold\n"
    about = description.read(tmp_path / "fold")
    assert (about.source, about.sizes.vision.num_heads, about.behaviour.release) == ("fold/10000", 4, "0.6.1")


def test_what_is_no_pytorch_checkpoint_is_named_for_what_it_is(lerobot, tmp_path, refusal):
    assert "is not a folder. Name the one that holds model.safetensors" in refusal(lerobot / "model.safetensors")
    assert "is converted already" in refusal(Path(__file__).parents[2] / "stored/pi05-checkpoint-v1")
    removed("model.safetensors")(lerobot)
    assert "lacks its weights" in refusal(lerobot)
    written("pytorch_model.bin", "")(lerobot)
    assert "has its weights in pytorch_model.bin" in refusal(lerobot)
    (other := tmp_path / "other").mkdir()
    assert "it has no model.safetensors" in refusal(other)
    written("params/_METADATA", "{}")(other)
    assert "is a JAX checkpoint" in refusal(other)


def test_nothing_is_overwritten(lerobot):
    with pytest.raises(vlajax.VlajaxError, match="already exists"):
        vlajax.convert_pi05(lerobot, lerobot)


@pytest.mark.slow
def test_a_conversion_imports_no_pytorch_library_and_leaves_nothing_when_it_is_stopped(lerobot, tmp_path):
    script = """
import signal, sys
from vlajax.cli.main import main
from vlajax.policies.pi05.converted import description
def stop(*_):
    assert not {"torch", "lerobot", "openpi", "transformers"} & set(sys.modules)
    signal.raise_signal(signal.SIGTERM)
description.write = stop
main()
"""
    arguments = [sys.executable, "-c", script, "convert-pi05", lerobot, tmp_path / "to"]
    assert "Interrupted" in refused(subprocess.run(arguments, capture_output=True, text=True, check=False))
    assert list(tmp_path.iterdir()) == [lerobot]


@pytest.mark.slow
def test_a_hub_name_fetches_only_what_is_read_and_no_weights_of_a_policy_that_is_refused(lerobot, tmp_path):
    step = tmp_path / "step"
    needed = {
        f"pretrained_model/{each.name}" for each in pi05_checkpoint.save_lerobot(step / "pretrained_model").iterdir()
    }
    written("training_state/optimizer_state.safetensors", "large")(step)
    config(use_relative_actions=True)(lerobot)
    with hub.serving({"me/relative": lerobot, "me/fold": step}, tmp_path / "cache") as (environment, fetched):
        assert "relative actions" in refused(command("convert-pi05", "me/relative", tmp_path / "no", env=environment))
        assert "config.json" in fetched
        assert "model.safetensors" not in fetched
        fetched.clear()
        online = command("convert-pi05", "me/fold", tmp_path / "online", env=environment)
        assert (online.returncode, fetched) == (0, needed), online.stderr
    offline = command("convert-pi05", "me/fold", tmp_path / "offline", env=environment)
    assert "the copy in its cache is used" in offline.stderr
    assert description.read(tmp_path / "offline") == description.read(tmp_path / "online")
    assert description.read(tmp_path / "online").source == "me/fold"
