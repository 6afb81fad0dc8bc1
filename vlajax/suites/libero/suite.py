"""What all LIBERO suites share, and the five stock ones under the published protocol."""

import abc
import functools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from vlajax.devices.frames import FramePreparation
from vlajax.errors import log
from vlajax.languages import bundled
from vlajax.languages.bundled import Task
from vlajax.suites.base import (
    CHANGED_TASK_FILES,
    IMAGE,
    OBJECTS,
    STATE,
    WRIST_IMAGE,
    EnvFactory,
    Resources,
    Sensors,
    Suite,
    TaskChanges,
)
from vlajax.suites.libero import install, rendering, task_files
from vlajax.suites.libero.checks import require_scene
from vlajax.suites.libero.task_files import TaskFiles
from vlajax.suites.libero.worker import load_task
from vlajax.suites.pool import WorkerPool

MAX_SIM_STEPS = {"libero_spatial": 220, "libero_object": 280, "libero_goal": 300, "libero_10": 520, "libero_90": 400}
_LAST_FAITHFUL_MUJOCO = (3, 3, 2)


def english_of(task_name: str) -> str:
    """The instruction that both published evaluators use: the task's name, less its scene."""
    return re.sub(r"^[A-Z_]+SCENE\d+_", "", task_name).replace("_", " ")


class LiberoSuite(Suite):
    """Tasks that LIBERO simulates, wherever their files are."""

    observation_keys: tuple[str, ...] = (IMAGE, WRIST_IMAGE, STATE, OBJECTS)
    action_size = 7
    sim_steps_per_second = 20

    @abc.abstractmethod
    def files(self) -> list[TaskFiles]:
        """Where each task is defined on this machine."""

    @functools.cached_property
    def _digests(self) -> list[str]:
        return [task_files.task_digest(files) for files in self.files()]

    def __getstate__(self) -> dict[str, Any]:
        """Leaves the digests behind, so that another machine reads its own files."""
        return {name: value for name, value in vars(self).items() if name != "_digests"}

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

    def check(self, seed: int, tasks: Sequence[int], sensors: Sensors, resources: Resources) -> list[str]:
        """Refuses a scene that the policy cannot read. A seed always repeats LIBERO's start."""
        files = self.files()
        require_scene([files[task] for task in tasks], sensors)
        return []

    def renderer(self) -> str:
        """The first OpenGL backend that draws a test picture, and its device."""
        renderer = rendering.working_backend()
        return f"{renderer.backend}: {renderer.name}"

    def simulators(self, sensors: Sensors, resources: Resources) -> WorkerPool:
        """Opens a pool whose workers check each task's files as they load it."""
        make_env = functools.partial(load_task, self.files(), self._digests, sensors, self.max_sim_steps)
        return open_pool(make_env, resources, sensors.prepare_frame)


def open_pool(make_env: EnvFactory, resources: Resources, prepare_frame: FramePreparation | None = None) -> WorkerPool:
    """Workers that can import LIBERO. They take the renderer's devices in turn."""
    renderer = rendering.working_backend()

    def variables(worker: int, folder: Path) -> dict[str, str]:
        return renderer.environment(worker) | {"LIBERO_CONFIG_PATH": str(install.config_folder(folder).absolute())}

    return WorkerPool(make_env, resources, variables, prepare_frame=prepare_frame)


class Libero(LiberoSuite):
    """One stock suite. Only `libero_90` needs LIBERO installed just to list its tasks."""

    published_states: int | None = 50

    def __init__(self, name: str) -> None:
        self.name = name
        self.max_sim_steps = MAX_SIM_STEPS[name]
        if name in bundled.SUITES:
            self.tasks = bundled.tasks(name)
        else:
            names = install.task_names(name)
            self.tasks = tuple(Task(index, task, english_of(task)) for index, task in enumerate(names))

    def files(self) -> list[TaskFiles]:
        """In the folders that the user's LIBERO config names."""
        folders = install.task_folders(self.name)
        return [task_files.registered_files(folders, task.name) for task in self.tasks]

    def task_changes(self) -> TaskChanges | None:
        """Covers all the suite's tasks, since an episode also watches the goals of the others."""
        return task_files.changes_from_stock(self.name, self._digests)

    def versions(self) -> dict[str, str]:
        """Also warns of task files that differ from the published ones."""
        versions = super().versions()
        if changes := self.task_changes():
            log.warning("%s The files are in %s and %s.", changes.describe(self.name), *install.task_folders(self.name))
            return versions | {CHANGED_TASK_FILES: changes.digest}
        return versions
