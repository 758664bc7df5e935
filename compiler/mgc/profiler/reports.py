"""A recording as text and as JSON."""

from collections.abc import Callable, Iterator

from mgc.profiler.recording import UNITS, Phase, Recording

LABELS = {
    "commands": "Commands",
    "budget": "Command budget used",
    "entities_visited": "Entities visited by selectors",
    "entity_reads": "Entity NBT reads",
    "entity_writes": "Entity NBT writes",
    "macro_misses": "Macro cache misses",
    "conditions": "Conditions evaluated",
    "blocks_changed": "Blocks changed",
    "blocks_compared": "Blocks compared",
    "chunks_forced": "Chunks forced",
}
_LINES_SHOWN = 15

type Lookup = Callable[[str], str]
"""Gives the Python text at `file:line`."""


def costliest_lines(phase: Phase, source: Lookup) -> list[tuple[float, str, str]]:
    ranked = sorted(phase.lines.items(), key=lambda item: (-item[1], item[0]))[:_LINES_SHOWN]
    return [(phase.per_tick(commands), place, source(place)) for place, commands in ranked]


def figures(recording: Recording) -> list[tuple[str, tuple[str, str, str, str]]]:
    idle, playing = recording.idle, recording.playing
    return [
        (
            LABELS[unit],
            (f"{idle.mean(unit):.1f}", f"{idle.worst(unit)}", f"{playing.mean(unit):.1f}", f"{playing.worst(unit)}"),
        )
        for unit in UNITS
    ]


def summary(recording: Recording) -> str:
    playing = recording.playing
    return (
        f"Minecraft {recording.version}, {len(recording.names)} players. Of {len(playing.ticks)} ticks, "
        f"{sum(playing.counted)} were in play. Rounds ended: {recording.rounds}. "
        "These are counts from the simulator, not times on a server."
    )


def as_text(recording: Recording, source: Lookup) -> Iterator[str]:
    yield f"{recording.namespace}: {summary(recording)}"
    yield ""
    for label, cells in [
        ("In a tick", ("idle mean", "idle worst", "playing mean", "playing worst")),
        *figures(recording),
    ]:
        yield f"{label:<30}" + "".join(f"{cell:>15}" for cell in cells)
    yield ""
    yield "Costliest lines, in commands for each tick of play"
    for mean, place, text in costliest_lines(recording.playing, source):
        yield f"{mean:8.2f}  {place:<34}  {text[:80]}".rstrip()


def as_json(recording: Recording, source: Lookup) -> dict[str, object]:
    def described(phase: Phase) -> dict[str, object]:
        units = {unit: {"mean": round(phase.mean(unit), 3), "max": phase.worst(unit)} for unit in UNITS}
        lines = [{"line": place, "mean": round(mean, 3)} for mean, place, _ in costliest_lines(phase, source)]
        return {**units.pop("commands"), "ticks": sum(phase.counted), **units, "lines": lines}

    return {
        "game": recording.namespace,
        "minecraft": recording.version.name,
        "players": len(recording.names),
        "rounds": recording.rounds,
        "idle": described(recording.idle),
        "playing": described(recording.playing),
    }
