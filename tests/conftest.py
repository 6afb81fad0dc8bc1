import collections
import importlib.util
import os
import shutil
import sys
from pathlib import Path

# Set before JAX loads, and in the environment so that the commands which tests start have them too.
for name, value in {
    # Compiling is most of what the tests do, and many compile the same programs.
    "JAX_COMPILATION_CACHE_DIR": str(Path(__file__).parents[1] / ".pytest_cache" / "jax"),
    "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0",
    # Level 1 shortens LLVM's work, and leaves XLA's own passes as they are. On a GPU, two processes must pick the same
    # kernels, since their results are compared to the bit.
    "XLA_FLAGS": "--xla_backend_optimization_level=1 --xla_cpu_parallel_codegen_split_count=1 "
    "--xla_gpu_deterministic_ops=true --xla_gpu_autotune_level=0",
    # The tests' processes fill the cores, so a library's spinning threads would only slow them.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    # They also share any GPU.
    "XLA_PYTHON_CLIENT_PREALLOCATE": "false",
    # An accelerator then keeps the promises of bit identity too. Tests of its own code path turn batching on.
    "VLAJAX_BATCHING": "off",
}.items():
    os.environ.setdefault(name, value)
os.environ.update(WANDB_MODE="offline", WANDB_ERROR_REPORTING="false")  # Whatever the account, nothing is uploaded.

import jax
import numpy as np
import pytest

import vlajax
from support import unoptimised
from vlajax.cli import main as cli
from vlajax.errors import log
from vlajax.suites.tabletop import camera, world

jax.config.update("jax_numpy_rank_promotion", "raise")

_MOST_PROCESSES = 8
_AVAILABLE = {
    "libero": lambda: importlib.util.find_spec("libero") is not None,
    "metaworld": lambda: importlib.util.find_spec("metaworld") is not None,
    "vla_eval": lambda: shutil.which("vla-eval") is not None,
    "frameworks": lambda: all(map(importlib.util.find_spec, ("langchain", "langchain_openai", "agents"))),
    "ray": lambda: importlib.util.find_spec("ray") is not None,
    "llama": lambda: shutil.which("llama-server") is not None,
    "browser": lambda: shutil.which("chromium") is not None,
    "latex": lambda: shutil.which("pdflatex") is not None,
    "wandb": lambda: importlib.util.find_spec("wandb") is not None,
    "hub": lambda: os.environ.get("HF_HUB_OFFLINE", "0") == "0",
}
_NOT_QUICK = ("slow", *_AVAILABLE)
# These keep what they compute, and later tests compare it to the bit.
_KEEP_RESULTS = {"bank_path", "tabletop_observations"}
# Files with few tests that take a minute or more together.
_LONG_FILES = (
    "tests/cli/test_commands.py",
    "tests/devices/test_batching.py",
    "tests/devices/test_eight.py",
    "tests/evaluation/cluster/test_ray.py",
    "tests/policies/oft/test_libero.py",
    "tests/suites/test_libero.py",
    "tests/test_docs.py",
    "tests/verification/test_verify.py",
)


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Add the slow tests, and those of external components.")


def is_quick_tier(config):
    """Asking for a marker, or for a test by its name, runs that whichever tier it is in."""
    return not (config.getoption("all") or config.getoption("markexpr") or any("::" in each for each in config.args))


def pytest_configure(config):
    config.option.loadscopereorder = False  # xdist would start the files with the fewest tests last, however long.
    if is_quick_tier(config):
        os.environ["HF_HUB_OFFLINE"] = "1"


def pytest_xdist_auto_num_workers():
    """Only one process at a time can hold a TPU."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return 0 if importlib.util.find_spec("libtpu") else min(cores, _MOST_PROCESSES)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if is_quick_tier(config):
        left_out = {item for item in items if any(map(item.get_closest_marker, _NOT_QUICK))}
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]
    if hasattr(config, "workerinput"):
        items.sort(key=order_among(items, config.rootpath))


def order_among(items, root):
    """The longest files go first, so that the processes end together.

    JAX's programs are dropped after unoptimised tests. So those end their file, and such files come early.
    """
    sizes, long = collections.Counter(item.path for item in items), {root / each for each in _LONG_FILES}
    early = {item.path for item in items if is_unoptimised(item)}
    return lambda item: (
        item.path not in long,
        item.path not in early,
        -sizes[item.path],
        item.path,
        is_unoptimised(item),
    )


def is_unoptimised(item):
    return item.get_closest_marker("unoptimised") is not None


def pytest_runtest_setup(item):
    """A part that is not installed skips its tests, except in CI, which installs them all."""
    if is_unoptimised(item) and (shared := _KEEP_RESULTS.intersection(item.fixturenames)):
        pytest.fail(f"An unoptimised test cannot use {', '.join(shared)}, which other tests compare to the bit.")
    unoptimised.switch(on=is_unoptimised(item))
    for marker, available in _AVAILABLE.items():
        if item.get_closest_marker(marker) and not available():
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{marker} is not available; see BUILD.md")
    backend = jax.default_backend()
    if backend == "tpu":
        os.environ["JAX_PLATFORMS"] = "cpu"  # For the commands that tests start, since this process holds the chips.
        if item.get_closest_marker("shares_device"):
            pytest.skip("it compares two processes on one device, and a TPU serves only one")
    if backend != "cpu" and item.get_closest_marker("cpu"):
        pytest.skip("it compares this process to the bit with one that runs on the CPU")


@pytest.fixture
def run_command(tmp_path, monkeypatch):
    """Runs a command in an empty folder, and in this process, which saves the seconds that JAX takes to load."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JAX_PLATFORMS", jax.config.jax_platforms or "cpu")  # So that the command leaves JAX as it is.
    for name in ("handlers", "propagate"):
        monkeypatch.setattr(log, name, getattr(log, name))
    level = log.level

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["vlajax", *map(str, arguments)])
        cli.main()

    yield run
    log.setLevel(level)


@pytest.fixture
def refusal_of(run_command, capsys):
    """Runs a command in this process, which must fail without a traceback, and gives its message."""

    def run(*arguments):
        with pytest.raises(SystemExit, match=r"^1$"):
            run_command(*arguments)
        message = capsys.readouterr().err
        assert "Traceback" not in message
        return message

    return run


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
