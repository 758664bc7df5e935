"""As many teams as a round turns out to need, known by their numbers."""

from collections.abc import Sequence
from string.templatelib import Template

from mgc.lang.arithmetic import randint
from mgc.lang.players import Group, Player, players
from mgc.lang.primitives import as_text, for_each, new_storage, reset, seen_as
from mgc.lang.text import Text
from mgc.lang.undo import UndoableTeams
from mgc.lib.support.registry import LEASED_COLOUR, giving_up_the_colour, lease_colour
from mgc.lib.ui.displays import SharedSidebar
from mgc.lowlevel import SCRATCH, CompileError, Stored, as_string, change, namespace, shared, show
from mgc.minecraft.releases.names import COLORS

__library__ = "inline"

_TITLE, _COLOUR_NAMES = (SCRATCH.at(key) for key in ("title", "colours"))
_TITLES, _UNUSED_NAMES = Stored("saved.teams"), Stored("saved.team_names")
_SPOKEN = {colour: colour.replace("_", " ") for colour in COLORS}


class _Dealt(Player):
    team_number: int = 0


def _free() -> Template:
    """The executor, unless they are on a team of the server's that they could not be put back in."""
    return t"@s[tag=!{namespace()}.own_team]"


class TeamsSidebar(SharedSidebar):
    """Inside its `with` block, the teams that there are then see what a `Sidebar` draws on it."""

    def __enter__(self) -> None:
        self.on_close(t"scoreboard objectives remove {self.unique_id:raw}")
        show(t'scoreboard objectives add {self.unique_id:raw} dummy ""')
        show(t"scoreboard objectives modify {self.unique_id:raw} numberformat blank")
        for index in range(len(_TITLES)):
            change(t"data modify {_TITLE} set from {_TITLES}[{index}].color")
            show(t"scoreboard objectives setdisplay sidebar.team.{_TITLE:paste} {self.unique_id:raw}")


class Teams(UndoableTeams):
    """Makes up to 15 teams, known by numbers from 1, which last until `close`.

    Each has a colour of its own and a name drawn from `names`. A game has one `Teams`.
    """

    count: int = 0
    """Counts the teams that exist now."""
    _dealt: int = 0
    hides_names: bool = False
    """Is True while players see only their own team's name tags."""

    _MOST = len(COLORS) - 1
    """Black, the last colour, cannot be read in chat."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        super().__init__("teams")
        if isinstance(names, str):
            raise CompileError("`Teams` takes a list of names", 'Write `Teams(["Otters", "Owls"])`.')
        self._names = list(dict.fromkeys(names))
        self.sidebar = TeamsSidebar("teams.sidebar")
        """Lets `Sidebar(title, teams.sidebar)` draw for all these teams, inside `with teams.sidebar:`."""

    def deal[P: Player](self, group: Group[P], size: int) -> bool:
        """Deals a group at random and evenly, into as few teams of at most `size` as can be.

        It gives False if colours run out.
        """
        if not self._open(min((len(group) + size - 1) // max(size, 1), self._MOST)):
            return False
        for_each(group, self._seat, shuffled=True)
        return True

    def fill[P: Player](self, group: Group[P], size: int) -> bool:
        """Deals those of a group who have no team yet, into the smallest teams and new ones."""
        while self.count * size < len(group) and self.count < self._MOST:
            if not self.create():
                return False
        teamless, most = group.where(lambda player: self.number_of(player) == 0), 0
        while teamless:
            most += 1
            for number in range(1, self.count + 1):
                if len(self.members(number)) < most:
                    for player in teamless.sample(1):
                        self.add(player, number)
        return True

    @shared
    def create(self) -> int:
        """Makes one more team and gives its number, or 0 if there are 15 or no colour is free."""
        if self.count == self._MOST or not lease_colour(None):
            return 0
        self.on_close(giving_up_the_colour())
        if self.count == 0:
            _TITLES.assign([])
            _UNUSED_NAMES.assign(self._names)
            self.on_close(t"data remove {_TITLES}")
            self.on_close(t"data remove {_UNUSED_NAMES}")
            self._add(0)
        self.count += 1
        self._add(self.count)
        self._draw_a_title()
        change(t"team modify {self._team(self.count):raw} color {LEASED_COLOUR:paste}")
        change(t"team modify {self._team(self.count):raw} displayName {_TITLE:text}")
        if self.hides_names:
            self.hide_names(True)
        return self.count

    def number_of(self, player: Player) -> int:
        """Gives the number of a player's team, or 0 for none."""
        return seen_as(_Dealt, player).team_number

    def members(self, number: int) -> Group[Player]:
        """Gives the group of a team's players who are online."""
        return players().where(lambda player: self.number_of(player) == number)

    @shared
    def add(self, player: Player, number: int) -> None:
        """Puts a player on the team with that number.

        With 0, they are on a team without a name or colour. Those on no team at all would see every name tag.
        """
        seen_as(_Dealt, player).team_number = number if 1 <= number <= self.count else 0
        if self.count > 0:
            change(t"team join {self._team(self.number_of(player)):raw} {_free():raw}", context=t"as {player}")

    def remove(self, player: Player) -> None:
        """Takes a player off their team."""
        seen_as(_Dealt, player).team_number = 0
        change(t"team leave {_free():raw}", context=t"as {player}")

    def title(self, number: int) -> Text:
        """Gives a team's name in its colour, for chat and titles."""
        return as_text(self._read(number, t""))

    def name(self, number: int) -> str:
        """Gives a team's name as a plain string."""
        return as_string(self._read(number, t".text"))

    def color(self, number: int) -> str:
        """Gives a team's colour in words, such as `dark red`."""
        _COLOUR_NAMES.assign(_SPOKEN)
        colour = self._read(number, t".color")
        if 1 <= number <= self.count:
            change(t"data modify {colour} set from {_COLOUR_NAMES}.{colour:paste}")
        return as_string(colour)

    @shared
    def hide_names(self, hidden: bool) -> None:
        """Sets whether players see only their own team's name tags."""
        self.hides_names = hidden
        for number in range(self.count + 1):
            visibility = "hideForOtherTeams" if hidden else "always"
            change(t"team modify {self._team(number):raw} nametagVisibility {visibility}")

    @shared
    def close(self) -> None:
        """Removes all the teams, and gives their colours back."""
        super().close()
        reset(_Dealt)

    def _seat(self, player: Player) -> None:
        self.add(player, self._dealt % self.count + 1)
        self._dealt += 1

    def _team(self, number: int) -> Template:
        return t"{self.unique_id:raw}.{number}"

    def _read(self, number: int, part: Template) -> Stored:
        place = new_storage()
        if number > 0:
            change(t"data modify {place} set from {_TITLES}[{number - 1}]{part:raw}")
        return place

    @shared
    def _open(self, count: int) -> bool:
        self.close()
        while self.count < count:
            if not self.create():
                self.close()
                return False
        return True

    def _add(self, number: int) -> None:
        self.on_close(t"team remove {self._team(number):raw}")
        change(t"team add {self._team(number):raw}")

    def _draw_a_title(self) -> None:
        change(t'data modify {_TITLE} set value {{text:"Team {self.count}"}}')
        _TITLE.at("color").assign(LEASED_COLOUR)
        if (left := len(_UNUSED_NAMES)) > 0:
            drawn = randint(0, left - 1)
            change(t"data modify {_TITLE}.text set from {_UNUSED_NAMES}[{drawn}]")
            change(t"data remove {_UNUSED_NAMES}[{drawn}]")
        change(t"data modify {_TITLES} append from {_TITLE}")
