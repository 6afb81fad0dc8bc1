"""The accelerator's code path, on whatever device the tests run."""

import concurrent.futures
import os

import jax
import numpy as np
import pytest

import vlajax
from support import served, unoptimised
from support.commands import vlajax as command
from vlajax.devices import environment
from vlajax.devices.rows import RowMap
from vlajax.testing import toy


@pytest.mark.parametrize(("setting", "batches"), [("on", [4]), ("1", [4]), ("OFF", [1, 1, 1])])
def test_the_setting_chooses_between_padded_batches_and_single_rows(monkeypatch, setting, batches):
    monkeypatch.setenv("VLAJAX_BATCHING", setting)
    monkeypatch.setattr(jax, "local_devices", lambda: jax.devices()[:1])
    pending = RowMap(lambda _, row: row + 1).launch((), list(np.float32([1, 2, 3])))
    assert [array.size for array in pending.arrays] == batches
    assert pending.result() == [2, 3, 4]


def test_a_run_records_the_setting_only_where_it_is_not_the_devices_own(monkeypatch):
    usual, other = ("off", "on") if jax.default_backend() == "cpu" else ("on", "off")
    for setting, recorded in (("", None), (usual, None), (other, other)):
        monkeypatch.setenv("VLAJAX_BATCHING", setting)
        assert environment.describe().get("batching") == recorded


def test_a_setting_that_is_not_understood_is_refused(monkeypatch):
    monkeypatch.setenv("VLAJAX_BATCHING", "gpu")
    with pytest.raises(vlajax.VlajaxError, match="VLAJAX_BATCHING must be on or off"):
        toy.Toy().infer(toy.observation(0))


@pytest.mark.slow
def test_bank_eval_and_serve_agree_with_single_rows(
    mini, bank_path, small_study, small_run, tabletop_observations, tmp_path
):
    env = os.environ | {"VLAJAX_BATCHING": "on"} | unoptimised.variables()
    made = command("bank", "mini", "--tasks", "0,4", "--episodes", 3, "--out", tmp_path / "bank", env=env)
    assert made.returncode == 0, made.stderr
    # A closed loop amplifies rounding, so only first steps are compared.
    batched, single = vlajax.load_bank(tmp_path / "bank"), vlajax.load_bank(bank_path)
    for name in ("keys", "values", "ratio"):
        ours, theirs = (getattr(bank, name)[bank.step == 0] for bank in (batched, single))
        np.testing.assert_allclose(ours, theirs, atol=1e-3)

    flags = [part for name, value in small_study.items() for part in (f"--{name}", value)]
    result = command("eval", "mini", *flags, "--no-animations", "--out", tmp_path / "run", env=env)
    assert result.returncode == 0, result.stderr
    run = vlajax.Run(tmp_path / "run")
    ours, theirs = ([row["actions"] for row in each.steps.to_pylist() if not row["step"]] for each in (run, small_run))
    assert len(ours) == 36
    np.testing.assert_allclose(ours, theirs, atol=1e-3)

    options = ("--bank", bank_path, "--port", 0, "--batch-size", 4)
    with served.command("mini", *options, log=tmp_path / "log", env=env) as (_, address):

        def ask(obs):
            with served.connected(address) as client:
                return served.ask(client, obs)["actions"]

        with concurrent.futures.ThreadPoolExecutor(6) as pool:
            replies = list(pool.map(ask, tabletop_observations))
    local = vlajax.align(mini, single)
    np.testing.assert_allclose(replies, [local.infer(obs)["actions"] for obs in tabletop_observations], atol=1e-3)
