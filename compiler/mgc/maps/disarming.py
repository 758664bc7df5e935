"""Takes from a map's data what would act beyond the map.

It looks at every compound, wherever it lies, so that no nesting hides one. The data is in the target release's form by
now and is shipped as such, so the game will not upgrade a string into something that was not seen here.
"""

from collections.abc import Iterator

from mgc.maps.binary import compounds
from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound, Tag

_HARMLESS_CLICKS = ("change_page", "copy_to_clipboard", "open_url")
_BLOCK_DATA_KEYS = ("TileEntityData", "block_entity_data")
_ORDERS = ("name", "mode", "pool", "target", "final_state", "message", "data", "errors")
"""What tells a structure, jigsaw or test block what to do. No other block saves these."""
_LOOK_UPS = (
    "selector",
    "score",
    "nbt",
    "block",
    "entity",
    "storage",
    "interpret",
    "separator",
    "source",
    "type",
    "plain",
)
_MAY_BE_SNBT = ("custom_data", "entity_data", "block_entity_data", "bucket_entity_data")
"""The game reads these from a string too, though it never saves them so."""
_MARKS = {"key", "keep", "spare"}
"""A pack knows its own items by these, under its namespace in their custom data."""
_TIES = ("leash", "Owner", "exit_portal", "beam_target")
_MEMORIES = (
    *("UUID", "Pos", "block_pos", "TileX", "TileY", "TileZ", "Brain", "listener", "Thrower", "LoveCause", "angry_at"),
    *("home_pos", "home_radius", "hive_pos", "flower_pos", "sleeping_pos", "bound_pos", "anchor_pos", "creaking"),
    *("wander_target", "patrol_target", "last_hurt_by_mob", "last_hurt_by_player", "RaidId"),
)


def uproot(data: Compound) -> Iterator[str]:
    """Removes the places and entities of the world that it came from, and names those that a player would miss."""
    for compound in compounds(data):
        for key in _MEMORIES:
            compound.pop(key, None)
        yield from (f"`{key}`" for key in _TIES if compound.pop(key, None) is not None)


def disarm(data: Compound, *, is_block: bool) -> Iterator[str]:
    """Removes commands and what a pack would take for its own, and names each."""
    if is_block:
        yield from _without_orders(data)
    for compound in compounds(data, custom=True):
        for key in ("click_event", "clickEvent"):
            event = compound.get(key)
            if event is not None and not (type(event) is dict and event.get("action") in _HARMLESS_CLICKS):
                del compound[key]
                yield "a click event"
        if compound.pop("Command", None):
            yield "a command"
    for compound in compounds(data):
        for key in ("LastOutput", "allow_op_features"):
            compound.pop(key, None)
        if "auto" in compound:
            compound["auto"] = nbt.Byte(0)
        yield from (name for key, name in (("Tags", "entity tags"), ("Team", "a team")) if compound.pop(key, None))
        if _looks_up(compound):
            for key in _LOOK_UPS:
                compound.pop(key, None)
            compound.setdefault("text", "")
            yield "text that looks up scores, names or data"
        for key, value in list(compound.items()):
            name = key.rpartition(":")[2]  # A component's namespace may be left out, with or without the colon.
            if name in _MAY_BE_SNBT and isinstance(value, str):
                del compound[key]
                yield "data hidden in a string"
            elif name in _BLOCK_DATA_KEYS:
                yield from _without_orders(value)
            elif name == "custom_data":
                yield from _without_marks(value)


def _without_orders(data: Tag) -> Iterator[str]:
    if type(data) is dict and [key for key in _ORDERS if data.pop(key, None)]:
        yield "the settings of a structure, jigsaw or test block"


def _looks_up(text: Compound) -> bool:
    """A sign or a lectern resolves these with an op's rights, and `interpret` can make a click event of any data."""
    is_nbt = isinstance(text.get("nbt"), str) and bool(text.keys() & {"block", "entity", "storage"})
    return is_nbt or isinstance(text.get("selector"), str) or type(text.get("score")) is dict


def _without_marks(custom: Tag) -> Iterator[str]:
    for owner, marks in list(custom.items()) if type(custom) is dict else ():
        if type(marks) is dict and marks.keys() & _MARKS:
            del custom[owner]
            yield "the marks of a pack's own item"
