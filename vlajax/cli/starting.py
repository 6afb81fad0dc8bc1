"""Starts a command: checks its options, sets JAX up for it, and imports its code, in that order."""

import contextlib
import gc
import importlib.machinery
import importlib.util
import os
import sys
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

import vlajax
from vlajax.devices import compilation
from vlajax.progress import waiting

_LOADING = "Loading the libraries"
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # Tracing and records make lasting objects too, which the default of 700 rescans.


@contextlib.contextmanager
def loading() -> Iterator[None]:
    """For a block of imports. These make many lasting objects, which the garbage collector is told to pass over."""
    is_starting = "jax" not in sys.modules and gc.isenabled()
    try:
        if is_starting:
            gc.disable()
        with waiting(_LOADING):
            yield
    finally:
        if is_starting:
            gc.freeze()
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            gc.enable()


def spare_gpu_memory() -> None:
    """JAX would otherwise reserve 75% of every GPU, on which a server or a training job may be running."""
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")


def _may_stay_on_cpu() -> bool:
    """Leaves the accelerators alone, unless `JAX_PLATFORMS` asks for them."""
    spare_gpu_memory()
    return not os.environ.get("JAX_PLATFORMS")


def _set_up_jax(*, on_cpu: bool) -> None:
    import jax

    if on_cpu:
        jax.config.update("jax_platforms", "cpu")
    compilation.announce_compiling()
    compilation.keep_every_program()


def with_policy(name: str, options: object, *, on_ray: bool = False) -> Any:
    """Starts a command that runs a policy, and returns the public function of this name.

    It takes no accelerator if the policy runs on a server, or on Ray, whose replicas need this machine's too.
    """
    with loading():
        from vlajax.cli import preflight
    preflight.check(options)
    policy = str(getattr(options, "policy", ""))
    is_served = policy.startswith(("ws:", "wss:"))
    if policy.startswith("lerobot:"):  # Torch needs the GPU, and a suite may start JAX before the policy loads.
        spare_gpu_memory()
    with loading():
        _set_up_jax(on_cpu=on_ray or (is_served and _may_stay_on_cpu()))
        return getattr(vlajax, name)


def without_policy(name: str) -> Any:
    """Starts a command that runs no policy, and returns the public function of this name."""
    stay_on_cpu()
    with loading():
        return getattr(vlajax, name)


def stay_on_cpu() -> None:
    """Sets JAX up for a command that runs no policy, but only once something imports it, since many need none."""
    on_cpu = _may_stay_on_cpu()
    if "jax" in sys.modules:
        _set_up_jax(on_cpu=on_cpu)
    else:
        sys.meta_path.insert(0, _AfterImport("jax", lambda: _set_up_jax(on_cpu=on_cpu)))


class _AfterImport:
    """A finder that calls a function once a package is imported, before the module that asked for it goes on."""

    def __init__(self, name: str, then: Callable[[], None]) -> None:
        self._name, self._then, self._is_finding = name, then, False

    def find_spec(self, name: str, *_: Any) -> importlib.machinery.ModuleSpec | None:
        if name != self._name or self._is_finding:
            return None
        self._is_finding = True
        try:
            spec: Any = importlib.util.find_spec(name)
        finally:
            self._is_finding = False
        if spec is None:
            return None
        execute = spec.loader.exec_module

        @waiting(_LOADING)
        def execute_and_call(module: ModuleType) -> None:
            execute(module)
            self._then()

        spec.loader.exec_module = execute_and_call
        return spec
