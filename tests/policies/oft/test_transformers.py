"""The Llama and the vision transformer against transformers' own, on real weights."""

import jax
import numpy as np
import pytest
from flax import traverse_util

import vlajax
from support import outside
from vlajax.policies.oft import sizes
from vlajax.policies.oft.config import VisionConfig
from vlajax.policies.oft.llama import Llama
from vlajax.policies.oft.vision import VisionTransformer

pytestmark = pytest.mark.hub


def pretrained(name, revision, **options):
    outside.require_torch()
    import transformers

    model = transformers.AutoModel.from_pretrained(name, revision=revision, **options).float().requires_grad_(False)
    return model, {name: value.numpy() for name, value in model.state_dict().items()}


def relative_error(ours, theirs):
    print(f"{(error := np.abs(ours - theirs).max() / np.abs(theirs).max()):.1e}")
    return error


def test_llama_with_shared_key_heads_and_padding_is_smollm2_attending_both_ways():
    name, revision = "HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac"
    model, theirs = pretrained(name, revision, attn_implementation="eager")
    import torch

    config = sizes.llama_config(model.config.to_dict(), model.config.vocab_size)
    params = {"norm/scale": theirs["norm.weight"]}
    for own in (name.removeprefix("layers.0.") for name in theirs if name.startswith("layers.0.")):
        path = f"layers/{own.split('.')[-2]}/{'scale' if 'norm' in own else 'kernel'}"
        params[path] = np.stack([theirs[f"layers.{index}.{own}"] for index in range(config.layers)])
    x = theirs["embed_tokens.weight"][np.random.default_rng(0).integers(100, 5000, 40)]
    both_ways, causal = (
        model(inputs_embeds=torch.tensor(x[None]), attention_mask=mask).last_hidden_state[0].numpy()
        for mask in (torch.zeros(1, 1, 40, 40), None)
    )
    padded, present = np.insert(x, [9] * 5, 1.0, axis=0), np.insert(np.ones(40, bool), [9] * 5, False)
    run = jax.jit(lambda own: Llama(config, "float32").apply(own, padded, present, slice(None), vlajax.Hook())[0])
    ours = np.asarray(run({"params": traverse_util.unflatten_dict(params, "/")}))[present]
    assert (config.layers, config.heads, config.key_value_heads) == (30, 9, 3)
    assert relative_error(ours, both_ways) < 2e-5
    assert relative_error(ours, causal) > 0.1


def test_the_vision_transformer_is_dinov2_small():
    """That model gives its class token a position, which is added here, and has its positions resized to 16 × 16."""
    model, theirs = pretrained("facebook/dinov2-small", "ed25f3a31f01632728cabb09d1542f84ab7b0056")
    import torch

    pixels = np.random.default_rng(0).standard_normal((16, 16, 3), np.float32).repeat(14, 0).repeat(14, 1)
    output = model(pixel_values=torch.tensor(pixels).permute(2, 0, 1)[None], output_hidden_states=True)
    positions = model.embeddings.interpolate_pos_encoding(output.hidden_states[0], 224, 224)[0].numpy()

    def stacked(*names):
        layers = ([theirs[f"encoder.layer.{index}.{name}"] for name in names] for index in range(11))
        return np.stack([np.concatenate(each) for each in layers])

    parts = {"qkv": [f"attention.attention.{part}" for part in ("query", "key", "value")]}
    parts |= {"proj": ["attention.output.dense"]} | {own: [own] for own in ("mlp.fc1", "mlp.fc2", "norm1", "norm2")}
    params = {
        "cls_token": theirs["embeddings.cls_token"][0] + positions[:1],
        "pos_embed": positions[1:],
        "patch_embed.kernel": theirs["embeddings.patch_embeddings.projection.weight"].reshape(384, -1),
        "patch_embed.bias": theirs["embeddings.patch_embeddings.projection.bias"],
        **{f"layers.ls{index}": stacked(f"layer_scale{index}.lambda1") for index in (1, 2)},
    }
    for own, names in parts.items():
        params[f"layers.{own}.{'scale' if 'norm' in own else 'kernel'}"] = stacked(*(f"{n}.weight" for n in names))
        params[f"layers.{own}.bias"] = stacked(*(f"{name}.bias" for name in names))
    shape = {"width": 384, "layers": 11, "heads": 6, "mlp": 1536, "patch": 14, "mean": (), "std": ()}
    ours = VisionTransformer(VisionConfig(**shape, class_token=True, registers=0, layer_scale=True), "float32")
    features = jax.jit(ours.apply)({"params": traverse_util.unflatten_dict(params, ".")}, pixels)
    assert relative_error(features, output.hidden_states[-2][0, 1:].numpy()) < 2e-5
