"""Each limit refuses plainly, and leaves real play alone."""

import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from hmtw_table.engine import Refusal
from hmtw_table.server import limits
from tests.support.client import add_enemy
from tests.support.server import patched

NOWHERE = f"/api/v1/tables/{'a' * 26}"
# With the clock stopped for the limits alone, no allowance comes back in mid-test.
FROZEN = "import types; limits.time = types.SimpleNamespace(monotonic=lambda: 0.0)"


@pytest.fixture
def strict(launch):
    return lambda *args: launch(*args, command=patched(FROZEN))


def successes(request, most=2000):
    """How many times a request is let through before it is refused with a time to wait."""
    for count in range(most):
        if (response := request()).status_code == 429:
            assert int(response.headers["retry-after"]) > 0
            assert "Try again in" in response.json()["message"]
            return count
    return most


def opening(server, forwarded_for="", **more):
    headers = {"x-forwarded-for": forwarded_for}
    return lambda: server.http.post("/api/v1/tables", json={"name": "M", **more}, headers=headers)


def test_an_allowance_comes_back_at_its_rate_and_no_further_than_its_burst(monkeypatch):
    now = time.monotonic()
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: now))
    allowance, rate = limits.Limits(enforced=True), limits.Rate(3, 30, "Slow.")
    for wait, affordable in [(0, 3), (2.5, 1), (1000, 3)]:
        now += wait
        allowance.forget_the_rested()
        allowance.spend(rate, "Ana", affordable)
        with pytest.raises(Refusal, match=r"Slow\. Try again in 2 seconds\."):
            allowance.spend(rate, "Ana")
    allowance.spend(rate, "Bo")


def test_a_seat_that_floods_is_slowed_and_then_closed_while_the_others_play(strict):
    gm, ana = strict().party("Ana")
    first = ana.ask({"type": "test_fate", "suit": "cups"}, "first")
    codes = [ana.ask({"type": "lock"})["code"] for _ in range(limits.COMMANDS.burst)]
    assert codes == ["not_yours"] * (limits.COMMANDS.burst - 1) + ["rate_limited"]
    assert ana.ask({"type": "test_fate", "suit": "cups"}, "first") == first
    for _ in range(limits.MESSAGES.burst - limits.COMMANDS.burst - 2):
        ana.send({"type": "ping"})
    assert ana.farewell()[0] == 4429
    gm.do(add_enemy())


def test_a_forwarded_address_is_not_believed_by_default(strict):
    server = strict()
    assert successes(opening(server, "192.0.2.1")) == limits.NEW_TABLES.burst
    assert successes(opening(server, "192.0.2.2")) == 0


def test_a_trusted_proxy_is_believed_only_about_the_hop_it_saw(strict):
    server = strict("--trusted-proxy", "127.0.0.1")
    assert successes(opening(server, "192.0.2.1")) == limits.NEW_TABLES.burst
    assert successes(opening(server, "192.0.2.9, 192.0.2.1")) == 0
    assert successes(opening(server, "::ffff:192.0.2.1")) == 0
    assert successes(opening(server, "2001:db8::1")) == limits.NEW_TABLES.burst
    assert successes(opening(server, "2001:db8::2")) == 0, "one household has a whole /64"


def test_guessing_links_is_stopped_but_not_a_game_on_the_same_network(strict):
    server = strict()
    (gm,) = server.party()
    assert successes(lambda: server.http.get(NOWHERE)) == limits.FAILED_LOOKUPS.burst
    assert server.http.get(f"{gm.seat.api}/export").status_code == 429
    assert server.connect(server.join(gm.seat, "Ana")).view["seat"] == "p1"


def test_downloads_and_requests_have_their_limits_and_the_health_check_has_none(strict):
    server = strict()
    gm = server.open_table()
    download = successes(lambda: server.http.get(f"{gm.api}/export", headers=gm.auth))
    assert download == limits.DOWNLOADS.burst
    assert successes(lambda: server.http.get("/api/v1/server")) == limits.REQUESTS.burst - 32
    assert server.http.get("/healthz").status_code == 200


def test_no_rate_limit_lifts_them(site):
    assert successes(opening(site), most=70) == 70
    assert successes(lambda: site.http.get(NOWHERE), most=70) == 70


def test_an_address_has_only_so_many_sockets_at_once():
    allowance = limits.Limits(enforced=True)
    with ExitStack() as sockets:
        for _ in range(limits.SOCKETS_PER_ADDRESS):
            sockets.enter_context(allowance.socket("192.0.2.1"))
        with pytest.raises(Refusal, match="500 connections"):
            sockets.enter_context(allowance.socket("192.0.2.1"))
        sockets.enter_context(allowance.socket("192.0.2.2"))
    with allowance.socket("192.0.2.1"):
        pass


def test_tabs_and_spectators_are_limited_and_crowd_out_no_player(launch):
    server = launch(command=patched("limits.SOCKETS_PER_SEAT = limits.SPECTATORS = 2"))
    gm = server.open_table()
    for seat in (gm, gm.spectator):
        server.connect(seat)
        server.connect(seat)
        third = server.socket(seat)
        third.send({"type": "hello", "token": seat.token})
        code, last = third.farewell()
        assert (code, last["code"]) == (4429, "too_many_sockets")
    assert server.connect(server.join(gm, "Ana")).view["spectators"] == 2


def test_a_password_guards_opening_and_importing_but_not_joining(strict):
    server = strict("--password", "sésame")
    assert server.http.get("/api/v1/server").json()["password"] is True
    gm = server.open_table(password="sésame")
    server.join(gm, "Ana")
    body = {"name": "M", "export": server.http.get(f"{gm.api}/export", headers=gm.auth).json()}
    for path in ("/api/v1/tables", "/api/v1/imports"):
        assert server.http.post(path, json=body).json()["code"] == "wrong_password"
        assert server.http.post(path, json=body | {"password": "sésame"}).status_code == 201
    assert opening(server, password="sesame")().status_code == 403
    assert successes(opening(server, password="guess")) == limits.WRONG_PASSWORDS.burst - 1
    assert successes(opening(server, password="sésame")) == 0
