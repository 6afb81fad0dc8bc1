"""Finds an OpenGL backend that works, by drawing with each in a process of its own."""

import functools
import os
import subprocess
import sys

from vlajax.files.errors import VlajaxError, bullets, log

# robosuite needs OpenCV, whose wheel needs libGL and GLib whichever backend draws.
_PROBE = """
import cv2, mujoco
from OpenGL import GL
model = mujoco.MjModel.from_xml_string('<mujoco><worldbody><geom size="1"/></worldbody></mujoco>')
data = mujoco.MjData(model)
mujoco.mj_forward(model, data)
renderer = mujoco.Renderer(model, 16, 16)
renderer.update_scene(data)
if not renderer.render().any():
    raise SystemExit("the picture is black")
print(GL.glGetString(GL.GL_RENDERER).decode(), flush=True)
"""


def variables(backend: str) -> dict[str, str]:
    """The environment variables that select a backend."""
    return {"MUJOCO_GL": backend, "PYOPENGL_PLATFORM": backend if backend in ("egl", "osmesa") else ""}


@functools.cache
def working_backend() -> tuple[str, str]:
    """The backend and its device: `MUJOCO_GL` if that is set and works, else EGL, else OSMesa."""
    usual = ["cgl"] if sys.platform == "darwin" else ["egl", "osmesa"]
    failures: list[str] = []
    for backend in dict.fromkeys(filter(None, [os.environ.get("MUJOCO_GL", "").strip().lower(), *usual])):
        command, environment = [sys.executable, "-c", _PROBE], os.environ | variables(backend)
        try:
            probe = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=False)
        except subprocess.TimeoutExpired:
            failures.append(f"{backend}: no answer in 120 s")
            continue
        if probe.returncode == 0:
            if failures:
                log.warning("Rendering with %s, since:\n%s", backend, bullets(failures))
            return backend, probe.stdout.strip().splitlines()[-1]
        failures.append(f"{backend}: {(probe.stderr.strip().splitlines() or ['it crashed'])[-1]}")
    raise VlajaxError(
        f"LIBERO cannot render:\n{bullets(failures)}\n"
        "On Debian or Ubuntu, run: apt-get install libegl1 libgl1 libgl1-mesa-dri libglib2.0-0 libosmesa6"
    )
