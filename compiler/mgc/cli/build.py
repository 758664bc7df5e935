"""`mgc build`."""

from dataclasses import replace
from pathlib import Path

import click

from mgc import shipped
from mgc.cli import options
from mgc.diagnostics import Diagnostic, InputError, did_you_mean
from mgc.minecraft.versions import Version
from mgc.output import write_pack


def _overrides(_context: click.Context, _parameter: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f"{pair!r} is not KEY=VALUE")
    return {key.strip(): value for key, _, value in (pair.partition("=") for pair in pairs)}


@click.command()
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@click.option("--out", type=click.Path(path_type=Path), default="dist", metavar="DIR", help="Default: dist.")
@options.minecraft(from_pack=False)
@click.option("--zip", "as_zip", is_flag=True, help="Write NAMESPACE.zip instead of a folder.")
@click.option(
    "--set", "overrides", multiple=True, metavar="KEY=VALUE", callback=_overrides, help="Change an option or setting."
)
@click.option("-O", "level", type=click.Choice(["0", "1"]), default="1", help="-O0 turns optimisation off.")
def build(
    sources: tuple[str, ...], out: Path, version: Version, as_zip: bool, overrides: dict[str, str], level: str
) -> None:
    """Compile games to data packs.

    SOURCE is a .py file, a folder with game.py, or a bundled game's name. With none, this folder's game is built, or
    else every game under packs/.
    """
    from mgc.build import BuiltPack, build

    entries = list({entry.resolve(): entry for entry in map(_entry_file, sources)}.values()) or _games_here()
    built: dict[str, BuiltPack] = {}
    problems: list[Diagnostic] = []
    for entry in entries:
        try:
            pack = build(entry, version=version, overrides=overrides, optimise=level != "0")
        except InputError as error:
            problems += [_seen_from_here(diagnostic, entry) for diagnostic in error.diagnostics]
            continue
        if built.setdefault(pack.namespace, pack) is not pack:
            problems.append(Diagnostic(f"{entry} is a second game named `{pack.namespace}`", hint="Rename one."))
    known = {key for pack in built.values() for key in pack.keys}
    for key in [] if problems else sorted(overrides.keys() - known):
        choices = f"The choices are: {', '.join(sorted(known))}." if known else "The game declares none."
        problems.append(
            Diagnostic(f"--set: no option or setting is called `{key}`", hint=did_you_mean(key, known) or choices)
        )
    if problems:
        raise InputError(*problems)
    for namespace, pack in built.items():
        target = out / (f"{namespace}.zip" if as_zip else namespace)
        write_pack(pack.files, target)
        click.echo(f"Built {target} for Minecraft {version}")


def _entry_file(source: str) -> Path:
    if entry := shipped.entry_file(source):
        return entry
    bundled = shipped.games()
    problem = "is not a .py file or a folder with game.py" if Path(source).exists() else "does not exist"
    hint = did_you_mean(source, bundled) or f"The bundled games are: {', '.join(bundled)}."
    raise click.UsageError(f"{source} {problem}. {hint}")


def _games_here() -> list[Path]:
    entries = [Path("game.py")] if Path("game.py").is_file() else sorted(Path().glob("packs/*/game.py"))
    if not entries:
        raise click.UsageError("There is no game.py here or under packs/. Name a file, a folder or a bundled game.")
    return entries


def _seen_from_here(diagnostic: Diagnostic, entry: Path) -> Diagnostic:
    """The compiler names files from the game's folder. An editor needs them from the current one."""
    span = diagnostic.span
    if span is None or not (entry.parent / span.file).exists():
        return diagnostic
    return replace(diagnostic, span=replace(span, file=str(entry.parent / span.file)))
