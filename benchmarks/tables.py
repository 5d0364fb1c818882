"""Tables of six bots, for the speed benchmark."""

import json
import time
from collections.abc import Iterator
from contextlib import closing
from random import Random
from typing import Any

import httpx
import msgspec

from benchmarks.line import Line

Command = dict[str, Any]

WEAPONS = {"Ana": "axe", "Bo": "blade", "Cy": "bow", "Di": "hammer", "Ed": "dagger"}
RESTED = {
    "swords": 4,
    "pentacles": 3,
    "cups": 2,
    "wands": 1,
    "armor": "light",
    **dict.fromkeys(["armor_notches", "wounded_talents"], 0),
    **dict.fromkeys(["stressed", "staggered", "injured", "deaths_door", "dead"], False),
}
FIGHT_OVER = ("add_enemy", "heal")
"""What the GM is expected to do once one side has fallen."""
ENCOUNTER = {
    "name": "The bridge",
    "zones": [{"name": "Near bank"}, {"name": "Bridge"}, {"name": "Far bank"}],
    "enemies": [
        {"sheet": {"name": "Goblin", "health": 1, "swords": 1}, "count": 4},
        {"sheet": {"name": "Archer", "weapon": "bow", "swords": 2}, "count": 2, "zone": 1},
        {"sheet": {"name": "Ogre", "threat": "brute", "health": 4, "defense": 2, "swords": 4}},
    ],
}


class _Offer(msgspec.Struct):
    command: msgspec.Raw
    choose: msgspec.Raw
    expected: bool


class _View(msgspec.Struct):
    offers: list[_Offer]


class _Message(msgspec.Struct):
    view: _View


class Table:
    """Six sockets. By itself it plays against the floor, which reads no command."""

    def __init__(self, sockets: list[Line]) -> None:
        self.sockets = sockets
        self.views = [b""] * len(sockets)
        self._sent = 0

    @classmethod
    async def on_floor(cls, url: str, number: int) -> "Table":
        return cls([await Line.open(f"{url}{number}") for _ in range(6)])

    def choose(self) -> tuple[int, Command]:
        return 0, {"type": "continue", "step": 1}

    async def play(self) -> float:
        """Play one command, and return the seconds until the last seat had its view."""
        seat, command = self.choose()
        self._sent += 1
        text = json.dumps({"type": "command", "id": str(self._sent), "command": command})
        start = time.perf_counter()
        self.sockets[seat].send(text.encode())
        await self.take_views(first=seat)
        seconds = time.perf_counter() - start
        _expect(await self.sockets[seat].receive(), "ack")
        return seconds

    async def take_views(self, first: int = 0) -> None:
        for seat in sorted(range(len(self.sockets)), key=lambda each: each != first):
            self.views[seat] = _expect(await self.sockets[seat].receive(), "view")


class Game(Table):
    """A GM and five players who take expected offers at random, fight after fight."""

    def __init__(self, url: str, seats: list[dict[str, str]], chance: Random) -> None:
        super().__init__([])
        self._url = f"{url}api/v1/tables/{seats[0]['table']}/socket"
        self._seats, self._chance = seats, chance
        self._script = self._commands()
        self._fighting = False

    @classmethod
    async def begin(cls, http: httpx.AsyncClient, chance: Random) -> "Game":
        async def sit(path: str, name: str) -> Any:
            return (await http.post(path, json={"name": name})).raise_for_status().json()

        gm = await sit("api/v1/tables", "Mara")
        players = [await sit(f"api/v1/tables/{gm['table']}/seats", name) for name in WEAPONS]
        game = cls(str(http.base_url), [gm, *players], chance)
        for seat in (gm, *players):
            game.sockets.append(await game._join(seat["token"]))
            game.views.append(b"")
            await game.take_views()
        return game

    async def _join(self, token: str) -> Line:
        socket = await Line.open(self._url)
        socket.send(json.dumps({"type": "hello", "token": token}).encode())
        return socket

    async def join_size(self) -> int:
        """The bytes sent to a player's second tab."""
        socket = await self._join(self._seats[1]["token"])
        with closing(socket.transport):
            return len(_expect(await socket.receive(), "view"))

    def choose(self) -> tuple[int, Command]:
        return next(self._script)

    def call_off(self) -> None:
        """Make the next commands end this fight and stage another."""
        self._fighting = False

    def _commands(self) -> Iterator[tuple[int, Command]]:
        yield 0, {"type": "save_encounter", "plan": ENCOUNTER}
        encounter = json.loads(self.views[0])["view"]["gm"]["encounters"][0]["id"]
        while True:
            # Left to chance, the party would dwindle to one and the views become cheap.
            for seat, weapon in zip(self._seats[1:], WEAPONS.values(), strict=True):
                sheet = RESTED | {"weapon": weapon}
                yield 0, {"type": "edit_sheet", "adventurer": seat["seat"], "sheet": sheet}
            yield 0, {"type": "stage_encounter", "id": encounter}
            self._fighting = True
            while self._fighting and (move := self._expected())[1]["type"] not in FIGHT_OVER:
                yield move
            view = json.loads(self.views[0])["view"]
            for offer in view["offers"]:
                if offer["command"]["type"] == "end_challenge":
                    yield 0, offer["command"]

    def _expected(self) -> tuple[int, Command]:
        """Any seat that is expected to move, and any of its expected offers."""
        for seat in self._chance.sample(range(len(self.views)), len(self.views)):
            if b'"expected":true' in self.views[seat]:
                offers = msgspec.json.decode(self.views[seat], type=_Message).view.offers
                offer = self._chance.choice([offer for offer in offers if offer.expected])
                choices = msgspec.json.decode(offer.choose).items()
                chosen = {field: self._chance.choice(values) for field, values in choices}
                return seat, msgspec.json.decode(offer.command) | chosen
        raise RuntimeError("No seat has an expected offer.")


def _expect(message: bytes, kind: str) -> bytes:
    if not message.startswith(b'{"type":"%s"' % kind.encode()):
        raise RuntimeError(f"Expected a {kind} but got {message[:300]!r}")
    return message
