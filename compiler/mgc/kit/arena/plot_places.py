"""Puts an arena's points, landmarks and regions where the map on its plot has them."""

import random
from typing import TYPE_CHECKING, Any

from mgc import Region, saved
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.arena.landmarks import Landmark, Landmarks, Mark, PlotSpot
from mgc.kit.arena.layouts import START, Layout, Need
from mgc.kit.arena.plots import COURTYARD
from mgc.kit.common.members import Member
from mgc.lib.support.obstacles import if_obstacle
from mgc.lowlevel import query, shared

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"


class Corners:
    """The two landmarks that give a region its box."""

    def __init__(self, region: Region, *, optional: bool) -> None:
        self.region, self.first, self.second = region, Landmark(optional=optional), Landmark(optional=optional)


type Part = PlotSpot | Landmarks | Corners


class _Places:
    """Those of one map, in a form that compiled code can go through."""

    def __init__(self, layout: Layout, parts: dict[Need, Part], starts: Landmarks | None) -> None:
        self.spots: tuple[tuple[PlotSpot, Mark | None], ...] = ()
        self.lists: tuple[tuple[Landmarks, tuple[Mark, ...]], ...] = ()
        if starts is not None:
            self.lists += ((starts, layout.marks[START]),)
        for need, part in parts.items():
            marks = (*layout.marks[need], None, None)
            if isinstance(part, Landmarks):
                self.lists += ((part, layout.marks[need]),)
            elif isinstance(part, Corners):
                self.spots += ((part.first, marks[0]), (part.second, marks[1]))
            else:
                self.spots += ((part, marks[0]),)
                if isinstance(part, Landmark) and part._spawns is not None:
                    self.lists += ((part._spawns, layout.marks[need]),)


class PlotPlaces(AddOn):
    key: int = saved(0)
    """That of the map for which they were last placed, in the box below."""
    _x: int = saved(0)
    _y: int = saved(0)
    _z: int = saved(0)
    _width: int = saved(0)
    _depth: int = saved(0)

    def __init__(self, arena: Arena[Any], parts: dict[Need, Part], layouts: tuple[Layout, ...]) -> None:
        super().__init__()
        self._arena = arena
        self._starts = Landmarks(least=0) if any(len(layout.marks[START]) > 1 for layout in layouts) else None
        self._maps = tuple(_Places(layout, parts, self._starts) for layout in layouts)
        self._keys = tuple(layout.key for layout in layouts)
        self._spots = tuple(spot for spot, _ in self._maps[0].spots)
        self._can_change = layouts[-1].plot is not COURTYARD
        self.lists = tuple(part for part in parts.values() if isinstance(part, Landmarks))
        self.regions = tuple(part for part in parts.values() if isinstance(part, Corners))

    @property
    def name(self) -> str:
        """The map's, or the arena's if players are not told the map's."""
        blocks = self._arena._map
        if blocks.names and blocks.has_a_plot and not blocks.is_kept:
            return blocks.names[self._number]
        return self._arena.name

    @property
    def shown_name(self) -> str:
        """For players. Where all arenas are on one blueprint, its name would tell them nothing."""
        blocks = self._arena._map
        return self.name if blocks.picker or blocks._wanted.has_files else self._arena.name

    @property
    def _number(self) -> int:
        return self._arena._map.choice if len(self._maps) > 1 else 0

    def recover(self) -> None:
        """A new build may have moved some or added some, and left the blocks as they were."""
        if not self._arena.playing:
            self.catch_up()

    def catch_up(self) -> None:
        blocks = self._arena._map
        if blocks.owns_plot and blocks.has_a_plot:
            if self._width == 0:  # The first release has built it.
                self._note_the_box()
            if blocks.has_its_design:
                self._place(False)

    def furnish(self) -> None:
        """The plot has just been built, or replaced."""
        self._place(True)

    @shared
    def _place(self, has_new_blocks: bool) -> None:
        plot, key = self._arena._map.plot, self._keys[self._number]
        is_the_same = (self.key == key or not has_new_blocks) and self._x == plot.x and self._z == plot.z
        if has_new_blocks:
            for spot in self._spots:
                spot.placed &= self._may_stay(spot.x, spot.y, spot.z, is_the_same)
            for marks in self.lists:
                marks._is_by_hand &= is_the_same
        for number, places in enumerate(self._maps):
            if self._number == number:
                self._lay_out(places)
        self.span_the_regions()
        self.key = key
        self._note_the_box()

    def _note_the_box(self) -> None:
        plot = self._arena._map.plot
        self._x, self._y, self._z, self._width, self._depth = plot.x, plot.y, plot.z, plot.width, plot.depth

    def _may_stay(self, x: int, y: int, z: int, is_the_same: bool) -> bool:
        """A place away from the plot may. One on it needs the same map, and room to stand."""
        is_away = not (0 <= x - self._x < self._width and 0 <= z - self._z < self._depth and y >= self._y)
        return is_away or (self._can_change and is_the_same and _has_room_to_stand(x, y, z))

    def _lay_out(self, places: _Places) -> None:
        plot, data = self._arena._map.plot, self._arena._map._wanted.as_data
        for spot, mark in places.spots:
            if mark is None:
                spot.placed &= not spot._is_as_given
            else:
                spot._follow(plot.x + data(mark.x), plot.y + data(mark.y), plot.z + data(mark.z), data(mark.yaw))
        for marks, offsets in places.lists:
            marks._follow(offsets, plot.x, plot.y, plot.z)

    def span_the_regions(self) -> None:
        for corners in self.regions:
            if corners.first.placed and corners.second.placed:
                corners.region.span(corners.first, corners.second)
            else:
                corners.region.forget()

    def forget(self) -> None:
        for spot in self._spots:
            spot.placed = False
        for marks, _ in self._maps[0].lists:
            marks._clear(False)
        self.span_the_regions()

    def are_all_set(self) -> bool:
        for landmark in self._arena._map.landmarks:
            if not (landmark._is_optional or landmark.placed):
                return False
        return all(len(marks) >= marks._places_needed for marks in self.lists)

    def _started(self) -> None:
        if self._starts is not None and self._has_several_starts(self._starts):
            # Those who have to share a start come one after another, so that it is looked up once.
            places, count = len(self._starts), len(self._arena.players)
            turn, room = random.randrange(places), max(count, places)
            start = self._starts[turn]
            for player in self._arena.players:
                if room <= 0:
                    turn, room = turn + 1, room + max(count, places)
                    start = self._starts[turn % places]
                room -= places
                start._receive(player)

    def _respawned(self, player: Member) -> None:
        if self._starts is not None and self._has_several_starts(self._starts):
            random.choice(self._starts)._receive(player)

    def _has_several_starts(self, starts: Landmarks) -> bool:
        """A start point that an admin has set stands for them all."""
        return len(starts) > 1 and self._arena.start_point._is_as_given


def _has_room_to_stand(x: int, y: int, z: int) -> bool:
    at, blocked = t"in minecraft:overworld positioned {x} {y} {z}", if_obstacle()
    has_floor = query(t"execute unless block ~ ~-1 ~ #minecraft:air", context=at) > 0
    return has_floor and not query(t"execute positioned ~ ~1 ~ {blocked:raw}", context=at)
