"""The toy policy in plain float64 NumPy, with no padding and no scan."""

import numpy as np

from vlajax.testing.toy import CAMERA, FLOW_STEPS, LAYERS, REAL


def numpy_tokens(policy, obs):
    """The tokens that count, with neither padding nor the masked camera, and each group's rows."""
    letters = np.asarray(policy.params["letters"], np.float64)[list(f"<{obs['prompt']}>".encode())]
    tokens = np.concatenate([obs["scene"][:CAMERA], letters])
    return tokens, {"vision": slice(0, CAMERA), "language": slice(CAMERA + 1, len(tokens) - 1)}


def numpy_act(policy, tokens, groups, noisy, site="action@1", change=lambda value, flow_step: value):
    """Normalised actions, and the values at the site before `change` replaced them."""
    w = {name: np.asarray(value, np.float64) for name, value in policy.params.items()}
    group, depth = site.split("@")[0], int(site.split("@")[1])
    x, cache, seen = tokens.copy(), [], []
    for layer in range(LAYERS):
        if group != "action" and layer == depth:
            seen.append(x[groups[group]].mean(axis=0, keepdims=True))
            x[groups[group]] += change(seen[-1], 0) - seen[-1]
        cache.append(np.tanh(x).sum(axis=0) / 4)
        x = x + np.tanh((x + cache[-1]) @ w["mix"][layer])
    for flow_step in range(FLOW_STEPS):
        x = noisy @ w["into"]
        for layer in range(LAYERS):
            x = x + np.tanh(x @ w["action_mix"][layer] + cache[layer] @ w["read"][layer])
            if group == "action" and layer + 1 == depth:
                seen.append(x)
                x = change(x, flow_step)
        noisy = noisy - x @ w["out"] / FLOW_STEPS
    return noisy[:, :REAL], np.array(seen)
