"""What commands and loot tables can tell of recipes."""

from functools import lru_cache

from mgc.minecraft import nbt
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import qualified
from mgc.sim.engine.resources import Json, Resources
from mgc.sim.state.items import ItemStack

_SPECIAL = ("minecraft:crafting_special", "minecraft:crafting_decorated_pot", "minecraft:brewing")


def _described(resources: Resources) -> dict[str, Json]:
    """All of the packs', and those of vanilla that smelt or are special."""
    paths = (path for path in tables.vanilla_files(resources.version) if path.startswith("recipe/"))
    names = {*(qualified(path.removeprefix("recipe/")) for path in paths), *resources.names("recipe")}
    return {name: resources.json("recipe", name) for name in sorted(names) if resources.has("recipe", name)}


@lru_cache(maxsize=1)
def learnable(resources: Resources) -> frozenset[str]:
    """A special recipe, such as repairing, is in no recipe book."""
    special = {name for name, recipe in _described(resources).items() if qualified(recipe["type"]).startswith(_SPECIAL)}
    return frozenset(resources.every("recipe")) - special


def smelted(resources: Resources, stack: ItemStack) -> ItemStack | None:
    for recipe in _described(resources).values():
        if qualified(recipe["type"]) == "minecraft:smelting" and resources.is_in(
            "item", stack.id, recipe["ingredient"]
        ):
            result = recipe["result"]
            return ItemStack.load({"id": result} if isinstance(result, str) else nbt.from_json(result))
    return None
