import shutil
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

import vlajax
from support import scans
from support.figures import assert_all_fit_a_column
from support.latex import assert_compiles
from support.scans import ROWS, Planted, cell, gaps
from vlajax.report import html
from vlajax.scanning.report import outputs

STORED = Path(__file__).parents[1] / "stored" / "scan-v1"


@pytest.mark.slow
def test_the_command_writes_and_prints_a_report_in_which_users_text_stays_text(run_command, tmp_path, capsys):
    rows = [*ROWS[:2], {"en": "<script>$x^$</script>", "fr": "=1+1 <b>", "de": "egal"}]
    data = scans.write_data(tmp_path / "kitchen", scans.episodes([row["en"] for row in rows]))
    file = scans.write_instructions(tmp_path / "rows.csv", rows)
    flags = "--data", data, "--instructions", file, "--methods", "py:support.scans:Picky", "--out", "run"
    run_command("scan", "py:support.scans:Planted", *flags)
    printed, page = capsys.readouterr().out, (tmp_path / "run/report.html").read_text("utf-8")
    gap = f"{cell(vlajax.Run('run'), 'fr')['action_gap']:.3f}"
    for part in (
        gap,
        "Yardstick: another task",
        "under the English instruction by",
        "was refused in some episodes",
        "for mini only",
    ):
        assert part in printed
        assert part in page
    assert ("Harm to English" in page, "Harm to English" in printed) == (True, False)
    assert "&lt;script&gt;$x^$" in page
    assert "<script>" not in page
    assert "<b>" not in page


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """The stored scan, exported with a section of the user's own, and the blocks of its page."""

    def counts(given):
        yield vlajax.Table("Counted", ["Rows"], [[given.episodes.num_rows]])

    folder = shutil.copytree(STORED, tmp_path_factory.mktemp("exported") / "scan")
    with mock.patch.object(html, "write", wraps=html.write) as write:
        run = vlajax.write_report(folder, export=True, sections=[counts])
    return run, write.call_args.args[2]


@pytest.mark.slow
def test_a_stored_scan_of_version_1_reports_exports_and_takes_sections(exported):
    run, blocks = exported
    assert run.summary["complete"]
    assert [gaps(run, method)["lift", "fr"] for method in ("none", "stepwise")] == pytest.approx(
        [0.184087, 0.593817], rel=1e-5
    )
    assert run.summary["sensitivity"][0]["ratio"] == pytest.approx(1.52151, rel=1e-5)
    assert (run.path / "tables/scan-counted.csv").read_text() == "Rows\n18\n"
    figures = {path.stem for path in (run.path / "figures").iterdir()}
    assert figures == {
        f"scan-{name}" for name in ("gaps", "steps", "steps-by-language", "ratio", "contrast", "hotspots")
    }
    assert_all_fit_a_column(blocks)


@pytest.mark.slow
@pytest.mark.latex
def test_the_exported_tables_and_figures_compile(exported, tmp_path):
    assert_compiles(shutil.copytree(exported[0].path, tmp_path / "paper"))


def test_the_terminal_says_what_was_left_out_and_prints_no_negative_zero(scan, capsys):
    summary = scan(Planted()).summary | {"tasks_left_out": 7}
    summary["runs"][0]["about"]["data_notes"] = ["The images were turned."]
    for each in summary["cells"]:
        each |= {"position": -0.001, "position_interval": [-0.004, 0.49]}
    outputs.print_summary(summary)
    printed = capsys.readouterr().out
    for part in ("left out: 7.", "The images were turned.", " 0 ", "[0, 49]", "lies 0% of the way"):
        assert part in printed


@pytest.mark.slow
def test_a_scan_that_has_measured_nothing_has_a_report(inputs, tmp_path):
    policy = Planted()
    policy.actions = lambda obs, noise: np.zeros(())
    with pytest.raises(vlajax.VlajaxError, match="gave actions of shape"):
        vlajax.scan(policy, **inputs, methods="en-cot", out=tmp_path / "run")
    run = vlajax.write_report(tmp_path / "run")
    assert set(gaps(run).values()) == {None}
    assert (run.steps.num_rows, run.episodes.num_rows) == (0, 0)
    assert "Incomplete: 6 of 6" in run.report.read_text("utf-8")
