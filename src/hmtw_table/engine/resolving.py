"""Applying an action: what it will do, and doing it."""

from hmtw_table.engine import combatants, fate, items, pending, piles, wounds, zones
from hmtw_table.engine.commands.challenge import Apply
from hmtw_table.engine.draft import Draft
from hmtw_table.engine.effects import EFFECTS
from hmtw_table.engine.outcome import Clash, Retort, spell_out
from hmtw_table.engine.playing import all_cards
from hmtw_table.engine.state import Adventurer, Enemy, Figure, Play
from hmtw_table.engine.sums import Reckoning, is_blow
from hmtw_table.engine.words import listed, named

_VERDICTS = {"parting": "a parting Wound"}


def _inflicts(reckoning: Reckoning) -> bool:
    """Its Effect falls on its targets: Roughhouse's choice, or one added to a spell or item."""
    return reckoning.action.against == "initiative"


def preview(reckoning: Reckoning, clashes: list[Clash], retorts: list[Retort]) -> str:
    """What applying it will do, in a few words."""
    game, play = reckoning.game, reckoning.play
    if play.success is False:
        return "no effect"
    parts = []
    struck = [clash for clash in clashes if clash.wounds]
    if len({clash.harm for clash in struck}) == 1:
        parts.append(wounds.say_wounds(sum(clash.wounds for clash in struck), struck[0].harm))
    elif struck:
        parts.append(wounds.say_wounds(sum(clash.wounds for clash in struck), "normal"))
    won = any(clash.success for clash in clashes)
    effect = pending.chosen_effect(game, play)
    if reckoning.action.zones:
        parts.append(f"to {zones.say_zone(game, play.zone)}" if play.zone else "away")
    elif effect and play.action == "recover":
        parts.append(f"no longer {EFFECTS[effect].state}")
    elif effect and won and _inflicts(reckoning):
        parts.append(EFFECTS[effect].name)
    elif won and play.action == "banter" and play.disposition:
        parts.append(named(play.disposition))
    elif clashes and not struck:
        parts.append(next(clash.verdict for clash in clashes if clash.success == won))
    if any(retort.success for retort in retorts):
        parts.append("Riposte")
    return ", ".join(parts)


def apply(draft: Draft, command: Apply) -> None:
    game, play = draft.game, draft.play(command.play)
    for seat in draft.table.seats.values():
        seat.waiting = False
    about = pending.say_play(game, play)
    draft.label = f"The GM applied {about}."
    if command.void or play.success is False:
        draft.say(f"{about} came to nothing.", "result")
    elif not game.sums:
        draft.say(f"{about} was done.", "result")
    elif _resolve(draft, Reckoning(game, play)):
        return
    game.pending.remove(play)
    piles.discard(game, all_cards(play))


def _resolve(draft: Draft, reckoning: Reckoning) -> bool:
    """True if the action stays on the table, for an axe to strike again."""
    game, play = draft.game, reckoning.play
    clashes = reckoning.clashes()
    retorts = reckoning.retorts(clashes)
    was_standing = [figure for figure in reckoning.actor.figures if combatants.stands(figure)]
    for retort in (retort for retort in retorts if retort.first):
        _riposte(draft, retort)
    if was_standing and not any(map(combatants.stands, was_standing)):
        draft.say(f"{pending.say_play(game, play)} never landed.", "result")
        return False

    felled = None
    sent: set[str] = set()
    for clash in clashes:
        figure = combatants.figure(game, clash.target)
        stood = combatants.stands(figure)
        draft.say(_say_clash(clash), "result")
        _land(draft, reckoning, clash, figure, sent)
        if stood and not combatants.stands(figure):
            felled = clash
    _take_effect(draft, reckoning, clashes)
    for retort in (retort for retort in retorts if not retort.first):
        _riposte(draft, retort)
    return felled is not None and _cleave(draft, reckoning, felled)


def _say_clash(clash: Clash) -> str:
    verdict = _VERDICTS.get(clash.verdict, clash.verdict)
    if not clash.against:
        return f"{named(clash.name)}: {verdict}."
    notes = f" ({'; '.join(clash.notes)})" if clash.notes else ""
    sums = f"{spell_out(clash.terms)} against {spell_out(clash.against)}"
    return f"{named(clash.name)}: {sums}: {verdict}{notes}."


