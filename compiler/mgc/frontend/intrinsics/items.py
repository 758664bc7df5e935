"""Compiles `Item(…)`, which is worked out at build time but for a name or lore with run-time values in it."""

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import elements, packed, static
from mgc.frontend.model.values import NONE, Instance, Static, Value, describe, kind_of
from mgc.frontend.python import calls
from mgc.lang.declarations import CompileError
from mgc.lang.items import Item
from mgc.lang.labelled_items import LabelledItem


def make(b: Builder, /, *arguments: Value, **keywords: Value) -> Value:
    labels = {key: keywords.pop(key) for key in ("name", "lore") if key in keywords and _changes(b, keywords[key])}
    item = calls.call_at_build_time(b, Item, list(arguments), keywords)
    if not labels:
        return item
    lore = b.decide(labels.get("lore", Static(())))
    lines = (lore,) if kind_of(lore) is str else elements(lore)
    if lines is None:
        hint = "Write each line out, as in `lore=[first, second]`."
        raise CompileError(f"an item has a fixed number of lines of lore, and this is {describe(lore)}", hint)
    return Instance(LabelledItem, {"item": item, "name": labels.get("name", NONE), "lore": packed(lines)}, frozen=True)


def _changes(b: Builder, text: Value) -> bool:
    try:
        static(b, text)
    except CompileError:
        return True
    return False
