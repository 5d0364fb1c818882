"""Commands of the Challenge round."""

from typing import Literal

from msgspec import UNSET, UnsetType

from hmtw_table.engine.cards import Suit
from hmtw_table.engine.commands.base import Base
from hmtw_table.engine.limits import Heads, Id, Label, Modifier, Name, Targets, Wounds
from hmtw_table.engine.terms import ActionId, AnswerKind, EffectId, Favor, Harm, Pass, Timing


class Deal(Base, frozen=True):
    """GM: start a Challenge, or its next round."""

    step: int


class Mulligan(Base, frozen=True):
    """GM: discard the hand and draw as many again."""

    step: int


class Continue(Base, frozen=True):
    """GM: begin the count, move past the undecided, close the minor actions or end the round."""

    step: int


class EndChallenge(Base, frozen=True):
    """GM: back to the Crawl. The fallen leave the board; with `clear`, all enemies and zones."""

    step: int
    clear: bool = False


class LayInitiative(Base, frozen=True):
    """Lay or change a combatant's Initiative."""

    actor: Id
    card: Id


class ShareInitiative(Base, frozen=True):
    """GM: let an enemy use another's Initiative card."""

    actor: Id
    other: Id


class PlayCard(Base, frozen=True, tag="play"):
    """Play a card for an action. `target` and `targets` add up; `suit` swaps the attribute."""

    actor: Id
    action: ActionId
    card: Id
    timing: Timing
    target: Id | None = None
    targets: Targets = []
    mobs: dict[Id, Heads] = {}
    members: Targets = []
    zone: Id | None = None
    text: Label = ""
    then: ActionId | None = None
    suit: Suit | None = None
    test_suit: Suit | None = None
    missile: bool = False
    bomb: bool = False
    favor: bool = False
    disfavor: bool = False
    resolve: bool = False
    rider: Id | None = None
    doom: Name = ""
    favor_card: Id | None = None


class Skip(Base, frozen=True):
    """Give up a turn."""

    actor: Id
    step: int


class PassMinor(Base, frozen=True, tag="pass"):
    """Player: no minor action this time, or this round."""

    scope: Pass = "once"


class Wait(Base, frozen=True):
    """Player: ask the GM to hold on."""

    on: bool = True


class TakeBack(Base, frozen=True):
    """Return one's own card to the hand while it has shown nothing."""

    card: Id


class TurnUp(Base, frozen=True):
    """Turn up a facedown card on a pending action. An extra card says what `kind` it is."""

    card: Id
    play: int
    target: Id | None = None
    kind: AnswerKind | None = None


class Amend(Base, frozen=True):
    """Its player or the GM: change a pending action. Fields left out stay as they are."""

    play: int
    favor: bool | UnsetType = UNSET
    disfavor: bool | UnsetType = UNSET
    resolve: bool | UnsetType = UNSET
    missile: bool | UnsetType = UNSET
    bomb: bool | UnsetType = UNSET
    effect: EffectId | UnsetType = UNSET
    zone: Id | UnsetType = UNSET
    disposition: Name | UnsetType = UNSET
    target: Id | UnsetType = UNSET  # one more target


class AddDoom(Base, frozen=True):
    """GM: spend a greater doom on a pending action, riding on it or for favor."""

    play: int
    card: Id
    use: Literal["rider", "favor"]
    doom: Name = ""


class Overrule(Base, frozen=True):
    """GM: overrule a term or outcome of an action, a `target` or an `answer`. Null unrules it."""

    play: int
    target: Id | None = None
    answer: int | None = None
    modifier: Modifier | UnsetType = UNSET
    suit: Suit | UnsetType | None = UNSET  # null: no attribute
    mob: Heads | UnsetType = UNSET
    favor: Favor | UnsetType | None = UNSET
    against: Modifier | UnsetType | None = UNSET
    success: bool | UnsetType | None = UNSET
    wounds: Wounds | UnsetType | None = UNSET
    harm: Harm | UnsetType | None = UNSET
    allow: bool = False  # whatever has come to bar it becomes an exception


class Apply(Base, frozen=True):
    """GM: let a pending action take effect. With `void`, its cards are spent for nothing."""

    play: int
    void: bool = False
