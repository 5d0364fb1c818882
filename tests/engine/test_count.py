"""Initiative, turns, ties and minor actions."""

import pytest

from hmtw_table import engine
from tests.engine.rigging import card, cards
from tests.engine.table import Table, duel, plain


def dealt(**hands):
    t = Table(Ana={"swords": 2}, Bo={})
    t.enemy("Goblin")
    t.deal(**hands)
    return t


def counts(t):
    return [line for line in t.log if line.startswith(("Count", "Tie"))]


def test_the_count_runs_upward_by_itself_and_turns_up_only_its_own_initiative():
    t = Table(Ana={}, Bo={})
    t.enemy("Goblin")
    t.round(Ana="9S", Bo="2C", Goblin="V")
    assert (t.acting, t["Bo"].initiative.value, t["Ana"].initiative.card) == (["Bo"], 2, None)
    t.do("Bo", "skip", actor="Bo")
    assert (t.view().count, t.acting) == (5, ["Goblin"])


def test_the_count_goes_on_to_21_for_a_greater_doom_laid_by_exception():
    t = duel(dooms="XXI")
    assert t.exceptions == []
    t.do("Ana", "skip", actor="Ana")
    assert (t.view().count, t.acting) == (21, ["Orc"])
    assert "greater doom" in t.exceptions[0]


def test_the_fool_is_not_offered_as_initiative():
    t = dealt(Ana="Fool 2S 3S 4S")
    assert t.offers("Ana", "lay_initiative")[0].choose["card"] == cards("2S 3S 4S")


def test_initiative_can_be_changed_freely_before_the_count():
    t = dealt(Ana="2S 9S")
    t.lay("Ana", "2S")
    t.lay("Ana", "9S")
    assert t.holds("Ana", "2S")
    assert t.view("Ana").secrets.initiative == {t.id("Ana"): card("9S")}
    assert t.exceptions == []


@pytest.mark.parametrize("seed", range(8))
def test_moving_past_a_player_lays_a_random_card_but_never_the_fool(seed):
    t = dealt(Ana="Fool NS", GM="I")
    for spare in set(t.view("Ana").hand) - set(cards("Fool NS")):
        t.send("Ana", {"type": "discard", "card": spare})
    t.state.game.chances += seed
    t.lay("Goblin", "I")
    t.go_on()
    assert t.view("Ana").hand == cards("Fool")
    assert t["Ana"].initiative.card is None


def test_a_combatant_with_no_initiative_takes_no_turn_and_defends_with_zero():
    t = dealt(Ana="AS 2S", Bo="KS")
    t.lay("Ana", "AS")
    t.lay("Bo", "KS")
    t.go_on()
    t.play("Ana", "attack", "2S", "Goblin")
    assert t.sum == "2 + 2 Swords = 4 against 0: hit"
    t.apply()
    t.finish_round()
    assert counts(t) == ["Count 1: Ana.", "Count 14: Bo."]


def test_with_too_few_lesser_dooms_the_gm_has_three_ways_on():
    t = Table(Ana={})
    t.enemy("Orc")
    t.enemy("Rat")
    t.deal(GM="V XV XVI XVII XVIII XIX XX")
    t.lay("Orc", "V")
    rat = t.id("Rat")
    assert t.offers("GM", "mulligan")[0].expected
    assert t.offers("GM", "share_initiative", actor=rat)[0].expected
    assert "greater doom" in t.offers("GM", "lay_initiative", actor=rat)[0].exception


def test_enemies_that_share_a_card_act_together_and_it_outlives_its_first_owner():
    t = Table(Ana={})
    for name in ("Orc", "Rat", "Bat"):
        t.enemy(name)
    t.deal(Ana="AS", GM="V")
    t.lay("Ana", "AS")
    t.lay("Orc", "V")
    t.gm("share_initiative", actor="Rat", other="Orc")
    t.gm("share_initiative", actor="Bat", other="Rat")
    t.go_on()
    t.gm("remove_enemy", enemy="Orc")
    t.go_on()
    assert (t.view().count, t.acting) == (5, ["Rat", "Bat"])


