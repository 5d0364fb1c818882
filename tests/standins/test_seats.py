"""Handing a seat to a stand-in, and taking it back."""

from tests.engine.table import Table, duel


def stood_in(table):
    return [seat.name for seat in table.view().seats if seat.stand_in]


def test_a_player_takes_the_seat_back_by_playing():
    table = duel(hand="AC KW")
    table.gm("stand_in", seat="Ana")
    table.play("Ana", "attack", "KW", "Orc")
    assert stood_in(table) == []
    assert table.said[0] == "A stand-in no longer plays for Ana."
    assert "attacked" in table.offers("GM", "undo")[0].label


def test_a_refused_play_or_an_edit_to_the_sheet_leaves_the_stand_in_playing():
    table = duel(hand="AC")
    table.gm("stand_in", seat="Ana")
    table.refused("Ana", "take_back", card="AC")
    table.edit("Ana", swords=3)
    assert stood_in(table) == ["Ana"]


def test_a_player_cannot_hand_over_another_players_seat():
    assert Table(Ana={}, Bo={}).refused("Bo", "stand_in", seat="Ana").code == "not_yours"


def test_handing_over_a_seat_lifts_its_wait():
    table = duel()
    table.do("Ana", "wait")
    table.gm("stand_in", seat="Ana")
    assert not any(seat.waiting for seat in table.view().seats)
