"""One client's socket. Sending never waits, so a slow client cannot hold up its table."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.types import Message, Send
from starlette.websockets import WebSocketDisconnect

from hmtw_table.engine import Refusal

from . import refusals, wire
from .limits import UNSENT_MESSAGES


class Connection:
    def __init__(self, send: Send) -> None:
        self.seat: str | None = None
        self.token_hash: str | None = None
        self.closed = False
        self._send = send
        self._unsent: deque[Message] = deque()
        self._sending: asyncio.Task[None] | None = None

    def send(self, text: str) -> None:
        if self.closed:
            return
        if len(self._unsent) >= UNSENT_MESSAGES:
            self._unsent.clear()
            self._close(1013)
        else:
            self._queue({"type": "websocket.send", "text": text})

    def turn_away(self, refusal: Refusal) -> None:
        self.send(wire.refused(None, refusal))
        self._close(refusals.close_code(refusal))

    async def flushed(self) -> None:
        if self._sending:
            await self._sending

    def _close(self, code: int) -> None:
        if not self.closed:
            self.closed = True
            self._queue({"type": "websocket.close", "code": code})

    def _queue(self, message: Message) -> None:
        self._unsent.append(message)
        if self._sending is None:
            self._sending = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        # One or the other is raised once the client has gone; the reading side cleans up.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._unsent:
                await self._send(self._unsent.popleft())
        self._sending = None
