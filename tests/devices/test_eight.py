import os
import subprocess
import sys
from pathlib import Path

import jax
import pytest

import vlajax


def on_eight_devices(*arguments):
    flags = f"{os.environ.get('XLA_FLAGS', '')} --xla_force_host_platform_device_count=8"
    if jax.__version_info__ < (0, 6) and arguments[0] != "-c":  # Split weights can deadlock its default CPU runtime.
        flags += " --xla_cpu_use_thunk_runtime=false"
    environment = os.environ | {"XLA_FLAGS": flags, "JAX_PLATFORMS": "cpu"}
    return subprocess.check_output([sys.executable, *arguments], env=environment, text=True, timeout=600)


def test_each_device_takes_its_rows_and_one_copy_of_the_weights():
    on_eight_devices(Path(__file__).with_name("on_eight.py"))


@pytest.mark.slow
@pytest.mark.cpu
def test_eight_devices_give_the_bank_the_episodes_and_the_report_of_one(small_study, small_run, bank_path, tmp_path):
    study = small_study | {"bank": str(tmp_path / "bank")}
    script = f"""
import vlajax
from vlajax.devices import mesh
mini = vlajax.load_policy("mini")
vlajax.collect_bank(mini, tasks=[0, 4], episodes=3, out={study["bank"]!r})
vlajax.evaluate(mini, **{study}, animations=False, out={str(tmp_path / "run")!r})
print({{each.size for program in mini._compiled.values() for each in program._programs}})
"""
    assert on_eight_devices("-c", script) == "{8}\n"
    assert vlajax.load_bank(tmp_path / "bank").fingerprint == vlajax.load_bank(bank_path).fingerprint
    run = vlajax.Run(tmp_path / "run")
    assert run.episodes.equals(small_run.episodes)
    assert run.steps.equals(small_run.steps)
    assert run.summary | {"runs": None} == small_run.summary | {"runs": None}
