"""JAX's persistent compilation cache."""

import contextlib
import functools
import os
from pathlib import Path
from typing import Any

import jax
from jax.experimental.compilation_cache import compilation_cache

from vlajax.devices import batching  # noqa: F401  It may choose the number of devices, before JAX starts below.
from vlajax.errors import log
from vlajax_kernels.loops import CACHE_SKIPS_LOOPS


def cache_folder() -> Path:
    """Where vlajax keeps what it can compute again."""
    return Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "vlajax"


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
    _replace_damaged_entries()
    if CACHE_SKIPS_LOOPS and jax.default_backend() == "cpu":
        return
    if settings["jax_compilation_cache_dir"] is not None or not settings["jax_enable_compilation_cache"]:
        return
    folder = cache_folder() / "jax"
    try:
        # JAX runs what it finds there, so nobody else may write to it.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        _warn_once(str(folder), error.strerror)
        return
    compilation_cache.set_cache_dir(str(folder))
    # JAX decides at its first compilation whether there is a cache, and that may be past.
    compilation_cache.reset_cache()


@functools.cache
def _replace_damaged_entries() -> None:
    """JAX writes an entry in place and never over another, so one that a full disk or a kill cut short would stay.

    It has no public hook for this. So its two functions are wrapped, and left alone in a release that lacks them.
    """
    with contextlib.suppress(ImportError, AttributeError):
        from jax._src import compilation_cache as entries

        read, write = entries.get_executable_and_time, entries.put_executable_and_time

        def read_or_drop(key: str, *arguments: Any, **options: Any) -> Any:
            try:
                return read(key, *arguments, **options)
            except Exception:  # The decompressor and XLA each have errors of their own.
                _drop(key)
                return None, None

        def write_or_drop(key: str, *arguments: Any, **options: Any) -> None:
            try:
                write(key, *arguments, **options)
            except OSError as error:
                _drop(key)
                _warn_once(jax.config.values["jax_compilation_cache_dir"], error.strerror)

        vars(entries).update(get_executable_and_time=read_or_drop, put_executable_and_time=write_or_drop)


def _drop(key: str) -> None:
    with contextlib.suppress(OSError):
        Path(jax.config.values["jax_compilation_cache_dir"], f"{key}-cache").unlink()


@functools.cache
def _warn_once(folder: str, reason: str | None) -> None:
    log.warning("Compiled programs cannot be kept in %s (%s). Set JAX_COMPILATION_CACHE_DIR.", folder, reason)
