"""Exported files are never stale, say what their run lacks, and keep a user's text as text."""

import csv
import html
import json
import shutil
import warnings
from pathlib import Path

import matplotlib
import pytest
from markdown_it import MarkdownIt
from matplotlib.figure import Figure
from matplotlib.text import Text

import vlajax
from support import planted_runs, scripted
from support.planted_runs import LOST, MISSING
from vlajax.evaluation.report import success
from vlajax.report import export, plots
from vlajax.report.blocks import Plot
from vlajax.report.plots import add_caption
from vlajax.report.shortfall import Shortfall
from vlajax.report.tables import Table

LABELS = ("py:mine:Wrap[text=$\\frac{$]", "py:mine:Wrap[text=请做]", "py:mine:Wrap[text=快点]")


def exported(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.glob("[tf]*/*")}


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def stopped(episode):
    return {1: LOST, 2: MISSING}.get(episode.task, True) if episode.init_state else True


@pytest.mark.slow
def test_exports_say_what_a_run_lacks_and_follow_it_when_it_resumes(tmp_path):
    run = planted_runs.store(tmp_path / "run", stopped)
    vlajax.write_report(run, export=True)
    for path in (run / "tables").iterdir():
        if path.suffix == ".csv":
            counts = {(row["Lost episodes in the run"], row["Missing episodes in the run"]) for row in rows(path)}
            assert counts == {("2", "2")}
            assert all(None not in (*row, *row.values()) for row in rows(path)), "every row has the header's columns"
        else:
            assert "4 of 12 planned episodes have no result" in path.read_text()

    def whole(episode):
        return stopped(episode) is True

    vlajax.write_report(planted_runs.store(run, whole))
    fresh = vlajax.write_report(planted_runs.store(tmp_path / "fresh", whole), export=True)
    assert exported(run) == exported(fresh.path)
    english = rows(run / "tables/table-success.csv")[0]
    assert (list(english), english["none"].split()[0]) == (["Language", "none"], "66.7")


def test_an_exported_figure_says_what_its_run_lacks(tmp_path):
    figure = success.bars(["none"], [("English", [None])])
    export.write(tmp_path, [Plot(figure, "", "success")], lacking=Shortfall(planned=12, lost=1, missing=3))
    assert any(
        "1 lost to infrastructure errors, 3 missing" in " ".join(each.get_text().split()) for each in figure.texts
    )


@pytest.mark.slow
def test_exports_that_no_longer_apply_go_and_a_users_own_files_stay(tmp_path):
    old = planted_runs.store(tmp_path / "old", lambda _: True, suite="libero_10", methods=("none", "stepwise"))
    new, out = planted_runs.store(tmp_path / "new", lambda _: True), tmp_path / "joined"
    (out / "tables").mkdir(parents=True)
    (out / "tables/published.csv").write_bytes(b"mine")
    assert exported(vlajax.write_report(new, out=out).path) == {"tables/published.csv": b"mine"}
    vlajax.write_report(old, out=out, export=True)
    assert {"tables/published.md", "figures/libero_10-gate-stepwise.pdf"} < exported(out).keys()
    mine = {"tables/my-success.csv": b"mine", "figures/libero_10-success-cropped.png": b"mine"}
    for name, content in mine.items():
        (out / name).write_bytes(content)
    vlajax.write_report(new, out=out)
    assert exported(out) == exported(vlajax.write_report(new, export=True).path) | mine

    with scripted.serve(lambda _: scripted.steps(["Search"], 1)) as server:
        agent = server.run(languages="en,zh", limit=1, out=tmp_path / "agent")
    assert exported(vlajax.write_report(agent.path, out=out).path) == mine


def test_exports_go_even_if_their_list_is_absent_or_damaged_and_it_leads_nowhere_else(tmp_path):
    run, out = planted_runs.store(tmp_path / "run", lambda _: True), tmp_path / "joined"
    vlajax.write_report(run, out=out)
    (out / "tables").mkdir()
    for listed in (None, "7", '["../run/run.json", "report.html"]'):
        (out / "tables/table-claims.md").write_text("stale")
        (out / "exported.json").unlink(missing_ok=True)
        if listed:
            (out / "exported.json").write_text(f'{{"format": "vlajax-exported", "version": 1, "files": {listed}}}')
        assert vlajax.write_report(run, out=out).report.is_file()
        assert [(out / "tables" / f"table-{name}.md").exists() for name in ("claims", "success")] == [False, True]
    assert (run / "run.json").is_file()


