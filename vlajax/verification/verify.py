"""Runs the checks of `vlajax verify` in order."""

import functools
import os
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypedDict

import jax

from vlajax.devices import environment
from vlajax.devices.batching import is_batching
from vlajax.errors import VlajaxError, cause_of
from vlajax.evaluation.rollouts import sensors_for
from vlajax.options import takes
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Observation, Policy
from vlajax.policies.registry import load_policy, policy_from
from vlajax.progress import waiting
from vlajax.serving.warmup import example_for
from vlajax.suites.base import Suite
from vlajax.suites.registry import load_suite
from vlajax.verification import costs
from vlajax.verification.actions import ActionChecks
from vlajax.verification.alignment import AlignmentChecks
from vlajax.verification.check import Check, CheckRecord
from vlajax.verification.options import VerifyOptions
from vlajax.verification.releases import HasRelease, ReleaseChecks
from vlajax.verification.samples import Samples, made_up, samples_of, simulate

VERSION = 1
_VARIABLES = (
    "CUDA_VISIBLE_",
    "JAX_DEFAULT_",
    "JAX_PLATFORMS",
    "MUJOCO_",
    "NVIDIA_TF32_",
    "VLAJAX_BATCHING",
    "VLAJAX_FUSED_",
    "XLA_",
)


class Verification(TypedDict):
    """What `vlajax verify --json` prints. `policy` is None if the policy did not load."""

    format: str
    version: int
    passed: bool
    checks: list[CheckRecord]
    policy: dict[str, object] | None
    suite: str
    seconds: float
    environment: dict[str, object]


@takes(VerifyOptions)
def verify(options: VerifyOptions) -> Verification:
    """Checks that a policy and vlajax work together on this machine, and measures the policy's time and memory.

    Returns:
        What `vlajax verify --json` prints. It has `passed`, and under `checks` the `name`, `passed` and `figure` of
        each check. A check that fails raises nothing.

    >>> vlajax.verify("py:vlajax.testing:toy_policy", batch_sizes=[1])["passed"]
    True
    """
    sizes, suite = options.sizes(), load_suite(options.suite or "tabletop")
    began, checks, about = time.monotonic(), [], None

    def note(check: Check) -> None:
        checks.append(check.record())
        if options.checked:
            options.checked(checks[-1])

    try:
        policy = _load(options.policy, suite.name if options.suite else None, options.config)
    except VlajaxError as error:
        note(_failure("policy loads", error))
    else:
        about = {key: getattr(policy.spec, key) for key in ("name", "fingerprint", "dtype", "notes")}
        detail = f"It is {policy.spec.name}, and computes in {policy.spec.dtype}."
        note(Check("policy loads", True, time.monotonic() - began, "s", detail=detail))
        for check in _all_checks(policy, suite, sizes, options):
            note(check)
    return {
        "format": "vlajax-verification",
        "version": VERSION,
        "passed": all(check["passed"] is not False for check in checks),
        "checks": checks,
        "policy": about,
        "suite": suite.name,
        "seconds": time.monotonic() - began,
        "environment": {
            **environment.describe(),
            "devices": jax.local_device_count(),
            "batching": "on" if is_batching() else "off",
            "variables": {name: value for name, value in sorted(os.environ.items()) if name.startswith(_VARIABLES)},
        },
    }


def _load(policy: Policy | str, suite: str | None, config: Any) -> Policy:
    """Without a suite, a policy gets none, so that a checkpoint uses its own statistics. A factory may need one."""
    if isinstance(policy, str) and suite is None:
        return load_policy(policy, suite="tabletop" if policy.startswith("py:") else None, config=config)
    return policy_from(policy, suite=suite, config=config)


def _failure(name: str, error: Exception) -> Check:
    return Check(name, False, detail=str(error) if isinstance(error, VlajaxError) else f"It raised {cause_of(error)}")


def _run(name: str, check: Callable[[str], Check]) -> Check:
    try:
        with waiting(f'Running the check "{name}"'):
            return check(name)
    except Exception as error:  # To name whatever is wrong, and go on, is this command's job.
        return _failure(name, error)


def _all_checks(policy: Policy, suite: Suite, sizes: Sequence[int], options: VerifyOptions) -> Iterator[Check]:
    """Where the simulator cannot give the policy its observations, the other checks still run, on made-up ones."""
    observations: list[Observation] = []

    def simulator(name: str) -> Check:
        if options.suite is None and not set(policy.spec.observation_keys) <= set(suite.observation_keys):
            return Check(name, None, detail="No suite was named, and the policy reads more than the tabletop gives.")
        sensors_for(policy, suite)
        check, observations[:] = simulate(name, policy, suite)
        return check

    yield _run("simulator renders", simulator)
    try:
        samples = samples_of(policy, observations or made_up(example_for(policy, options.example)), suite)
    except Exception as error:  # The policy reads a prompt here.
        yield _failure("policy can be given observations", error)
    else:
        yield from _policy_checks(samples, sizes, suite, options.episodes)


def _policy_checks(samples: Samples, sizes: Sequence[int], suite: Suite, episodes: int | None) -> Iterator[Check]:
    actions = ActionChecks(samples)
    yield (finite := _run("actions are finite", actions.finite))
    if not finite.passed:
        return
    yield (parity := _run("actions equal stock openpi's", actions.openpi))
    yield _run("repeat changes nothing", actions.repeat)
    yield _run("batch changes nothing", actions.batch)
    yield _run("prompt changes the actions", actions.prompt)
    yield from _release_checks(samples, actions, suite, episodes)
    yield from _alignment_checks(samples, actions)
    speeds = costs.Speeds(samples)
    for size in sizes:
        yield _run(f"speed at batch {size}", functools.partial(speeds.batch, size=size))
    if parity.record()["figure"] is not None and actions.stock:
        yield _run("speed of stock openpi", functools.partial(speeds.stock, infer=actions.stock))
    yield _run("peak memory", costs.peak_memory)


def _release_checks(samples: Samples, actions: ActionChecks, suite: Suite, episodes: int | None) -> Iterator[Check]:
    moved, success = "other LeRobot release: actions", "other LeRobot release: success"
    if isinstance(samples.policy, HasRelease):
        checks = ReleaseChecks(samples.policy, samples)
        yield _run(moved, functools.partial(checks.actions, single=actions.single))
        if episodes:
            yield _run(success, functools.partial(checks.success, suite=suite, episodes=episodes))
    elif episodes:
        yield Check(success, None, detail="--episodes applies only to a checkpoint that was converted from LeRobot.")


def _alignment_checks(samples: Samples, actions: ActionChecks) -> Iterator[Check]:
    closed, opened, finite, estimate = names = (
        "closed gate changes nothing",
        "open gate changes the actions",
        "sensitivity r is finite",
        "estimate of r is near the exact r",
    )
    if not isinstance(samples.policy, AlignablePolicy):
        for name in names:
            yield Check(name, None, detail="This needs hidden states, which the policy does not give.")
        return
    checks = AlignmentChecks(samples, actions)
    yield _run(closed, checks.closed_gate)
    yield _run(opened, checks.open_gate)
    yield (ratio := _run(finite, checks.finite_ratio))
    yield _run(estimate, checks.estimate) if ratio.passed else Check(estimate, None, detail="There is no r to compare.")
