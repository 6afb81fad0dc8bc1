"""Lets openpi go on training a checkpoint that was converted from PyTorch."""

import dataclasses
import os
from pathlib import Path
from typing import Any

from openpi import transforms
from openpi.models import pi0_config
from openpi.training import config as openpi_config
from openpi.training import weight_loaders

from vlajax.errors import VlajaxError, bullets, log
from vlajax.policies.pi05.converted import description, releases
from vlajax.policies.pi05.converted.description import PUBLISHED, Description, FromLerobot
from vlajax.policies.pi05.converted.model import SizedConfig, model_fields
from vlajax.policies.pi05.converted.openpi_policy import data_for


def from_converted(config: Any, checkpoint: str | os.PathLike[str]) -> Any:
    """Returns a copy of a `TrainConfig` that starts from a converted checkpoint's weights and statistics.

    The model gets the source's chunk length and prompt. The config keeps its data set and its transforms, and the log
    lists what they do otherwise than the source did.

    Args:
        config: An openpi `TrainConfig` of the same model, π0.5 or π0, whose transforms read your data set.
        checkpoint: A folder from `vlajax convert-pi05`.

    >>> config = vlajax.training.from_converted(get_config("pi05_libero"), "checkpoints/mine")  # doctest: +SKIP
    """
    if not isinstance(getattr(config, "model", None), pi0_config.Pi0Config):
        raise VlajaxError(
            "from_converted takes an openpi TrainConfig of π0.5 or π0 first, and the checkpoint's folder second."
        )
    folder = Path(checkpoint).expanduser().resolve()
    about = description.read(folder)
    continued = dataclasses.replace(
        config,
        model=_model(config, about, folder),
        data=data_for(config, about, folder),
        weight_loader=weight_loaders.CheckpointWeightLoader(str(folder / description.PARAMS)),
    )
    if isinstance(about.behaviour, FromLerobot):
        _refuse_deltas(continued, folder)
        found = _differences(about.behaviour, pi05=about.sizes.pi05)
        log.warning("%s was trained in LeRobot, and openpi prepares its inputs otherwise:\n%s", folder, bullets(found))
    return continued


def _model(config: openpi_config.TrainConfig, about: Description, folder: Path) -> pi0_config.Pi0Config:
    """At the published sizes the config keeps its class, so that stock openpi loads what is trained, also with LoRA."""
    model, fields = config.model, model_fields(about, config, folder)
    if dataclasses.replace(about.sizes, pi05=True, action_dim=PUBLISHED.action_dim) == PUBLISHED:
        return dataclasses.replace(model, **fields)
    if type(model) is not pi0_config.Pi0Config or "lora" in model.paligemma_variant + model.action_expert_variant:
        raise VlajaxError(
            f"{folder} is not of the published sizes, so it needs a config whose model is a plain Pi0Config, without "
            "LoRA. Call from_converted before targeted."
        )
    return SizedConfig(**fields, dtype=model.dtype, sizes=about.sizes)


def _refuse_deltas(config: openpi_config.TrainConfig, folder: Path) -> None:
    data = config.data.create(config.assets_dirs, config.model)
    if any(isinstance(part, transforms.DeltaActions) for part in data.data_transforms.inputs):
        raise VlajaxError(
            f"The config {config.name} subtracts the state from the actions, and {folder} was trained on the actions "
            "as they are recorded. Turn that off in the config's data, as with extra_delta_transform=False."
        )


def _differences(source: FromLerobot, *, pi05: bool) -> list[str]:
    cameras = ", ".join(name for name in source.cameras if "empty_camera" not in name)
    found = [
        f"The config must give the cameras in this order: {cameras}.",
        "openpi antialiases pictures as it resizes them, rounds them to bytes, and augments them in training.",
        "openpi adds 1e-6 to each range or standard deviation that it normalises by.",
    ]
    if not pi05:
        found.append("openpi strips the prompt, and writes a space for each underscore or line break in it.")
    if releases.conventions(source.release).early or not (source.release or source.has_later_fields):
        padded = " padded the state in the prompt with zeros, and" if pi05 else ""
        found.append(f"LeRobot up to 0.4.4{padded} gave a picture that is not square bars of -3. openpi does not.")
    return found
