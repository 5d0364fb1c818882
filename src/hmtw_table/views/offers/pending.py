"""Offers about the actions on the table, and the Wounds that wait for a choice."""

from collections.abc import Iterator
from typing import Any, get_args

from hmtw_table.engine.base.cards import in_order, is_greater_doom
from hmtw_table.engine.base.vocabulary import AnswerKind
from hmtw_table.engine.board import combatants, gear, statuses, wounds
from hmtw_table.engine.book.actions import ACTIONS
from hmtw_table.engine.book.dispositions import one_step_from
from hmtw_table.engine.book.effects import EFFECTS
from hmtw_table.engine.book.gear import GUARDS
from hmtw_table.engine.challenge.plays import facedown, pending
from hmtw_table.engine.challenge.plays.advice import figures_in
from hmtw_table.engine.challenge.results import resolving
from hmtw_table.engine.challenge.results.reckoning import Reckoning
from hmtw_table.engine.state.adventurer import Adventurer
from hmtw_table.engine.state.challenge import Play
from hmtw_table.engine.state.enemy import Enemy
from hmtw_table.engine.state.hands import GM
from hmtw_table.engine.state.table import Game
from hmtw_table.views.offers import abilities
from hmtw_table.views.types import Offer


def _could_gain(game: Game, who: Adventurer, play: Play) -> bool:
    """Resolve buys favor, which does not stack."""
    reckoning = Reckoning(game, play)
    leanings = [*map(reckoning.leaning, play.targets)] or [reckoning.leaning()]
    return bool(who.sheet.resolve) and not all(leaning.favored for leaning in leanings)


def _victims(game: Game, play: Play) -> Iterator[Offer]:
    attackers = [figure.id for figure in figures_in(game, play)] if play.answers else []
    for answer in play.answers if game.sums and len(attackers) > 1 else ():
        if answer.kind == "riposte":
            command = {"type": "overrule", "play": play.id, "answer": answer.id}
            yield Offer(command, {"victim": attackers}, False, "Riposte strikes")


def _amendments(game: Game, seat: str, play: Play) -> Iterator[Offer]:
    who = combatants.combatant(game, play.actor)

    def amend(field: str, values: list[Any], label: str, *, expected: bool = False) -> Offer:
        return Offer({"type": "amend", "play": play.id}, {field: values}, expected, label)

    if not game.sums:
        return
    if ACTIONS[play.action].has_value and play.reused is None:
        yield amend("favor", [not play.favor], "Favor")
        yield amend("disfavor", [not play.disfavor], "Disfavor")
        if (
            isinstance(who, Adventurer)
            and seat == who.id
            and (play.resolve or _could_gain(game, who, play))
        ):
            yield amend(
                "resolve",
                [not play.resolve],
                "Buy favor, 1 Resolve" if play.action == "speak_incantation" else "Spend Resolve",
            )
    if play.action == "use_item" and play.targets and not play.ability:
        yield amend("bomb", [not play.bomb], "Bomb")
    if effects := pending.effect_choices(game, play):
        yield amend("effect", effects, "Effect")
    effect = pending.chosen_effect(game, play)
    if effect and EFFECTS[effect].moves and play.targets:
        here = combatants.figure(game, play.targets[0].id).zone
        if elsewhere := [zone.id for zone in game.zones if zone.id != here]:
            yield amend("zone", elsewhere, f"{EFFECTS[effect].name} to")
    if play.action == "banter" and seat == GM and play.targets:
        listener = combatants.combatant(game, play.targets[0].id)
        if isinstance(listener, Enemy):
            yield amend("disposition", one_step_from(listener.sheet.disposition), "Disposition")
    if resolving.awaits_next_blow(game, play):
        foes = resolving.next_in_reach(game, play)
        yield amend("target", foes, "Strike next", expected=seat == combatants.seat_of(who))


