"""What a robot's run stores: a record for each episode, the run's settings, and its description."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

import numpy as np
from jaxtyping import Float, Shaped

from vlajax.errors import VlajaxError, log
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.rollouts import Rollout
from vlajax.interventions.contrast import action_differences, distances, measure_contrast
from vlajax.interventions.sensitivity import measure
from vlajax.interventions.shifts import measure_shifts
from vlajax.methods.tuned import TuningResults
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import NotUnderstoodError, Observation, Policy
from vlajax.policies.stateful import refuse_stateful
from vlajax.store.journal import Position
from vlajax.store.runs import StoredRun
from vlajax.suites.events import phases

KIND = "episodes"
STEP_FIELDS = ("actions", "gate", "neighbours", "similarity")
_BRIEF_STEP_FIELDS = ("gate", "ratio", "contrast")


class StepErrors(TypedDict):
    """How far each other language moves the actions, at each step of an English episode."""

    languages: list[str]
    action_error: Float[np.ndarray, "step language"]
    phase: Sequence[str]


class StepShifts(StepErrors):
    """How far each other language moves the hidden state too. The action error is that of the normalised chunk."""

    shift: Float[np.ndarray, "step language layer"]


class Retrieval(TypedDict, total=False):
    """The instruction that a method found in the bank, and the share of its finds that are of the episode's task."""

    retrieved: str
    right_task: float


class Source(TypedDict):
    """Names the episode that a record was reused from, which has the same task, initial state and replicate."""

    language: str
    method: str


class EpisodeRecord(Retrieval):
    """An episode as the journal stores it. `docs/formats.md` explains the fields, as columns of the Parquet files."""

    suite: str
    task: int
    init_state: int
    replicate: int
    language: str
    method: str
    instruction: str
    reset_seed: int
    success: bool | None  # None if the episode was lost to an infrastructure error.
    steps: int
    sim_steps: int
    error: str | None
    error_kind: str | None
    actions: list[str]
    told: NotRequired[str | None]
    understood: NotRequired[bool]  # Only a policy that can tell has it.
    other_tasks: NotRequired[list[int]]  # Only a simulator that watches them has it.
    judged: NotRequired[bool]  # False where the simulator reported neither success nor failure.
    path: NotRequired[Float[np.ndarray, "point 3"] | None]
    by_step: dict[str, Shaped[np.ndarray, "step ..."]]
    shifts: NotRequired[StepShifts]
    action_errors: NotRequired[StepErrors]  # Of the executed actions, for a policy that gives nothing else.
    refused_languages: NotRequired[list[str]]  # Those that `action_errors` lacks, since the policy refused the prompt.
    reused_from: NotRequired[Source]  # Only an episode that is the same as an earlier one of its run has it.
    place: NotRequired[Position]  # It is not stored: `latest_records` adds it, for `whole`.


class RunSettings(TypedDict):
    """All that decides a run's records. An unused feature's key is left out, so that older runs still resume."""

    policy: str
    suite: str
    simulator: dict[str, str]
    tasks: list[int]
    languages: list[str]
    methods: dict[str, dict[str, Any]]
    episodes: int
    replicates: int
    seed: int
    sensitivity_episodes: int
    bank: str | None
    instructions: dict[str, str]
    calibration: dict[str, str]
    hotspots: NotRequired[bool]
    translator: NotRequired[str]
    translations: NotRequired[dict[str, str]]
    tuned_bank: NotRequired[str]
    leave_out: NotRequired[str]
    shard: NotRequired[str]


class BankAbout(TypedDict):
    """What a report says of a bank."""

    site: str
    steps: int
    median_ratio: float | None  # None for a bank of the contrast.
    median_contrast: NotRequired[float]
    origin: dict[str, Any]


class RunAbout(TypedDict):
    """What describes a run without deciding its records. An older run lacks the keys that are not required."""

    policy_name: str
    policy_notes: Sequence[str]
    sources: dict[str, str]
    bank: BankAbout | None
    deterministic: NotRequired[bool]
    draws_own_noise: NotRequired[bool]
    task_names: NotRequired[dict[str, str]]
    prompt_tokens: NotRequired[dict[str, int]]
    published_success: NotRequired[float | None]
    suite_tasks: NotRequired[int]
    suite_reference: NotRequired[str]  # What --suite was, where that is more than the suite's name.
    no_camera: NotRequired[bool]  # The suite gives no pictures, so no episode can be filmed.
    tuning: NotRequired[TuningResults]
    tuned: NotRequired[Sequence[str]]
    tuned_bank: NotRequired[BankAbout | None]
    caveats: NotRequired[list[str]]
    warnings: NotRequired[list[str]]  # What was wrong when the simulator was tried.
    unpaired: NotRequired[bool]  # A seed did not repeat the start.


RobotRun = StoredRun[RunSettings, RunAbout]


