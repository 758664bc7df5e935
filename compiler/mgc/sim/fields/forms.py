"""Turns a Python value into the form in which a game stores it, and back. A score holds the same form as storage."""

from collections.abc import Iterable, Mapping
from enum import Enum
from functools import partial
from typing import Any

from mgc.minecraft.nbt import Compound, Tag
from mgc.sim.fields import heap, numbers
from mgc.sim.fields.games import Description, Game
from mgc.sim.fields.values import Member, Record, Save, fields_of, live, name_of
from mgc.sim.state.entities import Entity
from mgc.sim.state.player import Player

_BLANKS: dict[str, Tag] = {"float": [0, 0], "str": ""}
_COLLECTIONS: dict[str, type] = {"list": list, "set": set, "dict": dict}


class _Original:
    """An object of the heap, as it was when the test read it."""

    def __init__(self, game: Game, number: int) -> None:
        self.game, self.number, self.data = game, number, heap.contents(game, number)

    def is_in(self, game: Game) -> bool:
        objects = heap.area(game).get("objects", ())
        is_same = game.storage is self.game.storage and self.number < len(objects)
        return is_same and heap.contents(game, self.number) == self.data


class Codec:
    """For one use of one field. `title` names it in errors, and `arena` is the number of its owner, if that is one."""

    def __init__(self, game: Game, title: str, arena: int) -> None:
        self._game, self._title, self._arena = game, title, arena
        self._read: dict[int, Any] = {}
        """An object can lead back to itself."""

    def _fields(self, kind: Description) -> dict[str, Description]:
        found: dict[str, Description] = kind.get("fields") or self._game.description["records"][kind["record"]]
        return found

    def decoded(self, kind: Description, whole: Tag, save: Save) -> Any:
        return self._decoded(kind, whole, whole, "", save)

    def _decoded(self, kind: Description, data: Tag, whole: Tag, path: str, save: Save) -> Any:
        if heap.is_reference(kind) and (number := heap.number_at(whole, path)):
            return self._object(kind, number)
        if data is None:  # An older build stored the record, before it had this field.
            return self.decoded(kind, self.encoded(kind, kind["default"]) if "default" in kind else _blank(kind), save)
        match kind["type"]:
            case "int":
                return int(data)
            case "bool":
                return bool(data)
            case "float":
                return numbers.float_of(*data)
            case "str":
                return (
                    data
                    if isinstance(data, str)
                    else "".join(data).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
                )
            case "enum" | "flag":
                return numbers.member_of(kind, int(data))
            case "choice":
                return kind["options"][data]
            case "player" | "entity":
                who = self._game.with_id(abs(data))
                return self._game.server._client_of(who) if isinstance(who, Player) else who
            case "state":  # A default lacks the number of its arena.
                names = {code: name for name, code in kind["members"].items()}
                name = names.get(data) or names.get(data + self._arena) if data else None
                return name and self._game.server._state_stored_as(name, self._game.namespace)
            case "optional":
                inner = partial(self._decoded, kind["fields"]["it"], data.get("it"), whole, heap.step(path, "it"))
                return inner(save) if data.get("has") else None
            case "tuple":
                return tuple(self._parts(kind, data, whole, path, save).values())
            case "record":
                return Record(kind["name"], self._parts(kind, data, whole, path, save), save)
        return None

    def _parts(self, kind: Description, data: Tag, whole: Tag, path: str, save: Save) -> dict[str, Any]:
        fields = self._fields(kind).items()
        return {name: self._decoded(part, data.get(name), whole, heap.step(path, name), save) for name, part in fields}

    def _object(self, kind: Description, number: int) -> Any:
        if number not in self._read:
            original = _Original(self._game, number)

            def save() -> None:
                if not original.is_in(self._game):
                    raise ValueError(f"{self._title} has changed since it was read. Read it again, and change that.")
                heap.replace(self._game, number, self.contents_of(kind, self._read[number]))
                original.data = heap.contents(self._game, number)

            made = self._read[number] = self.empty(kind, save)
            vars(made)["_original"] = original
            self.fill(made, kind, original.data, save)
        return self._read[number]

    def empty(self, kind: Description, save: Save) -> Any:
        return Record(kind["name"], {}, save) if kind["type"] == "object" else live(_COLLECTIONS[kind["type"]], save)

    def fill(self, made: Any, kind: Description, data: Tag, save: Save) -> None:
        """It goes past the methods that would save each change."""
        item = partial(self.decoded, kind.get("item", {}), save=save)
        match kind["type"]:
            case "list":
                list.extend(made, map(item, data))
            case "set":
                set.update(made, (item(entry["k"]) for entry in data))
            case "dict":
                dict.update(made, ((item(entry["k"]), self.decoded(kind["value"], entry["x"], save)) for entry in data))
            case _:
                made._fields.update(self._parts(kind, data, data, "", save))

    def encoded(self, kind: Description, value: object, what: str = "") -> Tag:
        """It raises for a value that the game's own code could not have put there."""
        inside: list[Tag] = []
        data = self._encoded(kind, value, what or self._title, "", inside)
        return data | {heap.INSIDE: inside} if inside else data

    def _encoded(self, kind: Description, value: Any, what: str, path: str, inside: list[Tag]) -> Tag:
        if heap.is_reference(kind):
            original: Any = getattr(value, "__dict__", {}).get("_original")
            is_stored = isinstance(original, _Original) and original.is_in(self._game)
            number = original.number if is_stored else heap.allocate(self._game, self.contents_of(kind, value, what))
            inside += [{"n": path, heap.ID: number}] * bool(path)
            return None if path else {heap.ID: number}
        match kind["type"], value:
            case "int", int():
                if not -(2**31) <= value < 2**31:
                    raise ValueError(f"{what} is a score, and {value} does not fit in one")
                return int(value)
            case "bool", bool():
                return int(value)
            case "float", int() | float():
                return numbers.scores_of(float(value), what)
            case "str", str():
                return str.__str__(value)
            case "enum" | "flag", Member() | Enum() | str() | int():
                return numbers.code_of(kind, value, what)
            case "choice", str() if value in kind["options"]:
                return kind["options"].index(value)
            case "player" | "entity" | "state", None:
                return 0
            case "state", _ if (name := self._name_of(value)) in kind["members"]:
                return kind["members"][name]
            case "player" | "entity", _ if isinstance(who := getattr(value, "entity", value), _class_of(kind)):
                return self._game.required_id_of(who)
            case "optional", None:
                return _blank(kind)
            case "optional", _:
                return self._compound(kind, {"has": True, "it": value}, what, path, inside)
            case "record" | "tuple", _:
                return self._compound(kind, value, what, path, inside)
        raise _wrong(kind, value, what)

    def _name_of(self, state: object) -> str:
        return str(getattr(state, "_stored_as", state)).replace("<n>", str(self._arena))

    def _compound(self, kind: Description, value: object, what: str, path: str, inside: list[Tag]) -> Compound:
        fields = self._fields(kind)
        given = (
            value if isinstance(value, Mapping) else fields_of(value) if name_of(value) == kind.get("name") else None
        )
        if isinstance(value, (tuple, list)) and len(value) == len(fields):
            given = dict(zip(fields, value, strict=True))
        if given is None or given.keys() != fields.keys():
            raise _wrong(kind | {"fields": fields}, value, what)
        parts = {
            name: self._encoded(
                part, given[name], f"{what}.{name}" if "name" in kind else what, heap.step(path, name), inside
            )
            for name, part in fields.items()
        }
        return {name: part for name, part in parts.items() if part is not None}

    def contents_of(self, kind: Description, value: Any, what: str = "") -> Tag:
        """What the heap holds for a collection or a mutable record."""
        what = what or self._title
        if kind["type"] == "object":
            return self.encoded(kind | {"type": "record"}, value, what)
        if (
            not isinstance(value, Iterable)
            or isinstance(value, str)
            or (isinstance(value, Mapping) and "value" not in kind)
        ):
            raise _wrong(kind, value, what)
        if kind["type"] == "list":
            return [self.encoded(kind["item"], item, f"an item of {what}") for item in value]
        entries: dict[str, Compound] = {}
        for item in value.items() if isinstance(value, Mapping) else value:
            key, *paired = item if kind["type"] == "dict" else (item,)
            entry = {"k": self.encoded(kind["item"], key, f"a key of {what}")}
            if paired:
                entry["x"] = self.encoded(kind["value"], paired[0], f"a value of {what}")
            entries[repr(entry["k"])] = entry
        numbered = enumerate(entries.values(), 1)
        return [entry | heap.search_aids(kind["item"], entry["k"], serial) for serial, entry in numbered]


def _class_of(kind: Description) -> type[Entity]:
    return Player if kind["type"] == "player" else Entity


def _blank(kind: Description) -> Tag:
    if "fields" in kind:
        return {name: _blank(part) for name, part in kind["fields"].items() if not heap.is_reference(part)}
    return {} if heap.is_reference(kind) else _BLANKS.get(kind["type"], 0)


def _wrong(kind: Description, value: object, what: str) -> TypeError:
    name = str(kind.get("name", kind["type"])) + (
        f"({', '.join(kind['fields'])})" if "name" in kind and "fields" in kind else ""
    )
    wanted = f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}"
    return TypeError(f"{what} holds {f'one of {kind["options"]}' if 'options' in kind else wanted}, and not {value!r}")
