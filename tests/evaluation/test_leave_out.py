import dataclasses
import types

import numpy as np
import pytest

import vlajax
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Arm, Lineup
from vlajax.evaluation.plan import Study
from vlajax.evaluation.rollouts import Rollout
from vlajax.languages.bundled import Task
from vlajax.languages.instructions import Instruction
from vlajax.methods.base import Materials, Stepwise
from vlajax.testing import toy

ENGLISH = ["lift", "push", "lift", "pull"]
SUITE = types.SimpleNamespace(
    name="shared", published_states=None, tasks=[Task(index, str(index), text) for index, text in enumerate(ENGLISH)]
)


@pytest.fixture(scope="module")
def materials():
    policy, tasks = toy.Toy(), np.repeat(np.arange(4, dtype=np.int32), 2)
    bank = vlajax.build_bank(policy, [toy.observation(step, ENGLISH[task]) for step, task in enumerate(tasks)])
    return Materials(policy, dataclasses.replace(bank, task=tasks, origin=bank.origin | {"suite": SUITE.name}), {})


def lineup_of(materials):
    rows = [Instruction(SUITE.name, index, "en", text, "") for index, text in enumerate(ENGLISH)]
    return Lineup(SUITE, 0, rows, {"out": Arm(Stepwise(k=8), materials, leave_out=True)})


@pytest.mark.parametrize(("task", "kept"), [(0, {1, 3}), (2, {1, 3}), (1, {0, 2, 3})])
def test_leave_out_drops_every_task_with_the_same_instruction(materials, task, kept):
    lineup = lineup_of(materials)
    job = lineup.job(Episode(SUITE.name, task, 0, 0, "en", "out"))
    step = job.policy.infer(toy.observation(0, job.prompt))
    assert lineup.retrieval(Rollout(job, [step])) == {"right_task": 0}
    assert sorted(step["neighbours"]) == [index for index, own in enumerate(materials.bank.task) if own in kept]


def test_a_bank_of_one_instruction_leaves_nothing(materials):
    bank = dataclasses.replace(materials.bank, task=np.array([0, 2] * 4, np.int32))
    with pytest.raises(vlajax.VlajaxError, match="only the instruction 'lift'"):
        lineup_of(dataclasses.replace(materials, bank=bank)).job(Episode(SUITE.name, 0, 0, 0, "en", "out"))


@pytest.mark.parametrize(
    ("task", "label", "marked"),
    [(0, "stepwise[leave-out]", True), (1, "stepwise[leave-out]", False), (0, "stepwise", False)],
)
def test_only_a_run_that_used_to_leak_gets_a_setting_that_keeps_it_from_resuming(materials, task, label, marked):
    rows, counts = (
        [Instruction(SUITE.name, task, "en", ENGLISH[task], "")],
        ("episodes", "replicates", "seed", "sensitivity_episodes"),
    )
    design = {
        "suite": SUITE,
        "simulator": {},
        "instructions": rows,
        "methods": {label: Stepwise()},
        **dict.fromkeys(counts, 1),
    }
    assert ("leave_out" in Study(policy=materials.policy, materials=materials, **design).settings()) == marked
