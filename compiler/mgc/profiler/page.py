"""A recording as one web page that needs no other file."""

from collections import defaultdict
from dataclasses import asdict, dataclass
from functools import partial

import jinja2

from mgc.base import bundled
from mgc.profiler import reports
from mgc.profiler.recording import UNITS, Phase, Recording
from mgc.sim.engine.tracing import Path

_NARROWEST = 0.002
"""Of the flame graph's width."""


@dataclass(frozen=True)
class Flame:
    name: str
    depth: int
    start: float
    share: float
    mean: float


def flames(phase: Phase) -> list[Flame]:
    totals: defaultdict[Path, float] = defaultdict(float)
    for path, microseconds in phase.time_by_path.items():
        for depth in range(len(path)):
            totals[path[: depth + 1]] += microseconds
    whole, found = sum(phase.time_by_path.values()) or 1, []
    free: dict[Path, float] = {(): 0}
    for path in sorted(totals, key=lambda path: (len(path), -totals[path], path)):
        share = totals[path] / whole
        free[path] = free[path[:-1]]
        free[path[:-1]] += share
        if share >= _NARROWEST:
            found.append(Flame(path[-1], len(path) - 1, free[path], share, phase.per_tick(totals[path])))
    return found


def as_html(recording: Recording, source: reports.Lookup) -> str:
    loader = jinja2.FileSystemLoader(bundled.folder("templates"))
    templates = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    playing = recording.playing
    return templates.get_template("profile.html.jinja").render(
        game=recording.namespace,
        summary=reports.summary(recording),
        warning=reports.warning(recording),
        method=reports.METHOD,
        headings=reports.HEADINGS,
        figures=reports.figures(recording),
        labels=reports.LABELS,
        flames=flames(playing),
        tables=reports.tables(recording),
        code_at=partial(reports.code_at, source=source),
        data={
            "series": {unit: [round(getattr(cost, unit), 1) for cost in playing.ticks] for unit in UNITS},
            "counted": [int(counts) for counts in playing.counted],
            "first": len(recording.whole.ticks) - len(playing.ticks),
            "names": recording.names,
            "sceneries": [asdict(scenery) for scenery in recording.sceneries],
            "frames": sorted(recording.frames.items()),
        },
    )
