"""Who has done what in this Camp or City Phase. Each adventurer has one action there."""

from hmtw_table.engine.base import limits
from hmtw_table.engine.board import combatants
from hmtw_table.engine.board.draft import Draft
from hmtw_table.engine.state.adventurer import Adventurer
from hmtw_table.engine.state.stay import Errand, Guest
from hmtw_table.engine.state.table import Game


def company(game: Game) -> list[Adventurer]:
    return [who for who in game.adventurers.values() if combatants.stands(who)]


def record(game: Game, who: Adventurer) -> Guest:
    """To read."""
    return game.stay.guests.get(who.id) or Guest()


def guest(game: Game, who: Adventurer) -> Guest:
    """To change."""
    return game.stay.guests.setdefault(who.id, Guest())


def keeps_count(who: Adventurer) -> bool:
    """Whether what the sheet does not list, the adventurer can be taken to lack."""
    return bool(who.sheet.kin and who.items)


def took(game: Game, who: Adventurer, kind: str) -> bool:
    was = record(game, who)
    return kind in was.once or any(errand.kind == kind for errand in was.errands)


def note(game: Game, who: Adventurer, kind: str) -> None:
    if not took(game, who, kind):
        guest(game, who).once.append(kind)


def actions_left(game: Game, who: Adventurer) -> int:
    was = record(game, who)
    return max(0, 1 + was.extra - len(was.errands))


def bar(game: Game, who: Adventurer, *, city_only: bool = False) -> str:
    """Any Camp Action can be taken as a City Action."""
    if game.stage != "city_actions" and (city_only or game.stage != "camp_actions"):
        return f"This is not the time for {'City' if city_only else 'Camp'} Actions."
    if not actions_left(game, who):
        return f"Each adventurer takes one {game.phase.title()} Action."
    return ""


def take(draft: Draft, who: Adventurer, kind: str, said: str) -> Errand:
    errands = guest(draft.game, who).errands
    errands.append(Errand(kind=kind, said=said[: limits.RULE]))
    del errands[: -limits.SMALL]
    return errands[-1]
