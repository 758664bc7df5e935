"""Plays Miner Apocalypse in a test."""

import math
import re

from mgc.minecraft.nbt import snbt_writer

ALTERNATE = "apocalypse:alternate"
FISSILE = "disc_fragment_5[custom_data={apocalypse:{key:'fissile'}},damage_resistant={types:'#minecraft:is_explosion'}]"
MESH = {"head": "helmet", "chest": "chestplate", "legs": "leggings", "feet": "boots"}
CHECK_UP = 64
"""Ticks within which every player is measured."""
HOUR = 3600
ODD_BUILD = {"hide_chat": True, "fissile_odds": 100, "scan_odds": 10}
"""One build for all the tests that need other options."""


def formula(distance, hours=343, count=1):
    return count * 50_000 * (343 / max(hours, 1)) ** (math.log(10) / math.log(7)) / max(distance, 0.1) ** 2


def is_close(reading, expected):
    return abs(reading - expected) <= max(0.02 * expected, 1)


def within_odds(hits, trials, chance):
    """Within four standard deviations."""
    return abs(hits - trials * chance) <= 4 * math.sqrt(trials * chance * (1 - chance))


class Wasteland:
    def __init__(self, server):
        self.server, self.tick = server, server.tick

    def run(self, command):
        result = self.server.run(command)
        assert result.success, (command, result)
        return result.value

    def call(self, function, **arguments):
        return self.run(f"function apocalypse:{function}" + (f" {snbt_writer.write(arguments)}" if arguments else ""))

    def set(self, **settings):
        for name, value in settings.items():
            self.call(f"set/{name}", value=value)

    def start(self):
        self.call("start/confirm")
        self.server.tick_until(lambda: self.server.score("#core.World.phase", "apocalypse.state") == 2, within=200)
        return self

    def join(self, name, *at, items=(), op=False):
        player = self.server.join(name, op=op)
        if at:
            player.move_to(*at)
        for item in items:
            self.run(f"give {name} {item}")
        self.server.tick_until(lambda: player.count("writable_book"), within=60)
        self.tick(4)
        self.clear_chat()
        return player

    def clear_chat(self):
        for player in self.server.players:
            player.chat.clear()

    def put(self, player, x, y, z, dimension="minecraft:overworld"):
        self.run(f"execute in {dimension} run tp {player.name} {x:f} {y:f} {z:f}")

    def field(self, player, name):
        (objective,) = (found for found in self.server.world.scoreboard.objectives if found.endswith(f".{name}"))
        return self.server.score(player, objective)

    def saved(self, name):
        return self.server.storage("apocalypse:mgc").get("saved", {}).get(name, [])

    @property
    def craters(self):
        return self.saved("craters.Craters.all")

    def add_crater(self, x, y, z, hours=343):
        self.call("add_crater", x=x, y=y, z=z, hours=hours)

    def let_hours_pass(self, hours):
        """Real time, which the game's clock counts."""
        stopwatches = self.server.world.stopwatches
        for name in stopwatches:
            stopwatches[name] -= round(hours * HOUR * 20)
        self.tick(20)

    def click(self, player, item):
        player.select(item)
        self.tick(8)
        assert player.use_item()
        self.tick(4)

    def reading(self, player):
        player.chat.clear()
        self.click(player, "compass")
        self.server.tick_until(lambda: player.chat, within=200)
        number, is_millions = re.fullmatch(r"([0-9.]+)( million)? rads a second", player.chat[0]).groups()
        return float(number) * (1e6 if is_millions else 1)

    def say(self, player, words, wait=8):
        player.select("writable_book")
        assert player.write_book(words)
        self.tick(wait)

    def tune(self, player, frequency):
        self.run(f"item replace entity {player.name} weapon.offhand with compass")
        self.say(player, f"/radio {frequency}", wait=0)
        self.server.tick_until(lambda: player.chat and player.chat[-1].startswith("Your radio is"), within=12)
        player.chat.clear()

    def listener(self, name, x, z, frequency="3.55"):
        player = self.join(name, x, 64, z)
        self.tune(player, frequency)
        return player

    def place(self, player, block, x, y, z):
        self.run(f"item replace entity {player.name} hotbar.8 with {block}")
        player.select(8)
        assert player.place_block(x, y, z)

    def build_tower(self, builder, x, z, *lines, bars=1, booster=None):
        """The sign is on its north side and the lever on its east."""
        builder.move_to(x + 0.5, 64, z - 2.5)
        self.tick()
        self.run(f"setblock {x} 64 {z} jukebox")
        self.run(f"setblock {x + 1} 64 {z} lever[face=wall,facing=east]")
        if booster:
            self.run(f"setblock {x} 65 {z} {booster}_block")
        if bars:
            self.run(f"fill {x} {65 + bool(booster)} {z} {x} {64 + bool(booster) + bars} {z} iron_bars")
        self.place(builder, "oak_sign", x, 64, z - 1)
        assert builder.write_sign(x, 64, z - 1, *lines)
        self.tick(10)

    def build_geck(self, builder, x, z):
        self.run(f"setblock {x} 65 {z} lever[face=floor]")
        self.pistons(x, z, extended=False)
        self.place(builder, "sponge", x, 64, z)
        self.tick(10)

    def pistons(self, x, z, *, extended):
        """The simulator moves none."""
        for facing, (dx, dz) in {"east": (1, 0), "west": (-1, 0), "south": (0, 1), "north": (0, -1)}.items():
            self.server.run(f"setblock {x + dx} 64 {z + dz} piston[facing={facing},extended={str(extended).lower()}]")

    def wear(self, player, material="chainmail"):
        for slot, piece in MESH.items():
            self.run(f"item replace entity {player.name} armor.{slot} with {material}_{piece}")

    def wear_on(self, player):
        return [player.item(f"armor.{slot}").get("damage") for slot in MESH]

    def fill_chest(self, x, y, z, blocks):
        self.run(f"setblock {x} {y} {z} chest")
        for slot, done in enumerate(range(0, blocks, 64)):
            self.run(f"item replace block {x} {y} {z} container.{slot} with {FISSILE} {min(blocks - done, 64)}")

    def light_tnt(self, x, y, z, fuse=10):
        self.run(f"summon tnt {x} {y} {z} {{fuse:{fuse}}}")

    def damage_over(self, player, ticks):
        """They are healed on each tick."""
        total = 0
        for _ in range(ticks):
            player.entity.health = 20.0
            self.tick()
            total += 20 - player.health
        return total
