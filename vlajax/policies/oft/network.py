"""The whole model, as `embed` and `act`.

The sequence is: BOS, the patches of each camera, the state, the prompt, 56 zero slots, and the stop token. Padding lies
before the prompt's last token, so the tokens that the head reads have a fixed place from the end.
"""

from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
from jax.typing import DTypeLike
from jaxtyping import Array, ArrayLike, Bool, Float, Int, UInt8

from vlajax.policies.alignable import Hook, Tokens
from vlajax.policies.oft.config import ACTION_SIZE, CAMERAS, CHUNK, IMAGE_SIZE, SLOTS, STATE_SIZE, STOP, Config
from vlajax.policies.oft.layers import Linear, Mlp, layer_norm
from vlajax.policies.oft.llama import Llama
from vlajax.policies.oft.vision import VisionTransformer, normalise

READ = slice(-SLOTS - 2, -2)
"""Each value is read one token early, as next-token prediction would: at the prompt's last token and 55 slots."""
_HEAD_EPSILON = 1e-5


class Inputs(NamedTuple):
    """One prepared example. `ids` starts with BOS, and `present` is false for its padding."""

    images: UInt8[ArrayLike, "camera 224 224 3"]
    state: Float[ArrayLike, " 8"]
    ids: Int[ArrayLike, " prompt"]
    present: Bool[ArrayLike, " prompt"]
    language: Bool[ArrayLike, " prompt"]


class Head(nn.Module):
    """The L1 head: a residual MLP over the seven tokens of each action."""

    config: Config
    dtype: DTypeLike

    @nn.compact
    def __call__(self, hidden: Float[Array, "56 width"]) -> Float[Array, "8 7"]:
        """Gives the normalised chunk."""

        def normed_linear(norm: str, linear: str, features: int, x: Array) -> Array:
            return Linear(features, self.dtype, name=linear)(layer_norm(_HEAD_EPSILON, norm)(x))

        width = self.config.head_width
        x = nn.relu(normed_linear("layer_norm1", "fc1", width, hidden.reshape(CHUNK, -1)))
        for index in range(self.config.head_blocks):
            x += nn.relu(normed_linear(f"block{index}_norm", f"block{index}_linear", width, x))
        return normed_linear("layer_norm2", "fc2", ACTION_SIZE, x)


class Network(nn.Module):
    """A model's structure, with no weights."""

    config: Config
    dtype: DTypeLike

    def setup(self) -> None:
        """Names the parts as a converted checkpoint does."""
        config, width = self.config, self.config.llama.width
        self.dino = VisionTransformer(config.dino, self.dtype)
        self.siglip = VisionTransformer(config.siglip, self.dtype)
        self.projector = Mlp((*config.projector, width), self.dtype)
        self.state_projector = Mlp((*config.state_projector, width), self.dtype)
        self.embed_tokens = nn.Embed(config.llama.vocabulary, width)
        self.llama = Llama(config.llama, self.dtype)
        self.head = Head(config, self.dtype)

    def see(self, image: UInt8[Array, "224 224 3"]) -> Float[Array, "patch width"]:
        """One camera's tokens."""
        features = [backbone(normalise(image, backbone.config)) for backbone in (self.dino, self.siglip)]
        return self.projector(jnp.concatenate(features, axis=-1))

    def embed(self, inputs: Inputs) -> Tokens:
        """The whole sequence, slots included. The context is the mask of the tokens that are no padding."""
        images, state, ids, present, language = map(jnp.asarray, inputs)
        see = nn.vmap(Network.see, variable_axes={"params": None}, split_rngs={"params": False})
        patches = see(self, images).reshape(-1, self.config.llama.width)
        words = self.embed_tokens(jnp.append(ids, STOP)).astype(jnp.float32)
        slots = jnp.zeros((SLOTS, self.config.llama.width), jnp.float32)
        values = jnp.concatenate(
            [words[:1], patches, self.state_projector(state[None]), words[1:-1], slots, words[-1:]]
        )

        def spread(of_prompt: Bool[Array, " prompt"], elsewhere: bool) -> Bool[Array, " token"]:
            return jnp.pad(of_prompt[1:], (len(patches) + 2, SLOTS + 1), constant_values=elsewhere)

        vision = jnp.zeros(len(values), bool).at[1 : 1 + len(patches)].set(True)
        return Tokens(values, spread(language, False), vision, spread(present, True))

    def act(self, tokens: Tokens, hook: Hook) -> tuple[Float[Array, "8 7"], Any]:
        """The normalised chunk, and the hook's memory."""
        hidden, memory = self.llama(tokens.values, tokens.context, READ, hook)
        return self.head(hidden), memory


def weight_shapes(config: Config) -> dict[str, Any]:
    """The tree of a model's weights, as shapes in bfloat16."""

    def initialise() -> Any:
        images, mask = jnp.zeros((CAMERAS, IMAGE_SIZE, IMAGE_SIZE, 3), jnp.uint8), jnp.ones(2, bool)
        inputs = Inputs(images, jnp.zeros(STATE_SIZE), jnp.zeros(2, jnp.int32), mask, mask)
        network = Network(config, jnp.bfloat16)
        return network.init(jax.random.key(0), method=lambda bound: bound.act(bound.embed(inputs), Hook()))["params"]

    return jax.tree.map(lambda leaf: jax.ShapeDtypeStruct(leaf.shape, jnp.bfloat16), jax.eval_shape(initialise))
