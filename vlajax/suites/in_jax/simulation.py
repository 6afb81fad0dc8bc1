"""The rules of an episode in a `JaxSuite`, as pure functions. The host's loop and the device's both run these."""

import functools
from collections.abc import Mapping
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int, UInt8, UInt32

from vlajax.suites.base import Outcome, Sensors
from vlajax.suites.in_jax.suite import JaxSuite
from vlajax.suites.observations import leaves


class Progress(NamedTuple):
    """An episode as far as it has come."""

    state: Any
    task: Int[Array, ""]
    sim_steps: Int[Array, ""]
    success: Bool[Array, ""]
    ended: Bool[Array, ""]


class Simulation:
    """A suite and what is observed of it. `begin`, `look` and `advance` are jitted, and are written for one episode."""

    def __init__(self, suite: JaxSuite, sensors: Sensors) -> None:
        self.suite, self._sensors = suite, sensors
        self.begin, self.look, self.advance = jax.jit(self._begin), jax.jit(self._look), jax.jit(self._advance)
        self._camera = jax.jit(lambda now: leaves(suite.observe(now.state, sensors))[suite.camera])

    def _begin(self, seed: UInt32[Array, ""], task: Int[Array, ""]) -> tuple[Progress, Any]:
        """Gives the start, and what the suite notes of it."""
        state = jax.tree.map(jnp.asarray, self.suite.reset(jax.random.key(seed), task))
        return Progress(state, task, jnp.int32(0), jnp.bool_(False), jnp.bool_(False)), self.suite._sight(state)

    def _look(self, now: Progress) -> tuple[dict[str, Array], dict[str, Bool[Array, ""]]]:
        """Gives the arrays that the sensors name, by their whole keys, and for each whether it holds NaN."""
        everything = leaves(self.suite.observe(now.state, self._sensors))
        obs = {key: jnp.asarray(everything[key]) for key in self._sensors.keys}
        inexact = {key: value for key, value in obs.items() if jnp.issubdtype(value.dtype, jnp.inexact)}
        return obs, {key: jnp.isnan(value).any() for key, value in inexact.items()}

    def _advance(self, now: Progress, actions: Float[Array, "chunk size"]) -> tuple[Progress, Any]:
        """Runs a chunk, and gives what the suite notes after each action. An episode that has ended stands still."""

        def act(now: Progress, action: Array) -> tuple[Progress, Any]:
            state, sim_steps = self.suite.step(now.state, action, now.task), now.sim_steps + 1
            success = jnp.asarray(self.suite.succeeded(state, now.task), bool).reshape(())
            ended = success | (sim_steps >= self.suite.max_sim_steps)
            moved = Progress(state, now.task, sim_steps, success, ended)
            now = jax.tree.map(functools.partial(jnp.where, now.ended), now, moved)
            return now, self.suite._sight(now.state)

        return jax.lax.scan(act, now, actions)

    def picture(self, now: Progress) -> UInt8[np.ndarray, "height width 3"]:
        """What the suite's camera shows."""
        key = self.suite.camera
        return np.asarray(self.look(now)[0][key] if key in self._sensors.keys else self._camera(now))

    def outcome(self, task: int, success: bool, sim_steps: int, first: Any, chunks: Any) -> Outcome:
        """How an episode ended, given what the suite noted at the start and, stacked, after each action."""
        sights = jax.tree.map(lambda one, rest: np.concatenate([one[None], rest[:sim_steps]]), first, chunks)
        return Outcome(success, sim_steps, **self.suite._route(sights, task))


def fault_in(has_nan: Mapping[str, Any]) -> Outcome | None:
    """The outcome of an episode whose observation holds NaN, which is the simulator's fault."""
    for key in sorted(has_nan):
        if has_nan[key]:
            return Outcome(None, error=f"the observation's {key} holds NaN", error_kind="infrastructure")
    return None
