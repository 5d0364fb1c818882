"""What all commands share."""

import re

from msgspec import Struct


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Base(Struct, tag_field="type", tag=_snake_case, forbid_unknown_fields=True, frozen=True):
    """A command's `type` is its class name in snake case."""
