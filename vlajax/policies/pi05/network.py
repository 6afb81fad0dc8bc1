"""openpi's sampler as `embed` and `act`: its own modules, under loops that allow a hook and reverse mode.

openpi scans its layers inside one module, where nothing can reach the residual stream, and samples in a `while_loop`,
which has no transpose. So the two loops are ours, and everything that they call is openpi's.
"""

import contextlib
import dataclasses
import functools
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
from flax import nnx
from jaxtyping import Array, Bool, Float, Int
from openpi.models import gemma, pi0
from openpi.models import model as openpi_model

from vlajax.policies.alignable import Hook, Index, Tokens

Inputs = dict[str, Any]
"""What openpi's input transforms give for one example, with `language` to mark the instruction's tokens."""
Cache = tuple[Float[Array, "*layer 1 token head size"], Float[Array, "*layer 1 token head size"]]


@jax.tree_util.register_dataclass
@dataclasses.dataclass(frozen=True)
class _Context:
    inputs: Inputs
    present: Bool[Array, " token"]
    opens_block: Bool[Array, " token"]


def gemma_of(model: pi0.Pi0) -> gemma.Module:
    """The Linen module inside the NNX bridge, whose attribute Flax has renamed."""
    bridge = model.PaliGemma.llm
    return bridge.to_nnx__module if hasattr(bridge, "to_nnx__module") else bridge.module


