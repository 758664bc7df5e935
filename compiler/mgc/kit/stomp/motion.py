"""Measuring how players and mobs move and meet, and setting them moving. No measurement reads an entity's data.

Heights and speeds are in steps, each a quarter of a block.
"""

from mgc import Game, Group
from mgc.kit.stomp.creatures import Creature
from mgc.lang.primitives import around
from mgc.lib.entities.entity_tests import passing
from mgc.lowlevel import Actor, attempt, build_time, change, namespace, query, require, selects, shared

__library__ = "inline"

STEP = 0.25
_FASTEST_FALL = 16
"""Air slows a fall to 3.92 blocks a tick."""
_FASTEST_RISE = 4
_SLACK = 1
"""Steps by which feet may have missed the top of a head. Speeds are rounded, and clients report them unevenly."""
_WAKE_CORNER = "~-0.5 ~ ~-0.5"
_WAKE_HEIGHT = (_FASTEST_FALL + _FASTEST_RISE + _SLACK) * STEP
_WAKE = ("dx=0", f"dy={_WAKE_HEIGHT - 1}", "dz=0")
_DEEPER_WAKE = (f"~-0.5 ~-{STEP} ~-0.5", "dx=0", f"dy={_WAKE_HEIGHT + STEP - 1}", "dz=0")
_CLOSE_CORNER, _CLOSE = f"~-8 ~{STEP} ~-8", ("dx=15", "dy=63", "dz=15")
_AT_REST = 0.08
"""A mob that stands on the ground is said to fall 0.0784 blocks a tick."""
_HARMLESS = "0.00000000000000000001"
"""Not 0, which a player ignores, and too little to change any health, which is a 32-bit float."""


@build_time
def _falling_faster_than(steps: int) -> str:
    blocks = steps * STEP if steps else _AT_REST
    name = f"falling/{steps}" if steps >= 0 else f"falling/minus_{-steps}"
    return passing(name, movement={"y": {"max": round(-20 * blocks, 3)}})


@build_time
def _riding() -> str:
    return passing("riding", vehicle={})


@build_time
def _not_lifted() -> str:
    return passing("lifted", effects={"minecraft:levitation": {}}).replace("=", "=!")


@build_time
def _moving() -> str:
    return passing("moving", movement={"horizontal_speed": {"min": 0.1}})


def is_moving(who: Actor) -> bool:
    return selects(who, _moving())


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
    return around(other, faller, _WAKE_CORNER, *_WAKE)


def is_beside(other: Actor, who: Actor) -> bool:
    """Whether `other` is within half a block of the middle of `who`, and reaches more than a step above their feet."""
    return around(other, who, f"~-0.5 ~{STEP} ~-0.5", "dx=0", "dy=0", "dz=0")


def reaches_above(who: Actor, other: Actor) -> bool:
    """Whether the top of `who` is more than a step above the feet of `other`, who is close by."""
    return around(who, other, _CLOSE_CORNER, *_CLOSE)


@build_time
def _was_underfoot(drop: int) -> str:
    """`execute` clauses, at the corner of a wake, that keep those whose heads were below the faller's feet a tick ago.

    The faster someone rises, the higher their head may be by now. So each clause turns away those who reach above some
    height and do not rise fast enough to explain it. Most stand still, so that case comes first.
    """
    clauses, height = [], 0
    for speed in (0, *range(-1, -_FASTEST_RISE, -1), *range(1, min(drop + _SLACK, _FASTEST_FALL) + 1)):
        options = [*_WAKE, *([_falling_faster_than(speed - 1)] if speed > 1 - _FASTEST_RISE else [])]
        # Someone who has just bounced is back about where they were, while their client still reports the fall.
        options += [_not_lifted()] if speed > 0 else []
        highest = drop + _SLACK - speed
        clauses.append(f"positioned ~ ~{(highest - height) * STEP} ~ unless entity @s[{','.join(options)}]")
        height = highest
    return " ".join(clauses)


