"""The one command of the whole study, at small scale, and what its runs must hold."""

import contextlib
import csv
import io
import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

import vlajax
from support.watching import seeds_of_episodes
from vlajax.cli import commands
from vlajax.languages import bundled
from vlajax.studies import paper
from vlajax.suites.seeds import Purpose

pytestmark = pytest.mark.hub  # The prompts of en-cot are not bundled.
ROOT = Path(__file__).parents[2]
SPOKEN = {"languages": "en,zh,ko", "tasks": "0,4"}
SEARCH = {"bank_episodes": 2, "observations": 12, "trials": 0, "finalists": 1, "sites": "action@2,language@0"}
SIZES = {"suites": "tabletop", "episodes": 2, "tune_episodes": 1}
FLAGS = [f"--{name.replace('_', '-')}={value}" for name, value in (SIZES | SPOKEN | SEARCH).items()]
ENGLISH = [task.english for task in bundled.tasks("tabletop")]


@pytest.fixture(scope="module")
def study(tmp_path_factory, mini):
    out, printed = tmp_path_factory.mktemp("study"), io.StringIO()
    with pytest.MonkeyPatch.context() as patch, contextlib.redirect_stdout(printed):
        patch.setattr("vlajax.studies.paper.policy_from", lambda *_, **__: mini)  # It has compiled much already.
        patch.setattr(sys, "argv", ["vlajax", "study", "mini", "--out", str(out), *FLAGS])
        commands.run()
    (out / "printed.txt").write_text(printed.getvalue(), "utf-8")
    return out


@pytest.fixture(scope="module")
def report(study):
    return vlajax.Run(study / "report")


def rows(table, **wanted):
    return [row for row in table.to_pylist() if wanted.items() <= row.items()]


def test_it_prints_our_figures_beside_the_published_and_names_what_differs(study, report):
    printed = (study / "printed.txt").read_text("utf-8")
    assert all(text in printed for text in ("Ours, mini", "79.8–82.1", "62.6–70.9", "Translations:", "Site:", "Bank:"))
    with (study / "report/tables/published.csv").open(encoding="utf-8") as file:
        ours = {row[""]: row["Ours, mini"] for row in csv.DictReader(file)}
    rates = {
        np.mean([r["success"] for r in rows(report.episodes, method="none", language=each)]) for each in ("zh", "ko")
    }
    assert ours["none"] == "–".join(f"{100 * rate:.1f}" for rate in sorted(rates))


def test_the_same_call_in_python_resumes_a_finished_study_with_no_new_episode(mini, study, tmp_path, monkeypatch):
    folder = shutil.copytree(study, tmp_path / "study")
    seeds = seeds_of_episodes(monkeypatch)
    run = paper.study(mini, out=folder, **SIZES, **SPOKEN, **SEARCH)
    assert not seeds
    assert run.path == folder / "report"
    assert run.episodes.equals(vlajax.Run(study / "report").episodes)


def test_every_table_and_figure_is_exported_and_in_the_page(study, report):
    page, folder = report.report.read_text("utf-8"), study / "report"
    tables, figures = ({each.stem for each in (folder / kind).iterdir()} for kind in ("tables", "figures"))
    assert {"tabletop-claims", "tabletop-hotspots", "tabletop-controls", "tabletop-tuning-ceilings"} < tables
    in_main_table = {"tabletop-success", "tabletop-success-these-tasks"}
    for name in tables:
        assert all((folder / "tables" / f"{name}.{ending}").stat().st_size for ending in ("csv", "md", "tex"))
        title = (folder / "tables" / f"{name}.md").read_text("utf-8").split("**")[1]
        assert name in in_main_table or f"<h4>{title.replace(chr(39), '&#39;')}</h4>" in page
    on_the_page = {name.partition("--part")[0] for name in figures} - {"tabletop-success"}  # The bars are for papers.
    assert page.count("data:image/png") == len(on_the_page)
    assert all((folder / "figures" / f"{name}.pdf").read_bytes().startswith(b"%PDF") for name in figures)


def test_controls_get_their_prompts_and_stay_out_of_the_languages_figures(study, report):
    told = {
        (row["language"], row["init_state"]): row["instruction"] for row in rows(report.episodes, task=0, method="none")
    }
    assert (told["empty", 0], told["wrong-task", 0]) == ("", ENGLISH[1])
    assert len({told["paraphrase", 0], told["paraphrase", 1], ENGLISH[0]}) == 3
    alone = vlajax.Run(study / "tabletop" / "methods").summary
    for key in ("other_languages", "routes", "retention"):
        assert report.summary[key][0] == alone[key][0]
    assert [each["difference"] for each in report.summary["controls"] if each["language"] == "wrong-task"] == [-1]


def test_en_cot_wraps_every_language_but_english(report):
    told = {row["language"]: row["instruction"] for row in rows(report.episodes, task=0, method="en-cot")}
    assert told["en"] == ENGLISH[0]
    assert told["zh"].endswith(f"english, then follow it: {bundled.rows('tabletop')[0]['zh']}")


