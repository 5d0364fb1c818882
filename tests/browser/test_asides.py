"""What the table asks of a player while something else is going on."""

from playwright.sync_api import expect

from tests.browser.page import LANDSCAPE, PHONE, SMALL_PHONE, button, faults, stack_deck
from tests.browser.seats import Person, anas_turn, crowded_fight, duel
from tests.engine.rigging import card


def ogres_turn(server):
    """Ana holds 5S 9C 2W, and the ogre X XI XII."""
    gm, ana = duel(server)
    ogre = gm.view["enemies"][0]["id"]
    ana.do("lay_initiative", actor=ana.seat.seat, card=card("KP"))
    gm.do("lay_initiative", actor=ogre, card=card("IV"))
    gm.ask(gm.offer("continue"))
    return gm, ana, ogre


def test_a_wound_can_be_reached_on_a_phone_while_a_card_is_chosen(server, visit):
    gm, seat = anas_turn(server)
    ana = Person(visit(seat.seat, PHONE))
    ana.pick("5S")
    gm.do("deal_wounds", target=seat.seat.seat)
    ana.press("Take the Wound")
    ana.press("Staggered")
    expect(ana.board).to_contain_text("Staggered")


def test_a_second_wounds_choices_lie_where_the_firsts_did(server, visit):
    gm, seat = anas_turn(server)
    gm.do("edit_sheet", adventurer=seat.seat.seat, sheet={"helm": "helm"})
    gm.do("deal_wounds", target=seat.seat.seat, count=2)
    ana = Person(visit(seat.seat, SMALL_PHONE))
    wound = ana.page.get_by_role("region", name="Wound")
    expect(wound).to_contain_text("You take a Wound, then 1 more:")
    before = button(wound, "Injured").bounding_box()
    ana.press("Notch helm 1 left")
    expect(button(wound, "Notch helm")).to_be_disabled()
    assert button(wound, "Injured").bounding_box() == before

    ana.press("Death’s Door")
    ana.press("Fall", ana.page.get_by_role("alertdialog"))
    expect(ana.board).to_contain_text("Death’s Door")


def test_a_wound_brings_ones_own_adventurer_back_into_view(server, visit):
    gm, seat = crowded_fight(server)
    ana = Person(visit(seat.seat, PHONE))
    ana.figure("Zombie").scroll_into_view_if_needed()
    expect(ana.figure("Ana")).not_to_be_in_viewport()
    gm.ask(gm.offer("apply"))
    expect(ana.figure("Ana")).to_be_in_viewport()


def test_a_queued_action_that_loses_its_target_says_so_to_its_owner(server, visit):
    gm, seat, ogre = ogres_turn(server)
    gm.do("play", actor=ogre, action="trivial", card=card("X"), timing="turn")
    gm.ask(gm.offer("apply"))
    ana = Person(visit(seat.seat, PHONE))
    ana.play("5S", "Attack", "Ogre")
    gm.do("deal_wounds", target=f"{ogre}.1", harm="critical")
    expect(ana.page.get_by_role("alert").first).to_contain_text("That target is out of the fight.")
    assert faults(ana.page) == []
    ana.press("Take it back")
    expect(ana.card("5S")).to_be_visible()


def test_a_stopped_action_says_why_and_the_gm_can_allow_it(server, visit):
    seat, _, ogre = ogres_turn(server)
    gm = Person(visit(seat.seat))
    gm.play("XII", "Attack", "Ana")
    seat.do("set_effect", target=f"{ogre}.1", effect="knockout")
    gm.sees("Stopped Knocked out: no Attack.")
    gm.press("Allow it anyway")
    gm.sees("12 against 14", "Exception: Knocked out")


def test_a_phone_on_its_side_shows_a_push_and_its_odds_whole(server, visit):
    gm, seat, _ = server.party("Ana", "Bo")
    stack_deck(gm, "minor", "2S")
    gm.do("call_group_test", suit="cups")
    ana = Person(visit(seat.seat, LANDSCAPE))
    ana.press("Draw for Ana")
    for part in (button(ana.page, "Push fate"), ana.page.get_by_text("cards you have not seen")):
        expect(part).to_be_in_viewport(ratio=0.99)
