import functools
import os

import jax
import pytest

from vlajax.devices import compilation

PREALLOCATE = "XLA_PYTHON_CLIENT_PREALLOCATE"


@pytest.fixture
def setup_for(monkeypatch, run_command):
    """Gives the platforms that a command has chosen, and whether memory is reserved, by the time that JAX starts."""

    def find(*arguments):
        chosen, seen = {}, []

        def started(*_):
            seen.append((chosen.get("jax_platforms"), os.environ.get(PREALLOCATE)))
            raise InterruptedError

        monkeypatch.setattr(jax.config, "update", functools.partial(dict.__setitem__, chosen))
        monkeypatch.setattr(compilation, "keep_every_program", started)
        with pytest.raises(InterruptedError):
            run_command(*arguments)
        return seen[0]

    monkeypatch.delenv("JAX_PLATFORMS", raising=False)
    monkeypatch.delenv(PREALLOCATE)
    return find


@pytest.mark.parametrize(
    "command",
    [
        ("agent", "--base-url", "http://localhost:1/v1", "--model", "m", "--out", "run"),
        ("report", "run"),
        ("retention", "traces.csv"),
        ("eval", "ws://localhost:1", "--out", "run"),
        ("verify", "wss://localhost:1"),
    ],
)
def test_a_command_that_runs_no_policy_leaves_the_gpu_to_a_server(setup_for, command):
    assert setup_for(*command) == ("cpu", "false")


def test_platforms_that_the_user_names_are_kept_but_not_filled(setup_for, monkeypatch):
    monkeypatch.setenv("JAX_PLATFORMS", "cuda,cpu")
    assert setup_for("retention", "traces.csv") == (None, "false")


def test_a_command_that_runs_a_policy_keeps_its_accelerator(setup_for):
    assert setup_for("eval", "pi05:checkpoint", "--out", "run") == (None, None)
