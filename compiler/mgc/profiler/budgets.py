"""Holds a recording's figures against limits, and names the lines behind those that are over."""

from collections.abc import Iterable, Iterator, Mapping

from mgc.base.diagnostics import Diagnostic, did_you_mean
from mgc.profiler import reports
from mgc.profiler.recording import PHASES, UNITS, Phase, Recording
from mgc.profiler.size import Size
from mgc.sim.engine.tracing import UNWEIGHED

_STATISTICS = ("mean", "max")


def _name(phase: str, unit: str, statistic: str) -> str:
    return f"{phase}.{statistic}" if unit == "commands" else f"{phase}.{unit}.{statistic}"


_OF_TICKS = {
    _name(phase, unit, statistic): (phase, unit, statistic)
    for phase in PHASES
    for unit in UNITS
    for statistic in _STATISTICS
}
FIGURES = (*_OF_TICKS, *(f"size.{figure}" for figure in Size._fields))


def hint_for(figure: str) -> str:
    """For a name that is not among the `FIGURES`. The parts that it leaves out are filled in with the likeliest."""
    words = {"max" if word == "worst" else word for word in figure.split(".")}
    if not words <= {*PHASES, *UNITS, *_STATISTICS}:
        return did_you_mean(figure, FIGURES) or "Write `playing.microseconds.mean`, `idle.max` or `size.bytes`."
    unit = min(words.intersection(UNITS), default="commands")
    phase, statistic = ("whole", "max") if unit in UNWEIGHED else ("playing", "mean")
    phase = min(words.intersection(PHASES), default=phase)
    return f"Did you mean `{_name(phase, unit, min(words.intersection(_STATISTICS), default=statistic))}`?"


def units_of(figures: Iterable[str]) -> set[str]:
    """The units that `excesses` needs the recording to follow."""
    return {_OF_TICKS[figure][1] for figure in figures if figure in _OF_TICKS}


def excesses(recording: Recording, limits: Mapping[str, float], source: reports.Lookup) -> list[Diagnostic]:
    found = []
    for figure, limit in limits.items():
        if figure in _OF_TICKS:
            name, unit, statistic = _OF_TICKS[figure]
            phase: Phase = getattr(recording, name)
            value = phase.mean(unit) if statistic == "mean" else phase.worst(unit)
            causes = "\n".join(_causes(phase, unit, statistic, source))
        else:
            value, causes = getattr(recording.size, figure.removeprefix("size.")), ""
        if value > limit:
            message = f"{figure} is {round(value, 3):.10g}, which is over its budget of {limit:.10g}"
            found.append(Diagnostic(message, hint=causes))
    return found


def _causes(phase: Phase, unit: str, statistic: str, source: reports.Lookup) -> Iterator[str]:
    if statistic == "mean":
        yield "These lines add the most to the mean:"
        amounts = [(place, phase.per_tick(total)) for place, total in reports.ranked(phase.by_line(unit))]
    else:
        tick = phase.worst_ticks[unit]
        yield f"That was {reports.when(tick)}. These lines added the most to it:"
        amounts = reports.ranked(tick.trace.by_line(unit))
    for place, amount in amounts:
        yield f"{round(amount, 2):12.10g}  {place}  {reports.code_at(place, source)[:64]}".rstrip()
