import os
import pickle
import zipfile

import numpy as np
import pytest
import yaml

import vlajax
from vlajax.suites.libero import install, rendering
from vlajax.suites.libero.suite import Libero
from vlajax.suites.registry import load_suite


@pytest.fixture
def upstream(tmp_path, monkeypatch):
    """A folder laid out like upstream's checkout, whose packages must not be imported."""
    root = tmp_path / "checkout" / "libero" / "libero"
    for folder in ("envs", "benchmark"):
        (root / folder).mkdir(parents=True)
        (root / folder / "__init__.py").write_text("import torch_is_needed")
    (root.parent / "__init__.py").touch()
    tasks = {"libero_90": ["KITCHEN_SCENE10_close_the_drawer", "STUDY_SCENE1_close_the_drawer", "STUDY_SCENE2_lift_it"]}
    (root / "benchmark" / "libero_suite_task_map.py").write_text(f"libero_task_map = {tasks}")
    monkeypatch.syspath_prepend(tmp_path / "checkout")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("LIBERO_CONFIG_PATH", raising=False)
    return root


def torch_archive(path, value):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("archive/data.pkl", pickle.dumps(value, protocol=2))
    return path


def test_upstreams_initial_states_are_read_without_torch(tmp_path):
    states = np.random.default_rng(0).normal(size=(50, 79))
    np.testing.assert_array_equal(
        install.read_initial_states(torch_archive(tmp_path / "a.pruned_init", states)), states
    )


def test_a_pickle_that_names_anything_else_is_not_run(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    with pytest.raises(vlajax.VlajaxError, match="mkdir, which is no part of a NumPy array"):
        install.read_initial_states(torch_archive(tmp_path / "a.pruned_init", MakesAFolder()))
    assert not (tmp_path / "made").exists()


def test_upstream_gets_a_config_so_that_it_asks_nothing(upstream, tmp_path):
    config = yaml.safe_load((install.config_folder(tmp_path) / "config.yaml").read_text())
    assert config["init_states"] == str(upstream / "init_files")
    assert not (tmp_path / ".libero").exists()


@pytest.mark.usefixtures("upstream")
def test_a_users_own_config_wins(tmp_path):
    (tmp_path / ".libero").mkdir()
    (tmp_path / ".libero" / "config.yaml").touch()
    assert install.config_folder(tmp_path) == tmp_path / ".libero"


@pytest.mark.usefixtures("upstream")
def test_one_translation_serves_every_scene_of_libero_90_with_that_english(tmp_path):
    (tmp_path / "de.csv").write_text("task,de\nclose the drawer,schließen\nSTUDY_SCENE2_lift_it,heben")
    rows = vlajax.load_instructions(tmp_path / "de.csv", suite="libero_90")
    assert [row.instruction for row in rows] == ["schließen", "schließen", "heben"]


def test_a_missing_libero_gets_the_install_command(monkeypatch, tmp_path):
    monkeypatch.setattr(install.importlib.util, "find_spec", lambda name: None)
    with pytest.raises(vlajax.VlajaxError, match=r"pip install .*\[libero\]"):
        vlajax.evaluate("mini", suite="libero_goal", out=tmp_path)


@pytest.mark.parametrize(("version", "warned"), [("3.3.2", False), ("3.3.3", True), ("3.10.0", True)])
def test_a_mujoco_that_moves_the_scores_gets_a_warning(monkeypatch, caplog, version, warned):
    monkeypatch.setattr(install, "versions", lambda: {"mujoco": version})
    monkeypatch.setattr(Libero, "task_changes", lambda self: None)
    load_suite("libero_goal").versions()
    assert ("mujoco==3.2.3" in caplog.text) == warned


def test_no_working_renderer_names_the_packages(monkeypatch):
    monkeypatch.setattr(rendering, "_PROBE", ("-c", "raise SystemExit('no display')"))
    with pytest.raises(vlajax.VlajaxError, match=r"(?s)osmesa: no display.*libosmesa6"):
        rendering.working_backend.__wrapped__()
