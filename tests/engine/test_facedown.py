"""Riposte, Aim, Dodge, Aid Another and Vigilance; the Fool and other interrupts."""

import pytest

from tests.engine.rigging import cards
from tests.engine.table import Table, duel


def ready(action, card, *ward, ana=None, orc=None, **fields):
    """Ana (Initiative 3) has laid a card on her turn. The Orc, on 5, is next; then Bo, on 6."""
    t = Table(Ana={"swords": 2, "pentacles": 1, "cups": 3, **(ana or {})}, Bo={})
    t.zones("Hall", "Stair")
    t.enemy("Orc", zone="Hall", health=5, **(orc or {}))
    t.round(Ana=f"3W {card} 2W", Bo="6W 4W", Orc="V VIII X")
    t.play("Ana", action, card, *ward, **fields)
    t.go_on()
    return t


def test_a_dodge_laid_on_a_turn_lies_above_and_adds_its_attribute_for_one_action():
    t = ready("dodge", "5C")
    assert t["Ana"].facedown[0].above
    t.play("Orc", "attack", "VIII", "Ana")
    assert t.sum == "8 + 0 Swords = 8 against 3 + 6 Dodge = 9: miss"
    t.apply()
    assert (t["Ana"].facedown, t["Ana"].initiative.value, t.discarded("5C")) == ([], 3, True)


def test_a_dodge_laid_as_a_minor_action_lies_below_and_adds_nothing():
    t = duel({"pentacles": 4}, hand="5S 3P", dooms="I II VIII")
    t.act("Orc", "trivial", "II")
    t.play("Ana", "dodge", "3P")
    t.go_on()
    assert not t["Ana"].facedown[0].above
    t.play("Orc", "attack", "VIII", "Ana", timing="interrupt")
    assert t.sum == "8 against 5 + 3 Dodge = 8: hit"


def test_a_dodge_answers_a_minor_action_revealed_with_it():
    t = Table(Ana={}, Bo={})
    t.enemy("Orc")
    t.round(Ana="5S 9P", Bo="AS 2S", Orc="X VIII")
    t.act("Bo", "trivial", "2S")
    t.play("Orc", "attack", "VIII", "Ana")
    t.play("Ana", "dodge", "9P")
    t.go_on()
    assert t.sum == "8 against 5 + 9 Dodge = 14: miss"


def test_a_dodge_laid_on_a_tie_after_the_attack_is_too_late():
    t = duel(hand="5S 9P", dooms="V VIII")
    t.play("Orc", "attack", "VIII", "Ana")
    t.play("Ana", "dodge", "9P")
    assert t.sum.endswith("against 5: hit")
    assert t.offers("Ana", "turn_up")[0].exception


def test_a_dodge_laid_for_an_ally_turns_up_by_itself():
    t = ready("dodge", "5C", "Bo")
    t.play("Orc", "attack", "X", "Bo")
    assert t.sum.endswith("against 6 + 6 Dodge = 12: miss")


def test_for_any_other_ally_in_the_zone_its_owner_may_turn_a_dodge_up():
    t = ready("dodge", "5C")
    t.play("Orc", "attack", "X", "Bo")
    assert t.sum.endswith("against 6: hit")
    t.do("Ana", "turn_up", card="5C")
    assert (t.sum.endswith("12: miss"), t.exceptions) == (True, [])


def test_a_dodge_for_an_ally_in_another_zone_is_an_exception():
    t = ready("dodge", "5C")
    t.gm("place", figures=["Ana"], zone="Stair")
    t.play("Orc", "attack", "X", "Bo")
    assert t.offers("Ana", "turn_up") == []
    t.do("Ana", "turn_up", card="5C")
    assert len(t.exceptions) == 1


@pytest.mark.parametrize("action", ["dodge", "riposte"])
@pytest.mark.parametrize("leaver", ["Ana", "Bo"])
def test_a_card_laid_for_an_ally_is_discarded_when_they_part(action, leaver):
    t = ready(action, "5C", "Bo")
    t.gm("place", figures=[leaver], zone="Stair")
    assert t.discarded("5C")


@pytest.mark.parametrize("effect", ["root", "knockout"])
def test_one_who_can_no_longer_dodge_keeps_the_card_facedown(effect):
    t = ready("dodge", "5C")
    t.gm("set_effect", target="Ana", effect=effect)
    t.play("Orc", "attack", "VIII", "Ana")
    assert t.sum.endswith("against 3: hit")


