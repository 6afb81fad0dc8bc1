"""Reads a policy's features from its config and its processors, and checks that each has its statistics."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from lerobot.processor import NormalizerProcessorStep, RenameObservationsProcessorStep, UnnormalizerProcessorStep

from vlajax.errors import VlajaxError
from vlajax.policies.lerobot.files import Checkpoint
from vlajax.policies.lerobot.keys import Keys, keys_for
from vlajax.policies.lerobot.layout import CONFIG, POSTPROCESSOR, PREPROCESSOR, STATISTICS_BY_MODE
from vlajax.policies.lerobot.traits import KNOWN


def checked_keys(checkpoint: Checkpoint, config: Any, before: Any, after: Any, chosen: Mapping[str, str]) -> Keys:
    """Gives the features their keys. It refuses one that LeRobot would silently leave unnormalised."""
    if not config.input_features or config.action_feature is None:
        raise VlajaxError(f"{checkpoint.folder / CONFIG} lists no inputs or no action. Use a trained checkpoint.")
    normaliser, restorer = _step(before, NormalizerProcessorStep), _step(after, UnnormalizerProcessorStep)
    cameras, vectors = {}, {}
    for name, feature in config.input_features.items():
        shape, kind = tuple(feature.shape), feature.type.value
        if kind == "VISUAL" and len(shape) == 3 and 3 in shape[::2]:
            cameras[name] = shape[1:] if shape[0] == 3 else shape[:2]
        elif kind in ("STATE", "ENV") and len(shape) == 1:
            # A fine-tune's config keeps the size of its base model's state, and its statistics have the true one.
            sizes = [np.size(each) for key, each in _statistics(normaliser, name).items() if key != "count"]
            vectors[name] = int(sizes[0]) if sizes and checkpoint.kind in KNOWN else shape[0]
        elif kind != "LANGUAGE":
            raise VlajaxError(
                f"{checkpoint.folder / CONFIG} gives {name} the type {kind} and the shape {list(shape)}. vlajax feeds "
                "only colour pictures and vectors, so wrap this policy with vlajax.from_stateful."
            )
    renamer = _step(before, RenameObservationsProcessorStep)
    keys = keys_for(cameras, vectors, renamer.rename_map if renamer else {}, chosen)
    for name in (feature.name for feature in keys.features if feature.required):
        _check_statistics(checkpoint, config, PREPROCESSOR, normaliser, name)
    _check_statistics(checkpoint, config, POSTPROCESSOR, restorer, "action")
    return keys


def _step(processor: Any, kind: type) -> Any:
    return next((step for step in processor.steps if isinstance(step, kind)), None)


def _statistics(step: Any, name: str) -> dict[str, Any]:
    return dict((step.stats or {}).get(name, {})) if step else {}


def _check_statistics(checkpoint: Checkpoint, config: Any, file: str, step: Any, name: str) -> None:
    is_listed = step is not None and (name in step.features or name == "action")
    if not is_listed and checkpoint.kind not in KNOWN:  # Such a type may normalise in a step of its own.
        return
    kind = (config.input_features | config.output_features)[name].type
    mode = (step.norm_map if step else config.normalization_mapping).get(kind)
    needed = STATISTICS_BY_MODE.get(getattr(mode, "value", ""), ())
    statistics = _statistics(step, name) if is_listed else {}
    if missing := [key for key in needed if key not in statistics]:
        raise VlajaxError(
            f"{checkpoint.folder / file} has no statistics for {name}: {mode.value} needs its {' and '.join(missing)}. "
            "LeRobot would leave the values unnormalised. Use a fine-tune, since a base model has none, or save the "
            "processors again with the data set's statistics."
        )
    if not all(np.isfinite(np.asarray(statistics[key])).all() for key in needed):
        raise VlajaxError(
            f"{checkpoint.folder / file} has statistics for {name} that are not finite. Compute them again."
        )
