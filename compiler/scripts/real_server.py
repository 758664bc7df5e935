"""Runs the PackTest files of the bundled games and of tests/mechanisms on a real Minecraft server, through mcward."""

import os
import subprocess
import sys
from pathlib import Path

import click

PROJECT = Path(__file__).parents[2]
RELEASES = {"26.3": "26.3", "26.2": "26.2", "26.1.2": "26.1"}
"""mcward matches a release's name exactly, and has none before 26.1.2. Each is given with mgc's target for it."""
PINS = Path(__file__).with_name("mcward.txt")
UVX = (os.environ.get("UV", "uv"), "tool", "run", "--python", sys.executable)
MCWARD = (*UVX, "--constraints", str(PINS), "--from", "mcward[cli]", "mcward")


@click.command(help=__doc__)
@click.option("--minecraft", "release", type=click.Choice(list(RELEASES)), default="26.3", show_default=True)
@click.option("--accept-eula", is_flag=True, help="Agree to the Minecraft EULA, https://aka.ms/MinecraftEULA.")
@click.option("--out", type=Path, default=PROJECT / "dist/real-server", help="Where the packs and reports go.")
def main(release: str, accept_eula: bool, out: Path) -> None:
    if not accept_eula:
        raise click.UsageError("This downloads and runs a Minecraft server, so it needs --accept-eula.")
    games = [folder.parent for pattern in ("tests/*/packtest", "packs/*/packtest") for folder in PROJECT.glob(pattern)]
    options = ("--with-tests", "--zip", "--minecraft", RELEASES[release], "--out", out)
    if subprocess.run([sys.executable, "-m", "mgc", "build", *games, *options]).returncode:
        sys.exit(1)
    reporter = "github" if "GITHUB_ACTIONS" in os.environ else "live"
    failed = []
    try:
        # One run is one world, in which all tests play at once. So each pack has a run of its own.
        for name in (game.name for game in games):
            files = ("--pack", out / f"{name}.zip", "--junit-xml", out / f"{name}.xml")
            if subprocess.run([*MCWARD, "test", "--version", release, "--reporter", reporter, *files]).returncode:
                failed.append(name)
    finally:
        subprocess.run([*MCWARD, "stop", release])  # Its server would go on in the background.
    click.echo(f"{len(games) - len(failed)} of {len(games)} packs passed on Minecraft {release}. Reports are in {out}.")
    if failed:
        sys.exit(f"These failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
