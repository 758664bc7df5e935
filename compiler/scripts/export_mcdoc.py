"""Prints the schemas and figures of the installed vanilla-mcdoc as JSON. generate_tables.py runs it for each release.

mgc/minecraft/releases/schemas.py describes the schema nodes.
"""

import enum
import importlib
import json
import types
import typing
from collections import Counter
from collections.abc import Hashable
from typing import Any

import pydantic
from vanilla_data import vanilla
from vanilla_mcdoc.minecraft_types import IdSpec

type Node = list[Any]
type Bindings = dict[object, int]

ROOTS = {
    "text": "util.text.Text",
    "style": "util.text.TextStyle",
    "particle": "util.particle.Particle",
    "components": "world.component.DataComponentPatch",
    "component_tests": "world.component.DataComponentPredicate",
    "entity": "world.entity.AnyEntity",
    "block_entity": "world.block.BlockEntityData",
    "advancement": "data.advancement.Advancement",
    "chat_type": "data.chat_type.ChatType",
    "context_float_provider": "data.number_provider.FloatNumberProvider",
    "context_int_provider": "data.number_provider.IntNumberProvider",
    "damage_type": "data.damage_type.DamageType",
    "dialog": "data.dialog.Dialog",
    "dimension": "data.worldgen.dimension.Dimension",
    "dimension_type": "data.worldgen.dimension.DimensionType",
    "enchantment": "data.enchantment.Enchantment",
    "item_modifier": "data.item_modifier.ItemModifier",
    "loot_table": "data.loot.LootTable",
    "predicate": "data.predicate.Predicate",
    "recipe": "data.recipe.Recipe",
    "slot_source": "data.slot_source.SlotSource",
    "test_environment": "data.gametest.test_environment.TestEnvironment",
}
ONLY_FROM_26_3 = ("context_float_provider", "context_int_provider")
TAGGED_REGISTRIES = (
    *("block", "item", "entity_type", "damage_type", "fluid", "enchantment", "worldgen/biome"),
    *("instrument", "potion", "point_of_interest_type"),
)
ENCHANTMENT_FIELDS = (
    *("max_level", "supported_items", "primary_items", "exclusive_set"),
    *("weight", "min_cost", "max_cost", "slots"),
)
_PLAIN: dict[object, Node] = {Any: ["any"], bool: ["bool"], int: ["int"], float: ["float"], str: ["str"]}


