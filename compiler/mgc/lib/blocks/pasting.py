"""Carries maps in the pack as structure files, one for each tile, and their entities as commands."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import sha256
from itertools import count, product
from math import ceil
from typing import NamedTuple

from mgc.lang.declarations import current
from mgc.lang.game import Game
from mgc.lib.blocks import held_by_entities
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.crews import Crew
from mgc.lib.blocks.tiles import ERASING, PAYING, TILE, WITH_THE_TILE, Chore, define_chore, reading
from mgc.lib.entities.round_entities import KEPT, OF_THE_MAP, vanishing
from mgc.lib.support.allowance import TILE_HEIGHT, TILE_SIDE
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import Stored, build_time, change, current_game, instance_number, namespace, query, require
from mgc.maps.model import BlockMap, BlockState, Offset
from mgc.minecraft.nbt import Byte, Compound, IntArray, to_snbt
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import LATEST, Version

__library__ = "inline"

_PASTED = Stored("saved.pasted")
"""For each crew, the name of the tile that it has last put at each place."""
_OF_THE_PLACE = 'storage <ns>:mgc saved.pasted."$(owner)".t$(number)'
_SCRATCH = "storage <ns>:mgc scratch"
_TILE_SIZE = (TILE_SIDE, TILE_HEIGHT, TILE_SIDE)
_FEEDING_SIDES = ((0, 1, 0), (-1, 0, 0), (1, 0, 0), (0, 0, -1), (0, 0, 1))
_ALWAYS_WET = ("kelp", "kelp_plant", "seagrass", "tall_seagrass", "bubble_column")
_HANGING = ("minecraft:item_frame", "minecraft:glow_item_frame", "minecraft:painting")
_MAPS_KEPT, _TILES_KEPT = 16, 4096
_ANY_TYPE = "a map's entities are of any type"


def choose(crew: Crew, blocks: BlockMap) -> None:
    """Names the map to paste. Call it before each of the crew's turns."""
    change(t'data modify {TILE}.owner set value "{crew.unique_id:raw}"')
    change(t"function {_listing(blocks)}")


async def paste(crew: Crew, area: Area) -> None:
    """Replaces the tiles that are not those of the chosen map. All go first, as their water would soak the new ones."""
    chore = Chore.CLEAR
    while True:
        await crew.do(chore, area)
        if chore is Chore.PASTE:
            return
        chore = Chore.PASTE


def forget(crew: Crew) -> None:
    """The next `paste` replaces every tile."""
    change(t'data remove {_PASTED}."{crew.unique_id:raw}"')


def add_entities(area: Area, blocks: BlockMap) -> None:
    if blocks.entities:
        change(t"function {_summoning(blocks)}", context=area.corner)
        new = t"@e[type=!minecraft:player,tag={namespace()}.{OF_THE_MAP}]"
        change(t"tag {new:raw} add {namespace()}.{OF_THE_MAP}{instance_number(area)}", costly=_ANY_TYPE)
        change(t"tag {new:raw} remove {namespace()}.{OF_THE_MAP}", costly=_ANY_TYPE)
        held_by_entities.hand_back(area, blocks)


def remove_entities(area: Area) -> bool:
    """Wherever they have gone, if that is loaded. If there were any, their chunks have to stay for another tick."""
    own = t"@e[type=!minecraft:player,tag={namespace()}.{OF_THE_MAP}{instance_number(area)}]"
    found = query(t"execute if entity {own:raw}", costly=_ANY_TYPE)
    change(t"function {vanishing()}", context=t"as {own:raw}", costly=_ANY_TYPE)
    return found > 0


