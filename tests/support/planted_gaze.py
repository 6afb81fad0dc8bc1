"""Policies whose actions depend on known tokens, and the attribution of one step of theirs."""

import copy
import io

import jax
import jax.numpy as jnp
import numpy as np
from PIL import Image

from vlajax.evaluation.attributing import attribute
from vlajax.evaluation.episodes import Episode


def attribution_of(policy, obs, **options):
    """The attribution of an episode of one step. It is under a method, so its actions need not be recorded."""
    record = Episode("planted", 0, 0, 0, "en", "steer")._asdict() | {"steps": 1, "instruction": obs["prompt"]}
    return attribute(policy, record, [obs], [np.zeros((4, 4, 3), np.uint8)], seed=0, most_steps=1, **options)


def watching_changes(policy, usual):
    """A copy of a real policy, which keeps its whole way from an observation to the tokens.

    Its actions depend only on the vision token that has moved most from the `usual` observation, and on the language
    tokens that have moved at all.
    """
    planted, before = copy.copy(policy), jax.jit(policy.embed)(policy.params, policy.prepare(usual)).values

    def act(params, tokens, noise, hook):
        moved = jax.lax.stop_gradient(jnp.abs((tokens.values - before).astype(jnp.float32)).sum(axis=1))
        patch = jnp.arange(len(moved)) == jnp.argmax(jnp.where(tokens.vision, moved, 0))
        watched = patch | (tokens.language & (moved > 0.1 * jnp.max(jnp.where(tokens.language, moved, 0))))
        return jnp.sum(tokens.values * watched[:, None], dtype=jnp.float32).reshape(1, 1), hook.memory

    planted.act, planted._compiled = act, {}
    return planted


def hottest_patch(attribution):
    """The view with the largest share, the patch's row and column, and that share."""
    view = max(attribution.views, key=lambda view: view.shares.max())
    return view, tuple(map(int, np.unravel_index(view.shares[0].argmax(), view.grid))), view.shares.max()


def overlap(view, row, column):
    """Intersection over union of a cell of the grid and the white part of the frame that is shown under it."""
    white = np.asarray(Image.open(io.BytesIO(view.frames[0])).convert("L")) > 160
    y, x = ((np.arange(size) + 0.5) * cells // size for size, cells in zip(white.shape, view.grid, strict=True))
    cell = (y == row)[:, None] & (x == column)[None]
    return (white & cell).sum() / (white | cell).sum()
