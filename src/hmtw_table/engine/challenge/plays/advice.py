"""Why a play would be outside the rules. Each `bar` is a sentence, or empty when there is none.

Offers dim what is barred, and playing it anyway logs the same sentence as an exception.
"""

from functools import cached_property

from msgspec import structs

from hmtw_table.engine.base import limits
from hmtw_table.engine.base.cards import Card, Suit, is_greater_doom
from hmtw_table.engine.base.reuse import reused
from hmtw_table.engine.base.vocabulary import ActionId
from hmtw_table.engine.board import (
    aiming,
    borders,
    castings,
    combatants,
    companions,
    costs,
    counsel,
    gear,
    statuses,
    zones,
)
from hmtw_table.engine.board.traits import Ability, ability_of, known, limbs, traits_of, usable
from hmtw_table.engine.book.actions import ACTIONS, Action
from hmtw_table.engine.book.alchemy.substance import Substance
from hmtw_table.engine.book.spells import SPELLS
from hmtw_table.engine.book.traits import questions
from hmtw_table.engine.book.traits.clauses import CutsIn, Unreachable, Way
from hmtw_table.engine.book.traits.outcomes import Go
from hmtw_table.engine.book.traits.paying import card_bar, kind_bar, suit_needed
from hmtw_table.engine.book.traits.trait import Deed, Trait, Use, bearing, in_use
from hmtw_table.engine.book.weapons import PLAIN, with_fists
from hmtw_table.engine.challenge.plays import together
from hmtw_table.engine.state.adventurer import Adventurer
from hmtw_table.engine.state.challenge import Play
from hmtw_table.engine.state.table import Combatant, Figure, Game

OUT_OF_TURN = "Acting out of turn takes a talent, a doom or the Fool."


ONE_TARGET = "Each who acts has one target."
DISCARD_FIRST = "The discard comes first."
TOO_FAR = "That zone is further than this action goes."
OUT_OF_REACH = "That target is out of reach."
WRONG_SIDE = "That target is on the wrong side for this action."
ACTOR_FALLEN = "Those out of the fight take no actions."
FALLEN = "That target is out of the fight."
UNFIT = "That is no target for this."


@reused
def _round(game: Game) -> int:
    return min(game.round, 2)


def _acting(game: Game, who: Combatant, members: list[str] | None, at_once: bool) -> list[Figure]:
    figures, named = combatants.figures_of(who), set(members or ())
    figures = [together.as_before(game, it) for it in figures] if at_once else figures
    return [it for it in figures if it.id in named] or combatants.able(figures)


def figures_in(game: Game, play: Play) -> list[Figure]:
    """Those of its `Actor`, without the work of finding their traits."""
    who = combatants.combatant(game, play.actor)
    at_once = together.in_sequence(play) and together.is_touched(game, who)
    return _acting(game, who, play.members, at_once)


