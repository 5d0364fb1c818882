"""Talents, spells and afflictions, played through the general tools alone."""

import pytest

from tests.engine.rigging import card, cards
from tests.engine.table import Table, duel


def allow(t, name):
    t.do(name, "set_reach", seat=name, reach="asked")
    t.gm("set_reach", seat=name, reach="yes")


def test_counsel_passes_an_ally_a_card_which_can_interrupt():
    t = Table(Ana={}, Bo={})
    t.enemy("Orc")
    t.round(Ana="KS 9P", Bo="5S", Orc="I X")
    t.play("Orc", "attack", "X", "Bo")
    t.do("Ana", "give", card="9P", seat="Bo")
    assert t.said == ["Ana gave Bo a card."]
    t.edit("Ana", resolve=3)
    t.play("Bo", "dodge", "9P", timing="interrupt")
    assert t.sum.endswith("against 5 + 9 Dodge = 14: miss")


def test_high_chant_shares_out_discards_that_last_until_used_or_recalled():
    t = Table(Ana={"cups": 3}, Bo={"cups": 1}, Cy={})
    t.stack("KS QC 9W 2P")
    t.gm("draw", deck="minor", count=4, faceup=True)
    allow(t, "Ana")
    for inspiration in ("KS", "QC", "9W"):
        t.do("Ana", "take", card=inspiration, keep=True)
    t.do("Ana", "give", card="QC", seat="Bo")
    t.do("Ana", "give", card="9W", seat="Cy")
    t.enemy("Orc")
    t.round(Ana="AS Fool", Bo="2S", Cy="3S", Orc="X")
    t.finish_round()
    assert [t.view(name).hand for name in ("Ana", "Bo")] == [cards("KS"), cards("QC")]

    t.deal(Ana="AS", GM="X")
    assert card("KS") not in t.offers("Ana", "lay_initiative")[0].choose["card"]
    t.lay("Ana", "AS")
    t.lay("Orc", "X")
    t.go_on()
    t.act("Ana", "attack", "KS", "Orc")
    t.gm("end_challenge")
    t.do("Bo", "test_fate", suit="cups", card="QC")
    assert (t.points("Orc"), t.view().test.result) == ("1/0", "success")
    assert t.view("Cy").kept == cards("9W")
    t.gm("recall")
    assert (t.view().minor.deck, t.view().major.deck, t.exceptions) == (57, 21, [])


@pytest.mark.parametrize(
    ("kind", "outcome"), [("dodge", "against 2 + 4 Dodge + 9 Dodge = 15: miss"), ("riposte", "hit")]
)
def test_guardian_angel_waits_before_its_ward_and_sums_with_their_own_card(kind, outcome):
    t = Table(Ana={}, Bo={"pentacles": 1, "swords": 1})
    t.stack("9W")
    t.gm("draw", deck="minor", seat="Ana")
    t.do("Ana", "lay_extra", card="9W", actor="Bo", text="Guardian Angel", keep=True)
    t.enemy("Orc")
    t.round(Ana="KS", Bo="AS", Orc="X")
    t.gm("end_challenge")
    t.round(Ana="KC", Bo="2S 3P", Orc="V XIII")
    t.play("Bo", kind, "3P")
    assert (len(t["Bo"].facedown), t.view("Ana").secrets.facedown) == (2, {})
    t.go_on()
    t.play("Orc", "attack", "XIII", "Bo")
    t.do("Bo", "turn_up", card="9W", kind=kind)
    assert t.sum.endswith(outcome)
    t.apply()
    assert t.points("Orc") == ("1/0" if kind == "riposte" else "2/0")
    assert (t["Bo"].facedown, t.exceptions) == ([], [])


@pytest.mark.parametrize("goes_ahead", [True, False])
def test_augury_lets_the_gm_see_a_tests_card_which_is_then_drawn_or_discarded(goes_ahead):
    t = Table(Ana={"cups": 1})
    t.stack("10C 2S")
    t.gm("peek", deck="minor")
    assert (t.view().secrets.peek.cards, t.view("Ana").secrets.peek) == (cards("10C"), None)
    if goes_ahead:
        t.do("Ana", "test_fate", suit="cups", resolve=True)
        assert t.view().test.result == "great_success"
    else:
        t.gm("discard", card="10C")
    assert (t.view().secrets.peek, t.view().minor.discards) == (None, cards("10C"))


