"""Whatever any release has saved still opens."""

import json
import random
import shutil

import pytest

from tests.formats.record import DATABASE, EXPORT, HERE, SHAPES, shape_of
from tests.support.client import play_on
from tests.support.server import Seat, run, seat_from


def recordings(pattern):
    return pytest.mark.parametrize("saved", sorted(HERE.glob(pattern)), ids=lambda path: path.stem)


def test_the_present_formats_have_been_recorded():
    assert DATABASE.exists()
    assert EXPORT.exists()


@pytest.mark.parametrize("recorded", SHAPES, ids=lambda path: path.stem)
def test_a_format_changes_its_shape_only_with_its_number(recorded):
    assert shape_of(SHAPES[recorded]) == recorded.read_text()


@recordings("*.sqlite3")
def test_a_saved_database_opens_in_mid_fight_and_plays_on(launch, tmp_path, database_url, saved):
    if database_url:
        assert run("restore", saved, "--database-url", database_url).returncode == 0
    else:
        (tmp_path / "data").mkdir()
        shutil.copyfile(saved, tmp_path / "data" / "tables.sqlite3")
    server = launch(folder=tmp_path, database_url=database_url)
    known = json.loads(saved.with_suffix(".json").read_text())
    gm, *_ = clients = [server.connect(Seat(**seat)) for seat in known["seats"]]
    assert [client.view["hand"] for client in clients] == known["hands"]
    assert gm.view["pending"]
    assert gm.ask({"type": "lock"}, known["ack"]["id"]) == known["ack"]
    gm.do(gm.offer("undo"))
    play_on(clients, random.Random(0), 20)


@recordings("export-*.json")
def test_a_saved_export_imports(server, saved):
    body = {"name": "Noor", "export": json.loads(saved.read_text())}
    view = server.connect(seat_from(server.http.post("/api/v1/imports", json=body))).view
    assert [who["name"] for who in view["adventurers"]] == ["Ana", "Bo 🐺"]
    assert view["adventurers"][0]["sheet"]["weapon"] == "axe"
    assert view["enemies"][0]["sheet"]["notes"] == "Can be bribed"
    assert [zone["name"] for zone in view["zones"]] == ["Bridge", "Far bank"]
    assert view["gm"]["encounters"][0]["plan"]["name"] == "Toll"
    assert view["gm"]["charts"][0]["name"] == "Echoes"
