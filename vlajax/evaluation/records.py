"""How an episode is kept in a run."""

from typing import Any

import numpy as np

from vlajax.alignment.sensitivity import measure
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.rollouts import Rollout
from vlajax.files.errors import VlajaxError
from vlajax.policies.alignable import AlignablePolicy
from vlajax.runs.journal import Record
from vlajax.runs.store import StoredRun

KIND = "episodes"
_STEP_FIELDS = ("actions", "gate", "neighbours", "similarity")


def to_record(rollout: Rollout, measured_by: AlignablePolicy | None = None) -> Record:
    """The record of a rollout. With `measured_by`, each kept observation also gets that policy's r."""
    job, outcome, steps = rollout.job, rollout.outcome, rollout.steps
    by_step: dict[str, Any] = {
        field: np.array([step[field] for step in steps]) for field in _STEP_FIELDS if steps and field in steps[0]
    }
    if measured_by and rollout.observations and outcome.error is None:
        noise = [job.noise(step) for step in range(len(steps))]
        by_step["ratio"] = np.array([each.ratio for each in measure(measured_by, rollout.observations, noise)])
    return {
        **job.episode._asdict(),
        "instruction": job.prompt,
        "reset_seed": job.start.seed,
        "success": outcome.success,
        "steps": len(steps),
        "sim_steps": outcome.sim_steps,
        "error": outcome.error,
        "error_kind": outcome.error_kind,
        "actions": list(outcome.trace),
        "other_tasks": list(outcome.other_tasks),
        "path": outcome.path,
        "by_step": by_step,
    }


def latest_records(run: StoredRun) -> dict[Episode, Record]:
    """Each episode's last record, which replaces that of an infrastructure error before it."""
    if run.kind != KIND:
        raise VlajaxError(f"{run.path} holds {run.kind}, not robot episodes. Report each kind alone.")
    return {Episode.of(record): record for record in run.records()}


def counts(record: Record | None) -> bool:
    """Whether an episode has a result. One that is missing, or was lost to infrastructure, has none."""
    return record is not None and record["success"] is not None
