"""The `hmtw-table` command."""

import asyncio
import io
import sys
from collections.abc import Callable, Coroutine
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any, TypeVar

import platformdirs
import typer
from typer import Argument, Option

from hmtw_table.engine import Refusal
from hmtw_table.server import hosting
from hmtw_table.server import serve as serving
from hmtw_table.server.settings import CannotStart, Settings
from hmtw_table.store import Role, Store, StoreError, backups, open_store

T = TypeVar("T")

app = typer.Typer(
    help="An online card table for His Majesty the Worm. With no command, it serves.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _option(name: str, text: str, **more: Any) -> Any:
    variable = "HMTW_TABLE_" + name.upper().replace("-", "_")
    return Option(f"--{name}", help=text, envvar=variable, **more)


DATA = platformdirs.user_data_path("hmtw-table", appauthor=False)
Data = Annotated[Path, _option("data", "The folder in which tables are kept.", metavar="DIR")]
DatabaseUrl = Annotated[
    str | None, _option("database-url", "Keep tables in PostgreSQL instead.", metavar="URL")
]


@app.command()
def serve(
    host: Annotated[str, _option("host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, _option("port", "0 picks a free one.", min=0, max=65535)] = 8078,
    data: Data = DATA,
    lan: Annotated[bool, _option("lan", "Let other devices on this network join.")] = False,
    no_rate_limit: Annotated[
        bool, _option("no-rate-limit", "Lift the limits per address and on rates.")
    ] = False,
    password: Annotated[str | None, _option("password", "Ask for this to open a table.")] = None,
    trusted_proxy: Annotated[
        str,
        _option(
            "trusted-proxy",
            "Believe X-Forwarded-For from these addresses or networks, separated by commas.",
            metavar="ADDRESSES",
        ),
    ] = "",
    art_storage: Annotated[
        int, _option("art-storage", "Room for all tables' deck art, in MiB.", min=0, metavar="MIB")
    ] = Settings.art_storage_mib,
    database_url: DatabaseUrl = None,
) -> None:
    """Serve the table."""
    settings = Settings(host, port, lan, not no_rate_limit, password, trusted_proxy, art_storage)
    serving.serve(settings, lambda: open_store(data.expanduser(), database_url, "server"))


def _with_store(
    data: Path,
    database_url: str | None,
    work: Callable[[Store], Coroutine[Any, Any, T]],
    role: Role = "visitor",
) -> T:
    store = open_store(data.expanduser(), database_url, role)
    with closing(store.database):
        return asyncio.run(work(store))


def _tables(count: int) -> str:
    return "1 table" if count == 1 else f"{count} tables"


@app.command()
def tables(data: Data = DATA, database_url: DatabaseUrl = None) -> None:
    """List the tables, the most recently played last."""

    async def work(store: Store) -> list[str]:
        return [await hosting.describe(store, each) for each in await store.listing()]

    print(hosting.HEADINGS, *_with_store(data, database_url, work), sep="\n")


@app.command()
def backup(
    file: Annotated[Path, Argument(help="The file to make.")],
    data: Data = DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Copy every table to one file. Safe while serving."""
    count = _with_store(data, database_url, lambda store: backups.back_up(store.database, file))
    print(f"Backed up {_tables(count)} to {file}")


@app.command()
def restore(
    file: Annotated[Path, Argument(help="A file made by `backup`.")],
    data: Data = DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Fill an empty folder or database from a backup."""
    count = _with_store(
        data, database_url, lambda store: backups.restore(store.database, file), "server"
    )
    print(f"Restored {_tables(count)}")


@app.command()
def prune(
    days: Annotated[int, Option(help="How long a table must have lain unplayed.", min=1)],
    yes: Annotated[bool, Option("--yes", help="Delete them; otherwise only list them.")] = False,
    data: Data = DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Delete the tables that nobody plays any more."""
    lines = _with_store(data, database_url, lambda store: hosting.prune(store, days, delete=yes))
    if lines:
        print(hosting.HEADINGS, *lines, sep="\n")
    count = _tables(len(lines))
    print(f"Deleted {count}" if yes else f"With --yes, this would delete {count}")


@app.command()
def gm_link(
    table: Annotated[str, Argument(help="The table's id, or its invite link.")],
    url: Annotated[
        str, _option("url", "The address at which players reach this server.")
    ] = "http://127.0.0.1:8078/",
    data: Data = DATA,
    database_url: DatabaseUrl = None,
) -> None:
    """Print a new link to a table's GM seat. The old one stops working."""
    path = _with_store(data, database_url, lambda store: hosting.new_gm_link(store, table))
    base = table.rpartition("/t/")[0] or url
    print(f"{base.rstrip('/')}/{path}")


def main() -> None:
    args = sys.argv[1:]
    if args == ["--version"]:
        print(f"hmtw-table {serving.release()}")
        return
    if not args or (args[0].startswith("-") and args[0] != "--help"):
        args = ["serve", *args]
    # A name that the terminal cannot show is no reason to stop.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        app(args, prog_name="hmtw-table")
    except (CannotStart, StoreError) as error:
        sys.exit(str(error))
    except Refusal as refusal:
        sys.exit(refusal.message)
