"""Entities other than players, and their fields."""

import zlib
from collections.abc import Mapping
from string.templatelib import Template
from typing import ClassVar, Self

from mgc.lang.actors import Actor
from mgc.lang.arguments import whole
from mgc.lang.combat import health, pushes
from mgc.lang.declarations import CompileError, build_time, current, current_game, namespace, resource_id
from mgc.lang.dicts import StoredDict
from mgc.lang.game import Game, require
from mgc.lang.players import Group, Player
from mgc.lang.primitives import (
    change,
    primitive,
    seen_as,
    selects,
)
from mgc.lang.storage import SCRATCH, snbt
from mgc.lang.text import Text, store_text
from mgc.minecraft.nbt.snbt_writer import Compound, quote

__library__ = "inline"

_LABELS = SCRATCH.at("labels")


class Entity(Actor):
    """An `Entity` is a mob, a display or the like.

    A subclass declares fields by annotation, and `Entities` gives them to what it spawns or adopts.
    """

    kind: ClassVar[str] = ""
    """Names the entity type. A class without one can adopt anything, players too, but finding them is slower."""
    data: ClassVar[Mapping[str, object]] = {}
    """Holds the entity data that it is spawned with."""

    def __new__(cls) -> Self:
        raise CompileError("an entity cannot be made at build time", f"Write `Entities({cls.__name__})`, and spawn it.")

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if not cls.__name__.isascii():
            raise CompileError(
                f"`{cls.__name__}` becomes a tag, which holds only a-z, 0-9 and `_`", "Rename the class."
            )
        current().entity_classes.append(cls)

    @classmethod
    def _selected_type(cls) -> str:
        """The value of a selector's `type`, if the class has one."""
        kinds = dict.fromkeys(
            member.kind and resource_id(member.kind, "entity_type") for member in with_subclasses(cls)
        )
        if len(kinds) == 1 or "" in kinds:
            return min(kinds)
        name = f"mgc/kinds/{zlib.crc32(' '.join(kinds).encode()):08x}"
        return "#" + current_game().add_json("tags/entity_type", name, {"values": list(kinds)})

    @property
    def present(self) -> bool:
        """Tells whether it still exists, in a loaded chunk. Acting on an absent one does nothing."""
        return selects(self, *membership(type(self)))

    @property
    def player(self) -> Player | None:
        """Gives the same one as a player, if it is one."""
        return seen_as(Player, self) if selects(self, "type=minecraft:player") else None

    @property
    def health(self) -> int:
        """Gives its health in half hearts, rounded up. It reads the entity's data, and is 0 for one that is no mob."""
        return health.of_mob(self)

    @health.setter
    def health(self, value: int) -> None:
        if _may_be_a_player(type(self)) and (player := self.player) is not None:
            player._set_health(whole(value, "health"))
        else:
            health.set_for_mob(self, whole(value, "health"))

    def _heal(self, amount: int) -> None:
        if _may_be_a_player(type(self)) and (player := self.player) is not None:
            player._heal(amount)
        else:
            health.heal_mob(self, amount)

    def _push(self, x: int, y: int, z: int, by: Actor | None) -> None:
        if _may_be_a_player(type(self)) and (player := self.player) is not None:
            player._push(x, y, z, by)
        else:
            pushes.push_entity(self, x, y, z)

    def update(
        self, data: Mapping[str, object] | Template | None = None, *, name: Text | None = None, text: Text | None = None
    ) -> None:
        """Merges data into it. In a t-string, holes are filled as in a raw command.

        An `Item` in the dict, as in `{"item": flag}`, replaces the item that was there.

        `name` is shown over it, and `text` is what a text display shows. Their values are read now.
        """
        if isinstance(data, StoredDict):
            _refuse_changing_data()
        if isinstance(data, Template):
            change(
                t"data merge entity {self} {data:raw}",
                costly="the game asks for this change, and only data can make it",
            )
        elif data is not None:
            for verb, rest in _changes(data):
                change(
                    t"data {verb} entity {self} {rest:raw}",
                    costly="the game asks for this change, and only data can make it",
                )
        if name is not None:
            store_text(_LABELS.at("CustomName"), name)
            change(
                t"data modify entity {self} CustomNameVisible set value true",
                costly="the game asks for this change, and only data can make it",
            )
            self._replace("CustomName")
        if text is not None:
            store_text(_LABELS.at("text"), text)
            self._replace("text")

    def _replace(self, key: str) -> None:
        """Merging would mix the old text's style into the new."""
        change(
            t"data modify entity {self} {key} set from {_LABELS.at(key)}",
            costly="the game asks for this change, and only data can make it",
        )


