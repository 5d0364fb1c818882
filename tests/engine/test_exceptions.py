"""Plays outside the rules go through and are logged; senseless ones are refused."""

import pytest

from hmtw_table import engine
from tests.engine.table import Table


def scene(ana=None):
    """It is Ana's turn. The Rat has fallen, and Bo is at Death's Door."""
    t = Table(Ana=ana, Bo={})
    t.zones("Hall", "Stair")
    t.enemy("Orc", zone="Hall")
    t.enemy("Rat", zone="Hall")
    t.enemy("Blade", zone="Hall", hazard=True)
    t.round(Ana="AS 5S 6S", Bo="KS 9S", Orc="V VI", Rat="VII", Blade="VIII")
    t.gm("deal_wounds", target="Rat", count=2)
    t.edit("Bo", deaths_door=True)
    return t


@pytest.mark.parametrize(
    ("sheet", "play", "fields", "reason"),
    [
        ({"weapon": "bow", "ammunition": 0}, "attack 5S Orc", {}, "no ammunition"),
        ({"lore_bids": 0}, "bid_lore 5S", {}, "no lore bids"),
        ({}, "recover 5S", {}, "no Effect"),
        ({}, "attack 5S Rat", {}, "out of the fight"),
        ({}, "attack 5S Ana", {}, "wrong side"),
        ({}, "attack 5S Orc", {"suit": "wands"}, "that attribute"),
        ({}, "attack 5S Orc", {"rider": "6S"}, "Only a greater doom"),
    ],
)
def test_a_play_outside_the_rules_is_made_and_logged(sheet, play, fields, reason):
    t = scene(sheet)
    t.play("Ana", *play.split(), **fields)
    (exception,) = t.exceptions
    assert reason in exception
    assert exception.endswith(t.pending.exceptions[0])


@pytest.mark.parametrize(("actor", "card"), [("Bo", "9S"), ("Blade", "VI")])
def test_even_the_fallen_and_a_hazard_can_act_by_exception(actor, card):
    t = scene()
    t.act(actor, "attack", card, "Orc" if actor == "Bo" else "Ana", timing="interrupt")
    assert any("no actions" in line for line in t.exceptions)
    assert (t.points("Orc"), t.wounds("Ana")) == (
        ("1/0", []) if actor == "Bo" else ("2/0", ["normal"])
    )
    assert t.engaged == []


def test_a_hazard_is_offered_as_a_target_only_when_no_other_foe_stands():
    t = scene()
    assert t.offer("Ana", "attack").choose["target"] == [t.figure("Orc").id]
    t.gm("remove_enemy", enemy="Orc")
    assert t.offer("Ana", "attack").choose["target"] == [t.figure("Blade").id]


def test_a_fifth_choice_for_roughhouse_is_an_exception():
    t = scene()
    t.play("Ana", "roughhouse", "5S", "Orc")
    t.do("Ana", "amend", effect="silence")
    t.apply()
    assert (t.figure("Orc").effects, len(t.exceptions)) == (["silence"], 1)


def test_changing_initiative_after_the_count_began_is_an_exception_and_gives_no_second_turn():
    t = scene()
    t.lay("Ana", "6S")
    assert (t.discarded("AS"), len(t.exceptions)) == (True, 1)
    t.finish_round()
    assert "Count 6: Ana." not in t.log


def test_guard_gives_no_turn_to_one_who_had_no_initiative():
    t = scene()
    t.enemy("Knight", shield=True)
    t.play("Knight", "guard", "VI", timing="interrupt")
    t.finish_round()
    assert "Count 6: Knight." not in t.log


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"action": "attack"}, "Attack needs a target."),
        ({"action": "move"}, "Move needs a zone to go to."),
        ({"action": "reload", "target": "Orc"}, "Reload Crossbow cannot take that many targets."),
        ({"action": "aim", "targets": ["Orc", "Rat"]}, "Aim cannot take that many targets."),
        ({"action": "vigilance", "then": "dodge"}, "Name an action that is played faceup."),
        ({"action": "trivial", "timing": "vigilance"}, "That is not your Vigilance card."),
        ({"action": "trivial", "members": ["Orc"]}, "One of those is not a member of this group."),
    ],
)
def test_a_play_that_makes_no_sense_is_refused(fields, message):
    play = {"actor": "Ana", "card": "5S", "timing": "turn", **fields}
    assert scene().refused("Ana", "play", **play).message == message


@pytest.mark.parametrize("field", ["card", "rider", "favor_card"])
def test_a_blank_is_not_a_card(field):
    t = scene()
    play = t.offer("Ana", "trivial").command | {"card": "swords-5", field: ""}
    with pytest.raises(engine.Refusal, match="not in your hand"):
        t.send("Ana", play)
