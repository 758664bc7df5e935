"""Installs mgc's peers, and builds the kernels with each compiler as its users would: from the command line."""

import compileall
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import platformdirs

import mgc

SOURCES = Path(__file__).parent / "kernels"
PEERS = Path(os.environ.get("MGC_PEERS") or platformdirs.user_cache_path("mgc") / "peers")
PYTHON_PEERS = ("bolt==0.53.0", "bolt-expressions==0.19.2", "jmcfunction==1.2.19")
SANDSTONE = "sandstone@1.2.36"
METADATA = json.dumps({"pack": {"description": "", "min_format": 121, "max_format": 121}}).encode()
_MARK = re.compile(r"^(?:#|//) kernel (\w+)\n", re.MULTILINE)
_LAUNCHER = """
import os, sys
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, 2, 1)])
_, status, usage = os.wait4(child, 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
sys.exit(bool(status))
"""
"""A process's peak memory starts at its parent's, so the parent has to be small."""


def install_peers() -> None:
    """Like the peers, mgc gets the bytecode that installing it from a wheel would give it."""
    compileall.compile_dir(Path(mgc.__file__).parent, quiet=1)
    PEERS.mkdir(parents=True, exist_ok=True)
    subprocess.run(["uv", "venv", "--quiet", "--allow-existing", "--python", sys.executable, PEERS / "py"], check=True)
    subprocess.run(["uv", "pip", "install", "-q", "--compile-bytecode", "-p", PEERS / "py", *PYTHON_PEERS], check=True)
    subprocess.run(["npm", "install", "--silent", "--prefix", PEERS, SANDSTONE], check=True)


@dataclass(frozen=True)
class Built:
    files: dict[str, bytes]
    seconds: float
    """Processor time, which other work on the machine disturbs less than the clock's."""
    megabytes: float


@dataclass(frozen=True)
class Compiler:
    name: str
    source: str
    prepare: Callable[[Path], Sequence[str | Path]]
    """Writes the project's other files, and gives the command."""
    output: str = "out"

    def text(self, kernels: Sequence[str], copies: int = 1) -> str:
        prelude, *rest = _MARK.split((SOURCES / self.source).read_text("utf-8"))
        sections = dict(zip(rest[::2], rest[1::2], strict=True))
        return prelude + "".join(
            re.sub(rf"{kernel}\b(?![ :]kernel)", f"{kernel}{copy or ''}", sections[kernel])
            for copy in range(copies)
            for kernel in kernels
        )

    def build(self, kernels: Sequence[str], copies: int = 1) -> Built:
        # Node finds its packages in a parent folder.
        with tempfile.TemporaryDirectory(dir=PEERS if PEERS.exists() else None) as name:
            folder = Path(name)
            (folder / self.source).write_text(self.text(kernels, copies), "utf-8")
            seconds, megabytes = measure(self.prepare(folder), folder)
            root = folder / self.output
            files = {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()}
        # mgc's own file names its overlays. The peers all get one for the simulator's release.
        return Built(files if self is MGC else files | {"pack.mcmeta": METADATA}, seconds, megabytes)


def measure(command: Sequence[str | Path], folder: Path) -> tuple[float, float]:
    """The processor time and the most memory that a command takes."""
    launcher = [sys.executable, "-I", "-S", "-c", _LAUNCHER, *command]
    done = subprocess.run(launcher, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed:\n{done.stderr.decode()}")
    seconds, memory = map(float, done.stdout.split())
    return seconds, memory / (2**20 if sys.platform == "darwin" else 2**10)


def _mgc(_folder: Path) -> list[str]:
    return [sys.executable, "-m", "mgc", "build", "kernels.py", "--out", "out"]


def _bolt(folder: Path) -> list[str | Path]:
    project = {
        "output": ".",
        "require": ["bolt_mend", "bolt", "bolt_expressions"],
        "data_pack": {"name": "out", "load": {"data/kernels/module/main.bolt": "kernels.bolt"}},
        "pipeline": ["mecha"],
        "meta": {"bolt": {"entrypoint": "kernels:main"}},
    }
    shutil.copy(SOURCES / "bolt_mend.py", folder)
    (folder / "beet.json").write_text(json.dumps(project))
    return [PEERS / "py/bin/beet", "build"]


def _jmc(folder: Path) -> list[str | Path]:
    project = {
        "namespace": "kernels",
        "description": "",
        "pack_format": "121",
        "target": "kernels.jmc",
        "output": "out",
    }
    (folder / "jmc_config.json").write_text(json.dumps(project))
    (folder / "kernels.hjmc").write_text("#forcebst\n")  # Its other form of `switch` does not load.
    (names := folder / "out/data/kernels").mkdir(parents=True)
    (names / "jmc.txt").write_text(
        "LOAD=__load__\nTICK=__tick__\nPRIVATE=__private__\nVAR=v\nINT=__int__\nSTORAGE=__storage__"
    )
    return [PEERS / "py/bin/jmc", "compile"]


def _sandstone(folder: Path) -> list[str]:
    shutil.copy(SOURCES / "build_sandstone.mjs", folder)
    return ["node", "build_sandstone.mjs"]


MGC = Compiler("mgc", "kernels.py", _mgc, "out/kernels")
COMPILERS = (
    MGC,
    Compiler("bolt", "kernels.bolt", _bolt),
    Compiler("JMC", "kernels.jmc", _jmc),
    Compiler("Sandstone", "kernels.mjs", _sandstone),
)


def row(cells: Iterable[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(first: str) -> None:
    row([first, *(compiler.name for compiler in COMPILERS)])
    print("|---" * (len(COMPILERS) + 1) + "|")
