"""Conversion against the real models at both of its ends: PyTorch's names, and stock openpi's tree and loaders."""

import dataclasses
import json
from pathlib import Path

import jax
import numpy as np
import pytest
from flax import nnx, traverse_util
from openpi.models import model as openpi_model
from openpi.models import pi0_config
from openpi.shared import normalize
from openpi.training import config as openpi_config
from openpi.training import weight_loaders

import vlajax
from benchmarks import pi05_checkpoint
from support import pytorch_scripts
from support.pytorch_sources import leaves
from vlajax.policies.pi05.converted import description, inventory
from vlajax.policies.pi05.converted.conversion import Conversion
from vlajax.policies.pi05.converted.description import PUBLISHED
from vlajax.policies.pi05.converted.model import SizedConfig

STORED = Path(__file__).parents[2] / "stored/pi05-checkpoint-v1"


def openpis_tree(config):
    return nnx.state(nnx.eval_shape(config.create, jax.random.key(0))).to_pure_dict()


def shapes_in(tree):
    return {path: leaf.shape for path, leaf in traverse_util.flatten_dict(tree).items()}


def converted_shapes(shapes):
    """The shape of each leaf that conversion makes. Its arrays are of a type whose values take no bytes."""
    found = {}
    for weight in inventory.take(shapes).weights:
        first, *rest = weight.piece([np.empty(weight.source_shape, []) for _ in weight.parts]).shape
        found[weight.path] = (first * len(weight.layers), *rest)
    return found


@pytest.mark.parametrize("library", ["lerobot", "openpi"])
def test_every_real_name_and_shape_maps_onto_openpis_own_tree(library):
    models = json.loads(pytorch_scripts.run(library, "pytorch_shapes", library).splitlines()[-1])
    for kind in ("pi05", "pi0"):
        real = {name: tuple(shape) for name, shape in models[kind].items()}
        sizes, found = dataclasses.replace(PUBLISHED, pi05=kind == "pi05"), inventory.take(real)
        assert found.sizes == sizes
        assert [name.split(".")[-2] for name in found.left_out] == ["lm_head"] * 2
        assert converted_shapes(real) == shapes_in(openpis_tree(pi0_config.Pi0Config(pi05=sizes.pi05)))
        if library == "openpi":
            assert real == pi05_checkpoint.shapes(sizes)


def test_a_model_with_one_attention_head_gets_the_tree_that_openpi_gives_it():
    tiny = pi05_checkpoint.TINY
    parts = {name: dataclasses.replace(getattr(tiny, name), num_heads=1) for name in ("language", "expert")}
    sizes = dataclasses.replace(tiny, **parts)
    wanted = shapes_in(openpis_tree(SizedConfig(pi05=True, sizes=sizes)))
    assert converted_shapes(pi05_checkpoint.shapes(sizes)) == wanted


@pytest.mark.parametrize("made", ["here", "stored"])
def test_stock_openpi_loads_the_weights_and_the_statistics(made, tmp_path):
    """The stored sample was written by Orbax 0.12, which the newest environment and LeRobot's have."""
    folder = STORED
    if made == "here":
        folder = vlajax.convert_pi05(pi05_checkpoint.save_lerobot(tmp_path / "source"), tmp_path / "converted")
    wanted = openpis_tree(SizedConfig(pi05=True, sizes=description.read(folder).sizes))
    loaded = weight_loaders.CheckpointWeightLoader(str(folder / "params")).load(wanted)
    for tree in (loaded, openpi_model.restore_params(folder / "params")):
        assert shapes_in(tree) == shapes_in(wanted)
        np.testing.assert_equal(jax.device_get(traverse_util.flatten_dict(tree, sep="/")), leaves(folder))
    statistics = normalize.load(folder / "assets/lerobot")
    np.testing.assert_allclose(statistics["actions"].q99, pi05_checkpoint.statistics(7)["q99"], rtol=1e-6)


def test_the_metadata_that_openpis_training_saves_names_the_config(tmp_path):
    torch = pytest.importorskip("torch")
    folder = pi05_checkpoint.save_openpi(tmp_path)
    for name in ("pi05_libero", "pi05_aloha_pen_uncap", "pi05_full_droid_finetune"):
        config = openpi_config.get_config(name)
        torch.save({"global_step": 1, "config": dataclasses.asdict(config)}, folder / "metadata.pt")
        found = Conversion(str(folder), config=None, lerobot=None, vision_heads=16).description.behaviour
        assert (found.config, found.assumed) == (name, False)
        assert found.model == {
            field: getattr(config.model, field) for field in ("action_horizon", "max_token_len", "discrete_state_input")
        }
