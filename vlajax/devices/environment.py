"""The devices and versions that a run is made with."""

import importlib.metadata
import platform
import re
from pathlib import Path

import jax

from vlajax.devices.batching import is_batching


def _processor() -> str:
    """XLA and the simulator's libraries pick their instructions by processor, so another model rounds otherwise."""
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"^model name\s*: (.+)", cpuinfo.read_text(), re.MULTILINE) if cpuinfo.is_file() else None
    return model[1] if model else platform.processor()


def describe() -> dict[str, str]:
    """The devices and package versions that can change floating-point results."""
    device = jax.devices()[0]
    # Named only where it is not the device's default, so that runs of earlier releases resume with no warning.
    batching = {"batching": "on" if is_batching() else "off"} if is_batching() == (device.platform == "cpu") else {}
    return {
        "device": device.device_kind,
        **batching,
        "processor": _processor(),
        "platform": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
        **{name: importlib.metadata.version(name) for name in ("vlajax", "jax", "jaxlib", "flax", "numpy")},
    }
