"""`mgc new`."""

import re
import unicodedata
from pathlib import Path

import click

from mgc import shipped
from mgc.diagnostics import Diagnostic, InputError
from mgc.lang.declarations import Mistake
from mgc.lang.game import Game


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def new(folder: Path) -> None:
    """Start a small working game, with a test. It is named after FOLDER."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    namespace = _namespace(folder)
    loader = FileSystemLoader(shipped.folder("templates") / "new")
    templates = Environment(loader=loader, keep_trailing_newline=True, undefined=StrictUndefined)
    files = {folder / name.removesuffix(".jinja"): templates.get_template(name) for name in templates.list_templates()}
    if present := [
        Diagnostic(f"{path} exists already", hint="Choose a new folder.") for path in files if path.exists()
    ]:
        raise InputError(*present)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, template in files.items():
            path.write_text(template.render(namespace=namespace), encoding="utf-8")
    except OSError as error:
        raise InputError(Diagnostic(f"{folder}: cannot write there ({error.strerror})")) from None
    click.echo(f"Wrote the game `{namespace}` to {folder}. In that folder, try `mgc build` and `pytest`.")


def _namespace(folder: Path) -> str:
    unaccented = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore").decode()
    try:
        return Game(re.sub(r"[^a-z0-9]+", "_", unaccented.lower()).strip("_")).namespace
    except Mistake as mistake:
        raise InputError(Diagnostic(f"{folder}: {mistake.message}", hint=mistake.hint)) from None
