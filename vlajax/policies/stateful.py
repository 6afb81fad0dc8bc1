"""Policies that remember the earlier steps of an episode.

Such a policy keeps nothing itself. Whoever runs an episode holds its `Memory`, and asks through that. The memory does
not travel in the observation, so a policy or a method that wraps a stateful one need not pass it on.
"""

import abc
import contextlib
import contextvars
import dataclasses
import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from vlajax.errors import VlajaxError, require_count
from vlajax.plugins import explained
from vlajax.policies.base import Noise, Observation, Policy, PolicySpec, checked_noise, under_own_keys

SEEDS = 2**31
"""An episode's seed is below this, so that any library takes it."""
Act = Callable[[Observation], ArrayLike]
"""Gives the actions [chunk, size] for the next observation of one episode."""
Step = Callable[[Observation, Noise], dict[str, Any]]
"""Answers the next observation of one episode."""


def is_stateful(policy: Policy) -> bool:
    """Whether a policy's answer depends on the episode's earlier steps, so that it must be asked through a `Memory`."""
    return policy.spec.stateful


def refuse_stateful(policy: Policy, what: str) -> None:
    """Refuses a stateful policy for work that asks about a step twice or out of turn, such as `The contrast`."""
    if is_stateful(policy):
        raise VlajaxError(
            f"{what} must ask the policy about one step several times, and {policy.spec.name} is stateful: it would "
            "take each question for the next step. Use a policy that keeps no state, or vlajax scan, which "
            "plays recorded episodes to it once for each prompt."
        )


class Memory:
    """What the stateful policies of one episode remember. Dropping it frees all of that.

    Attributes:
        seed: The episode's seed.
        steps: For each stateful policy that has been asked, what answers its next observation.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed % SEEDS
        self.steps: dict[StatefulPolicy, Step] = {}
        self._answered: set[StatefulPolicy] = set()

    def infer(self, policy: Policy, obs: Observation, noise: Noise | None = None) -> dict[str, Any]:
        """Answers the episode's next observation. `policy` may be any policy, and may wrap stateful ones."""
        self._answered.clear()
        obs = under_own_keys(policy, obs)
        with _asking(self):
            [result] = policy.infer_batch([obs], [checked_noise(policy.spec, obs, noise)])
        return result

    def _step(self, policy: "StatefulPolicy", obs: Observation, noise: Noise) -> dict[str, Any]:
        if policy in self._answered:
            raise _asked_twice(policy)
        if policy not in self.steps:
            self.steps[policy] = policy.begin(self.seed)
        result = self.steps[policy](obs, noise)
        self._answered.add(policy)
        return result


_current = contextvars.ContextVar[Memory | None]("memory")


@contextlib.contextmanager
def _asking(memory: Memory | None) -> Iterator[None]:
    token = _current.set(memory)
    try:
        yield
    finally:
        _current.reset(token)


def without_memory() -> contextlib.AbstractContextManager[None]:
    """Surrounds a batch of several episodes. A stateful policy that is hidden in another then refuses to mix them."""
    return _asking(None)


def _asked_twice(policy: Policy) -> VlajaxError:
    return VlajaxError(
        f"{policy.spec.name} is stateful, and is asked for more than one observation in one step. "
        "Ask it once for each step, since it takes every observation for the next of its episode."
    )


class StatefulPolicy(Policy):
    """A policy that is started anew for each episode. Its spec must say `stateful`."""

    _own: Memory | None = None

    @abc.abstractmethod
    def begin(self, seed: int) -> Step:
        """Starts an episode that shares nothing with any other."""

    def reset(self, seed: int = 0) -> None:
        """Starts a new episode for your own calls of `infer`. Evaluations and servers neither need nor disturb it."""
        require_count("The seed", seed, least=0, most=SEEDS - 1)
        self._own = Memory(int(seed))

    def infer_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> list[dict[str, Any]]:
        """Answers one observation, which is the next of the episode that asks."""
        try:
            memory = _current.get()
        except LookupError:  # The user calls it.
            memory = self._own = self._own or Memory(0)
            memory._answered.clear()
        if memory is None:
            raise VlajaxError(
                f"{self.spec.name} is stateful, and the policy that calls it does not say so, so their episodes would "
                "mix. Give that policy a spec with stateful=True."
            )
        if len(observations) > 1:
            raise _asked_twice(self)
        return [memory._step(self, *row) for row in zip(observations, noise, strict=True)]


