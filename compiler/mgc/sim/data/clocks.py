"""The world's clocks, and the timelines that divide them. Before 26.1 there is only the overworld's."""

from typing import TYPE_CHECKING, Any

from mgc.minecraft.releases.names import DIMENSIONS, qualified
from mgc.minecraft.releases.versions import V26_1
from mgc.sim.errors import CommandFailed
from mgc.sim.state.level import Level

if TYPE_CHECKING:
    from mgc.sim.state.world import World

OVERWORLD = "minecraft:overworld"
type Clock = dict[str, Any]


def named(world: World, name: str) -> Clock:
    """One that nobody has looked at yet has run for as long as time has."""
    name = qualified(name)
    return world.clock if name == OVERWORLD else world.clocks.setdefault(name, dict(world.clocks[""]))


def default_of(world: World, level: Level) -> str:
    if world.version < V26_1:
        return OVERWORLD
    kind = level.name if level.name in DIMENSIONS else world.resources.json("dimension", level.name)["type"]
    name = world.resources.inline_or_named("dimension_type", kind).get("default_clock")
    if name is None and isinstance(kind, str) and not world.resources.file("dimension_type", qualified(kind)):
        name = {"minecraft:the_nether": None, "minecraft:the_end": "the_end"}.get(qualified(kind), OVERWORLD)
    if name is None:
        raise CommandFailed(f"There is no default clock in the dimension {level.name}")
    return qualified(name)


def advance(world: World) -> None:
    for clock in (world.clock, *world.clocks.values()):
        if not clock["paused"]:
            clock["time"] += clock["rate"]


def next_time_at(world: World, clock: str, marker: str) -> int:
    """A clock moves forward to a marker that repeats."""
    now = int(named(world, clock)["time"])
    for timeline in (world.resources.json("timeline", name) for name in world.resources.every("timeline")):
        markers = {qualified(name): at for name, at in timeline.get("time_markers", {}).items()}
        if qualified(timeline["clock"]) == clock and marker in markers:
            ticks = int(markers[marker]["ticks"] if isinstance(markers[marker], dict) else markers[marker])
            period = timeline.get("period_ticks")
            return now + int((ticks - now) % period or period) if period else ticks
    raise CommandFailed(f"Time marker {marker} does not exist for clock {clock}")
