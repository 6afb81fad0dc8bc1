"""OpenVLA-OFT in plain float64 NumPy, on the published tensor names, with no padding and no scan."""

import numpy as np
from scipy.special import erf, expit, softmax

from benchmarks import oft_checkpoint
from benchmarks.oft_checkpoint import DINO, LLAMA, SIGLIP
from vlajax.testing import tiny_oft
from vlajax.testing.tiny_oft import STATISTICS


def gelu(x):
    return x * (1 + erf(x / np.sqrt(2))) / 2


def attention(q, k, v):
    """Each is [token, head, size]."""
    group = q.shape[1] // k.shape[1]
    weights = (softmax(q[:, h] @ k[:, h // group].T / np.sqrt(q.shape[2]), axis=1) for h in range(q.shape[1]))
    return np.concatenate([each @ v[:, h // group] for h, each in enumerate(weights)], axis=1)


class Oracle:
    def __init__(self, sizes=tiny_oft.TINY, seed=0):
        self.sizes = sizes
        parts = (oft_checkpoint.tensors(sizes, part, seed) for part in oft_checkpoint.shapes(sizes))
        self.w = {name: value.astype(np.float64) for part in parts for name, value in part.items()}

    def linear(self, name, x):
        return x @ self.w[f"{name}.weight"].T + self.w.get(f"{name}.bias", 0)

    def layer_norm(self, name, x, epsilon):
        x = (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + epsilon)
        return x * self.w[f"{name}.weight"] + self.w[f"{name}.bias"]

    def rms_norm(self, name, x):
        return self.w[f"{name}.weight"] * x / np.sqrt((x**2).mean(1, keepdims=True) + self.sizes.rms_norm_eps)

    def backbone(self, prefix, blocks, colours, image):
        pixels, p = (image / 255 - colours["mean"]) / colours["std"], self.sizes.patch
        patches = [pixels[y : y + p, x : x + p] for y in range(0, 224, p) for x in range(0, 224, p)]
        x = np.einsum("nyxc,ocyx->no", patches, self.w[f"{prefix}.patch_embed.proj.weight"], optimize=True)
        x = x + self.w[f"{prefix}.patch_embed.proj.bias"] + self.w[f"{prefix}.pos_embed"][0]
        if prefix == DINO:
            x = np.concatenate([self.w[f"{DINO}.cls_token"][0], self.w[f"{DINO}.reg_token"][0], x])
        for block in (f"{prefix}.blocks.{index}" for index in range(blocks - 1)):
            qkv = self.linear(f"{block}.attn.qkv", self.layer_norm(f"{block}.norm1", x, 1e-6))
            mixed = attention(*(part.reshape(len(x), 16, -1) for part in np.split(qkv, 3, axis=1)))
            x = x + self.w.get(f"{block}.ls1.scale_factor", 1) * self.linear(f"{block}.attn.proj", mixed)
            inner = gelu(self.linear(f"{block}.mlp.fc1", self.layer_norm(f"{block}.norm2", x, 1e-6)))
            x = x + self.w.get(f"{block}.ls2.scale_factor", 1) * self.linear(f"{block}.mlp.fc2", inner)
        return x[-len(patches) :]

    def embed(self, obs, ids):
        """The sequence, for frames of 224 pixels that are not cropped, and ids from BOS to the lone space."""
        cameras = []
        for image in (obs["observation/image"], obs["observation/wrist_image"]):
            dino = self.backbone(DINO, self.sizes.dino[1], tiny_oft.COLOURS[0], image)
            x = np.hstack([dino, self.backbone(SIGLIP, self.sizes.siglip[1], tiny_oft.COLOURS[1], image)])
            x = gelu(self.linear("projector.fc2", gelu(self.linear("projector.fc1", x))))
            cameras.append(self.linear("projector.fc3", x))
        low, high = (np.array(STATISTICS["proprio"][bound]) for bound in ("q01", "q99"))
        state = np.clip(2 * (obs["observation/state"] - low) / (high - low + 1e-8) - 1, -1, 1)
        state = self.linear("module.fc2", gelu(self.linear("module.fc1", state)))
        words = self.w[f"{LLAMA}.embed_tokens.weight"]
        return np.vstack([words[ids[0]], *cameras, state, words[ids[1:]], np.zeros((56, self.sizes.width)), words[2]])

    def act(self, x, change=lambda layer, x: x):
        """The normalised actions. `change` gets the whole sequence before the first layer and after each."""
        size = self.sizes.width // self.sizes.heads
        turn = np.exp(1j * np.arange(len(x))[:, None, None] * self.sizes.rope_theta ** (-np.arange(0, size, 2) / size))

        def rope(x):
            turned = (x[..., : size // 2] + 1j * x[..., size // 2 :]) * turn
            return np.concatenate([turned.real, turned.imag], axis=-1)

        x = change(0, x)
        for index in range(self.sizes.layers):
            layer = f"{LLAMA}.layers.{index}"
            y = self.rms_norm(f"{layer}.input_layernorm", x)
            q, k, v = (self.linear(f"{layer}.self_attn.{part}_proj", y).reshape(len(x), -1, size) for part in "qkv")
            x = x + self.linear(f"{layer}.self_attn.o_proj", attention(rope(q), rope(k), v))
            y = self.rms_norm(f"{layer}.post_attention_layernorm", x)
            gate, up = self.linear(f"{layer}.mlp.gate_proj", y), self.linear(f"{layer}.mlp.up_proj", y)
            x = change(index + 1, x + self.linear(f"{layer}.mlp.down_proj", gate * expit(gate) * up))
        first_slot = len(x) - 57
        x = self.rms_norm(f"{LLAMA}.norm", x)[first_slot - 1 : first_slot + 55].reshape(8, -1)
        x = np.maximum(self.linear("module.model.fc1", self.layer_norm("module.model.layer_norm1", x, 1e-5)), 0)
        for block in (f"module.model.mlp_resnet_blocks.{index}.ffn" for index in range(2)):
            x = x + np.maximum(self.linear(f"{block}.1", self.layer_norm(f"{block}.0", x, 1e-5)), 0)
        return self.linear("module.model.fc2", self.layer_norm("module.model.layer_norm2", x, 1e-5))

    @staticmethod
    def finish(actions):
        low, high = (np.array(STATISTICS["action"][bound][:6]) for bound in ("q01", "q99"))
        arm = 0.5 * (actions[:, :6] + 1) * (high - low + 1e-8) + low
        return np.column_stack([arm, np.where(actions[:, 6] > 0.5, -1, 1)])
