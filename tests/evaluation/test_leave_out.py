import dataclasses
import types

import numpy as np
import pytest

import vlajax
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Assignment, JobFactory
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.rollouts import Rollout
from vlajax.languages.bundled import Task
from vlajax.languages.instructions import Instruction
from vlajax.methods.arms import Arm
from vlajax.methods.bundled.stepwise import Stepwise
from vlajax.methods.labels import Label
from vlajax.testing import toy

ENGLISH = ["lift", "push", "lift", "pull"]
SUITE = types.SimpleNamespace(
    name="shared",
    published_states=None,
    action_size=2,
    tasks=[Task(index, str(index), text) for index, text in enumerate(ENGLISH)],
)


@pytest.fixture(scope="module")
def context():
    policy, tasks = toy.Toy(), np.repeat(np.arange(4, dtype=np.int32), 2)
    bank = vlajax.build_bank(policy, [toy.observation(step, ENGLISH[task]) for step, task in enumerate(tasks)])
    return vlajax.MethodContext(
        policy, dataclasses.replace(bank, task=tasks, origin=bank.origin | {"suite": SUITE.name}), {}
    )


def jobs_of(context):
    rows = [Instruction(SUITE.name, index, "en", text, "") for index, text in enumerate(ENGLISH)]
    return JobFactory(SUITE, 0, rows, {"out": Arm(Label.parse("stepwise[leave-out]"), Stepwise(k=8), context)})


@pytest.mark.parametrize(("task", "kept"), [(0, {1, 3}), (2, {1, 3}), (1, {0, 2, 3})])
def test_leave_out_drops_every_task_with_the_same_instruction(context, task, kept):
    jobs = jobs_of(context)
    job = jobs.job(Assignment(Episode(SUITE.name, task, 0, 0, "en", "out")))
    step = job.policy.infer(toy.observation(0, job.prompt))
    assert jobs.retrieval(Rollout(job, [step])) == {"right_task": 0}
    assert sorted(step["neighbours"]) == [index for index, own in enumerate(context.bank.task) if own in kept]


def test_a_bank_of_one_instruction_leaves_nothing(context):
    bank = dataclasses.replace(context.bank, task=np.array([0, 2] * 4, np.int32))
    with pytest.raises(vlajax.VlajaxError, match="only the instruction 'lift'"):
        jobs_of(dataclasses.replace(context, bank=bank)).job(Assignment(Episode(SUITE.name, 0, 0, 0, "en", "out")))


@pytest.mark.parametrize(
    ("task", "label", "marked"),
    [(0, "stepwise[leave-out]", True), (1, "stepwise[leave-out]", False), (0, "stepwise", False)],
)
def test_only_a_run_that_used_to_leak_gets_a_setting_that_keeps_it_from_resuming(context, task, label, marked):
    plan = Plan(
        options=EvalOptions(context.policy, out="run"),
        suite=SUITE,
        simulator={},
        instructions=[Instruction(SUITE.name, task, "en", ENGLISH[task], "")],
        arms={label: Arm(Label.parse(label), Stepwise(), context)},
        context=context,
        episodes=1,
        resources=None,
    )
    assert ("leave_out" in plan.settings()) == marked
