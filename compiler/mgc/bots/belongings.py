"""What a bot has and is outside the game, and whether it has all come back."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from mgc.bots import outfits
from mgc.bots.bot import Bot
from mgc.bots.driver import Driver
from mgc.bots.outfits import owner_of
from mgc.bots.script import Aspect, RoundScript
from mgc.minecraft import nbt
from mgc.minecraft.releases.slots import SADDLE
from mgc.sim import Entity
from mgc.sim.mechanics import beds
from mgc.sim.state.items import ItemStack
from mgc.sim.state.living import FOREVER
from mgc.sim.state.player import BACKPACK

FAR_AWAY = (-4000, -4000)
"""Where bots travel to, so that the chunks at the spawn unload."""
THROWN = "thrown_from"
"""Marks what a cheating bot has thrown, which is followed separately."""
RECOVERING = "mgc.recovering"
"""No command lowers food at once, so the kit works at it for some seconds, under this tag."""
_LOCATOR_ATTRIBUTES = ("minecraft:waypoint_transmit_range", "minecraft:waypoint_receive_range")
_RECOVERY_MARKS = frozenset(("mgc:health_due", "mgc:food_due"))
_NEAR = 200
_HOTBAR = range(9)
_SPELLINGS: dict[str, str] = {}
_DEATHS = "minecraft.custom:minecraft.deaths"
_TIME_ALIVE, _POLL = "minecraft.custom:minecraft.time_since_death", 4

type Faults = Iterator[tuple[Aspect, str]]


def tally(stacks: Iterable[ItemStack]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for stack in stacks:
        # Spelling components out is slow, and most stacks are like one that came before.
        key = f"{stack.id}{stack.components}"
        if key not in _SPELLINGS:
            components = {name: value for name, value in stack.components.items() if value is not None}
            _SPELLINGS[key] = stack.id + (nbt.to_snbt(components) if components else "")
        counts[_SPELLINGS[key]] += stack.count
    return counts


def listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {what}" for what, count in counts.items())


def is_at_home(entity: Entity) -> bool:
    level, (x, _, z), _ = entity.world.spawn
    here = (entity.position.x, entity.position.z)
    return entity.level is level and min(math.dist(here, place) for place in ((x, z), FAR_AWAY)) < _NEAR


@dataclass
class _Ledger:
    items: Counter[str] = field(default_factory=Counter)
    ender_chest: Counter[str] = field(default_factory=Counter)
    expected: dict[Aspect, tuple[object, ...]] = field(default_factory=dict)
    at_risk: Counter[str] = field(default_factory=Counter)
    """What they were owed when a crash caught them with no Receipt, just after a death had taken it."""
    deaths: int = 0
    was_in_game: bool = False


class Belongings:
    def __init__(self, driver: Driver, bot: Bot) -> None:
        self._driver, self._script, self.bot = driver, driver.seats(bot)[0].script, bot
        bot.entity.notes["belongings"] = _Ledger()

    @property
    def _ledger(self) -> _Ledger:
        """It is saved with the player, so a crash takes it back as far as it takes them."""
        ledger: _Ledger = self.bot.entity.notes["belongings"]
        return ledger

    @property
    def marked_items(self) -> Counter[str]:
        return self._ledger.items + self._ledger.ender_chest

    def outfit(self) -> None:
        """Gives a bot who is outside the game something to lose."""
        ledger, bot = self._ledger, self.bot
        if not ledger.expected:
            outfits.settle(self._script, bot)
        outfits.equip(self._script, bot, with_items="items" not in self._script.changes)
        ledger.items = tally(stack for stack in bot.inventory if owner_of(stack))
        ledger.ender_chest, ledger.at_risk = tally(bot.ender_chest), Counter()
        ledger.expected = {aspect: (value,) for aspect, value in self._state().items()}

    def allow(self, aspect: Aspect, value: object) -> None:
        self._ledger.expected[aspect] += (value,)

    def _state(self) -> dict[Aspect, object]:
        player = self.bot.entity
        marks = _RECOVERY_MARKS if RECOVERING in player.tags else ()
        lasting = {attribute: sorted(given.keys() - marks) for attribute, given in player.modifiers.items()}
        modifiers = {attribute: names for attribute, names in lasting.items() if names}
        hiding = {name: modifiers.pop(name) for name in _LOCATOR_ATTRIBUTES if name in modifiers}
        # A macro pastes a number with 15 decimals.
        bases = {name: round(value, 12) for name, value in player.base_values.items()}
        bases = {name: value for name, value in bases.items() if value != round(player.default_base(name), 12)}
        team, spawn = player.team and player.team.name, player.spawn
        # No command unsets a spawn point, but one that a command has set where there is no room acts like none.
        spawn = spawn if spawn and (not spawn.is_forced or beds.respawn_place(spawn)) else None
        return {
            "mode": player.mode,
            "team": None if team == player.world.collision_team else team,
            # A short effect, such as a safe landing, wears off by itself. Absorption ends when it is used up.
            "effects": {
                name: effect.level
                for name, effect in self.bot.effects.items()
                if name != "absorption" and (effect.ticks == FOREVER or effect.ticks > 20 * 15)
            },
            "experience": player.xp_level,
            "attributes": (bases, modifiers),
            "locator bar": hiding,
            "spawn point": spawn and (spawn.level.name, spawn.position),
        }

    def notice_death(self, *, in_game: bool) -> bool:
        """A death outside the game is not the game's to make up for. What it dropped is taken out of the world."""
        player, ledger = self.bot.entity, self._ledger
        deaths = player.statistics.get(_DEATHS, 0)
        if deaths > ledger.deaths and not in_game and not ledger.was_in_game:
            for item in [found for found in player.world.entities.values() if found.short_kind == "item"]:
                is_fresh = item.age <= 1 and player.death_place and math.dist(item.position, player.death_place[1]) < 3
                if is_fresh and (stack := item.item_in(0)) and (owner_of(stack) or self.may_have(stack)):
                    ledger.items -= tally([stack])
                    player.world.remove(item)
            ledger.expected["effects"] = ({},)
            self.allow("experience", 0)
        has_died, ledger.deaths, ledger.was_in_game = deaths > ledger.deaths, deaths, in_game
        return has_died

    def notice_crash(self) -> None:
        """A game needs a tick to replace the Receipt after a death or a respawn, and a logout can come sooner."""
        player, ledger = self.bot.entity, self._ledger
        is_owed = any(f"{script.namespace}.owed" in player.tags for script in self._driver.scripts)
        has_just_died = player.statistics.get(_DEATHS) and player.statistics.get(_TIME_ALIVE, 0) <= _POLL
        if is_owed and has_just_died and SADDLE not in player.slots:
            ledger.at_risk = ledger.items - self._counted(self.bot.inventory)

    def may_have(self, stack: ItemStack) -> bool:
        """An item that a game lets players take out, or its spare copy of what it still owes them."""
        data = stack.given("custom_data") or {}
        marks = (data.get(script.namespace, {}) for script in self._driver.scripts)
        return not owner_of(stack) and any(
            mark.get("keep") or (mark.get("spare") and self._is_full()) for mark in marks
        )

    def _counted(self, stacks: Iterable[ItemStack]) -> Counter[str]:
        return tally(s for s in stacks if not self.may_have(s) and THROWN not in (s.given("custom_data") or {}))

    def _is_full(self) -> bool:
        return all(slot in self.bot.entity.slots for slot in BACKPACK)

    def make_room(self) -> bool:
        """A game may hold on to what does not fit. Tells whether it had to throw anything away."""
        was_full, slots = self._is_full(), self.bot.entity.slots
        if was_full:
            unthrown = [slot for slot in _HOTBAR if THROWN not in (slots[slot].given("custom_data") or {})]
            self._ledger.items -= tally(slots.pop(slot) for slot in unthrown)
        return was_full

    def faults(self) -> Faults:
        """For a living bot who is outside the game."""
        bot, ledger = self.bot, self._ledger
        carried, stored = self._counted(bot.inventory), self._counted(bot.ender_chest)
        if (lost := ledger.items - carried - ledger.at_risk) and not self._is_full():
            yield "items", f"{bot.name} has lost {listed(lost)}"
        if gained := carried - ledger.items:
            yield "items", f"{bot.name} has come away with {listed(gained)}"
        if stored != ledger.ender_chest:
            now, before = (listed(counts) or "nothing" for counts in (stored, ledger.ender_chest))
            yield "ender chest", f"{bot.name}'s ender chest holds {now}, and held {before}"
        for aspect, value in self._state().items():
            if value not in ledger.expected[aspect]:
                yield aspect, f"{bot.name} is left with the {aspect} {value}, and had {ledger.expected[aspect][0]}"
        if isinstance(self._script, RoundScript) and not is_at_home(bot.entity):
            yield "place", f"{bot.entity} is left far from where they came from, in {bot.dimension}"
