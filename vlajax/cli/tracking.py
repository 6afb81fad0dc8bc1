"""The flag `--track`, which the commands that write a run or a probe share."""

import dataclasses

import vlajax
from vlajax.cli.starting import loading


@dataclasses.dataclass(frozen=True, kw_only=True)
class TrackFlag:
    """Whether a command logs its figures."""

    track: bool = False
    """Also log the figures to Weights & Biases, which needs vlajax[track]. The variables WANDB_PROJECT, WANDB_NAME and
    WANDB_MODE apply as usual."""


def check_account(track: bool) -> None:
    """Under `--track`, checks before the work begins that its figures can be logged."""
    if track:
        with loading():
            from vlajax.runs import tracking
        tracking.check_account()


def log_figures(track: bool, run: "vlajax.Run") -> None:
    """Under `--track`, logs a finished run."""
    if track:
        vlajax.track(run)
