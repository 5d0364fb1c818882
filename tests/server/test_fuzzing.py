"""Generated nonsense for each parser: never a 500 or a crash, and a refusal changes nothing."""

import json
import random
from urllib.parse import quote

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.campaign import campaign
from tests.support.client import filled, play_on
from tests.support.server import seat_from

fuzz = settings(max_examples=200, suppress_health_check=list(HealthCheck))
EDGES = [-1, 0, 2**31, 2**63, 10**30, "", "gm", "p1", "major-0", "\0", "\ud800", "x" * 5000]
values = st.recursive(
    st.sampled_from(EDGES) | st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def spoiled(draw, sound):
    """As JSON, with one value replaced or dropped, or else with some of its bytes changed."""
    holder = [json.loads(json.dumps(sound))]
    if draw(st.integers(0, 4)) == 4:
        text = json.dumps(sound).encode()
        cut = draw(st.integers(0, 2**20)) % len(text)
        return text[:cut] + draw(st.binary(max_size=4)) + text[cut + draw(st.integers(0, 4)) :]
    *way, last = pick(draw, list(places(holder[0], (0,))))
    parent = holder
    for key in way:
        parent = parent[key]
    if way and draw(st.integers(0, 4)) == 4:
        del parent[last]
    else:
        parent[last] = draw(values)
    return json.dumps(holder[0]).encode()


def pick(draw, choices):
    """Draws the same whatever the choices are, as they differ from one deal to the next."""
    return choices[draw(st.integers(0, 2**20)) % len(choices)]


def test_a_spoiled_message_is_played_or_changes_nothing(either):
    clients = either.party("Ana", "Bo")
    chance, codes = random.Random(0), []

    @fuzz
    @given(st.integers(), values, st.binary(max_size=4))
    def attempt(seed, value, junk):
        play_on(clients, chance, 1)
        own = random.Random(seed)
        client = own.choice(clients)
        command, seq = filled(own.choice(client.view["offers"])), client.seq
        message = {"type": "command", "id": f"fuzz-{len(codes)}", "command": command}
        part = own.choice([message, command, command, command])
        part[own.choice([*part, "targets", "text", "sheet"])] = value
        text = json.dumps(message).encode()
        cut = own.randrange(len(text))
        client.send(text[:cut] + junk + text[cut:] if own.random() < 0.2 else text)
        answer = client.reply()
        codes.append(answer.get("code"))
        assert answer["type"] == "ack" or client.synced().seq == seq

    attempt()
    assert "server_error" not in codes
    assert {"bad_request", "bad_command"} <= set(codes)


def test_no_request_without_a_seat_crashes_or_changes_a_locked_table(either):
    (gm,) = either.party()
    gm.do("lock")
    seq, api = gm.seq, gm.seat.api
    paths = ["/t/{}", "/{}", "/api/v1/tables/{}", "/api/v1/tables", "/api/v1/imports", api]
    paths += [f"{api}/{end}" for end in ("seats", "seats/{}/link", "qr", "export", "art", "{}")]
    paths += [f"{api}/log?before={{}}", f"{api}/log?limit={{}}"]
    words = st.text() | st.integers().map(str) | st.just("9" * 30)
    header = st.text(st.characters(min_codepoint=33, max_codepoint=255, exclude_characters="\x7f"))

    @fuzz
    @given(st.sampled_from(paths), words, header, st.data())
    def attempt(path, word, token, data):
        body = spoiled(data.draw, {"name": "Ana", "password": "", "url": "x", "export": {}})
        headers = {"authorization": f"Bearer x{token}".encode("latin-1")}
        for method in ("GET", "POST", "PUT", "DELETE"):
            url = path.format("x" + quote(word) if path == "/{}" else quote(word))
            response = either.http.request(method, url, content=body, headers=headers)
            assert response.status_code < 500

    attempt()
    assert either.connect(gm.seat).seq == seq


def test_a_spoiled_export_is_refused_or_gives_a_table_that_plays(either):
    gm, *_ = campaign(either)
    export = either.http.get(f"{gm.seat.api}/export", headers=gm.seat.auth).json()
    export["log"] = export["log"][:2]
    statuses = set()

    @fuzz
    @given(st.data())
    def attempt(data):
        body = b'{"name": "Mara", "export": %s}' % spoiled(data.draw, export)
        response = either.http.post("/api/v1/imports", content=body)
        statuses.add(response.status_code)
        if response.is_success:
            imported = either.connect(seat_from(response))
            play_on([imported], random.Random(0), 1)
            log = either.http.get(f"{imported.seat.api}/log.md", headers=imported.seat.auth)
            assert "imported" in log.text
            imported.close()

    attempt()
    assert statuses == {201, 400}
