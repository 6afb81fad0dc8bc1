"""Random training data for the tiny π0.5, given through openpi's own data loader. The tests use this too."""

import dataclasses
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
from openpi.shared import normalize
from openpi.training import data_loader, optimizer
from openpi.training.config import TrainConfig

import vlajax
from vlajax.testing import tiny_pi05


def steps(count: int) -> list[dict[str, Any]]:
    """Steps in the form of LeRobot's LIBERO data set. Each task has a constant action of its own."""
    english = [row.instruction for row in vlajax.load_instructions(suite="libero_goal", languages="en")]

    def step(index: int) -> dict[str, Any]:
        obs = {key.removeprefix("observation/"): value for key, value in tiny_pi05.observation(index).items()}
        actions = np.random.default_rng(index % 10).uniform(-0.2, 0.2, 7)
        return {**obs, "prompt": english[index % 10], "actions": np.tile(actions, (10, 1))}

    return [step(index) for index in range(count)]


def config_in(folder: Path, model: tiny_pi05.TinyConfig | None = None, **changes: Any) -> TrainConfig:
    """The config of a short training that keeps its statistics and checkpoints in `folder`."""
    schedule = optimizer.CosineDecaySchedule(warmup_steps=2, peak_lr=5e-3, decay_steps=100, decay_lr=5e-4)
    folders = {"assets_base_dir": str(folder / "assets"), "checkpoint_base_dir": str(folder / "checkpoints")}
    small = {"batch_size": 4, "num_workers": 0, "ema_decay": None, "keep_period": 1, "lr_schedule": schedule}
    config = dataclasses.replace(tiny_pi05.train_config(model), exp_name="trial", **folders, **small | changes)
    normalize.save(config.assets_dirs / config.data.repo_id, tiny_pi05.statistics())
    return config


def loader(config: TrainConfig, data: list[dict[str, Any]], **options: Any) -> data_loader.DataLoader:
    """The data loader of openpi, reading `data` in place of a LeRobot data set."""
    with mock.patch.object(data_loader, "create_torch_dataset", return_value=data):
        return data_loader.create_data_loader(config, **options)
