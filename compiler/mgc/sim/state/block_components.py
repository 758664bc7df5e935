"""How an item's components become a block entity's data as it is placed, and come back as it drops."""

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound
from mgc.sim.errors import NotModelled
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import CONTAINER_SIZES, BlockEntity

_NAMEABLE = {*CONTAINER_SIZES, "banner", "beacon", "enchanting_table", "command_block", "copper_golem_statue"}
_OWN_KEYS = {
    "skull": {"profile": "profile", "note_block_sound": "note_block_sound", "custom_name": "custom_name"},
    "banner": {"banner_patterns": "patterns"},
    "beehive": {"bees": "bees"},
    "decorated_pot": {"pot_decorations": "sherds"},
}
_USED_UP = ("minecraft:block_state", "minecraft:block_entity_data")


def _keys(kind: str) -> dict[str, str]:
    """The key in the saved data of each component that has one. The others are kept under `components`."""
    keys = ({"custom_name": "CustomName", "lock": "lock"} if kind in _NAMEABLE else {}) | _OWN_KEYS.get(kind, {})
    return {f"minecraft:{component}": key for component, key in keys.items()}


def apply(stack: ItemStack, entity: BlockEntity) -> None:
    keys = _keys(entity.kind)
    for component, value in nbt.copy(stack.components).items():
        if component in ("minecraft:container_loot", "minecraft:sign_text_front", "minecraft:sign_text_back"):
            raise NotModelled(f"placing a block with {component}")
        if value is None or component in _USED_UP:
            continue
        if component == "minecraft:container" and entity.kind in CONTAINER_SIZES:
            held = {int(entry["slot"]): ItemStack.load(entry["item"]) for entry in value}
            entity.slots = {slot: item for slot, item in held.items() if item and slot < CONTAINER_SIZES[entity.kind]}
        elif component in keys:
            entity.data[keys[component]] = value
        else:
            entity.data.setdefault("components", {})[component] = value


def collect(entity: BlockEntity) -> Compound:
    found: Compound = dict(entity.data.get("components", {}))
    found |= {component: entity.data[key] for component, key in _keys(entity.kind).items() if key in entity.data}
    if entity.slots:
        found["minecraft:container"] = [
            {"slot": slot, "item": entity.slots[slot].save()} for slot in sorted(entity.slots)
        ]
    return found