def test_a_hazard_has_an_initiative_and_takes_no_turn():
    t = Table(Ana={})
    t.enemy("Blade", hazard=True)
    t.round(Ana="9S", Blade="II")
    assert counts(t) == ["Count 9: Ana."]


def test_any_card_pays_on_a_turn_and_the_actions_attribute_is_added():
    t = duel({"swords": 2, "cups": 4}, hand="AS 6C")
    assert t.offer("Ana", "attack").bonus == 2
    t.play("Ana", "attack", "6C", "Orc")
    assert (t.sum, t.exceptions) == ("6 + 2 Swords = 8 against 7: hit", [])


def test_a_turn_is_one_card_and_only_on_ones_own_count():
    t = duel(hand="AS 5S 6S", dooms="VII IX")
    play = {"action": "trivial", "timing": "turn"}
    assert t.refused("Orc", "play", actor="Orc", card="IX", **play).code == "not_now"
    t.play("Ana", "trivial", "5S")
    assert t.refused("Ana", "play", actor="Ana", card="6S", **play).code == "not_now"


def test_those_tied_all_act_and_then_there_is_one_round_of_minor_actions():
    t = Table(Ana={}, Bo={}, Cy={})
    t.enemy("Goblin")
    t.round(Ana="7S 2S", Bo="7C 3S", Cy="KS", Goblin="VII II")
    assert plain(t.view(None).prompt) == ("Tie on 7: Ana, Bo and Goblin all act.")
    t.act("Bo", "trivial", "3S")
    t.state = engine.load(engine.dump(t.state))
    t.act("Goblin", "trivial", "II")
    assert t.acting == ["Ana"]
    t.act("Ana", "trivial", "2S")
    assert [name for name in ("Ana", "Bo", "Cy") if t.view(name).awaited] == ["Cy"]
    t.go_on()
    assert t.acting == ["Cy"]


def test_nobody_is_skipped_or_goes_twice_as_enemies_come_and_go():
    t = Table(Ana={}, Bo={})
    t.enemy("Goblin")
    t.enemy("Ogre")
    t.round(Goblin="III", Ana="7S", Bo="9S", Ogre="XII")
    t.gm("skip", actor="Goblin")
    t.gm("remove_enemy", enemy="Goblin")
    t.enemy("Rat")
    t.do("Ana", "skip", actor="Ana")
    t.do("Bo", "skip", actor="Bo")
    t.gm("remove_enemy", enemy="Ogre")
    assert t.discarded("III XII")
    t.go_on()
    assert counts(t) == ["Count 3: Goblin.", "Count 7: Ana.", "Count 9: Bo.", "Count 12: Ogre."]
    assert t.view().stage == "between"


def test_a_newcomer_dealt_in_on_a_number_already_passed_acts_next():
    t = duel(hand="7S", dooms="IX")
    t.join("Bo")
    t.stack("2C")
    (deal_in,) = t.offers("GM", "draw", seat=t.id("Bo"))
    assert not deal_in.expected
    t.send("GM", deal_in.command)
    t.lay("Bo", "2C")
    t.finish_round()
    assert counts(t) == ["Count 7: Ana.", "Count 2: Bo.", "Count 9: Orc."]
    assert t.exceptions == []


def test_one_felled_before_their_count_takes_no_turn():
    t = duel()
    t.gm("deal_wounds", target="Orc", harm="critical")
    t.finish_round()
    assert counts(t) == ["Count 1: Ana."]


def test_two_presses_advance_once():
    t = dealt()
    step = t.state.game.step
    t.gm("continue", step=step)
    assert t.refused("GM", "continue", step=step).code == "stale"
    t.finish_round()
    step = t.state.game.step
    t.gm("deal", step=step)
    assert t.refused("GM", "deal", step=step).code == "stale"


def window(ana="9S 8S 8C"):
    """The Orc has acted on 2, and minor actions are open."""
    t = Table(Ana={"swords": 3}, Bo={})
    t.enemy("Orc", health=5, swords=4)
    t.enemy("Rat", swords=4)
    t.round(Ana=ana, Bo="KS 2W", Orc="II III", Rat="X IX")
    t.act("Orc", "trivial", "III")
    return t


