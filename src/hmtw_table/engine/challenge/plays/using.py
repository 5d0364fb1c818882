"""Using a talent, spell or doom: what stands against it, and paying for it."""

from msgspec import structs

from hmtw_table.engine.base.cards import card_name, value
from hmtw_table.engine.base.limits import Id, Label, Small
from hmtw_table.engine.base.refusal import Refusal
from hmtw_table.engine.base.reuse import reused
from hmtw_table.engine.base.words import counted, listed, named, possessive
from hmtw_table.engine.board import (
    aliases,
    combatants,
    costs,
    moments,
    picking,
    piles,
    statuses,
    traits,
)
from hmtw_table.engine.board.aiming import Aim, aimed
from hmtw_table.engine.board.command import Command, for_any_seat
from hmtw_table.engine.board.draft import Draft
from hmtw_table.engine.board.outcomes import carry_out_all
from hmtw_table.engine.board.traits import Ability
from hmtw_table.engine.book.traits import questions
from hmtw_table.engine.book.traits.outcomes import Judge, Outcome, Remark
from hmtw_table.engine.book.traits.paying import kind_bar
from hmtw_table.engine.book.traits.trait import Use
from hmtw_table.engine.challenge.plays.advice import (
    TOO_FAR,
    Actor,
    actor_of,
    figures_in,
    is_hostile,
)
from hmtw_table.engine.state.adventurer import Adventurer
from hmtw_table.engine.state.challenge import Play, Reaction
from hmtw_table.engine.state.companion import Companion
from hmtw_table.engine.state.hands import GM
from hmtw_table.engine.state.phase import in_round
from hmtw_table.engine.state.table import Combatant, Figure, Game


def find(who: Combatant, key: str, mode: int) -> Ability:
    if ability := traits.ability_of(who, key, mode):
        return ability
    raise Refusal("not_found", f"{combatants.say_name(who)} has no such ability to use.")


def note_use(game: Game, who: Combatant, ability: Ability) -> None:
    if ability.use.once and in_round(game):
        who.used[ability.trait.id] = game.beat


def owe_dooms(draft: Draft, play: Play, ability: Ability, resolve: int) -> None:
    """A creature discards one for each extra Resolve, which is past taking back."""
    if resolve and ability.power and ability.power.discard:
        draft.game.hands[GM].owed += resolve
        play.showed = True
        draft.say(f"The GM is to discard {counted(resolve, 'more greater doom')} for it.", "card")


@reused
def has_turn(game: Game, who: Combatant) -> bool:
    """Before or after its card, until the minor actions begin."""
    return game.stage == "turns" and (who.id in game.acting or who.id in game.acted)


def upon_declaring(draft: Draft, play: Play) -> None:
    """What happens as an action is declared, such as a charge, is past taking back."""
    game, actor = draft.game, actor_of(draft.game, play)
    if not game.sums:
        return
    own, said = actor.figures[0], len(draft.lines)
    for target in [draft.figure(target.id) for target in play.targets] or [own]:
        deed = structs.replace(
            actor.deed(play.action, missile=play.missile),
            target=traits.traits_of(game, [target]) if play.targets else None,
            harmful=is_hostile(game, play, target),
            card=value(play.card),
        )
        aim = Aim(own.id, target.id, play.zone, play.id)
        carry_out_all(draft, aimed(game, questions.follows(deed, "declared"), aim))
    play.showed |= len(draft.lines) > said


def under_attack(game: Game, play: Play, who: Combatant) -> list[Figure]:
    """Its figures at which another's action is aimed."""
    aimed_at = (it.id for it in play.targets if not it.engaged and play.actor != who.id)
    return [combatants.figure(game, key) for key in aimed_at if statuses.owner(key) == who.id]


class UseAbility(Command, frozen=True, tag="use"):
    """Use an ability that is no action. `card` is what it discards, and `play` what it answers."""

    actor: Id
    ability: Id
    mode: Small = 0
    card: Id | None = None
    target: Id | None = None
    zone: Id | None = None
    play: int | None = None
    option: Label = ""
    detail: Label = ""
    text: Label = ""


def _check(ability: Ability, command: UseAbility) -> None:
    use = ability.use
    if use.action:
        raise Refusal("bad_command", f"{ability.name} is played with a card, as an action.")
    takes = {
        "card": (use.discard, command.card),
        "target": (use.aims_at and not use.everyone, command.target),
        "zone": (use.zone, command.zone),
        "action to answer": (use.answers, command.play),
    }
    for what, (wanted, given) in takes.items():
        if bool(wanted) != bool(given):
            raise Refusal(
                "bad_command", f"{ability.name} takes {'one' if wanted else 'no'} {what}."
            )


