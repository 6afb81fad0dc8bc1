"""What evaluation needs from a suite."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, Protocol

from vlajax.errors import VlajaxError, require_count

if TYPE_CHECKING:
    import numpy as np
    from jaxtyping import Float, UInt8

    from vlajax.languages.bundled import Task

IMAGE = "observation/image"
WRIST_IMAGE = "observation/wrist_image"
STATE = "observation/state"
OBJECTS = "observation/objects"
CHANGED_TASK_FILES = "changed_task_files"
"""The key of `TaskChanges.digest` in a suite's versions and a bank's origin. Stock files have no such key."""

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
    """

    keys: tuple[str, ...]
    image_size: int | None = None
    last_image: bool = False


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
        error_kind: Whose fault that was.
        last_image: A picture of the end, if the sensors ask for one.
        path: The end effector's position at the start and after each action.
        other_tasks: The suite's other tasks whose goals came true, in that order.
        event_steps: After how many actions each event of the trace happened.
    """

    success: bool | None
    sim_steps: int = 0
    trace: tuple[str, ...] = ()
    error: str | None = None
    error_kind: ErrorKind | None = None
    last_image: UInt8[np.ndarray, "height width 3"] | None = None
    path: Float[np.ndarray, "point 3"] | None = None
    other_tasks: tuple[int, ...] = ()
    event_steps: tuple[int, ...] = ()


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


class Env(Protocol):
    """A simulator of one task, which runs one episode at a time. No episode may depend on an earlier one."""

    def reset(self, seed: int, published: int | None) -> Observation:
        """Begins an episode, as `Start` describes it."""

    def step(self, actions: Float[np.ndarray, "chunk size"]) -> Observation | Outcome:
        """Runs a chunk of at least one action. At success or the step limit, it stops and gives the outcome."""

    def outcome(self) -> Outcome:
        """The outcome of an episode that is ended now, before it has succeeded."""

    def close(self) -> None:
        """Frees what the simulator holds."""


EnvFactory = Callable[[int], Env]
"""Makes the `Env` of a task's index. It is pickled, so it is an importable class or function, or a `partial` of one."""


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


def next_event(simulators: Simulators) -> Observation | Outcome:
    """Waits for the next observation or the outcome of the only episode that is running."""
    while not (events := simulators.wait()):
        pass
    [(_, event)] = events
    return event


class Suite(Protocol):
    """Tasks, their protocol and a way to simulate them."""

    name: str
    tasks: tuple[Task, ...]
    observation_keys: tuple[str, ...]
    action_size: int
    """How many values one action has."""
    max_sim_steps: int
    sim_steps_per_second: int
    published_states: int | None
    """How many published initial states a task has; None where every initial state is a seeded reset."""

    def versions(self) -> Mapping[str, str]:
        """Checks that the suite is installed, and gives the versions of the packages and files that decide results."""

    def task_changes(self) -> TaskChanges | None:
        """How the files that define the tasks differ from the stock ones, or None if they do not."""

    def renderer(self) -> str:
        """Checks that pictures can be drawn, and names what draws them."""

    def simulators(self, sensors: Sensors, resources: Resources) -> Simulators:
        """Opens simulators for the caller to close, such as a `WorkerPool` of the suite's `Env`."""
