"""Trains the bundled `mini` for `tabletop`.

The keypoint network first learns where things are from pictures, supervised by their true places. It is then frozen,
and the transformer clones a scripted expert from its outputs. The finished policy sees only pixels and its own state.
"""

from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import tyro
from jaxtyping import Array, Float

import mini_training
from vlajax.policies.mini import scene
from vlajax.policies.mini.policy import TabletopMini
from vlajax.suites.seeds import Purpose, reset_seed
from vlajax.suites.tabletop import camera, world

TASKS = len(world.OBJECTS) * len(world.TARGETS)
CHUNK = TabletopMini.config.chunk


def expert(state: world.World, task: Array, pace: Array) -> Float[Array, " 7"]:
    """Heads for the object and then for the target; lets go of nothing, or of the wrong object."""
    thing, target = jnp.divmod(task, len(world.TARGETS))
    carrying = state.held == thing
    way = jnp.where(carrying, state.targets[target], state.objects[thing]) - state.gripper
    distance = jnp.linalg.norm(way)
    close = jnp.where(carrying, distance > 0.07, (distance < 0.05) & ~state.closed)
    move = way / jnp.maximum(distance / pace, world.SPEED)
    return jnp.zeros(7).at[:2].set(move).at[6].set(jnp.where(close, 1, -1))


def wander(seed: Array) -> tuple[world.World, Array]:
    """States of an unsteady expert that does three random tasks in turn, each state with a task to label it for."""
    start = world.reset(jax.random.key(seed))
    keys = jax.random.split(jax.random.fold_in(jax.random.key(seed), 1), 5)
    tasks = jnp.repeat(jax.random.randint(keys[0], (3,), 0, TASKS), jnp.array([36, 30, 30]), total_repeat_length=96)
    slips = 0.35 * jax.random.normal(keys[1], (96, 7)) * jnp.array([[1, 1, 0, 0, 0, 0, 1.5]])

    def advance(state: world.World, inputs: tuple[Array, Array]) -> tuple[world.World, world.World]:
        return world.step(state, expert(state, inputs[0], jnp.float32(1)) + inputs[1]), state

    _, states = jax.lax.scan(advance, start, (tasks, slips))
    labels = jnp.where(jax.random.bernoulli(keys[2], 0.8, (96,)), tasks, jax.random.randint(keys[3], (96,), 0, TASKS))
    # Few states of many layouts, mostly from the first task, when the table is still tidy.
    kept = (96 * jax.random.uniform(keys[4], (8,)) ** 2).astype(int)
    return jax.tree.map(lambda column: column[kept], (states, labels))


def wandered(seed: int, layouts: int) -> tuple[world.World, Array]:
    """The states and tasks of `layouts` seeded resets, none of which evaluation can draw."""
    seeds = np.array([reset_seed(Purpose.TRAINING, seed, "tabletop", 0, index) for index in range(layouts)], np.uint32)
    return jax.tree.map(lambda column: column.reshape(-1, *column.shape[2:]), jax.jit(jax.vmap(wander))(seeds))


def keypoint_loss(params: Any, states: world.World, key: Array) -> Array:
    """Cross-entropy against a blob at each true place, plus the error of the points themselves."""

    def one(row: Array) -> Array:
        state = jax.tree.map(lambda column: column[row], states)
        points, log_heat = scene.Keypoints().apply({"params": params}, camera.render(state, scene.IMAGE_SIZE))
        truth = jnp.concatenate([state.objects, state.targets])
        blob = jax.nn.softmax(-jnp.sum((truth[:, None] - scene.cell_centres()[None]) ** 2, axis=-1) / (2 * 0.07**2))
        return -jnp.sum(blob * log_heat, axis=-1).mean() + 10 * jnp.abs(points - truth).mean()

    return jax.vmap(one)(jax.random.randint(key, (16,), 0, len(states.held))).mean()


def make_example(keypoints: Any, state: world.World, task: Array, pace: Array) -> mini_training.Examples:
    """What the policy sees in a state, and the expert's next chunk."""
    points, _ = scene.Keypoints().apply({"params": keypoints}, camera.render(state, scene.IMAGE_SIZE))

    def advance(state: world.World, _: None) -> tuple[world.World, tuple[Array, Array]]:
        action = expert(state, task, pace)
        return world.step(state, action), (action, ~world.tasks_done(state)[task])

    _, (actions, unfinished) = jax.lax.scan(advance, state, length=CHUNK)
    features = scene.from_points(points, world.robot_state(state))
    return mini_training.Examples(task, *features, actions @ TabletopMini.action_scale.T, jnp.cumprod(unfinished) > 0)


def make_examples(keypoints: Any, states: world.World, tasks: Array, key: Array) -> mini_training.Examples:
    """The expert's pace varies, so the policy has a distribution of chunks to sample from."""
    paces = jax.random.uniform(key, tasks.shape, minval=0.75, maxval=1.0)
    return jax.lax.map(lambda row: make_example(keypoints, *row), (states, tasks, paces), batch_size=32)


def main(
    out: Path = mini_training.DATA / "tabletop.safetensors", seed: int = 0, layouts: int = 8000, steps: int = 4000
) -> None:
    """Trains on `layouts` seeded resets."""
    keys = jax.random.split(jax.random.key(seed), 4)
    states, tasks = wandered(seed, layouts)

    keypoints = scene.Keypoints().init(keys[0], jnp.zeros((scene.IMAGE_SIZE,) * 2 + (3,), jnp.uint8))["params"]
    keypoints = mini_training.fit(keypoint_loss, keypoints, states, steps=steps * 3 // 4, rate=5e-3, key=keys[1])

    examples = make_examples(keypoints, states, tasks, keys[2])
    params = mini_training.clone(TabletopMini.config, "tabletop", examples, steps=steps, batch_size=64, key=keys[3])
    mini_training.save({**params, "keypoints": keypoints}, out)


if __name__ == "__main__":
    tyro.cli(main)
