"""Reads one of the GM's own tables from typed, pasted or CSV text: all of it, or none."""

import re
from itertools import pairwise

from msgspec import Struct

from hmtw_table.engine.chart_keys import DASH, DATE, ONE_CARD, TOP, Card, read_spans
from hmtw_table.engine.chart_lines import KEY_HEADING, Line, cut_lines
from hmtw_table.engine.chart_row import ChartRow
from hmtw_table.engine.limits import CHART_TEXT
from hmtw_table.engine.refusal import Refusal
from hmtw_table.engine.terms import Keyed

MAX_ENTRY = 1_000
MAX_LINES = 300
_PROBLEMS_SHOWN = 8

_RUNS: dict[Keyed, str] = {
    "major": "a table keyed by major runs from I to XXI",
    "value": "a table keyed by value runs from Ace (1) to King (14)",
    "suit": "a table keyed by suit has Swords, Pentacles, Cups and Wands",
}
_NO_KEY = "does not begin with a card or a range, such as 7, I-V, Page or Cups"
_MISTYPED_KEY = re.compile(
    rf"(?:{DASH}?\d|[IVXL]+\b)\S{{0,8}} ?[:,;|\t]|\w{{1,4}}{DASH}\w{{1,4}}\b"
)
# As in "Page (11): rats" and "I The Magician: rats".
_KEY_AGAIN = re.compile(rf"\(?({ONE_CARD.pattern})\)?(?: ?:| {DASH}|(?<=\))) ", re.IGNORECASE)
_OF_A_SUIT = re.compile(r"of (?:swords|pentacles|cups|wands)\b", re.IGNORECASE)


class ReadChart(Struct):
    keyed: Keyed
    title: str
    rows: list[ChartRow]


class _UnreadableError(Exception):
    """Why one line is no entry, as the end of a sentence about that line."""


def read_chart(text: str, keyed: Keyed | None) -> ReadChart:
    """The chart in `text`, its rows in order. With no `keyed`, the keys themselves must tell."""
    text = text.rstrip(" \t,;\r\n")  # spreadsheets save hundreds of empty rows
    if len(text) > CHART_TEXT or len(text.splitlines()) > MAX_LINES:
        raise Refusal(
            "limit", f"A table can be at most {CHART_TEXT:,} characters and {MAX_LINES} lines long."
        )
    heading, body = _split_heading(cut_lines(text))
    entries = _join_continued(body, heading)
    if not any(line.key for line in entries):
        raise Refusal(
            "bad_chart",
            "No entries were found. Begin each line with its cards, as in “I-V: Torches gutter”.",
        )
    told = keyed or _tell_keyed(entries, heading)
    # Every line is judged first: a mistyped one may be the very reason that the kind is unclear.
    rows = _rows(entries, told or "major")
    if told is None:
        raise Refusal(
            "bad_chart",
            "These numbers fit more than one kind of table. "
            "Choose whether it is keyed by major, value or suit.",
        )
    return ReadChart(told, _title(heading), rows)


