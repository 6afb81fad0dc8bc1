"""Loads a checkpoint through LeRobot, after checking what its loaders would get wrong in silence."""

import contextlib
import hashlib
import io
import json
import shlex
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from lerobot.policies import factory

from vlajax.errors import VlajaxError, cause_of, log
from vlajax.policies.base import Policy, PolicySpec
from vlajax.policies.lerobot import configuring, features, install, weights
from vlajax.policies.lerobot.files import Checkpoint
from vlajax.policies.lerobot.layout import POSTPROCESSOR, PREPROCESSOR
from vlajax.policies.lerobot.model import Model
from vlajax.policies.lerobot.policy import Chunked, Stepped
from vlajax.policies.lerobot.prompts import tokenizer_step
from vlajax.policies.lerobot.settings import Settings
from vlajax.policies.lerobot.traits import traits_of
from vlajax.progress import waiting

_CONVERT = (
    "lerobot: gives only the actions of this %s. Converted, it also has sensitivity, banks and every method: "
    "vlajax convert-pi05 %s DST"
)
_HALF = (torch.bfloat16, torch.float16)


def load(checkpoint: Checkpoint, settings: Settings) -> Policy:
    """Builds the policy, and runs it once, so that it fails here or not at all."""
    if checkpoint.kind in ("pi0", "pi05"):
        log.warning(_CONVERT, checkpoint.kind, shlex.quote(str(checkpoint.folder)))
    model = _model(checkpoint, settings)
    _try(model.fork())
    cameras = [feature.shape for feature in model.keys.features if feature.is_camera]
    is_half = model.network.config.use_amp or any(weight.dtype in _HALF for weight in model.network.parameters())
    if settings.dtype == "bfloat16" and not is_half:
        raise VlajaxError(f"LeRobot runs {model.name} in float32 alone. Leave dtype out.")
    dtype = "bfloat16" if is_half else "float32"
    spec = PolicySpec(
        name=model.name,
        fingerprint=_fingerprint(checkpoint, settings, model, dtype),
        observation_keys=model.keys.observation_keys,
        image_size=min(cameras[0][:2]) if cameras else None,
        actions_per_query=1 if model.traits.memory else model.network.config.n_action_steps,
        noise_shape=model.traits.noise_shape,
        dtype=dtype,
        notes=(*_notes(model, settings), *model.keys.notes),
        stateful=bool(model.traits.memory),
    )
    if not model.traits.reads_language:
        log.warning("%s reads no language, so it acts the same in every one.", model.name)
    return (Stepped if spec.stateful else Chunked)(model, spec)


@contextlib.contextmanager
def _by_lerobot(checkpoint: Checkpoint, what: str) -> Iterator[None]:
    """Names the part that fails to load, and keeps what LeRobot prints out of a command's own output."""
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            yield
    except Exception as error:  # Each type of policy fails in its own ways.
        cause = " ".join(str(error).split())[:600]
        cure = "Check that it is whole, and use the release of LeRobot that trained it."
        if isinstance(error, ImportError) or isinstance(error.__cause__, ImportError):
            cure = "Install what it names, as in the environment that trained the policy."
        elif isinstance(error, OSError) or isinstance(error.__cause__, OSError):
            cure = "It needs the tokenizer and the backbone that it names. For a gated one, run: hf auth login"
        raise VlajaxError(
            f"LeRobot {install.find_lerobot()} cannot load the {what} of {checkpoint.folder} "
            f"({type(error).__name__}: {cause}).\n{cure}"
        ) from error


def _model(checkpoint: Checkpoint, settings: Settings) -> Model:
    device = configuring.choose_device(settings.device)
    config = configuring.read_config(checkpoint, settings, device)
    before, after = _processors(checkpoint, config, settings)
    keys = features.checked_keys(checkpoint, config, before, after, settings.keys)
    traits = traits_of(checkpoint.kind, config, checkpoint.step_names())
    if traits.memory and getattr(config, "n_action_steps", 1) > 1 and any(map(_is_relative, before.steps)):
        raise VlajaxError(
            f"{checkpoint.folder} has relative actions and must be run step by step, so LeRobot would add each queued "
            "action to a later state than it was planned from. Add [actions_per_query=1] after the policy's name."
        )
    with _by_lerobot(checkpoint, "weights"):
        kind = factory.get_policy_class(checkpoint.kind)
        network = kind.from_pretrained(str(checkpoint.folder), config=config, strict=True).to(device).eval()
    with waiting("Checking the weights"):
        weights.check_loaded(network, checkpoint)
    if settings.dtype == "float32":
        network.float()
    name = f"{checkpoint.name} ({checkpoint.kind})"
    return Model(name=name, network=network, before=before, after=after, keys=keys, traits=traits, device=device)


