"""The commands on a checkpoint folder, as a user runs them."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import jax
import numpy as np
import pytest
from openpi.models import tokenizer as openpi_tokenizer
from openpi.policies import policy_config

import vlajax
from support.commands import vlajax as command
from vlajax.evaluation.episodes import Episode
from vlajax.store.digests import digest
from vlajax.suites.base import Resources, Sensors
from vlajax.suites.registry import load_suite
from vlajax.testing import tiny_pi05

TESTS = Path(__file__).parents[2]
ON_CPU = jax.default_backend() == "cpu"
TINY = ("--config", "vlajax.testing.tiny_pi05:CONFIG")
WITH_SHORT_EPISODES = """
from vlajax.cli.main import main
from vlajax.suites.libero.suite import MAX_SIM_STEPS
MAX_SIM_STEPS["libero_spatial"] = 60
main()
"""


@pytest.mark.libero
def test_a_checkpoint_goes_through_bank_and_eval_on_libero_in_ten_languages(checkpoint, tmp_path):
    """Random weights solve nothing, so the bank keeps their failures. The commands take the accelerator's path."""
    visible = "GPU-8f6a2b1c-0d3e-4f5a-9b7c-1d2e3f4a5b6c"
    env = os.environ | {"VLAJAX_BATCHING": "on"} | ({"CUDA_VISIBLE_DEVICES": visible} if ON_CPU else {})
    checks = ("--suite", "libero_spatial", "--batch-sizes", "1", "--json")
    verified = command("verify", f"pi05:{checkpoint}", *TINY, *checks, cwd=TESTS, env=env)
    assert verified.returncode == 0, verified.stderr
    assert [check["passed"] for check in json.loads(verified.stdout)["checks"]].count(True) == 11

    name = f"pi05:{checkpoint}[actions_per_query=10]"  # Rendering takes most of the time, and this halves it.
    shared = (name, *TINY, "--suite", "libero_spatial", "--tasks", 0, "--episodes", 1)
    made = command("bank", *shared, "--keep-failures", "--out", tmp_path / "bank", cwd=TESTS, env=env)
    assert "22 steps at action@2, from 0 successful and 1 failed episodes" in made.stdout, made.stderr
    aligned = ("--methods", "stepwise", "--bank", tmp_path / "bank", "--no-animations")
    line = [sys.executable, "-c", WITH_SHORT_EPISODES, "eval", *shared, *aligned, "--out", tmp_path / "run"]
    result = subprocess.run(list(map(str, line)), capture_output=True, text=True, check=False, cwd=TESTS, env=env)
    assert result.returncode == 0, result.stderr

    run = vlajax.Run(tmp_path / "run")
    assert "Failed episodes in the bank: 1." in run.report.read_text("utf-8")
    episodes, steps = run.episodes.to_pylist(), run.steps.to_pylist()
    assert len({row["instruction"] for row in episodes}) == 10
    assert {(row["steps"], row["error"]) for row in episodes} == {(6, None)}
    assert {row["gate"] for row in steps} == {True, False}
    assert sum(row["ratio"] is not None and row["ratio"] > 0 for row in steps) == 6
    tokenizer = openpi_tokenizer.PaligemmaTokenizer(200)
    lengths = {row["language"]: tokenizer.tokenize(row["instruction"])[1].sum() for row in episodes}
    assert {row["language"]: row["longest"] for row in run.summary["prompt_tokens"]} == lengths
    assert re.search(rf"(?s)Prompt length.*<th>Thai</th><td>{lengths['th']}</td>", run.report.read_text("utf-8"))

    # Replayed, each step whose gate stayed closed has the actions that openpi's own policy gives there.
    source, suite = policy_config.create_trained_policy(tiny_pi05.CONFIG, checkpoint), load_suite("libero_spatial")
    spec, thai = vlajax.from_openpi(source).spec, next(row for row in episodes if row["language"] == "th")
    simulators, episode = suite.simulators(Sensors(spec.observation_keys), Resources(workers=1)), Episode.of(thai)
    simulators.start(0, episode.start(suite, 0))
    agrees_by_gate = {}
    for row in (row for row in steps if row["language"] == "th"):
        while not (events := simulators.wait()):
            pass
        noise = spec.draw_noise(digest(episode.noise_seed(0), row["step"]))
        expected = source.infer({**events[0][1], "prompt": thai["instruction"]}, noise=noise)["actions"]
        agrees_by_gate.setdefault(row["gate"], set()).add(np.allclose(row["actions"], expected, rtol=0, atol=1e-5))
        simulators.step(0, np.array(row["actions"]))
    simulators.close()
    assert agrees_by_gate == {False: {True}, True: {False}}


def test_a_bank_of_no_successes_is_refused_without_a_traceback(checkpoint, refusal_of, tmp_path):
    arguments = (f"pi05:{checkpoint}", *TINY, "--tasks", 0, "--episodes", 1, "--out", tmp_path / "bank")
    message = refusal_of("bank", *arguments)
    assert "will run on the built-in tabletop" in message
    assert "--keep-failures" in message


@pytest.mark.unoptimised
def test_a_second_process_takes_its_program_from_the_cache_and_uses_one_device(checkpoint, tmp_path):
    script = f"""
import jax, vlajax
from vlajax.devices import compilation
from vlajax.testing import tiny_pi05
from vlajax_kernels import loops
jax.numpy.ones(2).sum()
compilation.keep_compiled_programs()
assert jax.config.jax_compilation_cache_dir is None or jax.default_backend() != "cpu"
loops.CACHE_SKIPS_LOOPS = False  # As on an accelerator.
policy = vlajax.load_policy("pi05:{checkpoint}", config=tiny_pi05.CONFIG)
jax.monitoring.register_event_listener(lambda event, **_: print(event))
policy.infer(tiny_pi05.observation())
assert (jax.device_count(), {{len(leaf.devices()) for leaf in jax.tree.leaves(policy.params)}}) == (2, {{1}})
"""
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path), "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0"}
    flags = f"{os.environ['XLA_FLAGS']} --xla_force_host_platform_device_count=2"
    environment |= {"XLA_FLAGS": flags, "JAX_PLATFORMS": "cpu"}
    environment.pop("JAX_COMPILATION_CACHE_DIR", None)
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], cwd=TESTS, env=environment, text=True) for _ in range(2)
    )
    assert ("cache_misses" in first, "cache_hits" in first) == (True, False)
    assert ("cache_misses" in second, "cache_hits" in second) == (False, True)
    assert any((tmp_path / "vlajax/jax").iterdir())


def test_doctor_tries_openpi_and_says_what_is_missing(tmp_path):
    result = command("doctor", env=os.environ | {"OPENPI_DATA_HOME": str(tmp_path)})
    assert re.search(r"^ok +openpi +π0.5 traces at full size; in ", result.stdout, re.MULTILINE), result.stdout
    assert re.search(rf"^missing +tokenizer .*{tmp_path}/big_vision", result.stdout, re.MULTILINE)
    assert not any(tmp_path.iterdir())
