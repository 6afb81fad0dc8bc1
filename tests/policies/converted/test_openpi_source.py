"""Which training config and which statistics one of openpi's PyTorch checkpoints gets."""

import json
import os
import pathlib
import shutil

import numpy as np
import pytest

import vlajax
from benchmarks import oft_checkpoint, pi05_checkpoint
from benchmarks.pi05_checkpoint import LIBERO_ID, TINY_PI0
from support.pytorch_sources import POINTER, cut, in_json, removed, written
from vlajax.policies.pi05.converted import description
from vlajax.policies.pi05.converted.conversion import Conversion
from vlajax.policies.pi05.converted.description import FromOpenpi

STATISTICS = f"assets/{LIBERO_ID}/norm_stats.json"


def read(folder, config=None):
    return Conversion(str(folder), config=config, lerobot=None, vision_heads=16).description


def test_liberos_statistics_give_liberos_config_with_a_warning_and_all_statistics_are_kept(openpi, tmp_path, caplog):
    shutil.copytree(openpi / "assets" / LIBERO_ID, openpi / "assets/droid")
    about = description.read(converted := vlajax.convert_pi05(openpi, tmp_path / "to"))
    assert (about.behaviour, about.asset_id) == (FromOpenpi(config="pi05_libero", assumed=True, model={}), LIBERO_ID)
    assert "so pi05_libero is assumed" in caplog.text
    for name in (STATISTICS, "assets/droid/norm_stats.json"):
        assert (converted / name).read_bytes() == (openpi / name).read_bytes()


def test_liberos_lengths_count_under_any_id_but_another_robots(tmp_path, refusal):
    def pad(content):
        for part in content["norm_stats"].values():
            part |= {name: values + [0.0] * (32 - len(values)) for name, values in part.items()}

    mine = pi05_checkpoint.save_openpi(tmp_path / "mine", TINY_PI0, "me/kitchen")
    in_json("assets/me/kitchen/norm_stats.json", pad)(mine)
    assert (read(mine).behaviour.config, read(mine).asset_id) == ("pi0_libero", "me/kitchen")
    droid = pi05_checkpoint.save_openpi(tmp_path / "droid", asset_id="droid")
    assert "(droid) are not LIBERO's.\nName the config" in refusal(droid)
    assert read(droid, "lab.configs:arm").behaviour == FromOpenpi(config="lab.configs:arm", assumed=False, model={})
    in_json("assets/me/kitchen/norm_stats.json", lambda c: c["norm_stats"].update(state=c["norm_stats"]["actions"]))(
        mine
    )
    assert "are not LIBERO's" in refusal(mine)


def test_statistics_beside_the_weights_are_found(openpi):
    (openpi / "assets/physical-intelligence").rename(openpi / "physical-intelligence")
    assert read(openpi).asset_id == LIBERO_ID


def test_what_training_recorded_is_read_and_nothing_in_it_is_run(openpi, tmp_path, caplog):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    shutil.copytree(openpi / "assets" / LIBERO_ID, openpi / "assets/me/arm")
    model = {"action_horizon": 16, "max_token_len": 180, "discrete_state_input": False, "dtype": "bfloat16"}
    data = {"repo_id": "me/arm", "assets": {"asset_id": None}, "extra_delta_transform": True}
    others = {"filter": MakesAFolder(), "folder": pathlib.PurePosixPath("a"), "keys": {1}, "mean": np.ones(2, "f4")}
    config = {"name": "pi05_arm", "model": model, "data": data, **others}
    oft_checkpoint.save_pt(openpi / "metadata.pt", {"global_step": 3, "config": config})
    del model["dtype"]
    expected = FromOpenpi(config="pi05_arm", assumed=False, model=model, data={"extra_delta_transform": True})
    assert (read(openpi).behaviour, read(openpi).asset_id) == (expected, "me/arm")
    assert not (tmp_path / "ran").exists()
    assert not caplog.text
    assert read(openpi, "pi05_libero").behaviour.config == "pi05_libero"
    assert "records the config pi05_arm" in caplog.text


def test_the_horizon_that_openpis_converter_from_jax_recorded_is_read(openpi):
    written("config.json", json.dumps({"action_dim": 32, "action_horizon": 15, "precision": "bfloat16"}))(openpi)
    assert read(openpi).behaviour == FromOpenpi(config="pi05_libero", assumed=True, model={"action_horizon": 15})


def actions(**fields):
    return in_json(STATISTICS, lambda content: content["norm_stats"]["actions"].update(fields))


REFUSED = {
    "no statistics": (removed(STATISTICS), "has no normalisation statistics"),
    "none for actions": (in_json(STATISTICS, lambda content: content["norm_stats"].pop("actions")), "for the actions"),
    "cut": (cut(STATISTICS), "norm_stats.json cannot be read"),
    "pointer": (written(STATISTICS, POINTER), "norm_stats.json is a Git LFS pointer"),
    "not finite": (actions(std=[float("nan")] * 7), "not lists of finite numbers"),
    "text": (actions(std=["1"] * 7), "not lists of finite numbers"),
    "uneven": (actions(std=[1.0]), "the statistics of actions are damaged"),
    "metadata": (written("metadata.pt", "PK"), "metadata.pt is cut short"),
    "horizon": (written("config.json", '{"action_horizon": "10"}'), "records '10' as its action_horizon"),
    "openvla": (written("config.json", '{"model_type": "openvla"}'), "vlajax convert-oft"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_damaged_is_refused_by_name(case, openpi, refusal):
    change, message = REFUSED[case]
    change(openpi)
    assert message in refusal(openpi)
