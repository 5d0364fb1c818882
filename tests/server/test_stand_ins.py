"""Stand-ins and practice tables, on a real server."""

import sqlite3
import time
from contextlib import closing

import msgspec
import pytest

from hmtw_table import standins, views
from hmtw_table.server import limits
from tests.support.client import eventually
from tests.support.hurried import HURRIED
from tests.support.server import seat_from

MANY_PAUSES = 0.5


def practise(server, **body):
    return seat_from(server.http.post("/api/v1/practice", json=body))


def log_of(server, seat):
    return server.http.get(f"{seat.api}/log", params={"limit": 500}).json()["lines"]


def has_laid(view):
    return view["adventurers"][0]["initiative"] is not None


def with_absent_player(server):
    """The GM of a dealt round, and the seat of a player who has never connected."""
    gm = server.connect(server.open_table())
    absent = server.join(gm.seat, "Ana")
    gm.do("add_enemy", denizen="imp")
    gm.ask(gm.offer("deal"))
    return gm, absent


def decided(view):
    sides = view["adventurers"], view["enemies"]
    return not all(any(who["standing"] for who in side) for side in sides)


@pytest.mark.parametrize("side", ["player", "gm"])
def test_a_practice_fight_plays_to_its_end(hurried, side):
    client = hurried.connect(practise(hurried, side=side))
    assert (client.view["role"], client.view["practice"]) == (side, side)
    while not decided(client.view):
        if move := standins.decide(msgspec.convert(client.view, views.View)):
            client.ask(move.command)
        else:
            client.receive()
    assert {line["stand_in"] for line in log_of(hurried, client.seat)} == {True, False}


def test_practice_needs_no_body_and_no_password_but_seats_nobody_else(launch):
    server = launch(env={"HMTW_TABLE_PASSWORD": "mellon"})
    assert server.connect(seat_from(server.http.post("/api/v1/practice"))).view["hand"]
    gm = server.connect(practise(server, side="gm"))
    gm.do("lock", on=False)
    ally = gm.view["adventurers"][0]["id"]
    for path in ("seats", f"seats/{ally}/link"):
        answer = server.http.post(
            f"{gm.seat.api}/{path}", json={"name": "Bo"}, headers=gm.seat.auth
        )
        assert (answer.status_code, answer.json()["code"]) == (403, "locked")


@pytest.mark.parametrize("body", [{"side": "both"}, {"name": 7}, {"name": "x" * 500}])
def test_a_bad_request_for_practice_is_refused(hurried, body):
    assert hurried.http.post("/api/v1/practice", json=body).status_code == 400


def test_practice_tables_count_toward_the_limit_on_new_tables(launch):
    server = launch()
    for _ in range(int(limits.NEW_TABLES.burst) - 1):
        server.open_table()
    practise(server)
    assert server.http.post("/api/v1/practice").status_code == 429


def test_an_idle_practice_table_is_cleared_away_and_a_real_one_is_not(own_server):
    practice, real = practise(own_server), own_server.open_table()
    own_server.kill()
    (file,) = own_server.data.glob("*.sqlite3")
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE tables SET played_at = played_at - 86400")
    own_server.start()
    # Not by asking for the table, since one that is being looked at is spared.
    eventually(lambda: practice.table not in own_server.host("tables").stdout)
    assert own_server.http.get(practice.api).status_code == 404
    assert own_server.http.get(real.api).status_code == 200


def test_a_stand_in_plays_an_absent_players_seat_until_they_take_it_back(hurried):
    gm, absent = with_absent_player(hurried)
    gm.do("stand_in", seat=absent.seat)
    assert gm.until(has_laid)["log"][-1]["stand_in"]
    player = hurried.connect(absent)
    player.ask(player.offer("take_back"))
    time.sleep(MANY_PAUSES)
    assert not has_laid(gm.synced().view)


def test_a_stand_in_does_not_redo_what_was_undone_until_it_is_asked_to(hurried):
    gm, absent = with_absent_player(hurried)
    gm.do("stand_in", seat=absent.seat)
    gm.until(has_laid)
    gm.ask(gm.offer("undo"))
    time.sleep(MANY_PAUSES)
    assert not has_laid(gm.synced().view)
    gm.do("stand_in", seat=absent.seat)
    assert has_laid(gm.until(has_laid))


def test_stand_ins_rest_while_nobody_is_connected_and_resume_after_a_restart(launch):
    server = launch(command=HURRIED)
    seat = practise(server)
    opening = log_of(server, seat)
    time.sleep(MANY_PAUSES)
    assert log_of(server, seat) == opening
    server.restart()
    view = server.connect(seat).until(lambda view: view["adventurers"][1]["initiative"])
    assert not has_laid(view)


def test_stand_ins_stop_when_the_last_person_leaves(hurried):
    client = hurried.connect(practise(hurried))
    client.do("stand_in", seat=client.seat.seat)
    client.until(has_laid)
    client.close()
    time.sleep(MANY_PAUSES)
    left_at = log_of(hurried, client.seat)
    time.sleep(MANY_PAUSES)
    assert log_of(hurried, client.seat) == left_at
    assert "The Challenge is over." not in [line["text"] for line in left_at]


def test_two_servers_that_share_a_table_make_each_move_once(launch, postgres):
    url = postgres.new_database()
    servers = [launch(database_url=url, command=HURRIED) for _ in range(2)]
    seat = practise(servers[0])
    clients = [server.connect(seat) for server in servers]
    clients[0].do("stand_in", seat=seat.seat)
    clients[1].until(lambda view: view["round"] != 1)
    texts = [line["text"] for line in log_of(servers[0], seat)]
    first_round = texts[: [*texts, "Round 2"].index("Round 2")]
    assert sum(text.endswith("laid Initiative.") for text in first_round) == 4
    assert not any("changed Initiative" in text for text in texts)
    assert [server.events("unexpected_error") for server in servers] == [[], []]
