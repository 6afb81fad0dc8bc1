"""Retention says what a run lacks, and a threshold does not pass on what was not measured."""

import pytest

import vlajax
from support import planted_runs, scripted
from support.planted_runs import LOST
from vlajax.retention import terminal


@pytest.fixture(scope="module")
def joined(tmp_path_factory):
    """Two of three shards, with one episode lost. The policy takes no noise, so it has one replicate."""
    folder = tmp_path_factory.mktemp("shards")

    def outcome(episode):
        return LOST if episode[1:5] == (0, 0, 0, "zh") else True

    shards = [planted_runs.store(folder / str(n), outcome, {"deterministic": True}, shard=f"{n}/3") for n in (0, 2)]
    return vlajax.write_report(*shards, out=folder / "joined").path


@pytest.mark.parametrize("name", ["", "episodes.parquet"])
def test_a_joined_report_names_its_absent_shard_in_the_json_the_terminal_and_the_page(joined, name, tmp_path, capsys):
    result = vlajax.measure_retention(joined / name, html=tmp_path / "page.html")
    [line] = result["incomplete"]
    assert "5 of 12 planned episodes" in line
    assert "(1 lost to infrastructure errors, 4 missing). Absent shards: 1/3." in line
    terminal.print_retention(result)
    assert line in capsys.readouterr().out
    assert line in (tmp_path / "page.html").read_text()


def test_one_shard_alone_names_the_others(joined):
    assert "Absent shards: 1/3, 2/3." in vlajax.measure_retention(joined.parent / "0")["incomplete"][0]


def test_a_threshold_fails_on_missing_episodes_unless_they_are_allowed(joined):
    [failure] = vlajax.measure_retention(joined, fail_under=0.9)["failures"]
    assert "5 of 12 planned episodes have no result, over --max-missing 0" in failure
    assert vlajax.measure_retention(joined, fail_under=0.9, max_missing=0.5)["failures"] == []


def test_a_whole_run_lacks_nothing(tmp_path):
    result = vlajax.measure_retention(planted_runs.store(tmp_path, lambda _: True, replicates=2), fail_under=1)
    assert (result["incomplete"], result["failures"]) == ([], [])


def test_an_agents_joined_report_knows_the_requests_that_were_not_sent(tmp_path):
    with scripted.serve(lambda _: scripted.steps(["Search"], 1)) as server:
        run = server.run(languages="en,zh", limit=3, out=tmp_path / "run").path
    lines = (run / "records.jsonl").read_bytes().splitlines(keepends=True)
    (run / "records.jsonl").write_bytes(b"".join(lines[:-3]))
    result = vlajax.measure_retention(vlajax.write_report(run, out=tmp_path / "joined"), fail_under=0.5)
    assert result == vlajax.measure_retention(run, fail_under=0.5)
    assert "3 of 12 planned requests" in result["incomplete"][0]
    assert len(result["failures"]) == 1
