"""Rewrites the data of blocks and entities between the releases that we support, in both directions."""

from mgc.maps.binary import compounds
from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound, Tag
from mgc.minecraft.releases.versions import V26_3, Version

_OP_FEATURES_ASKED_FOR = 5002
"""From this data version, a sign runs commands only if it has `allow_op_features`."""
_BLOCK_STATES = ("blockState", "BlockState", "DisplayState", "block_state", "inBlockState", "carriedBlockState")
_STATE_KEYS = {"Name": "id", "Properties": "properties"}
_POT_SIDES = ("back", "left", "right", "front")
_SWING, _ATTACK, _INTERACT = (f"minecraft:{name}_animation" for name in ("swing", "attack", "interact"))


def rewrite(data: Compound, saved_by: int, version: Version) -> None:
    for compound in compounds(data):
        if version >= V26_3:
            _forward(compound, saved_by)
        else:
            _back(compound)


def _forward(compound: Compound, saved_by: int) -> None:
    for key in _BLOCK_STATES:
        if type(state := compound.get(key)) is dict:
            compound[key] = {_STATE_KEYS.get(name, name): value for name, value in state.items()}
    for key in ("sherds", "minecraft:pot_decorations"):
        if type(sherds := compound.get(key)) is list:
            filled = [*sherds, *["minecraft:brick"] * len(_POT_SIDES)]
            compound[key] = {side: {"id": item} for side, item in zip(_POT_SIDES, filled, strict=False)}
    if _SWING in compound:
        compound[_ATTACK] = compound.pop(_SWING)
        compound[_INTERACT] = nbt.copy(compound[_ATTACK])
    compound.pop("minecraft:map_color", None)
    if saved_by < _OP_FEATURES_ASKED_FOR and compound.keys() & {"front_text", "back_text"}:
        compound["allow_op_features"] = nbt.Byte(1)


def _back(compound: Compound) -> None:
    old_names = {new: old for old, new in _STATE_KEYS.items()}
    for key in _BLOCK_STATES:
        if isinstance(state := compound.get(key), str):
            compound[key] = {"Name": state}
        elif type(state) is dict:
            compound[key] = {old_names.get(name, name): value for name, value in state.items()}
    for key in ("sherds", "minecraft:pot_decorations"):
        if type(sherds := compound.get(key)) is dict:
            compound[key] = [_item_id(sherds.get(side, "minecraft:brick")) for side in _POT_SIDES]
    if _ATTACK in compound:
        compound[_SWING] = compound.pop(_ATTACK)
        compound.pop(_INTERACT, None)
    compound.pop("allow_op_features", None)


def _item_id(item: Tag) -> Tag:
    return item.get("id", "") if type(item) is dict else item
