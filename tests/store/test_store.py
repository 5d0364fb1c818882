"""The store by itself, on both databases."""

import asyncio
import threading
from contextlib import closing

import pytest

from hmtw_table.store import (
    Answer,
    Answered,
    Entry,
    Moved,
    Receipt,
    StoreError,
    Write,
    open_store,
    schema,
    tables,
)


@pytest.fixture
def store(tmp_path, database_url):
    opened = open_store(tmp_path, database_url, "server")
    with closing(opened.database):
        asyncio.run(opened.create("t", write(1)))
        yield opened


def write(seq, *, depth=None, floor=0):
    line = Entry(seq, 0, "note", f"Line {seq}")
    return Write(seq, b"state %d" % seq, seq if depth is None else depth, floor, [line], {})


def commit(store, seq, command_id=None, *, table="t", seat="gm", **more):
    receipt = Receipt(seat, command_id or str(seq), Answer(seq))
    return store.commit(table, seq - 1, receipt, write(seq, **more), tidy=True)


def test_a_write_on_a_table_that_has_moved_is_not_stored(store):
    asyncio.run(commit(store, 2))
    with pytest.raises(Moved):
        asyncio.run(commit(store, 2, "late"))
    assert asyncio.run(store.answer("t", "gm", "late")) is None


def test_a_used_id_brings_back_its_answer_and_stores_nothing(store):
    asyncio.run(commit(store, 2, "same"))
    with pytest.raises(Answered) as raised:
        asyncio.run(commit(store, 3, "same"))
    assert raised.value.answer == Answer(2)
    assert asyncio.run(store.load("t", 9)).seq == 2


def test_only_states_between_the_floor_and_the_present_are_kept(store):
    for seq in range(2, 8):
        asyncio.run(commit(store, seq, floor=seq - 3))
    assert asyncio.run(store.depths("t")) == [7, 6, 5, 4]
    asyncio.run(commit(store, 8, depth=5, floor=4))
    assert asyncio.run(store.depths("t")) == [5, 4]
    assert asyncio.run(store.state("t", 5)) == b"state 8"
    assert len(asyncio.run(store.log("t", None, 99))) == 8


def test_a_seat_forgets_its_own_oldest_ids_and_no_other_seats(store, monkeypatch):
    monkeypatch.setattr(tables, "RECEIPTS_KEPT", 3)
    asyncio.run(commit(store, 2, seat="p1"))
    for seq in range(3, 9):
        asyncio.run(commit(store, seq))
    kept = [seq for seq in range(3, 9) if asyncio.run(store.answer("t", "gm", str(seq)))]
    assert kept == [6, 7, 8]
    assert asyncio.run(store.answer("t", "p1", "2")) == Answer(2)


def test_one_failing_write_spoils_none_that_were_queued_with_it(store):
    async def together():
        for table in "uv":
            await store.create(table, write(1))
        gate = threading.Event()
        jobs = [
            store.database.write(lambda tx: gate.wait(30)),
            commit(store, 2, table="u"),
            store.database.write(
                lambda tx: (tx.execute("DELETE FROM tables WHERE id = 't'"), tx.execute("NONSENSE"))
            ),
            commit(store, 2, table="v"),
        ]
        outcomes = asyncio.gather(*jobs, return_exceptions=True)
        await asyncio.sleep(0)
        gate.set()
        return await outcomes, await store.seqs(["t", "u", "v"])

    outcomes, seqs = asyncio.run(together())
    assert [isinstance(each, StoreError) for each in outcomes] == [False, False, True, False]
    assert seqs == {"t": 1, "u": 2, "v": 2}


def test_a_migration_is_applied_once_and_whole_or_not_at_all(tmp_path, database_url, monkeypatch):
    def open_with(*migrations):
        monkeypatch.setattr(schema, "MIGRATIONS", [*released, *migrations])
        opened = open_store(tmp_path, database_url, "server")
        with closing(opened.database):
            asyncio.run(opened.create("t", write(1)))
            return asyncio.run(opened.database.read(lambda tx: tx.execute(every).fetchall()))

    released, every = schema.MIGRATIONS, "SELECT * FROM tables"
    (row,) = open_with()
    add = "ALTER TABLE tables ADD COLUMN mood TEXT"
    with pytest.raises(StoreError):
        open_with(f"{add}; NONSENSE")
    assert open_with() == [row]
    assert open_with(add) == open_with(add) == [(*row, None)]


def test_sqlite_waits_for_the_disk_at_each_commit(tmp_path):
    def settings(tx):
        return [
            tx.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")
        ]

    with closing(open_store(tmp_path, None, "server").database) as database:
        assert asyncio.run(database.write(settings)) == ["wal", 2]
