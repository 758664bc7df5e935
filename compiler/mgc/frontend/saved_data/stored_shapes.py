"""Says how each part of a saved collection or record is stored, so that an upgrade can tell if a build changes that.

A record may gain and lose fields, and an enum may gain members.
"""

from enum import Enum

from mgc.frontend.model import item_types
from mgc.frontend.model.item_types import Container, Form, OneOf
from mgc.frontend.model.optionals import is_maybe
from mgc.lang.actors import Actor
from mgc.lang.players import Player
from mgc.lang.state import State


def shape(form: Form) -> str:
    """Equal for forms whose data can be read alike, apart from what is inside them."""
    if type(form) is Container:
        if form.kind in item_types.LISTS:
            return "list"
        # A key is found by all of its data, so it cannot gain a field.
        return " ".join(["set by" if form.value is None else "dict by", *dict(item_types.pieces(form.item))])
    if type(form) is OneOf:
        return f"one of {' '.join(map(str, form.keys))}"
    if isinstance(form, tuple):
        return f"tuple of {len(form)}"
    if is_maybe(form):
        return "optional"
    if item_types.is_mutable_record(form):
        return "mutable record"
    if item_types.parts(form) is not None:
        return "record"
    assert isinstance(form, type)
    bases = ((Player, "player"), (Actor, "entity"), (State, "state"), (Enum, "enum"))
    return next((word for base, word in bases if issubclass(form, base)), form.__name__)
