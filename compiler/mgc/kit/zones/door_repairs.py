"""Mends a door, and clears its way, block by block. Nobody gains or loses a block by either."""

from itertools import product
from string.templatelib import Template

from mgc import State
from mgc.kit.zones.boxes import Box
from mgc.kit.zones.holes import MOST_HOLES, Hole, Holes, is_near_a_machine
from mgc.kit.zones.pistons import Pistons
from mgc.kit.zones.shelves import Shelves
from mgc.lib.blocks.kinds import expanded, tag_of
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, attempt, build_time, change, current_game, query, shared

__library__ = "inline"

_MOST_AT_ONCE = 8
_STACK = 64
_SILK = 'minecraft:netherite_pickaxe[minecraft:enchantments={"minecraft:silk_touch":1}]'
_PLAIN = "minecraft:netherite_pickaxe"
_LOOT, _WHOLE = SCRATCH.at("door_loot"), SCRATCH.at("door_whole")
_CONTENTS = ("Items", "LootTable", "Book", "RecordItem")
_BY_PRODUCTS = ("flint", "stick", "apple", "#saplings", "#villager_plantable_seeds")
_HOPPER_SLOTS = 5
_NEVER_MENDED = (
    *("#replaceable", "#shulker_boxes", "#beehives", "decorated_pot", "suspicious_sand", "suspicious_gravel"),
    *("tnt", "cake", "spawner", "trial_spawner"),
)
"""Their drops hold things, or using them up gives something that no drop stands for."""
_IN_TWO_PARTS = ("#doors", "#beds", "sunflower", "lilac", "rose_bush", "peony", "pitcher_plant")
_WHY_DATA = "# mgc: ignore[entity-nbt] only data tells what has just been dropped, and how much"


@build_time
def _tag(kinds: tuple[str, ...]) -> str:
    """Air is left out, so that a fill counts only what it changes."""
    return tag_of(tuple(kind for kind in expanded(kinds) if kind != "minecraft:air"))


def _gives_way() -> str:
    """Fluids, fire, grass and the like, which any placed block replaces."""
    return _tag(("#replaceable",))


def _is_a(block: Box, kinds: str) -> bool:
    return query(t"execute if block {block.lowest:raw} {kinds:raw}", context=block.there) > 0


@build_time
def _if_fresh() -> str:
    """An `execute` clause for an item that nobody can have picked up yet."""
    test = "return run execute unless entity @s[nbt={PickupDelay:0s}] unless entity @s[nbt={PickupDelay:32767s}]"
    return "if function " + raw_function("doors/is_fresh", "# Tells whether an item is new", _WHY_DATA, test)


@build_time
def _holder() -> str:
    hold = "data merge entity @s {PickupDelay:10s}"
    return raw_function("doors/hold_drop", "# Keeps an item from being picked up for half a second", _WHY_DATA, hold)


@build_time
def _taker() -> str:
    """A macro that takes up to `most` from the nearest fresh stack of `id`, or else one from a hopper below."""
    left = "#mgc.left <ns>.local"
    take = raw_function(
        "doors/take_from",
        "# Takes from an item on the ground",
        _WHY_DATA,
        f"execute store result score {left} run data get entity @s Item.count",
        f"scoreboard players operation {left} -= #mgc.most <ns>.local",
        f"execute if score {left} matches ..0 run return run kill @s",
        "# mgc: ignore[entity-nbt] only data can change how many there are",
        f"execute store result entity @s Item.count int 1 run scoreboard players get {left}",
        "return 1",
    )
    modifier = {"type": "minecraft:set_count", "count": -1, "add": True}
    one_less = current_game().add_json("item_modifier", "mgc/doors/one_less", modifier)
    from_hopper = raw_function(
        "doors/take_from_hopper",
        "# Takes one item out of the hopper here",
        *(
            f"$execute if items block ~ ~ ~ container.{slot} $(id) run return run "
            f"item modify block ~ ~ ~ container.{slot} {one_less}"
            for slot in range(_HOPPER_SLOTS)
        ),
        "return 0",
    )
    drops = "as @e[type=minecraft:item,distance=..2.5,sort=nearest] if items entity @s contents $(id)"
    return raw_function(
        "doors/take_drop",
        "# Takes back what a block has dropped",
        "$scoreboard players set #mgc.most <ns>.local $(most)",
        f"$execute {drops} {_if_fresh()} run return run function {take}",
        "execute unless score #mgc.most <ns>.local matches 1 run return 0",
        *(
            f"$execute positioned ~{x} ~-1 ~{z} if block ~ ~ ~ minecraft:hopper if items block ~ ~ ~ container.* $(id) "
            f'run return run function {from_hopper} {{id:"$(id)"}}'
            for x, z in product((0, -1, 1), repeat=2)
        ),
        "return 0",
    )


def _as_fresh_drops(box: Box) -> Template:
    return t"{box.there:raw} as @e[type=minecraft:item,{box.area:raw}] {_if_fresh():raw}"


