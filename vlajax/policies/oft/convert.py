"""Converts an OpenVLA-OFT checkpoint, with a progress bar."""

import os
from pathlib import Path

from vlajax.policies import converting
from vlajax.policies.oft.conversion import Conversion


def convert_oft(source: str | os.PathLike[str], destination: str | os.PathLike[str]) -> Path:
    """Converts an OpenVLA-OFT checkpoint into a folder that `load_policy` takes as `oft:PATH`, and gives that folder.

    Args:
        source: The checkpoint's folder, or its name on the Hugging Face hub.
        destination: A new folder. It is written whole or not at all, and needs nothing of the source afterwards.

    >>> vlajax.convert_oft("moojink/openvla-7b-oft-finetuned-libero-goal", "goal")  # doctest: +SKIP
    """
    path = converting.free_place(destination)
    converting.write(Conversion(os.fspath(source)), path)
    return path
