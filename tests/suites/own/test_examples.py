import shlex
import sys

import pytest

import vlajax
from support.manual import commands, examples
from vlajax.suites.in_jax.simulators import JaxSimulators


def success_rates(folder):
    return {(cell["language"], cell["method"]): cell["success_rate"] for cell in vlajax.Run(folder).summary["cells"]}


@pytest.mark.slow
def test_the_manuals_simulators_run(run_command, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    modules = examples("simulators.md", "python")
    assert len(modules[0].splitlines()) <= 30
    for name, text in zip(("my_suite", "my_walker", "my_plain_suite"), modules, strict=True):
        (tmp_path / f"{name}.py").write_text(text, "utf-8")
    (tmp_path / "corridor.csv").write_text(*examples("simulators.md", "csv"), "utf-8")
    for arguments in commands("simulators.md"):
        if "metaworld" not in shlex.join(arguments):
            run_command(*arguments)
    expected = {("en", "none"): 1, ("de", "none"): 1, ("fr", "none"): 0.5}
    assert success_rates(tmp_path / "runs/corridor") == success_rates(tmp_path / "runs/plain") == expected
    pages = [(tmp_path / "runs" / name / "report.html").read_text("utf-8") for name in ("corridor", "plain")]
    assert ["take the same route as in English?" in page for page in pages] == [True, False]
    assert {cell["wrong_tasks"] for cell in vlajax.Run(tmp_path / "runs/plain").summary["cells"]} == {None}


@pytest.mark.metaworld
def test_meta_worlds_experts_fill_a_bank_and_succeed_in_english_alone(run_command, tmp_path):
    for arguments in commands("simulators.md"):
        if "metaworld" in shlex.join(arguments):
            run_command(*arguments)
    run, rates = vlajax.Run(tmp_path / "runs/metaworld"), success_rates(tmp_path / "runs/metaworld")
    assert vlajax.load_bank(tmp_path / "banks/metaworld").instructions == ("close the window", "open the drawer")
    assert (rates["en", "none"], rates["en", "stepwise"], rates["wrong-task", "none"]) == (1, 1, 0)
    assert "warnings" not in run.summary["runs"][0]["about"]
    assert all(row["actions"][-1] == "done" for row in run.episodes.to_pylist() if row["success"])


def test_the_manuals_jax_simulator_runs_on_the_device(run_command, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(JaxSimulators, "step", lambda *_: pytest.fail("an episode went step by step"))
    for name, text in zip(("my_jax_suite", "my_jax_walker"), examples("jax.md", "python")[1:], strict=True):
        (tmp_path / f"{name}.py").write_text(text, "utf-8")
    run_command(*commands("jax.md")[0])
    assert success_rates(tmp_path / "runs/jax") == {("en", "none"): 1, ("wrong-task", "none"): 0}
    traces = {(row["task"], *row["actions"]) for row in vlajax.Run(tmp_path / "runs/jax").episodes.to_pylist()}
    assert traces == {(task, f"at({side})") for task in (0, 1) for side in ("left", "right")}
