"""What a builder can do to zones and doors. Each edit is an exported function, and the dialogs call the same ones."""

from mgc import Player, Spot, State, Text, players, reply, saved
from mgc.kit.common.members import refuse
from mgc.kit.zones.boxes import Box
from mgc.kit.zones.drawn import Drawing, Drawn, Register
from mgc.kit.zones.layers import LAST_LAYER, MINIMUM, fits_a_door, name_of
from mgc.kit.zones.shelves import LONGEST

__library__ = "shared"

_MOST_PLAYERS = 1000


class Builder(Player):
    is_building: bool = saved(False)
    open_layer: int = 0
    """The code of the layer that they see, or 0."""
    subject: int = 0
    """The id of the zone or door whose dialog they have open."""
    corners: int = 0
    """How many corners of their selection are set."""
    headroom: int = 0
    selected_in: int = 0
    x1: int = 0
    y1: int = 0
    z1: int = 0
    x2: int = 0
    y2: int = 0
    z2: int = 0


def extent_of(box: Box) -> Text:
    return t"{box.x} {box.y} {box.z} to {box.x + box.dx} {box.y + box.dy} {box.z + box.dz} in {box.dimension}"


def layer_code(kind: str, layer: int) -> int:
    """0, after saying why, if there can be no such layer."""
    if kind != "maximum" and kind != "minimum":
        return int(refuse('The kind is "maximum" or "minimum".'))
    return code_in(MINIMUM if kind == "minimum" else 0, layer)


def code_in(kind: int, layer: int) -> int:
    return kind + layer if 1 <= layer <= LAST_LAYER else int(refuse(t"A layer's id is from 1 to {LAST_LAYER}."))


class Selections(State):
    """Each builder's two corners."""

    dimensions: list[str] = saved([])
    """A player's field cannot hold a string, so it holds a place in this list."""

    def __init__(self) -> None:
        super().__init__()
        self._here = Spot("zone_builder")

    def dimension_of(self, builder: Builder) -> int:
        self._here.place_at(builder)
        if self._here.dimension not in self.dimensions:
            self.dimensions.append(self._here.dimension)
        return self.dimensions.index(self._here.dimension)

    def select(self, builder: Builder, x1: int, y1: int, z1: int, x2: int, y2: int, z2: int) -> bool:
        """Selects exactly this box, in your dimension."""
        is_inside = min(x1, z1, x2, z2) >= -Box.FARTHEST and max(x1, z1, x2, z2) <= Box.FARTHEST
        if not (is_inside and min(y1, y2) >= -Box.HIGHEST and max(y1, y2) <= Box.HIGHEST):
            return refuse("That is outside the world.")
        builder.x1, builder.y1, builder.z1, builder.x2, builder.y2, builder.z2 = x1, y1, z1, x2, y2, z2
        builder.corners, builder.headroom, builder.selected_in = 2, 0, self.dimension_of(builder)
        return True

    def mark(self, builder: Builder, x: int, y: int, z: int) -> None:
        """The next corner. A zone from it reaches one block higher, so that marking the floor counts those on it."""
        dimension = self.dimension_of(builder)
        if builder.corners == 1 and builder.selected_in == dimension:
            builder.x2, builder.y2, builder.z2, builder.corners = x, y, z, 2
            builder.actionbar(t"Second corner: {x:yellow} {y:yellow} {z:yellow}")
        else:
            builder.x1, builder.y1, builder.z1, builder.corners = x, y, z, 1
            builder.selected_in, builder.headroom = dimension, 1
            builder.actionbar(t"First corner: {x:yellow} {y:yellow} {z:yellow}. Now mark the opposite one.")

    def box(self, builder: Builder, headroom: int = 0) -> Box:
        b = builder
        x, y, z = min(b.x1, b.x2), min(b.y1, b.y2), min(b.z1, b.z2)
        dx, dy, dz = abs(b.x1 - b.x2), abs(b.y1 - b.y2) + headroom, abs(b.z1 - b.z2)
        return Box(self.dimensions[b.selected_in], x, y, z, dx, dy, dz)


