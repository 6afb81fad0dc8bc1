"""Quicker or smaller ways to compute some of openpi's functions, with the same weights and the same results.

Each stands in only for the very source that the tests compare it with. A fork's or a subclass's own version is called.
"""

import contextlib
import functools
import hashlib
import inspect
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
from flax import linen
from jaxtyping import Array, Bool, Float, Int
from openpi.models import gemma, lora, pi0, siglip
from openpi.models import model as openpi_model

from vlajax.policies.pi05.attention import Kernel, Keys, Queries, attend, passes_trial
from vlajax.policies.pi05.layers import layer_of

Cache = tuple[Float[Array, "*layer 1 token head size"], Float[Array, "*layer 1 token head size"]]
Stream = Float[Array, "batch token width"]

_TESTED_PREFIX, _TESTED_ENCODER, _TESTED_ATTENTION = "f81283a7be944710", "2f36baad8f2f476b", "29d52cc9088e99d7"


@functools.cache
def source_checksum(*functions: Callable[..., Any]) -> str | None:
    """Tells the functions of a fork or a subclass from those of the openpi that vlajax was tested against."""
    try:
        return hashlib.sha256("".join(map(inspect.getsource, functions)).encode()).hexdigest()[:16]
    except (OSError, TypeError):
        return None


def embed_prefix(
    model: pi0.Pi0, observation: openpi_model.Observation
) -> tuple[Stream, Bool[Array, "batch token"], Bool[Array, " token"]]:
    """The model's `embed_prefix`, with all cameras in one batch, so that SigLIP's weights are read once."""
    if source_checksum(type(model).embed_prefix) != _TESTED_PREFIX or len(observation.images) < 2:
        return model.embed_prefix(observation)
    encoder = model.PaliGemma.img
    together, _ = encoder(jnp.concatenate(list(observation.images.values())), train=False)
    each = iter(jnp.split(together, len(observation.images)))
    model.PaliGemma.img = lambda image, train: (next(each), None)
    try:
        return model.embed_prefix(observation)
    finally:
        model.PaliGemma.img = encoder


def standing_in(kernel: Kernel | None) -> contextlib.AbstractContextManager[None]:
    """While this is entered, openpi's Linen modules take the stand-ins. `kernel` is that of the fused attention."""

    def intercept(own: Callable[..., Any], arguments: Any, options: Any, context: Any) -> Any:
        module = context.module
        if context.method_name != "__call__":
            return own(*arguments, **options)
        if isinstance(module, siglip.Encoder) and module.scan and _is_tested(module, _TESTED_ENCODER):
            return _encode(module, *arguments, **options)
        if kernel and isinstance(module, gemma.Attention) and _is_tested(module, _TESTED_ATTENTION):
            return _gemma_attention(kernel, module, own, *arguments, **options)
        if kernel and type(module) is linen.MultiHeadDotProductAttention and _is_plain(module):
            fused = module.clone(attention_fn=functools.partial(_image_attention, kernel), parent=None)
            return fused.apply(module.variables, *arguments, **options)
        return own(*arguments, **options)

    return linen.intercept_methods(intercept)


def _is_tested(module: linen.Module, checksum: str) -> bool:
    return source_checksum(type(module).__call__) == checksum


def _is_plain(module: linen.MultiHeadDotProductAttention) -> bool:
    return module.attention_fn is linen.dot_product_attention and not module.dropout_rate


def _encode(module: siglip.Encoder, x: Stream, deterministic: bool = True) -> tuple[Stream, dict[str, Any]]:
    """SigLIP's loop over its blocks, with each block's weights taken by `layer_of`."""
    sizes = {name: getattr(module, name) for name in ("dtype_mm", "mlp_dim", "num_heads", "dropout")}
    block, stacked = siglip.Encoder1DBlock(**sizes, parent=None), module.variables["params"]["encoderblock"]

    @functools.partial(jax.checkpoint, prevent_cse=False)
    def layer(x: Stream, index: Int[Array, ""]) -> tuple[Stream, dict[str, Stream]]:
        return block.apply({"params": layer_of(stacked, index)}, x, deterministic)

    x, inner = jax.lax.scan(layer, x, jnp.arange(module.depth))
    by_block = {
        f"block{index:02d}": {name: each[index] for name, each in inner.items()} for index in range(module.depth)
    }
    return linen.LayerNorm(name="encoder_norm", dtype=module.dtype_mm)(x), by_block


def _image_attention(
    kernel: Kernel, query: Queries, key: Keys, value: Keys, mask: Array | None = None, **options: Any
) -> Queries:
    can_fuse = mask is None and query.ndim == 4 and (query.dtype == jnp.bfloat16 or kernel == "xla")
    if can_fuse and passes_trial(kernel, query.shape[1:], key.shape[1:], masked=False):
        return attend(kernel, query, key, value, None, query.shape[-1] ** -0.5)
    return linen.dot_product_attention(query, key, value, mask=mask, **options)


def _gemma_attention(
    kernel: Kernel,
    module: gemma.Attention,
    own: Callable[..., Any],
    streams: list[Stream | None],
    positions: Int[Array, "batch token"],
    attends: Bool[Array, "batch 1 token seen"],
    cache: Cache | None,
) -> tuple[list[Stream | None], Cache]:
    """Gemma's attention for one expert's stream, with openpi's projections, LoRA and rotation round the fused call."""
    [(expert, x), *others] = [(index, stream) for index, stream in enumerate(streams) if stream is not None]
    config, (tokens, seen) = module.configs[expert], attends.shape[2:]
    heads, shared, width, size = config.num_heads, config.num_kv_heads, config.width, config.head_dim
    if others or heads == shared or not passes_trial(kernel, (tokens, heads, size), (seen, shared, size), masked=True):
        return own(streams, positions, attends, cache)

    def project(name: str, shape: tuple[int, ...], equation: str, operand: Array) -> Array:
        adapter = config.lora_configs.get("attn")
        return lora.Einsum(shape=shape, name=gemma._name(name, expert), lora_config=adapter)(equation, operand)

    query = project("q_einsum", (heads, width, size), "BTD,NDH->BTNH", x)
    key, value = project("kv_einsum", (2, shared, width, size), "BSD,2KDH->2BSKH", x)
    query, key = (gemma._apply_rope(each, positions=positions) for each in (query, key))
    if cache is not None:
        key, value = (jnp.concatenate(pair, axis=1) for pair in zip(cache, (key, value), strict=True))
    attended = attend(kernel, query, key, value, attends, size**-0.5)
    result = project("attn_vec_einsum", (heads, size, width), "BTNH,NHD->BTD", attended)
    return [None if stream is None else result for stream in streams], (key, value)
