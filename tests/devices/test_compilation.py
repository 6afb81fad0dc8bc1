import contextlib
import resource

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.experimental.compilation_cache import compilation_cache

from vlajax.devices import compilation

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def cache(tmp_path):
    before = jax.config.jax_compilation_cache_dir
    compilation_cache.set_cache_dir(str(tmp_path))
    compilation_cache.reset_cache()
    compilation.keep_every_program()
    yield tmp_path
    compilation_cache.set_cache_dir(before)
    compilation_cache.reset_cache()


def compile_afresh():
    def doubled(x):
        return 2 * jnp.sin(x)

    np.testing.assert_allclose(jax.jit(doubled)(np.float32(1)), 2 * np.sin(1), rtol=1e-5)


def test_an_entry_that_was_cut_short_is_written_again(cache):
    compile_afresh()
    [entry] = cache.glob("jit_doubled-*-cache")
    entry.write_bytes(entry.read_bytes()[:100])
    compile_afresh()
    assert entry.stat().st_size > 100


def test_a_full_disk_leaves_no_entry_and_is_named_once(cache, caplog):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        compile_afresh()
        compile_afresh()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not list(cache.glob("*-cache"))
    assert caplog.text.count("Compiled programs cannot be kept") == 1


def test_tracing_and_compiling_are_waits(monkeypatch):
    waits, traced_during = [], []

    @contextlib.contextmanager
    def waiting(label):
        waits.append(label)
        yield
        waits.append("ended")

    monkeypatch.setattr(compilation, "waiting", waiting)
    compilation.announce_compiling()
    lowered = jax.jit(lambda x: traced_during.extend(waits[-1:]) or x).lower(np.float32(1))
    waits.clear()
    lowered.compile()
    assert (traced_during, waits) == (["Compiling"], ["Compiling", "ended"])
