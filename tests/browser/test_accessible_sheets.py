"""axe, sideways scroll and touch targets, on the pages and sheets around the Challenge."""

import pytest
from playwright.sync_api import expect

from tests.browser.page import (
    DESKTOP,
    SMALL_PHONE,
    address,
    button,
    close,
    faults,
    from_menu,
    sheet,
    stack_deck,
)
from tests.browser.seats import duel

pytestmark = pytest.mark.parametrize(
    ("screen", "theme"), [(DESKTOP, "dark"), (SMALL_PHONE, "light")], ids=["desktop", "phone"]
)


def test_the_front_pages_have_no_fault(device, server, screen, theme):
    page = device(screen, color_scheme=theme)
    for where, last_to_come in [
        ("/", "Open a table"),
        ("/reference", "Roughhouse"),
        ("/t/nothing", "Go to the front page"),
        (server.open_table().spectator, "Take a seat"),
    ]:
        page.goto(address(server, where))
        expect(page.get_by_text(last_to_come).first).to_be_visible()
        assert faults(page) == [], where


def test_the_crawl_and_the_sheets_have_no_fault(visit, server, screen, theme):
    gm, ana = server.party("Ana Wolfeschlegelsteinhausenbergerdorff")
    gm.do("edit_sheet", adventurer="p1", sheet={"armor": "steel", "injured": True, "weapon": "bow"})
    gm.do("set_zones", zones=[{"name": "Hall"}, {"name": "Crypt"}])
    gm.do("add_enemy", denizen="lord")
    gm.do("save_encounter", plan={"name": "The throne"}, from_board=True)
    ana.ask({"type": "add_light", "kind": "torch"})
    stack_deck(gm, "major", "XVI")
    gm.do("meatgrinder")
    stack_deck(gm, "minor", "2S")
    ana.do("test_fate", suit="cups")

    def audit(page, opened):
        expect(opened).to_be_visible()
        assert faults(page, "dialog[open]") == []
        close(opened)

    page = visit(gm.seat, screen, color_scheme=theme)
    button(page, "Crawl").click()
    expect(button(page, "Push fate")).to_be_visible()
    assert faults(page) == []
    button(page, "1 used").click()
    audit(page, sheet(page, "Meatgrinder"))
    button(page, "Menu").click()
    audit(page, sheet(page, "Menu"))
    for entry in ("Add an enemy", "Zones", "Call for a test"):
        audit(page, from_menu(page, entry))
    audit(page, from_menu(page, "Seats and your link", "Seats"))
    audit(page, from_menu(page, "Settings and export", "Settings"))
    button(from_menu(page, "Encounters"), "Edit The throne").click()
    audit(page, sheet(page, "Prepare an encounter"))
    audit(page, sheet(page, "Encounters"))
    button(page, "Dungeon Lord").click()
    audit(page, sheet(page, "Dungeon Lord"))

    page = visit(ana.seat, screen, color_scheme=theme)
    audit(page, from_menu(page, "Test fate"))
    audit(page, from_menu(page, "Your adventurer", ana.view["adventurers"][0]["name"]))
    button(page, "Crawl").click()
    button(page, "Tend lights").click()
    audit(page, sheet(page, "Lights"))


def test_sharing_initiative_has_no_fault(visit, server, screen, theme):
    gm, _ = duel(server)
    gm.do("add_enemy", denizen="imp")
    gm.do("lay_initiative", actor=gm.view["enemies"][0]["id"], card="major-4")
    page = visit(gm.seat, screen, color_scheme=theme)
    button(page, "Share…").click()
    expect(sheet(page, "Share Initiative")).to_be_visible()
    assert faults(page) == []
