import logging
import socket
import types
import urllib.parse
import zlib

import numpy as np
import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import InvalidStatus
from websockets.frames import Opcode
from websockets.uri import parse_uri

import vlajax
from support import commands
from support.served import ask, connected, serving
from support.vla_eval_client import LIBERO, Runner, observation, picture, runner
from vlajax.evaluation.rollouts import sensors_for
from vlajax.policies.base import look_up
from vlajax.serving import server

IMAGE, WRIST, STATE = "observation/image", "observation/wrist_image", "observation/state"


def checksum(value):
    return zlib.crc32(np.ascontiguousarray(value).tobytes() + str(np.shape(value)).encode())


class Mirror(vlajax.Policy):
    """An action has its row in the chunk, and checksums of the prompt and of each array. It runs 3 of its 5 rows."""

    def __init__(self, *keys):
        keys = keys or (IMAGE, WRIST, STATE)
        self.spec = vlajax.PolicySpec(
            name="mirror", fingerprint="mirror", observation_keys=keys, image_size=32, actions_per_query=3
        )

    def infer_batch(self, observations, noise):
        return [{"actions": self._actions(obs)} for obs in observations]

    def _actions(self, obs):
        if obs["prompt"] == "stop":
            raise vlajax.NotUnderstoodError("it may be an order to stop")
        sums = [checksum(obs["prompt"]), *(checksum(look_up(obs, key)) for key in self.spec.observation_keys)]
        odd = {"flat": np.zeros(7), "nan": np.full((3, 7), np.nan)}
        return odd.get(obs["prompt"], np.array([[row, *sums] for row in range(5)]))


def expected(row, obs, prompt=None):
    arrays = obs["images"]["agentview"], obs["images"]["wrist"], obs["states"]
    return [row, checksum(prompt or obs["task_description"]), *map(checksum, arrays)]


@pytest.fixture(scope="module")
def address():
    with serving(Mirror(), suite="libero_goal", max_message_mib=1) as listening:
        yield listening


def test_the_greeting_asks_for_liberos_observations_and_also_serves_openpis_clients(address):
    with runner(address) as client, connected(address) as other:
        assert client.hello["observation_params"] == dict.fromkeys(
            ("send_wrist_image", "send_state", "quat_no_antipodal"), True
        )
        assert client.hello["action_spec"]["gripper"]["format"] == "binary_close_positive"
        obs = observation()
        request = {IMAGE: obs["images"]["agentview"], WRIST: obs["images"]["wrist"], STATE: obs["states"]}
        assert ask(other, {**request, "prompt": "lift", "type": "hello"})["actions"][0].tolist() == expected(0, obs)
        assert client.act(obs).tolist() == expected(0, obs)
        client.send("hello", {})
        assert client.receive("hello") == client.hello


def test_each_client_works_through_its_own_chunk_until_its_episode_or_instruction_changes(address):
    random, chunks = np.random.default_rng(0), {}
    with runner(address) as first, runner(address) as second:
        for step in range(200):
            client, obs = (
                (first, second)[random.integers(2)],
                observation(step, "lift" if random.random() < 0.9 else "go"),
            )
            if random.random() < 0.1:
                client.start()
                chunks.pop(client, None)
            row, seen = chunks.get(client, (3, obs))
            if row == 3 or seen["task_description"] != obs["task_description"]:
                row, seen = 0, obs
            assert client.act(obs).tolist() == expected(row, seen)
            chunks[client] = row + 1, seen


def test_raw_and_jpeg_images_are_read_too(address):
    obs = observation()
    grey, wrist = np.full((16, 16, 3), 128, np.uint8), obs["images"]["wrist"]
    raw = {"__image__": True, "format": "raw", "data": wrist.tobytes(), "dtype": "|u1", "shape": list(wrist.shape)}
    with runner(address) as client:
        action = client.act({**obs, "images": {"agentview": picture(grey, "jpeg"), "wrist": raw}})
    assert action.tolist() == expected(0, {**obs, "images": {"agentview": grey, "wrist": wrist}})


