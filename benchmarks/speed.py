"""The server's speed in real games over loopback: `python -m benchmarks.speed [part ...]`.

docs/performance.md has the method and the latest figures.
"""

import argparse
import asyncio
import gc
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

import httpx
import psutil
import uvloop

from benchmarks.tables import Game, Table
from hmtw_table.server.transport import allow_many_sockets

chance = Random(78)


@dataclass
class Running:
    url: str
    process: psutil.Process

    def cpu(self) -> float:
        """Seconds used by all its threads, the kernel's share included."""
        times = self.process.cpu_times()
        return times.user + times.system

    async def games(self, count: int) -> list[Game]:
        async with httpx.AsyncClient(base_url=self.url, trust_env=False, timeout=60) as http:
            return [await Game.begin(http, chance) for _ in range(count)]


@dataclass
class Tally:
    cpu: float = 0
    waits: list[float] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu / len(self.waits)

    def __str__(self) -> str:
        return (
            f"{len(self.waits)} commands, CPU {self.cpu_ms:.2f} ms each, to the last seat "
            f"p50 {1000 * median(self.waits):.1f} ms and "
            f"p99 {1000 * quantiles(self.waits, n=100)[98]:.1f} ms"
        )


@asynccontextmanager
async def running(*module_and_args: str | Path) -> AsyncIterator[Running]:
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", *module_and_args, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    try:
        banner = (await process.stdout.readline()).decode() if process.stdout else ""
        if not (urls := [word for word in banner.split() if "://" in word]):
            sys.exit(f"{module_and_args[0]} did not start. Has scripts/start been run?")
        yield Running(urls[0], psutil.Process(process.pid))
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


@asynccontextmanager
async def card_table(folder: Path) -> AsyncIterator[Running]:
    async with running("hmtw_table", "--port=0", "--no-rate-limit", "--data", folder) as server:
        yield server


async def into_the_fight(games: Sequence[Game], most: int) -> None:
    """Play each a different way in, so that the tables are not all at one stage."""

    async def advance(some: Sequence[Game]) -> None:
        for game in some:
            for _ in range(chance.randint(8, most)):
                await game.play()

    await asyncio.gather(*(advance(games[start::10]) for start in range(10)))


async def paced(
    server: Running, tables: Sequence[Table], interval: float, rounds: int, tally: Tally
) -> None:
    """Each table plays once in each interval, at a random moment of it."""

    async def keep_playing(table: Table) -> None:
        for n in range(rounds):
            await asyncio.sleep(start + (n + chance.random()) * interval - time.monotonic())
            tally.waits.append(await table.play())
            tally.sizes += map(len, table.views)

    # The bots' own collector must not be timed as the server's delay.
    gc.collect()
    gc.disable()
    start, cpu = time.monotonic(), server.cpu()
    await asyncio.gather(*map(keep_playing, tables))
    tally.cpu += server.cpu() - cpu
    gc.enable()


async def busy(folder: Path) -> None:
    real, least = Tally(), Tally()
    async with card_table(folder) as server:
        games = await server.games(100)
        await into_the_fight(games, 80)
        views = [view for game in games for view in game.views]
        usual = mean(map(len, views))
        payload = min(views, key=lambda view: abs(len(view) - usual))
        (folder / "view.json").write_bytes(payload)
        async with running("benchmarks.floor", folder) as floor:
            tables = [await Table.on_floor(floor.url, number) for number in range(100)]
            # Turn about, so that a noisy spell falls on both.
            for _ in range(3):
                await paced(server, games, 1, 10, real)
                await paced(floor, tables, 1, 10, least)
    print("100 tables, one command a second each")
    print(f"  table: {real}; mean view {mean(real.sizes):.0f} bytes")
    print(f"  floor: {least}; view {len(payload)} bytes")
    print(f"  CPU is {real.cpu_ms / least.cpu_ms:.2f} times the floor's")


async def crowded(folder: Path) -> None:
    tally = Tally()
    async with card_table(folder) as server:
        # One table first, so that what is loaded on first use is not counted.
        await server.games(1)
        empty = server.process.memory_info().rss
        games = await server.games(500)
        await into_the_fight(games, 24)
        start = time.monotonic()
        await paced(server, games, 2, 15, tally)
        seconds = time.monotonic() - start
        full = server.process.memory_info().rss
    print("500 tables (3,000 sockets), one command every two seconds each")
    print(f"  {tally}; {len(tally.waits) / seconds:.0f} a second")
    print(f"  memory {full / 2**20:.0f} MiB, {(full - empty) / 500 / 1024:.0f} KiB a table")


async def long(folder: Path) -> None:
    async def stretch(game: Game, tally: Tally) -> None:
        cpu = server.cpu()
        tally.waits += [await game.play() for _ in range(150)]
        tally.cpu += server.cpu() - cpu
        tally.sizes.append(await game.join_size())

    young, old = Tally(), Tally()
    async with card_table(folder) as server:
        (veteran,) = await server.games(1)
        for _ in range(20_000):
            await veteran.play()
        # Fights differ by half in the size of their views, so compare the openings of many.
        # Turn about, so that the machine's mood is not read as ageing.
        for newcomer in await server.games(40):
            await stretch(newcomer, young)
            veteran.call_off()
            await stretch(veteran, old)
    print("One table, playing as fast as it is answered")
    print(f"  new:          {young}; mean join {mean(young.sizes):.0f} bytes")
    print(f"  after 20,000: {old}; mean join {mean(old.sizes):.0f} bytes")
    changes = {
        "CPU": old.cpu_ms / young.cpu_ms,
        "p50": median(old.waits) / median(young.waits),
        "join size": mean(old.sizes) / mean(young.sizes),
    }
    print("  " + ", ".join(f"{name} {ratio - 1:+.0%}" for name, ratio in changes.items()))


PARTS = {"busy": busy, "crowded": crowded, "long": long}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of {', '.join(PARTS)}")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part named {unknown.pop()}")
    allow_many_sockets()
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    for part in parts:
        print(f"\nLoad average before this part: {os.getloadavg()[0]:.1f}")
        # In the working folder, because a temporary one may be in memory, where fsync is free.
        with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=".") as folder:
            uvloop.run(PARTS[part](Path(folder)))


if __name__ == "__main__":
    main()
