"""How uvicorn and the interpreter are set up to carry many sockets."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from . import limits

PING_SECONDS = 20
WRITE_TEXT = "hmtw.write_text"
"""The name of `write_text` among a socket's ASGI extensions."""
_FEW_TABLES = 20
_MANY_CLOSED = 10_000
_NEVER = 2**30


class _ImpatientProtocol(WebSocketsSansIOProtocol):
    """Cuts off a client that has stopped reading, where uvicorn would wait for it for ever."""

    closed = 0
    """How many have closed since the last full collection."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._longest = 0
        self.transport.set_write_buffer_limits(high=limits.UNSENT_BYTES)

    def write_text(self, text: bytes) -> None:
        """Send UTF-8 at once. Through ASGI it would be decoded, passed down and encoded again."""
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            raise ConnectionError
        if len(text) > self._longest:
            # A reader is not behind merely because its table's views are large.
            self._longest = len(text)
            self.transport.set_write_buffer_limits(high=limits.UNSENT_BYTES + 3 * len(text))
        self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))

    def pause_writing(self) -> None:
        self.loop.call_soon(self.transport.abort)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    async def run_asgi(self) -> None:
        self.scope["extensions"][WRITE_TEXT] = {"write": self.write_text}
        await super().run_asgi()
        _ImpatientProtocol.closed += 1
        if self.transport.get_write_buffer_size():
            self.loop.call_later(PING_SECONDS, self.transport.abort)


class Server(uvicorn.Server):
    """From the moment it is made, a signal ends in a clean exit."""

    def __init__(self, app: ASGIApp, trusted_proxies: str = "") -> None:
        config = uvicorn.Config(
            app,
            loop="hmtw_table.server.windows:new_loop" if sys.platform == "win32" else "auto",
            ws=_ImpatientProtocol,
            ws_max_size=limits.UNREAD_MESSAGE_BYTES,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            # Compressing each seat's view costs more CPU and memory than the whole game does.
            ws_per_message_deflate=False,
            proxy_headers=bool(trusted_proxies),
            forwarded_allow_ips=trusted_proxies,
            # An access log would list every invite.
            access_log=False,
            log_config=None,
            server_header=False,
            lifespan="on",
            timeout_graceful_shutdown=5,
        )
        config.load()
        super().__init__(config)
        self.on_exit: list[Callable[[], None]] = []
        # uvicorn raises the signal again once it has stopped; with these, that does no harm.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self.handle_exit)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        for tell in self.on_exit:
            tell()
        super().handle_exit(sig, frame)

    def carry(self, listener: socket.socket) -> None:
        """Serve until interrupted, then finish the commands in hand and return."""
        allow_many_sockets()
        # A full collection walks every table and pauses them all, though play leaves no cycles to
        # find. So only new objects are collected by themselves, and the rest by `collect_garbage`.
        # Play frees as much as it makes, so a higher threshold lets them pile up to a long pause.
        gc.freeze()
        gc.set_threshold(700, _NEVER, _NEVER)
        # The store's thread needs the interpreter between statements, and would wait 5 ms each.
        sys.setswitchinterval(0.0005)
        self.run([listener])


def collect_garbage(tables_in_memory: int) -> None:
    """Free what closed sockets left behind, when it will not be felt or can wait no longer."""
    if tables_in_memory <= _FEW_TABLES or _ImpatientProtocol.closed >= _MANY_CLOSED:
        _ImpatientProtocol.closed = 0
        gc.collect()


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
