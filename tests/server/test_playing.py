"""Commands over the socket, as the public contract describes them."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import add_enemy, deal, enemies, play_on
from tests.support.server import environment


def test_expected_offers_play_whole_rounds(either):
    clients = either.party("Ana", "Bo", "Cy")
    chance = random.Random(1)
    while clients[0].view["round"] < 2:
        play_on(clients, chance, 1)
    for client in clients:
        seqs = [message["seq"] for message in client.received if message["type"] == "view"]
        assert seqs == sorted(seqs)
        assert set(seqs) == set(range(seqs[0], seqs[-1] + 1))


def test_the_view_of_a_command_comes_before_its_ack(site):
    (gm,) = site.party()
    ack = gm.ask(add_enemy(), "one")
    view = gm.received[-2]
    assert ack == {"type": "ack", "id": "one", "seq": view["seq"]}
    assert enemies(view["view"]) == ["Goblin"]


def test_a_repeated_id_is_answered_as_before_and_applied_once(either):
    (gm,) = either.party()
    first = gm.ask(add_enemy(), "once")
    gm.do(add_enemy("Rat"))
    assert gm.ask(add_enemy(), "once") == first
    assert gm.ask(add_enemy("Ogre"), "once") == first
    assert enemies(either.connect(gm.seat).view) == ["Goblin", "Rat"]


def test_seats_do_not_share_command_ids(either):
    gm, ana = either.party("Ana")
    gm.ask(add_enemy(), "1")
    ana.ask({"type": "test_fate", "suit": "cups"}, "1")
    assert len(ana.view["test"]["cards"]) == 1


def test_answers_and_hands_outlast_a_crash(mortal):
    gm, ana = mortal.party("Ana")
    refusal, ack = gm.ask(add_enemy(""), "nameless"), gm.ask(add_enemy("Rat"), "rat")
    assert refusal["type"] == "refused"
    deal(gm, ana)
    before = ana.synced().seq, ana.view["hand"]

    mortal.restart()
    gm, ana = mortal.connect(gm.seat), mortal.connect(ana.seat)
    assert gm.ask(add_enemy("Sound, were it judged again"), "nameless") == refusal
    assert gm.ask(add_enemy("Rat"), "rat") == ack
    assert (ana.synced().seq, ana.view["hand"]) == before
    assert len(ana.view["hand"]) == 4


def test_a_refusal_goes_to_its_sender_alone(either):
    gm, ana = either.party("Ana")
    heard, seq = len(gm.synced().received), gm.seq
    assert ana.ask(add_enemy())["code"] == "not_yours"
    assert gm.synced().received[heard:] == [{"type": "pong"}]
    assert gm.do(add_enemy())["seq"] == seq + 1


def test_four_players_lay_initiative_at_once(either):
    gm, *players = either.party("Ana", "Bo", "Cy", "Di")
    deal(gm, *players)
    for player in players:
        player.submit(player.offer("lay_initiative"))
    answers = [player.reply() for player in players]
    assert [answer["type"] for answer in answers] == ["ack"] * 4
    view = gm.reach(max(answer["seq"] for answer in answers))
    assert all(who["initiative"] for who in view["adventurers"])


@pytest.mark.parametrize("press", ["deal", "continue"])
def test_two_gm_devices_pressing_at_once_advance_once(either, press):
    gm, ana = either.party("Ana")
    if press == "deal":
        gm.do(add_enemy())
    else:
        deal(gm, ana)
        gm.do(gm.offer("lay_initiative"))
    tablet, seq, command = either.connect(gm.seat), gm.seq, gm.offer(press)
    gm.submit(command)
    tablet.submit(command)
    assert sorted([gm.reply()["type"], tablet.reply()["type"]]) == ["ack", "refused"]
    assert gm.synced().seq == seq + 1


def test_a_play_cut_off_in_flight_applies_once_when_sent_again(either):
    (gm,) = either.party()
    gm.submit(add_enemy(), "cut")
    gm.close()
    again = either.connect(gm.seat)
    assert again.ask(add_enemy(), "cut")["type"] == "ack"
    assert enemies(again.view) == ["Goblin"]


def test_undo_goes_fifty_steps_back_after_a_restart_and_seq_only_grows(mortal):
    gm, _ = mortal.party("Ana")
    for n in range(70):
        gm.do("edit_sheet", adventurer="p1", sheet={"name": f"Ana {n}"})
    mortal.restart()
    gm, seq = mortal.connect(gm.seat), gm.seq
    for _ in range(50):
        gm.do(gm.offer("undo"))
    assert gm.view["adventurers"][0]["name"] == "Ana 19"
    assert gm.seq == seq + 50


def test_a_spectator_sees_no_hand_and_cannot_play(site):
    gm, ana = site.party("Ana")
    deal(gm, ana)
    watcher = site.connect(gm.seat.spectator)
    assert (watcher.view["hand"], watcher.view["offers"]) == ([], [])
    assert not [card for card in ana.view["hand"] if f"'{card}'" in str(watcher.received)]
    assert watcher.ask(ana.offer("lay_initiative"))["code"] == "not_yours"


def test_the_log_is_paged_backwards_without_gaps(either):
    (gm,) = either.party()
    for n in range(20):
        gm.do(add_enemy(f"Rat {n}"))
    lines = gm.view["log"]
    assert lines[0]["n"] > 7
    while page := either.http.get(
        f"{gm.seat.api}/log", params={"before": lines[0]["n"], "limit": 7}
    ).json()["lines"]:
        assert len(page) <= 7
        lines = page + lines
    assert [line["n"] for line in lines] == list(range(1, lines[-1]["n"] + 1))


def test_the_bot_on_the_protocol_page_plays_a_round(site):
    page = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text("utf-8")
    bot = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    said = subprocess.check_output(
        [sys.executable, "-c", bot, site.url], env=environment(no_proxy="*"), text=True, timeout=60
    )
    assert said == "The first round is over.\n"
