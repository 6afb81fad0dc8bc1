"""A scripted expert for `libero_goal`, which `train_mini_libero_goal.py` clones.

It keeps no state: each action is a function of the observation alone, so it can label any state, also one that a
disturbance led to. Lengths are in metres, in the world frame.
"""

import dataclasses

import numpy as np
from scipy.spatial.transform import Rotation

from vlajax.suites.base import OBJECTS, STATE, Observation

# Rows of `observation/objects`.
BOWL, CHEESE, KNOB, STOVE, PLATE, BOTTLE, RACK, _, MIDDLE_DRAWER, TOP_DRAWER, CABINET = range(11)
OPEN, CLOSE = -1.0, 1.0


def _hand(*, yaw: float = 0, roll: float = 0) -> Rotation:
    """The hand pointing down, turned about the vertical and then about the world's x axis, in degrees."""
    return Rotation.from_euler("xzx", [180, yaw, roll], degrees=True)


def _ramp(value: float, zero_at: float, one_at: float) -> float:
    return float(np.clip((value - zero_at) / (one_at - zero_at), 0, 1))


@dataclasses.dataclass(frozen=True)
class Grip:
    """Where the hand takes an object, how it is turned, and how far apart the fingers then are."""

    offset: tuple[float, float, float]
    hand: Rotation
    width: float
    hover: float = 0.1


RIM = Grip((0, 0.046, 0.028), _hand(), 0.016)
NEAR_RIM = Grip((0, 0.046, 0.028), _hand(roll=-25), 0.02)
PLATE_RIM = Grip((0, 0.055, 0.008), _hand(), 0.02)
BOX = Grip((0, 0, 0.002), _hand(), 0.046)
NECK = Grip((0, 0, 0.125), _hand(), 0.022, hover=0.07)
SHOULDER = Grip((0, 0, 0.075), _hand(yaw=90, roll=-45), 0.046)


