"""What an op can do to arenas. Each action is an exported function, and the control panel calls the same ones."""

from typing import TYPE_CHECKING, Any

from mgc import Game, Spot, Styled, Text, reply, reset, running
from mgc.kit.arena.landmarks import MOST_MARKS, Landmarks
from mgc.kit.arena.map_sites import Job
from mgc.kit.arena.sky_sites import Search, explain
from mgc.kit.common.members import refuse
from mgc.lang.instances import Instances
from mgc.lang.players import answer
from mgc.lang.state import settings_of
from mgc.lang.strings.pieces import size_of
from mgc.lang.winding_down import is_uninstalling
from mgc.lib.support import command_source, map_files
from mgc.lowlevel import shared

if TYPE_CHECKING:
    from mgc.kit.arena.menu import Menu
    from mgc.kit.arena.plots import Plot
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_LONGEST_NAME = 32


class Point:
    """One of an arena's spots, as an op sets it."""

    def __init__(self, admin_actions: ArenaAdmin, key: str, label: str, spot: Spot) -> None:
        self.admin_actions, self.path, self.label, self.spot = admin_actions, f"set/{key}", label, spot

    @property
    def button(self) -> Text:
        return t"{self.label} is here"

    def set(self, arena: int) -> bool:
        """Puts this point of the arena where you stand and look."""
        actions = self.admin_actions
        return actions.locates_for(arena) and actions.instances.visit(arena, self._place)

    def _place(self) -> bool:
        self.spot._place_as(command_source.SOURCE)
        self.admin_actions.arena._map.places.span_the_regions()
        self.admin_actions.arena._map.follow_the_points()
        answer(t"{self.label} of {self.admin_actions.arena.name:yellow} is now here.")
        self.admin_actions.say_what_is_missing()
        return True


class NewMark:
    """Adds to one of an arena's `Landmarks`."""

    def __init__(self, admin_actions: ArenaAdmin, marks: Landmarks) -> None:
        self.admin_actions, self.marks, self.path = admin_actions, marks, f"add/{marks._name}"
        self.button = t"Add this place to the {marks._label}"

    def set(self, arena: int) -> bool:
        """Adds the place where you stand and look to these landmarks of the arena."""
        actions = self.admin_actions
        return actions.locates_for(arena) and actions.instances.visit(arena, self._add)

    def _add(self) -> bool:
        if len(self.marks) >= MOST_MARKS:
            return refuse(t"There can be {MOST_MARKS} of a kind at most.")
        self.marks._add_as(command_source.SOURCE)
        self.admin_actions.arena._map.follow_the_points()
        answer(t"This is number {len(self.marks)} of the {self.marks._label}.")
        self.admin_actions.say_what_is_missing()
        return True


class NoMarks:
    """Empties one of an arena's `Landmarks`."""

    def __init__(self, admin_actions: ArenaAdmin, marks: Landmarks) -> None:
        self.admin_actions, self.marks, self.path = admin_actions, marks, f"clear/{marks._name}"
        self.button = t"Forget the {marks._label}"

    def set(self, arena: int) -> bool:
        """Forgets all these landmarks of the arena."""
        return self.admin_actions.knows(arena) and self.admin_actions.instances.visit(arena, self._clear)

    def _clear(self) -> bool:
        if running(self.admin_actions.arena._host):  # The game counts on having its least number.
            return refuse("That arena is in use. End its round, and try again in a moment.")
        self.marks._clear(True)
        answer(t"The {self.marks._label} are forgotten.")
        self.admin_actions.say_what_is_missing()
        return True


def _numbers_by_name(names: tuple[str, ...], plots: tuple[Plot, ...]) -> tuple[tuple[str, int], ...]:
    """A file's name counts with and without its suffix, unless another map is called that."""
    numbers = {name: number for number, name in enumerate(names)}
    for number, plot in enumerate(plots):
        for name in (plot._file.path.stem, plot._file.path.name) if plot._file else ():
            numbers.setdefault(map_files.shown(name), number)
    return tuple(numbers.items())


