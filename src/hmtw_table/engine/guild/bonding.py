"""Declaring and charging Bonds."""

from typing import ClassVar

from hmtw_table.engine.base import limits
from hmtw_table.engine.base.limits import Id, Name
from hmtw_table.engine.base.refusal import Refusal
from hmtw_table.engine.base.validation import checked_name, likeness
from hmtw_table.engine.board import bonds, combatants
from hmtw_table.engine.board.command import Command, for_any_seat
from hmtw_table.engine.board.draft import Draft
from hmtw_table.engine.book.bonds import BONDS
from hmtw_table.engine.state.adventurer import Adventurer
from hmtw_table.engine.state.sheet import Bond


def declare(draft: Draft, who: Adventurer, other: Adventurer | str, kind: str) -> Bond:
    """One Bond with each person: declaring again changes its kind. A name may be anyone's."""
    if isinstance(other, str):
        name, guild = checked_name(other), draft.game.adventurers.values()
        same = (it for it in guild if likeness(combatants.name_of(it)) == likeness(name))
        other = next(same, name)
    if other is who:
        raise Refusal("bad_command", "A Bond is with someone else.")
    key, name = (None, other) if isinstance(other, str) else (other.id, combatants.name_of(other))
    declared = who.sheet.bonds
    same_one = (
        it
        for it in declared
        if (it.adventurer == key and key) or (not it.adventurer and it.name == name)
    )
    bond = next(same_one, None)
    if bond is None:
        if len(declared) >= limits.BONDS:
            raise Refusal("limit", f"An adventurer can have {limits.BONDS} Bonds.")
        declared.append(bond := Bond(id=f"b{draft.new_id()}", name=name))
    of_the_book = (it.id for it in BONDS.values() if likeness(it.name) == likeness(kind))
    bond.adventurer, bond.kind = key, next(of_the_book, checked_name(kind))
    return bond


def presume(draft: Draft, who: Adventurer, other: Adventurer) -> None:
    """Guild-mates always have a Bond: one written before the other sat down, or else Ally."""
    declared, name = who.sheet.bonds, likeness(combatants.name_of(other))
    if bonds.between(who, other):
        return
    if bond := next(
        (it for it in declared if not it.adventurer and likeness(it.name) == name), None
    ):
        bond.adventurer = other.id
    elif len(declared) < limits.BONDS:
        declare(draft, who, other, "ally")


class SetBond(Command, frozen=True):
    """Its player or the GM: declare a Bond with the adventurer `other`, or with a `name`."""

    adventurer: Id
    other: Id | None = None
    name: Name = ""
    kind: Name = "ally"

    is_play: ClassVar = False
    is_writing: ClassVar = True


@for_any_seat
def set_bond(draft: Draft, command: SetBond) -> None:
    who = draft.own_adventurer(command.adventurer)
    other = draft.adventurer(command.other) if command.other else command.name
    draft.say(
        f"{bonds.say(draft.game, who, declare(draft, who, other, command.kind))} is declared."
    )


class ChargeBond(Command, frozen=True):
    """Its player or the GM."""

    adventurer: Id
    bond: Id
    charged: bool = True

    is_play: ClassVar = False
    # Charged in the middle of a fight, it must not stand between the GM and the step to undo.
    is_writing: ClassVar = True


@for_any_seat
def charge_bond(draft: Draft, command: ChargeBond) -> None:
    who = draft.own_adventurer(command.adventurer)
    bond = bonds.find(who, command.bond)
    if command.charged:
        bonds.charge(draft, who, bond)
    elif bond.charged:
        bonds.burn(who, bond)
        draft.say(f"{bonds.say(draft.game, who, bond)} is no longer charged.")


class RemoveBond(Command, frozen=True):
    """Its player or the GM."""

    adventurer: Id
    bond: Id

    is_play: ClassVar = False


@for_any_seat
def remove_bond(draft: Draft, command: RemoveBond) -> None:
    who = draft.own_adventurer(command.adventurer)
    bond = bonds.find(who, command.bond)
    who.sheet.bonds.remove(bond)
    draft.say(f"{bonds.say(draft.game, who, bond)} has ended.")
