"""Resource ids, and the fixed vocabularies that are the same in every supported release."""

import re
from functools import lru_cache

RESOURCE_ID = re.compile(r"(?:[a-z0-9_.-]+:)?[a-z0-9_./-]+")

COLORS = {
    "black": 0x000000,
    "dark_blue": 0x0000AA,
    "dark_green": 0x00AA00,
    "dark_aqua": 0x00AAAA,
    "dark_red": 0xAA0000,
    "dark_purple": 0xAA00AA,
    "gold": 0xFFAA00,
    "gray": 0xAAAAAA,
    "dark_gray": 0x555555,
    "blue": 0x5555FF,
    "green": 0x55FF55,
    "aqua": 0x55FFFF,
    "red": 0xFF5555,
    "light_purple": 0xFF55FF,
    "yellow": 0xFFFF55,
    "white": 0xFFFFFF,
}
TEXT_FORMATS = ("bold", "italic", "underlined", "strikethrough", "obfuscated")
GAME_MODES = ("survival", "creative", "adventure", "spectator")
RESTRAINTS = {
    "frozen": ("movement_speed", "jump_strength", "knockback_resistance"),
    "hands_off": ("entity_interaction_range", "block_interaction_range"),
    "unlocatable": ("waypoint_transmit_range", "waypoint_receive_range"),
}
"""The attributes behind walking, jumping and being pushed, those behind clicking, and those of the locator bar."""
NOT_SUMMONABLE = ("minecraft:player", "minecraft:fishing_bobber")
DIMENSIONS = ("minecraft:overworld", "minecraft:the_nether", "minecraft:the_end")


@lru_cache(maxsize=8192)
def qualified(resource: str) -> str:
    """The id with its namespace spelled out. A tag keeps its `#`."""
    if resource.startswith("#"):
        return "#" + qualified(resource[1:])
    namespace, colon, path = resource.rpartition(":")
    return f"{namespace if colon and namespace else 'minecraft'}:{path}"


READ_AT_START = (
    *("chat_type", "dialog", "enchantment", "damage_type", "dimension", "dimension_type", "test_environment"),
    *("banner_pattern", "instrument", "jukebox_song", "painting_variant", "trim_material", "trim_pattern"),
    *("timeline", "world_clock", "trade_set", "villager_trade", "worldgen/biome"),
    "tags/dialog",
)
"""`/reload` leaves these as they were."""
