"""What evaluation needs from a suite."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, runtime_checkable

from vlajax.errors import VlajaxError, require_count

if TYPE_CHECKING:
    import numpy as np
    from jaxtyping import Float, UInt8

    from vlajax.devices.frames import FramePreparation
    from vlajax.languages.bundled import Task

IMAGE = "observation/image"
WRIST_IMAGE = "observation/wrist_image"
STATE = "observation/state"
OBJECTS = "observation/objects"
CHANGED_TASK_FILES = "changed_task_files"
"""The key of `TaskChanges.digest` in a suite's versions and a bank's origin. Stock files have no such key."""
TASK_FILES = "task_files"
"""The key of the digest of a LIBERO suite that is not a stock one, in the same two places."""

Observation = dict[str, Any]
ErrorKind = Literal["policy", "infrastructure"]


@dataclasses.dataclass(frozen=True)
class Start:
    """Everything that decides how an episode begins.

    Attributes:
        task: The task's index.
        seed: Seeds the simulator's reset.
        published: Which of the suite's published initial states to load after the reset; None keeps the reset's.
    """

    task: int
    seed: int
    published: int | None = None


@dataclasses.dataclass(frozen=True)
class Sensors:
    """What the simulator must observe. Cameras that are not named are never rendered.

    Attributes:
        keys: The observation keys.
        image_size: The side of the images, for suites whose protocol leaves it open.
        last_image: Whether an outcome carries a picture of how the episode ended.
        things: The bodies whose poses the policy expects in `observation/objects`, if it knows only one scene.
        prepare_frame: What the policy does to each camera frame. vlajax's workers apply it, so an `Env` ignores it.

    >>> vlajax.Sensors(("observation/image",), image_size=224).keys
    ('observation/image',)
    """

    keys: tuple[str, ...]
    image_size: int | None = None
    last_image: bool = False
    things: tuple[str, ...] = ()
    prepare_frame: FramePreparation | None = dataclasses.field(default=None, repr=False, compare=False)


@dataclasses.dataclass(frozen=True)
class Resources:
    """How episodes are run, which changes no result on CPU.

    Attributes:
        batch_size: The most observations that the policy gets at once.
        workers: How many simulator processes to use; None picks from the cores and the memory.
        timeout: The seconds that a worker may take for a chunk. Starting an episode may take five times as long.
        first_worker: The number of the first worker. Workers take the GPUs in turn, so pools on one machine that
            start from different numbers share the GPUs evenly.
    """

    batch_size: int = 32
    workers: int | None = None
    timeout: float = 60.0
    first_worker: int = 0

    def __post_init__(self) -> None:
        require_count("The batch size", self.batch_size)
        if self.workers is not None:
            require_count("The number of workers", self.workers)
        if not 0 < self.timeout <= 86_400:
            raise VlajaxError(f"The timeout must be above 0 and at most 86,400 seconds, not {self.timeout}.")


@dataclasses.dataclass(frozen=True)
class Outcome:
    """How an episode ended.

    Attributes:
        success: None after an infrastructure error, which says nothing of the policy.
        sim_steps: How many actions were run.
        trace: The events, such as `grasp(bowl)`.
        error: What went wrong, if anything.
        error_kind: Whether the error came from the policy or from the infrastructure.
        last_image: A picture of the end, if the sensors ask for one.
        path: The end effector's position at the start and after each action.
        other_tasks: The indices of the suite's other tasks whose goals came true, in that order; None if the
            simulator does not watch them.
        event_steps: After how many actions each event of the trace happened.
        judged: False for a failure of which the simulator never said whether it had succeeded.

    >>> vlajax.Outcome(True, sim_steps=40, trace=("grasp(towel)", "fold(towel)")).success
    True
    """

    success: bool | None
    sim_steps: int = 0
    trace: tuple[str, ...] = ()
    error: str | None = None
    error_kind: ErrorKind | None = None
    last_image: UInt8[np.ndarray, "height width 3"] | None = None
    path: Float[np.ndarray, "point 3"] | None = None
    other_tasks: tuple[int, ...] | None = None
    event_steps: tuple[int, ...] = ()
    judged: bool = True


@dataclasses.dataclass(frozen=True)
class TaskChanges:
    """How a suite's task files differ from the stock ones.

    Attributes:
        tasks: The indices of the tasks whose files are changed or missing.
        digest: Identifies the files of all the suite's tasks.
    """

    tasks: tuple[int, ...]
    digest: str

    def describe(self, suite: str) -> str:
        """The warning that a reader of the results needs."""
        tasks = f"task{'s' if len(self.tasks) > 1 else ''} {', '.join(map(str, self.tasks))}"
        return (
            f"This is not stock {suite}, so its results cannot be compared with published ones: the BDDL files or "
            f"initial states are changed or missing for {tasks}."
        )


class SimulatorError(Exception):
    """A fault of a simulator, already put in words. It costs the episode, and not the run."""


class Env(Protocol):
    """A simulator of one task, which runs one episode at a time. No episode may depend on an earlier one.

    >>> import numpy as np
    >>> class LampEnv(vlajax.Env):
    ...     def reset(self, seed, published):
    ...         return {"light": np.zeros(1)}
    ...
    ...     def step(self, actions):
    ...         return vlajax.Outcome(True) if (actions > 0).any() else {"light": np.zeros(1)}
    ...
    ...     def outcome(self):
    ...         return vlajax.Outcome(False)
    >>> LampEnv().step(np.ones((1, 1))).success
    True
    """

    def reset(self, seed: int, published: int | None) -> Observation:
        """Begins an episode from a seed, and from the fixed initial state with the index `published`, if any."""

    def step(self, actions: Float[np.ndarray, "chunk size"]) -> Observation | Outcome:
        """Runs a chunk of at least one action, and gives the next observation, or the outcome if the episode ends."""

    def outcome(self) -> Outcome:
        """The outcome of an episode that is ended now, before it has succeeded."""

    def close(self) -> None:
        """Frees what the simulator holds."""


EnvFactory = Callable[[int], Env]
"""Makes the `Env` of a task's index. It is pickled for the workers."""


