"""The habits of a stand-in for a player."""

from hmtw_table import standins
from tests.engine.rigging import card
from tests.engine.table import Table, duel


def move(table, name="Ana"):
    """Make the stand-in's move, and return its command."""
    command = standins.decide(table.view(name)).command
    table.send(name, command)
    return command


def dealt(hand, **foe):
    table = Table(Ana={"swords": 4})
    table.enemy("Orc", **foe)
    table.deal(Ana=hand)
    return table


def test_it_lays_a_high_initiative_when_a_foe_is_upon_it():
    assert move(dealt("2C KC QW 5W", health=9))["card"] in (card("KC"), card("QW"))


def test_it_lays_a_low_initiative_to_finish_a_foe_when_no_card_would_defend():
    assert move(dealt("AC 2W 3C 4W", health=1))["card"] == card("AC")


def test_it_keeps_swords_for_minor_attacks_and_lays_another_suit():
    assert move(dealt("QS QC KW 2W", health=9))["card"] != card("QS")


def test_it_closes_in_on_a_foe_out_of_reach():
    table = Table(Ana={})
    table.zones("Door", "Hall", "Altar")
    table.enemy("Orc", zone="Altar")
    table.round(Ana="AC 5W 6W 7W", Orc="X")
    assert move(table)["action"] == "dash"
    table.apply()
    assert table.zone_of("Ana") == "Altar"


def test_it_attacks_the_foe_whose_initiative_it_can_meet():
    table = Table(Ana={"swords": 1})
    table.enemy("Orc")
    table.enemy("Rat")
    table.round(Ana="KC 3W 2W AW", Orc="XIV", Rat="III")
    table.do("GM", "skip", actor="Rat")
    command = move(table)
    assert (command["action"], command["target"]) == ("attack", table.figure("Rat").id)
    assert table.sum.endswith("hit")


def test_it_pays_for_its_turn_off_suit_and_attacks_again_with_the_swords():
    table = duel({"swords": 4}, hand="5C 10S 10W 2C", dooms="VII IX")
    assert move(table)["card"] == card("10W")
    table.apply()
    table.go_on()
    table.act("Orc", "trivial", "IX")
    command = move(table)
    assert (command["timing"], command["action"], command["card"]) == (
        "minor",
        "attack",
        card("10S"),
    )


def test_it_passes_rather_than_spend_the_card_it_needs_for_its_turn():
    table = duel({"swords": 4}, hand="KC 9S 2C 2W", dooms="VII IX")
    table.do("Ana", "discard", card="2C")
    table.do("Ana", "discard", card="2W")
    table.act("Orc", "trivial", "IX")
    assert move(table)["type"] == "pass"


def test_it_lays_a_dodge_when_its_initiative_leaves_it_exposed():
    table = duel({"swords": 4}, hand="2C KW 9P 3W", dooms="VII IX")
    table.act("Ana", "attack", "KW", "Orc")
    table.go_on()
    table.act("Orc", "trivial", "IX")
    assert move(table)["action"] == "dodge"


def test_it_cuts_in_with_the_fool_and_the_lowest_card_that_dodges_a_blow():
    table = duel(hand="8C Fool 5W KW", dooms="II XI")
    table.play("Orc", "attack", "XI", "Ana")
    assert move(table)["card"] == card("5W")
    assert table.sum == "11 + 0 Swords = 11 against 8 + 5 Dodge = 13: miss"


def test_it_takes_the_fools_extra_turn_before_the_round_wastes_it():
    table = duel({"swords": 4}, hand="AC Fool QW KW")
    assert move(table)["timing"] == "fool"
    table.apply()
    assert move(table)["timing"] == "turn"


def test_it_reloads_a_crossbow_that_it_has_shot():
    table = duel({"weapon": "crossbow"}, hand="AC KW 2W 3W", dooms="VII IX")
    table.act("Ana", "attack", "KW", "Orc")
    table.go_on()
    table.act("Orc", "trivial", "IX")
    assert move(table)["action"] == "reload"


def test_it_takes_the_cheapest_wound_that_the_blow_allows():
    table = duel({"armor": "iron"})
    table.gm("deal_wounds", target="Ana")
    assert move(table)["mark"] == "armor"
    table.gm("deal_wounds", target="Ana", harm="piercing")
    assert move(table)["mark"] == "staggered"


def test_it_leaves_alone_a_card_that_its_player_was_keeping():
    table = duel({"swords": 4}, hand="AC KW 9W 2C")
    table.do("Ana", "keep", card="KW")
    assert move(table)["card"] == card("9W")


def test_it_draws_for_a_test_that_the_gm_calls():
    table = Table(Ana={})
    table.gm("call_test", adventurer="Ana", suit="cups")
    assert move(table)["type"] == "test_fate"


def test_it_chooses_alike_whatever_the_gm_has_hidden():
    tables = [duel(hand="AC 5S 9W 10P", dooms=dooms) for dooms in ("II XX", "XIV I")]
    first, second = (standins.decide(table.view("Ana")) for table in tables)
    assert first is not None
    assert first == second


def test_it_rests_after_an_undo_until_the_gm_lets_it_go_on():
    table = duel(hand="AC KW QW PW")
    table.gm("stand_in", seat="Ana")
    table.play("Ana", "attack", "KW", "Orc")
    table.undo()
    assert standins.decide(table.view("Ana")) is None
    table.gm("stand_in", seat="Ana")
    assert standins.decide(table.view("Ana")) is not None
