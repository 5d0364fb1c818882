"""Offers to use a talent, spell or doom. Only what is possible now is offered."""

from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from msgspec import structs

from hmtw_table.engine.base import limits
from hmtw_table.engine.base.cards import Card, Suit, in_order
from hmtw_table.engine.base.reuse import reused
from hmtw_table.engine.base.vocabulary import Timing
from hmtw_table.engine.base.words import listed
from hmtw_table.engine.board import castings, combatants, costs, moments, picking, statuses, traits
from hmtw_table.engine.board.picking import Pick
from hmtw_table.engine.board.traits import Ability
from hmtw_table.engine.book.actions import Action
from hmtw_table.engine.book.alchemy.substance import Substance
from hmtw_table.engine.book.spells.spell import Spell
from hmtw_table.engine.book.traits import paying
from hmtw_table.engine.book.traits.outcomes import Inflict, Wound
from hmtw_table.engine.book.traits.trait import Use
from hmtw_table.engine.challenge.plays import together, using
from hmtw_table.engine.challenge.plays.advice import Actor
from hmtw_table.engine.challenge.results.consequences import Result
from hmtw_table.engine.challenge.results.reckoning import Reckoning
from hmtw_table.engine.magic.casting import awaits_a_test
from hmtw_table.engine.state.adventurer import Adventurer
from hmtw_table.engine.state.challenge import Play, Reaction
from hmtw_table.engine.state.enemy import Enemy
from hmtw_table.engine.state.hands import GM
from hmtw_table.engine.state.phase import in_round
from hmtw_table.engine.state.table import Combatant, Game
from hmtw_table.views.magic_types import SpellOffer
from hmtw_table.views.offers.sides import Sides, sides_of, within
from hmtw_table.views.types import Offer

_CUTTING_IN: Final = ("interrupt", "defence")


class _Ready(NamedTuple):
    """An ability that is an action, with all but its cards worked out."""

    offer: Offer
    action: Action
    needed: Suit | None
    cuts_in: bool


@reused
def _abilities(game: Game, who: Combatant, free: bool) -> list[Ability]:
    """Those that are no action, or else those that are."""
    return [
        traits.as_used_by(who, trait, mode)
        for trait in traits.usable(game, who)
        for mode, use in enumerate(trait.uses)
        if free != bool(use.action)
    ]


def _able(actor: Actor, ability: Ability, *, on_turn: bool) -> bool:
    who = actor.who
    return not (
        actor.ability_bar(on_turn=on_turn) or actor.once_bar() or costs.bar(who, ability.cost(who))
    )


@reused
def _is_possible(game: Game, who: Combatant, ability: Ability, on_turn: bool) -> bool:
    return _able(Actor(game, who, ability=ability), ability, on_turn=on_turn)


def _has_its_moment(game: Game, who: Combatant, use: Use) -> bool:
    """Asked apart from all else about a use, since it changes with every card played."""
    return not (use.moment and moments.bar(game, who, use))


def _offer(
    who: Combatant,
    ability: Ability,
    command: dict[str, Any],
    choose: dict[str, list[Any]],
    *,
    due: bool = False,
) -> Offer:
    use = ability.use
    cards = {"lesser": "a lesser doom", "greater": "a greater doom", "any": "any card"}
    price = [
        cards.get(kind, f"a card of {kind.title()}") for kind in (use.card, use.discard) if kind
    ]
    command = {
        **command,
        "ability": ability.trait.id,
        **({"mode": ability.mode} if ability.mode else {}),
    }
    cost = listed([*price, *map(costs.say, ability.cost(who))])
    return Offer(
        command,
        choose,
        due,
        ability.name,
        note=use.brief,
        cost=cost,
        aside=use.aside,
        moment=use.moment,
        picture=getattr(ability.trait, "picture", ""),
        spell=_as_a_spell(who, ability),
    )


def _as_a_spell(who: Combatant, ability: Ability) -> SpellOffer | None:
    spell, use = ability.trait, ability.use
    if not isinstance(spell, Spell):
        return None
    resolve = sum(it.count for it in ability.cost(who) if it.what == "resolve")
    targets = None if use.everyone or not use.aims_at else spell.targets
    resisted = bool(use.aims_at) and use.compares
    return SpellOffer(spell.name, resolve, targets, spell.extra, spell.asks, resisted)


def _discardable(cards: list[Card], use: Use) -> list[Card]:
    return [card for card in cards if use.discard and not paying.kind_bar(card, use.discard)]


