"""The JSON resources that the compiler emits, in the form that each release reads."""

from mgc.minecraft.releases.dialects import for_release
from mgc.minecraft.releases.versions import Version

type Json = dict[str, object]


def hurt_by_player(reward: str, version: Version) -> Json:
    damage = {"source_entity": {"minecraft:entity_type": "minecraft:player"}}
    advancement = {
        "criteria": {"hit": {"trigger": "minecraft:entity_hurt_player", "conditions": {"damage": damage}}},
        "rewards": {"function": reward},
    }
    return dict(for_release("advancement", advancement, version))
