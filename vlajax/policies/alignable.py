"""What sensitivity, banks and methods need from a policy: prepare, embed, act and finish."""

import abc
import dataclasses
import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import jax
import numpy as np
from jaxtyping import Array, Bool, Float, Int, UInt8

from vlajax.devices.pending import Pending
from vlajax.devices.rows import MORE_MEMORY, DeviceMemoryError, RowMap
from vlajax.errors import cause_of, log
from vlajax.policies.base import Answers, Launching, Noise, Observation

T = TypeVar("T")
Index = int | Array
"""A layer or a flow step: a Python int in a plain loop, or a traced one under `lax.scan`."""
CameraContents = Mapping[str, UInt8[np.ndarray, "height width 3"] | Sequence[str]]


@jax.tree_util.register_dataclass
@dataclasses.dataclass(frozen=True)
class Tokens:
    """The prefix as it enters the transformer.

    Attributes:
        values: The embeddings, which sensitivity differentiates by.
        language: The instruction's own tokens: no template, state or padding.
        vision: The tokens of the cameras that are in use.
        context: Any other arrays that `act` needs, such as the attention mask.
    """

    values: Float[Array, "token width"]
    language: Bool[Array, " token"]
    vision: Bool[Array, " token"]
    context: Any = None


class Camera(NamedTuple):
    """The prefix tokens that come from one camera.

    Attributes:
        name: The observation key of its picture.
        positions: The indices of its tokens in the prefix, row by row from the top left of the picture.
        grid: How many rows and columns of patches the tokens form, or None if they are not patches.
    """

    name: str
    positions: Int[np.ndarray, " patch"]
    grid: tuple[int, int] | None


class TokenLabels(NamedTuple):
    """What each token of the prefix stands for.

    Attributes:
        text: One string for each token, which is empty for padding, a patch or anything else that is not text. A
            character that takes several tokens is written on the last of them.
        cameras: The cameras that are in use.
    """

    text: tuple[str, ...]
    cameras: tuple[Camera, ...] = ()


@dataclasses.dataclass(frozen=True, kw_only=True)
class Layout:
    """The sizes of a policy's residual streams.

    Attributes:
        layers: The transformer's depth.
        prefix_width: The width of vision and language tokens.
        action_width: The width of action tokens.
        action_tokens: How many action tokens there are.
        flow_steps: How often the action tokens pass through the layers in one step.
        backward_batch: How many backward passes sensitivity may hold in memory at once. It takes fewer if they do not
            fit.
        probes: How many cotangents estimate sensitivity by default.
        exact_means: Whether some of them measure each action dimension's mean over the chunk exactly. That pays where
            the rows of a chunk move together, and there are well more probes than dimensions.
    """

    layers: int
    prefix_width: int
    action_width: int
    action_tokens: int
    flow_steps: int = 1
    backward_batch: int = 8
    probes: int = 8
    exact_means: bool = False


class Hook:
    """Sees the residual streams inside `act`, and may change them. This base class changes nothing.

    `act` starts from `memory`, passes it through every call and returns it. Its structure never changes, so it can
    be the carry of a `lax.scan` over layers or flow steps.

    `layer` and `flow_step` may be traced values, so choose with `jnp.where` or `lax.cond`, never with Python's `if`.
    π0.5 and π0 trace both, OpenVLA-OFT traces `layer`, and `mini` traces `flow_step`.

    >>> import jax.numpy as jnp
    >>> class Halve(vlajax.Hook):
    ...     def action(self, memory, hidden, layer, flow_step=0):
    ...         return memory, jnp.where(layer == 2, hidden / 2, hidden)
    >>> Halve().action((), jnp.ones((1, 2)), jnp.int32(2))[1].tolist()
    [[0.5, 0.5]]
    """

    memory: Any = ()

    def prefix(self, memory: Any, hidden: Float[Array, "token width"], layer: Index) -> tuple[Any, Array]:
        """Takes the prefix after `layer` layers, for each `layer` from 0 to `layers - 1`."""
        return memory, hidden

    def action(
        self, memory: Any, hidden: Float[Array, "action_token width"], layer: Index, flow_step: Index = 0
    ) -> tuple[Any, Array]:
        """Takes the action tokens after `layer` layers, for each `layer` from 1 to `layers`, at every flow step."""
        return memory, hidden


