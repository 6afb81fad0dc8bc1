"""Meta-World's MT10 tasks as a suite: `--suite py:vlajax.examples.metaworld:suite`."""

import functools
import importlib.metadata
import math
from typing import Any

import vlajax
from vlajax.plugins import import_extra

gymnasium = import_extra("gymnasium", "metaworld")
metaworld = import_extra("metaworld", "metaworld")

TASKS = {
    "reach the red marker": "reach-v3",
    "push the puck to the goal": "push-v3",
    "pick up the puck and hold it at the goal": "pick-place-v3",
    "open the door": "door-open-v3",
    "open the drawer": "drawer-open-v3",
    "close the drawer": "drawer-close-v3",
    "press the button from above": "button-press-topdown-v3",
    "insert the peg into the hole": "peg-insert-side-v3",
    "open the window": "window-open-v3",
    "close the window": "window-close-v3",
}
"""Meta-World gives its tasks no instructions, so these are model-written."""


class Task(gymnasium.Wrapper):  # type: ignore[name-defined]
    """One task, whose start follows from the seed. Meta-World's own `reset` ignores that."""

    def __init__(self, name: str, pictures: bool) -> None:
        camera = {"render_mode": "rgb_array", "camera_name": "corner", "width": 256, "height": 256} if pictures else {}
        env = metaworld.ALL_V3_ENVIRONMENTS[name](**camera)
        # `set_task` would set these, and tie the environment to one of 50 starts.
        env._set_task_called, env._partially_observable = True, False
        env.seeded_rand_vec, env._freeze_rand_vec = True, False
        del env.sawyer_observation_space  # It is made again, now with room for the goal.
        super().__init__(env)

    def reset(self, *, seed: int, options: Any = None) -> tuple[dict[str, Any], dict[str, Any]]:
        """Draws the places of the object and the goal."""
        self.env.seed(seed)
        state, _ = self.env.reset()
        self._object_at_start = state[4:7].copy()
        return {"state": state}, {"hand": state[:3]}

    def step(self, action: Any) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        """Also reports events and the hand's place, from which the report compares routes."""
        state, reward, terminated, truncated, info = self.env.step(action)
        hand, thing = state[:3], state[4:7]
        holds = {
            "reach(object)": math.dist(hand, thing) < 0.08,
            "move(object)": math.dist(thing, self._object_at_start) > 0.03,
            "done": info["success"],
        }
        info = {"success": info["success"], "events": [name for name, true in holds.items() if true], "hand": hand}
        return {"state": state}, reward, terminated, truncated, info

    def render(self) -> Any:
        """The corner camera hangs upside down."""
        return self.env.render()[::-1, ::-1]


def suite(pictures: bool = False) -> vlajax.Suite:
    """Makes the suite. With `pictures`, it has the observation key `render`, and reports have animations."""
    tasks = {english: functools.partial(Task, name, pictures) for english, name in TASKS.items()}
    versions = {package: importlib.metadata.version(package) for package in ("metaworld", "mujoco")}
    return vlajax.from_gymnasium("metaworld", tasks, max_steps=200, versions=versions)
