"""The whole fight on one screen, at every size, and nothing for axe to find in either theme."""

import pytest
from playwright.sync_api import expect

from hmtw_table.engine.cards import value
from tests.browser.page import DESKTOP, PHONE, SMALL_PHONE, faults, touch_screen
from tests.browser.seats import Person, rig
from tests.engine.rigging import card

SCREENS = {
    "laptop": (DESKTOP, "dark"),
    "large": ({"viewport": {"width": 1920, "height": 1080}}, "light"),
    "tablet": (touch_screen(820, 1180), "dark"),
    "phone": (PHONE, "light"),
    "small": (SMALL_PHONE, "dark"),
    "landscape": (touch_screen(844, 390), "light"),
}
DENIZENS = ["ogre", "imp", "harpy", "zombie", "lion", "wraith", "mimic", "titan-the-sporehulk"]


def crowded_fight(server):
    """Eight enemies in four zones, twelve cards for the GM, and an Attack on the table."""
    gm, ana, *others = server.party("Ana", "Bob 🐺", "李雷", "ليلى", "Maximiliana of the Marshes")
    gm.do("set_zones", zones=[{"name": name} for name in ("Stair", "Hall", "Crypt", "Well")])
    for n, denizen in enumerate(DENIZENS):
        zone = gm.view["zones"][n % 4]["id"]
        gm.do("add_enemy", denizen=denizen, zone=zone, count=9 if denizen == "imp" else 1)
    drawn = sum(term["value"] for term in gm.view["gm"]["draw"])
    gm.do("set_hand_size", seat="gm", size=max(0, 3 + 15 - drawn))
    rig(gm, "5S 9C KP 8W", dooms="I X XI XVIII")
    gm.do("draw", deck="minor", count=4, seat=ana.seat.seat)
    gm.do("draw", deck="minor", count=40, faceup=True)
    for other in others:
        gm.do("set_hand_size", seat=other.seat.seat, size=3)
    gm.do("set_hand_size", seat=ana.seat.seat, size=0)
    gm.ask(gm.offer("deal"))
    ogre = gm.view["enemies"][0]["id"]
    gm.do("lay_initiative", actor=ogre, card=card("I"))
    ana.do("lay_initiative", actor=ana.seat.seat, card=card("8W"))
    for other in others:
        highest = max(other.synced().view["hand"], key=value)
        other.do("lay_initiative", actor=other.seat.seat, card=highest)
    gm.ask(gm.synced().offer("continue"))
    gm.do("play", actor=ogre, action="attack", card=card("X"), timing="turn", target=ana.seat.seat)
    return gm, ana


def check(person, *parts):
    assert person.page.evaluate(
        "document.documentElement.scrollHeight <= innerHeight && !scrollY && !scrollX"
    )
    count = person.page.get_by_role("list", name="The count")
    for part in (count, person.board, person.prompt, person.hand, *parts):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert faults(person.page) == []


@pytest.mark.parametrize(("screen", "theme"), SCREENS.values(), ids=SCREENS)
def test_a_crowded_fight_fits_one_screen_for_gm_and_player(server, visit, screen, theme):
    seats = crowded_fight(server)
    gm, ana = (Person(visit(client.seat, screen, color_scheme=theme)) for client in seats)
    assert len(seats[0].view["hand"]) >= 12
    check(gm, gm.present.get_by_text("Hit"), gm.controls.get_by_role("button", name="Apply"))

    ana.pick("5S")
    ana.action("Attack")
    check(ana, ana.composing.get_by_text("Tap a target"))
    ana.pick("5S")

    gm.apply("Ogre")
    wound = ana.page.get_by_role("region", name="Wound")
    check(ana, wound)

    gm.tap(gm.hand.get_by_role("button").last)
    check(gm, gm.actions)
    gm.press("Reference")
    check(gm, gm.page.get_by_role("region", name="Reference"))


def test_a_zones_name_stays_in_view_while_its_crowd_scrolls(server, visit):
    _, seat = crowded_fight(server)
    ana = Person(visit(seat.seat, SMALL_PHONE))
    ana.figure("Lion").scroll_into_view_if_needed()
    expect(ana.figure("Ana")).not_to_be_in_viewport()
    expect(ana.board.get_by_role("heading", name="Stair")).to_be_in_viewport()


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_tables_own_sheets_have_no_faults(server, visit, theme):
    seat, _ = crowded_fight(server)
    gm = Person(visit(seat.seat, SMALL_PHONE if theme == "dark" else DESKTOP, color_scheme=theme))

    def check_sheet():
        expect(gm.sheet).to_be_visible()
        assert faults(gm.page) == []
        gm.close_sheet()

    for opener in ("Rule otherwise", "Greater doom"):
        gm.press(opener)
        check_sheet()
    gm.tap(gm.hand.get_by_role("button").last)
    gm.press("This card")
    check_sheet()
    if gm.touch:
        gm.press("Decks and log")
    gm.press("Minor deck")
    expect(gm.sheet.get_by_role("group", name="Discards").get_by_role("img")).to_have_count(40)
    gm.press("Peek")
    check_sheet()
    for entry in ("End the Challenge", "Keys and alerts"):
        gm.press("Menu")
        gm.press(entry, gm.sheet)
        expect(gm.page.get_by_role("dialog", name=entry)).to_be_visible()
        check_sheet()
