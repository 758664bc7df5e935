"""Finding ground to stand or lie on."""

from string.templatelib import Template

from mgc.lang.arithmetic import randint
from mgc.lang.players import Group
from mgc.lib.support.obstacles import if_obstacle, is_obstacle
from mgc.lib.support.predicates import Condition
from mgc.lib.support.probe import PROBE, Probe
from mgc.lowlevel import Actor, between, build_time, change, current_game, namespace, query, shared

__library__ = "inline"

_DEEPEST_FALL = 48
_HEADINGS = (0, 90, 180, -90)
_LEGS = 6
_NO_GROUND = ("minecraft:barrier", "minecraft:glass")
"""What ceilings and lobbies are made of."""


def settle(entity: Actor) -> None:
    """Moves it down onto the ground. Over the void it stays where it is."""
    if not is_obstacle(t"at {entity}"):
        change(t"function {_falling()}", context=t"as {entity} at @s align y positioned ~ ~-1 ~")


@build_time
def _falling() -> str:
    """Written as commands, as it carries a position from one call to the next."""
    clauses = "".join(part if isinstance(part, str) else part.value for part in if_obstacle())
    return current_game().add_commands(
        "mgc/fall",
        f"execute {clauses} run return run tp @s ~ ~1 ~",
        f"execute positioned ~ ~-1 ~ if entity @s[distance=..{_DEEPEST_FALL}] run function {namespace()}:mgc/fall",
    )


def if_standing_room() -> Template:
    """The `execute` clause that passes where a player fits, on dry ground."""
    return t"if predicate {_standing_room()}"


@build_time
def _standing_room() -> str:
    """One clause costs less than six, as the game charges for those after a failed one too."""
    free = Condition.passable()
    wet_or_hot = Condition.block("water") | Condition.block("lava") | Condition.block("#fire")
    return (free & free.at(0, 1, 0) & ~free.at(0, -1, 0) & ~wet_or_hot)._file()


def is_on_a_ceiling(place: Template) -> bool:
    return any(query(t"execute if block ~ ~-1 ~ {block}", context=place) > 0 for block in _NO_GROUND)


def stroll(who: Actor, blocks: int) -> None:
    """Teleports someone to the end of a random walk on level ground, of at most that many blocks."""
    for walker in Group(type(who), lambda one: one is who):
        _stroll(walker, _steps_of_a_leg(blocks))


@build_time
def _steps_of_a_leg(blocks: int) -> tuple[int, ...]:
    return tuple(range(int(between(blocks, 0, 120, "the length of a stroll")) // _LEGS))


@shared
def _stroll(who: Actor, steps: tuple[int, ...]) -> None:
    start = t"at {who} align xyz positioned ~0.5 ~ ~0.5"
    with Probe(who):
        change(t"tp {PROBE} ~ ~ ~ 0 0", context=start)
        for _ in range(_LEGS):
            heading, length = randint(0, len(_HEADINGS) - 1), randint(len(steps) // 2, len(steps))
            for number, yaw in enumerate(_HEADINGS):
                if heading == number:
                    change(t"tp {PROBE} ~ ~ ~ {yaw} 0", context=t"at {PROBE}")
            # A step that fails would only fail again, which is cheaper than asking.
            for step in steps:
                if step < length:
                    ahead = t"at {PROBE} positioned ^ ^ ^1 if loaded ~ ~ ~"
                    change(t"tp {PROBE} ~ ~ ~", context=t"{ahead:raw} {if_standing_room():raw}")
        change(t"tp {PROBE} ~0.5 ~ ~0.5", context=t"at {PROBE} align xz")  # The game's sines are not exact.
        if query(t"execute if entity @s[distance=0.5..]", context=t"{start:raw} as {PROBE}"):
            change(t"tp {who} {PROBE}")