class Edits:
    """The edits of zones, or those of doors."""

    def __init__(self, drawing: Drawing, selections: Selections, register: Register) -> None:
        self._drawing, self._selections, self.register = drawing, selections, register
        self.noun, self.are_doors = register.noun, register is drawing.doors

    def describe(self, item: Drawn) -> Text:
        if not self.are_doors:
            return t"Zone {item.id}, {name_of(item.layer)}: {extent_of(item)}"
        if item.layer > MINIMUM:
            return t"Door {item.id}, ON below {item.number} in {name_of(item.layer)}: {extent_of(item)}"
        return t"Door {item.id}, ON from {item.number} in {name_of(item.layer)}: {extent_of(item)}"

    def say(self, id: int) -> None:
        reply(self.describe(self.register.get(id)))

    def _selected(self, builder: Builder) -> Box:
        return self._selections.box(builder, 0 if self.are_doors else builder.headroom)

    def _has_selected(self, builder: Builder) -> bool:
        if builder.corners < 2:
            return refuse("Mark two corners with the wand first.")
        if self.are_doors and not fits_a_door(self._selected(builder)):
            return refuse(t"No side of a door is longer than {LONGEST} blocks. Use several doors.")
        return True

    def _accepts(self, layer: int, number: int) -> bool:
        if layer == 0:
            return False
        if self.are_doors:
            return 1 <= number <= _MOST_PLAYERS or refuse(t"A door's number is from 1 to {_MOST_PLAYERS}.")
        return not self._drawing.is_declared(layer) or refuse("The game itself has set the zones of that layer.")

    def add(self, builder: Builder, layer: int, number: int) -> int:
        """From the builder's selection. Gives its id, or 0."""
        id = self.register.new_id() if self._accepts(layer, number) and self._has_selected(builder) else 0
        if id:
            box = self._selected(builder)
            self._keep(Drawn(box.dimension, box.x, box.y, box.z, box.dx, box.dy, box.dz, id, layer, number))
            self._take_up(id)
        return id

    def change(self, id: int, layer: int, number: int) -> bool:
        if not (self.register.has(id) and self._accepts(layer, number)):
            return False
        item = self.register.get(id)
        self.register.take_out(id)
        self._keep(item.changed(item, layer, number))
        return True

    def move(self, builder: Builder, id: int) -> bool:
        """Moves it to your selection. A door's blocks stay where they were built."""
        if not (self.register.has(id) and self._has_selected(builder) and self._let_go(id)):
            return False
        item = self.register.get(id)
        self.register.take_out(id)
        self._keep(item.changed(self._selected(builder), item.layer, item.number))
        self._take_up(id)
        return True

    def delete(self, id: int) -> bool:
        """Deletes the one with that id."""
        if not (self.register.has(id) and self._let_go(id)):
            return False
        self.register.take_out(id)
        self.register.freed_ids.append(id)
        if self.are_doors:
            self._drawing.show_count(id, False)
        self._drawing.note_edit()
        # The id may soon be another's, so no open dialog may go on pointing at it.
        for builder in players(Builder).where(lambda builder: builder.subject == self.subject_for(id)):
            builder.subject = 0
        reply(t"The {self.noun} {id} is deleted.")
        return True

    def shows_count(self, id: int) -> bool:
        return id in self._drawing.counted

    def show_count(self, id: int, shown: bool) -> bool:
        """Shows players a door's count, such as 2/3, or hides it."""
        if not self.register.has(id):
            return False
        self._drawing.show_count(id, shown)
        reply(t"Door {id} shows its count." if shown else t"Door {id} does not show its count.")
        return True

    def subject_for(self, id: int) -> int:
        """Turns an id into `Builder.subject`, and back."""
        return -id if self.are_doors else id

    def _take_up(self, id: int) -> None:
        if self.are_doors:
            self._drawing.adopt(self.register.get(id))

    def _let_go(self, id: int) -> bool:
        return not self.are_doors or self._drawing.shut(self.register.get(id))

    def _keep(self, item: Drawn) -> None:
        self.register.insert(item)
        self._drawing.note_edit()
        self.say(item.id)
