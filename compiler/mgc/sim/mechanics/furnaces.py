"""Furnaces, with the recipes of the loaded packs. Vanilla's own recipes, and experience, are not modelled."""

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Short
from mgc.minecraft.releases.names import qualified
from mgc.sim.engine.resources import Json, Resources
from mgc.sim.errors import NotModelled
from mgc.sim.state.geometry import BlockPos
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import BlockEntity, Level

_INGREDIENT, _FUEL, _RESULT = range(3)
_USUAL_TICKS = 200
_BURN_TICKS = {"coal_block": 16_000, "blaze_rod": 2400, "coal": 1600, "charcoal": 1600}


def tick(resources: Resources, level: Level) -> None:
    for position, furnace in [entry for entry in level.block_entities.items() if entry[1].kind == "furnace"]:
        if level.ticks_blocks((position[0] >> 4, position[2] >> 4)):
            _burn(resources, level, position, furnace)


def _recipe(resources: Resources, ingredient: ItemStack) -> Json:
    recipes = (resources.json("recipe", name) for name in resources.names("recipe"))
    smelting = (recipe for recipe in recipes if qualified(recipe["type"]) == "minecraft:smelting")
    found = [recipe for recipe in smelting if resources.is_in("item", ingredient.id, recipe["ingredient"])]
    if len(found) != 1:
        raise NotModelled(f"smelting {ingredient.id}, for which the packs have {len(found)} recipes")
    return found[0]


def _spend(furnace: BlockEntity, slot: int) -> None:
    furnace.slots[slot].count -= 1
    if not furnace.slots[slot].count:
        del furnace.slots[slot]


def _light(furnace: BlockEntity) -> int:
    fuel = furnace.slots[_FUEL].id.removeprefix("minecraft:")
    if fuel not in _BURN_TICKS:
        raise NotModelled(f"{fuel} as fuel")
    _spend(furnace, _FUEL)
    return _BURN_TICKS[fuel]


def _burn(resources: Resources, level: Level, position: BlockPos, furnace: BlockEntity) -> None:
    slots, before = (
        furnace.slots,
        (furnace.data.get("lit_time_remaining", 0), furnace.data.get("cooking_time_spent", 0)),
    )
    lit, cooked = max(before[0] - 1, 0), before[1]
    if _INGREDIENT in slots and (lit or _FUEL in slots):
        recipe = _recipe(resources, slots[_INGREDIENT])
        result = recipe["result"]
        made = ItemStack.load({"id": result} if isinstance(result, str) else nbt.from_json(result))
        assert made
        held = slots.get(_RESULT) or made.copy(0)
        has_room = held.stacks_with(made) and held.count + made.count <= made.most
        lit = lit or (_light(furnace) if has_room else 0)
        cooked = cooked + 1 if has_room else 0
        if cooked >= recipe.get("cookingtime", _USUAL_TICKS):
            slots[_RESULT], cooked = held.copy(held.count + made.count), 0
            _spend(furnace, _INGREDIENT)
    else:
        cooked = 0 if lit else max(cooked - 2, 0)
    if (lit, cooked) != before:
        furnace.data |= {"lit_time_remaining": Short(lit), "cooking_time_spent": Short(cooked)}
    if bool(lit) != bool(before[0]):
        block = level.block(position)
        states = dict(block.states) | {"lit": str(bool(lit)).lower()}
        level.set_block(position, block._replace(states=tuple(states.items())))