def has_fresh_drops(door: Box) -> bool:
    return query(t"execute if entity @s", context=_as_fresh_drops(door.grown(1))) > 0


def hold_fresh_drops(door: Box) -> None:
    change(t"function {_holder()}", context=_as_fresh_drops(door.grown(1)))


class Repairs(State):
    """It works on the door that is selected in `shelves`, whose place is held."""

    is_stuck: bool = False
    """Whether the last job met something that it has to wait for."""
    has_lost_a_block: bool = False
    """Whether the last repair found a new hole that it cannot mend."""
    _x: int = 0
    _y: int = 0
    _z: int = 0
    """The block in hand, counted from the door's lowest corner."""

    def __init__(self, shelves: Shelves) -> None:
        super().__init__()
        self._shelves, self._pistons = shelves, Pistons(shelves)

    def _in(self, box: Box) -> Box:
        return box.part(self._x, self._y, self._z, 0, 0, 0)

    @shared
    def record(self) -> None:
        """Takes the door as it stands for how it was built."""
        Holes.forget(self._shelves)
        self._pistons.forget()
        self._pistons.look()
        self._shelves.pattern.clear()
        self._shelves.door.copy_to(self._shelves.pattern, "masked")
        self._thin_out_the_pattern()

    def _thin_out_the_pattern(self) -> None:
        self._shelves.pattern.replace(_tag(_NEVER_MENDED), "air")

    @property
    def has_holes(self) -> bool:
        return Holes.count(self._shelves) > 0

    @shared
    def is_near_a_machine(self) -> bool:
        return self._pistons.may_have_pushed() or is_near_a_machine(self._shelves.door)

    @shared
    def mend(self) -> bool:
        """Tells whether it has come to the end."""
        self.is_stuck = self.has_lost_a_block = False
        self._shelves.door.copy_to(self._shelves.work, "masked")
        is_done = not self._find(True)
        if is_done:
            Holes.forget(self._shelves)
            self._pistons.forget()
        self._pistons.look()
        for _ in range(_MOST_AT_ONCE + Holes.count(self._shelves)):
            if not is_done:
                self._mend_one()
                is_done = not self._find(True)
        self._thin_out_the_pattern()
        self._tidy_up()
        return is_done

    def _mend_one(self) -> None:
        block, built = self._in(self._shelves.door), self._in(self._shelves.pattern)
        before = Holes.at(self._shelves, self._x, self._y, self._z)
        hole = self._judge(before)
        is_clear = hole in (Hole.PAID_FOR, Hole.OWED) and self._drop_whole()
        if hole is Hole.PAID_FOR and is_clear and not block.is_occupied:
            built.copy_to(block, "replace")
            for key in _CONTENTS:
                change(t"data remove block {block.lowest:raw} {key}", context=block.there)
            hole = Hole.UNKNOWN
        elif hole is Hole.UNKNOWN:  # A lever has been pulled, say, or a chest filled.
            block.copy_to(built, "replace")
        elif hole is Hole.PAID_FOR:
            self.is_stuck |= is_clear
        elif before is not Hole.OWED:
            self.has_lost_a_block |= hole is Hole.OWED
        if before is not Hole.UNKNOWN or Holes.count(self._shelves) < MOST_HOLES:
            Holes.note(self._shelves, self._x, self._y, self._z, hole)
        elif hole is not Hole.PAID_FOR or not is_clear:
            block.copy_to(built, "replace")
        built.copy_to(self._in(self._shelves.work), "replace")

    def _judge(self, known: Hole) -> Hole:
        """Only a new hole takes a drop. An old one would take its neighbour's, which would then be mended for free."""
        if known is Hole.PAID_FOR or (known is Hole.UNKNOWN and self._take_back_the_drop()):
            return Hole.PAID_FOR
        is_in_doubt = known is not Hole.UNKNOWN or self.is_near_a_machine()
        if _is_a(self._in(self._shelves.door), "#minecraft:replaceable"):
            return Hole.OWED if is_in_doubt else Hole.PAID_FOR
        if not is_in_doubt or self._is_of_its_kind():
            return Hole.UNKNOWN
        return Hole.OWED if known is Hole.OWED else Hole.SWAPPED

    def _is_of_its_kind(self) -> bool:
        """No command compares blocks without their states, so it compares their items."""
        self._in(self._shelves.pattern).copy_to(self._shelves.bench(1), "replace")
        _WHOLE.assign("")
        self._roll_the_loot(_SILK)
        _WHOLE.assign(_LOOT.at("id"))
        self._in(self._shelves.door).copy_to(self._shelves.bench(1), "replace")
        return self._roll_the_loot(_SILK) and not attempt(t"data modify {_WHOLE} set from {_LOOT.at('id')}")

    def _take_back_the_drop(self) -> bool:
        """A block that drops something other than itself may drop any number."""
        block = self._in(self._shelves.door)
        self._in(self._shelves.pattern).copy_to(self._shelves.bench(1), "replace")
        there = t"{block.there:raw} positioned {block.lowest:raw} positioned ~ ~0.5 ~"
        near = t"{there:raw} as @e[type=minecraft:item,distance=..1.5] {_if_fresh():raw}"
        for tool in (_SILK, _PLAIN):
            if self._roll_the_loot(tool):
                _LOOT.at("most").assign(_LOOT.at("count") if tool == _SILK else _STACK)
                if attempt(t"function {_taker()} with {_LOOT}", context=there):
                    change(t"kill @e[type=minecraft:experience_orb,distance=..1.5]", context=there)
                    return True
        for item in _BY_PRODUCTS:
            change(t"kill @s", context=t"{near:raw} if items entity @s contents {item:raw}")
        return False

    @shared
    def _roll_the_loot(self, tool: str) -> bool:
        """Notes the first stack that the block on the bench would drop, and tells whether there is one."""
        tray, block = self._shelves.bench(0), self._shelves.bench(1)
        change(t"setblock {tray.lowest:raw} minecraft:barrel strict", context=tray.there)
        rolling = t"loot replace block {tray.lowest:raw} container.0 1 mine {block.lowest:raw} {tool:raw}"
        change(rolling, context=tray.there)
        _LOOT.remove()
        change(t"data modify {_LOOT} set from block {tray.lowest:raw} Items[0]", context=tray.there)
        tray.clear()
        return _LOOT.exists()

    @shared
    def clear_the_way(self) -> bool:
        """Drops what stands where the blocks on the shelf belong, and tells whether they can come back now."""
        door, work = self._shelves.door, self._shelves.work
        # This leaves in the work area just those of the door's blocks whose places are taken.
        self._shelves.shelf.copy_to(work, "masked")
        work.replace(_gives_way(), "stone")
        door.copy_to(work, "filtered #minecraft:replaceable")
        work.replace(_gives_way(), "air")
        self.is_stuck, is_done = False, not self._find(False)
        for _ in range(_MOST_AT_ONCE):
            if not (is_done or self.is_stuck):
                self.is_stuck = not self._drop_whole()
                self._in(work).clear()
                is_done = not (self.is_stuck or self._find(False))
        self._tidy_up()
        return is_done

    @shared
    def _drop_whole(self) -> bool:
        """Turns the block in hand into its item, and spills what it holds. It leaves one that would be lost."""
        block = self._in(self._shelves.door)
        if _is_a(block, "#minecraft:replaceable"):  # It was the other part of one that has just gone.
            return True
        if not _is_a(block, _tag(_IN_TWO_PARTS)):
            block.copy_to(self._shelves.bench(1), "replace")
            if not self._roll_the_loot(_SILK):
                return False
            if not query(t"execute if data block {block.lowest:raw} id", context=block.there):
                middle = t"{block.there:raw} positioned {block.lowest:raw}"
                change(t"loot spawn ~ ~0.5 ~ mine ~ ~ ~ {_SILK:raw}", context=middle)
                change(t"setblock ~ ~ ~ minecraft:air", context=middle)
                return True
            # Only breaking spills a container, and that uses no tool.
            _WHOLE.assign(_LOOT.at("id"))
            if not self._roll_the_loot(_PLAIN) or attempt(t"data modify {_WHOLE} set from {_LOOT.at('id')}"):
                return False
        if not query(t"gamerule block_drops", context=block.there):
            return False
        change(t"setblock {block.lowest:raw} minecraft:air destroy", context=block.there)
        return True

    @shared
    def _tidy_up(self) -> None:
        self._shelves.work.clear()
        self._shelves.bench(1).clear()

    @shared
    def _find(self, is_mending: bool) -> bool:
        """Takes in hand a block of the pattern that the work area lacks, or else any of the work area's, by halving."""
        door = self._shelves.door
        width, height, depth = door.dx + 1, door.dy + 1, door.dz + 1
        self._x = self._y = self._z = 0
        if not self._has_one(is_mending, width, height, depth):
            return False
        while width > 1:
            is_there = self._has_one(is_mending, width // 2, height, depth)
            self._x, width = (self._x, width // 2) if is_there else (self._x + width // 2, width - width // 2)
        while height > 1:
            is_there = self._has_one(is_mending, 1, height // 2, depth)
            self._y, height = (self._y, height // 2) if is_there else (self._y + height // 2, height - height // 2)
        while depth > 1:
            is_there = self._has_one(is_mending, 1, 1, depth // 2)
            self._z, depth = (self._z, depth // 2) if is_there else (self._z + depth // 2, depth - depth // 2)
        return True

    @shared
    def _has_one(self, is_mending: bool, width: int, height: int, depth: int) -> bool:
        work = self._shelves.work.part(self._x, self._y, self._z, width - 1, height - 1, depth - 1)
        if not is_mending:
            return work.blocks > 0
        built = self._shelves.pattern.part(self._x, self._y, self._z, width - 1, height - 1, depth - 1)
        return built.blocks != query(
            t"execute if blocks {built.corners:raw} {work.lowest:raw} masked", context=work.there
        )
