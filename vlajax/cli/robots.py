"""The commands that run or prepare a robot policy. Each makes one call and prints the result."""

import contextlib
import dataclasses
import datetime
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from tyro.conf import arg

from vlajax.cli.flags import command
from vlajax.cli.reports import show
from vlajax.cli.starting import with_policy, without_policy
from vlajax.cli.tracking import TrackFlag, check_account, log_figures
from vlajax.errors import VlajaxError
from vlajax.evaluation.options import BankOptions, EvalOptions
from vlajax.options import AnyPath, fields_of
from vlajax.scanning.options import ScanOptions
from vlajax.serving.options import ServeOptions
from vlajax.studies.options import DemoOptions, StudyOptions
from vlajax.training.options import ProbeOptions
from vlajax.tuning.options import TuneOptions

if TYPE_CHECKING:
    from vlajax.training.gaps import ProbeRecord


@dataclasses.dataclass(frozen=True, kw_only=True)
class _DemoFlags(TrackFlag, DemoOptions):
    out: AnyPath


@command
def demo(options: _DemoFlags) -> None:
    """Evaluate the bundled policy in ten languages under four methods."""
    _run_and_show("demo", options, DemoOptions)


def _run_and_show(name: str, options: TrackFlag, kind: type) -> None:
    run = with_policy(name, options)
    check_account(options.track)
    show(finished := run(**fields_of(options, kind)))
    log_figures(options.track, finished)


@dataclasses.dataclass(frozen=True, kw_only=True)
class _BankFlags(BankOptions):
    out: AnyPath = dataclasses.field()  # Python's default of None would save nothing.


@command
def bank(options: _BankFlags) -> None:
    """Store a policy's hidden states from its successful English episodes."""
    made = with_policy("collect_bank", options)(**vars(options))
    failed = f" and {made.origin['failures']} failed" if "failures" in made.origin else ""
    source = "demonstrations" if options.demonstrations else f"successful{failed} episodes"
    print(f"{options.out}: {len(made):,} steps at {made.site}, from {made.origin['successes']} {source}")


@command
def tune(options: TuneOptions) -> None:
    """Choose the site and the methods' settings on validation states, for eval --tuned."""
    tuning = with_policy("tune", options)(**vars(options))
    from vlajax.evaluation.report.tuning import print_tuning

    print_tuning(tuning.results)
    print(f"\nReport: {tuning.report}\nTo use the choice, give eval: --tuned {tuning.path}")


@dataclasses.dataclass(frozen=True, kw_only=True)
class _EvalFlags(TrackFlag, EvalOptions):
    dry_run: bool = False
    """Check the options, count the episodes and time a few for an estimate. Nothing is written to --out."""
    report: bool = True
    """Write the report when the episodes are done. Without it, vlajax report writes it later."""


@command
def evaluate(options: _EvalFlags) -> None:
    """Roll a policy out in each language under each method, and write the report."""
    if options.track and not options.report:
        raise VlajaxError("--track logs the report's figures. Leave out --no-report, or give --track to vlajax report.")
    name = "evaluate" if options.report else "run_episodes"
    run = with_policy(name, options, on_ray=bool(options.ray) and not options.dry_run)
    check_account(options.track)
    if options.dry_run:
        _print_estimate(options)
    elif options.report:
        show(finished := run(**fields_of(options, EvalOptions)))
        log_figures(options.track, finished)
    else:
        folder = run(**fields_of(options, EvalOptions))
        print(f"The episodes are in {folder}. For the report, give that folder to vlajax report.")


def _print_estimate(options: EvalOptions) -> None:
    from vlajax.evaluation.dry_run import estimate

    episodes, left, timed, seconds, reused = estimate(options)
    if not left:
        print(f"{episodes:,} episodes, of which none is left.")
        return
    time = datetime.timedelta(seconds=math.ceil(seconds))
    print(f"{episodes:,} episodes, of which {left:,} are left: about {time} (h:mm:ss) on this machine.")
    if reused:
        print(f"{reused:,} of those repeat another episode, and are reused.")
    if timed:
        print(f"That is from {timed} episodes of one task, without loading, compiling, validation, r or the report.")


