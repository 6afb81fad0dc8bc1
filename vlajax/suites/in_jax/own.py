"""Gives a user's `JaxSuite` its simulators, once its functions are found to fit together."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

import jax
import jax.numpy as jnp

from vlajax.errors import VlajaxError
from vlajax.plugins import explained
from vlajax.suites.base import Resources, Sensors
from vlajax.suites.in_jax.simulation import Simulation
from vlajax.suites.in_jax.simulators import JaxSimulators
from vlajax.suites.in_jax.suite import JaxSuite
from vlajax.suites.observations import leaves
from vlajax.suites.own.suite import OwnSuite


class OwnJaxSuite(OwnSuite):
    """A user's `JaxSuite` as vlajax runs it. It compiles its own programs, since the suite may be changed later."""

    functions = ("reset", "step", "observe", "succeeded")
    base = JaxSuite

    def __init__(self, suite: JaxSuite, timeout: float, settings: Mapping[str, Any]) -> None:
        super().__init__(suite, timeout, settings)
        if suite.published_states is not None:
            raise VlajaxError(f"{self.name} is a JaxSuite, which starts from a key. Leave published_states unset.")
        self._simulation = functools.cache(self._checked_simulation)

    def simulators(self, sensors: Sensors, resources: Resources) -> JaxSimulators:  # type: ignore[override]
        """Runs in this process, so it has no workers to time out."""
        return JaxSimulators(self._simulation(Sensors(sensors.keys, sensors.image_size)), sensors, resources.batch_size)

    def check(self, seed: int, tasks: Sequence[int], sensors: Sensors, resources: Resources) -> list[str]:
        """Traces the suite's functions. They are pure, so a seed is sure to repeat the start."""
        self.simulators(sensors, resources)
        return []

    def _checked_simulation(self, sensors: Sensors) -> Simulation:
        suite = cast(JaxSuite, self._described)
        task, action = jax.ShapeDtypeStruct((), jnp.int32), jax.ShapeDtypeStruct((self.action_size,), jnp.float32)
        state = self._shapes("reset", lambda task: suite.reset(jax.random.key(0), task), task)
        before, after = _outline(state), _outline(self._shapes("step", suite.step, state, action, task))
        if changed := [path for path in before | after if before.get(path) != after.get(path)]:
            path = changed[0]
            raise VlajaxError(
                f"reset() of {self.name} gives state{path} as {before.get(path, 'nothing')}, and step() gives "
                f"{after.get(path, 'nothing')}. The state must keep its structure, shapes and dtypes."
            )
        obs = self._shapes("observe", lambda state: suite.observe(state, sensors), state)
        if missing := [key for key in sensors.keys if not isinstance(obs, Mapping) or key not in leaves(obs)]:
            raise VlajaxError(f"observe() of {self.name} must give a dict that has {', '.join(missing)}.")
        self._require_flag("succeeded()", self._shapes("succeeded", suite.succeeded, state, task))
        for name, flag in self._shapes("facts", lambda state: dict(suite.facts(state)), state).items():
            self._require_flag(f"The fact {name}", flag)
        return Simulation(suite, sensors)

    def _shapes(self, name: str, function: Callable[..., Any], *arguments: Any) -> Any:
        with explained(f"{name}() of {self.name}, which must work under jax.jit,"):
            return jax.eval_shape(functools.partial(function), *arguments)

    def _require_flag(self, what: str, flag: Any) -> None:
        if not isinstance(flag, jax.ShapeDtypeStruct) or flag.size != 1 or flag.dtype != bool:
            given = " and ".join(_outline(flag).values()) or "nothing"
            raise VlajaxError(
                f"{what} of {self.name} must give one boolean, not {given}. Compare a score with a bound."
            )


def _outline(tree: Any) -> dict[str, str]:
    """The dtype and shape of each array, by its place in the tree."""
    named = jax.tree_util.tree_leaves_with_path(tree)
    return {jax.tree_util.keystr(path): f"{leaf.dtype}{list(leaf.shape)}" for path, leaf in named}
