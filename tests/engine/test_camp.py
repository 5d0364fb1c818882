import pytest

from tests.engine.stays import Guild


def test_the_rulebooks_camp():
    t = Guild(
        Phynn={"swords": 4, "stressed": True, "staggered": True, "wounded_talents": 1},
        Envyrie={"pentacles": 4, "staggered": True, "wounded_talents": 1},
        Byron={"pentacles": 4, "staggered": True, "injured": True, "wounded_talents": 2},
    )
    names = ["Phynn", "Envyrie", "Byron"]
    t.made("Phynn", "tinkers-kit", "bedroll")
    t.made("Envyrie", "tent")
    t.made("Byron")
    t.edit("Phynn", armor="iron")
    armor = next(it for it in t["Phynn"].items if it.place == "worn")
    t.own("Phynn", "edit_item", item=armor.id, notches=1)
    for name in names:
        t.edit(name, lore_bids=1)
        t.own(name, "add_item", item="ration", count=3)
    t.bond("Phynn", "Envyrie", "Byron")
    t.bond("Byron", "Envyrie", "Phynn")
    t.gm("afflict", adventurer="Byron", name="black-honey")
    sickness = t["Byron"].afflictions[0].id
    t.gm("change_affliction", adventurer="Byron", affliction=sickness, change="advance")
    t.begin("camp")

    t.own("Phynn", "camp_action", action="mend", item=armor.id)
    assert t.item("Phynn", armor.item).notches == 0
    t.own("Envyrie", "camp_action", action="scout")
    t.stack("7C 5W IV")
    t.do("Envyrie", "test_fate", suit="pentacles")
    assert t.view().test.total == 11
    t.do("Envyrie", "push_fate")
    assert (t.view().test.total, t.view().test.result) == (16, "success")
    assert t.said[-1] == "Envyrie found hints, and any special room next door."
    t.own("Byron", "camp_action", action="rest")
    t.own("Byron", "burn_bond", ill="affliction", which=sickness)
    assert (t["Byron"].afflictions[0].stage, t.charges("Byron")) == (1, 1)
    t.do("Byron", "pitch_camp", fire="found")

    t.go_to("night")
    assert [t.count(name, "ration") for name in names] == [2, 2, 2]
    t.gm("draw_night")
    assert [it.card for it in t.view().gm.stay.night] == ["major-4"]
    t.step()
    assert not t.view().tests

    t.own("Phynn", "burn_bond", ill="stressed")
    t.own("Phynn", "burn_bond", ill="talent")
    t.own("Byron", "burn_bond", ill="injured")
    t.step()
    beds = [t.guest(name).bed for name in names]
    assert [(it.fire, it.bedroll, it.tent) for it in beds] == [
        (True, True, False),
        (True, False, True),
        (True, False, True),
    ]
    t.step()

    assert t.view().phase == "crawl"
    assert [t.marks(name) for name in names] == [[], ["talent"], ["talent", "talent"]]
    assert [(t.charges(name), t[name].sheet.lore_bids) for name in names] == [(0, 4)] * 3
    assert (t["Byron"].afflictions[0].stage, t.view().gm.cures[0].cured) == (1, 1)
    assert not t.exceptions


def test_one_charge_in_each_of_three_camps_cures_a_stage_that_costs_three():
    t = Guild(Ana={}, Bo={})
    t.gm("afflict", adventurer="Ana", name="Cough", stages=[{"rule": "You cough.", "cure": 3}])
    for _ in range(3):
        assert t["Ana"].afflictions
        t.bond("Ana", "Bo")
        t.begin("camp")
        t.own("Ana", "camp_action", action="rest")
        t.own("Ana", "burn_bond", ill="affliction")
        assert not t.offers("Ana", "unburn_bond")
        t.finish()
    assert not t["Ana"].afflictions


def test_an_affliction_advances_as_camp_ends():
    t = Guild(Ana={})
    t.gm("afflict", adventurer="Ana", name="giant-rat-venom")
    t.begin("camp")
    t.finish()
    assert t["Ana"].afflictions[0].stage == 2


@pytest.mark.parametrize("sheet", [{}, {"weapon": "blade", "pack": "rope, 2 torches"}])
def test_a_sheet_that_keeps_no_count_is_penalised_for_nothing(sheet):
    t = Guild(Ana=sheet)
    t.own("Ana", "add_companion", name="Biscuit")
    for phase in ("camp", "camp", "city"):
        t.begin(phase)
        t.finish()
    assert (t.marks("Ana"), t["Biscuit"].unfed, t.exceptions) == ([], False, [])


