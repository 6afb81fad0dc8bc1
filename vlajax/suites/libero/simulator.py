"""One LIBERO task, bit-identical to a fresh stock environment but without its hard resets and unused frames.

Importing LIBERO fixes the process's OpenGL backend, so only workers and benchmarks make a `Simulator`.
"""

from __future__ import annotations

import functools
import math
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree

import numpy as np

from vlajax.suites.base import IMAGE, OBJECTS, STATE, WRIST_IMAGE, ErrorKind, Observation, Outcome, Sensors
from vlajax.suites.events import EventLog
from vlajax.suites.libero import bddl, install
from vlajax.suites.libero.culling import CullingRenderer
from vlajax.suites.libero.events import PATIENCE, Watcher, other_goals
from vlajax.suites.libero.physics import shared_stages
from vlajax.suites.libero.startup import import_robosuite
from vlajax.suites.libero.task_files import TaskFiles

if TYPE_CHECKING:
    from jaxtyping import Float, UInt8

CAMERAS = {IMAGE: "agentview", WRIST_IMAGE: "robot0_eye_in_hand"}
IMAGE_SIZE = 256
IDLE_ACTIONS = np.tile([0.0, 0, 0, 0, 0, 0, -1], (10, 1))
_MODEL_FIELDS_THAT_EPISODES_CHANGE = ("body_pos", "body_quat", "site_rgba")
_PLACEMENT_TRIES = 100


def axis_angle(quaternion: Float[np.ndarray, " 4"]) -> Float[np.ndarray, " 3"]:
    """Converts (x, y, z, w) with its sign kept, as in the published training data, so angles above π occur."""
    w = min(max(quaternion[3], -1.0), 1.0)
    sine = np.sqrt(1.0 - w * w)
    return np.zeros(3) if sine == 0 else quaternion[:3] * 2.0 * math.acos(w) / sine


def scene_bodies(env: Any) -> list[int]:
    """Every object and fixture, and every part of one that has a joint, in order of name."""
    model = env.sim.model
    things = [*env.objects_dict.values(), *env.fixtures_dict.values()]
    bodies = set(env.obj_body_id.values())
    bodies |= {int(model.jnt_bodyid[model.joint_name2id(joint)]) for thing in things for joint in thing.joints}
    return sorted(bodies, key=model.body_id2name)


def without_textures(xml: str) -> str:
    """The same bodies and sites, without the pictures whose decoding is most of compiling a scene."""
    root = ElementTree.fromstring(xml)
    for assets in root.findall("asset"):
        assets[:] = [asset for asset in assets if asset.tag != "texture"]
    for material in root.iter("material"):
        material.attrib.pop("texture", None)
    return ElementTree.tostring(root, encoding="unicode")


def _upright(image: UInt8[np.ndarray, "height width 3"]) -> UInt8[np.ndarray, "height width 3"]:
    return np.ascontiguousarray(image[::-1, ::-1])


def build_scene(problem: Path, cameras: Sequence[str] = ()) -> Any:
    """LIBERO's `ControlEnv` for a BDDL file."""
    import_robosuite()
    from libero.libero.envs.env_wrapper import ControlEnv

    with tempfile.TemporaryDirectory() as folder:
        # LIBERO's parser reads the locale's encoding, and fails on a byte-order mark.
        plain = Path(folder, problem.name)
        plain.write_text(" ".join(bddl.read_tokens(problem)), encoding="locale", errors="replace")
        return ControlEnv(
            bddl_file_name=str(plain),
            use_camera_obs=bool(cameras),
            has_offscreen_renderer=bool(cameras),
            camera_names=list(cameras) or ["agentview"],
            camera_heights=IMAGE_SIZE,
            camera_widths=IMAGE_SIZE,
            hard_reset=False,
            ignore_done=True,  # Otherwise robosuite refuses to go past 1,000 steps.
        )


def place(wrapper: Any, seed: int, state: Float[np.ndarray, " value"] | None) -> None:
    """Seeds and resets a `ControlEnv`, and then loads an initial state, or else the reset's own."""
    from robosuite.utils.errors import RandomizationError

    wrapper.seed(seed)
    # The wrapper's own reset would retry forever on any exception.
    for tries_left in reversed(range(_PLACEMENT_TRIES)):
        try:
            wrapper.env.reset()
            break
        except RandomizationError:
            if not tries_left:
                raise
    wrapper.set_init_state(wrapper.get_sim_state() if state is None else state)


