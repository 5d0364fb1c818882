"""Stand-ins play a seat from its view alone, so they know no more than its player would."""

from hmtw_table.standins.moves import BRISK, Move
from hmtw_table.standins.policy import decide

__all__ = ["BRISK", "Move", "decide"]
