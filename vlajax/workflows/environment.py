"""The devices and versions that a run is made with."""

import importlib.metadata
import platform

import jax


def describe() -> dict[str, str]:
    """What can move floating-point results."""
    device = jax.devices()[0]
    return {
        "device": device.device_kind,
        "platform": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
        **{name: importlib.metadata.version(name) for name in ("vlajax", "jax", "jaxlib", "flax", "numpy")},
    }
