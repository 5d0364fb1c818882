"""The book's parts, which a client fetches when it needs them. A view carries only their ids."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final

from hmtw_table.engine.book import making
from hmtw_table.engine.book.afflictions import AFFLICTIONS
from hmtw_table.engine.book.bonds import BONDS
from hmtw_table.engine.book.city import SIGILS
from hmtw_table.engine.book.gear import GEAR
from hmtw_table.engine.book.kin import KIN
from hmtw_table.engine.book.pacts import PACTS
from hmtw_table.engine.book.talents import TALENTS
from hmtw_table.engine.book.traits.status import STATUSES
from hmtw_table.engine.book.traits.trait import Trait
from hmtw_table.engine.city import actions as city
from hmtw_table.views import denizens, magic_book


def _entries(traits: Iterable[Trait]) -> list[dict[str, Any]]:
    """The words and figures of each entry, without its clauses."""
    return [
        {
            name: getattr(trait, name)
            for name in trait.__struct_fields__
            if name not in ("tags", "passive", "against", "uses")
        }
        for trait in traits
    ]


PARTS: Final[dict[str, Callable[[], Sequence[object]]]] = {
    "gear": lambda: [gear for gear in GEAR.values() if gear.id != "gold"],
    "ready-made": lambda: list(making.READY_MADE.values()),
    "motif-words": lambda: [
        {"id": kind, "name": kind.title(), "words": words}
        for kind, words in (
            ("descriptors", making.DESCRIPTORS),
            ("professions", making.PROFESSIONS),
        )
    ],
    "kin": lambda: list(KIN.values()),
    "bonds": lambda: list(BONDS.values()),
    # The stages and their cures are the GM's secret.
    "afflictions": lambda: [{"id": it.id, "name": it.name} for it in AFFLICTIONS.values()],
    "talents": lambda: _entries(TALENTS.values()),
    "sigils": lambda: [{"id": key, "name": name} for key, name in SIGILS.items()],
    "city-actions": lambda: [
        {"id": key, "name": way.name, "picture": way.picture, "rule": way.note}
        for key, way in city.WAYS.items()
    ],
    "pacts": lambda: _entries(PACTS.values()),
    "statuses": lambda: [
        {"id": it.id, "name": it.name, "rule": it.rule} for it in STATUSES.values()
    ],
    "denizens": denizens.entries,
    "spells": magic_book.spells,
    "alchemy": magic_book.reagents,
    "maleficence": magic_book.maleficence,
}
