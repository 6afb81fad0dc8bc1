"""openpi's sampler as `embed` and `act`: its own modules, under loops that allow a hook and reverse mode.

openpi scans its layers inside one module, where nothing can reach the residual stream, and samples in a `while_loop`,
which has no transpose. So the two loops are ours, and what they call is openpi's, but for `stand_ins`.
"""

import contextlib
import dataclasses
import functools
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Bool, Float, Int
from openpi.models import gemma, pi0
from openpi.models import model as openpi_model

from vlajax.policies.alignable import Hook, Index, Tokens
from vlajax.policies.pi05 import stand_ins
from vlajax.policies.pi05.attention import Kernel
from vlajax.policies.pi05.layers import layer_of
from vlajax.policies.pi05.modulation import Modulations, modulated_by, modulations
from vlajax.policies.pi05.stand_ins import Cache

Inputs = dict[str, Any]
"""What openpi's input transforms give for one example, with `language` to mark the instruction's tokens."""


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


@functools.cache
def _pixel_values() -> Float[np.ndarray, " 256"]:
    """What openpi makes of each byte. Its formula would round otherwise inside `jit`, which SigLIP can magnify."""
    with jax.ensure_compile_time_eval():
        image = jnp.arange(256, dtype=jnp.uint8).reshape(1, 16, 16, 1)
        data = {"image": {"all": image}, "image_mask": {"all": jnp.ones(1, bool)}, "state": jnp.zeros((1, 1))}
        return np.asarray(openpi_model.Observation.from_dict(data).images["all"]).ravel()


class Network:
    """A model's structure, with no weights. With a `kernel`, attention is fused wherever that passes its trial."""

    def __init__(self, model: pi0.Pi0, cameras: Sequence[str], flow_steps: int, kernel: Kernel | None = None) -> None:
        self._graph = nnx.graphdef(model)
        self._cameras, self._pixels = cameras, _pixel_values()
        self.flow_steps, self.kernel = flow_steps, kernel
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
        images = {
            name: jnp.asarray(self._pixels)[image] if image.dtype == jnp.uint8 else image
            for name, image in inputs["image"].items()
        }
        batch = jax.tree.map(lambda leaf: jnp.asarray(leaf)[None], {**inputs, "image": images})
        cameras = [name for name in self._cameras if name in inputs["image"]]
        return openpi_model.preprocess_observation(None, openpi_model.Observation.from_dict(batch), image_keys=cameras)

    def pictures(self, inputs: Inputs) -> dict[str, Float[Array, "height width 3"]]:
        """The pictures that the model cuts into patches, with values from -1 to 1."""
        return {name: image[0] for name, image in self._observation(inputs).images.items()}

    def _prefix(
        self, params: nnx.State, inputs: Inputs, camera_masks: dict[str, Array], prompt_mask: Bool[Array, " prompt"]
    ) -> tuple[Float[Array, "token width"], Bool[Array, " token"], Bool[Array, " token"]]:
        """The model's prefix under other masks: its values, which tokens are present, and which open a block."""
        masked = {**inputs, "image_mask": camera_masks, "tokenized_prompt_mask": prompt_mask}
        with stand_ins.standing_in(self.kernel):
            values, present, opens_block = stand_ins.embed_prefix(self.model(params), self._observation(masked))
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
        run_layer = functools.partial(self._layer, weights["layers"])
        cache, memory = self._read_prefix(run_layer, tokens, hook)
        observation, chunk, dt = self._observation(context.inputs), len(noise), -1.0 / self.flow_steps
        # The time is rounded as in the model's source, since its embedding magnifies the last bit 1,500 times.
        summed = np.cumsum([1, *[dt] * (self.flow_steps - 1)], dtype=np.float32)
        afresh = 1 + dt * np.arange(self.flow_steps)
        times = jnp.asarray(summed if getattr(model, "sums_time", True) else afresh, jnp.float32)

        def flow(carry: tuple[Array, Any], step: tuple[Array, Array, Modulations]) -> tuple[tuple[Array, Any], None]:
            (actions, memory), (flow_step, time, by_layer) = carry, step
            suffix, present, opens_block, condition = model.embed_suffix(observation, actions[None], time[None])
            suffix_mask = pi0.make_attn_mask(present, opens_block)[0]
            attends = jnp.concatenate([jnp.tile(context.present, (len(suffix_mask), 1)), suffix_mask], axis=1)
            positions = context.present.sum() + jnp.cumsum(present[0]) - 1

            def layer(carry: tuple[Any, Array], scanned: tuple[Array, Cache, Modulations]) -> tuple[Any, None]:
                (memory, hidden), (index, cached, ready) = carry, scanned
                hidden, _ = run_layer(index, [None, hidden], positions, attends, cached, condition, ready)
                # π0 puts a state token before the action tokens.
                memory, moved = hook.action(memory, hidden[-chunk:], index + 1, flow_step)
                return (memory, jnp.concatenate([hidden[:-chunk], moved])), None

            start = (memory, suffix[0].astype(self.dtype))
            (memory, hidden), _ = jax.lax.scan(layer, start, (jnp.arange(self.layers), cache, by_layer))
            normed, _ = gemma.RMSNorm().apply({"params": weights["final_norm_1"]}, hidden[None], condition)
            return (actions + dt * model.action_out_proj(normed[0, -chunk:]), memory), None

        steps = (
            jnp.arange(self.flow_steps),
            times,
            modulations(model, weights["layers"], observation, times, self.dtype),
        )
        return jax.lax.scan(flow, (jnp.asarray(noise, jnp.float32), memory), steps)[0]

    def _read_prefix(self, run_layer: Any, tokens: Tokens, hook: Hook) -> tuple[Cache, Any]:
        """Every layer's keys and values, which are all that the action expert reads of the prefix."""
        context = tokens.context
        attends = pi0.make_attn_mask(context.present[None], context.opens_block)[0]
        positions = jnp.cumsum(context.present) - 1

        def layer(carry: tuple[Any, Array], index: Array) -> tuple[tuple[Any, Array], Cache]:
            memory, hidden = carry
            hidden, cache = run_layer(index, [hidden, None], positions, attends)
            return hook.prefix(memory, hidden, index + 1), cache

        start = hook.prefix(hook.memory, tokens.values, 0)
        (memory, hidden), caches = jax.lax.scan(layer, start, jnp.arange(self.layers - 1))
        # Outside the loop, the last layer's attention and MLP are dead code, and JAX drops them.
        _, last = run_layer(self.layers - 1, [hidden, None], positions, attends)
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
        ready: Modulations | None = None,
    ) -> tuple[Float[Array, "token width"], Cache]:
        """One block on one expert's stream. A backward pass keeps only its inputs, and computes the rest again."""

        @functools.partial(jax.checkpoint, prevent_cse=False)
        def block(streams: list[Array | None], cache: Cache | None) -> tuple[list[Array | None], Cache]:
            # Indexed here, so that no slice of the weights is copied for the loop or kept for the backward pass.
            weights = layer_of(stacked, index)
            arguments = (streams, cache, positions[None], attends[None, None], [None, condition])
            with stand_ins.standing_in(self.kernel), modulated_by(ready or {}):
                return gemma.Block(configs=self.experts).apply({"params": weights}, *arguments)

        streams, cache_out = block(jax.tree.map(lambda stream: stream[None], streams), cache)
        return jax.tree.leaves(streams)[0][0], cache_out
