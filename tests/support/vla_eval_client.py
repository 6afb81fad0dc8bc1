"""vla-eval's side of its protocol, written from its description with nothing of vlajax's."""

import contextlib
import io

import msgpack
import numpy as np
from PIL import Image
from websockets.sync.client import connect

LIBERO = "vla_eval.benchmarks.libero.benchmark:LIBEROBenchmark"


def picture(array, kind="png"):
    Image.fromarray(array).save(buffer := io.BytesIO(), kind)
    return {"__image__": True, "format": kind, "data": buffer.getvalue(), "shape": list(array.shape)}


def _encode(array):
    if array.ndim == 3 and array.dtype == np.uint8:
        return picture(array)
    return {"__ndarray__": True, "data": array.tobytes(), "dtype": array.dtype.str, "shape": list(array.shape)}


def _decode(fields):
    return (
        np.frombuffer(fields["data"], fields["dtype"]).reshape(fields["shape"]) if "__ndarray__" in fields else fields
    )


class Runner:
    def __init__(self, connection, benchmark):
        self.connection, self.seq = connection, 0
        self.send("hello", {"harness_version": "0.8.0", "protocol_version": 1, "benchmark": benchmark})
        self.hello = self.receive("hello")

    def send(self, kind, payload):
        self.seq += 1
        message = {"type": kind, "payload": payload, "seq": self.seq, "timestamp": 0.0}
        self.connection.send(msgpack.packb(message, default=_encode))

    def receive(self, kind, *, check_seq=True):
        message = msgpack.unpackb(self.connection.recv(60), object_hook=_decode)
        assert (message["type"], type(message["timestamp"])) == (kind, float), message
        assert message["seq"] == self.seq or not check_seq
        return message["payload"]

    def start(self, name="lift", episode=0):
        self.send("episode_start", {"task": {"name": name, "suite": "own", "task_id": 0, "episode_idx": episode}})

    def act(self, obs):
        self.send("observation", obs)
        return self.receive("action")["actions"]

    def error(self, obs):
        self.send("observation", obs)
        return self.receive("error")["error"]


@contextlib.contextmanager
def runner(address, benchmark=LIBERO):
    with connect(address, proxy=None, max_size=None) as connection:
        yield Runner(connection, benchmark)


def observation(seed=0, instruction="lift", **changes):
    random = np.random.default_rng(seed)
    images = {name: random.integers(256, size=(32, 24, 3), dtype=np.uint8) for name in ("agentview", "wrist")}
    states = {name: random.normal(size=8) for name in ("controller_states", "states")}
    return {"images": images, "task_description": instruction, **states, **changes}


class Polite:
    """A method."""

    def prompt(self, instruction, language):
        return f"please {instruction}"
