"""Every exported figure fits a paper's column, and all exported files compile in a paper, as they are."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import vlajax
from support import planted_runs
from support.figures import assert_fits_a_column, checking_exports
from support.latex import assert_compiles
from vlajax.evaluation.analysis.summary import SuiteReport, summarise
from vlajax.evaluation.report import hotspots, methods, outputs, routes, steps
from vlajax.evaluation.report.tuning import write_tuning_report
from vlajax.report import html
from vlajax.report.blocks import Heading, Text
from vlajax.training.probe_report import write_probe

STORED = Path(__file__).parents[2] / "stored"
CODES = (
    "en zh fr ja ko es pt ar th vi de hi it nl pl ru tr uk sv fi "
    "da cs el he hu id ro bn ta te ur fa sw ms bg hr sk sl lt lv"
)


@pytest.fixture(autouse=True)
def _no_page(monkeypatch):
    """The page would draw every figure once more."""
    monkeypatch.setattr(html, "write", lambda path, *_: path.write_text(""))


def names(folder):
    return {path.stem for path in folder.glob("figures/*.pdf")}


@pytest.mark.latex
def test_a_real_run_and_a_tuning(tmp_path):
    run = shutil.copytree(STORED / "half-done-run-v1", tmp_path / "run")
    with checking_exports() as checked:
        vlajax.write_report(run, export=True)
        write_tuning_report(json.loads((STORED / "tuning-v1/tuning.json").read_bytes()), run)
    kinds = ("success", "ratio", "hotspots", "gate-stepwise-alpha=0_5")
    assert {"ceilings", "settings", *(f"tabletop-{kind}" for kind in kinds)} <= names(run)
    assert len(checked) == len(names(run))
    spelled_out = [path.name for path in run.glob("tables/*.tex") if "unicodetext" in path.read_text()]
    assert not spelled_out, "pdfLaTeX has every character of our own text"
    assert_compiles(run)


@pytest.mark.slow
@pytest.mark.latex
def test_an_incomplete_run_of_forty_languages_and_ten_methods_with_long_labels(tmp_path):
    own = f"py:mine:Wrap[text=请做ضعไทย<b>$x_1$&5%{'long' * 20}]"
    labels = ("none", own, *(f"centred[floor=0.{digit}]" for digit in range(1, 9)))
    rng = np.random.default_rng(0)

    def outcome(episode):
        return planted_runs.LOST if rng.random() < 0.01 else bool(rng.random() < 0.6)

    run = planted_runs.store(tmp_path, outcome, tasks=2, episodes=1, languages=CODES.split(), methods=labels)
    with checking_exports() as checked:
        vlajax.write_report(run, export=True)
    assert {"table-success", "table-success--part2"} < names(run)
    assert [any(text.startswith("Incomplete") for text in texts) for texts in checked] == [True] * len(names(run))
    assert_compiles(run)


def test_hotspots_of_forty_languages():
    rng = np.random.default_rng(0)
    found = {"languages": [{"language": code, "by_progress": rng.random(10).tolist()} for code in CODES.split()]}
    sheets = assert_fits_a_column(hotspots.shift_maps(found, rng.random((18, 10)).tolist()))
    assert {"Chinese", "Thai"} < {text for texts in sheets for text in texts}


def test_a_probe_of_forty_languages(tmp_path):
    rng = np.random.default_rng(0)
    figures = dict.fromkeys(["ratio", "language", "vision", "gap", "noise_gap"], 0.5)
    gaps = [dict(zip(CODES.split(), 10 ** rng.uniform(-6, 0, 40), strict=True)) for _ in range(3)]
    with checking_exports() as checked:
        write_probe(tmp_path, [{"step": 500_000 * index, "gaps": each, **figures} for index, each in enumerate(gaps)])
    assert [texts.count("Each language") for texts in checked] == [1]


def sections_of(results, sections):
    summary = summarise([results])
    return [list(section(SuiteReport(results, summary, summary))) for section in sections]


def test_a_section_with_nothing_to_say_is_left_out():
    results = planted_runs.results(lambda _: True, languages=["en"])
    sections = methods.section, methods.tests_section, routes.section, steps.ratio_section, steps.gate_section
    assert set(sections) < set(outputs.SECTIONS)
    assert sections_of(results, sections) == [[]] * len(sections)


def test_a_section_starts_by_saying_what_it_shows():
    results = planted_runs.results(lambda _: True, suite="tabletop", methods=("none", "stepwise"))
    for blocks in sections_of(results, (methods.section, methods.tests_section, routes.section, steps.gate_section)):
        assert [type(block) for block in blocks[:2]] == [Heading, Text]