class Schemas:
    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self._known: dict[Hashable, int] = {}

    def add(self, node: Node) -> int:
        key = json.dumps(node)
        if key not in self._known:
            self._known[key] = len(self.nodes)
            self.nodes.append(node)
        return self._known[key]

    def convert(self, kind: Any, bound: Bindings, notes: tuple[Any, ...] = ()) -> int:
        origin, arguments = typing.get_origin(kind), typing.get_args(kind)
        if origin is typing.Annotated:
            return self.convert(arguments[0], bound, (*notes, *_flattened(arguments[1:])))
        if isinstance(kind, typing.TypeVar):
            return bound.get(kind, self.add(["any"]))
        if isinstance(origin or kind, typing.TypeAliasType):
            alias = origin or kind
            inner = dict(zip(alias.__type_params__, (self.convert(a, bound) for a in arguments), strict=False))
            return self._named((alias, *inner.values()), lambda: ["union", [self.convert(alias.__value__, inner)]])
        if isinstance(kind, type) and issubclass(kind, pydantic.BaseModel):
            inner = {name: bound[name] for name in kind.__pydantic_generic_metadata__["parameters"] if name in bound}
            return self._named((kind, *inner.values()), lambda: self._struct(kind, inner))
        if isinstance(kind, types.UnionType):
            return self._union(arguments, bound, notes)
        return self.add(self._leaf(kind, origin, arguments, bound, notes))

    def _named(self, key: Hashable, build: typing.Callable[[], Node]) -> int:
        """Takes its place first, as it may contain itself."""
        if key not in self._known:
            self._known[key] = len(self.nodes)
            self.nodes.append([])
            self.nodes[self._known[key]] = build()
        return self._known[key]

    def _union(self, members: tuple[Any, ...], bound: Bindings, notes: tuple[Any, ...]) -> int:
        present = [member for member in members if member is not type(None)]
        if key := next((note.discriminator for note in notes if isinstance(note, pydantic.Discriminator)), None):
            field = typing.cast(Any, key).__closure__[0].cell_contents
            cases = {_short(member.__metadata__[-1].tag): self.convert(member, bound) for member in present}
            return self.add(["switch", field, cases, None])
        # An id's type also lists the known ids, for editors. The tables have those.
        ids = [member for member in present if any(isinstance(n, IdSpec) for n in getattr(member, "__metadata__", ()))]
        wanted = [member for member in present if not (ids and getattr(member, "__name__", "").startswith("Known"))]
        converted = list(dict.fromkeys(self.convert(member, bound, notes) for member in wanted))
        return converted[0] if len(converted) == 1 else self.add(["union", converted])

    def _leaf(
        self, kind: Any, origin: Any, arguments: tuple[Any, ...], bound: Bindings, notes: tuple[Any, ...]
    ) -> Node:
        def limit(*names: str) -> Any:
            return next(
                (value for note in notes for name in names if (value := getattr(note, name, None)) is not None), None
            )

        if spec := next((note for note in notes if isinstance(note, IdSpec)), None):
            registry = None if spec.definition or spec.path else spec.registry
            return ["id", registry, spec.tags, spec.prefix, bool(spec.empty)]
        if origin is typing.Literal or (isinstance(kind, type) and issubclass(kind, enum.Enum)):
            values = arguments or [member.value for member in kind]
            return ["enum", list(dict.fromkeys(_short(value) if isinstance(value, str) else value for value in values))]
        if list in (kind, origin):
            return [
                "list",
                self.convert(arguments[0] if arguments else Any, bound),
                limit("min_length"),
                limit("max_length"),
            ]
        if origin is tuple:
            return ["tuple", [self.convert(argument, bound) for argument in arguments]]
        if dict in (kind, origin):
            return ["struct", {}, None, [self.convert(argument, bound) for argument in arguments or (str, Any)]]
        if kind in (int, float):
            return [*_PLAIN[kind], limit("ge", "gt"), limit("le", "lt")]
        return [*_PLAIN[kind], limit("pattern")] if kind is str else _PLAIN[kind]

    def _struct(self, model: type[pydantic.BaseModel], bound: Bindings) -> Node:
        fields = self._fields(model, bound)
        parent = model.__mro__[1]
        inherited = {}
        if issubclass(parent, pydantic.BaseModel) and not parent.__pydantic_generic_metadata__["parameters"]:
            inherited = self._fields(parent, {})
        extra = typing.get_args(model.__annotations__.get("__pydantic_extra__"))
        own = {name: field for name, field in fields.items() if inherited.get(name) != field}
        others = [self.convert(argument, bound) for argument in extra] if extra else None
        return ["struct", own, self.convert(parent, {}) if inherited else None, others]

    def _fields(self, model: type[pydantic.BaseModel], bound: Bindings) -> dict[str, list[int]]:
        """A tag such as `type` has a default for the convenience of Python callers, but the game requires it."""
        if model.model_fields:
            model.model_rebuild()
        return {
            field.serialization_alias or name: [
                self.convert(field.annotation, bound, tuple(field.metadata)),
                int(type(None) not in typing.get_args(field.annotation)),
            ]
            for name, field in model.model_fields.items()
        }

    def _members(self, index: int) -> list[int]:
        node = self.nodes[index]
        return [leaf for member in node[1] for leaf in self._members(member)] if node[0] == "union" else [index]

    def _tags(self, index: int) -> dict[str, str]:
        """The required fields of a struct that allow a single word."""
        if self.nodes[index][0] != "struct":
            return {}
        _, fields, parent, _ = self.nodes[index]
        words = {
            name: self.nodes[node][1]
            for name, (node, required) in fields.items()
            if required and self.nodes[node][0] == "enum"
        }
        inherited = {} if parent is None else self._tags(parent)
        return inherited | {
            name: values[0] for name, values in words.items() if len(values) == 1 and isinstance(values[0], str)
        }

    def find_switches(self) -> None:
        """A union of tagged structs that also has a catch-all member comes without a discriminator."""
        flat = {index: self._members(index) for index, node in enumerate(self.nodes) if node[0] == "union"}
        for index, members in flat.items():
            tags = {member: self._tags(member) for member in members}
            counts = Counter(name for found in tags.values() for name in found)
            self.nodes[index] = ["union", list(dict.fromkeys(members))]
            if counts and counts.most_common(1)[0][1] > 1:
                field = counts.most_common(1)[0][0]
                cases: dict[str | None, list[int]] = {}
                for member in tags:
                    cases.setdefault(tags[member].get(field), []).append(member)
                chosen = {
                    tag: group[0] if len(group) == 1 else self._append(["union", group]) for tag, group in cases.items()
                }
                fallback = chosen.pop(None, None)
                self.nodes[index] = ["switch", field, chosen, fallback]

    def complete_signs(self) -> None:
        """The package has the fields of a sign, but does not give them to the block entities."""
        sign = self.convert(_root("world.block.sign.Sign"), {})
        for index, node in enumerate(self.nodes):
            if self._tags(index).get("id") in ("sign", "hanging_sign"):
                node[2] = sign

    def _append(self, node: Node) -> int:
        self.nodes.append(node)
        return len(self.nodes) - 1


