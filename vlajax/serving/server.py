"""The websocket side, in a thread of its own, so that handshakes, pings and `/healthz` never wait for the policy."""

import asyncio
import concurrent.futures
import contextlib
import dataclasses
import hmac
import http
import logging
import socket
import threading
import time
from collections.abc import Iterator
from typing import Any

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.protocol import State

from vlajax.errors import VlajaxError, cause_of, log, require_count
from vlajax.methods.translator import NO_TRANSLATION
from vlajax.policies.base import NOT_UNDERSTOOD
from vlajax.policies.remote import protocol
from vlajax.policies.remote.protocol import Message
from vlajax.serving.answers import Answer
from vlajax.serving.batches import Batcher

_SPARE_CONNECTIONS = 256
_PING_SECONDS, _PONG_SECONDS = 20, 120  # A client that is building a simulator may be slow to answer.
_CLOSE_SECONDS = 2
_CLOSE_REASON = "The previous frame says what was wrong."
_LONGEST_ERROR = 2000
_SECONDS_BETWEEN_WARNINGS = 5

# websockets would log a traceback for every port scan and every client that vanishes.
_SILENT = logging.Logger("vlajax.websockets", logging.CRITICAL + 1)


@dataclasses.dataclass(frozen=True)
class Limits:
    """What bounds the server's memory, as `vlajax.serve` describes them."""

    batch_size: int
    max_queue: int
    max_message_mib: int

    def __post_init__(self) -> None:
        require_count("The batch size", self.batch_size, most=1024)
        require_count("The length of the queue", self.max_queue, most=10_000)
        require_count("The size of a message in MiB", self.max_message_mib, most=1024)


def bind(host: str, port: int) -> socket.socket:
    """Claims an address without listening, so that a mistake shows before the policy is loaded."""
    require_count("The port", port, least=0, most=65535)
    if not host.strip():
        raise VlajaxError("The host is blank. Give 127.0.0.1 for this machine alone, or 0.0.0.0 for every network.")
    with contextlib.ExitStack() as on_failure:
        try:
            addresses = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
            family, kind, number, _, address = min(addresses, key=lambda info: info[0] != socket.AF_INET)
            claimed = on_failure.enter_context(socket.socket(family, kind, number))
            claimed.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            claimed.bind(address)
        except (OSError, UnicodeError) as error:
            raise _cannot_listen(host, port, error) from None
        on_failure.pop_all()
    return claimed


def _cannot_listen(host: str, port: int, error: Exception) -> VlajaxError:
    reason = getattr(error, "strerror", None) or error
    return VlajaxError(f"Cannot listen on port {port} of {host}: {reason}. Choose another --port or --host.")


