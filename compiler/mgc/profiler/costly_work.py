"""Tells from their text what commands do that takes longer than a plain command."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from mgc.minecraft.commands.function_files import macro_pieces
from mgc.minecraft.commands.parser import parser_for
from mgc.minecraft.commands.syntax import CommandError, Stage
from mgc.minecraft.releases.versions import Version
from mgc.sim.cost import Cost


def _time(**counts: int) -> str:
    return f"{Cost(**counts).microseconds:g} µs"


_WORK = {
    "chunks": "forces chunks (not estimated)",
    "blocks": "changes blocks (not estimated)",
    "read": f"reads NBT ({_time(entity_reads=1)}, or {_time(entity_reads=1, player_reads=1)} of a player)",
    "write": f"writes NBT ({_time(entity_writes=1)})",
    "macro": f"is a macro ({_time(macro_calls=1)}, and {_time(macro_misses=1)} more for new values)",
    "storage": f"uses storage ({_time(storage_uses=1)})",
    "search": f"searches ({_time(entities_visited=1)} for each entity tested)",
}


def costly_work(commands: Iterable[str], version: Version) -> list[str]:
    """Each kind once, with its weight. The functions that the commands call are not looked into."""
    kinds = set()
    for command in commands:
        is_macro = command.startswith("$")
        if is_macro:
            kinds.add("macro")
        with suppress(CommandError):  # A macro's variable can stand for any part of a command, not only a number.
            text = "0".join(macro_pieces(command)[::2]) if is_macro else command
            for stage in parser_for(version).parse_syntax(text).stages:
                kinds.update(_kinds_in(stage))
    return [words for kind, words in _WORK.items() if kind in kinds]


def _kinds_in(stage: Stage) -> Iterator[str]:
    match stage.words:
        case ("forceload", "add", *_):
            yield "chunks"
        case ("fill" | "clone" | "setblock" | "place", *_):
            yield "blocks"
        case ("data", "modify" | "merge" | "remove", "entity", *_) | (*_, "store", _, "entity", _):
            yield "write"
        case ("data", _, "storage", *_) | (*_, "store", _, "storage", _):
            yield "storage"
    match stage.words:
        case ("data", "get", "entity") | (*_, "from" | "string" | "with", "entity") | (*_, "data", "entity"):
            yield "read"
    for selector in stage.selectors():
        if selector.kind != "s":
            yield "search"
        if any(option.key == "nbt" for option in selector.options):
            yield "read"
