"""Servers on loopback, a quick policy for them, and the benchmarks' clients."""

import collections
import contextlib
import os
import queue
import socket
import threading
from pathlib import Path

import numpy as np
from websockets.exceptions import ConnectionClosed
from websockets.sync import server

import vlajax
from benchmarks.servers import ask as ask
from benchmarks.servers import bad_frames as bad_frames
from benchmarks.servers import command as command
from benchmarks.servers import connected as connected
from benchmarks.servers import health as health
from benchmarks.servers import is_healthy as is_healthy
from benchmarks.servers import mixed_load as mixed_load
from benchmarks.servers import refusal as refusal
from benchmarks.servers import vanish as vanish
from vlajax.policies.remote import protocol

IMAGE, STATE = "observation/image", "observation/state"
# Lets another process import this module.
PYTHONPATH = os.pathsep.join(str(Path(__file__).parents[2] / folder) for folder in ("tests", "experiments"))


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


def programs_of(policy):
    """How many programs a policy has compiled."""
    return sum(program._cache_size() for each in policy._compiled.values() for program in each._programs.values())
