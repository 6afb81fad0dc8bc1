import csv
import re

import vlajax
from support import planted_runs
from vlajax.evaluation.analysis.summary import summarise
from vlajax.evaluation.report import headline, methods, success, terminal
from vlajax.store.runs import RunStore

METHODS = ("none", "centred", "interpret", "interpret[leave-out]")


def fields(episode):
    """Of six Chinese episodes, none gets one task wrong, centred four, interpret none, and leave-out two."""
    index, foreign = 2 * episode.task + episode.init_state, episode.language != "en"
    wrong = index < dict(zip(METHODS, (1, 4, 0, 2), strict=True))[episode.method] and foreign
    wrong |= episode.language == "wrong-task" or (episode.method, index) == (METHODS[3], 0)
    understood = not (foreign and index == 5 and episode.method == "interpret")
    own = {"other_tasks": [9] if wrong else [], "told": "lift <b>" if understood else None}
    return own if episode.method == "none" else own | {"understood": understood}


def succeeds(episode):
    return episode.language == "en" or (episode.method == "centred" and episode.task == 2)


def planted(**design):
    results = planted_runs.results(succeeds, **{"methods": METHODS, "languages": ("en", "zh", "wrong-task"), **design})
    for episode, record in results.records.items():
        record.update(fields(episode))
    return results


EXPECTED = [
    ["Wrong task", "1 of 6", "4 of 6", "0 of 6", "2 of 6"],
    ["Wrong task in English", "0 of 6", "0 of 6", "0 of 6", "1 of 6"],
    ["Not understood", "–", "0 of 6", "1 of 6", "0 of 6"],
]


def test_the_main_table_has_each_methods_harm_on_the_page_in_the_terminal_and_in_the_files(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.setenv("COLUMNS", "120")
    results = planted()
    with RunStore(tmp_path) as store:
        store.begin("episodes", results.runs[0].settings, results.runs[0].about, {})
        store.append(results.records.values())
    run = vlajax.write_report(tmp_path, export=True)
    pooled = [(row["wrong_tasks"], row["not_understood"]) for row in run.summary["other_languages"]]
    assert pooled == [(1, None), (4, 0), (0, 1), (2, 0)]
    assert list(csv.reader((tmp_path / "tables/table-success.csv").read_text("utf-8").splitlines()))[-3:] == EXPECTED
    page = run.report.read_text("utf-8")
    assert "Wrong task 1 of 6 4 of 6" in " ".join(re.sub("<[^>]*>", " ", page).split())
    assert "#/table?language=zh&amp;method=centred&amp;remarks=wrong+task" in page
    assert "lift &lt;b&gt;" in page
    assert "lift <b>" not in page
    assert {"told", "understood"} <= set(run.episodes.column_names)
    terminal.print_summary(run.summary)
    printed = " ".join(capsys.readouterr().out.split())
    assert "Wrong task 1 of 6 4 of 6 0 of 6 2 of 6" in printed
    assert "methods, centred, raises success in Chinese by 33.3 points" in printed
    assert "under it, more episodes complete a wrong task." in printed
    assert [row[-1] for row in methods.side_by_side(run.summary).rows] == EXPECTED[0][1:]


def test_no_gain_is_named_without_the_rise_in_wrong_tasks_that_came_with_it():
    [paragraph] = [text for text in headline.paragraphs(summarise([planted()])) if "centred (+33.3 points)" in text]
    assert re.findall(r"In ([\w ]+), episodes complete a wrong task more often under (.*?)\.", paragraph) == [
        ("the other languages", "centred (4 of 6) and interpret[leave-out] (2 of 6) than with no method (1 of 6)"),
        ("English", "interpret[leave-out] (1 of 6) than with no method (0 of 6)"),
    ]
    significant = headline.paragraphs(summarise([planted(tasks=3, episodes=12)]))
    [gain] = [text for text in significant if text.startswith("The method centred raises success")]
    assert "complete a wrong task more often under centred (6 of 36) than with no method (1 of 36)" in gain


def test_a_count_that_one_older_record_leaves_open_is_unknown_and_not_too_low():
    results = planted()
    older = next(record for key, record in results.records.items() if key[-2:] == ("zh", "centred"))
    for key in ("other_tasks", "told", "understood"):
        del older[key]
    pooled = [(row["wrong_tasks"], row["not_understood"]) for row in summarise([results])["other_languages"]]
    assert pooled[:3] == [(1, None), (None, None), (0, 1)]


def test_a_count_that_no_method_reports_is_only_in_the_exported_table(tmp_path):
    results = planted(methods=("none",))
    with RunStore(tmp_path) as store:
        store.begin("episodes", results.runs[0].settings, results.runs[0].about, {})
        store.append(results.records.values())
    run = vlajax.write_report(tmp_path, export=True)
    assert success.table(run.summary).rows[-1] == ["Wrong task", "1 of 6"]
    assert (tmp_path / "tables/table-success.csv").read_text("utf-8").splitlines()[-1] == "Not understood,–"


def test_a_run_in_english_alone_shows_its_harm_too():
    rows = success.table(summarise([planted(languages=("en",))])).rows
    assert [row[0] for row in rows] == ["English", "Wrong task in English", "Not understood in English"]
