"""Runs a script of `experiments/benchmarks` in the environment of the real LeRobot, or in this one for openpi."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


def lerobot_python():
    if not (python := os.environ.get("VLAJAX_TEST_LEROBOT")):
        reason = "set VLAJAX_TEST_LEROBOT to the python of an environment that has LeRobot; see BUILD.md"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return python


def run(library, script, *arguments):
    """What the script prints."""
    done = subprocess.run(
        [lerobot_python() if library == "lerobot" else sys.executable, f"benchmarks/{script}.py", *arguments],
        cwd=Path(__file__).parents[2] / "experiments",
        env={**os.environ, "HF_HUB_OFFLINE": "1", "JAX_PLATFORMS": "cpu", "TORCHDYNAMO_DISABLE": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert not done.returncode, done.stderr
    return done.stdout