def _targets(actor: Actor, action: Action, sides: Sides) -> list[str]:
    is_enemy, reach = isinstance(actor.who, Enemy), actor.reach(action)
    foes, allies = sides.foes(of_enemy=is_enemy), sides.allies(actor.who.id, of_enemy=is_enemy)
    own = [figure.id for figure in actor.figures if not actor.target_bar(action, figure)]
    keys, game = within(foes, reach) if action.aims_at in ("foe", "anyone") else [], actor.game
    if action.aims_at != "foe":
        # Or each spell of each group in a horde would list all of it. The rest are accepted too.
        keys += within(allies, reach)[: limits.TARGETS if is_enemy else None]
    if isinstance(actor.who, Adventurer) and action.aims_at == "anyone":
        keys += [it.id for it in actor.who.companions if not actor.target_bar(action, it)]
    if actor.use and actor.use.fallen:
        everyone = combatants.figures_by_id(game).items()
        keys += [key for key, figure in everyone if not combatants.stands(figure)]
    if actor.use and (actor.use.whom or actor.use.fallen):
        keys = [key for key in keys if not actor.target_bar(action, combatants.figure(game, key))]
    elif not (actor.use and actor.use.aside) and (beyond := actor.unreachable(action)):
        keys = [key for key in keys if key not in beyond]
    return list(dict.fromkeys(keys + own))


def _aiming(actor: Actor, action: Action) -> dict[str, list[Any]] | None:
    """The target and zone to choose. None if there is nobody or nowhere."""
    use, choose = actor.use, {}
    places = actor.destinations(action)
    if use and use.everyone and places:
        places = [zone for zone in places if actor.everyone(action, zone)]
    elif use and use.everyone and not actor.everyone(action):
        return None
    if action.needs_target and not (use and use.everyone):
        choose["target"] = _targets(actor, action, sides_of(actor.game))
    # With one zone on the board, a Move names none.
    if places is not None and not (action.zones and len(actor.game.zones) == 1):
        choose["zone"] = places
    return choose if all(choose.values()) else None


@reused
def _ready(game: Game, who: Combatant, ability: Ability, adds: bool) -> _Ready | None:
    use = ability.use
    if not use.action:
        return None
    actor = Actor(game, who, ability=ability, cuts_in=not together.acts_at_once(game, who))
    if not _able(actor, ability, on_turn=adds):
        return None
    action = actor.action(use.action)
    # What is carried is listed even when it cannot be used, with the reason.
    bar = actor.action_bar(action, missile="bomb" in use.tags)
    carried = isinstance(ability.trait, Spell | Substance) and not isinstance(who, Enemy)
    if (bar and not carried) or (aiming := _aiming(actor, action)) is None:
        return None
    offer = _offer(who, ability, {"type": "play", "actor": who.id, "action": action.id}, aiming)
    offer.exception = bar or castings.hand_bar(who, ability.trait)
    suit = actor.suit_for(action)
    if game.sums and action.has_value and use.compares:
        offer.bonus = statuses.attribute(game, who, suit) if suit and adds else 0
        offer.suit = suit if offer.bonus else None
    needed = paying.suit_needed(action, suit, adds=adds)
    return _Ready(offer, action, needed, actor.cuts_in(use.action))


def to_play(
    game: Game, who: Combatant, hand: list[Card], timing: Timing, *, adds: bool
) -> Iterator[Offer]:
    """As an action, with one of these cards."""
    for ability in _abilities(game, who, False):
        use = ability.use
        ready = _has_its_moment(game, who, use) and _ready(game, who, ability, adds)
        if not ready or (timing == "interrupt" and not ready.cuts_in):
            continue
        riders = _discardable(hand, use)
        cards = [it for it in hand if not paying.card_bar(it, ready.action, ready.needed, use)]
        # Any one value of each field is accepted, so no card may stand under both.
        riders = [card for card in riders if card not in cards] or riders[-1:]
        choose: dict[str, list[Any]] = {"card": [card for card in cards if card not in riders]}
        if use.discard:
            choose["rider"] = riders
        if all(choose.values()) and not (timing == "fool" and use.moment in _CUTTING_IN):
            offer = ready.offer
            when = "interrupt" if use.interrupts and timing != "fool" and game.pending else timing
            yield structs.replace(
                offer,
                command=offer.command | {"timing": when},
                choose=choose | offer.choose,
                expected=when == timing and not offer.exception,
                likely=int(moments.is_timely(game, who, use)),
            )


