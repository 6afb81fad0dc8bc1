"""Prints, as JSON, the name and shape of every tensor of the real π0.5 and π0 at their published size.

Run it in the library's environment: `python pytorch_shapes.py lerobot`, or `openpi`.
The models are built on torch's meta device, which takes no memory.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import torch


def lerobot() -> Callable[[str], torch.nn.Module]:
    """Gives a function that builds LeRobot's policy of a type."""
    from lerobot.policies.factory import get_policy_class, make_policy_config

    kinds = {kind: get_policy_class(kind) for kind in ("pi05", "pi0")}

    def build(kind: str) -> torch.nn.Module:
        config = make_policy_config(kind, device="cpu")
        config.device = "meta"  # The config would refuse it as it is made.
        return kinds[kind](config)

    return build


def openpi() -> Callable[[str], torch.nn.Module]:
    """Gives a function that builds openpi's model of a type."""
    import openpi

    from openpi_reference import ReplacedModules

    sys.meta_path.insert(0, ReplacedModules(Path(openpi.__path__[0], "models_pytorch/transformers_replace")))
    from openpi.models.pi0_config import Pi0Config
    from openpi.models_pytorch.pi0_pytorch import PI0Pytorch

    return lambda kind: PI0Pytorch(Pi0Config(pi05=kind == "pi05"))


if __name__ == "__main__":
    build = {"lerobot": lerobot, "openpi": openpi}[sys.argv[1]]()
    with torch.device("meta"):
        models = {kind: build(kind).state_dict() for kind in ("pi05", "pi0")}
    print(json.dumps({kind: {name: each.shape for name, each in model.items()} for kind, model in models.items()}))
