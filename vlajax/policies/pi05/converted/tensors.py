"""Which PyTorch tensors make each weight of openpi's JAX model, and how they are rearranged."""

import dataclasses
import re
from collections.abc import Callable, Iterator

import numpy as np

from vlajax.policies.pi05.converted.description import GemmaSizes, Sizes, VisionSizes

Shape = tuple[int, ...]

IMAGE_SIDE = 224
VISION, PROJECTOR, LANGUAGE, EXPERT = "vision_tower", "multi_modal_projector", "language_model", "gemma_expert"
EMBEDDING, TEXT_HEAD = f"{LANGUAGE}.embed_tokens.weight", "lm_head.weight"

# These take off what differs between LeRobot and openpi, and between releases of transformers.
_SHORTENED = (
    (r"^((module|_orig_mod|model)\.)*(paligemma_with_expert\.)?", ""),
    (r"^paligemma\.(model\.)?", ""),
    (rf"^({LANGUAGE}|{EXPERT})\.model\.", r"\1."),
    (rf"^{LANGUAGE}\.lm_head\.", "lm_head."),
    (rf"^{VISION}\.vision_model\.", f"{VISION}."),
    (r"^action_time_mlp_", "time_mlp_"),
)


def short_name(name: str) -> str:
    """The name by which this module knows a tensor, whichever layout it was saved in."""
    for long, short in _SHORTENED:
        name = re.sub(long, short, name)
    return name


@dataclasses.dataclass(frozen=True, kw_only=True)
class Weight:
    """One leaf of openpi's tree.

    Attributes:
        path: Its place in the tree.
        parts: The short name of the tensor that it comes from, or of several that are stacked along a first axis.
        source_shape: The shape of each of those.
        arrange: Turns one of them into openpi's layout. None keeps it as it is.
        depth: How many layers are stacked along an axis before that, if any. `{}` in a part is the layer's number.
    """

    path: tuple[str, ...]
    parts: tuple[str, ...]
    source_shape: Shape
    arrange: Callable[[np.ndarray], np.ndarray] | None = None
    depth: int | None = None

    @property
    def layers(self) -> list[list[str]]:
        """The short names of the parts, for each layer."""
        return [[part.format(layer) for part in self.parts] for layer in range(self.depth or 1)]

    @property
    def names(self) -> list[str]:
        """The short names of all of its tensors."""
        return [name for layer in self.layers for name in layer]

    def piece(self, tensors: list[np.ndarray]) -> np.ndarray:
        """Makes one layer of the leaf, or the whole of a leaf that has no layers, from the tensors of its parts."""
        arranged = [self.arrange(tensor) if self.arrange else tensor for tensor in tensors]
        joined = np.stack(arranged) if len(arranged) > 1 else arranged[0]
        return joined[None] if self.depth else joined


def _weight(
    path: str, parts: str | list[str], shape: Shape, arrange: Callable[..., np.ndarray] | None = None
) -> Weight:
    names = (parts,) if isinstance(parts, str) else tuple(parts)
    return Weight(path=tuple(path.split("/")), parts=names, source_shape=shape, arrange=arrange)


def _under(folder: str, prefix: str, weights: list[Weight], depth: int | None = None) -> Iterator[Weight]:
    """Puts weights under a folder of the tree, and their tensors under a prefix. `depth` makes them layers."""
    for weight in weights:
        path, parts = (*folder.split("/"), *weight.path), tuple(f"{prefix}.{part}" for part in weight.parts)
        yield dataclasses.replace(weight, path=path, parts=parts, depth=depth)


def _linear(path: str, name: str, inputs: Shape, outputs: Shape) -> list[Weight]:
    """A linear layer. Flax keeps the heads of an attention layer as an axis of their own, and PyTorch does not."""
    rows, columns = int(np.prod(outputs)), int(np.prod(inputs))
    return [
        _weight(f"{path}/kernel", f"{name}.weight", (rows, columns), lambda w: w.T.reshape(*inputs, *outputs)),
        _weight(f"{path}/bias", f"{name}.bias", (rows,), lambda b: b.reshape(outputs)),
    ]


def _layer_norm(path: str, name: str, width: int) -> list[Weight]:
    return [_weight(f"{path}/scale", f"{name}.weight", (width,)), _weight(f"{path}/bias", f"{name}.bias", (width,))]