def _land(draft: Draft, reckoning: Reckoning, clash: Clash, foe: Figure, sent: set[str]) -> None:
    game, play, actor = draft.game, reckoning.play, reckoning.actor
    owner = combatants.combatant(game, foe.id)
    if reckoning.action.zones:
        going = pending.movers(game, play)
        caught = next(figure for figure in reckoning.facing(foe) if figure in going)
        wounds.deal(draft, caught, clash.wounds, clash.harm)
        return
    attack = play.action == "attack"
    wounds.deal(
        draft, foe, clash.wounds, clash.harm, past_shield=attack and actor.arms.beats_shields
    )
    if not clash.success:
        return
    if attack and reckoning.is_melee(foe) and combatants.opposed(actor.who, foe):
        near = [f for f in reckoning.facing(foe) if f.zone == foe.zone and f.id not in sent]
        for figure in near[: clash.mob] if combatants.fights(owner) else []:
            sent.add(figure.id)
            zones.engage(game, figure, foe)
    if _inflicts(reckoning) and (effect := pending.chosen_effect(game, play)):
        if effect == "displace":
            zone = pending.displaced_to(game, play, foe)
            draft.say(
                f"{named(clash.name)} was Displaced to {zones.say_zone(game, zone)}.", "result"
            )
            zones.move(draft, [foe], zone)
        else:
            wounds.inflict(draft, foe, effect)
    if play.action == "banter" and isinstance(owner, Enemy) and play.disposition:
        was = f" from {named(owner.sheet.disposition)}" if owner.sheet.disposition else ""
        owner.sheet.disposition = play.disposition
        name = combatants.say_name(owner)
        draft.say(f"{name}: Disposition went{was} to {named(play.disposition)}.", "result")


def _take_effect(draft: Draft, reckoning: Reckoning, clashes: list[Clash]) -> None:
    """What the action does to its own actor."""
    game, play, actor = draft.game, reckoning.play, reckoning.actor
    who, said = actor.who, len(draft.lines)
    if reckoning.action.zones:
        _go(draft, play)
    elif play.action == "recover" and (effect := pending.chosen_effect(game, play)):
        for figure in actor.figures:
            wounds.lift(draft, figure, effect)
    elif play.action == "reload":
        who.unloaded = False
    elif play.action == "attack" and play.missile:
        who.unloaded |= actor.arms.reloads
        hits = sum(clash.success for clash in clashes)
        if isinstance(who, Adventurer) and actor.arms.ammunition and who.sheet.ammunition:
            who.sheet.ammunition = max(0, who.sheet.ammunition - hits)
    elif isinstance(who, Adventurer):
        _take_personal_effect(draft, who, play)
    if play.rider and is_blow(play):
        doom = named(play.doom) if play.doom else "The greater doom"
        hit = [named(clash.name) for clash in clashes if clash.success]
        draft.say(f"{doom} fell on {listed(hit)}." if hit else f"{doom} was spent.", "result")
    if not clashes and len(draft.lines) == said:
        total = f": {spell_out(reckoning.terms())}" if reckoning.action.has_value else ""
        draft.say(f"{pending.say_play(game, play)} was done{total}.", "result")


def _take_personal_effect(draft: Draft, who: Adventurer, play: Play) -> None:
    match play.action:
        case "pull_from_belt" if play.text:
            items.pull(draft, who, "belt", play.text)
        case "pull_from_pack" if play.text:
            items.pull(draft, who, "pack", play.text)
        case "bid_lore":
            who.sheet.lore_bids = max(0, who.sheet.lore_bids - 1)
            draft.say(f"{combatants.say_name(who)} was answered, and spent a lore bid.", "result")
        case "test_fate":
            fate.call(draft, who, play.test_suit, play.text)


def _go(draft: Draft, play: Play) -> None:
    game = draft.game
    # One felled by a parting Wound stays where it fell.
    going = [f for f in pending.movers(game, play) if combatants.stands(f)]
    if not going:
        return
    for figure in going:
        zones.disengage(game, figure)
    where = f"reached {zones.say_zone(game, play.zone)}" if play.zone else "broke away"
    draft.say(f"{combatants.say_name(combatants.combatant(game, play.actor))} {where}.", "result")
    if play.zone:
        zones.move(draft, going, play.zone)


def _riposte(draft: Draft, retort: Retort) -> None:
    outcome = "wins" if retort.success else "fails"
    notes = f" ({'; '.join(retort.notes)})" if retort.notes else ""
    sums = f"{spell_out(retort.terms)} against {retort.against}"
    draft.say(f"The Riposte of {named(retort.name)}: {sums}: {outcome}{notes}.", "result")
    wounds.deal(draft, combatants.figure(draft.game, retort.victim), retort.wounds, retort.harm)


def next_for_the_axe(reckoning: Reckoning) -> list[str]:
    actor = reckoning.actor
    here = {figure.zone for figure in actor.figures}
    return [
        foe.id
        for foe in combatants.foes_of(reckoning.game, actor.who)
        if foe.zone in here and combatants.fights(combatants.combatant(reckoning.game, foe.id))
    ]


def _cleave(draft: Draft, reckoning: Reckoning, felled: Clash) -> bool:
    play, actor = reckoning.play, reckoning.actor
    if play.action != "attack" or not actor.arms.cleaves or not next_for_the_axe(reckoning):
        return False
    piles.discard(draft.game, [answer.card for answer in play.answers])
    play.reused, play.targets, play.answers = felled.total, [], []
    # A new id, so that a second press of Apply cannot waste the blow.
    play.id, play.modifier, play.showed = draft.new_id(), 0, True
    name = combatants.say_name(actor.who)
    draft.say(f"The axe of {name} may carry its {felled.total} on to another foe.", "action")
    return True
