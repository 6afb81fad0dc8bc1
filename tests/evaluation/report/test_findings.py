"""The top of a robot's report: the findings in words, the chart of changes, the main table and the terminal."""

import csv
import json
import re
from pathlib import Path
from urllib.parse import parse_qs

import numpy as np
import pytest

import vlajax
from support import planted_runs
from support.figures import assert_all_fit_a_column
from vlajax.evaluation.analysis.results import join
from vlajax.evaluation.analysis.summary import SuiteReport, summarise
from vlajax.evaluation.report import changes, episodes, findings, headline, precision, success, terminal
from vlajax.report.blocks import Folded, Text
from vlajax.store.runs import StoredRun

PINNED = Path(__file__).parents[2] / "stored" / "pinned"
NAMES = {str(task): f"open drawer <{task}>" for task in range(10)}


def report_of(outcome, about=None, **design):
    results = planted_runs.results(outcome, about, **design)
    summary = summarise([results])
    return SuiteReport(results, summary, summary)


def words(outcome, **design):
    report = report_of(outcome, **design)
    return " ".join(headline.paragraphs(report.summary, report.results))


def planted(episode):
    """Chinese fails in two of four states and Thai in one, and both always fail task 3. centred repairs everything."""
    if episode.language == "en" or episode.method == "centred":
        return True
    return episode.task != 3 and episode.init_state >= {"zh": 2, "th": 1}[episode.language]


@pytest.fixture(scope="module")
def report():
    design = {"languages": ("en", "zh", "th"), "methods": ("none", "stepwise", "centred"), "instructions": {}}
    about = {"task_names": NAMES, "policy_notes": ["It is a toy."], "sources": {"zh": "model-translated"}}
    return report_of(planted, about, tasks=10, episodes=4, **design)


def test_each_finding_links_to_the_episodes_that_it_speaks_of(report):
    found = [parse_qs(text.address.partition("?")[2]) for text in headline.paragraphs(report.summary, report.results)]
    gap = {"language": ["en", "zh", "th"], "method": ["none"]}
    methods = [{"language": ["zh", "th"], "method": [method]} for method in ("centred", "stepwise")]
    assert found == [gap, gap | {"task": ["3", "0"]}, *methods]


def test_a_run_that_cannot_be_filmed_offers_no_command_to_film_it(tmp_path):
    for about, offered in (({}, True), ({"no_camera": True}, False)):
        planted_runs.store(folder := tmp_path / str(offered), lambda episode: True, about)
        [results] = join([StoredRun.open(folder)])
        assert bool(episodes.explorer(results).detail(0).command) == offered


def test_the_findings_give_the_gap_the_worst_places_and_each_method_with_its_limits(report):
    gap, where, helps, rest = headline.paragraphs(report.summary, report.results)
    assert gap == (
        "The policy's success rate is 100.0% in English and 56.2% in the 2 other languages, a gap of 43.8 points that "
        "is statistically significant (p = 0.002)."
    )
    assert "from 45.0% in Chinese to 67.5% in Thai" in where
    assert "on “open drawer <3>” (from 100% to 0%) and “open drawer <0>” (from 100% to 62%), with 8 more" in where
    assert helps.startswith("The method centred raises success in the other languages by 43.8 points, to 100.0%")
    assert "(p = 0.004 after Holm's correction). That closes 100% of the gap." in helps
    assert "only tasks that the bank holds" in helps
    assert rest.startswith("The method stepwise (+0.0 points) shows no statistically significant effect")


def test_caveats_that_change_the_reading_are_not_folded(report):
    blocks = list(findings.section(report))
    [visible] = [block.text for block in blocks if isinstance(block, Text)]
    assert visible == "It is a toy. The instructions in zh are model-translated."
    assert isinstance(blocks[-1], Folded)


def test_the_best_of_several_methods_is_judged_by_holms_p():
    def outcome(episode):
        return episode.language == "en" or episode.method == "stepwise"

    alone = words(outcome, tasks=6, episodes=1, methods=("none", "stepwise"))
    assert "a change that is statistically significant (p = 0.031)" in alone
    among = report_of(outcome, tasks=6, episodes=1, methods=("none", "stepwise", "all-steps")).summary
    assert "is not statistically significant (p = 0.062 after Holm's correction)" in headline.three_sentences(among)[-1]
    assert "raises" not in " ".join(headline.paragraphs(among))


def test_a_gain_is_not_named_without_its_cost_in_english():
    def outcome(episode):
        return episode.init_state > 0 if episode.method == "centred" else episode.language == "en"

    summary = report_of(outcome, tasks=7, episodes=4, methods=("none", "centred")).summary
    assert "Success in English falls under centred (-25.0 points)." in headline.paragraphs(summary)[-1]
    assert headline.three_sentences(summary)[-1].endswith("under it, success in English falls by 25.0 points.")


def in_english(episode):
    return episode.language == "en"


