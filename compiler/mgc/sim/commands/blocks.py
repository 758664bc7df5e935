"""`setblock`, `fill`, `clone`, `place template` and `forceload`."""

import math
from collections.abc import Iterator
from itertools import product

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import BlockArgument, Stage
from mgc.minecraft.nbt import Compound
from mgc.minecraft.releases import tables
from mgc.minecraft.rules.region_rules import MOST_BLOCKS, MOST_FORCED_CHUNKS
from mgc.sim.commands.registry import changed, command
from mgc.sim.data import structure_blocks, structures
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed
from mgc.sim.mechanics import drops, joins, neighbours
from mgc.sim.state import saved_data
from mgc.sim.state.geometry import WORLD_EDGE, BlockPos
from mgc.sim.state.level import AIR, JOINING, BlockState, Level


def matches(source: Source, position: BlockPos, wanted: BlockArgument) -> bool:
    block = source.level.block(position)
    if not source.world.resources.is_in("block", block.id, wanted.id) or not set(wanted.states) <= set(block.states):
        return False
    has_data = position in source.level.block_entities
    return wanted.data is None or (
        has_data and nbt.matches(wanted.data, source.level.read_block_data(position, wanted.data))
    )


def _accepted_data(source: Source, argument: BlockArgument) -> Compound | None:
    if argument.data and (kind := tables.block_entity_kind(source.world.version, argument.id)):
        return saved_data.accepted(source.world, "block_entity", kind, argument.data)
    return argument.data


def _place(source: Source, position: BlockPos, block: BlockState, data: Compound | None, stage: Stage) -> bool:
    level = source.level
    old = level.block(position)
    destroyed = "destroy" in stage.words and not old.is_air
    if destroyed:
        drops.destroy(source.world, level, position)
    if "strict" not in stage.words and block.id.endswith(JOINING):
        block = joins.joined(level, position, block).with_states(**dict(stage["block"].states))
    is_changed = level.set_block(position, block, data, updates="strict" not in stage.words)
    if is_changed and structure_blocks.POWER in (old.id, block.id) and "strict" not in stage.words:
        structure_blocks.notice_power(source.world, level, position)
    source.world.cost.blocks_changed += is_changed or destroyed
    return is_changed or destroyed


@command("setblock")
def _setblock(source: Source, stage: Stage) -> int:
    position, argument = source.loaded_block(stage["pos"]), stage["block"]
    allowed = "keep" not in stage.words or source.level.block(position).is_air
    block = BlockState.of(argument, source.world.version)
    is_set = allowed and _place(source, position, block, _accepted_data(source, argument), stage)
    neighbours.react(source.world, source.level)
    return changed(int(is_set), "Could not set the block")


def _region(source: Source, first: BlockPos, second: BlockPos, most: int | None = None) -> list[range]:
    axes = [range(min(a, b), max(a, b) + 1) for a, b in zip(first, second, strict=True)]
    volume, most = math.prod(map(len, axes)), most or source.level.rules["max_block_modifications"]
    if volume > most:
        raise CommandFailed(f"Too many blocks in the specified area (maximum {most}, but specified {volume})")
    return axes


def _positions(axes: list[range]) -> Iterator[BlockPos]:
    return ((x, y, z) for z, y, x in product(*reversed(axes)))


@command("fill")
def _fill(source: Source, stage: Stage) -> int:
    axes = _region(source, source.loaded_block(stage["from"]), source.loaded_block(stage["to"]))
    argument, mode, count = stage["block"], stage.words[-1], 0
    block, data = BlockState.of(argument, source.world.version), _accepted_data(source, argument)
    for position in _positions(axes):
        inside = mode in ("hollow", "outline") and all(
            axis[0] < value < axis[-1] for axis, value in zip(axes, position, strict=True)
        )
        if (inside and mode == "outline") or (mode == "keep" and not source.level.block(position).is_air):
            continue
        if "filter" not in stage.values or matches(source, position, stage["filter"]):
            count += _place(source, position, AIR if inside else block, data, stage)
    neighbours.react(source.world, source.level)
    return changed(count, "No blocks were filled")


def _in(source: Source, dimension: str | None) -> Source:
    elsewhere = source.copy()
    elsewhere.level = source.world.level(dimension) if dimension else source.level
    return elsewhere


def _contents(level: Level, position: BlockPos) -> tuple[BlockState, Compound | None]:
    entity = level.block_entities.get(position)
    return level.block(position), entity.save() if entity else None


def _paired(axes: list[range], corner: BlockPos) -> Iterator[tuple[BlockPos, BlockPos]]:
    dx, dy, dz = (start - axis.start for start, axis in zip(corner, axes, strict=True))
    return (((x, y, z), (x + dx, y + dy, z + dz)) for x, y, z in _positions(axes))


def _unlike(origin: Level, target: Level, axes: list[range], corner: BlockPos) -> list[tuple[BlockPos, BlockPos]]:
    """The pairs that copying could change. Putting a map back leaves nearly all of it as it is."""
    dx, dy, dz = (start - axis.start for start, axis in zip(corner, axes, strict=True))
    heights, lifted = axes[1], range(corner[1], corner[1] + len(axes[1]))
    if math.prod(map(len, axes)) < len(origin.block_entities):
        found = [position for position in _positions(axes) if position in origin.block_entities]
    else:
        found = [(x, y, z) for x, y, z in origin.block_entities if x in axes[0] and y in heights and z in axes[2]]
    for x, z in product(axes[0], axes[2]):
        old, new = origin.column(x, z, heights), target.column(x + dx, z + dz, lifted)
        if old != new:
            found += ((x, y, z) for y, first, second in zip(heights, old, new, strict=True) if first != second)
    return [((x, y, z), (x + dx, y + dy, z + dz)) for x, y, z in dict.fromkeys(found)]


