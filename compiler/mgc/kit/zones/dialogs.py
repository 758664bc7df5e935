"""The dialogs in which a builder goes through layers, zones and doors."""

from collections.abc import Callable

from mgc import Dialog, Player, Text
from mgc.kit.common.members import refuse
from mgc.kit.zones.drawn import Drawing
from mgc.kit.zones.edits import Builder, Edits, Selections, code_in, extent_of
from mgc.kit.zones.layers import MINIMUM, holder_of, name_of

__library__ = "shared"


def may_build(player: Player) -> bool:
    """Each button asks, as a player may have lost the role since the dialog was shown."""
    return player.is_admin or refuse("Only an admin can edit zones.")


def _kind(layer: int) -> int:
    return layer - layer % MINIMUM


class _Pages:
    """The page of one zone, or of one door."""

    def __init__(self, edits: Edits, back: Callable[[Builder, int], None]) -> None:
        self._edits, self._register, self._back = edits, edits.register, back

    def add_buttons(self, layer: int) -> None:
        for item in self._register.items:
            if item.layer == layer:
                Dialog.button(self._label(item.id), self.show, item.id, tooltip=extent_of(item))

    def _label(self, id: int) -> Text:
        return t"Door {id}" if self._edits.are_doors else t"Zone {id}"

    def show(self, builder: Builder, id: int) -> None:
        if not (may_build(builder) and self._register.has(id)):
            return
        item = self._register.get(id)
        builder.subject, builder.open_layer = self._edits.subject_for(id), item.layer
        dialog = Dialog(self._label(id))
        dialog.text(self._edits.describe(item))
        if self._edits.are_doors:
            dialog.button("Change its number", self._ask_number)
            if self._edits.shows_count(id):
                dialog.button("Hide its count", self._show_count, 0)
            else:
                dialog.button("Show its count", self._show_count, 1, tooltip="Players see it by the door, such as 2/3")
        dialog.button("Change its layer", self._ask_layer)
        dialog.button("Switch its kind", self._switch_kind, tooltip="From maximum to minimum, or back")
        dialog.button("Move it to the selection", self._move)
        dialog.button(t"{'Delete':red}", self._delete)
        dialog.button("Back", self._back, item.layer)
        dialog.show(builder)

    def _subject(self, builder: Builder) -> int:
        """0, after saying why, if the builder cannot edit it any more."""
        id = self._edits.subject_for(builder.subject)
        return id if may_build(builder) and (id > 0 or refuse("Someone has deleted that.")) else 0

    def _ask_number(self, builder: Builder) -> None:
        if id := self._subject(builder):
            dialog = Dialog("Change its number")
            dialog.ask_number("Players", self._set_number, self._register.get(id).number)
            dialog.show(builder)

    def _ask_layer(self, builder: Builder) -> None:
        if id := self._subject(builder):
            dialog = Dialog("Change its layer")
            dialog.ask_number("Layer", self._set_layer, self._register.get(id).layer % MINIMUM)
            dialog.show(builder)

    def _set_number(self, builder: Builder, number: int) -> None:
        if id := self._subject(builder):
            self._edits.change(id, self._register.get(id).layer, number)
            self.show(builder, id)

    def _set_layer(self, builder: Builder, layer: int) -> None:
        if id := self._subject(builder):
            item = self._register.get(id)
            self._edits.change(id, code_in(_kind(item.layer), layer), item.number)
            self.show(builder, id)

    def _show_count(self, builder: Builder, shown: int) -> None:
        if id := self._subject(builder):
            self._edits.show_count(id, shown > 0)
            self.show(builder, id)

    def _switch_kind(self, builder: Builder) -> None:
        if id := self._subject(builder):
            item = self._register.get(id)
            self._edits.change(id, (item.layer + MINIMUM) % (2 * MINIMUM), item.number)
            self.show(builder, id)

    def _move(self, builder: Builder) -> None:
        if (id := self._subject(builder)) and self._edits.move(builder, id):
            self.show(builder, id)

    def _delete(self, builder: Builder) -> None:
        if (id := self._subject(builder)) and self._edits.delete(id):
            self._back(builder, builder.open_layer)


