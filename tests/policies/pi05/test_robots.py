"""Recordings of DROID and ALOHA, through openpi's own transforms for those robots."""

import json

import jax
import numpy as np
import pytest
from openpi_client.websocket_client_policy import WebsocketClientPolicy

import vlajax
from support import served
from vlajax.evaluation.recorded import checked_keys
from vlajax.suites.demonstrations.registry import open_data_set
from vlajax.testing import data_sets, tiny_pi05

TEXTS = {"put the marker in the cup": "把记号笔放进杯子", "wipe the table": "擦桌子"}


@pytest.mark.usefixtures("ranks_may_be_promoted_in_every_thread")
def test_a_droid_data_set_goes_through_a_scan_a_bank_and_the_server(tmp_path):
    checkpoint = tiny_pi05.save_checkpoint(tmp_path / "checkpoint", tiny_pi05.DROID)
    policy = vlajax.load_policy(f"pi05:{checkpoint}", config=tiny_pi05.DROID, flow_steps=2)
    data = data_sets.write_droid(tmp_path / "droid", [*TEXTS, ""], frames=6, video=False)
    file = tmp_path / "instructions.json"
    file.write_text(json.dumps([{"en": english, "zh": chinese} for english, chinese in TEXTS.items()]))
    settings = {"sensitivity": "contrast", "sensitivity_episodes": 0}
    scan = vlajax.scan(policy, data=data, instructions=file, out=tmp_path / "s", bank_out=tmp_path / "bank", **settings)
    assert (scan.summary["steps"], scan.summary["lost"], len(scan.summary["dimensions"])) == (4, 0, 8)
    gaps = {(row["task"], row["language"]): row["action_gap"] for row in scan.summary["tasks"]}
    assert all(gaps[text, "en"] == 0 < gaps[text, "zh"] for text in TEXTS)

    bank = vlajax.load_bank(tmp_path / "bank")
    assert (len(bank), bank.instructions, "suite" in bank.origin) == (4, tuple(TEXTS), False)
    written = data_sets.made_up(data_sets.DROID["lerobot"], 1, 6)
    obs = {
        "observation/exterior_image_1_left": written["observation.images.exterior_1_left"][5],
        "observation/wrist_image_left": written["observation.images.wrist_left"][5],
        "observation/joint_position": written["observation.state.joint_position"][5],
        "observation/gripper_position": written["observation.state.gripper_position"][5],
    }
    jax.tree.map(np.testing.assert_array_equal, bank.kept_observations()[-1], obs)

    obs["prompt"] = TEXTS["wipe the table"]
    with served.serving(policy, bank=tmp_path / "bank", method="stepwise[p=100,beta=0]") as address:
        reply = WebsocketClientPolicy("127.0.0.1", int(address.rpartition(":")[2])).infer(obs)
    assert reply["actions"].shape == (10, 8)
    np.testing.assert_array_equal(reply["actions"], vlajax.align(policy, bank, p=100, beta=0).infer(obs)["actions"])
    assert not np.array_equal(reply["actions"], policy.infer(obs)["actions"])


@pytest.fixture(scope="module")
def aloha():
    source = tiny_pi05.stock_policy(tiny_pi05.ALOHA, stats=tiny_pi05.statistics(14, 14))
    return source, vlajax.from_openpi(source)


def test_alohas_frames_become_what_openpis_transforms_make_of_the_robots(aloha, tmp_path):
    source, policy = aloha
    recorded = open_data_set(data_sets.write_aloha(tmp_path, ["wipe the table"]))
    frame = next(recorded.stream(recorded.episodes[0], checked_keys(policy, recorded), 1))
    written = {name: values[0] for name, values in data_sets.made_up(data_sets.ALOHA, 0, 11).items()}
    cameras = ("cam_high", "cam_low", "cam_left_wrist", "cam_right_wrist")
    images = {name: np.moveaxis(written[f"observation.images.{name}"], 2, 0) for name in cameras}
    robots = {"images": images, "state": written["observation.state"].astype(float), "prompt": "wipe the table"}
    expected = source._input_transform(robots)
    seen = policy.prepare({**frame, "prompt": "wipe the table"})
    assert seen["image"].keys() == expected["image"].keys()
    for camera, image in expected["image"].items():
        np.testing.assert_array_equal(seen["image"][camera], image, strict=True)
    np.testing.assert_allclose(seen["state"], expected["state"], rtol=1e-6)


def test_a_camera_that_is_left_out_and_a_state_of_the_wrong_size_are_named(aloha, tmp_path, caplog):
    shapes = {"observation.images.top": (24, 32, 3), "observation.state": (14,), "left_arm": (7,)}
    root = data_sets.write_lerobot(tmp_path, [("wipe the table", data_sets.made_up(shapes, 0, 3))])
    assert set(checked_keys(aloha[1], open_data_set(root))) == {"images/cam_high", "state"}
    assert "--features images/cam_left_wrist=FEATURE,images/cam_right_wrist=FEATURE" in caplog.text
    with pytest.raises(vlajax.VlajaxError, match=r"state: \[7\], from left_arm"):
        checked_keys(aloha[1], open_data_set(root, features="state=left_arm"))
