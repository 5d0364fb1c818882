"""The Crawl: the Meatgrinder, lights, and what is read from the top discard."""

from typing import Final

from msgspec import UNSET

from hmtw_table.engine import charts, combatants, limits
from hmtw_table.engine.cards import MINOR, SUITS, Card, card_name, suit_of, value
from hmtw_table.engine.commands import crawl as commands
from hmtw_table.engine.dispositions import starting_disposition
from hmtw_table.engine.draft import Draft
from hmtw_table.engine.refusal import Refusal
from hmtw_table.engine.state import Adventurer, Game, Light, Reading
from hmtw_table.engine.terms import LightKind
from hmtw_table.engine.words import counted, possessive

FLICKERS: Final[dict[LightKind, int]] = {"candle": 2, "torch": 3, "lantern": 4, "steady": 0}
_GUTTER, _ENCOUNTER = "Torches gutter", "Random encounter"
_KINDS: Final = (_GUTTER, "Curiosity", "Travel event", _ENCOUNTER, "Quest rumor")
_VARIANTS: Final = {  # its title, and the kinds of result that count
    "watch": ("Meatgrinder", _KINDS),
    "noise": ("Meatgrinder for noise", (_ENCOUNTER,)),
    "careful": ("Meatgrinder for careful going", (_GUTTER,)),
}


def marks(game: Game) -> list[int]:
    """The used entries of the Meatgrinder in use: each dungeon level keeps its own."""
    return charts.find(game, game.meatgrinder).used if game.meatgrinder else game.used


def _read(draft: Draft, title: str, card: Card, text: str, entry: str = "") -> Reading:
    reading = draft.game.reading = Reading(
        id=draft.new_id(), title=title, cards=[card], text=text, entry=entry
    )
    draft.label = f"{title}, {card_name(card)}: {text}."
    draft.say(draft.label, "test")
    return reading


def meatgrinder(draft: Draft, command: commands.Meatgrinder) -> None:
    game = draft.game
    draft.count_draw(command.step)
    card = charts.flip(draft, "major")
    number = value(card)
    kind = _KINDS[(number - 1) // 5]
    title, counting = _VARIANTS[command.variant]
    if kind not in counting:
        _read(draft, title, card, "Nothing happens")
    elif number in marks(game):
        _read(draft, title, card, f"Nothing: this {kind.lower()} is used up")
    else:
        chart = charts.find(game, game.meatgrinder) if game.meatgrinder else None
        reading = _read(draft, title, card, kind, charts.entry_for(chart, card) if chart else "")
        if kind == _GUTTER:
            said = len(draft.lines)
            _gutter(draft)
            reading.notes = [line.text for line in draft.lines[said:]]
        else:
            marks(game).append(number)


def _say_light(draft: Draft, light: Light) -> str:
    kind = "steady light" if light.kind == "steady" else light.kind
    return f"{possessive(draft.say_seat(light.bearer))} {kind}" if light.bearer else f"a {kind}"


def _gutter(draft: Draft) -> None:
    burning = [light for light in draft.game.lights if light.lit and light.kind != "steady"]
    for light in burning:
        light.flickers = max(0, light.flickers - 1)
        light.lit = light.flickers > 0
        fate = f"guttered: {counted(light.flickers, 'flicker')} left" if light.lit else "went out"
        draft.say(f"{_say_light(draft, light)} {fate}.")
    if burning and not any(light.lit for light in draft.game.lights):
        draft.say("The guild is in the dark.", "wound")


def mark_entry(draft: Draft, command: commands.MarkEntry) -> None:
    used = marks(draft.game)
    used[:] = [n for n in used if command.value not in (None, n)]
    if command.value is None:
        draft.say("The GM restocked the Meatgrinder.")
        return
    if command.used:
        used.append(command.value)
    draft.label = f"The GM {'marked off' if command.used else 'restocked'} a Meatgrinder entry."
    draft.secret = str(command.value)


def _on_path(who: Adventurer, card: Card) -> bool:
    """An adventurer's highest attribute names their path."""
    best = max(combatants.attribute(who, suit) for suit in SUITS)
    return any(combatants.attribute(who, suit) == best for suit in SUITS if suit == suit_of(card))


def _pick_adventurer(draft: Draft, card: Card) -> None:
    game = draft.game
    guild = [who for who in game.adventurers.values() if combatants.stands(who)]
    if not guild:
        raise Refusal("not_now", "No adventurer is standing for the cards to pick.")
    for _ in MINOR:  # bounded, since the few cards not in play may fit nobody's path
        if any(_on_path(who, card) for who in guild):
            guild = [who for who in guild if _on_path(who, card)]
            break
        card = charts.flip(draft, "minor")
    # For two on one path this is the rulebook's odd or even.
    chosen = guild[(value(card) - 1) % len(guild)]
    _read(draft, "Random adventurer", card, combatants.say_name(chosen))


def read_top(draft: Draft, command: commands.ReadTop) -> None:
    card, before = charts.top_or_flip(draft, "minor"), draft.game.reading
    if command.what == "disposition":
        _read(draft, "Starting Disposition", card, starting_disposition(value(card)))
    elif command.what == "number":
        _read(draft, "Number appearing", card, str(value(card)))
    else:
        _pick_adventurer(draft, card)
    # These are read to flesh out an encounter, whose entry the GM has yet to read aloud.
    if before and not before.shown and draft.game.reading:
        draft.game.reading.entry = before.entry


def add_light(draft: Draft, command: commands.AddLight) -> None:
    if len(draft.game.lights) >= limits.LIGHTS:
        raise Refusal("limit", f"The guild can carry at most {limits.LIGHTS} lights.")
    bearer = command.bearer or (draft.seat if draft.seat in draft.game.adventurers else None)
    if bearer:
        draft.gm_or(draft.adventurer(bearer).id)
    light = Light(
        id=draft.new_id(), kind=command.kind, flickers=FLICKERS[command.kind], bearer=bearer
    )
    draft.game.lights.append(light)
    draft.say(f"{_say_light(draft, light)} was lit.")


def _own_light(draft: Draft, key: int) -> Light:
    for light in draft.game.lights:
        if light.id == key:
            draft.gm_or(light.bearer or draft.seat)
            return light
    raise Refusal("not_found", "That light is gone.")


def set_light(draft: Draft, command: commands.SetLight) -> None:
    light = _own_light(draft, command.light)
    if command.flickers is not UNSET:
        light.flickers = command.flickers
    if command.lit is not UNSET:
        light.lit = command.lit
    spent = light.kind != "steady" and not light.flickers
    if spent and command.lit is True:
        raise Refusal("not_now", "That light is spent. Light a new one, or give it flickers.")
    light.lit &= not spent
    left = "" if light.kind == "steady" else f", with {counted(light.flickers, 'flicker')} left"
    draft.say(f"{_say_light(draft, light)} is {'lit' if light.lit else 'out'}{left}.")


def remove_light(draft: Draft, command: commands.RemoveLight) -> None:
    light = _own_light(draft, command.light)
    draft.game.lights.remove(light)
    draft.say(f"{_say_light(draft, light)} was put away.")
