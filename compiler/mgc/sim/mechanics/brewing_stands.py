"""Brewing stands take fuel and show their bottles. Brewing itself is not modelled."""

from mgc.minecraft.nbt import Byte
from mgc.sim.errors import NotModelled
from mgc.sim.state.geometry import BlockPos
from mgc.sim.state.level import BlockEntity, Level

_BOTTLES, _INGREDIENT, _FUEL = range(3), 3, 4
_BREWS_FROM_ONE_FUEL = 20


def tick(level: Level) -> None:
    for position, stand in [entry for entry in level.block_entities.items() if entry[1].kind == "brewing_stand"]:
        if level.ticks_blocks((position[0] >> 4, position[2] >> 4)):
            _tick_stand(level, position, stand)


def _tick_stand(level: Level, position: BlockPos, stand: BlockEntity) -> None:
    fuel = stand.slots.get(_FUEL)
    if stand.data["Fuel"] <= 0 and fuel and fuel.id == "minecraft:blaze_powder":
        stand.data["Fuel"], fuel.count = Byte(_BREWS_FROM_ONE_FUEL), fuel.count - 1
        if not fuel.count:
            del stand.slots[_FUEL]
    if stand.data["Fuel"] > 0 and _INGREDIENT in stand.slots and any(slot in stand.slots for slot in _BOTTLES):
        raise NotModelled("brewing")
    block = level.block(position)
    shown = block.with_states(**{f"has_bottle_{slot}": str(slot in stand.slots).lower() for slot in _BOTTLES})
    if shown != block:
        level.set_block(position, shown, updates=False)
