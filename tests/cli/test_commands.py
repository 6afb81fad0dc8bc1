import html
import json
import os
import re
import signal
import subprocess
import sys

import pytest

import vlajax
from support.commands import VLAJAX, refused, wait_until
from support.commands import vlajax as command
from vlajax.cli import checks
from vlajax.evaluation.report import headline
from vlajax.verification import check


@pytest.fixture
def arguments(small_study, tmp_path):
    flags = [part for name, value in small_study.items() for part in (f"--{name}", str(value))]
    return ["eval", "mini", *flags, "--batch-size", "2", "--out", str(tmp_path / "run")]


def on_small_disk(size, *arguments):
    """Runs a command whose writes fail once a file reaches `size` bytes."""
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"
    script = f"{limit}; from vlajax.cli.main import main; main()"
    line = [sys.executable, "-B", "-c", script, *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True, check=False)


def assert_same(folder, expected):
    run = vlajax.Run(folder)
    assert run.episodes.equals(expected.episodes)
    assert run.steps.equals(expected.steps)
    assert run.report.read_bytes() == expected.report.read_bytes()
    assert len((folder / "records.jsonl").read_bytes().splitlines()) == 36, "no episode ran twice"


@pytest.mark.slow
@pytest.mark.shares_device
def test_a_killed_run_started_again_equals_an_uninterrupted_one(arguments, small_run, tmp_path):
    journal = tmp_path / "run" / "records.jsonl"
    with subprocess.Popen([*VLAJAX, *arguments], stderr=subprocess.DEVNULL) as first:
        try:
            wait_until(lambda: journal.exists() and journal.read_bytes().count(b"\n") >= 3)
            first.send_signal(signal.SIGSTOP)
            assert "in use by another vlajax process" in refused(command(*arguments))
        finally:
            first.kill()
    assert journal.read_bytes().count(b"\n") < 36
    resumed = command(*arguments)
    assert "Resuming" in resumed.stderr
    assert "Arabic" in resumed.stdout
    assert_same(tmp_path / "run", small_run)


@pytest.mark.slow
@pytest.mark.shares_device
def test_a_full_disk_is_named_and_the_run_resumes(arguments, small_run, tmp_path):
    assert "records.jsonl: the disk is full" in refused(on_small_disk(30_000, *arguments))
    assert command(*arguments).returncode == 0
    assert_same(tmp_path / "run", small_run)


@pytest.mark.slow
def test_a_full_disk_leaves_no_half_bank(tmp_path):
    result = on_small_disk(20_000, "bank", "mini", "--tasks", "0", "--episodes", "2", "--out", tmp_path / "bank")
    assert "the disk is full" in refused(result)
    assert "will hold at most" in result.stderr
    assert "Bank: 2/2" not in result.stderr, "episodes ran for a bank that could never be saved"
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_the_demo_runs_offline_and_english_is_at_least_95_percent(tmp_path):
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "no-cache")}
    result = command("demo", "--out", "run", cwd=tmp_path, env=offline)
    assert result.returncode == 0, result.stderr
    summary = vlajax.Run(tmp_path / "run").summary
    cells, centred = summary["cells"], summary["other_languages"][-1]
    assert [cell["episodes"] for cell in cells] == [120] * 40
    assert (centred["method"], cells[3]["successes"]) == ("centred", cells[0]["successes"])
    assert centred["won_back"] >= 0.8
    assert summary["hotspots"][0]["episodes"] == 36
    gap, _, best, rest = opening = headline.paragraphs(summary)
    page = html.unescape((tmp_path / "run" / "report.html").read_text())
    assert all(paragraph in page for paragraph in opening)
    wrong = {row["method"]: row["wrong_tasks"] for row in summary["other_languages"]}
    harmful = {method for method, count in wrong.items() if count > wrong["none"]}
    assert set(re.findall(r"(\S+) \([\d,]+ of 1,080\)", f"{best} {rest}")) - {"method"} == harmful
    assert f"a gap of {100 * summary['other_languages'][0]['gap']:.1f} points" in gap
    assert "stepwise" in rest
    assert f"centred raises success in the other languages by {100 * centred['change']:.1f} points" in best
    assert gap in result.stdout
    assert (cells[0]["language"], cells[0]["method"]) == ("en", "none")
    assert cells[0]["success_rate"] >= 0.95
    assert "other settings" in refused(command("demo", "--seed", 1, "--out", "run", cwd=tmp_path))
    assert command("report", "run", cwd=tmp_path).stdout == result.stdout


