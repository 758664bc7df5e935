"""What a block entity saves of the keys that nobody has set. Any other key of these kinds is absent."""

from mgc.minecraft.nbt import Byte, Compound, Float, IntArray, Long, Short

DEFAULTS: dict[str, Compound] = {
    "brewing_stand": {"BrewTime": Short(0), "Fuel": Byte(0)},
    "crafter": {"crafting_ticks_remaining": 0, "disabled_slots": IntArray(), "triggered": 0},
    "chiseled_bookshelf": {"last_interacted_slot": -1},
    "shelf": {"align_items_to_bottom": Byte(0)},
    "structure_block": {
        **dict.fromkeys(("name", "author", "metadata"), ""),
        **dict.fromkeys(("posX", "posZ", "sizeX", "sizeY", "sizeZ"), 0),
        **dict.fromkeys(("strict", "powered", "showair"), Byte(0)),
        **dict.fromkeys(("ignoreEntities", "showboundingbox"), Byte(1)),
        "posY": 1,
        "rotation": "NONE",
        "mirror": "NONE",
        "mode": "DATA",
        "integrity": Float(1),
        "seed": Long(0),
    },
    **{kind: {} for kind in ("skull", "banner", "lectern")},
}