class ArenaAdmin:
    def __init__(self, game: Game, arena: Arena[Any], instances: Instances, menu: Menu) -> None:
        self.arena, self.instances, self._menu = arena, instances, menu
        self._default_names = tuple(f"Arena {number}" for number in range(instances.count + 1))
        # Where there is only one map, players are shown the arena's name for it.
        only = "" if arena._map.picker else "".join(arena._map.names)
        self._plot_names = tuple(f"{only} {number}" if number > 1 else only for number in range(instances.count + 1))
        self._has_one_map = len(only) > 0 and len(self._plot_names[-1]) <= _LONGEST_NAME
        self._listed_maps = ", ".join(arena._map.known.names)
        self._map_numbers = _numbers_by_name(arena._map.known.names, arena._map.designs)
        self._links = tuple(
            Styled("Open its page", "underlined", click=f"/trigger {game.namespace}.admin set {100 + number}")
            for number in range(instances.count + 1)
        )
        self.points: tuple[Point | NewMark | NoMarks, ...] = (
            Point(self, "lobby_point", "The lobby point", arena.lobby_point),
            Point(self, "start_point", "The start point", arena.start_point),
            *(Point(self, mark._name, f"The {mark._label}", mark) for mark in arena._map.landmarks),
            *(kind(self, marks) for marks in arena._map.places.lists for kind in (NewMark, NoMarks)),
            Point(self, "return_point", "The return point", arena.return_point),
            Point(self, "first_corner", "The first corner", arena._map.first_corner),
            Point(self, "second_corner", "The second corner", arena._map.second_corner),
        )
        for point in self.points:
            game.function(point.set, name=point.path)
        game.function(self.set_map, name="set/kit/map")
        for action in (self.create, self.create_plot, self.rename, self.delete, self.abort, self.save_map):
            game.function(action)

    def knows(self, arena: int) -> bool:
        return self.instances.visit(arena, self._exists) or refuse("There is no such arena.")

    def locates_for(self, arena: int) -> bool:
        return self.knows(arena) and command_source.locate()

    def _exists(self) -> bool:
        return self.arena.exists

    def any_is_set_up(self) -> bool:
        return any(self.instances.visit(number, self.arena._arena_is_set_up) for number in self._numbers)

    @property
    def _numbers(self) -> tuple[int, ...]:
        """A loop over these is unrolled, so no turn has to search for its arena."""
        return tuple(range(1, self.instances.count + 1))

    def what_is_missing(self) -> Text:
        arena = self.arena
        if arena._map.busy:
            return arena._map.progress
        if not arena.lobby_point.placed:
            return "It needs a lobby point. Stand there, and set it."
        if not arena.start_point.placed:
            return "It needs a start point. Stand there, and set it."
        for landmark in arena._map.landmarks:
            if not (landmark._is_optional or landmark.placed):
                return t"It needs its {landmark._label}. Stand there, and set it."
        for marks in arena._map.places.lists:
            if len(marks) < marks._places_needed:
                return t"It needs {marks._places_needed} or more {marks._label}. Stand at each, and add it."
        if arena.minimum_players > arena.maximum_players:
            return "Its minimum of players is above its maximum."
        if not (arena._map.owns_plot or (arena._map.first_corner.placed and arena._map.second_corner.placed)):
            return "It is ready to play. Set its corners, or its players cannot click any block, not even a door."
        if arena._map.has_corners_too_far_apart:
            return "It is ready to play, but its corners are too far apart to be saved, so no block can be clicked."
        return "It is ready to play."

    def say_what_is_missing(self) -> None:
        answer(t"{self.what_is_missing():gray}")

    def create(self, name: str) -> int:
        """An arena on the op's own map. Gives its number, or 0."""
        return self._create(name, False)

    def create_plot(self, name: str) -> int:
        """An arena on a plot that is built in the sky. Gives its number, or 0."""
        return self._create(name, True)

    def _create(self, name: str, on_a_plot: bool) -> int:
        number = self.create_unnamed(on_a_plot) if self._is_a_name(name) else 0
        self.instances.visit(number, self._name, name)
        self.announce(number, True)
        return number

    def create_unnamed(self, on_a_plot: bool) -> int:
        if is_uninstalling():
            refuse("This game is winding down for good.")
            return 0
        self._menu.has_old_names = True
        for number in range(1, self.instances.count + 1):
            if self.instances.visit(number, self._is_free):
                return number if self.instances.visit(number, self._claim, on_a_plot) else 0
        refuse(t"There is no room for another arena ({self.instances.count} at most). Delete one, and wait a moment.")
        return 0

    def start_quickly(self) -> None:
        if any(self.instances.visit(number, self._exists) for number in range(1, self.instances.count + 1)):
            refuse("There is an arena already. The control panel makes more.")
        elif (number := self.create_unnamed(True)) > 0:
            self._menu._villager._place()
            self.announce(number, self._has_one_map)

    def announce(self, number: int, has_a_name: bool) -> None:
        if number > 0:
            self.instances.visit(number, self._say_created, has_a_name)
            reply(self._links[number])

    def _say_created(self, has_a_name: bool) -> None:
        if has_a_name:
            answer(t"{self.arena.name:yellow} is arena {self.arena.number}.")
        else:
            answer(t"{self.arena.name:yellow} has been made.")
        self.say_what_is_missing()

    def _is_a_name(self, name: str) -> bool:
        return 0 < size_of(name) <= _LONGEST_NAME or refuse(t"A name has from 1 to {_LONGEST_NAME} letters.")

    def _is_free(self) -> bool:
        return not (self.arena.exists or self.arena._map.busy)

    def _claim(self, on_a_plot: bool) -> bool:
        arena = self.arena
        if arena._map.picker:
            arena._map.picker.start_afresh()
        search = arena._map.sites.check_for_room() if on_a_plot else Search.FOUND
        if search is not Search.FOUND and search is not Search.BORDER_IS_ELSEWHERE:  # The building looks for that.
            explain("The arena could not be made.", search)
            return False
        arena.exists = True
        is_named_for_its_map = self._has_one_map and on_a_plot
        arena.name = self._plot_names[arena.number] if is_named_for_its_map else self._default_names[arena.number]
        if on_a_plot:
            arena._map.begin(Job.BUILD)
        return True

    def rename(self, arena: int, name: str) -> bool:
        """Renames an arena."""
        if not (self.knows(arena) and self._is_a_name(name)):
            return False
        self.instances.visit(arena, self._name, name)
        answer(t"Arena {arena} is now called {name:yellow}.")
        return True

    def _name(self, name: str) -> None:
        self.arena.name = name
        self._menu.has_old_names = True

    def delete(self, arena: int) -> bool:
        """Deletes an arena, and erases its plot, with all that is built or stored on it."""
        return self.knows(arena) and self.instances.visit(arena, self._delete)

    def _delete(self) -> bool:
        arena = self.arena
        # Without this, the clearing up after the round would be cut short by the erasing.
        if running(arena._host) or arena._map.job is Job.RESTORE:
            return refuse("That arena is in use. End its round, and try again in a moment.")
        answer(t"{arena.name:yellow} is deleted.")
        self._remove()
        return True

    @shared
    def _remove(self) -> None:
        arena = self.arena
        arena.exists = False
        arena.return_point.placed = False
        arena._map.places.forget()
        for setting in (*settings_of(arena), *settings_of(arena._arena_safeguards)):
            reset(setting.owner, setting.name)
        arena._map.begin(Job.ERASE)

    def finish_deleting(self) -> None:
        """A build with fewer arenas erases what the others have in the sky, and leaves their members and settings."""
        if not self.arena.exists and self.arena._map.bounds.placed:
            self.arena._close()
            self._remove()

    def clear_the_sky(self) -> bool:
        """For uninstalling. Tells whether every map is back as it was saved, and every plot and backup is gone."""
        busy = sum(self.instances.visit(number, self._give_up_sites) for number in range(1, self.instances.count + 1))
        return busy == 0 or refuse("Maps are being put back, and plots erased.")

    def _give_up_sites(self) -> bool:
        blocks = self.arena._map
        if not blocks.busy and (blocks.owns_plot or blocks.owns_backup):
            self._remove()
        elif not blocks.busy and blocks.sites.may_have_orphans:
            blocks.begin(Job.SEEK)
        return running(blocks._work)

    def abort(self, arena: int) -> bool:
        """Ends an arena's round or lobby, and sends everyone out."""
        return self.knows(arena) and self.instances.visit(arena, self._abort)

    def _abort(self) -> bool:
        if not running(self.arena._host):
            return refuse("Nobody is in that arena.")
        self.arena.audience.tell(t"{'An admin has ended the round.':red}")
        self.arena.abort()
        return True

    def set_map(self, arena: int, value: str) -> bool:
        """Puts the map with that name, or from that file, on an arena's plot, as soon as nobody is in it."""
        for name, number in self._map_numbers:
            if value == name:
                return self.pick_map(arena, number)
        return refuse(t"There is no such map. The maps are: {self._listed_maps}.")

    def pick_map(self, arena: int, number: int) -> bool:
        return self.knows(arena) and self.instances.visit(arena, self._pick_map, number)

    def _pick_map(self, number: int) -> bool:
        blocks = self.arena._map
        if not blocks.has_a_plot:
            return refuse("That arena is on a map of your own, and has no plot.")
        if blocks.is_kept and running(self.arena._host):
            return refuse("That arena is in use. End its round, and try again in a moment.")
        if not blocks.things.ask():
            return False
        blocks._has_lost_its_design = False
        if blocks.picker:
            blocks.picker.pick(number)
        else:
            blocks.resume()
        self._menu.has_old_names = True
        answer(
            t"The next map of {self.arena.name:yellow} is {blocks.known.names[number if blocks.picker else 0]:yellow}."
        )
        return True

    def save_map(self, arena: int) -> bool:
        """Remembers an arena's blocks, to put them back after each round."""
        return self.knows(arena) and self.instances.visit(arena, self._save_map)

    def _save_map(self) -> bool:
        if running(self.arena._host) or self.arena._map.busy:
            return refuse("That arena is in use. End its round, and try again in a moment.")
        if not self.arena._map.save():
            return False
        answer("The map is being saved. Whatever a round changes in it will be undone.")
        return True
