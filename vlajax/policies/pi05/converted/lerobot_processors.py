"""Reads the processors that LeRobot saves beside a policy. They, and not its config, decide what the model is given."""

import dataclasses
from pathlib import Path

import numpy as np

from vlajax.errors import VlajaxError, log
from vlajax.io import shards
from vlajax.io.documents import read_object
from vlajax.io.shards import FETCH_AGAIN
from vlajax.policies.lerobot.layout import POSTPROCESSOR, PREPROCESSOR, STATE, STATISTICS_BY_MODE
from vlajax.policies.pi05.converted.description import Scaling
from vlajax.policies.pi05.converted.fields import Fields

RENAME, TOKENIZER = "rename_observations_processor", "tokenizer_processor"
NORMALIZER, UNNORMALIZER = "normalizer_processor", "unnormalizer_processor"

_STATE_IN_PROMPT, _NEW_LINE = "pi05_prepare_state_tokenizer_processor_step", "pi0_new_line_processor"
_DEVICE, _BATCH = "device_processor", "to_batch_processor"
_RELATIVE = ("relative_actions_processor", "delta_actions_processor", "absolute_actions_processor")
_SETTINGS = {
    RENAME: ("rename_map",),
    _BATCH: (),
    _DEVICE: ("device", "float_dtype"),
    _STATE_IN_PROMPT: ("max_state_dim", "task_key", "include_state_in_prompt"),
    _NEW_LINE: (),
    # Padding is masked wherever it stands, and vlajax never cuts a prompt in silence.
    TOKENIZER: ("max_length", "tokenizer_name", "task_key", "padding", "padding_side", "truncation"),
    **dict.fromkeys((NORMALIZER, UNNORMALIZER), ("eps", "features", "norm_map", "normalize_observation_keys")),
}
_ORDER = ((RENAME, NORMALIZER), (NORMALIZER, _STATE_IN_PROMPT), (_STATE_IN_PROMPT, TOKENIZER), (_NEW_LINE, TOKENIZER))


@dataclasses.dataclass(frozen=True)
class Step:
    """A step of a processor, with the file of its statistics if it has one."""

    settings: Fields
    state_file: Path | None


def read(folder: Path, shown: str, *, pi05: bool) -> dict[str, Step]:
    """Gives the steps of both processors by name. It refuses any that the converted policy would not reproduce."""
    if missing := [name for name in (PREPROCESSOR, POSTPROCESSOR) if not (folder / name).is_file()]:
        raise VlajaxError(
            f"{shown} lacks {' and '.join(missing)}, and so its normalisation statistics. {FETCH_AGAIN}\n"
            "LeRobot 0.3 and earlier saved no processors, and their π0 is another port, which does not convert."
        )
    before = (NORMALIZER, _STATE_IN_PROMPT if pi05 else _NEW_LINE, TOKENIZER)
    return _steps(folder / PREPROCESSOR, shown, before) | _steps(folder / POSTPROCESSOR, shown, (UNNORMALIZER,))


def _steps(file: Path, shown: str, needed: tuple[str, ...]) -> dict[str, Step]:
    processor, steps = Fields(read_object(file, FETCH_AGAIN), str(file), shown), dict[str, Step]()
    if not isinstance(entries := processor.values.get("steps"), list):
        raise processor.wrong("steps", "a list")
    allowed = {*needed, _DEVICE, *((RENAME, _BATCH) if file.name == PREPROCESSOR else ())}
    for number, values in enumerate(entries):
        entry = Fields(values, f"{file}, step {number}", shown)
        if not isinstance(name := values.get("registry_name", values.get("class")), str):
            raise entry.wrong("registry_name", "the name of a step")
        settings = Fields(entry.inner("config").values, f"{file}, {name}", shown)
        if name in _RELATIVE:
            if settings.is_on("enabled"):
                raise processor.uncovered(f"its step {name} is enabled, so the policy has relative actions")
            continue
        if name not in allowed or (name in steps and name != _DEVICE):
            raise processor.uncovered(f"it has the step {name}{' twice' if name in steps else ''}")
        _check_settings(settings, name)
        if not isinstance(state_file := values.get("state_file"), str | None):
            raise entry.wrong("state_file", "the name of a file")
        steps[name] = Step(settings, file.parent / state_file if state_file else None)
    if absent := [name for name in needed if name not in steps]:
        raise processor.uncovered(f"it lacks the step {absent[0]}")
    order = list(steps)
    for first, second in _ORDER:
        if first in steps and second in steps and order.index(first) > order.index(second):
            raise processor.uncovered(f"it runs {second} before {first}")
    return steps


