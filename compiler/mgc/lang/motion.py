"""Measuring how players and mobs move and meet, and setting them moving. No measurement reads an entity's data.

Heights and speeds are in steps, each a quarter of a block.
"""

from mgc.lang.actors import Actor
from mgc.lang.declarations import build_time, current_game, namespace, shared
from mgc.lang.primitives import around, change, from_thousandths, query, selects

STEP = 0.25
_FASTEST_FALL = 16
"""Air slows a fall to 3.92 blocks a tick."""
_FASTEST_RISE = 4
_TWO_BLOCKS = 8
_TALLEST_OVERLAP = _FASTEST_FALL + _FASTEST_RISE + 1
_AT_REST = 0.08
"""A mob that stands on the ground is said to fall 0.0784 blocks a tick."""
_HARMLESS = "0.00000000000000000001"
"""Not 0, which a player ignores, and too little to change any health, which is a 32-bit float."""


@build_time
def _passing(name: str, **parts: object) -> str:
    test = {f"minecraft:{part}": wanted for part, wanted in parts.items()}
    predicate = {"type": "minecraft:entity_properties", "entity": "this", "predicate": test}
    current_game()._contents.data_files["predicate", f"mgc/{name}"] = predicate
    return f"predicate={namespace()}:mgc/{name}"


@build_time
def _falling_faster_than(steps: int) -> str:
    blocks = steps * STEP if steps else _AT_REST
    name = f"falling/{steps}" if steps >= 0 else f"falling/minus_{-steps}"
    return _passing(name, movement={"y": {"max": round(-20 * blocks, 3)}})


@build_time
def _riding() -> str:
    return _passing("riding", vehicle={})


def is_falling(who: Actor) -> bool:
    return selects(who, _falling_faster_than(0))


def is_riding(who: Actor) -> bool:
    return selects(who, _riding())


@shared
def fall_speed(who: Actor) -> int:
    """In steps a tick, rounded up, and negative on the way up.

    For a player it is the move that their client reported last. For a mob it is the move that it will try next.
    """
    if is_falling(who):
        for steps in tuple(range(1, _FASTEST_FALL)):
            if not selects(who, _falling_faster_than(steps)):
                return steps
        return _FASTEST_FALL
    for steps in tuple(range(1, _FASTEST_RISE)):
        if selects(who, _falling_faster_than(-steps)):
            return 1 - steps
    return 1 - _FASTEST_RISE


def is_in_wake(other: Actor, faller: Actor) -> bool:
    """Whether `other` is in the column, a block wide, that the faller's feet can have come down in the last tick."""
    return around(other, faller, "~-0.5 ~ ~-0.5", "dx=0", f"dy={_TALLEST_OVERLAP * STEP - 1}", "dz=0")


def is_beside(other: Actor, who: Actor) -> bool:
    """Whether `other` is within half a block of the middle of `who`, and reaches more than a step above their feet."""
    return around(other, who, f"~-0.5 ~{STEP} ~-0.5", "dx=0", "dy=0", "dz=0")


def reaches_above(who: Actor, other: Actor, steps: int) -> bool:
    """Whether the top of `who` is more than `steps`, a constant, above the feet of `other`, who is close by."""
    return around(who, other, f"~-8 ~{steps * STEP} ~-8", "dx=15", "dy=63", "dz=15")


def depth_below(who: Actor, other: Actor) -> int:
    """How many steps the feet of `who` are below the top of `other`, rounded up. It is at least 1."""
    # From the top down, since a test that passes is cheaper to act on than one that fails.
    if reaches_above(other, who, _TWO_BLOCKS):
        for steps in tuple(range(_TALLEST_OVERLAP, _TWO_BLOCKS + 1, -1)):
            if reaches_above(other, who, steps - 1):
                return steps
        return _TWO_BLOCKS + 1
    for steps in tuple(range(_TWO_BLOCKS, 1, -1)):
        if reaches_above(other, who, steps - 1):
            return steps
    return 1


def stop_fall(who: Actor, steps_up: int) -> None:
    """Puts them higher by some steps, with no vertical speed. They keep their course, and where they look.

    A client keeps its speed along each axis that a teleport gives with `~`, so the height has to be read and spelled.
    """
    height = from_thousandths(query(t"data get entity {who} Pos[1] 1000") + 1) + steps_up * STEP
    change(t"tp {who} ~ {height} ~", context=t"at {who}")


def push_away(who: Actor, source: Actor) -> None:
    """The knockback of a hit that takes no health. It has no effect within half a second of being hurt.

    This damage type knocks back, passes armour without wearing it, and is the same on every difficulty.
    """
    change(t"damage {who} {_HARMLESS} minecraft:indirect_magic at ~ ~ ~", context=t"at {source}")