def _is_relative(step: Any) -> bool:
    return type(step).__name__ == "RelativeActionsProcessorStep" and step.enabled


def _processors(checkpoint: Checkpoint, config: Any, settings: Settings) -> tuple[Any, Any]:
    """The saved processors name the device of their training, which this machine may lack."""

    def overrides(file: str, device: str) -> dict[str, Any]:
        return {"device_processor": {"device": device}} if "device_processor" in checkpoint.step_names(file) else {}

    with _by_lerobot(checkpoint, "processors"):
        before, after = factory.make_pre_post_processors(
            config,
            pretrained_path=str(checkpoint.folder),
            preprocessor_overrides=overrides(PREPROCESSOR, config.device),
            postprocessor_overrides=overrides(POSTPROCESSOR, "cpu"),
            trust_remote_code=settings.trust_remote_code,
        )
    if settings.max_tokens is not None:
        if (step := tokenizer_step(before)) is None:
            raise VlajaxError(f"The preprocessor of {checkpoint.folder} has no tokenizer. Leave max_tokens out.")
        step.max_length = int(settings.max_tokens)
    return before, after


def _try(model: Model) -> None:
    example = model.keys.example()
    arrays = model.keys.arrays({key: example[key] for key in model.keys.observation_keys})
    noise = np.zeros(model.traits.noise_shape or 0, np.float32)
    try:
        with waiting("Trying the policy"):
            if model.traits.memory:
                actions = model.step(arrays, example["prompt"], noise, 0)
            else:
                actions = model.chunks([arrays], [example["prompt"]], [noise], 0)[0]
    except VlajaxError as error:
        given = ", ".join(f"{name} {list(array.shape)}" for name, array in arrays.items())
        cure = "Not every type of policy can run with a camera left out." if model.keys.notes else ""
        raise VlajaxError(f"{error}\nIt was given {given}. {cure}".strip()) from error
    if actions.ndim != 2:
        raise VlajaxError(f"{model.name} gives actions of the shape {actions.shape}, and vlajax needs a vector a step.")


def _fingerprint(checkpoint: Checkpoint, settings: Settings, model: Model, dtype: str) -> str:
    """Runs are tied to it, so the way that it is computed must never change."""
    step = tokenizer_step(model.before)
    try:
        with waiting("Reading the checkpoint for its fingerprint"):
            files = checkpoint.digest()
    except OSError as error:
        raise VlajaxError(f"{checkpoint.folder} cannot be read ({cause_of(error)}). Check its permissions.") from None
    counts = {name: int(count) for name, count in settings.counts().items()}
    parts = [files, install.find_lerobot(), dtype, counts, model.keys.detail, step and step.input_tokenizer.get_vocab()]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def _notes(model: Model, settings: Settings) -> Iterator[str]:
    traits, cameras = model.traits, [feature for feature in model.keys.features if feature.is_camera]
    yield f"The policy runs in LeRobot {install.find_lerobot()}, and gives only actions."
    if not traits.reads_language:
        yield "This type of policy reads no language, so it acts the same in every language and under every control."
    elif tokenizer_step(model.before) is None:
        yield "The policy tokenises prompts in a way of its own, so vlajax cannot tell whether it cuts a long one."
    if traits.memory:
        yield f"The policy sees every step and gives one action at each, because {traits.memory}."
    if traits.needs_trained_size and cameras:
        sizes = dict.fromkeys(f"{height}×{width}" for height, width, _ in (camera.shape for camera in cameras))
        yield f"The policy was trained on pictures of {' and '.join(sizes)}, to which any others are resized."
    if changed := settings.counts():
        written = ", ".join(f"{name}={count}" for name, count in changed.items())
        yield f"These settings replace the checkpoint's own: {written}."
