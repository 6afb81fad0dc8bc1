"""Finds an openpi training config, and checks a checkpoint's statistics against it."""

import dataclasses
import inspect
from pathlib import Path
from typing import Any

import jax
import numpy as np
from openpi.models import model as openpi_model
from openpi.shared import normalize
from openpi.training import config as openpi_config

from vlajax.errors import VlajaxError, cause_of
from vlajax.io.shards import FETCH_AGAIN
from vlajax.plugins import import_named
from vlajax.policies.pi05 import install
from vlajax.policies.pi05.adoption import NO_FAST
from vlajax.policies.pi05.install import NAME_THE_CONFIG


def _resolved(config: Any) -> openpi_config.TrainConfig:
    resolved = config
    if isinstance(config, str) and ":" in config:
        resolved = import_named(config)
        try:
            resolved = resolved() if inspect.isfunction(resolved) else resolved
        except Exception as error:  # The function is the user's.
            raise VlajaxError(f"{config}() fails ({cause_of(error)}). It must return a TrainConfig.") from error
    elif isinstance(config, str):
        try:
            return openpi_config.get_config(config)
        except ValueError as error:
            raise VlajaxError(f"openpi says: {str(error).strip()}\nFor one of your own, write MODULE:NAME.") from None
    if not isinstance(resolved, openpi_config.TrainConfig):
        named = f" {config}" if isinstance(config, str) else ""
        raise VlajaxError(f"The config{named} must be an openpi TrainConfig, not {type(resolved).__name__}.")
    return resolved


def train_config(config: Any) -> openpi_config.TrainConfig:
    """The config of π0.5 or π0 that is given itself, by its name in openpi or as `MODULE:NAME`."""
    resolved = _resolved(config)
    if resolved.model.model_type == openpi_model.ModelType.PI0_FAST:
        raise VlajaxError(f"The config {resolved.name} is for π0-FAST. {NO_FAST}")
    return resolved


def checked_data(folder: Path, config: openpi_config.TrainConfig) -> openpi_config.DataConfig:
    """The config's transforms, with the statistics that the checkpoint has for them."""
    try:
        data = config.data.create(config.assets_dirs, config.model)
    except Exception as error:  # The config is the user's, and each file system has errors of its own.
        raise VlajaxError(
            f"openpi cannot set up the transforms of the config {config.name} ({cause_of(error)}).\n"
            f"They need {install.tokenizer_hint()}"
        ) from error
    assets = folder / "assets"
    asset_ids = sorted(str(path.parent.relative_to(assets)) for path in assets.rglob("norm_stats.json"))
    file = assets / str(data.asset_id) / "norm_stats.json"
    if not file.is_file():
        cure = (
            f"It has them for {', '.join(asset_ids)}.\n{NAME_THE_CONFIG}"
            if asset_ids
            else f"It has none. {FETCH_AGAIN}"
        )
        raise VlajaxError(
            f"{folder} has no statistics for {data.asset_id}, which the config {config.name} uses. {cure}"
        )
    try:
        statistics = normalize.load(file.parent)
    except (OSError, ValueError, TypeError) as error:
        raise VlajaxError(f"{file} cannot be read ({cause_of(error)}).\n{FETCH_AGAIN}") from error
    # openpi would send normalised actions to the robot, and say nothing.
    if "actions" not in statistics:
        raise VlajaxError(f"{file} has no statistics for the actions, only for {sorted(statistics)}.\n{FETCH_AGAIN}")
    if not all(np.isfinite(leaf).all() for leaf in jax.tree.leaves([vars(part) for part in statistics.values()])):
        raise VlajaxError(f"{file} holds values that are not finite. Compute the statistics again.")
    if data.use_quantile_norm and any(part.q01 is None or part.q99 is None for part in statistics.values()):
        raise VlajaxError(f"{file} lacks q01 and q99, which the config {config.name} uses.\n{NAME_THE_CONFIG}")
    return dataclasses.replace(data, norm_stats=statistics)
