"""A policy for `planted_suite`, which takes German for the next task in episodes that are hard enough."""

import numpy as np

import vlajax
from support.planted_suite import GERMAN, TARGETS
from vlajax.testing import toy

HARDEST_IN_GERMAN = (0.3, 0.5, 0.8)


class Planted(vlajax.Policy):
    spec = vlajax.PolicySpec(
        name="planted",
        fingerprint="1",
        observation_keys=("difficulty", "arm/place"),
        image_size=None,
        actions_per_query=3,
        noise_shape=(3, 3),
    )

    def infer_batch(self, observations, noise):
        return [{"actions": self.direction(obs) + 1e-3 * np.abs(z)} for obs, z in zip(observations, noise, strict=True)]

    def direction(self, obs):
        assert obs.keys() == {"difficulty", "arm", "arm/place", "prompt"}
        if obs["prompt"] not in GERMAN.values():
            return np.array(TARGETS.get(obs["prompt"], (0, 0, 0)))
        task = list(GERMAN.values()).index(obs["prompt"])
        return np.eye(3)[(task + (obs["difficulty"] > HARDEST_IN_GERMAN[task])) % 3]


class Alignable(toy.StateToy):
    """It solves nothing, but has hidden states."""

    def __init__(self):
        super().__init__()
        self.spec = vlajax.PolicySpec(**vars(self.spec) | {"observation_keys": ("arm/place", "difficulty")})

    def prepare(self, obs):
        return super().prepare({"observation/state": obs["arm"]["place"] + obs["difficulty"], "prompt": obs["prompt"]})

    def finish(self, inputs, actions):
        return super().finish(inputs, actions)[:, :3]
