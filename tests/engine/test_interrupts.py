"""What happens while an action lies on the table tells on it."""

import pytest

from tests.engine.table import Table


def orcs_turn():
    t = Table(Ana={})
    t.zones("Hall", "Stair")
    t.enemy("Orc", zone="Hall", health=5)
    t.round(Ana="5S Fool 9P", Orc="II X")
    return t


def rooted_in_mid_move():
    t = orcs_turn()
    t.play("Orc", "move", "X", zone="Stair")
    t.play("Ana", "roughhouse", "9P", "Orc", timing="fool")
    t.do("Ana", "amend", play=t.pending.id, effect="root")
    t.apply()
    return t


def test_one_rooted_in_mid_move_stays():
    t = rooted_in_mid_move()
    assert (t.pending.stopped, t.pending.result) == ("Rooted: no Move.", "no effect")
    t.apply()
    assert t.zone_of("Orc") == "Hall"
    assert "Orc’s Move came to nothing. Rooted: no Move." in t.log


def test_the_gm_may_allow_a_stopped_action_as_an_exception():
    t = rooted_in_mid_move()
    t.gm("overrule", play=t.pending.id, allow=True)
    t.apply()
    assert (t.zone_of("Orc"), t.exceptions) == ("Stair", ["Exception for Orc: Rooted: no Move."])


def test_one_knocked_out_in_mid_attack_lands_nothing():
    t = orcs_turn()
    t.play("Orc", "attack", "X", "Ana")
    t.gm("set_effect", target="Orc", effect="knockout")
    t.apply()
    assert t.wounds("Ana") == []


@pytest.mark.parametrize(("weapon", "wounds"), [("", []), ("bow", ["normal"])])
def test_a_target_who_has_left_the_attacks_reach_is_missed(weapon, wounds):
    t = orcs_turn()
    t.gm("edit_enemy", enemy="Orc", sheet={"weapon": weapon})
    t.play("Orc", "attack", "X", "Ana")
    t.act("Ana", "dash", "9P", zone="Stair", timing="fool")
    assert ("now out of reach" in t.pending.clashes[0].notes) == (not wounds)
    t.apply()
    assert t.wounds("Ana") == wounds


def test_what_was_barred_when_played_anyway_is_not_stopped():
    t = orcs_turn()
    t.gm("set_effect", target="Orc", effect="root")
    t.act("Orc", "move", "X", zone="Stair")
    assert t.zone_of("Orc") == "Stair"
