"""Offers to play a card for an action: one for each actor and action."""

from collections.abc import Iterable, Iterator
from typing import Any

from hmtw_table.engine import advice, combatants, count, playing, zones
from hmtw_table.engine.actions import ACTIONS, Action
from hmtw_table.engine.advice import Actor
from hmtw_table.engine.cards import FOOL, Card, Suit, in_order
from hmtw_table.engine.initiative import in_round, initiative_bar
from hmtw_table.engine.state import Adventurer, Combatant, Game
from hmtw_table.engine.terms import Timing
from hmtw_table.views.types import Offer


class _Plays:
    """The offers of one actor with some cards at one timing.

    They are most of the work of every view, so what several actions share is worked out once.
    """

    def __init__(
        self, actor: Actor, cards: list[Card], timing: Timing, *, adds: bool, due: bool
    ) -> None:
        self.actor, self.cards, self.timing, self.adds, self.due = actor, cards, timing, adds, due
        self.game = game = actor.game
        self._foes = combatants.foes_of(game, actor.who)
        if not self._foes and isinstance(actor.who, Adventurer):
            self._foes = combatants.hazards(game)
        self._allies = combatants.allies_of(game, actor.who)
        self._linked = any(zone.links for zone in game.zones)
        self._destinations: dict[int, list[str]] = {}

    def _fit(self, action: Action, suit: Suit | None) -> tuple[list[Card], str]:
        """The cards within the rules, and what bars the first of the others."""
        paid_for = ACTIONS["vigilance"] if self.timing == "vigilance" else action
        needed = advice.suit_needed(paid_for, suit, adds=self.adds)
        fit, first_bar = [], ""
        for card in self.cards:
            if action.id == "guard":
                bar = initiative_bar(self.game, card)
            else:
                bar = advice.card_bar(card, paid_for, needed)
            if bar:
                first_bar = first_bar or bar
            else:
                fit.append(card)
        return fit, first_bar

    def _targets(self, action: Action, reach: set[str] | None) -> tuple[list[str], str]:
        """Those within the rules; failing that, the nearest thing to them and why it is barred."""
        figures = self._foes if action.aims_at == "foe" else self._allies
        if near := [figure.id for figure in figures if reach is None or figure.zone in reach]:
            return near, ""
        if figures:
            return [figure.id for figure in figures], advice.OUT_OF_REACH
        return [self.actor.figures[0].id], "There is nobody to target."

    def _zones(self, steps: int) -> list[str]:
        if steps not in self._destinations:
            near = zones.destinations(self.game, self.actor.figures, steps)
            self._destinations[steps] = near or [self.actor.figures[0].zone]
        return self._destinations[steps]

    def offers(self, actions: Iterable[Action]) -> list[Offer]:
        actor, timing, due, sums = self.actor, self.timing, self.due, self.game.sums
        who, last_bar = actor.who, advice.OUT_OF_TURN if timing == "interrupt" else ""
        fits: dict[str | None, tuple[list[Card], str]] = {}
        made = []
        for action in actions:
            key, suit = action.id, actor.suit_for(action)
            # Cards fit all actions of a suit alike, but for these two.
            kind = key if key in ("guard", "vigilance") else suit
            fit, card_bar = fits.get(kind) or fits.setdefault(kind, self._fit(action, suit))
            choose: dict[str, list[Any]] = {"card": fit or self.cards}
            bar, other_targets, wards, bonus = actor.action_bar(action), "", None, None
            if action.needs_target:
                reach = actor.reach(action)
                choose["target"], nobody = self._targets(action, reach)
                bar = bar or nobody
                other_targets = advice.WRONG_SIDE if reach is None else advice.OUT_OF_REACH
            if key in ("dodge", "riposte"):
                near, nobody = self._targets(action, actor.reach(action))
                wards, other_targets = [] if nobody else near, advice.OUT_OF_REACH
            if action.zones and self._linked:
                choose["zone"], other_targets = self._zones(action.zones), advice.TOO_FAR
            bar = bar or ("" if fit else card_bar) or last_bar
            if sums and action.has_value:
                bonus = combatants.attribute(who, suit) if suit and self.adds else 0
            made.append(
                Offer(
                    {"type": "play", "actor": who.id, "action": key, "timing": timing},
                    choose,
                    due and not bar,
                    bonus=bonus,
                    exception=bar,
                    other_cards=card_bar if fit else "",
                    targets=wards,
                    other_targets=other_targets,
                )
            )
        return made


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
            yield from plays.offers(ACTIONS.values())
        if with_fool:
            plays = _Plays(actor, with_fool, "fool", adds=True, due=bool(game.pending))
            yield from plays.offers(ACTIONS.values())
        for laid in who.facedown:
            if laid.action == "vigilance":
                plays = _Plays(actor, [laid.card], "vigilance", adds=laid.adds, due=False)
                named = [ACTIONS[laid.then]] if laid.then else ACTIONS.values()
                yield from plays.offers(action for action in named if not action.hidden)