@pytest.mark.parametrize("size", [5, 3], ids=["black honey", "Stinking Cloud"])
def test_a_hand_size_holds_for_every_round_until_it_is_changed_back(size):
    t = Table(Ana={}, Bo={})
    t.do("Ana", "set_hand_size", seat="Ana", size=size)
    for _ in range(2):
        t.deal()
        assert [seat.cards for seat in t.view().seats[1:]] == [size, 4]
        t.finish_round()


@pytest.mark.parametrize("how", ["set_effect", "demand_discard"])
def test_stun_makes_its_victim_pick_a_card_to_discard(how):
    t = duel(hand="AS 2S 3S 4S")
    t.gm(how, **({"target": "Ana", "effect": "stun"} if how == "set_effect" else {"seat": "Ana"}))
    (owed,) = (offer for offer in t.offers("Ana", "discard") if offer.expected)
    assert owed.choose["card"] == cards("2S 3S 4S")
    assert t.refused("GM", "discard", card="3S").code == "not_yours"
    t.do("Ana", "discard", card="3S")
    assert (t.view("Ana").hand, t.view().seats[1].owed, t["Ana"].effects) == (cards("2S 4S"), 0, [])


def test_the_gm_can_move_past_an_owed_discard_with_a_random_card():
    t = duel()
    t.gm("demand_discard", seat="Ana")
    t.gm("demand_discard", seat="Ana", force=True)
    assert (t.view().seats[1].cards, t.view().seats[1].owed) == (2, 0)


def test_as_above_so_below_reorders_the_next_three_cards_in_private():
    t = Table(Ana={}, Bo={})
    t.stack("2S KC 7W 5P")
    allow(t, "Ana")
    t.do("Ana", "peek", deck="minor", count=3)
    assert (t.view("Ana").secrets.peek.cards, t.view().secrets.peek) == (cards("2S KC 7W"), None)
    assert t.refused("Ana", "reorder", cards=["5P", "KC", "7W"]).code == "stale"
    t.do("Ana", "reorder", cards=["KC", "7W", "2S"])
    t.gm("draw", deck="minor", count=4, faceup=True)
    assert t.view("Bo").reading.cards == cards("KC 7W 2S 5P")


@pytest.mark.parametrize(
    ("tool", "fields"),
    [("draw", {"deck": "minor"}), ("peek", {"deck": "major"}), ("take", {"card": "AS"}),
     ("shuffle", {"deck": "both"}), ("set_reach", {"seat": "Ana", "reach": "yes"})],
)  # fmt: skip
def test_reaching_into_a_pile_is_the_gms_to_allow(tool, fields):
    t = Table(Ana={})
    t.stack("AS")
    t.gm("draw", deck="minor", faceup=True)
    assert t.refused("Ana", tool, **fields).code == "not_yours"


def test_a_revealed_card_is_shown_to_all_and_stays_in_the_hand():
    t = duel(hand="AS 5C")
    t.do("Ana", "reveal", card="5C")
    assert (t.view(None).reading.cards, t.holds("Ana", "5C")) == (cards("5C"), True)


def test_supernatural_grace_lays_several_dodges_and_the_gm_picks_one():
    t = duel(hand="AS KS", dooms="V VI X")
    for doom in ("VI", "X"):
        t.gm("lay_extra", card=doom, actor="Orc", text="Grace")
    t.play("Ana", "attack", "KS", "Orc")
    t.gm("turn_up", card="X", kind="dodge")
    assert (t.sum.endswith("5 + 10 Dodge = 15: miss"), len(t["Orc"].facedown)) == (True, 1)


def test_a_shuffle_by_hand_may_leave_the_discards_and_a_recall_the_kept_cards():
    t = duel(hand="AS 5C 6C")
    t.do("Ana", "discard", card="6C")
    t.gm("shuffle", deck="minor", discards=False)
    assert t.discarded("6C")
    t.do("Ana", "keep", card="5C")
    t.gm("recall", kept=False)
    assert (t.view("Ana").hand, t.view().minor.deck) == (cards("5C"), 56)