class Listener:
    """Speaks openpi's protocol on a bound socket, and hands each request to the batcher."""

    def __init__(self, batcher: Batcher, metadata: Message, limits: Limits, authorization: str | None) -> None:
        self._batcher, self._greeting = batcher, protocol.pack(metadata)
        self._limits, self._authorization = limits, authorization
        self._clients = 0
        self._next_warning, self._unreported = 0.0, 0

    @contextlib.contextmanager
    def listening(self, claimed: socket.socket) -> Iterator[None]:
        """Listens for as long as the block runs."""
        loop, started = asyncio.new_event_loop(), concurrent.futures.Future[Server]()

        async def listen() -> None:
            try:
                server = await self._serve(claimed)
            except Exception as error:  # It is raised in the caller's thread.
                return started.set_exception(error)
            started.set_result(server)
            return await server.wait_closed()

        host, port = claimed.getsockname()[:2]
        thread = threading.Thread(target=loop.run_until_complete, args=(listen(),), name="vlajax-server", daemon=True)
        thread.start()
        try:
            server = started.result()
        except OSError as error:
            raise _cannot_listen(host, port, error) from None
        try:
            yield
        finally:
            loop.call_soon_threadsafe(server.close)
            thread.join(2 * _CLOSE_SECONDS)
            if not thread.is_alive():
                loop.close()

    async def _serve(self, claimed: socket.socket) -> Server:
        return await serve(
            self._talk,
            sock=claimed,
            process_request=self._admit,
            compression=None,
            max_size=self._limits.max_message_mib * 2**20,
            max_queue=1,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PONG_SECONDS,
            close_timeout=_CLOSE_SECONDS,
            logger=_SILENT,
            backlog=1024,
        )

    def _admit(self, connection: ServerConnection, request: Request) -> Response | None:
        if request.path.partition("?")[0] == "/healthz":
            return connection.respond(http.HTTPStatus.OK, "OK\n")
        offered = "".join(request.headers.get_all("Authorization")).encode(errors="replace")
        if self._authorization and not hmac.compare_digest(offered, self._authorization.encode()):
            self._warn(connection, "Its API key is wrong or missing.")
            return connection.respond(http.HTTPStatus.UNAUTHORIZED, "Send the header Authorization: Api-Key KEY.\n")
        if self._clients >= self._limits.max_queue + _SPARE_CONNECTIONS:
            self._warn(connection, said := f"{protocol.BUSY}: {self._clients} clients are connected.")
            return connection.respond(http.HTTPStatus.SERVICE_UNAVAILABLE, f"{said}\n")
        self._explain_oversize(connection)
        return None

    def _explain_oversize(self, connection: ServerConnection) -> None:
        """Websockets refuses a large frame by its header, with a close code alone. This puts it in openpi's form."""
        wire, fail = connection.protocol, connection.protocol.fail

        def explained(code: Any, reason: str = "") -> None:
            if code == CloseCode.MESSAGE_TOO_BIG and wire.state is State.OPEN:
                said = (
                    f"The message is over the limit of {self._limits.max_message_mib} MiB. "
                    "Send smaller images, or raise the server's --max-message-mib."
                )
                self._warn(connection, said)
                wire.send_text(said.encode())
                code, reason = CloseCode.INTERNAL_ERROR, _CLOSE_REASON
            fail(code, reason)

        wire.fail = explained  # type: ignore[method-assign]

    async def _talk(self, connection: ServerConnection) -> None:
        self._clients += 1
        closed = asyncio.ensure_future(connection.wait_closed())
        try:
            await connection.send(self._greeting)
            timing: dict[str, float] = {}
            while True:
                began = time.monotonic()
                reply = await self._reply(await connection.recv(), closed, timing)
                await connection.send(reply)
                # openpi's server closes after any error. Its client never connects again, though a next prompt may do.
                if isinstance(reply, str) and not reply.startswith(NOT_UNDERSTOOD):
                    self._warn(connection, reply)
                    if not reply.startswith(NO_TRANSLATION):
                        return await connection.close(CloseCode.INTERNAL_ERROR, _CLOSE_REASON)
                timing = {"prev_total_ms": 1000 * (time.monotonic() - began)}
        except ConnectionClosed:
            pass
        finally:
            self._clients -= 1
            closed.cancel()

    async def _reply(self, frame: bytes | str, closed: asyncio.Future[None], timing: dict[str, float]) -> bytes | str:
        began = time.monotonic()
        try:
            answer = await self._answer(protocol.unpack(frame), closed)
            if not isinstance(answer, str):
                return protocol.pack(
                    {**answer, "server_timing": {"infer_ms": 1000 * (time.monotonic() - began), **timing}}
                )
        except VlajaxError as error:
            answer = str(error)
        except Exception as error:  # The policy may return anything.
            answer = f"The policy's reply cannot be sent ({cause_of(error)})."
        return answer[:_LONGEST_ERROR].encode(errors="replace").decode()

    async def _answer(self, request: Message, closed: asyncio.Future[None]) -> Message | str:
        while isinstance(answer := await self._queue(request, closed), concurrent.futures.Future):
            await asyncio.shield(asyncio.wrap_future(answer))  # Other clients may be waiting for it too.
        return answer

    async def _queue(self, request: Message, closed: asyncio.Future[None]) -> Answer:
        if (queued := self._batcher.submit(request)) is None:
            return f"{protocol.BUSY}: its queue of {self._limits.max_queue} is full. Try again, or raise --max-queue."
        answered = asyncio.wrap_future(queued)
        either: list[asyncio.Future[Any]] = [answered, closed]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        return "The client has left." if answered.cancel() else answered.result()

    def _warn(self, connection: ServerConnection, said: str) -> None:
        """Few enough lines that a client in a loop cannot fill the disk."""
        if time.monotonic() < self._next_warning:
            self._unreported += 1
            return
        others = f" (and {self._unreported} more since the last such line)" if self._unreported else ""
        self._next_warning, self._unreported = time.monotonic() + _SECONDS_BETWEEN_WARNINGS, 0
        line = "".join(char if char.isprintable() else " " for char in said)
        log.warning("Refused %s%s: %s", (connection.remote_address or "?")[0], others, line)
