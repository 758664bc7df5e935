"""Keeps hands and blasts from reaching past the sides of an area."""

from string.templatelib import Template

from mgc.lang.players import Player
from mgc.lib.blocks.bounds import Enclosure
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import attempt, build_time, change, namespace, query, shared

__library__ = "inline"

_ARM, _BLAST, _STEP, _FOUR_STEPS = 9, 14, 1, 4
"""In half blocks, as every gap here is. A step is more than a player runs in a tick."""
_GAPS = (_BLAST, 12, *range(_ARM + _STEP, 0, -1))
_POWER_PER_GAP = 0.28
"""A blast's strongest ray starts at 1.3 times its power, and loses 0.75 in each block of air."""
_COLUMN = "dx=$(dx),dy=4064,dz=$(dz)"
_START = "$execute in $(dimension) positioned $(x) -2032 $(z)"
_ARGUMENTS = "{dimension:'$(dimension)',x:$(x),z:$(z),dx:$(dx),dz:$(dz)}"
_RANGE = "minecraft:block_interaction_range"


class Edges(Enclosure):
    """Only its four sides count, at any height. Call `prepare` after each move."""

    def mark_those_far_from_the_sides(self) -> None:
        """As `mark_those_inside` does, for those who cannot reach a side within four ticks."""
        change(t"function {_marking()} with {self._prepared}")

    def shorten_reach(self, player: Player, to_nothing: bool) -> None:
        """So that it ends at the nearest side even after another step. It lasts until `restore_reach`, or a death."""
        gap = 0 if to_nothing else attempt(t"function {_measuring()} with {self._prepared}", context=t"as {player}")
        _shorten(player, max(gap - _STEP, 0))

    def damp_tnt(self, strays: Template) -> None:
        """Weakens the lit TNT inside, and the `strays` wherever they are, so that no blast passes a side."""
        change(t"function {_damping_inside()} with {self._prepared}")
        change(t"function {_damping()} with {self._prepared}", context=t"as {strays:raw}")


@build_time
def _modifier() -> str:
    """Any pack lifts a modifier with this ending from a player whose own game has been deleted."""
    return f"{namespace()}.edge:hands_off"


def restore_reach(player: Player) -> None:
    change(t"attribute {player} {_RANGE:raw} modifier remove {_modifier():raw}")


@shared
def _shorten(player: Player, gap: int) -> None:
    excess = query(t"attribute {player} {_RANGE:raw} get 2") - gap
    if excess > 0:
        amount = t"-{excess // 2}.{excess % 2 * 5}"
        change(t"attribute {player} {_RANGE:raw} modifier add {_modifier():raw} {amount:raw} add_value")


def _is_inside_by(gap: int, first_test: str = f"if entity @s[{_COLUMN}]") -> str:
    """Whoever stays in the area as it is moved by `gap`, one way and then the other, is that far from its sides."""
    shift = gap / 2 + 0.3  # A hitbox has only to touch a selector's box.
    ahead, back = f"~{shift - 0.5:.1f}", f"~{-2 * shift:.1f}"
    return f"{_START} positioned {ahead} ~ {ahead} {first_test} positioned {back} ~ {back} if entity @s[{_COLUMN}]"


@build_time
def _marking() -> str:
    marking = f"{_is_inside_by(_ARM + _FOUR_STEPS, f'as @a[{_COLUMN}]')} run tag @s add <ns>.enclosed"
    return raw_function("edge/mark", "# Marks the players who cannot reach past an area's sides", marking)


@build_time
def _measuring() -> str:
    rungs = (f"{_is_inside_by(gap)} run return {gap}" for gap in _GAPS)
    return raw_function(
        "edge/gap", "# Gives the half blocks between its executor and an area's sides", *rungs, "return 0"
    )


@build_time
def _damping() -> str:
    gap, power = "#mgc.gap <ns>.local", "#mgc.power <ns>.local"
    return raw_function(
        "edge/damp",
        "# Weakens lit TNT whose blast would pass an area's sides",
        f"$execute store result score {gap} run function {_measuring()} {_ARGUMENTS}",
        f"execute if score {gap} matches {_BLAST} run return 0",
        "# mgc: ignore[entity-nbt] only for lit TNT near an edge, whose power is only in its data",
        f"execute store result score {power} run data get entity @s explosion_power {1 / _POWER_PER_GAP:.2f}",
        f"execute if score {power} matches 1.. if score {power} < {gap} run return 0",
        "# mgc: ignore[entity-nbt] only for lit TNT near an edge, whose power is only in its data",
        f"execute store result entity @s explosion_power float {_POWER_PER_GAP} run scoreboard players get {gap}",
    )


@build_time
def _damping_inside() -> str:
    tnt = "@e[type=minecraft:tnt,x=$(x),y=$(y),z=$(z),dx=$(dx),dy=$(dy),dz=$(dz)]"
    damping = f"$execute in $(dimension) as {tnt} run function {_damping()} {_ARGUMENTS}"
    return raw_function("edge/damp_inside", "# Weakens the lit TNT near an area's sides", damping)
