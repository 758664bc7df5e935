"""Teams, and the sidebars and boss bars that players see."""

from typing import Literal, Self

from mgc.lang.players import Audience, Player
from mgc.lang.primitives import draw
from mgc.lang.text import Text
from mgc.lang.undo import UndoableTeams
from mgc.lib.support.registry import LEASED_COLOUR, giving_up_the_colour, lease_colour
from mgc.lowlevel import (
    CompileError,
    Undoable,
    build_time,
    change,
    instance_number,
    namespace,
    one_of,
    selects,
    shared,
    show,
)
from mgc.minecraft.releases.names import COLORS

__library__ = "inline"

type NameTags = Literal["always", "never", "hideForOtherTeams", "hideForOwnTeam"]
type BarColor = Literal["blue", "green", "pink", "purple", "red", "white", "yellow"]

_SIDEBAR_ROWS = 15
_FIRST_ROW = 10
"""Rows with equal scores go by name, so their numbers need two digits each."""


class Team(UndoableTeams):
    """A `Team` is a Minecraft team that exists from `open` to `close`.

    It has a colour of its own meanwhile, which is the one asked for if that is free.
    """

    _is_open: bool = False
    _sidebar_rows: int = 0
    _drawn_by: int = 0

    def __init__(
        self,
        color: str | None = None,
        *,
        friendly_fire: bool = True,
        collisions: bool = True,
        name_tags: NameTags = "always",
        death_messages: bool = True,
        sees_invisible: bool = True,
        key: str = "",
    ) -> None:
        super().__init__(key)
        self._color = color and one_of(color, tuple(COLORS), "team colour")
        self._options = (
            ("friendlyFire", "true" if friendly_fire else "false"),
            ("collisionRule", "always" if collisions else "never"),
            ("nametagVisibility", one_of(name_tags, NameTags.__value__.__args__, "way to show name tags")),
            *(() if death_messages else (("deathMessageVisibility", "never"),)),
            *(() if sees_invisible else (("seeFriendlyInvisibles", "false"),)),
        )

    @shared
    def open(self) -> bool:
        """Makes the team. It gives False if the world's games have taken all 16 colours."""
        if not self._is_open and lease_colour(self._color):
            self._is_open, self._drawn_by = True, 0
            self.on_close(giving_up_the_colour())
            self.on_close(t"team remove {self.unique_id:raw}")
            self.on_close(t"scoreboard objectives remove {self.unique_id:raw}")
            change(t"team add {self.unique_id:raw}")
            change(t"team modify {self.unique_id:raw} color {LEASED_COLOUR:paste}")
            for option, value in self._options:
                change(t"team modify {self.unique_id:raw} {option} {value}")
            show(t'scoreboard objectives add {self.unique_id:raw} dummy ""')  # Or its members would see the id.
            show(t"scoreboard objectives modify {self.unique_id:raw} numberformat blank")
            show(t"scoreboard objectives setdisplay sidebar.team.{LEASED_COLOUR:paste} {self.unique_id:raw}")
        return self._is_open

    def add(self, who: Audience) -> None:
        """Puts a player or a group on the team."""
        change(t"team join {self.unique_id:raw} {who}")

    def has(self, player: Player) -> bool:
        """Tells whether a player is on the team."""
        return selects(player, t"team={self.unique_id:raw}")


class SharedSidebar(Undoable):
    """One objective, named `unique_id`, that a `Sidebar` can draw on and that several teams are shown."""

    _sidebar_rows: int = 0
    _drawn_by: int = 0


class _Column:
    def __init__(self, team: Team | SharedSidebar) -> None:
        self.team = team
        self.next_row = _FIRST_ROW

    def add(self, text: Text) -> None:
        if self.next_row < _FIRST_ROW + _SIDEBAR_ROWS:
            team = self.team
            draw(team, t"scoreboard players display name row{self.next_row} {team.unique_id:raw} {text:text}")
            self.next_row += 1


@shared
def _trim(team: Team | SharedSidebar, rows: int) -> None:
    for row in range(rows, team._sidebar_rows):
        show(t"scoreboard players reset row{_FIRST_ROW + row} {team.unique_id:raw}")
        team._drawn_by = 0
    team._sidebar_rows = rows


@build_time
def _require_viewers(team_count: int) -> None:
    if not team_count:
        raise CompileError(
            "a sidebar is shown to teams, and this has none", "In an arena: `Sidebar(title, self.team)`."
        )


class Sidebar:
    """`with Sidebar(title, *teams) as board:` replaces those teams' sidebars by the lines that the block adds."""

    def __init__(self, title: Text, *teams: Team | SharedSidebar) -> None:
        _require_viewers(len(teams))
        self._columns = tuple(_Column(team) for team in teams)
        for team in teams:
            draw(team, t"scoreboard objectives modify {team.unique_id:raw} displayname {title:text}")

    def __enter__(self) -> Self:
        return self

    def line(self, text: Text = "", *, only: Team | None = None) -> None:
        """Adds a line, for all its teams or `only` one.

        Lines after the 15th are left out. Values in the text are read now.
        """
        for column in self._columns:
            if only is None or only is column.team:
                column.add(text)

    def __exit__(self, *_: object) -> None:
        for column in self._columns:
            rows = column.next_row - _FIRST_ROW
            if rows != column.team._sidebar_rows:
                _trim(column.team, rows)


class BossBar(Undoable):
    """A `BossBar` is a bar at the top of the screen. It is there from `show` to `close`."""

    _is_open: bool = False
    _drawn_by: int = 0

    def __init__(self, color: BarColor = "white", *, key: str = "") -> None:
        super().__init__(key)
        self._color = one_of(color, BarColor.__value__.__args__, "boss bar colour")

    def show(self, who: Audience, text: Text, value: int = 1, most: int = 1) -> None:
        """Shows the bar to a player or a group, filled to `value` out of `most`. Each call replaces the viewers too."""
        bar = t"{namespace()}:{self._path}.{instance_number(self)}"
        if not self._is_open:
            self._is_open = True
            self.on_close(t"bossbar remove {bar:raw}")
            show(t'bossbar add {bar:raw} ""')
            show(t"bossbar set {bar:raw} color {self._color}")
        draw(self, t"bossbar set {bar:raw} name {text:text}")
        draw(self, t"scoreboard players get {max(most, 1):score}", context=t"store result bossbar {bar:raw} max")
        draw(self, t"scoreboard players get {max(value, 0):score}", context=t"store result bossbar {bar:raw} value")
        show(t"bossbar set {bar:raw} players {who}")

    @property
    def _path(self) -> str:
        return (self._state_key or "bar").lower()
