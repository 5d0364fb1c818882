"""A player's leave to reach into the decks: for the one thing asked, or lasting."""

from hmtw_table.engine.base.cards import card_name
from hmtw_table.engine.base.limits import Id
from hmtw_table.engine.base.refusal import Refusal
from hmtw_table.engine.base.vocabulary import Reach
from hmtw_table.engine.base.words import counted
from hmtw_table.engine.board import combatants, piles
from hmtw_table.engine.board.command import Command, for_any_seat, for_the_gm
from hmtw_table.engine.board.draft import Draft
from hmtw_table.engine.state.hands import GM, Deed
from hmtw_table.engine.state.table import Game
from hmtw_table.engine.table import by_hand


def say_deed(deed: Deed) -> str:
    decks = "both decks" if deed.deck == "both" else f"the {deed.deck} deck"
    cards = counted(deed.count, "card")
    if deed.type == "take":
        return f"take {card_name(deed.card)} from the discards{', to keep' if deed.keep else ''}"
    if deed.type == "shuffle":
        return f"shuffle {decks}, {'with' if deed.discards else 'without'} the discards"
    if deed.type == "peek":
        return f"peek at {cards} of {decks}"
    return f"draw {cards}{' faceup' if deed.faceup else ''} from {decks}"


def is_possible(game: Game, deed: Deed) -> bool:
    if deed.type == "take":
        return deed.card in game.minor.discards + game.major.discards
    return deed.type == "shuffle" or (deed.deck != "both" and piles.can_draw(game, deed.deck))


class AskLeave(Command, frozen=True):
    """A player asks to draw, peek, take or shuffle, this once."""

    deed: Deed


@for_any_seat
def ask_leave(draft: Draft, command: AskLeave) -> None:
    if by_hand.may_reach(draft.game, draft.seat):
        raise Refusal("not_now", "You need no leave for that.")
    if not is_possible(draft.game, command.deed):
        raise Refusal("not_now", "There is no such card to be had.")
    draft.hand.reach, draft.hand.asks = "asked", command.deed
    draft.say(f"{draft.who} asked to {say_deed(command.deed)}.")


class GiveLeave(Command, frozen=True):
    """GM: what the player asked for is done. Nothing more is allowed, unless it is `lasting`."""

    seat: Id
    deed: Deed
    lasting: bool = False


@for_the_gm
def give_leave(draft: Draft, command: GiveLeave) -> None:
    hand, deed = draft.hand_of(command.seat), command.deed
    if hand.asks != deed:
        raise Refusal("stale", "That is not what they are asking for now.")
    draft.seat, hand.reach = command.seat, "yes"
    if deed.type == "take":
        by_hand.take(draft, by_hand.Take(deed.card, keep=deed.keep))
    elif deed.type == "shuffle" or deed.deck == "both":
        by_hand.shuffle(draft, by_hand.Shuffle(deed.deck, deed.discards))
    elif deed.type == "peek":
        by_hand.peek(draft, by_hand.PeekAt(deed.deck, deed.count))
    else:
        by_hand.draw(draft, by_hand.Draw(deed.deck, deed.count, deed.faceup))
    draft.seat, hand.reach, hand.asks = GM, "no", None
    if command.lasting:
        set_reach(draft, SetReach(command.seat, "yes"))


class SetReach(Command, frozen=True):
    """Lasting leave. A player asks for it; the GM gives it, or refuses whatever was asked."""

    seat: Id
    reach: Reach


@for_any_seat
def set_reach(draft: Draft, command: SetReach) -> None:
    draft.gm_or(command.seat)
    name = combatants.say_name(draft.adventurer(command.seat))
    if command.reach == "yes" and draft.seat != GM:
        raise Refusal("not_yours", "That is the GM’s to allow.")
    hand = draft.game.hands[command.seat]
    hand.reach, hand.asks = command.reach, None
    if command.reach != "yes":
        hand.peek = None
    verb = {"asked": "asked to", "yes": "may", "no": "may not"}[command.reach]
    draft.say(f"{name} {verb} reach into the decks and discards.")