class Actor:
    """A combatant as it stands, ready to be asked about any action."""

    def __init__(
        self,
        game: Game,
        who: Combatant,
        members: list[str] | None = None,
        ability: Ability | None = None,
        *,
        cuts_in: bool = False,
        shoots: bool | None = None,
    ) -> None:
        """Unless told whether it `shoots`, an adventurer does so whenever not engaged."""
        self.game = game
        self.who = who
        self._cuts_in = cuts_in
        self._at_once = not cuts_in and together.is_touched(game, who)
        self.figures = _acting(game, who, members, self._at_once)
        self.ability = ability
        self.use = ability.use if ability else None
        self.compares = self.use is None or self.use.compares
        self.traits = traits_of(game, self.figures)
        self._round = _round(game)
        self._no_ammunition = isinstance(who, Adventurer) and gear.ammunition(who) == 0
        if isinstance(who, Adventurer) and questions.missile_range(self.traits):
            punches = self._engaged() if shoots is None else not shoots
            self.traits = with_fists(self.traits) if punches else self.traits
        if ability:
            self.traits = bearing(*self.traits.traits, in_use(ability.trait, ability.mode))
        self.range = questions.missile_range(self.traits)

    def sees(self, figure: Figure) -> Figure:
        """A figure as it stands for this actor's action."""
        return figure if self._cuts_in else together.as_before(self.game, figure)

    def _engaged(self) -> bool:
        before = self.game.before if self._at_once else {}
        free = {figure.id for figure in combatants.unengaged(self.game, self.figures)}
        return all(
            before[f.id].engaged if f.id in before else f.id not in free for f in self.figures
        )

    def action(self, key: ActionId) -> Action:
        """The action as the ability in use changes it."""
        action, use = ACTIONS[key], self.use
        if use and use.aims_at:
            action = structs.replace(action, aims_at=use.aims_at, needs_target=True)
        return structs.replace(action, choices=use.choices) if use and use.choices else action

    def deed(self, action: ActionId, *, missile: bool = False, on_turn: bool = False) -> Deed:
        shoots = missile or (action == "attack" and self.range > 0)
        return Deed(
            action,
            self.traits,
            means="missile" if shoots else "other",
            on_turn=on_turn,
            round=self._round,
            blow=shoots,
            engaged=shoots and self._engaged(),
            # With no sums, no shot is tracked.
            unloaded=self.who.unloaded or (action == "reload" and not self.game.sums),
            no_ammunition=self._no_ammunition,
        )

    def suit_for(self, action: Action) -> Suit | None:
        if self.use and self.use.suit and action.id != "test_fate":
            return self.use.suit
        return questions.suit_for(self.traits, action)

    def state_bar(self, deed: Deed) -> str:
        if not (
            together.stood(self.game, self.who) if self._at_once else combatants.stands(self.who)
        ):
            return ACTOR_FALLEN
        if combatants.is_hazard(self.who):
            return "A hazard takes no actions."
        return questions.barred(deed)

    def action_bar(self, action: Action, *, missile: bool = False) -> str:
        who, deed = self.who, self.deed(action.id, missile=missile)
        if bar := self.state_bar(deed) or questions.lacking(deed, action):
            return bar
        if action.id == "recover" and not (self.use or self.recoverable()):
            return "There is no Effect to Recover from."
        bids = action.id == "bid_lore" and not (self.use and self.use.cost)
        if bids and isinstance(who, Adventurer) and not who.sheet.lore_bids:
            return "There are no lore bids left."
        return ""

    def recoverable(self) -> list[str]:
        borne = dict.fromkeys(effect for figure in self.figures for effect in figure.effects)
        firm = statuses.firm_effects(self.game, self.figures) if borne else set()
        return [effect for effect in borne if effect not in firm]

    def cuts_in(self, action: ActionId) -> bool:
        if self.game.counsel and counsel.cuts_in(self.game, self.who.id, action):
            return True
        if self.use and self.use.interrupts:
            return True
        return bool(self.traits.clauses(CutsIn) and questions.ask(self.deed(action), CutsIn))

    def once_bar(self) -> str:
        if not (self.ability and self.ability.use.once):
            return ""
        once, beat = self.ability.use.once, self.who.used.get(self.ability.trait.id)
        spent = beat is not None and (once == "round" or beat == self.game.beat)
        return f"{self.ability.name} is for once a {once}." if spent else ""

    def ability_bar(self, *, on_turn: bool) -> str:
        if not self.ability:
            return ""
        trait, use = self.ability.trait, self.ability.use
        game, who = self.game, self.who
        # A bottle is its own cost, and is gone once that is paid.
        if not (trait in usable(game, who) or self._had(trait) or isinstance(trait, Substance)):
            return f"{trait.name} is not theirs to use now."
        if not use.when:
            return ""
        deed = structs.replace(
            self.deed(use.action or "other", on_turn=on_turn),
            engaged=self._engaged()
            if use.action
            else len(combatants.unengaged(game, self.figures)) < len(self.figures),
            hurt=bool(aiming.hurt(game, who.id)),
            facing_a_spell=use.interrupts and bool(castings.foes_incantation(game, who)),
            captives=len(statuses.captives(game, (figure.id for figure in self.figures))),
            limbs=limbs(who, self.figures, trait),
        )
        return "" if all(holds(deed) for holds in use.when) else f"{trait.name} does not fit here."

    def _had(self, trait: Trait) -> bool:
        """Its pool was lost to an action that happens at the same time."""
        return (
            self._at_once and trait in known(self.who) and limbs(self.who, self.figures, trait) > 0
        )

    def destinations(self, action: Action) -> list[str] | None:
        """The zones that it may name. None where it names none."""
        game, span = self.game, self.use.zone if self.use else None
        if not (span or (action.zones and any(zone.links for zone in game.zones))):
            return None
        goes = action.zones or (self.use and any(isinstance(it, Go) for it in self.use.then))
        closed = self._closed("passage" if goes else "sight")
        least, most = span or (1, action.zones)
        here = dict.fromkeys(figure.zone for figure in self.figures if not least)
        return list(dict.fromkeys([*zones.destinations(game, self.figures, most, closed), *here]))

    def _closed(self, *ways: Way) -> set[borders.Step]:
        return borders.closed(self.game, self.traits, *ways) if self._walled else set()

    @cached_property
    def _walled(self) -> bool:
        return bool(borders.walls(self.game))

    def deed_on(self, action: ActionId, target: Figure, *, missile: bool = False) -> Deed:
        deed = self.deed(action, missile=missile)
        melee = action in ("attack", "roughhouse") and deed.means != "missile"
        return structs.replace(
            deed,
            target=traits_of(self.game, [target]),
            means="melee" if melee else deed.means,
            between=statuses.between(self.game, self.figures, target),
        )

    def everyone(self, action: Action, zone: str | None = None) -> list[Figure]:
        """All the others whom it could target, a dungeon lord once."""
        spared = not (self.use and "its user too" in self.use.tags)
        own = {figure.id for figure in self.figures if spared}
        bodies: dict[str, None] = {}
        for figure in combatants.figures_by_id(self.game).values():
            fits = (
                figure.id not in own and zone in (None, figure.zone) and combatants.stands(figure)
            )
            if fits and not self.target_bar(action, figure):
                bodies[statuses.home(self.game, figure.id)] = None
        return [statuses.figures_at(self.game, key)[0] for key in bodies][: limits.TARGETS]

    def unreachable(self, action: Action, *, missile: bool = False) -> set[str]:
        """The figures whom a status puts beyond this action."""
        return {
            figure.id
            for key in statuses.veiled(self.game)
            for figure in statuses.figures_at(self.game, key)
            if action.aims_at != "foe" or combatants.opposed(self.who, figure)
            if questions.ask(self.deed_on(action.id, figure, missile=missile), Unreachable)
        }

    def reach(self, action: Action, *, missile: bool = False) -> set[str] | None:
        """The zones in which this action finds targets. None: any."""
        steps: int | None = self.range if action.id == "attack" else 0
        if self.use and self.use.reach is not None:
            steps = self.use.reach
        elif action.id not in ("attack", "roughhouse", "dodge", "riposte"):
            steps = None
        elif action.id == "attack" and missile and not self.range and PLAIN in self.traits.traits:
            steps = None  # a missile of no stated kind
        if steps is None and not (action.against == "initiative" and self._walled):
            return None
        starts = {figure.zone for figure in self.figures}
        if steps == 0:
            return starts
        flies = action.id == "attack" or (self.use and "bomb" in self.use.tags)
        closed = self._closed("sight", "missiles") if flies else self._closed("sight")
        far = steps or limits.ZONES
        return {zone for start in starts for zone in zones.within(self.game, start, far, closed)}

    @cached_property
    def _veiled(self) -> set[str]:
        return statuses.veiled(self.game)

    def target_bar(self, action: Action, target: Figure, *, missile: bool = False) -> str:
        use = self.use
        if action.aims_at != "anyone":
            if not (combatants.stands(target) or (use and use.fallen)):
                return FALLEN
            if combatants.opposed(self.who, target) != (action.aims_at == "foe"):
                return WRONG_SIDE
        if action.id == "aid_another" and combatants.combatant(self.game, target.id) is self.who:
            return "Aid Another is for someone else."
        reach = self.reach(action, missile=missile)
        if reach is not None and target.zone not in reach:
            return OUT_OF_REACH
        places = target.id, statuses.owner(target.id), target.zone
        if self._veiled.isdisjoint(places) and not (use and use.whom):
            return ""
        deed = self.deed_on(action.id, target, missile=missile)
        if questions.ask(deed, Unreachable) and not (use and use.aside):
            return OUT_OF_REACH
        return UNFIT if use and not all(holds(deed) for holds in use.whom) else ""


