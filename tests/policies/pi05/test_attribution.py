"""The attribution of π0.5 lands on the word and on the place in the picture that its actions depend on."""

import numpy as np
import pytest

from support.planted_gaze import attribution_of, hottest_patch, overlap, watching_changes
from vlajax.testing.tiny_pi05 import observation


@pytest.mark.unoptimised
def test_the_patch_lies_on_the_padded_frame_where_the_policy_looks(policy):
    wide = np.full((128, 256, 3), 64, np.uint8)
    usual = observation(0, "把鑫碗") | {"observation/image": wide, "observation/wrist_image": wide}
    spotted = wide.copy()
    spotted[:64, 192:] = 255  # Row 1 and column 3 of 4, below the row of padding.
    found = attribution_of(watching_changes(policy, usual), usual | {"observation/image": spotted, "prompt": "把ฬ碗"})
    # The tiny tokenizer writes both 鑫 and ฬ as three bytes.
    assert dict(zip(found.words, found.word_shares[0], strict=True)) == {"把": 0, "ฬ": pytest.approx(1), "碗": 0}
    view, place, share = hottest_patch(found)
    assert (view.name, place, share) == ("observation/image", (1, 3), 1)
    assert overlap(view, *place) > 0.85
