"""How large a built pack is."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

from mgc.minecraft.commands.function_files import command_lines


class Size(NamedTuple):
    functions: int
    commands: int
    bytes: int
    """Of all its files, unzipped."""


def size_of(pack: Mapping[str, bytes]) -> Size:
    """Functions in overlays are not counted, since they take the place of others."""
    functions = [data.decode() for path, data in pack.items() if fnmatchcase(path, "data/*.mcfunction")]
    commands = sum(1 for text in functions for _ in command_lines(text))
    return Size(len(functions), commands, sum(map(len, pack.values())))
