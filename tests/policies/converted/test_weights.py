"""Where each tensor goes, in which precision, and which sets of tensors are refused."""

import dataclasses
import json
import re
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
import safetensors.numpy

import vlajax
from benchmarks import oft_checkpoint, pi05_checkpoint
from benchmarks.pi05_checkpoint import EXPERT, LANGUAGE, PALIGEMMA, TINY, TINY_PI0, VISION, WEIGHTS
from support.pytorch_sources import POINTER, config, cut, leaves, rewritten, tensors, written
from vlajax.io import arrays
from vlajax.policies.pi05.converted import description, inventory
from vlajax.policies.pi05.converted.description import PUBLISHED

STORED = Path(__file__).parents[2] / "stored/pi05-checkpoint-v1"
SHAPES = pi05_checkpoint.shapes(TINY)
EMBEDDING, UP = "PaliGemma/llm/embedder/input_embedding", f"model.{LANGUAGE}.layers.1.mlp.up_proj.weight"


def source(name):
    return pi05_checkpoint.tensor(name, SHAPES[name])


@pytest.fixture(scope="module")
def converted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("weights")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(arrays, "_BYTES_IN_A_PIECE", 400 * 16 * 4)  # The embedding comes in four uneven pieces.
        return vlajax.convert_pi05(pi05_checkpoint.save_lerobot(folder / "source"), folder / "converted")


def test_openpis_products_with_the_converted_weights_are_pytorchs_with_the_sources(converted):
    found, rng = leaves(converted), np.random.default_rng(0)

    def check(name, formula, weight, inputs):
        x = rng.standard_normal(inputs)
        expected = source(f"{name}.weight").reshape(-1, x.size) @ x.ravel()
        np.testing.assert_allclose(np.einsum(formula, x, weight).ravel(), expected, atol=1e-12, err_msg=name)

    for prefix, end, sizes in ((LANGUAGE, "", TINY.language), (f"{EXPERT}.model", "_1", TINY.expert)):
        ours, theirs, width = "PaliGemma/llm/layers", f"{prefix}.layers.1", sizes.width
        check(f"{theirs}.self_attn.q_proj", "D,NDH->NH", found[f"{ours}/attn/q_einsum{end}/w"][1], width)
        for index, (letter, part) in enumerate((("k", "gate"), ("v", "up"))):
            keys, gates = found[f"{ours}/attn/kv_einsum{end}/w"], found[f"{ours}/mlp{end}/gating_einsum"]
            check(f"{theirs}.self_attn.{letter}_proj", "D,KDH->KH", keys[1, index], width)
            check(f"{theirs}.mlp.{part}_proj", "D,DF->F", gates[1, index], width)
        check(f"{theirs}.self_attn.o_proj", "NH,NHD->D", found[f"{ours}/attn/attn_vec_einsum{end}/w"][1], (2, 4))
        check(f"{theirs}.mlp.down_proj", "F,FD->D", found[f"{ours}/mlp{end}/linear"][1], sizes.mlp_dim)
    ours = "PaliGemma/img/Transformer/encoderblock/MultiHeadDotProductAttention_0"
    check(f"{VISION}.encoder.layers.0.self_attn.k_proj", "D,DNH->NH", found[f"{ours}/key/kernel"][0], 16)
    check(f"{VISION}.encoder.layers.0.self_attn.out_proj", "NH,NHD->D", found[f"{ours}/out/kernel"][0], (16, 1))
    check(f"{VISION}.embeddings.patch_embedding", "CYX,YXCD->D", found["PaliGemma/img/embedding/kernel"], (3, 14, 14))
    check("time_mlp_in", "I,IO->O", found["time_mlp_in/kernel"], 12)


