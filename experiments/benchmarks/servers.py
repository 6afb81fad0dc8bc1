"""Starts `vlajax serve` on loopback, and sends it good and bad requests. The tests use this too."""

import contextlib
import itertools
import re
import socket
import struct
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgpack
import numpy as np
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync import client

from vlajax.policies.remote import protocol

IMAGE, STATE = "observation/image", "observation/state"
Message = dict[str, Any]


def wait_until(condition: Callable[[], object], seconds: float = 300) -> None:
    """Polls until the condition holds, and fails after `seconds`."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)


def free_port() -> int:
    """A port on loopback that nothing listens at."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


@contextlib.contextmanager
def command(*arguments: object, log: Path, **options: Any) -> Iterator[tuple[subprocess.Popen[bytes], str]]:
    """Runs `vlajax serve`, and gives its process and its address."""
    with log.open("w") as errors:
        serve = [sys.executable, "-m", "vlajax", "serve", *map(str, arguments)]
        process = subprocess.Popen(serve, stderr=errors, **options)
    try:
        wait_until(lambda: "Listening" in log.read_text() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        yield process, re.search(r"Listening at (ws://[\d.:]+\d)", log.read_text())[1]
    finally:
        process.kill()
        process.wait()


@contextlib.contextmanager
def connected(address: str, key: str | None = None) -> Iterator[client.ClientConnection]:
    """Opens a connection, and keeps the server's first message as its `metadata`."""
    headers = {"Authorization": f"Api-Key {key}"} if key else None
    with client.connect(address, additional_headers=headers, proxy=None, max_size=None) as connection:
        connection.metadata = protocol.unpack(connection.recv(60))
        yield connection


def ask(connection: client.ClientConnection, message: Message) -> Message:
    """Sends a request, and gives the reply."""
    connection.send(protocol.pack(message))
    return protocol.unpack(connection.recv(60))


def refusal(connection: client.ClientConnection, frame: bytes | str) -> str:
    """Sends a bad frame, and gives the text of the error, which must come in openpi's form."""
    with contextlib.suppress(ConnectionClosed):
        connection.send(frame)
    error = connection.recv(60)
    try:
        connection.recv(60)
    except ConnectionClosed as closed:
        close_code = closed.rcvd and closed.rcvd.code
    else:
        raise AssertionError("the server kept the connection open")
    assert isinstance(error, str)
    assert close_code == 1011
    assert "Traceback" not in error
    return error


def health(address: str) -> tuple[int, bytes]:
    """The status and the body of the server's health check."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"{address.replace('ws:', 'http:')}/healthz", timeout=60) as response:
        return response.status, response.read()


def is_healthy(address: str) -> bool:
    """Whether the server is listening and passes its health check."""
    try:
        return health(address)[0] == 200
    except OSError:
        return False


def vanish(connection: client.ClientConnection) -> None:
    """Resets the connection, with no closing handshake."""
    connection.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.socket.shutdown(socket.SHUT_RDWR)


def bad_frames(good: Message) -> dict[str, tuple[bytes | str, str]]:
    """Bad frames by name, each with what its error must say, for a server with a limit of 1 MiB."""

    def changed(**changes: Any) -> bytes:
        return protocol.pack({**good, **changes})

    def array(dtype: str, shape: list[int], data: bytes) -> bytes:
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


def resident_mib(process: subprocess.Popen[bytes]) -> float:
    """The memory that a process holds now, in MiB."""
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


def mixed_load(process: subprocess.Popen[bytes], address: str, key: str, good: Message, count: int) -> list[float]:
    """Sends `count` requests, every fifth one bad, and gives the server's memory after each tenth of them."""
    faults, memory = itertools.cycle([*bad_frames(good).values(), "key", "leaves waiting", "leaves sending"]), []
    with connected(address, key) as steady:
        expected = ask(steady, good)["actions"]
        for index in range(1, count + 1):
            if index % 5:
                np.testing.assert_array_equal(ask(steady, good)["actions"], expected)
            elif (fault := next(faults)) == "key":
                try:
                    with connected(address, "wrong"):
                        raise AssertionError("the server took a wrong key")
                except InvalidStatus as error:
                    status = error.response.status_code
                assert status == 401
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
