"""Keeping in step with other processes: servers that share the database, and the host's commands.

Notices make that quick. They may be lost, so a regular look at the store makes it certain.
"""

import asyncio
import secrets
from collections.abc import Coroutine, Iterable
from typing import Any

import msgspec

from . import refusals
from .audience import Presence
from .room import Room
from .rooms import Rooms

LOOK_SECONDS = 2
_SILENT_SECONDS = 3 * LOOK_SECONDS


class Notice(msgspec.Struct):
    server: str
    table: str
    seq: int
    seats: frozenset[str]
    spectators: int


class Peers:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._database = rooms.store.database
        self._name = secrets.token_hex(8)
        self._errands: set[asyncio.Task[None]] = set()
        self._look_owed = False
        rooms.watchers.append(lambda room: self._announce([room]))
        self._database.listen(self._hear)

    async def look(self) -> None:
        rooms = list(self._rooms.live.values())
        self._announce(room for room in rooms if room.seq)
        for room in rooms:
            for server in room.audience.silent_servers(_SILENT_SECONDS):
                self._start(room, room.hear(server, None))
        if rooms and (await self._database.written_by_others() or self._look_owed):
            self._look_owed = True
            seqs = await self._rooms.store.seqs([room.id for room in rooms])
            self._look_owed = False
            for room in rooms:
                if room.seq and seqs.get(room.id) != room.seq:
                    self._start(room, room.catch_up())

    def _announce(self, rooms: Iterable[Room]) -> None:
        self._database.announce(lambda: [self._notice(room) for room in rooms])

    def _notice(self, room: Room) -> str:
        notice = Notice(self._name, room.id, room.seq, *room.audience.here())
        return msgspec.json.encode(notice).decode()

    def _hear(self, text: str) -> None:
        notice = msgspec.json.decode(text, type=Notice)
        room = self._rooms.live.get(notice.table)
        if room is None or notice.server == self._name:
            return
        if notice.seq > room.seq or not notice.seq:
            self._start(room, room.catch_up())
        presence = Presence(notice.seats, notice.spectators)
        self._start(room, room.hear(notice.server, presence if any(presence) else None))

    def _start(self, room: Room, errand: Coroutine[Any, Any, None]) -> None:
        def finish(task: asyncio.Task[None]) -> None:
            self._errands.discard(task)
            if not task.cancelled() and isinstance(error := task.exception(), Exception):
                self._look_owed = True
                refusals.explain(error, room.id)

        task = asyncio.create_task(errand)
        task.add_done_callback(finish)
        self._errands.add(task)
