"""A recording as text and as JSON."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mgc.profiler.recording import PHASES, UNITS, Phase, Recording

LABELS = {
    "microseconds": "Estimated microseconds",
    "blocks_changed": "Blocks changed",
    "chunks_forced": "Chunks forced",
    "commands": "Commands",
    "budget": "Command budget used",
    "entities_visited": "Entities tested by selectors",
    "entities_skipped": "Entities skipped by selectors",
    "entity_reads": "Entity NBT reads",
    "player_reads": "Of those, of players",
    "entity_writes": "Entity NBT writes",
    "storage_uses": "Uses of storage",
    "macro_calls": "Macro calls",
    "macro_misses": "Macro cache misses",
    "conditions": "Conditions evaluated",
    "blocks_compared": "Blocks compared",
}
HEADINGS = tuple(f"{phase} {figure}" for phase in PHASES for figure in ("mean", "worst"))
METHOD = (
    "The times are estimates, not measurements: the simulator's counts, weighed by timings that others have published "
    "for real servers (intsuc/worldless, MCJE-Tech-Community/Datapack-WIki, brianmcn/minecraft-map-manipulator). "
    "Changed blocks and forced chunks come on top of them."
)
_LINES_SHOWN = 15

type Lookup = Callable[[str], str]
"""Gives the Python text at `file:line`."""


class Line(NamedTuple):
    """Its figures are for each tick."""

    microseconds: float
    commands: float
    place: str


def costliest_lines(phase: Phase) -> list[Line]:
    ranked = sorted(phase.time_by_line.items(), key=lambda item: (-round(item[1], 6), item[0]))[:_LINES_SHOWN]
    return [Line(phase.per_tick(time), phase.per_tick(phase.commands_by_line[place]), place) for place, time in ranked]


def figures(recording: Recording) -> list[tuple[str, list[str]]]:
    phases: list[Phase] = [getattr(recording, name) for name in PHASES]
    return [
        (label, [cell for phase in phases for cell in (f"{phase.mean(unit):.1f}", f"{phase.worst(unit):.0f}")])
        for unit, label in LABELS.items()
    ]


def summary(recording: Recording) -> str:
    playing, size = recording.playing, recording.size
    return (
        f"about {playing.mean('microseconds'):.1f} µs a tick in play, of the 50,000 that a tick lasts, "
        f"with {len(recording.names)} players on Minecraft {recording.version}. "
        f"Of {len(playing.ticks)} ticks, {sum(playing.counted)} were in play. Rounds ended: {recording.rounds}. "
        f"The pack has {size.functions:,} functions, {size.commands:,} commands and {size.bytes:,} bytes."
    )


def as_text(recording: Recording, source: Lookup) -> Iterator[str]:
    yield f"{recording.namespace}: {summary(recording)}"
    yield METHOD
    yield ""
    for label, cells in [("In a tick", HEADINGS), *figures(recording)]:
        yield f"{label:<30}" + "".join(f"{cell:>15}" for cell in cells)
    yield ""
    yield "Costliest lines, for each tick of play"
    yield f"{'µs':>8}{'commands':>10}"
    for microseconds, commands, place in costliest_lines(recording.playing):
        yield f"{microseconds:8.2f}{commands:10.2f}  {place:<34}  {source(place)[:64]}".rstrip()


def as_json(recording: Recording) -> dict[str, object]:
    def described(phase: Phase) -> dict[str, object]:
        units = {unit: {"mean": round(phase.mean(unit), 3), "max": round(phase.worst(unit), 3)} for unit in UNITS}
        lines = [
            {"line": place, "mean": round(commands, 3), "microseconds": round(microseconds, 3)}
            for microseconds, commands, place in costliest_lines(phase)
        ]
        return {**units.pop("commands"), "ticks": sum(phase.counted), **units, "lines": lines}

    return {
        "game": recording.namespace,
        "minecraft": recording.version.name,
        "players": len(recording.names),
        "rounds": recording.rounds,
        "size": recording.size._asdict(),
        **{name: described(getattr(recording, name)) for name in PHASES},
    }
