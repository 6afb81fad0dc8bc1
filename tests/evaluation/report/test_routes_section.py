"""The routes table asks for a second replicate exactly where retention lacks one."""

import pytest

from support import planted_runs
from support.planted_runs import LOST, MISSING
from vlajax.evaluation.analysis.summary import SuiteReport, summarise
from vlajax.evaluation.report import episodes, routes
from vlajax.report.explorer import address


@pytest.mark.parametrize(
    ("replicates", "second", "empty_replicates", "deterministic", "asks"),
    [
        (1, True, (), False, True),
        (1, True, (), True, False),
        (1, True, (0,), False, False),
        (2, True, (), False, False),
        (2, True, (1,), False, False),
        (2, MISSING, (), False, True),
        (2, LOST, (), False, True),
    ],
)
def test_the_hint_follows_the_episodes_that_have_a_result(replicates, second, empty_replicates, deterministic, asks):
    results = planted_runs.results(
        lambda episode: second if episode.replicate else True,
        {"deterministic": deterministic},
        suite="tabletop",
        replicates=replicates,
    )
    for episode, record in results.records.items():
        if episode.replicate in empty_replicates:
            record["actions"] = []
    summary = summarise([results])
    _, _, table, *_ = routes.section(SuiteReport(results, summary, summary))
    assert any("--replicates 2" in note for note in table.notes) == asks
    assert ("one replicate" in summary["retention"][0]["reasons"].get("within", "")) == asks


def test_a_confusion_names_both_instructions_and_links_to_its_failures():
    about, texts = {"task_names": {"0": "raise the cup", "1": "lift the bowl"}}, {"task 0 in en": "lift the cup"}
    results = planted_runs.results(lambda episode: episode.language == "en", about, tasks=2, instructions=texts)
    for episode, record in results.records.items():
        record["other_tasks"] = [1] if (episode.task, episode.language) == (0, "zh") else []
    summary = summarise([results])
    *_, table = routes.section(SuiteReport(results, summary, summary))
    assert table.rows == [["lift the cup", "lift the bowl", "Chinese", "2"]]
    where = {"task": 0, "method": "none", "language": ["zh"], "outcome": "failure", "other_task": 1}
    assert table.rows[0][0].address == address("table", where)
    [listed] = [column.values for column in episodes.explorer(results).columns if column.key == "other_task"]
    assert listed == [1 if (episode.task, episode.language) == (0, "zh") else None for episode in results.records]
