"""A Gymnasium suite whose result for `planted_policy` is known beforehand. Workers import it, so it has no JAX."""

import functools
import os
import signal
import time
from pathlib import Path

import gymnasium as gym
import numpy as np

import vlajax

TARGETS = {"fold the towel": (1, 0, 0), "wipe the table": (0, 1, 0), "water the plant": (0, 0, 1)}
GERMAN = dict(zip(TARGETS, ("falte das Handtuch", "wische den Tisch ab", "gieße die Pflanze"), strict=True))
FAULT = Path("fault.txt")
"""What goes wrong in the second task, for as long as this file lies in the current folder."""


def start_of(seed):
    """How hard an episode is, and in how many steps it can be done."""
    rng = np.random.default_rng(seed)
    return rng.random(), int(rng.integers(2, 7))


class Chores(gym.Env):
    """A task is done after some steps along its own axis."""

    action_space = gym.spaces.Box(-1, 1, (3,))
    observation_space = gym.spaces.Dict(
        {
            "difficulty": gym.spaces.Box(0, 1, ()),
            "arm": gym.spaces.Dict({"place": gym.spaces.Box(-20, 20, (3,))}),
            "cameras": gym.spaces.Dict({"top": gym.spaces.Box(0, 255, (8, 12, 3), np.uint8)}),
        }
    )

    def __init__(self, english):
        self.english = english
        fault = FAULT.read_text() if FAULT.exists() else ""
        self.fault = fault.removeprefix("all ") if fault.startswith("all ") or english == "wipe the table" else ""
        if self.fault == "cannot be made":
            raise FileNotFoundError("table.xml")

    def reset(self, *, seed=None, options=None):
        seed = seed % 2 if self.fault == "has two starts" else seed
        self.difficulty, self.needed = start_of({"ignores its seed": None, "has one start": 0}.get(self.fault, seed))
        if self.fault != "keeps its place" or not hasattr(self, "place"):
            self.place = np.zeros(3)
        self.place = self.place + 0.01 * (self.fault == "keeps its place")
        return self.observe(), {"hand": self.place}

    def observe(self):
        picture = np.full((8, 12, 3), 30 * self.place.clip(0, 8), np.uint8)
        return {"difficulty": self.difficulty, "arm": {"place": self.place}, "cameras": {"top": picture}}

    def step(self, action):
        self.place = self.place + action + np.random.default_rng().random() * (self.fault == "drifts")
        met = [english for english, axis in TARGETS.items() if self.place @ axis >= self.needed]
        events = [f"reach({english.split()[-1]})" for english, axis in TARGETS.items() if self.place @ axis >= 1]
        info = {"is_success": self.english in met, "events": events, "other_tasks": met, "hand": self.place}
        obs = self.observe()
        if self.fault == "raises":
            raise KeyError("elbow")
        if self.fault == "dies":
            os.kill(os.getpid(), signal.SIGKILL)
        if self.fault == "hangs":
            time.sleep(600)
        if self.fault == "is slow":
            time.sleep(0.01)
        if self.fault in ("gives a wrong shape", "gives NaN"):
            obs["arm"]["place"] = np.zeros(4) if self.fault == "gives a wrong shape" else np.full(3, np.nan)
        if self.fault == "gives a score":
            info["is_success"] = 0.5
        if self.fault == "is silent" or (self.fault == "reports only success" and not info["is_success"]):
            del info["is_success"]
        return (obs, 0.0, False, info) if self.fault == "has the old step" else (obs, 0.0, False, False, info)


def suite(max_steps=8):
    return vlajax.from_gymnasium("chores", {text: functools.partial(Chores, text) for text in TARGETS}, max_steps)


def write_german(folder):
    rows = "".join(f"{english},{german}\n" for english, german in GERMAN.items())
    (folder / "german.csv").write_text(f"task,de\n{rows}", "utf-8")
    return folder / "german.csv"
