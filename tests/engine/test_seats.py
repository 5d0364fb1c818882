"""Seats, sheets, and whose cards and figures are whose."""

import pytest

from hmtw_table import engine
from tests.engine.table import Table, duel


def refusal_to_join(t, name):
    with pytest.raises(engine.Refusal) as caught:
        t.join(name)
    return caught.value


def test_a_table_seats_twelve_players_unless_it_is_locked():
    t = Table(**{f"Player {n}": {} for n in range(11)})
    t.gm("lock")
    assert refusal_to_join(t, "Ana").code == "locked"
    t.gm("lock", on=False)
    t.join("Ana")
    assert refusal_to_join(t, "Bo").code == "full"


@pytest.mark.parametrize("name", ["Bob 🐺", "李雷", "ليلى", "<b>Bo</b>"])
def test_a_name_is_stored_whole_and_cannot_reorder_a_log_line(name):
    change, seat = engine.join(Table().state, name)
    assert engine.seat_name(engine.load(engine.dump(change.table)), seat) == name
    assert change.lines[0].text == f"\u2068{name}\u2069 sat down."


@pytest.mark.parametrize("name", ["", " \u200b", "A\nB", "\x1b[2J", "\ud83d", "x" * 41])
def test_a_name_that_cannot_be_shown_is_refused(name):
    assert refusal_to_join(Table(), name).message.endswith(".")


def test_names_that_look_alike_are_told_apart():
    t = Table(Ana={})
    t.join("A\u200bna")
    assert [seat.name for seat in t.view().seats[1:]] == ["Ana", "A\u200bna (2)"]


def test_a_blank_attribute_counts_as_zero_and_an_edit_touches_only_its_fields():
    t = Table(Ana={"swords": 3, "cups": 2})
    t.gm("edit_sheet", adventurer="Ana", sheet={"swords": None})
    assert (t["Ana"].sheet.swords, t["Ana"].sheet.cups) == (0, 2)
    assert t.said == ["The GM changed Ana’s sheet: Swords 0."]


def test_one_who_sits_out_is_not_dealt_to_waited_for_or_counted():
    t = Table(Ana={}, Bo={})
    t.enemy("Imps", 2)
    t.gm("sit_out", seat="Bo")
    t.deal()
    assert [seat.cards for seat in t.view().seats] == [6, 4, 0]
    assert not t.view("Bo").awaited


def test_removing_a_seat_on_its_turn_discards_its_cards_and_the_count_goes_on():
    t = duel(hand="AS 2S")
    t.play("Ana", "attack", "2S", "Orc")
    t.gm("remove_seat", seat="Ana")
    assert (t.discarded("AS 2S"), t.view().pending) == (True, [])
    t.go_on()
    assert t.acting == ["Orc"]


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("lay_initiative", {"actor": "Ana", "card": "9C"}),
        ("play", {"actor": "Ana", "action": "trivial", "card": "9C", "timing": "turn"}),
        ("play", {"actor": "Bo", "action": "trivial", "card": "2S", "timing": "minor"}),
        ("skip", {"actor": "Ana"}),
        ("edit_sheet", {"adventurer": "Ana", "sheet": {"swords": 1}}),
        ("place", {"figures": ["Orc"], "zone": ""}),
        ("deal_wounds", {"target": "Orc"}),
        ("set_effect", {"target": "Ana", "effect": "root"}),
        ("set_hand_size", {"seat": "Ana", "size": 1}),
        ("sit_out", {"seat": "Ana"}),
        ("continue", {}),
    ],
)
def test_a_player_touches_only_what_is_theirs(command, fields):
    t = Table(Ana={}, Bo={})
    t.enemy("Orc")
    t.round(Ana="AS 2S", Bo="KC 9C", Orc="V")
    assert t.refused("Bo", command, **fields).code == "not_yours"


def test_not_even_the_gm_plays_a_players_card():
    t = duel(hand="AS 2S")
    play = {"actor": "Ana", "action": "trivial", "card": "2S", "timing": "turn"}
    assert t.refused("GM", "play", **play).code == "not_yours"
