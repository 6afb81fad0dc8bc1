"""Draws the tabletop from above, at any size, from signed distances."""

import jax.numpy as jnp
from jaxtyping import Array, ArrayLike, Float, UInt8

from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE
from vlajax.suites.tabletop.world import World, robot_state

_RED, _BLUE = (214, 56, 48), (44, 96, 214)
_WRIST_VIEW = 0.4


def render(world: World, size: int, centre: ArrayLike = 0.0, reach: float = 1.0) -> UInt8[Array, "size size 3"]:
    """The square within `reach` of `centre`, with x to the right and y up."""
    centre = jnp.broadcast_to(centre, 2)
    axis = reach * ((jnp.arange(size) + 0.5) * 2 / size - 1)
    x, y = centre[0] + axis[None, :], centre[1] - axis[:, None]

    def disc(at: Array, radius: float) -> Float[Array, "size size"]:
        return jnp.sqrt((x - at[0]) ** 2 + (y - at[1]) ** 2) - radius

    def box(at: Array, half_width: float, half_height: float) -> Float[Array, "size size"]:
        return jnp.maximum(jnp.abs(x - at[0]) - half_width, jnp.abs(y - at[1]) - half_height)

    plate, bowl, carton = world.targets
    layers = [
        (disc(plate, 0.19), (250, 250, 246)),
        (jnp.abs(disc(plate, 0.14)) - 0.008, (190, 196, 204)),
        (disc(bowl, 0.19), (40, 130, 104)),
        (disc(bowl, 0.14), (132, 200, 172)),
        (box(carton, 0.18, 0.18), (122, 82, 44)),
        (box(carton, 0.14, 0.14), (176, 130, 78)),
        (box(world.objects[0], 0.085, 0.085), _RED),
        (box(world.objects[1], 0.085, 0.085), _BLUE),
    ]
    for ball, colour in zip(world.objects[2:], (_RED, _BLUE), strict=True):
        layers += [(disc(ball, 0.09), colour), (disc(ball + jnp.array([-0.025, 0.025]), 0.028), (255, 240, 235))]
    gap = jnp.array([3.5, 0]) * robot_state(world)[6] + jnp.array([0.03, 0])
    layers += [(box(world.gripper + side * gap, 0.018, 0.06), (36, 36, 42)) for side in (-1, 1)]

    image = jnp.broadcast_to(jnp.array([222.0, 206.0, 176.0])[:, None, None], (3, size, size))
    for distance, colour in layers:
        cover = jnp.clip(0.5 - distance * size / (2 * reach), 0, 1)
        image += cover[None] * (jnp.array(colour, jnp.float32)[:, None, None] - image)
    return jnp.round(image).astype(jnp.uint8).transpose(1, 2, 0)


def observe(world: World, size: int = 64) -> dict[str, Array]:
    """Both cameras and the robot's state. Under `jit`, a camera that is not used is not drawn."""
    wrist = render(world, size, world.gripper, _WRIST_VIEW)
    return {IMAGE: render(world, size), WRIST_IMAGE: wrist, STATE: robot_state(world)}
