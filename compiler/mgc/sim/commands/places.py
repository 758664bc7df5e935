"""`fillbiome` and `locate`. The simulated world generates no structures, and has one biome in each dimension."""

import math
from itertools import product

from mgc.minecraft.commands.syntax import Stage
from mgc.sim.commands.registry import command
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed, NotModelled
from mgc.sim.state.geometry import BlockPos
from mgc.sim.state.level import BlockState, SavedBlocks

_POI_REACH = 256
_POINTS_OF_INTEREST = {
    "blast_furnace": "armorer",
    "smoker": "butcher",
    "cartography_table": "cartographer",
    "barrel": "fisherman",
    "brewing_stand": "cleric",
    "composter": "farmer",
    "fletching_table": "fletcher",
    "lectern": "librarian",
    "stonecutter": "mason",
    "loom": "shepherd",
    "smithing_table": "toolsmith",
    "grindstone": "weaponsmith",
    "cauldron": "leatherworker",
    "bell": "meeting",
    "bed": "home",
    **{name: name for name in ("beehive", "bee_nest", "nether_portal", "lodestone", "lightning_rod")},
}
"""By the end of a block's name."""


@command("fillbiome")
def _fill_biome(source: Source, stage: Stage) -> int:
    world, level = source.world, source.level
    corners = zip(source.loaded_block(stage["from"]), source.loaded_block(stage["to"]), strict=True)
    axes = [range(min(a, b) >> 2, (max(a, b) >> 2) + 1) for a, b in corners]
    volume, most = math.prod(4 * len(axis) - 3 for axis in axes), level.rules["max_block_modifications"]
    if volume > most:
        raise CommandFailed(f"Too many blocks in the specified volume (maximum {most}, but specified {volume})")
    if not all(level.has_blocks((x << 2, 0, z << 2)) for x, z in product(axes[0], axes[2])):
        raise CommandFailed("That position is not loaded")
    count = 0
    for x, y, z in product(*axes):
        now = world.biome_at(level, (x << 2, y << 2, z << 2))
        if world.resources.is_in("worldgen/biome", now, stage.get("filter", now)):
            world.biomes[level.name, x, y, z] = stage["biome"]
            count += 1
    return count


def _point_of_interest(block: BlockState) -> str | None:
    name = block.id.replace(":", "_")
    kind = next((kind for ending, kind in _POINTS_OF_INTEREST.items() if name.endswith(f"_{ending}")), None)
    return None if kind is None or block.state("part") == "foot" else f"minecraft:{kind}"


def _nearest_point(source: Source, wanted: str) -> BlockPos | None:
    level, origin = source.level, source.position.block
    found = (
        position
        for position in sorted(level.changed_since(SavedBlocks({}, {}, {}, {}, {})))
        if math.dist(position, origin) <= _POI_REACH
        and (kind := _point_of_interest(level.block(position)))
        and source.world.resources.is_in("point_of_interest_type", kind, wanted)
    )
    return min(found, key=lambda position: math.dist(position, origin), default=None)


@command("locate")
def _locate(source: Source, stage: Stage) -> int:
    kind, wanted, origin = stage.words[1], stage.arguments[0].value, source.position.block
    found = _nearest_point(source, wanted) if kind == "poi" else None
    # The search asks the generator, which knows nothing of `fillbiome`.
    if kind == "biome" and source.world.resources.is_in("worldgen/biome", source.level.biome, wanted):
        found = origin
    if found is None:
        raise CommandFailed(f'Could not find a {kind} of type "{wanted}" nearby')
    distance = math.floor(math.dist(found[::2], origin[::2]))
    source.say(f"The nearest {wanted} is at {list(found)} ({distance} blocks away)")
    return distance


@command("place feature", "place structure", "place jigsaw")
def _generate(_source: Source, stage: Stage) -> int:
    raise NotModelled(f"world generation, which `{' '.join(stage.words)}` runs")
