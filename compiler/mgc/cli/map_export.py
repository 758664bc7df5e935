"""`mgc map export` cuts a map file from a saved world."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from mgc.maps.errors import MapError
from mgc.maps.model import Offset

_SUFFIXES = (".schem", ".nbt")


@click.command()
@click.argument("world", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--from", "first", type=(int, int, int), required=True, metavar="X Y Z", help="One corner.")
@click.option("--to", "second", type=(int, int, int), required=True, metavar="X Y Z", help="The opposite corner.")
@click.option(
    "--out",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    default="map.schem",
    help="A .schem, or a structure .nbt. Default: map.schem.",
)
@click.option("--dimension", default="overworld", metavar="ID", help="Default: overworld.")
@click.option("--allow-missing", is_flag=True, help="Take chunks that were never generated for air.")
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def export(
    world: Path, first: Offset, second: Offset, out: Path, dimension: str, allow_missing: bool, force: bool
) -> None:
    """Cut a map from a saved world, between two corners. Close the world or run `save-all` first."""
    from mgc.maps.markers import signs_of
    from mgc.maps.schematic_files import write_schematic
    from mgc.maps.structure_files import write_structure
    from mgc.maps.worlds import cut_from_world

    if out.suffix.lower() not in _SUFFIXES:
        raise click.BadParameter(f"{out} does not end in {' or '.join(_SUFFIXES)}.", param_hint="--out")
    for folder in out.resolve().parents:
        if folder == world.resolve() or (folder / "level.dat").exists():
            raise MapError(f"{out} would be inside the world {folder}", "Name a file outside it with --out.")
    if out.exists() and not force:
        raise MapError(f"{out} exists already", "Give --force to replace it, or name another file with --out.")
    blocks, version = cut_from_world(world, first, second, dimension, allow_missing=allow_missing)
    if blocks.is_empty:
        raise MapError(f"{world}: there is only air between those corners", "Check the corners and --dimension.")
    data = write_structure(blocks, version) if out.suffix.lower() == ".nbt" else write_schematic(blocks, version)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=out.parent) as beside:  # So that a full disk does not cost the old file.
            Path(beside, out.name).write_bytes(data)
            Path(beside, out.name).replace(out)
    except OSError as error:
        raise MapError(f"{out} cannot be written: {error.strerror}") from None
    for note in blocks.notes:
        click.echo(f"warning: {note}", err=True)
    width, height, depth = blocks.size
    click.echo(f"Wrote {out}: {width} by {depth} blocks and {height} high, for Minecraft {version}.")
    click.echo(f"Its corner 0 0 0 is at {' '.join(str(min(pair)) for pair in zip(first, second, strict=True))}.")
    if names := sorted({sign.name for sign in signs_of(blocks)}):
        click.echo(f"Marker signs: {', '.join(names)}")
