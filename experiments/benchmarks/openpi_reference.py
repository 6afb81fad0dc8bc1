"""Saves small π0.5 and π0 checkpoints with openpi's PyTorch model, loads each again, and stores the actions it gives.

Run it in openpi's environment: `python openpi_reference.py OUT [CASE...]`. openpi reads
its tokenizer from `OPENPI_DATA_HOME`.
"""

import dataclasses
import functools
import importlib.util
import os
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
import torch
from safetensors import torch as torch_files

import pytorch_cases
import pytorch_models


class ReplacedModules:
    """Imports openpi's own versions of some of transformers' modules. Its manual has users copy them over those."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        """Finds a module of transformers that openpi replaces."""
        package, *parts = name.split(".")
        path = self.folder.joinpath(*parts).with_suffix(".py")
        return (
            importlib.util.spec_from_file_location(name, path) if package == "transformers" and path.exists() else None
        )


def save(case: pytorch_cases.Case, folder: Path, seed: int) -> Any:
    """Writes a checkpoint with random weights as openpi's `train_pytorch.py` does, and returns its training config."""
    from openpi.models_pytorch import pi0_pytorch
    from openpi.shared import normalize
    from openpi.training.config import get_config

    config = get_config(case.config["name"])
    config = dataclasses.replace(config, model=dataclasses.replace(config.model, dtype="float32"))
    model = pi0_pytorch.PI0Pytorch(config.model)
    pytorch_models.redraw(model, seed)
    folder.mkdir(parents=True)
    torch_files.save_model(model, folder / "model.safetensors")
    statistics = {}
    for name, size in {"state": case.state[1], "actions": case.actions}.items():
        statistics[name] = normalize.NormStats(
            **{key: case.statistics(size)[key] for key in ("mean", "std", "q01", "q99")}
        )
    normalize.save(folder / "assets" / (config.data.assets.asset_id or config.data.repo_id), statistics)
    return config


def load(config: Any, folder: Path) -> Any:
    """The policy of openpi's `create_trained_policy`, less its rounding to bfloat16."""
    from openpi.models_pytorch.gemma_pytorch import PaliGemmaWithExpertModel
    from openpi.policies.policy_config import create_trained_policy
    from openpi.training.config import DataConfigFactory

    with (
        mock.patch.object(PaliGemmaWithExpertModel, "to_bfloat16_for_selected_params", lambda self, _: self.float()),
        # A config may name statistics in a bucket, which openpi would fetch and then replace with the checkpoint's.
        mock.patch.object(DataConfigFactory, "_load_norm_stats", return_value=None),
    ):
        policy = create_trained_policy(config, folder, pytorch_device="cpu")
    torch.set_float32_matmul_precision("highest")  # openpi lowers it, which some processors honour.
    return policy


def main(out: Path, names: list[str]) -> None:
    """Makes a folder under `out` for each case that is named, or else for all."""
    import openpi

    os.environ["TORCHDYNAMO_DISABLE"] = "1"
    sys.meta_path.insert(0, ReplacedModules(Path(openpi.__path__[0], "models_pytorch/transformers_replace")))
    from openpi.models import gemma
    from openpi.models_pytorch import gemma_pytorch

    sizes = pytorch_models.Sizes()
    gemma.get_config = functools.partial(sizes.gemma, gemma.Config)
    pytorch_models.resize(gemma_pytorch, sizes)
    for name in names or pytorch_cases.OPENPI:
        case, folder = pytorch_cases.OPENPI[name], out / name
        config = save(case, folder / "checkpoint", seed=list(pytorch_cases.OPENPI).index(name))
        policy, shape = load(config, folder / "checkpoint"), (config.model.action_horizon, config.model.action_dim)
        for seed, (label, query) in enumerate(pytorch_cases.QUERIES.items()):
            observation = case.observation(query, seed)
            noise = np.random.default_rng(seed).standard_normal(shape, np.float32)
            actions = policy.infer(observation, noise=noise)["actions"]
            pytorch_cases.save_answer(folder, label, observation, noise, actions)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
