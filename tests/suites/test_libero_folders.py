"""Folders of BDDL files in the real simulator."""

import numpy as np
import pytest

import vlajax
from support.bddl_files import BOWL_ON_PLATE, installed_states, task, write
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.planning import make_plan
from vlajax.store.runs import StoredRun
from vlajax.testing import toy

pytestmark = [pytest.mark.libero, pytest.mark.slow]
STUDY = {"languages": "en", "episodes": 1, "workers": 1, "animations": False}


def test_faults_that_only_libero_reveals_are_all_named_before_a_run_is_stored(tmp_path):
    handle = task(goal="(Open wooden_cabinet_1_handle)").replace("(top_side", "(handle")
    files = {
        "a": task().replace("LIBERO_Tabletop", "LIBERO_Garden"),
        "b": task().replace("plate_1 - plate", "plate_1 - plates"),
        "c": task(goal="(Under plate_1 flat_stove_1)"),
        "d": task(goal="(Open plate_1)"),
        "e": task(),
        "f": task(),
        "g": handle,
    }
    suite = write(tmp_path / "tasks", files)
    np.savez(tmp_path / "tasks" / "e.npz", np.pad(installed_states(), ((0, 0), (0, 13))))
    with pytest.raises(vlajax.VlajaxError) as refusal:
        vlajax.evaluate(toy.Scripted(lambda obs, noise: noise), suite=suite, **STUDY, out=tmp_path / "run")
    causes = [
        "a.bddl: LIBERO has no problem libero_garden_manipulation",
        "b.bddl: LIBERO has no object of the kind plates. Did you mean plate",
        "c.bddl: LIBERO has no predicate under",
        "d.bddl: LIBERO cannot test (open plate_1)",
        f"e.bddl: a state of its scene has 79 values, but those in {tmp_path}/tasks/e.npz have 92",
        "g.bddl: (open wooden_cabinet_1_handle) names wooden_cabinet_1_handle, which LIBERO cannot find",
    ]
    for line, cause in zip(str(refusal.value).splitlines()[1:], causes, strict=True):
        assert cause in line
    assert not list(tmp_path.glob("run/[!.]*"))


def test_a_run_on_a_folder_sees_the_wrong_task_warns_of_its_tasks_and_is_tied_to_their_files(tmp_path):
    files = {
        "KITCHEN_SCENE1_left_over_words": task("put the bowl on the plate"),
        "KITCHEN_SCENE2_bowl": task("set the bowl down on the dish", BOWL_ON_PLATE),
        "done": task("put the wine bottle on the rack", "(True plate_1)"),
    }
    options = STUDY | {"suite": write(tmp_path / "tasks", files) + "[max_steps=130]", "tasks": [0, 2]}
    np.savez(tmp_path / "tasks" / "done.npz", installed_states()[:2])
    run = vlajax.evaluate("mini", **options, out=tmp_path / "run")
    wrong, done = run.episodes.to_pylist()
    assert (wrong["success"], wrong["sim_steps"], wrong["other_tasks"]) == (False, 130, [1])
    assert "on(akita_black_bowl_1,plate_1)" in wrong["actions"]
    assert (done["success"], done["sim_steps"]) == (True, 1)
    assert StoredRun.open(run.path).about["published_success"] is None
    report = run.report.read_text()
    for warning in (
        "task 2, the goal already holds",
        "tasks 0, 2, the instruction is that",
        "task 0, there are no init",
    ):
        assert warning in report
    assert "not stock" not in report

    bank = vlajax.collect_bank("mini", suite=options["suite"], tasks=[2], episodes=1, workers=1)
    assert not make_plan(EvalOptions("mini", **options, bank=bank, out=run.path)).bank_warnings()
    stored = (run.path / "records.jsonl").read_bytes()
    write(tmp_path / "tasks", {"KITCHEN_SCENE2_bowl": task("set the bowl down on the dish")})
    with pytest.raises(vlajax.VlajaxError, match="task_files"):
        vlajax.evaluate("mini", **options, out=run.path)
    assert (run.path / "records.jsonl").read_bytes() == stored
    [warning] = make_plan(EvalOptions("mini", **options, bank=bank, out=run.path)).bank_warnings()
    assert "built on other task files of libero:tasks" in warning