def actor_of(game: Game, play: Play) -> Actor:
    who = combatants.combatant(game, play.actor)
    ability = ability_of(who, play.ability, play.mode)
    cuts_in, shoots = (
        not together.in_sequence(play),
        play.missile if play.action == "attack" else None,
    )
    return Actor(game, who, play.members, ability, cuts_in=cuts_in, shoots=shoots)


def actor_bars(actor: Actor, play: Play) -> list[str]:
    """What stands against a play, whomever it targets."""
    action = actor.action(play.action)
    bars = [
        actor.action_bar(action, missile=play.missile or play.bomb),
        actor.ability_bar(on_turn=play.adds),
    ]
    if play.action == "command" and isinstance(actor.who, Adventurer):
        bars.append(companions.command_bar(actor.who, play.text))
    if play.zone and (action.zones or (actor.use and actor.use.zone)):
        stays = any(figure.zone == play.zone for figure in actor.figures)
        bars.append("" if stays or play.zone in (actor.destinations(action) or ()) else TOO_FAR)
    return bars


def board_bars(game: Game, play: Play, actor: Actor | None = None) -> list[str]:
    """What the board, as it now stands, has against a play."""
    actor = actor or actor_of(game, play)
    action = actor.action(play.action)
    bars = actor_bars(actor, play) + [
        actor.target_bar(action, combatants.figure(game, target.id), missile=play.missile)
        for target in play.targets
        if not target.engaged
    ]
    bodies = len({combatants.body_of(game, figure)[0].id for figure in actor.figures})
    if (
        action.aims_at == "foe"
        and action.needs_target
        and not actor.use
        and len(play.targets) > bodies
    ):
        bars.append(ONE_TARGET)
    if actor.ability:
        bars.append(castings.targets_bar(actor.ability.trait, actor.ability.use, len(play.targets)))
    if action.choices and play.effect not in (None, *action.choices):
        whose = f"{actor.ability.name}’s" if actor.ability else f"{action.name}’s four"
        bars.append(f"That is not one of {whose} choices.")
    return [bar for bar in dict.fromkeys(bars) if bar]


