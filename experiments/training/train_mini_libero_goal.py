"""Trains the bundled `mini` for `libero_goal`, on what `libero_goal_demonstrations.py` recorded."""

from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import tyro

import mini_training
from vlajax.policies.mini import scene
from vlajax.policies.mini.policy import LiberoGoalMini


def read_examples(path: Path) -> mini_training.Examples:
    """Cuts the recorded actions into chunks, and repeats short tasks so that all weigh the same."""
    rows = dict(np.load(path))
    count, chunk = len(rows["task"]), LiberoGoalMini.config.chunk
    ahead = np.minimum(np.arange(count)[:, None] + np.arange(chunk), count - 1)
    cut = rows["cut"][ahead]
    examples = mini_training.Examples(
        rows["task"],
        *jax.jit(jax.vmap(scene.from_poses))(rows["objects"], rows["state"]),
        rows["action"][ahead] / LiberoGoalMini.action_scale.diagonal(),
        np.cumsum(cut, axis=1) - cut == 0,
    )
    most = np.bincount(rows["task"]).max()
    even = np.concatenate([np.resize(np.flatnonzero(rows["task"] == task), most) for task in np.unique(rows["task"])])
    return jax.tree.map(lambda column: jnp.asarray(column)[even], examples)


def main(
    demonstrations: Path, out: Path = mini_training.DATA / "libero_goal.safetensors", seed: int = 0, steps: int = 8000
) -> None:
    """Clones the expert from object poses."""
    examples, key = read_examples(demonstrations), jax.random.key(seed)
    params = mini_training.clone(LiberoGoalMini.config, "libero_goal", examples, steps=steps, batch_size=64, key=key)
    mini_training.save(params, out)


if __name__ == "__main__":
    tyro.cli(main)
