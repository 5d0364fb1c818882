"""Commands that handle cards by hand: the general tools behind every talent."""

from typing import Annotated, Literal

from msgspec import Meta

from hmtw_table.engine.cards import Deck
from hmtw_table.engine.commands.base import Base
from hmtw_table.engine.limits import Draws, HandSize, Id, Label
from hmtw_table.engine.terms import Reach


class Draw(Base, frozen=True):
    """Draw faceup for all, or into a hand: one's own, or for the GM that of any `seat`."""

    deck: Deck
    count: Draws = 1
    faceup: bool = False
    seat: Id | None = None
    step: int | None = None


class Take(Base, frozen=True):
    """Take a card from the discards into a hand."""

    card: Id
    seat: Id | None = None
    keep: bool = False


class Give(Base, frozen=True):
    """Pass a card from one's hand to another, unseen."""

    card: Id
    seat: Id


class Discard(Base, frozen=True):
    """Discard a card of one's own, held or facedown, or one being peeked at."""

    card: Id


class Reveal(Base, frozen=True):
    """Show everyone such a card. It stays where it is."""

    card: Id


class Keep(Base, frozen=True):
    """Keep a card across rounds, Challenges and shuffles."""

    card: Id
    on: bool = True


class LayExtra(Base, frozen=True):
    """Lay a labelled facedown card before any combatant, outside the limit of one."""

    card: Id
    actor: Id
    text: Label = ""
    keep: bool = False


class PeekAt(Base, frozen=True, tag="peek"):
    """See the top of a deck in private. A count of 0 stops looking."""

    deck: Deck
    count: Annotated[int, Meta(ge=0, le=57)] = 1


class Reorder(Base, frozen=True):
    """Put back the cards being peeked at, top first."""

    cards: Annotated[list[Id], Meta(max_length=57)]


class Shuffle(Base, frozen=True):
    """Shuffle a deck, with its discards unless told otherwise."""

    deck: Literal["minor", "major", "both"]
    discards: bool = True


class Recall(Base, frozen=True):
    """GM: gather every card, kept ones too if `kept`, and shuffle. It ends a running round."""

    kept: bool = True


class SetHandSize(Base, frozen=True):
    """A player's draw each round, or the 3 that the GM's draw starts from."""

    seat: Id
    size: HandSize


class DemandDiscard(Base, frozen=True):
    """GM: make a seat discard a card of its choice. With `force`, a random one goes now."""

    seat: Id
    force: bool = False


class SetReach(Base, frozen=True):
    """A player asks to reach into the decks and discards; the GM allows it or not."""

    seat: Id
    reach: Reach
