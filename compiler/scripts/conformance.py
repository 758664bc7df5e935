"""Holds the simulator and the checker to Bookshelf, a third-party library that is tested on a real server.

The library is installed and built in the user's cache, and none of it is kept in this project.
"""

import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

from mgc.check import check
from mgc.minecraft.packs import Pack, read_pack
from mgc.minecraft.releases.versions import V26_2
from mgc.sim.packtest import Verdict, run_test, test_names

REQUIREMENT = "mcbookshelf==4.1.1"
EXPECTED_TESTS = 234
REAL_FAULTS = {("data/bs.generation/function/on_cuboid/recurse/yzx.mcfunction", 27)}
"""This line lacks a space between an objective and `<`."""
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "mgc" / REQUIREMENT.replace("==", "-")


@cache
def bookshelf() -> list[Pack]:
    if not (CACHE / "complete").exists():
        builder = Path(__file__).with_name("build_bookshelf.py")
        isolated = ["uv", "run", "--quiet", "--isolated", "--no-project", "--python", sys.executable]
        CACHE.mkdir(parents=True, exist_ok=True)
        subprocess.run([*isolated, "--with", REQUIREMENT, "python", builder, CACHE / "packs"], check=True, cwd=CACHE)
        (CACHE / "complete").touch()
    return [read_pack(path) for path in sorted((CACHE / "packs").iterdir())]


def verdict(name: str) -> Verdict:
    return run_test(bookshelf(), name, V26_2)


def main() -> int:
    names = test_names(bookshelf(), V26_2)
    with ProcessPoolExecutor() as pool:
        failures = [result for result in pool.map(verdict, names, chunksize=8) if result.problem]
    for failure in failures:
        print(f"FAIL {failure.name}: {failure.problem}")
    print(f"Bookshelf: {len(names) - len(failures)} passed, {len(failures)} failed")
    if len(names) != EXPECTED_TESTS:
        print(f"expected {EXPECTED_TESTS} tests, and found {len(names)}")
    findings = (finding.diagnostic for finding in check(bookshelf(), V26_2))
    errors = {(found.span.file, found.span.line) for found in findings if found.span and found.severity == "error"}
    print(f"mgc check: {len(errors - REAL_FAULTS)} false errors, {len(REAL_FAULTS - errors)} real ones missed")
    for file, line in sorted(errors ^ REAL_FAULTS):
        print(f"  {file}:{line}")
    return int(bool(failures) or len(names) != EXPECTED_TESTS or errors != REAL_FAULTS)


if __name__ == "__main__":
    sys.exit(main())
