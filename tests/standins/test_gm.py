"""A stand-in for the GM gives people time."""

from hmtw_table import standins
from tests.engine.rigging import card
from tests.engine.table import Table, duel


def next_move(table):
    return standins.decide(table.view("GM"))


def attacked(hand="KC 2C 3C 4C"):
    table = duel(hand=hand, dooms="II XIV")
    table.play("Orc", "attack", "XIV", "Ana")
    return table


def test_it_does_not_begin_the_count_without_a_players_initiative():
    table = Table(Ana={})
    table.enemy("Orc")
    table.deal(Ana="5C", GM="II III IV V")
    table.send("GM", next_move(table).command)
    assert next_move(table) is None
    table.lay("Ana", "5C")
    assert next_move(table).command["type"] == "continue"


def test_it_waits_for_a_players_turn():
    assert next_move(duel(hand="AC")) is None


def test_it_waits_for_a_wound_to_be_chosen_and_then_for_a_minor_action_or_a_pass():
    table = attacked()
    table.apply()
    table.do("Ana", "pass")
    assert next_move(table) is None
    table.mark("Ana", "staggered")
    assert next_move(table).command["type"] == "continue"
    table.do("Ana", "pass", scope="no")
    assert next_move(table) is None


def test_it_holds_an_action_on_the_table_from_wait_until_go_on():
    table = attacked()
    table.do("Ana", "wait")
    assert next_move(table) is None
    table.do("Ana", "wait", on=False)
    assert next_move(table).command["type"] == "apply"


def test_it_leaves_a_blow_at_a_person_longer_than_one_at_a_stand_in():
    table = attacked()
    for_a_person = next_move(table).pause
    table.gm("stand_in", seat="Ana")
    assert for_a_person > next_move(table).pause > 3


def test_it_pauses_no_longer_for_a_player_who_holds_the_fool():
    with_fool = next_move(attacked("KC Fool 3C 4C"))
    assert with_fool.command["type"] == "apply"
    assert with_fool == next_move(attacked("KC 2C 3C 4C"))


def test_it_pauses_longer_while_a_person_could_cover_an_ally():
    def pause(action):
        table = Table(Ana={}, Bo={})
        table.enemy("Orc")
        table.round(Ana="AC 9P", Bo="6C", Orc="V X")
        table.play("Ana", action, "9P")
        while "Orc" not in table.acting:
            table.apply() if table.view().pending else table.go_on()
        table.play("Orc", "attack", "X", "Bo")
        table.gm("stand_in", seat="Bo")
        return next_move(table).pause

    assert pause("dodge") > 2 * pause("trivial")


def test_it_waits_for_an_axe_to_pick_its_next_foe():
    table = Table(Ana={"weapon": "axe"})
    table.enemy("Rats", count=2, health=1)
    table.round(Ana="AC KW", Rats="V")
    table.act("Ana", "attack", "KW", "Rat 1")
    assert next_move(table) is None
    table.do("Ana", "amend", target="Rat 2")
    assert next_move(table).command["type"] == "apply"


def test_it_discards_a_greater_doom_when_favor_turns_a_miss_into_a_hit():
    table = duel(hand="10C", dooms="II IX XX")
    table.play("Orc", "attack", "IX", "Ana")
    command = next_move(table).command
    assert (command["use"], command["card"]) == ("favor", card("XX"))


def test_it_spreads_a_group_over_the_adventurers_in_reach():
    table = Table(Ana={}, Bo={})
    table.enemy("Rats", count=2)
    table.round(Ana="5C", Bo="6C", Rats="II XIV")
    table.send("GM", next_move(table).command)
    assert set(table.pending.targets) == {table.id("Ana"), table.id("Bo")}


def test_it_ends_the_challenge_when_a_side_has_fallen():
    table = duel(foe={"health": 1}, hand="AC KW")
    table.act("Ana", "attack", "KW", "Orc")
    assert next_move(table).command["type"] == "end_challenge"
