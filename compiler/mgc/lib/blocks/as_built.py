"""Keeps what the containers and frames of maps were built with, since a sum cannot tell one sword from another."""

from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import build_time

__library__ = "inline"

HELD = "storage <ns>:mgc scratch.as_built.held"
"""Where `weighing` finds a compound with what one of them holds."""
IS_NOTING = "#mgc.is_noting <ns>.local"
"""While it is 1, what is weighed counts as built."""
_KNOWN, _IS_KNOWN = "storage <ns>:mgc saved.as_built", "#mgc.is_known <ns>.local"
_WEIGHT = 1_000_003


@build_time
def weighing() -> str:
    """A function that gives 0 if a map was built with those items, and otherwise a number that upsets any sum."""
    finding = raw_function(
        "as_built/find", "# Tells whether some items are known", f"$return run execute if data {_KNOWN}[$(held)]"
    )
    return raw_function(
        "as_built/weigh",
        "# Tells the items that a map was built with from any others",
        f"scoreboard players set {_IS_KNOWN} 0",
        f"execute store result score {_IS_KNOWN} run function {finding} with {HELD.removesuffix('.held')}",
        f"execute if score {_IS_KNOWN} matches 1.. run return 0",
        f"execute unless score {IS_NOTING} matches 1 run return {_WEIGHT}",
        f"data modify {_KNOWN} append from {HELD}",
        "return 0",
    )