def to_record(rollout: Rollout) -> EpisodeRecord:
    """Returns the record of a rollout."""
    job, outcome, steps = rollout.job, rollout.outcome, rollout.steps
    by_step = {name: np.array([step[name] for step in steps]) for name in STEP_FIELDS if steps and name in steps[0]}
    record: EpisodeRecord = {
        "suite": job.episode.suite,
        "task": job.episode.task,
        "init_state": job.episode.init_state,
        "replicate": job.episode.replicate,
        "language": job.episode.language,
        "method": job.episode.method,
        "instruction": job.prompt,
        "reset_seed": job.start.seed,
        "success": outcome.success,
        "steps": len(steps),
        "sim_steps": outcome.sim_steps,
        "error": outcome.error,
        "error_kind": outcome.error_kind,
        "actions": list(outcome.trace),
        "path": outcome.path,
        "by_step": by_step,
    }
    if outcome.other_tasks is not None:
        record["other_tasks"] = list(outcome.other_tasks)
    if not outcome.judged:
        record["judged"] = False
    if rollout.refused:
        record["told"], record["understood"] = None, False
    elif steps:
        told = steps[0].get("told", job.prompt)
        record["told"] = None if told is None else str(told)
        if "understood" in steps[0]:
            record["understood"] = bool(steps[0]["understood"])
    return record


def add_measurements(
    record: EpisodeRecord,
    rollout: Rollout,
    policy: Policy,
    translations: Mapping[str, str],
    other_tasks: Sequence[str],
    batch_size: int,
) -> None:
    """Adds to a record what a policy allows to be measured at each observation that the rollout kept.

    Args:
        record: The rollout's record.
        rollout: What happened.
        policy: The policy under no method. Its sensitivity ratio r is measured if it shows its hidden states.
        translations: The instruction in other languages. What each changes is measured.
        other_tasks: The instructions against which the contrast is measured.
        batch_size: The largest number of observations that the policy gets at once.
    """
    seen, outcome = rollout.observations, rollout.outcome
    if not seen or rollout.refused or outcome.error is not None:
        return
    refuse_stateful(policy, "The measurement of hotspots")
    noise = [rollout.job.noise(step) for step in range(len(seen))]
    if isinstance(policy, AlignablePolicy):
        record["by_step"]["ratio"] = np.array([step.ratio for step in measure(policy, seen, noise)])
    else:
        if refused := [code for code, text in translations.items() if not _acts_on(policy, seen[0], text)]:
            record["refused_languages"] = refused
        translations = {code: text for code, text in translations.items() if code not in refused}
        other_tasks = [text for text in other_tasks if _acts_on(policy, seen[0], text)]
    if other_tasks:
        record["by_step"]["contrast"] = measure_contrast(policy, seen, noise, other_tasks, batch_size)
    if not translations:
        return
    elapsed = rollout.job.policy.spec.actions_per_query * np.arange(len(seen))
    languages, prompts = list(translations), list(translations.values())
    phase = phases(outcome.trace, outcome.event_steps, elapsed)
    if isinstance(policy, AlignablePolicy):
        shift, error = measure_shifts(policy, seen, noise, prompts)
        record["shifts"] = {"languages": languages, "shift": shift, "action_error": error, "phase": phase}
    else:
        error = distances(action_differences(policy, seen, noise, prompts, batch_size)).astype(np.float32)
        record["action_errors"] = {"languages": languages, "action_error": error, "phase": phase}


def _acts_on(policy: Policy, obs: Observation, prompt: str) -> bool:
    """A policy that interprets its prompts may refuse one, and then has no actions to compare."""
    try:
        policy.infer({**obs, "prompt": prompt})
    except NotUnderstoodError:
        log.warning("%s refuses %r, so the hotspots leave it out.", policy.spec.name, prompt)
        return False
    return True


def latest_records(run: RobotRun) -> dict[Episode, EpisodeRecord]:
    """Returns each episode's last record, which replaces that of an infrastructure error before it.

    Of the steps' fields, only the gate and the sensitivities stay in memory. The rest is most of a run, and `whole`
    reads it again.
    """
    if run.kind != KIND:
        raise VlajaxError(f"{run.path} holds {run.kind}, not robot episodes. Report each kind alone.")
    return {Episode.of(record): _brief(place, record) for place, record in run.located_records()}


def _brief(place: Position, record: EpisodeRecord) -> EpisodeRecord:
    kept = {name: values for name, values in record["by_step"].items() if name in _BRIEF_STEP_FIELDS}
    return {**record, "by_step": kept, "place": place}


def whole(record: EpisodeRecord) -> EpisodeRecord:
    """Reads one of the `latest_records` again, with all of its steps' fields."""
    return record["place"].read()


def counts(record: Mapping[str, Any] | None) -> bool:
    """Returns whether an episode has a result. One that is missing, or was lost to infrastructure, has none."""
    return record is not None and record["success"] is not None
