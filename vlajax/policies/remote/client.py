"""Connections to a server. openpi's own client has no time-out, and never connects a second time."""

import asyncio
import contextlib
import ipaddress
import threading
import time
import urllib.parse
import weakref
from collections.abc import Coroutine, Sequence
from typing import Any, TypeVar

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException

from vlajax.errors import VlajaxError, cause_of, log
from vlajax.policies.base import NOT_UNDERSTOOD, NotUnderstoodError, PolicyUnavailableError
from vlajax.policies.remote import protocol
from vlajax.policies.remote.protocol import Message

_Result = TypeVar("_Result")
_MOST_REPLY_BYTES = 64 * 2**20
_LONGEST_PAUSE = 2.0
_MOST_QUOTED_CHARACTERS = 600
_REFUSAL = object()
"""The only key of the reply that stands for a refusal, after which the connection is still good."""


class _TransientError(Exception):
    """A fault after which the same request is worth another try."""


class Client:
    """Asks over several connections at once, from a thread that also answers the server's pings between calls.

    Attributes:
        metadata: The message that the server sends when a connection opens.
        connections: The most connections that are used at once.
    """

    def __init__(self, address: str, *, key_variable: str, timeout: float, patience: float) -> None:
        self._address, self._key_variable, self._timeout, self._patience = address, key_variable, timeout, patience
        self._authorization = protocol.authorization(key_variable)
        self._idle: list[ClientConnection] = []
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=_run_loop, args=(self._loop, self._idle), name="vlajax-client", daemon=True).start()
        weakref.finalize(self, self._loop.call_soon_threadsafe, self._loop.stop)
        self.connections = 1
        try:
            self.metadata = self._wait_for(self._greet())
        except _TransientError as error:
            raise PolicyUnavailableError(
                f"No policy answers at {address} ({error}).\n"
                "Check the address, and wait until the server says that it listens."
            ) from None

    def ask(self, requests: Sequence[Message]) -> list[Message]:
        """Returns each request's reply. They must rest on no state, since a broken connection's is resent."""
        return _unless_refused(self._wait_for(self._ask_all([protocol.pack(request) for request in requests])))

    def _drop(self, connection: ClientConnection) -> None:
        self._loop.call_soon_threadsafe(connection.transport.abort)

    async def _ask_once(self, connection: ClientConnection, request: bytes) -> Message:
        try:
            return await self._exchange(connection, request)
        except _TransientError as error:
            raise PolicyUnavailableError(
                f"The connection to {self._address} broke within an episode ({error}), and what its stateful policy "
                "remembered is lost. Check the server."
            ) from None

    def _wait_for(self, work: Coroutine[Any, Any, _Result]) -> _Result:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()

    async def _greet(self) -> Message:
        connection, metadata = await self._connect()
        self._idle.append(connection)
        return metadata

    async def _connect(self) -> tuple[ClientConnection, Message]:
        headers = {"Authorization": self._authorization} if self._authorization else None
        try:
            connection = await connect(
                self._address,
                additional_headers=headers,
                compression=None,
                max_size=_MOST_REPLY_BYTES,
                proxy=None if _is_loopback(self._address) else True,
                # openpi's server answers neither a handshake nor a ping while it computes.
                open_timeout=self._timeout,
                ping_interval=None,
            )
        except InvalidStatus as error:
            if (status := error.response.status_code) in (401, 403):
                raise PolicyUnavailableError(
                    f"{self._address} {'refuses the' if headers else 'asks for an'} API key (HTTP {status}). "
                    f"Set {self._key_variable} to the server's key."
                ) from None
            raise _TransientError(f"HTTP {status}") from None
        except (OSError, ImportError, ValueError, WebSocketException) as error:
            raise _TransientError(cause_of(error)) from None
        return connection, await self._exchange(connection, None)

    async def _exchange(self, connection: ClientConnection, request: bytes | None) -> Message:
        """A connection with no proper reply is dropped, since a late one would be taken for the next request's."""
        with contextlib.ExitStack() as unless_answered:
            unless_answered.callback(connection.transport.abort)
            try:
                async with asyncio.timeout(self._timeout):
                    if request is not None:
                        await connection.send(request)
                    frame = await connection.recv()
            except TimeoutError:
                raise PolicyUnavailableError(
                    f"{self._address} gave no reply in {self._timeout:g} s. "
                    f"For a slow server, write {self._address}[timeout=SECONDS]."
                ) from None
            except (OSError, WebSocketException) as error:
                raise _TransientError(cause_of(error)) from None
            reply = self._read(frame)
            unless_answered.pop_all()
            return reply

    def _read(self, frame: bytes | str) -> Message:
        if isinstance(frame, bytes):
            try:
                return protocol.unpack(frame)
            except VlajaxError as error:
                raise PolicyUnavailableError(f"{self._address} does not speak openpi's protocol. {error}") from None
        # Of the traceback that openpi's server sends, the lines that are not indented say what went wrong.
        lines = [line for line in frame.splitlines() if line[:1].strip() and not line.startswith("Traceback")]
        message = "".join(character for character in " ".join(lines) if character.isprintable())
        if self._authorization:
            message = message.replace(self._authorization.removeprefix("Api-Key "), "[API key]")
        if message.startswith(NOT_UNDERSTOOD):
            return {_REFUSAL: message[:_MOST_QUOTED_CHARACTERS]}
        if message.startswith(protocol.BUSY):
            raise _TransientError(message[:_MOST_QUOTED_CHARACTERS])
        raise PolicyUnavailableError(f"{self._address} answered with an error: {message[:_MOST_QUOTED_CHARACTERS]}")

    async def _ask_all(self, requests: Sequence[bytes]) -> list[Message]:
        turns = asyncio.Semaphore(self.connections)

        async def in_turn(request: bytes) -> Message:
            async with turns:
                return await self._ask(request)

        try:
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(in_turn(request)) for request in requests]
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        return [task.result() for task in tasks]

    async def _ask(self, request: bytes) -> Message:
        connection, reply = await self._ask_patiently(request)
        self._idle.append(connection)
        return reply

    async def _ask_patiently(self, request: bytes) -> tuple[ClientConnection, Message]:
        deadline, pause = None, 0.05
        while True:
            try:
                connection = await self._open_connection()
                reply = await self._exchange(connection, request)
            except _TransientError as error:
                deadline = deadline or time.monotonic() + self._patience
                if time.monotonic() >= deadline:
                    raise PolicyUnavailableError(
                        f"{self._address} has not answered for {self._patience:g} s ({error}). Check the server."
                    ) from None
                log.debug("%s is tried again (%s).", self._address, error)
                await asyncio.sleep(pause := min(2 * pause, _LONGEST_PAUSE))
            else:
                return connection, reply

    async def _open_connection(self) -> ClientConnection:
        while self._idle:
            if (connection := self._idle.pop()).close_code is None:
                return connection
        connection, metadata = await self._connect()
        if protocol.pack(identity(metadata)) != protocol.pack(identity(self.metadata)):
            connection.transport.abort()
            raise PolicyUnavailableError(f"{self._address} now serves another policy. Start the one that it had.")
        return connection


