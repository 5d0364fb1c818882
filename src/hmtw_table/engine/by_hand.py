"""Handling cards by hand. Talents are played with these tools, not with commands of their own."""

from hmtw_table.engine import clearing, combatants, facedown, fate, piles
from hmtw_table.engine.cards import DECKS, Card, card_name, deck_of
from hmtw_table.engine.commands import by_hand as commands
from hmtw_table.engine.draft import Draft
from hmtw_table.engine.initiative import in_round
from hmtw_table.engine.refusal import Refusal
from hmtw_table.engine.sight import peeked
from hmtw_table.engine.state import GM, Facedown, Game, Hand, Peek, Reading
from hmtw_table.engine.words import counted, listed, named, sentence


def may_reach(game: Game, seat: str) -> bool:
    return seat == GM or game.hands[seat].reach == "yes"


def _require_reach(draft: Draft) -> None:
    if not may_reach(draft.game, draft.seat):
        raise Refusal("not_yours", "Reaching into a deck or the discards is the GM’s to allow.")


def _receiver(draft: Draft, seat: str | None) -> tuple[Hand, str]:
    """The hand that gets a card, and the words that say so when it is another's."""
    if seat is None or seat == draft.seat:
        return draft.hand, ""
    if draft.seat != GM:
        raise Refusal("not_yours", "Take it yourself, then give it to them.")
    return draft.hand_of(seat), f" for {draft.say_seat(seat)}"


def _require_known(draft: Draft, card: Card) -> None:
    game, seat = draft.game, draft.seat
    in_view = draft.hand.cards + peeked(game, seat)
    if card not in in_view and not facedown.find_own(game, seat, card):
        raise Refusal("not_yours", "That is not one of your cards.")


def draw(draft: Draft, command: commands.Draw) -> None:
    _require_reach(draft)
    draft.count_draw(command.step)
    hand, for_whom = _receiver(draft, command.seat)
    if not piles.can_draw(draft.game, command.deck):
        raise Refusal("not_now", f"Every {command.deck} card is in play. There is none to draw.")
    cards = piles.draw(draft, command.deck, command.count)
    if command.faceup:
        piles.discard(draft.game, cards)
        draft.game.reading = Reading(
            id=draft.new_id(), title=sentence(f"{draft.who} drew"), cards=cards
        )
        draft.label = f"{draft.who} drew {listed(map(card_name, cards))}."
    else:
        hand.cards += cards
        draft.label = f"{draft.who} drew {counted(len(cards), f'{command.deck} card')}{for_whom}."
    draft.say(draft.label, "card")


def take(draft: Draft, command: commands.Take) -> None:
    _require_reach(draft)
    hand, for_whom = _receiver(draft, command.seat)
    game, card = draft.game, command.card
    if card not in game.minor.discards + game.major.discards:
        raise Refusal("stale", "That card is not in the discards.")
    piles.pile_of(game, deck_of(card)).discards.remove(card)
    hand.cards.append(card)
    if command.keep:
        game.kept.append(card)
    kept = ", to keep" if command.keep else ""
    draft.say(f"{draft.who} took {card_name(card)} from the discards{for_whom}{kept}.", "card")


def give(draft: Draft, command: commands.Give) -> None:
    if command.seat == draft.seat:
        raise Refusal("bad_command", "Choose someone else to give it to.")
    draft.hand_of(command.seat).cards.append(draft.from_hand(command.card))
    draft.say(f"{draft.who} gave {draft.say_seat(command.seat)} a card.", "card")


def discard(draft: Draft, command: commands.Discard) -> None:
    game, hand, card = draft.game, draft.hand, command.card
    _require_known(draft, card)
    if card in hand.cards:
        hand.cards.remove(card)
        hand.owed = max(0, hand.owed - 1)
    elif found := facedown.find_own(game, draft.seat, card):
        found[0].facedown.remove(found[1])
    else:
        left = len(peeked(game, draft.seat)) - 1
        piles.pile_of(game, deck_of(card)).deck.remove(card)
        piles.end_peeks(game, deck_of(card))
        hand.peek = Peek(deck=deck_of(card), count=left) if left else None
    piles.discard(game, [card])
    draft.say(f"{draft.who} discarded {card_name(card)}.", "card")


def reveal(draft: Draft, command: commands.Reveal) -> None:
    _require_known(draft, command.card)
    title = sentence(f"{draft.who} showed")
    draft.game.reading = Reading(id=draft.new_id(), title=title, cards=[command.card])
    draft.say(f"{title} {card_name(command.card)}.", "card")


def _set_kept(game: Game, card: Card, on: bool) -> None:
    game.kept = [other for other in game.kept if other != card] + ([card] if on else [])


