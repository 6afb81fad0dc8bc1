"""An aligned π0.5 call with a 20,000-step bank, against the unaligned call of stock openpi.

Run it in openpi's environment. Both sides get the same random weights, observation and noise, and take turns. Each
time is that of `infer`, so it includes the transforms.
"""

import functools
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import tyro
from openpi.training import config as openpi_config

import cost
import vlajax
import wide_pi05
from vlajax.devices import environment
from vlajax.interventions.intervened import intervened_pass
from vlajax.testing import tiny_pi05


class WithoutModel:
    """π0.5's loops with every layer taken out. What is left under a hook is the search and the nudge."""

    def __init__(self, layout: vlajax.Layout) -> None:
        self.layout = layout

    def embed(self, params: None, tokens: vlajax.Tokens) -> vlajax.Tokens:
        """They are embedded already."""
        return tokens

    def act(self, params: None, tokens: vlajax.Tokens, hidden: jax.Array, hook: vlajax.Hook) -> tuple[Any, Any]:
        """Calls the hook wherever π0.5 does."""
        layers, flow_steps = self.layout.layers, self.layout.flow_steps
        start = hook.prefix(hook.memory, tokens.values, 0)
        memory, prefix = jax.lax.fori_loop(1, layers, lambda layer, carry: hook.prefix(*carry, layer), start)

        def flow(step: jax.Array, carry: tuple[Any, jax.Array]) -> tuple[Any, jax.Array]:
            return jax.lax.fori_loop(1, layers + 1, lambda layer, carry: hook.action(*carry, layer, step), carry)

        memory, hidden = jax.lax.fori_loop(0, flow_steps, flow, (memory, hidden))
        return (prefix, hidden), memory


def wall_and_cpu_seconds(call: Callable[[], Any]) -> tuple[float, float]:
    """Times one call. Other work on the machine moves the CPU time less."""
    start = time.process_time()
    return cost.seconds(call), time.process_time() - start


def main(layers: int = 6, repeats: int = 5, site: str | None = None, dtype: str = "bfloat16") -> None:
    """Counts FLOPs at full size, and times a model of full width.

    Args:
        layers: The depth of the timed model's two Gemma experts; the published one has 18.
        repeats: How often each side is timed, after one call that compiles it.
        site: Where to nudge; by default, `action` at half the depth, which has the largest bank.
        dtype: The precision that both sides compute in.
    """
    print(environment.describe())
    obs = tiny_pi05.observation()
    source = wide_pi05.without_weights(openpi_config.get_config("pi05_libero"))
    policy, stock = vlajax.from_openpi(source), cost.stock_flops(source, obs)
    for words in (1, 6):
        prompted = {**obs, "prompt": " ".join([tiny_pi05.ENGLISH] * words)}
        ours, bucket = cost.aligned_flops(policy, prompted), len(policy.prepare(prompted)["language"])
        print(f"Bucket {bucket}: stock {stock / 1e12:.2f} TFLOP, aligned {ours / 1e12:.2f}, {stock / ours:.2f}x")

    config = tiny_pi05.train_config(wide_pi05.ShallowConfig(layers=layers, dtype=dtype))
    weights = tiny_pi05.random_weights(config.model, dtype=jnp.bfloat16, most_drawn=1_000_003)
    source = tiny_pi05.stock_policy(config, model=config.model.load(weights))
    policy = vlajax.from_openpi(source)
    aligned = vlajax.align(policy, cost.random_bank(policy, site), tau=0.0)
    noise, tokens = policy.spec.draw_noise(0), jax.jit(policy.embed)(policy.params, policy.prepare(obs))
    hidden = jnp.ones((policy.layout.action_tokens, policy.layout.action_width), dtype)
    alone = jax.jit(functools.partial(intervened_pass, WithoutModel(policy.layout), None))
    calls = {
        "stock": functools.partial(source.infer, obs, noise=noise),
        "aligned": functools.partial(aligned.infer, obs, noise),
        "search and nudge": functools.partial(alone, tokens, hidden, aligned.interventions[0]),
    }
    first = {name: call() for name, call in calls.items()}
    if not first["aligned"]["gate"] or np.array_equal(first["aligned"]["actions"], first["stock"]["actions"]):
        raise SystemExit("The nudge did nothing, so its time would say nothing.")
    rounds = [{name: wall_and_cpu_seconds(call) for name, call in calls.items()} for _ in range(repeats)]
    median, cpu = ({name: statistics.median(each[name][i] for each in rounds) for name in calls} for i in (0, 1))
    for name in calls:
        times = [round(each[name][0], 4) for each in rounds]
        print(f"{layers} layers, {name}: median {median[name]:.4g} s of {times}, and {cpu[name]:.4g} s of CPU time")
    print(f"The aligned call is {median['stock'] / median['aligned']:.2f}x as fast as the stock one.")
    print(f"The stock one takes {cpu['stock'] / cpu['aligned']:.2f}x its CPU time.")
    print(f"The search and nudge take {median['search and nudge'] / median['aligned']:.2%} of the aligned call.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data_home:
        os.environ["OPENPI_DATA_HOME"] = data_home
        tiny_pi05.save_tokenizer(Path(data_home))
        tyro.cli(main)
