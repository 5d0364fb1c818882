"""Sitting down, being seen, and losing a seat."""

import pytest

from tests.support.client import deal, eventually, present
from tests.support.rows import sql
from tests.support.server import Seat, seat_from


def test_everyone_sees_who_is_connected_and_the_log_does_not(site):
    gm, ana = site.party("Ana")
    seq, log = gm.synced().seq, gm.view["log"]
    assert present(gm.view) == {"gm", "p1"}
    site.connect(gm.seat.spectator)
    ana.close()
    gm.until(lambda view: present(view) == {"gm"} and view["spectators"] == 1)
    assert (gm.seq, gm.view["log"]) == (seq, log)


def test_one_seat_in_two_tabs_has_one_hand_and_stays_present(site):
    gm, first = site.party("Ana")
    second = site.connect(first.seat)
    deal(gm, first, second)
    assert first.view == second.view
    first.close()
    gm.reach(second.do(second.offer("lay_initiative"))["seq"])
    assert present(gm.view) == {"gm", "p1"}


def test_typing_a_name_does_not_restore_its_hand(site):
    gm, ana = site.party("Ana")
    deal(gm, ana)
    ana.close()
    namesake = site.connect(site.join(gm.seat, "Ana"))
    assert not set(namesake.view["hand"]) & set(ana.view["hand"])
    assert site.connect(ana.seat).view["hand"] == ana.view["hand"]


def test_a_new_link_restores_the_hand_revokes_the_old_and_is_logged(either):
    gm, ana = either.party("Ana")
    deal(gm, ana)
    new = seat_from(either.http.post(f"{gm.seat.api}/seats/p1/link", headers=gm.seat.auth))
    code, last = ana.farewell()
    assert (code, last["code"], last["id"]) == (4401, "bad_token", None)
    assert ana.seq == gm.seq, "the old link was shown what came after it"
    assert "new seat link" in gm.synced().view["log"][-1]["text"]
    assert either.connect(new).view["hand"] == ana.view["hand"]
    assert turned_away(either, ana.seat) == 4401


def turned_away(site, seat):
    client = site.socket(seat)
    client.send({"type": "hello", "token": seat.token})
    code, _ = client.farewell()
    assert [message["type"] for message in client.received] == ["refused"]
    return code


def test_a_removed_seat_is_closed_and_undo_does_not_revive_its_link(either):
    gm, ana = either.party("Ana")
    deal(gm, ana)
    gm.do("remove_seat", seat="p1")
    code, last = ana.farewell()
    assert (code, "removed" in last["message"]) == (4401, True)
    gm.do(gm.offer("undo"))
    either.join(gm.seat, "Bo")
    assert turned_away(either, ana.seat) == 4401


def test_a_token_opens_only_its_own_table(site):
    ours, theirs = site.open_table(), site.open_table()
    assert turned_away(site, Seat(theirs.table, "gm", ours.token)) == 4401
    assert turned_away(site, Seat("a" * 26, "gm", ours.token)) == 4404


@pytest.mark.parametrize(
    ("method", "path"),
    [("POST", "/seats/gm/link"), ("GET", "/export"), ("GET", "/log.md"), ("DELETE", "")],
)
def test_the_gms_routes_refuse_everyone_else(site, method, path):
    gm = site.open_table()
    for headers, status in [
        ({}, 401),
        (site.open_table().auth, 401),
        (site.join(gm, "Ana").auth, 403),
    ]:
        assert site.http.request(method, gm.api + path, headers=headers).status_code == status
    assert site.http.request(method, gm.api + path, headers=gm.auth).is_success


def test_a_locked_table_seats_nobody(site):
    (gm,) = site.party()
    gm.do("lock")
    facts = site.http.get(gm.seat.api).json()
    assert facts == {"gm": "Mara", "players": [], "locked": True, "full": False}
    response = site.http.post(f"{gm.seat.api}/seats", json={"name": "Ana"})
    assert (response.status_code, response.json()["code"]) == (403, "locked")


def test_a_table_seats_twelve_players(site):
    gm = site.open_table()
    for n in range(12):
        assert not site.http.get(gm.api).json()["full"]
        site.join(gm, f"Player {n}")
    assert site.http.get(gm.api).json()["full"]
    response = site.http.post(f"{gm.api}/seats", json={"name": "Late"})
    assert (response.status_code, response.json()["code"]) == (409, "full")


def test_names_are_stored_whole(either):
    names, gm = ["Bob 🐺", "李雷", "ليلى", "<b>Bo</b>", "O'Neil %s ?"], either.open_table()
    for name in names:
        either.join(gm, name)
    view = either.connect(gm).view
    assert [who["name"] for who in view["adventurers"]] == names
    assert all(name in line["text"] for name, line in zip(names, view["log"][-5:], strict=True))


def test_no_token_is_stored_and_no_link_is_logged(own_server):
    gm, ana = own_server.party("Ana")
    deal(gm, ana)
    own_server.http.get(f"/t/{gm.seat.table}")
    assert len(sql(own_server, "SELECT hash FROM tokens")) == 2
    own_server.kill()
    stored = b"".join(path.read_bytes() for path in own_server.data.iterdir())
    logged = own_server.log_file.read_text()
    assert len(own_server.events("table_opened")) == 1
    assert gm.seat.table not in logged
    for token in (gm.seat.token, ana.seat.token):
        assert token.encode() not in stored
        assert token not in logged


def test_an_idle_table_leaves_memory(own_server):
    def in_memory():
        return own_server.http.get("/healthz").json()["tables_in_memory"]

    own_server.party("Ana")
    assert in_memory() == 1
    own_server.hang_up()
    eventually(lambda: in_memory() == 0)


def test_any_seat_may_have_a_link_drawn_as_a_qr_code(site):
    ana = site.join(site.open_table(), "Ana")
    link = {"url": f"{site.url}/t/{ana.table}#{ana.token}"}
    assert site.http.post(f"{ana.api}/qr", json=link).status_code == 401
    response = site.http.post(f"{ana.api}/qr", json=link, headers=ana.auth)
    assert response.headers["content-type"] == "image/svg+xml"
    assert "viewBox" in response.text
