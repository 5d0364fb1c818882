from contextlib import closing

from playwright.sync_api import expect

from tests.browser.page import address, button, faults, field, from_menu
from tests.support.nginx import Nginx


def test_under_a_prefix_every_address_has_it_once(device, server, tmp_path):
    with closing(Nginx(tmp_path, server)) as proxy:
        page, answers = device(), []
        page.on("response", lambda response: answers.append((response.url, response.ok)))
        page.goto(address(proxy, "/"))
        page.get_by_role("link", name="Action reference").click()
        expect(page.get_by_text("Roughhouse").first).to_be_visible()
        page.get_by_role("link", name="Card Table").click()
        button(page, "Open a table").click()
        invite = from_menu(page, "Invite players")

        expect(field(invite, "Invite link")).to_have_value(page.url)
        assert page.url.startswith(f"{proxy.url}/t/")
        assert {(url.count("/worm/"), ok) for url, ok in answers} == {(1, True)}


def test_the_page_says_so_when_a_proxy_blocks_the_websocket(visit, server, tmp_path):
    with closing(Nginx(tmp_path, server, upgrade=False)) as proxy:
        page = visit(server.open_table(), site=proxy)
        banner = page.get_by_role("status", name="Connection")
        expect(banner).to_contain_text("The WebSocket is blocked.")
        assert faults(page) == []
