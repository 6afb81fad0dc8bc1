"""Small checkpoints that the real LeRobot saves, and LeRobot's own way of running them."""

import json
from pathlib import Path

import numpy as np
import torch
from lerobot.configs.policies import PreTrainedConfig
from lerobot.configs.types import FeatureType, PolicyFeature
from lerobot.policies import factory
from lerobot.policies.utils import prepare_observation_for_inference

BACKBONE = "HuggingFaceTB/SmolVLM2-256M-Video-Instruct"
IMAGE, WRIST, STATE = "observation.images.image", "observation.images.image2", "observation.state"
ENVIRONMENT = "observation.environment_state"
OURS = {IMAGE: "observation/image", WRIST: "observation/wrist_image", STATE: "observation/state"}
SIDE = 40

ACT = {"dim_model": 16, "n_heads": 2, "dim_feedforward": 32, "n_encoder_layers": 1, "n_vae_encoder_layers": 1}
ACT |= {"chunk_size": 6, "n_action_steps": 4}
DIFFUSION = {"horizon": 8, "n_action_steps": 3, "down_dims": (8, 16), "diffusion_step_embed_dim": 8, "n_groups": 2}
DIFFUSION |= {"num_inference_steps": 3, "spatial_softmax_num_keypoints": 4, "clip_sample": False}
DIFFUSION |= {"num_train_timesteps": 10, "beta_schedule": "linear"}
SMOLVLA = {"chunk_size": 12, "n_action_steps": 10, "num_steps": 2, "num_vlm_layers": 2}
SMOLVLA |= {"resize_imgs_with_padding": (64, 64)}


def write_backbone(folder):
    """SmolVLM's real processor, with a config for a model of a few million weights."""
    from transformers import AutoConfig, AutoProcessor

    config = AutoConfig.from_pretrained(BACKBONE)
    small = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
    config.text_config.update(small | {"num_key_value_heads": 1, "head_dim": 16})
    config.vision_config.update(small | {"image_size": 64})
    config.save_pretrained(folder)
    AutoProcessor.from_pretrained(BACKBONE).save_pretrained(folder)
    return folder


def _statistics(shape, rng):
    shape = (3, 1, 1) if len(shape) == 3 else shape
    mean, spread = rng.uniform(-0.2, 0.4, shape), rng.uniform(0.2, 0.6, shape)
    values = {"mean": mean, "std": spread, "min": mean - 2 * spread, "max": mean + 2 * spread}
    values |= {"q01": mean - spread, "q99": mean + spread}
    return {name: torch.tensor(value, dtype=torch.float32) for name, value in values.items()}


def save(folder, kind, cameras=(IMAGE, WRIST), vectors=None, renamed=None, **fields):
    """Saves a policy with perturbed weights, as a training on a GPU that began from ImageNet's weights would."""
    torch.manual_seed(0)
    inputs = {name: PolicyFeature(FeatureType.VISUAL, (3, SIDE, SIDE)) for name in cameras}
    for name, size in (vectors or {STATE: 8}).items():
        inputs[name] = PolicyFeature(FeatureType.ENV if name == ENVIRONMENT else FeatureType.STATE, (size,))
    outputs = {"action": PolicyFeature(FeatureType.ACTION, (7,))}
    config = factory.make_policy_config(kind, input_features=inputs, output_features=outputs, device="cpu", **fields)
    if has_backbone := hasattr(config, "pretrained_backbone_weights"):
        config.pretrained_backbone_weights = None
    policy = factory.get_policy_class(kind)(config)
    with torch.no_grad():
        for weight in policy.parameters():
            weight.add_(0.02 * torch.randn_like(weight))
    policy.save_pretrained(folder)
    rng = np.random.default_rng(0)
    statistics = {name: _statistics(feature.shape, rng) for name, feature in (inputs | outputs).items()}
    before, after = factory.make_pre_post_processors(config, dataset_stats=statistics)
    before.steps[0].rename_map = renamed or {}
    before.save_pretrained(folder)
    after.save_pretrained(folder)
    for path in (folder / "config.json", folder / "policy_preprocessor.json"):
        path.write_text(path.read_text().replace('"device": "cpu"', '"device": "cuda"'))
    if has_backbone:
        edit(folder / "config.json", lambda own: own.update(pretrained_backbone_weights="ResNet18_Weights.DEFAULT"))
    return folder


def edit(path, change):
    """Changes a JSON file, and leaves alone any file that it is a link to."""
    content = json.loads(path.read_text())
    change(content)
    path.unlink()
    path.write_text(json.dumps(content))


def linked(source, folder, **config):
    """A checkpoint of links to another's files, with other values in its config."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in Path(source).iterdir():
        (folder / path.name).symlink_to(path)
    edit(folder / "config.json", lambda own: own.update(config))
    return folder


def frames(count, names=(IMAGE, WRIST, STATE), seed=0, size=(SIDE, SIDE)):
    """Raw observations under LeRobot's names."""
    rng = np.random.default_rng(seed)

    def draw(name):
        return rng.integers(0, 256, (*size, 3), np.uint8) if "image" in name else rng.uniform(-1, 1, 8).astype("f")

    return [{name: draw(name) for name in names} for _ in range(count)]


def ours(frame, prompt="put the bowl on the plate"):
    """An observation under vlajax's keys, which are LeRobot's own for a policy that is not one for LIBERO."""
    keys = {} if ENVIRONMENT in frame else OURS
    return {**{keys.get(name, name): value for name, value in frame.items()}, "prompt": prompt}


class Stock:
    """A checkpoint as LeRobot's own commands load and ask it."""

    def __init__(self, folder):
        config = PreTrainedConfig.from_pretrained(folder, cli_overrides=["--device=cpu"])
        config.pretrained_backbone_weights = None
        self.policy = factory.get_policy_class(config.type).from_pretrained(folder, config=config, strict=True)
        on_cpu = {"device_processor": {"device": "cpu"}}
        self.before, self.after = factory.make_pre_post_processors(config, str(folder), preprocessor_overrides=on_cpu)

    def _batch(self, frame, prompt):
        return self.before(prepare_observation_for_inference(dict(frame), torch.device("cpu"), prompt))

    @torch.inference_mode()
    def chunk(self, frame, prompt, noise=None):
        options = {} if noise is None else {"noise": torch.from_numpy(noise)[None]}
        return self.after(self.policy.predict_action_chunk(self._batch(frame, prompt), **options))[0].float().numpy()

    @torch.inference_mode()
    def step(self, frame, prompt="", noise=None):
        options = {} if noise is None else {"noise": torch.from_numpy(noise)[None]}
        return self.after(self.policy.select_action(self._batch(frame, prompt), **options)).numpy()
