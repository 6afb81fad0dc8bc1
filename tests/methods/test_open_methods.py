"""A method from outside the package is one file, and is run, tuned, left out and served as a bundled one is."""

import re
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

import vlajax
from support.served import ask, connected, serving
from vlajax.methods import bundled, labels
from vlajax.methods.arms import load_methods

MINE = '''
import dataclasses

import vlajax

seen = []


@dataclasses.dataclass(frozen=True)
class Pull(vlajax.Method):
    """Does nothing at its default."""

    name = "pull"
    needs_bank = True
    grid = {"strength": [0.0, 0.8]}
    caveats = ["Pull is <b>untested</b> on robots."]

    strength: float = 0.0

    def policies(self, context):
        seen.append(context.bank.instructions)
        aligned = vlajax.align(context.policy, context.bank, alpha=self.strength, tau=0)
        return lambda language: aligned


class Plain:
    grid = {"strength": [0.0, 0.8]}

    def __init__(self, strength=0.0):
        self.strength = strength

    def policy(self, policy, bank, language):
        seen.append(bank.instructions)
        return vlajax.align(policy, bank, alpha=self.strength, tau=0)


class Opaque(Plain):
    def policy(self, policy, bank, language):
        aligned = super().policy(policy, bank, language)
        members = {"spec": policy.spec, "infer_batch": staticmethod(aligned.infer_batch)}
        return type("Hidden", (vlajax.Policy,), members)()


class Glossary:
    def prompt(self, instruction, language):
        seen.append(language)
        return instruction.replace("วางบล็อกสีแดงบนจาน", "put the red block on the plate")


class ByLanguage(Glossary):
    needs_language = True


class BadGrid(Plain):
    grid = {"strength": 0.5}
'''
STUDY = {"languages": "th", "tasks": "0,4", "episodes": 1, "animations": False, "sensitivity_episodes": 0}
TUNING = {"languages": "zh,ko", "tasks": "0,4", "episodes": 1, "bank_episodes": 2, "observations": 12, "trials": 0}
KINDS = ["py:open_mine:Pull", "py:open_mine:Plain"]


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    (tmp_path / "open_mine.py").write_text(MINE, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    yield __import__("open_mine")
    del sys.modules["open_mine"]


def steps_of(run, method):
    return [row | {"method": None} for row in run.steps.to_pylist() if row["method"] == method]


@pytest.mark.parametrize("name", KINDS)
def test_it_is_left_out_as_the_bundled_method_that_it_copies(mini, bank_path, mine, name):
    label = f"{name}[strength=0.8,leave-out]"
    run = vlajax.evaluate(mini, **STUDY, methods=["all-steps[leave-out]", label], bank=bank_path, out="run")
    assert [len(instructions) for instructions in mine.seen] == [1, 1]
    assert steps_of(run, label) == steps_of(run, "all-steps[leave-out]") != []
    assert [cell["right_task_rate"] for cell in run.summary["cells"]] == [0, 0]
    assert ("Pull is &lt;b&gt;untested" in run.report.read_text("utf-8")) == name.endswith("Pull")


@pytest.mark.slow
def test_it_is_tuned_and_then_run_and_served_with_the_chosen_settings(mini, tabletop_observations):
    names = [*KINDS, "py:open_mine:Opaque"]
    tuning = vlajax.tune(mini, **TUNING, sites="action@2", methods=names, out="tuning")
    removed = {
        (row["method"], row["settings"].get("strength")): row["error_removed"] for row in tuning.results["trials"]
    }
    for name in names:
        assert removed[name, None] == pytest.approx(0, abs=1e-6)
        assert removed[name, 0.8] > 0.05
        best = max(
            (row for row in tuning.results["finalists"] if row["method"] == name), key=lambda r: r["success_rate"]
        )
        assert f"For {name}, it chose" in tuning.report.read_text("utf-8")
        assert best["episodes"] == 4
    assert removed[KINDS[0], 0.8] == removed[KINDS[1], 0.8]

    tuning.results["choice"][KINDS[1]] = {"strength": 0.8}  # Whichever won the four episodes.
    label = f"{KINDS[1]}[tuned]"
    run = vlajax.evaluate(mini, **STUDY, methods=["all-steps[alpha=0.8,k=5,beta=10]", label], tuned=tuning, out="run")
    assert steps_of(run, label) == steps_of(run, "all-steps[alpha=0.8,k=5,beta=10]")
    with serving(mini, tuned=tuning, method=KINDS[1]) as address, connected(address) as client:
        reply = ask(client, tabletop_observations[0])
    expected = vlajax.align(mini, tuning.load_bank(), alpha=0.8, tau=0).infer(tabletop_observations[0])
    np.testing.assert_array_equal(reply["actions"], expected["actions"])

    Path("open_mine.py").write_text(MINE.replace("tau=0", "tau=0.1"), "utf-8")
    with pytest.raises(vlajax.VlajaxError, match="checksum: was"):
        vlajax.tune(mini, **TUNING, sites="action@2", methods=names, out="tuning")


@pytest.mark.parametrize(("choice", "warned"), [({}, True), ({KINDS[1]: {}}, False)])
def test_a_method_that_the_tuning_did_not_try_is_warned_of_but_not_one_whose_defaults_won(choice, warned, caplog):
    tuning = vlajax.load_tuning(Path(__file__).parents[1] / "stored" / "tuning-v1")
    tuning.results["choice"] |= choice
    [(label, _)] = load_methods(labels.parse_methods(f"{KINDS[1]}[tuned]"), tuning, has_bank=True).values()
    assert label.tuned
    assert ("did not tune" in caplog.text) == warned


def test_a_served_method_changes_the_prompt_and_the_fingerprint(mini, mine, tabletop_observations):
    english = tabletop_observations[0]
    with serving(mini, method="py:open_mine:Glossary") as address, connected(address) as client:
        reply = ask(client, {**english, "prompt": "วางบล็อกสีแดงบนจาน"})
        fingerprint = vlajax.load_policy(address).spec.fingerprint
    np.testing.assert_array_equal(reply["actions"], mini.infer(english)["actions"])
    assert set(mine.seen) == {"und"}
    with serving(mini) as address:
        assert vlajax.load_policy(address).spec.fingerprint != fingerprint


@pytest.mark.parametrize(
    ("call", "options", "cause"),
    [
        (vlajax.serve, {"method": "py:open_mine:ByLanguage", "port": 0}, "cannot be served"),
        (vlajax.serve, {"method": "py:open_mine:Pull", "port": 0}, "needs a bank"),
        (vlajax.evaluate, {"methods": "py:open_mine:Plain[leave-out]", "out": "run"}, "need a bank"),
        (vlajax.evaluate, {"methods": "py:open_mine:Plain[tuned]", "out": "run"}, "--tuned FOLDER"),
        (vlajax.tune, {"methods": "py:open_mine:BadGrid", "out": "run"}, "must give each setting a list"),
        (vlajax.tune, {"methods": "en-cot", "out": "run"}, "no settings that tune can try"),
        (vlajax.tune, {"methods": "stepwise[k=1]", "out": "run"}, "every tuning has"),
    ],
)
def test_what_cannot_work_is_refused_before_any_file_is_written(mini, call, options, cause):
    with pytest.raises(vlajax.VlajaxError, match=cause):
        call(mini, **options)
    assert not Path("run").exists()


def test_a_file_in_the_folder_of_bundled_methods_is_all_that_a_new_one_needs(mini, bank_path, tmp_path, monkeypatch):
    (tmp_path / "more").mkdir()
    shutil.copy("open_mine.py", "more/pull.py")
    monkeypatch.setattr(bundled, "__path__", [*bundled.__path__, str(tmp_path / "more")])
    labels.bundled_methods.cache_clear()
    try:
        run = vlajax.evaluate(mini, **STUDY, methods="pull[strength=0.8],all-steps", bank=bank_path, out="run")
    finally:
        labels.bundled_methods.cache_clear()
    assert run.summary["runs"][0]["settings"]["methods"]["pull[strength=0.8]"] == {"strength": 0.8}
    assert steps_of(run, "pull[strength=0.8]") == steps_of(run, "all-steps")
    assert "Pull is &lt;b&gt;untested" in run.report.read_text("utf-8")


def test_no_methods_name_or_class_is_used_outside_its_own_file():
    """A study's design lists the methods that it runs, and the word `translate` is also a tool of agents."""
    kinds = {name: kind for name, kind in labels.bundled_methods().items() if name not in ("none", "translate")}
    package = Path(vlajax.__file__).parent
    classes = "|".join(kind.__name__ for kind in kinds.values())
    use = re.compile(rf"""(["'])({"|".join(kinds)})(\1|\[)|\b({classes})\b|methods\.bundled\.""")
    files = [file for file in package.rglob("*.py") if file.parent.name not in ("bundled", "studies")]
    assert len(files) > 100
    lines = [f"{file.name}: {line.strip()}" for file in files for line in file.read_text("utf-8").splitlines()]
    command = 'commands.py: "interpret": '  # The command of the same name.
    assert [line for line in lines if use.search(line) and not line.startswith(command)] == []
