"""OpenVLA-OFT's Llama with alignment on, against transformers' Llama in torch, at real width and reduced depth.

Run it with torch and transformers installed. Both sides get the same random weights and the same embedded sequence,
attend in both directions, and take turns. vlajax's time also includes its padding, the search of a bank of 4 GiB (the
default limit of `vlajax bank`), the nudge and the action head.
"""

import dataclasses
import functools
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import numpy as np
import torch
import transformers
import tyro

import cost
import oft_checkpoint
import vlajax
from vlajax.devices import environment
from vlajax.interventions.intervened import intervened_pass
from vlajax.policies.oft.llama import Llama
from vlajax.policies.oft.network import READ
from vlajax.testing import tiny_oft


class Embedded:
    """A policy whose inputs are its tokens."""

    def __init__(self, policy: vlajax.AlignablePolicy) -> None:
        self.layout, self.act = policy.layout, policy.act

    def embed(self, params: Any, tokens: vlajax.Tokens) -> vlajax.Tokens:
        """They are embedded already."""
        return tokens


def peer(sizes: tiny_oft.Sizes, sequence: np.ndarray, dtype: str) -> Callable[[], np.ndarray]:
    """Gives a call of transformers' model, with no text head and no cache, which both would only slow it."""
    device, kind = "cuda" if jax.default_backend() == "gpu" else "cpu", getattr(torch, dtype)
    config = transformers.LlamaConfig(num_hidden_layers=sizes.layers, vocab_size=3)
    torch.set_default_dtype(kind)  # transformers 4 and 5 have different names for the argument that does this.
    model = transformers.AutoModel.from_config(config, attn_implementation="sdpa").eval()
    torch.set_default_dtype(torch.float32)
    if model.dtype != kind:
        raise SystemExit(f"transformers built its model in {model.dtype}, not in {kind}.")
    with torch.no_grad():
        for name, weight in list(model.named_parameters())[1:]:
            weight.copy_(
                torch.from_numpy(np.float32(oft_checkpoint.tensor(f"{oft_checkpoint.LLAMA}.{name}", weight.shape)))
            )
    model, embedded = model.to(device), torch.tensor(sequence[None]).to(device, kind)
    sees_all = torch.zeros(1, 1, len(sequence), len(sequence)).to(embedded)

    @torch.inference_mode()
    def call() -> np.ndarray:
        hidden = model(inputs_embeds=embedded, attention_mask=sees_all, use_cache=False).last_hidden_state
        return hidden[0, READ].float().cpu().numpy()

    return call


def fair_dtype() -> str:
    """On a processor without bfloat16 instructions torch emulates them, which would make it a slow peer."""
    described = Path("/proc/cpuinfo")
    native = jax.default_backend() != "cpu" or (described.exists() and "bf16" in described.read_text())
    return "bfloat16" if native else "float32"


def main(layers: int = 8, repeats: int = 9, dtype: str | None = None, prompt_tokens: int = 23) -> None:
    """Times both, after checking that they compute the same.

    Args:
        layers: The depth; the published model has 32.
        repeats: How often each side is timed, after one call that warms it up.
        dtype: The precision that both sides compute in; by default, bfloat16 where the device has it.
        prompt_tokens: The prompt's length. "put the bowl on the stove" has 23 under the published tokenizer.
    """
    dtype = dtype or fair_dtype()
    print(environment.describe(), f"torch {torch.__version__}, transformers {transformers.__version__}, in {dtype}")
    sizes = dataclasses.replace(tiny_oft.FULL, layers=layers)
    with tempfile.TemporaryDirectory() as scratch:
        folder = vlajax.convert_oft(oft_checkpoint.save(Path(scratch, "source"), sizes), Path(scratch, "converted"))
        policy = vlajax.load_policy(f"oft:{folder}", dtype=dtype, devices=1)
    # The stand-in tokenizer has longer prompts than the published one, so the ids are set here.
    inputs, slots = policy.prepare(tiny_oft.observation()), np.arange(prompt_tokens + -(570 + prompt_tokens) % 32)
    present = (slots < prompt_tokens - 1) | (slots == slots[-1])
    inputs = inputs._replace(ids=np.int32(slots + 1), present=present, language=present & (slots > 9))
    tokens = jax.jit(policy.embed)(policy.params, inputs)
    sequence = np.asarray(tokens.values)[np.asarray(tokens.context)]
    steps = {"bfloat16": 9000, "float32": 4500}[dtype]
    nudge = vlajax.align(policy, cost.random_bank(policy, steps=steps), alpha=1.0, tau=0.0).interventions[0]

    def hidden(params: Any, tokens: vlajax.Tokens) -> jax.Array:
        llama = Llama(policy.network.config.llama, dtype)
        return llama.apply({"params": params["llama"]}, tokens.values, tokens.context, READ, vlajax.Hook())[0]

    def bound(function: Callable[..., Any], *arguments: Any) -> Callable[[], Any]:
        return functools.partial(jax.jit(function), policy.params, *arguments)

    calls = {
        "transformers": peer(sizes, sequence, dtype),
        "aligned": bound(functools.partial(intervened_pass, Embedded(policy)), tokens, (), nudge),
        "unaligned": bound(lambda params, tokens: policy.act(params, tokens, (), vlajax.Hook()), tokens),
    }
    first = {name: call() for name, call in calls.items()}
    error = np.linalg.norm(bound(hidden, tokens)() - first["transformers"]) / np.linalg.norm(first["transformers"])
    print(f"{len(sequence)} tokens, padded to {len(tokens.values)} in vlajax. The outputs differ by {error:.1e}.")
    if not error < {"bfloat16": 0.05, "float32": 1e-4}[dtype]:
        raise SystemExit("The two sides compute different things.")
    if not first["aligned"][1]["gate"] or np.array_equal(first["aligned"][0], first["unaligned"][0]):
        raise SystemExit("The nudge did nothing, so its time would say nothing.")
    # Every other round is reversed, so that no call always finds the memory as the same other one left it.
    rounds = [{name: cost.seconds(calls[name]) for name in list(calls)[:: (-1) ** turn]} for turn in range(repeats)]
    median = {name: statistics.median(each[name] for each in rounds) for name in calls}
    for name in calls:
        print(f"{layers} layers, {name}: median {median[name]:.4g} s of {[round(each[name], 3) for each in rounds]}")
    print(f"The aligned call is {median['transformers'] / median['aligned']:.2f}x as fast as transformers' Llama.")


if __name__ == "__main__":
    tyro.cli(main)
