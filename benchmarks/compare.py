"""Compares mgc with bolt, JMC and Sandstone: `./run python benchmarks/compare.py`. It needs Node.js and npm."""

import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from compilers import COMPILERS, MGC, Built, Compiler, install_peers, measure
from trials import TRIALS, Bench, WrongAnswer

from mgc import shipped
from mgc.sim import Cost
from mgc.sim.errors import SimulationError

PROJECT = ("steal", "rounds", "root", "guard")
COPIES = 48
REPEATS = 3


def row(cells: Iterable[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(first: str) -> None:
    row([first, *(compiler.name for compiler in COMPILERS)])
    print("|---" * (len(COMPILERS) + 1) + "|")


def cell(compiler: Compiler, trial: Callable[[Bench], Cost]) -> str:
    try:
        cost = trial(Bench(compiler.build([trial.__name__]).files, is_mgc=compiler is MGC))
    except (WrongAnswer, SimulationError) as error:
        print(f"{compiler.name}, {trial.__name__}: {error}", file=sys.stderr)
        return "wrong"
    return f"{cost.commands}" + f" (macro misses: {cost.macro_misses})" * bool(cost.macro_misses)


def best_build(compiler: Compiler, copies: int) -> Built:
    first = compiler.build(PROJECT, copies)
    others = [compiler.build(PROJECT, copies) for _ in range((REPEATS - 1) * (first.seconds < 5))]
    return min([first, *others], key=lambda built: built.seconds)


def commands_in(built: Built) -> int:
    texts = (data for name, data in built.files.items() if name.endswith(".mcfunction"))
    return sum(bool(line) and not line.startswith(b"#") for text in texts for line in text.splitlines())


def main() -> None:
    install_peers()
    heading("Commands run")
    cells = []
    for trial, label in TRIALS.items():
        cells += [cell(compiler, trial) for compiler in COMPILERS]
        row([label, *cells[-len(COMPILERS) :]])
    print()
    builds = [best_build(compiler, COPIES) for compiler in COMPILERS]
    heading("Cold build")
    row(["Commands written", *map(commands_in, builds)])
    row(["Seconds", *(f"{built.seconds:.2f}" for built in builds)])
    row(["Time, with mgc's as 1", *(f"{built.seconds / builds[0].seconds:.2f}" for built in builds)])
    usual, large = builds[0], best_build(MGC, 10 * COPIES)
    times, memory = large.seconds / usual.seconds, large.megabytes / usual.megabytes
    print(f"\nTen times the source takes mgc {times:.1f} times the time and {memory:.1f} times the memory.")
    with tempfile.TemporaryDirectory() as folder:
        seconds, megabytes = measure([sys.executable, "-m", "mgc", "build", *shipped.games()], Path(folder))
    print(f"The {len(shipped.games())} bundled games build together in {seconds:.0f} s and {megabytes:.0f} MB.")
    if "wrong" in cells:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
