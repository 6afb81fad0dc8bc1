"""What evaluation needs from a policy."""

import abc
import dataclasses
import hashlib
import types
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from jaxtyping import Float

from vlajax.devices.pending import Pending
from vlajax.errors import VlajaxError

if TYPE_CHECKING:
    from vlajax.policies.lerobot.keys import Keys

Observation = Mapping[str, Any]
Noise = Float[np.ndarray, "*noise"]
Answers = Pending[list[dict[str, Any]]]
OWN_NOISE = (0,)
"""The noise shape of a policy that cannot be given noise, and yet may draw some."""
NOT_UNDERSTOOD = "The prompt is not understood"
"""Starts the message of a refusal, also in a server's reply."""


class PromptTooLongError(VlajaxError):
    """A fault of one prompt alone, so that a check can go on and list the others too."""


class NotUnderstoodError(VlajaxError):
    """A policy gives no actions for a prompt, because the prompt is not understood. Other prompts still work."""


class PolicyUnavailableError(VlajaxError):
    """A policy that is served elsewhere gives no answer, which says nothing of how it would have acted."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class PolicySpec:
    """What a policy declares about itself.

    Attributes:
        name: What reports call it.
        fingerprint: Changes whenever the weights or anything else that decides the actions does. Runs and banks
            are tied to it.
        observation_keys: The arrays that it reads, besides `prompt`. `a/b` also names `obs["a"]["b"]`.
        image_size: The side of the images that it works on; None if it reads none.
        actions_per_query: How many actions of each chunk are run before the next query.
        noise_shape: The shape of its standard normal noise; None for a deterministic policy.
        dtype: The precision that it computes in.
        notes: What a reader of its results must know. Reports print these.
        published_success: For a published checkpoint, pairs of a suite and the English success rate that its authors
            give. Reports warn where a run disagrees with it.
        stateful: Whether it remembers an episode's earlier steps. `from_stateful` sets this, and a policy of your own
            that calls such a policy must set it too.
        things: For a policy that reads `observation/objects` and knows one scene only, that scene's objects and
            fixtures.
    """

    name: str
    fingerprint: str
    observation_keys: tuple[str, ...]
    image_size: int | None
    actions_per_query: int
    noise_shape: tuple[int, ...] | None = None
    dtype: str = "float32"
    notes: tuple[str, ...] = ()
    published_success: tuple[tuple[str, float], ...] = ()
    stateful: bool = False
    things: tuple[str, ...] = ()

    def draw_noise(self, seed: int) -> Noise:
        """The noise for a seed; empty for a deterministic policy."""
        return np.random.default_rng(seed).standard_normal(self.noise_shape or (0,), dtype=np.float32)


class Policy(abc.ABC):
    """Maps observations to chunks of actions. A subclass sets `spec` and implements `infer_batch`.

    >>> import numpy as np
    >>> class Still(vlajax.Policy):
    ...     spec = vlajax.PolicySpec(
    ...         name="still", fingerprint="1", observation_keys=(), image_size=None, actions_per_query=5
    ...     )
    ...
    ...     def infer_batch(self, observations, noise):
    ...         return [{"actions": np.zeros((5, 7))} for _ in observations]
    >>> Still().infer({"prompt": "wait"})["actions"].shape
    (5, 7)
    """

    spec: PolicySpec
    _lerobot_keys: "Keys | None" = None

    @abc.abstractmethod
    def infer_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> list[dict[str, Any]]:
        """Gives each observation a dict with `actions` [chunk, size], ready for the simulator."""

    def check_prompt(self, prompt: str) -> None:
        """Raises `VlajaxError` for a prompt that the policy cannot read whole. Called before any episode runs."""
        del prompt

    def count_tokens(self, prompt: str) -> int | None:
        """The length of a prompt as the policy reads it, for reports; None if it cannot say."""
        return None

    def infer(self, obs: Observation, noise: Noise | None = None) -> dict[str, Any]:
        """Answers one observation, as openpi's `Policy.infer` does.

        Without `noise`, it is drawn from a hash of the observation's arrays. So it changes from step to step, but
        not with the prompt or with the order of calls.
        """
        obs = under_own_keys(self, obs)
        return self.infer_batch([obs], [checked_noise(self.spec, obs, noise)])[0]


class Launching(Policy):
    """A policy that can leave a batch with the device, so that the host prepares the next meanwhile."""

    @abc.abstractmethod
    def _launch_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> Answers: ...

    def infer_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> list[dict[str, Any]]:
        """Gives each observation a dict with `actions` [chunk, size], ready for the simulator."""
        return self._launch_batch(observations, noise).result()


def inherits(policy: Policy, kind: type, *methods: str) -> bool:
    """Whether a policy is of a class, and neither a subclass nor the instance has replaced these of its methods."""
    return isinstance(policy, kind) and all(
        getattr(policy, name) == types.MethodType(getattr(kind, name), policy) for name in methods
    )


def launch(policy: Policy, observations: Sequence[Observation], noise: Sequence[Noise]) -> Answers:
    """Starts a batch. An `infer_batch` that a subclass or an instance has replaced is called instead, and blocks."""
    if isinstance(policy, Launching) and inherits(policy, Launching, "infer_batch"):
        return policy._launch_batch(observations, noise)
    results = policy.infer_batch(observations, noise)
    return Pending(lambda: results)


def refuse_foreign(policy: object) -> None:
    """Names the cure for an object that is not one of vlajax's policies, such as one of openpi's."""
    if not hasattr(policy, "spec"):
        raise VlajaxError(
            f"Expected a vlajax.Policy, not {type(policy).__module__}.{type(policy).__name__}. "
            "For one of openpi's, pass vlajax.from_openpi(policy)."
        )


def look_up(obs: Observation, key: str) -> Any:
    """What an observation holds under a key, or under that path of nested keys; None if nothing."""
    if key in obs:
        return obs[key]
    inner = [(value, key.removeprefix(f"{name}/")) for name, value in obs.items() if key.startswith(f"{name}/")]
    return next((look_up(value, rest) for value, rest in inner if isinstance(value, Mapping)), None)


def lerobot_keys(policy: Policy) -> "Keys | None":
    """For a policy that comes from LeRobot or wraps one, how its features are found in observations."""
    return getattr(policy, "_lerobot_keys", None)


def under_own_keys(policy: Policy, obs: Observation) -> Observation:
    """Lets the caller of a policy that comes from LeRobot use LeRobot's names in place of the policy's keys."""
    keys = lerobot_keys(policy)
    return obs if keys is None else keys.renamed(obs)


def require_keys(spec: PolicySpec, obs: Observation) -> None:
    """Refuses an observation that lacks anything that the policy reads."""
    if missing := [key for key in (*spec.observation_keys, "prompt") if look_up(obs, key) is None]:
        raise VlajaxError(f"The observation lacks {', '.join(missing)}, which {spec.name} reads.")


def checked_noise(spec: PolicySpec, obs: Observation, noise: Noise | None) -> Noise:
    """Checks a caller's observation and noise, and draws the noise if there is none."""
    require_keys(spec, obs)
    if noise is None or spec.noise_shape is None:
        content = b"".join(np.asarray(look_up(obs, key)).tobytes() for key in spec.observation_keys)
        return spec.draw_noise(int.from_bytes(hashlib.sha256(content).digest(), "big"))
    if np.shape(noise) not in (spec.noise_shape, (1, *spec.noise_shape)):
        raise VlajaxError(f"{spec.name} takes noise of shape {spec.noise_shape}, not {np.shape(noise)}.")
    return np.asarray(noise, np.float32).reshape(spec.noise_shape)