@build_time
def _may_be_a_player(kind: type[Entity]) -> bool:
    return any(member.kind.removeprefix("minecraft:") in ("", "player") for member in with_subclasses(kind))


@build_time
def _refuse_changing_data() -> None:
    hint = 'For text, write `entity.update(name=f"…")` or `update(text=f"…")`. For numbers, give `update` a t-string.'
    raise CompileError("an entity's data in a dict is fixed at build time", hint)


@build_time
def class_tags(kind: type) -> tuple[str, ...]:
    """One for each of the author's classes, the most specific first."""
    declared = (base for base in kind.__mro__ if issubclass(base, Entity) and base is not Entity)
    return tuple(f"{namespace()}.{base.__name__}" for base in declared if not vars(base).get("_is_internal"))


@build_time
def with_subclasses(kind: type[Entity]) -> tuple[type[Entity], ...]:
    """Gives a class, and then the author's subclasses of it. Each comes after its bases."""
    own = next(
        (base for base in kind.__mro__ if issubclass(base, Entity) and not vars(base).get("_is_internal")), Entity
    )
    declared = (member for member in current().entity_classes if not vars(member).get("_is_internal"))
    return (
        kind,
        *(member for member in declared if own is not Entity and member is not own and issubclass(member, own)),
    )


@primitive
def end_tasks_of(entity: Entity, /) -> None:
    """Cancels the tasks that run for an entity as one of its class.

    Call it before you remove the entity, so that their `finally` blocks run.
    """


@build_time
def membership(kind: type) -> tuple[str, ...]:
    return tuple(f"tag={tag}" for tag in class_tags(kind)[:1])


def selector_options(kind: type) -> tuple[str, ...]:
    """How the game finds the entities of a class."""
    type_id = kind._selected_type() if issubclass(kind, Entity) else ""
    return (*([f"type={type_id}"] if type_id else ()), *membership(kind))


def _wild_classes(_: Game) -> dict[str, type[Entity]]:
    return {}


@build_time
def _wild(kind: str) -> type[Entity]:
    known = require(_wild_classes)
    if kind not in known:
        known[kind] = type(
            "Entity", (Entity,), {"kind": kind and resource_id(kind, "entity_type"), "_is_internal": True}
        )
    return known[kind]


def entities(kind: str = "") -> Group[Entity]:
    """Gives the group of every loaded entity of a type, or of all types.

    Narrow it with `near`, or the game looks through the whole world.
    """
    return Group(_wild(kind), lambda _: True)


@build_time
def _changes(data: Mapping[str, object]) -> tuple[tuple[str, str], ...]:
    """Items are set apart from the rest, since merging would leave an old item's components on the new one."""
    items: list[tuple[str, str]] = []

    def rest_of(part: object, path: str) -> object:
        if not isinstance(part, Mapping):
            return part
        rest = {}
        for key, value in part.items():
            if isinstance(value, Compound):
                items.append(("modify", f"{path}{quote(str(key))} set value {snbt(value)}"))
            else:
                rest[key] = rest_of(value, f"{path}{quote(str(key))}.")
        return rest

    rest = rest_of(data, "")
    return (*([("merge", snbt(rest))] if rest or not items else []), *items)
