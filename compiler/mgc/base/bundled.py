"""Finds the games and templates that ship with mgc."""

from pathlib import Path


def folder(name: str) -> Path:
    """`packs`, `examples` or `templates`: inside the package when installed from a wheel, else in the checkout."""
    package = Path(__file__).parents[1]
    installed = package / "bundled" / name
    return installed if installed.is_dir() else package.parents[1] / name


def games() -> dict[str, Path]:
    return {entry.parent.name: entry for entry in sorted(folder("packs").glob("*/game.py"))}


def examples() -> dict[str, Path]:
    return {entry.parent.name: entry for entry in sorted(folder("examples").glob("*/game.py"))}


def games_and_examples() -> dict[str, Path]:
    return games() | examples()


def entry_file(source: str) -> Path | None:
    """What a user's SOURCE names: a `.py` file, a folder with `game.py`, or else a bundled game or example."""
    path = Path(source)
    if path.is_file() and path.suffix == ".py":
        return path
    return path / "game.py" if (path / "game.py").is_file() else games_and_examples().get(source)