def with_image(image):
    return observation(images={**observation()["images"], "agentview": image})


_SMALL = np.zeros((8, 8, 3), np.uint8)
BAD = {
    "no wrist": (
        observation(images={"agentview": _SMALL}),
        "reads observation/wrist_image, and the benchmark sends only",
    ),
    "no instruction": ({"states": np.zeros(8)}, "has no task_description"),
    "a number as the instruction": (observation(instruction=3), "must be text"),
    "a long instruction": (observation(instruction="a" * 2001), "limit is 2,000"),
    "a short state": (observation(states=np.zeros(7)), "shape (8,)"),
    "NaN": (observation(states=np.full(8, np.nan)), "NaN"),
    "objects": (observation(states={"__ndarray__": True, "data": bytes(64), "dtype": "|O", "shape": [8]}), "neither"),
    "a cut PNG": (with_image({**picture(_SMALL), "data": picture(_SMALL)["data"][:45]}), "images/agentview is no"),
    "another format": (with_image({**picture(_SMALL, "gif"), "format": "png"}), "images/agentview is no"),
    "a huge PNG": (with_image({**picture(np.zeros((1, 4097, 3), np.uint8)), "shape": [8, 8, 3]}), "limit is 4,096"),
    "grey": (with_image(picture(_SMALL[..., 0])), "must be a uint8 image"),
    "a refusal": (observation(instruction="stop"), "The prompt is not understood"),
    "one action": (observation(instruction="flat"), "shape (7,)"),
    "actions of NaN": (observation(instruction="nan"), "NaN or infinite"),
}


@pytest.mark.parametrize("name", BAD)
def test_an_error_comes_in_vla_evals_form_is_logged_and_leaves_the_connection_usable(address, name, caplog):
    obs, cause = BAD[name]
    with runner(address) as client:
        client.start()
        assert cause in client.error(obs)
        client.start()
        assert client.act(observation()).tolist() == expected(0, observation())
    commands.wait_until(lambda: "1 errors in 2 episodes" in caplog.text, 60)
    assert cause in caplog.text


def test_frames_that_cannot_be_read_get_errors_too(address):
    with runner(address) as client:
        for frame in ("text", b"\xc1", b"\x80"):
            client.connection.send(frame)
            assert "essage" in client.receive("error")["error"]
        client.send("reward", {})
        assert "no type of message" in client.receive("error")["error"]
        client.send("observation", observation(states=np.zeros(2**17)))
        assert "limit of 1 MiB" in client.receive("error", check_seq=False)["error"]


def test_a_damaged_picture_never_drops_the_connection(address):
    random, answered = np.random.default_rng(0), set()
    with runner(address) as client:
        for kind in ("png", "jpeg") * 100:
            data = np.frombuffer(picture(observation()["images"]["wrist"][:8, :8], kind)["data"], np.uint8).copy()
            data[random.integers(len(data), size=2)] = random.integers(256, size=2)
            client.start()
            client.send("observation", with_image({"__image__": True, "format": kind, "data": data.tobytes()}))
            answered.add(b"error" if b"error" in (frame := client.connection.recv(60))[:20] else frame[7:13])
    assert answered == {b"error", b"action"}


def test_liberos_names_are_not_taken_from_a_benchmark_that_means_other_things_by_them(address, caplog):
    with runner(address, "vla_eval.benchmarks.robomme.benchmark:RoboMMEBenchmark") as client:
        assert "--vla-eval-keys observation/image=NAME" in client.error(observation())
    with runner(address, "vla_eval.benchmarks.libero_pro.benchmark:LIBEROProBenchmark") as client:
        assert client.act(observation()).tolist() == expected(0, observation())
    assert "may flip the sign of the rotation" in caplog.text


