"""Hands an uploaded file to the worker process, and waits for it without holding up play."""

import asyncio
import subprocess
import sys
from typing import IO, Final

import msgspec

from hmtw_table.art.deck import UnusableError, Upload

MAX_SECONDS: Final = 180

_RESULT: Final[msgspec.msgpack.Decoder[Upload | str]] = msgspec.msgpack.Decoder(Upload | str)


async def open_upload(file: IO[bytes], slot: str | None = None) -> Upload:
    """The pictures in a zip, or with `slot` the one picture for that card."""
    command = [sys.executable, "-P", "-m", "hmtw_table.art.worker", *([slot] if slot else [])]
    # asyncio's own subprocesses don't work under every event loop on Windows.
    worker = await asyncio.to_thread(
        lambda: subprocess.Popen(command, stdin=file, stdout=subprocess.PIPE)
    )
    reading = asyncio.create_task(asyncio.to_thread(worker.communicate))
    try:
        in_time, _ = await asyncio.wait([reading], timeout=MAX_SECONDS)
    finally:
        worker.kill()
    output, _ = await reading
    if not in_time:
        raise UnusableError("Those pictures took too long to read. Try smaller ones.")
    if worker.returncode != 0:
        raise UnusableError("Those pictures could not be read. Try saving them again as JPEG.")
    result = _RESULT.decode(output)
    if isinstance(result, str):
        raise UnusableError(result)
    return result
