"""Rewrites JSON from the form that 26.3 reads into an older release's.

What has no older form is left as it is, for the schemas to refuse.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.versions import V26_2, V26_3, Version

type Json = Any

_TESTED_BY_A_PREDICATE = (
    *("player", "entity", "child", "parent", "partner", "zombie", "villager", "projectile", "shooter", "source"),
    *("lightning", "bystander", "cause", "location"),
)
_SINGLE_IN_TRIGGERS = {"blocks": "block", "recipes": "recipe_id", "loot_tables": "loot_table"}
_NESTED_ENTITIES = ("vehicle", "passenger", "targeted_entity", "looking_at", "entity_struck")


def for_release(kind: str, value: Json, version: Version) -> Json:
    """`kind` is the file's folder. The value must fit the schema of 26.3."""
    older = _Older(version)
    rewrite = {
        "predicate": older.predicate,
        "item_modifier": older.modifier,
        "loot_table": older.loot,
        "advancement": older.advancement,
    }.get(kind)
    return rewrite(value) if rewrite and version < V26_3 else value


def _changed(value: Json, /, **changes: Callable[[Json], Json]) -> Json:
    return {key: changes[key](item) if key in changes else item for key, item in value.items()}


def _renamed(value: Json, **names: str) -> Json:
    return {names.get(key, key): item for key, item in value.items()}


def _each(rewrite: Callable[[Json], Json]) -> Callable[[Json], Json]:
    return lambda value: [rewrite(item) for item in (value if isinstance(value, list) else [value])]


def _only(ids: Json) -> Json:
    return ids[0] if isinstance(ids, list) and len(ids) == 1 else ids


def _kind(value: Json) -> str:
    return qualified(value["type"]).removeprefix("minecraft:")


@dataclass(frozen=True)
class _Older:
    version: Version

    def predicate(self, value: Json) -> Json:
        if isinstance(value, str):
            return {"condition": "minecraft:reference", "name": value}
        match _kind(value):
            case "entity_properties":
                value = _changed(value, predicate=self.entity)
            case "damage_source_properties":
                value = _changed(value, predicate=self.damage)
            case "int_value_check":
                value = _renamed(value, test="range") | {"type": "minecraft:value_check"}
            case "match_block":
                value = _renamed(_changed(value, blocks=_only), blocks="block", state="properties")
                value["type"] = "minecraft:block_state_property"
        return _renamed(_changed(value, term=self.predicate, terms=_each(self.predicate)), type="condition")

    def predicates(self, value: Json) -> Json:
        return _each(self.predicate)(value["terms"] if isinstance(value, dict) and _kind(value) == "all_of" else value)

    def modifier(self, value: Json) -> Json:
        if isinstance(value, list):
            return _each(self.modifier)(value)
        if isinstance(value, str):
            return {"function": "minecraft:reference", "name": value}
        value = _changed(value, condition=self.predicates, functions=_each(self.modifier), entries=_each(self.loot))
        value = _changed(value, modifier=self.modifier, on_pass=self.modifier, on_fail=self.modifier)
        value = _changed(value, destination=lambda tag: tag[1:] if tag[:1] == "#" else [tag])
        return _renamed(value, type="function", condition="conditions")

    def loot(self, value: Json) -> Json:
        """A table, a pool or an entry."""
        if isinstance(value, str):
            return value
        parts = dict.fromkeys(("pools", "entries", "children"), _each(self.loot))
        value = _changed(value, condition=self.predicates, modifier=_each(self.modifier), value=self.loot, **parts)
        if isinstance(items := value.get("items"), str) and items.startswith("#"):
            value = _renamed(value | {"items": items[1:]}, items="name")
        return _renamed(value, condition="conditions", modifier="functions")

    def advancement(self, value: Json) -> Json:
        return value | {"criteria": {name: self._criterion(criterion) for name, criterion in value["criteria"].items()}}

    def _criterion(self, value: Json) -> Json:
        value = _changed(value, conditions=self._trigger)
        if qualified(value["trigger"]) == "minecraft:recipe_unlocked":
            return _changed(value, conditions=lambda conditions: _renamed(conditions, recipe_id="recipe"))
        return value

    def _trigger(self, value: Json) -> Json:
        value = _changed(value, **dict.fromkeys(_TESTED_BY_A_PREDICATE, self.predicates))
        value = _changed(value, victims=_each(self.predicates), damage=self.damage, killing_blow=self.damage)
        return _renamed(_changed(value, **dict.fromkeys(_SINGLE_IN_TRIGGERS, _only)), **_SINGLE_IN_TRIGGERS)

    def damage(self, value: Json) -> Json:
        """A hit, or its source."""
        tags = _each(lambda tag: _changed(tag, id=lambda name: name.removeprefix("#") if name[0] == "#" else [name]))
        return _changed(value, type=self.damage, tags=tags, source_entity=self.entity, direct_entity=self.entity)

    def entity(self, value: Json) -> Json:
        if self.version >= V26_2:
            return value
        older = {}
        for key, item in value.items():
            name, _, kind = key.removeprefix("minecraft:").partition("/")
            if kind:
                item = _changed(item, **dict.fromkeys(_NESTED_ENTITIES, self.entity))
                item["type"] = "minecraft:slime" if kind == "cube_mob" else f"minecraft:{kind}"
            older["type" if name == "entity_type" else name] = self.entity(item) if name in _NESTED_ENTITIES else item
        return older
