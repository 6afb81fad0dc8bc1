"""Servers on loopback, a quick policy for them, and clients that do everything wrong."""

import collections
import contextlib
import itertools
import queue
import re
import socket
import struct
import subprocess
import threading
import urllib.request
from pathlib import Path

import msgpack
import numpy as np
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync import client, server

import vlajax
from support import commands
from vlajax.policies.remote import protocol

IMAGE, STATE = "observation/image", "observation/state"


class Echo(vlajax.Policy):
    """Its actions show whose state and noise it was given. It waits while `free` is clear."""

    def __init__(self, fingerprint="echo"):
        self.spec = vlajax.PolicySpec(
            name="echo",
            fingerprint=fingerprint,
            observation_keys=(IMAGE, STATE),
            image_size=64,
            actions_per_query=2,
            noise_shape=(2, 7),
        )
        self.free, self.entered, self.sizes = threading.Event(), threading.Event(), collections.deque(maxlen=100)
        self.free.set()

    def infer_batch(self, observations, noise):
        self.sizes.append(len(observations))
        self.entered.set()
        assert self.free.wait(60)
        if any(obs["prompt"] == "break" for obs in observations):
            raise ZeroDivisionError("on purpose")
        return [{"actions": own + obs[STATE][None, :7]} for obs, own in zip(observations, noise, strict=True)]


def request(value=0.0, **changes):
    whole = {IMAGE: np.zeros((64, 64, 3), np.uint8), STATE: np.full(8, value), "prompt": "lift"}
    return {**whole, "noise": np.zeros((2, 7), np.float32), **changes}


