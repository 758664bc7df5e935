"""Command blocks that are always active. There is no redstone to switch on the others."""

from mgc.minecraft.nbt import Byte
from mgc.minecraft.syntax import CommandError
from mgc.sim.geometry import FACES, BlockPos, Vec, middle
from mgc.sim.level import Level
from mgc.sim.world import World

_NOON = 12 * 3600
"""The wall clock's reading when a simulation starts."""


def tick(world: World, level: Level) -> None:
    if not world.rules["command_blocks_work"]:
        return
    for position, entity in list(level.block_entities.items()):
        if entity.kind == "command_block" and entity.data.get("auto") and level.ticks_entities(Vec(*position).chunk):
            kind = level.block(position).id
            if kind == "minecraft:repeating_command_block" or (
                kind == "minecraft:command_block" and not entity.has_run
            ):
                entity.has_run = True
                _run_chain(world, level, position)


def _run_chain(world: World, level: Level, position: BlockPos) -> None:
    visited: set[BlockPos] = set()
    while position not in visited and position in level.block_entities:
        visited.add(position)
        states = dict(level.block(position).states)
        step = FACES[states["facing"]]
        behind = level.block_entities.get(Vec(*position).plus(*(-part for part in step)).block)
        data = level.block_entities[position].data
        if states["conditional"] == "true" and not (behind and behind.data.get("SuccessCount")):
            data["SuccessCount"] = 0
        elif data.get("auto"):
            _run(world, level, position)
        position = Vec(*position).plus(*step).block
        if level.block(position).id != "minecraft:chain_command_block":
            return


def _run(world: World, level: Level, position: BlockPos) -> None:
    data, source = level.block_entities[position].data, world.source()
    successes: list[bool] = []
    messages: list[str] = []
    source.level, source.position = level, middle(position)
    source.callbacks, source.feedback = (lambda success, _value: successes.append(success),), messages.append
    try:
        step = world.engine.step(data.get("Command", "").removeprefix("/"))
        world.engine.start(lambda: step(source))
    except CommandError as error:
        world.complain_if_strict(f"the command block at {position} does not parse: {error}")
        messages.append(str(error))
    data["SuccessCount"] = sum(successes)
    if data.setdefault("TrackOutput", Byte(1)) and messages:
        minutes, seconds = divmod(_NOON + world.ticks // 20, 60)
        data["LastOutput"] = {
            "text": f"[{minutes // 60 % 24:02}:{minutes % 60:02}:{seconds:02}] ",
            "extra": messages[-1:],
        }
