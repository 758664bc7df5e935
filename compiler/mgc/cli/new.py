"""`mgc new` starts a game from a template."""

import re
import unicodedata
from pathlib import Path

import click

from mgc.base import bundled
from mgc.base.diagnostics import Diagnostic, InputError
from mgc.lang.declarations import CompileError
from mgc.lang.game import Game
from mgc.minecraft.releases.versions import LATEST


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "model",
    type=click.Choice(list(bundled.games_and_examples())),
    help="Start from a copy of a bundled game or an example.",
)
def new(folder: Path, model: str | None) -> None:
    """Start a small working game, with tests, mgc.toml and a CI workflow. It is named after FOLDER."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    namespace = model or _namespace(folder)
    loader = FileSystemLoader(bundled.folder("templates") / "new")
    templates = Environment(loader=loader, keep_trailing_newline=True, undefined=StrictUndefined)
    copied = _files_of(bundled.games_and_examples()[model].parent) if model else {}
    settings = copied.pop(Path("mgc.toml"), b"").decode()
    facts = {"namespace": namespace, "is_a_copy": bool(model), "minecraft": LATEST.name, "settings": settings}
    files = {
        folder / name.removesuffix(".jinja").replace("dot_", "."): templates.get_template(name).render(facts).encode()
        for name in templates.list_templates()
    }
    files |= {folder / path: contents for path, contents in copied.items()}
    if present := [
        Diagnostic(f"{path} exists already", hint="Choose a new folder.") for path in files if path.exists()
    ]:
        raise InputError(*present)
    try:
        for path, contents in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents)
    except OSError as error:
        raise InputError(Diagnostic(f"{folder}: cannot write there ({error.strerror})")) from None
    click.echo(f"Wrote the game `{namespace}` to {folder}. In that folder, try `mgc build` and `pytest`.")


def _files_of(project: Path) -> dict[Path, bytes]:
    """Without what builds and tools have left in it."""
    paths = (path.relative_to(project) for path in project.rglob("*") if path.is_file())
    own = (path for path in paths if not any(part in ("dist", "__pycache__") or part[0] == "." for part in path.parts))
    return {path: (project / path).read_bytes() for path in own}


def _namespace(folder: Path) -> str:
    unaccented = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore").decode()
    try:
        return Game(re.sub(r"[^a-z0-9]+", "_", unaccented.lower()).strip("_")).namespace
    except CompileError as mistake:
        raise InputError(Diagnostic(f"{folder}: {mistake.message}", hint=mistake.hint)) from None
