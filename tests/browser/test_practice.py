"""Practice fights and stand-ins, played by looking at the screen and nothing else."""

from playwright.sync_api import expect

from tests.browser.newcomer import Newcomer, tip
from tests.browser.page import DESKTOP, PHONE, button, faults


def test_a_newcomer_on_a_phone_finishes_a_practice_fight_and_starts_another(visit, hurried):
    page = visit("/", PHONE, site=hurried)
    button(page, "Practice fight").click()
    newcomer = Newcomer(page)
    result = newcomer.play_to_the_end()
    expect(result.get_by_role("heading")).to_have_text(newcomer.ENDINGS)
    assert {"Initiative", "Minor actions", "You drew the Fool"} <= newcomer.tips_read
    assert faults(page) == []

    finished = page.url
    button(result, "Another fight").click()
    expect(page).not_to_have_url(finished)
    expect(newcomer.prompt).to_contain_text("Lay your Initiative")


def test_a_newcomer_runs_a_practice_fight_as_the_gm(visit, hurried):
    page = visit("/", DESKTOP, site=hurried)
    button(page, "Practice as GM").click()
    newcomer = Newcomer(page)
    result = newcomer.play_to_the_end()
    assert {"You are the GM", "Initiative", "Apply", "Minor actions"} <= newcomer.tips_read

    result.get_by_role("link", name="Open a real table").click()
    expect(button(page, "Practice fight")).to_be_visible()


def test_a_tip_lies_clear_of_the_board_and_the_hand_and_stays_dismissed(visit, hurried):
    page = visit("/", PHONE, site=hurried)
    button(page, "Practice fight").click()
    expect(tip(page)).to_contain_text("speed and your defence")
    box, hand = tip(page).bounding_box(), page.get_by_label("Your hand").bounding_box()
    zone = page.get_by_role("group", name="Flooded gallery").bounding_box()
    assert zone["y"] + zone["height"] <= box["y"] <= hand["y"] - box["height"]
    assert faults(page) == []

    button(page, "Dismiss this tip").click()
    expect(tip(page)).to_be_hidden()
    page.reload(wait_until="networkidle")
    expect(Newcomer(page).asked).to_be_visible()
    expect(tip(page)).to_be_hidden()


def test_the_menu_ends_the_tips_and_starts_them_over(visit, hurried):
    page = visit("/", PHONE, site=hurried)
    button(page, "Practice fight").click()
    expect(tip(page)).to_be_visible()
    for entry, tips in (("No more tips", 0), ("Show the tips again", 1)):
        button(page, "Menu").click()
        button(page, entry).click()
        expect(tip(page)).to_have_count(tips)


def test_a_player_takes_their_seat_back_from_a_stand_in_with_one_tap(visit, hurried):
    gm = hurried.connect(hurried.open_table())
    ana = hurried.join(gm.seat, "Ana")
    gm.do("stand_in", seat=ana.seat)
    page = visit(ana, PHONE, site=hurried)
    button(page, "Take my seat back").click()
    expect(page.get_by_text("A stand-in is playing for you.")).to_be_hidden()
    assert not gm.synced().view["seats"][1]["stand_in"]
