"""A recording as text and as JSON."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from mgc.profiler.recording import PHASES, UNITS, Phase, Recording, Tick
from mgc.sim.engine.tracing import OUTSIDE, UNWEIGHED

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
HEADINGS = tuple(f"{phase} {figure}" for phase in PHASES for figure in ("mean", "max"))
METHOD = (
    "The times are estimates, not measurements: the simulator's counts, weighed by timings that others have published "
    "for real servers (intsuc/worldless, MCJE-Tech-Community/Datapack-WIki, brianmcn/minecraft-map-manipulator). "
    "Changed blocks and forced chunks come on top of them."
)
MERGED = (
    "The compiler often makes one command of a line and the `if` or `for` around it, and then the inner line has the "
    "cost of both. An `if` that begins a loop over players may count for its `for`."
)
_LINES_SHOWN, _CAUSES_SHOWN = 15, 5
_SLOWEST_BLOCK, _SLOWEST_CHUNK = 35, 80_000
"""Microseconds, at the upper end of the published timings."""
_WITHOUT_A_LINE = {
    "tick": "(mgc's own: starts the pack's work in every tick)",
    "poll": "(mgc's own: looks for commands, clicks and logins)",
    "tasks": "(mgc's own: wakes the async functions that are due)",
    OUTSIDE: "(commands that the bots' script runs itself)",
}

type Lookup = Callable[[str], str]
"""Gives the Python text at `file:line`."""


class Line(NamedTuple):
    """Its figures are for each tick."""

    microseconds: float
    commands: float
    place: str


class Table(NamedTuple):
    """Figures for some lines."""

    title: str
    headings: tuple[str, ...]
    rows: list[tuple[tuple[str, ...], str]]
    """The figures, and the line that they are for."""
    note: str = ""


def code_at(place: str, source: Lookup) -> str:
    return source(place) if ".py:" in place else _WITHOUT_A_LINE.get(place, "(mgc's own: upkeep that no line asks for)")


def ranked(amounts: Mapping[str, float], most: int = _CAUSES_SHOWN) -> list[tuple[str, float]]:
    return sorted(amounts.items(), key=lambda item: (-round(item[1], 6), item[0]))[:most]


def _line(phase: Phase, place: str) -> Line:
    return Line(phase.per_tick(phase.time_by_line.get(place, 0)), phase.per_tick(phase.commands_by_line[place]), place)


def costliest_lines(phase: Phase) -> list[Line]:
    return [_line(phase, place) for place, _ in ranked(phase.time_by_line, _LINES_SHOWN)]


def _lines_with_blocks_or_chunks(phase: Phase) -> list[str]:
    """Each unit has its own ranking, so that neither crowds the other out."""
    places = (place for unit in UNWEIGHED for place, _ in ranked(phase.most_by_line[unit], _LINES_SHOWN))
    return list(dict.fromkeys(places))


def _possible_extra(phase: Phase) -> tuple[float, float]:
    """The microseconds that blocks and chunks may add to the mean tick, and to any one tick."""
    mean = _SLOWEST_BLOCK * phase.mean("blocks_changed") + _SLOWEST_CHUNK * phase.mean("chunks_forced")
    each = (_SLOWEST_BLOCK * cost.blocks_changed + _SLOWEST_CHUNK * cost.chunks_forced for cost in phase.ticks)
    return mean, max(each, default=0)


def when(tick: Tick) -> str:
    return f"tick {tick.number} of the run, {tick.during}"


def _worst_tick(title: str, phase: Phase) -> Table:
    tick = phase.worst_ticks["microseconds"]
    commands = tick.trace.by_line("commands")
    rows = ranked(tick.trace.by_line("microseconds"))
    return Table(
        f"{title}: {tick.cost.microseconds:,.0f} µs at {when(tick)}",
        ("µs", "commands"),
        [((f"{time:.2f}", f"{commands[place]:.0f}"), place) for place, time in rows],
    )


def tables(recording: Recording) -> list[Table]:
    """Those that have any rows."""
    playing, whole = recording.playing, recording.whole
    lines = costliest_lines(playing)
    found = [
        Table(
            "Costliest lines, for each tick of play",
            ("µs", "commands"),
            [((f"{line.microseconds:.2f}", f"{line.commands:.2f}"), line.place) for line in lines],
            MERGED,
        ),
        _worst_tick("The worst tick", whole),
    ]
    if playing.worst_ticks["microseconds"] is not whole.worst_ticks["microseconds"]:
        found.append(_worst_tick("The worst tick once play has begun", playing))
    rows = [
        (tuple(str(whole.most_by_line[unit][place]) for unit in UNWEIGHED), place)
        for place in _lines_with_blocks_or_chunks(whole)
    ]
    found.append(Table("Blocks changed and chunks forced, at most in one tick of the run", ("blocks", "chunks"), rows))
    return [table for table in found if table.rows]


def figures(recording: Recording) -> list[tuple[str, list[str]]]:
    phases: list[Phase] = [getattr(recording, name) for name in PHASES]
    return [
        (label, [cell for phase in phases for cell in (f"{phase.mean(unit):.1f}", f"{phase.worst(unit):.0f}")])
        for unit, label in LABELS.items()
    ]


def summary(recording: Recording) -> str:
    playing, size, bots = recording.playing, recording.size, len(recording.names)
    return (
        f"about {playing.mean('microseconds'):.1f} µs a tick in play, of the 50,000 that a tick lasts, "
        f"with {bots} {'bot' if bots == 1 else 'bots'} and an op on Minecraft {recording.version}. "
        f"That makes {bots + 1} players in play, and {bots} while idle, when the op is offline. "
        f"Of {len(playing.ticks)} ticks, {sum(playing.counted)} were in play. Rounds ended: {recording.rounds}. "
        f"The pack has {size.functions:,} functions, {size.commands:,} commands and {size.bytes:,} bytes."
    )


def warning(recording: Recording) -> str:
    """Empty unless blocks and chunks may take longer than all that the estimate covers."""
    (mean, _), (_, most) = _possible_extra(recording.playing), _possible_extra(recording.whole)
    extras = []
    if mean > recording.playing.mean("microseconds"):
        extras.append(f"{mean:,.0f} µs to the mean in play")
    if most > recording.whole.worst("microseconds"):
        extras.append(f"{most:,.0f} µs to a single tick")
    if not extras:
        return ""
    return (
        "Changed blocks and forced chunks may outweigh that estimate. By the slowest published timings, they could add "
        f"{', and '.join(extras)}. Their lines are listed last."
    )


def as_text(recording: Recording, source: Lookup) -> Iterator[str]:
    yield f"{recording.namespace}: {summary(recording)}"
    yield from filter(None, (warning(recording), METHOD))
    yield ""
    for label, cells in [("In a tick", HEADINGS), *figures(recording)]:
        yield f"{label:<30}" + "".join(f"{cell:>15}" for cell in cells)
    for table in tables(recording):
        yield ""
        yield table.title
        yield "".join(f"{heading:>10}" for heading in table.headings)
        for amounts, place in table.rows:
            start = "".join(f"{amount:>10}" for amount in amounts)
            yield f"{start}  {place:<34}  {code_at(place, source)[:64]}".rstrip()
        if table.note:
            yield table.note


def _lines_as_json(phase: Phase) -> list[dict[str, object]]:
    others = (_line(phase, place) for place in _lines_with_blocks_or_chunks(phase))
    return [
        {"line": place, "mean": round(commands, 3), "microseconds": round(microseconds, 3)}
        | {
            unit: {"mean": round(phase.per_tick(phase.counts_by_line[unit][place]), 3), "max": most}
            for unit in UNWEIGHED
            if (most := phase.most_by_line[unit][place])
        }
        for microseconds, commands, place in dict.fromkeys([*costliest_lines(phase), *others])
    ]


def _tick_as_json(tick: Tick, unit: str) -> dict[str, object]:
    lines = [{"line": place, unit: round(amount, 3)} for place, amount in ranked(tick.trace.by_line(unit))]
    return {"tick": tick.number, "lines": lines}


def as_json(recording: Recording) -> dict[str, object]:
    def described(phase: Phase) -> dict[str, object]:
        units = {unit: {"mean": round(phase.mean(unit), 3), "max": round(phase.worst(unit), 3)} for unit in UNITS}
        mean, most = _possible_extra(phase)
        return {
            **units.pop("commands"),
            "ticks": sum(phase.counted),
            **units,
            "possible_extra_microseconds": {"mean": round(mean, 3), "max": most},
            "lines": _lines_as_json(phase),
            "worst_ticks": {
                unit: _tick_as_json(phase.worst_ticks[unit], unit)
                for unit in ("microseconds", *UNWEIGHED)
                if phase.worst(unit)
            },
        }

    return {
        "game": recording.namespace,
        "minecraft": recording.version.name,
        "players": len(recording.names),
        "online": {"idle": len(recording.names), "playing": len(recording.names) + 1},
        "rounds": recording.rounds,
        "size": recording.size._asdict(),
        **{name: described(getattr(recording, name)) for name in PHASES},
    }
