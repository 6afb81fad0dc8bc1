"""A whole episode as one pure function: the simulator, the policy and the method under `lax.scan`."""

import functools
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int, UInt32

from vlajax.interventions.intervened import Notes
from vlajax.interventions.mixture import Interventions, Setting, shared_pass
from vlajax.policies.in_jax import JaxPolicy
from vlajax.suites.in_jax.simulation import Progress, Simulation
from vlajax.suites.observations import also_nested
from vlajax_kernels.loops import in_any_row


class UnfitActionsError(Exception):
    """A policy's actions do not have the shape that the suite needs. The host's loop explains that."""


class Form(NamedTuple):
    """What a program is compiled for, beside its policy and its shapes."""

    simulation: Simulation
    actions_per_query: int
    keep_observations: bool


class Inputs(NamedTuple):
    """All that sets one episode apart from the others of its program."""

    seed: UInt32[Any, ""]
    task: Int[Any, ""]
    prompt: Any
    settings: list[Setting]
    noise: Float[Any, "step ..."]


class Step(NamedTuple):
    """What is kept of one query. `has_nan` is for each array of the observation, and an episode ends where it holds."""

    asked: Bool[Array, ""]
    has_nan: dict[str, Bool[Array, ""]]
    actions: Float[Array, "chunk size"]
    notes: list[Notes]
    sights: Any
    obs: dict[str, Array]


class Played(NamedTuple):
    """An episode that has ended. The steps are stacked up to the limit, and those that were asked come first."""

    success: Bool[Array, ""]
    sim_steps: Int[Array, ""]
    first_sight: Any
    steps: Step


def play(policy: JaxPolicy, form: Form, shared: tuple[Any, Interventions], inputs: Inputs) -> Played:
    """Runs one episode, given the weights and the interventions. Under `vmap`, steps go on while any episode does."""
    params, interventions = shared
    simulation, count, keep_observations = form
    # The barriers stand where the host's loop ends a program, so that on a CPU both loops round alike.
    apart = jax.lax.optimization_barrier

    @functools.partial(jax.jit, inline=True)  # It is then traced once, for its shapes and for the loop.
    def query(now: Progress, noise: Array) -> tuple[Progress, Step]:
        obs, has_nan = apart(simulation.look(now))
        prepared = apart(policy.prepare_arrays(also_nested(obs), inputs.prompt))
        chunk, notes = apart(shared_pass(policy, params, (prepared, inputs.settings), noise, interventions))
        actions = apart(jnp.asarray(policy.finish(prepared, chunk), jnp.float32)[:count])
        if actions.shape != (count, simulation.suite.action_size):
            raise UnfitActionsError
        asked = ~now.ended & ~jnp.array([False, *has_nan.values()]).any()
        after, sights = simulation.advance(now._replace(ended=~(asked & jnp.isfinite(actions).all())), actions)
        has_nan = {key: flag & ~now.ended for key, flag in has_nan.items()}
        return after, Step(asked, has_nan, actions, notes, sights, obs if keep_observations else {})

    start, first_sight = apart(simulation.begin(inputs.seed, inputs.task))
    shapes = jax.eval_shape(query, start, inputs.noise[0])[1]

    def rest(now: Progress, noise: Array) -> tuple[Progress, Step]:
        return now, jax.tree.map(jnp.zeros_like, shapes)

    # The loop skips its last turns, since one whose length depends on data is not safe in every JAX's cache.
    def turn(now: Progress, noise: Array) -> tuple[Progress, Step]:
        return jax.lax.cond(in_any_row(~now.ended), query, rest, now, noise)

    last, steps = jax.lax.scan(turn, start, inputs.noise)
    return Played(last.success, last.sim_steps, first_sight, steps)
