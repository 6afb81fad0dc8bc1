import threading

import jax
import numpy as np
import pytest

from vlajax.devices import threads

pytestmark = pytest.mark.cpu
ROWS = [np.full(2 + index % 3, index, np.float32) for index in range(20)]


@pytest.fixture
def calls(monkeypatch):
    """A jitted program, and the threads that have called it and that have traced it."""
    monkeypatch.setattr(threads, "_cores", lambda: 2)
    called, traced = set(), set()

    @jax.jit
    def scale(factor, row):
        traced.add(threading.current_thread())
        return factor * row

    return lambda *arguments: called.add(threading.current_thread()) or scale(*arguments), called, traced


def test_rows_run_side_by_side_come_back_in_order_and_only_the_caller_traces(calls):
    program, called, traced = calls
    outputs = threads.call_side_by_side(program, np.float32(2), ROWS)
    assert [output.tolist() for output in outputs] == [(2 * row).tolist() for row in ROWS]
    assert traced == {threading.current_thread()} < called


def test_a_setting_of_the_callers_thread_holds_for_every_row(calls):
    program, called, _ = calls
    with jax.default_matmul_precision("bfloat16"):
        threads.call_side_by_side(program, np.float32(2), ROWS)
    assert called == {threading.current_thread()}


@pytest.mark.usefixtures("calls")
def test_a_large_model_runs_one_row_at_a_time():
    assert threads.threads_for([np.empty(2**20, np.uint8)]) > 1
    assert threads.threads_for([np.empty(2**20, np.uint8)] * 300) == 1
