"""Tiny policies with random weights, with which to try vlajax or test your own code offline.

They solve no task. On the command line, each is a policy such as `py:vlajax.testing:toy_policy`.
"""

import os
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

import vlajax

__all__ = ["observation", "oft_policy", "pi05_policy", "toy_policy", "write_recordings"]


def toy_policy(seed: int = 0) -> "vlajax.AlignablePolicy":
    """The smallest alignable policy: three layers of width 6, which read the prompt and the robot's state.

    >>> from vlajax import testing
    >>> testing.toy_policy().infer(testing.observation())["actions"].shape
    (3, 7)
    """
    from vlajax.testing.toy import StateToy

    return StateToy(seed)


def oft_policy(dtype: str = "float32") -> "vlajax.AlignablePolicy":
    """OpenVLA-OFT's architecture with four narrow layers, which computes in `float32` or `bfloat16`.

    >>> from vlajax import testing
    >>> testing.oft_policy().layout.layers
    4
    """
    from vlajax.testing import tiny_oft

    return tiny_oft.random_policy(dtype=_checked(dtype))


def pi05_policy(dtype: str = "float32") -> "vlajax.AlignablePolicy":
    """π0.5 from openpi's own modules, with four narrow layers and a stand-in tokenizer. It needs openpi.

    >>> from vlajax import testing
    >>> testing.pi05_policy().layout.layers  # doctest: +SKIP
    4
    """
    from vlajax.policies.pi05.install import import_openpi

    import_openpi()
    from vlajax.testing import tiny_pi05

    config = tiny_pi05.train_config(tiny_pi05.TinyConfig(dtype=_checked(dtype)))
    users_home = os.environ.get("OPENPI_DATA_HOME")
    with tempfile.TemporaryDirectory() as home:  # The stand-in must never replace the real tokenizer in openpi's cache.
        tiny_pi05.save_tokenizer(Path(home))
        os.environ["OPENPI_DATA_HOME"] = home
        try:
            return vlajax.from_openpi(tiny_pi05.stock_policy(config))
        finally:
            del os.environ["OPENPI_DATA_HOME"]
            if users_home is not None:
                os.environ["OPENPI_DATA_HOME"] = users_home


def observation(seed: int = 0, prompt: str = "put the bowl on the plate") -> dict[str, Any]:
    """A random observation with LIBERO's keys, which each of these policies can read.

    >>> from vlajax import testing
    >>> sorted(testing.observation())
    ['observation/image', 'observation/state', 'observation/wrist_image', 'prompt']
    """
    rng = np.random.default_rng(seed)
    images = {key: rng.integers(256, size=(256, 256, 3), dtype=np.uint8) for key in ("image", "wrist_image")}
    arrays = {**images, "state": rng.uniform(-0.5, 0.5, 8)}
    return {**{f"observation/{key}": value for key, value in arrays.items()}, "prompt": prompt}


def write_recordings(folder: str | os.PathLike[str]) -> Path:
    """Writes a LeRobot data set into a new folder, with a scripted expert's episode for each tabletop task.

    >>> from vlajax import testing
    >>> vlajax.scan("mini", data=testing.write_recordings("data/tabletop"), out="scans/first")  # doctest: +SKIP
    """
    from vlajax.testing import data_sets

    if (root := Path(folder)).exists() and (root.is_file() or any(root.iterdir())):
        raise vlajax.VlajaxError(f"{root} exists already. Name a new folder, so that no recording is overwritten.")
    return data_sets.write_tabletop(root)


def _checked(dtype: str) -> str:
    if dtype not in ("float32", "bfloat16"):
        raise vlajax.VlajaxError(f"dtype must be float32 or bfloat16, not {dtype!r}.")
    return dtype
