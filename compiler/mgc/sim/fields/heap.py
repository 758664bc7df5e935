"""A game's heap, which holds each collection and mutable record under a number.

A value that is one refers to it as `{ref-id: 7}`. A value that has some inside lists them at its top, by their paths.
"""

from collections.abc import Iterator
from typing import Any

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound, Tag, snbt_writer
from mgc.sim.fields.games import Description, Game

ID, INSIDE = "ref-id", "ref-fields"


def is_reference(kind: Description) -> bool:
    return kind["type"] in ("list", "set", "dict", "object")


def step(path: str, name: str) -> str:
    return f"{path}.{name if name.isascii() else snbt_writer.quote(name)}".removeprefix(".")


def number_at(whole: Tag, path: str) -> int:
    holders = [one for one in whole.get(INSIDE, ()) if one["n"] == path] if path else [whole]
    return int(holders[0].get(ID, 0)) if holders else 0


def area(game: Game) -> Compound:
    found: Compound = game.storage.setdefault("heap", {})
    return found


def contents(game: Game, number: int) -> Tag:
    return nbt.copy(area(game)["objects"][number]["v"])


def replace(game: Game, number: int, data: Tag) -> None:
    area(game)["objects"][number]["v"] = data


def allocate(game: Game, data: Tag) -> int:
    """The collector spares what is listed as fresh."""
    objects = area(game).setdefault("objects", [{}])
    objects.append({"id": len(objects), "v": data})
    area(game).setdefault("fresh", []).append(len(objects) - 1)
    return len(objects) - 1


def search_aids(kind: Description, key: Tag, serial: int) -> Compound:
    """An entry whose key has a string or a float is searched for, by a comparable form and the bits of its serial."""
    leaves = list(_leaves(kind, key, key, ""))
    if not any(is_searched for is_searched, _ in leaves):
        return {}
    comparable = {f"n{position}": leaf for position, (_, leaf) in enumerate(leaves)}
    return {"c": comparable, "s": serial, "b": [bit for bit in range(serial.bit_length()) if serial >> bit & 1]}


def _leaves(kind: Description, data: Any, whole: Tag, path: str) -> Iterator[tuple[bool, Tag]]:
    if is_reference(kind):
        yield False, number_at(whole, path)
    elif "fields" in kind:
        for name, part in kind["fields"].items():
            yield from _leaves(part, data.get(name), whole, step(path, name))
    elif kind["type"] == "float":
        yield from ((True, half) for half in data)
    elif kind["type"] == "str":
        units = data.encode("utf-16-le", "surrogatepass")
        yield True, [units[at : at + 2].decode("utf-16-le", "surrogatepass") for at in range(0, len(units), 2)]
    else:
        yield False, data
