"""JAX's persistent compilation cache, and the word that it is compiling.

The command line imports this module before it knows whether it needs JAX, so each function imports JAX itself.
"""

import contextlib
import functools
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from vlajax.errors import log
from vlajax.progress import waiting


def cache_folder() -> Path:
    """Where vlajax keeps what it can compute again."""
    return Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "vlajax"


def keep_every_program() -> None:
    """For a process that vlajax owns. By default JAX keeps only slow programs, and ours are many quick ones."""
    import jax

    if "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS" not in os.environ:
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
    keep_compiled_programs()


def keep_compiled_programs() -> None:
    """Turns the cache on, unless the user has already placed it or turned it off, or it would give wrong results.

    The cache serves the whole process. vlajax's own loops are safe under any, but the user's and openpi's are not.
    """
    import jax
    from jax.experimental.compilation_cache import compilation_cache

    from vlajax.devices import batching  # noqa: F401  It may choose the number of devices, before JAX starts below.
    from vlajax_kernels.loops import CACHE_SKIPS_LOOPS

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
def announce_compiling() -> None:
    """Says so whenever JAX takes long to trace, lower or compile a program.

    JAX's public events tell only when each of these has ended. So the timer that it puts around them is wrapped, and
    left alone in a release that lacks it.
    """
    with contextlib.suppress(ImportError, AttributeError):
        from jax._src import dispatch

        timer = dispatch.log_elapsed_time

        @contextlib.contextmanager
        def announced(*arguments: Any, **options: Any) -> Iterator[Any]:
            with waiting("Compiling"), timer(*arguments, **options) as timed:
                yield timed

        vars(dispatch).update(log_elapsed_time=announced)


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
                _warn_once(_folder_in_use(), error.strerror)

        vars(entries).update(get_executable_and_time=read_or_drop, put_executable_and_time=write_or_drop)


def _folder_in_use() -> str:
    import jax

    return jax.config.values["jax_compilation_cache_dir"]


def _drop(key: str) -> None:
    with contextlib.suppress(OSError):
        Path(_folder_in_use(), f"{key}-cache").unlink()


@functools.cache
def _warn_once(folder: str, reason: str | None) -> None:
    log.warning("Compiled programs cannot be kept in %s (%s). Set JAX_COMPILATION_CACHE_DIR.", folder, reason)
