import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

pytest.register_assert_rewrite("tests.browser.page")

from tests.browser.page import DESKTOP, LAN_HOST, address  # noqa: E402

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


# Not for the whole session: Playwright's event loop would be in the way of later asyncio tests.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"),
            args=[f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def device(browser):
    """Gives blank pages, each on a device of its own: device(PHONE, color_scheme="light").

    The test fails if any of them throws, or breaks the Content-Security-Policy. A test that leaves
    a page must wait for the next: closing one in mid-navigation can hang for ever.
    """
    contexts, errors = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def new(screen=DESKTOP, **options):
        usual = {"color_scheme": "dark", "reduced_motion": "reduce"}
        context = browser.new_context(**usual | screen | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda thrown: errors.append(thrown.error.stack or thrown.error))
        context.on("console", note)
        contexts.append(context)
        return context.new_page()

    yield new
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def visit(device, server):
    """Opens a path or a Seat's link on a new device: visit(ana, PHONE, site=own_server)."""

    def open_page(where, screen=DESKTOP, site=server, **options):
        page = device(screen, **options)
        page.goto(address(site, where))
        return page

    return open_page
