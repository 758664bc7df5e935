"""The world around the games, and whether it is as it was."""

import math
from collections import Counter
from typing import NamedTuple

from mgc.bots.belongings import Faults, is_at_home, listed
from mgc.bots.driver import SECOND, Driver
from mgc.bots.script import Aspect
from mgc.sim import Entity
from mgc.sim.interaction.connections import COLLISION_TEAM
from mgc.sim.mechanics import pets
from mgc.sim.state.geometry import BlockPos
from mgc.sim.state.level import Border, Level, SavedBlocks
from mgc.sim.state.player import SHOULDERS, Player
from mgc.sim.state.rules import Rules

_OWNERS = "owners"
_BERTH = 2
_UNHURT = "Invulnerable:1b"
"""A bot's own trident could fall on a pet, a cow or a boat. A game's `kill` still works."""
_FURNISHINGS = (
    ("cow", -6, _UNHURT),
    ("oak_boat", -9, _UNHURT),
    ("item", -12, 'Item:{id:"emerald"},Age:-32768s,PickupDelay:32767s'),
)
"""Each one's kind, its distance to the south of the spawn, and its data."""
_SAVED_WITH_A_PLAYER = ("oak_boat", "parrot")
_TIME_TO_TIDY = 2 * SECOND
_BLOCKS_SHOWN = 3


class _Moment(NamedTuple):
    aspects: dict[Aspect, Counter[str]]
    blocks: dict[Level, SavedBlocks]


