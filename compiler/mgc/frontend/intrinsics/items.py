"""Compiles `Item(…)`, which is worked out at build time but for its text, levels and colour with run-time values."""

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import elements, is_int, number, packed, static
from mgc.frontend.model.values import NONE, Instance, Items, Number, Reference, Static, Value, describe, kind_of
from mgc.frontend.python import calls
from mgc.lang.declarations import CompileError
from mgc.lang.items import Item
from mgc.lang.live_items import LiveItem


def make(b: Builder, /, *arguments: Value, **keywords: Value) -> Value:
    texts: tuple[str, ...] = ("name", "lore")
    live = {key: keywords.pop(key) for key in texts if key in keywords and _changes(b, keywords[key])}
    if "color" in keywords and is_int(color := b.decide(keywords["color"])) and _changes(b, color):
        live["color"], keywords["color"] = color, Static(0)
    levels = _take_levels(b, keywords)
    item = calls.call_at_build_time(b, Item, list(arguments), keywords)
    if not live and not levels:
        return item
    lore = b.decide(live.get("lore", Static(())))
    lines = (lore,) if kind_of(lore) is str else elements(lore)
    if lines is None:
        hint = "Write each line out, as in `lore=[first, second]`."
        raise CompileError(f"an item has a fixed number of lines of lore, and this is {describe(lore)}", hint)
    parts: dict[str, Value] = {
        "item": item,
        "name": live.get("name", NONE),
        "lore": packed(lines),
        "color": live.get("color", NONE),
    }
    parts |= {"enchantments": Static(tuple(levels)), "levels": packed(levels.values())}
    return Instance(LiveItem, {**parts}, frozen=True)


def _take_levels(b: Builder, keywords: dict[str, Value]) -> dict[object, Value]:
    """Gives the levels that change, and leaves the others in the keywords. A dict display arrives as its pairs."""
    given = b.decide(keywords.get("enchantments", NONE))
    if type(given) is Reference:
        hint = 'Write the dict in the call, as in `Item("bow", enchantments={"power": level})`.'
        raise CompileError("the names of an item's enchantments must be known at build time", hint)
    if type(given) is not Items:
        return {}
    pairs = (elements(pair) or () for pair in given.items)
    levels = {static(b, name, "an enchantment's name"): b.decide(level) for name, level in pairs}
    changing: dict[object, Value] = {
        name: Number(number(level)) for name, level in levels.items() if _changes(b, level)
    }
    keywords["enchantments"] = Static({name: static(b, levels[name]) for name in levels if name not in changing})
    return changing


def _changes(b: Builder, value: Value) -> bool:
    try:
        static(b, value)
    except CompileError:
        return True
    return False