@pytest.mark.parametrize(
    ("outcome", "design", "said"),
    [
        (in_english, {"languages": ("en",)}, "100.0% in English, and no other language has a result"),
        (lambda e: e.task > 0, {"languages": ("zh", "ar")}, "66.7% over 2 languages, and there is no English result"),
        (lambda e: e.task > 0, {"languages": ("zh",)}, "Success is lowest on task 0 (0%)."),
        (in_english, {"tasks": 1, "episodes": 8}, "on this task (p = 0.008) but is not established for other tasks"),
        (in_english, {"tasks": 1, "episodes": 1}, "cannot be tested on one initial state"),
        (in_english, {"tasks": 2, "episodes": 2}, "100.0 points that is not statistically significant (p = 0.500)"),
        (in_english, {"languages": ("empty",)}, "does not compare languages. In the controls, success is 0.0% with an"),
        (in_english, {"languages": ("en", "zh", "paraphrase"), "tasks": 6}, "may be due to wording, not language"),
        (in_english, {"methods": ("stepwise", "centred")}, "Under stepwise, the policy's success rate is 100.0%"),
        (lambda e: not in_english(e), {"tasks": 6}, "so English is behind by 100.0 points, which is statistically"),
        (lambda e: True, {}, "100.0% in Chinese, so this run shows no gap."),
        (lambda e: False, {}, "0.0% in Chinese, so this run cannot tell whether the language matters"),
        (lambda e: planted_runs.LOST, {}, "No episode has a result yet."),
        (lambda e: in_english(e) == (e.task == 0) or planted_runs.LOST, {}, "so the gap cannot be measured"),
        (
            lambda e: planted_runs.LOST if (e.language, e.task) == ("zh", 0) else in_english(e) and e.task > 0,
            {},
            "66.7% in English and 0.0% in Chinese; on the episodes that have a result on both sides, there is a gap of "
            "100.0 points",
        ),
    ],
)
def test_an_unusual_run_is_described_as_what_it_is(outcome, design, said):
    report = report_of(outcome, **design)
    assert said in " ".join(headline.paragraphs(report.summary, report.results))
    assert list(success.section(report))


def test_120_of_120_shows_both_intervals_and_that_only_more_tasks_narrow_the_wider():
    report = report_of(lambda episode: True, tasks=12, episodes=10, languages=("en",))
    assert success.table(report.summary).rows[0] == ["English", "100.0 [77, 100]\n(97, 100)"]
    [advice] = precision.advice(report, of_change=False)
    assert "is 3.1 points wide, and about 21 episodes per task (--episodes, now 10) would halve it" in advice.text
    assert "25 tasks (now 12) would halve it. More episodes of the same tasks would hardly narrow it." in advice.text
    assert not list(changes.section(report))


def test_languages_and_replicates_of_one_initial_state_narrow_no_interval():
    def intervals(**design):
        summary = report_of(lambda e: in_english(e) or e.init_state > e.task, episodes=5, **design).summary
        return [summary[key][0]["interval_these_tasks"] for key in ("other_languages", "comparisons")]

    np.testing.assert_allclose(intervals(languages=("en", "zh", "th", "ar"), replicates=3), intervals())


def test_the_chart_draws_each_change_with_both_of_its_intervals(report):
    shown = changes.changes(report.summary)
    assert [change.label for change in shown] == ["Chinese", "Thai", "All but English", "centred", "stepwise"]
    blocks = list(changes.section(report))
    *intervals, marks = blocks[1].figure.axes[0].lines[:3]
    thin, thick = (line.get_xdata() for line in sorted(intervals, key=lambda line: line.get_linewidth()))
    np.testing.assert_allclose(marks.get_xdata(), [-55, -32.5, -43.75, 43.75, 0])
    np.testing.assert_allclose(thin[:2], 100 * np.array(shown[0].test["interval"]))
    np.testing.assert_allclose(thick[:2], 100 * np.array(shown[0].test["interval_these_tasks"]))
    assert_all_fit_a_column(blocks)


def test_the_exported_tables_keep_one_interval_each_and_no_two_rows_share_a_name(tmp_path):
    planted_runs.store(tmp_path, in_english, tasks=12, episodes=10, languages=("en", "zh", "wrong-task"))
    vlajax.write_report(tmp_path, export=True)
    for name, cell in (("success", "100.0 [77, 100]"), ("success-these-tasks", "100.0 [97, 100]")):
        rows = list(csv.reader((tmp_path / f"tables/table-{name}.csv").read_text("utf-8").splitlines()))
        assert rows[:2] == [["Language", "none"], ["English", cell]]
        assert len({row[0] for row in rows}) == len(rows)
    assert all((tmp_path / f"figures/table-{name}.pdf").exists() for name in ("success", "changes"))


def test_a_cell_of_the_main_table_links_to_its_own_episodes(report):
    rows = {row[0]: row for row in success.table(report.summary).rows}
    assert rows["All but English"][3].address == "#/table?language=zh&language=th&method=centred"


def test_the_terminal_prints_the_main_table_and_three_sentences(report, capsys):
    terminal.print_summary(report.summary)
    table, _legend, sentences = capsys.readouterr().out.strip().split("\n\n")
    assert re.search(r"Chinese +45.0 +\[\d+, \d+\].*\n +\(31, 60\)", table)
    assert [line.count(". ") for line in sentences.splitlines()] == [0, 0, 0]


@pytest.mark.parametrize("name", ["run-v1", "guessed-run-v1", "half-done-run-v1"])
def test_a_summary_of_an_earlier_release_is_printed_whole_in_80_columns(name, capsys, monkeypatch):
    for variable, value in {"COLUMNS": "80", "FORCE_COLOR": "1", "TERM": "dumb"}.items():
        monkeypatch.setenv(variable, value)
    summary = json.loads((PINNED / f"{name}.json").read_bytes())["summary"]
    terminal.print_summary(summary)
    terminal.print_study(summary)
    printed = capsys.readouterr().out
    assert max(map(len, printed.splitlines())) <= 80
    assert all(cell["method"] in printed for cell in summary["cells"])
    assert printed.count("success rate is") == 2
