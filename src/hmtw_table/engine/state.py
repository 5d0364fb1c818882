"""Everything a table remembers. This is what is stored, and it is never sent to a client."""

from typing import Final

from msgspec import Struct, field

from hmtw_table.engine.cards import Card, Deck, Suit
from hmtw_table.engine.chart_row import ChartRow
from hmtw_table.engine.outcome import Term
from hmtw_table.engine.sheets import EncounterPlan, EnemySheet, Sheet
from hmtw_table.engine.terms import (
    ActionId,
    AnswerKind,
    EffectId,
    Favor,
    Harm,
    Keyed,
    LightKind,
    Pass,
    Reach,
    Side,
    Stage,
    Timing,
)

GM: Final = "gm"
PLAYER_DRAW: Final = 4
GM_DRAW: Final = 3


class Stored(Struct, kw_only=True, omit_defaults=True):
    """Defaults are left out of the saved form, so changing one needs a migration."""


class Pile(Stored):
    """Both lists end with their top card."""

    deck: list[Card]
    discards: list[Card] = []


class Peek(Stored):
    """Leave to see the top of a deck. The cards stay in it."""

    deck: Deck
    count: int


class Hand(Stored):
    size: int
    cards: list[Card] = []
    owed: int = 0
    reach: Reach = "no"
    peek: Peek | None = None
    draws: int = 0


class Initiative(Stored):
    card: Card
    faceup: bool = False
    exceptions: list[str] = []  # they turn on the card, so wait until it turns up


class Facedown(Stored):
    id: int
    card: Card
    action: ActionId | None = None  # None: an extra card, laid by hand
    timing: Timing = "minor"
    adds: bool = False
    favor: bool = False
    disfavor: bool = False
    paid_resolve: bool = False
    target: str | None = None
    then: ActionId | None = None
    text: str = ""
    round: int = 0
    beat: int = 0
    exceptions: list[str] = []  # as Initiative's
    spent: list[Card] = []  # what went to the discards with it: the Fool, a greater doom


class Target(Stored):
    """A figure that an action is compared with, and the GM's rulings on that comparison."""

    id: str
    mob: int = 1
    engaged: bool = False  # there because the actor is leaving it, not by choice
    favor: Favor | None = None
    against: int | None = None
    success: bool | None = None
    wounds: int | None = None
    harm: Harm | None = None


class Answer(Stored):
    """A facedown card that has turned up on an action."""

    id: int
    card: Card
    kind: AnswerKind
    by: str
    covers: str  # the combatant it defends or helps
    at: str | None = None  # the figure that an Aim named
    extra: bool = False
    suit: Suit | None = None
    favor: bool = False
    disfavor: bool = False
    modifier: int = 0
    success: bool | None = None


class Play(Stored):
    """An action, queued in secret or lying on the table until the GM applies it."""

    id: int
    actor: str
    action: ActionId
    card: Card
    timing: Timing
    adds: bool = False
    suit: Suit | None = None
    members: list[str] = []
    strength: int = 0  # how many of a group stood when its mobs were last counted
    targets: list[Target] = []
    zone: str | None = None
    text: str = ""
    then: ActionId | None = None
    test_suit: Suit | None = None
    missile: bool = False
    bomb: bool = False
    favor: bool = False
    disfavor: bool = False
    resolve: bool = False
    rider: Card | None = None
    doom: str = ""
    favor_card: Card | None = None
    effect: EffectId | None = None
    disposition: str | None = None
    modifier: int = 0
    success: bool | None = None
    reused: int | None = None  # the total of an axe blow that goes on to another foe
    answers: list[Answer] = []
    exceptions: list[str] = []
    card_exceptions: list[str] = []
    showed: bool = False  # it turned up a hidden card, so it cannot be taken back
    beat: int = 0


class Fighter(Stored, kw_only=True):
    """What adventurers and enemies have alike: their cards on the table."""

    id: str
    twin: int = 1  # 2 for the second of a name
    initiative: Initiative | None = None
    facedown: list[Facedown] = []
    queued: Play | None = None
    had_turn: bool = False
    passed: Pass = "no"
    unloaded: bool = False


