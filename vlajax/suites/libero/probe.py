"""A process that draws a test picture through robosuite, as a worker does, and prints the name of the device."""

import os
import sys

from vlajax.errors import cause_of
from vlajax.suites.libero.startup import import_robosuite

_SCENE = '<mujoco><worldbody><geom size="1"/></worldbody></mujoco>'


def draw() -> str:
    """Returns OpenGL's name for the device that drew the picture."""
    import_robosuite()
    from OpenGL import GL
    from robosuite.utils.binding_utils import MjRenderContextOffscreen, MjSim

    context = MjRenderContextOffscreen(MjSim.from_xml_string(_SCENE), device_id=-1)
    context.render(16, 16, camera_id=-1)
    if not context.read_pixels(16, 16).any():
        raise RuntimeError("the picture is black")
    return GL.glGetString(GL.GL_RENDERER).decode()


if __name__ == "__main__":
    # robosuite's destructors raise errors of their own at a normal exit, which would hide the cause of a failure.
    try:
        print(draw(), flush=True)
    except Exception as error:  # MuJoCo, PyOpenGL and robosuite share no base class.
        print(cause_of(error), file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)
