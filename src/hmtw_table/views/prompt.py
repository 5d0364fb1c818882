"""The one line that says what the table is waiting for, and from whom."""

from collections.abc import Iterable

from hmtw_table.engine.base.words import listed, sentence
from hmtw_table.engine.board import choices, combatants
from hmtw_table.engine.board.gear import weapon_id
from hmtw_table.engine.book.weapons import WEAPONS
from hmtw_table.engine.challenge import initiative
from hmtw_table.engine.challenge.plays import pending
from hmtw_table.engine.challenge.results import resolving
from hmtw_table.engine.challenge.round import count
from hmtw_table.engine.crawl import ambush, exploring
from hmtw_table.engine.fate import fate
from hmtw_table.engine.prep import levels
from hmtw_table.engine.state.challenge import Play
from hmtw_table.engine.state.hands import GM
from hmtw_table.engine.state.phase import in_round
from hmtw_table.engine.state.table import Combatant, Game, Table
from hmtw_table.views import stay
from hmtw_table.views.clock import is_passing
from hmtw_table.views.types import ClockView

_UNLAID = "An Initiative is to be laid"
_PUSH = "push fate, or let the result stand"


class Prompt:
    """Made from public facts alone. Each seat that is waited for gets its own words."""

    def __init__(self, table: Table) -> None:
        self.game = game = table.game
        self.own: dict[str, str] = {}
        self._owing: dict[str, dict[str, str]] = {}
        self.owed = ""  # before the clock may run
        self.others = self._stage()
        self._routine = self.own.get(GM)
        self._retreat(game)
        self._asides(game)
        if waiting := [key for key, seat in table.seats.items() if seat.waiting]:
            self._wait(waiting)

    def leave_to(self, clock: ClockView) -> bool:
        """Stop asking the GM for what the clock will do, unless it cannot. Says whether it did."""
        if (clock.held and not is_passing(clock)) or self.own.get(GM) != self._routine:
            return False
        self.own.pop(GM, None)
        if clock.does == "lands":
            play = pending.say_play(self.game, self.game.pending[0])
            self.others = f"{sentence(play)} lands unless someone cuts in."
        elif clock.does == "begins":
            self.others = "All Initiative is laid. The count is about to begin."
        elif self.game.stage == "minors":
            self.others = "Any minor actions? The count is about to move on."
        else:
            self.others = "The round is about to end."
        return True

    def _wait(self, seats: list[str]) -> None:
        game = self.game
        guild = [game.adventurers[seat] for seat in seats if seat != GM]
        names = listed([*map(combatants.say_name, guild), *["the GM"] * (GM in seats)])
        self.others = self.own[GM] = f"“Wait!” from {names}."
        if game.pace == "by_hand" or game.stage != "minors" or game.pending:
            return
        if game.going_on or game.pace == "brisk":
            del self.own[GM]
        for seat in seats:
            if seat == GM or seat not in self.own:
                self.own[seat] = "Play a minor action, or press Go on."

    def line_for(self, seat: str | None) -> str:
        return self.own.get(seat or "", self.others)

    def _stage(self) -> str:
        game = self.game
        if game.pending and game.sums and resolving.awaits_next_blow(game, game.pending[0]):
            who = combatants.combatant(game, game.pending[0].actor)
            blow = f"the {WEAPONS[weapon_id(who)].name.lower()}"
            if game.pending[0].ability:
                blow = pending.name_of(game, game.pending[0])
            whom = f"whom {blow} strikes next"
            self.own[combatants.seat_of(who)] = f"Choose {whom}."
            return f"Waiting for {_names([who])} to choose {whom}."
        if game.pending:
            by_hand = "Settle it by tapping whoever it touches, then apply it."
            self.own[GM] = "Apply the result when nobody cuts in." if game.sums else by_hand
            return f"Waiting for the GM to apply {pending.say_play(game, game.pending[0])}."
        over = _outcome(game)
        match game.stage:
            case "initiative":
                return self._initiative()
            case "turns":
                return self._turns()
            case "minors":
                waiting = self._minors()
                if not over:
                    return waiting
            case "crawl":
                return self._crawl()
            case _ if game.phase != "challenge":
                return stay.prompt(game, self.own)
        if over:
            self.own[GM] = f"{over} End the Challenge when ready."
            return f"{over} Waiting for the GM."
        if game.stage == "between":
            self.own[GM] = f"Round {game.round} is over. Deal the next when ready."
            return f"Waiting for the GM to deal round {game.round + 1}."
        self.own[GM] = "Everyone has had their turn. End the round when ready."
        return "Waiting for the GM to end the round."

    def _crawl(self) -> str:
        game = self.game
        if not game.adventurers:
            return "Waiting for players to open the invite link."
        if any(ambush.actions_left(game, who) for who in combatants.everyone(game)):
            self.own[GM] = "Ambush! Take the free actions, then deal."
            return "Ambush! Waiting for the GM to play the free actions."
        if any(map(combatants.fights, game.enemies.values())):
            self.own[GM] = "The scene is set. Deal when ready."
            return "The scene is set. Waiting for the GM to deal."
        if game.crawl.dying:
            names = _names(game.adventurers[key] for key in game.crawl.dying)
            self.own[GM] = f"Time is up for {names}. Say who dies."
            return f"Waiting for the GM to rule on {names}."
        level, room = exploring.level_of(game), exploring.room_of(game)
        if not (level and room and levels.in_sight(room)):
            return "The Crawl: the GM has the floor."
        if room.id in levels.explored(game, level).shown:
            return f"The guild is in {room.number}. Where next?"
        self.own[GM] = f"The guild is in {room.number}. Tell them what they see."
        return f"The guild is in {room.number}. The GM has the floor."

    def _initiative(self) -> str:
        lacking = initiative.lacking(self.game)
        self.owed = _UNLAID if lacking else ""
        if not lacking:
            self.own[GM] = "All Initiative is laid. Begin the count."
            return "Waiting for the GM to begin the count."
        for who in lacking:
            self.own[combatants.seat_of(who)] = "Lay your Initiative: low acts first, high defends."
        if enemies := [who for who in lacking if combatants.seat_of(who) == GM]:
            self.own[GM] = f"Lay Initiative for {_names(enemies)}."
        return f"Waiting for {_names(lacking)} to lay Initiative."

    def _turns(self) -> str:
        game = self.game
        acting = [combatants.combatant(game, key) for key in game.acting]
        tie = ""
        if len(acting) > 1:
            how_many = "both" if len(acting) == 2 else "all"
            tie = f"Tie on {game.count}: {_names(acting)} {how_many} act."
        for who in acting:
            self.own[combatants.seat_of(who)] = f"Your turn. {tie}".strip()
        if GM in self.own and not tie:
            self.own[GM] = f"Your turn, with {_names(acting)}."
        return tie or f"Waiting for {_names(acting)} to act."

    def _minors(self) -> str:
        if self.game.pace != "by_hand":
            self.own[GM] = "Any minor actions? Continue when ready."
            return "Any minor actions? Play them before the GM goes on."
        undecided = count.undecided(self.game)
        for who in undecided:
            self.own[who.id] = "Play a minor action, or pass."
        if not undecided:
            self.own[GM] = "Minor actions: the players have decided."
            return "Minor actions: waiting for the GM."
        self.own[GM] = f"Minor actions: {_names(undecided)} may still play."
        return self.own[GM]

    def _retreat(self, game: Game) -> None:
        group = game.group_test
        if not (game.round and group and group.retreat):
            return
        testing = [t for t in game.tests if t.id in group.tests and fate.is_open(game, t)]
        self.own = {}
        if testing:
            undrawn = list(filter(fate.is_called, testing))
            names = _names(game.adventurers[test.adventurer] for test in undrawn or testing)
            task = "test Pentacles" if undrawn else _PUSH
            self.others = f"Retreat: waiting for {names} to {task}."
        else:
            self.own[GM] = "The retreat is tested. End the Challenge, or clear it and fight on."
            self.others = "The retreat is tested. Waiting for the GM."

    def _asides(self, game: Game) -> None:
        """What a player owes the table without holding it up. The last said matters most."""
        if in_round(game) and game.stage != "initiative":
            for who in initiative.lacking(game):
                if who.id in game.adventurers and not who.had_turn:
                    self._aside(who.id, "lay your Initiative", combatants.say_name(who))
                    self.owed = _UNLAID
            if late := initiative.late_enemies(game):
                self._aside(GM, f"lay or share an Initiative for {_names(late)}", "the GM")
                self.owed = _UNLAID
        if game.pace == "brisk" and game.pending and _lacks_its_effect(game, game.pending[0]):
            who = combatants.combatant(game, game.pending[0].actor)
            self._aside(combatants.seat_of(who), "pick the Effect", combatants.say_name(who))
            self.owed = "An Effect is to be picked"
        for test in game.tests:
            name = combatants.say_name(game.adventurers[test.adventurer])
            what = test.suit.title() if test.suit else "fate"
            if fate.is_called(test):
                self._aside(test.adventurer, f"test {what}", name)
            elif fate.is_pushable(game, test):
                self._aside(test.adventurer, _PUSH, name)
        # The GM has gone on, and the count will follow as soon as these are settled.
        stalled = game.going_on and not game.pending
        for choice in game.choices:
            seat = choices.chooser(game, choice)
            name = "the GM" if seat == GM else combatants.say_name(game.adventurers[seat])
            self._aside(seat, choices.say(game, choice), name, awaited=stalled)
        if game.looming:
            self._aside(GM, "read the maleficence", "the GM")
        for wound in game.wounds:
            name = combatants.say_name(game.adventurers[wound.adventurer])
            self._aside(wound.adventurer, "choose how to take a Wound", name)
        for seat, hand in game.hands.items():
            if hand.owed:
                name = "the GM" if seat == GM else combatants.say_name(game.adventurers[seat])
                fleeing = game.group_test and seat in game.group_test.unpaid
                why = " for the retreat" if fleeing else ""
                self._aside(seat, f"pick a card to discard{why}", name, awaited=stalled)

    def _aside(self, seat: str, task: str, name: str, *, awaited: bool = False) -> None:
        acting = (combatants.combatant(self.game, key) for key in self.game.acting)
        turn = "Your turn. " if seat in map(combatants.seat_of, acting) else ""
        self.own[seat] = f"{turn}{sentence(task)}."
        if awaited or self.game.phase != "challenge":
            self._owing.setdefault(task, {})[seat] = name
            self.others = f"Waiting for {listed(self._owing[task].values())} to {task}."
            if not any(GM in seats for seats in self._owing.values()):
                self.own.pop(GM, None)


def _lacks_its_effect(game: Game, play: Play) -> bool:
    """Applied now, it would take the first on the list."""
    return not (play.effect or play.ability) and len(pending.effect_choices(game, play)) > 1


def _names(who: Iterable[Combatant]) -> str:
    return listed(map(combatants.say_name, who))


def _outcome(game: Game) -> str:
    if not any(map(combatants.fights, game.enemies.values())):
        return "No enemy stands."
    if game.adventurers and not any(map(combatants.stands, game.adventurers.values())):
        return "No adventurer stands."
    return ""
