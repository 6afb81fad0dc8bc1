import numpy as np
import pytest

import vlajax
from support.served import ask, connected, serving
from vlajax.testing.tiny_oft import observation


@pytest.mark.slow
def test_it_is_served_with_the_local_actions_at_either_size_of_image(converted):
    policy = vlajax.load_policy(f"oft:{converted}")
    with serving(policy, suite="libero_goal") as address, connected(address) as client:
        assert vlajax.load_policy(address).spec == policy.spec
        for obs in (observation(size=224), observation(size=256)):
            np.testing.assert_array_equal(ask(client, obs)["actions"], policy.infer(obs)["actions"])
