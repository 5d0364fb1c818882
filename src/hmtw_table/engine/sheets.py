"""What people write down: adventurer and enemy sheets, and plans for zones and encounters."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from hmtw_table.engine import limits
from hmtw_table.engine.limits import (
    Attribute,
    Heads,
    Health,
    Id,
    Label,
    Name,
    Notes,
    Points,
    Small,
)

# A blank weapon is armed, with no special property.
Weapon = Literal[
    "",
    "axe",
    "blade",
    "bow",
    "crossbow",
    "dagger",
    "flail",
    "hammer",
    "polearm",
    "wand",
    "unarmed",
]
Threat = Literal["", "minion", "brute", "strategist", "elite", "lord"]
Gear = Literal["armor", "helm", "shield"]

NOTCHES: Final[dict[Gear, dict[str, int]]] = {
    "armor": {"": 0, "light": 1, "iron": 2, "steel": 3},
    "helm": {"": 0, "helm": 1},
    "shield": {"": 0, "light": 1, "heavy": 2},
}
WOUNDED_TALENTS: Final = 2

Dooms = Annotated[list[Name], Meta(max_length=20)]


class Sheet(Struct, forbid_unknown_fields=True):
    """An adventurer's sheet. All of it is public."""

    name: Name
    swords: Attribute = 0
    pentacles: Attribute = 0
    cups: Attribute = 0
    wands: Attribute = 0
    resolve: Small = 4
    lore_bids: Small = 4
    weapon: Weapon = ""
    ammunition: Points | None = None
    armor: Literal["", "light", "iron", "steel"] = ""
    armor_notches: Annotated[int, Meta(ge=0, le=3)] = 0
    helm: Literal["", "helm"] = ""
    helm_notches: Annotated[int, Meta(ge=0, le=1)] = 0
    shield: Literal["", "light", "heavy"] = ""
    shield_notches: Annotated[int, Meta(ge=0, le=2)] = 0
    stressed: bool = False
    staggered: bool = False
    wounded_talents: Annotated[int, Meta(ge=0, le=WOUNDED_TALENTS)] = 0
    injured: bool = False
    deaths_door: bool = False
    dead: bool = False
    held: Label = ""
    belt: Notes = ""
    pack: Notes = ""

    def notches_left(self, gear: Gear) -> int:
        taken: int = getattr(self, f"{gear}_notches")
        return max(0, NOTCHES[gear][getattr(self, gear)] - taken)

    def regain_resolve(self) -> None:
        self.resolve = min(self.resolve + 1, limits.SMALL)


class Pool(Struct, forbid_unknown_fields=True):
    """One of a dungeon lord's Health and Defense pools."""

    name: Name
    health: Health = 1
    defense: Points = 0
    tough: bool = False
    dooms: Dooms = []


class EnemySheet(Struct, forbid_unknown_fields=True):
    """An enemy, a group of like enemies or a hazard. Only the GM sees it."""

    name: Name
    hazard: bool = False
    threat: Threat = ""
    swords: Attribute = 0
    pentacles: Attribute = 0
    cups: Attribute = 0
    wands: Attribute = 0
    health: Health | None = 2  # None: it cannot be felled by Wounds
    defense: Points = 0
    pools: Annotated[list[Pool], Meta(max_length=limits.POOLS)] = []
    morale: Small = 18
    disposition: Name = ""
    weapon: Weapon = ""
    shield: bool = False
    tough: bool = False
    large: bool = False
    lesser_dooms: Dooms = []
    greater_dooms: Dooms = []
    notes: Notes = ""


ZoneIndex = Annotated[int, Meta(ge=0, lt=limits.ZONES)]


class ZonePlan(Struct, forbid_unknown_fields=True):
    """`links` are places in the same list. When no zone has any, they form a line."""

    name: Name
    note: Label = ""
    id: Id | None = None
    links: Annotated[list[ZoneIndex], Meta(max_length=limits.ZONES)] | None = None


ZonePlans = Annotated[list[ZonePlan], Meta(max_length=limits.ZONES)]


class EnemyPlan(Struct, forbid_unknown_fields=True):
    sheet: EnemySheet
    count: Heads = 1
    zone: ZoneIndex = 0


class EncounterPlan(Struct, forbid_unknown_fields=True):
    name: Name
    zones: ZonePlans = []
    enemies: Annotated[list[EnemyPlan], Meta(max_length=limits.ENEMIES)] = []
