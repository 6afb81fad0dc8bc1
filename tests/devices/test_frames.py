"""Frames that workers prepare: with a real pool, and OpenVLA-OFT's real preparation."""

import contextlib
import gc
import sys

import numpy as np
import pytest

import vlajax
from vlajax import testing
from vlajax.devices import frames
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.rollouts import Job, roll_out, sensors_for
from vlajax.policies.oft import images
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE, Resources, Start, next_event
from vlajax.suites.registry import load_suite


@pytest.fixture(scope="module")
def oft():
    return testing.oft_policy()


@pytest.fixture(scope="module")
def pool(oft):
    """A worker with a user's simulator."""

    class Cameras(vlajax.Suite):
        name, action_size, max_sim_steps = "cameras", 7, 1
        observation_keys = (IMAGE, WRIST_IMAGE, STATE)
        tasks = (vlajax.Task(0, "look", "look at the bowl"),)

        def make_env(self, task, sensors):
            return self

        def reset(self, seed, published):
            return testing.observation(seed)

        def step(self, actions):
            return vlajax.Outcome(True)

        def outcome(self):
            return vlajax.Outcome(False, trace=["jax"] * ("jax" in sys.modules))

    Cameras.__module__ = "__main__"
    suite = load_suite(Cameras())
    with contextlib.closing(suite.simulators(sensors_for(oft, suite), Resources(workers=1))) as pool:
        yield pool


@pytest.fixture
def observe(pool):
    """Gives what the simulator shows from a seed."""

    def observation(seed):
        pool.start(0, Start(0, seed))
        obs = next_event(pool)
        pool.step(0, np.zeros((0, 7)))
        assert next_event(pool) == vlajax.Outcome(False), "the worker has not imported JAX"
        return obs | {"prompt": testing.observation()["prompt"]}

    return observation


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
    obs = frames.writable(observe(3))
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
    before = len(frames._by_sample), len(frames._by_id)
    obs = frames.writable(observe(5))
    assert len(frames._by_sample) == before[0] + 2
    del obs
    assert (len(frames._by_sample), len(frames._by_id)) == before


def test_the_loop_gives_the_actions_and_observations_of_a_policy_that_prepares_its_own_frames(oft, pool, prepared_here):
    class Painting(vlajax.Policy):
        spec = oft.spec

        def infer_batch(self, observations, noise):
            for obs in observations:
                obs[IMAGE][:128] = 0
            return oft.infer_batch(observations, noise)

    def rollout(policy, **options):
        episode = Episode("cameras", 0, 0, 0, "en", "none")
        job = Job(
            episode=episode,
            start=Start(0, 6),
            noise_seed=0,
            prompt=obs["prompt"],
            policy=policy,
            action_size=7,
            **options,
        )
        [[ended]] = roll_out([job], pool, 32)
        return ended

    obs = testing.observation(6)
    plain, kept = rollout(oft), rollout(oft, keep_observations=True)
    oft.prepare(kept.observations[0])
    assert not prepared_here
    np.testing.assert_equal(kept.observations, [obs])
    assert kept.observations[0][IMAGE].flags.writeable
    found = [each.steps[0]["actions"] for each in (plain, kept, rollout(Painting()))]
    del plain, kept
    gc.collect()
    prepared_here.clear()
    expected = [policy.infer(obs)["actions"] for policy in (oft, oft, Painting())]
    assert len(prepared_here) == 6
    np.testing.assert_array_equal(found, expected)
    assert not np.array_equal(found[0], found[2])
