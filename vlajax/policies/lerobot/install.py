"""Finds the user's LeRobot."""

import importlib
import importlib.metadata
import importlib.util
import os

from vlajax.errors import VlajaxError, cause_of

INSTALL_HINT = (
    "Add vlajax to the environment that trained the policy, with pip install /path/to/vlajax, or install LeRobot "
    'here, which needs Python 3.12 or later: pip install "lerobot[smolvla,diffusion,pi]"'
)


def find_lerobot() -> str:
    """The installed release, found without importing it."""
    spec = importlib.util.find_spec("lerobot")
    if spec is None or spec.origin is None:  # A folder of data sets that is named lerobot has no origin.
        raise VlajaxError(
            f"LeRobot is not installed. A π0.5 or π0 needs none after vlajax convert-pi05.\n{INSTALL_HINT}"
        )
    try:
        return importlib.metadata.version("lerobot")
    except importlib.metadata.PackageNotFoundError:
        return "of an unknown release"


def import_lerobot() -> None:
    """Imports all of LeRobot that loads a policy, so that a broken installation is named once, here."""
    release = find_lerobot()
    # The policy needs the GPU, of which JAX would reserve 75% at its first use.
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    # diffusers would find vlajax's flax, and warn of Flax classes that no policy uses.
    os.environ.setdefault("USE_FLAX", "0")
    try:
        importlib.import_module("lerobot.processor")
        importlib.import_module("lerobot.policies.factory")
    except Exception as error:  # Packages at other versions than LeRobot needs fail in any way.
        raise VlajaxError(
            f"LeRobot {release} cannot be imported ({cause_of(error)}). vlajax needs 0.4.0 or later.\n{INSTALL_HINT}"
        ) from error
    # Installed packages add their own types of policy and processor steps, as they do for LeRobot's own commands.
    getattr(importlib.import_module("lerobot.utils.import_utils"), "register_third_party_plugins", lambda: None)()
