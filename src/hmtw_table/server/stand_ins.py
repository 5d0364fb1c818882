"""Making the stand-ins' moves, at a person's pace, while someone is there to see them."""

import asyncio
from asyncio import sleep

import msgspec

from hmtw_table import engine, standins, views
from hmtw_table.engine import Refusal
from hmtw_table.store import StoreError

from . import refusals
from .moments import Step
from .room import Room
from .rooms import Rooms


class _Overtaken(Exception):
    """The table changed, or everyone left, before the move was made."""


def _next_move(table: engine.Table) -> tuple[str, standins.Move] | None:
    """Players before the GM, who would otherwise apply an action that one of them could answer."""
    scene = views.Scene(table, views.Surroundings())
    for seat in sorted(table.seats, key=lambda seat: seat == engine.GM):
        if table.seats[seat].stand_in and (move := standins.decide(scene.view(seat))):
            return seat, move
    return None


class StandIns:
    """Keeps nothing that matters: each move follows from the stored table, so restarts are safe."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._plans: dict[Room, tuple[int, asyncio.Task[None]]] = {}
        self._running: set[asyncio.Task[None]] = set()
        rooms.watchers.append(self._follow)

    async def look(self) -> None:
        """Take up what no watcher is told of: another process's change, or a failed write."""
        for room in {*self._rooms.live.values(), *self._plans}:
            self._follow(room)

    def _follow(self, room: Room) -> None:
        attended = room.seq and any(room.audience.here())
        if not (attended and any(seat.stand_in for seat in room.now.table.seats.values())):
            self._plans.pop(room, None)
        elif room not in self._plans or self._plans[room][0] != room.seq:
            # The plan that this replaces is not cancelled, as it may be in the middle of a write.
            task = asyncio.create_task(self._carry_out(room))
            task.add_done_callback(self._running.discard)
            self._running.add(task)
            self._plans[room] = room.seq, task

    def _require_current(self, room: Room) -> None:
        if self._plans.get(room) != (room.seq, asyncio.current_task()):
            raise _Overtaken

    async def _carry_out(self, room: Room) -> None:
        try:
            await self._move(room)
        except _Overtaken:
            pass
        except Exception as error:
            if isinstance(error, StoreError):
                self._plans.pop(room, None)
            refusals.explain(error, room.id)

    async def _move(self, room: Room) -> None:
        # The least pause comes first, so that a flurry of commands is thought about only once.
        await sleep(standins.BRISK)
        self._require_current(room)
        if (found := _next_move(room.now.table)) is None:
            return
        seat, move = found
        await sleep(move.pause - standins.BRISK)

        def step(table: engine.Table) -> Step:
            # Asked again if another server wrote first, so only one of them makes this move.
            self._require_current(room)
            try:
                command = engine.parse_command(msgspec.json.encode(move.command))
                return Step(engine.apply(table, seat, command, stand_in=True), stand_in=True)
            except Refusal as refusal:
                raise RuntimeError(f"A stand-in was refused: {refusal.code}") from refusal

        await room.change(step)
