"""What a worker calls to load one of LIBERO's tasks."""

from collections.abc import Sequence

from vlajax.errors import VlajaxError
from vlajax.suites.base import Env, Sensors
from vlajax.suites.libero import install, task_files
from vlajax.suites.libero.simulator import Simulator


def load_task(suite: str, tasks: Sequence[tuple[str, str]], sensors: Sensors, max_sim_steps: int, index: int) -> Env:
    """Refuses a task whose files have changed. `tasks` has each task's name, and its digest when the run began."""
    (name, digest), folders = tasks[index], install.task_folders(suite)
    if task_files.task_digest(folders, name) != digest:
        raise VlajaxError(
            f"{folders.problem(name)} or its initial states changed while vlajax was running. "
            "Restore them, and run the command again."
        )
    return Simulator(suite, name, sensors, max_sim_steps)