class Adventurer(Fighter):
    """Has the id of its player's seat."""

    sheet: Sheet
    zone: str
    effects: list[EffectId] = []
    sitting_out: bool = False


class Member(Stored):
    """One creature of a group, or one pool of a dungeon lord."""

    id: str
    zone: str
    health: int | None
    defense: int
    effects: list[EffectId] = []


class Enemy(Fighter):
    sheet: EnemySheet
    members: list[Member]
    shares: str | None = None  # the enemy whose Initiative card it uses


Combatant = Adventurer | Enemy
Figure = Adventurer | Member


class Zone(Stored):
    id: str
    name: str = ""
    note: str = ""
    links: list[str] = []


class Wound(Stored):
    """Dealt to an adventurer, and waiting for their choice."""

    id: int
    adventurer: str
    harm: Harm = "normal"
    past_shield: bool = False


class FateTest(Stored):
    id: int
    adventurer: str
    suit: Suit | None = None
    text: str = ""
    cards: list[Card] = []  # a record: only those in `held` are still here
    held: list[Card] = []
    terms: list[Term] = []  # fixed at the draw, so a later edit to the sheet changes no result
    favor: bool = False
    disfavor: bool = False
    resolve: bool = False
    bonus: int = 0  # claimed by the tester, for a talent or an item
    modifier: int = 0
    from_hand: bool = False
    undrawn: bool = False  # passed without a card
    accepted: bool = False


class GroupTest(Stored):
    suit: Suit
    tests: list[int]
    hits: dict[int, int] = {}  # by test, so that clearing one away loses nothing
    retreat: bool = False
    unpaid: list[str] = []  # the seats that have yet to spend their card on the retreat


class Reading(Stored):
    """The cards last turned up outside an action or test, and what they mean."""

    id: int
    title: str
    cards: list[Card]
    text: str = ""
    entry: str = ""  # from the GM's own table: theirs alone until shown
    shown: bool = False
    notes: list[str] = []  # what came of it


class Light(Stored):
    id: int
    kind: LightKind
    flickers: int
    bearer: str | None = None
    lit: bool = True


class Chart(Stored):
    """One of the GM's own tables."""

    id: int
    name: str
    keyed: Keyed
    rows: list[ChartRow]
    used: list[int] = []


class Encounter(Stored):
    id: int
    plan: EncounterPlan


class Game(Stored):
    """All that the GM's undo restores."""

    seed: str
    minor: Pile
    major: Pile
    hands: dict[str, Hand]
    zones: list[Zone]
    chances: int = 0
    fool_seen: bool = False
    kept: list[Card] = []

    adventurers: dict[str, Adventurer] = {}
    enemies: dict[str, Enemy] = {}
    engaged: list[tuple[str, str]] = []  # (adventurer, member)
    wounds: list[Wound] = []

    stage: Stage = "crawl"
    round: int = 0
    count: int = 0
    step: int = 0  # renewed whenever the game advances; commands that advance it name it
    beat: int = 0  # renewed with each stop of the count
    acting: list[str] = []
    acted: list[str] = []
    pending: list[Play] = []
    mulliganed: bool = False

    tests: list[FateTest] = []
    group_test: GroupTest | None = None
    reading: Reading | None = None
    lights: list[Light] = []
    used: list[int] = []  # marks on the standard Meatgrinder
    meatgrinder: int | None = None
    charts: list[Chart] = []
    encounters: list[Encounter] = []

    sums: bool = True
    show_health: bool = True


class Seat(Stored):
    waiting: bool = False
    stand_in: bool = False


class Step(Stored):
    """The last game step, as the undo button names it."""

    id: int = 0
    label: str = ""
    secret: str = ""  # a name for the GM's eyes alone, since undoing logs the label


class Table(Stored):
    gm_name: str
    game: Game
    seats: dict[str, Seat]
    locked: bool = False
    practice: Side | None = None
    serial: int = 0  # the source of ids; undo leaves it alone, so none comes twice
    depth: int = 0
    floor: int = 0
    last: Step = field(default_factory=Step)
    undone: bool = False  # the last step was an undo: stand-ins wait for a person to move