def test_own_names_pass_through_and_others_are_mapped_by_the_flag(caplog):
    class Nested(Mirror):
        def _actions(self, obs):
            assert np.array_equal(obs["arm"]["joints"], obs["arm/joints"])
            return super()._actions(obs)

    caplog.set_level(logging.INFO, "vlajax")
    obs, options = observation(), {"shapes": "wrist=8x8x3,states=8,arm/joints=8"}
    options["vla_eval_keys"] = "arm/joints=controller_states"
    with serving(Nested("wrist", "states", "arm/joints"), **options) as address, runner(address, "mine:Own") as client:
        assert "action_spec" not in client.hello
        arrays = obs["images"]["wrist"], obs["states"], obs["controller_states"]
        assert client.act(obs).tolist()[2:] == list(map(checksum, arrays))
    assert "gets wrist from images/wrist, states from states, arm/joints from controller_states" in caplog.text


def test_a_policy_that_takes_its_channels_first_gets_them_so():
    obs, example = observation(), {"images": {"wrist": np.zeros((3, 8, 8), np.uint8)}}
    with serving(Mirror("images/wrist"), example=example) as address, runner(address) as client:
        assert client.act(obs)[2] == checksum(obs["images"]["wrist"].transpose(2, 0, 1))


def test_optional_cameras_reach_the_policy_or_are_warned_of(caplog):
    class Aloha(Mirror):
        optional_keys = ("images/left", "images/right")

        def _actions(self, obs):
            return np.array([[checksum(obs["images"]["left"]), len(obs["images"])]] * 3)

    obs, example = observation(), {"images": dict.fromkeys(("agentview", "left", "right"), _SMALL)}
    with serving(Aloha("images/agentview"), example=example, vla_eval_keys="images/left=images/wrist") as address:
        with runner(address) as client:
            assert client.act(obs).tolist() == [checksum(obs["images"]["wrist"]), 2]
        suite = types.SimpleNamespace(observation_keys=("images/agentview", "images/right", "states"))
        assert sensors_for(vlajax.load_policy(address), suite).keys == ("images/agentview", "images/right")
    assert "can also read images/right, and runs without" in caplog.text


def test_the_key_may_be_the_password_of_the_url(monkeypatch):
    monkeypatch.setenv("VLAJAX_API_KEY", "s3:cret")
    with serving(Mirror()) as address:
        for start in ("ws://", "ws://any:s3@", "ws://s3:cret@"):
            with pytest.raises(InvalidStatus, match="401"), runner(address.replace("ws://", start)):
                pass
        with runner(address.replace("ws://", "ws://any:s3:cret@")) as client:
            assert client.act(observation()).tolist() == expected(0, observation())


class Deaf:
    """A connection that answers no ping, as the runner's does not while it builds a scene."""

    def __init__(self, sock, address):
        self.sock, self.wire, self.frames = sock, ClientProtocol(parse_uri(address)), []
        self.wire.send_request(self.wire.connect())
        sock.sendall(b"".join(self.wire.data_to_send()))
        while not self.wire.events:
            self.wire.receive_data(sock.recv(1))

    def send(self, data):
        self.wire.data_to_send()  # These are its pongs.
        self.wire.send_binary(data)
        self.sock.sendall(b"".join(self.wire.data_to_send()))

    def recv(self, _):
        while not self.frames:
            data = self.sock.recv(2**16)
            assert data, "dropped"
            self.wire.receive_data(data)
            self.frames += [
                each.data for each in self.wire.events_received() if getattr(each, "opcode", 0) == Opcode.BINARY
            ]
        return self.frames.pop(0)


