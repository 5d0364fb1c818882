"""Offers to play a card for an action: one for each actor and action."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from hmtw_table.engine import advice, combatants, count, playing, zones
from hmtw_table.engine.actions import ACTIONS, Action
from hmtw_table.engine.advice import Actor
from hmtw_table.engine.cards import FOOL, Card, in_order
from hmtw_table.engine.initiative import in_round, initiative_bar
from hmtw_table.engine.state import Adventurer, Combatant, Figure, Game
from hmtw_table.engine.terms import Timing
from hmtw_table.views.types import Offer


class _Plays:
    """The offers of one actor with some cards at one timing."""

    def __init__(
        self, actor: Actor, cards: list[Card], timing: Timing, *, adds: bool, due: bool
    ) -> None:
        self.actor, self.cards, self.timing, self.adds, self.due = actor, cards, timing, adds, due
        self.game = actor.game

    @cached_property
    def _foes(self) -> list[Figure]:
        who = self.actor.who
        hazards = combatants.hazards(self.game) if isinstance(who, Adventurer) else []
        return combatants.foes_of(self.game, who) or hazards

    @cached_property
    def _allies(self) -> list[Figure]:
        return combatants.allies_of(self.game, self.actor.who)

    def _targets(self, action: Action) -> tuple[list[str], str]:
        """Those within the rules; failing that, the nearest thing to them and why it is barred."""
        figures = self._foes if action.aims_at == "foe" else self._allies
        reach = self.actor.reach(action)
        if near := [figure.id for figure in figures if reach is None or figure.zone in reach]:
            return near, ""
        if figures:
            return [figure.id for figure in figures], advice.OUT_OF_REACH
        return [self.actor.figures[0].id], "There is nobody to target."

    def offer(self, action: Action) -> Offer:
        game, actor = self.game, self.actor
        suit = actor.suit_for(action)
        paid_for = ACTIONS["vigilance"] if self.timing == "vigilance" else action
        needed = advice.suit_needed(paid_for, suit, adds=self.adds)
        bars = [
            initiative_bar(game, card)
            if action.id == "guard"
            else advice.card_bar(card, paid_for, needed)
            for card in self.cards
        ]
        fit = [card for card, bar in zip(self.cards, bars, strict=True) if not bar]
        card_bar = next(filter(None, bars), "")
        choose: dict[str, list[Any]] = {"card": fit or self.cards}
        bar, other_targets = actor.action_bar(action), ""
        if action.needs_target:
            choose["target"], nobody = self._targets(action)
            anywhere = actor.reach(action) is None
            bar = bar or nobody
            other_targets = advice.WRONG_SIDE if anywhere else advice.OUT_OF_REACH
        wards = None
        if action.id in ("dodge", "riposte"):
            near, nobody = self._targets(action)
            wards, other_targets = [] if nobody else near, advice.OUT_OF_REACH
        if action.zones and any(zone.links for zone in game.zones):
            near = zones.destinations(game, actor.figures, action.zones)
            choose["zone"], other_targets = near or [actor.figures[0].zone], advice.TOO_FAR
        if not fit:
            bar = bar or card_bar
        if self.timing == "interrupt":
            bar = bar or advice.OUT_OF_TURN
        bonus = combatants.attribute(actor.who, suit) if suit and self.adds else 0
        return Offer(
            {"type": "play", "actor": actor.who.id, "action": action.id, "timing": self.timing},
            choose,
            self.due and not bar,
            bonus=bonus if game.sums and action.has_value else None,
            exception=bar,
            other_cards=card_bar if fit else "",
            targets=wards,
            other_targets=other_targets,
        )


def _timing(game: Game, who: Combatant) -> tuple[Timing | None, bool]:
    """How a card of theirs would be played now, and whether the table is asking for one."""
    if who.id in game.acting:
        return "turn", not game.pending
    if playing.may_queue(game, who):
        return "minor", count.may_minor(game, who) and not who.queued and who.passed == "no"
    return (None if game.stage == "initiative" else "interrupt"), False


def offers(game: Game, seat: str) -> Iterator[Offer]:
    if not in_round(game):
        return
    hand = in_order(game.hands[seat].cards)
    with_fool = [card for card in hand if card != FOOL] if FOOL in hand else []
    for who in filter(combatants.fights, combatants.own_combatants(game, seat)):
        actor = Actor(game, who)
        timing, due = _timing(game, who)
        if hand and timing:
            plays = _Plays(actor, hand, timing, adds=timing == "turn", due=due)
            yield from map(plays.offer, ACTIONS.values())
        if with_fool:
            plays = _Plays(actor, with_fool, "fool", adds=True, due=bool(game.pending))
            yield from map(plays.offer, ACTIONS.values())
        for laid in who.facedown:
            if laid.action == "vigilance":
                plays = _Plays(actor, [laid.card], "vigilance", adds=laid.adds, due=False)
                named = [ACTIONS[laid.then]] if laid.then else ACTIONS.values()
                yield from (plays.offer(action) for action in named if not action.hidden)
