"""Opens and closes the blocks of doors, and keeps closed ones as they were built, within each tick's allowance."""

from string.templatelib import Template

from mgc import State, players, seconds
from mgc.kit.zones.boxes import Box
from mgc.kit.zones.door_repairs import Repairs, has_fresh_drops, hold_fresh_drops
from mgc.kit.zones.headcounts import Scores
from mgc.kit.zones.quiet_doors import Watched
from mgc.kit.zones.shelves import Shelves
from mgc.lang.winding_down import is_uninstalling
from mgc.lib.blocks.block_pace import BlockPace
from mgc.lib.support.chunk_leases import Lease
from mgc.lowlevel import change, game_time, namespace, query, shared

__library__ = "inline"

_DUE, _REBUILT, _HOLED, _JUST_MADE = -1, -2, -3, -4
"""In place of a door's count: it has yet to be looked at, to be recorded anew, or to be mended once a player moves.

Commands that make a door may go on to change its blocks, so until the first look only what leaves a drop is damage.
"""
_ANY_JOB, _REPAIR = 60, 1200
"""Their commands, as blocks of the allowance."""
_REACH = 8
_PATIENCE = seconds(2)
_NOW = t"#now"


def _holder(owner: int) -> Template:
    return t"door.{owner}"


class DoorBlocks(State):
    """A door's blocks move to its shelf and back, so no neighbour is updated. Call `finish` after any of the jobs.

    A closed door is watched through the number of its blocks, and the items that turn up around it.
    """

    is_behind: bool = False
    """Whether a job has been put off until the next tick."""
    has_moved: bool = False
    """Whether blocks have come or gone, which other doors in the same place must not take for damage."""

    has_worked: bool = False
    """Whether `finish` is due."""

    def __init__(self) -> None:
        super().__init__()
        self.shelves = Shelves("doors")
        self._repairs, self._pace, self._far_doors = Repairs(self.shelves), BlockPace("doors"), Lease("far_doors")
        self._counts = Scores("blocks")

    def _new_items(self, door: Box) -> Template:
        return t"@e[type=minecraft:item,{door.grown(1).area:raw},tag=!{namespace()}.by_a_door]"

    def counting(self, door: Box) -> Template:
        """The `execute` clauses that have to come before `signs_of_damage`."""
        return t"store result {self._counts.of(_NOW):raw} {door.if_blocks:raw}"

    def signs_of_damage(self, owner: int, door: Box) -> tuple[Template, Template]:
        """Two `execute` clauses. If either passes, the door needs to be looked after."""
        before = self._counts.named(_holder(owner))
        return t"unless {self._counts.of(_NOW):raw} = {before:raw}", t"if entity {self._new_items(door):raw}"

    def watched(self, owner: int, door: Box, openness: tuple[str, str]) -> Watched:
        """For a declared door."""
        return Watched(door, openness, (f"door.{owner}", self._counts.objective), self._new_items(door))

    def seems_damaged(self, owner: int, door: Box) -> bool:
        change(t"execute {door.there:raw} {self.counting(door):raw}")
        return any(query(t"execute {sign:raw}", context=door.there) > 0 for sign in self.signs_of_damage(owner, door))

    @property
    def _count(self) -> int:
        return self._counts.get(_holder(self.shelves.owner))

    @shared
    def _note(self, count: int) -> None:
        self._counts.set(_holder(self.shelves.owner), count)

    @shared
    def _blocks_in_the_doorway(self) -> int:
        return self.shelves.door.blocks

    @shared
    def _may_work(self, cost: int) -> bool:
        """Gives the door a place, and holds that."""
        may = (self.shelves.is_urgent or self._pace._take(cost + _ANY_JOB)) and self.shelves.find_place()
        self.has_worked = True
        self.is_behind |= not (may or self.shelves.is_full)
        return may

    @property
    def _cost_of_a_repair(self) -> int:
        door = self.shelves.door
        return _REPAIR + 4 * (door.dx + 1) * (door.dy + 1) * (door.dz + 1)

    def watch(self, owner: int, door: Box) -> None:
        if self.seems_damaged(owner, door):
            self.look_after(owner, door)

    def look_after(self, owner: int, door: Box) -> None:
        """For a closed door that is loaded."""
        self.shelves.select(owner, door)
        if self.has_moved:
            self._excuse()
        else:
            self._inspect()

    @shared
    def _excuse(self) -> None:
        if self._count >= 0 and self._count != self._blocks_in_the_doorway():
            self._note(_REBUILT)

    @shared
    def _inspect(self) -> None:
        door, before, now = self.shelves.door, self._count, self._blocks_in_the_doorway()
        if is_uninstalling() or not self.seems_damaged(self.shelves.owner, door):
            return
        is_new = not self.shelves.has_place or before == _REBUILT or self._is_being_built()
        is_new |= before == _JUST_MADE and not has_fresh_drops(door)
        if now == 0 and not self.shelves.has_place:
            self._note(0)
        elif not self._may_work(2 * now if is_new else self._cost_of_a_repair):
            self._put_off(is_new, now)
            if not self.shelves.is_full:
                return
        elif is_new or self.shelves.pattern.blocks == 0:
            self._repairs.record()
            self._note(now)
        elif not self._mend(before, now):
            return
        change(t"tag {self._new_items(door):raw} add {namespace()}.by_a_door", context=door.there)

    def _is_being_built(self) -> bool:
        near = self.shelves.door.grown(_REACH)
        return near.has_players("creative") and not (near.has_players("survival") or has_fresh_drops(self.shelves.door))

    @shared
    def _put_off(self, is_new: bool, now: int) -> None:
        self._note(now if self.shelves.is_full else _REBUILT if is_new else _DUE)
        hold_fresh_drops(self.shelves.door)

    def _mend(self, before: int, now: int) -> bool:
        door = self.shelves.door
        if now == 0:  # A crash may have kept the chunks from when it was open, and gone back on the scores.
            self.shelves.shelf.copy_to(door, "masked move")
        is_done = self._repairs.mend()
        if self._repairs.has_lost_a_block:
            self._complain("has a hole. A machine may have taken the block, so put one back.")
        if not is_done:
            self.is_behind = True
            self._put_off(False, now)
            return False
        if self._repairs.is_stuck:
            self._note(_HOLED)
        else:
            if now > before >= 0 and not self._may_be_tampered_with():
                self._repairs.record()
            self._note(self._blocks_in_the_doorway())
        return True

    def _may_be_tampered_with(self) -> bool:
        is_watched = self.shelves.door.grown(_REACH).has_players("survival")
        return is_watched or self._repairs.has_holes or self._repairs.is_near_a_machine()

    def open(self, owner: int, door: Box) -> bool:
        """For one that is loaded. False if it has to be asked again."""
        self.shelves.select(owner, door)
        return self._open()

    @shared
    def _open(self) -> bool:
        door, blocks = self.shelves.door, self._blocks_in_the_doorway()
        if is_uninstalling() or self._count == _DUE:
            return False
        if blocks == 0:
            if not door.has_blocks_at_hand:
                self._complain("cannot open. It is outside the world.")
        elif self._may_work(2 * blocks):
            self._excuse()
            self.shelves.shelf.clear()
            door.copy_to(self.shelves.shelf, "masked move")
            self.has_moved = True
        elif self.shelves.is_full:
            self._complain("cannot open. The sky is full where its blocks would go.")
        else:
            return False
        return True

    def _complain(self, trouble: str) -> None:
        door = self.shelves.door
        problem = t"The door at {door.x} {door.y} {door.z} {trouble}"
        players().where(lambda p: p.is_admin).tell(t"{problem:red}")

    def shut(self, owner: int, door: Box) -> bool:
        """For one that is loaded, and has nobody in it. False if it has to be asked again."""
        self.shelves.select(owner, door)
        return self._close()

    @shared
    def _close(self) -> bool:
        if not self.shelves.has_place:
            return True
        waiting = t"#waiting.{self.shelves.owner}"
        is_obstructed = self._blocks_in_the_doorway() > 0
        if is_obstructed and not self.shelves.is_urgent and game_time() < self._counts.get(waiting):
            return False
        if not self._may_work(2 * max(self._count, 0) + is_obstructed * self._cost_of_a_repair):
            return False
        if is_obstructed and not self._repairs.clear_the_way():
            self.is_behind |= not self._repairs.is_stuck
            was_waiting = self._counts.get(waiting) > max(game_time() - _PATIENCE, 0)
            if self._repairs.is_stuck and not was_waiting:
                self._complain("cannot close. A block in its way would be lost.")
            self._counts.set(waiting, (game_time() + _PATIENCE) * self._repairs.is_stuck)
            return False
        self.shelves.shelf.copy_to(self.shelves.door, "masked move")
        self.has_moved = True
        if is_obstructed and self._repairs.has_holes:  # Something may have been put in one.
            self._note(_DUE)
        elif self._count >= 0:
            self._note(self._blocks_in_the_doorway())
        return True

    def adopt(self, owner: int, door: Box) -> None:
        """Records a new door that is loaded, if this tick has room for it."""
        self.shelves.select(owner, door)
        blocks = self._blocks_in_the_doorway()
        if blocks > 0 and self._may_work(blocks):
            self._repairs.record()
            self._note(_JUST_MADE)

    def is_whole(self, owner: int, door: Box) -> bool:
        """For a closed door that is loaded. What has been mined is mended first, but not what a command has changed."""
        self.shelves.select(owner, door)
        if self._count in (_DUE, _HOLED) or has_fresh_drops(self.shelves.door):
            self._inspect()
        return self._count not in (_DUE, _HOLED)

    def take_over(self, owner: int, door: Box, *, is_open: bool) -> bool:
        """Answers a new build's roll call, and tells whether the door is open."""
        self.shelves.select(owner, door)
        return self._take_over(is_open)

    @shared
    def _take_over(self, is_open: bool) -> bool:
        """One without a place is new here, or its blocks have just been put back. It must not shut on anyone."""
        self.shelves.answer()
        if self.shelves.has_place:
            return is_open
        self._note(_REBUILT)
        self.shelves.is_urgent = True
        return is_open and self.shelves.door.is_occupied and self._open()

    def forget(self, owner: int, door: Box) -> None:
        """`clear_up` then closes it, if it is still open."""
        self.shelves.select(owner, door)
        self.shelves.abandon()
        self._note(_REBUILT)

    @shared
    def clear_up(self) -> bool:
        """Closes the doors that are gone, and frees their places. Tells whether none is left."""
        for _ in range(self.shelves.abandoned):
            is_at_hand = self.shelves.select_an_abandoned_place() and self._may_work(0)
            if is_at_hand and (self.shelves.shelf.blocks == 0 or self._close_an_abandoned_door()):
                self.shelves.give_up()
        if self.shelves.abandoned > 0:
            return False
        self._far_doors.close()
        return True

    def _close_an_abandoned_door(self) -> bool:
        door = self.shelves.door
        if not door.is_loaded:
            self._far_doors._force_in(door.dimension, door.x, door.z, door.dx + 1, door.dz + 1)
        if not door.has_blocks_at_hand:
            self.is_behind = True
            return False
        return not door.is_occupied and self._close()

    def finish(self) -> None:
        self.has_worked = False
        self.shelves.release()
