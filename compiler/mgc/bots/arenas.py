"""The script of a game that is built on the kit's arenas."""

from functools import cached_property
from typing import ClassVar, get_args

from mgc.bots.bot import Bot
from mgc.bots.script import Cheat, RoundScript
from mgc.bots.stage import Stage

_NPC_SPACING = 3
_MEDDLING = {
    "abort": 8,
    "set/minimum_players": 2,
    "set/maximum_players": 2,
    "set/return_point": 1,
    "rename": 1,
    "save_map": 1,
}
"""An op's functions, and how often each is run."""
_MAP_CHOICE = "set/kit/map_choice"
_MOST_OF_A_KIND = 50
_AS_A_DIALOG_RENAMES = "mgc/typed/rename"
_AWKWARD_NAME = 'Bob\'s "Café" $(x)'

_STONE_LEVEL = 174
"""The height of the block that notes a site's size."""


class ArenaScript(RoundScript):
    """Tells the bots how to play a game that has arenas.

    It builds a plot for each venue, places the villagers, and joins by the menu or by command, so a subclass needs only
    `play`.
    """

    venues = 2
    """Sets how many arenas are made."""
    restores_players = True
    """Is on, because the kit gives back each player's body and exact position."""
    cheats: ClassVar[tuple[Cheat, ...]] = get_args(Cheat.__value__)
    """Names the cheats that the bots try, which are all of them by default."""
    villagers: ClassVar[tuple[str, ...]] = ("menu",)
    """Names the kinds of villager that are placed at the world's spawn."""

    def __init__(self, server: Stage, op: Bot, bots: list[Bot]) -> None:
        super().__init__(server, op, bots)
        self._usual_limits: dict[tuple[int, str], int] = {}

    def set_up(self) -> None:
        """Makes the arenas, sets the landmarks that they lack, and places the villagers."""
        if not self._names.has_function("create_plot"):
            raise TypeError("the game has no arenas, so its script subclasses `RoundScript` or `Script`")
        for number in range(1, self.venues + 1):
            made = self.call("create_plot", name=_name(number)).value
            assert made == number, f"arena {number} could not be created: {self.op.chat[-1:]}"
        home, row = self.op.position, self.server.games.index(self._names)
        for position, key in enumerate(self.villagers):
            self.op.move_to(home.x + position * _NPC_SPACING, home.y, home.z + 2 * row * _NPC_SPACING)
            self.call(f"place/{key}")
        self.op.move_to(*home)
        self.server.tick_until(self.at_rest, within=self.patience)
        for number in range(1, self.venues + 1):
            self._set_landmarks(number)

    def _set_landmarks(self, number: int) -> None:
        """Those that a plot leaves to an admin go around its start point."""
        arena = f"arena{number}."
        spots = (name.removesuffix("._given") for name in self._names.game_fields() if name.endswith("._given"))
        unplaced = (spot for spot in spots if spot.startswith(arena) and not self.field(f"{spot}.placed"))
        once = [f"set/{spot.removeprefix(arena).replace('.', '_').strip('_').lower()}" for spot in unplaced]
        lists = [f"add/{name}" for name in self._names.functions_in("add") if self._names.has_function(f"clear/{name}")]
        x, y, z = (self.field(f"{arena}start_point.{axis}") for axis in "xyz")
        for turn, function in enumerate(filter(self._names.has_function, [*once, *lists * _MOST_OF_A_KIND])):
            self.call("spectate", arena=number)  # It is refused either way, and says why.
            if "is not ready" not in self.op.chat[-1]:
                return
            there = f"in minecraft:overworld positioned {x + turn % 5 - 2} {y} {z + turn // 5 % 5 - 2}"
            self.server.run(f"execute {there} run function {self.namespace}:{function} {{arena: {number}}}")

    def wait(self, bot: Bot) -> None:
        """Has a bot in a lobby wander, and vote now and then if the game has several maps."""
        if self._has_several_maps and bot.dialog:
            bot.choose()
        elif self._has_several_maps and self.chance(0.2):
            bot.trigger("choice", self.random.randint(1, 3))  # The vote comes after the game's own choices.
        else:
            super().wait(bot)

    @property
    def _has_several_maps(self) -> bool:
        return self._names.has_function(_MAP_CHOICE)

    def enter(self, bot: Bot) -> None:
        """Has a bot try to join or watch its arena, by the menu or by command."""
        if bot.dialog:
            if not bot.choose(_name(bot.venue)) and bot.dialog.escape:
                bot.close_dialog()
        elif "menu" in self.villagers and self.chance(0.3):
            bot.talk_to("menu")
        elif self.field(f"arena{bot.venue}.playing") and self.chance(0.1) and not self.is_profiled:
            bot.trigger("spectate", bot.venue)
        else:
            bot.trigger("join", bot.venue)

    def leave(self, bot: Bot) -> None:
        """Has a bot type the command that leaves its arena."""
        bot.trigger("leave")

    def venue_of(self, bot: Bot) -> int:
        """Gives the number of the bot's arena, or 0."""
        return bot.field("Member.arena")

    def in_game(self, bot: Bot) -> bool:
        """Tells whether the bot is in an arena, or has yet to get its things back."""
        return self.venue_of(bot) > 0 or f"{self.namespace}.away" in bot.entity.tags

    def in_round(self, bot: Bot) -> bool:
        """Tells whether the bot is playing, and not watching, a round that has begun."""
        arena = self.venue_of(bot)
        return (
            arena > 0
            and not bot.field("Member.spectating")
            and self.field(f"arena{arena}.playing") == 1
            and self.field(f"arena{arena}._arena_phase") == bot.field("Member._arena_phase")
        )

    def arena_field(self, bot: Bot, name: str) -> int:
        """Reads a field of the arena that the bot is in."""
        return self.field(f"arena{self.venue_of(bot)}.{name}")

    def rounds_of(self, bot: Bot) -> set[int]:
        """Gives each arena that seems to have the bot, going by its field, its team and its position."""
        team = bot.entity.team
        signs = {self.venue_of(bot)}
        if team and team.name.startswith(f"{self.namespace}.") and (number := team.name.rpartition(".")[2]).isdigit():
            signs.add(int(number))
        if bot.mode != "spectator":
            signs |= {number for number in range(1, self.venues + 1) if self._is_on("plot", number, bot.position)}
        return signs - {0}

    def _is_on(self, site: str, number: int, position: tuple[float, float, float]) -> bool:
        return bool(self.field(f"arena{number}._map.owns_{site}")) and self._is_in(
            f"arena{number}._map.{site}", position
        )

    def _is_in_a_margin(self, number: int, position: tuple[int, int, int]) -> bool:
        return self._has_margins and self._is_in(f"arena{number}._map.margin.area", position)

    @cached_property
    def _has_margins(self) -> bool:
        """Only a game whose players can build has. Asking for each block would work out the error's hint each time."""
        try:
            self.field("arena1._map.margin.area.x")
        except LookupError:
            return False
        return True

    def _is_in(self, box: str, position: tuple[float, float, float]) -> bool:
        sides = zip(position, "xyz", ("width", "height", "depth"), strict=True)
        return all(0 <= at - self.field(f"{box}.{axis}") < self.field(f"{box}.{size}") for at, axis, size in sides)

    def builds_at(self, dimension: str, x: int, y: int, z: int) -> bool:
        """Tells whether a block is in a plot, in a plot's margin or in a saved copy of a map."""
        if dimension != "minecraft:overworld" or not self._names.is_installed:
            return False
        if any(self._is_in_a_margin(number, (x, y, z)) for number in range(1, self.venues + 1)):
            return True
        sites = ((number, site) for number in range(1, self.venues + 1) for site in ("plot", "backup"))
        # A backup has one block beneath it while its map is in use.
        places = ((site, number, (x, y + below, z)) for number, site in sites for below in {0, site == "backup"})
        return any(self._is_on(*place) or self._is_its_stone(*place[:2], (x, y, z)) for place in places)

    def _is_its_stone(self, site: str, number: int, position: tuple[int, int, int]) -> bool:
        x, y, z = position
        if y != _STONE_LEVEL or not self.field(f"arena{number}._map.owns_{site}"):
            return False
        return (x, z) == tuple(self.field(f"arena{number}._map.{site}.{axis}") for axis in "xz")

    def return_points(self) -> list[tuple[float, float, float]]:
        """Gives the arenas' return points, as far as they are placed."""
        points = (f"arena{number}.return_point" for number in range(1, self.venues + 1) if self._names.is_installed)
        placed = (point for point in points if self.field(f"{point}.placed"))
        return [(self.field(f"{point}.x"), self.field(f"{point}.y"), self.field(f"{point}.z")) for point in placed]

    def _has_put_away(self, bot: Bot) -> bool:
        return f"{self.namespace}.away" in bot.entity.tags

    def _awaits_fetching(self, bot: Bot) -> bool:
        return bot.field("Member._arena_deaths") > 0

    def _stage_of(self, bot: Bot) -> int | None:
        return bot.field("Member._arena_phase") if self._names.is_installed else None

    def _watches_no_round(self, bot: Bot) -> bool:
        return self.venue_of(bot) > 0 and bot.field("Member.spectating") == 1 and not self.arena_field(bot, "playing")

    def at_rest(self) -> bool:
        """Tells whether no arena is playing, counting down or working on its map."""
        arenas = [f"arena{number}" for number in range(1, self.venues + 1)]
        is_busy = any(
            self.field(f"{arena}.{name}") for arena in arenas for name in ("playing", "starts_in", "_map.job")
        )
        return not is_busy

    def disturb(self) -> str | None:
        """Has the op meddle with an arena at random, such as by ending its round, and says what was done."""
        number = self.random.randint(1, self.venues)
        meddling = _MEDDLING | ({_MAP_CHOICE: 8} if self._has_several_maps else {})
        function = self.random.choices(list(meddling), list(meddling.values()))[0]
        arguments: dict[str, object] = {"arena": number}
        if function.endswith("_players"):
            limit = function.removeprefix("set/")
            self._usual_limits.setdefault((number, limit), self.field(f"arena{number}.{limit}"))
            arguments["value"] = self.random.randint(1, self.players // self.venues + 1)
        elif function == _MAP_CHOICE:
            arguments["value"] = self.random.randrange(3)
        elif function == "rename":
            function, arguments["name"] = _AS_A_DIALOG_RENAMES, [f"{_name(number)} {_AWKWARD_NAME}"]
        self.call(function, **arguments)
        return f"the op runs {function} {arguments}"

    def recover(self) -> None:
        """Puts back the limits on players that `disturb` has changed."""
        for (number, limit), value in self._usual_limits.items():
            self.call(f"set/{limit}", arena=number, value=value)
        self._usual_limits.clear()


class DefaultScript(ArenaScript):
    """For a game that has no `bots.py`. The bots only wander, so the op ends the rounds."""

    def set_up(self) -> None:
        super().set_up()
        for number in range(1, self.venues + 1):
            self.call("set/countdown", arena=number, value=1)

    def wind_down(self) -> None:
        for number in range(1, self.venues + 1):
            self.call("abort", arena=number)


def _name(number: int) -> str:
    return f"Plot {number}"
