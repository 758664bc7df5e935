"""How a value is written as data in storage.

| Value | Data |
|---|---|
| A number, an enum, a player, a string | itself, and a float `[high, low]` |
| A frozen record, a tuple | `{field: …}`, `{n0: …, n1: …}` |
| `X \\| None` | `{has: 1, it: …}` |
| A collection, a mutable record | `{ref-id: 7}`, for `heap.objects[7].v` |
| One of those inside another value | `{…, ref-fields: [{n: "path", ref-id: 7}]}` at the top of that value |

So references are at the same few paths in all data, and collecting garbage needs to know no types.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from mgc.frontend.model import item_types
from mgc.frontend.model.conversions import lasting_id
from mgc.frontend.model.item_types import Form
from mgc.ir.expressions import Const, Data, Expr
from mgc.lang.actors import Actor
from mgc.lang.heap import FIELDS, ID
from mgc.minecraft.nbt import snbt_writer


@dataclass
class Written:
    """A value as a constant, and what has to be filled into that."""

    snbt: str = ""
    holes: list[tuple[str, Expr]] = field(default_factory=list)
    """By their paths within the value."""


def step(name: str) -> str:
    return "." + (name if name.isascii() else snbt_writer.quote(name))


def reference_at(path: str) -> str:
    """Where a value keeps the reference that belongs at a path in it."""
    return f".{FIELDS}[{{n:{snbt_writer.quote(path[1:])}}}].{ID}" if path else f".{ID}"


def written(form: Form | dict[str, Form], parts: Iterator[Expr]) -> Written:
    """`parts` is what `forms.taken_apart` gives. A dict stands for the fields of a mutable record."""
    result = Written()

    def leaf(path: str, part: Expr, blank: str = "0") -> str:
        if isinstance(part, (Const, Data)):
            return part.snbt if isinstance(part, Data) else str(part.value)
        result.holes.append((path, part))
        return blank

    def compound(fields: dict[str, Form], path: str) -> str:
        entries = ((name, spelled(part, path + step(name))) for name, part in fields.items())
        return "{" + ",".join(f"{step(name)[1:]}:{text}" for name, text in entries if text) + "}"

    def spelled(form: Form, path: str) -> str:
        if item_types.is_reference(form):
            result.holes.append((reference_at(path), next(parts)))
            return "" if path else "{}"
        if (fields := item_types.parts(form)) is not None:
            return compound(fields, path)
        if form is float:
            return f"[{leaf(f'{path}[0]', next(parts))},{leaf(f'{path}[1]', next(parts))}]"
        if isinstance(form, type) and issubclass(form, Actor):
            return leaf(path, lasting_id(next(parts)))
        return leaf(path, next(parts), '""' if form is str else "0")

    result.snbt = compound(form, "") if isinstance(form, dict) else spelled(form, "")
    return result
