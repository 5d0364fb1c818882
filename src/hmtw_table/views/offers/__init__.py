"""What a seat can do now. Every offer is accepted, and some seat always has an expected one."""

from collections.abc import Callable
from itertools import chain

from hmtw_table.engine.state import GM, Game, Table
from hmtw_table.views.offers import actions, by_hand, crawl, flow, pending
from hmtw_table.views.types import Offer

PlayOffers = Callable[[Game, actions.Opening], list[Offer]]


def offers_for(table: Table, seat: str, plays: PlayOffers = actions.offers) -> list[Offer]:
    game = table.game
    return [
        *(flow.gm_offers(table) if seat == GM else flow.player_offers(table, seat)),
        *flow.initiative_offers(game, seat),
        *chain.from_iterable(plays(game, opening) for opening in actions.openings(game, seat)),
        *pending.offers(game, seat),
        *pending.wound_offers(game, seat),
        *by_hand.offers(game, seat),
        *crawl.offers(game, seat),
    ]