class Dialogs:
    def __init__(
        self,
        drawing: Drawing,
        selections: Selections,
        zones: Edits,
        doors: Edits,
        begin: Callable[[Builder], object],
        tools: tuple[tuple[str, Callable[[Builder], object]], ...],
    ) -> None:
        self._drawing, self._selections, self._zones, self._doors, self._tools = (
            drawing,
            selections,
            zones,
            doors,
            tools,
        )
        self._begin = begin
        self._pages = (_Pages(zones, self.show_layer), _Pages(doors, self.show_layer))

    def show_layers(self, builder: Builder) -> None:
        if not may_build(builder):
            return
        self._begin(builder)
        dialog = Dialog("Zones and doors")
        dialog.text("Open a layer to see its zones and doors, and to add the box that you marked with the wand.")
        self._add_layers(self._zones.register.layers, self._doors.register.layers)
        dialog.button("New maximum layer", self._ask_layer, 0, tooltip="Its doors open when enough players are in it")
        dialog.button("New minimum layer", self._ask_layer, MINIMUM, tooltip="Its doors close when enough are in it")
        for label, tool in self._tools:
            dialog.button(label, tool)
        dialog.show(builder)

    def _add_layers(self, zones: list[int], doors: list[int]) -> None:
        """Those with a zone or a door. Both registers are in order, so they are merged."""
        last = next_zone = next_door = 0
        while next_zone < len(zones) or next_door < len(doors):
            if next_door == len(doors) or (next_zone < len(zones) and zones[next_zone] < doors[next_door]):
                layer, next_zone = zones[next_zone], next_zone + 1
            else:
                layer, next_door = doors[next_door], next_door + 1
            if layer != last:
                last = layer
                Dialog.button(t"Open {name_of(layer)}", self.show_layer, layer)

    def _ask_layer(self, builder: Builder, kind: int) -> None:
        dialog = Dialog("Open a layer")
        if kind == MINIMUM:
            dialog.ask_number("Minimum layer", self._show_minimum, 1)
        else:
            dialog.ask_number("Maximum layer", self._show_maximum, 1)
        dialog.show(builder)

    def _show_maximum(self, builder: Builder, layer: int) -> None:
        self.show_layer(builder, code_in(0, layer))

    def _show_minimum(self, builder: Builder, layer: int) -> None:
        self.show_layer(builder, code_in(MINIMUM, layer))

    def show_layer(self, builder: Builder, layer: int) -> None:
        if layer == 0 or not may_build(builder):
            return
        builder.open_layer = layer
        dialog = Dialog(t"Editing {name_of(layer)}")
        dialog.text(t"Players in it: {self._drawing.declared._counts.get(holder_of(layer)):yellow}")
        if builder.corners == 2:
            dialog.text(t"Selection: {extent_of(self._selections.box(builder))}")
            dialog.button(t"{'New zone':green}", self._add_zone, tooltip="From the selection")
            dialog.button(t"{'New door':green}", self._ask_door, tooltip="From the selection's blocks")
        else:
            dialog.text("To add a zone or a door, close this and mark two corners with the wand.")
        for pages in self._pages:
            pages.add_buttons(layer)
        dialog.button("Hide this layer", self._hide, tooltip="And go back to all layers")
        dialog.show(builder)

    def _add_zone(self, builder: Builder) -> None:
        if may_build(builder):
            self._zones.add(builder, builder.open_layer, 0)

    def _ask_door(self, builder: Builder) -> None:
        dialog = Dialog("New door")
        if builder.open_layer > MINIMUM:
            dialog.text("It is open while the layer holds fewer players than this.")
        else:
            dialog.text("It is open while the layer holds this many players, or more.")
        dialog.ask_number("Players", self._add_door, 1)
        dialog.show(builder)

    def _add_door(self, builder: Builder, number: int) -> None:
        if may_build(builder):
            self._doors.add(builder, builder.open_layer, number)

    def _hide(self, builder: Builder) -> None:
        builder.open_layer = 0
        self.show_layers(builder)
