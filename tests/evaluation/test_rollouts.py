import numpy as np
import pytest

import vlajax
from vlajax.devices.pending import Pending
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.rollouts import Job, roll_out
from vlajax.policies.base import Launching, launch
from vlajax.suites.base import STATE, Outcome, Start
from vlajax.testing.toy import Scripted


class World:
    """Simulators, a host and a device on one made-up clock. An episode's task is its number of steps."""

    def __init__(self, capacity, simulate, prepare, infer):
        self.capacity, self.simulate, self.prepare, self.infer = capacity, simulate, prepare, infer
        self.now = self.device_free = self.device_busy = 0.0
        self.due, self.left, self.sent, self.batches = {}, {}, {}, []

    def start(self, ticket, start):
        self.left[ticket], self.sent[ticket] = start.task, []
        self.due[ticket] = self.now + self.simulate()

    def step(self, ticket, actions):
        self.left[ticket] -= 1
        self.sent[ticket].append(actions[0, :2].tolist())
        self.due[ticket] = self.now + self.simulate()

    def wait(self, seconds=np.inf):
        self.now = max(self.now, min(self.now + seconds, *self.due.values()))
        ready = [ticket for ticket, due in self.due.items() if due <= self.now]
        for ticket in ready:
            del self.due[ticket]
        return [(each, {STATE: (each, self.left[each])} if self.left[each] else Outcome(True)) for each in ready]


class OnDevice(Launching):
    def __init__(self, world):
        self.world, self.spec = world, Scripted(None).spec

    def _launch_batch(self, observations, noise):
        world = self.world
        world.batches.append(len(observations))
        world.now += world.prepare * len(observations)
        world.device_busy += world.infer * len(observations)
        done = world.device_free = max(world.device_free, world.now) + world.infer * len(observations)

        def result():
            world.now = max(world.now, done)
            return [{"actions": np.tile([*obs[STATE], 0, 0, 0, 0, 0], (5, 1))} for obs in observations]

        return Pending(result, [type("Array", (), {"is_ready": lambda: world.now >= done})])


class Blocking(OnDevice):
    def infer_batch(self, observations, noise):
        return super().infer_batch(observations, noise)


def run(world, policies, lengths, batch_size):
    jobs = [
        Job(
            episode=Episode("s", length, index, 0, "en", "none"),
            start=Start(length, 0),
            noise_seed=0,
            action_size=7,
            prompt="",
            policy=policies[index % len(policies)],
        )
        for index, length in enumerate(lengths)
    ]
    return [rollout for ended in roll_out(jobs, world, batch_size) for rollout in ended]


@pytest.mark.parametrize("seed", range(20))
def test_every_episode_gets_its_own_actions_in_order_whatever_the_timing(seed):
    rng = np.random.default_rng(seed)
    world = World(int(rng.integers(1, 9)), lambda: rng.exponential(0.02), *rng.exponential(0.005, 2))
    lengths, batch_size = rng.integers(0, 7, 25).tolist(), int(rng.integers(1, 6))
    ended = run(world, [OnDevice(world), OnDevice(world), Blocking(world)], lengths, batch_size)
    assert sorted((each.job.episode.init_state, len(each.steps)) for each in ended) == list(enumerate(lengths))
    assert world.sent == {ticket: [[ticket, left] for left in range(own, 0, -1)] for ticket, own in enumerate(lengths)}
    assert max(world.batches) <= batch_size


def test_the_device_works_while_the_host_prepares_and_simulators_step():
    def busy_share(kind):
        rng = np.random.default_rng(0)
        world = World(16, lambda: rng.uniform(0.02, 0.06), prepare=0.007, infer=0.01)
        run(world, [kind(world)], rng.integers(10, 40, 200).tolist(), 32)
        return world.device_busy / world.now

    assert busy_share(Blocking) <= 0.01 / 0.017
    assert busy_share(OnDevice) > 0.85


def test_a_subclass_that_has_its_own_infer_batch_is_called_through_it(mini, tabletop_observations):
    class Still(type(mini)):
        def infer_batch(self, observations, noise):
            return [{"actions": 0 * each["actions"]} for each in super().infer_batch(observations, noise)]

    batch = tabletop_observations[:1], [mini.spec.draw_noise(0)]
    assert isinstance(Still(mini.params), vlajax.AlignablePolicy)
    assert not launch(Still(mini.params), *batch).result()[0]["actions"].any()
    assert launch(mini, *batch).result()[0]["actions"].any()
