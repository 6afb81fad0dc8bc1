"""JAX's persistent compilation cache."""

import os
from pathlib import Path

import jax
from jax.experimental.compilation_cache import compilation_cache

from vlajax.files.errors import log


def keep_compiled_programs() -> None:
    """Turns the cache on, unless the user has already placed it or turned it off."""
    settings = jax.config.values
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
