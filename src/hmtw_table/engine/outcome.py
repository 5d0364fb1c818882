"""A worked sum and what comes of it. Made only from faceup cards, so anyone may see it."""

from typing import Literal

from msgspec import Struct

from hmtw_table.engine.terms import Favor, Harm
from hmtw_table.engine.words import numeral

Verdict = Literal["hit", "miss", "success", "failure", "safe", "caught", "parting"]


class Term(Struct, frozen=True):
    value: int
    label: str = ""


class Clash(Struct):
    """An action compared with one target."""

    target: str
    name: str
    terms: list[Term]
    total: int
    against: list[Term]  # empty when there is no number to meet
    success: bool
    verdict: Verdict
    favor: Favor = 0
    mob: int = 1
    wounds: int = 0  # on the target; on the actor when it is caught or parting
    harm: Harm = "normal"
    notes: list[str] = []
    ruled: bool = False


class Retort(Struct):
    """A Riposte compared with the action that set it off."""

    answer: int
    by: str
    name: str
    victim: str
    terms: list[Term]
    total: int
    against: int
    success: bool
    wounds: int
    harm: Harm
    first: bool
    notes: list[str]


def by_ruling(modifier: int) -> list[Term]:
    return [Term(modifier, "by ruling")] if modifier else []


def total_of(terms: list[Term]) -> int:
    return sum(term.value for term in terms)


def spell_out(terms: list[Term]) -> str:
    """As in "11 + 4 Swords − 3 disfavor = 12"."""
    first, *rest = terms
    words = f"{numeral(first.value)} {first.label}".strip()
    for term in rest:
        words += f" {'−' if term.value < 0 else '+'} {abs(term.value)} {term.label}"
    return f"{words} = {numeral(total_of(terms))}" if rest else words
