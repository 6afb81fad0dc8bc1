"""Trains through openpi's config, data loader, optimiser, train state and checkpoints.

Its own step is in `scripts/train.py`, which no wheel holds. Like that one, this averages `compute_loss`.
"""

import contextlib
import dataclasses

import jax
import numpy as np
import optax
from flax import nnx
from jax.experimental.compilation_cache import compilation_cache
from openpi.training import checkpoints, optimizer
from openpi.training import utils as training

from benchmarks.openpi_data import loader


@contextlib.contextmanager
def uncached():
    """From the cache of openpi's JAX, on a CPU, the loss gives every step the same time; see `vlajax_kernels.loops`."""
    before = jax.config.jax_enable_compilation_cache
    jax.config.update("jax_enable_compilation_cache", False)
    compilation_cache.reset_cache()
    try:
        yield
    finally:
        jax.config.update("jax_enable_compilation_cache", before)
        compilation_cache.reset_cache()


@uncached()
def train(config, data, weights):
    """Saves the first and the last step, and gives each step's loss and the last state."""
    model, tx = config.model.load(weights), optimizer.create_optimizer(config.optimizer, config.lr_schedule)
    graph, params = nnx.split(model)
    moments = tx.init(params.filter(config.trainable_filter))
    state = training.TrainState(step=0, params=params, model_def=graph, opt_state=moments, tx=tx, ema_decay=None)

    @jax.jit
    def advance(state, observation, actions):
        key, model = jax.random.fold_in(jax.random.key(config.seed), state.step), nnx.merge(graph, state.params)
        trainable = nnx.DiffState(0, config.trainable_filter)
        loss, gradients = nnx.value_and_grad(
            lambda model: model.compute_loss(key, observation, actions, train=True).mean(), argnums=trainable
        )(model)
        before = state.params.filter(config.trainable_filter)
        updates, moments = tx.update(gradients, state.opt_state, before)
        nnx.update(model, optax.apply_updates(before, updates))
        return dataclasses.replace(state, step=state.step + 1, params=nnx.state(model), opt_state=moments), loss

    options = {"keep_period": config.keep_period, "overwrite": False, "resume": False}
    manager, _ = checkpoints.initialize_checkpoint_dir(config.checkpoint_dir, **options)
    batches, losses = loader(config, data, shuffle=True, num_batches=config.num_train_steps), []
    everywhere = jax.sharding.NamedSharding(jax.make_mesh((jax.device_count(),), ("B",)), jax.sharding.PartitionSpec())
    state = jax.device_put(dataclasses.replace(state, step=np.int32(0)), everywhere)
    for index, batch in enumerate(batches):
        state, loss = advance(state, *batch)
        losses.append(float(loss))
        if index in (0, config.num_train_steps - 1):
            checkpoints.save_state(manager, state, batches, index)
    manager.close()
    return losses, state
