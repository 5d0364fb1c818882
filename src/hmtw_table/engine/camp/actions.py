"""Camp Actions. Each says what stands against it, and does what the table can do of it."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from hmtw_table.engine.base.cards import Suit, card_name, suit_of
from hmtw_table.engine.base.limits import Id, Label
from hmtw_table.engine.base.refusal import Refusal
from hmtw_table.engine.base.words import named, possessive
from hmtw_table.engine.board import afflictions, bonds, combatants, errands, gear, growth, items
from hmtw_table.engine.board.command import Command, for_any_seat
from hmtw_table.engine.board.draft import Draft
from hmtw_table.engine.board.moments import GATES, Gate
from hmtw_table.engine.board.turning import turn_up
from hmtw_table.engine.book.gear import SHOT
from hmtw_table.engine.book.talents import TALENTS
from hmtw_table.engine.crawl import exploring
from hmtw_table.engine.fate import calling
from hmtw_table.engine.guild import bonding
from hmtw_table.engine.prep import charts
from hmtw_table.engine.state.adventurer import Adventurer
from hmtw_table.engine.state.item import Item
from hmtw_table.engine.state.phase import AnyStage
from hmtw_table.engine.state.table import Game

LEECH_CHARGES: Final = 2

Kind = Literal[
    "mend",
    "fellowship",
    "patrol",
    "maps",
    "scout",
    "train",
    "teach",
    "rest",
    "hunt",
    "fletch",
    "leeches",
    "read",
    "other",
]
Invested = Annotated[int, Meta(ge=1, le=growth.MASTERY)]


class CampAction(Command, frozen=True):
    """Its player or the GM. In the City it is that adventurer's City Action."""

    adventurer: Id
    action: Kind
    target: Id | None = None
    item: Id | None = None
    talent: Id | None = None
    xp: Invested = 1
    text: Label = ""


class Way(Struct, frozen=True):
    """`do` gives what was done, to follow a name. `bar` is advice."""

    name: str
    picture: str
    note: str
    do: Callable[[Draft, Adventurer, CampAction], str]
    bar: Callable[[Game, Adventurer], str] = lambda game, who: ""
    tests: Suit | None = None


def about(text: str) -> str:
    return f": {named(text.strip())}" if text.strip() else ""


def mates(game: Game, who: Adventurer) -> list[Adventurer]:
    return [it for it in errands.company(game) if it.id != who.id]


def _mate(draft: Draft, who: Adventurer, command: CampAction) -> Adventurer:
    if command.target in (None, who.id):
        raise Refusal("bad_command", "Say with which guild-mate.")
    return draft.adventurer(command.target or "")


def _fellowship(draft: Draft, who: Adventurer, command: CampAction) -> str:
    mate = _mate(draft, who, command)
    for one, other in ((who, mate), (mate, who)):
        bonding.presume(draft, one, other)
        for bond in bonds.between(one, other):
            bonds.charge(draft, one, bond)
    return f"shared fellowship with {combatants.say_name(mate)}"


def notched(game: Game, who: Adventurer) -> list[tuple[Adventurer, Item]]:
    """What a tinker's kit could mend, their own first."""
    everything = ((owner, it) for owner in (who, *mates(game, who)) for it in owner.items)
    return [(owner, it) for owner, it in everything if it.notches and gear.notches_left(it)]


def _mend(draft: Draft, who: Adventurer, command: CampAction) -> str:
    for owner, item in notched(draft.game, who):
        if item.id == command.item:
            whose = "their" if owner is who else possessive(combatants.say_name(owner))
            return f"mended a Notch in {whose} {items.say(items.notch(draft, owner, item, -1))}"
    raise Refusal("not_now", "A tinker’s kit mends what is Notched, and not yet Destroyed.")


def _fletch(draft: Draft, who: Adventurer, command: CampAction) -> str:
    quivers = [it for it in who.items if gear.entry(it).shot_by]
    if quiver := min(quivers, key=lambda it: it.count, default=None):
        quiver.count = max(quiver.count, gear.entry(quiver).stack)
    return "fletched a full quiver"


def _leeches(draft: Draft, who: Adventurer, command: CampAction) -> str:
    patient = _mate(draft, who, command)
    card = charts.flip(draft, "minor")
    works = suit_of(card) in ("cups", "wands")
    turn_up(draft, "Leeches", [card]).text = "They help" if works else "They do nothing"
    for affliction in patient.sheet.afflictions[:1] if works else ():
        afflictions.treat(draft, patient, affliction, LEECH_CHARGES)
    avail = "they helped" if works else "to no avail"
    return f"put leeches on {combatants.say_name(patient)} ({card_name(card)}: {avail})"


def _maps(draft: Draft, who: Adventurer, command: CampAction) -> str:
    exploring.update_maps(draft)
    return "updated the maps"


def can_train(who: Adventurer, key: str) -> bool:
    """A kin's talent and arete are not for sale."""
    known = growth.known(who, key)
    taught = TALENTS[key].source not in ("kin", "arete") if key in TALENTS else known is not None
    return taught and not (known and known.mastered)


def lessons(teacher: Adventurer, pupil: Adventurer) -> list[str]:
    return [it.id for it in teacher.talents if it.mastered and can_train(pupil, it.id)]


def on_offer(game: Game, who: Adventurer) -> list[str]:
    teachers = (it for it in mates(game, who) if errands.took(game, it, "teach"))
    return [*dict.fromkeys(key for teacher in teachers for key in lessons(teacher, who))]


