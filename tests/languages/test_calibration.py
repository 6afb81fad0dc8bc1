"""Stored runs and tunings hold digests of the calibration pairs, and resume only while those stay the same."""

import hashlib
import json

import pytest

from vlajax.languages import bundled
from vlajax.languages.instructions import InstructionTable

# Of every language's pairs in their order, as commit 2671d00 gives them.
RELEASED = {
    "tabletop": "ab3c3887d6094dfe",
    "libero_spatial": "f15ccd5154b45f90",
    "libero_object": "0957d4b4dcce2d07",
    "libero_goal": "4554b3614a55fd30",
    "libero_10": "d6d69b5189a19dfc",
}


def digest(suite):
    pairs = InstructionTable(suite, bundled.tasks(suite)).whole_calibration()
    return hashlib.sha256(json.dumps(pairs).encode()).hexdigest()[:16]


@pytest.mark.parametrize("suite", RELEASED)
def test_the_calibration_is_that_of_the_release(suite):
    assert digest(suite) == RELEASED[suite]


def test_a_sixth_bundled_suite_changes_no_calibration(monkeypatch):
    rows, sixth = bundled.rows, ({"name": "wave"} | {code: f"wave in {code}" for code in bundled.LANGUAGES},)
    monkeypatch.setattr(bundled, "SUITES", ("sixth", *bundled.SUITES))
    monkeypatch.setattr(bundled, "rows", lambda suite: sixth if suite == "sixth" else rows(suite))
    assert {suite: digest(suite) for suite in RELEASED} == RELEASED
    table = InstructionTable("sixth", bundled.tasks("sixth"))
    assert [row.instruction for row in table.select([0], ["th"])] == ["wave in th"]
    assert len(table.calibration("th")) == 52
