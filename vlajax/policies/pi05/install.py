"""Finds the user's openpi, and refuses what it could not load before it is imported."""

import importlib
import importlib.metadata
import importlib.util
import os
import re
import shlex
from pathlib import Path

from vlajax.errors import VlajaxError, cause_of

INSTALL_HINT = (
    "Install it from github.com/Physical-Intelligence/openpi, and add vlajax to its environment: "
    "uv pip install /path/to/vlajax"
)
TOKENIZER_URL = "gs://big_vision/paligemma_tokenizer.model"

_PINS = {"jax": "0.5.3", "flax": "0.10.2", "orbax-checkpoint": "0.11.13", "jaxtyping": "0.2.36"}
_RESTORE = "In its checkout, restore its packages and add vlajax again: uv sync && uv pip install /path/to/vlajax"


def find_openpi() -> Path:
    """The package's folder, found without importing it."""
    spec = importlib.util.find_spec("openpi")
    if spec is None:
        raise VlajaxError(f"openpi is not installed.\n{INSTALL_HINT}")
    for folder in map(Path, spec.submodule_search_locations or ()):
        if (folder / "models" / "pi0_config.py").is_file():
            return folder
    raise VlajaxError(
        f"The openpi in this environment has no π0.5: it is too old, or the placeholder from PyPI.\n{INSTALL_HINT}"
    )


def import_openpi() -> None:
    """Imports all of openpi that loads a policy, so that a broken installation is named once, here."""
    folder = find_openpi()
    try:
        importlib.import_module("openpi.policies.policy_config")
    except Exception as error:  # Packages at other versions than openpi pins fail in any way.
        raise VlajaxError(
            f"The openpi in {folder} cannot be imported ({cause_of(error)}).\n{moved_pins() or _RESTORE}"
        ) from error


def moved_pins() -> str | None:
    """Names the packages that are not at the versions which openpi needs, with the cure."""
    installed = {name: importlib.metadata.version(name) for name in _PINS}
    moved = [f"{name} {pin} (this is {installed[name]})" for name, pin in _PINS.items() if installed[name] != pin]
    return f"openpi pins {', '.join(moved)}. {_RESTORE}" if moved else None


def tokenizer_path() -> Path:
    """Where openpi keeps the tokenizer, which it fetches even for a local checkpoint."""
    home = Path(os.environ.get("OPENPI_DATA_HOME", "~/.cache/openpi")).expanduser()
    return home / TOKENIZER_URL.removeprefix("gs://")


def tokenizer_hint() -> str:
    """Names the tokenizer, and says where to put it by hand."""
    return f"the tokenizer {TOKENIZER_URL}. Without that network, put it at {tokenizer_path()}."


def refuse_pytorch(location: str) -> None:
    """Gives the command that converts a PyTorch checkpoint, or what may be the name of one on the hub."""
    path = Path(location).expanduser()
    folders = (path.parent,) if path.suffix == ".safetensors" else (path, path / "pretrained_model")
    for folder in folders if location else ():
        pattern = "model.safetensors" if (folder / "params").is_dir() else "*model*.safetensors"
        if weights := next((file.name for file in sorted(folder.glob(pattern))), None):
            converted = f"{folder.resolve().name}-jax"
            raise VlajaxError(
                f"{folder} is a PyTorch checkpoint: it holds {weights}. Convert it once, and then write "
                f"{shlex.quote(f'pi05:{converted}')}:\nvlajax convert-pi05 {shlex.join([str(folder), converted])}"
            )
    if re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", location, re.ASCII) and not path.parent.exists():
        raise VlajaxError(
            f"The checkpoint {location} is not a folder. If it is a model on the Hugging Face hub, convert it once, "
            f"and then write pi05:{path.name}-jax:\nvlajax convert-pi05 {location} {path.name}-jax"
        )
