"""Finds the user's openpi."""

import importlib
import importlib.metadata
import importlib.util
import os
from pathlib import Path

from vlajax.errors import VlajaxError, cause_of

INSTALL_HINT = (
    "Install it from github.com/Physical-Intelligence/openpi, and add vlajax to its environment: "
    "uv pip install /path/to/vlajax"
)
NAME_THE_CONFIG = "Name the config that it was trained with: --config NAME or --config MODULE:NAME"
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
