"""Converts a PyTorch π0.5 or π0, with a progress bar."""

import os
from pathlib import Path

from vlajax.errors import VlajaxError, require_count
from vlajax.policies import converting
from vlajax.policies.pi05.converted import releases
from vlajax.policies.pi05.converted.conversion import Conversion


def convert_pi05(
    source: str | os.PathLike[str],
    destination: str | os.PathLike[str],
    *,
    config: str | None = None,
    lerobot: str | None = None,
    vision_heads: int | None = None,
) -> Path:
    """Converts a PyTorch π0.5 or π0 into a folder that `load_policy` takes as `pi05:PATH`, and gives that folder.

    The source is LeRobot's or openpi's. Converting it needs neither of them, nor torch.

    Args:
        source: The checkpoint's folder, or its name on the Hugging Face hub.
        destination: A new folder. It is written whole or not at all, and needs nothing of the source afterwards.
        config: For one of openpi's, its training config as `NAME` or `MODULE:NAME`, which is recorded and not imported.
            The default is the one that the checkpoint records, or else LIBERO's if its statistics are LIBERO's.
        lerobot: For one of LeRobot's, the release that trained it, such as "0.4.4". The default is any after 0.4.4.
        vision_heads: How many attention heads the vision tower has, if not the published 16. No file records it.

    >>> vlajax.convert_pi05("outputs/train/fold/checkpoints/last", "fold")  # doctest: +SKIP
    """
    if config is not None and not (isinstance(config, str) and config.strip()):
        raise VlajaxError(f"config must be the name of one of openpi's configs, or MODULE:NAME, not {config!r:.80}.")
    if lerobot is not None:
        releases.conventions(lerobot := str(lerobot))
    if vision_heads is not None:
        require_count("vision_heads", vision_heads)
        vision_heads = int(vision_heads)
    path = converting.free_place(destination)
    conversion = Conversion(os.fspath(source), config=config, lerobot=lerobot, vision_heads=vision_heads)
    converting.write(conversion, path)
    conversion.source.explain(path)
    return path
