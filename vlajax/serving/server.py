"""The websocket side, in a thread of its own, so that handshakes, pings and `/healthz` never wait for the policy."""

import asyncio
import base64
import concurrent.futures
import contextlib
import functools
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

from vlajax.errors import VlajaxError, log
from vlajax.policies.remote import protocol
from vlajax.policies.remote.protocol import Message
from vlajax.serving.answers import Answer, Query
from vlajax.serving.batches import Batcher
from vlajax.serving.options import Limits
from vlajax.serving.sessions import OpenpiSession, Session, one_line
from vlajax.serving.vla_eval import messages
from vlajax.serving.vla_eval.session import VlaEval, VlaEvalSession

_SPARE_CONNECTIONS = 256
_PING_SECONDS, _PONG_SECONDS = 20, 120  # A client that is building a simulator may be slow to answer.
_CLOSE_SECONDS = 2
_CLOSE_REASON = "The previous frame says what was wrong."
_SECONDS_BETWEEN_WARNINGS = 5

# websockets would log a traceback for every port scan and every client that vanishes.
_SILENT = logging.Logger("vlajax.websockets", logging.CRITICAL + 1)


def bind(host: str, port: int) -> socket.socket:
    """Claims an address without listening, so that a mistake shows before the policy is loaded."""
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


def _offered(request: Request) -> bytes:
    """A client's key in openpi's form. vla-eval can send one only as the password in its URL."""
    header = "".join(request.headers.get_all("Authorization")).encode(errors="replace")
    with contextlib.suppress(ValueError):
        if header.startswith(b"Basic "):
            return b"Api-Key " + base64.b64decode(header.removeprefix(b"Basic ")).partition(b":")[2]
    return header


class Listener:
    """Speaks openpi's and vla-eval's protocols on a bound socket, and hands each request to the batcher.

    openpi's client waits for the server's metadata. vla-eval's says hello, and takes the next frame for the answer
    without reading any fields but its own. So one greeting is both, and the client's first message tells them apart.
    """

    def __init__(
        self, batcher: Batcher, metadata: Message, vla_eval: VlaEval, limits: Limits, authorization: str | None
    ) -> None:
        hello = messages.envelope(messages.HELLO, vla_eval.hello, 1)
        if taken := hello.keys() & metadata.keys():
            log.warning("The policy's metadata has %s, so vla-eval may fail to connect.", ", ".join(sorted(taken)))
        self._batcher, self._vla_eval, self._greeting = batcher, vla_eval, protocol.pack(hello | metadata)
        self._limits, self._authorization = limits, authorization
        self._sessions: dict[ServerConnection, Session] = {}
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
        if request.path.partition("?")[0] in ("/healthz", "/health"):
            return connection.respond(http.HTTPStatus.OK, "OK\n")
        if self._authorization and not hmac.compare_digest(_offered(request), self._authorization.encode()):
            self._warn(connection, "Its API key is wrong or missing.")
            return connection.respond(http.HTTPStatus.UNAUTHORIZED, "Send the header Authorization: Api-Key KEY.\n")
        if len(self._sessions) >= self._limits.max_queue + _SPARE_CONNECTIONS:
            self._warn(connection, said := f"{protocol.BUSY}: {len(self._sessions)} clients are connected.")
            return connection.respond(http.HTTPStatus.SERVICE_UNAVAILABLE, f"{said}\n")
        self._explain_oversize(connection)
        return None

    def _explain_oversize(self, connection: ServerConnection) -> None:
        """Websockets refuses a large frame by its header, with a close code alone. This adds an error frame."""
        wire, fail = connection.protocol, connection.protocol.fail

        def explained(code: Any, reason: str = "") -> None:
            if code == CloseCode.MESSAGE_TOO_BIG and wire.state is State.OPEN:
                said = (
                    f"The message is over the limit of {self._limits.max_message_mib} MiB. "
                    "Send smaller images, or raise the server's --max-message-mib."
                )
                self._warn(connection, said)
                session = self._sessions.get(connection)
                frame = session.refusal(said).frame if session else said
                if isinstance(frame, bytes):
                    wire.send_binary(frame)
                else:
                    wire.send_text(said.encode())
                code, reason = CloseCode.INTERNAL_ERROR, _CLOSE_REASON
            fail(code, reason)

        wire.fail = explained  # type: ignore[method-assign]

    async def _talk(self, connection: ServerConnection) -> None:
        closed = asyncio.ensure_future(connection.wait_closed())
        ask = functools.partial(self._answer, closed=closed)
        self._sessions[connection] = OpenpiSession(ask, stateful=self._vla_eval.observations.spec.stateful)
        try:
            await connection.send(self._greeting)
            data = await connection.recv()
            if messages.is_hello(data):
                self._sessions[connection] = VlaEvalSession(self._vla_eval, ask)
                connection.ping_timeout = None  # Its runner answers no ping for as long as it builds a scene.
            while not await self._reply(connection, data):
                data = await connection.recv()
            await connection.close(CloseCode.INTERNAL_ERROR, _CLOSE_REASON)
        except ConnectionClosed:
            pass
        finally:
            self._sessions.pop(connection).close()
            closed.cancel()

    async def _reply(self, connection: ServerConnection, data: bytes | str) -> bool:
        """Answers a frame, and gives whether the connection is to end."""
        frame, problem, last = await self._sessions[connection].reply(data)
        if frame is not None:
            await connection.send(frame)
        if problem is not None:
            self._warn(connection, problem)
        return last

    async def _answer(self, request: Query, closed: asyncio.Future[None]) -> Message | str:
        while isinstance(answer := await self._queue(request, closed), concurrent.futures.Future):
            await asyncio.shield(asyncio.wrap_future(answer))  # Other clients may be waiting for it too.
        return answer

    async def _queue(self, request: Query, closed: asyncio.Future[None]) -> Answer:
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
        log.warning("Refused %s%s: %s", (connection.remote_address or "?")[0], others, one_line(said))
