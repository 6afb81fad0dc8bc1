"""The names in a checkpoint that LeRobot saves, for `lerobot:` and for conversion alike."""

from pathlib import Path

CONFIG, PREPROCESSOR, POSTPROCESSOR = "config.json", "policy_preprocessor.json", "policy_postprocessor.json"
SAVED_POLICY = "pretrained_model"
"""The folder in which a step of a training run keeps its policy."""
ADAPTERS = ("adapter_config.json", "adapter_model.safetensors", "adapter_model.bin")
STATE, ACTION = "observation.state", "action"
STATISTICS_BY_MODE = {
    "MEAN_STD": ("mean", "std"),
    "MIN_MAX": ("min", "max"),
    "QUANTILES": ("q01", "q99"),
    "QUANTILE10": ("q10", "q90"),
}


def name_of(folder: Path, name: str) -> str:
    """Improves on a name such as `pretrained_model` or `30000` with that of the training run."""
    if name != (folder := folder.resolve()).name:
        return name
    step = folder.parent if name == SAVED_POLICY else folder
    run = step.parent.parent if step.parent.name == "checkpoints" else step.parent
    return f"{run.name}/{step.name}" if step.name.isdecimal() else step.name
