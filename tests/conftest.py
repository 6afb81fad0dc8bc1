import importlib.util
import os
import shutil

import jax
import numpy as np
import pytest

import vlajax
from vlajax.suites.tabletop import camera, world

jax.config.update("jax_numpy_rank_promotion", "raise")

_AVAILABLE = {
    "libero": lambda: importlib.util.find_spec("libero") is not None,
    "ray": lambda: importlib.util.find_spec("ray") is not None,
    "llama": lambda: shutil.which("llama-server") is not None,
    "browser": lambda: shutil.which("chromium") is not None,
}


def pytest_runtest_setup(item):
    """A part that is not installed skips its tests, except in CI, which installs them all."""
    for marker, available in _AVAILABLE.items():
        if item.get_closest_marker(marker) and not available():
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{marker} is not installed; see BUILD.md")


@pytest.fixture(scope="session")
def mini():
    return vlajax.load_policy("mini")


@pytest.fixture(scope="session")
def tabletop_observations():
    prompts = [row.instruction for row in vlajax.load_instructions(languages="en")]
    seen = jax.jit(lambda index: camera.observe(world.reset(jax.random.key(index))))
    return [{**jax.tree.map(np.asarray, seen(index)), "prompt": prompt} for index, prompt in enumerate(prompts)]


@pytest.fixture(scope="session")
def bank_path(mini, tmp_path_factory):
    path = tmp_path_factory.mktemp("banks") / "tabletop"
    vlajax.collect_bank(mini, tasks=[0, 4], episodes=3, out=path)
    return path


@pytest.fixture(scope="session")
def small_study(bank_path):
    return {
        "languages": "en,ar,th",
        "methods": "none,stepwise,average-shift",
        "bank": bank_path,
        "tasks": "0,4",
        "episodes": 2,
    }


@pytest.fixture(scope="session")
def small_run(mini, small_study, tmp_path_factory):
    return vlajax.evaluate(mini, **small_study, out=tmp_path_factory.mktemp("runs") / "small")
