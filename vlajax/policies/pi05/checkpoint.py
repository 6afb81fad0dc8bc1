"""Loads a checkpoint through openpi, after checking what its loader would get wrong or answer with a traceback."""

import dataclasses
import inspect
import urllib.parse
from pathlib import Path
from typing import Any

import jax
import numpy as np
import orbax.checkpoint as ocp
from flax import nnx
from openpi.models import model as openpi_model
from openpi.policies import policy_config
from openpi.shared import download, normalize
from openpi.training import config as openpi_config

from vlajax.errors import VlajaxError, bullets, cause_of, log, require_count
from vlajax.plugins import import_named
from vlajax.policies.pi05 import install
from vlajax.policies.pi05.adoption import NO_FAST, NO_PYTORCH, adopt
from vlajax.policies.pi05.policy import ACTIONS_PER_QUERY, FLOW_STEPS, Pi05, by_path

DEFAULT_CONFIG = "pi05_libero"
_NAME_THE_CONFIG = "Name the config that it was trained with: --config NAME or --config MODULE:NAME"
_MOST_FLOW_STEPS = 1000
_FETCH_AGAIN = "Copy or download the checkpoint again."

# From openpi's examples/libero/README.md, for the checkpoint that its cache keeps under these folders.
_PUBLISHED_FOLDERS = ("openpi-assets", "checkpoints", "pi05_libero")
_PUBLISHED_SUCCESS = (("libero_spatial", 0.988), ("libero_object", 0.982), ("libero_goal", 0.98), ("libero_10", 0.924))


def load(
    location: str,
    config: Any = None,
    dtype: str | None = None,
    flow_steps: int = FLOW_STEPS,
    actions_per_query: int | None = None,
) -> Pi05:
    """Loads `pi05:LOCATION`, with the settings that `vlajax.load_policy` describes."""
    train_config = _train_config(DEFAULT_CONFIG if config is None else config)
    if train_config.model.model_type == openpi_model.ModelType.PI0_FAST:
        raise VlajaxError(f"The config {train_config.name} is for π0-FAST. {NO_FAST}")
    if dtype is not None:
        train_config = dataclasses.replace(train_config, model=dataclasses.replace(train_config.model, dtype=dtype))
    require_count("flow_steps", flow_steps, most=_MOST_FLOW_STEPS)
    if actions_per_query is not None:
        require_count("actions_per_query", actions_per_query, most=train_config.model.action_horizon)
    folder = _local_folder(location)
    _check_layout(folder)
    _check_weights(folder, train_config)
    _check_statistics(folder, train_config)
    if config is None:
        _warn_of_another_config(folder)

    log.info("Loading %s with the config %s.", location, train_config.name)
    try:
        source = policy_config.create_trained_policy(train_config, folder, sample_kwargs={"num_steps": flow_steps})
    except Exception as error:  # Orbax raises anything up to a bare Exception for a damaged folder.
        cure = "Free the device's memory." if "RESOURCE_EXHAUSTED" in str(error) else _FETCH_AGAIN
        raise VlajaxError(f"openpi cannot load the weights in {folder} ({cause_of(error)}).\n{cure}") from error
    policy = adopt(source, actions_per_query=actions_per_query)
    is_published = folder.parts[-3:] == _PUBLISHED_FOLDERS and train_config.name == DEFAULT_CONFIG
    as_published = (flow_steps, policy.spec.actions_per_query) == (FLOW_STEPS, ACTIONS_PER_QUERY)
    policy.spec = dataclasses.replace(
        policy.spec,
        name=f"{policy.spec.name} ({train_config.name})",
        published_success=_PUBLISHED_SUCCESS if is_published and as_published else (),
    )
    return policy


def _train_config(config: Any) -> openpi_config.TrainConfig:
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


def _local_folder(location: str) -> Path:
    if not location:
        raise VlajaxError("pi05: names no checkpoint. Write pi05:FOLDER or pi05:gs://BUCKET/FOLDER.")
    if not urllib.parse.urlparse(location).netloc:
        if not (folder := Path(location).expanduser().resolve()).is_dir():
            hint = NO_PYTORCH if folder.suffix == ".safetensors" else "Name the folder that holds params and assets."
            raise VlajaxError(f"The checkpoint {location} is not a folder. {hint}")
        return folder
    try:
        return download.maybe_download(location)
    except Exception as error:  # Each file system has errors of its own.
        raise VlajaxError(
            f"openpi cannot download {location} ({cause_of(error)}).\n"
            "Check the address and the network, or copy the checkpoint here and write pi05:FOLDER."
        ) from error


def _check_layout(folder: Path) -> None:
    if (folder / "model.safetensors").exists():
        raise VlajaxError(f"{folder} is a PyTorch checkpoint: it holds model.safetensors. {NO_PYTORCH}")
    if (folder / "params").is_dir():
        return
    nearby = [folder.parent] if folder.name == "params" else [params.parent for params in folder.glob("*/params")]
    latest = max(nearby, key=lambda path: (len(path.name), path.name), default=None)
    cure = f"Did you mean pi05:{latest}?" if latest else "Name the folder that holds params and assets."
    raise VlajaxError(f"{folder} is not an openpi checkpoint: it has no params folder. {cure}")


