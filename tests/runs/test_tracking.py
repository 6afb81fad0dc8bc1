import shutil
import sys
from pathlib import Path

import pytest

import vlajax
from support import planted_runs
from support.wandb_logs import logged
from vlajax.runs import metrics
from vlajax.store.runs import StoredRun

STORED = Path(__file__).parents[1] / "stored"
EVAL = ("eval", "mini", "--languages", "en,th", "--tasks", "0,4", "--episodes", "1", "--no-animations")
EVAL += ("--sensitivity-episodes", "0", "--out", "run")


@pytest.fixture
def wandb(tmp_path, monkeypatch):
    """The real wandb, offline, with no account and with all of its folders in the test's own."""
    import wandb

    for name in ("WANDB_DIR", "WANDB_CONFIG_DIR", "WANDB_CACHE_DIR", "WANDB_DATA_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("WANDB_API_KEY", "WANDB_PROJECT", "WANDB_NAME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    yield wandb
    wandb.teardown()


def test_the_metrics_are_the_planted_rates_and_an_undefined_one_is_left_out(tmp_path):
    folder = planted_runs.store(tmp_path / "run", lambda key: key.language == "en" or key.task == 0, tasks=4)
    figures = metrics.of_summary(vlajax.write_report(folder).summary)
    assert (figures["table/success/none/en"], figures["table/success/none/zh"], figures["table/gap"]) == (1, 0.25, 0.75)
    assert figures["table/success/none/zh/low"] < 0.25 < figures["table/success/none/zh/high"]
    assert figures["complete"] is True
    assert "table/change/none" not in figures


def test_an_agents_and_a_scans_metrics_have_a_name_for_every_cell(tmp_path):
    for name, key in (("agent-run-v1", "score"), ("agent-run-v2", "score"), ("scan-v1", "action_gap")):
        summary = vlajax.write_report(STORED / name, out=tmp_path / name).summary
        cells = [cell[key] for cell in (*summary["cells"], *summary.get("pooled", ())) if cell[key] is not None]
        named = metrics.of_summary(summary).items()
        figures = [figure for label, figure in named if f"{key}/" in label and not label.endswith(("/low", "/high"))]
        assert sorted(figures) == sorted(cells)
        assert not any("None" in label for label, _ in named)


@pytest.mark.wandb
def test_eval_logs_the_figures_of_its_summary_and_no_instruction(wandb, run_command, tmp_path, monkeypatch):
    monkeypatch.setenv("WANDB_PROJECT", "ours")
    run_command(*EVAL, "--track")
    assert wandb.run is None
    [run], summary = logged(tmp_path), vlajax.Run(tmp_path / "run").summary
    assert (run.project, run.name, run.config["policy"], run.config["suite"]) == ("ours", "run", "mini", "tabletop")
    [step] = run.history
    for cell in summary["cells"]:
        assert step[f"tabletop/success/none/{cell['language']}"] == cell["success_rate"]
    assert not any(text.encode() in run.raw for text in summary["runs"][0]["settings"]["instructions"].values())


@pytest.mark.wandb
def test_report_logs_the_exported_pictures_too(wandb, run_command, tmp_path):
    planted_runs.store(tmp_path / "run", lambda key: key.language == "en")
    run_command("report", "run", "--export", "--track")
    assert len(logged(tmp_path)) == 1
    sent = {path.read_bytes() for path in tmp_path.glob("wandb/offline-run-*/files/media/images/**/*.png")}
    assert sent == {path.read_bytes() for path in tmp_path.glob("run/figures/*.png")} != set()


@pytest.mark.wandb
def test_a_probe_logs_each_checkpoint_against_its_training_step(wandb, tmp_path):
    vlajax.track(shutil.copytree(STORED / "probe-v1", tmp_path / "probe"))
    [run], records = logged(tmp_path), list(StoredRun.open(STORED / "probe-v1").records())
    assert [(row["probe/step"], row["probe/ratio"], row["probe/gap_zh"]) for row in run.history] == [
        (record["step"], record["ratio"], record["gaps"]["zh"]) for record in records
    ]
    assert (run.project, run.step_metrics) == ("vlajax", {"probe/*": "probe/step"})


@pytest.mark.wandb
def test_a_resumed_probe_logs_its_earlier_checkpoints_and_then_each_new_one(wandb, run_command, tmp_path, monkeypatch):
    """`tests/policies/pi05` shows that the real probe calls `each` with every new record."""
    *_, last = records = list(StoredRun.open(shutil.copytree(STORED / "probe-v1", tmp_path / "probe")).records())
    diverged = last | {"step": last["step"] + 5, "ratio": None}
    monkeypatch.setattr(vlajax, "probe", lambda each, **_: each(diverged) or [*records, diverged])
    run_command("probe", "training", "--suite", "tabletop", "--out", "probe", "--track")
    [run] = logged(tmp_path)
    assert [row["probe/step"] for row in run.history] == [record["step"] for record in (*records, diverged)]
    assert ("probe/ratio" in run.history[-1], run.history[-1]["probe/gap"]) == (False, last["gap"])


@pytest.mark.wandb
def test_a_training_script_keeps_its_run_open_and_its_steps(wandb, tmp_path):
    report = vlajax.write_report(planted_runs.store(tmp_path / "run", lambda key: key.language == "en"))
    with wandb.init(settings=wandb.Settings(console="off", x_disable_meta=True, x_disable_stats=True)) as training:
        training.log({"loss": 2.0}, step=7)
        vlajax.track(report)
        training.log({"accuracy": 0.5}, step=7)
    [run] = logged(tmp_path)
    assert [(row["_step"], row["loss"], row["accuracy"], row["table/gap"]) for row in run.history] == [(7, 2, 0.5, 1)]


@pytest.mark.wandb
def test_a_missing_login_is_refused_before_any_episode(wandb, refusal_of, tmp_path, monkeypatch):
    monkeypatch.setenv("WANDB_MODE", "online")
    monkeypatch.setenv("WANDB_BASE_URL", "http://127.0.0.1:9")
    assert "wandb login" in refusal_of(*EVAL, "--track")
    assert not (tmp_path / "run").exists()


def test_a_missing_package_is_refused_before_any_episode(refusal_of, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "wandb", None)
    assert "vlajax[track]" in refusal_of(*EVAL, "--track")
    assert "--no-report" in refusal_of(*EVAL, "--track", "--no-report")
    assert not (tmp_path / "run").exists()