def _dooms(game: Game, play: Play) -> Iterator[Offer]:
    greater = [card for card in in_order(game.hands[GM].cards) if is_greater_doom(card)]
    if play.actor not in game.enemies:
        return
    yield from abilities.to_add(game, play)
    if not greater:
        return
    command = {"type": "add_doom", "play": play.id}
    if not play.rider:
        yield Offer({**command, "use": "rider"}, {"card": greater}, False, "Ride on it")
    if not play.favor_card and ACTIONS[play.action].has_value:
        yield Offer({**command, "use": "favor"}, {"card": greater}, False, "Discard for favor")


def _turn_ups(game: Game, seat: str, play: Play) -> Iterator[Offer]:
    for who in combatants.own_combatants(game, seat):
        for laid in who.facedown:
            own_kind = facedown.kind_of(laid)
            extra = [kind for kind in get_args(AnswerKind) if kind != "aim" and not laid.action]
            for kind in [own_kind] if own_kind else extra:
                if wards := facedown.may_cover(game, who, laid, kind, play):
                    bar = facedown.turn_up_bar(game, who, laid, play)
                    suit = ACTIONS[kind].suit if laid.adds else None
                    yield Offer(
                        {"type": "turn_up", "play": play.id, "card": laid.card, "kind": kind},
                        {"target": wards} if kind in ("dodge", "riposte") else {},
                        laid.action is not None and not bar,
                        f"Turn up {ACTIONS[kind].name}",
                        bonus=statuses.attribute(game, who, suit) if suit else None,
                        suit=suit,
                        exception=bar,
                        likely=int(kind != "dodge" or _threatens(game, play, wards)),
                    )


def _threatens(game: Game, play: Play, wards: list[str]) -> bool:
    """A Dodge is wasted on an action that already misses."""
    clashes = Reckoning(game, play).clashes() if game.sums else []
    return not set(wards) <= {clash.target for clash in clashes if not clash.success}


def _applying(game: Game) -> str:
    last = len(game.pending) == 1 and not game.acting
    return "Apply and go on" if last and game.pace != "by_hand" else "Apply"


def offers(game: Game, seat: str) -> Iterator[Offer]:
    for play in game.pending:
        if seat == GM:
            # Minor actions go in any order, but nothing goes before an interrupt.
            first = game.pending[0]
            may_go = play is first or first.timing == play.timing == "minor"
            cleaving = game.sums and resolving.awaits_next_blow(game, play)
            apply = {"type": "apply", "play": play.id}
            if game.pace != "by_hand":
                apply["go_on"] = True
            label = "No further blow" if cleaving else _applying(game)
            yield Offer(apply, {}, may_go and not cleaving, label)
            yield Offer({**apply, "void": True}, {}, False, "No effect")
            yield from _dooms(game, play)
            yield from _victims(game, play)
        if seat in (GM, play.actor):
            yield from _amendments(game, seat, play)
        yield from _turn_ups(game, seat, play)


def wound_offers(game: Game, seat: str) -> Iterator[Offer]:
    """For each adventurer's oldest Wound, since marking it changes what the next allows."""
    if not game.wounds:
        return
    oldest = {wound.adventurer: wound for wound in reversed(game.wounds)}
    for key, wound in reversed(oldest.items()):
        if seat not in (GM, key):
            continue
        who = game.adventurers[key]
        legal = wounds.legal_marks(who, wound)
        notches: dict[str, str] = {
            kind: f"{gear.notches_left(gear.guard(who, kind))} left" for kind in GUARDS
        }
        talents = [talent.id for talent in who.talents if not talent.wounded]
        for mark in wounds.possible_marks(who):
            yield Offer(
                {"type": "choose_wound", "wound": wound.id, "mark": mark},
                {"talent": talents} if mark == "talent" and talents else {},
                mark in legal and seat == key,
                wounds.MARKS[mark][0],
                note=notches.get(mark, ""),
                exception="" if mark in legal else wounds.NOT_A_CHOICE,
            )
