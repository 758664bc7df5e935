"""Which items answer a right click with code of their own. The game then ignores their `consumable` component."""

import re

_OWN_USE = re.compile(
    r"minecraft:(bow|crossbow|trident|fishing_rod|spyglass|goat_horn|map|lily_pad|frogspawn"
    r"|snowball|wind_charge|firework_rocket|ender_(pearl|eye)|(splash|lingering)_potion|(glass|experience)_bottle"
    r"|(blue_|brown_|\w+_spawn_)?egg|(knowledge|writable|written)_book|(?!milk_|powder_snow_)\w*bucket"
    r"|\w*bundle|\w+_(boat|raft|on_a_stick))"
)


def has_own_use(item: str) -> bool:
    return bool(_OWN_USE.fullmatch(item))
