"""What is measured on each checkpoint."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, NotRequired, TypedDict

import numpy as np

from vlajax.interventions.contrast import measure_contrast
from vlajax.interventions.frames import Query, answer_frames
from vlajax.interventions.sensitivity import measure
from vlajax.interventions.shifts import action_error
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Observation
from vlajax.store.digests import digest


class ProbeStep(NamedTuple):
    """An observation with its English prompt, its translations by language, and other tasks' instructions."""

    obs: Observation
    translations: Mapping[str, str]
    others: Sequence[str] = ()


class Gaps(TypedDict):
    """A policy's means over the samples. A figure that is not finite, as after training has diverged, is None."""

    policy: str  # Its fingerprint.
    ratio: float | None  # r in English, which is the ratio of the two gradient norms below.
    language: float | None
    vision: float | None
    gap: float | None  # The mean of `gaps`.
    noise_gap: float | None  # The action error of English under other noise, to compare a gap with.
    gaps: dict[str, float | None]  # Each language's action error at the same noise.
    contrast: NotRequired[float | None]  # None too for a suite of one instruction. Older records lack it.


class ProbeRecord(Gaps):
    """The figures of one checkpoint, with its training step and its `checkpoints.stamp`."""

    step: int
    stamp: str | None


def measure_gaps(policy: AlignablePolicy, samples: Sequence[ProbeStep], seed: int) -> Gaps:
    """Measures r and the contrast in English, and how far each language's actions are from the English ones."""
    english = [sample.obs for sample in samples]
    noise, other_noise = (
        [policy.spec.draw_noise(digest("probe", seed, draw, index)) for index in range(len(samples))] for draw in (0, 1)
    )
    sensitivities = measure(policy, english, noise, seed=seed)
    codes, errors = list(samples[0].translations), []
    for (obs, prompts, _), *draws in zip(samples, noise, other_noise, strict=True):
        # English is asked again, since the gradient pass rounds differently, which in bfloat16 would pass for a gap.
        queries = [Query(obs["prompt"]), Query(obs["prompt"], 1), *(Query(prompts[code]) for code in codes)]
        [(reference, *answers)] = answer_frames(policy, [(obs, np.stack(draws))], queries)
        errors.append([action_error(answer.normalised, reference.normalised) for answer in answers])
    noise_gap, *by_language = map(_mean, zip(*errors, strict=True))
    gaps = dict(zip(codes, by_language, strict=True))
    contrasts = [
        measure_contrast(policy, [obs], [step_noise], others)[0]
        for (obs, _, others), step_noise in zip(samples, noise, strict=True)
        if others
    ]
    return {
        "policy": policy.spec.fingerprint,
        "ratio": _mean([result.ratio for result in sensitivities]),
        "language": _mean([result.language for result in sensitivities]),
        "vision": _mean([result.vision for result in sensitivities]),
        "gap": _mean(list(gaps.values())),
        "noise_gap": noise_gap,
        "gaps": gaps,
        "contrast": _mean(contrasts) if contrasts else None,
    }


def _mean(values: Sequence[Any]) -> float | None:
    mean = float(np.mean(np.asarray(values, np.float64)))  # NumPy reads None as NaN.
    return mean if np.isfinite(mean) else None
