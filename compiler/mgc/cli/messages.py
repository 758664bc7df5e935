"""`mgc messages` prints the words that a game shows, for rewording or translating."""

from pathlib import Path

import click

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.base.messages import Sections, read, template
from mgc.base.text_files import TextFile
from mgc.cli import options
from mgc.cli.message_sections import sections_of
from mgc.minecraft.releases import languages
from mgc.minecraft.releases.versions import LATEST


def _code(_context: click.Context, _parameter: click.Parameter, name: str | None) -> str | None:
    code = languages.code_of(name or "")
    if name is not None and code is None:
        raise click.BadParameter(f"Minecraft has no language `{name}`. {languages.hint_for(name)}")
    return code


@click.command()
@click.argument("source", default=".")
@click.option(
    "--language",
    metavar="CODE",
    callback=_code,
    help="Start the game's translation into a language such as de_de, or add the new messages to it.",
)
@options.maps
def messages(source: str, language: str | None, maps: tuple[Path, ...]) -> None:
    """Print a game's messages, as a file to edit and give to `mgc build --messages`."""
    entry = options.entry_file(source)
    if language and not Path(source).expanduser().exists():
        hint = f"Save what `mgc messages {source}` prints as FOLDER/{language}.toml, and build with --messages FOLDER."
        raise click.UsageError(f"{source} comes with mgc, and its folder is not yours to change. {hint}")
    pack = options.built(entry, LATEST, {}, maps=maps)
    sections = sections_of(pack.messages.seen, entry, pack.keys)
    if language is None:
        click.echo(template(sections).encode(), nl=False)  # As bytes, so that it is UTF-8 on every system.
        return
    assets = entry.parent / "assets"
    present = (path for path in assets.glob("*/lang/*.toml") if languages.code_of(path.stem) == language)
    path = next(present, assets / pack.namespace / "lang" / f"{language}.toml")
    click.echo(f"Added {_add_missing(path, sections)} messages to {path}. Translate their right-hand sides.")


def _add_missing(path: Path, sections: Sections) -> int:
    """All that the file has stays, comments included."""
    is_started = path.exists() and path.stat().st_size > 0
    known = read(path) if is_started else {}
    missing = {title: {key: seen[key] for key in seen if key not in known} for title, seen in sections.items()}
    count = sum(map(len, missing.values()))
    if count or not is_started:
        text = template(missing, TextFile(path).text if is_started else None)
        draft = path.with_name(f".{path.name}.new")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(text.encode(errors="backslashreplace"))
            draft.replace(path.resolve())
        except OSError as error:
            raise InputError(Diagnostic(f"cannot write {path}: {error.strerror}")) from None
    return count
