"""Changes to an action while it lies on the table: its targets, its choices and its dooms."""

from itertools import islice
from typing import Literal

from msgspec import UNSET, UnsetType

from hmtw_table.engine.base import limits
from hmtw_table.engine.base.cards import card_name
from hmtw_table.engine.base.limits import Id, Name, Small
from hmtw_table.engine.base.refusal import Refusal
from hmtw_table.engine.base.validation import checked_name
from hmtw_table.engine.base.words import listed, named, possessive
from hmtw_table.engine.board import combatants, costs, zones
from hmtw_table.engine.board.command import Command, for_any_seat, for_the_gm
from hmtw_table.engine.board.draft import Draft
from hmtw_table.engine.board.traits import ability_of, traits_of
from hmtw_table.engine.book.actions import ACTIONS, Action
from hmtw_table.engine.book.effects import EFFECTS, EffectId, senseless
from hmtw_table.engine.book.traits.outcomes import Spend
from hmtw_table.engine.book.traits.questions import barred
from hmtw_table.engine.book.traits.trait import Deed
from hmtw_table.engine.challenge.plays import advice, playing, using
from hmtw_table.engine.state.adventurer import Adventurer
from hmtw_table.engine.state.challenge import Play, Target
from hmtw_table.engine.state.hands import GM
from hmtw_table.engine.state.table import Figure, Game

_SWITCHES = {  # turned on, and turned off
    "favor": ("has favor", "has no favor"),
    "disfavor": ("has disfavor", "has no disfavor"),
    "missile": ("counts as a missile attack", "counts as melee"),
    "bomb": ("counts as a bomb", "counts as a plain item"),
}


def name_of(game: Game, play: Play) -> str:
    ability = ability_of(combatants.combatant(game, play.actor), play.ability, play.mode)
    return ability.name if ability else ACTIONS[play.action].name


def say_play(game: Game, play: Play) -> str:
    whose = possessive(combatants.say_name(combatants.combatant(game, play.actor)))
    nameless = play.action == "other" and not play.ability
    return f"{whose} {'action' if nameless else name_of(game, play)}"


def movers(game: Game, play: Play) -> list[Figure]:
    """Who goes when a group moves: those named, or else all that are free to and near enough."""
    action = ACTIONS[play.action]
    figures = advice.figures_in(game, play)
    if play.members:
        return figures
    free = [f for f in figures if not (f.effects and barred(Deed(action.id, traits_of(game, [f]))))]
    one_in_each = {figure.zone: figure for figure in free}.values()
    starts = {
        f.zone for f in one_in_each if play.zone in zones.destinations(game, [f], action.zones)
    }
    near = [figure for figure in free if figure.zone in starts]
    return near or free or figures


def track_threats(game: Game, play: Play) -> None:
    """Keep the foes being left among a move's targets, as engagements come and go."""
    if not ACTIONS[play.action].zones:
        return
    engaged = dict.fromkeys(
        foe for mover in movers(game, play) for foe in combatants.engaged_with(game, mover.id)
    )
    awake = (foe for foe in engaged if not senseless(combatants.figure(game, foe).effects))
    foes = dict.fromkeys(islice(awake, limits.TARGETS))
    play.targets = [target for target in play.targets if not target.engaged or target.id in foes]
    listed_already = {target.id for target in play.targets}
    play.targets += [Target(id=foe, engaged=True) for foe in foes if foe not in listed_already]


def thin_mobs(game: Game, play: Play) -> None:
    """A group that loses members before its Attack lands has fewer to send."""
    if not play.strength or not play.targets:
        return
    standing = sum(map(combatants.stands, advice.figures_in(game, play)))
    for _ in range(min(play.strength, sum(target.mob for target in play.targets)) - standing):
        largest = max(play.targets, key=lambda target: target.mob)
        largest.mob = max(1, largest.mob - 1)
    play.strength = min(play.strength, standing)


def effect_choices(game: Game, play: Play) -> list[EffectId]:
    if not (play.ability or ACTIONS[play.action].choices or play.action == "recover"):
        return []
    actor = advice.actor_of(game, play)
    if choices := actor.action(play.action).choices:
        if actor.use and actor.use.instead is not None and not actor.use.choices:
            return []
        return [effect for effect in choices if not EFFECTS[effect].moves or len(game.zones) > 1]
    return actor.recoverable() if play.action == "recover" and not actor.use else []


def chosen_effect(game: Game, play: Play) -> EffectId | None:
    return play.effect or next(iter(effect_choices(game, play)), None)


def _meaningless_for(action: Action) -> list[str]:
    inflicts = action.against == "initiative"
    applies = {
        "resolve": action.has_value,
        "missile": action.id == "attack",
        "bomb": action.id == "use_item",
        "effect": inflicts or action.id == "recover",
        "zone": inflicts or action.zones > 0,
        "disposition": action.id == "banter",
    }
    return [key for key, does in applies.items() if not does]


