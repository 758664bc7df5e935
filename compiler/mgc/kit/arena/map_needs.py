"""Matches what an arena's class declares with the game's maps and its owner's, at build time."""

from typing import TYPE_CHECKING, Any

from mgc import Region, State
from mgc.base.diagnostics import NO_LINE, Span
from mgc.kit.arena.landmarks import MOST_MARKS, Landmark, Landmarks, Mark
from mgc.kit.arena.layouts import LOBBY, START, Layout, Need, how_many
from mgc.kit.arena.marker_names import MarkerNames, Wanted
from mgc.kit.arena.plot_places import Corners, Part
from mgc.kit.arena.plots import Plot
from mgc.lang.declarations import current
from mgc.lang.source_lines import is_named, line_of
from mgc.lib.support import map_files
from mgc.lowlevel import CompileError, after_import

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_MOST_MAPS = 100
_HOW_TO_SIGN = "Put a sign on each place, with the name in square brackets and nothing else on that line."
_HOW_TO_MARK = 'A plot takes `lobby=Pos(…)`, `start=Pos(…)` and `markers=[("name", Pos(…))]`.'


def own_plots(arena: type[Arena[Any]]) -> tuple[Plot, ...]:
    given: object = arena.plot
    plots = tuple(given) if isinstance(given, tuple | list) else (given,)
    if not plots or not all(isinstance(plot, Plot) for plot in plots):
        hint = "Write `Plot(width, height, depth, blueprint, lobby, start)`."
        if files := [plot for plot in plots if isinstance(plot, str)]:
            hint = f'Write `Plot.load("{files[0]}")`.'
        raise CompileError(f"an arena's `plot` is a `Plot`, and not {given!r}", hint, line_of(arena, "plot"))
    return plots


class MapNeeds:
    def __init__(self, arena: Arena[Any], parts: list[State]) -> None:
        self._kind = type(arena)
        own, span = own_plots(self._kind), line_of(self._kind, "plot")
        maps = [*((plot, span) for plot in own), *_added_plots()]
        self.parts: dict[Need, Part] = {LOBBY: arena.lobby_point, START: arena.start_point}
        self.parts |= filter(None, map(self._need_of, parts))
        names = MarkerNames([need.wanted for need in self.parts])
        self.own_count = len(own)
        self.layouts = tuple(
            Layout(plot, list(self.parts), names, span, is_own=number < len(own))
            for number, (plot, span) in enumerate(maps)
        )
        for need, part in list(self.parts.items()):
            is_marked = any(layout.marks[need] for layout in self.layouts)
            if isinstance(part, Corners) and not (need.least or part.region._is_optional or is_marked):
                del self.parts[need]
                for corner in (part.first, part.second):  # The game spans it, so no arena gets these.
                    current().states.remove(corner)
        map_files.list_signs([(names.usual(need.wanted), self._asked_for(need)) for need in self.parts])
        after_import(self._check)

    def _asked_for(self, need: Need) -> str:
        if need is START and any(other.is_a_spawn for other in self.parts):
            return "One or more, unless two sides have a spawn"
        return how_many(need)

    def _need_of(self, part: State) -> tuple[Need, Part] | None:
        path = part._state_key
        if isinstance(part, Landmark):
            places = [part._on_plot] if part._on_plot else []
            usual = tuple(Mark(int(at.x), int(at.y), int(at.z), part._yaw_on_plot) for at in places)
            most = MOST_MARKS if part._is_a_spawn else 1
            return Need(Wanted(path, most > 1, part._marker), part._places_needed, most, usual, part._is_a_spawn), part
        if isinstance(part, Landmarks):
            usual = tuple(Mark(int(at.x), int(at.y), int(at.z)) for at in part._on_plot)
            return Need(Wanted(path, True, part._marker), part._places_needed, MOST_MARKS, usual), part
        if isinstance(part, Region) and part._fixed is None and not path.rpartition(".")[2].startswith("_"):
            is_optional = part._is_optional or is_named(self._kind.__module__, "span")
            return Need(Wanted(path, True), 0 if is_optional else 2, 2), Corners(part, optional=is_optional)
        return None

    def _is_left_to_admins(self, layout: Layout) -> bool:
        """A game's only plot, if it is made by code and has no markers, may leave landmarks to be set in the game."""
        return self.own_count == 1 and layout is self.layouts[0] and not (layout.plot._file or layout.plot.markers)

    def _check(self) -> None:
        if len(self.layouts) > _MOST_MAPS:
            raise CompileError(f"a game has at most {_MOST_MAPS} maps", "", self.layouts[_MOST_MAPS].span)
        lines: list[str] = []
        hints: list[str] = []
        faulty: list[Layout] = []
        for number, layout in enumerate(self.layouts):
            _refuse_a_twin(layout, self.layouts[:number])
            is_lenient = self._is_left_to_admins(layout)
            lacks = [lack for need, lack in layout.lacks.items() if need in (LOBBY, START) or not is_lenient]
            if lacks:
                lines.append(f"{layout.plot._title} lacks {_listed(lacks)}")
                hints.append(_HOW_TO_SIGN if layout.plot._file else _HOW_TO_MARK)
            lines += [f"{layout.plot._title}: {fault}" for fault in layout.faults]
            hints += layout.faults.values()
            faulty += [layout] * bool(lacks or layout.faults)
        if faulty:
            hints += ["Then save the map again."] * any(layout.plot._file for layout in faulty)
            raise CompileError("\n  ".join(lines), " ".join(dict.fromkeys(hints)), faulty[0].span)
        for layout in self.layouts:
            layout.warn()


def _added_plots() -> list[tuple[Plot, Span]]:
    found = []
    for path, span in map_files.added_by_the_owner():
        try:
            found.append((Plot.load(path.absolute()), span or NO_LINE))
        except CompileError as mistake:
            mistake.span = span or NO_LINE
            after_import(lambda mistake=mistake: _raise(mistake))  # type: ignore[misc]
    return found


def _raise(mistake: CompileError) -> None:
    raise mistake


def _refuse_a_twin(layout: Layout, earlier: tuple[Layout, ...]) -> None:
    for other in earlier:
        if other.key == layout.key or other.name.lower() == layout.name.lower():
            hint = "Rename one of the files." if layout.plot._file else 'Give each plot its own `name="…"`.'
            message = f"{other.plot._title} and {layout.plot._title} have the same name"
            raise CompileError(message if layout.plot.name else "several plots have no name", hint, layout.span)


def _listed(things: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), things[-1]))) if things else ""
