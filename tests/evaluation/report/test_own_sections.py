"""A section from outside the package appears in the page and in the exported files, through public names alone."""

import csv
import re
import sys

import pytest

import vlajax
from support import planted_runs, scripted

OUTSIDE = """
import vlajax
from matplotlib.figure import Figure


def wins(given: vlajax.SectionInput):
    won = [row["task"] for row in given.episodes.to_pylist() if row["success"]]
    tasks = sorted(set(won))
    yield vlajax.Heading(f"<Wins> on {given.suite}")
    yield vlajax.Text(f"{len(given.summary['cells'])} cells & no more")
    yield vlajax.Table("Wins by task", ["Task", "Wins"], [[task, won.count(task)] for task in tasks])
    figure = Figure()
    figure.colorbar(figure.add_subplot(projection="polar").scatter(won, won, c=won))
    yield vlajax.Plot(figure, "Where it wins", name="wins")
"""


def first_tasks_win(episode):
    return planted_runs.MISSING if episode[1:3] == (2, 1) else episode.task < 2


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "lab_sections", raising=False)
    (tmp_path / "lab_sections.py").write_text(OUTSIDE)
    return planted_runs.store(tmp_path / "run", first_tasks_win)


def test_a_named_section_is_shown_and_exported_and_its_files_go_with_it(run, run_command):
    run_command("report", str(run), "--sections", "py:lab_sections:wins", "--export")
    page = (run / "report.html").read_text("utf-8")
    for text in ("&lt;Wins&gt; on table", "2 cells &amp; no more", "<th>1</th><td>4</td>", 'alt="Where it wins"'):
        assert text in page
    with (run / "tables/table-wins-by-task.csv").open(newline="") as file:
        rows = [(row["Task"], row["Wins"], row["Missing episodes in the run"]) for row in csv.DictReader(file)]
    assert rows == [("0", "4", "2"), ("1", "4", "2")]
    assert len(list(run.glob("*/table-wins*"))) == 5

    vlajax.write_report(run)
    assert not list(run.glob("*/table-wins*"))
    assert (run / "tables/table-success.csv").is_file()


def test_a_section_gets_each_suite_alone_and_cannot_change_a_figure(run, tmp_path):
    seen = []

    def meddle(given):
        suites = {row["suite"] for key in ("cells", "comparisons", "routes") for row in given.summary[key]}
        seen.append((given.suite, suites | set(given.episodes["suite"].to_pylist()), len(given.summary["runs"])))
        given.summary["cells"][0]["success_rate"] = -1
        return [vlajax.Table("Success", ["Mine"], [["mine"]])]

    other = planted_runs.store(tmp_path / "other", lambda _: True, suite="other")
    report = vlajax.write_report(run, other, out="joined", export=True, sections=[meddle])
    assert seen == [("table", {"table"}, 1), ("other", {"other"}, 1)]
    assert report.summary["cells"][0]["success_rate"] == 2 / 3
    bundled, mine = ((report.path / f"tables/other-{name}.csv").read_text() for name in ("success", "success-2"))
    assert (bundled.split()[0], mine.split()) == ("Language,none", ["Mine", "mine"])


@pytest.mark.parametrize(
    ("section", "said"),
    [
        ("lab_sections:wins", "name one as py:MODULE:FUNCTION"),
        ("py:lab_sections:losses", "lab_sections has no losses"),
        (lambda given: given.summary["nothing"], "(KeyError: 'nothing')"),
        (lambda given: "words", "gave a str"),
        (lambda given: [vlajax.Table("Mine", ["a", "b"], [[1]])], "every row needs 2 cells"),
        (lambda given: [vlajax.Plot("figure.png", "Mine")], "Matplotlib figure"),
    ],
)
def test_a_faulty_section_is_explained(run, section, said):
    with pytest.raises(vlajax.VlajaxError, match=re.escape(said)):
        vlajax.write_report(run, sections=[section])
    assert not (run / "report.html").exists()


def test_an_agents_page_takes_a_section_too(tmp_path):
    def count(given):
        yield vlajax.Text(f"{given.suite}: {len(given.episodes)} rollouts, {len(given.summary['studies'])} model")

    with scripted.serve(lambda _: scripted.steps(["Search"], 1)) as server:
        run = server.run(languages="en,zh", limit=1, replicates=2, out=tmp_path)
    plain = run.report.read_text("utf-8")
    added = (
        '<details class="section" open><summary><h3><bdi>Further results</bdi></h3></summary>\n'
        '<div id="further-results">\n<p class="plain">synthetic: 4 rollouts, 1 model</p>\n</div></details>\n'
    )
    page = vlajax.write_report(tmp_path, sections=[count]).report.read_text("utf-8")
    assert page == plain.replace("</main>", f"{added}</main>") != plain


def test_the_caveats_of_a_users_method_are_shown(tmp_path):
    run = planted_runs.store(tmp_path / "run", lambda _: True, {"caveats": ["Mine peeks at the goal."]})
    assert "Mine peeks at the goal." in vlajax.write_report(run).report.read_text("utf-8")