@contextlib.contextmanager
def serving(policy, **options):
    """`vlajax.serve` in a thread. Gives its address."""
    said, stop = queue.SimpleQueue(), threading.Event()

    def run():
        try:
            vlajax.serve(policy, **{"port": 0, **options}, ready=said.put, stop=stop)
        except BaseException as error:
            said.put(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    if isinstance(address := said.get(timeout=300), BaseException):
        raise address
    try:
        yield address
    finally:
        stop.set()
        thread.join(60)
    assert said.empty(), said.get()


@contextlib.contextmanager
def command(*arguments, log, **options):
    """`vlajax serve` as a process. Gives it and its address."""
    with log.open("w") as errors:
        process = subprocess.Popen([*commands.VLAJAX, "serve", *map(str, arguments)], stderr=errors, **options)
    try:
        commands.wait_until(lambda: "Listening" in log.read_text() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        yield process, re.search(r"Listening at (ws://[\d.:]+\d)", log.read_text())[1]
    finally:
        process.kill()
        process.wait()


@contextlib.contextmanager
def foreign(answer, metadata=None, port=0):
    """A server of someone else's. `answer(request)` gives a frame, or None to drop the connection."""

    def talk(connection):
        with contextlib.suppress(ConnectionClosed):
            connection.send(protocol.pack(metadata or {}))
            for frame in connection:
                if (reply := answer(protocol.unpack(frame))) is None:
                    return connection.socket.shutdown(socket.SHUT_RDWR)
                connection.send(reply)
        return None

    with server.serve(talk, "127.0.0.1", port, max_size=None) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{running.socket.getsockname()[1]}"


@contextlib.contextmanager
def connected(address, key=None):
    headers = {"Authorization": f"Api-Key {key}"} if key else None
    with client.connect(address, additional_headers=headers, proxy=None, max_size=None) as connection:
        connection.metadata = protocol.unpack(connection.recv(60))
        yield connection


def ask(connection, message):
    connection.send(protocol.pack(message))
    return protocol.unpack(connection.recv(60))


def refusal(connection, frame):
    """The text of an error, which must come in openpi's form."""
    with contextlib.suppress(ConnectionClosed):
        connection.send(frame)
    said = connection.recv(60)
    with pytest.raises(ConnectionClosed) as closed:
        connection.recv(60)
    assert isinstance(said, str)
    assert closed.value.rcvd.code == 1011
    assert "Traceback" not in said
    return said


def health(address):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"{address.replace('ws:', 'http:')}/healthz", timeout=60) as response:
        return response.status, response.read()


def is_healthy(address):
    try:
        return health(address)[0] == 200
    except OSError:
        return False


def vanish(connection):
    """A reset, with no closing handshake."""
    connection.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.socket.shutdown(socket.SHUT_RDWR)


def bad_frames(good):
    """By name, a frame and what its error must say, for a server with a limit of 1 MiB."""

    def changed(**changes):
        return protocol.pack({**good, **changes})

    def array(dtype, shape, data):
        fields = {b"__ndarray__": True, b"dtype": dtype, b"shape": shape, b"data": data}
        return changed(**{STATE: fields})

    return {
        "not msgpack": (b"\xc1 hello", "not a msgpack dict"),
        "text": ('{"prompt": "lift"}', "text frame"),
        "empty": (b"", "not a msgpack dict"),
        "cut": (changed()[:500], "not a msgpack dict"),
        "a list": (msgpack.packb([1, 2]), "holds list"),
        "many lists": (msgpack.packb({"a": [[[]] * 1000] * 100}), "over 256 lists"),
        "objects": (array("|O", [8], bytes(64)), "neither numbers nor text"),
        "lying shape": (array("<f8", [10**9], bytes(64)), "64 bytes are no array"),
        "oversized": (changed(extra=np.zeros(2**20 + 1, np.uint8)), "limit of 1 MiB"),
        "missing": (changed(**{STATE: None}), f"lacks {STATE}"),
        "short state": (changed(**{STATE: np.zeros(7)}), "(7,)"),
        "batched state": (changed(**{STATE: np.zeros((1, 8))}), "(1, 8)"),
        "ragged state": (changed(**{STATE: [[1], [1, 2]]}), "differ in length"),
        "words for a state": (changed(**{STATE: "high"}), "array of numbers"),
        "NaN": (changed(**{STATE: np.full(8, np.nan)}), "NaN"),
        "too large for float32": (changed(**{STATE: np.full(8, 1e300)}), "infinite"),
        "grey image": (changed(**{IMAGE: np.zeros((64, 64), np.uint8)}), "uint8 image"),
        "empty image": (changed(**{IMAGE: np.zeros((0, 64, 3), np.uint8)}), "uint8 image"),
        "unscaled floats": (changed(**{IMAGE: np.full((64, 64, 3), 200, np.float32)}), "uint8 image"),
        "noise of another shape": (changed(noise=np.zeros(3)), "noise of shape"),
        "NaN noise": (changed(noise=good["noise"] * np.nan), "noise holds"),
        "a number for a prompt": (changed(prompt=3), "must be text"),
        "long prompt": (changed(prompt="a" * 2001), "limit is 2,000"),
    }


def resident_mib(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


def mixed_load(process, address, key, good, count):
    """Every fifth request is bad. Gives the server's memory after each tenth of them; all good replies must agree."""
    faults, memory = itertools.cycle([*bad_frames(good).values(), "key", "leaves waiting", "leaves sending"]), []
    with connected(address, key) as steady:
        expected = ask(steady, good)["actions"]
        for index in range(1, count + 1):
            if index % 5:
                np.testing.assert_array_equal(ask(steady, good)["actions"], expected)
            elif (fault := next(faults)) == "key":
                with pytest.raises(InvalidStatus, match="401"), connected(address, "wrong"):
                    pass
            else:
                with connected(address, key) as rude:
                    if fault == "leaves waiting":
                        rude.send(protocol.pack(good))
                        vanish(rude)
                    elif fault == "leaves sending":
                        rude.socket.sendall(b"\x82\xff" + struct.pack(">Q", 900_000) + bytes(500_000))
                        vanish(rude)
                    else:
                        assert fault[1] in refusal(rude, fault[0])
            if index % (count // 10) == 0:
                memory.append(resident_mib(process))
    return memory


def programs_of(policy):
    """How many programs a policy has compiled."""
    return sum(program._cache_size() for each in policy._compiled.values() for program in each._programs.values())