def test_a_minor_action_needs_the_suit_and_adds_no_attribute():
    t = window("9S 8S 8C 8P")
    offer = t.offer("Ana", "attack")
    assert (offer.choose["card"], offer.bonus, offer.expected) == (cards("8S"), 0, True)
    assert t.offer("Ana", "banter").exception == "This takes a card of Wands."
    assert len(t.offer("Ana", "trivial").choose["card"]) == 3
    t.play("Ana", "attack", "8S", "Orc")
    t.go_on()
    assert (t.sum, t.exceptions) == ("8 against 2: hit", [])


def test_a_lesser_doom_pays_for_any_minor_action_with_no_attribute():
    t = window()
    t.play("Rat", "attack", "IX", "Ana")
    t.go_on()
    assert (t.sum, t.exceptions) == ("9 against 9: hit", [])


def test_minor_actions_are_revealed_together_and_resolved_in_any_order():
    t = window()
    t.play("Ana", "attack", "8S", "Orc")
    t.play("Bo", "trivial", "2W")
    assert t.view().pending == []
    t.go_on()
    assert [offer.expected for offer in t.offers("GM", "apply") if offer.label == "Apply"] == [
        True,
        True,
    ]
    t.apply(play=t.view().pending[1].id)
    t.apply()
    assert t.acting == ["Ana"]


def test_a_second_minor_action_replaces_the_first():
    t = window()
    t.play("Ana", "attack", "8S", "Orc")
    t.play("Ana", "trivial", "8C")
    t.go_on()
    assert [play.action for play in t.view().pending] == ["trivial"]
    assert t.holds("Ana", "8S")


def test_one_who_acted_on_the_count_has_no_minor_action_on_it():
    t = duel(hand="AS 5S 6S")
    t.act("Ana", "trivial", "5S")
    assert not t.offer("Ana", "attack").expected
    t.play("Ana", "attack", "6S", "Orc")
    t.go_on()
    assert (t.view().pending, t.acting, t["Ana"].queued) == ([], ["Orc"], True)


def test_no_minor_actions_follow_a_count_on_which_nobody_acted():
    t = duel(dooms="VII IX")
    t.play("Orc", "attack", "IX", "Ana")
    t.do("Ana", "skip", actor="Ana")
    assert (t.view().stage, t.acting, t.holds("GM", "IX")) == ("turns", ["Orc"], True)


def test_a_pass_lasts_one_window_or_the_round():
    t = window()
    t.do("Ana", "pass", scope="once")
    t.do("Bo", "pass", scope="round")
    assert not t.view("Ana").awaited
    t.go_on()
    assert (t["Ana"].passed, t["Bo"].passed) == ("no", "round")
    t.finish_round()
    assert t["Bo"].passed == "no"


def test_wait_asks_the_gm_to_hold_on_and_stalls_nothing():
    t = window()
    t.do("Bo", "wait")
    assert "“Wait!” from" in t.view().prompt
    t.go_on()
    assert "Wait!" not in t.view().prompt


def test_a_wait_does_not_outlast_the_challenge():
    t = window()
    t.do("Bo", "wait")
    t.gm("end_challenge")
    assert not any(seat.waiting for seat in t.view().seats)


@pytest.mark.parametrize(
    ("command", "fields"),
    [("deal_wounds", {"target": "Rat", "count": 2}), ("remove_enemy", {"enemy": "Rat"})],
)
def test_a_queued_minor_action_that_has_lost_its_target_returns_to_the_hand(command, fields):
    t = window()
    t.play("Ana", "attack", "8S", "Rat")
    t.gm(command, **fields)
    assert t.view("Ana").secrets.queued[0].stopped
    t.go_on()
    assert (t.holds("Ana", "8S"), t.acting, t.exceptions) == (True, ["Ana"], [])


def test_a_newcomer_dealt_in_mid_round_is_asked_for_initiative():
    t = Table(Ana={})
    t.enemy("Orc")
    t.round(Ana="5S", Orc="X")
    t.join("Bo")
    assert not t.view("Bo").awaited
    t.gm("draw", deck="minor", count=4, seat="Bo")
    assert t.view("Bo").prompt == "Lay your Initiative."
