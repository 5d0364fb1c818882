"""What each card is worth to a combatant, reckoned roughly in Wounds dealt or spared.

The worth is a stand-in's own guess. Every rule behind it is asked of the book, as the table does.
"""

from collections.abc import Iterator
from typing import Any, Final

from msgspec import Struct

from hmtw_table.engine.base.cards import FOOL, Card, value
from hmtw_table.engine.base.terms import total_of
from hmtw_table.engine.base.vocabulary import ActionId
from hmtw_table.engine.book.actions import ACTIONS, Action
from hmtw_table.engine.book.traits import paying, questions
from hmtw_table.engine.book.traits.favor import Leaning
from hmtw_table.engine.book.traits.trait import Bearer, Deed, bearing
from hmtw_table.standins.board import Board, Combatant, Figure, is_plain, traits_of
from hmtw_table.views.types import AdventurerView

_USUAL_ATTRIBUTE: Final = 2
_USUAL_INITIATIVE: Final = 8
_CLOSING_IN: Final = 0.9
_MENDING: Final = 0.6  # a reload, a Recover, or an archer's getting clear
_SETTING_UP: Final = 0.3  # help that pays only on a later Attack
_RECKLESS: Final = 0.25  # practice foes who minded their skins would Dodge for round after round


class Option(Struct):
    worth: float
    action: ActionId
    fields: dict[str, Any] = {}


def _priority(foe: Figure) -> float:
    """A foe that is nearly felled is worth finishing."""
    return 1 + 0.6 / foe.wounds_left


