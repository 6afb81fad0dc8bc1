"""The commands that run or prepare a robot policy. Each makes one call and prints the result."""

import contextlib
import dataclasses
import datetime
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from tyro.conf import arg

import vlajax
from vlajax.cli.flags import command
from vlajax.cli.reports import show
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
class _DemoFlags(DemoOptions):
    out: AnyPath


@command
def demo(options: _DemoFlags) -> None:
    """Evaluate the bundled policy in ten languages under four methods."""
    show(vlajax.demo(**vars(options)))


@dataclasses.dataclass(frozen=True, kw_only=True)
class _BankFlags(BankOptions):
    out: AnyPath = dataclasses.field()  # Python's default of None would save nothing.


@command
def bank(options: _BankFlags) -> None:
    """Store a policy's hidden states from its successful English episodes."""
    made = vlajax.collect_bank(**vars(options))
    failed = f" and {made.origin['failures']} failed" if "failures" in made.origin else ""
    source = "demonstrations" if options.demonstrations else f"successful{failed} episodes"
    print(f"{options.out}: {len(made):,} steps at {made.site}, from {made.origin['successes']} {source}")


@command
def tune(options: TuneOptions) -> None:
    """Choose the site and the methods' settings on validation states, for eval --tuned."""
    from vlajax.evaluation.report.tuning import print_tuning

    tuning = vlajax.tune(**vars(options))
    print_tuning(tuning.results)
    print(f"\nReport: {tuning.report}\nTo use the choice, give eval: --tuned {tuning.path}")


@dataclasses.dataclass(frozen=True, kw_only=True)
class _EvalFlags(EvalOptions):
    dry_run: bool = False
    """Check the options, count the episodes and time a few for an estimate. Nothing is written to --out."""
    report: bool = True
    """Write the report when the episodes are done. Without it, vlajax report writes it later."""


@command
def evaluate(options: _EvalFlags) -> None:
    """Roll a policy out in each language under each method, and write the report."""
    if options.dry_run:
        _print_estimate(options)
    elif options.report:
        show(vlajax.evaluate(**fields_of(options, EvalOptions)))
    else:
        folder = vlajax.run_episodes(**fields_of(options, EvalOptions))
        print(f"The episodes are in {folder}. For the report, give that folder to vlajax report.")


def _print_estimate(options: EvalOptions) -> None:
    from vlajax.evaluation.dry_run import estimate

    episodes, left, timed, seconds = estimate(options)
    if not left:
        print(f"{episodes:,} episodes, of which none is left.")
        return
    time = datetime.timedelta(seconds=math.ceil(seconds))
    print(f"{episodes:,} episodes, of which {left:,} are left: about {time} (h:mm:ss) on this machine.")
    print(f"That is from {timed} episodes of one task, without loading, compiling, validation, r or the report.")


@command
def scan(options: ScanOptions) -> None:
    """Measure how far each language moves a policy's actions on recorded frames, with no simulator."""
    show(vlajax.scan(**vars(options)))


@command
def serve(options: ServeOptions) -> None:
    """Serve a policy to openpi's clients, under a method if one is given."""
    with contextlib.suppress(KeyboardInterrupt):
        vlajax.serve(**vars(options))


@command
def study(options: StudyOptions) -> None:
    """Repeat the whole study of "When Does Language Matter?", and print its figures beside the published ones."""
    from vlajax.devices.compilation import keep_every_program
    from vlajax.evaluation.report.terminal import print_study

    keep_every_program()  # Unlike eval, this keeps the accelerators under --ray, since banks and tuning run here.
    report = vlajax.study(**vars(options))
    print_study(report.summary)
    print(f"\nReport: {report.report}")


@command
def probe(options: ProbeOptions) -> None:
    """Follow an openpi training run, and log r and the cross-language action gap of each checkpoint."""
    records = vlajax.probe(**vars(dataclasses.replace(options, each=_print_probe)))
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
    print(f"oft:{vlajax.convert_oft(src, dst)}")
