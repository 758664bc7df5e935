"""The map files of one build."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from mgc.base.diagnostics import Span

MAP_FACT = "#mgc.map_fact"
"""The score through which code reads a number that comes from a map's file."""


class AddedMap(NamedTuple):
    """One that an owner has added to a game."""

    path: Path
    span: Span | None = None
    """Its line in `mgc.toml`, unless it comes from `--map`."""


@dataclass
class MapFiles:
    added: tuple[AddedMap, ...] = ()
    read: set[Path] = field(default_factory=set)
    """The build adds each file that it tries to read, even if it then fails."""
    are_taken: bool = False
    """Whether the game has arenas, which have taken the added maps."""
    designs: list[tuple[str, Callable[[], Any]]] = field(default_factory=list)
    """Each map's name, and a function that gives its blocks with the markers that the game uses."""
    signs: list[tuple[str, str]] = field(default_factory=list)
    """The name of each sign that the game takes from a map, and how many it needs."""
