"""Reuse between one moment of a table and the next, since a command changes little of it."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    """`inputs` must hold all that `make` reads. A stored state is never changed, so may be kept."""

    def __init__(self, earlier: "Memo | None" = None) -> None:
        self._earlier: dict[Hashable, tuple[object, Any]] = earlier._made if earlier else {}
        self._made: dict[Hashable, tuple[object, Any]] = {}

    def __call__(self, key: Hashable, inputs: object, make: Callable[..., T], *given: object) -> T:
        known = self._earlier.get(key)
        made: T = known[1] if known and known[0] == inputs else make(*given)
        # The new inputs even when equal: the old ones would keep old states in memory.
        self._made[key] = (inputs, made)
        return made
