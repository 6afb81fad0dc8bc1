"""What a scan stores: a record for each episode, the scan's settings, and its description."""

from typing import Any, NotRequired, TypedDict

import numpy as np
from jaxtyping import Float

from vlajax.errors import VlajaxError
from vlajax.evaluation.records import RunAbout
from vlajax.store.journal import Position
from vlajax.store.runs import StoredRun

KIND = "scan"
VERSION = 1
MOST_SAMPLED_STEPS = 256
Key = tuple[int, int]
"""A task's index, and an episode's index among that task's."""


class Outcome(TypedDict):
    """What became of one prompt in one episode."""

    instruction: str  # As the method got it.
    told: str | None  # What the policy was told in the end. None if the prompt was not understood.
    understood: bool | None  # None under a method that cannot tell.
    refused: bool
    gate_rate: float | None


class EpisodeRecord(TypedDict):
    """An episode as the journal stores it. One that could not be read has only the first four fields.

    A square is the mean, over a step's executed actions, of the squared difference from the English ones under no
    method. It is in the robot's units, and is NaN for a prompt that was refused.
    """

    task: int
    episode: int
    place: str
    error: str | None
    frames: NotRequired[str]  # A checksum of the frames that the policy saw.
    in_bank: NotRequired[bool]  # Whether one of them is among those that a bank keeps as samples.
    outcomes: NotRequired[list[list[Outcome]]]  # By method and language.
    squares: NotRequired[Float[np.ndarray, "step method language size"]]
    other_tasks: NotRequired[Float[np.ndarray, "step instruction size"]]
    other_noise: NotRequired[Float[np.ndarray, "step size"]]
    english: NotRequired[Float[np.ndarray, "step 2 size"]]  # The mean and the variance of each step's actions.
    unit: NotRequired[Float[np.ndarray, " size"]]  # What one normalised unit is in the robot's.
    sampled: NotRequired[int]  # In a sensitivity episode, r and the shift are kept for one step in this many.
    ratio: NotRequired[Float[np.ndarray, " sampled_step"]]
    shift: NotRequired[Float[np.ndarray, "sampled_step language layer"]]


class ScanSettings(TypedDict):
    """All that decides a scan's records, but for the frames themselves, of which each record has a checksum."""

    scan_format: int
    policy: str
    data: dict[str, Any]
    tasks: dict[str, str]  # The English of each task that is scanned, by its index.
    episodes: dict[str, int]  # How many episodes each has.
    other_instructions: list[str]
    languages: list[str]
    methods: dict[str, dict[str, Any]]
    instructions: dict[str, str]
    calibration: dict[str, str]
    bank: str | None
    stride: int
    seed: int
    sensitivity_episodes: int
    tuned_bank: NotRequired[str]
    translator: NotRequired[str]
    translations: NotRequired[dict[str, str]]


class ScanAbout(RunAbout):
    """What describes a scan without deciding its records."""

    data_name: str
    data_kind: str
    data_tasks: int  # How many the data set has, scanned or not.
    data_notes: list[str]


StoredScan = StoredRun[ScanSettings, ScanAbout]


def check_version(run: StoredScan) -> None:
    """Refuses a scan that a later release wrote."""
    if run.kind == KIND and (version := run.settings.get("scan_format")) != VERSION:
        raise VlajaxError(f"{run.path} has scan format version {version}, and this vlajax reads {VERSION}. Upgrade it.")


def latest_positions(run: StoredScan) -> dict[Key, Position]:
    """Gives the place of each episode's last record, by task and episode, whatever order they were written in."""
    return dict(sorted({(record["task"], record["episode"]): at for at, record in run.located_records()}.items()))