def outcomes_of(actor: Actor, use: Use, aim: Aim, targets: list[Figure]) -> list[Outcome]:
    game, outcomes = actor.game, []
    for target in targets:
        deed = actor.deed_on(use.action or "other", target)
        each = [*(use.instead or ()), *use.also]
        if why := each and questions.thwarted(deed):
            each = [Remark(f"was not affected ({why})")]
        outcomes += aimed(
            game, questions.landed(deed, each), structs.replace(aim, target=target.id)
        )
    return outcomes + aimed(game, use.then, aim)


def reactor(game: Game, play: Play, who: Combatant, use: Use) -> Figure | None:
    """The figure that could answer this action in this way."""
    if use.answers == "own":
        return figures_in(game, play)[0] if play.actor == who.id else None
    attacked = (it for it in under_attack(game, play, who) if not isinstance(it, Companion))
    return next(attacked, None)


def has_reacted(play: Play, own: Figure, ability: Ability) -> bool:
    return any((it.by, it.ability) == (own.id, ability.trait.id) for it in play.reactions)


def _react(game: Game, play: Play, who: Combatant, ability: Ability) -> tuple[Figure, Figure]:
    """Gives who reacts, and to whom."""
    use, name = ability.use, combatants.say_name(who)
    if not (own := reactor(game, play, who, use)):
        whose = possessive(name) if use.answers == "own" else f"aimed at {name}"
        raise Refusal("not_now", f"That action is not {whose}.")
    if use.passive:
        if has_reacted(play, own, ability):
            raise Refusal("stale", f"{ability.trait.name} already tells on that action.")
        play.reactions.append(Reaction(by=own.id, ability=ability.trait.id, mode=ability.mode))
    play.showed = True
    return own, figures_in(game, play)[0]


@for_any_seat
def use_ability(draft: Draft, command: UseAbility) -> None:
    game, who = draft.game, draft.own_combatant(command.actor)
    ability = find(who, command.ability, command.mode)
    _check(ability, command)
    actor, use = Actor(game, who, ability=ability, cuts_in=True), ability.use
    action, own = actor.action("other"), actor.figures[0]
    zone, other = command.zone and draft.zone(command.zone), own
    picks = picking.picks_for(game, who, use)
    made = picking.settled(ability.name, picks, command.given())
    if command.play:
        own, other = _react(game, draft.play(command.play), who, ability)
    other = draft.figure(command.target) if command.target else other
    targets = actor.everyone(action, zone) if use.everyone else [other]
    bars = [actor.ability_bar(on_turn=has_turn(game, who)), actor.once_bar()]
    bars.append(costs.bar(who, ability.cost(who)))
    bars.append(actor.target_bar(action, other) if command.target else "")
    bars.append(TOO_FAR if zone and zone not in (actor.destinations(action) or ()) else "")
    spent = costs.say_paid(costs.pay(draft, who, ability.cost(who)))
    bars.append(moments.bar(game, who, use))
    moments.take(draft, who, use, ability.name)
    note_use(game, who, ability)
    if use.discard and command.card:
        piles.discard(game, [draft.from_hand(command.card)])
        bars.append(kind_bar(command.card, use.discard))
        spent.insert(0, card_name(command.card))
    if use.aside:
        draft.label, draft.secret = "The GM said how things stand.", ability.name
    else:
        whom = listed(combatants.say_figure(game, it) for it in targets if use.aims_at)
        on, paying = whom and f" on {whom}", f", for {listed(spent)}" if spent else ""
        aliases.drop(draft, who)
        words = f" (“{named(made['text'])}”)" if made.get("text") else ""
        draft.say(f"{combatants.say_name(who)} used {ability.title}{words}{on}{paying}.", "action")
        draft.note_exceptions(who, [bar for bar in bars if bar])
        if isinstance(who, Adventurer) and Judge() in use.then and ability.trait.rule:
            draft.say(f"For the GM: {named(ability.trait.rule)}")
    # With no sums no result is worked out, but what was picked still comes about.
    if game.sums or picks or use.moment:
        aim = Aim(own.id, other.id, zone, command.play or 0)
        carry_out_all(draft, picking.filled(outcomes_of(actor, use, aim, targets), made))
    draft.unseen = use.aside and not draft.lines
