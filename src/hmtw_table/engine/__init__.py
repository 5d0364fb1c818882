"""The game, with no I/O, clock or global randomness."""

from hmtw_table.engine.campaign import Campaign, export_campaign, import_campaign
from hmtw_table.engine.commands import Command, parse_command
from hmtw_table.engine.commands.board import Undo
from hmtw_table.engine.dispatch import apply, join, open_table, reissue
from hmtw_table.engine.draft import Change, Line
from hmtw_table.engine.practice import open_practice
from hmtw_table.engine.refusal import Refusal
from hmtw_table.engine.saved import NewerFormat, dump, load
from hmtw_table.engine.seats import seat_name
from hmtw_table.engine.state import GM, Table
from hmtw_table.engine.validation import explain

__all__ = [
    "GM",
    "Campaign",
    "Change",
    "Command",
    "Line",
    "NewerFormat",
    "Refusal",
    "Table",
    "Undo",
    "apply",
    "dump",
    "explain",
    "export_campaign",
    "import_campaign",
    "join",
    "load",
    "open_practice",
    "open_table",
    "parse_command",
    "reissue",
    "seat_name",
]