class Conversation:
    """Asks a stateful policy about one episode, over a connection of its own that closes when this is dropped."""

    def __init__(self, client: Client, seed: int) -> None:
        self._client, self._seed = client, seed
        self._connection: ClientConnection | None = None

    def ask(self, request: Message) -> Message:
        """Returns the reply. Only the first request is ever sent again, since that starts the episode anew."""
        client = self._client
        if self._connection is None:
            first = protocol.pack({**request, protocol.RESET: self._seed})
            self._connection, reply = client._wait_for(client._ask_patiently(first))
            weakref.finalize(self, client._drop, self._connection)
        else:
            reply = client._wait_for(client._ask_once(self._connection, protocol.pack(request)))
        return _unless_refused([reply])[0]


def _unless_refused(replies: list[Message]) -> list[Message]:
    if refusal := next((reply[_REFUSAL] for reply in replies if _REFUSAL in reply), None):
        raise NotUnderstoodError(refusal)
    return replies


def identity(metadata: Message) -> Any:
    """Returns what identifies a server's policy: the spec from a vlajax server, or all the metadata of any other."""
    about = metadata.get(protocol.ABOUT)
    return about.get("spec") if isinstance(about, dict) else metadata


def _run_loop(loop: asyncio.AbstractEventLoop, idle: list[ClientConnection]) -> None:
    loop.run_forever()
    for connection in idle:
        connection.transport.abort()
    loop.run_until_complete(asyncio.sleep(0))
    loop.close()


def _is_loopback(address: str) -> bool:
    """A proxy from the environment would reach its own machine, and not this one."""
    host = urllib.parse.urlsplit(address).hostname or ""
    try:
        return (number := ipaddress.ip_address(host)).is_loopback or number.is_unspecified
    except ValueError:
        return host == "localhost"
