"""Compiles in about a quarter of the time, to programs that run at half the speed and round otherwise.

So this is only for a test that compares within a tolerance, or compares a program with itself. That two programs agree
to the bit must be shown with the code generator that users have.
"""

import functools
import os

import jax
import pytest
from jax._src import compiler

_patches: list[pytest.MonkeyPatch] = []


@functools.cache
def options():
    """The second option takes XLA's plainer code generator, in the releases that have two."""
    plain = {"xla_backend_optimization_level": 0}
    plainer = plain | {"xla_cpu_use_fusion_emitters": False}
    try:
        jax.jit(lambda: 0).lower().compile(plainer)
    except jax.errors.JaxRuntimeError:
        return plain
    return plainer


def variables():
    """The environment variables that do the same for a command."""
    flags = [f"--{name}={str(value).lower()}" for name, value in options().items()]
    return {"XLA_FLAGS": " ".join([os.environ["XLA_FLAGS"], *flags])}


def switch(on):
    """Applies to this process and to the commands that it starts. JAX has no public setting for the second option."""
    if on and not _patches:
        stock, added, patch = compiler.get_compile_options, options(), pytest.MonkeyPatch()

        def with_options(*arguments, env_options_overrides=None, **more):
            return stock(*arguments, env_options_overrides=added | (env_options_overrides or {}), **more)

        patch.setenv("XLA_FLAGS", variables()["XLA_FLAGS"])
        patch.setattr(compiler, "get_compile_options", with_options)
        _patches.append(patch)
    elif _patches and not on:
        _patches.pop().undo()
        jax.clear_caches()  # No later test may get these programs.