def test_a_second_missed_meal_is_starvation_and_one_meal_ends_it():
    t = Guild(Ana={"resolve": 1, "lore_bids": 0}, Bo={})
    t.own("Ana", "add_item", item="ration")
    t.bond("Ana", "Bo")
    for stressed in ([], ["stressed"]):
        t.begin("camp")
        t.finish()
        assert t.marks("Ana") == stressed
    t.edit("Ana", lore_bids=0)
    t.begin("camp")
    t.go_to("recovery")
    assert t.guest("Ana").status == "Starving: no Recovery"
    assert not t.offers("Ana", "burn_bond")
    t.finish()
    assert t["Ana"].sheet.lore_bids == 0

    t.own("Bo", "add_item", item="ration", count=2)
    t.begin("camp", "bread")
    assert t.refused("Ana", "eat", adventurer="Ana", meal="ration", giver="p2").code == "not_yours"
    t.send("Bo", t.offers("Bo", "eat", giver="p2")[0].command)
    t.finish()
    assert (t["Ana"].sheet.lore_bids, t.count("Bo", "ration")) == (4, 0)


def test_each_companion_eats_one_feed():
    t = Guild(Ana={})
    t.made("Ana", "ration", "animal-feed")
    for name in ("Biscuit", "Crumb"):
        t.own("Ana", "add_companion", name=name)
    t.begin("camp", "bread")
    t.step()
    assert [it.unfed for it in t["Ana"].companions] == [False, True]


def test_bonds_are_offered_in_the_books_order_and_the_last_can_be_taken_back():
    t = Guild(Ana={"stressed": True, "injured": True, "wounded_talents": 1, "resolve": 3}, Bo={})
    t.bond("Ana", "Bo")
    t.own("Ana", "set_bond", name="Mother")
    t.own("Ana", "charge_bond", bond=t["Ana"].bonds[1].id)
    t.begin("camp", "recovery")

    def lawful():
        return [it.command["ill"] for it in t.offers("Ana", "burn_bond") if not it.exception]

    assert lawful() == ["stressed"]
    t.own("Ana", "burn_bond", ill="stressed")
    assert lawful() == ["injured", "resolve"]
    t.own("Ana", "burn_bond", ill="talent")
    assert t.exceptions == ["Exception for Ana: Injured must go first."]
    t.own("Ana", "unburn_bond")
    assert (t.marks("Ana"), t.charges("Ana")) == (["injured", "talent"], 1)


def test_staggered_stays_while_stressed_does():
    t = Guild(Ana={"stressed": True, "staggered": True})
    t.begin("camp")
    t.finish()
    assert t.marks("Ana") == ["stressed", "staggered"]


@pytest.mark.parametrize(
    ("pitch", "stressed"),
    [({}, ["Bo"]), ({"fire": "none"}, ["Ana", "Bo"]), ({"shelter": True}, [])],
)
def test_sleep_takes_a_shelter_or_two_of_three(pitch, stressed):
    t = Guild(Ana={}, Bo={})
    t.made("Ana", "bedroll", "firewood")
    t.made("Bo", "rope")
    t.begin("camp", "waking")
    t.gm("pitch_camp", **pitch)
    t.step()
    assert [name for name in ("Ana", "Bo") if t.marks(name)] == stressed
    assert t.count("Ana", "firewood") == ("fire" in pitch)


@pytest.mark.parametrize(
    ("cards", "kept"), [("XIX VIII", [1]), ("VIII XIX", [0]), ("XIX XVI", [0, 1])]
)
def test_after_a_patrol_an_encounter_comes_only_if_both_cards_are_one(cards, kept):
    t = Guild(Ana={})
    t.begin("camp")
    t.own("Ana", "camp_action", action="patrol")
    t.go_to("night")
    t.stack(cards)
    t.gm("draw_night")
    assert [it.command["keep"] for it in t.offers("GM", "show_night")] == kept
    assert not t.view("Ana").major.discards
    t.gm("show_night")
    assert t.view().gm.used == [19 if len(kept) == 2 else 8]
    assert bool(t.view().tests) == (len(kept) == 2)


def test_an_encounter_tests_the_guard_and_its_challenge_returns_to_the_night():
    t = Guild(Ana={"swords": 4}, Bo={"wands": 4, "cups": 1})
    t.begin("camp", "night")
    t.stack("3W 2S XVII")
    t.gm("draw_night")
    t.gm("show_night")
    t.do("Bo", "test_fate", suit="cups")
    t.do("Bo", "close_test", test=t.view().test.id)
    assert "unarmored and unarmed" in t.guest("Bo").status
    t.enemy("Orc")
    t.gm("deal")
    t.gm("end_challenge")
    assert t.view().stay.step == "night"
    assert [it.label for it in t.view().offers if it.expected] == ["On to Recovery"]


def surprised():
    t = Guild(Ana={"swords": 4}, Bo={"wands": 4, "cups": 1})
    for name in ("Ana", "Bo"):
        t.made(name, "armor-iron", "blade")
    t.begin("camp", "night")
    t.stack("3W 2S XVII")
    t.gm("draw_night")
    t.gm("show_night")
    t.do("Bo", "test_fate", suit="cups")
    t.do("Bo", "close_test", test=t.view().test.id)
    return t


