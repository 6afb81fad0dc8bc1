import importlib.util
import os
import subprocess
import sys

import jax
import numpy as np
import pytest

import vlajax
from vlajax import testing

HAS_OPENPI = importlib.util.find_spec("openpi") is not None


@pytest.mark.parametrize("name", ["toy_policy", "oft_policy"])
def test_a_tiny_policy_loads_by_name_and_its_actions_depend_on_the_prompt(name):
    policy = vlajax.load_policy(f"py:vlajax.testing:{name}")
    noise = policy.spec.draw_noise(0)
    english, thai = (policy.infer(testing.observation(prompt=text), noise)["actions"] for text in ("lift", "ยก" * 50))
    assert english.shape == (policy.spec.actions_per_query, 7)
    assert np.isfinite([english, thai]).all()
    assert not np.array_equal(english, thai)


@pytest.mark.slow
def test_the_toy_runs_a_bank_and_a_method_from_the_command_line(run_command, tmp_path):
    shared = ("py:vlajax.testing:toy_policy[seed=1]", "--tasks", 0, "--episodes", 1)
    run_command("bank", *shared, "--keep-failures", "--out", "bank")
    run_command("eval", *shared, "--languages", "en,th", "--methods", "none,stepwise", "--bank", "bank", "--out", "run")
    assert vlajax.Run(tmp_path / "run").episodes.num_rows == 4


def test_an_unknown_precision_is_refused():
    with pytest.raises(vlajax.VlajaxError, match="float32 or bfloat16, not 'half'"):
        vlajax.load_policy("py:vlajax.testing:oft_policy[dtype=half]")


def test_importing_the_package_loads_neither_jax_nor_openpi():
    script = "import sys, vlajax.testing, vlajax.training; assert not {'jax', 'openpi'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.skipif(HAS_OPENPI, reason="openpi is installed")
@pytest.mark.parametrize("call", [testing.pi05_policy, lambda: vlajax.training.targeted])
def test_without_openpi_the_message_says_how_to_install_it(call):
    with pytest.raises(vlajax.VlajaxError, match=r"openpi is not installed.\nInstall it from"):
        call()


@pytest.mark.slow
@pytest.mark.skipif(not HAS_OPENPI, reason="openpi is not installed; see BUILD.md")
def test_the_tiny_pi05_leaves_the_users_openpi_cache_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENPI_DATA_HOME", str(tmp_path))
    with jax.numpy_rank_promotion("allow"):
        assert np.isfinite(testing.pi05_policy().infer(testing.observation())["actions"]).all()
    assert (os.environ["OPENPI_DATA_HOME"], list(tmp_path.iterdir())) == (str(tmp_path), [])


def test_the_stand_in_recordings_never_overwrite_a_users(tmp_path):
    (tmp_path / "meta").mkdir()
    with pytest.raises(vlajax.VlajaxError, match="exists already"):
        vlajax.testing.write_recordings(tmp_path)
    assert [path.name for path in tmp_path.rglob("*")] == ["meta"]
