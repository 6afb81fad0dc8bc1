"""Loads a checkpoint through openpi, after checking what its loader would get wrong or answer with a traceback."""

import dataclasses
import urllib.parse
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jax
import orbax.checkpoint as ocp
from flax import nnx
from openpi.policies import policy_config
from openpi.shared import download
from openpi.training import config as openpi_config

from vlajax.errors import VlajaxError, bullets, cause_of, log, require_count
from vlajax.io.shards import FETCH_AGAIN
from vlajax.policies.pi05 import configs, install
from vlajax.policies.pi05.adoption import NO_FAST, adopt
from vlajax.policies.pi05.converted import description, lerobot_policy, openpi_policy
from vlajax.policies.pi05.converted.unconverted import refuse_pytorch
from vlajax.policies.pi05.install import NAME_THE_CONFIG
from vlajax.policies.pi05.policy import ACTIONS_PER_QUERY, FLOW_STEPS, Pi05, by_path

DEFAULT_CONFIG = "pi05_libero"
_MOST_FLOW_STEPS = 1000

# From openpi's examples/libero/README.md, for the checkpoint that its cache keeps under these folders.
_PUBLISHED_FOLDERS = ("openpi-assets", "checkpoints", "pi05_libero")
_PUBLISHED_SUCCESS = (("libero_spatial", 0.988), ("libero_object", 0.982), ("libero_goal", 0.98), ("libero_10", 0.924))


def load(
    location: str,
    config: Any = None,
    dtype: str | None = None,
    flow_steps: int | None = None,
    actions_per_query: int | None = None,
    lerobot: str | None = None,
    max_tokens: int | None = None,
    keys: Mapping[str, str] | None = None,
) -> Pi05:
    """Loads `pi05:LOCATION`, with the settings that `vlajax.load_policy` describes."""
    if flow_steps is not None:
        require_count("flow_steps", flow_steps, most=_MOST_FLOW_STEPS)
    settings: dict[str, Any] = {"dtype": dtype, "flow_steps": flow_steps, "actions_per_query": actions_per_query}
    if config is not None:
        config = configs.train_config(config)  # A wrong name should not cost a download.
    folder = _local_folder(location)
    about = description.read(folder) if description.is_converted(folder) else None
    if about and isinstance(about.behaviour, description.FromLerobot):
        if config is not None:
            raise VlajaxError(f"{location} comes from LeRobot, and says itself how it is run. Leave --config out.")
        settings |= {"release": lerobot, "max_token_len": max_tokens}
        return lerobot_policy.load(folder, about, about.behaviour, keys, settings)
    for name, value in {"lerobot": lerobot, "max_tokens": max_tokens, **(keys or {})}.items():
        if value is not None:
            raise VlajaxError(
                f"{name} is a setting of checkpoints that LeRobot trained, and {location} is not one. Leave it out."
            )
    settings["flow_steps"] = flow_steps or FLOW_STEPS
    if about and isinstance(about.behaviour, description.FromOpenpi):
        return openpi_policy.load(folder, about, about.behaviour, config, **settings)
    return _load_jax(location, folder, config, **settings)


def _load_jax(
    location: str,
    folder: Path,
    config: openpi_config.TrainConfig | None,
    *,
    dtype: str | None,
    flow_steps: int,
    actions_per_query: int | None,
) -> Pi05:
    train_config = config or configs.train_config(DEFAULT_CONFIG)
    if dtype is not None:
        train_config = dataclasses.replace(train_config, model=dataclasses.replace(train_config.model, dtype=dtype))
    if actions_per_query is not None:
        require_count("actions_per_query", actions_per_query, most=train_config.model.action_horizon)
    _check_layout(folder)
    _check_weights(folder, train_config)
    configs.checked_data(folder, train_config)
    if config is None:
        _warn_of_another_config(folder)

    log.info("Loading %s with the config %s.", location, train_config.name)
    try:
        source = policy_config.create_trained_policy(train_config, folder, sample_kwargs={"num_steps": flow_steps})
    except Exception as error:  # Orbax raises anything up to a bare Exception for a damaged folder.
        cure = "Free the device's memory." if "RESOURCE_EXHAUSTED" in str(error) else FETCH_AGAIN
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


def _local_folder(location: str) -> Path:
    if not location:
        raise VlajaxError("pi05: names no checkpoint. Write pi05:FOLDER or pi05:gs://BUCKET/FOLDER.")
    if not urllib.parse.urlparse(location).netloc:
        if not (folder := Path(location).expanduser().resolve()).is_dir():
            raise VlajaxError(
                f"The checkpoint {location} is not a folder. Name the folder that holds params and assets."
            )
        return folder
    try:
        return download.maybe_download(location)
    except Exception as error:  # Each file system has errors of its own.
        raise VlajaxError(
            f"openpi cannot download {location} ({cause_of(error)}).\n"
            "Check the address and the network, or copy the checkpoint here and write pi05:FOLDER."
        ) from error


def _check_layout(folder: Path) -> None:
    refuse_pytorch(str(folder))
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
        cure = install.moved_pins() or FETCH_AGAIN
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
    raise VlajaxError(f"{folder} {kind} the config {config.name}.{details}\n{NAME_THE_CONFIG}")


def _warn_of_another_config(folder: Path) -> None:
    """Training saves to CONFIG/EXPERIMENT/STEP, and the weights do not show the horizon or what the prompt holds."""
    if folder.name.isdigit() and folder.parent.parent.name not in ("", DEFAULT_CONFIG):
        log.warning(
            "The path suggests the config %s, but none is named, so %s is used. %s",
            folder.parent.parent.name,
            DEFAULT_CONFIG,
            NAME_THE_CONFIG,
        )