def test_every_value_arrives_once_and_the_rest_is_listed(converted):
    account = json.loads((converted / "pi05-checkpoint.json").read_text())["tensors"]
    heads = {f"{part}.lm_head.weight" for part in (PALIGEMMA, EXPERT)}
    assert set(account["left_out"]) == {f"model.{name}" for name in heads}
    assert account["converted"] == len(SHAPES) - 2
    values = [source(name).ravel() for name in SHAPES.keys() - heads]
    found = [leaf.ravel() for leaf in leaves(converted).values()]
    np.testing.assert_array_equal(np.sort(np.concatenate(found)), np.sort(np.concatenate(values)), strict=True)
    np.testing.assert_array_equal(leaves(converted)[EMBEDDING], source(f"{LANGUAGE}.embed_tokens.weight"))
    assert description.read(converted).sizes == TINY


def test_the_stored_sample_opens_and_is_what_conversion_still_gives(converted):
    description.check_files(STORED)
    stored, now = description.read(STORED), description.read(converted)
    assert dataclasses.replace(stored, source=now.source) == now
    # The weights were drawn by NumPy, whose releases may draw otherwise.
    assert {path: (leaf.shape, leaf.dtype) for path, leaf in leaves(STORED).items()} == {
        path: (leaf.shape, leaf.dtype) for path, leaf in leaves(converted).items()
    }


def test_the_result_names_no_place_on_this_machine(converted):
    files = [each for each in converted.rglob("*") if each.is_file()]
    assert not [each for each in files if bytes(converted.parent) in each.read_bytes()]


@pytest.mark.parametrize("pi05", [True, False])
def test_every_name_and_shape_of_the_published_size_maps(pi05):
    sizes = dataclasses.replace(PUBLISHED, pi05=pi05)
    shapes = pi05_checkpoint.shapes(sizes)
    found = inventory.take(shapes)
    assert found.sizes == sizes
    assert (len(shapes), len(found.left_out)) == (813 if pi05 else 778, 2)
    assert {*found.stored_as.values(), *found.left_out} == set(shapes)


