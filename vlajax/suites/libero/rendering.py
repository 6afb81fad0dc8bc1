"""Finds an OpenGL backend and devices that work, by drawing on each in a process that starts as a worker does."""

import functools
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from vlajax.errors import VlajaxError, bullets, log
from vlajax.io import writing
from vlajax.suites.libero import gpus
from vlajax.suites.pool import worker_variables

_PROBE = ("-m", "vlajax.suites.libero.probe")
_SECONDS_TO_ANSWER = 120
_CUDA_DEVICES, _EGL_DEVICE = "CUDA_VISIBLE_DEVICES", "MUJOCO_EGL_DEVICE_ID"


class Renderer(NamedTuple):
    """What draws the pictures.

    Attributes:
        backend: A value of `MUJOCO_GL`.
        name: OpenGL's name for the devices, which are all of one model.
        devices: Their values of `MUJOCO_EGL_DEVICE_ID`. A backend other than EGL has the one device None.
    """

    backend: str
    name: str
    devices: tuple[str | None, ...]

    def environment(self, worker: int = 0) -> dict[str, str]:
        """The whole environment for the worker with this number. Workers take the devices in turn."""
        return _environment(self.backend, self.devices[worker % len(self.devices)])


class _ChildError(Exception):
    """A child process failed. The message is the last line that it wrote."""


def variables(backend: str) -> dict[str, str]:
    """The environment variables that select a backend."""
    return {"MUJOCO_GL": backend, "PYOPENGL_PLATFORM": backend if backend in ("egl", "osmesa") else ""}


def _environment(backend: str, device: str | None) -> dict[str, str]:
    # robosuite would read CUDA's list as an EGL index, and refuses an EGL index that is not in that list.
    inherited = {name: value for name, value in worker_variables().items() if name not in (_CUDA_DEVICES, _EGL_DEVICE)}
    return inherited | variables(backend) | ({} if device is None else {_EGL_DEVICE: device})


def _ask(arguments: Sequence[str], environment: Mapping[str, str]) -> str:
    """Runs Python, and returns the last line that it prints."""
    with writing.explained(Path(tempfile.gettempdir())):
        scratch = tempfile.TemporaryDirectory(prefix="vlajax-")  # MuJoCo drops its log file wherever it runs.
    try:
        with scratch as folder:
            child = subprocess.run(
                [sys.executable, "-P", *arguments],
                env=environment,
                cwd=folder,
                capture_output=True,
                text=True,
                timeout=_SECONDS_TO_ANSWER,
                check=False,
            )
    except subprocess.TimeoutExpired:
        raise _ChildError(f"no answer in {_SECONDS_TO_ANSWER} s") from None
    if child.returncode or not child.stdout.strip():
        raise _ChildError((child.stderr.strip().splitlines() or ["it crashed"])[-1])
    return child.stdout.strip().splitlines()[-1]


def _egl_groups() -> list[list[str]]:
    if chosen := os.environ.get(_EGL_DEVICE, "").strip():
        return [[chosen]]
    listing, environment = ("-m", gpus.__name__), _environment("egl", None)
    devices = [gpus.EglDevice(*fields) for fields in json.loads(_ask((*listing, "egl"), environment))]
    restriction = {_CUDA_DEVICES: os.environ[_CUDA_DEVICES]} if _CUDA_DEVICES in os.environ else {}
    allowed = []
    if any(device.kind == "nvidia" for device in devices):
        allowed = json.loads(_ask((*listing, "cuda"), environment | restriction))
    if not (groups := gpus.choose_devices(devices, allowed, restricted=bool(restriction))):
        raise _ChildError("it has no device that this process may use")
    return [list(map(str, group)) for group in groups]


def _candidates(failures: list[str]) -> Iterator[tuple[str, Sequence[str | None]]]:
    """Backends with their devices, best first."""
    usual = ["cgl"] if sys.platform == "darwin" else ["egl", "osmesa"]
    asked = os.environ.get("MUJOCO_GL", "").strip().lower()
    # Asked for GLFW, robosuite uses the usual backend, so that needs its devices chosen.
    for backend in dict.fromkeys(usual if asked in ("", "glfw") else [asked, *usual]):
        try:
            yield from ((backend, group) for group in (_egl_groups() if backend == "egl" else [[None]]))
        except _ChildError as error:
            failures.append(f"{backend}: {error}")


def _try_devices(backend: str, devices: Sequence[str | None], failures: list[str]) -> Renderer | None:
    with ThreadPoolExecutor(len(devices)) as threads:
        probes = {device: threads.submit(_ask, _PROBE, _environment(backend, device)) for device in devices}
    names = {}
    for device, probe in probes.items():
        try:
            names[device] = probe.result()
        except _ChildError as error:
            failures.append(f"{backend}: {error}" + ("" if device is None else f" (device {device})"))
    if not names:
        return None
    # Another model of GPU draws other pixels, and an episode must not depend on the worker that runs it.
    name = next(iter(names.values()))
    return Renderer(backend, name, tuple(device for device in names if names[device] == name))


def _machine_has_gpu() -> bool:
    return any(Path("/dev").glob("nvidia[0-9]*"))


def _cure_for_software() -> str:
    if os.environ.get("MUJOCO_GL", "").strip().lower() not in ("", "egl", "glfw"):
        return "To render on the GPU, unset MUJOCO_GL."
    if os.environ.get(_EGL_DEVICE):
        return f"To render on the GPU, unset {_EGL_DEVICE}."
    visible = os.environ.get(_CUDA_DEVICES)
    if visible is not None and visible.strip() in ("", "-1"):
        return f"{_CUDA_DEVICES} hides every GPU. Name one in it, or name an EGL device in {_EGL_DEVICE}."
    if visible is not None and visible.startswith("MIG-"):
        return f"Most MIG instances cannot render. Use a whole GPU, or name its EGL device in {_EGL_DEVICE}."
    return (
        "Install NVIDIA's EGL library (libnvidia-gl-VERSION on Ubuntu, for your driver's version), or start the "
        f"container with NVIDIA_DRIVER_CAPABILITIES=all. If it is installed, name the GPU's device in {_EGL_DEVICE}."
    )


@functools.cache
def working_backend() -> Renderer:
    """`MUJOCO_GL` if that is set and works, else EGL on the GPUs that this process may use, else software."""
    failures: list[str] = []
    for backend, devices in _candidates(failures):
        if renderer := _try_devices(backend, devices, failures):
            break
    else:
        raise VlajaxError(
            f"LIBERO cannot render:\n{bullets(failures)}\n"
            "On Debian or Ubuntu, run: apt-get install libegl1 libgl1 libgl1-mesa-dri libglib2.0-0 libosmesa6"
        )
    if failures:
        log.warning("Rendering with %s on %s. These failed:\n%s", backend, renderer.name, bullets(failures))
    in_software = backend == "osmesa" or re.search("llvmpipe|softpipe|swrast", renderer.name)
    if in_software and _machine_has_gpu():
        log.warning("This machine has a GPU, but LIBERO renders in software, which is slow. %s", _cure_for_software())
    elif backend == "egl" and not in_software:
        log.info("Rendering on %s, with EGL devices: %s.", renderer.name, ", ".join(map(str, renderer.devices)))
    return renderer