def places(t, name):
    return [t.item(name, it).place for it in ("armor-iron", "blade")]


def test_surprised_sleepers_are_unarmored_and_unarmed_until_the_challenge_is_over():
    t = surprised()
    t.enemy("Orc")
    t.gm("deal")
    assert (places(t, "Ana"), places(t, "Bo")) == (["belt", "belt"], ["worn", "hand"])
    t.gm("end_challenge")
    assert places(t, "Ana") == ["worn", "hand"]


def test_sleepers_rearm_if_the_guild_moves_on_without_a_fight():
    t = surprised()
    t.gm("set_phase", phase="crawl")
    assert places(t, "Ana") == ["worn", "hand"]


def test_no_light_gutters_at_night():
    t = Guild(Ana={})
    t.gm("add_light", kind="torch")
    t.begin("camp", "night")
    t.stack("IV")
    t.gm("draw_night")
    t.gm("show_night")
    assert t.view().lights[0].flickers == 3


@pytest.mark.parametrize(("card", "rations"), [("KS", 2), ("KC", 1)])
def test_a_hunt_feeds_one_or_on_a_great_success_all(card, rations):
    t = Guild(Ana={}, Bo={})
    t.made("Ana", "bow", "cooking-gear", "ration")
    t.made("Bo", "ration")
    t.begin("camp")
    t.own("Ana", "camp_action", action="hunt")
    t.stack(card)
    t.do("Ana", "test_fate", suit="swords")
    t.go_to("night")
    assert (t.count("Ana", "ration") + t.count("Bo", "ration"), t.exceptions) == (rations, [])


def test_fellowship_charges_both_bonds_and_a_second_action_is_an_exception():
    t = Guild(Ana={}, Bo={})
    t.bond("Ana", "Bo", charged=False)
    t.bond("Bo", "Ana", charged=False)
    t.own("Ana", "add_item", item="arrows", count=2)
    t.begin("camp")
    t.own("Ana", "camp_action", action="fellowship", target="Bo")
    assert (t.charges("Ana"), t.charges("Bo"), t.offers("Ana", "camp_action")) == (1, 1, [])
    t.own("Ana", "camp_action", action="fletch")
    assert t.count("Ana", "arrows") == 12
    assert t.exceptions == ["Exception for Ana: Each adventurer takes one Camp Action."]


def test_fellowship_makes_allies_of_those_who_have_declared_no_bond():
    t = Guild(Ana={}, Bo={})
    t.own("Bo", "set_bond", name="Ana", kind="rival")
    t.begin("camp")
    t.own("Ana", "camp_action", action="fellowship", target="Bo")
    bonds = [(it.kind, it.charged) for name in ("Ana", "Bo") for it in t[name].bonds]
    assert bonds == [("ally", True), ("rival", True)]


def test_a_bond_outlasts_its_partners_seat_and_is_taken_up_again_with_their_return():
    t = Guild(Ana={}, Bo={})
    t.bond("Ana", "Bo", charged=False)
    t.gm("remove_seat", seat="Bo")
    t.own("Ana", "set_bond", name="Bo", kind="rival")
    t.gm("prepare_seat", name="Bo")
    t.begin("camp")
    bo = t.view().adventurers[-1].id
    t.own("Ana", "camp_action", action="fellowship", target="Bo")
    assert [(it.adventurer, it.kind, it.charged) for it in t["Ana"].bonds] == [(bo, "rival", True)]


def test_training_takes_a_masters_action_and_each_xp_buys_a_use():
    t = Guild(Ana={}, Bo={})
    t.own("Bo", "learn", talent="sneak", mastered=True)
    t.made("Ana", xp=3)
    t.begin("camp")
    assert t.offers("Ana", "camp_action", action="train")[0].exception
    t.own("Bo", "camp_action", action="teach")
    t.own("Ana", "camp_action", action="train", talent="sneak", xp=2)
    talent = t["Ana"].talents[0]
    assert (talent.xp, talent.prepaid, t["Ana"].xp, t.exceptions) == (2, 2, 1, [])


@pytest.mark.parametrize(("card", "cured"), [("2C", 1), ("KS", 0)])
def test_leeches_give_two_charges_on_cups_or_wands(card, cured):
    t = Guild(Ana={}, Bo={})
    t.made("Ana", "leeches")
    t.gm("afflict", adventurer="Bo", name="giant-rat-venom")
    t.begin("camp")
    t.stack(card)
    t.own("Ana", "camp_action", action="leeches", target="Bo")
    assert t.view().gm.cures[0].cured == cured


def test_a_skipped_step_does_nothing():
    t = Guild(Ana={"staggered": True})
    t.made("Ana", "ration")
    t.begin("camp", "waking")
    t.step("skip")
    assert (t.view().phase, t.marks("Ana"), t.count("Ana", "ration")) == ("crawl", ["staggered"], 1)
