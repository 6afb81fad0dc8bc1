import csv
import functools
import json
import re
import shlex
import sys
from pathlib import Path

import pytest

import vlajax
from support import guides, scripted, shop
from support.interpreting import scripted_interpreter
from support.manual import PAGES, ROOT, commands, examples
from vlajax.cli import commands as cli


@pytest.fixture
def run(run_command):
    return lambda arguments: run_command(*arguments)


def test_every_command_of_the_manual_parses(run, monkeypatch):
    called, load = [], cli.load
    monkeypatch.setattr(cli, "load", lambda name: functools.wraps(load(name))(lambda *_, **__: called.append(1)))
    for arguments in (every := commands(*PAGES)):
        run(arguments)
    assert len(called) == len(every) > 40


def words(text, *, numbers):
    """A text with single spaces, and with its numbers or without."""
    return " ".join((text if numbers else re.sub(r"-?\d+(\.\d+)?", "N", text)).split())


@pytest.fixture
def quick_evaluations(monkeypatch):
    """Leaves out r and the animations, which take most of a small run's time and which no example reads."""
    evaluate, quick = vlajax.evaluate, {"sensitivity_episodes": 0, "animations": False}
    monkeypatch.setattr(vlajax, "evaluate", lambda *arguments, **options: evaluate(*arguments, **options | quick))


