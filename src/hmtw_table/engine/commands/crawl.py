"""Commands for tests of fate, the Meatgrinder, lights and the GM's own tables."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from hmtw_table.engine import limits
from hmtw_table.engine.cards import Suit
from hmtw_table.engine.commands.base import Base
from hmtw_table.engine.limits import Id, Label, Modifier, Name, Small
from hmtw_table.engine.terms import Keyed, LightKind


class TestFate(Base, frozen=True):
    """Draw for a test, or use a held `card`, or pass it `undrawn`. The GM names an adventurer."""

    suit: Suit
    adventurer: Id | None = None
    favor: bool = False
    disfavor: bool = False
    resolve: bool = False
    modifier: Modifier = 0
    card: Id | None = None
    undrawn: bool = False
    text: Label = ""
    step: int | None = None


class PushFate(Base, frozen=True):
    """Push a failure, from the deck or with a held `card`."""

    adventurer: Id | None = None
    card: Id | None = None


class CloseTest(Base, frozen=True):
    """Accept a failure that could be pushed, or clear a finished or called test away."""

    test: int


class CallTest(Base, frozen=True):
    """GM: ask an adventurer for a test."""

    adventurer: Id
    suit: Suit
    favor: bool = False
    disfavor: bool = False
    text: Label = ""


class RuleTest(Base, frozen=True):
    """GM: change a test's terms, before or after the draw."""

    test: int
    favor: bool | UnsetType = UNSET
    disfavor: bool | UnsetType = UNSET
    modifier: Modifier | UnsetType = UNSET


class CallGroupTest(Base, frozen=True):
    """GM: a group test, by default for the highest and lowest. A retreat is one of Pentacles."""

    suit: Suit = "pentacles"
    retreat: bool = False
    adventurers: Annotated[list[Id], Meta(max_length=2)] = []


class Meatgrinder(Base, frozen=True):
    """GM: draw for a watch, for noise, or for careful going."""

    variant: Literal["watch", "noise", "careful"] = "watch"
    step: int | None = None


class MarkEntry(Base, frozen=True):
    """GM: mark off or restock one entry of the Meatgrinder in use; without `value`, restock all."""

    value: Annotated[int, Meta(ge=6, le=21)] | None = None
    used: bool = False


class ReadTop(Base, frozen=True):
    """GM: read the top of the minor discards."""

    what: Literal["disposition", "adventurer", "number"]


class AddLight(Base, frozen=True):
    """Light something. A steady light never gutters."""

    kind: LightKind
    bearer: Id | None = None


class SetLight(Base, frozen=True):
    light: int
    lit: bool | UnsetType = UNSET
    flickers: Small | UnsetType = UNSET


class RemoveLight(Base, frozen=True):
    light: int


class SaveChart(Base, frozen=True):
    """GM: save one of their own tables from its text, over `id` if given."""

    text: Annotated[str, Meta(max_length=limits.CHART_TEXT)]
    name: Name = ""
    keyed: Keyed | None = None
    id: int | None = None


class DeleteChart(Base, frozen=True):
    id: int


class UseChart(Base, frozen=True):
    """GM: make an own table the Meatgrinder. Null is the standard one."""

    id: int | None


class DrawOnChart(Base, frozen=True):
    """GM: look up a new card, or the `top` discard, on an own table."""

    id: int
    top: bool = False
    step: int | None = None


class ShowEntry(Base, frozen=True):
    """GM: show everyone the entry just drawn."""
