"""Converted checkpoints against the real LeRobot and openpi's real PyTorch model, in float32 from raw observations.

`pytest -rP` prints the differences. `VLAJAX_TEST_LEROBOT` may name any release of LeRobot from 0.4 on.
"""

import functools
import json

import numpy as np
import pytest
import safetensors

import vlajax
from benchmarks import pytorch_cases
from support import pytorch_scripts
from vlajax.testing import tiny_pi05

LIMIT = 1e-4
CASES = {"lerobot": pytorch_cases.LEROBOT, "openpi": pytorch_cases.OPENPI}
EVERY_CASE = [(library, name) for library, cases in CASES.items() for name in cases]
IN_LIBERO = {
    "observation.images.image": "observation/image",
    "observation.images.image2": "observation/wrist_image",
    "observation.state": "observation/state",
}


@pytest.fixture(scope="module")
def homes(tmp_path_factory):
    folders = {name: tmp_path_factory.mktemp("home") for name in ("OPENPI_DATA_HOME", "XDG_CACHE_HOME")}
    tiny_pi05.save_tokenizer(folders["OPENPI_DATA_HOME"], **pytorch_cases.SPECIAL_TOKENS)
    return folders


@pytest.fixture(scope="module")
def made_by(homes, tmp_path_factory):
    """The folder in which a library has saved every case with its own answers."""

    @functools.cache
    def make(library):
        out, tokenizer = tmp_path_factory.mktemp(library), next(homes["OPENPI_DATA_HOME"].rglob("*.model"))
        pytorch_scripts.run(library, f"{library}_reference", out, *([tokenizer] if library == "lerobot" else []))
        return out

    return make


@pytest.fixture(scope="module")
def converted(made_by):
    """A case's folder and its converted policy, which is told only what the checkpoint cannot say."""

    @functools.cache
    def convert(library, name):
        case, folder = CASES[library][name], made_by(library) / name
        options = {} if case.vision_heads == 16 else {"vision_heads": case.vision_heads}
        if library == "openpi":
            options["config"] = case.config["name"]
        elif (release := (folder / "release.txt").read_text()).startswith("0.4."):
            options["lerobot"] = release
        vlajax.convert_pi05(folder / "checkpoint", folder / "converted", **options)
        return folder, vlajax.load_policy(f"pi05:{folder / 'converted'}[dtype=float32]")

    return convert


def distance(policy, obs, noise, expected):
    if set(IN_LIBERO) <= set(obs):
        obs = {IN_LIBERO.get(key, key): value for key, value in obs.items()}
    actions = policy.infer(obs, noise)["actions"]
    assert actions.shape == expected.shape
    return float(np.abs(actions - expected).max())


@pytest.mark.parametrize(("library", "name"), EVERY_CASE)
def test_actions_are_those_of_the_source(converted, library, name):
    folder, policy = converted(library, name)
    found = {query: distance(policy, *pytorch_cases.load_answer(folder, query)) for query in pytorch_cases.QUERIES}
    print(", ".join(f"{query} {difference:.1e}" for query, difference in found.items()))
    assert {query: difference for query, difference in found.items() if not difference <= LIMIT} == {}


@pytest.mark.parametrize(("library", "name"), EVERY_CASE)
def test_another_prompt_state_or_order_of_cameras_would_miss_the_limit_tenfold(converted, library, name):
    case, (folder, policy) = CASES[library][name], converted(library, name)
    obs, noise, expected = pytorch_cases.load_answer(folder, "square-256")
    first, last, state = case.cameras[0], case.cameras[-1], case.state[0]
    changes = {"prompt": {"prompt": "turn on the stove"}}
    if first != last:
        changes["cameras"] = {first: obs[last], last: obs[first]}
    if case.config.get("name") != "pi05_libero":  # Which reads no state.
        changes["state"] = {state: pytorch_cases.load_answer(folder, "thai")[0][state]}
    found = {change: distance(policy, obs | values, noise, expected) for change, values in changes.items()}
    print(", ".join(f"{change} {difference:.1e}" for change, difference in found.items()))
    assert min(found.values()) > 10 * LIMIT


@pytest.mark.parametrize("name", pytorch_cases.LEROBOT)
def test_as_many_actions_are_run_as_lerobot_queues(converted, name):
    folder, policy = converted("lerobot", name)
    config = json.loads((folder / "checkpoint/config.json").read_text())
    assert policy.spec.actions_per_query == config["n_action_steps"]


def test_the_cases_hold_bfloat16_and_an_embedding_that_is_not_the_head(made_by):
    folder = made_by("lerobot") / "pi05-mean-std-bfloat16"
    if (folder / "release.txt").read_text().startswith("0.4."):
        pytest.skip("LeRobot ties the two up to 0.4.4")
    prefix = "model.paligemma_with_expert.paligemma"
    with safetensors.safe_open(folder / "checkpoint/model.safetensors", "flax") as stored:
        head = stored.get_tensor(f"{prefix}.lm_head.weight")
        embedding = stored.get_tensor(f"{prefix}.model.language_model.embed_tokens.weight")
    assert embedding.dtype == "bfloat16"
    assert not np.array_equal(head, embedding)
