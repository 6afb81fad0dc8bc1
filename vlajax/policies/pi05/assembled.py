"""openpi's model at any size. Its own constructor knows only the published sizes."""

from typing import Protocol

import jax.numpy as jnp
from flax import linen, nnx
from openpi.models import gemma, pi0
from openpi.models import model as openpi_model


class Parts(Protocol):
    """A `Pi0Config` that builds the model's parts."""

    pi05: bool
    action_dim: int
    action_horizon: int
    max_token_len: int

    def experts(self) -> "list[gemma.Config]":
        """The sizes of the prefix's expert and of the actions' expert."""

    def gemma(self, experts: "list[gemma.Config]") -> linen.Module:
        """The language model."""

    def siglip(self, width: int) -> linen.Module:
        """The image encoder, whose tokens have the given width."""


class AssembledPi0(pi0.Pi0):
    """The model of openpi, built from the Gemma and the SigLIP that its config gives."""

    def __init__(self, config: Parts, rngs: nnx.Rngs) -> None:
        openpi_model.BaseModel.__init__(self, config.action_dim, config.action_horizon, config.max_token_len)
        self.pi05, self.deterministic = config.pi05, True
        prefix, suffix = config.experts()
        llm = nnx.bridge.ToNNX(config.gemma([prefix, suffix]))
        llm.lazy_init(rngs=rngs, method="init", use_adarms=[False, config.pi05])
        img = nnx.bridge.ToNNX(config.siglip(prefix.width))
        img.lazy_init(jnp.zeros((1, *openpi_model.IMAGE_RESOLUTION, 3)), train=False, rngs=rngs)
        self.PaliGemma = nnx.Dict(llm=llm, img=img)
        width, size = suffix.width, config.action_dim
        sizes = {"action_in_proj": (size, width), "action_out_proj": (width, size)}
        if config.pi05:
            sizes |= {"time_mlp_in": (width, width), "time_mlp_out": (width, width)}
        else:
            sizes |= {"state_proj": (size, width), "action_time_mlp_in": (2 * width, width)}
            sizes |= {"action_time_mlp_out": (width, width)}
        for name, features in sizes.items():
            setattr(self, name, nnx.Linear(*features, rngs=rngs))