def _define_chores(_: Game) -> set[str]:
    """Gives the set for the names of the tiles that the pack has."""
    skip_if_it_stands = (
        f"$data modify {_SCRATCH}.tile merge from {_SCRATCH}.tiles[$(number)]",
        f"data modify {_SCRATCH}.stands set value 0",
        f"$data modify {_SCRATCH}.stands set from {_OF_THE_PLACE}",
        "execute store success score #mgc.differs <ns>.local"
        f" run data modify {_SCRATCH}.stands set from {_SCRATCH}.tile.name",
        "execute if score #mgc.differs <ns>.local matches 0 run return 0",
    )
    header = "# Erases a tile that the map does not have there"
    define_chore(Chore.CLEAR, header, *skip_if_it_stands, *ERASING, f"$data remove {_OF_THE_PLACE}")
    place = raw_function(
        "tile/place",
        "# Places a tile's structure",
        "$place template <ns>:mgc/tile/$(name) ~ ~ ~ none none 1 0 strict",
        f"execute if data {_SCRATCH}.tile{{shore:true}} run function {_shores()}",
    )
    define_chore(
        Chore.PASTE,
        "# Puts a tile of the map where it is missing",
        *skip_if_it_stands,
        reading("count"),
        *PAYING,
        f'execute unless data {_SCRATCH}.tile{{name:""}} run function {place} {WITH_THE_TILE}',
        f"$data modify {_OF_THE_PLACE} set from {_SCRATCH}.tile.name",
    )
    return set()


def _shores(*lines: str) -> str:
    return current_game().add_commands("mgc/tile/shores", "# Sets the blocks that a structure would waterlog", *lines)


@build_time
def _listing(blocks: BlockMap) -> str:
    known = require(_lists)
    if blocks.digest not in known:
        listed = to_snbt([_add(tile) for tile in _tiles_of(_Alike(blocks.digest, blocks), _version())])
        line = f"data modify {_SCRATCH}.tiles set value {listed}"
        known[blocks.digest] = raw_function(f"map/{blocks.digest}/tiles", "# Lists the tiles of a map", line)
    return known[blocks.digest]


def _lists(_: Game) -> dict[str, str]:
    return {}


@dataclass(frozen=True)
class _Alike:
    """Equal for maps that hold the same, so that `mgc watch` need not cut or pack them again after each save."""

    digest: str
    blocks: BlockMap = field(compare=False)


class _Tile(NamedTuple):
    name: str = ""
    """It follows from what the tile holds, so maps share it, and a new build knows where it stands already."""
    blocks: int = 0
    structure: bytes = b""
    shore: tuple[str, ...] = ()
    """The commands that set the blocks which its structure leaves out."""


def _add(tile: _Tile) -> Compound:
    game, added = current_game(), require(_define_chores)
    if tile.name and tile.name not in added:
        added.add(tile.name)
        game.add_structure(f"mgc/tile/{tile.name}", tile.structure)
        if tile.shore:
            test = f'execute if data storage {game.namespace}:mgc scratch.tile{{name:"{tile.name}"}} run'
            _shores(*(f"{test} {command}" for command in tile.shore))
    return {"name": tile.name, "count": tile.blocks, "shore": Byte(bool(tile.shore))}


@lru_cache(maxsize=_MAPS_KEPT)
def _tiles_of(whole: _Alike, version: Version) -> tuple[_Tile, ...]:
    blocks = replace(whole.blocks, entities=(), markers=(), other_signs=())
    levels, rows, columns = (range(ceil(blocks.size[axis] / _TILE_SIZE[axis])) for axis in (1, 2, 0))
    tiles = []
    for y, z, x in product(levels, rows, columns):
        piece = blocks.cut(corner := (x * TILE_SIDE, y * TILE_HEIGHT, z * TILE_SIDE), _TILE_SIZE)
        if piece.is_empty:
            tiles.append(_Tile())
        else:
            tiles.append(_packed(_Alike(piece.digest, piece), tuple(_shore(blocks, corner, piece, version)), version))
    return tuple(tiles)


@lru_cache(maxsize=_TILES_KEPT)
def _packed(piece: _Alike, shore: tuple[Offset, ...], version: Version) -> _Tile:
    from mgc.maps.structure_files import write_structure  # Late, since most games have no map file.

    tile = piece.blocks
    structure = write_structure(tile, version, air=False, only=(lambda at, _: at not in shore) if shore else None)
    setting = tuple(f"setblock ~{at[0]} ~{at[1]} ~{at[2]} {_spelled(tile, at)} strict" for at in shore)
    return _Tile(_name_of(tile, list(shore)), sum(tile.counts.values()), structure, setting)


