"""What weighting costs at full size, how well its probes pick the critical half, and a run of openpi's own script.

Run it in openpi's environment.
"""

import dataclasses
import os
import runpy
import sys
import tempfile
from pathlib import Path
from typing import Any
from unittest import mock

import jax
import numpy as np
import tyro
from flax import nnx
from openpi.policies import policy_config
from openpi.shared import array_typing
from openpi.training import config as openpi_config
from openpi.training import data_loader, weight_loaders

import cost
import openpi_data
import vlajax
from vlajax.testing import tiny_pi05
from vlajax.training import TranslatePrompts, model, step_weights, targeted

KEY = jax.random.key(0)


def update_flops(config: Any) -> float:
    """Of the loss and its gradient, for one step of a batch."""
    graph, state = nnx.split(nnx.eval_shape(config.model.create, KEY))

    def loss(state: nnx.State, *batch: Any) -> jax.Array:
        return nnx.merge(graph, state).compute_loss(KEY, *batch).mean()

    with array_typing.disable_typechecking():
        return cost.matmul_flops(jax.grad(loss), state, *config.model.inputs_spec(batch_size=2), while_trips=1) / 2


def agreement(plain: Any, counts: tuple[int, ...], size: int = 32, keys: int = 5) -> None:
    """The share of a batch's critical half, by exact r, that the loss also picks."""
    steps, weights = openpi_data.steps(size), tiny_pi05.random_weights(plain.model)
    policy = vlajax.from_openpi(tiny_pi05.stock_policy(plain))
    repack = plain.data.create(plain.assets_dirs, plain.model).repack_transforms.inputs[0]
    seen = [{key: value for key, value in repack(step).items() if key != "actions"} for step in steps]
    draws = [jax.random.key(seed) for seed in range(keys)]
    noise = [jax.random.normal(key, policy.spec.noise_shape) for key in draws]
    exact = [np.array([vlajax.sensitivity(policy, obs, own, exact=True).ratio for obs in seen]) for own in noise]
    for probes in counts:
        config = targeted(dataclasses.replace(plain, batch_size=size), probes=probes)
        batch, ratios = next(iter(openpi_data.loader(config, steps))), nnx.jit(model.ratios)
        picked = [np.asarray(step_weights(ratios(config.model.load(weights), key, *batch))) > 0 for key in draws]
        shares = [own[np.asarray(step_weights(truth)) > 0].mean() for own, truth in zip(picked, exact, strict=True)]
        print(f"{probes} probes pick {np.mean(shares):.0%} of the exact critical half.", flush=True)


def run_script(script: Path, plain: Any, folder: Path) -> None:
    """The script's `main`, unchanged. Only its data set and Weights & Biases are replaced."""
    start = weight_loaders.CheckpointWeightLoader(str(tiny_pi05.save_checkpoint(folder / "start") / "params"))
    sizes = {"num_train_steps": 101, "log_interval": 20, "save_interval": 20, "keep_period": 20, "ema_decay": 0.9}
    config = dataclasses.replace(plain, weight_loader=start, wandb_enabled=False, **sizes)
    with (
        mock.patch.dict(sys.modules, wandb=mock.Mock()),
        mock.patch.object(data_loader, "create_torch_dataset", return_value=openpi_data.steps(40)),
    ):
        runpy.run_path(str(script))["main"](targeted(config, translate=TranslatePrompts.for_suites()))
    stock = policy_config.create_trained_policy(plain, config.checkpoint_dir / "100")
    print(f"Stock openpi loads it, and gives actions of shape {stock.infer(tiny_pi05.observation())['actions'].shape}.")


def main(script: Path | None = None, out: Path | None = None) -> None:
    """Prints the figures.

    Args:
        script: The `scripts/train.py` of an openpi checkout, to also train the tiny model with.
        out: Where that training's checkpoints are kept; by default, they are not.
    """
    jax.config.update("jax_enable_compilation_cache", False)  # See `vlajax_kernels.loops`.
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["OPENPI_DATA_HOME"] = scratch
        tiny_pi05.save_tokenizer(Path(scratch))
        published, counts = openpi_config.get_config("pi05_libero"), (1, 2, 4, 8)
        stock = update_flops(published)
        for probes in counts:
            own = update_flops(targeted(published, probes=probes))
            print(f"{probes} probes: {own / 1e12:.1f} TFLOP a step, {own / stock:.1f}x the stock {stock / 1e12:.1f}.")
        plain = openpi_data.config_in(out or Path(scratch))
        agreement(plain, counts)
        if script:
            run_script(script, plain, Path(scratch))


if __name__ == "__main__":
    tyro.cli(main)
