"""The tabletop's rules. Every function is pure, written for one episode, and works under `jit` and `vmap`.

The table is the square [-1, 1]². Task `3 * i + j` asks for object `i` to be left on target `j`. Actions and states
have LIBERO's layout, so that a LIBERO policy runs unchanged; height and rotation are ignored.
"""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, ArrayLike, Bool, Float, Int

OBJECTS = ("red_block", "blue_block", "red_ball", "blue_ball")
TARGETS = ("plate", "bowl", "box")
MAX_SIM_STEPS = 100
SPEED = 0.08
GRASP_RADIUS = 0.11
TARGET_RADIUS = 0.16
NOTHING = -1


class World(NamedTuple):
    """The whole state of an episode."""

    gripper: Float[Array, " 2"]
    closed: Bool[Array, ""]
    held: Int[Array, ""]
    objects: Float[Array, "4 2"]
    targets: Float[Array, "3 2"]
    sim_steps: Int[Array, ""]


def reset(key: Array) -> World:
    """Scatters the objects, the targets and the gripper over a jittered 3 × 3 grid. No task is needed."""
    cell_key, jitter_key = jax.random.split(key)
    cells = jax.random.permutation(cell_key, 9)[:8]
    places = 0.6 * (jnp.stack(jnp.divmod(cells, 3), axis=-1) - 1)
    places += jax.random.uniform(jitter_key, (8, 2), minval=-0.1, maxval=0.1)
    return World(places[7], jnp.bool_(False), jnp.int32(NOTHING), places[:4], places[4:7], jnp.int32(0))


def step(world: World, action: Float[Array, " 7"]) -> World:
    """Moves by `action[:2]`, then closes the fingers if `action[6] > 0`. Closing takes the nearest object in reach."""
    gripper = jnp.clip(world.gripper + SPEED * jnp.clip(action[:2], -1, 1), -0.9, 0.9)
    closed = action[6] > 0
    distance = jnp.linalg.norm(world.objects - gripper[None], axis=-1)
    in_reach = jnp.where(distance.min() < GRASP_RADIUS, distance.argmin().astype(jnp.int32), NOTHING)
    held = jnp.where(closed, jnp.where(world.closed, world.held, in_reach), NOTHING)
    objects = jnp.where((jnp.arange(len(OBJECTS)) == held)[:, None], gripper[None], world.objects)
    return World(gripper, closed, held, objects, world.targets, world.sim_steps + 1)


def tasks_done(world: World) -> Bool[Array, " task"]:
    """For each task, whether its object lies on its target and has been let go."""
    near = jnp.linalg.norm(world.objects[:, None] - world.targets[None], axis=-1) < TARGET_RADIUS
    return (near & (jnp.arange(len(OBJECTS)) != world.held)[:, None]).ravel()


def within_reach(world: World) -> Bool[Array, " thing"]:
    """For each object, whether closing could take it, and then for each target, whether the gripper is over it."""
    sides = ((world.objects, GRASP_RADIUS), (world.targets, TARGET_RADIUS))
    return jnp.concatenate(
        [jnp.linalg.norm(points - world.gripper[None], axis=-1) < radius for points, radius in sides]
    )


def has_ended(world: World, task: ArrayLike) -> Bool[Array, ""]:
    """Whether the episode has succeeded or run out of time."""
    return tasks_done(world)[task] | (world.sim_steps >= MAX_SIM_STEPS)


def run_chunk(world: World, task: ArrayLike, actions: Float[Array, "chunk 7"]) -> tuple[World, World]:
    """Gives the last world and the one after each action. An episode that has ended stands still."""

    def advance(world: World, action: Array) -> tuple[World, World]:
        ended = has_ended(world, task)
        world = jax.tree.map(lambda old, new: jnp.where(ended, old, new), world, step(world, action))
        return world, world

    return jax.lax.scan(advance, world, actions)


def robot_state(world: World) -> Float[Array, " 8"]:
    """The gripper's (x, y), four zeros, and its two fingers: ±0.04 open, ±0.02 on an object, 0 shut."""
    finger = jnp.where(world.closed, jnp.where(world.held == NOTHING, 0, 0.02), 0.04)
    return jnp.concatenate([world.gripper, jnp.zeros(4), jnp.stack([finger, -finger])])
