"""The server's own log: one JSON object a line, on standard error."""

import json
import logging
from datetime import UTC, datetime

from . import ids

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **{key: value for key, value in vars(record).items() if key not in _BUILT_IN},
        }
        if record.exc_info:
            entry["traceback"] = self.formatException(record.exc_info)
        # Done here for every field, since a library's error may quote an id or a token too.
        return json.dumps({key: _without_secrets(value) for key, value in entry.items()})


def _without_secrets(value: object) -> object:
    if isinstance(value, int | float):
        return value
    return ids.ANY_SECRET.sub(lambda found: ids.reference(found[0]), str(value))


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("hmtw_table").setLevel(logging.INFO)
    # A full disk takes the log with it; that is no reason to print more.
    logging.raiseExceptions = False
