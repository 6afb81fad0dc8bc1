"""Saves small π0.5 and π0 checkpoints with the real LeRobot, loads each again, and stores the actions that it gives.

Run it in LeRobot's environment: `python lerobot_reference.py OUT TOKENIZER [CASE...]`.
`TOKENIZER` is a SentencePiece model that stands in for PaliGemma's, trained with `pytorch_cases.SPECIAL_TOKENS`.
"""

import contextlib
import dataclasses
import functools
import importlib.metadata
import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import safetensors
import torch
from lerobot.configs.policies import PreTrainedConfig
from lerobot.configs.types import FeatureType, NormalizationMode, PolicyFeature
from lerobot.policies import factory
from lerobot.policies.utils import prepare_observation_for_inference

import pytorch_cases
import pytorch_models


@contextlib.contextmanager
def stand_in_tokenizer(model: Path) -> Iterator[None]:
    """Works in a folder where the hub's name for PaliGemma's tokenizer is the path of the stand-in."""
    with tempfile.TemporaryDirectory() as home:
        folder = Path(home, "google/paligemma-3b-pt-224")
        folder.mkdir(parents=True)
        shutil.copy(model, folder / "tokenizer.model")
        settings = {"tokenizer_class": "GemmaTokenizer", "add_bos_token": True}
        (folder / "tokenizer_config.json").write_text(json.dumps(settings))
        with contextlib.chdir(home):
            yield


def resize(kind: str, sizes: pytorch_models.Sizes) -> None:
    """Makes LeRobot build and load a kind of policy at these sizes."""
    module: Any = importlib.import_module(f"lerobot.policies.{kind}.modeling_{kind}")
    module.get_gemma_config = functools.partial(sizes.gemma, module.GemmaConfig)
    pytorch_models.resize(module, sizes)


def save(case: pytorch_cases.Case, folder: Path, seed: int = 0) -> None:
    """Writes a checkpoint with random weights as LeRobot's training does."""
    inputs = {name: PolicyFeature(FeatureType.VISUAL, (3, 256, 256)) for name in case.features or case.cameras}
    inputs[pytorch_cases.STATE] = PolicyFeature(FeatureType.STATE, (case.state[1],))
    outputs = {"action": PolicyFeature(FeatureType.ACTION, (case.actions,))}
    fields = dict(case.config)
    dtype = fields.pop("dtype", "float32")
    if modes := fields.get("normalization_mapping"):
        fields["normalization_mapping"] = {name: NormalizationMode(mode) for name, mode in modes.items()}
    config = factory.make_policy_config(
        case.kind, input_features=inputs, output_features=outputs, device="cpu", **fields
    )
    config.dtype = dtype if isinstance(config.dtype, str) else getattr(torch, dtype)  # It is a name before 0.7.
    policy = factory.get_policy_class(case.kind)(config)
    pytorch_models.redraw(policy, seed)
    policy.save_pretrained(folder)
    statistics = {pytorch_cases.STATE: case.statistics(case.state[1]), "action": case.statistics(case.actions)}
    before, after = factory.make_pre_post_processors(config, dataset_stats=statistics)
    before.steps[0].rename_map = case.renamed
    before.save_pretrained(folder)
    after.save_pretrained(folder)


class Loaded:
    """A checkpoint that LeRobot has read from its folder, with its saved processors."""

    def __init__(self, folder: Path, dtype: str = "float32") -> None:
        config = PreTrainedConfig.from_pretrained(folder, cli_overrides=[f"--dtype={dtype}"])
        self.policy = factory.get_policy_class(config.type).from_pretrained(folder, config=config, strict=True)
        self.before, self.after = factory.make_pre_post_processors(config, pretrained_path=str(folder))
        self.noise_shape = (config.chunk_size, config.max_action_dim)
        # LeRobot keeps its initial weights, and raises nothing, when it cannot load a file.
        with safetensors.safe_open(folder / "model.safetensors", "pt") as stored:
            saved = stored.get_tensor("model.action_out_proj.weight")
        if not torch.equal(saved, self.policy.model.action_out_proj.weight):
            raise SystemExit(f"LeRobot did not load the weights in {folder}.")

    @torch.inference_mode()
    def act(self, observation: dict[str, Any], noise: np.ndarray) -> np.ndarray:
        """The whole chunk of actions for a raw observation."""
        arrays = {name: value for name, value in observation.items() if name != "prompt"}
        batch = prepare_observation_for_inference(arrays, torch.device("cpu"), observation["prompt"])
        chunk = self.policy.predict_action_chunk(self.before(batch), noise=torch.from_numpy(noise)[None])
        return self.after(chunk)[0].numpy()


def main(out: Path, tokenizer: Path, names: list[str]) -> None:
    """Makes a folder under `out` for each case that is named, or else for all."""
    with stand_in_tokenizer(tokenizer):
        for name in names or pytorch_cases.LEROBOT:
            case, sizes, folder = pytorch_cases.LEROBOT[name], pytorch_models.Sizes(), out / name
            resize(case.kind, dataclasses.replace(sizes, vision=(*sizes.vision[:3], case.vision_heads)))
            save(case, folder / "checkpoint", seed=list(pytorch_cases.LEROBOT).index(name))
            (folder / "release.txt").write_text(importlib.metadata.version("lerobot"))
            loaded = Loaded(folder / "checkpoint")
            for seed, (label, query) in enumerate(pytorch_cases.QUERIES.items()):
                observation = case.observation(query, seed)
                noise = np.random.default_rng(seed).standard_normal(loaded.noise_shape, np.float32)
                pytorch_cases.save_answer(folder, label, observation, noise, loaded.act(observation, noise))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), sys.argv[3:])
