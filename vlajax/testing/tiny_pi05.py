"""A π0.5 of openpi's own modules that is small enough for tests, and checkpoints of it in the published layout."""

import dataclasses
import functools
import io
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import orbax.checkpoint as ocp
import sentencepiece
from flax import linen, nnx
from jaxtyping import Array, Float, Int
from openpi import transforms
from openpi.models import gemma, lora, pi0, pi0_config, siglip
from openpi.policies.policy import Policy
from openpi.shared import normalize
from openpi.training.config import TrainConfig, get_config

import vlajax
from vlajax.policies.pi05.assembled import AssembledPi0
from vlajax.testing import observation as observation

VOCABULARY = 1500
ENGLISH = "put the bowl on the plate"


class SmallGemma(gemma.Module):
    """The layers of openpi's Gemma with a small embedding table, since openpi fixes its own at 257,152 entries."""

    def embed(self, tokens: Int[Array, "batch token"]) -> Float[Array, "batch token width"]:
        """Looks the tokens up in the small table."""
        return self.words.encode(tokens).astype(self.embed_dtype)

    def setup(self) -> None:
        """Adds the small table."""
        super().setup()
        self.words = gemma.Embedder(vocab_size=VOCABULARY, embed_dim=self.configs[0].width)


class TinyPi0(AssembledPi0):
    """The model that a `TinyConfig` builds."""


@dataclasses.dataclass(frozen=True)
class TinyConfig(pi0_config.Pi0Config):
    """Four layers, and 16 tokens a camera. The two experts differ in width, as the real ones do."""

    pi05: bool = True
    discrete_state_input: bool = False
    action_horizon: int = 10
    dtype: str = "float32"
    with_lora: bool = False
    kind: type = TinyPi0

    def experts(self) -> list[gemma.Config]:
        """The sizes of the prefix's expert and of the actions' expert."""
        adapters = {part: lora.LoRAConfig(rank=4, alpha=8.0) for part in ("attn", "ffn") if self.with_lora}
        return [gemma.Config(width, 4, 2 * width, 4, 1, 16, adapters) for width in (64, 32)]

    def gemma(self, experts: "list[gemma.Config]") -> linen.Module:
        """The language model."""
        return SmallGemma(configs=experts, embed_dtype=self.dtype, adarms=self.pi05)

    def siglip(self, width: int) -> linen.Module:
        """The image encoder, whose tokens have the given width."""
        return siglip.Module(num_classes=width, variant="mu/56", pool_type="none", dtype_mm=self.dtype)

    def create(self, rng: Array) -> pi0.Pi0:
        """Builds the model as an instance of `kind`."""
        return self.kind(self, nnx.Rngs(rng))


def train_config(model: pi0_config.Pi0Config | None = None, *, name: str = "tiny", **data: Any) -> TrainConfig:
    """The config `pi05_libero` with another model, by default the tiny one, and with changes to its data config."""
    stock = get_config("pi05_libero")
    return dataclasses.replace(
        stock, name=name, model=model or TinyConfig(), data=dataclasses.replace(stock.data, **data)
    )


CONFIG = train_config()
# openpi's transforms for these robots. As in the real models, the state is written into the prompt.
DROID, ALOHA = (
    dataclasses.replace(get_config(f"pi05_{robot}"), name=f"tiny_{robot}", model=TinyConfig(discrete_state_input=True))
    for robot in ("droid", "aloha")
)
_SIZES = {"droid": (8, 8), "trossen": (14, 14)}


def random_weights(
    config: pi0_config.Pi0Config, seed: int = 0, dtype: Any = np.float32, most_drawn: int | None = None
) -> dict[str, Any]:
    """Draws every weight, since openpi starts adaRMS and SigLIP's head at zero, where every gradient is zero too.

    With `most_drawn`, best a large prime, an array repeats after that many values, which makes a full-size model quick.
    """
    rng = np.random.default_rng(seed)

    def draw(path: Any, leaf: jax.ShapeDtypeStruct) -> Array:
        name = jax.tree_util.keystr(path)
        if "bias" in name or "scale" in name:
            mean, spread = float("img" in name and "scale" in name), 0.1
        elif "input_embedding" in name:
            mean, spread = 0, leaf.shape[-1] ** -0.5
        elif "['embedding']" in name:
            mean, spread = 0, np.prod(leaf.shape[:-1]) ** -0.5
        else:
            mean, spread = 0, max(leaf.shape[-3:]) ** -0.5
        values = rng.standard_normal(min(leaf.size, most_drawn or leaf.size), np.float32)
        return jnp.asarray(np.resize((mean + np.float32(spread) * values).astype(dtype), leaf.shape))

    return jax.tree_util.tree_map_with_path(draw, shapes(config))


@functools.cache
def shapes(config: pi0_config.Pi0Config) -> dict[str, Any]:
    """The shapes of a model's weights."""
    return nnx.state(nnx.eval_shape(config.create, jax.random.key(0))).to_pure_dict()


def statistics(state: int = 8, actions: int = 7) -> dict[str, normalize.NormStats]:
    """Made-up normalisation statistics for a state and actions of these sizes."""

    def of(size: int) -> normalize.NormStats:
        low = -np.linspace(0.3, 0.9, size)
        return normalize.NormStats(mean=low / 9, std=-low / 2, q01=low, q99=-0.8 * low)

    return {"state": of(state), "actions": of(actions)}


def stock_policy(config: TrainConfig = CONFIG, *, stats: Any = None, model: Any = None, **options: Any) -> Policy:
    """The policy that openpi's `create_trained_policy` would make, with no checkpoint and no rounding to bfloat16."""
    data, stats = config.data.create(config.assets_dirs, config.model), stats or statistics()
    scaling = {"use_quantiles": data.use_quantile_norm}
    return Policy(
        model or config.model.load(random_weights(config.model), remove_extra_params=False),
        transforms=[
            *data.data_transforms.inputs,
            transforms.Normalize(stats, **scaling),
            *data.model_transforms.inputs,
        ],
        output_transforms=[transforms.Unnormalize(stats, **scaling), *data.data_transforms.outputs],
        **options,
    )


def save_checkpoint(folder: Path, config: TrainConfig = CONFIG, *, weights: dict[str, Any] | None = None) -> Path:
    """Writes weights, by default random ones, and statistics in the layout of openpi's published checkpoints."""
    with ocp.PyTreeCheckpointer() as checkpointer:
        checkpointer.save(folder / "params", {"params": weights or random_weights(config.model)})
    asset = config.data.assets.asset_id if config.data.assets.asset_id in _SIZES else "physical-intelligence/libero"
    normalize.save(folder / "assets" / asset, statistics(*_SIZES.get(asset, ())))
    return folder


def save_tokenizer(data_home: Path, **options: Any) -> None:
    """Trains a SentencePiece model where openpi looks for PaliGemma's, which it would otherwise download.

    `options` go to SentencePiece's trainer.
    """
    suites = ("libero_spatial", "libero_object", "libero_goal", "libero_10")
    texts = [row.instruction for suite in suites for row in vlajax.load_instructions(suite=suite)]
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter([*texts, *["Task: State: Action: 0123456789 ;,-"] * 20]),
        model_writer=model,
        model_type="bpe",
        vocab_size=VOCABULARY,
        byte_fallback=True,
        split_digits=True,
        add_dummy_prefix=False,
        remove_extra_whitespaces=False,
        normalization_rule_name="identity",
        minloglevel=2,
        **options,
    )
    (data_home / "big_vision").mkdir(parents=True, exist_ok=True)
    (data_home / "big_vision" / "paligemma_tokenizer.model").write_bytes(model.getvalue())
