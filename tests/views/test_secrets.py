"""What other seats receive, case by case. The property tests make the general claim."""

import re

import msgspec
import pytest

from tests.engine.rigging import cards
from tests.engine.table import Table, duel

CARD = re.compile(r"(?:swords|pentacles|cups|wands|major)-\d+")
OTHERS = ("GM", "Bo", None)


def received(t, name):
    return msgspec.json.encode((t.view(name), t.log)).decode()


def same_for_the_others(play, *worlds, others=OTHERS):
    """`play` yields after each step. Run it with each world's secrets."""
    first, *rest = (
        [received(t, name) for t in play(*world) for name in others] for world in worlds
    )
    return all(other == first for other in rest)


def dealt(hand):
    t = Table(Ana={}, Bo={})
    t.enemy("Orc")
    t.deal(Ana=hand, Bo="AC 2C 3C 4C", GM="V VI VII VIII")
    return t


def test_a_spectator_gets_counts_and_no_card_and_the_gm_only_their_own():
    t = dealt("5S")
    t.lay("Ana", "5S")
    assert (CARD.findall(received(t, None)), t.view(None).offers) == ([], [])
    assert set(CARD.findall(received(t, "GM"))) == set(cards("V VI VII VIII"))
    assert "seed" not in received(t, "GM")


def test_laying_changing_taking_back_and_undoing_tell_nothing():
    def play(first, second):
        t = dealt("5S 9S 6S 7S")
        for step in (
            lambda: t.lay("Ana", first),
            lambda: t.lay("Ana", second),
            lambda: t.do("Ana", "take_back", card=second),
            lambda: t.refused("Ana", "take_back", card=first),
            t.undo,
            lambda: t.lay("Ana", "6S"),
            t.finish_round,
        ):
            step()
            yield t

    assert same_for_the_others(play, ("5S", "9S"), ("9S", "7S"))


def test_two_hidden_initiatives_show_no_order():
    def play(ana, bo):
        t = Table(Ana={}, Bo={})
        t.enemy("Orc")
        t.round(Ana=ana, Bo=bo, Orc="I")
        yield t

    assert same_for_the_others(play, ("2S", "NS"), ("NS", "2S"), others=("GM", None))


def test_nobody_can_tell_who_holds_the_fool_even_facedown_over_the_end_of_a_round():
    def play(card):
        t = dealt(f"AS {card} 6S 7S")
        for name, initiative in (("Ana", "AS"), ("Bo", "4C"), ("Orc", "V")):
            t.lay(name, initiative)
        t.go_on()
        yield t
        t.play("Ana", "dodge", card)
        yield t
        t.finish_round()
        yield t

    assert same_for_the_others(play, ("Fool",), ("KW",))


def test_a_random_initiative_does_not_give_away_the_fool_beside_a_kept_card():
    def play(card):
        t = dealt(f"{card} QS 6S 7S")
        t.do("Ana", "keep", card="QS")
        for spare in ("6S", "7S"):
            t.do("Ana", "discard", card=spare)
        t.go_on()
        yield t.view(None).seats[1].kept

    assert [*play("Fool")] == [*play("KW")] == [1]


def test_a_queued_minor_action_shows_only_that_there_is_one():
    def play(action, card, *targets):
        t = dealt("KS 5S 6P 7W")
        for name, initiative in (("Ana", "KS"), ("Bo", "AC"), ("Orc", "V")):
            t.lay(name, initiative)
        t.go_on()
        t.play("Ana", action, card, *targets, resolve=bool(targets))
        yield t
        t.act("Bo", "trivial", "2C")
        yield t

    assert same_for_the_others(play, ("attack", "7W", "Orc"), ("dodge", "6P"), ("guard", "5S"))


def test_an_exception_that_turns_on_a_facedown_card_is_logged_when_it_turns_up():
    t = duel(hand="9S 5C", dooms="I II III")
    t.act("Orc", "trivial", "II")
    t.play("Ana", "dodge", "5C")
    t.go_on()
    assert t.exceptions == []
    t.play("Orc", "attack", "III", "Ana", timing="interrupt")
    assert "Exception for Ana: This takes a card of Pentacles." in t.said


def test_a_card_seen_and_dealt_again_has_no_lasting_handle():
    t = duel(hand="AS 5P Fool")
    t.play("Ana", "dodge", "5P")
    first = t["Ana"].facedown[0].id
    t.gm("end_challenge")
    t.round(Ana="AS 5P", Orc="V")
    t.play("Ana", "dodge", "5P")
    assert t["Ana"].facedown[0].id != first


@pytest.mark.parametrize("command", ["discard", "reveal", "keep", "take_back"])
def test_naming_a_card_does_not_tell_where_it_is(command):
    t = dealt("5S 9S 6S 7S")
    t.lay("Ana", "5S")
    assert len({t.refused("Bo", command, card=it).message for it in ("5S", "9S", "V", "KW")}) == 1


def test_hidden_health_notes_and_dooms_stay_with_the_gm():
    def play(health, secret):
        t = Table(Ana={}, Bo={})
        t.gm("configure", show_health=False)
        t.enemy("Orc", health=health, notes=secret, greater_dooms=[secret], morale=health)
        t.round(Ana="AS KS", Bo="2S", Orc="V")
        t.play("Ana", "attack", "KS", "Orc")
        yield t
        t.apply()
        t.gm("set_member", member="Orc", defense=health)
        t.gm("heal", target="Orc")
        t.undo()
        yield t

    assert same_for_the_others(play, (2, "Web"), (9, "Fire"), others=("Ana", None))


def test_undoing_the_gms_preparation_does_not_name_it():
    t = Table(Ana={})
    t.gm("save_encounter", plan={"name": "Traitor"})
    t.gm("save_chart", name="Traitor", text="I-XXI,Traitor")
    gm = t.view().gm
    t.gm("stage_encounter", id=gm.encounters[0].id)
    t.gm("delete_encounter", id=gm.encounters[0].id)
    t.gm("delete_chart", id=gm.charts[0].id)
    for _ in range(5):
        assert "Traitor" in t.offers("GM", "undo")[0].label
        t.undo()
    assert "Traitor" not in received(t, "Ana")
