"""Playing a card for an action."""

from hmtw_table.engine.base.cards import FOOL, Card, Suit, card_name
from hmtw_table.engine.base.limits import Heads, Id, Label, Name, Small, Targets
from hmtw_table.engine.base.refusal import Refusal
from hmtw_table.engine.base.vocabulary import ActionId, Timing
from hmtw_table.engine.base.words import listed, named
from hmtw_table.engine.board import aliases, combatants, costs, piles, zones
from hmtw_table.engine.board.command import Command, for_any_seat
from hmtw_table.engine.board.draft import Draft
from hmtw_table.engine.board.traits import ability_of
from hmtw_table.engine.book.actions import ACTIONS, ALONE
from hmtw_table.engine.book.spells import SPELLS
from hmtw_table.engine.book.spells.spell import Spell
from hmtw_table.engine.challenge import initiative
from hmtw_table.engine.challenge.plays import advice, facedown, together, using
from hmtw_table.engine.challenge.plays.advice import Actor
from hmtw_table.engine.state.adventurer import Adventurer
from hmtw_table.engine.state.challenge import Play, Target
from hmtw_table.engine.state.enemy import Enemy
from hmtw_table.engine.state.phase import require_round
from hmtw_table.engine.state.table import Combatant, Game

_HOW = {
    "turn": "",
    "minor": "Minor action: ",
    "fool": "The Fool! ",
    "interrupt": "Interrupt: ",
    "vigilance": "Vigilance: ",
}


def own_cards(play: Play) -> list[Card]:
    """The cards that its actor put down."""
    fool = FOOL if play.timing == "fool" else None
    return [card for card in (fool, play.card, play.rider, play.favor_card) if card is not None]


def all_cards(play: Play) -> list[Card]:
    return own_cards(play) + [answer.card for answer in play.answers]


def may_queue(game: Game, who: Combatant) -> bool:
    return game.stage in ("turns", "minors", "resolving") and who.id not in game.acting


def unqueue(game: Game, who: Combatant) -> None:
    if who.queued:
        game.hands[combatants.seat_of(who)].cards += own_cards(who.queued)
        who.queued = None


def overtaken(game: Game, queued: Play) -> str:
    """What has come to stand in the way of a minor action since it was queued."""
    actor = advice.actor_of(game, queued)
    aims = actor.action(queued.action).needs_target
    if aims and not queued.targets and queued.ability not in SPELLS:
        return advice.FALLEN
    return next(
        (bar for bar in advice.board_bars(game, queued, actor) if bar not in queued.exceptions), ""
    )


class PlayCard(Command, frozen=True, tag="play"):
    """Play a card for an action. `target` and `targets` add up; `suit` swaps the attribute."""

    actor: Id
    action: ActionId
    card: Id
    timing: Timing
    target: Id | None = None
    targets: Targets = []
    mobs: dict[Id, Heads] = {}
    members: Targets = []
    zone: Id | None = None
    text: Label = ""
    then: ActionId | None = None
    suit: Suit | None = None
    test_suit: Suit | None = None
    missile: bool = False
    bomb: bool = False
    favor: bool = False
    disfavor: bool = False
    resolve: bool = False
    rider: Id | None = None
    doom: Name = ""
    favor_card: Id | None = None
    ability: Id | None = None
    mode: Small = 0
    extra: Small = 0


@for_any_seat
def play_card(draft: Draft, command: PlayCard) -> None:
    game = draft.game
    require_round(game)
    who = draft.own_combatant(command.actor)
    if command.timing == "turn" and who.id not in game.acting:
        raise Refusal("not_now", "It is not your turn. Play it as a minor action or an interrupt.")
    if command.timing == "minor" and not may_queue(game, who):
        raise Refusal("not_now", "A minor action can only follow someone else’s turn.")
    play = _build(draft, who, command)
    _pay(draft, who, play)
    draft.table.seats[draft.seat].waiting = False
    if play.timing == "minor":
        unqueue(game, who)
        who.queued, play.exceptions = play, advice.board_bars(game, play)
        draft.say(f"{combatants.say_name(who)} declared a minor action.", "card")
        return
    if play.timing == "turn":
        game.acting.remove(who.id)
        game.acted.append(who.id)
    declare(draft, who, play)