class OwnersWorld:
    def __init__(self, driver: Driver) -> None:
        self._driver, self._server, self._world = driver, driver.server, driver.server.world
        self._scratch_tags = frozenset().union(*(game.scratch_tags for game in self._server.games))
        self._moments: list[_Moment] = []
        self._property: dict[int, str] = {}
        """The kinds of the entities that are the owner's or a bot's, by UUID."""
        self._sites: set[tuple[Level, BlockPos]] = set()
        self._forgotten: set[tuple[Level, BlockPos]] = set()
        self._astray: set[int] = set()
        self.has_crashed = False

    def furnish(self) -> None:
        """Puts things near the spawn that no game may take or move, and gives some bots a pet."""
        for script in (script for script in self._driver.rounds if script.restores_players):
            for kind, south, data in () if self._property else _FURNISHINGS:
                self._summon(kind, f"~ ~ ~{south}", data)
            for bot in script.bots:
                if script.chance(0.3):
                    pets.tame(bot.entity, self._summon(script.random.choice(pets.KINDS), "~2 ~ ~2", _UNHURT))

    def _summon(self, kind: str, place: str, data: str) -> Entity:
        self._server.run(f"summon {kind} {place} {{Tags:[{_OWNERS}],{data}}}")
        entity = next(reversed(self._world.entities.values()))
        self._property[entity.uuid] = kind
        return entity

    def remember(self) -> None:
        """At rest, each aspect of the world has to be as it was at one of these moments."""
        self._moments.append(_Moment(self._aspects(), {level: level.copy_blocks() for level in self._levels()}))

    def expect_no_games(self) -> None:
        """From now on, nothing that is named after a game may be left, and nothing on the sites that they have now."""
        prefixes = [f"{script.namespace}{mark}" for script in self._driver.scripts for mark in ".:"]
        for aspects, _ in self._moments:
            for aspect, counts in aspects.items():
                aspects[aspect] = Counter({key: n for key, n in counts.items() if not any(p in key for p in prefixes)})
        self._sites = {place for place in self._changed_since(self._moments[0]) if self._is_a_games(*place)}

    def note_a_crash(self, *, keeps_blocks: bool) -> None:
        """A copy of a map that was made since the last save stays in the sky, and no game can know of it."""
        self.has_crashed = True
        if keeps_blocks:
            self._forgotten |= {place for place in self._changed_since(self._moments[-1]) if self._is_a_games(*place)}

    def _levels(self) -> list[Level]:
        return list(self._world.levels.values())

    def _things(self) -> list[Entity]:
        everything = self._world.entities.values()
        return [e for e in everything if not isinstance(e, Player) and e.alive and e.uuid not in self._property]

    def _describe(self, entity: Entity) -> str:
        tags = sorted(tag for tag in entity.tags if tag not in self._scratch_tags)
        return f"{entity.short_kind}{tags or ''}{list(entity.slots.values()) or ''}"

    def _aspects(self) -> dict[Aspect, Counter[str]]:
        world, levels = self._world, self._levels()
        board, registry = world.scoreboard, world.storage.get("mgc:registry", {})
        teams = (name for name in board.teams if not name.startswith(COLLISION_TEAM))
        return {
            "entities": Counter(map(self._describe, self._things())),
            "game rules": Counter(
                f"{name}={value}" + f" in {level.name}" * (level is not world.overworld)
                for level in (levels if world.options.paper else [world.overworld])
                for name, value in level.rules.items()
                if value != Rules()[name]
            ),
            "border": Counter(f"{level.name}: {level.border}" for level in levels if level.border != Border()),
            "forced chunks": Counter(f"{level.name} {chunk}" for level in levels for chunk in sorted(level.forced)),
            "teams": Counter([*teams, *(f"the lease of {colour}" for colour in registry.get("colours", ()))]),
            "displays": Counter(
                [f"{slot}: {objective.name}" for slot, objective in board.displayed.items()]
                + [f"boss bar {name}" for name, bar in world.boss_bars.items() if bar.visible and bar.players]
            ),
        }

    def strayed(self, *, at_rest: bool = False) -> Faults:
        """A pet can jump to its owner after a crash, or when its chunk loads. A game has until the next look."""
        before, self._astray = self._astray, set()
        for identity, kind in self._property.items():
            if (entity := self._world.entities.get(identity)) and not is_at_home(entity):
                self._astray.add(identity)
                if kind in pets.KINDS and identity not in before and not at_rest:
                    continue
                yield "entities", f"the {entity.short_kind} {entity} has been taken away from the spawn"

    def faults(self, changes: set[Aspect]) -> Faults:
        """For when everyone is online and every game is at rest."""
        if "entities" not in changes:
            yield from self._missing_property()
            yield from self.strayed(at_rest=True)
            if not self._is_as_before("entities", self._aspects()["entities"]):
                self._visit_strays()
        if not self._world.rules["send_command_feedback"]:
            self._skip_a_minute()
        self._driver.wait_for_rest()  # A lasting game may have begun some work in the time that those took.
        for aspect, now in self._aspects().items():
            if not self._is_as_before(aspect, now):
                before = self._moments[-1].aspects[aspect]
                sides = (("left behind", now - before), ("gone", before - now))
                yield aspect, f"{aspect} " + "; ".join(f"{how}: {listed(what)}" for how, what in sides if what)
        if "blocks" not in changes:
            yield from self._changed_blocks()

    def _skip_a_minute(self) -> None:
        """A game may silence commands while a dialog is open, and for so long after one that a death has closed."""
        for bot in (bot for bot in self._driver.bots if bot.dialog and bot.dialog.escape):
            bot.entity.spam = 0
            bot.close_dialog()
        self._server.tick(SECOND // 2)
        self._world.game_time += 60 * SECOND
        self._server.tick(SECOND // 2)

    def _is_as_before(self, aspect: Aspect, now: Counter[str]) -> bool:
        return any(now == moment.aspects[aspect] for moment in self._moments)

    def turn_tridents_aside(self) -> None:
        """Nothing is safe from one whose thrower is in creative mode, and what it kills is no game's fault."""
        for trident in [entity for entity in self._world.entities.values() if entity.short_kind == "trident"]:
            if isinstance(thrower := trident.owner, Player) and thrower.mode == "creative":
                things = filter(None, map(self._world.entities.get, self._property))
                if any(math.dist(thing.position[::2], trident.position[::2]) < _BERTH for thing in things):
                    trident.move_to(trident.level, trident.position.plus(2 * _BERTH, 0, 0))

    def _missing_property(self) -> Faults:
        """Minecraft itself can lose in a crash what is saved now with a player and now with the world."""
        perched = sum(key in bot.entity.data for bot in self._driver.bots for key in SHOULDERS)
        gone = Counter(
            kind
            for identity, kind in self._property.items()
            if identity not in self._world.entities and not (self.has_crashed and kind in _SAVED_WITH_A_PLAYER)
        )
        if gone := gone - Counter(parrot=perched):
            yield "entities", f"entities that were not the game's are gone: {listed(gone)}"

    def _visit_strays(self) -> None:
        """No game can reach an entity in an unloaded chunk. It has to remove it once the chunk is back."""
        server, extra = self._server, self._aspects()["entities"] - self._moments[-1].aspects["entities"]
        strays = [thing for thing in self._things() if not thing.loaded and self._describe(thing) in extra]
        chunks = sorted({(thing.level.name, *thing.position.chunk) for thing in strays})
        forceloads = [f"execute in {level} run forceload {{}} {16 * x} {16 * z}" for level, x, z in chunks]
        forced = [command for command in forceloads if server.run(command.format("add")).success]
        server.tick_until(lambda: all(thing.loaded or not thing.alive for thing in strays))
        server.tick(_TIME_TO_TIDY if strays else 0)
        for command in forced:
            server.run(command.format("remove"))

    def _changed_since(self, moment: _Moment) -> set[tuple[Level, BlockPos]]:
        return {(level, position) for level, saved in moment.blocks.items() for position in level.changed_since(saved)}

    def _is_a_games(self, level: Level, position: BlockPos) -> bool:
        return any(script.builds_at(level.name, *position) for script in self._driver.scripts)

    def _changed_blocks(self) -> Faults:
        changed = self._changed_since(self._moments[-1])
        if changed or self._sites:
            changed = ((changed | self._sites) & self._changed_since(self._moments[0])) - self._forgotten
        if wrong := sorted((level.name, *at) for level, at in changed if not self._is_a_games(level, at)):
            shown = (f"{self._server.block(x, y, z, name)} at {x} {y} {z}" for name, x, y, z in wrong[:_BLOCKS_SHOWN])
            yield "blocks", f"{len(wrong)} blocks of the world have changed: {', '.join(shown)}"
