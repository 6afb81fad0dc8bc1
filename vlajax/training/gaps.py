"""What is measured on each checkpoint."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from vlajax.interventions.sensitivity import measure
from vlajax.interventions.shifts import action_error
from vlajax.interventions.sites import resolve_site
from vlajax.interventions.states import read_site
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Observation
from vlajax.store.digests import digest


class Step(NamedTuple):
    """An observation with its English prompt, and that prompt by other language."""

    obs: Observation
    others: Mapping[str, str]


def measure_gaps(policy: AlignablePolicy, steps: Sequence[Step], seed: int) -> dict[str, Any]:
    """Means over the steps of r in English, and of each language's action error at the same noise.

    `noise_gap` is the action error of English under other noise, which a gap can be held against. A figure that is not
    finite, as after training has diverged, is None.
    """
    english, site = [step.obs for step in steps], resolve_site(None, policy.layout)
    noise, other_noise = (
        [policy.spec.draw_noise(digest("probe", seed, draw, index)) for index in range(len(steps))] for draw in (0, 1)
    )
    measured = measure(policy, english, noise, seed=seed)
    # The gradient pass rounds otherwise than this one, which in bfloat16 would pass for a gap.
    reference = read_site(policy, site, english, noise)

    def gap(observations: Sequence[Observation], own: Sequence[np.ndarray]) -> float | None:
        pairs = zip(read_site(policy, site, observations, own), reference, strict=True)
        return _mean([action_error(first[0], second[0]) for first, second in pairs])

    gaps = {code: gap([{**step.obs, "prompt": step.others[code]} for step in steps], noise) for code in steps[0].others}
    return {
        "ratio": _mean([each.ratio for each in measured]),
        "language": _mean([each.language for each in measured]),
        "vision": _mean([each.vision for each in measured]),
        "gap": _mean([np.nan if each is None else each for each in gaps.values()]),
        "noise_gap": gap(english, other_noise),
        "gaps": gaps,
    }


def _mean(values: Sequence[Any]) -> float | None:
    mean = float(np.mean(np.asarray(values, np.float64)))
    return mean if np.isfinite(mean) else None
