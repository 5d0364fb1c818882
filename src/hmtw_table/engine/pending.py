"""Changes to an action while it lies on the table: its player's choices and the GM's rulings."""

from typing import Any

from msgspec import UNSET, structs

from hmtw_table.engine import advice, combatants, limits, zones
from hmtw_table.engine.actions import ACTIONS
from hmtw_table.engine.advice import Actor
from hmtw_table.engine.cards import card_name
from hmtw_table.engine.commands.challenge import AddDoom, Amend, Overrule
from hmtw_table.engine.draft import Draft
from hmtw_table.engine.effects import EFFECTS, ROUGHHOUSE
from hmtw_table.engine.refusal import Refusal
from hmtw_table.engine.state import GM, Adventurer, Answer, Figure, Game, Play, Target
from hmtw_table.engine.terms import EffectId
from hmtw_table.engine.words import listed, named

_SWITCHES = {"favor": "favor", "disfavor": "disfavor", "missile": "a missile", "bomb": "a bomb"}
_FAVORS = {-1: "disfavor", 0: "neither favor nor disfavor", 1: "favor"}


def say_play(game: Game, play: Play) -> str:
    who = combatants.say_name(combatants.combatant(game, play.actor))
    return f"the {ACTIONS[play.action].name} of {who}"


def movers(game: Game, play: Play) -> list[Figure]:
    """Who goes when a group moves: those named, or else all that are free to and near enough."""
    action = ACTIONS[play.action]
    figures = Actor(game, combatants.combatant(game, play.actor), play.members).figures
    if play.members:
        return figures
    free = [f for f in figures if not any(action.id in EFFECTS[e].forbids for e in f.effects)]
    near = [f for f in free if play.zone in zones.destinations(game, [f], action.zones)]
    return near or free or figures


def track_threats(game: Game, play: Play) -> None:
    """Keep the foes being left among a move's targets, as engagements come and go."""
    if not ACTIONS[play.action].zones:
        return
    foes = [foe for f in movers(game, play) for foe in combatants.engaged_with(game, f.id)]
    play.targets = [target for target in play.targets if not target.engaged or target.id in foes]
    listed_already = {target.id for target in play.targets}
    play.targets += [
        Target(id=foe, engaged=True) for foe in dict.fromkeys(foes) if foe not in listed_already
    ]


def effect_choices(game: Game, play: Play) -> list[EffectId]:
    if play.action == "roughhouse":
        return [effect for effect in ROUGHHOUSE if effect != "displace" or len(game.zones) > 1]
    if play.action == "recover":
        figures = Actor(game, combatants.combatant(game, play.actor), play.members).figures
        return list(dict.fromkeys(effect for figure in figures for effect in figure.effects))
    return []


def chosen_effect(game: Game, play: Play) -> EffectId | None:
    return play.effect or next(iter(effect_choices(game, play)), None)


def displaced_to(game: Game, play: Play, figure: Figure) -> str:
    return play.zone or next(iter(zones.destinations(game, [figure], 1)), figure.zone)


def amend(draft: Draft, command: Amend) -> None:
    game, play = draft.game, draft.play(command.play)
    who, action = combatants.combatant(game, play.actor), ACTIONS[play.action]
    draft.gm_or(combatants.seat_of(who))
    changes = []
    for key, words in _SWITCHES.items():
        if (on := getattr(command, key)) is not UNSET:
            setattr(play, key, on)
            changes.append(words if on else f"not {words}" if " " in words else f"no {words}")
    if command.resolve is not UNSET and command.resolve != play.resolve:
        if not isinstance(who, Adventurer) or (command.resolve and not who.sheet.resolve):
            raise Refusal("not_now", "There is no Resolve to spend.")
        play.resolve = command.resolve
        if play.resolve:
            who.sheet.resolve -= 1
        else:
            who.sheet.regain_resolve()
        changes.append("1 Resolve spent" if play.resolve else "its Resolve taken back")
    if command.effect is not UNSET:
        play.effect = command.effect
        changes.append(EFFECTS[command.effect].name)
        if action.id == "roughhouse" and command.effect not in ROUGHHOUSE:
            play.exceptions.append("That is not one of Roughhouse’s four choices.")
            draft.note_exceptions(who, play.exceptions[-1:])
    if command.zone is not UNSET:
        play.zone = draft.zone(command.zone)
        changes.append(f"to {zones.say_zone(game, play.zone)}")
    if command.disposition is not UNSET:
        if draft.seat != GM:
            raise Refusal("not_yours", "The GM decides where a Disposition goes.")
        play.disposition = command.disposition
        changes.append(f"towards {named(command.disposition)}")
    if command.target is not UNSET:
        figure = draft.figure(command.target)
        if not action.aims_at or len(play.targets) >= limits.TARGETS:
            raise Refusal("bad_command", f"{action.name} cannot take another target.")
        if all(target.id != figure.id for target in play.targets):
            play.targets.append(Target(id=figure.id))
        changes.append(f"against {combatants.say_figure(game, figure)}")
    draft.say(f"{draft.who} set {say_play(game, play)}: {listed(changes) or 'as it was'}.")


def add_doom(draft: Draft, command: AddDoom) -> None:
    play = draft.play(command.play)
    who = draft.own_combatant(play.actor)
    if play.rider if command.use == "rider" else play.favor_card:
        raise Refusal("not_now", "That action already has such a doom.")
    card = draft.from_hand(command.card)
    if command.use == "rider":
        play.rider, play.doom = card, command.doom
        use = f"riding on it ({named(command.doom)})" if command.doom else "riding on it"
    else:
        play.favor_card, use = card, "for favor"
    draft.say(f"The GM added {card_name(card)} to {say_play(draft.game, play)}, {use}.", "action")
    if bar := advice.doom_bar(card):
        draft.note_exceptions(who, [bar])


def _ruled_on(play: Play, command: Overrule) -> Play | Target | Answer:
    if command.target is None and command.answer is None:
        return play
    parts: list[Target | Answer] = [*play.targets, *play.answers]
    for part in parts:
        if part.id in (command.target, command.answer):
            return part
    raise Refusal("stale", "That is no longer part of this action.")


def _say_ruling(key: str, ruling: Any) -> str:
    if ruling is None:
        return "no attribute" if key == "suit" else f"{key} as the table has it"
    match key:
        case "success":
            return "a success" if ruling else "a failure"
        case "favor":
            return _FAVORS[ruling]
        case "modifier":
            return f"{ruling:+d}"
        case "suit" | "harm":
            return str(ruling).title()
    return f"{key} {ruling}"


def overrule(draft: Draft, command: Overrule) -> None:
    game, play = draft.game, draft.play(command.play)
    part = _ruled_on(play, command)
    rulings = {
        key: ruling
        for key, ruling in structs.asdict(command).items()
        if ruling is not UNSET and key not in ("play", "target", "answer")
    }
    for key, ruling in rulings.items():
        if not hasattr(part, key) or (key == "favor" and not isinstance(part, Target)):
            raise Refusal("bad_command", f"There is no “{key}” to rule on there.")
        setattr(part, key, ruling)
    if part is play and "suit" in rulings:
        play.adds = True
    about = say_play(game, play)
    if isinstance(part, Target):
        about += f", against {combatants.say_figure(game, combatants.figure(game, part.id))}"
    elif isinstance(part, Answer):
        about = f"the {ACTIONS[part.kind].name} on {about}"
    said = listed(_say_ruling(key, ruling) for key, ruling in rulings.items()) or "no change"
    draft.say(f"The GM ruled on {about}: {said}.", "exception")
