"""Lets admins draw zones and doors in the game: the wand, what they see, and a function for each thing they can do."""

from collections.abc import Callable

from mgc import Group, Item, State, every, on, option, players, reply, start, until
from mgc.kit.zones.dialogs import Dialogs, may_build
from mgc.kit.zones.drawn import Drawing
from mgc.kit.zones.edits import Builder, Edits, Selections, layer_code
from mgc.kit.zones.layers import Zones
from mgc.props import block_ahead

__library__ = "shared"

_OUTLINE_PERIOD = 4


class ZoneEditor(State):
    """Lets admins draw zones and doors in the game.

    It needs a `ControlPanel` or an arena, whose panel gets a button for the editor.
    """

    def __init__(self, zones: Zones) -> None:
        super().__init__()
        game, self._drawing, self._selections = zones._game, Drawing(zones), Selections()
        self._wand = Item(
            "stick",
            name="Zone wand",
            lore="Right-click two corners",
            enchantments={"vanishing_curse": 1},
            key="zone_wand",
            usable=True,
        )
        self._reach = option(
            "wand_reach", 8, min=1, max=64, doc="With no block within this many, the wand marks the air"
        )
        self._zones, self._doors = (
            Edits(self._drawing, self._selections, register) for register in (self._drawing.zones, self._drawing.doors)
        )
        tools = (("Take the wand", self._give_wand), ("Stop building", self._stop))
        self._dialogs = Dialogs(self._drawing, self._selections, self._zones, self._doors, self._begin, tools)
        game.function(self._dialogs.show_layers, name="zone/editor", panel="Edit zones and doors")
        functions: dict[str, Callable[..., object]] = {
            "zone/wand": self._give_wand,
            "zone/stop": self._stop,
            "zone/open": self._open,
            "zone/hide": self._hide,
            "zone/list": self._list,
            "zone/select": self._selections.select,
            "zone/add": self._add_zone,
            "zone/set": self._set_zone,
            "zone/move": self._zones.move,
            "zone/delete": self._zones.delete,
            "door/add": self._add_door,
            "door/set": self._set_door,
            "door/show_count": self._doors.show_count,
            "door/move": self._doors.move,
            "door/delete": self._doors.delete,
        }
        for name, function in functions.items():
            game.function(function, name=name)
        game.on_load(self._resume)
        game.on_join(self._resume)
        game.on_uninstall(self._take_wands)

    @property
    def is_blank(self) -> bool:
        """Tells whether no zone is drawn."""
        return len(self._drawing.zones.ids) == 0

    @property
    def _builders(self) -> Group[Builder]:
        return players(Builder).where(lambda p: p.is_building and p.is_admin)

    def _begin(self, builder: Builder) -> None:
        builder.is_building = True
        self._resume()

    def _resume(self) -> None:
        """The wand and the outlines cost nothing while no builder is online."""
        if self._builders:
            start(self._serve())

    async def _serve(self) -> None:
        with on.use(self._wand, self._builders, self._use_wand), every(_OUTLINE_PERIOD, self._show_outlines):
            await until(lambda: not self._builders)

    def _show_outlines(self) -> None:
        for builder in self._builders.where(lambda p: p.open_layer > 0):
            self._drawing.show(builder, builder.open_layer)

    def _use_wand(self, builder: Builder) -> None:
        block = block_ahead(builder, self._reach)
        self._selections.mark(builder, block.x, block.y, block.z)
        builder.sound("block.note_block.pling", pitch=1.5)
        if builder.corners == 2 and builder.open_layer > 0:
            self._dialogs.show_layer(builder, builder.open_layer)
        elif builder.corners == 2:
            self._dialogs.show_layers(builder)

    def _give_wand(self, builder: Builder) -> bool:
        """Gives you the wand, which marks corners."""
        if not may_build(builder):
            return False
        if builder.count(self._wand) == 0:
            builder.give(self._wand)
        builder.corners = 0
        self._begin(builder)
        reply("Right-click two opposite corners with the wand.")
        return True

    def _stop(self, builder: Builder) -> None:
        """Hides the outlines, and takes the wand back."""
        builder.take(self._wand)
        builder.is_building, builder.open_layer = False, 0

    def _take_wands(self) -> None:
        players().take(self._wand)

    def _open(self, builder: Builder, kind: str, layer: int) -> bool:
        """Shows the outlines of a layer. A kind is "maximum" or "minimum"."""
        code = layer_code(kind, layer) if may_build(builder) else 0
        if code:
            builder.open_layer = code
            self._begin(builder)
        return code != 0

    def _hide(self, builder: Builder) -> None:
        """Hides the outlines."""
        builder.open_layer = 0

    def _list(self, builder: Builder) -> None:
        """Lists the zones and doors."""
        reply(t"Zones: {len(self._zones.register.ids):yellow}. Doors: {len(self._doors.register.ids):yellow}.")
        for edits in (self._zones, self._doors):
            for item in edits.register.items:
                reply(edits.describe(item))

    def _add_zone(self, builder: Builder, kind: str, layer: int) -> int:
        """Makes a zone of your selection, and gives its id."""
        return self._zones.add(builder, layer_code(kind, layer), 0)

    def _set_zone(self, id: int, kind: str, layer: int) -> bool:
        """Puts a zone in another layer."""
        return self._zones.change(id, layer_code(kind, layer), 0)

    def _add_door(self, builder: Builder, kind: str, layer: int, number: int) -> int:
        """Makes a door of your selection, and gives its id."""
        return self._doors.add(builder, layer_code(kind, layer), number)

    def _set_door(self, id: int, kind: str, layer: int, number: int) -> bool:
        """Changes the layer and the number that a door follows."""
        return self._doors.change(id, layer_code(kind, layer), number)
