"""Sets of kinds of block. At run time a kind is a number, which only holds within one build."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from string.templatelib import Template

from mgc.lang.declarations import current
from mgc.lang.game import Game
from mgc.lang.ids import BlockId, BlockTag, Id
from mgc.lang.primitives import store
from mgc.lib.blocks.single_blocks import Block, _scanners
from mgc.lib.support.predicates import Condition, id_or_tag
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, CompileError, build_time, change, current_game, namespace, query, require
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import LATEST, Version

__library__ = "inline"

type Kinds = BlockId | BlockTag | Sequence[BlockId | BlockTag]
"""An id, a `#tag`, or several of them."""

_KIND = SCRATCH.at("kind")
_KIND_AT, _SET = "blocks/kind_at", "blocks/set_kind"
LOAD_KIND = "execute store result score #mgc.kind <ns>.local run data get storage <ns>:mgc scratch.kind"


def release() -> Version:
    return current().version or LATEST


def tagged(tag: str, registry: str = "block") -> frozenset[str]:
    """The blocks or items in one of vanilla's tags."""

    def members(name: str) -> Iterator[str]:
        for entry in tables.vanilla_tag(release(), registry, name.lstrip("#")) or ():
            yield from members(entry["id"]) if "#" in entry["id"] else [entry["id"]]

    return frozenset(members(tag)) & (tables.registry(release(), registry) or frozenset())


@build_time
def expanded(kinds: object) -> tuple[str, ...]:
    """Their full ids, in order. It takes `Kinds`, which mypy would need many minutes to narrow."""
    if not isinstance(kinds, str | tuple | list | set | frozenset):
        raise CompileError(f"{kinds!r} is not a kind of block", 'Write `"stone"`, `"#wool"`, or a tuple of those.')
    found: set[str] = set()
    for kind in [kinds] if isinstance(kinds, str) else kinds:
        name = id_or_tag(kind, "block")
        if not name.lstrip("#").startswith("minecraft:"):
            raise CompileError(f"mgc cannot tell which blocks `{name}` holds", "List them, or name a vanilla tag.")
        found |= tagged(name) if name.startswith("#") else {name}
    return tuple(sorted(found))


@build_time
def fingerprint(kinds: tuple[str, ...]) -> str:
    return f"{zlib.crc32(' '.join(kinds).encode()):08x}"


@build_time
def tag_of(kinds: tuple[str, ...]) -> str:
    return "#" + current_game().add_json("tags/block", f"mgc/kinds_{fingerprint(kinds)}", {"values": list(kinds)})


@build_time
def condition_of(kinds: tuple[str, ...]) -> Condition:
    return Condition.block(Id(tag_of(kinds)))


def _numbered(_: Game) -> list[str]:
    raw_function(_KIND_AT, "# Gives the number of the kind of block here")
    raw_function(_SET, "# Sets a block by the number of its kind", LOAD_KIND)
    return []


@build_time
def number_of(kind: str) -> int:
    """From 1. `kind_at` and `set_kind` know the kinds that have been given a number."""
    known = require(_numbered)
    if kind not in known:
        known.append(kind)
        raw_function(_KIND_AT, f"execute if block ~ ~ ~ {kind} run return {len(known)}")
        raw_function(_SET, f"execute if score #mgc.kind <ns>.local matches {len(known)} run setblock ~ ~ ~ {kind}")
    return known.index(kind) + 1


@build_time
def numbers_of(kinds: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(sorted(map(number_of, kinds)))


@build_time
def names_of(kinds: tuple[str, ...]) -> dict[int, str]:
    """By their numbers, and without `minecraft:`."""
    return {number_of(kind): kind.removeprefix("minecraft:") for kind in kinds}


def kind_at(place: Template) -> int:
    """At the place that some `execute` clauses go to. It is 0 for a kind without a number."""
    require(_numbered)
    return query(t"execute run function {namespace()}:mgc/{_KIND_AT:raw}", context=place)


def pass_kind(kind: int) -> None:
    """To a raw function that starts with `LOAD_KIND`."""
    store(int, _KIND, kind)


def set_kind(place: Template, kind: int) -> None:
    """In its default state."""
    pass_kind(kind)
    change(t"function {namespace()}:mgc/{_SET:raw}", context=place)


def each_in_reach(middle: Block, reach: int, kinds: tuple[str, ...], visit: Callable[[Block], object]) -> None:
    """Visits such blocks in the cube that reaches so far from the middle. It is `Block.search` in one tick."""
    rows, blocks = _scanners(condition_of(kinds), reach)
    for y in range(-reach, reach + 1):
        hit_rows, z = middle.offset(0, y, 0)._scan(rows), -reach
        while hit_rows > 0:
            hit_blocks, x = middle.offset(0, y, z)._scan(blocks) if hit_rows % 2 else 0, -reach
            while hit_blocks > 0:
                if hit_blocks % 2:
                    visit(middle.offset(x, y, z))
                hit_blocks, x = hit_blocks // 2, x + 1
            hit_rows, z = hit_rows // 2, z + 1
