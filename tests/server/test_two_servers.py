"""Two processes serve one table from PostgreSQL."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.client import add_enemy, enemies, play_on, present
from tests.support.postgres import Cluster
from tests.support.server import patched, seat_from

NEVER_LOOKS = "from hmtw_table.server import peers; peers.LOOK_SECONDS = 3600"
NEVER_TELLS = (
    "from hmtw_table.store.postgres import Postgres; Postgres.announce = lambda *args: None"
)


@pytest.fixture
def pair(launch, postgres):
    def start(code="", url=None):
        url = url or postgres.new_database()
        how = {"database_url": url, "command": patched(code)}
        east, west = (launch("--no-rate-limit", **how) for _ in range(2))
        gm = east.open_table()
        ana = west.join(gm, "Ana")
        return east, west, east.connect(gm), west.connect(ana)

    return start


def test_notices_alone_carry_play_presence_and_revoked_links(pair):
    east, west, gm, ana = pair(NEVER_LOOKS)
    for client in (gm, ana):
        client.until(lambda view: present(view) == {"gm", "p1"})
    play_on([gm, ana], random.Random(2), 40)
    assert ana.view["log"] == gm.view["log"]

    new = seat_from(east.http.post(f"{gm.seat.api}/seats/p1/link", headers=gm.seat.auth))
    assert ana.farewell()[0] == 4401
    gm.until(lambda view: present(view) == {"gm"})
    ana = west.connect(new)
    east.http.delete(gm.seat.api, headers=gm.seat.auth)
    assert ana.farewell()[0] == 4404


def test_without_any_notice_commands_are_judged_on_the_true_table_and_views_follow(pair):
    _, west, gm, ana = pair(NEVER_TELLS)
    tablet = west.connect(gm.seat)
    first = gm.ask(add_enemy("Rat"), "rat")
    assert tablet.ask(add_enemy("Rat"), "rat") == first
    assert enemies(tablet.view) == ["Rat"]
    assert enemies(ana.reach(gm.do(add_enemy("Ogre"))["seq"])) == ["Rat", "Ogre"]


def test_writers_on_both_are_put_in_one_order_and_one_may_be_killed(pair):
    east, west, gm, ana = pair()
    tablet = west.connect(gm.seat)

    def add(client, side):
        return [client.do(add_enemy(f"{side} {n}"))["seq"] for n in range(15)]

    with ThreadPoolExecutor() as pool:
        seqs = sorted(seq for some in pool.map(add, [gm, tablet], "EW") for seq in some)
    assert seqs == list(range(seqs[0], seqs[0] + 30))

    gm.until(lambda view: "p1" in present(view))
    tablet.submit(add_enemy("Last"), "last")
    west.kill()
    assert gm.ask(add_enemy("Last"), "last")["seq"] == seqs[-1] + 1
    gm.until(lambda view: present(view) == {"gm"})
    assert len(set(enemies(east.connect(ana.seat).view))) == 31


def test_both_heal_after_postgres_itself_restarts(pair):
    with closing(Cluster()) as cluster:
        east, west, gm, ana = pair(url=cluster.new_database())
        cluster.stop()
        assert gm.ask(add_enemy(), "goblin")["code"] == "storage"
        assert west.http.get("/healthz").status_code == 503
        cluster.start()
        assert enemies(ana.reach(gm.ask(add_enemy(), "goblin")["seq"])) == ["Goblin"]
        # Presence travels only by notice, so the listeners are back too.
        west.connect(gm.seat.spectator)
        gm.until(lambda view: view["spectators"] == 1)
        assert east.http.get("/healthz").is_success
