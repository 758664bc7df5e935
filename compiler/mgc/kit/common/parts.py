"""What generators, chests, shops and building rules have in common: their places, functions and entities."""

from collections.abc import Callable, Iterable
from inspect import signature
from types import FunctionType, MethodType
from typing import Any, cast

from mgc import Entities, Entity, Place, Spot, State
from mgc.lowlevel import Actor, CompileError, build_time

__library__ = "inline"

type Places = Place | Iterable[Places]
"""A place, or a list, a group or the `Landmarks` that hold some."""


@build_time
def _is_one_place(kind: type) -> bool:
    return issubclass(kind, Actor) or hasattr(kind, "_context")


def at_each(places: Places, visit: Callable[[Place], object]) -> None:
    if isinstance(places, Spot):
        if places.placed:
            visit(places)
    elif _is_one_place(type(places)):
        visit(cast(Place, places))
    else:
        for place in cast(Iterable[Places], places):
            at_each(place, visit)


def checked_places(places: object) -> Places:
    """Reads an iterator out, so that the arena finds the landmarks in it."""
    if _is_one_place(type(places)) or (isinstance(places, State) and hasattr(places, "__iter__")):
        return cast(Places, places)
    if isinstance(places, str | State) or not isinstance(places, Iterable):
        hint = "Give a `Landmark()`, `Landmarks()`, a `Spot()` or a `Pos(x, y, z)`, or a list of those."
        raise CompileError(f"{places!r} is not a place", hint)
    return tuple(map(checked_places, places))


def bound[T](function: T, arena: object) -> T:
    """A function of the arena's class is still plain where its body names it. Anything else stays as it is."""
    if not isinstance(function, FunctionType) or next(iter(signature(function).parameters), "") != "self":
        return function
    if arena is None:
        raise CompileError(f"`{function.__name__}` is a method, and this shop is in no round", "Give the shop `at=`.")
    return cast(T, MethodType(function, arena))


def set_of(name: str, kind: str, data: dict[str, object]) -> Entities[Any]:
    """The arena adopts it through whichever part holds it first, and so removes its entities after each round."""
    return Entities(type(name, (Entity,), {"kind": kind, "data": data, "__module__": __name__}))
