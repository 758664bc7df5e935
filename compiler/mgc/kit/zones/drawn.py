"""The zones and doors that builders have drawn. After each edit they are turned into commands, which then just run."""

from dataclasses import dataclass
from string.templatelib import Template

from mgc import Player, State, option, saved, start
from mgc.kit.common.members import refuse
from mgc.kit.zones.boxes import Box
from mgc.kit.zones.headcounts import Scores
from mgc.kit.zones.layers import MINIMUM, Zones, can_shut, holder_of
from mgc.kit.zones.stored_commands import StoredCommands

__library__ = "shared"

_MAXIMUM_COLOUR, _MINIMUM_COLOUR, _DOOR_COLOUR = 0x55FF55, 0xFF5555, 0xFFFF55
_SIGN = 1000
"""Added to a door's position in a report that concerns its count."""


@dataclass(frozen=True)
class Drawn(Box):
    """A zone or a door."""

    id: int
    layer: int
    number: int = 0
    """A door's number of players."""

    def changed(self, box: Box, layer: int, number: int) -> Drawn:
        return Drawn(box.dimension, box.x, box.y, box.z, box.dx, box.dy, box.dz, self.id, layer, number)


class Register(State):
    """All zones, or all doors, ordered by layer. An id is free again once it is deleted."""

    items: list[Drawn] = saved([])
    ids: list[int] = saved([])
    layers: list[int] = saved([])
    """`ids` and `layers` repeat those fields of `items`, and are much cheaper to search."""
    freed_ids: list[int] = saved([])
    last_id: int = saved(0)

    def __init__(self, noun: str, most: int) -> None:
        super().__init__(noun)
        self.noun, self.most = noun, most

    def has(self, id: int) -> bool:
        return id in self.ids or refuse(t"There is no {self.noun} {id}.")

    def get(self, id: int) -> Drawn:
        return self.items[self.ids.index(id)]

    def new_id(self) -> int:
        """0 if there is no room."""
        if len(self.ids) >= self.most:
            refuse(t"There is no room for another {self.noun} ({self.most} at most). Delete one first.")
            return 0
        if len(self.freed_ids) > 0:
            return self.freed_ids.pop()
        self.last_id += 1
        return self.last_id

    def insert(self, item: Drawn) -> None:
        position = self.count_up_to(item.layer)
        self.items.insert(position, item)
        self.ids.insert(position, item.id)
        self.layers.insert(position, item.layer)

    def count_up_to(self, layer: int) -> int:
        return sum(1 for other in self.layers if other <= layer)

    def take_out(self, id: int) -> None:
        position = self.ids.index(id)
        del self.items[position]
        del self.ids[position]
        del self.layers[position]


class Output(State):
    """One drawn door's state as a field, which makes it a cheap redstone output."""

    is_on: bool = False

    def state(self) -> bool:
        """Gives 1 while the door is ON."""
        return self.is_on


def _colour_of(layer: int) -> int:
    return _MINIMUM_COLOUR if layer > MINIMUM else _MAXIMUM_COLOUR


def _door(id: int) -> Template:
    return t"door.{id}"


