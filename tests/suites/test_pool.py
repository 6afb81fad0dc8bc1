import contextlib
import functools
import os
import sys
import types

import numpy as np
import pytest

import vlajax
from support import counter_env
from vlajax.suites.base import Outcome, Resources, Start, next_event
from vlajax.suites.pool import WorkerPool, worker_variables

MAKE_ENV = functools.partial(counter_env.Counter, 10)


def pool_of(workers, make_env=MAKE_ENV, **options):
    return contextlib.closing(WorkerPool(make_env, Resources(workers=workers, timeout=4), **options))


def finish(pool, chunks):
    """Sends each ticket its chunk at every observation, and gives the outcomes."""
    outcomes = {}
    while len(outcomes) < len(chunks):
        for ticket, event in pool.wait():
            if isinstance(event, Outcome):
                outcomes[ticket] = event
            else:
                pool.step(ticket, np.array(chunks[ticket], float).reshape(-1, 2))
    return outcomes


def test_each_episode_gets_its_own_start_and_actions_and_an_empty_chunk_ends_it():
    with pool_of(3) as pool:
        for ticket, start in enumerate([Start(1, seed=100), Start(2, seed=200, published=7), Start(1, seed=0)]):
            pool.start(ticket, start)
        assert finish(pool, {0: [[3, 1]] * 3, 1: [[10, 5]], 2: []}) == {
            0: Outcome(True, 4, ("total(104)",)),
            1: Outcome(True, 2, ("total(217)",)),
            2: Outcome(False, 0),
        }


def test_a_worker_is_kept_for_later_tasks_with_one_env_open_and_no_jax_and_ends_with_the_pool():
    observations = []
    with pool_of(1, variables=lambda number, folder: worker_variables() | {"DEVICE": str(number)}) as pool:
        for task in (1, 1, 2):
            pool.start(0, Start(task, seed=0))
            observations.append(next_event(pool))
            pool.step(0, np.zeros((0, 2)))
            next_event(pool)
    assert [obs["open_tasks"] for obs in observations] == [(1,), (1,), (2,)]
    [(pid, has_jax, device)] = {(obs["pid"], obs["jax"], obs["device"]) for obs in observations}
    assert (has_jax, device) == (False, "0")
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (counter_env.HANG, "the simulator hung and timed out"),
        (counter_env.DIE, "the simulator died of SIGKILL"),
        (counter_env.RAISE, "the simulator failed with KeyError: 'elbow'"),
    ],
)
def test_a_worker_that_hangs_dies_or_raises_costs_only_its_episode_and_is_replaced(fault, cause):
    done = Outcome(True, 1, ("total(0)",))
    with pool_of(2) as pool:
        for chunk, expected in [([fault, 0], Outcome(None, error=cause, error_kind="infrastructure")), ([10, 0], done)]:
            for ticket in (0, 1):
                pool.start(ticket, Start(1, seed=0))
            assert finish(pool, {0: chunk, 1: [10, 0]}) == {0: expected, 1: done}


def test_an_error_that_the_user_must_cure_stops_the_run():
    with pool_of(1) as pool:
        pool.start(0, Start(1, seed=0))
        with pytest.raises(vlajax.VlajaxError, match="Restore the scene"):
            finish(pool, {0: [counter_env.REFUSE, 0]})


def test_a_factory_that_a_worker_cannot_import_is_named(monkeypatch):
    module = types.ModuleType("only_in_this_process")
    module.Local = type("Local", (), {"__module__": module.__name__})
    monkeypatch.setitem(sys.modules, module.__name__, module)
    with pool_of(1, module.Local) as pool:
        pool.start(0, Start(1, seed=0))
        assert "No module named 'only_in_this_process'" in next_event(pool).error