@dataclasses.dataclass(frozen=True, kw_only=True)
class _ScanFlags(TrackFlag, ScanOptions):
    pass


@command
def scan(options: _ScanFlags) -> None:
    """Measure how far each language moves a policy's actions on recorded frames, with no simulator."""
    _run_and_show("scan", options, ScanOptions)


@command
def serve(options: ServeOptions) -> None:
    """Serve a policy to openpi's clients, under a method if one is given."""
    run = with_policy("serve", options)
    with contextlib.suppress(KeyboardInterrupt):
        run(**vars(options))


@command
def study(options: StudyOptions) -> None:
    """Repeat the whole study of "When Does Language Matter?", and print its figures beside the published ones."""
    # Unlike eval, this keeps the accelerators under --ray, since banks and tuning run here.
    report = with_policy("study", options)(**vars(options))
    from vlajax.evaluation.report.terminal import print_study

    print_study(report.summary)
    print(f"\nReport: {report.report}")


@dataclasses.dataclass(frozen=True, kw_only=True)
class _ProbeFlags(TrackFlag, ProbeOptions):
    pass


@command
def probe(options: _ProbeFlags) -> None:
    """Follow an openpi training run, and log r and the cross-language action gap of each checkpoint."""
    run = with_policy("probe", options)
    check_account(options.track)
    from vlajax.runs.tracking import following_probe

    with following_probe(Path(options.out)) if options.track else contextlib.nullcontext() as log_checkpoint:

        def each(record: "ProbeRecord") -> None:
            _print_probe(record)
            if log_checkpoint:
                log_checkpoint(record)

        records = run(**fields_of(options, ProbeOptions) | {"each": each})
    print(f"Checkpoints logged: {len(records)}. See {options.out}/probe.csv and {options.out}/probe.png.")


def _print_probe(record: "ProbeRecord") -> None:
    figures = record["ratio"], record["gap"], record["noise_gap"]
    ratio, gap, noise = ("not finite" if figure is None else f"{figure:.4g}" for figure in figures)
    print(f"Step {record['step']}: r {ratio}; action gap {gap}, and {noise} from other noise alone", flush=True)


def convert_oft(src: Annotated[str, arg(metavar="SRC")], dst: Annotated[Path, arg(metavar="DST")], /) -> None:
    """Convert an OpenVLA-OFT checkpoint once, for use as oft:DST.

    Args:
        src: The checkpoint's folder, or its name on the hub, such as moojink/openvla-7b-oft-finetuned-libero-goal.
        dst: A new folder.
    """
    convert = without_policy("convert_oft")
    print(f"oft:{convert(src, dst)}")


def convert_pi05(
    src: Annotated[str, arg(metavar="SRC")],
    dst: Annotated[Path, arg(metavar="DST")],
    /,
    *,
    config: str | None = None,
    lerobot: Annotated[str | None, arg(metavar="VERSION")] = None,
    vision_heads: int | None = None,
) -> None:
    """Convert a PyTorch π0.5 or π0, from LeRobot or from openpi, once, for use as pi05:DST.

    Args:
        src: The checkpoint's folder, or its name on the hub as OWNER/NAME.
        dst: A new folder.
        config: For one of openpi's, its training config as NAME or MODULE:NAME. The default is the one it records.
        lerobot: For one of LeRobot's, the release that trained it, such as 0.4.4. The default is any after 0.4.4.
        vision_heads: How many attention heads the vision tower has, if not the published 16.
    """
    convert = without_policy("convert_pi05")
    print(f"pi05:{convert(src, dst, config=config, lerobot=lerobot, vision_heads=vision_heads)}")