class AlignablePolicy(Launching):
    """A policy whose hidden states can be read and changed.

    All four functions are written for one example. `embed` and `act` are pure, and take the weights as an
    argument, so they work inside your own `jit`, `vmap` and `grad`.
    """

    params: Any
    layout: Layout
    _note_on_tokens = ""

    @abc.abstractmethod
    def prepare(self, obs: Observation) -> Any:
        """Tokenises the prompt, and resizes and normalises the rest of an observation, into a tree of arrays.

        It runs on the host, outside `jit`. The length to which the prompt is padded may depend only on the prompt.
        """

    @abc.abstractmethod
    def embed(self, params: Any, inputs: Any) -> Tokens:
        """Turns the prepared inputs into the prefix, which is the vision and language tokens before the first layer."""

    @abc.abstractmethod
    def act(
        self, params: Any, tokens: Tokens, noise: Float[Array, "*noise"], hook: Hook
    ) -> tuple[Float[Array, "chunk real"], Any]:
        """Runs the transformer, and returns the normalised actions and the hook's memory.

        The actions have only the robot's own dimensions, without any padding. vlajax differentiates this function in
        reverse mode, so it cannot use `lax.while_loop`.
        """

    @abc.abstractmethod
    def finish(self, inputs: Any, actions: Float[np.ndarray, "chunk real"]) -> Float[np.ndarray, "chunk size"]:
        """Converts normalised actions to the units that the simulator takes. It runs on the host, outside `jit`."""

    def label_tokens(self, obs: Observation) -> TokenLabels:
        """Optional: names the tokens that `embed` makes of an observation. By default they have no text or camera."""
        tokens = jax.eval_shape(self.embed, self.params, self.prepare(obs))
        return TokenLabels(("",) * len(tokens.values))

    def camera_contents(self, obs: Observation) -> CameraContents:
        """Optional: what the tokens of each camera of `label_tokens` stand for, by the camera's name.

        For a camera with a grid, it is the uint8 picture that the patches cover, after any crop, flip or padding. By
        default, that is the observation's own picture. For a camera without a grid, it is a name for each token.
        """
        return {}

    def _launch_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> Answers:
        """Runs the four functions with no hook."""
        inputs = [self.prepare(obs) for obs in observations]
        return launch_rows(plain_pass, self, (), inputs, noise).then(
            lambda chunks: [{"actions": self.finish(*row)} for row in zip(inputs, chunks, strict=True)]
        )

    @functools.cached_property
    def _compiled(self) -> dict[Callable[..., Any], RowMap]:
        """The compiled passes. They are kept on the policy, since a global cache would keep its weights alive."""
        return {}

    @functools.cached_property
    def _memory_limits(self) -> dict[str, int]:
        """How many of each kind of work `within_memory` has found to fit on a device at once."""
        return {}


def plain_pass(policy: AlignablePolicy, params: Any, inputs: Any, noise: Array) -> Array:
    """Gives the normalised actions of one prepared example."""
    return policy.act(params, policy.embed(params, inputs), noise, Hook())[0]


def launch_rows(
    function: Callable[..., Any],
    policy: AlignablePolicy,
    shared: tuple[Any, ...],
    inputs: Sequence[Any],
    noise: Sequence[Noise],
) -> Pending[list[Any]]:
    """Starts `function(policy, params, inputs, noise, *shared)` for each example, compiled once a shape."""
    if function not in policy._compiled:
        policy._compiled[function] = RowMap(lambda common, row: function(policy, common[0], *row, *common[1:]))
    return policy._compiled[function].launch((policy.params, *shared), list(zip(inputs, noise, strict=True)))


def within_memory(policy: AlignablePolicy, what: str, most: int, work: Callable[[int], T], cure: str) -> T:
    """Calls `work(limit)`, halving the limit from `most` until the work fits on the device.

    This is for work that no `--batch-size` governs. The policy remembers the limit under `what`, a plural noun.
    """
    while True:
        limit = policy._memory_limits.get(what, most)
        try:
            return work(limit)
        except DeviceMemoryError as error:
            if limit == 1:
                raise DeviceMemoryError(
                    f"The device ran out of memory, even with {what} one at a time "
                    f"({cause_of(error.__cause__ or error)}).\n{cure} {MORE_MEMORY}"
                ) from error
        policy._memory_limits[what] = limit // 2
        log.info("%d %s do not fit on the device together. Going on with %d at a time.", limit, what, limit // 2)
