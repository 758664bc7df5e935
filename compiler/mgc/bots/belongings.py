"""What a bot has and is outside the game, and whether it has all come back."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from mgc.bots.bot import Bot
from mgc.bots.script import Aspect, RoundScript, Script
from mgc.minecraft import nbt
from mgc.sim.items import ItemStack
from mgc.sim.living import FOREVER
from mgc.sim.player import BACKPACK

SERVER_TEAM = "locals"
FAR_AWAY = (-4000, -4000)
"""Where bots travel to, so that the chunks at the spawn unload."""
_NEAR = 200
_MARK = "belongs_to"
_TRAVELLING_LIGHT = (
    ("inventory.0", "diamond", 3),
    ("inventory.13", "written_book[custom_name='\"Bob\\'s\" $(x) \\\\ é',", 1),
    ("inventory.26", "iron_pickaxe[damage=17,enchantments={efficiency:2},", 1),
)
_IN_USE = (
    ("hotbar.0", "cobblestone", 64),
    ("hotbar.8", "bundle[bundle_contents=[{id:'minecraft:emerald',count:2}],", 1),
    ("weapon.offhand", "torch", 9),
    ("armor.head", "carved_pumpkin", 1),
    ("armor.feet", "golden_boots", 1),
    ("player.crafting.2", "stick", 5),
)
_FILLING = tuple((f"container.{slot}", "dirt", 64) for slot in range(36))
_HOTBAR = range(9)
_SPELLINGS: dict[str, str] = {}
_DEATHS = "minecraft.custom:minecraft.deaths"


def owner_of(stack: ItemStack) -> str | None:
    owner: str | None = (stack.given("custom_data") or {}).get(_MARK)
    return owner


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


class Belongings:
    def __init__(self, script: Script, bot: Bot) -> None:
        self.script, self.bot = script, bot
        self.items: Counter[str] = Counter()
        self._expected: dict[Aspect, tuple[object, ...]] = {}
        self._deaths = 0
        self._was_in_game = False

    def outfit(self) -> None:
        """Gives a bot who is outside the game something to lose. A game with rounds has to cope with more."""
        script, name = self.script, self.bot.name
        random, has_rounds = script.random, isinstance(script, RoundScript)
        stacks = [stack for stack in (*_TRAVELLING_LIGHT, *(_IN_USE if has_rounds else ())) if script.chance(0.7)]
        stacks = [*_FILLING, *stacks] if has_rounds and script.chance(0.15) else stacks
        commands = [f"experience set {name} {random.choice((0, 7, 31))} levels"]
        for slot, item, count in () if "items" in script.changes else stacks:
            marked = f"{item if '[' in item else item + '['}custom_data={{{_MARK}:{name}}}]"
            commands.append(f"item replace entity {name} {slot} with {marked} {count}")
        if script.chance(0.5):
            commands.append(f"effect give {name} night_vision {random.choice(('infinite', '9000'))} 1")
        if has_rounds:
            commands.append(f"gamemode {random.choice(('survival', 'survival', 'adventure', 'creative'))} {name}")
            commands += [f"team join {SERVER_TEAM} {name}"] * script.chance(0.3)
        for command in commands:
            script.server.run(command)
        self.items = tally(stack for stack in self.bot.inventory if owner_of(stack))
        self._expected = {aspect: (value,) for aspect, value in self._state().items()}

    def _state(self) -> dict[Aspect, object]:
        player = self.bot.entity
        modifiers = {attribute: sorted(given) for attribute, given in player.modifiers.items() if given}
        bases = {name: value for name, value in player.base_values.items() if value != player.default_base(name)}
        return {
            "mode": player.mode,
            "team": player.team and player.team.name,
            # A short effect, such as a safe landing, wears off by itself.
            "effects": {
                name: effect.level
                for name, effect in self.bot.effects.items()
                if effect.ticks == FOREVER or effect.ticks > 20 * 15
            },
            "experience": player.xp_level,
            "attributes": (bases, modifiers),
            "spawn point": player.spawn and (player.spawn[0].name, player.spawn[1]),
        }

    def notice_death(self) -> bool:
        """A death outside the game is not the game's to make up for. What it dropped is taken out of the world."""
        player, in_game = self.bot.entity, self.script.in_game(self.bot)
        deaths = player.statistics.get(_DEATHS, 0)
        if deaths > self._deaths and not in_game and not self._was_in_game:
            for item in [found for found in player.world.entities.values() if found.short_kind == "item"]:
                is_fresh = item.age <= 1 and player.death_place and math.dist(item.position, player.death_place[1]) < 3
                if is_fresh and (stack := item.item_in(0)) and (owner_of(stack) or self._is_a_keepsake(stack)):
                    self.items -= tally([stack])
                    player.world.remove(item)
            self._expected["effects"] = ({},)
            self._expected["experience"] += (0,)
        has_died, self._deaths, self._was_in_game = deaths > self._deaths, deaths, in_game
        return has_died

    def _is_a_keepsake(self, stack: ItemStack) -> bool:
        """An item that the game lets players take out."""
        return bool((stack.given("custom_data") or {}).get(self.script.namespace, {}).get("keep"))

    def _is_full(self) -> bool:
        return all(slot in self.bot.entity.slots for slot in BACKPACK)

    def make_room(self) -> bool:
        """A game may hold on to what does not fit. Tells whether it had to throw anything away."""
        was_full = self._is_full()
        if was_full:
            self.items -= tally(self.bot.entity.slots.pop(slot) for slot in _HOTBAR)
        return was_full

    def faults(self) -> Iterator[tuple[Aspect, str]]:
        """For a living bot who is outside the game."""
        bot = self.bot
        carried = tally(stack for stack in bot.inventory if not self._is_a_keepsake(stack) or owner_of(stack))
        if (lost := self.items - carried) and not self._is_full():
            yield "items", f"{bot.name} has lost {listed(lost)}"
        if gained := carried - self.items:
            yield "items", f"{bot.name} has come away with {listed(gained)}"
        for aspect, value in self._state().items():
            if value not in self._expected[aspect]:
                yield aspect, f"{bot.name} is left with the {aspect} {value}, and had {self._expected[aspect][0]}"
        level, (x, _, z), _ = bot.entity.world.spawn
        here = (bot.position.x, bot.position.z)
        is_home = bot.entity.level is level and min(math.dist(here, place) for place in ((x, z), FAR_AWAY)) < _NEAR
        if isinstance(self.script, RoundScript) and not is_home:
            yield "place", f"{bot.entity} is left far from where they came from, in {bot.dimension}"


def listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {what}" for what, count in counts.items())
