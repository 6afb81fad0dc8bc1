"""openpi's JAX model at a converted checkpoint's sizes, and with PyTorch's embedding of the time."""

import dataclasses
import functools
from pathlib import Path
from typing import Any

import jax.numpy as jnp
import numpy as np
from flax import linen, nnx
from jaxtyping import Array, Float
from openpi.models import gemma, pi0, pi0_config, siglip
from openpi.models import model as openpi_model
from openpi.training.config import TrainConfig

from vlajax.errors import VlajaxError
from vlajax.policies.pi05.assembled import AssembledPi0
from vlajax.policies.pi05.converted.description import PUBLISHED, Description, FromLerobot, Sizes

_SHORTEST_PERIOD, _LONGEST_PERIOD = 4e-3, 4.0
_HALF_MANTISSA = 2**12
_RECORDED = ("action_horizon", "max_token_len", "discrete_state_input")


def time_embedding(time: Float[Array, " batch"], width: int) -> Float[Array, "batch width"]:
    """The sines and cosines of times from 0 to 1, as if computed in float64, which PyTorch uses and a TPU lacks.

    The angle reaches 1,570, where float32 is wrong by 1e-4. So the time and the frequency are each split into 12
    leading bits and a rest. The leading parts' product is exact, and its whole turns go before anything is rounded.
    """
    frequency = 1 / np.geomspace(_SHORTEST_PERIOD, _LONGEST_PERIOD, width // 2)
    mantissa, exponent = np.frexp(frequency)
    leading = np.ldexp(np.round(mantissa * _HALF_MANTISSA) / _HALF_MANTISSA, exponent)
    coarse, fine = leading.astype(np.float32)[None], (frequency - leading).astype(np.float32)[None]
    time = time.astype(jnp.float32)[:, None]
    rounded = jnp.round(time * _HALF_MANTISSA) / _HALF_MANTISSA
    turns = rounded * coarse
    angle = 2 * np.pi * (turns - jnp.round(turns) + ((time - rounded) * coarse + time * fine))
    return jnp.concatenate([jnp.sin(angle), jnp.cos(angle)], axis=-1)


class SizedGemma(gemma.Module):
    """The Gemma of openpi with a vocabulary of any size."""

    vocabulary: int = PUBLISHED.vocabulary

    def setup(self) -> None:
        """The embedder makes its table on first use, so its size can still be changed here."""
        super().setup()
        object.__setattr__(self.embedder, "vocab_size", self.vocabulary)


@dataclasses.dataclass(frozen=True)
class SizedConfig(pi0_config.Pi0Config):
    """A `Pi0Config` whose `sizes` take the place of its variants."""

    sizes: Sizes = PUBLISHED

    def experts(self) -> list[gemma.Config]:
        """The sizes of the prefix's expert and of the actions' expert."""
        return [gemma.Config(**dataclasses.asdict(part)) for part in (self.sizes.language, self.sizes.expert)]

    def gemma(self, experts: "list[gemma.Config]") -> linen.Module:
        """The language model."""
        return SizedGemma(configs=experts, embed_dtype=self.dtype, adarms=self.pi05, vocabulary=self.sizes.vocabulary)

    def siglip(self, width: int) -> linen.Module:
        """The image encoder, whose tokens have the given width."""
        sizes = dataclasses.asdict(self.sizes.vision)
        sizes["patch_size"] = (sizes.pop("patch"),) * 2
        return siglip.Module(num_classes=width, pool_type="none", scan=True, dtype_mm=self.dtype, **sizes)

    def create(self, rng: Array) -> pi0.Pi0:
        """Builds the model."""
        return AssembledPi0(self, nnx.Rngs(rng))


class _AsInPytorch(AssembledPi0):
    # As a wrapper it counts as openpi's own function, whose adaptive norms are known to depend on the time alone.
    @functools.wraps(pi0.Pi0.embed_suffix)
    def embed_suffix(
        self,
        obs: openpi_model.Observation,
        noisy_actions: Float[Array, "batch chunk padded"],
        timestep: Float[Array, " batch"],
    ) -> tuple[Any, ...]:
        tokens, present, opens_block, _ = super().embed_suffix(obs, noisy_actions, timestep)
        time = time_embedding(timestep, self.action_in_proj.out_features)
        if self.pi05:
            return tokens, present, opens_block, nnx.swish(self.time_mlp_out(nnx.swish(self.time_mlp_in(time))))
        actions = self.action_in_proj(noisy_actions)
        timed = jnp.concatenate([actions, jnp.broadcast_to(time[:, None], actions.shape)], axis=-1)
        mixed = self.action_time_mlp_out(nnx.swish(self.action_time_mlp_in(timed)))
        return tokens.at[:, -self.action_horizon :].set(mixed), present, opens_block, None


@dataclasses.dataclass(frozen=True)
class PytorchConfig(SizedConfig):
    """Builds a model that embeds the time as PyTorch does."""

    def create(self, rng: Array) -> pi0.Pi0:
        """Builds the model."""
        return _AsInPytorch(self, nnx.Rngs(rng))


def model_fields(about: Description, config: "TrainConfig | None", folder: Path) -> dict[str, Any]:
    """The fields of a `Pi0Config` for a converted checkpoint. `config` gives those that its source does not record."""
    sizes, source = about.sizes, about.behaviour
    fields: dict[str, Any] = {"pi05": sizes.pi05, "action_dim": sizes.action_dim}
    if config is not None:
        if getattr(config.model, "pi05", None) != sizes.pi05:
            kind = "π0.5" if sizes.pi05 else "π0"
            raise VlajaxError(f"{folder} is a {kind} checkpoint, and the config {config.name} is not for {kind}.")
        fields |= {name: getattr(config.model, name) for name in _RECORDED}
    if isinstance(source, FromLerobot):
        return fields | dict(zip(_RECORDED, (source.chunk, source.max_token_len, sizes.pi05), strict=True))
    return fields | source.model
