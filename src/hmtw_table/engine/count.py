"""The count: turns, minor actions, and the end of the round and of the Challenge."""

from hmtw_table.engine import combatants, initiative, piles, playing, zones
from hmtw_table.engine.actions import ACTIONS
from hmtw_table.engine.commands.challenge import Continue, EndChallenge, PassMinor, Skip, Wait
from hmtw_table.engine.draft import Draft
from hmtw_table.engine.refusal import Refusal
from hmtw_table.engine.state import GM, GM_DRAW, Adventurer, Combatant, Game
from hmtw_table.engine.terms import Stage
from hmtw_table.engine.words import listed


def _enter(draft: Draft, stage: Stage) -> None:
    draft.game.stage, draft.game.step = stage, draft.new_id()


def still_to_come(game: Game) -> list[Combatant]:
    return [
        who
        for who in combatants.everyone(game)
        if not who.had_turn and combatants.initiative_of(game, who)
    ]


def is_last_count(game: Game) -> bool:
    return not any(map(combatants.fights, still_to_come(game)))


def may_minor(game: Game, who: Combatant) -> bool:
    return game.stage == "minors" and who.id not in game.acted and combatants.fights(who)


def undecided(game: Game) -> list[Adventurer]:
    """Players who could still declare a minor action in the open window."""
    return [
        who
        for who in game.adventurers.values()
        if may_minor(game, who) and game.hands[who.id].cards
        if not who.queued and who.passed == "no"
    ]


def declared(game: Game) -> list[Combatant]:
    return [who for who in combatants.everyone(game) if who.queued and may_minor(game, who)]


def _drop_the_idle(draft: Draft) -> None:
    """Nobody waits for one who cannot act. Hand sizes are public, so this tells nothing."""
    game = draft.game
    for who in [combatants.combatant(game, key) for key in game.acting]:
        if not combatants.fights(who):
            game.acting.remove(who.id)
        elif not game.hands[combatants.seat_of(who)].cards:
            game.acting.remove(who.id)
            draft.say(f"{combatants.say_name(who)} had no cards, and was skipped.")


def _advance(draft: Draft) -> None:
    """Run the count on to the next number on which someone can act."""
    game = draft.game
    game.acting, game.acted, game.beat = [], [], draft.new_id()
    while not game.acting and (waiting := still_to_come(game)):
        lowest = min(combatants.defence_of(game, who) for who in waiting)
        due = [who for who in waiting if combatants.defence_of(game, who) == lowest]
        # After a Guard or a late arrival the number may be behind the count: they act next.
        game.count = max(game.count, lowest)
        for who in due:
            who.had_turn = True
            initiative.turn_up(draft, who)
        acting = [who for who in due if combatants.fights(who)]
        for who in acting:
            playing.unqueue(game, who)
        if acting:
            names = listed(map(combatants.say_name, acting))
            draft.say(f"{'Tie on' if len(acting) > 1 else 'Count'} {lowest}: {names}.", "count")
        game.acting = [who.id for who in acting]
        _drop_the_idle(draft)
    _enter(draft, "turns" if game.acting else "closing")


def run_on(draft: Draft) -> None:
    """Make every move that needs nobody's word."""
    game = draft.game
    if game.stage == "turns":
        _drop_the_idle(draft)
    if game.pending or game.acting:
        return
    if game.stage == "turns" and game.acted:
        _enter(draft, "minors")
    elif game.stage in ("turns", "resolving") or (
        game.stage == "closing" and not is_last_count(game)
    ):
        _advance(draft)


def _close_minors(draft: Draft) -> None:
    game = draft.game
    revealing = declared(game)
    for who in game.adventurers.values():
        if who.passed == "once":
            who.passed = "no"
    if not revealing and is_last_count(game):
        end_round(draft)
        return
    _enter(draft, "resolving")
    plays = [(who, who.queued) for who in revealing if who.queued]
    # Facedown actions and Guards go down first, so they answer what is revealed with them.
    for actor, play in sorted(plays, key=lambda pair: not ACTIONS[pair[1].action].hidden):
        actor.queued = None
        playing.declare(draft, actor, play)