def _flattened(notes: tuple[Any, ...]) -> list[Any]:
    return [inner for note in notes for inner in (note, *getattr(note, "metadata", ()))]


def _short(word: str) -> str:
    return word.removeprefix("minecraft:")


def _root(path: str) -> Any:
    return getattr(importlib.import_module(f"vanilla_mcdoc.{path}"), path.rpartition(".")[2])


def _files() -> dict[str, Any]:
    """Vanilla's advancements, and as much of its timelines and recipes as commands can tell."""
    files = {f"timeline/{name}": _without(file, "tracks") for name, file in vanilla("timeline")}
    for name, file in vanilla("advancement"):
        if not name.startswith("recipes/"):
            files[f"advancement/{name}"] = file | {"display": _without(file["display"], "icon", "description")}
    for name, file in vanilla("recipe"):
        kind = _short(file["type"])
        if kind == "smelting":
            files[f"recipe/{name}"] = {key: file[key] for key in ("type", "ingredient", "result")}
        elif kind.startswith(("crafting_special", "crafting_decorated_pot", "brewing")):
            files[f"recipe/{name}"] = {"type": file["type"]}
    return files


def _without(file: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in file.items() if key not in keys}


def main() -> None:
    has_typed_numbers = importlib.import_module("vanilla_mcdoc").__minecraft_version__ >= "26.3"
    schemas = Schemas()
    wanted = {name: path for name, path in ROOTS.items() if has_typed_numbers or name not in ONLY_FROM_26_3}
    roots = {name: schemas.convert(_root(path), {}) for name, path in wanted.items()}
    schemas.complete_signs()
    schemas.find_switches()
    figures = {
        "schema_roots": roots,
        "schema_nodes": {str(index): node for index, node in enumerate(schemas.nodes)},
        "damage_types": dict(vanilla("damage_type")),
        "dimension_types": {
            name: {key: kind[key] for key in ("min_y", "height", "coordinate_scale")}
            for name, kind in vanilla("dimension_type")
        },
        "enchantments": {
            name: {key: kind[key] for key in ENCHANTMENT_FIELDS if key in kind} for name, kind in vanilla("enchantment")
        },
        "tags": {
            f"{registry}/{name}": " ".join(tag["values"]).replace("minecraft:", "")
            for registry in TAGGED_REGISTRIES
            for name, tag in vanilla(f"tags/{registry}")
        },
        "files": _files(),
        "loot": {
            f"{kind}/{name}": file
            for kind in ("loot_table", *["predicate"] * has_typed_numbers)
            for name, file in vanilla(kind)
        },
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
