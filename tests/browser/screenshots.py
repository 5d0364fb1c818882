"""Remakes the README's pictures from a real game: python -m tests.browser.screenshots"""

import os
import shutil
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser import test_example_round as example
from tests.browser.page import DESKTOP, address, stack_deck
from tests.browser.seats import Person
from tests.support.server import Server

IMAGES = Path(__file__).parents[2] / "docs/images"


def save(person, name):
    person.page.mouse.move(0, 0)
    picture = Image.open(BytesIO(person.page.screenshot())).convert("RGB")
    picture.save(IMAGES / f"{name}.jpg", quality=88, subsampling=0, optimize=True)


def the_challenge(server, visit):
    t = example.the_scene(server, visit)
    example.the_deal(t)
    example.the_goblins_shoot(t)
    example.the_minor_actions_of_four(t)
    t.chirm.waits("Your turn")
    t.chirm.pick("AC")
    t.chirm.action("Attack")
    save(t.chirm, "phone")
    t.chirm.target("Goblin 1")
    t.gm.press("Favor", t.gm.controls)
    t.gm.apply("Piercing")
    t.daria.waits("Play a minor action")
    t.gm.play("XIII", "Attack", "Chirm")
    t.gm.press("Continue")
    t.gm.sees("mob of 6")
    save(t.gm, "desktop")


def the_crawl(server, visit):
    gm, *players = server.party(*example.SHEETS)
    spreads = (1, 2, 3, 4), (3, 2, 4, 1), (2, 4, 1, 3)
    for player, spread, light in zip(players, spreads, ("torch", "lantern", None), strict=True):
        sheet = dict(zip(("swords", "pentacles", "cups", "wands"), spread, strict=True))
        player.do("edit_sheet", adventurer=player.seat.seat, sheet=sheet)
        if light:
            player.do("add_light", kind=light)
    stack_deck(gm, "major", "III")
    stack_deck(gm, "minor", "7C")
    gm.do("meatgrinder")
    players[0].do("test_fate", suit="wands", text="Read the warding runes")
    daria = Person(visit(players[0].seat, color_scheme="light"))
    daria.waits("Push fate")
    save(daria, "crawl")


def main():
    IMAGES.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        closing(Server(Path(folder), "--no-rate-limit")) as server,
        sync_playwright() as playwright,
    ):
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)

        def visit(seat, screen=DESKTOP, color_scheme="dark"):
            page = browser.new_page(**screen, color_scheme=color_scheme, reduced_motion="reduce")
            page.goto(address(server, seat))
            return page

        the_challenge(server, visit)
        the_crawl(server, visit)


if __name__ == "__main__":
    main()
