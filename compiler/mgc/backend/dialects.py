"""The JSON resources that the compiler emits, in the form that each release reads."""

from mgc.minecraft.versions import V26_2, Version

type Json = dict[str, object]


def pack_metadata(title: str, version: Version) -> Json:
    return {
        "pack": {"description": title, "min_format": list(version.pack_format), "max_format": version.pack_format[0]}
    }


def _entity_of_type(kind: str, version: Version) -> Json:
    return {"minecraft:entity_type" if version >= V26_2 else "type": f"minecraft:{kind}"}


def hurt_by_player(reward: str, version: Version) -> Json:
    damage = {"source_entity": _entity_of_type("player", version)}
    return {
        "criteria": {"hit": {"trigger": "minecraft:entity_hurt_player", "conditions": {"damage": damage}}},
        "rewards": {"function": reward},
    }
