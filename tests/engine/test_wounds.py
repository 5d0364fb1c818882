"""Wounds and healing, for adventurers and for enemies."""

import pytest

from tests.engine.table import Table, duel

GEAR = {"armor": "light", "helm": "helm", "shield": "light"}
BODY = {"talent", "staggered", "injured", "deaths_door"}


def wounded(harm="normal", count=1, **sheet):
    t = Table(Ana=sheet, Bo={})
    t.gm("deal_wounds", target="Ana", harm=harm, count=count)
    return t


def choices(t):
    return {offer.command["mark"] for offer in t.offers("Ana", "choose_wound") if offer.expected}


@pytest.mark.parametrize(
    ("harm", "sheet", "legal"),
    [
        ("normal", {}, BODY),
        ("normal", GEAR, BODY | set(GEAR)),
        ("normal", {"staggered": True, "wounded_talents": 1}, BODY - {"staggered"}),
        ("normal", {"wounded_talents": 2}, BODY - {"talent"}),
        ("normal", {**GEAR, "injured": True}, {"deaths_door"}),
        ("normal", {"deaths_door": True}, {"dead"}),
        ("piercing", GEAR, BODY),
        ("critical", GEAR, {"injured"}),
        ("critical", {"injured": True}, {"deaths_door"}),
        ("critical", {"deaths_door": True}, {"dead"}),
    ],
)
def test_a_wound_offers_the_legal_choices(harm, sheet, legal):
    assert choices(wounded(harm, **sheet)) == legal


@pytest.mark.parametrize(
    ("gear", "kind", "notches"),
    [("armor", "light", 1), ("armor", "iron", 2), ("armor", "steel", 3), ("helm", "helm", 1),
     ("shield", "light", 1), ("shield", "heavy", 2)],
)  # fmt: skip
def test_gear_takes_its_notches_and_is_then_destroyed(gear, kind, notches):
    t = wounded(count=notches + 1, **{gear: kind})
    for _ in range(notches):
        assert "destroyed" not in t.said[0]
        t.mark("Ana", gear)
    assert t.said == [f"Ana Notched their {gear}, which is destroyed."]
    assert choices(t) == BODY


@pytest.mark.parametrize(
    ("mark", "condition"),
    [("talent", "1 Wounded talent"), ("staggered", "Staggered"), ("injured", "Injured"),
     ("deaths_door", "Death’s Door")],
)  # fmt: skip
def test_a_choice_marks_its_condition_and_never_stressed(mark, condition):
    t = wounded()
    t.mark("Ana", mark)
    assert (t["Ana"].conditions, t.wounds("Ana")) == ([condition], [])
    assert t["Ana"].standing == (mark != "deaths_door")


def test_marking_injured_forces_the_second_of_two_wounds():
    t = wounded(count=2, **GEAR)
    t.mark("Ana", "injured")
    assert choices(t) == {"deaths_door"}
    t.mark("Ana", "armor")
    assert len(t.exceptions) == 1


def test_a_wound_holds_nothing_up_and_the_gm_can_choose_for_its_player():
    t = duel(hand="2S", dooms="I X")
    t.act("Orc", "attack", "X", "Ana")
    t.finish_round()
    t.join("Bo")
    wound = t.view().wounds[0].id
    assert t.refused("Bo", "choose_wound", wound=wound, mark="injured").code == "not_yours"
    t.mark("Ana", "staggered", by="GM")
    assert t.refused("Ana", "choose_wound", wound=wound, mark="injured").code == "stale"


def test_those_at_deaths_door_are_dealt_no_cards():
    t = Table(Ana={"deaths_door": True}, Bo={})
    t.deal()
    assert [seat.cards for seat in t.view().seats[1:]] == [0, 4]


def test_healing_clears_deaths_door_and_marks_stressed():
    t = Table(Ana={"deaths_door": True, "injured": True})
    t.gm("heal", target="Ana")
    assert (t["Ana"].conditions, t.exceptions) == (["Stressed", "Injured"], [])
    t.gm("heal", target="Ana")
    assert "Stressed blocks" in t.exceptions[0]


def test_healing_takes_the_gravest_wound_first():
    t = Table(Ana={"staggered": True, "wounded_talents": 1, "injured": True})
    t.gm("heal", target="Ana", count=2)
    assert t["Ana"].conditions == ["Staggered"]
    t.gm("heal", target="Ana")
    assert t.refused("GM", "heal", target="Ana").message.endswith("has no Wound to heal.")


@pytest.mark.parametrize(
    ("count", "harm", "points"),
    [(1, "normal", "3/1"), (2, "normal", "3/0"), (3, "normal", "2/0"), (9, "normal", "0/0"),
     (1, "piercing", "2/2"), (3, "piercing", "0/2"), (1, "critical", "0/2")],
)  # fmt: skip
def test_an_enemy_loses_defense_first_unless_the_wound_is_piercing_or_critical(count, harm, points):
    t = Table()
    t.enemy("Orcs", 2, health=3, defense=2)
    t.gm("deal_wounds", target="Orc 1", count=count, harm=harm)
    assert (t.points("Orc 1"), t.points("Orc 2")) == (points, "3/2")
    assert t["Orc 1"].standing == (points[0] != "0")


def test_an_enemy_heals_health_first_and_never_beyond_its_full_points():
    t = Table()
    t.enemy("Orc", health=3, defense=2)
    t.gm("deal_wounds", target="Orc", count=5)
    t.gm("heal", target="Orc", count=4)
    assert t.points("Orc") == "3/1"
    t.gm("heal", target="Orc", count=4)
    assert t.points("Orc") == "3/2"


def test_unlimited_health_survives_anything():
    t = Table()
    t.gm("add_enemy", denizen="bloodybones")
    t.gm("deal_wounds", target="Bloodybones", count=20, harm="critical")
    assert t["Bloodybones"].standing


def test_healing_cancels_a_wound_that_is_not_yet_marked():
    t = wounded(staggered=True)
    t.gm("heal", target="Ana")
    assert (t.wounds("Ana"), t["Ana"].conditions) == ([], ["Staggered"])


def test_an_enemy_falls_only_once():
    t = duel()
    for _ in range(2):
        t.gm("deal_wounds", target="Orc", harm="critical")
    assert t.log[-1] == "Orc was already out of the fight."
