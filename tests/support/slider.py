"""A user's suite and policy in JAX, so small that they compile at once, and the suite's rules again in NumPy."""

import dataclasses

import jax
import jax.numpy as jnp
import numpy as np

import vlajax
from vlajax.testing import toy

ENGLISH = [task.instruction for task in vlajax.load_instructions(languages="en")][:3]


class Slider(vlajax.JaxSuite):
    """Its tasks have the tabletop's instructions, and so their translations. Chunks of 3 overshoot its limit."""

    name, observation_keys, action_size, max_sim_steps = "slider", ("robot/place", "unused"), 2, 14
    tasks = tuple(vlajax.Task(index, str(index), text) for index, text in enumerate(ENGLISH))

    def reset(self, key, task):
        return {"place": jax.random.uniform(key, (2,), minval=-0.5, maxval=0.5), "key": key}

    def step(self, state, action, task):
        return state | {"place": state["place"] + 0.125 * action}

    def observe(self, state, sensors):
        return {"robot": {"place": state["place"]}, "unused": jnp.full(2, jnp.nan)}

    def succeeded(self, state, task):
        return jnp.abs(state["place"]).sum() > 0.75 + 0.25 * task

    def facts(self, state):
        return {"right": state["place"][0] > 0, "up": state["place"][1] > 0}


def replayed(record):
    """The success, the number of actions and the trace that a record's actions lead to."""
    place = np.array(jax.random.uniform(jax.random.key(np.uint32(record["reset_seed"])), (2,), minval=-0.5, maxval=0.5))
    trace = []
    for count, action in enumerate(np.concatenate(record["by_step"]["actions"])[: Slider.max_sim_steps], start=1):
        before, place = place, place + np.float32(0.125) * action.astype(np.float32)
        for name, old, new in zip(("right", "up"), before, place, strict=True):
            if old <= 0 < new and trace[-1:] != [name]:
                trace.append(name)
        if np.abs(place).sum() > 0.75 + 0.25 * record["task"]:
            return True, count, trace
    return False, count, trace


class HostToy(toy.Toy):
    """Reads the slider. Its prompts are padded to 64 bytes, 128 and so on."""

    def __init__(self):
        super().__init__()
        self.spec = dataclasses.replace(self.spec, observation_keys=("robot/place",))

    def prepare_prompt(self, prompt):
        letters = list(f"<{prompt}>".encode())
        padding = max(64, 2 ** (len(letters) - 1).bit_length()) - len(letters)
        return {"letters": np.pad(letters, (0, padding)).astype(np.int32), "length": np.int32(len(letters))}

    def prepare_arrays(self, obs, prompt):
        return {"scene": obs["robot"]["place"][np.arange(48).reshape(8, 6) % 2], **prompt}

    def prepare(self, obs):
        return self.prepare_arrays(obs, self.prepare_prompt(obs["prompt"]))

    def finish(self, inputs, actions):
        return actions.clip(-1, 1)


class DeviceToy(HostToy, vlajax.JaxPolicy):
    """The same policy, which can act on the device."""

    prepare = vlajax.JaxPolicy.prepare
