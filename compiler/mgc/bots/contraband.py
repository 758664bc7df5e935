"""Follows the pearls and tridents that cheating bots throw, none of which may cross a game's threshold."""

import math

from mgc.bots.arenas import ArenaScript
from mgc.bots.belongings import THROWN, Faults
from mgc.bots.bot import Bot
from mgc.bots.driver import SECOND, Driver
from mgc.bots.invariants import Invariants
from mgc.sim import Entity
from mgc.sim.mechanics import thrown
from mgc.sim.state.geometry import Vec
from mgc.sim.state.items import ItemStack

_OUTSIDE = "outside"
_FOUND = "found"


def _origin(stack: ItemStack | None) -> str | None:
    origin: str | None = (stack.given("custom_data") or {}).get(THROWN) if stack else None
    return origin


def _stack_of(entity: Entity) -> ItemStack | None:
    return entity.item_in(0) if entity.short_kind == "item" else ItemStack.load(entity.data.get("item"))


class Contraband:
    def __init__(self, driver: Driver, invariants: Invariants) -> None:
        self._driver, self._invariants, self._world = driver, invariants, driver.server.world
        self._pearls: dict[int, tuple[Bot, str]] = {}
        """Each one's thrower and the side that they were on, by UUID."""
        self._flying: list[tuple[int, Vec, Vec]] = []
        self._tridents: list[Vec] = []
        """Where they were before this tick. One whose owner has died drops there as an item."""
        self._made_in_creative: list[int] = []
        self._has_thrown = False
        self._tridents_owed = 0
        self._in_the_open = {f"in {s.namespace}" for s in driver.rounds if not isinstance(s, ArenaScript)}
        """What is lost in a game that is played in the world itself lies there afterwards, like anything else."""
        driver.server.early_watchers += [self._take_back_copies, self._note_flights, self._clear_lost]
        driver.server.watchers.append(self._clear_lost)
        driver.server.watchers.append(lambda: invariants.require(self._faults()))

    def _side(self, bot: Bot) -> str:
        holder = self._driver.keeper(bot)
        return f"in {holder.script.namespace}" if holder else _OUTSIDE

    def throw(self, bot: Bot, item: str) -> None:
        """Steeply upwards, so that it is in the air for some seconds."""
        side, (x, y, z) = self._side(bot), bot.position
        stack = ItemStack(item, 1, {"minecraft:custom_data": {THROWN: side}})
        if item == thrown.TRIDENT:
            stack.patched([("minecraft:enchantments", {"loyalty": 3})])
        bot.look_at(x + 1, y + self._driver.server.random.choice((4, 100)), z)
        projectile, self._has_thrown = thrown.throw(bot.entity, stack), True
        if item == thrown.PEARL:
            self._pearls[projectile.uuid] = (bot, side)
        elif side == _OUTSIDE and bot.mode != "creative":
            self._tridents_owed += 1
        elif side == _OUTSIDE:
            self._made_in_creative.append(projectile.uuid)

    def _take_back_copies(self) -> None:
        """Minecraft itself hands over a trident from creative mode if its owner is in another mode as it returns."""
        for trident in filter(None, map(self._world.entities.get, self._made_in_creative)):
            owner = next((bot for bot in self._driver.bots if bot.entity is trident.owner), None)
            if owner and owner.mode != "creative" and self._side(owner) == _OUTSIDE:
                self._world.remove(trident)

    def something_to_hide(self, bot: Bot) -> ItemStack:
        return ItemStack("minecraft:golden_apple", 1, {"minecraft:custom_data": {_FOUND: self._side(bot)}})

    def _clear_lost(self) -> None:
        """Takes back a cheat's item that a bot has just dropped or died with, inside a game in the open world."""
        for item in list(self._world.entities.values()) if self._in_the_open else ():
            if item.short_kind == "item" and item.age <= 1 and (stack := item.item_in(0)):
                side = _origin(stack) or (stack.given("custom_data") or {}).get(_FOUND)
                inside = [bot.entity for bot in self._driver.bots if self._side(bot) == side]
                places = [*(p.position for p in inside), *(p.death_place[1] for p in inside if p.death_place)]
                places += self._tridents
                if side in self._in_the_open and any(math.dist(item.position, place) < 3 for place in places):
                    self._world.remove(item)

    def _note_flights(self) -> None:
        everything = self._world.entities.values() if self._in_the_open and self._has_thrown else ()
        self._tridents = [entity.position for entity in everything if entity.short_kind == "trident"]
        pearls = filter(None, map(self._world.entities.get, self._pearls))
        self._flying = [(pearl.uuid, pearl.position, self._pearls[pearl.uuid][0].position) for pearl in pearls]

    def _faults(self) -> Faults:
        for identity, landing, before in self._flying:
            bot, side = self._pearls[identity]
            has_jumped = math.dist(bot.position, landing) < 1 < math.dist(bot.position, before)
            if identity not in self._world.entities and has_jumped and self._side(bot) != side:
                yield "position", f"a pearl that was thrown {side} has moved {bot.name}, who is {self._side(bot)}"
        for bot in self._driver.bots if self._has_thrown and self._world.ticks % 5 == 0 else ():
            side = self._side(bot)
            smuggled = [stack for stack in bot.entity.slots.values() if _origin(stack) not in (None, side)]
            smuggled = [stack for stack in smuggled if not self._invariants.belongings[bot].may_have(stack)]
            if self._invariants.lasted(bot, "smuggling", bot.online and bool(smuggled)) >= SECOND // 2:
                yield "items", f"{bot.name} is {side} with {smuggled[0].id} that was thrown {_origin(smuggled[0])}"

    def collect(self) -> Faults:
        """Takes all that was thrown outside out of the world again. No trident may be missing, but for a crash."""
        found: list[ItemStack | None] = []
        for bot in (*self._driver.bots, self._driver.op):
            slots = bot.entity.slots
            found += [slots.pop(slot) for slot in list(slots) if _origin(slots[slot]) == _OUTSIDE]
        for entity in list(self._world.entities.values()):
            is_pearl = entity.uuid in self._pearls and self._pearls[entity.uuid][1] == _OUTSIDE
            if is_pearl or _origin(_stack_of(entity)) == _OUTSIDE:
                found += [_stack_of(entity)] if entity.data.get("pickup", 1) == 1 else []
                self._world.remove(entity)
            elif _origin(_stack_of(entity)) in self._in_the_open and entity.short_kind == "item":
                self._world.remove(entity)
        missing = self._tridents_owed - sum(stack.count for stack in found if stack and stack.id == thrown.TRIDENT)
        self._tridents_owed = 0
        if missing and not self._invariants.owners_world.has_crashed:
            yield (
                "items",
                f"{abs(missing)} tridents that were thrown outside have been {'lost' if missing > 0 else 'made'}",
            )