def _split_heading(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Set title and header rows apart, without losing a mistyped first entry among them."""
    marked = sum(line.separator not in ("", " ") for line in lines)
    spaced = sum(line.separator == " " for line in lines)
    start = 0
    for line, following in pairwise(lines):
        # "The Tower of Screams" and "21 hangovers" begin like entries.
        in_doubt = (line.separator == " " and marked > spaced) or _is_before_first(line, following)
        if line.key and not in_doubt:
            break
        start += 1
    has_first = any(_number(line) == 1 for line in lines[start:])
    for index, line in enumerate(lines[:start]):
        like_entry = line.key or len(_cells(line)) > 1
        if not _is_header(line) and (
            _MISTYPED_KEY.match(line.words) or (like_entry and not has_first)
        ):
            return lines[:index], lines[index:]
        if _number(line) == 1 and not has_first:
            return lines[:index], lines[index:]
    return lines[:start], lines[start:]


def _number(line: Line) -> int | None:
    spans = read_spans(line.key)
    return spans[0].first.number if spans else None


def _is_before_first(line: Line, following: Line) -> bool:
    opens = _number(following) == 1 or (_is_header(following) and not following.key)
    return opens and (line.separator == " " or not line.words) and not line.key.isdigit()


def _cells(line: Line) -> list[str]:
    cells = (cell.strip(' "*_') for cell in re.split(r"[\t|;]|,(?! )", line.written))
    return [cell for cell in cells if cell]


def _is_header(line: Line) -> bool:
    cells = [cell.strip(' "*_') for cell in re.split(r"[\t|;,:]|  | - ", line.written.strip())]
    return len(cells) > 1 and any(KEY_HEADING.fullmatch(cell) for cell in cells)


def _title(heading: list[Line]) -> str:
    for line in heading:
        if not _is_header(line) and len(cells := _cells(line)) == 1:
            return " ".join(cells[0].strip("#*_= ").rstrip(":").split())
    return ""


def _join_continued(lines: list[Line], heading: list[Line]) -> list[Line]:
    """Give an entry the lines that carry it on: indented ones, or those under a key left alone."""
    headers = {line.written for line in heading}
    entries: list[Line] = []
    for line in lines:
        if not line.key and (line.written in headers or re.match("#+ ", line.written)):
            continue
        last = entries[-1] if entries and entries[-1].key else None
        prose = not line.key or (line.separator == " " and not line.key.isdigit())
        if last and not last.words and last.separator != "\t" and prose:
            entries[-1] = last._replace(words=line.written.strip())
        elif last and prose and line.indent > last.indent + len(line.key):
            entries[-1] = last._replace(words=f"{last.words} {line.written.strip()}")
        else:
            entries.append(line)
    return entries


def _cards(line: Line) -> list[Card]:
    if DATE.fullmatch(line.key):
        return []
    return [card for span in read_spans(line.key) for card in span if card]


def _tell_keyed(entries: list[Line], heading: list[Line]) -> Keyed | None:
    sure = [line for line in entries if line.separator.strip(" ")]
    # A stray "A rat squeaks" must not pass for an Ace and decide the matter.
    cards = [
        card
        for line in (sure if 2 * len(sure) > len(entries) else entries)
        for card in _cards(line)
    ]
    if named := [card.keyed for card in cards if card.keyed]:
        return max(named, key=named.count)
    highest = max((card.number for card in cards), default=0)
    if highest > TOP["value"]:
        return "major"
    said = " ".join(line.written for line in heading).lower()
    hints = [
        keyed for keyed, top in TOP.items() if highest <= top and re.search(rf"\b{keyed}", said)
    ]
    if len(hints) == 1:
        return hints[0]
    if any(card.roman for card in cards):
        return "major"
    return "value" if highest == TOP["value"] else None


def _rows(entries: list[Line], keyed: Keyed) -> list[ChartRow]:
    rows: list[ChartRow] = []
    problems: list[str] = []
    taken: dict[int, int] = {}
    for line in entries:
        try:
            for low, high in _ranges(line, keyed):
                for number in range(low, high + 1):
                    if taken.setdefault(number, line.number) != line.number:
                        raise _UnreadableError(f"is for a card that line {taken[number]} has too")
                rows.append(ChartRow(low, high, _words(line)))
        except _UnreadableError as reason:
            problems.append(f"Line {line.number} (“{_excerpt(line)}”) {reason}.")
    if problems:
        more = len(problems) - _PROBLEMS_SHOWN
        rest = [f"There are {more} more like these."] if more > 1 else problems[_PROBLEMS_SHOWN:]
        raise Refusal("bad_chart", "\n".join([*problems[:_PROBLEMS_SHOWN], *rest]))
    return sorted(rows, key=lambda row: row.low)


def _ranges(line: Line, keyed: Keyed) -> list[tuple[int, int]]:
    if not line.key:
        raise _UnreadableError(_NO_KEY)
    if DATE.fullmatch(line.key):
        raise _UnreadableError(
            "begins with a date, which is what spreadsheets make of a range like 1-5: "
            "write “1 to 5”, or format the column as text"
        )
    for card in _cards(line):
        if card.number == 0:
            raise _UnreadableError(f"is for the Fool (0), but {_RUNS[keyed]}")
        if card.number > TOP[keyed] or card.keyed not in (None, keyed):
            raise _UnreadableError(f"does not fit: {_RUNS[keyed]}")
    ranges: list[tuple[int, int]] = []
    for low, high in sorted(
        (first.number, last.number if last else TOP[keyed]) for first, last in read_spans(line.key)
    ):
        if high < low:
            raise _UnreadableError("has a range that runs backwards")
        if ranges and low <= ranges[-1][1] + 1:
            ranges[-1] = (ranges[-1][0], max(high, ranges[-1][1]))
        else:
            ranges.append((low, high))
    return ranges


def _words(line: Line) -> str:
    words = re.sub(r"[ \t]+", " ", line.words).strip()
    again = _KEY_AGAIN.match(words)
    if again and line.separator == " " and read_spans(again[1])[0].first.number == _number(line):
        words = words[again.end() :]
    if line.separator == " " and _OF_A_SUIT.match(words):
        raise _UnreadableError("is for one card, but a table is keyed by value or suit, not both")
    if not words:
        raise _UnreadableError("has no entry after its cards")
    if words.startswith('"') and words.count('"') == 1:
        raise _UnreadableError("opens a quotation mark that never closes")
    if len(words) > MAX_ENTRY:
        raise _UnreadableError(f"is longer than the {MAX_ENTRY:,} characters an entry may have")
    return words


def _excerpt(line: Line) -> str:
    written = " ".join(line.written.split())
    return written if len(written) <= 40 else written[:39] + "…"