def _version() -> Version:
    return current().version or LATEST


def _name_of(tile: BlockMap, shore: list[Offset]) -> str:
    """The order of a palette depends on the rest of the map, so that does not count."""
    order = sorted(range(1, len(tile.palette)), key=tile.palette.__getitem__)
    ranks = {index: rank for rank, index in enumerate([0, *order])}
    data = sorted((at, to_snbt(value)) for at, value in tile.block_data.items())
    described = ascii((tile.size, [tile.palette[index] for index in order], data, shore))
    return sha256(described.encode() + array("H", map(ranks.__getitem__, tile.indices)).tobytes()).hexdigest()[:16]


def _spelled(tile: BlockMap, at: Offset) -> str:
    data = {key: value for key, value in tile.block_data.get(at, {}).items() if key != "id"}
    return f"{tile[at]}{to_snbt(data) if data else ''}"


def _shore(blocks: BlockMap, corner: Offset, tile: BlockMap, version: Version) -> list[Offset]:
    """`place template` waterlogs a dry stair or the like beside any water that it has not placed itself."""
    dry = {state for state in tile.palette if "waterlogged" in tables.block_states(version, state.name)}
    dry = {state for state in dry if not _is_water(state)}
    if not (dry and any(map(_is_water, blocks.palette))):
        return []

    def is_fed(at: Offset, side: Offset) -> bool:
        beside = [a + b for a, b in zip(at, side, strict=True)]
        x, y, z = (a + b for a, b in zip(corner, beside, strict=True))
        is_elsewhere = not all(0 <= a < end for a, end in zip(beside, tile.size, strict=True))
        is_in_the_map = all(0 <= a < end for a, end in zip((x, y, z), blocks.size, strict=True))
        return is_elsewhere and is_in_the_map and _is_water(blocks[x, y, z])

    on_a_face = (at for at, state in tile.blocks() if state in dry and _is_on_a_face(at))
    return [at for at in on_a_face if any(is_fed(at, side) for side in _FEEDING_SIDES)]


def _is_on_a_face(at: Offset) -> bool:
    return at[1] == TILE_HEIGHT - 1 or bool({at[0], at[2]} & {0, TILE_SIDE - 1})


def _is_water(state: BlockState) -> bool:
    name = state.name.removeprefix("minecraft:")
    return (
        state.get("waterlogged") == "true"
        or name in _ALWAYS_WET
        or (name == "water" and state.get("level", "0") == "0")
    )


@build_time
def _summoning(blocks: BlockMap) -> str:
    """A structure would leave out their passengers."""
    lines, numbers = [], count()
    for (x, y, z), data in blocks.entities:
        own = {key: value for key, value in _marked(data, numbers).items() if key != "id"}
        lines.append(f"summon {data['id']} ~{x - 0.5:.4f} ~{y:.4f} ~{z - 0.5:.4f} {to_snbt(own)}")
    return current_game().add_commands(f"mgc/map/{blocks.digest}/entities", "# Summons the entities of a map", *lines)


def _marked(data: Compound, numbers: Iterator[int]) -> Compound:
    data = held_by_entities.labelled(data, next(numbers))
    marked: Compound = data | {"Tags": [*data.get("Tags", ()), KEPT, f"{current_game().namespace}.{OF_THE_MAP}"]}
    if "PersistenceRequired" in data:
        marked["PersistenceRequired"] = Byte(1)
    if data["id"] in _HANGING:
        marked["block_pos"] = IntArray([0, 0, 0])  # It is read while the entity is still there, or an error is logged.
    if "Passengers" in data:
        marked["Passengers"] = [_marked(passenger, numbers) for passenger in data["Passengers"]]
    return marked
