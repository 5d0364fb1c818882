"""Whatever a client sends, it gets a sentence back, and the table and its other seats go on."""

import json

import pytest

from hmtw_table.server import limits
from tests.support.client import add_enemy


def command(body, command_id='"x"'):
    return f'{{"type": "command", "id": {command_id}, "command": {body}}}'


def nested(levels):
    return "[" * levels + "]" * levels


MESSAGES = {
    "empty": ("", None, "bad_request"),
    "not JSON": ("deal!", None, "bad_request"),
    "not UTF-8": (b'{"type": "\xff"}', None, "bad_request"),
    "half a character": (command("{}", r'"\ud83d"'), None, "bad_request"),
    "a list": ("[]", None, "bad_request"),
    "a second hello": ('{"type": "hello", "token": null}', None, "bad_request"),
    "no id": (command('{"type": "lock"}', "null"), None, "bad_request"),
    "a number for an id": (command('{"type": "lock"}', "7"), 7, "bad_request"),
    "a long id": (command('{"type": "lock"}', f'"{"i" * 129}"'), "i" * 129, "bad_request"),
    "a NUL in the id": (command("{}", r'"\u0000"'), "\0", "bad_command"),
    "no command": ('{"type": "command", "id": "x"}', "x", "bad_command"),
    "an unknown command": (command('{"type": "win"}'), "x", "bad_command"),
    "nested to the limit": (command(nested(limits.NESTING - 1)), "x", "bad_command"),
    "nested past the limit": (command(nested(limits.NESTING)), "x", "bad_request"),
    # With no id: whether one could be read from so deep a message depends on Python's version.
    "nested without end": (command(nested(100_000), "null"), None, "bad_request"),
    "too large": (command(json.dumps(add_enemy("x" * 1_000_000))), "x", "too_large"),
}


@pytest.mark.parametrize(("text", "command_id", "code"), MESSAGES.values(), ids=MESSAGES)
def test_a_bad_message_is_refused_and_the_socket_plays_on(either, text, command_id, code):
    (gm,) = either.party()
    seq = gm.seq
    gm.send(text)
    refusal = gm.receive()
    assert (refusal["type"], refusal["id"], refusal["code"]) == ("refused", command_id, code)
    assert refusal["message"].endswith(".")
    assert gm.do("lock")["seq"] == seq + 1


def test_brackets_in_a_text_are_not_nesting(site):
    (gm,) = site.party()
    notes = '\\"' + nested(100)
    gm.do("add_enemy", sheet={"name": "Goblin", "notes": notes})
    assert gm.view["enemies"][0]["sheet"]["notes"] == notes


def test_a_message_too_large_to_read_closes_only_its_own_socket(site):
    gm, ana = site.party("Ana")
    # The length in a frame's header is enough: none of it is waited for.
    length = (limits.UNREAD_MESSAGE_BYTES + 1).to_bytes(8)
    ana.socket.socket.sendall(b"\x81\xff" + length + bytes(4))
    assert ana.farewell()[0] == 1009
    gm.do("lock")


@pytest.mark.parametrize("first", [command("{}"), "hello", '{"type": "hello", "token": 1}'])
def test_a_socket_that_does_not_begin_with_hello_is_shown_nothing(site, first):
    client = site.socket(site.open_table())
    client.send(first)
    assert client.farewell()[0] == 4400
    assert [message["type"] for message in client.received] == ["refused"]


BODIES = {
    "empty": (b"", 400),
    "not JSON": (b"name=Ana", 400),
    "not UTF-8": ('{"name": "Zoë"}'.encode("latin-1"), 400),
    "a number for a name": (b'{"name": 7}', 400),
    "a blank name": (b'{"name": " "}', 400),
    "a NUL in the name": (rb'{"name": "A\u0000"}', 400),
    "a long name": (b'{"name": "%s"}' % (b"a" * 41), 400),
    "nested": (b'{"name": "Ana", "x": %s}' % nested(40).encode(), 400),
    "too large": (b" " * (limits.BODY_BYTES + 1), 413),
    "too large, in chunks": ([b" " * limits.BODY_BYTES] * 2, 413),
}


@pytest.mark.parametrize(("body", "status"), BODIES.values(), ids=BODIES)
def test_a_bad_body_opens_no_table_and_takes_no_seat(site, body, status):
    gm = site.open_table()
    for path in ("/api/v1/tables", f"{gm.api}/seats"):
        response = site.http.post(path, content=body)
        assert response.status_code == status
        assert set(response.json()) == {"code", "message"}
    assert len(site.connect(gm).view["seats"]) == 1


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/api/v1/tables", 405),
        ("GET", "/api/v2/tables", 404),
        ("GET", "/api/v1/tables/%00", 404),
        ("POST", f"/api/v1/tables/{'a' * 26}/seats", 404),
        ("GET", "{api}/log?before=soon", 400),
        ("GET", "{api}/log?limit=-1", 400),
        ("POST", "{api}/seats/p9/link", 404),
        ("POST", "{api}/qr", 400),
    ],
)
def test_an_http_error_is_a_code_and_a_sentence(either, method, path, status):
    gm = either.open_table()
    response = either.http.request(method, path.format(api=gm.api), headers=gm.auth)
    assert response.status_code == status
    assert response.json()["message"].endswith(".")
