"""Chooses between an accelerator's code path, which runs rows together, and a CPU's, which runs them one by one."""

import contextlib
import os

import jax

from vlajax.errors import VlajaxError

VARIABLE = "VLAJAX_BATCHING"
_VALUES = {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False, "": None}


def switch(variable: str) -> bool | None:
    """Reads an environment variable that is on, off or unset."""
    text = os.environ.get(variable, "")
    if text.strip().lower() not in _VALUES:
        raise VlajaxError(f"{variable} must be on or off, not {text!r}. Unset it to let the device decide.")
    return _VALUES[text.strip().lower()]


def is_batching() -> bool:
    """Whether rows run together in padded batches, as they do by default on a GPU or a TPU."""
    setting = switch(VARIABLE)
    return jax.default_backend() != "cpu" if setting is None else setting


def _split_the_cpu() -> None:
    """Makes the CPU two devices, so that batches are also sharded, unless the user has chosen a number."""
    chosen = "host_platform_device_count" in os.environ.get("XLA_FLAGS", "")
    if not chosen and jax.config.values["jax_num_cpu_devices"] in (None, -1):
        with contextlib.suppress(RuntimeError):  # JAX has started already, and keeps the devices that it has.
            jax.config.update("jax_num_cpu_devices", 2)


if switch(VARIABLE):
    _split_the_cpu()
