"""How bots live in Miner Apocalypse, for `mgc chaos` and `mgc profile`."""

import math

from mgc.bots import Bot, Script

SMALL_WORLD = {"size": 640, "crater_chance": 200, "shelter_chance": 100, "crater_radius": 3, "largest_hole": 1}
FISSILE = "disc_fragment_5[custom_data={apocalypse:{key:'fissile'}},damage_resistant={types:'#minecraft:is_explosion'}]"
SLAG = "gravel[custom_data={apocalypse:{key:'slag'}}]"
WORDS = ("Anyone there?", '"}] $(x) @a \\ 😀', "/support help", "/radio 3.5", "/radio scan", "/radio 1.2.3", "")
MESH = {"head": "helmet", "chest": "chestplate", "legs": "leggings", "feet": "boots"}
TOWERS = 5
VOICE = "writable_book[custom_data~{apocalypse:{key:'voice'}}]"
FREE_VOICES = 2
"""A player's own, and the spare."""
PACKED = "bundle[bundle_contents=[{id:'disc_fragment_5',components:{custom_data:{apocalypse:{key:'fissile'}}}}]]"
QUEUES = ("terrain.Terrain.holes", "terrain.Terrain.due", "machines.Searches.around")
SWITCHES = ("overworld", "alternate", "random_spawning", "radiation_damage")
RUNNING = 2


