"""What a worker calls to load one of LIBERO's tasks."""

from collections.abc import Sequence

from vlajax.errors import VlajaxError
from vlajax.suites.base import Env, Sensors
from vlajax.suites.libero import trial
from vlajax.suites.libero.checks import require_scene
from vlajax.suites.libero.simulator import Simulator
from vlajax.suites.libero.task_files import TaskFiles, task_digest


def load_task(
    tasks: Sequence[TaskFiles], digests: Sequence[str], sensors: Sensors, max_sim_steps: int, index: int
) -> Env:
    """Refuses a task whose files have changed. `digests` are those of the tasks when the run began."""
    if task_digest(tasks[index]) != digests[index]:
        raise VlajaxError(
            f"{tasks[index].problem} or its initial states changed while vlajax was running. "
            "Restore them, and run the command again."
        )
    require_scene([tasks[index]], sensors)
    trial.check_names(tasks[index])
    simulator = Simulator(tasks, index, sensors, max_sim_steps)
    trial.check_scene(simulator.env, tasks[index])
    return simulator
