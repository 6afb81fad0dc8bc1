"""Features of the scene and of the robot, from pixels or from object poses."""

import flax.linen as nn
import jax
import jax.numpy as jnp
from jax.scipy.spatial.transform import Rotation
from jaxtyping import Array, Float, UInt8

IMAGE_SIZE = 64
Features = tuple[Float[Array, "thing feature"], Float[Array, " state"]]


class Keypoints(nn.Module):
    """Finds the tabletop's four objects and three targets in a picture."""

    @nn.compact
    def __call__(self, image: UInt8[Array, "64 64 3"]) -> tuple[Float[Array, "7 2"], Float[Array, "7 cell"]]:
        """Gives each point's (x, y) in [-1, 1], and its log-probability of lying in each cell of a 16 × 16 grid."""
        x = (image.astype(jnp.float32) - 160) / 64
        x = nn.relu(nn.Conv(16, (4, 4), strides=2)(x))
        x = nn.relu(nn.Conv(24, (4, 4), strides=2)(x))
        x = nn.relu(nn.Conv(24, (3, 3))(x))
        log_heat = jax.nn.log_softmax(nn.Dense(7)(x).reshape(-1, 7).T)
        return jnp.exp(log_heat) @ cell_centres(), log_heat


def cell_centres() -> Float[Array, "cell 2"]:
    """The (x, y) of each cell of the keypoints' grid, row by row from the top."""
    axis = (jnp.arange(16) + 0.5) / 8 - 1
    return jnp.stack(jnp.meshgrid(axis, -axis), axis=-1).reshape(-1, 2)


def _at_scales(offset: Float[Array, "thing axis"], scales: tuple[float, ...]) -> Float[Array, "thing feature"]:
    """Squashes offsets by their length at each scale, so that the last centimetre is as clear as the first metre."""
    length = jnp.sqrt(jnp.sum(offset**2, axis=-1, keepdims=True) + 1e-12)
    parts = [part for scale in scales for part in (2 * offset / (length + scale), 2 * scale / (length + scale))]
    return jnp.concatenate(parts, axis=-1)


def from_points(points: Float[Array, "thing 2"], state: Float[Array, " 8"]) -> Features:
    """Tabletop features: where each point lies from the gripper, and how open the fingers are."""
    return _at_scales(points - state[None, :2], (0.05, 0.2, 1.0)), jnp.append(state[:2], 50 * state[6] - 1)


def from_poses(poses: Float[Array, "thing 7"], state: Float[Array, " 8"]) -> Features:
    """LIBERO features: each body's place and tilt, and the hand's place, turn and opening."""
    centre = jnp.array([-0.1, 0.0, 1.0])
    w, x, y, z = poses[:, 3:].T
    up = jnp.stack([2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)], axis=-1)
    offsets = poses[:, :3] - state[None, :3]
    scene = [_at_scales(offsets, (0.03, 0.15)), _at_scales(offsets[:, :2], (0.03,)), 8 * offsets]
    scene += [8 * (poses[:, :3] - centre[None]), up]
    turn = Rotation.from_rotvec(state[3:6]).as_matrix()
    opening = state[6] - state[7]
    fingers = jnp.tanh((opening - jnp.array([0.015, 0.03, 0.045, 0.065])) / 0.015)
    return jnp.concatenate(scene, axis=-1), jnp.concatenate([10 * (state[:3] - centre), 1.5 * turn.ravel(), fingers])
