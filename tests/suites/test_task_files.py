import contextlib
import dataclasses
import shutil

import numpy as np
import pytest
import yaml

import vlajax
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.planning import make_plan
from vlajax.store.runs import StoredRun
from vlajax.suites.base import CHANGED_TASK_FILES, STATE, Outcome, Resources, Sensors, Start, next_event
from vlajax.suites.libero import install
from vlajax.suites.libero.suite import MAX_SIM_STEPS, Libero
from vlajax.suites.registry import load_suite
from vlajax.testing import toy

pytestmark = pytest.mark.libero
STOVE = "turn_on_the_stove"
STUDY = {"suite": "libero_goal", "languages": "en", "tasks": [7], "episodes": 1, "animations": False}


@pytest.fixture
def files(tmp_path, monkeypatch):
    """A copy of libero_goal's task files, to which the user's config points."""
    stock, paths = install.task_folders("libero_goal"), {}
    for key, folder in zip(("bddl_files", "init_states"), stock, strict=True):
        paths[key] = str(shutil.copytree(folder, tmp_path / key / "libero_goal").parent)
    (tmp_path / "config.yaml").write_text(yaml.safe_dump(paths))
    monkeypatch.setenv("LIBERO_CONFIG_PATH", str(tmp_path))
    return install.task_folders("libero_goal")


def change_goal(files, goal="Turnoff"):
    path = files.problem(STOVE)
    path.write_text(path.read_text().replace("Turnon", goal))


class InstantSimulators:
    """Every episode succeeds after one chunk."""

    capacity = 1

    def start(self, ticket, start):
        self.events = [(ticket, {STATE: np.zeros(8)})]

    def step(self, ticket, actions):
        self.events = [(ticket, Outcome(True, len(actions), path=np.zeros((len(actions) + 1, 3))))]

    def wait(self, seconds=None):
        events, self.events = self.events, []
        return events

    def close(self):
        pass


class ToyOnLibero(toy.Toy):
    def __init__(self):
        super().__init__()
        self.spec = dataclasses.replace(self.spec, observation_keys=(STATE,))

    def prepare(self, obs):
        return super().prepare(toy.observation(0))

    def finish(self, inputs, actions):
        return np.zeros((toy.CHUNK, 7))


@pytest.fixture
def policy(monkeypatch):
    """One with a published figure, on a LIBERO that simulates nothing."""
    monkeypatch.setattr(Libero, "simulators", lambda *_: InstantSimulators())
    monkeypatch.setattr(Libero, "renderer", lambda _: "none")
    policy = toy.Scripted(lambda obs, noise: np.zeros((5, 7)), chunk=5)
    policy.spec = dataclasses.replace(policy.spec, published_success=(("libero_goal", 0.98),))
    return policy


@pytest.mark.parametrize("suite", MAX_SIM_STEPS)
def test_the_installed_files_are_stock_and_add_no_setting(suite, caplog):
    assert load_suite(suite).versions() == install.versions()
    assert "stock" not in caplog.text


def test_line_endings_white_space_and_comments_change_nothing(files):
    path = files.problem(STOVE)
    path.write_bytes(b"; mine\r\n" + path.read_bytes().replace(b"\n", b" \r\n\t").replace(b"(", b"( "))
    assert load_suite("libero_goal").task_changes() is None


def test_each_change_has_its_own_digest_and_names_its_task(files):
    seen, states = [], files.initial_states(STOVE)
    for change in (
        lambda: np.savez(install.converted_states(states), states=install.read_initial_states(states)[::-1]),
        lambda: change_goal(files),
        files.problem(STOVE).unlink,
    ):
        change()
        seen.append(load_suite("libero_goal").task_changes())
    assert [each.tasks for each in seen] == [(7,)] * 3
    assert len({each.digest for each in seen}) == 3


@pytest.mark.parametrize(
    ("config", "reason"),
    [
        ("bddl_files: /no/such/folder", "should be in /no/such/folder/libero_goal"),
        ("init_states: states", "absolute paths, and states is not"),
        ("bddl_files: [", "Cannot read LIBERO's config"),
        ("bddl_files:", "Cannot read LIBERO's config"),
    ],
)
def test_a_config_that_leads_to_no_files_is_refused_by_name(files, tmp_path, config, reason):
    (tmp_path / "config.yaml").write_text(config)
    with pytest.raises(vlajax.VlajaxError, match=f"{reason}.*config.yaml"):
        load_suite("libero_goal").versions()


@pytest.mark.slow
def test_a_run_is_tied_to_its_task_files(files, policy, tmp_path, caplog):
    stock = vlajax.evaluate(policy, **STUDY, out=tmp_path / "stock")
    assert StoredRun.open(stock.path).settings["simulator"] == install.versions()
    assert StoredRun.open(stock.path).about["published_success"] == 0.98
    assert "not stock" not in caplog.text + stock.report.read_text()

    change_goal(files)
    changed = vlajax.evaluate(policy, **STUDY, out=tmp_path / "changed")
    for text in (caplog.text, changed.report.read_text()):
        assert "This is not stock libero_goal" in text
        assert "for task 7." in text
    assert StoredRun.open(changed.path).about["published_success"] is None
    with pytest.raises(vlajax.VlajaxError, match=CHANGED_TASK_FILES):
        vlajax.evaluate(policy, **STUDY, out=stock.path)
    for runs in ([stock.path, changed.path], [changed.path, stock.path]):
        with pytest.raises(vlajax.VlajaxError, match="differ in their task files"):
            vlajax.write_report(*runs, out=tmp_path / "joined")

    files.problem("put_the_bowl_on_the_plate").write_text("(define)")
    with pytest.raises(vlajax.VlajaxError, match=f"{CHANGED_TASK_FILES}: was"):
        vlajax.evaluate(policy, **STUDY, out=changed.path)


@pytest.mark.slow
def test_a_bank_remembers_changed_files_and_a_run_on_others_says_so(files, policy):
    aligned, original = ToyOnLibero(), files.problem(STOVE).read_text()

    def notes(bank):
        design = {"methods": "none", "tasks": [7], "episodes": 1, "seed": 0, "sensitivity_episodes": 0}
        study = make_plan(EvalOptions(aligned, suite="libero_goal", languages="en", bank=bank, **design, out="run"))
        return " ".join(study.about()["policy_notes"])

    change_goal(files)
    bank = vlajax.collect_bank(aligned, suite="libero_goal", tasks=[7], episodes=1)
    assert bank.origin[CHANGED_TASK_FILES] == load_suite("libero_goal").task_changes().digest
    assert "other task files" not in notes(bank)
    files.problem(STOVE).write_text(original)
    assert "The bank was built on other task files" in notes(bank)


@pytest.mark.slow
def test_files_that_change_during_a_run_stop_it(files):
    with contextlib.closing(load_suite("libero_goal").simulators(Sensors((STATE,)), Resources(workers=1))) as workers:
        change_goal(files)
        workers.start(0, Start(7, seed=0))
        with pytest.raises(vlajax.VlajaxError, match=f"{STOVE}.bddl or its initial states changed"):
            next_event(workers)