class Survivors(Script):
    settings = SMALL_WORLD
    ticks = 200
    patience = 600
    changes = ("items", "effects", "experience", "locator bar", "entities", "blocks")

    def set_up(self) -> None:
        self.homes: dict[Bot, tuple[float, float]] = {}
        self.call("admin")
        self.op.close_dialog()  # An open one holds a game rule, which would pass for the game's own.
        self.call("start/confirm")
        self.server.tick_until(lambda: self.field("core.World.phase") == RUNNING)
        self.server.tick_until(self._have_all_landed)
        for bot in self.bots:
            self.server.run(f"item replace entity {bot.name} weapon.offhand with compass")
            self._write(bot, f"/radio {self._frequency(bot)}")
        for bot in self.bots[:TOWERS]:
            self._build_tower(bot)
        self.server.tick_until(self.at_rest)

    def play(self, bot: Bot) -> None:
        here = (bot.position.x, bot.position.z)
        if math.dist(self.homes.setdefault(bot, here), here) > 100:
            self.homes[bot] = here
        bot.wander(around=self.homes[bot], radius=20)
        if self.chance(0.002):
            self._write(bot, self.random.choice(WORDS[:3]))
        elif self.chance(0.002):
            bot.use_item()

    def disturb(self) -> str | None:
        living = [bot for bot in self.bots if bot.online and bot.alive]
        if not living:
            return None
        deeds = (
            self._speak,
            self._bomb,
            self._cross,
            self._reach_the_edge,
            self._smelt,
            self._build_tower,
            self._switch,
        )
        bot = self.random.choice(living)
        cheats = (self._sell_voices, self._drop_the_voice, self._smuggle)
        chosen = (*self.random.sample(cheats, 2), *self.random.sample(deeds, 3))
        return "; ".join(f"{bot.name} {deed(bot)}" for deed in chosen if bot.online and bot.alive)

    def recover(self) -> None:
        for switch in SWITCHES:
            self.call(f"reset/{switch}")
        self.call("start/confirm")

    def at_rest(self) -> bool:
        saved = self.server.storage("apocalypse:mgc")["saved"]
        is_travelling = any(bot.field("journey") or bot.field("deaths") for bot in self._living_at_home())
        is_lit = self.server.entities("@e[type=tnt]")
        smugglers = (bot for bot in self._living_at_home() if bot.count("bundle"))
        is_unnoticed = any(bot.field("Exposed.millirads") < 50_000 for bot in smugglers)
        return not (is_travelling or is_lit or is_unnoticed or any(saved.get(queue) for queue in QUEUES))

    def check(self) -> None:
        for bot in self.bots:
            assert bot.field("Exposed.millirads") >= 0 and bot.field("kilorads") >= 0, f"{bot.name}'s rads overflowed"

    def check_at_rest(self) -> None:
        assert not any(bot.locator_bar for bot in self._living_at_home()), "the locator bar gives someone away"
        for bot in self.bots:
            assert max(abs(bot.position.x), abs(bot.position.z)) <= 320, f"{bot.name} is outside the world"
            assert bot.count("writable_book") <= 1, f"{bot.name} has several voices"
            assert not any(stack.id == "minecraft:gravel" and stack.components for stack in bot.inventory)
        towers = [sent["tower"] for sent in self.server.storage("apocalypse:mgc")["saved"].get("towers.Air.queue", ())]
        assert len(towers) == len(set(towers)), "a tower with one sign is on the air twice"

    def _living_at_home(self) -> list[Bot]:
        return [bot for bot in self.bots if bot.online and bot.alive and not bot.field("is_away")]

    def _have_all_landed(self) -> bool:
        """In a crowd, someone may die beside a crater before the last has been placed."""
        for bot in self.bots:
            if not bot.alive:
                bot.respawn()
        return all(bot.field("has_started") and not (bot.field("deaths") or bot.field("journey")) for bot in self.bots)

    def _frequency(self, bot: Bot) -> str:
        return f"3.5{self.bots.index(bot)}"

    def _at(self, bot: Bot, *commands: str) -> None:
        for command in commands:
            self.server.run(f"execute as {bot.name} at @s run {command}")

    def _take_up_the_voice(self, bot: Bot) -> bool:
        if any((stack := bot.item(f"hotbar.{slot}")) and stack.id == "minecraft:writable_book" for slot in range(9)):
            bot.select("writable_book")
            return True
        return False

    def _write(self, bot: Bot, words: str) -> None:
        if self._take_up_the_voice(bot):
            bot.write_book(words)

    def _speak(self, bot: Bot) -> str:
        self._write(bot, words := self.random.choice(WORDS))
        return f"writes {words!r}"

    def _build_tower(self, bot: Bot) -> str:
        """On a grid, so that no two share a sign."""
        x, y, z = bot.position.block
        x, z = x // 4 * 4 + 6, z // 4 * 4
        self._at(
            bot,
            f"setblock {x} {y} {z} jukebox",
            f"setblock {x} {y + 1} {z} gold_block",
            f"fill {x} {y + 2} {z} {x} {y + 5} {z} iron_bars",
            f"setblock {x + 1} {y} {z} redstone_block",
            "item replace entity @s hotbar.7 with oak_sign",
        )
        bot.select(7)
        if bot.place_block(x - 1, y, z):
            bot.write_sign(x - 1, y, z, self._frequency(bot), "Traders", "welcome")
        return "builds a tower"

    def _bomb(self, bot: Bot) -> str:
        """High up, since the simulator knows how only some blocks resist a blast."""
        count = self.random.choice((5, 64))
        filling = f"item replace block ~ ~20 ~ container.0 with {FISSILE} {count}"
        self._at(bot, "setblock ~ ~20 ~ chest", filling, "summon tnt ~ ~21 ~ {fuse:10}")
        return f"sets off {count} fissile blocks"

    def _cross(self, bot: Bot) -> str:
        self._at(bot, *(f"item replace entity @s armor.{slot} with chainmail_{piece}" for slot, piece in MESH.items()))
        if not bot.count("clock"):
            self._at(bot, "item replace entity @s hotbar.6 with clock")
            return "gets mesh and a clock"
        bot.select(6)
        bot.use_item()
        return "uses the clock"

    def _reach_the_edge(self, bot: Bot) -> str:
        bot.move_to(self.random.choice((-321, 321)), 64, bot.position.z)
        return "walks over the edge"

    def _smelt(self, bot: Bot) -> str:
        self._at(bot, f"give @s {SLAG} 100")
        return "takes slag from a furnace"

    def _sell_voices(self, bot: Bot) -> str:
        """As if to a librarian. A death on the way may earn another, so it ends the attempt."""
        allowed, sold = 1 + max(FREE_VOICES - bot.field("voices_out"), 0), 0
        if bot.field("deaths_unseen") or bot.count("writable_book") != 1:
            return "has no Voice to sell"
        for _ in range(FREE_VOICES + 1):
            if bot.online and bot.alive:
                sold += bool(self.server.run(f"clear {bot.name} {VOICE}").value)
                bot.trigger("menu")
                self.server.tick(4)
            if not (bot.online and bot.alive and bot.choose("new Voice")):
                break
            self.server.tick(4)
        assert sold <= allowed, f"{bot.name} has got {sold} books from the Voice"
        self.call("give_voice", player=bot.name)
        return f"sells {sold} Voices"

    def _drop_the_voice(self, bot: Bot) -> str:
        if self._take_up_the_voice(bot):
            bot.drop()
        return "drops their Voice"

    def _smuggle(self, bot: Bot) -> str:
        """The world is not at rest until it radiates."""
        self._at(bot, f"item replace entity @s inventory.26 with {PACKED}")
        return "hides fissile material in a bundle"

    def _switch(self, _bot: Bot) -> str:
        if self.chance(0.3):
            self.call(action := self.random.choice(("pause", "start/confirm", "silence_beacons")))
            return f"sees the op run {action}"
        switch, value = self.random.choice(SWITCHES), self.chance(0.5)
        self.call(f"set/{switch}", value=value)
        return f"sees the op set {switch} to {value}"
