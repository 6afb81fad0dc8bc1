"""The observations and prompts that the checks run on."""

import contextlib
import dataclasses
from collections.abc import Sequence
from typing import Any

import jax
import numpy as np
from jaxtyping import Float

from vlajax.errors import VlajaxError
from vlajax.languages import bundled
from vlajax.policies.base import Noise, Observation, Policy, PromptTooLongError
from vlajax.policies.stateful import Memory, is_stateful
from vlajax.suites.base import Outcome, Resources, Sensors, Start, Suite, next_event
from vlajax.suites.observations import leaves
from vlajax.verification.check import Check, above

_STEPS = 4
_LEAST_CONTRAST = 1.0


@dataclasses.dataclass(frozen=True)
class Samples:
    """A few steps that differ in their observation, their prompt and their noise, for the policy under test."""

    policy: Policy
    observations: Sequence[Observation]
    noise: Sequence[Noise]
    instructions: Sequence[str]  # In English, of different tasks. The first step has the first.

    def actions(
        self, steps: Sequence[int], *, policy: Policy | None = None, prompt: str | None = None
    ) -> list[Float[np.ndarray, "chunk size"]]:
        """Asks for these steps' actions in one batch, optionally of another policy or under another prompt."""
        other = {} if prompt is None else {"prompt": prompt}
        observations = [{**self.observations[step], **other} for step in steps]
        answers = first_answers(policy or self.policy, observations, [self.noise[step] for step in steps])
        return [np.array(answer["actions"], np.float64) for answer in answers]

    def one_by_one(self) -> list[Float[np.ndarray, "chunk size"]]:
        """Asks for each step's actions in a call of its own."""
        return [self.actions([step])[0] for step in range(len(self.observations))]


def first_answers(policy: Policy, observations: Sequence[Observation], noise: Sequence[Noise]) -> list[dict[str, Any]]:
    """Answers a batch. For a stateful policy, each row is the first step of an episode of its own."""
    if is_stateful(policy):
        return [Memory(0).infer(policy, *row) for row in zip(observations, noise, strict=True)]
    return policy.infer_batch(observations, noise)


def samples_of(policy: Policy, observations: Sequence[Observation], suite: Suite) -> Samples:
    """Gives the steps English instructions, and the last a Thai one, which is often padded to another length."""
    english = list(dict.fromkeys(task.english for task in suite.tasks))[:_STEPS]
    prompts = [english[step % len(english)] for step in range(_STEPS)]
    with contextlib.suppress(PromptTooLongError):
        thai = bundled.rows(suite.name if suite.name in bundled.SUITES else bundled.SUITES[0])[0]["th"]
        policy.check_prompt(thai)
        prompts[-1] = thai
    prompted = [{**obs, "prompt": prompt} for obs, prompt in zip(observations, prompts, strict=True)]
    return Samples(policy, prompted, [policy.spec.draw_noise(step) for step in range(_STEPS)], english)


def simulate(name: str, policy: Policy, suite: Suite) -> tuple[Check, list[Observation]]:
    """Checks that the simulator renders, and gives what it shows as the hand moves at random."""
    suite.versions()
    renderer, rng = suite.renderer(), np.random.default_rng(0)
    keys = tuple(key for key in suite.observation_keys if key == suite.camera or key in policy.spec.observation_keys)
    observations: list[Observation] = []
    with contextlib.closing(suite.simulators(Sensors(keys, policy.spec.image_size), Resources(workers=1))) as simulator:
        simulator.start(0, start := Start(task=0, seed=0, published=0 if suite.published_states else None))
        for step in range(_STEPS):
            if step:
                simulator.step(0, np.tile(rng.uniform(-0.5, 0.5, suite.action_size), (5, 1)))
            if isinstance(event := next_event(simulator), Outcome) and step and event.error is None:
                simulator.start(0, dataclasses.replace(start, seed=step))  # The episode is a short one.
                event = next_event(simulator)
            if isinstance(event, Outcome):
                raise VlajaxError(f"The episode ended at step {step}: {event.error}. Run vlajax doctor.")
            observations.append(event)
    images = [value for obs in observations for value in leaves(obs).values() if np.ndim(value) == 3]
    if not images:
        return Check(name, None, detail=f"{suite.name} runs, and gives no picture."), observations
    check = above(
        name,
        min(float(np.std(image, axis=(0, 1)).max()) for image in images),
        _LEAST_CONTRAST,
        f"{suite.name} renders with {renderer}. The figure is the standard deviation of the flattest picture.",
        "That picture is blank. Try another backend with MUJOCO_GL=egl or MUJOCO_GL=osmesa.",
        unit="levels of 255",
    )
    return check, observations


def made_up(example: Observation) -> list[Observation]:
    """Observations like `example`, with random pictures and slightly moved numbers, for when there is no simulator."""
    rng = np.random.default_rng(0)

    def varied(value: object) -> object:
        array = np.asarray(value)
        if array.dtype == np.uint8:
            return rng.integers(256, size=array.shape, dtype=np.uint8)
        return (array + rng.normal(0, 0.05, array.shape)).astype(array.dtype) if array.dtype.kind == "f" else value

    return [jax.tree.map(varied, dict(example)) for _ in range(_STEPS)]
