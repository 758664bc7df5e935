"""`mgc map show` draws a map."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mgc.base import bundled
from mgc.maps.errors import MapError, printable
from mgc.minecraft.releases.versions import LATEST

if TYPE_CHECKING:
    from PIL.Image import Image

    from mgc.maps.model import BlockMap

_MAKER = "mgc map show"
_MOST_LISTED = 40


@click.command()
@click.argument("source", metavar="FILE")
@click.option("--out", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Default: the map's name with .png.")
@click.option("--below", type=click.IntRange(1), metavar="Y", help="Leave out the layers from this one up, as a roof.")
@click.option("--force", is_flag=True, help="Replace a file that this command has not drawn.")
def show(source: str, out: Path | None, below: int | None, force: bool) -> None:
    """Draw a map with its markers as a picture. FILE may also be a game, for each of its maps."""
    from mgc.maps.picture import draw

    if out and out.suffix.lower() != ".png":
        raise click.BadParameter(f"{out} does not end in .png.", param_hint="--out")
    maps = _maps_in(source)
    for name, blocks in maps:
        stem = re.sub(r"[^\w.-]+", "_", name).strip("._") or "map"
        path = out or Path(f"{stem}.png")
        path = path.with_stem(f"{path.stem}-{stem}") if out and len(maps) > 1 else path
        if path.exists() and not force and not _is_ours(path):
            raise MapError(f"{path} exists already", "Give --force to replace it, or name another file with --out.")
        width, height, depth = blocks.size
        shown = blocks.cut((0, 0, 0), (width, below, depth)) if below else blocks
        _write(draw(shown, printable(name), shown.markers), path)
        click.echo(f"Wrote {path}: {width} by {depth} blocks and {height} high, with {_counted(blocks)}.")
        for note in blocks.notes:
            click.echo(f"warning: {note}", err=True)
        for marker in blocks.markers[:_MOST_LISTED]:
            click.echo(f"  [{printable(marker.name)}] at Pos{marker.position}, yaw {marker.facing:g}")


def _counted(blocks: BlockMap) -> str:
    return "1 marker" if len(blocks.markers) == 1 else f"{len(blocks.markers) or 'no'} markers"


def _maps_in(source: str) -> list[tuple[str, BlockMap]]:
    from mgc.frontend import maps_of
    from mgc.maps.reading import read_map

    if not (entry := bundled.entry_file(source)):
        return [(Path(source).stem, read_map(source, LATEST))]
    if not (found := maps_of(entry)):
        raise MapError(f"{source} has no arenas, and so no map")
    return found


def _is_ours(path: Path) -> bool:
    from PIL import Image

    try:
        with Image.open(path, formats=["PNG"]) as picture:
            return picture.info.get("Software") == _MAKER
    except OSError, Image.DecompressionBombError:
        return False


def _write(picture: Image, path: Path) -> None:
    from PIL.PngImagePlugin import PngInfo

    (notes := PngInfo()).add_text("Software", _MAKER)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path, "PNG", pnginfo=notes)
    except OSError as error:
        raise MapError(f"{path} cannot be written: {error.strerror}") from None
