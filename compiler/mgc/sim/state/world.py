"""Everything that a server holds."""

import random
from collections.abc import Callable, Iterator
from typing import Any

from mgc.minecraft import nbt
from mgc.minecraft.commands.parser import CommandParser, parser_for
from mgc.minecraft.commands.permissions import FUNCTION_LEVEL
from mgc.minecraft.nbt import Compound, Short
from mgc.minecraft.packs import Pack
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import DIMENSIONS, NOT_SUMMONABLE, qualified
from mgc.minecraft.releases.versions import Version
from mgc.sim.cost import Cost
from mgc.sim.engine.functions import Engine
from mgc.sim.engine.loading import CommandCompiler
from mgc.sim.engine.resources import Resources
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed, PackError, SimulationError
from mgc.sim.listening import Listener
from mgc.sim.options import Options
from mgc.sim.state import saved_data
from mgc.sim.state.disk import Disk
from mgc.sim.state.entities import Entity, uuid_of
from mgc.sim.state.geometry import WORLD_EDGE, BlockPos, Box, Rotation, Vec
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import Level
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player
from mgc.sim.state.population import Population
from mgc.sim.state.rules import Rules
from mgc.sim.state.scoreboard import BossBar, Component, Scoreboard

_NOT_IN_PEACEFUL = {
    *("blaze", "bogged", "breeze", "cave_spider", "creaking", "creeper", "drowned", "elder_guardian"),
    *("enderman", "endermite", "evoker", "ghast", "giant", "guardian", "husk", "illusioner"),
    *("magma_cube", "parched", "phantom", "piglin_brute", "pillager", "ravager", "silverfish", "skeleton"),
    *("slime", "spider", "stray", "vex", "vindicator", "warden", "witch", "wither"),
    *("wither_skeleton", "zoglin", "zombie", "zombie_villager", "zombified_piglin"),
}


