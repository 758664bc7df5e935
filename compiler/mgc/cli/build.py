"""`mgc build`."""

from pathlib import Path

import click

from mgc import messages
from mgc.cli import options
from mgc.diagnostics import Diagnostic, InputError, did_you_mean
from mgc.minecraft.versions import Version
from mgc.output import write_pack
from mgc.targets import Target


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
@click.option(
    "--messages", "messages_file", type=click.Path(path_type=Path), metavar="FILE", help="Reword or translate messages."
)
@click.option("--with-tests", is_flag=True, help="Include the game's packtest/*.mcfunction.")
@click.option(
    "--target",
    type=click.Choice([target.value for target in Target]),
    default=Target.TAGS.value,
    help="What drives the game: the load and tick tags (default), or command blocks with a lever.",
)
def build(
    sources: tuple[str, ...],
    out: Path,
    version: Version,
    as_zip: bool,
    overrides: dict[str, str],
    level: str,
    messages_file: Path | None,
    with_tests: bool,
    target: str,
) -> None:
    """Compile games to data packs.

    SOURCE is a .py file, a folder with game.py, or a bundled game's name. With none, this folder's game is built, or
    else every game under packs/.
    """
    from mgc.build import BuiltPack, build

    entries = list({entry.resolve(): entry for entry in map(options.entry_file, sources)}.values()) or _games_here()
    wordings = messages.read(messages_file) if messages_file else {}
    built: dict[str, BuiltPack] = {}
    problems: list[Diagnostic] = []
    for entry in entries:
        try:
            pack = build(
                entry,
                version=version,
                overrides=overrides,
                optimise=level != "0",
                wordings=wordings,
                with_tests=with_tests,
                target=Target(target),
            )
        except InputError as error:
            problems += [options.seen_from_here(diagnostic, entry) for diagnostic in error.diagnostics]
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
    shown = {pattern: values for pack in built.values() for pattern, values in pack.messages.seen.items()}
    for warning in messages.Catalogue(wordings, shown).unused():
        click.echo(warning.render(), err=True)
    for namespace, pack in built.items():
        path = out / (f"{namespace}.zip" if as_zip else namespace)
        write_pack(pack.files, path)
        click.echo(f"Built {path} for Minecraft {version}")
        if target == Target.COMMAND_BLOCKS:
            click.echo(f"In the game, run /function {namespace}:blocks/place and switch the lever on.")


def _games_here() -> list[Path]:
    entries = [Path("game.py")] if Path("game.py").is_file() else sorted(Path().glob("packs/*/game.py"))
    if not entries:
        raise click.UsageError("There is no game.py here or under packs/. Name a file, a folder or a bundled game.")
    return entries