def place_of(function: Any) -> str:
    """Says ` at FILE:LINE` of a function, a `partial`, or an object that is called; or nothing if that is not known."""
    function = inspect.unwrap(getattr(function, "func", function))
    code = getattr(function, "__code__", None) or getattr(type(function).__call__, "__code__", None)
    return f" at {code.co_filename}:{code.co_firstlineno}" if code else ""


@dataclasses.dataclass(frozen=True)
class _UsersStep:
    """Calls the user's `act`, and checks what it gives."""

    act: Act
    spec: PolicySpec

    def __call__(self, obs: Observation, noise: Noise) -> dict[str, Any]:
        with explained(f"act() of {self.spec.name}"):
            given = self.act(obs)
        try:
            actions = np.array(given)  # It is a copy, since `act` may fill one buffer again and again.
        except (TypeError, ValueError, RuntimeError):  # Its rows differ in length, or it is a tensor on a GPU.
            actions = np.array(None)
        numbers, count = np.can_cast(actions.dtype, np.float64, "same_kind"), self.spec.actions_per_query
        if not numbers or actions.ndim != 2 or len(actions) < count or not actions.size:
            found = f"the shape {actions.shape}" if numbers else type(given).__name__
            raise VlajaxError(
                f"act() of {self.spec.name}{place_of(self.act)} returns {found}. It must return an array of numbers "
                f"[chunk, size], with at least actions_per_query ({count}) rows. For one action, return action[None]."
            )
        return {"actions": actions}


def act_of(memory: Memory) -> str:
    """Says where the user's `act` of an episode is written, as ` (act at FILE:LINE)`; or nothing if it has none."""
    places = [place_of(step.act) for step in memory.steps.values() if isinstance(step, _UsersStep)]
    return "".join(f" (act{place})" for place in places if place)


class _FromStart(StatefulPolicy):
    def __init__(self, start: Callable[[int], Act], spec: PolicySpec) -> None:
        self._start, self.spec = start, dataclasses.replace(spec, stateful=True)

    def begin(self, seed: int) -> Step:
        with explained(f"start() of {self.spec.name}"):
            act = self._start(seed)
        if not callable(act):
            raise VlajaxError(
                f"start() of {self.spec.name}{place_of(self._start)} returns {type(act).__name__}. "
                "It must return the function act(obs) of a new episode."
            )
        return _UsersStep(act, self.spec)


def from_stateful(start: Callable[[int], Act], spec: PolicySpec) -> StatefulPolicy:
    """Makes a policy with memory, such as a queue of actions or a history of frames, that no two episodes share.

    Your own calls of `infer` are the steps of one episode, with the seed 0, until `policy.reset(seed)` starts another.

    Args:
        start: Is called for each episode with a seed, which depends on neither the language nor the method. It gives
            `act(obs)`, which is called once for each step, in order, and gives the actions [chunk, size]. Episodes run
            side by side, so all that changes within one must be made in `start`.
        spec: What the policy declares about itself.

    >>> import itertools
    >>> def start(seed):
    ...     steps = itertools.count()
    ...     return lambda obs: [[next(steps)]]
    >>> about = {"name": "counter", "fingerprint": "1", "observation_keys": (), "image_size": None}
    >>> policy = vlajax.from_stateful(start, vlajax.PolicySpec(**about, actions_per_query=1))
    >>> [policy.infer({"prompt": "count"})["actions"].item() for _ in range(3)]
    [0, 1, 2]
    >>> policy.reset()
    >>> policy.infer({"prompt": "count"})["actions"].item()
    0
    """
    if not callable(start) or not isinstance(spec, PolicySpec):
        raise VlajaxError(
            f"from_stateful takes a function start(seed) and a vlajax.PolicySpec, not {type(start).__name__} and "
            f"{type(spec).__name__}."
        )
    require_count("actions_per_query", spec.actions_per_query)
    return _FromStart(start, spec)