def _build(draft: Draft, who: Combatant, command: PlayCard) -> Play:
    ability = using.find(who, command.ability, command.mode) if command.ability else None
    if ability and ability.use.action != command.action:
        raise Refusal("bad_command", f"{ability.trait.name} is not played as that action.")
    actor = Actor(draft.game, who, command.members, ability)
    action = actor.action(command.action)
    keys = list(
        dict.fromkeys([command.target, *command.targets] if command.target else command.targets)
    )
    use = actor.use
    if use and use.zone and not action.zones and command.zone is None:
        raise Refusal("bad_command", "That needs a zone.")
    if use and use.everyone and not keys:
        keys = [figure.id for figure in actor.everyone(action, command.zone if use.zone else None)]
    # A spell may be for an object, or for someone who is not on the board.
    spell = ability is not None and isinstance(ability.trait, Spell)
    if action.needs_target and not (keys or spell):
        raise Refusal("bad_command", f"{action.name} needs a target.")
    if len(keys) > (0 if action.aims_at is None else 1 if action.facedown else len(keys)):
        raise Refusal("bad_command", f"{action.name} cannot take that many targets.")
    if command.timing == "vigilance" and action.hidden:
        raise Refusal("bad_command", "Vigilance leads to an action that is played faceup.")
    if action.zones and command.zone is None and any(zone.links for zone in draft.game.zones):
        raise Refusal("bad_command", f"{action.name} needs a zone to go to.")
    aids_an_answer = action.id == "aid_another" and command.then in ("dodge", "riposte")
    if command.then and ACTIONS[command.then].hidden and not aids_an_answer:
        raise Refusal("bad_command", "Name an action that is played faceup.")
    if set(command.members) - {figure.id for figure in combatants.figures_of(who)}:
        raise Refusal("not_found", "One of those is not a member of this group.")
    if command.resolve and not (isinstance(who, Adventurer) and who.sheet.resolve):
        raise Refusal("not_now", "There is no Resolve to spend.")
    if command.resolve and not action.has_value:
        raise Refusal("bad_command", f"{action.name} has no total, so Resolve buys it nothing.")

    play = Play(
        id=0,
        actor=who.id,
        action=action.id,
        card=command.card,
        timing=command.timing,
        adds=command.timing == "fool" or who.id in draft.game.acting,
        suit=command.suit or actor.suit_for(advice.suited_action(action.id, command.then)),
        members=command.members,
        targets=[Target(id=draft.figure(key).id) for key in keys],
        zone=draft.zone(command.zone) if command.zone is not None else None,
        text=command.text.strip() or ("" if command.rider else command.doom.strip()),
        then=command.then if action.id in ("aid_another", "vigilance") else None,
        test_suit=command.test_suit or (use.suit if use and action.id == "test_fate" else None),
        missile=action.id == "attack" and (command.missile or actor.range > 0),
        bomb=(command.bomb or bool(use and "bomb" in use.tags)) and action.id == "use_item",
        favor=command.favor,
        disfavor=command.disfavor,
        resolve=command.resolve,
        rider=command.rider,
        doom=command.doom,
        favor_card=command.favor_card,
        ability=ability.trait.id if ability else None,
        mode=command.mode,
        extra=command.extra * spell,
    )
    if (
        action.against in ("initiative", "morale")
        and isinstance(who, Enemy)
        and not who.sheet.pools
    ):
        _send_mobs(actor, play, command.mobs)
    return play


def _send_mobs(actor: Actor, play: Play, chosen: dict[str, int]) -> None:
    """Share a group out evenly over its targets, unless the GM says how many go at each."""
    sent = {target.id: 0 for target in play.targets if target.id in actor.game.adventurers}
    zone_of = {key: combatants.figure(actor.game, key).zone for key in sent}
    free = {member.id for member in combatants.unengaged(actor.game, actor.figures)}
    for member in actor.figures:
        shoots = play.missile and member.id in free
        if reached := [key for key in sent if shoots or zone_of[key] == member.zone]:
            sent[min(reached, key=sent.__getitem__)] += 1
    for target in play.targets:
        target.mob = chosen.get(target.id) or max(1, sent.get(target.id, 0))
    play.strength = len(actor.figures)


