"""Reads a checkpoint's config with LeRobot, and applies the user's settings to it."""

from typing import Any

import torch
from lerobot.configs.policies import PreTrainedConfig

from vlajax.errors import VlajaxError, cause_of, require_count
from vlajax.policies.lerobot import install
from vlajax.policies.lerobot.files import Checkpoint
from vlajax.policies.lerobot.layout import CONFIG
from vlajax.policies.lerobot.settings import Settings

_SAMPLER_STEPS = ("num_inference_steps", "num_steps", "num_denoising_steps", "num_inference_timesteps")
_SWITCHED_OFF = {
    # torchvision would download ImageNet's weights, which the checkpoint's own then replace.
    "pretrained_backbone_weights": None,
    # A compiled function stays bound to the policy that it was made for, and not to an episode's copy.
    "compile_model": False,
    # Real-time chunking blends a chunk with the one that a robot runs meanwhile, and a simulator waits.
    "rtc_config": None,
}


def choose_device(name: str | None) -> torch.device:
    """The device that the user names, or else the best that there is. The one that a checkpoint names is not read."""
    if name is None:
        return torch.device(
            "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
        )
    try:
        return torch.zeros(1, device=name).device
    except Exception as error:  # A build without CUDA raises an AssertionError.
        raise VlajaxError(
            f"torch cannot use the device {name!r} ({cause_of(error)}). Name one such as cpu or cuda:1."
        ) from None


def read_config(checkpoint: Checkpoint, settings: Settings, device: torch.device) -> Any:
    """The config from which the network is built."""
    path, release, kinds = checkpoint.folder / CONFIG, install.find_lerobot(), PreTrainedConfig.get_known_choices()
    if checkpoint.kind not in kinds:
        raise VlajaxError(
            f"{path} is of the type {checkpoint.kind}, and LeRobot {release} has only {', '.join(sorted(kinds))}. "
            "Install the release of LeRobot or the plug-in that trained it."
        )
    try:
        config = PreTrainedConfig.from_pretrained(checkpoint.folder, cli_overrides=[f"--device={device.type}"])
    except (Exception, SystemExit) as error:  # draccus parses it as it would a command line.
        raise VlajaxError(
            f"LeRobot {release} cannot read {path} ({cause_of(error.__cause__ or error)}). "
            "Install the release that trained it."
        ) from error
    changes: dict[str, Any] = {name: value for name, value in _SWITCHED_OFF.items() if hasattr(config, name)}
    changes |= {"device": str(device), "use_amp": config.use_amp and settings.dtype != "float32"}
    changes |= _counts(checkpoint, config, settings)
    if settings.dtype and hasattr(config, "dtype"):
        changes["dtype"] = settings.dtype if isinstance(config.dtype, str) else getattr(torch, settings.dtype)
    if settings.trust_remote_code and hasattr(config, "trust_remote_code"):
        changes["trust_remote_code"] = True
    vars(config).update(changes)
    return config


def _counts(checkpoint: Checkpoint, config: Any, settings: Settings) -> dict[str, int]:
    """The fields of the config that the user's `actions_per_query` and `flow_steps` stand for."""
    changes = {}
    for setting, fields in (("actions_per_query", ("n_action_steps",)), ("flow_steps", _SAMPLER_STEPS)):
        if (count := getattr(settings, setting)) is not None:
            if (field := next((name for name in fields if hasattr(config, name)), None)) is None:
                raise VlajaxError(f"A policy of the type {checkpoint.kind} has no {setting}. Leave it out.")
            changes[field] = int(count)
    if "n_action_steps" in changes:
        require_count("actions_per_query", changes["n_action_steps"], most=_longest_chunk(config))
    return changes


def _longest_chunk(config: Any) -> int | None:
    if getattr(config, "temporal_ensemble_coeff", None) is not None:
        return 1
    if hasattr(config, "horizon"):
        return int(config.horizon - config.n_obs_steps + 1)
    return getattr(config, "chunk_size", None)