def test_the_share_of_right_neighbours_is_that_of_the_banks_tasks(study, report):
    banks = {
        "stepwise": vlajax.load_bank(study / "tabletop" / "bank"),
        "stepwise[tuned,leave-out]": vlajax.load_tuning(study / "tabletop" / "tuning").load_bank(),
    }
    for method, bank in banks.items():
        episodes = rows(report.episodes, method=method, language="ko", init_state=0)
        assert len(episodes) == 2
        for episode in episodes:
            steps = rows(report.steps, method=method, language="ko", init_state=0, task=episode["task"])
            assert episode["right_task"] == np.mean(
                [bank.task[step["neighbours"]] == episode["task"] for step in steps]
            )
            assert "leave-out" not in method or episode["right_task"] == 0
    left_out = rows(report.episodes, method="centred[leave-out]", language="zh")
    assert [(row["task"], row["retrieved"]) for row in left_out] == [(0, ENGLISH[4]), (4, ENGLISH[0])]


def test_methods_are_compared_with_stepwise_on_paired_episodes(report):
    def rate(method):
        return np.mean([row["success"] for row in rows(report.episodes, method=method) if row["language"] != "en"])

    found = {(each["method"], each["against"]): each["difference"] for each in report.summary["between_methods"]}
    assert found["centred", "stepwise[tuned]"] == pytest.approx(rate("centred") - rate("stepwise[tuned]"))
    assert ("all-steps", "stepwise") in found
    assert ("all-steps", "stepwise[tuned]") not in found


def test_random_steps_and_centred_do_not_depend_on_what_else_is_run(mini, study, report, tmp_path):
    settings = {"languages": "ko", "tasks": "4", "episodes": 2, "methods": "random-steps,centred", "animations": False}
    alone = vlajax.evaluate(mini, **settings, bank=study / "tabletop" / "bank", out=tmp_path).steps.to_pylist()
    among = [row for row in rows(report.steps, language="ko", task=4) if row["method"] in ("random-steps", "centred")]
    assert alone == among


def test_random_steps_takes_the_rate_of_the_real_gate(mini, study, tmp_path, caplog):
    caplog.set_level("INFO", "vlajax")
    methods = "random-steps[tau=0],random-steps[tau=2]"
    run = vlajax.evaluate(
        mini, languages="ko", tasks="4", episodes=1, methods=methods, bank=study / "tabletop" / "bank", out=tmp_path
    )
    assert [cell["gate_rate"] for cell in run.summary["cells"]] == [1, 0]
    assert "the gate's rate: 4/4" in caplog.text


def test_eval_takes_the_choice_that_did_best_in_closed_loop(mini, study, tmp_path):
    tuning = vlajax.load_tuning(study / "tabletop" / "tuning")
    finalists = [each for each in tuning.results["finalists"] if each["method"] == "stepwise"]
    [chosen] = [each for each in finalists if (each["site"], each["settings"]) == (tuning.site, tuning.settings)]
    assert chosen["success_rate"] == max(each["success_rate"] for each in finalists)
    settings = {"languages": "ko", "tasks": "4", "episodes": 1, "animations": False}
    run = vlajax.evaluate(mini, **settings, methods="stepwise[alpha=0.3]", tuned=tuning.path, out=tmp_path)
    [manifest] = run.summary["runs"]
    assert manifest["settings"]["methods"]["stepwise[alpha=0.3]"] == tuning.settings | {"alpha": 0.3}
    assert manifest["about"]["bank"]["site"] == tuning.site


def test_a_stopped_tuning_resumes_to_the_same_choice_and_never_meets_an_evaluated_state(
    mini, study, tmp_path, monkeypatch
):
    folder = shutil.copytree(study / "tabletop" / "tuning", tmp_path / "tuning")
    expected, lines = (folder / "tuning.json").read_bytes(), (folder / "records.jsonl").read_bytes().splitlines(True)
    (folder / "tuning.json").unlink()
    shutil.rmtree(folder / "banks" / "action-2")
    (folder / "records.jsonl").write_bytes(b"".join(lines[:6]))
    with pytest.raises(vlajax.VlajaxError, match="resumes it"):
        vlajax.load_tuning(folder)
    seeds = seeds_of_episodes(monkeypatch)
    vlajax.tune(mini, **SPOKEN, **SEARCH, episodes=1, out=folder)
    assert (folder / "tuning.json").read_bytes() == expected
    assert len((folder / "records.jsonl").read_bytes().splitlines()) == len(lines)
    assert {seed >> 30 for seed in seeds} == {Purpose.BANK, Purpose.TUNING}


def test_a_tuning_of_format_1_still_opens(mini, tmp_path):
    stored = ROOT / "tests" / "stored" / "tuning-v1"
    choice = json.loads((stored / "tuning.json").read_bytes())["choice"]
    settings = {"languages": "ko", "tasks": "4", "episodes": 1, "animations": False}
    run = vlajax.evaluate(mini, **settings, methods="stepwise", tuned=stored, out=tmp_path)
    assert run.summary["runs"][0]["settings"]["methods"]["stepwise"] == choice["stepwise"]
    assert f"tuning chose {choice['site']}" in run.report.read_text("utf-8")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"methods": "stepwise[tuned]"}, "Pass it as --tuned"),
        ({"methods": "centred"}, "need a bank"),
        ({"tuned": "gone"}, "gone is not a tuning"),
        ({"languages": "en,empty", "hotspots": True}, "Hotspots need"),
        ({"languages": "en,parafrase"}, "The controls are"),
    ],
)
def test_bad_arguments_are_refused_before_anything_is_written(mini, tmp_path, change, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason):
        vlajax.evaluate(mini, **change, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()
