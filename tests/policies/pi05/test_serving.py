import concurrent.futures

import jax
import numpy as np
import pytest
from openpi_client import image_tools
from openpi_client.websocket_client_policy import WebsocketClientPolicy

import vlajax
from support import commands, interpreting, served, stock_server
from vlajax.policies.remote import protocol
from vlajax.testing import tiny_pi05

IMAGES = ("observation/image", "observation/wrist_image")


@pytest.fixture(scope="module", autouse=True)
def ranks_may_be_promoted_in_every_thread():
    jax.config.update("jax_numpy_rank_promotion", "allow")
    yield
    jax.config.update("jax_numpy_rank_promotion", "raise")


@pytest.fixture(scope="module")
def source():
    return tiny_pi05.stock_policy(metadata={"reset_pose": [0.5, 1.0]})


@pytest.fixture(scope="module")
def address(policy):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OUR_KEY", "sesame")
        with served.serving(policy, suite="libero_goal", api_key_env="OUR_KEY", max_message_mib=1) as listening:
            yield listening


def client_of(address):
    return WebsocketClientPolicy("127.0.0.1", int(address.rpartition(":")[2]), api_key="sesame")


def as_the_libero_example_sends(seed):
    obs = tiny_pi05.observation(seed)
    return obs | {key: image_tools.convert_to_uint8(image_tools.resize_with_pad(obs[key], 224, 224)) for key in IMAGES}


def test_openpis_clients_side_by_side_get_the_local_policys_actions(source, policy, address):
    rows = [as_the_libero_example_sends(seed) for seed in range(6)]
    with concurrent.futures.ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda obs: client_of(address).infer(obs), rows))
    for obs, reply in zip(rows, replies, strict=True):
        np.testing.assert_array_equal(reply["actions"], policy.infer(obs)["actions"])
        assert reply["server_timing"]["infer_ms"] >= reply["policy_timing"]["infer_ms"] > 0

    client, noise = client_of(address), policy.spec.draw_noise(5)
    assert client.get_server_metadata()["reset_pose"] == [0.5, 1.0]
    expected = source.infer(rows[0], noise=noise)["actions"]
    np.testing.assert_allclose(client.infer({**rows[0], "noise": noise})["actions"], expected, atol=1e-4)
    channels_first = rows[0] | {key: np.moveaxis(rows[0][key], -1, 0) for key in IMAGES}
    np.testing.assert_allclose(client.infer({**channels_first, "noise": noise})["actions"], expected, atol=1e-4)


def test_openpis_client_raises_our_errors_and_the_server_compiles_nothing_for_them(policy, address):
    good = {**as_the_libero_example_sends(0), "noise": policy.spec.draw_noise(0)}
    compiled = served.programs_of(policy)
    for frame, cause in served.bad_frames(good).values():
        with served.connected(address, "sesame") as client:
            assert cause in served.refusal(client, frame)
    with pytest.raises(RuntimeError, match=r"Error in inference server:\nThe prompt has .* openpi would cut it"):
        client_of(address).infer({**good, "prompt": "ß" * 300})
    with pytest.raises(RuntimeError, match="limit of 1 MiB"):
        client_of(address).infer({**good, IMAGES[0]: np.zeros((1000, 1000, 3), np.uint8)})
    assert client_of(address).infer({**good, "actions": np.zeros((3, 7))})["actions"].shape == (10, 7)
    assert served.programs_of(policy) == compiled > 0


def test_a_matched_prompt_gives_the_english_actions_though_it_is_too_long_itself(policy):
    with pytest.raises(vlajax.VlajaxError, match="would cut it"):
        policy.check_prompt(interpreting.LONG)
    interpreting.check_matched_prompts_give_the_english_actions(policy, tiny_pi05.observation(), "libero_goal")


def test_openpis_client_raises_a_refusal_and_goes_on_with_its_connection(policy):
    obs, task = (
        as_the_libero_example_sends(0),
        vlajax.load_instructions(suite="libero_goal", languages="en,th", tasks=[0]),
    )
    with (
        interpreting.scripted_interpreter(),
        served.serving(policy, suite="libero_goal", method="interpret") as address,
    ):
        client = client_of(address)
        with pytest.raises(RuntimeError, match=r"inference server:\nThe prompt is not understood, since it may be an"):
            client.infer({**obs, "prompt": interpreting.STOP})
        reply = client.infer({**obs, "prompt": task[1].instruction})
    assert reply["told"] == task[0].instruction
    np.testing.assert_array_equal(reply["actions"], policy.infer({**obs, "prompt": reply["told"]})["actions"])


def test_eval_runs_against_openpis_own_server(source, tmp_path):
    with stock_server.serving(source) as address:
        study = ("--languages", "en,th,empty", "--tasks", 0, "--episodes", 1, "--no-animations")
        result = commands.vlajax("eval", f"{address}[actions_per_query=10]", *study, "--out", tmp_path / "run")
        assert result.returncode == 0, result.stderr
        with pytest.raises(vlajax.VlajaxError, match=r"answered with an error: KeyError: 'observation/state'$"):
            vlajax.load_policy(address)._client.ask([dict.fromkeys(IMAGES, np.zeros((8, 8, 3), np.uint8))])
    rows = vlajax.Run(tmp_path / "run").episodes.to_pylist()
    assert [(row["language"], row["error"]) for row in rows] == [("en", None), ("th", None), ("empty", None)]
    assert all(row["steps"] > 1 for row in rows)


def test_a_foreign_server_gets_the_pixels_that_the_libero_example_would_send():
    seen = []
    with served.foreign(lambda obs: seen.append(obs) or protocol.pack({"actions": np.zeros((5, 7))})) as address:
        vlajax.load_policy(address).infer(tiny_pi05.observation())
    jax.tree.map(np.testing.assert_array_equal, seen, [as_the_libero_example_sends(0)])
