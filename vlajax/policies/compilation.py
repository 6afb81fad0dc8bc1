"""JAX's persistent compilation cache."""

import os
from pathlib import Path

import jax
from jax.experimental.compilation_cache import compilation_cache

from vlajax.files.errors import log
from vlajax_kernels.loops import CACHE_SKIPS_LOOPS


def keep_every_program() -> None:
    """For a process that vlajax owns. By default JAX keeps only slow programs, and ours are many quick ones."""
    if "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS" not in os.environ:
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
    keep_compiled_programs()


def keep_compiled_programs() -> None:
    """Turns the cache on, unless the user has already placed it or turned it off, or it would give wrong results.

    The cache serves the whole process. vlajax's own loops are safe under any, but the user's and openpi's are not.
    """
    settings = jax.config.values
    if CACHE_SKIPS_LOOPS and jax.default_backend() == "cpu":
        return
    if settings["jax_compilation_cache_dir"] is not None or not settings["jax_enable_compilation_cache"]:
        return
    folder = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "vlajax" / "jax"
    try:
        # JAX runs what it finds there, so nobody else may write to it.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        log.warning(
            "Compiled programs cannot be kept in %s (%s). Set JAX_COMPILATION_CACHE_DIR.", folder, error.strerror
        )
        return
    compilation_cache.set_cache_dir(str(folder))
    # JAX decides at its first compilation whether there is a cache, and that may be past.
    compilation_cache.reset_cache()
