"""Zones, movement and engagement."""

import pytest

from tests.engine.table import Table, duel


def corridor(card="5P", engaged=()):
    """Ana's turn in A, with an Orc (Initiative 5) and a Rat (7); B, C and D lie in a line."""
    t = Table(Ana={})
    t.zones(*"ABCD")
    t.enemy("Orc", zone="A")
    t.enemy("Rat", zone="A")
    t.round(Ana=f"AS {card}", Orc="V X", Rat="VII")
    for foe in engaged:
        t.gm("engage", adventurer="Ana", member=foe)
    return t


def links(t):
    names = {zone.id: zone.name for zone in t.view().zones}
    return {zone.name: "".join(names[link] for link in zone.links) for zone in t.view().zones}


def test_one_zone_is_the_default_and_moving_in_it_breaks_away():
    t = duel(hand="AS 5P")
    t.gm("engage", adventurer="Ana", member="Orc")
    t.act("Ana", "move", "5P")
    assert (len(t.view().zones), t.engaged, t.wounds("Ana")) == (1, [], ["normal"])


def test_zones_form_a_line_unless_linked_and_links_run_both_ways():
    t = Table()
    t.zones(*"ABC")
    assert links(t) == {"A": "B", "B": "AC", "C": "B"}
    t.gm("set_zones", zones=[{"name": "A", "links": [1, 2]}, {"name": "B"}, {"name": "C"}])
    assert links(t) == {"A": "BC", "B": "A", "C": "A"}


def test_figures_stay_in_a_renamed_zone_and_leave_a_removed_one_for_the_first():
    t = corridor()
    t.gm("place", figures=["Orc"], zone="B")
    t.gm("place", figures=["Rat"], zone="C")
    a, b, *_ = (zone.id for zone in t.view().zones)
    t.gm("set_zones", zones=[{"name": "A", "id": a}, {"name": "Bridge", "id": b}])
    assert (t.zone_of("Orc"), t.zone_of("Rat")) == ("Bridge", "A")


@pytest.mark.parametrize(("action", "zones"), [("move", "B"), ("avoid", "B"), ("dash", "BC")])
def test_move_and_avoid_go_one_zone_and_dash_up_to_two(action, zones):
    t = corridor()
    offered = t.offer("Ana", action).choose["zone"]
    assert offered == [zone.id for zone in t.view().zones if zone.name in zones]
    t.act("Ana", action, "5P", zone=zones[-1])
    assert (t.zone_of("Ana"), t.wounds("Ana"), t.exceptions) == (zones[-1], [], [])


def test_going_further_is_an_exception_even_when_changed_afterwards():
    t = corridor()
    t.play("Ana", "move", "5P", zone="B")
    t.do("Ana", "amend", zone="D")
    t.apply()
    assert (t.zone_of("Ana"), len(t.exceptions)) == ("D", 1)


@pytest.mark.parametrize("action", ["move", "dash"])
def test_every_engaged_foe_that_is_left_deals_a_parting_wound(action):
    t = corridor(engaged=["Orc", "Rat"])
    t.act("Ana", action, "5P", zone="B")
    assert (len(t.wounds("Ana")), t.engaged, t["Orc"].initiative.card) == (2, [], None)


def test_the_gm_may_waive_a_parting_wound_and_the_knocked_out_deal_none():
    t = corridor(engaged=["Orc", "Rat"])
    t.play("Ana", "move", "5P", zone="B")
    t.gm("overrule", target="Orc", wounds=0)
    t.gm("set_effect", target="Rat", effect="knockout")
    t.apply()
    assert t.wounds("Ana") == []


@pytest.mark.parametrize(("card", "wounds"), [("4P", 2), ("5P", 1), ("6P", 1), ("7P", 0)])
def test_avoid_is_wounded_by_each_threat_it_is_below_and_moves_whatever_happens(card, wounds):
    t = corridor(card, engaged=["Orc", "Rat"])
    t.gm("edit_enemy", enemy="Rat", sheet={"shield": True})
    t.act("Ana", "avoid", card, zone="B")
    assert (len(t.wounds("Ana")), t.zone_of("Ana"), t.engaged) == (wounds, "B", [])


def test_the_gm_can_name_a_blocker_as_a_threat():
    t = corridor()
    t.play("Ana", "avoid", "5P", zone="B")
    t.gm("amend", target="Rat")
    assert t.sum == "5 + 0 Pentacles = 5 against 7: caught"


def test_an_enemy_felled_by_a_parting_wound_stays_where_it_fell():
    t = corridor(engaged=["Orc"])
    t.gm("deal_wounds", target="Orc")
    t.go_on()
    t.act("Orc", "move", "X", zone="B")
    assert (t["Orc"].standing, t.zone_of("Orc")) == (False, "A")


def test_displace_moves_its_target_and_ends_the_engagement_with_no_wound():
    t = corridor(engaged=["Orc"])
    t.play("Ana", "roughhouse", "5P", "Orc")
    t.do("Ana", "amend", effect="displace", zone="B")
    t.apply()
    assert (t.zone_of("Orc"), t.engaged, t.points("Orc")) == ("B", [], "2/0")


def test_members_of_a_group_can_move_apart_and_the_rooted_stay_behind():
    t = Table(Ana={})
    t.zones(*"AB")
    t.enemy("Imps", 3, "A")
    t.round(Ana="KS", Imps="I II III")
    t.gm("set_effect", target="Imp 2", effect="root")
    t.act("Imps", "move", "II", zone="B", members=["Imp 1"])
    assert [t.zone_of(f"Imp {n}") for n in (1, 2, 3)] == ["B", "A", "A"]
    t.act("Imps", "move", "III", zone="B", timing="interrupt")
    assert [t.zone_of(f"Imp {n}") for n in (1, 2, 3)] == ["B", "A", "B"]


def test_an_engagement_ends_when_either_falls_or_is_placed_elsewhere():
    t = corridor(engaged=["Orc", "Rat"])
    t.gm("deal_wounds", target="Orc", count=2)
    assert t.engaged == [("Ana", "Rat")]
    t.do("Ana", "place", figures=["Ana"], zone="D")
    assert (t.engaged, t.wounds("Ana")) == ([], [])


def test_melee_across_zones_is_an_exception_and_engages_nobody():
    t = corridor("KS")
    t.gm("place", figures=["Orc", "Rat"], zone="B")
    assert t.offer("Ana", "attack").exception == "That target is out of reach."
    t.act("Ana", "attack", "KS", "Orc")
    assert (t.points("Orc"), t.engaged, len(t.exceptions)) == ("1/0", [], 1)


def test_in_a_zone_with_no_way_out_one_can_still_break_away():
    t = Table(Ana={})
    t.gm("set_zones", zones=[{"name": "Pit"}, {"name": "A", "links": [2]}, {"name": "B"}])
    t.round(Ana="AS")
    offer = t.offer("Ana", "move")
    assert (offer.choose["zone"], offer.expected) == ([t["Ana"].zone], True)