def _pay(draft: Draft, who: Combatant, play: Play) -> None:
    cards = own_cards(play)
    if play.timing == "vigilance":
        found = facedown.find_own(draft.game, draft.seat, play.card)
        if found is None or found[0] is not who or found[1].action != "vigilance":
            raise Refusal("not_yours", "That is not your Vigilance card.")
        laid = found[1]
        who.facedown.remove(laid)
        cards.remove(laid.card)
        play.adds, play.then = laid.adds, laid.then
        play.favor |= laid.favor
        play.disfavor |= laid.disfavor
    for card in cards:
        draft.from_hand(card)


def describe(game: Game, play: Play) -> str:
    """What the actor did, with nothing of the card: "attacked Goblin 2"."""
    action = ACTIONS[play.action]
    targets = [
        combatants.say_figure(game, combatants.figure(game, target.id)) for target in play.targets
    ]
    words = action.did.format(listed(targets) or "nobody")
    if not targets:
        words = ALONE.get(action.id, words)
    if play.zone and action.zones:
        link = " on the way to" if targets else " to"
        words += f"{link} {zones.say_zone(game, play.zone)}"
    asides = [f"“{named(play.text)}”"] if play.text else []
    ability = ability_of(combatants.combatant(game, play.actor), play.ability, play.mode)
    if ability and play.action == "other":
        words = f"used {ability.name}" + (f" on {listed(targets)}" if targets else "")
    # An enemy's doom would tell what kind of card lies facedown.
    elif ability and not (action.hidden and play.actor in game.enemies):
        asides.insert(0, ability.name)
    if play.then and action.hidden:
        asides.insert(0, ACTIONS[play.then].name)
    return words + (f" ({', '.join(asides)})" if asides else "")


def say_rider(card: Card, doom: str) -> str:
    return f"{card_name(card)} riding on it" + (f" as {named(doom)}" if doom else "")


def declare(draft: Draft, who: Combatant, play: Play) -> None:
    """Put a play on the table for all to see, or as much of it as is not facedown."""
    game, action = draft.game, ACTIONS[play.action]
    play.id, play.beat = draft.new_id(), game.beat
    aliases.drop(draft, who)
    advice.judge(game, play)
    if play.resolve and (play.favor or play.favor_card):
        play.resolve = False
        draft.say(f"{combatants.say_name(who)} kept their Resolve: the action has favor already.")
    if isinstance(who, Adventurer) and play.resolve:
        play.resolve = who.sheet.resolve > 0  # it may have gone since the play was queued
        who.sheet.resolve -= play.resolve
    if ability := ability_of(who, play.ability, play.mode):
        play.paid = costs.pay(draft, who, ability.cost(who, len(play.targets), play.extra))
        using.owe_dooms(draft, play, ability, ability.surcharge(len(play.targets), play.extra))
        using.note_use(game, who, ability)
    extras = [
        *costs.say_paid(play.paid),
        *([say_rider(play.rider, play.doom)] if play.rider else []),
        *([f"{card_name(play.favor_card)} for favor"] if play.favor_card else []),
        *(["1 Resolve for favor" if play.paid else "1 Resolve"] if play.resolve else []),
    ]
    cards = listed(["a facedown card" if action.hidden else card_name(play.card), *extras])
    deed = f"{combatants.say_name(who)} {describe(game, play)}"
    draft.say(f"{_HOW[play.timing]}{deed} with {cards}.", "action")
    if action.hidden:
        draft.note_exceptions(who, play.exceptions)
        spent = [card for card in own_cards(play) if card != play.card]
        piles.discard(game, spent)
        if action.facedown:
            facedown.lay(draft, who, play, spent)
        else:
            initiative.guard(draft, who, play.card)
    else:
        play.exceptions += play.card_exceptions
        draft.note_exceptions(who, play.exceptions)
        game.pending.insert(_place_of(game, play), play)
    using.upon_declaring(draft, play)


def _place_of(game: Game, play: Play) -> int:
    """An interrupt goes first, and the Fool before any other."""
    if together.in_sequence(play):
        return len(game.pending)
    return 0 if play.timing == "fool" else sum(other.timing == "fool" for other in game.pending)
