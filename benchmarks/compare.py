"""Compares mgc with bolt, JMC and Sandstone: `./run python benchmarks/compare.py`. It needs Node.js and npm."""

import sys
from collections.abc import Callable

import build_times
from compilers import COMPILERS, MGC, Compiler, heading, install_peers, row
from trials import TRIALS, Bench, WrongAnswer

from mgc.sim import Cost
from mgc.sim.errors import SimulationError


def cell(compiler: Compiler, trial: Callable[[Bench], Cost]) -> str:
    try:
        cost = trial(Bench(compiler.build([trial.__name__]).files, is_mgc=compiler is MGC))
    except (WrongAnswer, SimulationError) as error:
        print(f"{compiler.name}, {trial.__name__}: {error}", file=sys.stderr)
        return "wrong"
    return f"{cost.commands}" + f" (macro misses: {cost.macro_misses})" * bool(cost.macro_misses)


def main() -> None:
    install_peers()
    heading("Commands run")
    cells = []
    for trial, label in TRIALS.items():
        cells += [cell(compiler, trial) for compiler in COMPILERS]
        row([label, *cells[-len(COMPILERS) :]])
    print()
    build_times.report()
    if "wrong" in cells:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
