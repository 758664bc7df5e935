"""Takes back a block that was placed or mined against the rules, with the help of the map's saved copy."""

from string.templatelib import Template

from mgc import Block, Id, Player
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.kinds import kind_at, set_kind
from mgc.lib.blocks.mining import FRESH, ONLY_DATA_TELLS
from mgc.lib.support.obstacles import passable
from mgc.lib.support.predicates import SIDES
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, build_time, change, query, shared

__library__ = "inline"

_BED_SIDES = tuple(SIDES.items())
_AROUND = (*SIDES.values(), (0, 1, 0), (0, -1, 0))
_REFUND = SCRATCH.at("refund")


class SavedMap:
    """The bounds of a map, and the copy that was made as the lobby opened."""

    def __init__(self, bounds: Area, backup: Area) -> None:
        self.bounds, self.backup = bounds, backup

    def holds(self, block: Block) -> bool:
        box = self.bounds
        x, y, z = block.x - box.x, block.y - box.y, block.z - box.z
        return 0 <= x < box.width and 0 <= y < box.height and 0 <= z < box.depth

    def copy_of(self, block: Block) -> Block:
        box, copy = self.bounds, self.backup
        return Block(block.x + copy.x - box.x, block.y + copy.y - box.y, block.z + copy.z - box.z)

    def original_of(self, copied: Block, dimension: int) -> Block:
        box, copy = self.bounds, self.backup
        return Block(copied.x - copy.x + box.x, copied.y - copy.y + box.y, copied.z - copy.z + box.z, dimension)

    @shared
    def had(self, block: Block, kind: int) -> bool:
        return self.holds(block) and kind_at(self.copy_of(block)._context()) == kind

    def _clone(self, block: Block, manner: str) -> None:
        saved = self.copy_of(block)
        corner = t"{saved.x} {saved.y} {saved.z}"
        source = t"from minecraft:overworld {corner:raw} {corner:raw}"
        change(t"clone {source:raw} ~ ~ ~ {manner:raw}", context=block._context())

    @shared
    def restore(self, block: Block) -> None:
        """One of the map's blocks, with its other half and whatever has just fallen off it. Their drops go."""
        saved = self.copy_of(block)
        for side, (x, _, z) in _BED_SIDES:
            if saved.is_a(Id(f"#beds[part=head,facing={side}]")):
                self._restore_quietly(block.offset(-x, 0, -z))
        if saved.is_a(Id("#doors[half=lower]")):
            self._restore_quietly(block.offset(0, 1, 0))
        self._clone(block, "replace")
        remove_drops(block)
        for step in _AROUND:
            self._restore_if_fallen(block.offset(*step))

    @shared
    def _restore_quietly(self, block: Block) -> None:
        """Nothing is updated, as half a bed would break again."""
        if self.holds(block):
            self._clone(block, "strict replace")

    @shared
    def _restore_if_fallen(self, block: Block) -> None:
        has_fallen = query(t"function {_finding_a_fresh_drop()}", context=block._context())
        if has_fallen and self.holds(block) and block.is_a("#air") and not self.copy_of(block).is_a("#replaceable"):
            self.restore(block)

    @shared
    def take_away(self, block: Block, is_the_maps: bool) -> None:
        """A placed block gives way to what the map had there, if that was grass, water or the like."""
        change(t"function {_removing_the_other_half()}", context=block._context())
        if self.holds(block) and (is_the_maps or self.copy_of(block).is_a("#replaceable")):
            self._clone(block, "replace")
        else:
            block.set("air")


@build_time
def _finding_a_fresh_drop() -> str:
    drops = f"@e[type=minecraft:item,dx=0,tag=!<ns>.mined,{FRESH}]"
    return raw_function("building/has_fresh_drop", ONLY_DATA_TELLS, f"return run execute align xyz if entity {drops}")


def _corner(block: Block) -> Template:
    return t"{block._context():raw} align xyz"


def remove_drops(block: Block) -> None:
    """Those in the cell of a block that was there a moment ago, and so are its own."""
    for kind in ("item", "experience_orb"):
        change(t"kill @e[type=minecraft:{kind:raw},dx=0]", context=_corner(block))


@build_time
def _lifting() -> str:
    sunk = "as @a[dx=0,gamemode=adventure] positioned ~ ~-0.5 ~ unless entity @s[dx=0]"
    is_free = f"unless block ~ ~ ~ {passable()} if block ~ ~1 ~ {passable()}"
    return raw_function("building/lift_out", f"execute align xyz {is_free} {sunk} at @s align y run tp @s ~ ~1 ~")


def lift_out(block: Block) -> None:
    """Whoever has begun to fall into it. The server would let them go on through a block that they are already in."""
    change(t"function {_lifting()}", context=block._context())


def replace_plainly(block: Block, kind: int) -> None:
    set_kind(block._context(), kind)
    remove_drops(block)


@build_time
def _removing_the_other_half() -> str:
    halves = {f"#minecraft:beds[part=foot,facing={side}]": step for side, step in SIDES.items()}
    halves["#minecraft:doors[half=lower]"] = (0, 1, 0)
    return raw_function(
        "building/remove_other_half",
        *(
            f"execute if block ~ ~ ~ {half} run setblock ~{x} ~{y} ~{z} minecraft:air strict"
            for half, (x, y, z) in halves.items()
        ),
    )


@shared
def refund(player: Player, hand: str) -> None:
    """One of what is in the hand, which the game is about to use up.

    It is picked up a moment later. Given at once, it would leave the count as it was, so that the server would never
    correct the client, which has taken one off.
    """
    why = "only data names an item's owner"
    change(t"data modify {_REFUND} set from entity {player} UUID", costly=why)
    item = t'{{Item:{{id:"minecraft:stone"}},Tags:["mgc.refund"]}}'
    change(t"summon minecraft:item ~ ~ ~ {item:raw}", context=t"at {player}")
    dropped, there = t"@n[type=minecraft:item,tag=mgc.refund,distance=..1]", t"at {player}"
    change(t"item replace entity {dropped:raw} contents from entity {player} {hand}", context=there)
    change(t"data modify entity {dropped:raw} Item.count set value 1", context=there, costly=why)
    change(t"data modify entity {dropped:raw} Owner set from {_REFUND}", context=there, costly=why)
    change(t"tag {dropped:raw} remove mgc.refund", context=there)