def _shapes(tree: dict[str, Any]) -> dict[str, tuple[int, ...]]:
    """Training ends every path in `value`, and the published checkpoints do not."""
    return {path.removesuffix("/value"): tuple(leaf.shape) for path, leaf in by_path(tree).items()}


def _check_weights(folder: Path, config: openpi_config.TrainConfig) -> None:
    """Catches weights that the config has no place for, such as LoRA adapters, which openpi drops in silence."""
    try:
        with ocp.PyTreeCheckpointer() as checkpointer:
            stored = _shapes(checkpointer.metadata(folder / "params")["params"])
    except Exception as error:  # Orbax raises anything up to a bare Exception for a damaged folder.
        cure = install.moved_pins() or _FETCH_AGAIN
        raise VlajaxError(f"{folder / 'params'} cannot be read ({cause_of(error)}).\n{cure}") from error
    wanted = _shapes(nnx.state(nnx.eval_shape(config.model.create, jax.random.key(0))).to_pure_dict())
    unused = sorted(set(stored) - set(wanted))
    unfit = [name for name in wanted if stored.get(name) != wanted[name]]

    def holds(names: Any, part: str) -> bool:
        return any(part in name for name in names)

    if holds(stored, "PaliGemma/llm") and not holds(stored, "action_in_proj"):
        raise VlajaxError(f"{folder} has no action expert, so it is a π0-FAST checkpoint. {NO_FAST}")
    if holds(unused, "lora"):
        kind = "is a LoRA fine-tune, whose adapters would be left out by"
    elif holds(unused, "state_proj") and unfit:
        kind = "is a π0 checkpoint, and does not fit"
    elif unfit:
        kind = "does not fit"
    else:
        if unused:
            log.warning("The config %s leaves out these weights of %s:\n%s", config.name, folder, bullets(unused))
        return
    examples = [f"{name}: {stored.get(name, 'absent')} here, {wanted[name]} in the config" for name in unfit[:3]]
    details = f"\n{bullets(examples)}" if examples else ""
    raise VlajaxError(f"{folder} {kind} the config {config.name}.{details}\n{_NAME_THE_CONFIG}")


def _check_statistics(folder: Path, config: openpi_config.TrainConfig) -> None:
    try:
        data = config.data.create(config.assets_dirs, config.model)
    except Exception as error:  # The config is the user's, and each file system has errors of its own.
        raise VlajaxError(
            f"openpi cannot set up the transforms of the config {config.name} ({cause_of(error)}).\n"
            f"They need the tokenizer {install.TOKENIZER_URL}. Without that network, put it at "
            f"{install.tokenizer_path()}."
        ) from error
    assets = folder / "assets"
    asset_ids = sorted(str(path.parent.relative_to(assets)) for path in assets.rglob("norm_stats.json"))
    file = assets / str(data.asset_id) / "norm_stats.json"
    if not file.is_file():
        cure = (
            f"It has them for {', '.join(asset_ids)}.\n{_NAME_THE_CONFIG}"
            if asset_ids
            else f"It has none. {_FETCH_AGAIN}"
        )
        raise VlajaxError(
            f"{folder} has no statistics for {data.asset_id}, which the config {config.name} uses. {cure}"
        )
    try:
        statistics = normalize.load(file.parent)
    except (OSError, ValueError, TypeError) as error:
        raise VlajaxError(f"{file} cannot be read ({cause_of(error)}).\n{_FETCH_AGAIN}") from error
    # openpi would send normalised actions to the robot, and say nothing.
    if "actions" not in statistics:
        raise VlajaxError(f"{file} has no statistics for the actions, only for {sorted(statistics)}.\n{_FETCH_AGAIN}")
    if not all(np.isfinite(leaf).all() for leaf in jax.tree.leaves([vars(part) for part in statistics.values()])):
        raise VlajaxError(f"{file} holds values that are not finite. Compute the statistics again.")
    if data.use_quantile_norm and any(part.q01 is None or part.q99 is None for part in statistics.values()):
        raise VlajaxError(f"{file} lacks q01 and q99, which the config {config.name} uses.\n{_NAME_THE_CONFIG}")


def _warn_of_another_config(folder: Path) -> None:
    """Training saves to CONFIG/EXPERIMENT/STEP, and the weights do not show the horizon or what the prompt holds."""
    if folder.name.isdigit() and folder.parent.parent.name not in ("", DEFAULT_CONFIG):
        log.warning(
            "The path suggests the config %s, but none is named, so %s is used. %s",
            folder.parent.parent.name,
            DEFAULT_CONFIG,
            _NAME_THE_CONFIG,
        )
