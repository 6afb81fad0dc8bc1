"""The contrast: how far a step's actions move when its instruction is swapped for other known ones."""

import itertools
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Float
from numpy.typing import ArrayLike

from vlajax.errors import VlajaxError, require_count
from vlajax.interventions.frames import answer_steps
from vlajax.interventions.sharing import is_stock
from vlajax.policies.base import OWN_NOISE, Noise, Observation, Policy, checked_noise, refuse_foreign
from vlajax.policies.prompts import check_prompts, prompt_text
from vlajax.policies.stateful import refuse_stateful
from vlajax.store.digests import digest

MOST_ALTERNATIVES = 16
TOO_FEW_INSTRUCTIONS = "The contrast swaps an instruction for others, so it needs at least two different ones."
DRAWS_OWN_NOISE = (
    "The contrast compares actions at the same noise. This policy draws its own noise, so a change of instruction "
    "cannot be told from a change of noise."
)
CURE_FOR_OWN_NOISE = "Load its checkpoint here, or serve it with vlajax serve, which takes each step's noise."
_BATCH_SIZE = 16

Differences = Float[np.ndarray, "step prompt executed size"]


class Contrast(NamedTuple):
    """The contrast of one step, in the units of the policy's actions.

    Attributes:
        value: The contrast, which is the mean of `distances`.
        instructions: The other instructions that the policy was given.
        distances: For each of them, the root mean square change of the actions that are executed.
        by_dimension: The contrast of each action dimension alone, which shows whether one outweighs the others.
    """

    value: float
    instructions: tuple[str, ...]
    distances: Float[np.ndarray, " instruction"]
    by_dimension: Float[np.ndarray, " size"]


def _wording(instruction: str) -> str:
    return " ".join(instruction.casefold().split()).rstrip(".! ")


def other_instructions(
    instruction: str, known: Iterable[str], *, most: int = MOST_ALTERNATIVES, seed: int = 0
) -> tuple[str, ...]:
    """Gives the known instructions that differ from one in more than case, spacing or a final full stop.

    Of more than `most`, it takes those whose hash is lowest. So the order of `known` does not count, and all
    instructions are set against nearly the same ones, which keeps the steps of different tasks comparable.
    """
    by_wording = {_wording(text): text for text in sorted(known)}
    others = sorted(by_wording.keys() - {_wording(instruction)}, key=lambda text: digest("contrast", seed, text))
    return tuple(by_wording[wording] for wording in others[:most])


def checked_instructions(policy: Policy, known: Iterable[str]) -> tuple[str, ...]:
    """Refuses a policy whose contrast cannot be measured, and known instructions that cannot give one."""
    refuse_stateful(policy, "The contrast")
    if policy.spec.noise_shape == OWN_NOISE:
        raise VlajaxError(f"{policy.spec.name} cannot be measured. {DRAWS_OWN_NOISE}\n{CURE_FOR_OWN_NOISE}")
    texts = tuple(known) if isinstance(known, Iterable) and not isinstance(known, str) else (None,)
    if not all(isinstance(text, str) and text.strip() for text in texts):
        raise VlajaxError(f"The known instructions must be a list of texts, with none empty, not {known!r:.80}.")
    if len({_wording(str(text)) for text in texts}) < 2:
        raise VlajaxError(f"{TOO_FEW_INSTRUCTIONS} Give more than {list(dict.fromkeys(texts))!r:.200}, or use r.")
    return tuple(map(str, texts))


def check_readable(policy: Policy, instructions: Iterable[str]) -> None:
    """Refuses known instructions that the policy cannot read whole."""
    check_prompts(policy, {f"The known instruction {text!r}": text for text in instructions})


def uses_contrast(sensitivity: str) -> bool:
    """Whether a user's choice of sensitivity is the contrast. Any other choice than that or r is refused."""
    if sensitivity not in ("r", "contrast"):
        raise VlajaxError(f"{sensitivity!r} is not a sensitivity. Choose r or contrast.")
    return sensitivity == "contrast"


def action_differences(
    policy: Policy,
    observations: Sequence[Observation],
    noise: Sequence[Noise],
    prompts: Sequence[str],
    batch_size: int = _BATCH_SIZE,
) -> Differences:
    """How each step's executed actions change when its prompt is swapped for each of `prompts`, at the same noise."""
    chunks: list[ArrayLike]
    if is_stock(policy):
        chunks = [each.actions for answers in answer_steps(policy, observations, noise, prompts) for each in answers]
    else:
        chunks = _asked_in_batches(policy, observations, noise, prompts, batch_size)
    actions = executed_actions(policy, chunks, len(observations) * (1 + len(prompts)))
    actions = actions.reshape(len(observations), 1 + len(prompts), *actions.shape[1:])
    return actions[:, 1:] - actions[:, :1]


