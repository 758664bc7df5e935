"""Keeps a game's arena class from replacing, by chance, what the kit keeps under the same name."""

from annotationlib import Format, get_annotations
from types import FunctionType

from mgc import State
from mgc.lowlevel import CompileError

__library__ = "shared"

_RUN_BY_THE_KIT = (
    *("name", "number", "exists", "playing", "starts_in", "bounds"),
    *("players", "spectators", "audience", "lobby_point", "start_point", "return_point"),
    *("_arena_phase", "_manager", "_map", "_member", "_round_parts", "_rules", "_teams"),
)


def refuse_clashes(own: type, kit: type[State]) -> None:
    """A public method may be overridden by a method, and a class attribute or a setting given another value."""
    if "__init__" in vars(own):
        raise CompileError("the kit makes the arenas, so they have no `__init__`", "Declare fields in the class body.")
    for name in (*vars(own), *get_annotations(own, format=Format.STRING)):
        if name.startswith("__") or not (_is_taken(kit, name) or name in _RUN_BY_THE_KIT):
            continue
        if name in _RUN_BY_THE_KIT or name.startswith("_") or _is_method(kit, name) != _is_method(own, name):
            raise CompileError(f"`{name}` would hide `Arena.{name}`", "Give yours another name.")


def _is_taken(kit: type[State], name: str) -> bool:
    return name in vars(kit) and (name.startswith("_arena_") or not kit._has_gained(name))


def _is_method(owner: type, name: str) -> bool:
    return isinstance(getattr(owner, name, None), FunctionType)
