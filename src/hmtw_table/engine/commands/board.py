"""Commands for seats, sheets, enemies, zones and harm."""

from typing import Any

from msgspec import UNSET, UnsetType

from hmtw_table.engine.commands.base import Base
from hmtw_table.engine.limits import Heads, Id, Points, SomeWounds, Targets
from hmtw_table.engine.sheets import EncounterPlan, EnemySheet, ZonePlans
from hmtw_table.engine.terms import EffectId, Harm, Mark


class Undo(Base, frozen=True):
    """GM: undo the step that the offer names."""

    step: int


class Lock(Base, frozen=True):
    """GM: stop, or allow, new players."""

    on: bool = True


class RemoveSeat(Base, frozen=True):
    """GM: remove a player and their adventurer for good."""

    seat: Id


class SitOut(Base, frozen=True):
    """GM, or that player: leave an adventurer out of the deal."""

    seat: Id
    on: bool = True


class StandIn(Base, frozen=True):
    """The GM hands a player's seat to a stand-in; either of them takes it back."""

    seat: Id
    on: bool = True


class Configure(Base, frozen=True):
    """GM: the table's settings."""

    sums: bool | UnsetType = UNSET
    show_health: bool | UnsetType = UNSET


class EditSheet(Base, frozen=True):
    """Its player or the GM: change some fields of a Sheet. Null is a blank field."""

    adventurer: Id
    sheet: dict[str, Any]


class AddEnemy(Base, frozen=True):
    """GM: add a `denizen` of the bestiary, or a `sheet`."""

    denizen: Id | None = None
    sheet: EnemySheet | None = None
    count: Heads = 1
    zone: Id | None = None


class EditEnemy(Base, frozen=True):
    """GM: change some fields of an EnemySheet, or the size of the group."""

    enemy: Id
    sheet: dict[str, Any] = {}
    count: Heads | None = None


class RemoveEnemy(Base, frozen=True):
    """GM: take an enemy, or one member of a group, off the board."""

    enemy: Id


class SetMember(Base, frozen=True):
    """GM: set what is left of a member's Health and Defense."""

    member: Id
    health: Points | UnsetType = UNSET
    defense: Points | UnsetType = UNSET


class SetZones(Base, frozen=True):
    """GM: replace the zones. Figures stay in a zone that keeps its id, or go to the first."""

    zones: ZonePlans


class Place(Base, frozen=True):
    """Move figures by hand: the GM anyone, a player their own. An enemy's id moves it whole."""

    figures: Targets
    zone: Id


class Engage(Base, frozen=True):
    """Engage or part an adventurer and a member by hand."""

    adventurer: Id
    member: Id
    on: bool = True


class DealWounds(Base, frozen=True):
    """The GM to anyone, a player to their own adventurer."""

    target: Id
    count: SomeWounds = 1
    harm: Harm = "normal"


class Heal(Base, frozen=True):
    """GM: heal the gravest Wounds first."""

    target: Id
    count: SomeWounds = 1


class ChooseWound(Base, frozen=True):
    """Its player or the GM: say what a Wound costs."""

    wound: int
    mark: Mark


class SetEffect(Base, frozen=True):
    """The GM on anyone, a player on their own adventurer."""

    target: Id
    effect: EffectId
    on: bool = True


class SaveEncounter(Base, frozen=True):
    """GM: save a plan unseen, over `id` if given. With `from_board`, the present board."""

    plan: EncounterPlan
    id: int | None = None
    from_board: bool = False


class DeleteEncounter(Base, frozen=True):
    id: int


class StageEncounter(Base, frozen=True):
    """GM: put an encounter on the table. With `replace`, in place of the enemies there."""

    id: int
    replace: bool = True
