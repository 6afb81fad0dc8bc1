"""Wherever an interval and its p-value point different ways, the reader is told why and which to trust."""

import csv
import html
import io

import numpy as np
import pytest

import vlajax
from support import planted_runs, scripted
from vlajax.agents.report import terminal as agent_terminal
from vlajax.evaluation.analysis.summary import summarise
from vlajax.evaluation.report import findings, hotspots, methods, paper
from vlajax.evaluation.report import terminal as robot_terminal
from vlajax.report import disagreements, export
from vlajax.retention import terminal as retention_terminal
from vlajax.stats.paired import paired

FIVE_TASKS = "With only 5 tasks, the sign-flip test cannot give a p below 0.062"


def test_five_tasks_are_named_as_the_reason_in_every_table_and_sentence(capsys):
    def outcome(episode):
        repaired = {"none": 0, "stepwise": 2, "all-steps": 0}[episode.method]
        return episode.language == "en" or episode.init_state < repaired + (episode.task == repaired)

    design = {"languages": ("en", "zh", "empty"), "methods": ("none", "stepwise", "all-steps")}
    summary = summarise([planted_runs.results(outcome, tasks=5, episodes=4, **design)])
    assert FIVE_TASKS in findings.in_words(summary)[-1].text
    tables = [make(summary) for make in (methods.side_by_side, methods.between_methods, methods.controls)]
    tables += [paper.claims(summary, summary), *(methods.tests(summary, pooled=pooled) for pooled in (True, False))]
    for table in tables:
        assert all(FIVE_TASKS in render(table) for render in (export.as_markdown, export.as_latex))
        rows = list(csv.DictReader(io.StringIO(export.as_csv(table))))
        assert len(rows) == len(table.rows)
        assert any(FIVE_TASKS in row["Note"] and "trust p" in row["Note"] for row in rows)
    robot_terminal.print_summary(summary)
    printed = capsys.readouterr().out
    assert printed.count("significant on these 5 tasks") == printed.count("not established for other tasks") == 2


def test_a_reason_is_given_exactly_where_the_two_disagree():
    rng, reasons = np.random.default_rng(0), set()
    for _ in range(150):
        tasks = rng.integers(2, 12)
        test = paired(rng.choice([0, 0.05, 0.1, 1], tasks, p=rng.dirichlet([1, 2, 2, 0.5])))
        test["p_holm"] = min(1, test["p_value"] * rng.integers(1, 6))
        excludes = bool(test["interval"]) and test["interval"][0] > 1e-9
        for shown in (disagreements.UNCORRECTED, disagreements.CORRECTED, disagreements.BOTH):
            reason = disagreements.of_difference(test, shown)
            assert bool(reason) == (bool(test["interval"]) and any((test[key] < 0.05) != excludes for key in shown))
            assert ("With only" in reason) == (bool(reason) and tasks < 6)
            assert ("Holm" in reason) == (bool(reason) and excludes and test["p_value"] < 0.05)
            reasons.add("" if "With only" in reason else reason)
    assert len(reasons - {""}) == 3
    assert all("trust" in reason.lower() for reason in reasons - {""})


def retention_texts(tasks, changed, tmp_path, capsys):
    rows = [
        {"task": task, "language": language, "replicate": replicate, "actions": [*"abcdef"[:kept], *[language] * 6][:6]}
        for task in range(tasks)
        for language in ("en", "zh")
        for replicate in range(6)
        for kept in [6 - changed(task)]
    ]
    retention_terminal.print_retention(vlajax.measure_retention(rows, html=tmp_path / "page.html"))
    return capsys.readouterr().out, html.unescape((tmp_path / "page.html").read_text())


def test_retention_explains_a_language_on_four_tasks(tmp_path, capsys):
    for text in retention_texts(4, lambda task: 3 + task % 2, tmp_path, capsys):
        assert "With only 4 tasks, the sign-flip test cannot give a p below 0.062 (1 of the 16" in text


def test_retention_explains_a_loss_that_only_some_tasks_have(tmp_path, capsys):
    for text in retention_texts(12, lambda task: 6 if task == 0 else int(task < 7), tmp_path, capsys):
        assert "Trust p that language changes the route on these tasks" in text


@pytest.mark.parametrize(
    ("retention", "interval", "p", "holm", "said"),
    [
        (0.8, [0.7, 0.9], 0.01, 0.02, None),
        (0.9, [0.7, 1.1], 0.2, 0.4, None),
        (0.9, [0.7, 1.1], 0.03, 0.06, None),
        (0.8, [0.7, 0.9], 0.02, 0.08, "Trust Holm's p"),
        (0.8, [0.7, 0.9], 0.12, 0.12, "bootstrap interval can be too narrow"),
        (0.9, [0.7, 1.1], 0.01, 0.02, "the interval is two-sided"),
        (1.2, [1.1, 1.3], 0.99, 1.0, "looks only for a retention below 1"),
    ],
)
def test_each_disagreement_of_a_languages_retention_has_its_own_reason(retention, interval, p, holm, said):
    row = {"retention": retention, "interval": interval, "p_value": p, "p_holm": holm, "tasks": 9}
    assert said in disagreements.of_language(row) if said else not disagreements.of_language(row)


def test_a_correlation_inside_its_baseline_with_a_small_p_is_explained():
    def test(correlation, p):
        return {"correlation": correlation, "baseline_interval": [-0.2, 0.2], "p_value": p}

    found = dict.fromkeys(("hotspot_rate", "top_share_of_shift", "top_share_of_action_error", "overlap"))
    found |= dict.fromkeys(("overlap_by_chance", "hotspots_critical", "steps_critical"))
    found |= {"steps": 1, "episodes": 1, "phases": [], "agreement": test(0.5, 0.001)}
    found |= {"ratio_predicts_shift": test(0.18, 0.04), "ratio_predicts_action_error": test(-0.5, 1.0)}
    table = hotspots.overview(found).footnoted()
    assert [row[-1] for row in table.rows[-3:]] == ["", "(1)", "(2)"]
    assert ("inside its baseline" in table.notes[0], "below its baseline" in table.notes[1]) == (True, True)


def test_an_agents_report_explains_five_tasks(tmp_path, capsys):
    def needs_translate(request):
        asked = scripted.Asked(request)
        right = asked.language == "en" or "Translate" in asked.system or (asked.index, asked.language) == (0, "fr")
        return scripted.steps(["Search"], asked.answer if right else "wrong")

    with scripted.serve(needs_translate) as server:
        run = server.run(languages="en,zh,fr", limit=5, conditions="no-translate", out=tmp_path)
    agent_terminal.print_summary(run.summary)
    assert capsys.readouterr().out.count(FIVE_TASKS) == 1, "after the findings"
    assert run.report.read_text().count(FIVE_TASKS) == 3, "the page also has the effects by language"
