"""Recipes and tags. They are declared at module level."""

import re
from collections.abc import Mapping, Sequence

from mgc.lang.ids import Id, ItemId, ItemTag
from mgc.lang.items import Item, as_item
from mgc.lib.support.predicates import id_or_tag
from mgc.lowlevel import CompileError, between, current_game, one_of

__library__ = "inline"

type Ingredient = ItemId | ItemTag | list[ItemId] | tuple[ItemId, ...]
"""An id, a `#tag`, or several ids."""


def _ingredient(ingredient: Item | str | Sequence[str]) -> object:
    if isinstance(ingredient, Item):
        raise CompileError("a recipe knows an ingredient only by its id", f'Write "{ingredient.id}".')
    if isinstance(ingredient, str):
        return id_or_tag(ingredient, "item")
    return [id_or_tag(one, "item") for one in ingredient]


def _result(result: Item | str) -> dict[str, object]:
    components = as_item(result)._marked_components()
    return {"id": as_item(result).id} | ({"components": components} if components else {})


def _add(name: str, recipe: dict[str, object]) -> None:
    import beet  # Late, since it is slow to import.

    current_game().add(name, beet.Recipe(recipe))


def smelting(
    name: str, ingredient: Ingredient, result: Item | ItemId, *, ticks: int = 200, experience: float = 0.1
) -> None:
    """Adds a furnace recipe. A name such as `minecraft:glass` replaces vanilla's."""
    time = {"cookingtime": int(between(ticks, 1, 32767, "a cooking time")), "experience": experience}
    _add(name, {"type": "minecraft:smelting", "ingredient": _ingredient(ingredient), "result": _result(result)} | time)


def crafting(
    name: str, rows: Sequence[str], key: Mapping[str, Ingredient], result: Item | ItemId, *, count: int = 1
) -> None:
    """Adds a shaped recipe. Each letter of the rows is in `key`, and a space is an empty slot."""
    if isinstance(rows, str) or not 0 < len(rows) <= 3 or {len(row) for row in rows} not in ({1}, {2}, {3}):
        raise CompileError("a recipe has up to 3 rows of one length, up to 3", 'Write them like `["II", " S"]`.')
    if set("".join(rows)) - {" "} != set(key):
        raise CompileError(
            "the rows and the key of this recipe have different letters", "Give each letter one ingredient."
        )
    ingredients = {letter: _ingredient(ingredient) for letter, ingredient in key.items()}
    made = _result(result) | {"count": int(between(count, 1, 64, "a count"))}
    _add(name, {"type": "minecraft:crafting_shaped", "pattern": list(rows), "key": ingredients, "result": made})


def tag(kind: str, name: str, *members: str) -> Id:
    """Declares a tag of blocks or items, and gives its `#id`."""
    if not isinstance(name, str) or not re.fullmatch(r"[a-z0-9_]+", name):
        raise CompileError(f"{name!r} cannot name a tag", "Use a-z, 0-9 and `_`, like `soft_ground`.")
    game, kind = current_game(), one_of(kind, ("block", "item"), "kind of tag")
    game.add_json(f"tags/{kind}", name, {"values": [id_or_tag(member, kind) for member in members]})
    return Id(f"#{game.namespace}:{name}")
