"""Says how each part of a saved collection or record is stored, so that an upgrade can tell if a build changes that.

A record may gain and lose fields, and an enum may gain members. Data in the heap is never converted.
"""

from collections.abc import Iterator
from enum import Enum

from mgc.frontend.model import item_types
from mgc.frontend.model.item_types import Container, Form, OneOf
from mgc.frontend.model.optionals import is_maybe
from mgc.lang.actors import Actor
from mgc.lang.players import Player
from mgc.lang.state import State


def pieces(form: Form, path: str = "", within: tuple[Form, ...] = ()) -> Iterator[tuple[str, Form]]:
    """The value and everything in it, each by its path."""
    yield path, form
    if form in within:
        return
    if type(form) is Container:
        inner = {"item": form.item} | ({} if form.value is None else {"value": form.value})
    else:
        inner = item_types.fields_of(form) if item_types.is_mutable_record(form) else item_types.parts(form) or {}
    for name, part in inner.items():
        yield from pieces(part, f"{path}.{name}", (*within, form))


def shape(form: Form) -> str:
    """Equal for forms whose data can be read alike, apart from what is inside them."""
    if type(form) is Container:
        if form.kind in item_types.LISTS:
            return "list"
        # A key is found by all of its data, so it cannot gain a field.
        return f"{'set' if form.value is None else 'dict'} by {' '.join(path for path, _ in pieces(form.item))}"
    if type(form) is OneOf:
        return f"one of {' '.join(map(str, form.keys))}"
    if isinstance(form, tuple):
        return f"tuple of {len(form)}"
    if is_maybe(form):
        return "optional"
    if item_types.is_mutable_record(form):
        return "mutable record"
    if (parts := item_types.parts(form)) is not None:  # One that lacked a collection would have nowhere to keep it.
        return " ".join(["record", *(name for name, part in parts.items() if item_types.has_references(part))])
    bases = ((Player, "player"), (Actor, "entity"), (State, "state"), (Enum, "enum"))
    return next((word for base, word in bases if issubclass(form, base)), form.__name__)
