"""Logs the figures of a run or a probe to Weights & Biases."""

import contextlib
import os
from collections.abc import Callable, Iterator, Mapping
from operator import itemgetter
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError, cause_of
from vlajax.plugins import import_extra
from vlajax.report import export
from vlajax.runs import metrics
from vlajax.store.finished import Run
from vlajax.store.runs import RunStore, StoredRun
from vlajax.training.probe_report import KIND as PROBE_KIND

# The other settings hold users' prompts, addresses or digests.
_SETTINGS = (
    *("suite", "languages", "episodes", "replicates", "seed", "shard"),
    *("model", "benchmark", "training", "config"),
)


def check_account() -> None:
    """Refuses to begin long work whose figures could not be logged, since wandb is absent or not logged in."""
    wandb = import_extra("wandb", "track")
    if wandb.run is None and wandb.setup().settings.mode == "online":
        try:
            wandb.login()
        except wandb.Error as error:
            raise VlajaxError(
                f"--track cannot log in to Weights & Biases ({cause_of(error)}). Run wandb login, or set "
                "WANDB_API_KEY. With WANDB_MODE=offline, the figures are kept on the disk for wandb sync."
            ) from None


def track(run: Run | str | os.PathLike[str]) -> None:
    """Logs the figures of a finished run, or of a probe, to Weights & Biases. It needs `vlajax[track]`.

    If this process has a wandb run open, as a training script does, the figures join its next logged step and that run
    stays open. Otherwise they go to a new wandb run that is named after the folder. The variables `WANDB_PROJECT`,
    `WANDB_ENTITY`, `WANDB_NAME` and `WANDB_MODE` apply as usual, and the default project is `vlajax`.

    Args:
        run: What `evaluate`, `scan`, `run_agent` or `write_report` returned, or the folder of a run or a probe.

    Examples:
        >>> vlajax.track(vlajax.evaluate("mini", languages="en,th", out="runs/tracked"))  # doctest: +SKIP
    """
    folder = run.path if isinstance(run, Run) else Path(run)
    if (stored := RunStore(folder).stored()) and stored.kind == PROBE_KIND:
        with following_probe(folder):
            return
    summary = Run(folder).summary
    with _opened(folder, summary.get("kind", "eval")) as (tracker, is_ours):
        if is_ours:
            tracker.config.update(_config(summary["runs"][0]))
        pictures = sorted(name for name in export.listed(folder) if name.endswith(".png"))
        images = {name.removesuffix(".png"): _image(folder / name) for name in pictures}
        tracker.log(metrics.of_summary(summary) | images, commit=is_ours)


@contextlib.contextmanager
def following_probe(folder: Path) -> Iterator[Callable[[Mapping[str, Any]], None]]:
    """Logs the checkpoints that a probe holds already, and yields a function that logs one more.

    The wandb run is opened only for the first record, so a new probe that is refused leaves no empty run behind.
    """
    with contextlib.ExitStack() as stack:
        trackers: list[Any] = []

        def log_checkpoint(record: Mapping[str, Any]) -> None:
            if not trackers:
                tracker, is_ours = stack.enter_context(_opened(folder, "probe"))
                tracker.define_metric("probe/*", step_metric="probe/step")
                if is_ours:
                    tracker.config.update(_config(vars(StoredRun.open(folder))))
                trackers.append(tracker)
            trackers[0].log(metrics.of_checkpoint(record))

        if (stored := RunStore(folder).stored()) and stored.kind == PROBE_KIND:
            for record in sorted(stored.records(), key=itemgetter("step")):
                log_checkpoint(record)
        yield log_checkpoint
        if trackers and (folder / "probe.png").is_file():
            trackers[0].log({"figures/probe": _image(folder / "probe.png")})


@contextlib.contextmanager
def _opened(folder: Path, job_type: str) -> Iterator[tuple[Any, bool]]:
    """Yields the wandb run that the caller has open, or else a new one, and whether it is the new one."""
    wandb = import_extra("wandb", "track")
    try:
        if wandb.run is not None:
            yield wandb.run, False
            return
        with wandb.init(
            project=os.environ.get("WANDB_PROJECT", "vlajax"),
            name=os.environ.get("WANDB_NAME", folder.resolve().name),
            job_type=job_type,
            # The command line and the terminal's output may hold prompts, and the machine's load says nothing here.
            settings=wandb.Settings(quiet=True, console="off", x_disable_meta=True, x_disable_stats=True),
        ) as tracker:
            yield tracker, True
    except wandb.Error as error:
        raise VlajaxError(
            f"Weights & Biases did not take the figures ({cause_of(error)}). The results are safe in {folder}. Check "
            "wandb login and the network, or set WANDB_MODE=offline. The same command then logs them."
        ) from None


def _config(manifest: Mapping[str, Any]) -> dict[str, Any]:
    settings = {name: value for name, value in manifest["settings"].items() if name in _SETTINGS}
    return settings | ({"policy": name} if (name := manifest["about"].get("policy_name")) else {})


def _image(path: Path) -> Any:
    return import_extra("wandb", "track").Image(str(path))