def test_favor_and_disfavor_on_a_dodge_cancel_with_what_comes_later():
    t = ready("dodge", "5C", favor=True, disfavor=True)
    t.gm("set_effect", target="Ana", effect="exhaust")
    t.play("Orc", "attack", "VIII", "Ana")
    assert "6 Dodge" in t.sum


def test_a_new_facedown_action_discards_the_old_and_one_can_be_discarded_at_will():
    t = ready("dodge", "5C")
    t.play("Ana", "riposte", "2W", timing="interrupt")
    assert ([laid.action for laid in t["Ana"].facedown], t.discarded("5C")) == (["riposte"], True)
    t.do("Ana", "discard", card="2W")
    assert t["Ana"].facedown == []


@pytest.mark.parametrize(
    ("card", "orc", "points"),
    [("5C", {}, "5/0"), ("6C", {}, "4/0"), ("6C", {"shield": True}, "5/0"),
     ("7C", {"shield": True}, "4/0"), ("6C", {"tough": True}, "4/0")],
)  # fmt: skip
def test_a_riposte_meets_the_attacks_value_and_loses_ties_to_a_shield(card, orc, points):
    t = ready("riposte", card, orc=orc)
    t.act("Orc", "attack", "VIII", "Ana")
    assert (t.points("Orc"), t.wounds("Ana")) == (points, ["normal"])


def test_a_riposte_for_an_ally_resolves_after_a_miss_too():
    t = ready("riposte", "KC", "Bo")
    t.play("Orc", "attack", "VIII", "Bo", disfavor=True)
    assert (t.sum.endswith("miss"), t.pending.retorts[0].against) == (True, 5)
    t.apply()
    assert t.points("Orc") == "4/0"


def test_an_enemy_felled_by_the_attack_makes_no_riposte():
    t = duel(foe={"health": 1}, hand="5S 6S", dooms="I XIV")
    t.play("Orc", "riposte", "XIV")
    t.go_on()
    t.act("Ana", "attack", "6S", "Orc")
    assert (t["Orc"].standing, t.wounds("Ana")) == (False, [])


def test_banter_is_not_a_hostile_action():
    t = ready("riposte", "KC")
    t.play("Orc", "banter", "VIII", "Ana")
    assert len(t["Ana"].facedown) == 1


def test_aim_may_be_added_to_a_bow_attack_at_its_target_and_no_other():
    t = Table(Ana={"weapon": "bow", "swords": 1})
    t.enemy("Orc")
    t.enemy("Rat")
    t.round(Ana="AS 4C 3S", Orc="IX", Rat="VIII")
    t.play("Ana", "aim", "4C", "Orc")
    assert t["Orc"].initiative.card is None
    t.play("Ana", "attack", "3S", "Rat", timing="interrupt")
    assert t.offers("Ana", "turn_up") == []
    t.do("Ana", "amend", target="Orc")
    t.do("Ana", "turn_up", card="4C")
    assert t.sums == ["3 against 8: miss", "3 + 5 Aim = 8 against 9: miss"]


def test_aid_another_turns_up_on_the_named_allys_named_action():
    t = ready("aid_another", "5S", "Bo", then="attack")
    assert t["Bo"].initiative.card is None
    t.gm("skip", actor="Orc")
    t.play("Bo", "attack", "4W", "Orc")
    assert t.sum == "4 + 0 Swords + 8 Aid Another = 12 against 5: hit"


def test_aid_another_stays_facedown_on_another_action():
    t = ready("aid_another", "5S", "Bo", then="attack")
    t.gm("skip", actor="Orc")
    t.play("Bo", "roughhouse", "4W", "Orc")
    assert (t.pending.answers, t.offers("Ana", "turn_up")) == ([], [])


@pytest.mark.parametrize(("card", "exceptions"), [("5S", 0), ("5C", 1)])
def test_vigilance_takes_the_named_action_first_and_its_card_must_suit_it(card, exceptions):
    t = ready("vigilance", card, then="attack", text="it moves")
    assert t.exceptions == []
    t.play("Orc", "move", "VIII", zone="Stair")
    t.play("Ana", "attack", card, "Orc", timing="vigilance")
    assert (t.sum, len(t.exceptions)) == ("5 + 2 Swords = 7 against 5: hit", exceptions)
    t.apply()
    assert t.pending.action == "move"


