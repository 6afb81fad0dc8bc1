"""One Gymnasium environment as an `Env`. Gymnasium itself is never imported."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.suites.base import STATE, Observation, Outcome, Sensors, SimulatorError
from vlajax.suites.observations import is_picture, leaves
from vlajax.suites.own.checked import is_true

if TYPE_CHECKING:
    from jaxtyping import Float

RENDER = "render"
"""The observation key of the picture that an environment's `render` draws."""
SUCCESS_KEYS = ("is_success", "success")
NEVER_JUDGED = (
    'The environment never reported success: no step\'s info had "is_success" or "success". Set one of them to True '
    "or False at every step"
)


def action_size_of(env: Any) -> int:
    """The number of values in one of an environment's actions."""
    if (shape := getattr(space := getattr(env, "action_space", None), "shape", None)) is None:
        raise VlajaxError(
            f"The action_space of {type(env).__name__} is {space!r:.100}, and vlajax needs a Box, Discrete, "
            "MultiDiscrete or MultiBinary. Wrap it in gymnasium.wrappers.TransformAction."
        )
    return math.prod(shape)


def can_render(env: Any) -> bool:
    """Whether an environment's `render` gives a picture."""
    return getattr(env, "render_mode", None) == "rgb_array"


def _as_dict(obs: Any) -> Mapping[Any, Any]:
    return obs if isinstance(obs, Mapping) else {STATE: obs}


def _names(info: Mapping[str, Any], key: str) -> list[Any]:
    value = info.get(key)
    return [] if value is None else list(value) if np.iterable(value) and not isinstance(value, str) else [value]


class GymnasiumEnv:
    """Runs a chunk one action at a time, and reads success and events from each step's `info`.

    Args:
        make_env: Makes the environment.
        instructions: The instructions of all the suite's tasks, by which `info["other_tasks"]` may name them.
        sensors: What to observe.
        action_size: The size that the actions must have, if that is known.
    """

    def __init__(
        self, make_env: Callable[[], Any], instructions: Sequence[str], sensors: Sensors, action_size: int | None
    ) -> None:
        self.env, self._instructions, self._sensors = make_env(), instructions, sensors
        if action_size not in (None, size := action_size_of(self.env)):
            raise VlajaxError(
                f"The actions of one task have {size} values, and those of another have {action_size}. "
                "Put tasks with different actions in different suites."
            )
        space = getattr(self.env, "observation_space", None)
        self._shapes = {key: getattr(part, "shape", None) for key, part in leaves(_as_dict(space)).items()}

    def reset(self, seed: int, published: int | None) -> Observation:
        """Begins an episode. What `info` reports at the start is no event."""
        answer = self.env.reset(seed=seed)
        if not (isinstance(answer, tuple) and len(answer) == 2 and isinstance(answer[1], Mapping)):
            raise SimulatorError("the environment's reset must return (observation, info), as in Gymnasium")
        self._obs, info = answer
        self._sim_steps, self._judged = 0, False
        self._events: list[tuple[int, str]] = []
        self._holding = set(map(str, _names(info, "events")))
        self._path = [np.array(info["hand"], np.float32)] if "hand" in info else []
        self._done_at_start = set(self._other_tasks(info))
        self._done: dict[int, None] | None = {} if "other_tasks" in info else None
        return self._observe()

    def step(self, actions: Float[np.ndarray, "chunk size"]) -> Observation | Outcome:
        """The first success ends the episode, also where the environment would go on."""
        space = self.env.action_space
        is_discrete = np.dtype(space.dtype).kind in "biu"
        for row in actions:
            values = (np.rint(row) if is_discrete else row).reshape(space.shape)
            with np.errstate(invalid="ignore"):
                action = values.astype(space.dtype)
            if is_discrete and not (np.array_equal(action, values) and space.contains(action)):
                return self.outcome(error=f"an action was outside {space}")
            answer = self.env.step(action.item() if is_discrete and not space.shape else action)
            if not (isinstance(answer, tuple) and len(answer) == 5 and isinstance(answer[4], Mapping)):
                raise SimulatorError(
                    "the environment's step must return (observation, reward, terminated, truncated, info), as in "
                    "Gymnasium"
                )
            self._obs, _, terminated, truncated, info = answer
            self._sim_steps += 1
            self._note(info)
            verdicts = [is_true(info[key], f'info["{key}"]') for key in SUCCESS_KEYS if info.get(key) is not None]
            self._judged |= bool(verdicts)
            if any(verdicts) or terminated or truncated:
                return self.outcome(success=any(verdicts))
        return self._observe()

    def _note(self, info: Mapping[str, Any]) -> None:
        """An event that is reported at several steps in a row counts once."""
        events = dict.fromkeys(map(str, _names(info, "events")))
        self._events += [(self._sim_steps, name) for name in events if name not in self._holding]
        self._holding = set(events)
        if "hand" in info:
            self._path.append(np.array(info["hand"], np.float32))
        if "other_tasks" in info:
            newly = (task for task in self._other_tasks(info) if task not in self._done_at_start)
            self._done = (self._done or {}) | dict.fromkeys(newly)

    def _other_tasks(self, info: Mapping[str, Any]) -> list[int]:
        named = _names(info, "other_tasks")
        if unknown := [text for text in named if text not in self._instructions]:
            raise SimulatorError(f'info["other_tasks"] has {unknown[0]!r:.80}, which is no instruction of the suite')
        return [self._instructions.index(text) for text in named]

    def _observe(self) -> Observation:
        keys, obs = self._sensors.keys, dict(_as_dict(self._obs))
        for key, value in leaves(obs).items():
            if key in keys and self._shapes.get(key) not in (None, np.shape(value)):
                raise SimulatorError(
                    f"the observation's {key} has the shape {np.shape(value)}, and the observation_space says "
                    f"{self._shapes[key]}"
                )
        if RENDER in keys and RENDER not in obs:
            obs[RENDER] = self.env.render()
        return obs

    def outcome(self, *, success: bool = False, error: str | None = None) -> Outcome:
        """The episode so far."""
        pictures = leaves(self._observe()) if self._sensors.last_image else {}
        # A position in a plane lies at height 0.
        path = [np.pad(point, (0, 1)) if point.shape == (2,) else point for point in self._path]
        return Outcome(
            success,
            self._sim_steps,
            trace=tuple(name for _, name in self._events),
            event_steps=tuple(step for step, _ in self._events),
            error=error,
            last_image=next((pictures[key] for key in self._sensors.keys if is_picture(pictures.get(key))), None),
            path=np.array(path) if path else None,
            other_tasks=None if self._done is None else tuple(self._done),
            judged=self._judged or not self._sim_steps or error is not None,
        )

    def close(self) -> None:
        """Closes the environment."""
        self.env.close()
