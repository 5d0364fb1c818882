"""Bad commands get a sentence, and a limit is named in it."""

import pytest

from hmtw_table import engine
from tests.engine.table import Table


def enemy(**sheet):
    return {"type": "add_enemy", "sheet": {"name": "Orc", **sheet}}


def sheet(**fields):
    return {"type": "edit_sheet", "adventurer": "p1", "sheet": fields}


def refusal(t, command):
    with pytest.raises(engine.Refusal) as caught:
        t.send("GM", command)
    return caught.value


@pytest.mark.parametrize(
    ("make", "most"),
    [
        (lambda n: sheet(swords=n), 20),
        (lambda n: sheet(resolve=n), 99),
        (lambda n: sheet(name="x" * n), 40),
        (lambda n: sheet(pack="x" * n), 2000),
        (lambda n: enemy(health=n), 999),
        (lambda n: enemy(notes="x" * n), 2000),
        (lambda n: enemy(pools=[{"name": "Arm"}] * n), 12),
        (lambda n: enemy(greater_dooms=["Web"] * n), 20),
        (lambda n: {**enemy(), "count": n}, 100),
        (lambda n: {"type": "set_zones", "zones": [{"name": "Hall"}] * n}, 30),
        (lambda n: {"type": "set_zones", "zones": [{"name": "Hall", "note": "x" * n}]}, 200),
        (lambda n: {"type": "deal_wounds", "target": "p1", "count": n}, 20),
        (lambda n: {"type": "set_hand_size", "seat": "p1", "size": n}, 30),
    ],
)
def test_a_field_is_accepted_at_its_limit_and_refused_beyond_with_the_limit_named(make, most):
    t = Table(Ana={})
    t.send("GM", make(most))
    refused = refusal(t, make(most + 1))
    assert (refused.code, f" {most}" in refused.message) == ("limit", True)


@pytest.mark.parametrize(
    ("command", "most"),
    [
        (enemy(), 40),
        ({"type": "add_light", "kind": "torch"}, 40),
        ({"type": "save_encounter", "plan": {"name": "Ambush"}}, 100),
        ({"type": "save_chart", "text": "I-XXI,Rats"}, 100),
    ],
)
def test_one_more_than_the_table_holds_is_refused_with_the_limit_named(command, most):
    t = Table()
    for _ in range(most):
        t.send("GM", command)
    assert f" {most} " in refusal(t, command).message


def test_preparation_is_limited_as_a_whole():
    t = Table()
    plan = {"name": "Big", "enemies": [{"sheet": {"name": "Orc", "notes": "x" * 2000}}] * 40}
    for _ in range(5):
        t.gm("save_encounter", plan=plan)
    assert "500 KB" in t.refused("GM", "save_encounter", plan=plan).message


def test_twenty_groups_of_fifty_in_twenty_zones_can_fight():
    t = Table(Ana={})
    t.zones(*(f"Zone {n}" for n in range(20)))
    for n in range(20):
        t.enemy(f"Horde {n}", 50, f"Zone {n}")
    t.round(Ana="KS", **{"Horde 0": "I XIV"})
    t.act("Horde 0", "attack", "XIV", "Ana")
    assert (t.wounds("Ana"), len(t.engaged)) == (["critical"], 50)


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (b"", "The table could not read that command."),
        (b"[1]", "The table could not read that command."),
        (b'{"type": "keep", "card": "\xff"}', "The table could not read that command."),
        (b'{"type": "cheat"}', "The table does not know that command."),
        (b'{"type": "give", "seat": "p1"}', "That command needs its card."),
        (b'{"type": "wait", "long": 1}', "There is no “long” here."),
        (b'{"type": "deal", "step": 1.5}', "Step must be a whole number."),
        (b'{"type": "test_fate", "suit": "hearts"}', "Suit has a value that"),
        (b'{"type": "heal", "target": "p1", "count": 0}', "Count must be at least 1."),
        (b'{"type": "edit_sheet", "sheet": {"a": ' + b"[" * 9999, "could not read"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_malformed_command_gets_a_sentence(raw, message):
    with pytest.raises(engine.Refusal) as caught:
        engine.parse_command(raw)
    assert message in caught.value.message
