"""A whole tabletop episode as one JAX program."""

from collections.abc import Callable

import jax
from jaxtyping import Array, ArrayLike, Bool, Float, Int

from vlajax.suites.tabletop import camera, world

Act = Callable[[dict[str, Array], Int[Array, ""]], Float[Array, "chunk 7"]]


def tabletop_rollout(
    act: Act, task: ArrayLike, *, key: Array, image_size: int = 64
) -> tuple[Bool[Array, ""], world.World]:
    """Runs an episode to its end, with no return to the host, under `jit` and `vmap`.

    Args:
        act: Maps an observation and the step's index to the actions to run.
        task: The task's index.
        key: Draws the initial state. `jax.random.key(reset_seed)` gives that of an evaluated episode.
        image_size: The side of the observed images.

    Returns:
        Whether the task was done, and the last world.
    """

    def query(carry: tuple[world.World, Array]) -> tuple[world.World, Array]:
        state, step = carry
        return world.run_chunk(state, task, act(camera.observe(state, image_size), step))[0], step + 1

    start = world.reset(key), jax.numpy.int32(0)
    last, _ = jax.lax.while_loop(lambda carry: ~world.has_ended(carry[0], task), query, start)
    return world.tasks_done(last)[task], last
