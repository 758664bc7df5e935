"""Names that older releases or other editions use, where the current one is too different to guess from spelling."""

_RENAMES = {
    "doDaylightCycle": "advance_time",
    "doWeatherCycle": "advance_weather",
    "naturalRegeneration": "natural_health_regeneration",
    "doMobSpawning": "spawn_mobs",
    "doImmediateRespawn": "immediate_respawn",
    "spawnRadius": "respawn_radius",
    "announceAdvancements": "show_advancement_messages",
    "maxCommandChainLength": "max_command_sequence_length",
    "doMobLoot": "mob_drops",
    "doTileDrops": "block_drops",
    "doEntityDrops": "entity_drops",
    "doInsomnia": "spawn_phantoms",
    "swiftness": "speed",
    "grass": "short_grass",
    "grass_path": "dirt_path",
    "chain": "iron_chain",
    "scute": "turtle_scute",
    "zombie_pigman": "zombified_piglin",
    "sweeping": "sweeping_edge",
    "void": "out_of_world",
    "belowName": "below_name",
    "clickEvent": "click_event",
    "hoverEvent": "hover_event",
    "HandItems": "equipment",
    "ArmorItems": "equipment",
    "HandDropChances": "drop_chances",
    "ArmorDropChances": "drop_chances",
    "ActiveEffects": "active_effects",
    "Attributes": "attributes",
    "Count": "count",
    "tag": "components",
    "plus": "add",
}


def renamed(name: str) -> str:
    return _RENAMES.get(name, "")
