"""LeRobot's side of `benchmark_lerobot.py`, which starts it in LeRobot's environment.

It saves a π0.5 of the published widths, and then answers each line of JSON on its input with one timed call.
"""

import contextlib
import importlib.metadata
import json
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch

import lerobot_reference
import pytorch_cases
import pytorch_models

_EMPTY = f"{pytorch_cases.IMAGES}empty_camera_0"


def timed_call(loaded: lerobot_reference.Loaded, *, empty_camera: bool) -> dict[str, Any]:
    """Times the preprocessor, the model and the postprocessor together, with or without the config's empty camera."""
    config, (observation, noise) = loaded.policy.config, pytorch_cases.timed_query()
    features = config.input_features
    config.input_features = {name: each for name, each in features.items() if empty_camera or name != _EMPTY}
    wall, cpu = time.perf_counter(), time.process_time()
    actions = loaded.act(observation, noise)
    times = time.perf_counter() - wall, time.process_time() - cpu
    config.input_features = features
    return {"times": times, "actions": actions.astype(np.float64).tolist()}


def main(folder: Path, tokenizer: Path, layers: int) -> None:
    """SigLIP is cut in proportion, from 27 layers for Gemma's 18. The small vocabulary changes no step's work."""
    sizes = pytorch_models.Sizes(
        (2048, layers, 16_384, 8, 1, 256), (1024, layers, 4096, 8, 1, 256), (1152, layers * 3 // 2, 4304, 16)
    )
    answers, loaded = sys.stdout, {}
    with contextlib.redirect_stdout(sys.stderr), lerobot_reference.stand_in_tokenizer(tokenizer):
        lerobot_reference.resize("pi05", sizes)
        lerobot_reference.save(pytorch_cases.TIMED, folder)
        about = f"LeRobot {importlib.metadata.version('lerobot')}, torch {torch.__version__}"
        print(json.dumps(f"{about} with {torch.get_num_threads()} threads"), file=answers, flush=True)
        for line in sys.stdin:
            dtype, empty_camera = json.loads(line)
            if dtype not in loaded:
                loaded.clear()
                loaded[dtype] = lerobot_reference.Loaded(folder, dtype)
            print(json.dumps(timed_call(loaded[dtype], empty_camera=empty_camera)), file=answers, flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