class Simulators(Protocol):
    """Runs up to `capacity` episodes side by side, each known by a ticket that the caller picks."""

    capacity: int

    def start(self, ticket: int, start: Start) -> None:
        """Begins an episode."""

    def step(self, ticket: int, actions: Float[np.ndarray, "chunk size"]) -> None:
        """Runs a chunk of actions, stopping at success or the step limit. An empty chunk ends the episode."""

    def wait(self, seconds: float = math.inf) -> list[tuple[int, Observation | Outcome]]:
        """Blocks until some episodes need actions or have ended, or for so many seconds."""

    def close(self) -> None:
        """Ends all episodes and frees what they held."""


@runtime_checkable
class LoadsTasks(Protocol):
    """`Simulators` that take long to change their task, and so should be given episodes of the tasks that they have."""

    def idle_tasks(self) -> list[int]:
        """The task that each idle simulator has loaded."""


def next_event(simulators: Simulators) -> Observation | Outcome:
    """Waits for the next observation or the outcome of the only episode that is running."""
    while not (events := simulators.wait()):
        pass
    [(_, event)] = events
    return event


class Suite:
    """Tasks, and the simulator that runs them. `from_gymnasium` makes one of Gymnasium environments.

    For another simulator, write a subclass that sets the attributes and implements `make_env`. It is pickled and sent
    to the worker processes, so it should hold settings, and leave the simulator itself to `make_env`.

    Attributes:
        name: What runs and reports call it. It also decides the seeds.
        tasks: Its tasks, whose indices count from 0.
        observation_keys: The arrays that an observation can hold. `a/b` also names `obs["a"]["b"]`.
        action_size: How many values one action has.
        max_sim_steps: After how many actions an episode ends as a failure.
        sim_steps_per_second: The pace of the report's animations.
        published_states: How many fixed initial states each task has for evaluation; None if every episode starts
            from a seeded reset.
        camera: The observation key of the pictures for the animations. Without that key, there are none.

    >>> class Lamp(vlajax.Suite):
    ...     name, observation_keys, action_size, max_sim_steps = "lamp", ("light",), 1, 10
    ...     tasks = (vlajax.Task(0, "on", "turn on the lamp"),)
    ...
    ...     def make_env(self, task, sensors):
    ...         return LampEnv()
    >>> vlajax.load_instructions(suite=Lamp())[0].instruction
    'turn on the lamp'
    """

    name: str
    tasks: tuple[Task, ...]
    observation_keys: tuple[str, ...]
    action_size: int
    max_sim_steps: int
    sim_steps_per_second: int = 20
    published_states: int | None = None
    camera: str = IMAGE

    def make_env(self, task: int, sensors: Sensors) -> Env:
        """Makes the simulator of the task with this index. It is called in a worker process."""
        raise NotImplementedError

    def versions(self) -> Mapping[str, str]:
        """The versions of the packages and files that decide results. A run resumes only while they stay the same."""
        return {}

    def renderer(self) -> str:
        """Names what draws the pictures, which a run records."""
        return "the simulator's own"

    # The rest is for vlajax's own suites. `load_suite` provides it for a user's.

    def task_changes(self) -> TaskChanges | None:
        """How the files that define the tasks differ from the stock ones, or None if they do not."""
        return None

    def check(self, seed: int, tasks: Sequence[int], sensors: Sensors, resources: Resources) -> list[str]:
        """Tries some tasks before their first episode. It raises an error, or logs and returns warnings for reports."""
        return []

    def example(self) -> Observation | None:
        """An observation, or None for a suite whose keys have the shapes of LIBERO's."""
        return None

    def simulators(self, sensors: Sensors, resources: Resources) -> Simulators:
        """Opens simulators for the caller to close, such as a `WorkerPool` of the suite's `Env`."""
        raise NotImplementedError

    def _describe(self, timeout: float) -> None:
        """Finds out the observation keys and the action size, where that takes a simulator."""