class Expert:
    """Reads one observation."""

    def __init__(self, observation: Observation) -> None:
        state, self.poses = observation[STATE], observation[OBJECTS]
        self.tip, self.turn, self.width = state[:3], Rotation.from_rotvec(state[3:6]), state[6] - state[7]
        self.at = self.poses[:, :3]

    def action(self, task: int) -> np.ndarray:
        """The next action for a task."""
        at = self.at
        return [
            lambda: self.pull(MIDDLE_DRAWER, 0.110),
            lambda: self.carry(BOWL, RIM, at[STOVE] + (0.15, 0, 0.02), 1.0),
            lambda: self.carry(BOTTLE, NECK, at[CABINET] + (-0.03, 0.02, 0.215), 1.17),
            self.stow_bowl,
            lambda: self.carry(BOWL, RIM, at[CABINET] + (-0.02, 0.0, 0.215), 1.18),
            self.push_plate,
            lambda: self.carry(CHEESE, BOX, at[BOWL] + (0, 0, 0.025), 1.0),
            self.turn_knob,
            lambda: self.carry(BOWL, RIM, at[PLATE] + (0, 0, 0.0), 0.96),
            self.rack_bottle,
        ][task]()

    def move(self, error: np.ndarray, hand: Rotation, fingers: float, speed: float = 1.0) -> np.ndarray:
        """A proportional step that keeps its direction when it saturates."""
        shift, spin = 22 * np.asarray(error), 1.2 * (hand * self.turn.inv()).as_rotvec()
        shift /= max(1, np.abs(shift).max() / speed)
        spin /= max(1, np.abs(spin).max() / 0.45)
        return np.array([*shift, *spin, fingers])

    def misturn(self, hand: Rotation) -> float:
        """The angle between the hand and a target, in radians."""
        return (hand * self.turn.inv()).magnitude()

    def take(self, point: np.ndarray, grip: Grip) -> np.ndarray:
        """Comes in along the hand's own axis, down a funnel, and closes the fingers at its end."""
        back = -grip.hand.apply([0, 0, 1.0])
        error = point - self.tip
        aside = np.linalg.norm(error - (error @ back) * back) + 0.05 * self.misturn(grip.hand)
        if np.linalg.norm(error) < 0.014:
            return self.move(error, grip.hand, CLOSE)
        stand_off = max(grip.hover * _ramp(aside, 0.012, 0.06), 0.04 * (self.width < 0.06))
        return self.move(error + stand_off * back, grip.hand, OPEN)

    def holds(self, point: np.ndarray, grip: Grip, slack: float = 0.035) -> bool:
        """Whether the fingers have closed near a point."""
        return self.width < grip.width and np.linalg.norm(point - self.tip) < slack

    def lift_over(self, thing: np.ndarray, goal: np.ndarray, height: float) -> np.ndarray:
        """The way to move a held thing: up to `height`, across, and down onto `goal`."""
        error = goal - thing
        far = _ramp(np.linalg.norm(error[:2]), 0.012, 0.05)
        rise = goal[2] + (height - goal[2]) * far - thing[2]
        across = error[:2] / max(1, np.linalg.norm(error[:2]) / 0.05)
        return np.array([*across * _ramp(rise, 0.08, 0.025), rise])

    def carry(self, thing: int, grip: Grip, goal: np.ndarray, height: float) -> np.ndarray:
        """Picks a thing up and sets it down."""
        point, left = self.at[thing] + grip.offset, goal - self.at[thing]
        if np.linalg.norm(left[:2]) < 0.025 and left[2] > -0.018:
            return self.move(left, grip.hand, OPEN)
        if self.holds(point, grip):
            return self.move(self.lift_over(self.at[thing], goal, height), grip.hand, CLOSE)
        return self.take(point, grip)

    def pull(self, drawer: int, height: float) -> np.ndarray:
        """Takes a drawer's handle from the front and pulls."""
        grip = Grip((0.0, 0.102, height), _hand(roll=-70), 0.03, hover=0.08)
        handle = self.at[drawer] + grip.offset
        if self.holds(handle, grip):
            return self.move(handle - self.tip + (0, 0.04, 0), grip.hand, CLOSE)
        return self.take(handle, grip)

    def stow_bowl(self) -> np.ndarray:
        """Opens the top drawer, backs away from its handle, and puts the bowl in."""
        drawer = self.at[TOP_DRAWER]
        if drawer[1] - self.at[CABINET, 1] < 0.12:
            return self.pull(TOP_DRAWER, 0.184)
        if self.width > 0.05 or self.at[BOWL, 2] < 0.905:
            if self.tip[0] > -0.02 and self.tip[1] < drawer[1] + 0.135 and self.tip[2] < 1.13:
                return self.move([0, 0.04 * _ramp(self.width, 0.03, 0.05), 0], _hand(roll=-70), OPEN)
            if self.tip[0] > -0.05 or self.misturn(NEAR_RIM.hand) > 0.3:
                return self.move((-0.1, 0.1, 1.06) - self.tip, NEAR_RIM.hand, OPEN)
        return self.carry(BOWL, NEAR_RIM, np.add(drawer, (0, 0.025, 0.165)), 1.16)

    def push_plate(self) -> np.ndarray:
        """Pinches the plate's rim and slides it, round the bowl."""
        plate = self.at[PLATE]
        rim = plate + PLATE_RIM.offset
        if not self.holds(rim, PLATE_RIM):
            return self.take(rim, PLATE_RIM)
        way = np.array([-0.05 + 0.11 * _ramp(plate[1], 0.19, 0.13), 0.225]) - plate[:2]
        return self.move([*0.06 * way / np.linalg.norm(way), 0.935 - self.tip[2]], PLATE_RIM.hand, CLOSE)

    def turn_knob(self) -> np.ndarray:
        """Takes the stove's knob and turns it."""
        grip = Grip((-0.005, 0, 0.028), _hand(), 0.034)
        knob = self.at[KNOB] + grip.offset
        if self.holds(knob, grip):
            return self.move(knob - self.tip, _hand(yaw=70), CLOSE)
        return self.take(knob, grip)

    def rack_bottle(self) -> np.ndarray:
        """Takes the bottle at a tilt, and lays it on the rack's slope."""
        bottle = self.at[BOTTLE]
        point = bottle + Rotation.from_quat(np.roll(self.poses[BOTTLE, 3:], -1)).apply(SHOULDER.offset)
        goal = self.at[RACK] + (0.04, 0.078, 0.245)
        hand = _hand(yaw=90, roll=-45 + 60 * _ramp(bottle[2], 0.95, 1.15))
        if np.linalg.norm(goal - bottle) < 0.02:
            return self.move(goal - bottle, hand, OPEN)
        if self.holds(point, SHOULDER):
            return self.move(self.lift_over(bottle, goal, 1.21), hand, CLOSE)
        return self.take(point, SHOULDER)
