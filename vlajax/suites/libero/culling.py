"""Spares the renderer what no pixel can show.

MuJoCo draws every mesh for every camera, and all of them again for a shiny surface, even one that is out of view.
In software, most of a frame's time goes to their vertices.
"""

from __future__ import annotations

import itertools
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from jaxtyping import Bool, Float

_SIGNS = np.array(list(itertools.product((-1, 1), repeat=3)))
_AROUND = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_MARGIN_METRES = 0.01


class CullingRenderer:
    """Stands in for the `render` of robosuite's context, and gives the same pixels."""

    def __init__(self, context: Any) -> None:
        import mujoco

        self._context, self._stock = context, context.render
        model = context.model._model
        self._meshes = np.flatnonzero(model.geom_type == mujoco.mjtGeom.mjGEOM_MESH)
        self._corners = np.zeros((len(self._meshes), 8, 3))
        for corners, mesh in zip(self._corners, model.geom_dataid[self._meshes], strict=True):
            vertices = model.mesh_vert[model.mesh_vertadr[mesh] :][: model.mesh_vertnum[mesh]]
            corners[:] = np.where(_SIGNS < 0, vertices.min(axis=0), vertices.max(axis=0))

    def __call__(self, width: int, height: int, camera_id: int | None = None, segmentation: bool = False) -> None:
        """Draws into the context's buffer."""
        import mujoco

        context = self._context
        model, data, scene = context.model._model, context.data._data, context.scn
        plain = width == height <= min(context.con.offWidth, context.con.offHeight) and not segmentation
        # What is out of view can still cast a shadow into it.
        if not plain or camera_id is None or camera_id < 0 or model.light_castshadow.any():
            return self._stock(width, height, camera_id, segmentation)
        context.cam.type, context.cam.fixedcamid = mujoco.mjtCamera.mjCAMERA_FIXED, camera_id
        mujoco.mjv_updateScene(model, data, context.vopt, context.pert, context.cam, mujoco.mjtCatBit.mjCAT_ALL, scene)
        reflects = scene.flags[mujoco.mjtRndFlag.mjRND_REFLECTION]
        scene.flags[mujoco.mjtRndFlag.mjRND_REFLECTION] = self._cull(scene, data) and reflects
        mujoco.mjr_render(mujoco.MjrRect(0, 0, width, height), scene, context.con)
        scene.flags[mujoco.mjtRndFlag.mjRND_REFLECTION] = reflects
        return None

    def _cull(self, scene: Any, data: Any) -> bool:
        """Hides each mesh that is in view neither itself nor in a mirror, and says whether any mirror is in view."""
        import mujoco

        kinds, geoms = mujoco.mjtGeom, scene.geoms[: scene.ngeom]
        turned = self._corners @ data.geom_xmat[self._meshes].reshape(-1, 3, 3).swapaxes(1, 2)
        corners = turned + data.geom_xpos[self._meshes, None]
        eye, picture = _picture(scene)
        visible, mirrored = _within(corners - eye, picture), False
        for geom in (geom for geom in geoms if geom.reflectance > 0):
            axes, limits = geom.mat.reshape(3, 3).T, picture
            surface = geom.pos - eye
            if geom.type == kinds.mjGEOM_BOX:  # Only its top mirrors.
                surface = surface + geom.size[2] * axes[2]
                top = surface + (_AROUND * (geom.size[:2] + _MARGIN_METRES)) @ axes[:2]
                if not _within(top, picture):
                    continue
                edges = np.cross(top, np.roll(top, 1, axis=0))
                limits = np.concatenate([picture, edges * np.sign(edges @ surface)[:, None]])
            elif geom.type != kinds.mjGEOM_PLANE:
                continue
            heights = (corners - eye - surface) @ axes[2]
            visible |= _within(corners - eye - 2 * heights[..., None] * axes[2], limits)
            mirrored = True
        hidden = set(self._meshes[~visible].tolist())
        for geom in geoms:
            if geom.objid in hidden and geom.type == kinds.mjGEOM_MESH and geom.rgba[3] == 1:
                geom.type = kinds.mjGEOM_NONE
        return mirrored


def _picture(scene: Any) -> tuple[Float[np.ndarray, " 3"], Float[np.ndarray, "5 3"]]:
    """The camera's place, and the inward normals of the planes through it that bound its square picture."""
    left, right = scene.camera
    slope = max(left.frustum_top, -left.frustum_bottom) / left.frustum_near
    sideways = np.cross(left.forward, left.up)
    edges = [slope * left.forward + edge for edge in (left.up, -left.up, sideways, -sideways)]
    return (left.pos + right.pos) / 2, np.stack([left.forward, *edges])


def _within(
    points: Float[np.ndarray, "*hull point 3"], inward: Float[np.ndarray, "plane 3"]
) -> Bool[np.ndarray, "*hull"]:
    """False only for a hull that lies wholly outside one of the planes, by the margin."""
    return ((points @ inward.T).max(axis=-2) >= -_MARGIN_METRES * np.linalg.norm(inward, axis=1)).all(axis=-1)
