"""What one seat may see and do."""

from hmtw_table.views.encoder import Encoder
from hmtw_table.views.rulebook import Rulebook, rulebook
from hmtw_table.views.scene import LOG_TAIL, Scene, Surroundings
from hmtw_table.views.types import LogLine, Offer, View

__all__ = [
    "LOG_TAIL",
    "Encoder",
    "LogLine",
    "Offer",
    "Rulebook",
    "Scene",
    "Surroundings",
    "View",
    "rulebook",
]
