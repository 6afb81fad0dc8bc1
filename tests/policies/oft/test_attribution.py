"""The attribution of OpenVLA-OFT lands on the word and on the place in the picture that its actions depend on."""

import numpy as np
import pytest

from support.planted_gaze import attribution_of, hottest_patch, overlap, watching_changes
from vlajax.testing import tiny_oft


@pytest.mark.slow
@pytest.mark.unoptimised
def test_the_patch_lies_on_the_cropped_frame_where_the_policy_looks():
    grey = np.full((256, 256, 3), 64, np.uint8)
    usual = tiny_oft.observation(0, "lift the red cup") | {"observation/image": grey, "observation/wrist_image": grey}
    spotted = grey.copy()
    spotted[7:37, 189:219] = 255  # Row 0 and column 6 of 8, once the crop has cut 6.6 pixels from each edge.
    policy = watching_changes(tiny_oft.random_policy(dtype="float32"), usual)
    found = attribution_of(policy, usual | {"observation/wrist_image": spotted, "prompt": "Lift the big cup"})
    assert found.words == (" lift", " the", " big", " cup?")
    assert found.word_shares.tolist() == [[0, 0, pytest.approx(1), 0]]
    view, place, share = hottest_patch(found)
    assert (view.name, place, share) == ("observation/wrist_image", (0, 6), 1)
    assert overlap(view, *place) > 0.85