class Network:
    """A model's structure, with no weights."""

    def __init__(self, model: pi0.Pi0, cameras: Sequence[str], flow_steps: int) -> None:
        self._graph = nnx.graphdef(model)
        self._cameras = cameras
        self.flow_steps = flow_steps
        self.experts: tuple[gemma.Config, ...] = tuple(gemma_of(model).configs)
        self.dtype = jnp.dtype(gemma_of(model).embed_dtype)
        self.layers: int = self.experts[0].depth

    def model(self, params: nnx.State) -> pi0.Pi0:
        """The model of openpi with these weights."""
        return nnx.merge(self._graph, params)

    def precision(self) -> contextlib.AbstractContextManager[Any]:
        """Keeps float32 products in float32. By default a GPU rounds their operands to TF32, and a TPU to bfloat16."""
        return jax.default_matmul_precision("highest") if self.dtype == jnp.float32 else contextlib.nullcontext()

    def _observation(self, inputs: Inputs) -> openpi_model.Observation:
        batch = openpi_model.Observation.from_dict(jax.tree.map(lambda leaf: jnp.asarray(leaf)[None], inputs))
        cameras = [name for name in self._cameras if name in inputs["image"]]
        return openpi_model.preprocess_observation(None, batch, image_keys=cameras)

    def _prefix(
        self, params: nnx.State, inputs: Inputs, camera_masks: dict[str, Array], prompt_mask: Bool[Array, " prompt"]
    ) -> tuple[Float[Array, "token width"], Bool[Array, " token"], Bool[Array, " token"]]:
        """The model's prefix under other masks: its values, which tokens are present, and which open a block."""
        masked = {**inputs, "image_mask": camera_masks, "tokenized_prompt_mask": prompt_mask}
        values, present, opens_block = self.model(params).embed_prefix(self._observation(masked))
        return values[0], present[0], opens_block

    def locate(self, params: nnx.State, inputs: Inputs) -> tuple[Array, dict[str, Array]]:
        """Masks over the prefix for the whole prompt and for each camera, found by switching each on alone."""
        cameras = list(inputs["image"])

        def present(switches: Bool[Array, " camera+1"]) -> Bool[Array, " token"]:
            camera_masks = dict(zip(cameras, switches[1:], strict=True))
            return self._prefix(params, inputs, camera_masks, switches[0] & inputs["tokenized_prompt_mask"])[1]

        prompt, *patches, other = jax.vmap(present)(jnp.eye(len(cameras) + 2, len(cameras) + 1, dtype=bool))
        return prompt & ~other, {name: mask & ~other for name, mask in zip(cameras, patches, strict=True)}

    def embed(self, params: nnx.State, inputs: Inputs) -> Tokens:
        """The prefix. Where each group lies in it is asked of the model, since a subclass may add or move tokens."""

        def prefix(cameras_on: Bool[Array, ""], prompt_mask: Bool[Array, " prompt"]) -> tuple[Array, Array, Array]:
            camera_masks = {name: cameras_on & mask for name, mask in inputs["image_mask"].items()}
            return self._prefix(params, inputs, camera_masks, prompt_mask)

        # Only the masks are mapped, so the images are encoded once.
        whole, nothing = inputs["tokenized_prompt_mask"], jnp.zeros_like(inputs["language"])
        values, (present, vision, language, other), opens_block = jax.vmap(prefix)(
            jnp.array([True, True, False, False]), jnp.stack([whole, nothing, inputs["language"], nothing])
        )
        context = _Context(inputs, present, opens_block[0])
        return Tokens(values[0].astype(self.dtype), language & ~other, vision & ~other, context)

    def act(
        self, params: nnx.State, tokens: Tokens, noise: Float[Array, "chunk padded"], hook: Hook
    ) -> tuple[Float[Array, "chunk padded"], Any]:
        """Euler steps from the noise at time 1 to the actions at time 0."""
        model, context = self.model(params), tokens.context
        weights = nnx.state(model.PaliGemma.llm, nnx.Param).to_pure_dict()
        layer_of = functools.partial(self._layer, weights["layers"])
        cache, memory = self._read_prefix(layer_of, tokens, hook)
        observation, chunk, dt = self._observation(context.inputs), len(noise), -1.0 / self.flow_steps

        def flow(carry: tuple[Array, Array, Any], flow_step: Array) -> tuple[tuple[Array, Array, Any], None]:
            actions, time, memory = carry
            suffix, present, opens_block, condition = model.embed_suffix(observation, actions[None], time[None])
            suffix_mask = pi0.make_attn_mask(present, opens_block)[0]
            attends = jnp.concatenate([jnp.tile(context.present, (len(suffix_mask), 1)), suffix_mask], axis=1)
            positions = context.present.sum() + jnp.cumsum(present[0]) - 1

            def layer(carry: tuple[Any, Array], scanned: tuple[Array, Cache]) -> tuple[tuple[Any, Array], None]:
                (memory, hidden), (index, cached) = carry, scanned
                hidden, _ = layer_of(index, [None, hidden], positions, attends, cached, condition)
                # π0 puts a state token before the action tokens.
                memory, moved = hook.action(memory, hidden[-chunk:], index + 1, flow_step)
                return (memory, jnp.concatenate([hidden[:-chunk], moved])), None

            start = (memory, suffix[0].astype(self.dtype))
            (memory, hidden), _ = jax.lax.scan(layer, start, (jnp.arange(self.layers), cache))
            normed, _ = gemma.RMSNorm().apply({"params": weights["final_norm_1"]}, hidden[None], condition)
            # The time is summed as openpi sums it, since its embedding magnifies the last bit 1,500 times.
            return (actions + dt * model.action_out_proj(normed[0, -chunk:]), time + dt, memory), None

        start = (jnp.asarray(noise, jnp.float32), jnp.float32(1), memory)
        (actions, _, memory), _ = jax.lax.scan(flow, start, jnp.arange(self.flow_steps))
        return actions, memory

    def _read_prefix(self, layer_of: Any, tokens: Tokens, hook: Hook) -> tuple[Cache, Any]:
        """Every layer's keys and values, which are all that the action expert reads of the prefix."""
        context = tokens.context
        attends = pi0.make_attn_mask(context.present[None], context.opens_block)[0]
        positions = jnp.cumsum(context.present) - 1

        def layer(carry: tuple[Any, Array], index: Array) -> tuple[tuple[Any, Array], Cache]:
            memory, hidden = carry
            hidden, cache = layer_of(index, [hidden, None], positions, attends)
            return hook.prefix(memory, hidden, index + 1), cache

        start = hook.prefix(hook.memory, tokens.values, 0)
        (memory, hidden), caches = jax.lax.scan(layer, start, jnp.arange(self.layers - 1))
        # Outside the loop, the last layer's attention and MLP are dead code, and JAX drops them.
        _, last = layer_of(self.layers - 1, [hidden, None], positions, attends)
        return jax.tree.map(lambda before, final: jnp.concatenate([before, final[None]]), caches, last), memory

    def _layer(
        self,
        stacked: Any,
        index: Index,
        streams: list[Float[Array, "token width"] | None],
        positions: Int[Array, " token"],
        attends: Bool[Array, "token seen"],
        cache: Cache | None = None,
        condition: Float[Array, "1 width"] | None = None,
    ) -> tuple[Float[Array, "token width"], Cache]:
        """One block on one expert's stream. A backward pass keeps only its inputs, and computes the rest again."""

        @functools.partial(jax.checkpoint, prevent_cse=False)
        def block(streams: list[Array | None], cache: Cache | None) -> tuple[list[Array | None], Cache]:
            # Indexed here, so that no slice of the weights is copied for the loop or kept for the backward pass.
            weights = jax.tree.map(lambda leaf: jax.lax.dynamic_index_in_dim(leaf, index, keepdims=False), stacked)
            arguments = (streams, cache, positions[None], attends[None, None], [None, condition])
            return gemma.Block(configs=self.experts).apply({"params": weights}, *arguments)

        streams, cache_out = block(jax.tree.map(lambda stream: stream[None], streams), cache)
        return jax.tree.leaves(streams)[0][0], cache_out
