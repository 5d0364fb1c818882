"""Behind a real nginx, set up as the hosting page says."""

import random
import re
import time
from contextlib import closing
from urllib.parse import urljoin

import pytest
from websockets.exceptions import InvalidStatus

from hmtw_table.server import transport
from tests.support.client import play_on
from tests.support.nginx import Nginx
from tests.support.server import patched


def test_under_a_prefix_every_url_has_it_once_and_the_game_plays(site, tmp_path):
    with closing(Nginx(tmp_path, site)) as proxy:
        gm, ana = proxy.party("Ana")
        play_on([gm, ana], random.Random(3), 10)
        for path in ("/", "/reference", f"/t/{gm.seat.table}"):
            page = proxy.http.get(path)
            base, *links = re.findall(r'(?:href|src)="(.*?)"', page.text)
            assert urljoin(str(page.url), base) == f"{proxy.url}/"
            assert links
            for link in links:
                assert proxy.http.get(urljoin(f"{proxy.url}/", link)).status_code == 200


def test_a_stripped_upgrade_header_is_named_as_the_fault(site, tmp_path):
    with closing(Nginx(tmp_path, site, upgrade=False)) as proxy:
        with pytest.raises(InvalidStatus) as refused:
            proxy.socket(proxy.open_table())
        assert refused.value.response.status_code == 426
        assert b"Upgrade header" in refused.value.response.body


def test_pings_keep_an_idle_socket_open_past_the_proxys_limit(launch, tmp_path):
    # The usual 60 s limit and our pings, both at a twentieth.
    server = launch(command=patched(f"transport.PING_SECONDS = {transport.PING_SECONDS / 20}"))
    with closing(Nginx(tmp_path, server, idle_seconds=3)) as proxy:
        gm, _ = proxy.party("Ana")
        heard = len(gm.synced().received)
        time.sleep(4)
        assert gm.synced().received[heard:] == [{"type": "pong"}]
