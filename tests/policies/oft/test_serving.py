import numpy as np
import pytest

import vlajax
from support import interpreting
from support.served import ask, connected, serving
from vlajax.testing.tiny_oft import observation


@pytest.mark.slow
def test_it_is_served_with_the_local_actions_at_either_size_of_image(converted):
    policy = vlajax.load_policy(f"oft:{converted}")
    with serving(policy, suite="libero_goal") as address, connected(address) as client:
        assert vlajax.load_policy(address).spec == policy.spec
        for obs in (observation(size=224), observation(size=256)):
            np.testing.assert_array_equal(ask(client, obs)["actions"], policy.infer(obs)["actions"])


@pytest.mark.slow
def test_a_matched_prompt_gives_the_english_actions_though_it_is_too_long_itself(oft):
    with pytest.raises(vlajax.VlajaxError):
        oft.check_prompt(interpreting.LONG)
    interpreting.check_matched_prompts_give_the_english_actions(oft, observation(), "libero_goal")