def test_the_fool_is_an_extra_turn_that_goes_first_with_no_minor_actions_after():
    t = duel({"swords": 2}, hand="9S Fool 3C 4C", dooms="II X")
    t.play("Orc", "attack", "X", "Ana")
    t.play("Ana", "attack", "3C", "Orc", timing="fool")
    assert (t.sum, t.pending.cards) == ("3 + 2 Swords = 5 against 2: hit", cards("Fool 3C"))
    t.apply()
    assert t.sum.endswith("against 9: hit")
    t.apply()
    assert t.offer("Ana", "trivial").expected
    t.go_on()
    assert (t.acting, t.exceptions) == (["Ana"], [])


def test_the_fool_on_ones_own_count_does_not_use_up_the_turn():
    t = duel(hand="AS Fool 3C 4C")
    t.act("Ana", "trivial", "3C", timing="fool")
    assert (t.view().stage, t.acting) == ("turns", ["Ana"])


def test_the_fool_needs_another_card_and_its_holder():
    t = duel(hand="AS 3C", dooms="VII")
    play = {"actor": "Ana", "action": "trivial", "timing": "fool"}
    assert t.refused("Ana", "play", card="3C", **play).code == "not_yours"
    t = duel(hand="AS Fool")
    assert t.refused("Ana", "play", card="Fool", **play).code == "not_yours"
    t.play("Ana", "trivial", "Fool")
    assert "together with another card" in t.exceptions[0]


def test_an_action_whose_actor_is_felled_by_an_interrupt_comes_to_nothing():
    t = duel(foe={"health": 1}, hand="9S Fool 3C", dooms="II X")
    t.play("Orc", "attack", "X", "Ana")
    t.act("Ana", "attack", "3C", "Orc", timing="fool")
    assert t.pending.result == "no effect"
    t.apply()
    assert t.wounds("Ana") == []


def test_another_interrupt_counts_as_a_minor_action_and_uses_up_nothing():
    t = duel({"pentacles": 4}, hand="9S 3P", dooms="II X")
    t.play("Orc", "attack", "X", "Ana")
    t.play("Ana", "dodge", "3P", timing="interrupt")
    assert t.sum.endswith("against 9 + 3 Dodge = 12: miss")
    assert len(t.exceptions) == 1
    t.apply()
    assert t.view("Ana").awaited


def test_vigilance_for_another_action_than_it_named_is_an_exception():
    t = ready("vigilance", "5S", then="attack")
    t.play("Ana", "trivial", "5S", timing="vigilance")
    assert t.exceptions == ["Exception for Ana: The Vigilance named another action."]


@pytest.mark.parametrize(
    ("bearer", "effect", "total"),
    [("Orc", "blind", 10), ("Orc", "trip", 10), ("Orc", "shroud", 4), ("Ana", "shroud", 10)],
)
def test_effects_tell_on_a_riposte_as_on_any_harmful_action(bearer, effect, total):
    t = ready("riposte", "5C")
    t.gm("set_effect", target=bearer, effect=effect)
    t.play("Orc", "attack", "VIII", "Ana")
    assert t.pending.retorts[0].total == total


def test_a_riposte_with_fists_cannot_hurt_the_large():
    t = ready("riposte", "KC", ana={"weapon": "unarmed"}, orc={"large": True})
    t.act("Orc", "attack", "VIII", "Ana")
    assert t.points("Orc") == "5/0"


def test_a_shield_cannot_take_the_wound_of_a_flails_riposte():
    t = duel({"shield": "light"}, {"weapon": "flail"}, hand="5S 2S", dooms="II XIV")
    t.play("Orc", "riposte", "XIV")
    t.go_on()
    t.act("Ana", "attack", "2S", "Orc")
    assert t.offers("Ana", "choose_wound", mark="shield")[0].exception


def test_aid_is_not_spent_on_an_action_that_has_no_total():
    t = ready("aid_another", "9C", "Bo", then="test_fate")
    t.play("Bo", "test_fate", "4W", timing="interrupt")
    assert (t.pending.answers, len(t["Ana"].facedown)) == ([], 1)