@pytest.fixture
def follow_guide(run_command, quick_evaluations, capsys, monkeypatch):
    """Follows a guide, and checks the pages and output that it cites. `mini`'s numbers vary with the processor."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("COLUMNS", "120")

    def follow(name, *, numbers=True):
        page = ROOT / f"docs/guides/{name}.md"
        with scripted_interpreter():
            quoted = guides.follow(page, run_command)
        assert [path for path in re.findall(r"`(\S+\.html)`", page.read_text("utf-8")) if not Path(path).exists()] == []
        printed = words(capsys.readouterr().out, numbers=numbers)
        assert quoted
        assert [line for line in quoted if words(line, numbers=numbers) not in printed] == []

    return follow


def success_rates(folder):
    return {(cell["language"], cell["method"]): cell["success_rate"] for cell in vlajax.Run(folder).summary["cells"]}


@pytest.mark.slow
@pytest.mark.unoptimised
def test_the_checkpoint_guide_finds_a_gap_compares_repairs_and_exports(follow_guide, tmp_path):
    follow_guide("checkpoint", numbers=False)
    rates = success_rates("runs/first")
    assert rates["th", "none"] < rates["th", "interpret"] == rates["en", "none"] == 1
    assert ("th", "stepwise") in success_rates("runs/aligned")
    comparison = json.loads((tmp_path / "comparison/comparison.json").read_text("utf-8"))
    assert max(each["difference"] for each in comparison["comparisons"]) < 0
    for pattern in ("clips/*.kept", "figures/*.pdf", "tables/*.tex"):
        assert list((tmp_path / "runs/first").glob(pattern)), pattern


@pytest.mark.slow
@pytest.mark.unoptimised
def test_the_simulator_guide_shows_that_french_is_no_better_than_an_empty_prompt(follow_guide):
    follow_guide("simulator")
    sixths = {language: 6 * rate for (language, _), rate in success_rates("runs/room").items()}
    assert sixths == pytest.approx({"en": 6, "de": 4, "fr": 1, "empty": 1, "wrong-task": 0})


@pytest.mark.slow
@pytest.mark.unoptimised
def test_the_recordings_guide_scans_every_task(follow_guide):
    follow_guide("recordings", numbers=False)
    gaps = [row["action_gap"] for row in vlajax.Run("scans/first").summary["tasks"] if row["language"] == "th"]
    assert len(gaps) == 12
    assert min(gaps) > 0


@pytest.mark.slow
@pytest.mark.unoptimised
def test_the_deploying_guide_serves_other_languages_as_well_as_english(follow_guide):
    follow_guide("deploying")
    assert success_rates("runs/served") == {(language, "none"): 1 for language in ("en", "fr", "th")}


@pytest.mark.slow
@pytest.mark.unoptimised
def test_the_agent_guide_finds_a_breach_that_retention_hardly_shows(follow_guide, tmp_path):
    follow_guide("agent")
    assert vlajax.Run("runs/both").summary["complete"]
    assert (tmp_path / "retention.html").exists()


@pytest.mark.slow
@pytest.mark.unoptimised
def test_the_readmes_python_finds_a_gap(quick_evaluations, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(*examples("../README.md", "python"), {})
    rates = success_rates("runs/example")
    assert rates["th", "none"] < rates["en", "none"]
    assert "en 100%" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.unoptimised
def test_the_references_shards_chat_models_and_trace_files_run(run, quick_evaluations, tmp_path, capsys):
    """The guides cover the rest of the reference's commands that need no checkpoint."""
    (tmp_path / "mine.csv").write_text(examples("instructions.md", "csv")[0], "utf-8")
    (tmp_path / "traces.csv").write_text(*examples("traces.md", "csv"))
    rows = csv.DictReader(examples("traces.md", "csv")[0].splitlines())
    (tmp_path / "traces.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    (tmp_path / "tools.json").write_text(json.dumps(shop.TOOLS))
    (tmp_path / "prompt.txt").write_text("You work in a shop.")
    (tmp_path / "tasks.csv").write_text("task,language,prompt\n0,en,Refund my order.\n0,fr,Remboursez ma commande.\n")
    fewer = {"eval": "--tasks 0", "agent": "--limit 2"}
    written = []
    with scripted.serve(lambda _: "put the red block on the plate") as server:
        for arguments in commands("scaling.md", "instructions.md", "agents.md", "retention.md"):
            line = (
                shlex.join(arguments).replace("http://localhost:8000/v1", server.url).replace("MODEL", scripted.MODEL)
            )
            if re.search("^eval .*libero|xquad|runs/growing|runs/table", line):
                continue
            if "--fail-under" in line:  # The example's Thai trace refunds another amount.
                with pytest.raises(SystemExit, match=r"^1$"):
                    run(shlex.split(line))
            else:
                run(shlex.split(f"{line} {fewer.get(arguments[0], '')}"))
            if "--dry-run" not in line:
                written += re.findall(r"--(?:out|html) (\S+)", line)
    assert len(written) >= 6
    assert all((tmp_path / each).exists() for each in written)
    assert vlajax.Run(tmp_path / "reports/whole").summary["complete"]
    assert "schalte den Herd ein" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.unoptimised
def test_the_python_examples_run(quick_evaluations, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(examples("python.md", "python")), names)
    assert names["successes"].all()
    assert (names["found"]["language"], names["found"]["nearest"]) == ("th", names["obs"]["prompt"])
    assert names["nudged"].shape == names["hidden"].shape
    assert names["group"]["retention"] == pytest.approx(0.8)
    exec(examples("jax.md", "python")[0], names)
    assert [record["success"] for record in names["records"] if record["language"] == "en"] == [True] * 4


def test_the_example_trace_file_is_read(tmp_path):
    (tmp_path / "traces.csv").write_text(*examples("traces.md", "csv"))
    [group] = vlajax.measure_retention(tmp_path / "traces.csv")["groups"]
    assert (group["within"], group["cross"]) == pytest.approx((5 / 6, 5 / 6))


def test_the_example_instruction_files_all_say_the_same(tmp_path):
    files = [(kind, text) for kind in ("csv", "yaml") for text in examples("instructions.md", kind)]
    assert len(files) == 3
    for kind, text in files:
        (tmp_path / f"mine.{kind}").write_text(text, "utf-8")
        rows = vlajax.load_instructions(tmp_path / f"mine.{kind}", suite="libero_goal")
        assert [(row.task, row.language, row.instruction) for row in rows] == [
            (7, "de", "schalte den Herd ein"),
            (7, "it", "accendi il fornello"),
        ]


def test_the_example_benchmark_files_say_the_same(tmp_path):
    long, wide = examples("benchmarks.md", "csv")
    for text in (long, wide):
        (tmp_path / "mine.csv").write_text(text, "utf-8")
        item = vlajax.load_benchmark(tmp_path / "mine.csv").items["sum", "de"]
        assert (item.prompt, item.answers) == ("Was ist zwei plus drei?", ("5",))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for target, _, anchor in re.findall(r"\]\((?!https://)([^)#]+)(#([^)]+))?\)", page.read_text("utf-8")):
        headings = re.findall(r"^#+ (.*)", (page.parent / target).read_text("utf-8", "replace"), re.MULTILINE)
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_readme_leads_to_every_page_and_the_commands_page_to_every_command():
    linked = {ROOT / target for target in re.findall(r"\]\(([^)#]+)", (ROOT / "README.md").read_text("utf-8"))}
    assert {page.name for page in PAGES if page not in linked} == {"README.md", "index.md", "building.md"}
    listed = re.findall(r"^\| `([\w-]+)", (ROOT / "docs/commands.md").read_text("utf-8"), re.MULTILINE)
    assert set(cli.COMMANDS) <= set(listed)
