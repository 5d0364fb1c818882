"""An adventurer's life, on a phone."""

from playwright.sync_api import expect

from tests.browser.page import PHONE, button, close, faults, field, from_menu, group, sheet
from tests.browser.seats import Person
from tests.engine.test_travelling import MARKDOWN


def make_a_sorcerer(ana):
    ana.press("Choose", ana.page.get_by_role("region", name="Your adventurer"))
    expect(ana.sheet).to_contain_text("Play as Brannoch")
    assert faults(ana.page) == []
    for choice in ("Make my own", "Wands", "Magic of the Weird", "Gnome", "Next", "Swords"):
        ana.press(choice, ana.sheet)
    field(ana.sheet, "Your first motif: a descriptor and a profession").fill("Sacked toll-keeper")
    ana.page.reload()
    ana.press("Choose", ana.page.get_by_role("region", name="Your adventurer"))
    expect(ana.sheet).to_contain_text("Carry on where you stopped")
    for choice in ("Make my own", "Next", "Cups", "Next", "Next", "Next"):
        ana.press(choice, ana.sheet)
    field(ana.sheet, "Your Bond with Bo").select_option("Rival")
    ana.press("Next", ana.sheet)
    ana.press("Pack Lantern", ana.sheet)
    expect(ana.sheet).to_contain_text("Luxurious 0 left")
    expect(ana.sheet).to_contain_text("You hold no weapon yet")
    expect(button(ana.sheet, "Pack Tent")).to_be_disabled()
    assert faults(ana.page) == []
    for choice in ("Common", "Pack Torch", "Components", "Pack Shroud", "Join the guild"):
        ana.press(choice, ana.sheet)


def test_a_player_makes_a_sorcerer_casts_is_wounded_gives_dies_and_returns(visit, server):
    gm, ana, bo = server.party("Ana", "Bo")
    page = visit(ana.seat, PHONE)
    make_a_sorcerer(person := Person(page))
    gm.do("gain_xp", adventurer="p1", xp=3)
    gm.do("add_items", adventurer="p1", text="old locket")

    person.press("Cast a spell")
    person.press("Shroud", person.sheet)
    person.press("Bo", person.sheet)
    gm.until(lambda view: view["adventurers"][0]["sheet"]["resolve"] == 3)

    button(page, "Charge your Bond with Bo").tap()
    gm.until(lambda view: view["adventurers"][0]["bonds"][0]["charged"])

    gm.do("deal_wounds", target="p1")
    button(page, "Wound a talent").tap()
    button(page, "Gramarye").tap()
    gm.until(lambda view: view["adventurers"][0]["sheet"]["wounded_talents"])

    gm.do("call_test", adventurer="p1", suit="cups")
    button(group(page, "Favor from a motif"), "Sacked toll-keeper").tap()
    button(page, "Draw for Ana").tap()
    gm.until(lambda view: view["test"]["favor"])

    mine = from_menu(page, "Your adventurer", "Ana")
    assert faults(page) == []
    button(mine, "Gear").tap()
    button(mine, "Torch").first.tap()
    assert faults(page) == []
    button(mine, "Give to Bo").tap()
    bo.until(lambda view: [it["count"] for it in view["adventurers"][1]["items"]] == [1])
    close(mine)

    gm.do("edit_sheet", adventurer="p1", sheet={"dead": True})
    button(page, "Your next adventurer").tap()
    field(mine, "The next adventurer’s name").fill("Cy")
    button(mine, "Join the guild").tap()
    close(sheet(page, "Cy"))
    person.press("Choose", page.get_by_role("region", name="Your adventurer"))
    person.press("Play as Brannoch", person.sheet)
    remembered = from_menu(page, "The remembered")
    expect(remembered).to_contain_text("A funeral can pass on 3 XP.")
    button(remembered, "Take Old locket").tap()
    gm.until(lambda view: "old locket" in view["adventurers"][0]["sheet"]["pack"])


def test_a_file_is_shown_before_it_replaces_the_sheet_and_the_reference_finds_its_talent(
    visit, server
):
    _, ana = server.party("Ana")
    ana = Person(page := visit(ana.seat))
    ana.press("Choose", page.get_by_role("region", name="Your adventurer"))
    ana.press("Bring one in")
    file = {"name": "yrsa.md", "mimeType": "text/markdown", "buffer": MARKDOWN.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(file)
    expect(ana.sheet).to_contain_text("Never <b>whistle</b>.")
    expect(ana.log).not_to_contain_text("Yrsa")
    ana.press("Play as Yrsa")
    expect(ana.log).to_contain_text("Yrsa")
    ana.press("Reference")
    page.get_by_role("searchbox", name="Find a rule").fill("sneak")
    expect(page.get_by_role("term").first).to_have_text("Sneak Talent")


def test_a_sheet_prints_on_one_page_with_its_rules_and_without_its_buttons(visit, server):
    gm, ana = server.party("Ana")
    for talent in ("aegis", "doom-eye", "monster-hunter", "reaver", "war-stories", "iron-beards"):
        gm.do("learn", adventurer="p1", talent=talent)
    gm.do("add_items", adventurer="p1", text="axe, rope, 8 rations, 8 torches")
    gm.do("set_effect", target="p1", effect="root")
    page = visit(ana.seat)
    mine = from_menu(page, "Your adventurer", "Ana")
    page.emulate_media(media="print")
    for shown in ("Rooted", "Axe", "Rope"):
        expect(mine.get_by_text(shown, exact=True).first).to_be_visible()
    expect(mine.locator(".on-paper").first).to_contain_text("shield")
    expect(button(mine, "Edit")).to_be_hidden()
    assert page.pdf().count(b"/Type /Page\n") == 1