class Drawing(State):
    counted: list[int] = saved([])
    """The ids of the doors that show their count."""
    _is_compiled: bool = False
    is_active: bool = False
    """Whether the commands are up to date, and there are any."""

    def __init__(self, declared: Zones) -> None:
        super().__init__()
        self.declared, game = declared, declared._game
        self.zones = Register("zone", option("most_zones", 128, min=1, max=1000, doc="How many zones can be drawn"))
        self.doors = Register("door", option("most_doors", 64, min=1, max=500, doc="How many doors can be drawn"))
        self._states = Scores("on")
        self._openness = Scores("open")
        """Whether each door's blocks are away. Unlike the other scores, it is not worked out anew after an edit."""
        self._counting = StoredCommands("counting", 2 * self.zones.most + 5 * self.doors.most)
        self._watching = StoredCommands("watching", 3 * self.doors.most)
        self._blocks, self._signs = declared._blocks, declared._count_signs()
        self._showing = StoredCommands("showing", self.zones.most + self.doors.most)
        outputs = option("door_outputs", 4, min=0, max=16, doc="Drawn doors that get a function, and a redstone output")
        self._outputs = tuple((id, Output(str(id))) for id in range(1, outputs + 1))
        for id, output in self._outputs:
            game.function(output.state, name=f"door/{id}/is_on")
        game.on_poll(self._catch_up_with_edits)
        declared._drawings.append(self)

    def note_edit(self) -> None:
        self._is_compiled = self.is_active = False

    def is_on(self, id: int) -> bool:
        return self._states.is_set(_door(id))

    def _is_open(self, id: int) -> bool:
        return self._openness.is_set(_door(id))

    def show_count(self, id: int, shown: bool) -> None:
        if id in self.counted:
            self.counted.remove(id)
        if shown:
            self.counted.append(id)
        self.note_edit()

    def adopt(self, door: Drawn) -> None:
        if door.is_loaded:
            self._blocks.adopt(door.id, door)
            self.declared._finish()

    def shut(self, door: Drawn) -> bool:
        """Puts a door's blocks back before it is moved or deleted. That takes a moment if they are not loaded."""
        if door.is_loaded and not (self._shut_at_once(door) if self._is_open(door.id) else self._mend_at_once(door)):
            return False
        self._blocks.forget(door.id, door)
        self._openness.set(_door(door.id), 0)
        self.note_edit()
        start(self.declared._catch_up())
        return True

    def _mend_at_once(self, door: Drawn) -> bool:
        self._blocks.shelves.is_urgent = True
        is_whole = self._blocks.is_whole(door.id, door)
        self.declared._finish()
        return is_whole or refuse(t"The door at {door.x} {door.y} {door.z} is being mended. Stand clear of it.")

    def _shut_at_once(self, door: Drawn) -> bool:
        if not can_shut(door):
            return False
        if not self._is_compiled:
            self._compile()
        self.declared._watch()
        self._blocks.shelves.is_urgent = True
        is_shut = self._blocks.shut(door.id, door)
        self.declared._finish()
        return is_shut or refuse(t"Clear the blocks out of the open door at {door.x} {door.y} {door.z} first.")

    def show(self, viewer: Player, layer: int) -> None:
        self._states.set(t"#shown", layer)
        self._showing.run(viewer)
        for declared in self.declared._layers:
            if layer == declared._code:
                for box in declared._boxes:
                    box.outline(viewer, _colour_of(declared._code))

    def _catch_up_with_edits(self) -> None:
        """The poll has counted before it took the clicks, so it counts again."""
        if not self._is_compiled:
            self._compile()
            self.declared._update()

    def _compile(self) -> None:
        self._is_compiled, self.is_active = True, len(self.zones.ids) + len(self.doors.ids) > 0
        for scores in (self.declared._counts, self._states):
            scores.clear()
        self._signs.clear()
        for routine in (self._counting, self._watching, self._showing):
            routine.clear()
        self._compile_zones()
        for position, door in enumerate(self.doors.items):
            self._compile_door(position, door)
        for routine in (self._counting, self._watching, self._showing):
            routine.seal()
        self._update_outputs()

    def _compile_zones(self) -> None:
        counts, layer = self.declared._counts, 0
        for zone in self.zones.items:
            # A later build may have declared a layer that was drawn before. The declared one counts.
            if not self.is_declared(zone.layer):
                if layer not in (0, zone.layer):
                    self._counting.add(counts.counting_marked(holder_of(layer)))
                layer = zone.layer
                self._counting.add(counts.marking(zone))
                self._add_outline(zone, _colour_of(layer))
        if layer:
            self._counting.add(counts.counting_marked(holder_of(layer)))

    def is_declared(self, layer: int) -> bool:
        return any(layer == declared._code for declared in self.declared._layers)

    def _compile_door(self, position: int, door: Drawn) -> None:
        """Its tests are all in the commands, so a door that has to wait costs no more than one at rest."""
        is_on, is_open = self._states.of(_door(door.id)), self._openness.of(_door(door.id))
        count, test = self.declared._counts.of(holder_of(door.layer)), "unless" if door.layer > MINIMUM else "if"
        self._counting.add(t"execute store success {is_on:raw} {test} {count:raw} matches {door.number}..")
        ready, report = t"{door.there:raw} {door.if_loaded:raw}", self._counting.reporting(position)
        self._counting.add(
            t"execute if {is_on:raw} matches 1 unless {is_open:raw} matches 1 {ready:raw} run {report:raw}"
        )
        clear = t"{ready:raw} unless entity {door.occupants:raw}"
        self._counting.add(t"execute if {is_on:raw} matches 0 if {is_open:raw} matches 1 {clear:raw} run {report:raw}")
        self._add_outline(door, _DOOR_COLOUR)
        is_closed = t"unless {is_open:raw} matches 1 {door.there:raw}"
        self._watching.add(t"execute {is_closed:raw} {self._blocks.counting(door):raw}")
        for sign in self._blocks.signs_of_damage(door.id, door):
            damage = self._watching.reporting(position)
            self._watching.add(t"execute {is_closed:raw} {sign:raw} {door.if_loaded:raw} run {damage:raw}")
        if door.id in self.counted:
            self._counting.add(self._signs.reading(self.declared._counts.named(holder_of(door.layer))))
            outdated = self._counting.reporting(position + _SIGN)
            self._counting.add(t"execute {self._signs.if_outdated(door.id, door):raw} run {outdated:raw}")

    def _add_outline(self, item: Drawn, colour: int) -> None:
        is_shown = t"if {self._states.of(t'#shown'):raw} matches {item.layer}"
        self._showing.add(t"execute {is_shown:raw} {item.there:raw} run {item.outlining(colour):raw}")

    def watch(self) -> None:
        self._watching.run()
        if len(self._watching.reports) > 0:
            for position in self._watching.reports:
                door = self.doors.items[position]
                self._blocks.look_after(door.id, door)
            self._watching.reports.clear()

    def update(self) -> None:
        if not self.declared._has_doors_with_blocks:  # Otherwise that has been done before any of those moved.
            self.watch()
        self._counting.run()
        if len(self._counting.reports) > 0:
            self._act_on_reports()
        self._update_outputs()
        if self._blocks.has_worked:
            self.declared._finish()

    def _update_outputs(self) -> None:
        for id, output in self._outputs:
            output.is_on = self.is_on(id)

    def _act_on_reports(self) -> None:
        for report in self._counting.reports:
            door = self.doors.items[report % _SIGN]
            is_on = self.is_on(door.id)
            if report >= _SIGN:
                count = self.declared._counts.get(holder_of(door.layer))
                self._signs.show(door.id, door, count, door.number, is_on=is_on)
            elif self.declared._swing(door.id, door, opens=is_on):
                self._openness.set(_door(door.id), int(is_on))
        self._counting.reports.clear()

    def take_over(self) -> None:
        for door in self.doors.items:
            is_open = self._blocks.take_over(door.id, door, is_open=self._is_open(door.id))
            self._openness.set(_door(door.id), int(is_open))

    def can_all_shut(self) -> bool:
        return all(can_shut(door) for door in self.doors.items if self._is_open(door.id))

    def note_all_shut(self) -> None:
        self._openness.clear()
