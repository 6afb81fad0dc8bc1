"""What a suite that is written in JAX must provide."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from vlajax.suites.base import Observation, Sensors, Suite
from vlajax.suites.events import EventLog, Moment

if TYPE_CHECKING:
    from jaxtyping import Array, Bool, Float, Int


class JaxSuite(Suite):
    """A suite whose simulator is four pure JAX functions, each written for one episode.

    A subclass sets the attributes of `Suite`, but for `published_states`, and implements `reset`, `step`, `observe` and
    `succeeded` in place of `make_env`. The state is any tree of arrays whose shapes and dtypes never change, and `task`
    is a traced index. With a `JaxPolicy`, whole episodes run on the device. Any other policy is asked step by step.

    >>> import jax
    >>> class Slider(vlajax.JaxSuite):
    ...     name, observation_keys, action_size, max_sim_steps = "slider", ("place",), 1, 20
    ...     tasks = (vlajax.Task(0, "left", "slide to the left"), vlajax.Task(1, "right", "slide to the right"))
    ...
    ...     def reset(self, key, task):
    ...         return jax.random.uniform(key, (1,), minval=-0.5, maxval=0.5)
    ...
    ...     def step(self, state, action, task):
    ...         return state + 0.1 * action.clip(-1, 1)
    ...
    ...     def observe(self, state, sensors):
    ...         return {"place": state}
    ...
    ...     def succeeded(self, state, task):
    ...         return state[0] * (2 * task - 1) > 1
    >>> vlajax.load_instructions(suite=Slider())[1].instruction
    'slide to the right'
    """

    def reset(self, key: Array, task: Int[Array, ""]) -> Any:
        """Gives the first state. A simulator that needs random numbers later keeps a key in its state."""
        raise NotImplementedError

    def step(self, state: Any, action: Float[Array, " size"], task: Int[Array, ""]) -> Any:
        """Gives the state after one action."""
        raise NotImplementedError

    def observe(self, state: Any, sensors: Sensors) -> Observation:
        """Gives a dict of arrays. Those that `sensors.keys` does not name are never computed."""
        raise NotImplementedError

    def succeeded(self, state: Any, task: Int[Array, ""]) -> Bool[Array, ""]:
        """Whether the task is done. It is asked after each action, and the episode ends as soon as it holds."""
        raise NotImplementedError

    def facts(self, state: Any) -> Mapping[str, Bool[Array, ""]]:
        """Optional: what holds in a state, by names such as `open(drawer)`. Each that comes true joins the trace."""
        return {}

    def renderer(self) -> str:
        """Names JAX as what draws the pictures, since `observe` computes them like any other array."""
        return "jax"

    def _sight(self, state: Any) -> Any:
        """The arrays that `_route` needs of each state."""
        return dict(self.facts(state))

    def _route(self, sights: Any, task: int) -> dict[str, Any]:
        """The fields of an `Outcome` that say how an episode went, from the stacked sights of all its states."""
        if not sights:
            return {}
        start, *later = (
            Moment((), facts=[name for name, holds in zip(sights, row, strict=True) if holds])
            for row in zip(*sights.values(), strict=True)
        )
        events = EventLog(start)
        for moment in later:
            events.note(moment)
        return {key: value for key, value in events.route().items() if key in ("trace", "event_steps")}