def to_cast(game: Game, seat: str) -> Iterator[Offer]:
    """Outside a Challenge."""
    who = game.adventurers.get(seat)
    if game.phase == "challenge" or not who or awaits_a_test(game, who):
        return
    for ability in _abilities(game, who, False) if combatants.stands(who) else ():
        if isinstance(ability.trait, Spell) and _is_possible(game, who, ability, False):
            actor = Actor(game, who, ability=ability)
            action = actor.action("speak_incantation")
            if actor.destinations(action) == []:
                continue
            choose = _aiming(actor, action) or {}
            offer = _offer(who, ability, {"type": "cast", "actor": who.id}, choose)
            offer.exception = actor.action_bar(action)
            yield offer


def _answerable(game: Game, who: Combatant, use: Use) -> Play | None:
    """The action about to be applied, if it is one that this reaction answers."""
    play = game.pending[0] if game.pending and game.sums else None
    own = {figure.id for figure in using.under_attack(game, play, who)} if play else set()
    if not (play and own) or use.answers == "action":
        return play if own else None
    result = Result(Reckoning(game, play))
    if use.answers == "miss":
        found = any(it.target in own and it.against and not it.success for it in result.clashes)
    else:
        kind = Wound if use.answers == "wound" else Inflict
        found = any(isinstance(it, kind) and it.who in own for it in result.outcomes)
    return play if found else None


def _occasions(game: Game, who: Combatant, ability: Ability) -> Iterator[tuple[Play | None, str]]:
    """Each action that it could answer, and what would come of it. None, if it is no answer."""
    use = ability.use
    if not use.answers:
        yield None, ""
    elif not use.passive:
        yield from [(play, "")] if (play := _answerable(game, who, use)) else []
    else:
        for play in game.pending if game.sums else ():
            own = using.reactor(game, play, who, use)
            if own and not using.has_reacted(play, own, ability):
                tried = Reaction(by=own.id, ability=ability.trait.id, mode=ability.mode)
                result = Result(Reckoning(game, play, tried)).in_brief()
                if result != Result(Reckoning(game, play)).in_brief():
                    yield play, result


def _with_picks(offer: Offer, picks: list[Pick]) -> Offer:
    for pick in picks:
        offer.asks = {**(offer.asks or {}), pick.field: pick.question}
        if pick.field == "text":
            offer.texts = [*pick.options.values()] or None
        else:
            offer.choose[pick.field] = [*pick.options]
            offer.names = (offer.names or {}) | pick.options
    return offer


@reused
def _free(game: Game, who: Combatant, ability: Ability) -> Offer | None:
    """A use that is no action, with all but its card and its occasion worked out."""
    use, actor = ability.use, Actor(game, who, ability=ability)
    if not (use.aside or use.moment == "offstage") and actor.state_bar(actor.deed("other")):
        return None
    picks = picking.picks_for(game, who, use)
    if not picking.can_be_made(picks) or (aiming := _aiming(actor, actor.action("other"))) is None:
        return None
    return _with_picks(_offer(who, ability, {"type": "use", "actor": who.id}, aiming), picks)


@reused
def _uses(game: Game, who: Combatant, ability: Ability) -> list[Offer]:
    use = ability.use
    if not _has_its_moment(game, who, use) or (use.once and not in_round(game)):
        return []
    on_turn = bool(use.when) and using.has_turn(game, who)
    if not (offer := _is_possible(game, who, ability, on_turn) and _free(game, who, ability)):
        return []
    choose = offer.choose
    if use.discard:
        if not (cards := _discardable(in_order(game.hands[combatants.seat_of(who)].cards), use)):
            return []
        choose = {"card": cards, **choose}
    return [
        structs.replace(
            offer,
            command=offer.command | {"play": play.id} if play else offer.command,
            choose=choose,
            note=f"{offer.note}: {result}" if result else offer.note,
            likely=int(moments.is_timely(game, who, use)),
        )
        for play, result in _occasions(game, who, ability)
    ]


def to_use(game: Game, seat: str) -> Iterator[Offer]:
    """Those that are no action, in any phase."""
    for who in combatants.own_combatants(game, seat):
        for ability in _abilities(game, who, True):
            yield from _uses(game, who, ability)


def to_add(game: Game, play: Play) -> Iterator[Offer]:
    """Dooms that can still ride on an enemy's action, now that its sum is seen."""
    if play.rider or play.ability:
        return
    who = game.enemies[play.actor]
    for ability in _abilities(game, who, False):
        use = ability.use
        cards = _discardable(in_order(game.hands[GM].cards), use)
        aims_itself = use.everyone or use.reach is not None or use.whom or use.aims_at
        rides = cards and use.action == play.action and not (aims_itself or ability.power)
        if rides and _is_possible(game, who, ability, play.adds):
            command = {"type": "add_doom", "play": play.id, "use": "rider"}
            yield _offer(who, ability, command, {"card": cards})
