"""What the host can do from the command line, beside a running server."""

import random
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from hmtw_table.server import ids
from tests.support.client import deal, eventually, play_on
from tests.support.rows import sql
from tests.support.server import Seat, run


def age(server, seat, days):
    sql(
        server,
        "UPDATE tables SET played_at = ? WHERE id = ?",
        int(time.time()) - days * 86400,
        seat.table,
    )


def test_a_backup_made_under_play_is_restored_whole(mortal, tmp_path):
    gm, ana = mortal.party("Ana")
    deal(gm, ana)
    busy, done = mortal.party("Bo"), threading.Event()

    def keep_playing():
        while not done.wait(0.01):
            play_on(busy, random.Random(), 1)

    with ThreadPoolExecutor() as pool:
        game = pool.submit(keep_playing)
        backup = mortal.host("backup", tmp_path / "backup")
        done.set()
    game.result()
    assert backup.stdout.startswith("Backed up 2 tables"), backup.stderr
    assert "already exists" in mortal.host("backup", tmp_path / "backup").stderr

    mortal.kill()
    assert "tables here already" in mortal.host("restore", tmp_path / "backup").stderr
    if mortal.database_url:
        sql(mortal, "DROP SCHEMA hmtw_table CASCADE")
    else:
        shutil.rmtree(mortal.data)
    assert mortal.host("restore", tmp_path / "backup").stdout == "Restored 2 tables\n"
    mortal.start()
    assert mortal.connect(ana.seat).view["hand"] == ana.view["hand"]
    gm = mortal.connect(gm.seat)
    gm.do(gm.offer("undo"))
    play_on([mortal.connect(client.seat) for client in busy], random.Random(0), 5)


def test_gm_link_gives_back_the_seat_and_closes_the_lost_device(either):
    lost, ana = either.party("Ana")
    deal(lost, ana)
    invite = f"https://example.org/worm/t/{lost.seat.table}"
    link, _, token = either.host("gm-link", invite).stdout.strip().partition("#")
    assert link == invite
    assert lost.farewell()[0] == 4401
    assert either.connect(Seat(lost.seat.table, "gm", token)).view["hand"] == lost.view["hand"]
    ana.until(lambda view: "new seat link" in view["log"][-1]["text"])


def test_gm_link_for_a_bare_id_names_the_port_that_the_server_was_given(site):
    seat = site.open_table()
    command = ("gm-link", seat.table, "--data", site.data)
    assert "Give --url" in run(*command, HMTW_TABLE_PORT="0").stderr
    assert site.connect(seat).view["hand"] == []
    link = run(*command, HMTW_TABLE_PORT="9000").stdout
    assert link.startswith(f"http://127.0.0.1:9000/t/{seat.table}#")


def test_options_may_come_before_their_command(site):
    seat = site.open_table()
    assert seat.table in run("--data", site.data, "tables").stdout
    assert "would delete" in run("--data", site.data, "prune", "--days", 9).stdout
    assert "No such command" in run("--data", site.data, "tabels").stderr


def test_tables_are_listed_and_prune_deletes_only_the_old_and_only_when_told(mortal):
    (old,), recent = mortal.party(), mortal.open_table("Noor \u202eLee")
    mortal.join(recent, "Ana")
    age(mortal, old.seat, days=400)
    age(mortal, recent, days=364)
    _, first, second = (line.split() for line in mortal.host("tables").stdout.splitlines())
    assert first[:2] == [old.seat.table, mortal.events("table_opened")[0]["table"]]
    assert (second[0], second[-3:]) == (recent.table, ["1", "Noor", "Lee"])

    assert old.seat.table in mortal.host("prune", "--days", 365).stdout
    assert mortal.http.get(old.seat.api).is_success
    assert "Deleted 1 table" in mortal.host("prune", "--days", 365, "--yes").stdout
    assert old.farewell()[0] == 4404
    assert mortal.http.get(recent.api).is_success


def test_only_a_temporary_table_expires_by_itself(mortal):
    lasting, stale, fresh = (mortal.open_table() for _ in range(3))
    sql(mortal, "UPDATE tables SET temporary = 1 WHERE id <> ?", lasting.table)
    age(mortal, lasting, days=9999)
    age(mortal, stale, days=1)
    mortal.restart()
    eventually(lambda: not sql(mortal, "SELECT 1 FROM tables WHERE id = ?", stale.table))
    assert mortal.http.get(lasting.api).is_success
    assert mortal.http.get(fresh.api).is_success


def test_a_host_command_that_cannot_work_says_why_in_one_line(site, tmp_path):
    (tmp_path / "notes").write_text("Not a backup. " * 20)
    for result, said in [
        (run("tables", "--data", tmp_path / "typo"), "no tables in"),
        (site.host("gm-link", ids.new_table_id()), "no table"),
        (site.host("backup", tmp_path / "missing" / "backup"), "cannot be written"),
        (run("restore", tmp_path / "notes", "--data", tmp_path / "new"), "cannot be read"),
    ]:
        (line,) = result.stderr.splitlines()
        assert (result.returncode, said in line) == (1, True)
    assert not (tmp_path / "typo").exists()
