"""Seats, their adventurers' sheets, and the table's settings."""

from msgspec import UNSET

from hmtw_table.engine import clearing, combatants, fate, limits, piles
from hmtw_table.engine.cards import MAJOR, MINOR, SUITS
from hmtw_table.engine.commands.board import Configure, EditSheet, Lock, RemoveSeat, SitOut, StandIn
from hmtw_table.engine.draft import Draft
from hmtw_table.engine.refusal import Refusal
from hmtw_table.engine.sheets import Sheet
from hmtw_table.engine.state import (
    GM,
    GM_DRAW,
    PLAYER_DRAW,
    Adventurer,
    Game,
    Hand,
    Pile,
    Seat,
    Table,
    Zone,
)
from hmtw_table.engine.validation import checked_name, patched
from hmtw_table.engine.words import listed, named, possessive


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


def add_adventurer(game: Game, seat: str, sheet: Sheet) -> Adventurer:
    zone = next((other.zone for other in game.adventurers.values()), game.zones[0].id)
    who = game.adventurers[seat] = Adventurer(id=seat, sheet=sheet, zone=zone)
    game.hands[seat] = Hand(size=PLAYER_DRAW)
    combatants.tell_apart(game, who)
    return who


def seat_player(draft: Draft, sheet: Sheet) -> Adventurer:
    table = draft.table
    if table.practice:
        raise Refusal("locked", "A practice table has room for one person. You can still watch.")
    if table.locked:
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
    del game.adventurers[who.id], game.hands[who.id]


def remove_seat(draft: Draft, command: RemoveSeat) -> None:
    who = draft.adventurer(command.seat)
    draft.say(f"The GM removed {combatants.say_name(who)} from the table.", "seat")
    remove_adventurer(draft, who)
    del draft.table.seats[who.id]


def lock(draft: Draft, command: Lock) -> None:
    draft.table.locked = command.on
    draft.say(f"The GM {'locked' if command.on else 'unlocked'} the table.", "seat")


def sit_out(draft: Draft, command: SitOut) -> None:
    draft.gm_or(command.seat)
    who = draft.adventurer(command.seat)
    who.sitting_out = command.on
    draft.say(f"{combatants.say_name(who)} is {'sitting out' if command.on else 'back'}.", "seat")
    if command.on:
        clearing.withdraw(draft.game, who)
        clearing.discard_hand(draft.game, who.id)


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


def configure(draft: Draft, command: Configure) -> None:
    game = draft.game
    if command.sums is not UNSET:
        game.sums = command.sums
        draft.say(f"The GM turned totals and automatic results {'on' if game.sums else 'off'}.")
    if command.show_health is not UNSET:
        game.show_health = command.show_health
        draft.say(f"The GM {'showed' if game.show_health else 'hid'} enemy Health and Defense.")


def _say_field(key: str, value: object) -> str:
    label = "Death’s Door" if key == "deaths_door" else key.replace("_", " ").capitalize()
    if key in ("belt", "pack"):
        return f"what is {'on' if key == 'belt' else 'in'} the {key}"
    if key in ("name", "held") and value:
        return f"{'named' if key == 'name' else 'holding'} {named(str(value))}"
    if isinstance(value, bool):
        return label if value else f"not {label}"
    if isinstance(value, str) and value:
        return label if value == key else f"{label} {named(value)}"
    return f"{label} {value}" if isinstance(value, int) else f"no {label.lower()}"


def edit_sheet(draft: Draft, command: EditSheet) -> None:
    draft.gm_or(command.adventurer)
    who = draft.adventurer(command.adventurer)
    old, was = who.sheet, combatants.say_name(who)
    blanks = {**dict.fromkeys((*SUITS, "resolve", "lore_bids"), 0), "name": ""}
    who.sheet = new = patched(old, command.sheet, blanks)
    new.name = checked_name(new.name)
    if new.name != old.name:
        combatants.tell_apart(draft.game, who)
    changes = [
        _say_field(key, getattr(new, key))
        for key in new.__struct_fields__
        if getattr(new, key) != getattr(old, key)
    ]
    whose = "their sheet" if draft.seat == who.id else f"{possessive(was)} sheet"
    editor = was if draft.seat == who.id else "The GM"
    if changes:
        draft.say(f"{editor} changed {whose}: {listed(changes)}.")