def _check_settings(settings: Fields, name: str) -> None:
    settings.check_unknown(_SETTINGS[name])
    if settings.values.get("float_dtype") not in (None, "float32", "float"):
        raise settings.uncovered(f"it casts values to the float_dtype {settings.values['float_dtype']}")
    if not settings.is_on("include_state_in_prompt", default=True):
        raise settings.uncovered("it switches off include_state_in_prompt")
    if name == NORMALIZER and (mode := _mode(settings, "VISUAL")) != "IDENTITY":
        raise settings.uncovered(f"it normalises images (VISUAL is {mode} in its norm_map)")


def _mode(settings: Fields, kind: str) -> str:
    if not isinstance(settings.values.get("norm_map"), dict):
        raise settings.wrong("norm_map", "a JSON object")
    modes, known = settings.inner("norm_map"), ("IDENTITY", *STATISTICS_BY_MODE)
    # LeRobot refuses a kind that is misspelt, which would be read here as one that is left alone.
    if odd := [name for name in modes.values if not name.isupper() or name != name.strip()]:
        raise modes.uncovered(f"it has the kind of feature {odd[0]!r}")
    if (mode := modes.values.get(kind, "IDENTITY")) not in known:
        raise modes.wrong(kind, f"one of {', '.join(known)}")
    return mode


def scaling(step: Step, feature: str, declared_length: int) -> Scaling:
    """How a step normalises the state, or undoes that for the actions.

    The statistics give the length, since a fine-tune's config keeps the padded one of its base model.
    """
    settings, kind = step.settings, "STATE" if feature == STATE else "ACTION"
    mode, eps, stored = _mode(settings, kind), settings.number("eps", 1e-8), _statistics(step, feature)
    if feature == STATE and mode != "IDENTITY":
        only = settings.values.get("normalize_observation_keys")
        if not isinstance(only, list | None):
            raise settings.wrong("normalize_observation_keys", "a list")
        if only is not None and STATE not in only:
            mode = "IDENTITY"
        elif STATE in (features := settings.inner("features")).values:
            if features.inner(STATE).values.get("type") != kind:
                raise features.inner(STATE).wrong("type", kind)
        elif stored:
            log.warning(
                "%s leaves %s out of its features, so as in LeRobot it is not normalised.", settings.place, STATE
            )
            mode = "IDENTITY"
    if mode == "IDENTITY":
        known = [name for names in STATISTICS_BY_MODE.values() for name in names]
        length = next((stored[name].size for name in known if name in stored), None)
        ones = (1.0,) * (length or declared_length)
        return Scaling(mode=mode, first=tuple(-one for one in ones), second=ones, eps=eps)
    pair = STATISTICS_BY_MODE[mode]
    if missing := [f"{feature}.{name}" for name in pair if name not in stored]:
        raise VlajaxError(
            f"{settings.place} lacks the statistics {' and '.join(missing)}, which its mode {mode} needs.\n"
            "A base model has none: convert a fine-tune, or save the processors with a data set's statistics. LeRobot "
            f"skips a feature that has none in silence; if it was trained so, set {kind} to IDENTITY in that norm_map."
        )
    first, second = (stored[name] for name in pair)
    names = f"{step.state_file}: the statistics {feature}.{pair[0]} and {feature}.{pair[1]}"
    if first.shape != second.shape or first.size == 0 or first.shape[-1:] != (first.size,):
        raise VlajaxError(
            f"{names} are {list(first.shape)} and {list(second.shape)}, not one value a column. {FETCH_AGAIN}"
        )
    if not np.isfinite([first, second]).all():
        raise VlajaxError(f"{names} hold values that are not finite. Compute the data set's statistics again.")
    return Scaling(mode=mode, first=tuple(first.ravel().tolist()), second=tuple(second.ravel().tolist()), eps=eps)


def _statistics(step: Step, feature: str) -> dict[str, np.ndarray]:
    """A feature's statistics by name, in the float32 in which LeRobot loads them."""
    if step.state_file is None:
        return {}
    if not step.state_file.is_file():
        raise VlajaxError(f"{step.settings.place}: its statistics, {step.state_file.name}, are missing. {FETCH_AGAIN}")
    stored = {name.rpartition("."): values for name, values in shards.read_small(step.state_file).items()}
    return {name: values.astype(np.float32) for (owner, _, name), values in stored.items() if owner == feature}
