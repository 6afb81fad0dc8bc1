"""`vlajax convert-oft`."""

from pathlib import Path
from typing import Annotated

from tyro.conf import arg

import vlajax


def run(src: Annotated[str, arg(metavar="SRC")], dst: Annotated[Path, arg(metavar="DST")], /) -> None:
    """Convert an OpenVLA-OFT checkpoint once, for use as oft:DST.

    Args:
        src: The checkpoint's folder, or its name on the hub, such as moojink/openvla-7b-oft-finetuned-libero-goal.
        dst: A new folder.
    """
    print(f"oft:{vlajax.convert_oft(src, dst)}")
