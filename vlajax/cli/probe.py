"""`vlajax probe`."""

import dataclasses
from typing import TYPE_CHECKING

import vlajax
from vlajax.cli.flags import command
from vlajax.training.options import ProbeOptions

if TYPE_CHECKING:
    from vlajax.training.gaps import ProbeRecord


@command
def run(options: ProbeOptions) -> None:
    """Follow an openpi training run, and log r and the cross-language action gap of each checkpoint."""
    records = vlajax.probe(**vars(dataclasses.replace(options, each=_show)))
    print(f"Checkpoints logged: {len(records)}. See {options.out}/probe.csv and {options.out}/probe.png.")


def _show(record: "ProbeRecord") -> None:
    figures = record["ratio"], record["gap"], record["noise_gap"]
    ratio, gap, noise = ("not finite" if figure is None else f"{figure:.4g}" for figure in figures)
    print(f"Step {record['step']}: r {ratio}; action gap {gap}, and {noise} from other noise alone", flush=True)
