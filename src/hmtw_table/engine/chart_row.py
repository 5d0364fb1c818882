"""One entry of a chart: the code's word for the GM's own tables, since "table" is taken."""

from msgspec import Struct


class ChartRow(Struct, frozen=True):
    """The text for every card from `low` to `high`, both included."""

    low: int
    high: int
    text: str
