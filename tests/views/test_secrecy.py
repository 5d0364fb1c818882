"""Change only what is hidden from a seat, and every byte that it receives stays the same.

Two tables that differ only so are given the same random moves, until what differs turns up.
"""

import re
from random import Random

import msgspec
from msgspec import structs

from hmtw_table import engine, views
from hmtw_table.engine import GM, Refusal
from hmtw_table.engine.base.cards import FOOL, deck_of
from hmtw_table.engine.crawl import handouts
from hmtw_table.engine.prep import keeping, levels
from hmtw_table.engine.state.dungeon import Handout, Passage, Picture, Room
from hmtw_table.engine.state.preparation import ChartRow
from tests.engine.counting import places
from tests.engine.denizens.fight import Fight
from tests.engine.random_commands import COMMANDS
from tests.engine.random_play import Game, any_move, filled, new_table, opening_moves
from tests.engine.random_stays import at_every_step
from tests.engine.table import Table

CARD = re.compile(rb"(?:swords|pentacles|cups|wands|major)-\d+")
# To turn up a secret is all that these do.
SHOWING = {"show_entry", "settle_draw", "stage_named", "show_night"}


def translated(data, swaps):
    return CARD.sub(lambda card: swaps.get(card[0].decode(), card[0].decode()).encode(), data)


def combatants(game):
    return [*game.adventurers.values(), *game.enemies.values()]


def hidden_from(game, seat):
    """Each card that the seat cannot see, with its place."""
    peek = game.hands[seat].peek if seat else None
    peeked = getattr(game, peek.deck).deck[::-1][: peek.count] if peek else []
    return {
        c: place for c, place in places(game) if place not in ("faceup", seat) if c not in peeked
    }


def swap_all(rng, hidden):
    swaps = {}
    for deck in ("minor", "major"):
        cards = [card for card in hidden if deck_of(card) == deck]
        swaps |= zip(cards, rng.sample(cards, len(cards)), strict=True)
    return swaps


def swap_two(rng, hidden):
    """One of them in play if any is, and often with the Fool."""
    if not hidden:
        return {}
    one = rng.choice([card for card in hidden if hidden[card] != "deck"] or list(hidden))
    others = [card for card in hidden if deck_of(card) == deck_of(one)]
    other = FOOL if FOOL in others and rng.random() < 0.4 else rng.choice(others)
    return {one: other, other: one}


def change_the_dungeons_secrets(game, seat):
    """Of a room that has yet to be shown, the twin changes only what is never shown."""
    for level in game.prep.levels:
        rooms = [structs.replace(room, notes="changed") for room in level.rooms]
        rooms.append(Room(id=level.serial + 1, number="0z", name="changed", at=(0, 0), secret=True))
        way = Passage(id=level.serial + 2, ends=(rooms[0].id, rooms[-1].id))
        more = {"rooms": tuple(rooms), "passages": (*level.passages, way), "serial": way.id}
        picture = Picture(id="0" * 24, width=9, height=9)
        if level.rooms and not levels.numbered(level, "0z"):
            keeping.keep(game, structs.replace(level, gm_picture=picture, **more))
    for other in game.adventurers.keys() - {seat}:
        folder = handouts.folder_of(game, other)
        whispers = (*folder.handouts, Handout(id=900, text="changed"))
        keeping.keep(game, structs.replace(folder, handouts=whispers, serial=900))
    for drawn in filter(None, [game.crawl.drawn, *game.stay.night]):
        drawn.text, drawn.entry = "changed", "changed"


def change_the_gms_secrets(game):
    for enemy in game.enemies.values():
        enemy.sheet.notes, enemy.sheet.greater_dooms = "changed", ["changed"]
        if not game.show_health:
            enemy.sheet.defense += 1
            for member in enemy.members:
                member.defense += 1
                member.health = member.health and member.health + 1
    for looming in game.looming:
        looming.realm, looming.entry = "weird", "changed"
    for encounter in game.prep.encounters:
        encounter.plan.name = "changed"
    for chart in game.prep.charts:
        keeping.keep(
            game, structs.replace(chart, name="changed", rows=[ChartRow(1, 21, "changed")])
        )
    if game.reading and game.reading.entry and not game.reading.shown:
        game.reading.entry = "changed"


def twin_of(table, seat, swaps):
    twin = engine.load(translated(engine.dump(table), swaps))
    game, original = twin.game, engine.load(engine.dump(table)).game
    # These record cards that were seen, wherever those are now.
    game.tests, game.reading, game.seed = original.tests, original.reading, original.seed
    for who in combatants(game):
        for laid in filter(None, [who.initiative, *who.facedown]):
            if laid.card in swaps:
                laid.exceptions = ["changed"]
        if who.queued and seat != (who.id if who.id in game.adventurers else GM):
            who.queued.action, who.queued.targets, who.queued.text = "dodge", [], "changed"
    if seat != GM:
        change_the_gms_secrets(game)
        change_the_dungeons_secrets(game, seat)
    return twin


def standing(game):
    return [member.health != 0 for enemy in game.enemies.values() for member in enemy.members]


def a_card_turned_up(before, after, seat, changed):
    was, now = hidden_from(before, seat), hidden_from(after, seat)
    shown = [card for test in after.tests if test not in before.tests for card in test.cards]
    shown += after.reading.cards if after.reading and after.reading != before.reading else []
    # From a hand, the only way back into the deck is through the faceup discards.
    return any(c in shown or c not in now or was.get(c) != now[c] == "deck" for c in changed)


