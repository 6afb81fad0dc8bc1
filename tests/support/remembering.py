"""A stateful policy whose every action shows all that its episode has seen."""

import dataclasses
import weakref
import zlib

import numpy as np

import vlajax
from vlajax.policies.stateful import from_stateful

STATE = "observation/state"
SPEC = vlajax.PolicySpec(
    name="diary", fingerprint="diary-1", observation_keys=(STATE,), image_size=None, actions_per_query=2
)
LIVE = weakref.WeakSet()
"""The episodes that are still in memory."""


class Diary:
    """Columns 3 to 5, which the tabletop ignores, hold the step, the seed and a checksum of the history."""

    def __init__(self, seed):
        self.seed, self.step, self.checksum = seed, 0, 0
        self.random, self.buffer = np.random.default_rng(seed), np.zeros((2, 7))
        LIVE.add(self)

    def __call__(self, obs):
        if obs["prompt"] == "break":
            raise ZeroDivisionError("on purpose")
        if "碗" in obs["prompt"] and self.step == 3:
            raise vlajax.NotUnderstoodError("no bowls")
        self.checksum = zlib.crc32(np.asarray(obs[STATE], np.float32).tobytes() + obs["prompt"].encode(), self.checksum)
        self.buffer[:, :2] = self.random.uniform(-1, 1, (2, 2))
        self.buffer[:, 3:6] = self.step, self.seed, self.checksum
        self.step += 1
        return self.buffer


def diary():
    return from_stateful(Diary, SPEC)


class _Walk(vlajax.Env):
    def reset(self, seed, published):
        self.state, self.steps = np.random.default_rng(seed).normal(size=8), 0
        return {STATE: self.state, "arm": {"joints": np.zeros(2)}, "mission": "walk"}

    def step(self, actions):
        self.state, self.steps = self.state + actions[:, :2].sum(), self.steps + len(actions)
        return {STATE: self.state}

    def outcome(self):
        return vlajax.Outcome(False, self.steps)


class Walk(vlajax.Suite):
    """A simulator in worker processes."""

    name, action_size, max_sim_steps = "walk", 7, 12
    observation_keys = (STATE, "arm/joints", "mission")
    tasks = (vlajax.Task(0, "towel", "fold the towel"),)

    def make_env(self, task, sensors):
        return _Walk()


class Rebuilding(vlajax.Policy):
    """Calls a policy with observations that it makes anew, and does not declare that this is stateful."""

    def __init__(self, base, times=1):
        self.base, self.times, self.spec = base, times, dataclasses.replace(SPEC, name="rebuilding")

    def infer_batch(self, observations, noise):
        rebuilt = [{STATE: obs[STATE], "prompt": obs["prompt"]} for obs in observations]
        return [[self.base.infer(obs) for _ in range(self.times)][-1] for obs in rebuilt]


class RebuildingMethod:
    def __init__(self, times=1):
        self.times = times

    def policy(self, policy, bank, language):
        return Rebuilding(policy, self.times)
