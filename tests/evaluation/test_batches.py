"""The real loop with made-up devices and simulators, on a clock that only they move."""

import collections
import gc
import heapq
import itertools
import types

import numpy as np
import pytest

from vlajax.devices.pending import Pending
from vlajax.devices.rows import DeviceMemoryError, padded_size
from vlajax.evaluation import batches, sizing
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.rollouts import Job, roll_out
from vlajax.options import BATCH_FOR_EACH_DEVICE
from vlajax.suites.base import Outcome, Start
from vlajax.testing.toy import Toy

OFT, PI05 = (0.010, 0.018, 0.130), (0.025, 0.008, 0.085)
Call = collections.namedtuple("Call", "end rows size bucket")


class Machine(Toy):
    """Both the policy and its simulators. A prompt's length is its bucket, and a start's seed its number of steps."""

    def __init__(self, workers, devices, costs, host=0.0005, fits=np.inf):
        self.capacity, self.devices, self.costs, self.host, self.fits = workers, devices, costs, host, fits
        self.spec = types.SimpleNamespace(name="", fingerprint="", actions_per_query=1, stateful=False, draw_noise=id)
        self.now, self.due, self.left, self.calls, self.rng = 0.0, [], {}, [], np.random.default_rng(0)

    def start(self, ticket, start):
        self.left[ticket] = start.seed
        heapq.heappush(self.due, (self.now + self.rng.uniform(0.75, 1.25), ticket))

    def step(self, ticket, actions):
        assert actions.tolist() == [[ticket, self.left[ticket]]]
        self.left[ticket] -= 1
        self.now += self.host / 4
        heapq.heappush(self.due, (self.now + self.costs[2] * self.rng.uniform(0.75, 1.25), ticket))

    def wait(self, seconds=np.inf):
        self.now, ready = max(self.now, min(self.now + seconds, self.due[0][0])), []
        while self.due and self.due[0][0] <= self.now:
            ready.append(heapq.heappop(self.due)[1])
        self.now += self.host / 4 * len(ready)
        return [(each, {"at": (each, self.left[each])} if self.left[each] else Outcome(True)) for each in ready]

    def prepare(self, obs):
        return np.zeros(len(obs["prompt"]))

    def _launch_batch(self, observations, noise):
        [bucket], size = {len(obs["prompt"]) for obs in observations}, padded_size(len(noise), self.devices)
        self.now += self.host / 2 * size
        begin = max(self.now, self.calls[-1].end if self.calls else 0)
        end = begin + self.costs[0] + self.costs[1] * size / self.devices
        self.calls.append(Call(end, len(noise), size, bucket))

        def result():
            self.now = max(self.now, end)
            if size > self.fits:
                raise DeviceMemoryError("The device ran out of memory.")
            return [{"actions": [obs["at"]]} for obs in observations]

        return Pending(result, [types.SimpleNamespace(is_ready=lambda: self.now >= end)])

    def run(self, episodes, prompts=("a",), batch_size=BATCH_FOR_EACH_DEVICE):
        """Gives the rollouts in the order in which they end."""
        lengths = self.rng.integers(5, 25, episodes).tolist()
        jobs = (
            Job(
                episode=Episode("s", 0, index, 0, "en", "none"),
                start=Start(0, length),
                noise_seed=0,
                action_size=2,
                prompt=prompt,
                policy=self,
            )
            for index, (length, prompt) in enumerate(zip(lengths, itertools.cycle(prompts)))
        )
        rollouts = [rollout for ended in roll_out(jobs, self, batch_size) for rollout in ended]
        assert sorted((each.job.episode.init_state, len(each.steps)) for each in rollouts) == list(enumerate(lengths))
        return rollouts

    def share_of_limit(self):
        """From a fifth to three fifths of the queries, while every worker has an episode."""
        done = np.cumsum([call.rows for call in self.calls])
        first, last = np.searchsorted(done, [0.2 * done[-1], 0.6 * done[-1]])
        return (
            (done[last] - done[first]) / (self.calls[last].end - self.calls[first].end) * self.costs[1] / self.devices
        )


@pytest.fixture(autouse=True)
def _accelerator(monkeypatch):
    monkeypatch.setattr(batches, "is_batching", lambda: True)
    monkeypatch.setattr(sizing, "copies", lambda policy: policy.devices)


@pytest.mark.parametrize("devices", [1, 8])
@pytest.mark.parametrize("costs", [OFT, PI05], ids=["oft", "pi05"])
def test_enough_workers_keep_the_devices_near_their_limit_with_few_shapes_and_little_padding(costs, devices):
    machine = Machine(96 * devices, devices, costs)
    machine.run(2 * machine.capacity, prompts=["a"] * 7 + ["bb"] * 3)
    assert machine.share_of_limit() >= 0.85
    assert max(call.size for call in machine.calls) == 32 * devices
    assert sum(call.rows for call in machine.calls) >= 0.95 * sum(call.size for call in machine.calls)


def test_a_run_with_many_workers_leaves_the_garbage_collector_as_it_was_even_if_it_fails():
    with pytest.raises(DeviceMemoryError):
        Machine(64, 1, OFT, fits=0).run(64)
    assert gc.get_freeze_count() == 0


def test_a_rare_prompt_length_is_not_left_waiting():
    machine = Machine(96, 1, PI05)
    machine.run(300, prompts=["bb"] + ["a"] * 299)
    turns = [index for index, call in enumerate(machine.calls) if call.bucket == 2]
    assert np.diff(turns).max() <= 12  # Eight batches pass it, and a few more go while it runs and is simulated.


@pytest.mark.parametrize(("batch_size", "largest"), [(32, 32), (24, 16), (3, 3)])
def test_a_given_batch_size_counts_for_all_devices_and_their_padding(batch_size, largest):
    machine = Machine(128, 8, OFT)
    machine.run(128, batch_size=batch_size)
    assert max(call.rows for call in machine.calls) == largest


def test_the_default_batch_is_halved_until_it_fits_and_a_given_one_is_refused():
    machine = Machine(64, 2, OFT, fits=8)
    machine.run(64)
    assert 0 < sum(call.size > 8 for call in machine.calls) <= 6
    for fits, batch_size in [(8, 32), (1, BATCH_FOR_EACH_DEVICE)]:
        with pytest.raises(DeviceMemoryError):
            Machine(64, 2, OFT, fits=fits).run(64, batch_size=batch_size)
