"""Regenerates mgc/lang/ids.pyi, from which editors complete and check ids, out of the releases' tables."""

import textwrap
from pathlib import Path

from docstrings import docstring_in

from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import VERSIONS

OUTPUT = Path(__file__).parents[1] / "mgc" / "lang" / "ids.pyi"
REGISTRIES = {
    "Item": "item",
    "Block": "block",
    "Effect": "mob_effect",
    "Sound": "sound_event",
    "ItemTag": "tag/item",
    "BlockTag": "tag/block",
}
HEAD = '''\
# Written by compiler/scripts/generate_ids.py.
from typing import Literal, NewType

Id = NewType("Id", str)
"""An id that is not in these lists: one that is computed, has block states, or comes from another pack."""

# mypy spells out a union in its messages unless the union is recursive. Nothing has this type.
# It copies a recursive union whenever it looks inside, so the lists have names of their own.
class _Itself[T](str): ...
'''


def ids_in_any_release(registry: str) -> list[str]:
    found = {name for version in VERSIONS.values() for name in tables.registry(version, registry) or ()}
    return sorted("#" * registry.startswith("tag/") + name.removeprefix("minecraft:") for name in found)


def alias(kind: str, registry: str) -> str:
    quoted = " ".join(f'"{name}",' for name in ids_in_any_release(registry))
    listed = textwrap.fill(quoted, 120, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False)
    name, or_any = kind, ""
    if not kind.endswith("Tag"):
        name = f"Vanilla{kind}"
        or_any = f'type {kind}Id = {name} | Id\n"""{docstring_in("mgc.lang.ids", f"{kind}Id")}"""\n\n'
    return f"{or_any}type {name} = _Itself[{name}] | _{kind}s\ntype _{kind}s = Literal[\n{listed}\n]\n"


def stub() -> str:
    return "\n".join([HEAD, *(alias(kind, registry) for kind, registry in REGISTRIES.items())])


if __name__ == "__main__":
    OUTPUT.write_text(stub(), encoding="utf-8", newline="\n")
