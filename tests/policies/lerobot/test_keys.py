import re

import numpy as np
import pytest

import vlajax
from vlajax.policies.lerobot.keys import keys_for
from vlajax.policies.registry import parse_policy

LIBERO = IMAGE, WRIST, STATE = ("observation/image", "observation/wrist_image", "observation/state")
CAMERA, OWN_STATE = "observation.images.", "observation.state"


def keys(cameras, state=8, renamed=None, setting=""):
    chosen = parse_policy(f"lerobot:x{setting}", {})[2].get("keys")
    full = {CAMERA + old: CAMERA + new for old, new in (renamed or {}).items()}
    return keys_for({CAMERA + name: (4, 6) for name in cameras.split()}, {OWN_STATE: state}, full, chosen)


@pytest.mark.parametrize(
    ("cameras", "renamed", "expected"),
    [
        ("image image2", None, LIBERO),
        ("wrist_image image empty_camera_0", None, (WRIST, IMAGE, STATE)),
        ("image", None, (IMAGE, STATE)),
        ("camera1 camera2 camera3", {"image": "camera2", "wrist_image": "camera1"}, (WRIST, IMAGE, STATE)),
        ("image wrist_image", {"image2": "wrist_image"}, LIBERO),
        ("image image2", {"image": "image2", "image2": "image"}, (WRIST, IMAGE, STATE)),
    ],
)
def test_liberos_usual_names_map_by_themselves(cameras, renamed, expected):
    assert keys(cameras, renamed=renamed).observation_keys == expected


@pytest.mark.parametrize(("cameras", "state"), [("image image2", 14), ("image top", 8), ("image2 wrist_image", 8)])
def test_any_other_policy_keeps_its_own_names(cameras, state):
    assert keys(cameras, state).observation_keys == (*(CAMERA + name for name in cameras.split()), OWN_STATE)


def test_only_a_base_models_unfed_cameras_are_optional():
    found = keys("camera1 camera2 side empty_camera_0", 6, {"top": "camera1"})
    assert found.observation_keys == (f"{CAMERA}top", f"{CAMERA}side", OWN_STATE)
    assert found.optional_keys == (f"{CAMERA}camera2",)
    assert ["camera2" in found.notes[0], "empty_camera_0" in found.notes[1]] == [True, True]
    assert not keys("camera1 camera2").optional_keys


def test_the_setting_takes_either_name_and_may_leave_a_camera_out():
    setting = f"[{CAMERA}Top-1={IMAGE},{CAMERA}camera2={WRIST},{CAMERA}side=none]"
    found = keys("camera1 camera2 side", renamed={"Top-1": "camera1"}, setting=setting)
    assert (found.observation_keys, found.optional_keys) == (LIBERO, ())
    assert found.notes == (f"The policy runs without {CAMERA}side, as its settings ask.",)
    assert keys("top", setting=f"[{CAMERA}top=front]").observation_keys == ("front", OWN_STATE)


def test_the_cure_is_a_setting_that_works():
    setting = re.search(r"\[.*\]", keys("wrist top").cure((*LIBERO, "observation/objects")))[0]
    assert keys("wrist top", setting=setting).observation_keys == (WRIST, IMAGE, STATE)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        (f"[{CAMERA}tpo={IMAGE}]", f"no feature {CAMERA}tpo. Its features are: {CAMERA}top, {OWN_STATE}"),
        (f"[{CAMERA}top=none]", "at least one of its cameras"),
        (f"[{OWN_STATE}=none]", "Only a camera may be none"),
        (f"[{CAMERA}top=a,{CAMERA}camera1=b]", "the same feature"),
        (f"[{CAMERA}top=a,{CAMERA}top=b]", "set twice"),
        ("[top=a]", "lerobot has no top. Its settings are: .*observation.FEATURE=KEY"),
    ],
)
def test_a_bad_setting_is_refused(setting, cause):
    with pytest.raises(vlajax.VlajaxError, match=cause):
        keys("camera1", renamed={"top": "camera1"}, setting=setting)


def test_pictures_come_in_either_layout_and_under_either_name():
    found = keys("image")
    picture, state = found.example()[IMAGE], np.arange(8)
    arrays = found.arrays({f"{CAMERA}image": picture.transpose(2, 0, 1) / 255, OWN_STATE: state})
    np.testing.assert_allclose(arrays[f"{CAMERA}image"], picture / 255, rtol=1e-6)
    assert [array.dtype for array in arrays.values()] == [np.float32] * 2
    assert found.arrays({"observation": {"image": picture, "state": state}})[f"{CAMERA}image"] is picture


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({IMAGE: np.full((4, 6, 3), 255.0)}, "holds floats from 255 to 255"),
        ({IMAGE: np.full((4, 6, 3), np.nan)}, "holds floats from nan"),
        ({IMAGE: np.zeros((4, 6, 3), int)}, "must be a picture"),
        ({IMAGE: np.zeros((4, 6), np.uint8)}, "must be a picture"),
        ({STATE: np.zeros(9)}, "must be 8 numbers"),
        ({WRIST: None}, f"lacks {WRIST} \\(LeRobot's {CAMERA}image2\\)"),
    ],
)
def test_what_the_policy_would_misread_is_refused(change, cause):
    found = keys("image image2")
    with pytest.raises(vlajax.VlajaxError, match=cause):
        found.arrays(found.example() | change)