def _siglip(sizes: VisionSizes, language_width: int) -> Iterator[Weight]:
    width, mlp, heads = (sizes.width,), (sizes.mlp_dim,), (sizes.num_heads, sizes.width // sizes.num_heads)
    patch, positions = (sizes.width, 3, sizes.patch, sizes.patch), ((IMAGE_SIDE // sizes.patch) ** 2, sizes.width)
    ends = [
        _weight("embedding/kernel", "embeddings.patch_embedding.weight", patch, lambda w: w.transpose(2, 3, 1, 0)),
        _weight("embedding/bias", "embeddings.patch_embedding.bias", width),
        _weight("pos_embedding", "embeddings.position_embedding.weight", positions, lambda w: w[None]),
        *_layer_norm("Transformer/encoder_norm", "post_layernorm", sizes.width),
    ]
    attention = "MultiHeadDotProductAttention_0"
    layer = [
        *_layer_norm("LayerNorm_0", "layer_norm1", sizes.width),
        *_layer_norm("LayerNorm_1", "layer_norm2", sizes.width),
        *_linear(f"{attention}/query", "self_attn.q_proj", width, heads),
        *_linear(f"{attention}/key", "self_attn.k_proj", width, heads),
        *_linear(f"{attention}/value", "self_attn.v_proj", width, heads),
        *_linear(f"{attention}/out", "self_attn.out_proj", heads, width),
        *_linear("MlpBlock_0/Dense_0", "mlp.fc1", width, mlp),
        *_linear("MlpBlock_0/Dense_1", "mlp.fc2", mlp, width),
    ]
    yield from _under("PaliGemma/img", VISION, ends)
    yield from _under("PaliGemma/img/Transformer/encoderblock", f"{VISION}.encoder.layers.{{}}", layer, sizes.depth)
    yield from _under("PaliGemma/img", PROJECTOR, _linear("head", "linear", width, (language_width,)))


def _gemma(sizes: GemmaSizes, prefix: str, ending: str, *, adaptive: bool) -> Iterator[Weight]:
    """One expert. openpi ends the names of the second in `_1`, and π0.5's has norms that read the time."""
    width, mlp, head = sizes.width, sizes.mlp_dim, sizes.head_dim

    def norm(path: str, name: str) -> list[Weight]:
        if adaptive:
            return _linear(f"{path}{ending}/Dense_0", f"{name}.dense", (width,), (3 * width,))
        return [_weight(f"{path}{ending}/scale", f"{name}.weight", (width,))]

    def into_heads(letters: str) -> Weight:
        rows = head * (sizes.num_heads if "q" in letters else sizes.num_kv_heads)
        parts = [f"self_attn.{letter}_proj.weight" for letter in letters]
        path = f"attn/{letters}_einsum{ending}/w"
        return _weight(path, parts, (rows, width), lambda w: w.reshape(-1, head, width).swapaxes(1, 2))

    def out_of_heads(w: np.ndarray) -> np.ndarray:
        return w.T.reshape(-1, head, width)

    layer = [
        *map(into_heads, ["qkv"] if sizes.num_heads == sizes.num_kv_heads else ["q", "kv"]),
        _weight(
            f"attn/attn_vec_einsum{ending}/w", "self_attn.o_proj.weight", (width, sizes.num_heads * head), out_of_heads
        ),
        _weight(
            f"mlp{ending}/gating_einsum", ["mlp.gate_proj.weight", "mlp.up_proj.weight"], (mlp, width), np.transpose
        ),
        _weight(f"mlp{ending}/linear", "mlp.down_proj.weight", (width, mlp), np.transpose),
        *norm("pre_attention_norm", "input_layernorm"),
        *norm("pre_ffw_norm", "post_attention_layernorm"),
    ]
    yield from _under("PaliGemma/llm/layers", f"{prefix}.layers.{{}}", layer, sizes.depth)
    yield from _under("PaliGemma/llm", prefix, norm("final_norm", "norm"))


def weights_of(sizes: Sizes) -> list[Weight]:
    """Every weight that openpi's model has at these sizes."""
    width, actions = (sizes.expert.width,), (sizes.action_dim,)
    time_mlp, time_inputs = ("time_mlp", width) if sizes.pi05 else ("action_time_mlp", (2 * sizes.expert.width,))
    return [
        *_siglip(sizes.vision, sizes.language.width),
        _weight("PaliGemma/llm/embedder/input_embedding", EMBEDDING, (sizes.vocabulary, sizes.language.width)),
        *_gemma(sizes.language, LANGUAGE, "", adaptive=False),
        *_gemma(sizes.expert, EXPERT, "_1", adaptive=sizes.pi05),
        *_linear("action_in_proj", "action_in_proj", actions, width),
        *_linear("action_out_proj", "action_out_proj", width, actions),
        *_linear(f"{time_mlp}_in", "time_mlp_in", time_inputs, width),
        *_linear(f"{time_mlp}_out", "time_mlp_out", width, width),
        *([] if sizes.pi05 else _linear("state_proj", "state_proj", actions, width)),
    ]


def never_read(sizes: Sizes) -> dict[str, str]:
    """A pattern for the short names of each part that a checkpoint may store and its policy does not use, with why."""
    reasons = {
        rf"({EXPERT}\.)?lm_head\.weight": "the heads for text",
        rf"{EXPERT}\.embed_tokens\.weight": "the action expert's own word embedding",
        rf"{VISION}\.head\..*": "SigLIP's pooling head",
    }
    if sizes.pi05:  # LeRobot drops these too as it loads a π0.5.
        reasons[rf"state_proj\..*|{EXPERT}\.(layers\.\d+\.\w+_layernorm|norm)\.weight"] = "the layers that only π0 has"
    return reasons
