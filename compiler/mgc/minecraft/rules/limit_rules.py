"""Finds the numbers that a command parses, and then refuses whenever it runs."""

from collections.abc import Iterator

from mgc.minecraft.commands.syntax import Argument, ItemArgument, Stage
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import Version

WIDEST_BORDER = 59_999_968
FURTHEST_CENTRE = 29_999_984
MOST_STACKS_GIVEN = 100
_SPAWNABLE = (30_000_000, 20_000_000, 30_000_000)
_INT_MAX = 2**31 - 1


def stack_size(item: ItemArgument, version: Version) -> int:
    usual = tables.properties(version, "stack_sizes").get(item.id, 64)
    size = dict(item.components).get("minecraft:max_stack_size", usual)
    return size if isinstance(size, int) else 1


def beyond_limits(stage: Stage, version: Version) -> Iterator[tuple[Argument, Argument, str]]:
    """Each problem, after the first and the last argument that it depends on."""
    arguments = stage.arguments
    match stage.words:
        case ("random", "value" | "roll"):
            low, high = stage["range"]
            span = (_INT_MAX if high is None else high) - (-_INT_MAX - 1 if low is None else low)
            if span == 0 or span >= _INT_MAX:
                yield arguments[0], arguments[0], f"a random range needs at least 2 values, and at most {_INT_MAX}"
        case ("worldborder", "set") if not 1 <= stage["distance"] <= WIDEST_BORDER:
            yield arguments[0], arguments[0], f"the world border must be 1 to {WIDEST_BORDER} blocks wide"
        case ("worldborder", "center"):
            if any(part.kind == "absolute" and abs(part.value) > FURTHEST_CENTRE + 1 for part in arguments[0].value):
                yield arguments[0], arguments[0], f"the world border's centre must be within {FURTHEST_CENTRE} of 0"
        case ("give",) if "count" in stage.values:
            if stage["count"] > (most := MOST_STACKS_GIVEN * stack_size(stage["item"], version)):
                yield arguments[1], arguments[2], f"`give` hands out at most {most} of this item"
        case ("summon" | "tp" | "teleport", *_):
            for place in (argument for argument in arguments if argument.name in ("pos", "location")):
                edges = zip(place.value, _SPAWNABLE, strict=True)
                if any(part.kind == "absolute" and not -edge <= part.value < edge for part, edge in edges):
                    yield place, place, "this position is outside the world"
