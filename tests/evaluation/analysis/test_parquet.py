import numpy as np
import pyarrow.parquet as pq

import vlajax
from vlajax.evaluation.analysis import parquet
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.records import latest_records
from vlajax.store.runs import StoredRun


def test_the_steps_are_those_of_the_journal_however_they_are_divided(small_run, tmp_path, monkeypatch):
    monkeypatch.setattr(parquet, "_EPISODES_PER_GROUP", 7)
    divided = vlajax.write_report(small_run.path, out=tmp_path)
    assert pq.read_metadata(tmp_path / "steps.parquet").num_row_groups == 6
    assert divided.episodes.equals(small_run.episodes)
    assert divided.steps.equals(small_run.steps)
    steps = divided.steps.to_pylist()
    for record in StoredRun.open(small_run.path).records():
        own = [step for step in steps if Episode.of(step) == Episode.of(record)]
        for field, values in record["by_step"].items():
            np.testing.assert_array_equal(np.array([step[field] for step in own], values.dtype), values)


def test_a_report_holds_no_actions_or_neighbours(small_run):
    held = latest_records(StoredRun.open(small_run.path)).values()
    assert {field for record in held for field in record["by_step"]} == {"gate", "ratio"}
