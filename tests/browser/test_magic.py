"""Casting, running spells and maleficence, on screen."""

from playwright.sync_api import expect

from tests.browser.page import PHONE, faults, group, stack_deck
from tests.browser.seats import Person, rig
from tests.engine.rigging import card


def sorcerer(server, *spells):
    gm, ana, bo = server.party("Ana", "Bo")
    me = ana.seat.seat
    gm.do("edit_sheet", adventurer=me, sheet={"wands": 4})
    for realm in ("wastes", "weald", "weird"):
        gm.do("learn", adventurer=me, talent=f"magic-of-the-{realm}", mastered=True)
    for spell in spells:
        gm.do("add_item", adventurer=me, item="spell-component", place="hand", spell=spell)
    return gm, ana, bo


def test_a_spell_cast_in_the_crawl_runs_for_all_to_see_until_maleficence_ends_it(server, visit):
    seat, anas, _ = sorcerer(server, "shroud", "withering")
    gm, ana = Person(visit(seat.seat)), Person(visit(anas.seat, PHONE))
    ana.press("Cast a spell")
    ana.press("Shroud", ana.sheet)
    assert faults(ana.page) == []
    ana.press("Bo", ana.sheet)
    expect(group(gm.page, "Spells")).to_contain_text("Concentrating")

    stack_deck(seat, "minor", "2C AS")
    seat.do("deal_wounds", target=anas.seat.seat)
    seat.do("choose_wound", wound=seat.view["wounds"][0]["id"], mark="staggered")
    anas.do("test_fate", suit="wands")
    anas.do("close_test", test=anas.view["tests"][0]["id"])
    unseen = gm.page.get_by_role("region", name="Maleficence")
    expect(unseen).to_contain_text("Lost voice")
    expect(ana.prompt).to_contain_text("Waiting for the GM to read the maleficence")
    assert faults(gm.page) == []
    gm.press("Show it", unseen)
    expect(ana.page.get_by_text("Lost voice").first).to_be_visible()


def test_a_wall_raised_before_a_fight_stands_toward_the_only_other_zone(server, visit):
    seat, anas, _ = sorcerer(server, "wall-of-elements")
    seat.do("set_zones", zones=[{"name": "Hall"}, {"name": "Stair"}])
    ana = Person(visit(anas.seat, PHONE))
    ana.press("Cast a spell")
    for name in ("Wall of Elements", "Fire", "Stair"):
        ana.press(name, ana.sheet)
    expect(group(ana.page, "Stair")).to_contain_text("Wall of fire")


def begin(gm, ana, bo, *, anas="2S", dooms="IX"):
    rig(gm, f"{anas} 9W KP 9C", "KS 3C 4C 5C", dooms=f"{dooms} XII XVIII V")
    gm.ask(gm.offer("deal"))
    ana.do("lay_initiative", actor=ana.seat.seat, card=card(anas))
    bo.do("lay_initiative", actor=bo.seat.seat, card=card("KS"))
    gm.do("lay_initiative", actor=gm.view["enemies"][0]["id"], card=card(dooms))
    gm.ask(gm.synced().offer("continue"))


def test_a_spell_is_card_spell_and_target_and_favor_is_plainly_apart(server, visit):
    gm, anas, bo = sorcerer(server, "withering", "fear")
    gm.do("add_enemy", denizen="lion")
    begin(gm, anas, bo)
    ana = Person(visit(anas.seat))
    ana.pick("9W")
    ana.press("Withering")
    expect(ana.composing).to_contain_text("Costs 1 Resolve")
    expect(ana.composing.get_by_role("button", name="Buy favor, 1 Resolve")).to_be_visible()
    ana.target("Lion")
    ana.sees("Withering", "9 + 4 Wands = 13 against 9")
    assert ana.taps == 3


def test_on_a_phone_a_spell_that_can_fall_on_anyone_lists_the_foes_first(server, visit):
    gm, anas, bo = sorcerer(server, "withering")
    gm.do("add_enemy", denizen="lion")
    begin(gm, anas, bo)
    ana = Person(visit(anas.seat, PHONE))
    ana.pick("9W")
    ana.press("Withering")
    expect(ana.board.get_by_role("button")).to_have_count(4)
    expect(ana.board.get_by_role("button").first).to_have_accessible_name("Lion")
    expect(ana.actions).to_be_hidden()


def test_a_creatures_forty_spells_fold_into_one_button(server, visit):
    seat, ana, bo = sorcerer(server)
    seat.do("add_enemy", sheet={"name": "Warlock", "abilities": ["strategist/sorcery"]})
    begin(seat, ana, bo, anas="9S", dooms="II")
    gm = Person(visit(seat.seat))
    gm.pick("XII")
    gm.press("Cast a spell")
    gm.press("Stinking Cloud", gm.sheet)
    gm.press("Cast", gm.composing)
    gm.sees("Stinking Cloud")
    gm.parts_with("XVIII")
