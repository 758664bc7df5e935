"""The tests on part of a component, as in `*[potion_contents~"healing"]`."""

from collections.abc import Callable, Sequence
from typing import Any

from mgc.minecraft.nbt import Tag
from mgc.minecraft.releases.names import qualified
from mgc.sim.data import text
from mgc.sim.engine.resources import Json, Resources
from mgc.sim.errors import NotModelled

type ItemTest = Callable[[Tag, Json], bool]
"""Takes a saved item and an item predicate."""


def in_bounds(bounds: Json, value: float) -> bool:
    if isinstance(bounds, dict):
        return bool(bounds.get("min", value) <= value <= bounds.get("max", value))
    return bounds is None or bounds == value


def _among(values: Sequence[Any], wanted: Json, test: Callable[[Any, Json], bool]) -> bool:
    def count(each: Json) -> int:
        return sum(test(value, each) for value in values)

    wanted = wanted or {}
    return (
        in_bounds(wanted.get("size"), len(values))
        and all(map(count, wanted.get("contains", ())))
        and all(in_bounds(entry["count"], count(entry["test"])) for entry in wanted.get("count", ()))
    )


def _raw(value: Tag) -> Tag:
    return value["raw"] if isinstance(value, dict) and "raw" in value else value


def _agree(actual: Tag, wanted: Json, **defaults: object) -> bool:
    return all(_raw(actual.get(key, default)) == wanted[key] for key, default in defaults.items() if key in wanted)


def _explosion(actual: Tag, wanted: Json) -> bool:
    return _agree(actual, wanted, shape=None, has_twinkle=False, has_trail=False)


def passes(name: str, actual: Tag, wanted: Json, resources: Resources, item_test: ItemTest) -> bool:
    """`actual` is the component, which the item has."""

    def named(registry: str, value: Tag, choices: Json) -> bool:
        return choices is None or (isinstance(value, str) and resources.is_in(registry, qualified(value), choices))

    def modifier(given: Tag, test: Json) -> bool:
        return (
            named("attribute", given["type"], test.get("attribute"))
            and named("", given["id"], test.get("id"))
            and in_bounds(test.get("amount"), given["amount"])
            and _agree(given, test, operation=None, slot="any")
        )

    match name:
        case "attribute_modifiers":
            return _among(actual, wanted.get("modifiers"), modifier)
        case "bundle_contents" | "container":
            held = [entry["item"] for entry in actual] if name == "container" else actual
            return _among(
                [{"id": item} if isinstance(item, str) else item for item in held], wanted.get("items"), item_test
            )
        case "potion_contents":
            given = actual if isinstance(actual, dict) else {"potion": actual}
            return _potion(given, wanted, named)
        case "firework_explosion":
            return _explosion(actual, wanted)
        case "fireworks":
            flies = in_bounds(wanted.get("flight_duration"), actual.get("flight_duration", 0))
            return flies and _among(actual.get("explosions", ()), wanted.get("explosions"), _explosion)
        case "writable_book_content":
            return _among(actual.get("pages", ()), wanted.get("pages"), lambda page, words: _raw(page) == words)
        case "written_book_content":
            return (
                _agree(actual, wanted, author=None, title=None, resolved=False)
                and in_bounds(wanted.get("generation"), actual.get("generation", 0))
                and _among(
                    actual.get("pages", ()), wanted.get("pages"), lambda a, b: text.read(_raw(a)) == text.read(b)
                )
            )
        case "trim":
            return all(named(f"trim_{part}", actual[part], wanted.get(part)) for part in ("material", "pattern"))
        case "jukebox_playable":
            return named("jukebox_song", actual, wanted.get("song"))
        case "villager/variant":
            return named("villager_type", actual, wanted)
    return True  # Any other component can only be asked for.


def _potion(given: Tag, wanted: Json, named: Callable[[str, Tag, Json], bool]) -> bool:
    """From 26.3 the test is a compound."""
    if isinstance(wanted, dict) and "effects" in wanted:
        raise NotModelled("a test on a potion's effects")
    return named("potion", given.get("potion"), wanted.get("potions") if isinstance(wanted, dict) else wanted)