class Tactics:
    def __init__(self, board: Board, who: Combatant) -> None:
        self.board, self.who = board, who
        self.figures = [figure for figure in board.friends if figure.owner is who]
        first, *rest = self.figures
        self.effects = [it for it in first.effects if all(it in f.effects for f in rest)]
        self.traits = traits_of(who, self.effects)
        self.range = questions.missile_range(self.traits)
        self.steps = board.distances({figure.zone for figure in self.figures})
        self.in_reach = self.foes_within(self.range)
        self.engaged = all(map(board.is_engaged, self.figures))
        self.allowed = {key for key, action in ACTIONS.items() if self._allows(action)}
        close = {foe.owner.id for foe in self.foes_within(0)}
        beside = {f.owner.id for f in board.friends if self.steps.get(f.zone) == 0}
        # The chance of being attacked before long.
        self.exposure = min(0.9, 0.25 + 0.6 * len(close) / len(beside))
        self.stake = _priority(min(self.figures, key=lambda figure: figure.wounds_left))
        if board.view.practice and board.view.gm:
            self.stake *= _RECKLESS

    def _deed(self, action: ActionId, foe: Figure | None = None) -> Deed:
        shoots = action == "attack" and self.range > 0
        return Deed(
            action,
            self.traits,
            foe.traits if foe else None,
            "missile" if shoots else "melee",
            harmful=foe is not None,
            blow=action == "attack" and foe is not None,
            engaged=self.engaged,
            unloaded=self.who.unloaded,
        )

    def _allows(self, action: Action) -> bool:
        deed = self._deed(action.id)
        return not (questions.barred(deed) or questions.lacking(deed, action))

    def foes_within(self, steps: int) -> list[Figure]:
        return [foe for foe in self.board.foes if self.steps.get(foe.zone, steps + 1) <= steps]

    def danger(self, defence: int) -> float:
        """The worth of the Wounds to be feared behind this number."""
        blows = self.board.unseen
        least = defence + (not questions.tie(Deed("attack", bearing(), self.traits))[0])
        hits = sum(blow + _USUAL_ATTRIBUTE >= least for blow in blows)
        return self.exposure * self.stake * hits / len(blows)

    def options(self, card: Card, *, adds: bool) -> list[Option]:
        """What this card could do on a turn, or with no attribute as a minor action."""
        if card == FOOL or not self.board.foes:
            return []
        return [
            option
            for option in self._options(card, adds)
            if option.action in self.allowed and self._pays(card, ACTIONS[option.action], adds)
        ]

    def worth(self, card: Card, *, adds: bool) -> float:
        return max((option.worth for option in self.options(card, adds=adds)), default=0)

    def _pays(self, card: Card, action: Action, adds: bool) -> bool:
        needed = paying.suit_needed(action, questions.suit_for(self.traits, action), adds=adds)
        return not paying.card_bar(card, action, needed)

    def total(self, card: Card, action: ActionId, adds: bool) -> int:
        suit = questions.suit_for(self.traits, ACTIONS[action])
        attribute: int = getattr(self.who.sheet, suit) if adds and suit else 0
        return value(card) + attribute

    def _options(self, card: Card, adds: bool) -> Iterator[Option]:
        yield from self._attacks(self.total(card, "attack", adds))
        yield from self._movements()
        yield from self._roughhousing(self.total(card, "roughhouse", adds))
        if not any(laid.action for laid in self.who.facedown):
            yield from self._defences(card, adds)
            yield from self._support(card)
        if is_plain(card):
            yield Option(self.danger(self._initiative()) - self.danger(value(card)), "guard")
        yield Option(_MENDING, "reload")
        if self._hindered():
            yield Option(_MENDING if self.in_reach else _CLOSING_IN, "recover")

    def _hindered(self) -> bool:
        """An Effect keeps it from fighting or moving as it otherwise would."""

        def standing(traits: Bearer) -> object:
            attack = Deed("attack", traits, bearing(), "melee", harmful=True, blow=True)
            return Leaning(attack).favor < 0, bool(questions.barred(Deed("move", traits)))

        return bool(self.effects) and standing(self.traits) != standing(traits_of(self.who, []))

    def _initiative(self) -> int:
        laid = self.who.initiative
        if laid and laid.value is not None:
            return laid.value
        card = self.board.view.secrets.initiative.get(self.who.id)
        return value(card) if card else _USUAL_INITIATIVE

    def likely_defence(self, foe: Figure) -> int:
        laid = foe.owner.initiative
        return laid.value if laid and laid.value is not None else _USUAL_INITIATIVE

    def chance(self, action: ActionId, total: int, foe: Figure) -> float:
        deed = self._deed(action, foe)
        if questions.thwarted(deed):
            return 0
        total += total_of(Leaning(deed).terms()) - (not questions.tie(deed)[0])
        return self.board.chance(total, foe)

    def _blow(self, total: int, foe: Figure) -> float:
        dealt = questions.wound(self._deed("attack", foe))[0].count
        riposted = any(laid.action == "riposte" for laid in foe.owner.facedown)
        # A higher total is a little better even against a number that is already met.
        gain = dealt * (_priority(foe) - 0.3 * riposted + total / 500)
        return self.chance("attack", total, foe) * gain

    def _attacks(self, total: int) -> Iterator[Option]:
        one_body = isinstance(self.who, AdventurerView) or self.who.pools
        blows = sorted(((self._blow(total, foe), foe.id) for foe in self.in_reach), reverse=True)
        # A target takes one Wound however many attack it, so a group spreads out.
        if blows := [blow for blow in blows if blow[0]][: 1 if one_body else len(self.figures)]:
            first, *more = (key for _, key in blows)
            fields = {"target": first, **({"targets": more} if more else {})}
            yield Option(sum(worth for worth, _ in blows), "attack", fields)

    def _roughhousing(self, total: int) -> Iterator[Option]:
        usual, *_ = ACTIONS["roughhouse"].choices
        for foe in self.foes_within(0):
            if usual not in foe.effects:
                worth = _SETTING_UP * self.chance("roughhouse", total, foe)
                yield Option(worth, "roughhouse", {"target": foe.id})

    def _movements(self) -> Iterator[Option]:
        if self.in_reach and not (self.range and self.engaged):
            return
        to_foes = self.board.distances({foe.zone for foe in self.board.foes})
        if self.in_reach:
            away = [zone for zone, steps in self.steps.items() if steps == 1]
            zone = {"zone": max(away, key=to_foes.__getitem__)} if away else {}
            yield Option(_MENDING, "avoid", zone)
            return
        gap = min(to_foes.get(figure.zone, 0) for figure in self.figures)
        for action in (ACTIONS["move"], ACTIONS["dash"])[:gap]:
            near = [zone for zone, steps in self.steps.items() if 0 < steps <= action.zones]
            best = min(near, key=to_foes.__getitem__)
            yield Option(_CLOSING_IN + 0.1 * (action.zones - 1), action.id, {"zone": best})

    def _defences(self, card: Card, adds: bool) -> Iterator[Option]:
        initiative, blows = self._initiative(), self.board.unseen
        dodged = initiative + self.total(card, "dodge", adds)
        yield Option(self.danger(initiative) - self.danger(dodged), "dodge")
        riposte = self.total(card, "riposte", adds)
        wins = sum(riposte >= blow + _USUAL_ATTRIBUTE for blow in blows) / len(blows)
        dealt = questions.wound(self._deed("riposte"))[0].count
        yield Option(0.7 * self.exposure * wins * dealt, "riposte")

    def _support(self, card: Card) -> Iterator[Option]:
        worth = _SETTING_UP * min(1, value(card) / _USUAL_INITIATIVE)
        if self.in_reach:
            yield Option(worth, "aim", {"target": max(self.in_reach, key=_priority).id})
        fighting = {foe.zone for foe in self.board.foes}
        for friend in self.board.friends:
            if friend.owner is not self.who and friend.zone in fighting:
                yield Option(worth, "aid_another", {"target": friend.id, "then": "attack"})
                return
