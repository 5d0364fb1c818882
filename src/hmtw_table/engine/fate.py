"""Tests of fate, group tests and retreat."""

from typing import Final

from msgspec import UNSET

from hmtw_table.engine import combatants, piles
from hmtw_table.engine.cards import FOOL, Card, Suit, card_name, suit_of, value
from hmtw_table.engine.commands import crawl as commands
from hmtw_table.engine.draft import Draft
from hmtw_table.engine.initiative import in_round
from hmtw_table.engine.outcome import Term, spell_out, total_of
from hmtw_table.engine.refusal import Refusal
from hmtw_table.engine.state import GM, Adventurer, FateTest, Game, GroupTest
from hmtw_table.engine.sums import Leaning, by_ruling
from hmtw_table.engine.terms import FateResult, GroupResult
from hmtw_table.engine.words import counted, listed, named

TO_SUCCEED: Final = 14
_HITS: Final[dict[FateResult, int]] = {
    "great_success": 2,
    "success": 1,
    "failure": 0,
    "great_failure": -1,
}


def latest_test(game: Game, adventurer: str) -> FateTest | None:
    return next((test for test in game.tests if test.adventurer == adventurer), None)


def is_called(test: FateTest) -> bool:
    return not test.cards and not test.undrawn


def terms_of(game: Game, test: FateTest) -> list[Term]:
    who = game.adventurers[test.adventurer]
    terms = [Term(value(card), "pushed" if n else "") for n, card in enumerate(test.cards)]
    if test.suit:
        terms.append(Term(combatants.attribute(who, test.suit), test.suit.title()))
    leaning = Leaning()
    leaning.add(test.favor)
    leaning.add(test.resolve, "Resolve")
    leaning.add(-test.disfavor)
    leaning.add_hampering(who.effects)
    return terms + leaning.terms() + by_ruling(test.modifier)


def result_of(test: FateTest) -> FateResult | None:
    if test.undrawn or not test.cards:
        return "success" if test.undrawn else None
    first, *pushed = test.cards
    enough = total_of(test.terms) >= TO_SUCCEED
    if pushed:
        return "success" if enough and pushed != [FOOL] else "great_failure"
    if not enough:
        return "failure"
    return "great_success" if suit_of(first) == test.suit and not test.from_hand else "success"


def is_pushable(game: Game, test: FateTest) -> bool:
    failed = result_of(test) == "failure" or not game.sums
    return failed and len(test.cards) == 1 and not test.accepted


