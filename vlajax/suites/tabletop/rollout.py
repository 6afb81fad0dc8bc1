"""A whole tabletop episode as one JAX program."""

import math
from collections.abc import Callable

import jax
from jaxtyping import Array, ArrayLike, Bool, Float, Int

from vlajax.suites.tabletop import camera, world
from vlajax_kernels.loops import CACHE_SKIPS_LOOPS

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

    >>> import jax
    >>> done, last = vlajax.tabletop_rollout(lambda obs, step: jax.numpy.zeros((4, 7)), 0, key=jax.random.key(0))
    >>> bool(done), int(last.sim_steps)
    (False, 100)
    """

    def query(carry: tuple[world.World, Array]) -> tuple[world.World, Array]:
        state, step = carry
        return world.run_chunk(state, task, act(camera.observe(state, image_size), step))[0], step + 1

    def goes_on(carry: tuple[world.World, Array]) -> Bool[Array, ""]:
        return ~world.has_ended(carry[0], task)

    start = world.reset(key), jax.numpy.int32(0)
    if CACHE_SKIPS_LOOPS:
        chunk = len(jax.eval_shape(act, camera.observe(start[0], image_size), start[1]))
        most = math.ceil(world.MAX_SIM_STEPS / chunk)
        last, _ = jax.lax.fori_loop(0, most, lambda _, now: jax.lax.cond(goes_on(now), query, tuple, now), start)
    else:
        last, _ = jax.lax.while_loop(goes_on, query, start)
    return world.tasks_done(last)[task], last