class Simulator:
    """The `Env` of one task. It runs episodes one after another, each as if it were the first."""

    def __init__(self, tasks: Sequence[TaskFiles], index: int, sensors: Sensors, max_sim_steps: int) -> None:
        self._sensors = sensors
        self._max_sim_steps = max_sim_steps
        self._files = tasks[index]
        self._cameras = {key: name for key, name in CAMERAS.items() if key in sensors.keys}
        self._wrapper = build_scene(self._files.problem, list(self._cameras.values()))
        self.env = self._wrapper.env
        self._rendering = False
        for name in self._cameras.values():
            self._render_on_demand(self.env._observables[f"{name}_image"])
        if self._cameras:
            context = self.env.sim._render_context_offscreen
            context.render = CullingRenderer(context)
        self._imitate_hard_resets()
        self._bodies = scene_bodies(self.env)
        self._watcher = Watcher(self.env, other_goals(tasks, index))

    def _render_on_demand(self, observable: Any) -> None:
        """Skips unused frames from inside the sensor, which is sampled one substep before `step` returns."""
        render = observable._sensor

        @functools.wraps(render)
        def sensor(cache: dict[str, Any]) -> Any:
            if not self._rendering:
                return observable._current_observed_value
            self.env.sim._render_context_offscreen.gl_ctx.make_current()
            return render(cache)

        observable._sensor = sensor

    def _imitate_hard_resets(self) -> None:
        """Makes a soft reset start from what a fresh environment's first hard reset starts from."""
        import mujoco

        env, sim = self.env, self.env.sim
        # Each load of the model appends these again. A fresh environment has loaded twice when it first resets,
        # so it draws each drawer's opening twice before it places the fixtures.
        env.object_property_initializers *= 2
        compiled = mujoco.MjModel.from_xml_string(without_textures(env.model.get_xml()))
        pristine = {field: getattr(compiled, field).copy() for field in _MODEL_FIELDS_THAT_EPISODES_CHANGE}
        clear_data: Callable[[], None] = sim.reset

        def reset() -> None:
            for field, value in pristine.items():
                getattr(sim.model._model, field)[:] = value
            gripper = env.robots[0].gripper
            gripper.current_action = np.zeros(gripper.dof)
            clear_data()
            # A new simulation and its new render context each run this once, and it warm-starts the solver.
            sim.forward()
            sim.forward()

        sim.reset = reset

    @functools.cached_property
    def _published_states(self) -> Float[np.ndarray, "state value"] | None:
        return None if self._files.states is None else install.read_initial_states(self._files.states)

    def reset(self, seed: int, published: int | None) -> Observation:
        """Seeds, resets, loads a published initial state if one is named, and waits for the objects to settle."""
        states = None if published is None else self._published_states
        place(self._wrapper, seed, None if states is None else states[published])
        for index, action in enumerate(IDLE_ACTIONS):
            raw, _ = self._advance(action, render=index == len(IDLE_ACTIONS) - 1)
        self._sim_steps = 0
        self._events = EventLog(self._watcher.begin(), PATIENCE)
        return self._observe(raw)

    def step(self, actions: Float[np.ndarray, "chunk 7"]) -> Observation | Outcome:
        """Runs a chunk and renders only its last frame."""
        for index, action in enumerate(actions):
            self._sim_steps += 1
            out_of_time = self._sim_steps == self._max_sim_steps
            try:
                raw, success = self._advance(action, render=index == len(actions) - 1 and not out_of_time)
                unstable = self._blew_up()
            except np.linalg.LinAlgError:  # The arm's controller met NaN before MuJoCo did.
                unstable = True
            if unstable:
                return self.outcome(error="the physics became unstable")
            self._events.note(self._watcher.look())
            if success or out_of_time:
                return self.outcome(success=success)
        return self._observe(raw)

    def _advance(self, action: Float[np.ndarray, " 7"], *, render: bool) -> tuple[dict[str, Any], bool]:
        self._rendering = render
        with shared_stages(self.env.sim):
            raw, _, success, _ = self.env.step(action.tolist())
        self._rendering = False
        return raw, bool(success)

    def _blew_up(self) -> bool:
        """MuJoCo answers a blow-up by counting a warning and silently resetting the scene."""
        import mujoco

        kinds = mujoco.mjtWarning
        warnings = self.env.sim.data._data.warning
        return any(warnings[bad].number for bad in (kinds.mjWARN_BADQPOS, kinds.mjWARN_BADQVEL, kinds.mjWARN_BADQACC))

    def _observe(self, raw: dict[str, Any]) -> Observation:
        data = self.env.sim.data
        state = [raw["robot0_eef_pos"], axis_angle(raw["robot0_eef_quat"]), raw["robot0_gripper_qpos"]]
        everything = {
            STATE: np.concatenate(state),
            OBJECTS: np.concatenate([data.body_xpos[self._bodies], data.body_xquat[self._bodies]], axis=1),
            **{key: _upright(raw[f"{name}_image"]) for key, name in self._cameras.items()},
        }
        return {key: everything[key] for key in self._sensors.keys}

    def outcome(self, *, success: bool = False, error: str | None = None) -> Outcome:
        """The episode so far. An error here is the policy's, since only its actions upset the physics."""
        image = None
        if self._sensors.last_image:
            image = _upright(self.env.sim.render(camera_name=CAMERAS[IMAGE], width=IMAGE_SIZE, height=IMAGE_SIZE))
        kind: ErrorKind | None = "policy" if error else None
        return Outcome(success, self._sim_steps, error=error, error_kind=kind, last_image=image, **self._events.route())

    def close(self) -> None:
        """Frees the simulation and its render context."""
        if self._cameras:
            context = self.env.sim._render_context_offscreen
            context.gl_ctx.make_current()
            # Left to the garbage collector, this could delete the meshes of whichever context is current by then.
            context.con.free()
            del context.render
        del self.env.sim.reset
        self._wrapper.close()
