"""A GM and two phones go City, three rooms, a Challenge, Camp, City."""

from playwright.sync_api import expect

from tests.browser.page import PHONE, button, faults, field, group, stack_deck
from tests.browser.seats import Person


def a_guild(server):
    gm, ana, bo = server.party("Ana", "Bo")
    for client, other in ((ana, "p2"), (bo, "p1")):
        own = {"adventurer": client.seat.seat}
        client.do("edit_adventurer", kin="human", **own)
        client.do("add_items", text="201 gold, firewood", **own)
        client.do("set_bond", other=other, **own)
    return gm.synced(), ana, bo


def on_to(gm, *steps):
    for step in steps:
        gm.press(f"On to {step}")


def in_the_city(gm, ana, bo):
    gm.press("City", group(gm.page, "Show"))
    expect(ana.page.get_by_role("list", name="Purses")).to_contain_text("Owes 100, and keeps 101")
    on_to(gm, "Deeds")
    field(ana.page, "A new deed").fill("Rang the bell")
    ana.press("Add deed")
    gm.press("Accept: Rang the bell")
    expect(group(gm.page, "Guild roster")).to_contain_text("Fame 1")
    on_to(gm, "City Event", "Contracts", "Upkeep")

    for player in (ana, bo):
        player.press("Impoverished")
        player.press("Pay 25 gold")
        player.press("Market")
        player.press("Ration", player.sheet)
        player.press("Bedroll", player.sheet)
        expect(player.sheet.get_by_role("status").last).to_contain_text("76 gold")
        assert player is bo or faults(player.page) == []
        player.close_sheet()
    assert faults(gm.page) == faults(ana.page) == []
    on_to(gm, "City Actions")
    expect(gm.page.get_by_label("What can be done in the City")).to_contain_text("Beg and Busk")

    ana.press("Carouse")
    ana.press("Carouse", ana.page.get_by_role("form", name="Carouse"))
    gm.waits("Waiting for Bo")
    on_to(gm, "Plan the Crawl", "Restock")
    gm.press("Set out")


def through_three_rooms_and_a_fight(client, gm, ana):
    client.do("shuffle", deck="major")  # the City drew at random
    stack_deck(client, "major", "VI XVI")
    gm.press("Play the Bell Cellars")
    for room in ("103", "104"):
        gm.press(f"Go to {room}")
    gm.press("Stage encounter")
    gm.press("Deal")
    ana.waits("Lay your Initiative")
    client.do("deal_wounds", target="p1", harm="critical")
    ana.press("Injured")
    client.do(client.synced().offer("end_challenge"))


def in_camp(client, gm, ana, bo):
    client.do("shuffle", deck="major")  # the GM's hand was dealt at random
    stack_deck(client, "major", "XIX VIII")
    gm.press("Camp", group(gm.page, "Show"))
    ana.taps = 0
    for player, action in ((ana, "Fellowship"), (bo, "Patrol")):
        player.press(action)
        player.press(action, player.page.get_by_role("form", name=action))
    on_to(gm, "Break bread")
    ana.press("Eat a ration", ana.page.get_by_role("form"))
    on_to(gm, "The night")
    gm.press("Draw for the night")
    expect(gm.page.get_by_role("region", name="The night’s draw")).to_contain_text("Patrol kept")
    ana.waits("Night falls")
    assert "major-19" not in ana.page.content()
    on_to(gm, "Recovery")

    expect(group(gm.page, "Ana in Camp")).to_contain_text("Choosing")
    expect(button(ana.page, "Burn a Bond: Injured")).to_be_in_viewport(ratio=1)
    assert faults(gm.page) == faults(ana.page) == []
    ana.press("Burn a Bond: Injured")
    expect(group(gm.page, "Ana in Camp")).to_contain_text("Unhurt")
    on_to(gm, "End of Camp")
    gm.press("Break camp")
    assert ana.taps <= 6


def test_a_gm_and_two_phones_go_city_three_rooms_a_challenge_camp_city(server, visit):
    client, *players = a_guild(server)
    gm = Person(visit(client.seat))
    ana, bo = (Person(visit(it.seat, PHONE)) for it in players)

    in_the_city(gm, ana, bo)
    through_three_rooms_and_a_fight(client, gm, ana)
    in_camp(client, gm, ana, bo)

    gm.press("City", group(gm.page, "Show"))
    purses = bo.page.get_by_role("list", name="Purses")
    expect(purses).to_contain_text("38 gold · 1 XP")
    expect(purses).not_to_contain_text("Stressed")
    expect(group(gm.page, "Guild roster")).to_contain_text("fades next")