def mark_heads[A: Actor](faller: A, others: Group[A], drop: int | None = None) -> None:
    """Marks those of the others whom the faller has come down on in this tick.

    The fall was `drop` steps, or else as fast as it is now. One command tries all the others, however many they are,
    for which their group must be a plain selector.
    """
    in_wake = others.where(lambda other: selects(other, *_WAKE))
    for steps in tuple(range(1, _FASTEST_FALL + 1)):
        if steps == _FASTEST_FALL or not _drops_more_than(steps, faller, drop):
            each = t"at {faller} positioned {_WAKE_CORNER:raw} as {in_wake} unless entity @s[gamemode=spectator]"
            change(t"tag @s add {namespace()}.underfoot", context=t"{each:raw} {_was_underfoot(steps):raw}")
            return


def _drops_more_than(steps: int, faller: Actor, drop: int | None) -> bool:
    return selects(faller, _falling_faster_than(steps)) if drop is None else drop > steps


def is_underfoot(other: Actor, faller: Actor) -> bool:
    """Whether `mark_heads` has marked them. If so, `mark_highest_head` has to follow: it takes the marks off."""
    return is_in_wake(other, faller) and selects(other, t"tag={namespace()}.underfoot")


def mark_highest_head(faller: Actor) -> int:
    """Marks only the one whom the fall met first, and gives the steps from the faller's feet up to their top."""
    require(_add_climb)
    change(t"tag {faller} remove {namespace()}.underfoot")  # Someone very short is below their own feet of a tick ago.
    change(t"scoreboard players set #mgc.climbed {namespace()}.local 0")
    return attempt(t"function {namespace()}:mgc/climb", context=t"as {faller} at @s positioned {_WAKE_CORNER:raw}")


def is_highest_head(other: Actor, faller: Actor) -> bool:
    """Whether `mark_highest_head` has marked them. They are still found once `stop_fall` has put the faller on top."""
    return around(other, faller, *_DEEPER_WAKE) and selects(other, t"tag={namespace()}.highest")


def unmark(other: Actor) -> None:
    change(t"tag {other} remove {namespace()}.highest")


def _add_climb(game: Game) -> None:
    name, climbed = game.namespace, f"#mgc.climbed {game.namespace}.local"
    marked = f"type={Creature._selected_type()},tag={name}.underfoot,{','.join(_WAKE)}"
    lines = [
        "# Goes up until it is over all marked heads, and then marks only the highest",
        f"scoreboard players add {climbed} 1",
        f"execute positioned ~ ~{STEP} ~ if entity @e[{marked},limit=1] run return run function {name}:mgc/climb",
        f"tag @e[{marked},limit=1] add {name}.highest",
        f"execute at @s positioned {_WAKE_CORNER} run tag @e[{marked}] remove {name}.underfoot",
        f"return run scoreboard players get {climbed}",
    ]
    game.add_commands("mgc/climb", *lines)


def stop_fall(who: Actor, steps_up: int) -> None:
    """Puts them higher by some steps, with no vertical speed. They keep their course, and where they look.

    A client keeps its speed along each axis that a teleport gives with `~`, so the height has to be read and spelled.
    """
    height = (
        query(t"data get entity {who} Pos[1] 1000", costly="once for each stomp, and only data has the exact height")
        + 1
        + steps_up * round(STEP * 1000)
    ) / 1000
    change(t"tp {who} ~ {height} ~", context=t"at {who}")


def push_apart[A: Actor](one: Group[A], other: A) -> None:
    """The knockback of a hit that takes no health. It has no effect within half a second of being hurt.

    This damage type knocks back, passes armour without wearing it, and is the same on every difficulty.
    The group is a plain selector for someone who `reaches_above` the other, which spares a search of the whole world.
    """
    close = one.where(lambda who: selects(who, *_CLOSE))
    hit, beside = t"{_HARMLESS} minecraft:indirect_magic at ~ ~ ~", t"at {other} positioned {_CLOSE_CORNER:raw}"
    change(t"damage @s {hit:raw}", context=t"{beside:raw} as {close} positioned ~8 ~-{STEP} ~8")
    change(t"damage {other} {hit:raw}", context=t"{beside:raw} at {close}")
