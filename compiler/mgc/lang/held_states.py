"""Looks inside the collections and objects of a game for the states that they hold, and names the way to each."""

import gc
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum
from functools import partial
from types import FunctionType, MemberDescriptorType, MethodType, ModuleType

from mgc.lang.source_lines import is_builtin
from mgc.lang.state import State

type Step = tuple[str | None, object]
"""Something that is held, and the word for it in a stored name. It has no word if nothing lasting tells it apart."""

_EMPTY = (str, bytes, bytearray, range, int, float, type(None), Enum, ModuleType, type, FunctionType)


def contents(holder: object) -> Iterator[Step]:
    """What a collection or an object holds, in the order of its declaration."""
    if isinstance(holder, _EMPTY) or (is_builtin(type(holder).__module__) and not isinstance(holder, State)):
        return
    if isinstance(holder, Mapping):
        for word, (key, value) in zip(_words(list(map(_key_word, holder))), holder.items(), strict=True):
            yield f"{word}_key", key
            yield word, value
    elif isinstance(holder, set | frozenset):
        yield from sorted(((_own_word(item), item) for item in holder), key=lambda step: step[0] or "")
    elif isinstance(holder, tuple) and hasattr(holder, "_fields"):
        yield from zip(holder._fields, holder, strict=True)
    elif isinstance(holder, Collection) and not isinstance(type(holder).__iter__, FunctionType):
        yield from zip(_words(list(map(_own_word, holder))), holder, strict=True)
    yield from attributes(holder)


def attributes(holder: object) -> Iterator[tuple[str, object]]:
    """An object's own attributes and those of its classes. A base class's come first."""
    found: dict[str, object] = {}
    for kind in reversed(type(holder).__mro__):
        for name, value in vars(kind).items():
            if isinstance(value, MemberDescriptorType):
                found[name] = getattr(holder, name, None) if "__slots__" in vars(kind) else None
            elif not is_builtin(kind.__module__) and kind.__module__ != "builtins":
                found[name] = value
    found |= getattr(holder, "__dict__", {})
    for name, value in found.items():
        if not name.startswith("__"):
            yield from _unpacked(name, value)


def _unpacked(name: str, value: object) -> Iterator[tuple[str, object]]:
    """A class that is written inside another holds its attributes for that one."""
    if not (isinstance(value, type) and re.search(rf"[^>]\.{name}$", value.__qualname__)):
        yield name, value
    elif issubclass(value, Enum):
        for member in value:
            yield f"{name}.{member.name}", member.value
    elif not issubclass(value, State):
        for inner, held in vars(value).items():
            if not inner.startswith("__"):
                yield from ((f"{name}.{path}", found) for path, found in _unpacked(inner, held))


def captives(holder: object) -> list[object]:
    """What a function or an iterator keeps, where no name leads to it."""
    if isinstance(holder, FunctionType):
        if is_builtin(holder.__module__):
            return []
        # What a method takes from the function around its class is like a name at module level.
        is_in_a_class = holder.__qualname__.rpartition(".")[0].rpartition(".")[2].isidentifier()
        cells = () if is_in_a_class and not hasattr(holder, "__wrapped__") else holder.__closure__ or ()
        return [holder.__defaults__, holder.__kwdefaults__, *gc.get_referents(*cells)]
    if isinstance(holder, MethodType):
        return [holder.__self__]
    if isinstance(holder, partial):
        return [holder.func, holder.args, holder.keywords]
    if isinstance(holder, staticmethod | classmethod):
        return [holder.__func__]
    if isinstance(holder, property):
        return [holder.fget, holder.fset]
    return gc.get_referents(holder) if isinstance(holder, Iterator) else []


def states_in(holders: Iterable[object]) -> Iterator[State]:
    """The states that some objects lead to, by name or not. It does not look inside one that has instances."""
    pending, seen = list(holders), {}
    while pending:
        if id(holder := pending.pop()) not in seen:
            seen[id(holder)] = holder
            if isinstance(holder, State):
                yield holder
            if not (isinstance(holder, State) and holder._state_instances):
                pending += [*(held for _, held in contents(holder)), *captives(holder)]


def _words(wanted: list[str | None]) -> list[str]:
    """An item goes by its position, unless it has a word of its own that no other has."""
    uses = Counter(wanted)
    words = [word if word and uses[word] == 1 else str(position) for position, word in enumerate(wanted)]
    return words if len(set(words)) == len(words) else list(map(str, range(len(words))))


def _own_word(item: object) -> str | None:
    return _spelled(item._state_key) if isinstance(item, State) and not item._state_instances else None


def _key_word(key: object) -> str | None:
    if isinstance(key, tuple):
        words = [word for part in key if (word := _key_word(part))]
        return "_".join(words) if len(words) == len(key) else None
    if isinstance(key, Enum):
        return _spelled(key.name or "")
    if isinstance(key, type):
        return _spelled(key.__name__)
    if isinstance(key, int):
        return _spelled(str(key).replace("-", "minus_"))
    return _spelled(key) if isinstance(key, str) else _own_word(key)


def _spelled(text: str) -> str | None:
    """In the letters that a score, a team and a function can all have in their names."""
    joined = re.sub(r"[ .:/-]", "_", text.lower())
    return re.sub(r"[^a-z0-9_]", lambda letter: f"u{ord(letter[0]):x}", joined) or None
