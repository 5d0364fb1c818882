"""An edit changes only what it names, and nobody's step wipes what is another's."""

import pytest

from tests.engine.rigging import card
from tests.engine.table import Table

PEEK = {"type": "peek", "deck": "minor", "count": 3}
POOLS = [{"name": name, "health": 5} for name in ("Claws", "Wings", "Head")]


def allow(t):
    t.send("GM", t.offers("GM", "give_leave")[0].command)


def health(t, name):
    return [member.vitals.health for member in t[name].members]


def test_leave_for_a_peek_is_leave_for_that_peek_alone():
    t = Table(Ana={})
    t.do("Ana", "ask_leave", deed=PEEK)
    assert t.said == ["Ana asked to peek at 3 cards of the minor deck."]
    allow(t)
    seen = t.view("Ana").secrets.peek.cards
    assert (len(seen), t.view().secrets.peek) == (3, None)
    t.send("Ana", {"type": "reorder", "cards": seen[::-1]})
    assert t.refused("Ana", "peek", deck="major", count=21).code == "not_yours"
    assert not t.offers("GM", "give_leave")


@pytest.mark.parametrize(
    ("deed", "said"),
    [
        ({"type": "draw", "deck": "minor", "count": 2}, "Ana drew 2 minor cards."),
        ({"type": "take", "card": card("5S")}, "Ana took the 5 of Swords from the discards."),
        ({"type": "shuffle", "deck": "both"}, "Ana shuffled both decks, with the discards."),
    ],
)
def test_what_is_allowed_is_done_as_the_player(deed, said):
    t = Table(Ana={})
    t.stack("5S")
    t.gm("draw", deck="minor", faceup=True)
    t.do("Ana", "ask_leave", deed=deed)
    allow(t)
    assert t.said == [said]


def test_a_request_changed_meanwhile_is_not_allowed_unread():
    t = Table(Ana={})
    t.do("Ana", "ask_leave", deed=PEEK)
    t.do("Ana", "ask_leave", deed=PEEK | {"count": 57})
    assert t.refused("GM", "give_leave", seat="Ana", deed=PEEK).code == "stale"


def test_lasting_leave_lasts():
    t = Table(Ana={})
    t.do("Ana", "ask_leave", deed=PEEK)
    t.gm("set_reach", seat="Ana", reach="yes")
    assert not t.offers("GM", "give_leave")
    t.do("Ana", "draw", deck="minor")
    t.do("Ana", "draw", deck="minor")
    assert len(t.view("Ana").hand) == 2


def test_lasting_leave_can_come_with_what_was_asked():
    t = Table(Ana={})
    t.do("Ana", "ask_leave", deed={"type": "draw", "deck": "minor"})
    t.send("GM", t.offers("GM", "give_leave")[0].command | {"lasting": True})
    t.do("Ana", "draw", deck="minor")
    assert len(t.view("Ana").hand) == 2


def test_only_the_gm_calls_off_a_called_test():
    t = Table(Ana={})
    t.gm("call_test", adventurer="Ana", suit="cups")
    assert not t.offers("Ana", "close_test")
    assert t.refused("Ana", "close_test", test=t.view().test.id).code == "not_yours"


def test_a_group_test_stays_whole_when_its_testers_test_again():
    t = Table(Ana={}, Bo={})
    t.gm("call_group_test", suit="cups", adventurers=["Ana", "Bo"])
    t.stack("KS 2S KP KW")
    for name in ("Ana", "Bo", "Ana", "Bo"):
        t.do(name, "test_fate", suit="cups")
    group = t.view().group_test
    assert (group.hits, group.result) == (1, "tight_spot")
    assert "The group test made 1 hit: tight spot." in t.log
    assert [test.id in group.tests for test in t.view().tests] == [True, True, False, False]
    assert t.refused("Ana", "close_test", test=group.tests[0]).code == "not_yours"


def test_an_unread_entry_stays_under_its_own_title_whatever_is_turned_up_next():
    t = Table(Ana={})
    t.gm("save_chart", text="I-XXI: Ghouls")
    t.gm("use_chart", id=t.view().gm.charts[0].id)
    t.stack("5S XVI")
    t.gm("draw", deck="minor", seat="Ana")
    t.gm("meatgrinder")
    t.do("Ana", "reveal", card="5S")
    t.gm("read_top", what="adventurer")
    mine, hers = t.view().reading, t.view("Ana").reading
    assert (mine.entry, mine.notes) == ("Ghouls", ["From Meatgrinder, the Tower (16):"])
    assert (hers.entry, hers.notes) == ("", [])
    t.gm("show_entry")
    assert t.view("Ana").reading == t.view().reading


