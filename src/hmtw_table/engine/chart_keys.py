"""The cards that a chart's line is for, as people write them: `I-V`, `1 to 5`, `Page`, `Cups`."""

import re
from typing import NamedTuple

from hmtw_table.engine.terms import Keyed

TOP: dict[Keyed, int] = {"major": 21, "value": 14, "suit": 4}

# Each string lists its cards in order from 1, with a card's other names after a slash.
_NAMES: dict[Keyed | None, str] = {
    "major": "magician/magus,high priestess/priestess,empress,emperor,hierophant,lovers,chariot,"
    "strength,hermit,wheel of fortune/wheel,justice,hanged man,death,temperance,devil,tower,"
    "star,moon,sun,judgement/judgment,world",
    "value": "ace/aces/a,,,,,,,,,,page/pages/knave/jack/p/j,knight/knights/kn/kt/n,"
    "queen/queens/q,king/kings/k",
    "suit": "swords/sword,pentacles/pentacle/coins/disks/discs,cups/cup/chalices,"
    "wands/wand/rods/staves/batons",
    None: "one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,"
    "fifteen,sixteen,seventeen,eighteen,nineteen,twenty,twenty-one/twenty one",
}
_WORDS: dict[str, tuple[int, Keyed | None]] = {"fool": (0, None)} | {
    name: (number, keyed)
    for keyed, cards in _NAMES.items()
    for number, names in enumerate(cards.split(","), 1)
    for name in names.split("/")
    if name
}
_ROMAN = {
    "x" * tens + units: 10 * tens + number
    for tens in range(4)
    for number, units in enumerate(["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"])
    if tens or number
}

_SPELLINGS = "|".join(sorted([*_WORDS, *_ROMAN], key=len, reverse=True))
_CARD = rf"(?:[0-9]{{1,9}}(?:\.0+)?|(?:the )?(?a:{_SPELLINGS}))(?![^\W_]|['\u2019]\w)"
DASH = r"[-\u2010-\u2015\u2212]"
_TO = rf" ?(?:\.?{DASH}{{1,2}}|\.{{2,3}}|\u2026|~) ?| (?:to|through|thru) "
_AND = r" ?, ?(?:or |and )?| ?[/&] ?| (?:or|and) "
_SPAN = rf"({_CARD})(?:(?:{_TO})(?!a\b)({_CARD})|(\+))?"

ONE_CARD = re.compile(_CARD, re.IGNORECASE)
ONE_SPAN = re.compile(_SPAN, re.IGNORECASE)
SPANS = re.compile(rf"{_SPAN}(?:(?:{_AND}){_SPAN}){{0,20}}", re.IGNORECASE)

_MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}"
# What a spreadsheet makes of "1-5": a date in some spelling, or that date's serial number.
DATE = re.compile(
    rf"(?:\d\d?(?:[-/]|\. ?){_MONTH}(?:-\d+)?|{_MONTH}[-/ ]\d\d?|\d+([-/.])\d+\1\d+|[34]\d{{4}}"
    r"|(?!(?:1/2|2/3|3/4|4/5|5/6|6/7|7/8|8/9|9/10|10/11|11/12|12/13)\b)(?:1[0-2]|0?\d)/\d\d?)"
    r"(?= ?(?:$|[,;:|\t])| \d\d:)",
    re.IGNORECASE,
)


class Card(NamedTuple):
    number: int
    keyed: Keyed | None  # the only kind of chart that this spelling can belong to
    roman: bool


class Span(NamedTuple):
    first: Card
    last: Card | None  # None for "15+", which runs to the end


def read_spans(key: str) -> list[Span]:
    """The spans in a key that `SPANS` matched."""
    return [
        Span(_card(first), None if onward else _card(last or first))
        for first, last, onward in ONE_SPAN.findall(key)
    ]


def _card(spelling: str) -> Card:
    word = spelling.lower().removeprefix("the ")
    if word in _ROMAN:
        return Card(_ROMAN[word], None, roman=True)
    if word in _WORDS:
        return Card(*_WORDS[word], roman=False)
    return Card(int(float(word)), None, roman=False)
