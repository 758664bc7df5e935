"""Remembers what the entities of a map hold, so that those which replace them hold the same."""

from hashlib import sha256

from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.as_built import HELD, IS_NOTING, weighing
from mgc.lib.entities.round_entities import OF_THE_MAP
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import Stored, attempt, build_time, change, instance_number
from mgc.maps.model import BlockMap
from mgc.minecraft.nbt import Compound, to_snbt

__library__ = "inline"

_HELD = Stored("saved.held_by_entities")
"""For each plot: which map's entities are `standing`, and for each map what they held, by their numbers."""
_OF_THE_PLOT = "storage <ns>:mgc saved.held_by_entities.plot$(plot)"
_ALL, _ONE = "storage <ns>:mgc scratch.holders", "storage <ns>:mgc scratch.holder"
_CONTENTS = ("ChestedHorse", "LootTable", "Item", "Items", "Inventory", "equipment")
_FIXTURES = ("item_frame", "armor_stand", "minecart", "boat", "raft")
"""One of these that is missing has been broken, and has dropped what it held. A mob may only have wandered off."""
_ONLY_DATA = "# mgc: ignore[entity-nbt] only data has all that an entity holds"
_ANY_TYPE = "# mgc: ignore[unbounded-selector] a map's entities are of any type"
_WHOLE = "storage <ns>:mgc scratch.holders_data"
_READING = (_ONLY_DATA, f"data modify {_WHOLE} set from entity @s")
_SUM, _PART = (f"#mgc.{name} <ns>.local" for name in ("held", "count"))
_FILLED = ("Item", "Items[0]", "equipment")
_EACH = f"$execute as @e[type=!minecraft:player,tag=<ns>.{OF_THE_MAP}$(plot)] run function"


def labelled(data: Compound, number: int) -> Compound:
    label = {"number": number, "is_fixed": int(data["id"].endswith(_FIXTURES))}
    return data | {"data": {**data.get("data", {}), "mgc": label}}


def remember(plot: Area, is_as_built: bool) -> int:
    """Its chunks are loaded. Gives a sum of what is stored in them, like that of `stored_items`."""
    return attempt(t"function {_remembering()} {{plot:{instance_number(plot)},is_noting:{int(is_as_built)}}}")


def refill(plot: Area) -> None:
    """Those that still stand get back what was remembered of them."""
    standing = t"{_HELD}.plot{instance_number(plot)}.standing"
    change(t"function {_handing_back()} with {standing:raw}", context=t"if data {standing:raw}")


def hand_back(plot: Area, blocks: BlockMap) -> None:
    """To entities that have just been summoned."""
    change(t'function {_handing_back()} {{plot:{instance_number(plot)},map:"{_name_of(blocks)}"}}')


def note_as_gone(plot: Area) -> None:
    """What was last remembered of them then stands."""
    change(t"data remove {_HELD}.plot{instance_number(plot)}.standing")


def forget(plot: Area) -> None:
    change(t"data remove {_HELD}.plot{instance_number(plot)}")


@build_time
def _name_of(blocks: BlockMap) -> str:
    """It stays the same when only blocks change."""
    return "map" + sha256(ascii([(at, to_snbt(data)) for at, data in blocks.entities]).encode()).hexdigest()[:12]


def _with_its_label(name: str, header: str, *lines: str) -> str:
    labelled = raw_function(f"held/{name}_labelled", header, *lines)
    call = f"execute if data entity @s data.mgc run function {labelled} with entity @s data.mgc"
    return raw_function(f"held/{name}", header, _ONLY_DATA, call)


def _adding(total: str, *tests: str) -> list[str]:
    adding = f"scoreboard players operation {total} += {_PART}"
    return [line for test in tests for line in (f"execute store result score {_PART} {test}", adding)]


@build_time
def _remembering() -> str:
    one = _with_its_label(
        "note",
        "# Notes what one of a map's entities holds",
        f"data modify {_ONE} set value {{}}",
        *_READING,
        *(f"data modify {_ONE}.{key} set from {_WHOLE}.{key}" for key in _CONTENTS),
        f"$data modify {_ALL}.entity$(number) set from {_ONE}",
        *_adding(_SUM, "if items entity @s horse.* *"),
        f"$scoreboard players set {_PART} $(is_fixed)",
        f"execute if score {_PART} matches 0 run return 0",
        *_adding(_SUM, "if items entity @s container.* *"),
        f"execute {' '.join(f'unless data {_ONE}.{key}' for key in _FILLED)} run return 0",
        f"scoreboard players add {_SUM} 1",
        f"data modify {HELD} set from {_ONE}",
        *_adding(_SUM, f"run function {weighing()}"),
    )
    keep = raw_function(
        "held/keep", "# Keeps the notes under their map's name", f"$data modify {_OF_THE_PLOT}.$(map) set from {_ALL}"
    )
    return raw_function(
        "held/remember",
        "# Notes what the entities of a plot hold",
        f"data modify {_ALL} set value {{}}",
        f"scoreboard players set {_SUM} 0",
        f"$scoreboard players set {IS_NOTING} $(is_noting)",
        _ANY_TYPE,
        f"{_EACH} {one}",
        f"$execute if data {_OF_THE_PLOT}.standing run function {keep} with {_OF_THE_PLOT}.standing",
        f"scoreboard players reset {IS_NOTING}",
        f"return run scoreboard players get {_SUM}",
    )


@build_time
def _handing_back() -> str:
    changes = (
        change
        for key in _CONTENTS
        for change in (
            f"execute if data {_ONE}.{key} run data modify entity @s {key} set from {_ONE}.{key}",
            f"execute if data {_WHOLE}.{key} unless data {_ONE}.{key} run data remove entity @s {key}",
        )
    )
    one = _with_its_label(
        "fill",
        "# Gives one of a map's entities what the one before it held",
        "$scoreboard players set #mgc.is_fixed <ns>.local $(is_fixed)",
        f"$execute if score #mgc.is_fixed <ns>.local matches 0 unless data {_ALL}.entity$(number) run return 0",
        f"data modify {_ONE} set value {{}}",
        f"$data modify {_ONE} set from {_ALL}.entity$(number)",
        *_READING,
        *(line for change in changes for line in (_ONLY_DATA, change)),
    )
    return raw_function(
        "held/hand_back",
        "# Gives the new entities of a plot what the old ones held",
        f'$data modify {_OF_THE_PLOT}.standing set value {{plot:$(plot),map:"$(map)"}}',
        f"$execute unless data {_OF_THE_PLOT}.$(map) run return 0",
        f"$data modify {_ALL} set from {_OF_THE_PLOT}.$(map)",
        _ANY_TYPE,
        f"{_EACH} {one}",
    )