class World:
    def __init__(
        self,
        packs: list[Pack],
        version: Version,
        seed: int,
        strict: bool,
        options: Options,
        compile_command: CommandCompiler,
        extra_commands: str = "",
    ) -> None:
        self.version = version
        self.strict = strict
        self.parser: CommandParser = parser_for(version, extra_commands)
        self.resources = Resources(packs, version)
        self.cost = Cost()
        self.scoreboard = Scoreboard()
        self.rules = Rules()
        """The overworld's. Except on Paper, every level shares them."""
        self.on_gap: Callable[[SimulationError], None] | None = None
        """If set, it is told of each command or entity that the simulator cannot follow, and the rest goes on."""
        self.compile_command = compile_command
        """The commands act on a world, so the world is given them and does not import them."""
        self.listener = Listener()
        self.fields_of: Callable[[Entity], Any]
        """The server gives it, since a field can hold one of its clients."""
        self.engine = Engine(self)
        self.begin(seed, options)

    def begin(self, seed: int, options: Options) -> None:
        """Makes this a new world, with the same packs."""
        self.seed, self.options = seed, options
        self.scoreboard.clear()
        self.rules.clear()
        self.random = random.Random(seed)
        self.sequences: dict[str, random.Random] = {}
        self.log: list[str] = []
        self.boss_bars: dict[str, BossBar] = {}
        self.storage: dict[str, Compound] = {}
        self.levels: dict[str, Level] = {}
        self.entities = Population()
        """All that exist, online players and entities in unloaded chunks included."""
        self.players: dict[str, Player] = {}
        """Those online, in the order they came, by their names in lower case."""
        self.offline: dict[str, Player] = {}
        self.ticks = 0
        """Server ticks, each of which stands for 50 ms of real time."""
        self.game_time = 0
        self.clock: dict[str, Any] = {"time": 0.0, "rate": 1.0, "paused": False}
        self.clocks: dict[str, dict[str, Any]] = {"": dict(self.clock)}
        """The other clocks. The nameless one stands for those that no command has touched."""
        self.biomes: dict[tuple[str, int, int, int], str] = {}
        """What `fillbiome` has set, by dimension and cell of four blocks each way."""
        self.structures: dict[str, Compound] = {}
        """What structure blocks have saved. It is in memory only."""
        self.packs = dict.fromkeys(("vanilla", *(f"file/{pack.name}" for pack in self.resources.packs)), True)
        """Whether each is enabled, lowest first."""
        self.weather, self.weather_ticks = "clear", 0
        self.difficulties: dict[str, str] = {}
        """Those that have been set, by dimension. Except on Paper, the overworld's holds everywhere."""
        self.default_mode = "survival"
        self.scheduled: list[tuple[int, str]] = []
        self.stopwatches: dict[str, int] = {}
        self.load_is_due = True
        self.reload_wanted = False
        self.empty_ticks = self.unsaved_ticks = 0
        self.collision_team = ""
        self.disk = Disk(self)
        self.open_levels()
        self.overworld = self.levels["minecraft:overworld"]
        self.spawn: tuple[Level, BlockPos, Rotation] = (self.overworld, (0, self.overworld.ground, 0), (0.0, 0.0))
        self.moved_spawn: BlockPos | None = None
        """Where the server runs commands while the world's spawn is outside the border."""

    def move_to(self, version: Version, extra_commands: str) -> None:
        """Makes this a world of another release. It needs the packs as that one reads them, too."""
        self.version, self.parser = version, parser_for(version, extra_commands)
        for level in self.levels.values():
            level.version = version

    def open_levels(self) -> None:
        for name in (*DIMENSIONS, *self.resources.names("dimension")):
            if name not in self.levels:
                kind = name if name in DIMENSIONS else self.resources.json("dimension", name)["type"]
                rules = Rules() if self.options.paper and name != "minecraft:overworld" else self.rules
                described = self.resources.inline_or_named("dimension_type", kind)
                self.levels[name] = Level(name, self.version, described, rules, self.options.terrain, self.seed)

    def difficulty_in(self, level: Level) -> str:
        return self.difficulties.get((level if self.options.paper else self.overworld).name, "easy")

    def level(self, name: str) -> Level:
        if name not in self.levels:
            raise CommandFailed(f"Unknown dimension '{name}'")
        return self.levels[name]

    def biome_at(self, level: Level, position: BlockPos) -> str:
        x, y, z = position
        return self.biomes.get((level.name, x >> 2, y >> 2, z >> 2), level.biome)

    def keep_spawn_inside_the_border(self) -> None:
        level, (x, _, z), _ = self.spawn
        self.moved_spawn = None
        if level.border.distance_inside(x, z) < 0:
            x, z = (int(value // 1) for value in level.border.options["center"])
            self.moved_spawn = (x, level.height(x, z, lambda block: block.is_solid or bool(block.fluid)), z)

    def load_chunks(self) -> None:
        for level in self.levels.values():
            if level.tickets:
                level.tickets = {chunk: end for chunk, end in level.tickets.items() if end >= self.game_time}
            level.load_around(frozenset(p.position.chunk for p in self.players.values() if p.level is level))

    def report_error(self, error: PackError) -> None:
        """A real server logs a pack's fault and goes on. A strict simulation stops."""
        if self.strict:
            raise error
        self.log.append(str(error))

    def fail_if_strict(self, message: str) -> None:
        """For a failure that is silent in the game, and that some packs provoke on purpose."""
        if self.strict:
            raise PackError(message)

    def source(self, entity: Entity | None = None, permission: int = FUNCTION_LEVEL) -> Source:
        if entity:
            return Source(self, entity, entity.level, entity.position, entity.rotation, permission)
        level, position = self.spawn[0], self.moved_spawn or self.spawn[1]
        return Source(self, None, level, Vec(*map(float, position)), (0.0, 0.0), permission)

    def broadcast(self, message: Component) -> None:
        for player in self.players.values():
            player.tell(message)

    def loaded_entities(self) -> Iterator[Entity]:
        return (entity for entity in self.entities.values() if entity.loaded)

    def entities_near(self, level: Level, box: Box) -> list[Entity]:
        """The loaded ones that stand near enough to reach into a box, unless they are giants."""
        x0, y0, z0, x1, y1, z1 = box[0] - 4, box[1] - 8, box[2] - 4, box[3] + 4, box[4] + 1, box[5] + 4
        return [
            entity
            for entity in self.entities.values()
            if x0 <= (at := entity.position).x <= x1 and z0 <= at.z <= z1 and y0 <= at.y <= y1
            if entity.level is level and entity.loaded
        ]

    def add(self, kind: str, level: Level, position: Vec) -> Entity:
        """For what the game makes itself, and no command can summon."""
        return self._add(kind, level, position, self.random.getrandbits(128), {})

    def summon(self, kind: str, level: Level, position: Vec, data: Compound | None = None) -> Entity:
        require_spawnable(position)
        if kind in NOT_SUMMONABLE:
            raise CommandFailed("Unable to summon entity")
        if self.difficulty_in(level) == "peaceful" and kind.removeprefix("minecraft:") in _NOT_IN_PEACEFUL:
            raise CommandFailed("Monsters cannot be summoned in Peaceful difficulty")
        data = saved_data.accepted(self, "entity", kind, nbt.copy(data or {}))
        identity = uuid_of(data.get("UUID"))
        if identity in self.entities:
            raise CommandFailed("Unable to summon entity due to duplicate UUIDs")
        riders = data.pop("Passengers", ())
        data.pop("Pos", None)
        entity = self._add(kind, level, position, self.random.getrandbits(128) if identity is None else identity, data)
        for rider in riders:
            self.summon(qualified(rider["id"]), level, position, rider).mount(entity)
        return entity

    def revive(self, saved: Compound, level: Level) -> Entity | None:
        """Brings back an entity that was saved with its `id`, unless one with its UUID is there already."""
        data, identity = nbt.copy(saved), uuid_of(saved["UUID"])
        if identity is None or identity in self.entities:
            return None
        entity = self._add(data["id"], level, Vec(*data["Pos"]), identity, data)
        for rider in filter(None, [self.revive(rider, level) for rider in saved.get("Passengers", ())]):
            rider.mount(entity)
        return entity

    def _add(self, kind: str, level: Level, position: Vec, identity: int, data: Compound) -> Entity:
        described = tables.properties(self.version, "entities").get(kind)
        entity = (Living if described and described[2] else Entity)(self, kind, level, position, identity)
        entity.load(data)
        self.entities[identity] = entity
        return entity

    def drop(self, stack: ItemStack, level: Level, position: Vec, delay: int = 10) -> Entity:
        return self.summon("minecraft:item", level, position, {"Item": stack.save(), "PickupDelay": Short(delay)})

    def remove(self, entity: Entity) -> None:
        entity.removed = True
        entity.dismount()
        for passenger in list(entity.passengers):
            passenger.dismount()
        self.entities.pop(entity.uuid, None)
        if not isinstance(entity, Player):
            self.scoreboard.forget(entity.holder)
            self.scoreboard.team_of.pop(entity.holder, None)


def require_spawnable(position: Vec) -> None:
    if not (
        -WORLD_EDGE <= position.x < WORLD_EDGE and -WORLD_EDGE <= position.z < WORLD_EDGE and abs(position.y) < 2e7
    ):
        raise CommandFailed("Invalid position")