def test_printed_instructions_are_a_valid_instruction_file(tmp_path):
    printed = command("instructions", "--suite", "libero_10", "--json").stdout
    (tmp_path / "all.json").write_text(printed)
    again = command("instructions", tmp_path / "all.json", "--suite", "libero_10", "--json")
    assert again.stderr == ""
    assert json.loads(again.stdout) == [row | {"source": "user"} for row in json.loads(printed)]
    assert len(json.loads(printed)) == 100


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["eval", "maxi", "--out", "run"], "'maxi' is not a policy"),
        (["eval", "mini", "--instructions", "gone.csv", "--out", "run"], "Cannot read gone.csv"),
        (["eval", "mini", "--methods", "stepwise", "--bank", ".", "--out", "run"], "is not a bank"),
        (["bank", "mini", "--site", "language@4", "--out", "bank"], "no layer is left"),
        (["demo", "--suite", "libero_10", "--out", "run"], "tabletop and libero_goal"),
        (["eval", "mini", "--config", "pi05_libero", "--out", "run"], "mini has no config"),
        (["report", "gone"], "gone is not a run"),
    ],
)
def test_bad_input_gets_a_message_and_leaves_nothing(run_command, tmp_path, capsys, arguments, reason):
    with pytest.raises(SystemExit, match=r"^1$"):
        run_command(*arguments)
    message = capsys.readouterr().err
    assert reason in message
    assert "Traceback" not in message
    assert not list(tmp_path.iterdir())


def test_help_and_simulator_workers_load_no_jax():
    script = "import sys, vlajax.cli.main, vlajax.suites.libero.worker; sys.exit('jax' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_every_public_name_resolves():
    assert all(getattr(vlajax, name).__name__ == name for name in vlajax.__all__)


@pytest.mark.slow
def test_doctor_tries_each_part():
    result = command("doctor")
    assert result.returncode == 0, result.stdout
    assert [line.split()[:2] for line in result.stdout.splitlines()[:2]] == [["ok", "JAX"], ["ok", "mini"]]
    assert all(part in result.stdout for part in ("LIBERO", "accelerator", "openpi"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"__init__.py": ""}, "placeholder"),
        ({"__init__.py": "import absent_package", "models/pi0_config.py": ""}, "No module named 'absent_package'"),
    ],
)
def test_an_openpi_that_cannot_work_is_named_with_its_cure(tmp_path, files, reason):
    for name, text in files.items():
        (tmp_path / "openpi" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "openpi" / name).write_text(text)
    message = refused(command("bank", "pi05:ckpt", "--suite", "tabletop", "--out", "bank", cwd=tmp_path))
    assert reason in message
    assert "uv pip install" in message


@pytest.mark.slow
def test_a_bank_that_is_killed_while_it_saves_leaves_nothing_once_it_is_built_again(mini, tmp_path):
    kill = "import os; from vlajax.io import manifest; manifest.checksums = lambda *_: os.kill(os.getpid(), 9)"
    script = f"{kill}; from vlajax.cli.main import main; main()"
    arguments = ["bank", "mini", "--tasks", "0", "--episodes", "1", "--out", tmp_path / "bank"]
    assert subprocess.run([sys.executable, "-c", script, *arguments], check=False).returncode == -signal.SIGKILL
    assert sorted(each.suffix for each in tmp_path.iterdir()) == [".partial", ".unfinished"]
    vlajax.collect_bank(mini, tasks=[0], episodes=1, out=tmp_path / "bank")
    assert [each.name for each in tmp_path.iterdir()] == ["bank"]


def test_eval_takes_the_language_of_a_file_that_names_none(run_command, tmp_path, capsys):
    """Its text is a bundled one, so that mini needs no download."""
    french = vlajax.load_instructions(languages="fr")[0].instruction
    (tmp_path / "mine.json").write_text(json.dumps({"tabletop": {"0": french}}))
    arguments = (
        "eval",
        "mini",
        "--instructions",
        "mine.json",
        "--tasks",
        0,
        "--episodes",
        1,
        "--dry-run",
        "--out",
        "run",
    )
    with pytest.raises(SystemExit, match=r"^1$"):
        run_command(*arguments)
    assert "--instructions-language" in capsys.readouterr().err
    run_command(*arguments, "--instructions-language", "French")
    assert capsys.readouterr().out.startswith("2 episodes")


@pytest.mark.parametrize("figure", [0.2, 0.0])
def test_a_check_says_on_which_side_of_its_limit_it_passes(figure):
    assert "(must be over 0.1)" in checks.describe(check.above("moves", figure, 0.1, "", "").record())
    assert "(must be at most 0.1)" in checks.describe(check.at_most("stays", figure, 0.1, "", "").record())