def group_hits(game: Game) -> int | None:
    """None until every test of the group has been drawn."""
    group = game.group_test
    results = [result_of(test) for test in game.tests if group and test.id in group.tests]
    if not results or None in results:
        return None
    # A lone adventurer is both the highest and the lowest.
    return sum(_HITS[result] for result in results if result) * (2 // len(results))


def group_result(hits: int) -> GroupResult:
    return (
        "disaster"
        if hits < 0
        else "failure"
        if not hits
        else "tight_spot"
        if hits == 1
        else "success"
    )


def proposed(game: Game, suit: Suit) -> list[str]:
    guild = [who for who in game.adventurers.values() if combatants.stands(who)]
    ranked = sorted(guild, key=lambda who: -combatants.attribute(who, suit))
    return list(dict.fromkeys(who.id for who in ranked[:1] + ranked[-1:]))


def _release(game: Game, test: FateTest) -> None:
    piles.discard(game, test.held)
    test.held = []


def clear_test_of(draft: Draft, adventurer: str) -> None:
    game = draft.game
    if test := latest_test(game, adventurer):
        _release(game, test)
        game.tests.remove(test)
        if game.group_test and test.id in game.group_test.tests:
            game.group_test = None


def clear_tests(draft: Draft) -> None:
    for test in list(draft.game.tests):
        clear_test_of(draft, test.adventurer)


def _start(draft: Draft, who: Adventurer, suit: Suit | None, text: str) -> FateTest:
    clear_test_of(draft, who.id)
    if not in_round(draft.game):
        piles.shuffle_for_the_fool(draft)
    test = FateTest(id=draft.new_id(), adventurer=who.id, suit=suit, text=text.strip())
    draft.game.tests.append(test)
    return test


def _say_test(test: FateTest) -> str:
    return (test.suit.title() if test.suit else "fate") + (
        f" (“{named(test.text)}”)" if test.text else ""
    )


def call(draft: Draft, who: Adventurer, suit: Suit | None, text: str = "") -> FateTest:
    test = _start(draft, who, suit, text)
    draft.say(f"{combatants.say_name(who)} is to test {_say_test(test)}.", "test")
    return test


def _report(draft: Draft, test: FateTest, what: str) -> None:
    """Fix the sum as it stands, log it, and put the cards away if the test is over."""
    game = draft.game
    game.tests.remove(test)
    game.tests.append(test)  # the last is the present test
    if test.cards:
        test.terms = terms_of(game, test)
    result = result_of(test)
    if game.sums and result:
        worked = f"{spell_out(test.terms)}: " if test.cards else ""
        what += f": {worked}{result.replace('_', ' ')}"
    draft.label = f"{what}."
    draft.say(draft.label, "test")
    _conclude(draft, test)


def _conclude(draft: Draft, test: FateTest) -> None:
    game, group = draft.game, draft.game.group_test
    if is_pushable(game, test):
        return
    _release(game, test)
    hits = group_hits(game)
    if not (group and test.id in group.tests and game.sums) or hits is None:
        return
    if not any(is_pushable(game, other) for other in game.tests if other.id in group.tests):
        outcome = group_result(hits).replace("_", " ")
        what = "retreat" if group.retreat else "group test"
        draft.say(f"The {what} made {counted(hits, 'hit')}: {outcome}.", "test")


def _tester(draft: Draft, adventurer: str | None) -> Adventurer:
    if adventurer is None and draft.seat == GM:
        raise Refusal("bad_command", "Say which adventurer tests.")
    draft.gm_or(adventurer or draft.seat)
    return draft.adventurer(adventurer or draft.seat)


def _turn_card(draft: Draft, test: FateTest, held: Card | None) -> str:
    if held is None and not piles.can_draw(draft.game, "minor"):
        raise Refusal("not_now", "Every minor card is in play. There is none to draw.")
    card = piles.draw(draft, "minor", 1)[0] if held is None else draft.from_hand(held)
    test.cards.append(card)
    test.held.append(card)
    return card_name(card) + ("" if held is None else " from the hand")


def take_test(draft: Draft, command: commands.TestFate) -> None:
    who = _tester(draft, command.adventurer)
    draft.count_draw(command.step)
    test = latest_test(draft.game, who.id)
    if not (test and is_called(test) and test.suit in (None, command.suit)):
        test = _start(draft, who, command.suit, command.text)
    if command.resolve and not who.sheet.resolve:
        raise Refusal("not_now", "There is no Resolve to spend.")
    who.sheet.resolve -= command.resolve
    test.suit, test.resolve = command.suit, command.resolve
    test.favor |= command.favor
    test.disfavor |= command.disfavor
    test.modifier = command.modifier or test.modifier
    test.undrawn, test.from_hand = command.undrawn, command.card is not None
    if command.undrawn:
        how = "1 Resolve and no card" if command.resolve else "no card"
    else:
        how = _turn_card(draft, test, command.card)
    _report(draft, test, f"{combatants.say_name(who)} tested {_say_test(test)} with {how}")


def push_fate(draft: Draft, command: commands.PushFate) -> None:
    who = _tester(draft, command.adventurer)
    test = latest_test(draft.game, who.id)
    if test is None or not is_pushable(draft.game, test):
        raise Refusal("not_now", "Only a failed test can be pushed, and only once.")
    card = _turn_card(draft, test, command.card)
    _report(draft, test, f"{combatants.say_name(who)} pushed fate with {card}")


def _find(draft: Draft, key: int) -> FateTest:
    for test in draft.game.tests:
        if test.id == key:
            return test
    raise Refusal("stale", "That test is over.")


def close_test(draft: Draft, command: commands.CloseTest) -> None:
    test = _find(draft, command.test)
    draft.gm_or(test.adventurer)
    name = draft.say_seat(test.adventurer)
    if is_pushable(draft.game, test):
        test.accepted = True
        draft.say(f"{name} did not push fate.", "test")
        _conclude(draft, test)
    else:
        draft.label = f"The test of {name} was cleared away."
        clear_test_of(draft, test.adventurer)


def call_test(draft: Draft, command: commands.CallTest) -> None:
    test = call(draft, draft.adventurer(command.adventurer), command.suit, command.text)
    test.favor, test.disfavor = command.favor, command.disfavor


def rule_test(draft: Draft, command: commands.RuleTest) -> None:
    test = _find(draft, command.test)
    for key in ("favor", "disfavor", "modifier"):
        if (ruling := getattr(command, key)) is not UNSET:
            setattr(test, key, ruling)
    _report(draft, test, f"The GM ruled on the test of {draft.say_seat(test.adventurer)}")


def call_group_test(draft: Draft, command: commands.CallGroupTest) -> None:
    game = draft.game
    suit: Suit = "pentacles" if command.retreat else command.suit
    testers = [
        draft.adventurer(key) for key in dict.fromkeys(command.adventurers or proposed(game, suit))
    ]
    if not testers:
        raise Refusal("not_now", "No adventurer is standing to take the test.")
    what = "a retreat" if command.retreat else "a group test"
    names = listed(map(combatants.say_name, testers))
    draft.say(f"The GM called {what} of {suit.title()}: {names}.", "test")
    tests = [_start(draft, who, suit, "").id for who in testers]
    game.group_test = GroupTest(suit=suit, tests=tests, retreat=command.retreat)
    if command.retreat and in_round(game):
        draft.say("Each adventurer first spends a card.", "test")
        for who in filter(combatants.stands, game.adventurers.values()):
            game.hands[who.id].owed += 1
