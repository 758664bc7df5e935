"""Runs the block ticks that are due: impulse and repeating command blocks with their chains, buttons and plates."""

from mgc.minecraft.commands.syntax import CommandError
from mgc.minecraft.nbt import Long
from mgc.sim.mechanics import plates
from mgc.sim.mechanics.redstone import CHAIN, beside, is_plate, is_switch
from mgc.sim.state.geometry import BlockPos, middle
from mgc.sim.state.level import Level
from mgc.sim.state.world import World

_NOON = 12 * 3600
"""The wall clock's reading when a simulation starts."""
_YAWS = {"south": 0.0, "west": 90.0, "north": 180.0}
_ANY_OTHER_YAW = 270.0


def tick(world: World, level: Level) -> None:
    for position, kind in level.redstone.take_due():
        if (block := level.block(position)).id != kind:
            continue
        if is_switch(block):
            level.redstone.release(position)
        elif is_plate(block):
            plates.weigh(world, level, position)
        else:
            _tick_command_block(world, level, position)


def _tick_command_block(world: World, level: Level, position: BlockPos) -> None:
    """It goes by the condition as it was when the tick was asked for, and runs even if the power has gone since."""
    entity, block = level.block_entities[position], level.block(position)
    repeats, was_met = block.id == "minecraft:repeating_command_block", entity.data["conditionMet"]
    if repeats:
        level.redstone.note_condition(position)
    if was_met:
        _run(world, level, position)
        _run_chain(world, level, position, dict(block.states)["facing"])
    elif ("conditional", "true") in block.states:
        entity.data["SuccessCount"] = 0
    if repeats and (entity.data["powered"] or entity.data["auto"]) and level.block_entities.get(position) is entity:
        level.redstone.schedule(position)


def _run_chain(world: World, level: Level, position: BlockPos, facing: str) -> None:
    for _ in range(world.rules["max_command_sequence_length"]):
        position = beside(position, facing)
        if (block := level.block(position)).id != CHAIN:
            return
        data, facing = level.block_entities[position].data, dict(block.states)["facing"]
        if data["powered"] or data["auto"]:
            if not level.redstone.note_condition(position):
                data["SuccessCount"] = 0
            elif not _run(world, level, position):
                return


def _run(world: World, level: Level, position: BlockPos) -> bool:
    """False if the block has run in this tick already."""
    entity = level.block_entities[position]
    if entity.data["UpdateLastExecution"] and entity.data.get("LastExecution") == world.game_time:
        return False
    entity.data["SuccessCount"] = 0
    if entity.data["Command"] and level.rules["command_blocks_work"]:
        entity.data.pop("LastOutput", None)
        successes, messages = _perform(world, level, position, entity.data["Command"])
        entity.data["SuccessCount"] = successes
        if entity.data["TrackOutput"] and messages and (not successes or level.rules["send_command_feedback"]):
            minutes, seconds = divmod(_NOON + world.ticks // 20, 60)
            time = f"[{minutes // 60 % 24:02}:{minutes % 60:02}:{seconds:02}] "
            entity.data["LastOutput"] = {"text": time, "extra": messages[-1:]}
    if entity.data["UpdateLastExecution"]:
        entity.data["LastExecution"] = Long(world.game_time)
    return True


def _perform(world: World, level: Level, position: BlockPos, command: str) -> tuple[int, list[str]]:
    successes: list[bool] = []
    messages: list[str] = []
    source, facing = world.source(), dict(level.block(position).states)["facing"]
    source.level, source.position, source.rotation = level, middle(position), (_YAWS.get(facing, _ANY_OTHER_YAW), 0.0)
    source.callbacks, source.feedback = (lambda success, _value: successes.append(success),), messages.append
    try:
        step = world.engine.step(command.removeprefix("/"))
        world.engine.start(lambda: step(source))
    except CommandError as error:
        world.fail_if_strict(f"the command block at {position} does not parse: {error}")
        messages.append(str(error))
    return sum(successes), messages
