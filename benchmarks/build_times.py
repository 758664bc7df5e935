"""Times cold builds and `mgc watch`: `./run python benchmarks/build_times.py`. It needs Node.js and npm.

With the argument `watch` it times only that, and needs neither.
"""

import math
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from array import array
from collections.abc import Sequence
from pathlib import Path

from compilers import COMPILERS, MGC, Built, Compiler, heading, install_peers, measure, row

from mgc.base import bundled
from mgc.maps.model import AIR, BlockMap, BlockState, Offset, packed
from mgc.maps.schematic_files import write_schematic
from mgc.minecraft.nbt import Compound
from mgc.minecraft.releases.versions import LATEST

PROJECT = ("steal", "rounds", "root", "guard")
COPIES = 48
REPEATS = 7
SLOW = 3.0
"""Seconds. A build that takes longer is repeated only once."""
SAVES = 7
PAUSE = 1.0
"""Seconds between a rebuild and the next save."""
MAP_SIDE, MAP_HEIGHT, GROUND = 200, 64, 24


def best_builds(jobs: Sequence[tuple[Compiler, int]]) -> list[Built]:
    """The jobs take turns, so that a busy spell on the machine does not fall on one alone."""
    best = [compiler.build(PROJECT, copies) for compiler, copies in jobs]
    for repeat in range(1, REPEATS):
        for position, (compiler, copies) in enumerate(jobs):
            if repeat == 1 or best[position].seconds < SLOW:
                best[position] = min(best[position], compiler.build(PROJECT, copies), key=lambda built: built.seconds)
    return best


def commands_in(built: Built) -> int:
    texts = (data for name, data in built.files.items() if name.endswith(".mcfunction"))
    return sum(bool(line) and not line.startswith(b"#") for text in texts for line in text.splitlines())


def _processor_seconds(process: int) -> float:
    """So far. Only Linux tells."""
    record = Path(f"/proc/{process}/schedstat")
    return int(record.read_text().split()[0]) / 1e9 if record.exists() else math.nan


def large_map() -> bytes:
    """Its ground is mixed at random, so that no two of its tiles are alike."""
    palette = (AIR, *map(BlockState.parse, ("stone", "dirt", "andesite", "oak_sign")))
    indices = array("H", random.Random(0).choices((1, 2, 3), k=GROUND * MAP_SIDE**2))
    indices.extend([0] * ((MAP_HEIGHT - GROUND) * MAP_SIDE**2))
    signs: dict[Offset, Compound] = {}
    for x, name in ((5, "lobby"), (9, "start")):
        indices[(GROUND * MAP_SIDE + x) * MAP_SIDE + x] = len(palette) - 1
        signs[x, GROUND, x] = {"id": "minecraft:sign", "front_text": {"messages": [f"[{name}]", "", "", ""]}}
    blocks = BlockMap((MAP_SIDE, MAP_HEIGHT, MAP_SIDE), palette, packed(indices.tobytes()), signs)
    return write_schematic(blocks, LATEST)


def watch_seconds(game: str, *, with_a_map: bool) -> list[tuple[float, float]]:
    """Clock and processor time from each save until the pack is written. Each adds a function, and moves every line."""
    with tempfile.TemporaryDirectory() as name:
        entry = Path(shutil.copytree(bundled.games()[game].parent, Path(name, game)), "game.py")
        command = [sys.executable, "-u", "-m", "mgc", "watch"]
        if with_a_map:
            entry.with_name("large.schem").write_bytes(large_map())
            command += ["--map", "large.schem"]
        with subprocess.Popen(command, cwd=entry.parent, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as watcher:

            def rebuilt() -> None:
                assert watcher.stdout
                if not (first := watcher.stdout.readline()).startswith(b"Built"):
                    raise RuntimeError(f"mgc watch said: {first.decode()}")
                watcher.stdout.readline()

            def save(number: int) -> tuple[float, float]:
                time.sleep(PAUSE)
                added = f"\n@game.function\ndef added_{number}() -> int:\n    return {number}\n"
                text, start = f"\n{entry.read_text('utf-8')}{added}", time.perf_counter()
                used = _processor_seconds(watcher.pid)
                entry.write_text(text, "utf-8")
                rebuilt()
                return time.perf_counter() - start, _processor_seconds(watcher.pid) - used

            try:
                rebuilt()
                return [save(number) for number in range(SAVES)]
            finally:
                watcher.kill()


def report() -> None:
    *builds, large = best_builds([*((compiler, COPIES) for compiler in COMPILERS), (MGC, 10 * COPIES)])
    usual = builds[0]
    heading("Cold build")
    row(["Commands written", *map(commands_in, builds)])
    row(["Seconds", *(f"{built.seconds:.2f}" for built in builds)])
    row(["Time, with mgc's as 1", *(f"{built.seconds / usual.seconds:.2f}" for built in builds)])
    times, memory = large.seconds / usual.seconds, large.megabytes / usual.megabytes
    print(f"\nTen times the source takes mgc {times:.1f} times the time and {memory:.1f} times the memory.")
    with tempfile.TemporaryDirectory() as folder:
        seconds, megabytes = measure([sys.executable, "-m", "mgc", "build", *bundled.games()], Path(folder))
    print(f"The {len(bundled.games())} bundled games build together in {seconds:.1f} s and {megabytes:.0f} MB.")
    report_watch()


def report_watch() -> None:
    for with_a_map in (False, True):
        clock, processor = (
            f"{statistics.median(saves):.2f} s ({min(saves):.2f} to {max(saves):.2f})"
            for saves in zip(*watch_seconds("zombie_hunt", with_a_map=with_a_map), strict=True)
        )
        game = "Zombie Hunt" + " with a large map" * with_a_map
        print(f"`mgc watch` has written {game} {clock} after a save, in {processor} of processor time.")
    print(f"Those are medians of {SAVES}.")


if __name__ == "__main__":
    if sys.argv[1:] == ["watch"]:
        report_watch()
    else:
        install_peers()
        report()
