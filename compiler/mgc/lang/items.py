"""Items, described at build time."""

from collections.abc import Mapping, Sequence

from mgc.lang.declarations import Mistake, between, build_time, resource_id
from mgc.lang.text import Text, component
from mgc.lang.validation import check_components
from mgc.minecraft import snbt_writer


@build_time
class Item:
    """A kind of item. `components` takes any other data components, as Python values."""

    def __init__(
        self,
        id: str,
        *,
        name: Text | None = None,
        lore: Sequence[Text] = (),
        enchantments: Mapping[str, int] | None = None,
        unbreakable: bool = False,
        components: Mapping[str, object] | None = None,
    ) -> None:
        self.id = resource_id(id, "item")
        self.components: dict[str, object] = {}
        if name is not None:
            self.components["minecraft:item_name"] = component(name)
        if lore:
            lines = [lore] if isinstance(lore, str) else lore
            self.components["minecraft:lore"] = [component(line) for line in lines]
        if enchantments:
            self.components["minecraft:enchantments"] = {
                resource_id(enchantment, "enchantment"): _level(level) for enchantment, level in enchantments.items()
            }
        if unbreakable:
            self.components["minecraft:unbreakable"] = {}
        for key, value in (components or {}).items():
            self.components[resource_id(key, "data_component_type")] = value
        try:
            written = ",".join(f"{key}={snbt_writer.write(value)}" for key, value in self.components.items())
        except ValueError as error:
            raise Mistake(str(error), "Components are made of dicts, lists, strings, numbers and bools.") from None
        check_components(self.components)
        self.argument = f"{self.id}[{written}]" if written else self.id
        """Spells both a stack of this item and a test for it."""


def _level(level: int) -> int:
    if between(level, 1, 255, "an enchantment's level") % 1:
        raise Mistake(f"an enchantment's level is a whole number, not {level!r}")
    return int(level)


@build_time
def as_item(item: Item | str) -> Item:
    return item if isinstance(item, Item) else Item(item)
