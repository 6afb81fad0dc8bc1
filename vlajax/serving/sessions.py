"""What one client's connection remembers between its messages, and how one of openpi's is answered."""

import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, Protocol

import numpy as np

from vlajax.errors import VlajaxError, cause_of, require_count
from vlajax.methods.translator import NO_TRANSLATION
from vlajax.policies.base import NOT_UNDERSTOOD
from vlajax.policies.remote import protocol
from vlajax.policies.remote.protocol import Message
from vlajax.policies.stateful import SEEDS, Memory
from vlajax.serving.answers import Query

Ask = Callable[[Query], Awaitable[Message | str]]
"""Gives the policy's reply, or what was wrong."""
_LONGEST_ERROR = 2000


class Reply(NamedTuple):
    """The frame to send, if any; what the log is to say of it; and whether the connection ends with it."""

    frame: bytes | str | None
    problem: str | None = None
    last: bool = False


class Session(Protocol):
    """One connection's side of a protocol."""

    async def reply(self, data: bytes | str) -> Reply:
        """Answers a frame, and raises nothing."""

    def refusal(self, problem: str) -> Reply:
        """An error in the protocol's form."""

    def close(self) -> None:
        """Is called when the connection has ended."""


def shortened(problem: str) -> str:
    """An error as it can be sent."""
    return problem[:_LONGEST_ERROR].encode(errors="replace").decode()


def one_line(text: str) -> str:
    """Keeps a client's text from forging a log line or steering a terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


class OpenpiSession:
    """Answers each request with a chunk. To a stateful policy, the requests are one episode until one says `RESET`."""

    def __init__(self, ask: Ask, *, stateful: bool) -> None:
        self._ask, self._stateful = ask, stateful
        self._memory: Memory | None = None
        self._episodes = 0
        self._timing: dict[str, float] = {}
        self._answered = time.monotonic()

    async def reply(self, data: bytes | str) -> Reply:
        """Answers a request."""
        began = time.monotonic()
        try:
            request = protocol.unpack(data)
            answer = await self._ask(Query(lambda: request, self._memory_for(request)))
            if isinstance(answer, str):
                return self.refusal(answer)
            timing = {"infer_ms": 1000 * (time.monotonic() - began), **self._timing}
            return Reply(protocol.pack({**answer, "server_timing": timing}))
        except VlajaxError as error:
            return self.refusal(str(error))
        except Exception as error:  # The policy may return anything.
            return self.refusal(f"The policy's reply cannot be sent ({cause_of(error)}).")
        finally:
            previous, self._answered = self._answered, time.monotonic()
            self._timing = {"prev_total_ms": 1000 * (self._answered - previous)}

    def refusal(self, problem: str) -> Reply:
        """The server of openpi closes after any error. Its client never connects again, though a next prompt may do."""
        text = shortened(problem)
        if text.startswith(NOT_UNDERSTOOD):
            self._memory = None  # After an order to stop, actions that the policy had queued must never run.
            return Reply(text)
        return Reply(text, text, last=not text.startswith(NO_TRANSLATION))

    def close(self) -> None:
        """Frees what the policy remembers."""
        self._memory = None

    def _memory_for(self, request: Message) -> Memory | None:
        seed = _seed(request.pop(protocol.RESET, None), self._episodes)
        if not self._stateful or protocol.CHECK_PROMPT in request:
            return None
        if seed is not None or self._memory is None:
            self._memory = Memory(self._episodes if seed is None else seed)
            self._episodes += 1
        return self._memory


def _seed(reset: Any, default: int) -> int | None:
    """The seed of the episode that a request starts, or None if it starts none."""
    if reset is None or isinstance(reset, bool | np.bool_):
        return default if reset else None
    require_count(f"{protocol.RESET}, if it is not true or false,", reset, least=0, most=SEEDS - 1)
    return int(reset)
