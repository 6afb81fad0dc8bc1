"""Tries each part of the installation, for `vlajax doctor`."""

import contextlib
import dataclasses
import importlib.util
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import numpy as np

from vlajax.evaluation.cluster.connection import import_ray
from vlajax.plugins import import_extra
from vlajax.policies.lerobot import install as lerobot_install
from vlajax.policies.pi05 import install as openpi_install
from vlajax.progress import waiting
from vlajax.suites.base import IMAGE, STATE, Observation, Outcome, Resources, Sensors, Start, next_event
from vlajax.suites.libero import install
from vlajax.suites.registry import load_suite


@dataclasses.dataclass(frozen=True)
class Diagnosis:
    """The state of one part: `missing` if it is optional and not installed, and `broken` if it fails."""

    name: str
    status: Literal["ok", "missing", "broken"]
    detail: str


def _first_observation(suite_name: str) -> Observation:
    suite = load_suite(suite_name)
    with contextlib.closing(suite.simulators(Sensors((IMAGE, STATE)), Resources(workers=1))) as simulators:
        simulators.start(0, Start(task=0, seed=0, published=0 if suite.published_states else None))
        event = next_event(simulators)
    if isinstance(event, Outcome):
        raise RuntimeError(event.error)
    return event


def _jax() -> str:
    from vlajax.devices import environment

    return ", ".join(f"{name} {value}" for name, value in environment.describe().items())


def _mini() -> str:
    from vlajax.policies.registry import load_policy

    obs = {**_first_observation("tabletop"), "prompt": load_suite("tabletop").tasks[0].english}
    if not np.isfinite(load_policy("mini").infer(obs)["actions"]).all():
        raise RuntimeError("its actions are not finite. Reinstall vlajax.")
    return "answers a query on the tabletop"


def _encoder() -> str:
    import huggingface_hub

    from vlajax.policies.mini import encoder

    cached = huggingface_hub.try_to_load_from_cache(encoder.MODEL, "model.safetensors", revision=encoder.REVISION)
    if not isinstance(cached, str):
        raise LookupError("not downloaded yet; mini fetches it (480 MB) when it first meets text that is not bundled")
    return f"{encoder.MODEL} is in the cache"


def _interpreter() -> str:
    from vlajax.interpreter import encoder

    if not encoder.is_downloaded(encoder.DEFAULT_ENCODER):
        raise LookupError(f"not downloaded yet; interpret fetches {encoder.DEFAULT_ENCODER} (1.9 GB) at its first use")
    return f"{encoder.DEFAULT_ENCODER} is in the cache"


def _libero() -> str:
    suite = load_suite("libero_goal")
    versions = ", ".join(f"{name} {version}" for name, version in suite.versions().items())
    _first_observation(suite.name)
    return f"starts an episode with {versions}; renders with {suite.renderer()}"


def _accelerator() -> str:
    import jax

    if jax.default_backend() != "cpu":
        return f"{jax.device_count()} × {jax.devices()[0].device_kind}"
    for kind, devices, extra in (("an NVIDIA GPU", "nvidia[0-9]*", "cuda12"), ("a TPU", "accel[0-9]*", "tpu")):
        if any(Path("/dev").glob(devices)):
            raise LookupError(
                f'this machine has {kind}, but JAX does not use it. Run: pip install "jax[{extra}]=={jax.__version__}"'
            )
    raise LookupError("JAX sees no GPU or TPU. mini needs none; π0.5 takes many seconds a step without one")


def _openpi() -> str:
    openpi_install.import_openpi()
    from vlajax.policies.pi05 import adoption

    status = f"{adoption.try_without_weights()}; in {openpi_install.find_openpi()}"
    return "\n".join(filter(None, (status, openpi_install.moved_pins())))


def _lerobot() -> str:
    lerobot_install.import_lerobot()
    from vlajax.policies.lerobot import configuring

    return f"lerobot {lerobot_install.find_lerobot()}; its policies run on {configuring.choose_device(None)}"


def _tokenizer() -> str:
    if not (path := openpi_install.tokenizer_path()).is_file():
        raise LookupError(f"openpi fetches {openpi_install.TOKENIZER_URL} when it first loads a policy, to {path}")
    return str(path)


def _cloud_storage() -> str:
    if not importlib.util.find_spec("gcsfs"):
        raise LookupError("openpi needs gcsfs for gs:// addresses. Run: pip install gcsfs")
    return "gcsfs is installed"


def _agents() -> str:
    return ", ".join(f"{name} {import_extra(name, 'agents').__version__}" for name in ("openai", "sacrebleu"))


def _ray() -> str:
    return f"ray {import_ray().__version__}"


def _check(name: str, attempt: Callable[[], object], failing: Literal["missing", "broken"] = "broken") -> Diagnosis:
    try:
        with waiting(f"Trying {name}"):
            return Diagnosis(name, "ok", str(attempt()))
    except Exception as error:  # To name whatever is wrong is this command's job.
        return Diagnosis(name, failing, str(error) or type(error).__name__)


def doctor() -> list[Diagnosis]:
    """Tries each part of the installation for real, and downloads nothing.

    Returns:
        The `name`, `status` (`ok`, `missing` or `broken`) and `detail` of each part.

    >>> broken = [check.name for check in vlajax.doctor() if check.status == "broken"]  # doctest: +SKIP
    """
    checks = [_check("JAX", _jax), _check("mini", _mini), _check("text encoder", _encoder, "missing")]
    checks += [_check("interpreter", _interpreter, "missing")]
    libero = _check("LIBERO", install.package_root, "missing")
    checks += [_check("LIBERO", _libero) if libero.status == "ok" else libero]
    checks += [_check("accelerator", _accelerator, "missing"), _check("agents", _agents, "missing")]
    checks += [_check("Ray", _ray, "missing")]
    lerobot = _check("LeRobot", lerobot_install.find_lerobot, "missing")
    checks += [_check("LeRobot", _lerobot) if lerobot.status == "ok" else lerobot]
    if (openpi := _check("openpi", openpi_install.find_openpi, "missing")).status != "ok":
        return [*checks, openpi]
    downloads = [_check("tokenizer", _tokenizer, "missing"), _check("cloud storage", _cloud_storage, "missing")]
    return [*checks, _check("openpi", _openpi), *downloads]
