"""Game rules and their defaults."""

RULE_DEFAULTS: dict[str, bool | int] = {
    **dict.fromkeys(("immediate_respawn", "keep_inventory", "lava_source_conversion", "limited_crafting"), False),
    **dict.fromkeys(("reduced_debug_info", "tnt_explosion_drop_decay", "universal_anger"), False),
    "fire_spread_radius_around_player": 128,
    "max_block_modifications": 32768,
    "max_command_forks": 65536,
    "max_command_sequence_length": 65536,
    "max_entity_cramming": 24,
    "max_minecart_speed": 8,
    "max_snow_accumulation_height": 1,
    "players_nether_portal_creative_delay": 0,
    "players_nether_portal_default_delay": 80,
    "players_sleeping_percentage": 100,
    "random_tick_speed": 3,
    "respawn_radius": 10,
}
"""Every other rule is on."""


class Rules(dict[str, int]):
    def __missing__(self, name: str) -> int:
        return RULE_DEFAULTS.get(name, True)
