"""Measures the simulator's speed: `./run python benchmarks/simulator.py`."""

import json
import random
import time

from mgc.base import bundled
from mgc.project.build import build
from mgc.sim import Server

REPEATS = 3
ROUND_TICKS = 10 * 60 * 20
PLAYERS = 20
MIX = """
scoreboard players add #a x 7
scoreboard players operation #b x = #a x
scoreboard players operation #b x %= #three x
execute if score #b x matches 0 run scoreboard players add #hits x 1
execute unless score #b x matches 0 if score #a x > #b x run scoreboard players remove #hits x 1
execute store result score #c x run scoreboard players get #hits x
"""


def commands_per_second() -> float:
    """Half scoreboard commands and half `execute`, each with one context, after they have been parsed."""
    metadata = {"pack": {"description": "", "min_format": 121, "max_format": 121}}
    server = Server(
        {"pack.mcmeta": json.dumps(metadata).encode(), "data/b/function/mix.mcfunction": MIX.encode() * 500}
    )
    for command in ("scoreboard objectives add x dummy", "scoreboard players set #three x 3", "function b:mix"):
        server.run(command)
    start = time.process_time()
    commands = sum(server.run("function b:mix").cost.commands for _ in range(100))
    return commands / (time.process_time() - start)


def round_seconds() -> float:
    """Ten minutes of Zombie Hunt's outbreak, parsing included, with everyone walking about out of reach."""
    files = build(bundled.games()["zombie_hunt"], overrides={"outbreak": "601"}).files
    start, chance = time.process_time(), random.Random(0)
    server = Server(files)
    players = [server.join(f"Player{number}") for number in range(PLAYERS)]
    server.run('function zombie_hunt:create {name: "Field"}')
    for point in ("lobby", "start"):
        server.run(f"execute as Player0 run function zombie_hunt:set/{point}_point {{arena: 1}}")
    server.run("execute as @a run function zombie_hunt:join {arena: 1}")
    server.tick_until(lambda: players[0].title == "Run!")
    homes = [(12 * (number % 5 - 2), 12 * (number // 5 - 2)) for number in range(PLAYERS)]
    for (x, z), player in zip(homes, players, strict=True):
        player.move_to(x, 64, z)
    server.tick_until(lambda: "The outbreak has begun!" in players[0].chat)
    for _ in range(ROUND_TICKS // 40):
        for (x, z), player in zip(homes, players, strict=True):
            player.walk_to(x + chance.uniform(-4, 4), z + chance.uniform(-4, 4))
        server.tick(40)
    elapsed = time.process_time() - start
    server.tick_until(lambda: players[0].title == "SURVIVORS WIN!", within=20)
    return elapsed


if __name__ == "__main__":
    print(f"{max(commands_per_second() for _ in range(REPEATS)):,.0f} commands a second")
    print(f"{round_seconds():.1f} s for a 10-minute round of {PLAYERS} players")
