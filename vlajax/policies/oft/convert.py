"""Converts an OpenVLA-OFT checkpoint, with a progress bar."""

import collections
import math
import os
from pathlib import Path

from rich.filesize import decimal

from vlajax.errors import log
from vlajax.io import writing
from vlajax.policies.oft.conversion import Conversion
from vlajax.progress import progress


def convert_oft(source: str | os.PathLike[str], destination: str | os.PathLike[str]) -> Path:
    """Converts an OpenVLA-OFT checkpoint into a folder that `load_policy` takes as `oft:PATH`, and gives that folder.

    Args:
        source: The checkpoint's folder, or its name on the Hugging Face hub.
        destination: A new folder. It is written whole or not at all, and needs nothing of the source afterwards.

    >>> vlajax.convert_oft("moojink/openvla-7b-oft-finetuned-libero-goal", "goal")  # doctest: +SKIP
    """
    path = Path(destination).expanduser()
    writing.require_free(path, "checkpoint")
    # A place that cannot be written to should not cost a download.
    writing.require_room(path, 1)
    conversion, done = Conversion(os.fspath(source)), 0
    with progress("Megabytes", math.ceil(conversion.size / 1e6)) as advance:

        def count(size: int) -> None:
            nonlocal done
            before, done = done, done + size
            if megabytes := math.ceil(done / 1e6) - math.ceil(before / 1e6):
                advance(megabytes)

        conversion.write(path, count)
    reasons = collections.Counter(conversion.left_out.values())
    log.info(
        "Of %d tensors, %d are converted (%s). The model never reads the others: %s.",
        conversion.converted + reasons.total(),
        conversion.converted,
        decimal(conversion.size),
        ", ".join(f"{count} of {reason}" for reason, count in reasons.items()) or "there are none",
    )
    return path
