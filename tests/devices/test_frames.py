"""Frames that workers prepare: with a real pool, and OpenVLA-OFT's real preparation."""

import contextlib
import gc
import sys

import numpy as np
import pytest

import vlajax
from vlajax import testing
from vlajax.devices import frames
from vlajax.evaluation.rollouts import sensors_for
from vlajax.policies.oft import images
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE, Resources, Start, next_event
from vlajax.suites.registry import load_suite


@pytest.fixture(scope="module")
def oft():
    return testing.oft_policy()


@pytest.fixture(scope="module")
def observe(oft):
    """Gives what a user's simulator shows from a seed, as the loop gets it."""

    class Cameras(vlajax.Suite):
        name, action_size, max_sim_steps = "cameras", 7, 1
        observation_keys = (IMAGE, WRIST_IMAGE, STATE)
        tasks = (vlajax.Task(0, "look", "look at the bowl"),)

        def make_env(self, task, sensors):
            return self

        def reset(self, seed, published):
            return testing.observation(seed)

        def outcome(self):
            return vlajax.Outcome(False, trace=["jax"] * ("jax" in sys.modules))

    Cameras.__module__ = "__main__"
    suite = load_suite(Cameras())
    with contextlib.closing(suite.simulators(sensors_for(oft, suite), Resources(workers=1))) as pool:

        def observation(seed):
            pool.start(0, Start(0, seed))
            obs = next_event(pool)
            pool.step(0, np.zeros((0, 7)))
            assert next_event(pool) == vlajax.Outcome(False), "the worker has not imported JAX"
            return obs | {"prompt": testing.observation()["prompt"]}

        yield observation


@pytest.fixture
def prepared_here(monkeypatch):
    """The frames that this process prepares."""
    seen, resize = [], images.resize
    monkeypatch.setattr(images, "resize", lambda image: seen.append(image) or resize(image))
    return seen


def _expected(obs):
    return np.stack([images.prepare(obs[key], center_crop=True) for key in (IMAGE, WRIST_IMAGE)])


def test_the_worker_prepares_the_frames_and_the_observation_stays_the_simulators_own(oft, observe, prepared_here):
    observations = [observe(seed) for seed in (1, 2)]
    copied = {key: np.copy(value) for key, value in observations[0].items()}
    found = [oft.prepare(obs)[0] for obs in (*observations, copied)]
    assert not prepared_here
    for seed, obs, inputs in zip((1, 2, 1), (*observations, copied), found, strict=True):
        np.testing.assert_equal(obs, testing.observation(seed))
        np.testing.assert_array_equal(inputs, _expected(obs))


@pytest.mark.parametrize("change", ["one pixel in place", "painted in place", "replaced", "flipped"])
def test_a_frame_that_is_changed_on_the_way_is_prepared_anew(oft, observe, prepared_here, change):
    obs = observe(3)
    original, before = obs[IMAGE], oft.prepare(obs)[0]
    if change == "one pixel in place":
        obs[IMAGE][100, 101, 0] ^= 128
    elif change == "painted in place":
        obs[IMAGE][:128] = 0
    else:
        obs[IMAGE] = 255 - original if change == "replaced" else original[::-1]
    found = oft.prepare(obs)[0]
    assert len(prepared_here) == 1
    assert not np.array_equal(found, before)
    np.testing.assert_array_equal(found, _expected(obs))


def test_a_policy_with_other_settings_does_not_get_the_frames(observe):
    obs = observe(4)
    uncropped = frames.FramePreparation(images.prepare, (("center_crop", False),))
    np.testing.assert_array_equal(uncropped(obs[IMAGE]), images.prepare(obs[IMAGE], center_crop=False))


def test_prepared_frames_are_freed_with_their_observation(observe):
    gc.collect()
    before = len(frames._arrived)
    obs = observe(5)
    assert len(frames._arrived) == before + 2
    del obs
    assert len(frames._arrived) == before
