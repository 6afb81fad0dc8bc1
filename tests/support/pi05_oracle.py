"""π0.5's transformer and sampler in plain NumPy and float64, every layer and flow step written out, with no cache."""

import jax
import numpy as np
from flax import nnx
from openpi.models import model as openpi_model


def prefix_of(source, obs):
    """The embeddings of the tokens that are not masked, from openpi's own transforms and `embed_prefix`."""
    batch = jax.tree.map(lambda leaf: jax.numpy.asarray(leaf)[None], source._input_transform(dict(obs)))
    observation = openpi_model.preprocess_observation(None, openpi_model.Observation.from_dict(batch))
    values, mask, _ = source._model.embed_prefix(observation)
    return np.asarray(values[0], np.float64)[np.asarray(mask[0])]


def weights_of(source):
    return jax.tree.map(lambda leaf: np.asarray(leaf, np.float64), nnx.state(source._model).to_pure_dict())


def _dense(weights, x):
    return x @ weights["kernel"] + weights["bias"]


def _swish(x):
    return x / (1 + np.exp(-x))


def _norm(weights, x, condition):
    x = x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-6)
    if condition is None:
        return x * (1 + weights["scale"]), 1
    scale, shift, gate = np.split(_dense(weights["Dense_0"], condition), 3)
    return x * (1 + scale) + shift, gate


def _rotate(x, first):
    half = x.shape[-1] // 2
    turn = np.exp(1j * np.outer(first + np.arange(x.shape[-2]), 10_000.0 ** (-np.arange(half) / half)))
    turned = (x[..., :half] + 1j * x[..., half:]) * turn
    return np.concatenate([turned.real, turned.imag], axis=-1)


def _layer(weights, expert, x, earlier=None, condition=None):
    """Every token of `x` sees all of `x` and all earlier keys and values. There is one key head."""
    attention, mlp = weights["attn"], weights[f"mlp{expert}"]
    first = 0 if earlier is None else earlier[0].shape[-2]
    y, gate = _norm(weights[f"pre_attention_norm{expert}"], x, condition)
    to_key, to_value = attention[f"kv_einsum{expert}"]["w"][:, 0]
    keys, values = _rotate(y @ to_key, first), y @ to_value
    if earlier is not None:
        keys, values = np.concatenate([earlier[0], keys], axis=-2), np.concatenate([earlier[1], values], axis=-2)
    for to_query, back in zip(*(attention[f"{name}_einsum{expert}"]["w"] for name in ("q", "attn_vec")), strict=True):
        scores = np.exp(_rotate(y @ to_query, first) @ keys.swapaxes(-1, -2) / np.sqrt(keys.shape[-1]))
        x = x + gate * (scores / scores.sum(axis=-1, keepdims=True) @ values @ back)
    y, gate = _norm(weights[f"pre_ffw_norm{expert}"], x, condition)
    u, v = (y @ each for each in mlp["gating_einsum"])
    gelu = u / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (u + 0.044715 * u * u * u)))
    return x + gate * (gelu * v @ mlp["linear"]), (keys, values)


def sample(weights, prefix, noise, change=lambda stream, layer, flow_step, hidden: hidden):
    """The seven real columns of the normalised actions. `prefix` may have batch axes."""
    llm = weights["PaliGemma"]["llm"]
    layers = [jax.tree.map(lambda leaf, index=index: leaf[index], llm["layers"]) for index in range(4)]
    seen, hidden = [], prefix
    for index, layer in enumerate(layers):
        hidden, own = _layer(layer, "", change("prefix", index, 0, hidden))
        seen.append(own)
    actions = np.broadcast_to(noise, (*prefix.shape[:-2], *noise.shape)).astype(np.float64)
    for flow_step in range(10):
        periods = np.geomspace(4e-3, 4, len(weights["time_mlp_in"]["bias"]) // 2)
        angles = 2 * np.pi * (1 - flow_step / 10) / periods
        condition = np.concatenate([np.sin(angles), np.cos(angles)])
        condition = _swish(_dense(weights["time_mlp_out"], _swish(_dense(weights["time_mlp_in"], condition))))
        hidden = _dense(weights["action_in_proj"], actions)
        for index, layer in enumerate(layers):
            hidden = change("action", index + 1, flow_step, _layer(layer, "_1", hidden, seen[index], condition)[0])
        actions = actions - _dense(weights["action_out_proj"], _norm(llm["final_norm_1"], hidden, condition)[0]) / 10
    return actions[..., :7]


def to_robot(actions, stats):
    return (actions + 1) / 2 * (stats.q99 - stats.q01 + 1e-6) + stats.q01