LAYOUTS = {
    "compiled": [("^", "model._orig_mod.")],
    "transformers 5.22": [(r"vision_model\.", "")],
    "transformers 4.51": [
        (r"paligemma\.model\.language_model", "paligemma.language_model.model"),
        (r"paligemma\.lm_head", "paligemma.language_model.lm_head"),
        (r"paligemma\.model\.", "paligemma."),
    ],
    "the time under π0's name": [("^time_mlp", "action_time_mlp")],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_other_layouts_of_names_give_the_same_weights(layout):
    def renamed(name):
        for old, new in LAYOUTS[layout]:
            name = re.sub(old, new, name)
        return name

    usual, found = inventory.take(SHAPES), inventory.take({renamed(name): shape for name, shape in SHAPES.items()})
    assert found.stored_as != usual.stored_as
    assert found.stored_as == {short: renamed(name) for short, name in usual.stored_as.items()}


def test_what_lerobot_drops_from_a_pi05_is_left_out():
    stale = {"state_proj.weight": (12, 32), f"{EXPERT}.model.norm.weight": (12,)}
    found = inventory.take(SHAPES | stale)
    assert found.sizes == TINY
    assert set(stale) <= set(found.left_out)


def test_a_tied_embedding_comes_from_the_head_and_shards_are_joined(tmp_path):
    folder = pi05_checkpoint.save_openpi(tmp_path / "source", TINY_PI0)
    held = safetensors.numpy.load_file(folder / WEIGHTS)
    (folder / WEIGHTS).unlink()
    oft_checkpoint.save_shards(folder, held, held.get)
    converted = vlajax.convert_pi05(folder, tmp_path / "converted")
    np.testing.assert_array_equal(leaves(converted)[EMBEDDING], held[f"{PALIGEMMA}.lm_head.weight"])
    np.testing.assert_array_equal(leaves(converted)["state_proj/kernel"], held["state_proj.weight"].T)
    assert description.read(converted).sizes == TINY_PI0


def test_each_weight_keeps_its_precision_and_a_mixed_stack_is_widened(lerobot, tmp_path):
    def narrowed(held):
        return held | {name: held[name].astype(ml_dtypes.bfloat16) for name in held if LANGUAGE in name and name != UP}

    rewritten(narrowed)(lerobot)
    held, found = safetensors.numpy.load_file(lerobot / WEIGHTS), leaves(vlajax.convert_pi05(lerobot, tmp_path / "to"))
    np.testing.assert_array_equal(found[EMBEDDING], held[f"model.{LANGUAGE}.embed_tokens.weight"], strict=True)
    assert found[EMBEDDING].dtype == ml_dtypes.bfloat16
    assert found["action_in_proj/kernel"].dtype == np.float32
    gate = held[UP.replace("up_", "gate_")].astype(np.float32)
    np.testing.assert_array_equal(found["PaliGemma/llm/layers/mlp/gating_einsum"][1], [gate.T, held[UP].T], strict=True)


def test_the_vision_towers_heads_are_assumed_aloud_or_given(caplog):
    assert inventory.take(SHAPES, vision_heads=4).sizes.vision.num_heads == 4
    inventory.take(pi05_checkpoint.shapes(PUBLISHED))
    assert not caplog.text
    assert inventory.take(SHAPES).sizes.vision.num_heads == 16
    assert "16 is assumed" in caplog.text
    with pytest.raises(vlajax.VlajaxError, match=r"16 wide, which 3 attention heads do not divide.*--vision-heads"):
        inventory.take(SHAPES, vision_heads=3)


def without(part):
    return rewritten(lambda held: {name: each for name, each in held.items() if not re.search(part, name)})


def zeros(*shape):
    return np.zeros(shape, np.float32)


REFUSED = {
    "cut": (cut(WEIGHTS), "model.safetensors is cut short or damaged"),
    "empty": (written(WEIGHTS, ""), "model.safetensors is cut short or damaged"),
    "a web page": (written(WEIGHTS, "<!DOCTYPE html><html>"), "model.safetensors is cut short or damaged"),
    "pointer": (written(WEIGHTS, POINTER), "model.safetensors is a Git LFS pointer"),
    "not finite": (tensors({UP: zeros(24, 16) + np.nan}), "layers.1.mlp.up_proj.weight has values that are not finite"),
    "quantised": (tensors({UP: np.zeros((24, 16), np.int8)}), "is I8, so it is quantised"),
    "missing": (tensors({UP: None}), "layers.1.mlp.up_proj.weight is missing"),
    "no embedding": (without(r"embed_tokens|paligemma\.lm_head"), "embed_tokens.weight is missing"),
    "unknown": (tensors({"model.value_head.weight": zeros(1, 12)}), "model.value_head.weight has no place"),
    "shape": (tensors({UP: zeros(16, 24)}), "is [16, 24], where the others call for [24, 16]"),
    "twice": (tensors({UP.removeprefix("model."): zeros(24, 16)}), "one weight under two names"),
    "lora": (tensors({UP.replace("weight", "lora_A.default.weight"): zeros(2, 16)}), "adapter, such as LoRA"),
    "fast": (without("gemma_expert"), "π0-FAST"),
    "another model": (rewritten(lambda _: {"conv.weight": zeros(2)}), "(conv.weight) are not those of π0.5 or π0"),
    "depths": (without(r"gemma_expert.model.layers.1"), "has 2 layers and its action expert has 1"),
    "resolution": (tensors({f"model.{VISION}.embeddings.position_embedding.weight": zeros(1024, 16)}), "resolution"),
    "padding": (config(max_state_dim=16, max_action_dim=16), "max_action_dim must be 32, as in its tensors"),
    "π0's weights": (
        lambda folder: pi05_checkpoint.save_weights(folder / WEIGHTS, pi05_checkpoint.shapes(TINY_PI0)),
        "type must be pi0, as its tensors are",
    ),
}


@pytest.mark.parametrize("case", REFUSED)
def test_bad_weights_are_refused_by_their_cause_and_leave_nothing(case, lerobot, refusal):
    change, message = REFUSED[case]
    change(lerobot)
    assert message in refusal(lerobot)
