"""Who sits at the table."""

from typing import ClassVar

from hmtw_table.engine.base import limits
from hmtw_table.engine.base.cards import MAJOR, MINOR
from hmtw_table.engine.base.limits import Id
from hmtw_table.engine.base.refusal import Refusal
from hmtw_table.engine.base.validation import checked_name
from hmtw_table.engine.base.words import named
from hmtw_table.engine.board import bonds, combatants, piles
from hmtw_table.engine.board.command import Command, for_any_seat, for_the_gm
from hmtw_table.engine.board.draft import Draft
from hmtw_table.engine.book import emblems
from hmtw_table.engine.challenge.round import clearing
from hmtw_table.engine.fate import fate
from hmtw_table.engine.state.adventurer import Adventurer
from hmtw_table.engine.state.hands import GM, GM_DRAW, PLAYER_DRAW, Hand, Pile
from hmtw_table.engine.state.sheet import AdventurerSheet
from hmtw_table.engine.state.table import Game, Seat, Table, Zone


def new_table(gm_name: str, seed: str) -> Draft:
    game = Game(
        seed=seed,
        minor=Pile(deck=list(MINOR)),
        major=Pile(deck=list(MAJOR)),
        hands={GM: Hand(size=GM_DRAW)},
        zones=[Zone(id="z0")],
    )
    piles.shuffle_both(game)
    draft = Draft(Table(gm_name=checked_name(gm_name), game=game, seats={GM: Seat()}), GM)
    draft.say(f"{named(draft.table.gm_name)} opened the table as GM.", "seat")
    return draft


def seat_name(table: Table, seat: str) -> str:
    return table.gm_name if seat == GM else combatants.name_of(table.game.adventurers[seat])


def add_adventurer(game: Game, seat: str, sheet: AdventurerSheet) -> Adventurer:
    zone = next((other.zone for other in game.adventurers.values()), game.zones[0].id)
    who = game.adventurers[seat] = Adventurer(id=seat, sheet=sheet, zone=zone)
    who.emblem = emblems.unworn({other.emblem for other in game.adventurers.values()})
    game.hands[seat] = Hand(size=PLAYER_DRAW)
    combatants.tell_apart(game, who)
    return who


def seat_player(draft: Draft, sheet: AdventurerSheet, *, by_the_gm: bool = False) -> Adventurer:
    table = draft.table
    if table.practice:
        raise Refusal("locked", "A practice table has room for one person. You can still watch.")
    if table.locked and not by_the_gm:
        raise Refusal("locked", "The GM has locked this table. You can still watch.")
    if len(table.game.adventurers) >= limits.PLAYERS:
        raise Refusal("full", f"This table has its {limits.PLAYERS} players. You can still watch.")
    sheet.name = checked_name(sheet.name)
    seat = f"p{draft.new_id()}"
    table.seats[seat] = Seat()
    return add_adventurer(draft.game, seat, sheet)


def remove_adventurer(draft: Draft, who: Adventurer) -> None:
    game = draft.game
    clearing.withdraw(game, who, kept=True)
    clearing.discard_hand(game, who.id, kept=True)
    fate.clear_test_of(draft, who.id)
    bonds.part_from(game, who)
    del game.adventurers[who.id], game.hands[who.id]


class RemoveSeat(Command, frozen=True):
    """GM: remove a player and their adventurer for good."""

    seat: Id

    is_step: ClassVar = False


@for_the_gm
def remove_seat(draft: Draft, command: RemoveSeat) -> None:
    who = draft.adventurer(command.seat)
    draft.say(f"The GM removed {combatants.say_name(who)} from the table.", "seat")
    remove_adventurer(draft, who)
    del draft.table.seats[who.id]


class Lock(Command, frozen=True):
    """GM: stop, or allow, new players."""

    on: bool = True

    is_step: ClassVar = False


@for_the_gm
def lock(draft: Draft, command: Lock) -> None:
    draft.table.locked = command.on
    draft.say(f"The GM {'locked' if command.on else 'unlocked'} the table.", "seat")


class SitOut(Command, frozen=True):
    """GM, or that player: leave an adventurer out of the deal."""

    seat: Id
    on: bool = True


@for_any_seat
def sit_out(draft: Draft, command: SitOut) -> None:
    draft.gm_or(command.seat)
    who = draft.adventurer(command.seat)
    who.sitting_out = command.on
    draft.say(f"{combatants.say_name(who)} is {'sitting out' if command.on else 'back'}.", "seat")
    if command.on:
        clearing.withdraw(draft.game, who)
        clearing.discard_hand(draft.game, who.id)


class StandIn(Command, frozen=True):
    """The GM hands a player's seat to a stand-in; either of them takes it back."""

    seat: Id
    on: bool = True

    is_step: ClassVar = False
    is_play: ClassVar = False


@for_any_seat
def stand_in(draft: Draft, command: StandIn) -> None:
    draft.gm_or(command.seat)
    name = combatants.say_name(draft.adventurer(command.seat))
    table, seat = draft.table, draft.table.seats[command.seat]
    if command.on:
        # A "Wait!" left behind would never be lifted; and asking again ends the rest after an undo.
        seat.waiting = table.undone = False
    if seat.stand_in == command.on:
        return
    seat.stand_in = command.on
    draft.say(f"A stand-in {'now' if command.on else 'no longer'} plays for {name}.", "seat")
