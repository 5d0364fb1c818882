"""Starting up: check everything that can go wrong, say where the table is, and serve it."""

import logging
import sys
from collections.abc import Callable
from importlib.metadata import PackageNotFoundError, version

import segno

from hmtw_table.store import Store

from . import network, transport
from .app import create_app
from .bundle import Bundle
from .house import House
from .limits import MIB, Limits, Uploads
from .logs import start_logging
from .rooms import Rooms
from .settings import Settings

log = logging.getLogger(__name__)


def release() -> str:
    try:
        return version("hmtw-table")
    except PackageNotFoundError:
        return "unknown"


def serve(settings: Settings, open_store: Callable[[], Store]) -> None:
    start_logging()
    bundle = Bundle()
    host = "0.0.0.0" if settings.lan and settings.host == "127.0.0.1" else settings.host
    with network.listen(host, settings.port) as listener:
        store = open_store()
        port = listener.getsockname()[1]
        print(f"Card Table is at {network.url(host, port)} (Ctrl+C stops it)", flush=True)
        lan_url = _show_on_lan(host, port) if settings.lan else None
        rooms = Rooms(store, bundle.build)
        uploads = Uploads(settings.art_storage_mib * MIB)
        house = House(
            rooms, Limits(settings.rate_limit), bundle, settings.password, lan_url, uploads
        )
        log.info("started", extra={"release": release(), "host": host, "port": port})
        transport.run(create_app(house), listener, settings.trusted_proxies)
    log.info("stopped")


def _show_on_lan(host: str, port: int) -> str | None:
    addresses = network.lan_addresses() if host in ("0.0.0.0", "::") else [host]
    if not addresses:
        print("This machine is on no network, so no other device can reach it.", flush=True)
        return None
    first, *others = (network.url(address, port) for address in addresses)
    print(f"On this network it is at {first}")
    if others:
        print(f"If that cannot be reached, try {' or '.join(others)}")
    # The address above serves where the terminal has no block characters.
    if sys.stdout.encoding.lower().startswith("utf"):
        segno.make_qr(first).terminal(sys.stdout, compact=True, border=2)
    sys.stdout.flush()
    return first
