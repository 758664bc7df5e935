"""Installs mgc outside the checkout, from a wheel and from a git URL, and uses each as a new map maker would."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).parents[2]
UV = os.environ.get("UV", "uv")


def run(*command: str | Path, within: Path) -> None:
    done = subprocess.run(command, cwd=within, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}")


def repository_of(sdist: Path, folder: Path) -> str:
    """A new one, so that it has the files as they are now, committed or not."""
    shutil.unpack_archive(sdist, folder)
    (top,) = folder.iterdir()
    run("git", "init", within=top)
    run("git", "add", ".", within=top)
    identity = ("-c", "user.name=mgc", "-c", "user.email=mgc@example.invalid", "-c", "commit.gpgsign=false")
    run("git", *identity, "commit", "--message", "Try installing", within=top)
    return f"git+{top.as_uri()}"


def install_and_use(source: str, folder: Path, *command: str) -> None:
    folder.mkdir()
    run(UV, "venv", "--python", sys.executable, "environment", within=folder)
    programs = folder / "environment" / ("Scripts" if os.name == "nt" else "bin")
    wanted = (f"minigame-compiler @ {source}", "pytest")
    run(UV, "pip", "install", "--python", folder / "environment", *wanted, within=folder)
    run(programs / "mgc", "new", "brawl", within=folder)
    run(programs / "mgc", "build", "zones", "--zip", within=folder / "brawl")
    run(programs / "mgc", "new", "race", "--from", "parkour", within=folder)
    run(programs / "mgc", "map", "show", "sky_spiral.nbt", within=folder / "race")
    run(programs / command[0], *command[1:], within=folder / "brawl")
    print(f"mgc works when installed from the {folder.name}.")


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        run(UV, "build", "--out-dir", scratch, within=PROJECT)
        (wheel,), (sdist,) = scratch.glob("*.whl"), scratch.glob("*.tar.gz")
        install_and_use(wheel.as_uri(), scratch / "wheel", "pytest")
        install_and_use(repository_of(sdist, scratch / "repository"), scratch / "git URL", "mgc", "build")


if __name__ == "__main__":
    main()
