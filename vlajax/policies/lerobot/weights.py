"""Proves that a network holds its checkpoint's weights. Some of LeRobot's loaders catch their own errors and go on."""

from collections.abc import Iterator
from typing import Any

import safetensors
import torch

from vlajax.errors import VlajaxError, bullets
from vlajax.io.shards import FETCH_AGAIN
from vlajax.policies.lerobot.files import Checkpoint
from vlajax.policies.lerobot.traits import KNOWN

_SAMPLED = 64
_MOST_NAMED = 5


def check_loaded(network: Any, checkpoint: Checkpoint) -> None:
    """Refuses weights that are not finite, that the files lack, or that the network has left out.

    Tensors are matched by their values, since loaders rename them. A type that vlajax does not know may take its frozen
    parts from elsewhere and leave some of the file unused, so only its trainable weights are looked for.
    """
    stored, is_known = dict(_stored(checkpoint)), checkpoint.kind in KNOWN
    in_files, in_network = set(stored.values()), {_sample(tensor) for tensor in network.state_dict().values()}
    problems = [
        f"{name} keeps its initial values"
        for name, weight in network.named_parameters()
        if (is_known or weight.requires_grad) and _sample(weight) not in in_files
    ]
    problems += [f"{name} is left out" for name, sample in stored.items() if is_known and sample not in in_network]
    if problems:
        raise VlajaxError(
            f"The weights in {checkpoint.folder} do not fit its config in {len(problems)} tensors, and LeRobot would "
            f"run it all the same:\n{bullets(problems[:_MOST_NAMED])}\n"
            f"{FETCH_AGAIN} If it is whole, use the release of LeRobot that trained it."
        )


def _stored(checkpoint: Checkpoint) -> Iterator[tuple[str, tuple[int, bytes]]]:
    for file in checkpoint.weights:
        with safetensors.safe_open(file, "pt") as opened:
            for name in opened.keys():  # noqa: SIM118  It is no dict.
                tensor = opened.get_tensor(name)
                # The extremes take no copy, and a NaN shows in them. A buffer may be a mask that holds -inf.
                if name.endswith(("weight", "bias")) and tensor.numel() and not _is_finite(tensor):
                    raise VlajaxError(
                        f"{file}: {name} has values that are not finite. It is damaged, or its training diverged."
                    )
                yield name, _sample(tensor)


def _is_finite(tensor: torch.Tensor) -> bool:
    return all(extreme.isfinite() for extreme in torch.aminmax(tensor))


def _sample(tensor: torch.Tensor) -> tuple[int, bytes]:
    """The size and some evenly spread values, in the coarsest precision that a loader may round to."""
    values = tensor.detach().flatten()[:: tensor.numel() // _SAMPLED + 1]
    return tensor.numel(), values.to("cpu", torch.bfloat16).float().numpy().tobytes()
