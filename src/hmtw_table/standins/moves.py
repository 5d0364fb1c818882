"""A move, the pause before it, and the offers that it is picked from."""

from typing import Any, Final

from msgspec import Struct

from hmtw_table.views import Offer, View

Command = dict[str, Any]

# Seconds. A pause follows from what everyone can see, never from a hand.
BRISK: Final = 0.8
STEADY: Final = 1.6
READING: Final = 3.5
CUTTING_IN: Final = 7.0
COVERING: Final = 12.0  # a person may want to turn a card up for an ally


class Move(Struct, frozen=True):
    command: Command
    pause: float


def offered(view: View, kind: str, **fields: Any) -> list[Offer]:
    wanted = {"type": kind, **fields}.items()
    return [offer for offer in view.offers if wanted <= offer.command.items()]


def expected(view: View, kind: str, **fields: Any) -> list[Offer]:
    return [offer for offer in offered(view, kind, **fields) if offer.expected]


def take(offer: Offer, **choices: Any) -> Command:
    """An offer's command, with the first value for whatever is not chosen."""
    return offer.command | {field: values[0] for field, values in offer.choose.items()} | choices


def first_expected(view: View, *kinds: str) -> Command | None:
    return next((take(offer) for kind in kinds for offer in expected(view, kind)), None)
