"""Whole fights. The benchmark plays many more of the same kind."""

import random

import pytest

from benchmarks.standins import among_stand_ins, fight, play, set_the_scene, stand_in
from hmtw_table import engine, views
from hmtw_table.engine.base.cards import FOOL, value


@pytest.mark.parametrize("seed", range(0, 32, 4))
def test_stand_ins_finish_a_fight_with_no_command_refused(seed):
    assert among_stand_ins(seed).winner in ("guild", "enemies")


@pytest.mark.parametrize("side", ["player", "gm"])
@pytest.mark.parametrize("seed", ["seed", "other"])
def test_a_practice_fight_is_soon_won_by_a_sensible_guild(side, seed):
    change, _ = engine.open_practice(side, "", seed)
    assert fight(change.table, stand_in, stand_in, 0, rounds=8).winner == "guild"


def only_attacks(view, chance):
    """As one who has read only the first tips: the lowest Initiative, and no minor action."""
    command = stand_in(view, chance)
    if view.seat != "p1" or not command:
        return command
    if command["type"] == "lay_initiative":
        return command | {"card": min(set(view.hand) - {FOOL}, key=value)}
    if command.get("timing") == "minor":
        return {"type": "pass", "scope": "round"}
    return command if command.get("timing") in (None, "turn") else None


@pytest.mark.parametrize("seed", "abcdef")
def test_a_practice_fight_is_soon_won_by_a_newcomer_too(seed):
    change, _ = engine.open_practice("player", "", seed)
    assert fight(change.table, only_attacks, stand_in, 0, rounds=7).winner == "guild"


@pytest.mark.parametrize("seed", "abcde")
def test_the_newcomer_is_dealt_the_fool_in_the_second_round(seed):
    change, newcomer = engine.open_practice("player", "", seed)
    table = change.table
    while table.game.round == 1:
        scene = views.Scene(table, views.Surroundings())
        moves = ((seat, stand_in(scene.view(seat), None)) for seat in table.seats)
        table = play(table, *next(move for move in moves if move[1]))
    assert FOOL in table.game.hands[newcomer].cards


@pytest.mark.parametrize("seed", range(3))
def test_whatever_people_have_done_a_stand_in_answers_and_is_not_refused(seed):
    chance, table = random.Random(seed), set_the_scene(seed)
    table = play(table, engine.GM, {"type": "configure", "sums": seed % 3 > 0})
    table = play(table, engine.GM, {"type": "add_enemy", "sheet": {"name": "Pit", "hazard": True}})
    for _ in range(150):
        scene = views.Scene(table, views.Surroundings())
        seen = {seat: scene.view(seat) for seat in table.seats}
        sensible = {seat: stand_in(view, chance) for seat, view in seen.items()}
        assert all(sensible[seat] for seat in seen if seen[seat].awaited and seat != engine.GM)
        tables = [play(table, seat, command) for seat, command in sensible.items() if command]
        assert table not in tables
        if tables and chance.random() < 0.5:
            table = chance.choice(tables)
            continue
        seat = chance.choice(list(seen))
        if chance.random() < 0.1:
            figure = chance.choice(seen[seat].adventurers).id
            effect = chance.choice(["trip", "root", "disarm", "stun", "knockout", "blind"])
            command = {"type": "set_effect", "target": figure, "effect": effect}
            table = play(table, engine.GM, command)
        elif offers := [offer for offer in seen[seat].offers if offer.command["type"] != "undo"]:
            offer = chance.choice(offers)
            choices = {field: chance.choice(values) for field, values in offer.choose.items()}
            table = play(table, seat, offer.command | choices)
