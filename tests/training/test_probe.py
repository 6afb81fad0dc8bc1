import csv
from pathlib import Path

import numpy as np
import pytest

import vlajax
from vlajax.store.runs import StoredRun
from vlajax.suites.demonstrations.recordings import KEYS
from vlajax.suites.registry import load_suite
from vlajax.testing.data_sets import write_hdf5
from vlajax.training import probe
from vlajax.training.probe_report import write_probe


def test_the_first_releases_probe_opens_and_a_figure_that_is_not_finite_is_left_empty(tmp_path):
    records = list(StoredRun.open(Path(__file__).parents[1] / "stored" / "probe-v1").records())
    diverged = dict.fromkeys(records[0]) | {"step": 80, "gaps": dict.fromkeys(records[0]["gaps"])}
    write_probe(tmp_path, [*records, diverged])
    rows = list(csv.DictReader((tmp_path / "probe.csv").read_text().splitlines()))
    assert [row["step"] for row in rows] == ["20", "40", "60", "80"]
    assert (float(rows[2]["ratio"]), float(rows[0]["gap_zh"])) == pytest.approx((1.58507, 0.0261257), rel=1e-5)
    assert set(rows[3].values()) == {"80", ""}
    assert (tmp_path / "probe.png").read_bytes().startswith(b"\x89PNG")


def test_demonstrations_give_frames_from_along_each_tasks_first_episode(tmp_path):
    images = np.zeros((13, 4, 4, 3), np.uint8)
    states = [np.tile(start + np.arange(13.0)[:, None], 8) for start in (0, 100)]
    write_hdf5(
        tmp_path / "turn_on_the_stove_demo.hdf5",
        [dict(zip(KEYS, (images, images, own), strict=True)) for own in states],
    )
    seen = probe._demonstrated(tmp_path, None, load_suite("libero_goal"), [7], 3)
    assert [(task, obs[KEYS[2]][0]) for task, obs in seen] == [(7, 0), (7, 4), (7, 8)]
    with pytest.raises(vlajax.VlajaxError, match=r"no demonstration of tasks \[0\]"):
        probe._demonstrated(tmp_path, None, load_suite("libero_goal"), [0, 7], 3)
