"""Practice tables: a ready-made fight in which stand-ins hold every seat but the newcomer's."""

from copy import copy
from itertools import count
from typing import Final

from msgspec import structs

from hmtw_table.engine.base.cards import FOOL, is_greater_doom, suit_of, value
from hmtw_table.engine.base.vocabulary import Pace, Side
from hmtw_table.engine.base.words import listed
from hmtw_table.engine.board import zones
from hmtw_table.engine.board.draft import Change
from hmtw_table.engine.book.bestiary import BESTIARY
from hmtw_table.engine.challenge.round import dealing
from hmtw_table.engine.challenge.round.dealing import Deal
from hmtw_table.engine.denizens import enemies
from hmtw_table.engine.guild import plain_sheet
from hmtw_table.engine.guild.plain_sheet import Sheet
from hmtw_table.engine.state.hands import GM, PLAYER_DRAW
from hmtw_table.engine.state.preparation import ZonePlan
from hmtw_table.engine.state.sheet import AdventurerSheet
from hmtw_table.engine.state.table import Game
from hmtw_table.engine.table import seats

READY_MADE: Final = (
    Sheet("Maud", 4, 3, 2, 1, weapon="blade", armor="light", shield="light"),
    Sheet("Osric", 3, 2, 4, 1, weapon="hammer", armor="iron"),
    Sheet("Wren", 3, 4, 1, 2, weapon="bow", armor="light"),
    Sheet("Tancred", 4, 1, 2, 3, weapon="axe", armor="light", helm="helm"),
)
_GUILD: Final = READY_MADE[:2]
_ZONES: Final = ("Crypt stair", "Flooded gallery")
# A group starts within reach and one foe a zone away, so that groups and closing in are both seen.
# They are frail, and no doom of theirs undoes a hit, so plain Attacks win in a few rounds.
_FOES: Final = {"face-rat": 3, "winter-wolf": 1}


def open_practice(side: Side, name: str, seed: str, pace: Pace = "by_hand") -> tuple[Change, str]:
    """The new table and the newcomer's seat. A blank name leaves the ready-made one."""
    name = name.strip()
    gm_name = "Stand-in GM" if side == "player" else name or "Game Master"
    for attempt in count():
        draft = seats.new_table(gm_name, f"{seed}:{attempt}")
        if _teaches(draft.game):
            break
    table, game = draft.table, draft.game
    game.pace = pace
    zones.lay_out(draft, [ZonePlan(zone) for zone in _ZONES])
    sheets = [copy(sheet) for sheet in _GUILD]
    if side == "player" and name:
        sheets[0].name = name
    for sheet in sheets:
        who = seats.seat_player(draft, AdventurerSheet(name=sheet.name))
        plain_sheet.write(draft, who, structs.replace(sheet, name=who.sheet.name))
    first = next(iter(game.adventurers))
    foes = [
        enemies.enter(draft, BESTIARY[denizen].sheet, heads, zone.id)
        for (denizen, heads), zone in zip(_FOES.items(), game.zones, strict=True)
    ]
    newcomer = first if side == "player" else GM
    for key, seat in table.seats.items():
        seat.stand_in = key != newcomer
    table.practice, table.locked = side, True
    draft.lines.clear()
    draft.say(f"A practice fight against {listed(map(enemies.say_group, foes))}.")
    if side == "player":
        dealing.deal(draft, Deal(game.step))
    return Change(table, draft.lines), newcomer


def _teaches(game: Game) -> bool:
    """Whether this shuffle gives each lesson its cards. After the choice, play is as ever."""
    dealt = PLAYER_DRAW * len(_GUILD)
    firsts = game.minor.deck[: -2 * dealt - 1 : -len(_GUILD)]  # the first player's two hands
    opening, second = firsts[:PLAYER_DRAW], firsts[PLAYER_DRAW:]
    if FOOL not in second:
        return False
    values = sorted(map(value, opening))
    return (
        values[0] <= 5
        and values[-2] >= 9
        and {"swords", "pentacles"} <= set(map(suit_of, opening))
        and sum(map(is_greater_doom, game.major.deck[-5:])) == 1
    )
