"""How the table handles: taps, keys, drags, double clicks, and what another's move leaves alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.page import DESKTOP, PHONE, laid_out, sheet
from tests.browser.seats import Person, anas_turn, duel
from tests.engine.rigging import card

HIT = "9 + 3 Swords = 12 against 4 Hit"


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_an_attack_takes_three_taps_and_a_quiet_turn_five(server, visit, screen):
    gm, ana = (Person(visit(client.seat, screen)) for client in anas_turn(server))
    ana.play("9C", "Attack", "Ogre")
    ana.sees(HIT)
    assert ana.taps == 3

    apply = gm.controls.get_by_role("button", name="Apply").bounding_box()
    gm.apply(HIT)
    onward = gm.prompt.get_by_role("button", name="Continue", disabled=False).bounding_box()
    gm.press("Continue")
    gm.waits("Your turn")
    assert ana.taps + gm.taps == 5
    middle = apply["y"] + apply["height"] / 2
    assert not onward["y"] <= middle <= onward["y"] + onward["height"]


def keys(person, *names):
    for name in names:
        person.page.keyboard.press(name)


def test_a_whole_round_is_played_by_keyboard(server, visit):
    gm, ana = (Person(visit(client.seat)) for client in duel(server))
    for person, place in ((ana, "4"), (gm, "1")):
        person.waits("Initiative")
        keys(person, place)
        expect(person.actions.get_by_role("button")).to_be_focused()
        keys(person, "Enter")
    gm.waits("Begin the count")
    keys(gm, "c")

    ana.waits("Your turn")
    keys(ana, "3")
    expect(ana.actions.get_by_role("button", name="Attack")).to_be_focused()
    keys(ana, "Enter")
    expect(ana.figure("Ogre")).to_be_focused()
    keys(ana, "Enter")
    gm.sees(HIT)
    keys(gm, "y")
    gm.waits("Minor actions")
    keys(gm, "c")

    gm.waits("Your turn")
    keys(gm, "1", "a")
    expect(gm.figure("Ana")).to_be_focused()
    keys(gm, "Enter")
    gm.sees("Ogre: Attack on Ana")
    keys(gm, "y")
    wound = ana.page.get_by_role("region", name="Wound")
    expect(wound.get_by_role("button").first).to_be_focused()
    keys(ana, "Enter")
    ana.waits("Play a minor action")
    keys(ana, "p")
    gm.waits("the players have decided")
    keys(gm, "c")
    ana.waits("Waiting for the GM to deal round 2")

    keys(ana, "?")
    expect(sheet(ana.page, "Keys and alerts")).to_contain_text("Pick a card from your hand")


def test_anothers_move_keeps_my_selection_focus_and_half_typed_text(server, visit):
    gm, seat = anas_turn(server)
    ana = Person(visit(seat.seat))
    ana.pick("9C")
    ana.action("Use Item")
    text = ana.composing.get_by_role("textbox")
    text.fill("web bo")
    where = ana.card("9C").bounding_box()

    gm.do("add_enemy", denizen="imp", count=3)

    expect(ana.figure("Imp 3")).to_be_visible()
    expect(text).to_be_focused()
    expect(text).to_have_value("web bo")
    expect(ana.card("9C")).to_have_attribute("aria-pressed", "true")
    assert ana.card("9C").bounding_box() == where


def test_a_turn_is_announced_once_and_shows_in_the_tab_title(server, visit):
    gm, seat = duel(server)
    ana = Person(visit(seat.seat))
    ana.lay("2W")
    expect(ana.page).to_have_title("Card Table")
    gm.do("lay_initiative", actor=gm.view["enemies"][0]["id"], card=card("IV"))
    gm.ask(gm.offer("continue"))
    expect(ana.page).to_have_title(re.compile("Your turn"))

    gm.do("set_effect", target=seat.seat.seat, effect="curse")
    heard = ana.page.get_by_role("log", name="Announcements")
    expect(heard).to_contain_text("Cursed")
    expect(heard.get_by_text("Your turn")).to_have_count(1)


def test_a_card_dragged_onto_a_foe_attacks_it(server, visit):
    _, seat = anas_turn(server)
    ana = Person(visit(seat.seat))
    ana.card("9C").drag_to(ana.figure("Ogre"))
    ana.sees(HIT)


def test_a_swipe_from_a_card_never_plays_it(server, visit):
    _, seat = anas_turn(server)
    ana = Person(visit(seat.seat, PHONE))
    box = ana.card("9C").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    finger = ana.page.context.new_cdp_session(ana.page)
    for across, down in ((0, -600), (0, 50), (-120, 0), (120, 0)):
        points = [[{"x": x + across * n / 4, "y": y + down * n / 4}] for n in range(5)]
        kinds = ["touchStart", *["touchMove"] * 4, "touchEnd"]
        for kind, touches in zip(kinds, [*points, []], strict=True):
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    expect(ana.hand.get_by_role("button", pressed=False)).to_have_count(3)
    assert len(seat.synced().view["hand"]) == 3
    assert (
        ana.page.evaluate("getComputedStyle(document.documentElement).overscrollBehaviorY")
        == "none"
    )


def test_a_double_click_deals_once_and_presses_nothing_else(server, visit):
    seat, _ = server.party("Ana")
    seat.do("add_enemy", denizen="ogre")
    gm = Person(visit(seat.seat))
    deal = gm.prompt.get_by_role("button", name="Deal")
    deal.hover()
    gm.page.mouse.down()
    gm.page.mouse.up()
    # The second click comes after the answer, and finds another button under the pointer.
    gm.waits("Lay Initiative")
    gm.prompt.get_by_role("button", name="Begin anyway").hover()
    gm.page.mouse.down(click_count=2)
    gm.page.mouse.up(click_count=2)

    gm.press("Mulligan")
    expect(gm.log).to_contain_text("mulligan")
    assert (seat.synced().view["round"], seat.view["stage"]) == (1, "initiative")


def test_on_a_slow_link_a_played_card_leaves_the_hand_before_the_answer(server, device):
    _, seat = anas_turn(server)
    page, held = device(), []

    def slow(socket):
        line = socket.connect_to_server()
        socket.on_message(lambda m: held.append((line, m)) if '"play"' in m else line.send(m))

    page.route_web_socket(re.compile("/socket"), slow)
    page.goto(f"{server.url}/t/{seat.seat.table}#{seat.seat.token}")
    ana = Person(page)
    ana.pick("9C")
    ana.action("Attack")
    ana.figure("Ogre").click()
    expect(ana.card("9C")).to_have_attribute("aria-busy", "true")
    expect(ana.present).to_have_count(0)

    ((line, message),) = held
    line.send(message)
    ana.sees(HIT)


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_unless_motion_is_reduced(server, visit, motion, flies):
    gm, seat = server.party("Ana")
    ana = Person(visit(seat.seat, reduced_motion=motion))
    ana.waits("Crawl")
    ana.page.evaluate(
        """() => {
          const animate = Element.prototype.animate;
          Element.prototype.animate = function (...given) {
            window.flown = true;
            return animate.apply(this, given);
          };
        }"""
    )
    gm.ask(gm.synced().offer("deal"))
    expect(ana.hand.get_by_role("button")).to_have_count(4)
    assert ana.page.evaluate("!!window.flown") is flies


def test_a_spectator_sees_backs_and_counts_only_and_can_fill_a_tv(server, visit):
    gm, _ = anas_turn(server)
    page = visit(gm.seat.spectator, {"viewport": {"width": 1920, "height": 1080}})
    watcher = Person(page)
    watcher.press("Just watch")
    watcher.waits("Waiting for Ana")
    faceup = page.locator("[data-card], [data-own]")
    expect(faceup).to_have_count(1)
    expect(faceup).to_have_attribute("data-card", card("2W"))
    assert not re.search("of (Cups|Pentacles|Swords)|Emperor", page.locator("body").aria_snapshot())

    watcher.press("Menu")
    watcher.press("Display mode")
    expect(watcher.log).to_have_count(0)
    laid_out(page)
    name = watcher.board.get_by_text("Ogre")
    assert name.evaluate("it => parseFloat(getComputedStyle(it).fontSize)") > 36


def test_always_allowing_a_draw_also_makes_the_one_that_was_asked_for(server, visit):
    seat, ana = anas_turn(server)
    gm = Person(visit(seat.seat))
    ana.do("ask_leave", deed={"type": "draw", "deck": "minor"})
    gm.press("Always allow")
    ana.do("draw", deck="minor")
    assert len(ana.view["hand"]) == 5


def test_cards_are_handled_from_their_own_menus(server, visit):
    gm, ana = (Person(visit(client.seat)) for client in anas_turn(server))
    ana.pick("KP")
    ana.press("This card")
    ana.press("Discard", ana.sheet)
    ana.press("Minor deck")
    ana.press("King of Pentacles", ana.sheet)
    ana.sheet.get_by_role("checkbox", name="Keep across rounds").check()
    ana.press("Take it", ana.sheet)
    expect(gm.page.get_by_text("asks to take the King of Pentacles").first).to_be_visible()
    gm.press("Allow once")
    ana.close_sheet()
    expect(ana.card("KP")).to_contain_text("Kept")

    gm.press("Major deck")
    gm.press("Raise Cards", gm.sheet)
    gm.press("Peek", gm.sheet)
    top = gm.sheet.get_by_role("group", name="Top of the deck").get_by_role("img")
    second = top.nth(1).get_attribute("aria-label")
    gm.press("Further down", gm.sheet)
    gm.press("Put back", gm.sheet)
    expect(top).to_have_count(0)
    gm.press("Lower Cards", gm.sheet)
    gm.press("Draw faceup", gm.sheet)
    expect(ana.page.get_by_role("button", name=f"top {second}")).to_be_visible()


def test_vigilance_is_laid_with_its_trigger_and_sprung_later(server, visit):
    gm, ana = (Person(visit(client.seat)) for client in anas_turn(server))
    ana.pick("5S")
    ana.action("Vigilance")
    ana.composing.get_by_role("combobox").select_option("attack")
    ana.composing.get_by_role("textbox").fill("It charges")
    ana.press("Play", ana.composing)
    expect(gm.board).to_contain_text("It charges")

    ana.tap(ana.page.get_by_role("group", name="Your hidden cards").get_by_role("button"))
    ana.press("The trigger has come")
    ana.target("Ogre")
    gm.sees("5 + 3 Swords = 8 against 4 Hit")
    gm.press("Rule otherwise")
    gm.press("Critical", gm.sheet)
    gm.press("Apply: 1 Critical Wound", gm.sheet)
    expect(ana.board).to_contain_text("Fallen")

    gm.press("End the Challenge")
    gm.press("End it now")
    ana.waits("Crawl")


def test_a_group_with_no_foe_on_the_board_is_led_on_and_not_told_to_end(server, visit):
    host, ana = server.party("Ana")
    host.ask(host.offer("deal"))
    ana.do("lay_initiative", actor=ana.seat.seat, card=ana.synced().view["hand"][0])
    gm = Person(visit(host.seat))
    expect(gm.prompt.locator(".primary")).to_have_text(re.compile("Begin the count"))