def plant(folder, names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("planted")


def test_a_stored_list_of_format_1_is_written_alike_and_its_files_are_removed(tmp_path):
    sample = Path(__file__).parents[2] / "stored/exported-v1"
    files = set(json.loads((sample / "exported.json").read_bytes())["files"])
    export.supersede(tmp_path, set(), files)
    assert (tmp_path / "exported.json").read_bytes() == (sample / "exported.json").read_bytes()
    out = shutil.copytree(sample, tmp_path / "out")
    plant(out, [*files, "tables/mine.csv"])
    vlajax.write_report(planted_runs.store(tmp_path / "run", lambda _: True), out=out)
    assert export.listed(out) == exported(out).keys() - {"tables/mine.csv"}
    assert "tables/mine.csv" in exported(out).keys() - files
    assert not exported(out).keys() & files


def test_an_edited_list_removes_only_files_that_lie_in_the_two_folders(tmp_path):
    out, kept = tmp_path / "out", ["outside.csv", "out/notes.txt", "out/tables/inner/a.csv", "out/other/a.csv"]
    plant(tmp_path, [*kept, "out/tables/stale.csv"])
    (out / "tables/link.csv").symlink_to(tmp_path / "outside.csv")
    names = ["../outside.csv", str(tmp_path / "outside.csv"), "tables/../notes.txt", "notes.txt", "other/a.csv"]
    names += ["tables", "tables/inner", "tables/inner/a.csv", "tables/*", "", "\0", 7, None]
    files = [*names, "tables/stale.csv", "tables/link.csv"]
    (out / "exported.json").write_text(json.dumps({"format": "vlajax-exported", "version": 1, "files": files}))
    export.supersede(out, export.listed(out), set())
    assert {path for path in tmp_path.rglob("*") if not path.is_dir()} == {tmp_path / name for name in kept}


@pytest.mark.parametrize(
    "content",
    [
        *(b"", b"\xff\xfe{", b"[]", b"null", pytest.param(b"[" * 100_000, id="deep")),
        b'{"format": "vlajax-exported", "version": 1}',
        b'{"format": "vlajax-exported", "version": 1, "files": [["tables/a.csv"]]}',
        b'{"format": "vlajax-exported", "version": "1", "files": ["tables/a.csv"]}',
        b'{"format": "vlajax-exported", "version": 2, "files": ["tables/a.csv"]}',
        b'{"format": "other", "version": 1, "files": ["tables/a.csv"]}',
    ],
)
def test_a_damaged_or_later_list_is_warned_of_and_names_no_file(tmp_path, caplog, content):
    plant(tmp_path, ["tables/a.csv"])
    (tmp_path / "exported.json").write_bytes(content)
    assert export.listed(tmp_path) == set()
    assert "exported.json is damaged or from a later release" in caplog.text


def test_a_folder_in_place_of_the_list_is_left_alone(tmp_path):
    plant(tmp_path, ["exported.json/mine.txt"])
    export.supersede(tmp_path, export.listed(tmp_path), set())
    with pytest.raises(vlajax.VlajaxError, match="Cannot write"):
        export.supersede(tmp_path, set(), {"tables/a.csv"})
    assert (tmp_path / "exported.json/mine.txt").is_file()


@pytest.mark.slow
def test_any_label_gives_a_report_and_files_of_its_own(tmp_path):
    labels = ("none", *LABELS, f"py:mine:Wrap[text={'long' * 80}]")
    run = planted_runs.store(tmp_path, lambda _: True, {"policy_name": "模型 $x$"}, tasks=2, episodes=1, methods=labels)
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)  # Matplotlib warns of a missing glyph, and of a collapsed layout.
        report = vlajax.write_report(run, export=True).report.read_text("utf-8")
    assert all(label in html.unescape(report) for label in labels)
    assert set(labels) < rows(run / "tables/table-success.csv")[0].keys()
    assert len(list(run.glob("figures/table-gate-*.png"))) == len(labels) - 1


def test_a_plot_spells_out_what_its_font_lacks_and_reads_no_formula():
    with matplotlib.rc_context({"text.usetex": True, "font.family": "DejaVu Sans"}), warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        figure = success.bars(LABELS, [("$\\x$ ไทย", [None] * 3)])
        plots.png(figure)
    texts = {each.get_text() for each in figure.findobj(Text)}
    assert {LABELS[0], r"py:mine:Wrap[text=\u8bf7\u505a]", r"py:mine:Wrap[text=\u5feb\u70b9]"} < texts


def test_markdown_shows_every_cell_as_it_was_written():
    texts = ["$a$ ~~b~~ *c* `d`", "![e](f) <g> &amp; | _h_", "中文\\"]
    written = export.as_markdown(Table("a\n\n# b", ["Name"], [[text] for text in texts]))
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(written)
    cells = [token.children for token in tokens if token.type == "inline"][2:]
    assert [[(each.type, each.content) for each in cell] for cell in cells] == [[("text", text)] for text in texts]
    assert r"\$a\$" in written, "GitHub reads a formula between bare dollars"


def test_latex_holds_other_scripts_so_that_pdflatex_does_not_stop():
    latex = export.as_latex(Table("Café", ["Name"], [["$请做$ --x\x1b"]]))
    spelled = r"\textbackslash{}u8bf7\textbackslash{}u505a"
    assert rf"\$\unicodetext{{请做}}{{{spelled}}}\$ -{{}}-x\textbackslash{{}}x1b \\" in latex
    assert latex.index(r"\providecommand{\unicodetext}") < latex.index(r"\caption{Café.}")


def test_a_caption_lies_below_the_label_that_panels_share():
    figure = Figure(layout="constrained")
    axes, label = figure.subplots(), figure.supxlabel("Step")
    add_caption(figure, "Incomplete. " * 20)
    figure.draw_without_rendering()
    caption, middle, panel = (each.get_tightbbox() for each in (figure.texts[-1], label, axes))
    assert caption.y1 <= middle.y0 < middle.y1 <= panel.y0