def _asked_in_batches(
    policy: Policy, observations: Sequence[Observation], noise: Sequence[Noise], prompts: Sequence[str], batch_size: int
) -> list[ArrayLike]:
    """For a policy that answers in its own way, and so cannot encode a step's images once for all prompts."""
    rows = (
        ({**obs, "prompt": prompt}, step_noise)
        for obs, step_noise in zip(observations, noise, strict=True)
        for prompt in (obs["prompt"], *prompts)
    )
    chunks: list[ArrayLike] = []
    while batch := list(itertools.islice(rows, batch_size)):
        answers = policy.infer_batch([obs for obs, _ in batch], [step_noise for _, step_noise in batch])
        chunks += [np.array(answer["actions"], np.float64) for answer in answers]
    return chunks


def executed_actions(policy: Policy, chunks: Sequence[ArrayLike], count: int) -> Float[np.ndarray, "row executed size"]:
    """Stacks the actions that are run of each of `count` chunks, and refuses chunks of the wrong shape."""
    executed = policy.spec.actions_per_query
    rows = [np.array(chunk, np.float64, ndmin=1)[:executed] for chunk in chunks]
    shapes = {row.shape for row in rows}
    if len(rows) != count or shapes != {(executed, rows[0].shape[-1])}:
        raise VlajaxError(
            f"{policy.spec.name} gave actions of shape {' and '.join(map(str, sorted(shapes)))}. For each observation "
            f"it must give at least its actions_per_query ({executed}) rows, all of one size."
        )
    return np.stack(rows)


def distances(differences: Float[np.ndarray, "*row executed size"]) -> Float[np.ndarray, "*row"]:
    """The root mean square of each chunk of differences. It also takes JAX's arrays."""
    return (differences**2).mean(axis=(-2, -1)) ** 0.5


def measure_contrast(
    policy: Policy,
    observations: Sequence[Observation],
    noise: Sequence[Noise],
    others: Sequence[str],
    batch_size: int = _BATCH_SIZE,
) -> Float[np.ndarray, " step"]:
    """The contrast of steps that have one instruction, against the `other_instructions` of that one."""
    differences = action_differences(policy, observations, noise, others, batch_size)
    return distances(differences).mean(axis=1).astype(np.float32)


def contrast(
    policy: Policy,
    obs: Observation,
    known: Iterable[str],
    noise: Noise | None = None,
    *,
    alternatives: int = MOST_ALTERNATIVES,
    seed: int = 0,
) -> Contrast:
    """Measures how far one step's actions move when its instruction is swapped for other known ones.

    It needs no gradient and no hidden state, so the policy may give only actions. It costs one query for the
    instruction and one for each alternative, all at the same noise. Only the first `actions_per_query` actions count,
    and no dimension is rescaled.

    Args:
        policy: A policy that is deterministic or takes its noise. One that draws its own is refused.
        obs: The observation, with its English `prompt`.
        known: The English instructions that the policy knows. The prompt itself is passed over.
        noise: The sampling noise; by default, what `policy.infer` would draw.
        alternatives: The largest number of other instructions to try. Of more, a sample is taken.
        seed: Draws that sample.

    >>> from vlajax.testing import toy
    >>> measured = vlajax.contrast(toy.Toy(), toy.observation(0, "lift"), ["lift", "push", "drop"])
    >>> sorted(measured.instructions), measured.value > 0
    (['drop', 'push'], True)
    """
    require_count("alternatives", alternatives)
    require_count("The seed", seed, least=0)
    refuse_foreign(policy)
    noise = checked_noise(policy.spec, obs, noise)
    prompt = prompt_text(obs["prompt"])
    if isinstance(known, Iterable) and not isinstance(known, str):
        known = [prompt, *known]
    others = other_instructions(prompt, checked_instructions(policy, known), most=alternatives, seed=seed)
    check_readable(policy, others)
    [differences] = action_differences(policy, [{**obs, "prompt": prompt}], [noise], others)
    if not np.isfinite(differences).all():
        raise VlajaxError(f"{policy.spec.name} gave actions that are not finite. Check the observation.")
    by_dimension = np.sqrt(np.mean(differences**2, axis=1)).mean(axis=0)
    return Contrast(float(distances(differences).mean()), others, distances(differences), by_dimension)