@command("clone")
def _clone(source: Source, stage: Stage) -> int:
    origin, target = _in(source, stage.get("sourceDimension")), _in(source, stage.get("targetDimension"))
    axes, corner = (
        _region(source, origin.loaded_block(stage["begin"]), origin.loaded_block(stage["end"])),
        target.loaded_block(stage["destination"]),
    )
    overlaps = all(abs(start - axis.start) < len(axis) for start, axis in zip(corner, axes, strict=True))
    if overlaps and origin.level is target.level and stage.words[-1] not in ("force", "move"):
        raise CommandFailed("The source and destination areas cannot overlap")
    floor = _paired([axes[0], axes[1][:1], axes[2]], corner)
    if not all(origin.level.has_blocks(old) and target.level.has_blocks(new) for old, new in floor):
        raise CommandFailed("That position is not loaded")
    if "masked" in stage.words or "filter" in stage.values or "move" in stage.words or overlaps:
        pairs, alike = list(_paired(axes, corner)), 0
    else:
        pairs = _unlike(origin.level, target.level, axes, corner)
        alike = math.prod(map(len, axes)) - len(pairs)
    copied = [
        (old, new, _contents(origin.level, old))
        for old, new in pairs
        if not ("masked" in stage.words and origin.level.block(old).is_air)
        and ("filter" not in stage.values or matches(origin, old, stage["filter"]))
    ]
    for old, _, _ in copied if "move" in stage.words else ():
        origin.level.set_block(old, AIR, updates="strict" not in stage.words)
    for _, new, contents in copied:
        if new in target.level.block_entities:  # The game puts a barrier there first, so the block entity is a new one.
            target.level.set_block(new, AIR, updates=False)
        target.level.set_block(new, *contents, updates="strict" not in stage.words)
    for level in (origin.level, target.level):
        neighbours.react(source.world, level)
    source.world.cost.blocks_changed += len(copied) * (1 + ("move" in stage.words)) + alike
    return changed(len(copied) + alike, "No blocks were cloned")


def count_same(source: Source, stage: Stage, *, masked: bool) -> int:
    level = source.level
    axes = _region(source, source.loaded_block(stage["start"]), source.loaded_block(stage["end"]), MOST_BLOCKS)
    corner = source.loaded_block(stage["destination"])
    source.world.cost.blocks_compared += math.prod(map(len, axes))
    if masked and corner == tuple(axis.start for axis in axes):
        return sum(len(axes[1]) - level.column(x, z, axes[1]).count(AIR) for x, z in product(axes[0], axes[2]))
    if not masked:
        is_same = all(
            _contents(level, one) == _contents(level, other) for one, other in _unlike(level, level, axes, corner)
        )
        return math.prod(map(len, axes)) if is_same else 0
    pairs = [pair for pair in _paired(axes, corner) if level.block(pair[0]) != AIR]
    return len(pairs) if all(_contents(level, first) == _contents(level, second) for first, second in pairs) else 0


@command("place template")
def _place_template(source: Source, stage: Stage) -> int:
    corner = source.loaded_block(stage["pos"]) if "pos" in stage.values else source.position.block
    structure = structures.load(source.world, stage["template"])
    # The game looks at the chunks that the template would cover unturned, and one block beyond.
    xs, zs = (range(corner[axis] >> 4, (corner[axis] + structure.size[axis] >> 4) + 1) for axis in (0, 2))
    changed(all(source.level.has_blocks((x << 4, 0, z << 4)) for x in xs for z in zs), "That position is not loaded")
    turn = structures.Turn(stage.get("rotation", "none"), stage.get("mirror", "none"))
    integrity, updates = stage.get("integrity", 1), "strict" not in stage.words
    changed(bool(structure.data["blocks"] or structure.data.get("entities")), "Failed to place template")
    structure.place(source.world, source.level, corner, turn, integrity=integrity, updates=updates)
    neighbours.react(source.world, source.level)
    return 1


@command("forceload")
def _forceload(source: Source, stage: Stage) -> int:
    forced = source.level.forced
    if stage.words[1:] == ("remove", "all"):
        forced.clear()
        return 0
    if stage.words[1] == "query":
        if "pos" in stage.values:
            return changed(
                int(source.position_of(stage["pos"]).chunk in forced), "The chunk is not marked for force loading"
            )
        return len(forced)
    first, second = source.position_of(stage["from"]), source.position_of(stage.get("to", stage["from"]))
    if not all(-WORLD_EDGE <= value < WORLD_EDGE for value in (first.x, first.z, second.x, second.z)):
        raise CommandFailed("That position is out of this world!")
    xs, zs = (range(min(a, b), max(a, b) + 1) for a, b in zip(first.chunk, second.chunk, strict=True))
    if len(xs) * len(zs) > MOST_FORCED_CHUNKS:
        raise CommandFailed(f"Too many chunks in the specified area (maximum {MOST_FORCED_CHUNKS})")
    chunks = set(product(xs, zs))
    flipped = chunks - forced if stage.words[1] == "add" else chunks & forced
    forced ^= flipped
    source.world.cost.chunks_forced += len(flipped) * (stage.words[1] == "add")
    return changed(len(flipped), "No chunks were changed")
