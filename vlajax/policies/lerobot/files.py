"""Finds a LeRobot checkpoint, and checks its files before LeRobot reads them."""

import dataclasses
import hashlib
import json
import shlex
from collections.abc import Collection
from pathlib import Path
from typing import Any

import safetensors

from vlajax.errors import VlajaxError
from vlajax.io import hub, shards
from vlajax.io.documents import read_object
from vlajax.io.shards import FETCH_AGAIN
from vlajax.io.text import reading
from vlajax.policies.lerobot.layout import ADAPTERS, CONFIG, POSTPROCESSOR, PREPROCESSOR, SAVED_POLICY, name_of

# These say where a checkpoint was trained or published, and have no bearing on its actions.
_INCIDENTAL = {
    "device",
    "push_to_hub",
    "repo_id",
    "private",
    "tags",
    "license",
    "pretrained_path",
    "pretrained_revision",
}
_MERGE = (
    "is an adapter, such as LoRA, that has not been merged into its base model. Load it with peft, call "
    "merge_and_unload(), and save the policy and its processors with use_peft=False."
)


@dataclasses.dataclass(frozen=True, kw_only=True)
class Checkpoint:
    """A folder whose files are whole.

    Attributes:
        folder: Where it is.
        name: A name for it that does not tell where it lies.
        config: Its `config.json`.
        steps: The saved steps of its preprocessor and of its postprocessor, by the name of the file.
        weights: Its safetensors files.
    """

    folder: Path
    name: str
    config: dict[str, Any]
    steps: dict[str, list[dict[str, Any]]]
    weights: tuple[Path, ...]

    @property
    def kind(self) -> str:
        """LeRobot's name for the type of the policy, such as `smolvla`."""
        return str(self.config["type"])

    def step_names(self, *files: str) -> list[str]:
        """The names of the steps in these processor files, by default in both."""
        return [step.get("registry_name") or step["class"] for file in files or self.steps for step in self.steps[file]]

    def digest(self) -> str:
        """A hash of the weights, the config, the processors and their statistics, wherever they lie."""
        described = [self.config, *(step.get("config", {}) for steps in self.steps.values() for step in steps)]
        kept = [{key: value for key, value in each.items() if key not in _INCIDENTAL} for each in described]
        # Sorting would hide the order of the cameras.
        content = json.dumps([kept, self.step_names(), list(self.config.get("input_features") or ())], sort_keys=True)
        digest = hashlib.sha256(content.encode())
        states = [step["state_file"] for steps in self.steps.values() for step in steps if "state_file" in step]
        for path in (*self.weights, *(self.folder / name for name in states)):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()


def read(location: str, *, trust_remote_code: bool = False) -> Checkpoint:
    """Opens a folder, or `OWNER/NAME` on the hub."""
    if not location:
        raise VlajaxError("lerobot: names no checkpoint. Write lerobot:FOLDER or lerobot:OWNER/NAME.")
    folder, name = hub.locate(location, shards.ONE_SHARD, lambda listed, _: _needed(listed, location))
    name = name_of(folder, name)
    if not (folder / CONFIG).exists() and (folder / SAVED_POLICY).is_dir():
        folder /= SAVED_POLICY
    if not (folder / CONFIG).exists() and (saved := sorted(folder.glob(f"**/{SAVED_POLICY}/{CONFIG}"))):
        raise VlajaxError(f"{folder} has no {CONFIG}. Did you mean lerobot:{saved[-1].parent}?")
    try:
        present = [path.name for path in folder.iterdir() if path.exists()]
    except OSError as error:
        raise VlajaxError(f"{folder} cannot be read ({error.strerror}). Check its permissions.") from None
    _require_config(present, str(folder))
    config = read_object(folder / CONFIG, FETCH_AGAIN)
    if not isinstance(config.get("type"), str):
        raise VlajaxError(
            f"{folder / CONFIG} names no type of policy, so it is not LeRobot's. For one of openpi's PyTorch "
            f"checkpoints, run: vlajax convert-pi05 {shlex.quote(str(folder))} DST"
        )
    _require_the_rest(present, str(folder))
    checkpoint = Checkpoint(
        folder=folder,
        name=name,
        config=config,
        steps={file: _steps(folder / file) for file in (PREPROCESSOR, POSTPROCESSOR)},
        weights=_weights(folder, present),
    )
    if not trust_remote_code:
        _refuse_code(checkpoint)
    return checkpoint