class Amend(Command, frozen=True):
    """Its player or the GM: change a pending action. Fields left out stay as they are."""

    play: int
    favor: bool | UnsetType = UNSET
    disfavor: bool | UnsetType = UNSET
    resolve: bool | UnsetType = UNSET
    missile: bool | UnsetType = UNSET
    bomb: bool | UnsetType = UNSET
    effect: EffectId | UnsetType = UNSET
    zone: Id | UnsetType = UNSET
    disposition: Name | UnsetType = UNSET
    target: Id | UnsetType = UNSET  # one more target


@for_any_seat
def amend(draft: Draft, command: Amend) -> None:
    game, play = draft.game, draft.play(command.play)
    who, action = combatants.combatant(game, play.actor), ACTIONS[play.action]
    draft.gm_or(combatants.seat_of(who))
    for key in _meaningless_for(action):
        if getattr(command, key) is not UNSET:
            raise Refusal("bad_command", f"{action.name} has no {key} to change.")
    barred, changes = advice.board_bars(game, play), []
    for key, (turned_on, turned_off) in _SWITCHES.items():
        if (on := getattr(command, key)) is not UNSET:
            setattr(play, key, on)
            changes.append(turned_on if on else turned_off)
    if command.resolve is not UNSET and command.resolve != play.resolve:
        if not isinstance(who, Adventurer) or (command.resolve and not who.sheet.resolve):
            raise Refusal("not_now", "There is no Resolve to spend.")
        play.resolve = command.resolve
        if play.resolve:
            who.sheet.resolve -= 1
        else:
            who.sheet.regain_resolve()
        changes.append("spends 1 Resolve" if play.resolve else "spends no Resolve")
    if command.effect is not UNSET:
        play.effect = command.effect
        verb = "lifts" if action.id == "recover" else "inflicts"
        changes.append(f"{verb} {EFFECTS[command.effect].name}")
    if command.zone is not UNSET:
        play.zone = draft.zone(command.zone)
        changes.append(f"leads to {zones.say_zone(game, play.zone)}")
    if command.disposition is not UNSET:
        if draft.seat != GM:
            raise Refusal("not_yours", "The GM decides where a Disposition goes.")
        play.disposition = checked_name(command.disposition)
        changes.append(f"moves the Disposition to {named(play.disposition)}")
    if command.target is not UNSET:
        figure = draft.figure(command.target)
        if not action.aims_at or len(play.targets) >= limits.TARGETS:
            raise Refusal("bad_command", f"{action.name} cannot take another target.")
        if all(target.id != figure.id for target in play.targets):
            play.targets.append(Target(id=figure.id))
            changes += _pay_for_a_target(draft, play)
        changes.append(f"targets {combatants.say_figure(game, figure)}")
    if changes:
        by = "" if draft.seat == combatants.seat_of(who) else ", says the GM"
        draft.say(f"{say_play(game, play)} now {listed(changes)}{by}.")
    note_new(draft, play, [bar for bar in advice.board_bars(game, play) if bar not in barred])


def _pay_for_a_target(draft: Draft, play: Play) -> list[str]:
    who, count = combatants.combatant(draft.game, play.actor), len(play.targets)
    ability = ability_of(who, play.ability, play.mode)
    if not ability or ability.surcharge(count, 0) == ability.surcharge(count - 1, 0):
        return []
    using.owe_dooms(draft, play, ability, 1)
    note_new(draft, play, [costs.bar(who, [Spend("resolve")])])
    if not costs.pay(draft, who, [Spend("resolve")]):
        return []
    play.paid["resolve"] = play.paid.get("resolve", 0) + 1
    return ["costs 1 more Resolve"]


def note_new(draft: Draft, play: Play, bars: list[str]) -> None:
    new = [bar for bar in bars if bar and bar not in play.exceptions]
    play.exceptions += new
    draft.note_exceptions(combatants.combatant(draft.game, play.actor), new)


class AddDoom(Command, frozen=True):
    """GM: spend a greater doom on a pending action, riding on it or for favor."""

    play: int
    card: Id
    use: Literal["rider", "favor"]
    doom: Name = ""
    ability: Id | None = None
    mode: Small = 0


@for_the_gm
def add_doom(draft: Draft, command: AddDoom) -> None:
    play = draft.play(command.play)
    who = draft.own_combatant(play.actor)
    if play.rider if command.use == "rider" else play.favor_card:
        raise Refusal("not_now", "That action already has such a doom.")
    card = draft.from_hand(command.card)
    about, bar = say_play(draft.game, play), advice.doom_bar(card)
    if command.use == "favor":
        play.favor_card, doom = card, f"{card_name(card)} for favor"
    elif command.ability:
        ability = using.find(who, command.ability, command.mode)
        if play.ability or ability.use.action != play.action:
            raise Refusal("not_now", f"{ability.trait.name} cannot ride on that action.")
        play.rider, play.ability, play.mode = card, command.ability, command.mode
        doom, bar = playing.say_rider(card, ability.trait.name), advice.rider_bar(card, ability.use)
    else:
        play.rider, play.doom = card, command.doom
        doom = playing.say_rider(card, command.doom)
    draft.say(f"{about} now has {doom}.", "action")
    note_new(draft, play, [bar])