def test_removing_a_pool_takes_its_wounds_with_it():
    t = Table(Ana={})
    t.enemy("Lord", pools=POOLS)
    claws, _, head = (pool.id for pool in t["Lord"].members)
    t.send("GM", {"type": "set_member", "member": claws, "health": 1})
    t.send("GM", {"type": "set_member", "member": head, "health": 4})
    t.send("GM", {"type": "engage", "adventurer": t.id("Ana"), "member": head, "on": True})
    t.gm("edit_enemy", enemy="Lord", sheet={"pools": POOLS[1:]})
    assert health(t, "Lord") == [5, 4]
    assert t.view().engaged == [[t.id("Ana"), t["Lord"].members[1].id]]
    t.gm("edit_enemy", enemy="Lord", sheet={"pools": [POOLS[1], POOLS[2] | {"name": "Skull"}]})
    assert health(t, "Lord") == [5, 4]


@pytest.mark.parametrize(
    ("on", "off"),
    [
        ({"fellable": False}, {"fellable": True}),
        ({"sheet": {"health": None}}, {"sheet": {"health": 5}}),
        ({"sheet": {"hazard": True}}, {"sheet": {"hazard": False}}),
    ],
)
def test_an_enemy_that_can_be_felled_again_has_the_health_it_had(on, off):
    t = Table()
    t.enemy("Ogre", health=5, defense=2)
    t.gm("set_member", member="Ogre", health=3, defense=1)
    before = t.figure("Ogre").vitals
    t.gm("edit_enemy", enemy="Ogre", **on)
    assert t.figure("Ogre").vitals != before
    t.gm("edit_enemy", enemy="Ogre", **off)
    assert t.figure("Ogre").vitals == before


def test_giving_a_group_a_pool_does_not_delete_the_group():
    t = Table()
    t.enemy("Goblins", count=5)
    refusal = t.refused("GM", "edit_enemy", enemy="Goblins", sheet={"pools": POOLS[:1]})
    assert "one creature" in refusal.message


def zones_of(t, name):
    names = {zone.id: zone.name for zone in t.view().zones}
    return [names[member.zone] for member in t[name].members]


def test_reinforcements_leave_the_zones_and_everyone_in_them():
    t = Table(Ana={})
    zones = [{"name": "hall"}, {"name": "Ledge"}]
    enemies = [{"sheet": {"name": "Imp"}}, {"sheet": {"name": "Harpy"}, "zone": 1}]
    t.gm("save_encounter", plan={"name": "Nest", "zones": zones, "enemies": enemies})
    t.zones("Stair", "Hall", "Crypt")
    t.enemy("Ogre", zone="Hall")
    t.gm("place", figures=["Ana"], zone="Hall")
    before = t.view()
    t.gm("stage_encounter", id=before.gm.encounters[0].id, replace=False)
    assert (t.view().zones, t["Ana"].zone) == (before.zones, before.adventurers[0].zone)
    assert [zones_of(t, name) for name in ("Ogre", "Imp", "Harpy")] == [
        ["Hall"],
        ["Hall"],
        ["Crypt"],
    ]


def test_a_saved_board_keeps_a_split_group_split():
    t = Table()
    t.zones("Stair", "Hall")
    t.enemy("Goblins", count=3, zone="Hall")
    t.gm("place", figures=["Goblin 2"], zone="Stair")
    t.gm("save_encounter", plan={"name": "Ambush"}, from_board=True)
    t.gm("stage_encounter", id=t.view().gm.encounters[0].id)
    assert zones_of(t, "Goblins") == ["Hall", "Stair", "Hall"]


def test_an_entry_that_spans_cards_is_used_up_and_restocked_as_one():
    t = Table()
    t.gm("save_chart", text="VIII-X: Drips\nXXI: A rumor")
    t.gm("use_chart", id=t.view().gm.charts[0].id)
    t.stack("VIII IX")
    t.gm("meatgrinder")
    t.gm("meatgrinder")
    assert (t.view().reading.entry, t.view().gm.used) == ("", [8, 9, 10])
    t.gm("mark_entry", value=10, used=False)
    assert t.view().gm.used == []