def something_else_turned_up(before, games, command, lines):
    one, other = (game.table.game for game in games)
    flipped = command["type"] in ("read_top", "draw_on_chart")
    return (
        standing(one) != standing(other)
        or one.show_health > before.show_health
        or (command["type"] in SHOWING and bool(lines))
        or (command["type"] == "settle_maleficence" and command.get("how") in ("show", "tell"))
        or any(line.text.startswith("Minor action: ") for line in lines)
        or (flipped and any(line.kind == "shuffle" for line in lines))
    )


def laid_differently(games):
    """A random Initiative may be another card at each table."""
    pairs = zip(*(combatants(game.table.game) for game in games), strict=True)
    laid = ({who.initiative.card for who in pair if who.initiative} for pair in pairs)
    return {card for cards in laid if len(cards) > 1 for card in cards}


def received(game, seat, outcome, sender):
    if isinstance(outcome, Refusal):
        outcome = (outcome.code, outcome.message) if sender == seat else []
    return msgspec.json.encode((outcome, game.view(seat)))


def everyone_there(table):
    return views.Surroundings(frozenset(table.seats))


class Socket:
    """Follows a game as the server does, reusing the parts of a view that it can."""

    def __init__(self, game, seat):
        self.game, self.seat, self.memo = game, seat, views.Memo()
        self.shown = self._view()

    def _view(self):
        scene = views.Scene(self.game.table, everyone_there(self.game.table), self.memo)
        return scene.view(self.seat)

    def patch(self):
        before, self.shown = self.shown, self._view()
        return views.Patcher().patch(before, self.shown)


def play_side_by_side(rng, table, seat, compared, first=None):
    """Returns the table where the two parted."""
    swaps = swap_two(rng, hidden_from(table.game, seat))
    games, changed = (Game(table), Game(twin_of(table, seat, swaps))), set(swaps)
    sockets = [Socket(game, seat) for game in games]
    for move in [first] if first else [None] * 25:
        sender, command = move or any_move(rng, games[0], games[0].offers(), compared)
        sent = translated(msgspec.json.encode(command), {} if sender == seat else swaps)
        befores = [game.table.game for game in games]
        outcomes = games[0].play(sender, command), games[1].play(sender, msgspec.json.decode(sent))
        if seat not in (None, *games[0].table.seats):
            break
        refused = [isinstance(outcome, Refusal) for outcome in outcomes]
        lines = [line for outcome in outcomes if isinstance(outcome, list) for line in outcome]
        if sender != seat and refused[0] != refused[1]:  # their own cards decided it
            break
        if something_else_turned_up(befores[0], games, command, lines):
            break
        changed |= laid_differently(games)
        if any(
            a_card_turned_up(before, game.table.game, seat, changed)
            for before, game in zip(befores, games, strict=True)
        ):
            break
        one, other = (received(g, seat, o, sender) for g, o in zip(games, outcomes, strict=True))
        assert one == other, (seat, sender, command, swaps)
        assert sockets[0].patch() == sockets[1].patch(), (seat, sender, command, swaps)
        if not refused[0]:
            compared.add(command["type"])
    return games[0].table


def keep_secrets(seed, twins, compared, table=None):
    rng, table = Random(seed), table or new_table(seed)
    for _ in range(twins):
        if len(table.seats) < 3 and not table.locked:
            table = engine.join(table, "Ana")[0].table
        for seat in (None, *list(table.seats)[:3]):
            twin = twin_of(table, seat, swap_all(rng, hidden_from(table.game, seat)))
            assert received(Game(twin), seat, [], GM) == received(Game(table), seat, [], GM)
        table = play_side_by_side(rng, table, rng.choice([None, GM, *table.seats]), compared)


def test_what_is_hidden_from_a_seat_changes_nothing_that_it_receives():
    compared = set()
    for seed in range(10):
        keep_secrets(seed, 30, compared)
    for seed, table in at_every_step():
        for first in opening_moves(rng := Random(seed), Game(table), compared):
            play_side_by_side(rng, table, None, compared, first)
        keep_secrets(seed, 2, compared, table)
    # Random play seldom comes to these two.
    t = Table(Ana={})
    t.enemy("Orc", health=3)
    t.gm("ambush", by="guild")
    blow = {"type": "free_action", "actor": t.id("Ana"), "target": t.id("Orc") + ".1"}
    play_side_by_side(rng, t.state, None, compared, (GM, blow))
    t = Fight("wraith/fear")
    t.gm("place", figures=["Foe", "Ana"], zone="Stair")
    t.its_turn().doom(card="X")
    play_side_by_side(rng, t.state, None, compared, (GM, t.offers("GM", "choose")[0].command))
    assert compared >= set(COMMANDS) - SHOWING


def test_the_brisk_clock_never_turns_on_a_hidden_card():
    rng, running = Random(0), set()
    game = Game(new_table(1))
    game.play(GM, {"type": "configure", "pace": "brisk", "sums": True})
    for _ in range(150):
        seat, offer = rng.choice([pair for pair in game.offers() if pair[1].expected])
        game.play(seat, filled(rng, offer))
        twin = twin_of(game.table, None, swap_all(rng, hidden_from(game.table.game, None)))
        one, other = (views.Scene(it, everyone_there(it)).view(None) for it in (game.table, twin))
        assert one.clock == other.clock
        running |= {one.clock.does} if one.clock and not one.clock.held else set()
    assert running == {"begins", "lands", "moves"}