def train(draft: Draft, who: Adventurer, key: str | None, xp: int) -> str:
    """Each XP buys one use. Gives what was done."""
    if key is None or not can_train(who, key):
        raise Refusal("not_now", "Choose a path’s talent that has yet to be mastered.")
    talent = growth.learn(who, key)
    if xp > (left := growth.MASTERY - talent.xp):
        raise Refusal("not_now", f"It takes only {left} more XP to master that.")
    growth.invest(draft, who, talent, xp)
    talent.prepaid = 0 if talent.mastered else min(talent.prepaid + xp, growth.MASTERY)
    return f"put {xp} XP into {named(growth.name_of(talent))}"


def _train(draft: Draft, who: Adventurer, command: CampAction) -> str:
    if (taught := on_offer(draft.game, who)) and command.talent not in taught:
        draft.note_exceptions(who, ["Nobody is teaching that talent."])
    return train(draft, who, command.talent, command.xp)


def _train_bar(game: Game, who: Adventurer) -> str:
    if not who.sheet.xp:
        return "It takes XP."
    return "" if on_offer(game, who) else "A master of the talent must first choose Teach."


def _teach_bar(game: Game, who: Adventurer) -> str:
    pupils = any(lessons(who, it) for it in mates(game, who))
    return "" if pupils else "It takes a mastered talent that a guild-mate lacks."


def _hunt_bar(game: Game, who: Adventurer) -> str:
    if not errands.keeps_count(who):
        return ""
    if not any(gear.entry(it).weapon in SHOT and gear.works(who, it) for it in who.items):
        return "It takes a missile weapon."
    cooks = any(gear.carried(it, "cooking-gear") for it in errands.company(game))
    return "" if cooks else "Nobody has cooking gear."


def _fletch_bar(game: Game, who: Adventurer) -> str:
    low = (it.count < gear.entry(it).stack for it in who.items if gear.entry(it).shot_by)
    return "" if any(low) else "There is no quiver to refill."


def _needs(kind: str, name: str) -> Callable[[Game, Adventurer], str]:
    return lambda game, who: "" if gear.carried(who, kind) else f"It takes {name}."


def _just(did: str) -> Callable[[Draft, Adventurer, CampAction], str]:
    return lambda draft, who, command: did + about(command.text)


# fmt: off
WAYS: Final[dict[Kind, Way]] = {
    "mend": Way("Mend", "toolbox", "The tinker’s kit takes out 1 Notch", _mend,
                _needs("tinkers-kit", "a tinker’s kit")),
    "fellowship": Way("Fellowship", "conversation", "Both charge a Bond", _fellowship),
    "patrol": Way("Patrol", "watchtower", "A safer night", _just("went on patrol")),
    "maps": Way("Update Maps", "treasure-map", "Go faster next time", _maps),
    "scout": Way("Scout Ahead", "spyglass", "Test Pentacles", _just("scouted ahead"),
                 tests="pentacles"),
    "train": Way("Train", "teacher", "Each XP buys one use", _train, _train_bar),
    "teach": Way("Teach", "teacher", "So that a guild-mate can Train", _just("gave a lesson"),
                 _teach_bar),
    "rest": Way("Rest and Recover", "night-sleep", "Fight an affliction", _just("rested")),
    "hunt": Way("Hunt", "bowman", "Test Swords for a meal", _just("went hunting"), _hunt_bar,
                "swords"),
    "fletch": Way("Fletch Arrows", "quiver", "Refill a quiver", _fletch, _fletch_bar),
    "leeches": Way("Leeches", "leeching-worm", "Cups or Wands eases an affliction", _leeches,
                   _needs("leeches", "a jar of leeches")),
    "read": Way("Read a Book", "open-book", "Ask one question of it", _just("read a book")),
    "other": Way("Something else", "quill-ink", "Use an item or a talent",
                 _just("did something else")),
}
# fmt: on


def report(draft: Draft, who: Adventurer, did: str, first: int) -> None:
    """Say what was done ahead of what came of it, which was said from line `first` on."""
    draft.say(f"{combatants.say_name(who)} {did}.", "action")
    draft.lines.insert(first, draft.lines.pop())


def call_test(draft: Draft, who: Adventurer, suit: Suit, text: str) -> int:
    calling.call_test(draft, calling.CallTest(who.id, suit, text=text))
    return draft.game.tests[-1].id


def _count_use(draft: Draft, who: Adventurer, name: str) -> None:
    errands.take(draft, who, "talent", f"used {named(name)}")


def _during(stage: AnyStage, sentence: str) -> Gate:
    return Gate(lambda game, who: "" if game.stage == stage else sentence)


GATES["camp"] = Gate(errands.bar, _count_use)
GATES["city"] = Gate(partial(errands.bar, city_only=True), _count_use)
GATES["camp_free"] = _during("camp_actions", "That is done beside a Camp Action.")
GATES["meal"] = _during("bread", "That is done when the guild eats in camp.")


@for_any_seat
def camp_action(draft: Draft, command: CampAction) -> None:
    game, who, way = draft.game, draft.own_adventurer(command.adventurer), WAYS[command.action]
    if game.phase not in ("camp", "city"):
        raise Refusal("not_now", "Camp Actions are taken in Camp, or in the City.")
    bars, first = [errands.bar(game, who), way.bar(game, who)], len(draft.lines)
    did = way.do(draft, who, command)
    report(draft, who, did, first)
    errand = errands.take(draft, who, command.action, did)
    draft.note_exceptions(who, [bar for bar in bars if bar])
    if way.tests:
        errand.test = call_test(draft, who, way.tests, way.name)
