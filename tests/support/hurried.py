"""The real server, run as a script, with stand-ins that pause for a fiftieth of the time."""

import asyncio
import sys

from hmtw_table.cli import main
from hmtw_table.server import stand_ins

HURRIED = [sys.executable, __file__]

if __name__ == "__main__":
    stand_ins.sleep = lambda seconds: asyncio.sleep(seconds / 50)
    main()
