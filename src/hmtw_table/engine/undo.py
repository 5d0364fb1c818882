"""The GM's undo. It restores the game, and leaves the seats as they are."""

from hmtw_table.engine import combatants, playing, seats
from hmtw_table.engine.cards import Card
from hmtw_table.engine.commands.board import Undo
from hmtw_table.engine.draft import Draft
from hmtw_table.engine.refusal import Refusal
from hmtw_table.engine.state import Game, Table


def can_undo(table: Table) -> bool:
    return table.depth > table.floor


def _sightings(game: Game) -> int:
    """Grows whenever anyone draws or peeks."""
    peeking = sum(hand.peek.count for hand in game.hands.values() if hand.peek)
    return peeking - len(game.minor.deck) - len(game.major.deck)


def faceup_cards(game: Game) -> set[Card]:
    initiatives = (who.initiative for who in combatants.everyone(game))
    return {
        *game.minor.discards,
        *game.major.discards,
        *(initiative.card for initiative in initiatives if initiative and initiative.faceup),
        *(card for play in game.pending for card in playing.all_cards(play)),
        *(card for test in game.tests for card in test.held),
    }


def _showed_cards(before: Game, after: Game) -> bool:
    return (
        bool(faceup_cards(after) - faceup_cards(before))
        or _sightings(after) > _sightings(before)
        or after.chances != before.chances  # a shuffle may have covered the tracks
        or (after.reading is not None and after.reading != before.reading)
    )


def undo(draft: Draft, command: Undo, earlier: Table | None) -> None:
    table, present = draft.table, draft.game
    if not can_undo(table) or earlier is None:
        raise Refusal("not_now", "There is nothing further back to undo.")
    if command.step != table.last.id:
        raise Refusal("stale", "The table has changed since. Look at what undo would take back.")
    game = draft.game = table.game = earlier.game
    draft.say(f"The GM undid: {table.last.label}", "undo")
    if _showed_cards(game, present):
        draft.say(
            "Cards that were seen cannot be unseen, and the same ones will come again.", "undo"
        )
    for who in [who for who in game.adventurers.values() if who.id not in table.seats]:
        seats.remove_adventurer(draft, who)
    for who in present.adventurers.values():
        if who.id not in game.adventurers:
            seats.add_adventurer(game, who.id, who.sheet)
    game.step = draft.new_id()
    table.depth, table.last, table.undone = table.depth - 1, earlier.last, True