def test_a_runner_that_answers_no_ping_is_kept_where_another_client_is_dropped(monkeypatch):
    monkeypatch.setattr(server, "_PING_SECONDS", 0.5)
    monkeypatch.setattr(server, "_PONG_SECONDS", 0.01)
    with serving(Mirror()) as address:
        place = "127.0.0.1", urllib.parse.urlsplit(address).port
        with socket.create_connection(place, 60) as first, socket.create_connection(place, 60) as second:
            client, other = Runner(Deaf(first, address), LIBERO), Deaf(second, address)
            other.recv(60)
            with pytest.raises(AssertionError, match="dropped"):
                other.recv(60)
            assert client.act(observation()).tolist() == expected(0, observation())


FILES = {
    "wide.csv": "en,de,fr\nFold the towel.,falte das Handtuch,plie la serviette\nopen it,,ouvre-le\n",
    "long.csv": "task,language,instruction\n7,en,fold the towel\n7,de,falte das Handtuch\n",
    "keyed.json": '{"fold the towel": "falte das Handtuch"}',
    "nested.yaml": "de:\n  fold the towel: falte das Handtuch\n",
}


@pytest.mark.parametrize("name", FILES)
def test_each_instruction_is_swapped_for_its_translation_and_one_that_has_none_is_an_error(name, tmp_path):
    (tmp_path / name).write_text(FILES[name])
    obs = observation(instruction="fold the towel")
    with serving(Mirror(), instructions=tmp_path / name, language="German") as address, runner(address) as client:
        assert client.act(obs).tolist() == expected(0, obs, "falte das Handtuch")
        assert client.hello["policy"]["language"] == "de"
        assert client.hello["policy"]["fingerprint"] != "mirror"
        for lacking in ("open it", "turn on the stove"):
            assert f"no de for {lacking!r} in {tmp_path / name}" in client.error(observation(instruction=lacking))


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("task,fr\n7,allume le four\n", {"suite": "libero_goal"}),
        ("task,fr\nturn_on_the_stove,allume le four\n", {"suite": "libero_goal"}),
        ("suite,task,fr\nlibero_10,7,autre chose\nlibero_goal,7,allume le four\n", {}),
    ],
)
def test_a_suite_gives_the_english_of_tasks_that_a_file_has_by_index_or_name(text, options, tmp_path):
    (tmp_path / "own.csv").write_text(text)
    obs = observation(instruction="turn on the stove")
    with (
        serving(Mirror(), instructions=tmp_path / "own.csv", language="fr", **options) as address,
        runner(address) as client,
    ):
        assert client.act(obs).tolist() == expected(0, obs, "allume le four")


def test_the_bundled_translation_is_swapped_in_before_the_method_reads_it():
    [row] = vlajax.load_instructions(suite="libero_goal", languages="th", tasks=[7])
    obs, method = observation(instruction="turn on the stove"), "py:support.vla_eval_client:Polite"
    with serving(Mirror(), language="th", method=method) as address, runner(address) as client:
        assert client.act(obs).tolist() == expected(0, obs, f"please {row.instruction}")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("en,de\nlift,hebe\n", {}, "as in --language de"),
        ("en,de\nlift,hebe\n", {"language": "sv"}, r"and not sv. Check --language"),
        ("en,de\nlift,hebe\n", {"language": "de,sv"}, "takes one language"),
        ("en,de\nlift,hebe\nLift!,hebe an\n", {"language": "de"}, "another translation at"),
        ("en,th\nlift,??? ???\n", {"language": "th"}, "th for 'lift'"),
        ("task,de\n0,hebe\n", {"language": "de"}, "name the suite with --suite"),
        (None, {"language": "de"}, "No German instructions are bundled"),
        (None, {"vla_eval_keys": "images/wrist=observation/image"}, "Write the policy's key first"),
        (None, {"vla_eval_keys": "states"}, "Cannot read 'states'"),
    ],
)
def test_bad_flags_and_files_are_refused_before_the_server_listens(text, options, cause, tmp_path):
    (tmp_path / "own.csv").write_text(text or "")
    with (
        pytest.raises(vlajax.VlajaxError, match=cause),
        serving(Mirror(), instructions=text and tmp_path / "own.csv", **options),
    ):
        pass