def go_on(draft: Draft, command: Continue) -> None:
    game = draft.game
    draft.at_step(command.step)
    initiative.require_round(game)
    if game.pending:
        raise Refusal("not_now", "An action is still on the table. Apply it first.")
    for seat in draft.table.seats.values():
        seat.waiting = False
    if game.stage == "initiative":
        draft.label = "The count began."
        for who in initiative.lacking(game):
            if isinstance(who, Adventurer):
                initiative.lay_at_random(draft, who)
        _advance(draft)
    elif game.stage == "turns":
        names = listed(combatants.say_name(combatants.combatant(game, key)) for key in game.acting)
        draft.say(f"The GM moved past {names}.")
        game.acting = []
    elif game.stage == "minors":
        draft.label = f"The GM closed the minor actions of count {game.count}."
        _close_minors(draft)
    else:
        end_round(draft)


def skip(draft: Draft, command: Skip) -> None:
    who = draft.combatant(command.actor)
    draft.gm_or(combatants.seat_of(who))
    draft.at_step(command.step)
    if who.id not in draft.game.acting:
        raise Refusal("not_now", "There is no turn to skip.")
    draft.game.acting.remove(who.id)
    name = combatants.say_name(who)
    own = combatants.seat_of(who) == draft.seat
    draft.say(f"{name} skipped their turn." if own else f"The GM moved past {name}.")


def pass_minor(draft: Draft, command: PassMinor) -> None:
    initiative.require_round(draft.game)
    if draft.seat == GM:
        raise Refusal("not_yours", "The GM passes by pressing Continue.")
    who = draft.game.adventurers[draft.seat]
    who.passed = command.scope
    if command.scope != "no":
        playing.unqueue(draft.game, who)
    draft.label = f"{draft.who} {'stopped passing' if command.scope == 'no' else 'passed'}."


def wait(draft: Draft, command: Wait) -> None:
    if draft.seat == GM:
        raise Refusal("not_yours", "The table already waits for the GM.")
    draft.table.seats[draft.seat].waiting = command.on


def withdraw(game: Game, who: Combatant, *, kept: bool = False) -> None:
    """Discard what a combatant has on the table. Kept extra cards stay unless `kept`."""
    playing.unqueue(game, who)
    if card := initiative.give_up(game, who):
        piles.discard(game, [card])
    for laid in list(who.facedown):
        if kept or laid.action or laid.card not in game.kept:
            who.facedown.remove(laid)
            piles.discard(game, [laid.card])


def discard_hand(game: Game, seat: str, *, kept: bool = False) -> None:
    hand = game.hands[seat]
    going = [card for card in hand.cards if kept or card not in game.kept]
    hand.cards = [card for card in hand.cards if card not in going]
    hand.owed = 0
    piles.discard(game, going)


def clear_round(draft: Draft) -> None:
    game = draft.game
    for play in game.pending:
        piles.discard(game, playing.all_cards(play))
    for who in combatants.everyone(game):
        playing.unqueue(game, who)
        if card := initiative.give_up(game, who):
            piles.discard(game, [card])
        who.had_turn, who.passed = False, "no"
    for seat in game.hands:
        discard_hand(game, seat)
    game.pending, game.acting, game.acted, game.count = [], [], [], 0
    _enter(draft, "between" if game.round else "crawl")


def end_round(draft: Draft) -> None:
    draft.say(f"Round {draft.game.round} ended.", "count")
    clear_round(draft)


def end_challenge(draft: Draft, command: EndChallenge) -> None:
    game = draft.game
    draft.at_step(command.step)
    if not game.round:
        raise Refusal("not_now", "No Challenge is under way.")
    draft.say("The Challenge is over.", "round")
    game.round = 0
    clear_round(draft)
    for who in combatants.everyone(game):
        withdraw(game, who)
        who.unloaded = False
    for enemy in list(game.enemies.values()):
        if command.clear or not combatants.stands(enemy):
            withdraw(game, enemy, kept=True)
            del game.enemies[enemy.id]
    if command.clear:
        zones.lay_out(draft, [])
    game.engaged = []
    game.hands[GM].size = GM_DRAW
