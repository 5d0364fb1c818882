"""The GM overrules anything, and a table can do its own sums."""

import pytest

from tests.engine.table import duel


def attack(**foe):
    t = duel({"swords": 2, "cups": 4}, {"defense": 1, **foe}, hand="AS 4S")
    t.play("Ana", "attack", "4S", "Orc")
    return t


@pytest.mark.parametrize(
    ("ruling", "worked", "said"),
    [
        ({"modifier": -2}, "4 + 2 Swords − 2 by ruling = 4 against 7: miss", "gets −2"),
        ({"suit": "cups"}, "4 + 4 Cups = 8 against 7: hit", "adds Cups"),
        ({"suit": None}, "4 against 7: miss", "adds no attribute"),
        ({"success": True}, "4 + 2 Swords = 6 against 7: hit", "succeeds"),
        (
            {"target": "Orc", "favor": 1},
            "4 + 2 Swords + 3 favor (by ruling) = 9 against 7: hit",
            "against Orc has favor",
        ),
        (
            {"target": "Orc", "against": 6},
            "4 + 2 Swords = 6 against 6 by ruling: hit",
            "against Orc must meet 6",
        ),
    ],
)
def test_the_gm_can_overrule_any_term_and_the_log_says_so(ruling, worked, said):
    t = attack()
    t.gm("overrule", **ruling)
    assert (t.sum, t.said) == (worked, [f"The GM ruled that Ana’s Attack {said}."])


def test_the_gm_can_overrule_the_outcome_and_take_the_ruling_back():
    t = attack()
    t.gm("overrule", target="Orc", success=True)
    t.gm("overrule", target="Orc", success=None)
    assert t.sum.endswith("miss")
    t.gm("overrule", target="Orc", success=True, wounds=3, harm="piercing")
    t.apply()
    assert t.points("Orc") == "2/1"


def riposted():
    t = duel(hand="5S KS", dooms="I II")
    t.play("Orc", "riposte", "II")
    t.go_on()
    t.play("Ana", "attack", "KS", "Orc")
    return t


def test_an_attack_ruled_a_miss_still_draws_its_riposte():
    t = riposted()
    t.gm("overrule", success=False)
    t.gm("overrule", answer=t.pending.answers[0].id, success=True)
    t.apply()
    assert (t.points("Orc"), t.wounds("Ana")) == ("5/0", ["normal"])


def test_an_action_applied_as_void_spends_its_cards_for_nothing():
    t = riposted()
    t.apply(void=True)
    assert (t.points("Orc"), t.discarded("KS II")) == ("5/0", True)


def test_a_ruling_in_the_wrong_place_is_refused():
    assert attack().refused("GM", "overrule", wounds=2).code == "bad_command"


def test_with_sums_off_cards_and_turns_go_on_but_nothing_is_added_or_applied():
    t = duel({"swords": 4}, hand="AS KS")
    t.gm("configure", sums=False)
    assert t.offer("Ana", "attack").bonus is None
    t.play("Ana", "attack", "KS", "Orc")
    assert (t.pending.clashes, t.pending.terms, t.pending.result) == ([], [], "")
    assert t["Orc"].initiative.value == 7
    t.apply()
    assert (t.points("Orc"), t.engaged, t.view().stage) == ("5/0", [], "minors")
    assert not any("18" in line or "hit" in line for line in t.log)
    t.gm("deal_wounds", target="Orc")
    assert t.points("Orc") == "4/0"


def test_with_sums_off_a_test_has_cards_but_no_result_and_can_always_be_pushed():
    t = duel({"weapon": "crossbow"}, hand="AS 2S")
    t.gm("configure", sums=False)
    assert t.offer("Ana", "reload").expected
    t.act("Ana", "test_fate", "2S", test_suit="cups")
    assert t.view().test.called
    t.stack("KC")
    t.do("Ana", "test_fate", suit="cups")
    test = t.view().test
    assert (test.total, test.result, test.pushable) == (None, None, True)
    assert t.said == ["Ana tested Cups with the King of Cups."]


def test_a_change_that_means_nothing_for_the_action_is_refused():
    assert attack().refused("Ana", "amend", bomb=True).message == "Attack has no bomb to change."


def test_the_log_names_every_term_of_what_was_applied():
    t = attack()
    t.gm("amend", favor=True)
    assert t.said == ["Ana’s Attack now has favor, says the GM."]
    t.apply()
    assert t.said == [
        "Ana’s Attack on Orc: 4 + 2 Swords + 3 favor = 9 against 7: hit.",
        "Orc took 1 Wound (Health 5, Defense 0).",
    ]
