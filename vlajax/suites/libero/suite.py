"""The five LIBERO suites under the published protocol."""

import re

from vlajax.files.errors import log
from vlajax.languages import bundled
from vlajax.languages.bundled import Task
from vlajax.suites.base import IMAGE, OBJECTS, STATE, WRIST_IMAGE, Resources, Sensors
from vlajax.suites.libero import install, rendering
from vlajax.suites.libero.pool import WorkerPool

MAX_SIM_STEPS = {"libero_spatial": 220, "libero_object": 280, "libero_goal": 300, "libero_10": 520, "libero_90": 400}
_LAST_FAITHFUL_MUJOCO = (3, 3, 2)


def english_of(task_name: str) -> str:
    """The instruction that both published evaluators use: the task's name, less its scene."""
    return re.sub(r"^[A-Z_]+SCENE\d+_", "", task_name).replace("_", " ")


class Libero:
    """One suite. Only `libero_90` needs LIBERO installed just to list its tasks."""

    observation_keys: tuple[str, ...] = (IMAGE, WRIST_IMAGE, STATE, OBJECTS)
    sim_steps_per_second = 20
    published_states: int | None = 50

    def __init__(self, name: str) -> None:
        self.name = name
        self.max_sim_steps = MAX_SIM_STEPS[name]
        if name in bundled.SUITES:
            self.tasks = bundled.tasks(name)
        else:
            self.tasks = tuple(
                Task(index, each, english_of(each)) for index, each in enumerate(install.task_names(name))
            )

    def versions(self) -> dict[str, str]:
        """Also warns of a MuJoCo under which the scenes differ from the published ones."""
        versions = install.versions()
        if tuple(map(int, re.findall(r"\d+", versions["mujoco"])[:3])) > _LAST_FAITHFUL_MUJOCO:
            log.warning(
                "MuJoCo %s changes LIBERO's lighting and how objects settle, so results will not match published ones. "
                "To match them: pip install mujoco==3.2.3",
                versions["mujoco"],
            )
        return versions

    def renderer(self) -> str:
        """The first OpenGL backend that draws a test picture, and its device."""
        renderer = rendering.working_backend()
        return f"{renderer.backend}: {renderer.name}"

    def simulators(self, sensors: Sensors, resources: Resources) -> WorkerPool:
        """Workers start as episodes need them."""
        return WorkerPool(self.name, [task.name for task in self.tasks], sensors, self.max_sim_steps, resources)
