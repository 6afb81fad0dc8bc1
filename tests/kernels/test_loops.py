import os
import subprocess
import sys

import pytest

SCRIPT = """
import jax, numpy as np, vlajax, vlajax_kernels
from vlajax_kernels.loops import CACHE_SKIPS_LOOPS

hits = []
jax.monitoring.register_event_listener(lambda event, **_: hits.append(event.endswith("cache_hits")))
traces = np.random.default_rng(0).integers(4, size=(2, 4096, 40))
act = lambda seen, step: jax.numpy.full((5, 7), seen["observation/image"].mean() / 2550)
grow = lambda x: jax.lax.while_loop(lambda x: x.sum() < 1e4, lambda x: 2 * x @ x, x).sum()

def results():
    jax.clear_caches()
    rollout = jax.jit(lambda key: vlajax.tabletop_rollout(act, 0, key=key)[1].sim_steps)
    own = [vlajax_kernels.lcs_length(*traces).sum(), vlajax_kernels.edit_distance(*traces).sum()]
    return [int(each) for each in (*own, rollout(jax.random.key(0)), jax.jit(grow)(np.full((300, 300), 1 / 300)))]

*compiled, plain = results()
*cached, plain_cached = results()
assert any(hits) and all(compiled) and cached == compiled, (compiled, cached)
assert CACHE_SKIPS_LOOPS or plain_cached == plain
"""


@pytest.mark.slow
def test_programs_from_the_persistent_cache_give_what_they_gave_when_compiled(tmp_path):
    cache = {"JAX_COMPILATION_CACHE_DIR": str(tmp_path), "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0"}
    subprocess.run([sys.executable, "-c", SCRIPT], env=os.environ | cache, check=True)
