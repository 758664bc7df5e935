"""Writes an overworld as the commands that make it, so that the record outlasts changes to the simulator."""

from itertools import groupby

from mgc.minecraft import nbt
from mgc.minecraft.commands.argument_rules import READ_ONLY_CRITERIA
from mgc.minecraft.releases import slots
from mgc.sim.state.level import Level
from mgc.sim.state.player import Player

JOIN, GAME_TIME = "# join ", "# game time "


def record(server):
    world = server.world
    lines = [f"{GAME_TIME}{world.game_time}", *(f"{JOIN}{player.name}" for player in server.players)]
    lines += (f"gamerule {name} {str(value).lower()}" for name, value in world.rules.items())
    lines += (f"forceload add {16 * x} {16 * z}" for x, z in sorted(world.overworld.forced))
    lines += [f"worldborder set {world.overworld.border.size:.0f}", *_blocks(world)]
    for entity in world.entities.values():
        if isinstance(entity, Player):
            lines += _player(entity)
        elif not entity.vehicle:
            lines.append(f"summon {entity.kind} {_place(entity.position)} {nbt.to_snbt(entity.save())}")
    lines += (f"stopwatch create {name}" for name in world.stopwatches)
    lines += (f'bossbar add {name} ""' for name in world.boss_bars)
    lines += (f"team add {name}" for name in world.scoreboard.teams)
    lines += (f"team join {team.name} {holder}" for holder, team in world.scoreboard.team_of.items())
    for objective in world.scoreboard.objectives.values():
        lines.append(f"scoreboard objectives add {objective.name} {objective.criterion}")
        if not objective.name.endswith((".local", ".const")) and objective.criterion not in READ_ONLY_CRITERIA:
            lines += (f"scoreboard players set {who} {objective.name} {n}" for who, n in objective.scores.items())
    for name, stored in world.storage.items():
        # No build has this number, so whichever opens the world takes itself for a new one.
        kept = {key: 0 if key == "build" else value for key, value in stored.items() if key != "scratch"}
        lines += (f"data merge storage {name} {nbt.to_snbt({key: value})}" for key, value in kept.items())
    return "".join(f"{line}\n" for line in lines)


def restore(server, text):
    """Into a server with no packs."""
    for line in text.splitlines():
        if line.startswith(GAME_TIME):
            server.world.game_time = int(line.removeprefix(GAME_TIME))
        elif line.startswith(JOIN):
            server.join(line.removeprefix(JOIN))
        else:
            # These fail where the world is that way already.
            assert server.run(line).success or line.startswith(("gamerule", "worldborder", "gamemode")), line


def _place(position):
    return " ".join(f"{coordinate:f}" for coordinate in position)


def _blocks(world):
    level = world.overworld
    untouched = Level(
        level.name, world.version, {"min_y": level.bottom, "height": 0, "coordinate_scale": 1}, level.rules
    )
    places = sorted((y, z, x) for (x, z), column in level._columns.items() for y in column)
    changed = [(x, y, z) for y, z, x in places if level.block((x, y, z)) != untouched.block((x, y, z))]
    borrowed = sorted({(x >> 4, z >> 4) for x, _, z in changed} - level.forced)
    yield from (f"forceload add {16 * x} {16 * z}" for x, z in borrowed)

    def spelled(position):
        block, held = level.block(position), level.block_entities.get(position)
        states = f"[{','.join(f'{key}={value}' for key, value in block.states)}]" if block.states else ""
        return block.id + states + (nbt.to_snbt(held.save()) if held else "")

    rows = groupby(enumerate(changed), lambda found: (found[1][0] - found[0], found[1][1:], spelled(found[1])))
    for (_, (y, z), block), row in rows:
        along = [x for _, (x, _, _) in row]
        yield f"fill {along[0]} {y} {z} {along[-1]} {y} {z} {block}"
    yield from (f"forceload remove {16 * x} {16 * z}" for x, z in borrowed)


def _player(player):
    name = player.holder
    yield from (f"tp {name} {_place(player.position)}", f"gamemode {player.mode} {name}")
    yield from (f"tag {name} add {tag}" for tag in player.tags)
    names = {found[0]: slot for slot, found in slots.slot_ranges(player.world.version).items() if len(found) == 1}
    for slot, stack in player.slots.items():
        parts = ",".join(
            f"!{key}" if value is None else f"{key}={nbt.to_snbt(value)}" for key, value in stack.components.items()
        )
        yield f"item replace entity {name} {names[slot]} with {stack.id}[{parts}] {stack.count}"
    for effect, found in player.effects.items():
        seconds = "infinite" if found.ticks < 0 else found.ticks // 20 + 1
        yield f"effect give {name} {effect} {seconds} {found.amplifier}"
