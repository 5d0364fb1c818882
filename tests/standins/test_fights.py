"""Whole fights. The benchmark plays many more of the same kind."""

import pytest

from benchmarks.standins import among_stand_ins, fight, play, stand_in
from hmtw_table import engine, views
from hmtw_table.engine.cards import FOOL


@pytest.mark.parametrize("seed", range(0, 32, 4))
def test_stand_ins_finish_a_fight_with_no_command_refused(seed):
    assert among_stand_ins(seed) in ("guild", "enemies")


@pytest.mark.parametrize("side", ["player", "gm"])
def test_a_practice_fight_is_won_by_a_sensible_guild(side):
    change, _ = engine.open_practice(side, "", "seed")
    assert fight(change.table, stand_in, stand_in, 0) == "guild"


@pytest.mark.parametrize("seed", "abcde")
def test_the_newcomer_is_dealt_the_fool_in_the_second_round(seed):
    change, newcomer = engine.open_practice("player", "", seed)
    table = change.table
    while table.game.round == 1:
        scene = views.Scene(table, views.Surroundings())
        moves = ((seat, stand_in(scene.view(seat), None)) for seat in table.seats)
        table = play(table, *next(move for move in moves if move[1]))
    assert FOOL in table.game.hands[newcomer].cards