def keep(draft: Draft, command: commands.Keep) -> None:
    game, card = draft.game, command.card
    if card not in draft.hand.cards and not facedown.find_own(game, draft.seat, card):
        raise Refusal("not_yours", "That is not one of your cards.")
    _set_kept(game, card, command.on)
    draft.say(f"{draft.who} {'kept' if command.on else 'stopped keeping'} a card.", "card")


def lay_extra(draft: Draft, command: commands.LayExtra) -> None:
    game, who = draft.game, draft.combatant(command.actor)
    card, text = draft.from_hand(command.card), command.text.strip()
    who.facedown.append(Facedown(id=draft.new_id(), card=card, text=text, round=game.round))
    if command.keep:
        _set_kept(game, card, on=True)
    label = f" (“{named(text)}”)" if text else ""
    draft.say(f"{draft.who} laid an extra card before {combatants.say_name(who)}{label}.", "card")


def peek(draft: Draft, command: commands.PeekAt) -> None:
    if not command.count:
        draft.hand.peek = None
        draft.label = f"{draft.who} stopped peeking."
        return
    _require_reach(draft)
    piles.refill(draft, command.deck)
    seen = min(command.count, len(piles.pile_of(draft.game, command.deck).deck))
    if not seen:
        raise Refusal("not_now", f"The {command.deck} deck is empty.")
    draft.hand.peek = Peek(deck=command.deck, count=seen)
    top = f"the top {seen} cards" if seen > 1 else "the top card"
    draft.say(f"{draft.who} peeked at {top} of the {command.deck} deck.", "card")


def reorder(draft: Draft, command: commands.Reorder) -> None:
    game = draft.game
    seen = peeked(game, draft.seat)
    if not seen or sorted(command.cards) != sorted(seen):
        raise Refusal("stale", "Those are not the cards that you are peeking at.")
    deck = deck_of(seen[0])
    piles.pile_of(game, deck).deck[-len(seen) :] = command.cards[::-1]
    piles.end_peeks(game, deck)
    put_back = counted(len(seen), "card")
    draft.say(f"{draft.who} put {put_back} back on the {deck} deck, in their own order.", "card")


def shuffle(draft: Draft, command: commands.Shuffle) -> None:
    _require_reach(draft)
    for deck in DECKS:
        if command.deck in (deck, "both"):
            piles.shuffle(draft.game, deck, discards=command.discards)
    what = "both decks" if command.deck == "both" else f"the {command.deck} deck"
    discards = "with" if command.discards else "without"
    draft.say(f"{draft.who} shuffled {what}, {discards} the discards.", "shuffle")


def recall(draft: Draft, command: commands.Recall) -> None:
    game = draft.game
    but = "" if command.kept else " but the kept ones"
    draft.say(f"The GM recalled every card{but}, and shuffled both decks.", "shuffle")
    if in_round(game):
        clearing.end_round(draft)
    for who in combatants.everyone(game):
        clearing.withdraw(game, who, kept=command.kept)
    for seat in game.hands:
        clearing.discard_hand(game, seat, kept=command.kept)
    fate.clear_tests(draft)
    game.reading = None
    piles.shuffle_both(game)


def set_hand_size(draft: Draft, command: commands.SetHandSize) -> None:
    draft.gm_or(command.seat)
    draft.hand_of(command.seat).size = command.size
    if command.seat == GM:
        draft.label = "The GM adjusted their draw."  # the deal's own line explains it
    else:
        draft.say(f"{draft.say_seat(command.seat)} now draws {command.size} each round.")


def demand_discard(draft: Draft, command: commands.DemandDiscard) -> None:
    hand = draft.hand_of(command.seat)
    name = draft.say_seat(command.seat)
    if not hand.cards:
        raise Refusal("not_now", sentence(f"{name} has no cards."))
    if not command.force:
        hand.owed += 1
        draft.say(f"{name} must discard a card.", "card")
        return
    card = piles.fanned(draft.game, hand.cards)[0]
    hand.cards.remove(card)
    hand.owed = max(0, hand.owed - 1)
    piles.discard(draft.game, [card])
    draft.say(f"The GM moved on: {name} discarded {card_name(card)} at random.", "card")


def set_reach(draft: Draft, command: commands.SetReach) -> None:
    draft.gm_or(command.seat)
    name = combatants.say_name(draft.adventurer(command.seat))
    if command.reach == "yes" and draft.seat != GM:
        raise Refusal("not_yours", "That is the GM’s to allow.")
    hand = draft.game.hands[command.seat]
    hand.reach = command.reach
    if command.reach != "yes":
        hand.peek = None
    verb = {"asked": "asked to", "yes": "may", "no": "may not"}[command.reach]
    draft.say(f"{name} {verb} reach into the decks and discards.")
