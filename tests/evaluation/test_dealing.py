import collections
import heapq
import itertools
import math
import types

import numpy as np
import pytest

from vlajax.evaluation.dealing import EPISODES_AHEAD, STATES_AHEAD, Dealer
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Assignment
from vlajax.evaluation.rollouts import Job, roll_out
from vlajax.suites.base import Outcome, Start


def sweep(states, tasks, cells):
    every = itertools.product(range(states), range(tasks), range(cells))
    return [Episode("s", task, state, 0, "en", str(cell)) for state, task, cell in every]


class Loading:
    """Simulators that hold one task each, and whose episodes end with no step. Later tasks take longer."""

    def __init__(self, capacity):
        self.capacity, self.idle, self.loads, self.begun = capacity, [None] * capacity, 0, []
        self.now, self.due, self.rng = 0.0, [], np.random.default_rng(0)

    def idle_tasks(self):
        return [task for task in self.idle if task is not None]

    def start(self, ticket, start):
        self.loads += start.task not in self.idle
        self.idle.remove(start.task if start.task in self.idle else self.idle[0])
        self.begun.append(start.seed)
        heapq.heappush(self.due, (self.now + self.rng.uniform(1, 2) * (1 + start.task / 10), ticket, start.task))

    def wait(self, seconds=math.inf):
        self.now, ticket, task = heapq.heappop(self.due)
        self.idle.append(task)
        return [(ticket, Outcome(True))]


def run(episodes, simulators):
    fixed = {"noise_seed": 0, "prompt": "", "policy": None, "action_size": 7, "stateful": True}
    jobs = (Job(episode=episode, start=Start(episode.task, index), **fixed) for index, episode in enumerate(episodes))
    assert sum(map(len, roll_out(jobs, simulators, 32))) == len(episodes)


@pytest.mark.parametrize(
    ("workers", "states", "cells", "most"), [(2, 30, 1, 0.35), (8, 30, 1, 0.15), (16, 10, 10, 0.1), (64, 6, 50, 0.1)]
)
def test_tasks_are_seldom_loaded_and_the_run_keeps_close_to_its_order(workers, states, cells, most):
    episodes, simulators, in_order = sweep(states, 10, cells), Loading(workers), Loading(workers)
    run(episodes, simulators)
    run(episodes, types.SimpleNamespace(capacity=workers, start=in_order.start, wait=in_order.wait))
    assert simulators.loads <= most * len(episodes) < in_order.loads / 2
    begun, first = set(), 0
    for index in simulators.begun:
        assert index < first + EPISODES_AHEAD * workers
        assert episodes[index].init_state <= episodes[first].init_state + STATES_AHEAD
        begun.add(index)
        while first in begun:
            first += 1
    assert first == len(episodes)
    for task in range(10):
        own = [index for index in simulators.begun if episodes[index].task == task]
        assert own == sorted(own)


def test_work_that_is_put_back_goes_first_and_an_iterator_that_ran_dry_is_asked_again():
    class Queue(collections.deque):
        def __iter__(self):
            return self

        def __next__(self):
            if not self:
                raise StopIteration
            return self.popleft()

    first, second, third = map(Assignment, sweep(1, 3, 1))
    dealer = Dealer(queue := Queue([first]), simulators=2)
    assert (dealer.deal(2, [], []), dealer.has_work()) == ([first], False)
    queue.extend([second, third])
    dealer.put_back([first])
    assert dealer.deal(2, idle=[2], busy=[]) == [first, third]
    assert (dealer.deal(2, [], []), dealer.has_work()) == ([second], False)
