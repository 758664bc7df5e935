"""The JSON resources that the compiler emits, in the form that each release reads."""

from mgc.minecraft.releases.dialects import for_release
from mgc.minecraft.releases.versions import Version

type Json = dict[str, object]


def pack_metadata(title: str, version: Version) -> Json:
    return {
        "pack": {"description": title, "min_format": list(version.pack_format), "max_format": version.pack_format[0]}
    }


def hurt_by_player(reward: str, version: Version) -> Json:
    damage = {"source_entity": {"minecraft:entity_type": "minecraft:player"}}
    advancement = {
        "criteria": {"hit": {"trigger": "minecraft:entity_hurt_player", "conditions": {"damage": damage}}},
        "rewards": {"function": reward},
    }
    return dict(for_release("advancement", advancement, version))
