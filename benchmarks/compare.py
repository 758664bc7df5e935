"""Compares mgc with bolt, JMC and Sandstone: `./run python benchmarks/compare.py`. It needs Node.js and npm.

Given the names of kernels, it runs only those, and times no builds.
"""

import sys
from functools import cache

import build_times
from compilers import COMPILERS, MGC, Built, Compiler, heading, install_peers, row
from trials import TRIALS, Bench, Trial, WrongAnswer

from mgc.sim.errors import SimulationError


@cache
def built(compiler: Compiler, kernel: str) -> Built:
    return compiler.build([kernel])


def cell(compiler: Compiler, trial: Trial) -> str:
    """The most commands and the longest estimate, which need not be those of one run."""
    try:
        costs = trial.run(Bench(built(compiler, trial.kernel).files, is_mgc=compiler is MGC))
    except (WrongAnswer, SimulationError) as error:
        print(f"{compiler.name}, {trial.kernel}: {error}", file=sys.stderr)
        return "wrong"
    time = max(cost.microseconds for cost in costs)
    return f"{max(cost.commands for cost in costs):,} ({time:.{int(time < 10)}f})"


def main(kernels: list[str]) -> None:
    if unknown := set(kernels).difference(trial.kernel for trial in TRIALS):
        raise SystemExit(f"There is no kernel called {', '.join(sorted(unknown))}.")
    install_peers()
    heading("Commands (µs), at worst")
    cells = []
    for trial in TRIALS:
        if trial.kernel in kernels or not kernels:
            cells += [cell(compiler, trial) for compiler in COMPILERS]
            row([trial.label, *cells[-len(COMPILERS) :]])
    if not kernels:
        print()
        build_times.report()
    if "wrong" in cells:
        raise SystemExit(1)


if __name__ == "__main__":
    main(sys.argv[1:])