def suited_action(action: ActionId, then: ActionId | None) -> Action:
    """The action whose suit counts: for Vigilance, the one that it names."""
    return ACTIONS[then if action == "vigilance" and then else action]


def judge(game: Game, play: Play) -> None:
    """Record a play's exceptions, keeping apart those that would tell something of its card."""
    actor = actor_of(game, play)
    action, use = actor.action(play.action), actor.use
    cuts_in = play.timing == "interrupt" and not actor.cuts_in(play.action)
    bars = [OUT_OF_TURN if cuts_in else "", actor.once_bar(), *board_bars(game, play, actor)]
    if game.hands[combatants.seat_of(actor.who)].owed and play.timing != "minor":
        bars.append(DISCARD_FIRST)
    if play.suit != actor.suit_for(suited_action(play.action, play.then)):
        bars.append(f"{action.name} is not normally made with that attribute.")
    if play.timing == "vigilance" and play.then not in (None, play.action):
        bars.append("The Vigilance named another action.")
    if ability := actor.ability:
        # Favor that is bought leaves that much less for a spell.
        cost = ability.cost(actor.who, len(play.targets), play.extra + play.resolve)
        bars += [costs.bar(actor.who, cost), castings.hand_bar(actor.who, ability.trait)]
    bars.append(rider_bar(play.rider, use))
    bars.append(doom_bar(play.favor_card) if play.favor_card else "")
    play.exceptions = [bar for bar in dict.fromkeys(bars) if bar]
    paid_for = ACTIONS["vigilance"] if play.timing == "vigilance" else action
    bar = card_bar(play.card, paid_for, suit_needed(paid_for, play.suit, adds=play.adds), use)
    counselled = play.timing == "interrupt" and not (use and use.interrupts)
    bar = bar or counsel.card_bar(game, play.actor, play.card, play.action, cutting_in=counselled)
    play.card_exceptions = [bar] if bar else []


def rider_bar(card: Card | None, use: Use | None) -> str:
    if use and use.discard:
        return kind_bar(card, use.discard) if card else "This takes a second card."
    return doom_bar(card) if card else ""


def doom_bar(card: Card) -> str:
    return "" if is_greater_doom(card) else "Only a greater doom rides on an action or buys favor."


def is_blow(play: Play) -> bool:
    return play.action == "attack" or (play.action == "use_item" and play.bomb)


def is_hostile(game: Game, play: Play, target: Figure) -> bool:
    """A friendly act is compared with nothing, and turns nothing up."""
    if ACTIONS[play.action].against != "initiative":
        return False
    who = combatants.combatant(game, play.actor)
    ability = ability_of(who, play.ability, play.mode) if play.ability in SPELLS else None
    opposed = combatants.opposed(who, target) or bool(ability and "spares none" in ability.use.tags)
    return opposed or is_blow(play) or play.action == "roughhouse"