def _needed(listed: Collection[str], name: str) -> list[str]:
    """The files to download, which leaves out the optimiser's state and other checkpoints of the same run."""
    _require_config(listed, name)
    _require_the_rest(listed, name)
    folders = ("tokenizer/", "action_tokenizer/", "processor/")
    plain = (".json", ".safetensors", ".model", ".txt", ".jinja")
    return [file for file in listed if ("/" not in file or file.startswith(folders)) and file.endswith(plain)]


def _require_config(files: Collection[str], shown: str) -> None:
    if CONFIG not in files:
        cure = f"Name the folder that holds {CONFIG} and {shards.ONE_SHARD}."
        if "params" in files:
            cure = f"It looks like one of openpi's, so write pi05:{shown}."
        raise VlajaxError(f"{shown} is not a LeRobot checkpoint: it has no {CONFIG}. {cure}")


def _require_the_rest(files: Collection[str], shown: str) -> None:
    if any(name in files for name in ADAPTERS):
        raise VlajaxError(f"{shown} {_MERGE}")
    if shards.ONE_SHARD not in files and shards.INDEX not in files:
        raise VlajaxError(f"{shown} has no weights: it lacks {shards.ONE_SHARD}. {FETCH_AGAIN}")
    if missing := [name for name in (PREPROCESSOR, POSTPROCESSOR) if name not in files]:
        raise VlajaxError(
            f"{shown} lacks {' and '.join(missing)}, and so its normalisation statistics. {FETCH_AGAIN} If it is from "
            "before LeRobot 0.4, run: python -m lerobot.processor.migrate_policy_normalization --pretrained-path "
            f"{shlex.quote(shown)}"
        )


def _steps(path: Path) -> list[dict[str, Any]]:
    steps = read_object(path, FETCH_AGAIN).get("steps")
    if not isinstance(steps, list) or not all(map(_is_step, steps)):
        raise VlajaxError(f"{path} is damaged: it has no list of named steps. {FETCH_AGAIN}")
    for name in (str(step["state_file"]) for step in steps if "state_file" in step):
        if Path(name).name != name or not (path.parent / name).is_file():
            raise VlajaxError(f"{path} takes its statistics from {name}, which its folder lacks. {FETCH_AGAIN}")
        _tensor_names(path.parent / name)
    return steps


def _is_step(step: Any) -> bool:
    is_named = isinstance(step, dict) and isinstance(step.get("registry_name", step.get("class")), str)
    return is_named and isinstance(step.get("config", {}), dict)


def _weights(folder: Path, present: Collection[str]) -> tuple[Path, ...]:
    names = [shards.ONE_SHARD] if shards.ONE_SHARD in present else sorted(filter(shards.is_shard, present))
    for name in names:
        if any(".lora_" in tensor for tensor in _tensor_names(folder / name)):
            raise VlajaxError(f"{folder / name} {_MERGE}")
    return tuple(folder / name for name in names)


def _tensor_names(path: Path) -> list[str]:
    """Opening a file also checks that it is as long as its header says."""
    with reading(path, safetensors.SafetensorError), safetensors.safe_open(path, "np") as opened:
        return list(opened.keys())


def _refuse_code(checkpoint: Checkpoint) -> None:
    """LeRobot imports and calls whatever a step names as its class, and does not ask."""
    asks = [f"{CONFIG} sets trust_remote_code"] if checkpoint.config.get("trust_remote_code") else []
    for file, steps in checkpoint.steps.items():
        asks += [f"{file} imports {step['class']}" for step in steps if "registry_name" not in step]
        asks += [f"{file} sets trust_remote_code" for step in steps if step.get("config", {}).get("trust_remote_code")]
    if asks:
        raise VlajaxError(
            f"Loading {checkpoint.folder} would run code that it chooses: its {asks[0]}. If you trust its author, add "
            "[trust_remote_code=true] after the policy's name."
        )
