"""Keeps liquids and falling things from leaving the part of the world that is put back after a round."""

from typing import TYPE_CHECKING, Any

from mgc import Game, saved, sleep, start, until
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.arena.game_traits import changes_its_map, lets_players_build
from mgc.kit.arena.map_sites import Job
from mgc.kit.arena.plots import Plot
from mgc.kit.arena.upkeep import keeps_backup_loaded
from mgc.kit.common.members import Member
from mgc.lang.source_lines import is_named, is_spelled
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.dams import FLOW_TICKS, Damming, dam
from mgc.lib.events.handlers import Flag
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import RawScore, build_time, change, current_game, game_time, is_required, query, require

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_WET_BLOCKS = {f"minecraft:{name}" for name in ("water", "lava", "ice", "frosted_ice", "bubble_column")}
_WET_ITEMS = ("ice", *(f"{held}_bucket" for held in ("water", "lava", "cod", "salmon", "pufferfish", "tropical_fish")))
_FALLING = ("falling_block", "tnt", "fireball", "small_fireball")
_WET_NAMES, _FALLING_NAMES = "water|lava|#?ice", r"(red_)?sand|gravel|#?(\w+_)?(concrete_powder|anvil)"
_HAD_A_BUCKET = RawScore("had_a_bucket")
"""The pack's own is the time at which a player in a game last got one."""
_A_BLAST, _BETWEEN_PATROLS, _A_FLIGHT, _DEEPEST = 8, 32, 256, 2400
"""In blocks. Nothing falls further than the second between two patrols."""


def _is_wet(plot: Plot) -> bool:
    palette = plot._blocks.palette
    return any(block.name in _WET_BLOCKS or ("waterlogged", "true") in block.properties for block in palette)


def _sets(arena: type[Arena[Any]], names: str) -> bool:
    """Whether the game or its players may set such a block, as far as its source shows."""
    home = arena.__module__
    can_set = is_required(keeps_backup_loaded) or lets_players_build(arena) or is_named(home, "fill")
    return can_set and is_spelled(home, rf"^(minecraft:)?({names})($|\[)")


def _note_buckets(_: Game) -> None:
    items = [f"minecraft:{item}" for item in (*_WET_ITEMS, "axolotl_bucket", "tadpole_bucket")]
    reward = raw_function(
        "spills/bucket",
        "# Notes that a player in a game has something to pour",
        "advancement revoke @s only <self>",
        f"execute if entity @s[tag=mgc.playing] store result score #mgc {_HAD_A_BUCKET.objective()}"
        " run time query gametime",
    )
    arrival = {"trigger": "minecraft:inventory_changed", "conditions": {"items": [{"items": items}]}}
    Flag("spills/bucket", arrival, reward=reward)


@build_time
def _falling() -> str:
    values = [f"minecraft:{kind}" for kind in _FALLING]
    return "type=#" + current_game().add_json("tags/entity_type", "mgc/falling", {"values": values})


def spills_of(arena: type[Arena[Any]]) -> Spills | None:
    """Nothing comes loose on a map that nobody changes."""
    return Spills() if changes_its_map(arena) or is_required(keeps_backup_loaded) else None


class Spills(AddOn):
    """Looking for liquid reads every block around the map, so it waits until there can be any."""

    _opened_at: int = 0
    _has_dams: bool = saved(False)

    def __init__(self) -> None:
        super().__init__()
        self._box = Area()

    def _attach(self, arena: Arena[Any]) -> None:
        super()._attach(arena)
        has_a_rule = is_required(keeps_backup_loaded)
        is_dug = has_a_rule or lets_players_build(type(arena))
        self._is_wet = _sets(type(arena), _WET_NAMES) or (is_dug and any(map(_is_wet, arena._map.designs)))
        self._may_get_wet = is_dug and not has_a_rule and not self._is_wet
        self._has_falls = is_dug or self._is_wet or _sets(type(arena), _FALLING_NAMES)
        if self._may_get_wet:
            require(_note_buckets)
        if self._is_wet or self._may_get_wet:
            current_game().on_load(self._recover)

    def _arrived(self, player: Member) -> None:
        if self._may_get_wet and len(self._arena.audience) == 1 and not self._arena.playing:
            self._opened_at = game_time()

    def _started(self) -> None:
        if self._has_falls:
            self._measure()
            if self._is_wet and self._arena._map.is_saved:
                start(self._hold_back())

    def _measure(self) -> None:
        blocks = self._arena._map
        self._box.cover(blocks.bounds)
        if blocks.has_a_margin:
            self._box.cover(blocks.margin.area)

    def clear_up_after_a_crash(self) -> None:
        """The blocks are of a round that the scores have forgotten, and so may be its dams."""
        if self._is_wet or self._may_get_wet:
            self._measure()
            start(self._hold_back())

    def _patrolled(self) -> None:
        if self._has_falls and self._arena._map.is_saved:
            if self._may_get_wet and _HAD_A_BUCKET.overall >= self._opened_at:
                start(self._hold_back())
            self._catch_the_falling(0)

    def _closing(self) -> None:
        if self._has_falls and self._arena.playing and self._arena._map.is_saved:
            self._catch_the_falling(self._box.height + _A_BLAST)

    def _catch_the_falling(self, lift: int) -> None:
        """All that falls just under a plot is the round's. Elsewhere only what was seen to come from it is."""
        if query(t"execute if entity @e[{_falling():raw},limit=1]"):
            blocks, box = self._arena._map, self._box
            there, top = t"in {box.dimension:paste}", box.y - 1 - _A_BLAST * blocks.owns_plot
            if blocks.owns_plot:
                corner = t"x={box.x - _A_BLAST},y={top - _BETWEEN_PATROLS},z={box.z - _A_BLAST}"
                size = t"dx={box.width + 2 * _A_BLAST},dy={_BETWEEN_PATROLS + lift},dz={box.depth + 2 * _A_BLAST}"
                change(t"kill @e[{_falling():raw},{corner:raw},{size:raw}]", context=there)
            corner = t"x={box.x - _A_FLIGHT},y={top - 1 - _DEEPEST},z={box.z - _A_FLIGHT}"
            size = t"dx={box.width + 2 * _A_FLIGHT},dy={_DEEPEST},dz={box.depth + 2 * _A_FLIGHT}"
            brought = t"{_falling():raw},tag={blocks.grounds.litter.brought:raw}"
            change(t"kill @e[{brought:raw},{corner:raw},{size:raw}]", context=there)

    async def _hold_back(self) -> None:
        """Putting the map back updates no block, so what had run out of it would hang there for good."""
        blocks, self._has_dams = self._arena._map, True
        while self._arena.playing or blocks.job is Job.RESTORE:
            self._dam(Damming.BUILD)
            if self._arena.playing:
                await sleep(FLOW_TICKS)
            else:
                await until(lambda: blocks.job is not Job.RESTORE, timeout=FLOW_TICKS)
        self._dam(Damming.BUILD)
        self._dam(Damming.REMOVE_QUIETLY if blocks.owns_plot else Damming.REMOVE)
        self._has_dams = False

    def _dam(self, work: Damming) -> None:
        dam(self._box, work)

    def _recover(self) -> None:
        instances = self._arena._manager.instances
        for number in range(1, instances.count + 1):
            instances.visit(number, self._go_on)

    def _go_on(self) -> None:
        """A new build ends the task."""
        if self._has_dams:
            start(self._hold_back())
