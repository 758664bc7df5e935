"""What a game's `bots.py` subclasses to say how it is set up and played."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from mgc.bots.bot import Bot
from mgc.bots.stage import Stage
from mgc.minecraft.nbt import snbt_writer
from mgc.sim import Result

type Aspect = Literal[
    "items",
    "ender chest",
    "mode",
    "team",
    "effects",
    "experience",
    "attributes",
    "locator bar",
    "spawn point",
    "place",
    "position",
    "health",
    "absorption",
    "hunger",
    "fire",
    "blocks",
    "entities",
    "game rules",
    "border",
    "forced chunks",
    "teams",
    "displays",
]
"""Something that a game has to give back."""
type Cheat = Literal[
    "pearls",
    "tridents",
    "beds",
    "boats",
    "pets",
    "ender chest",
    "fire",
    "straying",
    "hit and run",
    "sitting out",
    "spam",
]


class Script:
    """Tells the bots how to play a game that has no rounds. Each run makes a new instance."""

    settings: ClassVar[Mapping[str, object]] = {}
    """Holds the values that the game is built with, as with `--set`. Short waits fit more play into a run."""
    profile_settings: ClassVar[Mapping[str, object]] = {}
    """Takes the place of `settings` under `mgc profile`, which otherwise measures the game's defaults."""
    players: ClassVar[int] = 6
    """Sets how many bots play."""
    ticks: ClassVar[int] = 600
    """Sets how many ticks the chaos lasts."""
    patience: ClassVar[int] = 2400
    """Sets the most ticks that a round, or coming to rest, may take."""
    changes: ClassVar[tuple[Aspect, ...]] = ()
    """Names what the game changes for good, on purpose, so that the test does not expect it back."""
    restores_players: ClassVar[bool] = False
    """Says whether a game with rounds also gives back a player's body and exact position, as the kit does."""

    is_open: bool = True
    """Is False while the game is being brought to rest. Nobody enters then, and `direct` is not called."""
    is_profiled: bool = False
    """Is True under `mgc profile`, so that a script can leave out what is not ordinary play."""

    def __init__(self, server: Stage, op: Bot, bots: list[Bot]) -> None:
        self.server = server
        """Is the simulated server that the run plays on."""
        self.op = op
        """Is the player who sets the game up, and does not play."""
        self.bots = bots
        """Lists this script's bots, online or not."""
        self._names = op._names
        self.namespace = op._names.namespace
        """Holds the game's namespace."""
        self.random = server.random
        """Gives the run's random numbers. Use no others, or a seed will not replay."""

    def set_up(self) -> None:
        """Runs once, for the op to set the game up.

        Everyone is online at the world's spawn, and it may let ticks pass.
        """

    def direct(self) -> None:
        """Runs once a second, for what the op does, such as starting a round."""

    def play(self, bot: Bot) -> None:
        """Plays a living bot's turn, which comes every four ticks."""
        bot.wander()

    def _take_turn(self, bot: Bot) -> None:
        self.play(bot)

    def disturb(self) -> str | None:
        """Runs at random, for chaos of your own such as an op's meddling. Return a string that says what it did."""
        return None

    def recover(self) -> None:
        """Runs when the chaos ends, to take back whatever `disturb` did that would stop play."""

    def check(self) -> None:
        """Asserts what must hold after every tick."""

    def wind_down(self) -> None:
        """Runs once a second after the chaos, until the game is at rest. The op can end a round here."""

    def at_rest(self) -> bool:
        """Tells whether everything is over, so that the test can check what the game has left behind."""
        return True

    def check_at_rest(self) -> None:
        """Asserts what must hold once the game is at rest."""

    def in_game(self, bot: Bot) -> bool:
        """Tells whether the game has the player in any way: in a lobby, in a round, watching, or still to be let go."""
        return False

    def _has_put_away(self, bot: Bot) -> bool:
        """For a player who is in the game."""
        return True

    def builds_at(self, dimension: str, x: int, y: int, z: int) -> bool:
        """Tells whether the block there is the game's to change."""
        return False

    def call(self, function: str, /, **arguments: object) -> Result:
        """Runs one of the game's functions as the op, who may be offline in `check` and in a bot's turn."""
        given = f" {snbt_writer.write(arguments)}" if arguments else ""
        return self.op.run(f"function {self.namespace}:{function}{given}")

    def field(self, name: str) -> int:
        """Reads an int, bool or enum field that is not a player's, named like `arena1.playing` or `Match.phase`."""
        return self._names.game_field(name)

    def chance(self, probability: float) -> bool:
        """Gives True with that probability, from 0 to 1."""
        return self.random.random() < probability


class RoundScript(Script):
    """Tells the bots how to play a game that players enter and leave. `play` runs only for those in a round."""

    venues: int = 1
    """Sets how many rounds can run at once. A venue is a place for one round, such as an arena."""
    cheats: ClassVar[tuple[Cheat, ...]] = ()
    """Names the cheats that the bots try."""

    def enter(self, bot: Bot) -> None:
        """Tries to get into the game, at `bot.venue`. It is called again until that works."""

    def leave(self, bot: Bot) -> None:
        """Tries to get out of the game. It is called again until that works."""

    def in_round(self, bot: Bot) -> bool:
        """Tells whether the player is taking part in a round that has begun. They may be offline."""
        raise NotImplementedError(f"{type(self).__name__} needs `def in_round(self, bot)`")

    def in_game(self, bot: Bot) -> bool:
        """Tells whether the game has the player in any way. By default that is the same as `in_round`."""
        return self.in_round(bot)

    def rounds_of(self, bot: Bot) -> set[int]:
        """Gives every venue that shows a sign of having the player. More than one fails the test."""
        return set()

    def return_points(self) -> list[tuple[float, float, float]]:
        """Gives the places where the game may send those who have played, instead of back to where they were."""
        return []

    def has_lost_nothing(self, bot: Bot) -> bool:
        """Tells whether a player who is back in a round after sitting some of it out has got away with that."""
        return True

    def _awaits_fetching(self, bot: Bot) -> bool:
        """Whether it has died in a round, and the game has yet to bring it back from its spawn point."""
        return False

    def _stage_of(self, bot: Bot) -> int | None:
        """A number that goes up by one as a round takes the player in, even one that ends in the same tick."""
        return None

    def _watches_no_round(self, bot: Bot) -> bool:
        return False

    def wait(self, bot: Bot) -> None:
        """Plays the turn of a bot that is in the game but not in a round."""
        bot.wander()

    def roam(self, bot: Bot) -> None:
        """Plays the turn of a bot outside the game, when it does not try to enter."""
        x, _, z = self.server.world.spawn[1]
        bot.wander(around=(x, z))

    def _take_turn(self, bot: Bot) -> None:
        if self.in_round(bot):
            self.play(bot)
        elif self.in_game(bot):
            self.wait(bot)
        elif self.is_open and self.chance(0.25):
            self.enter(bot)
        else:
            self.roam(bot)

    def rivals(self, bot: Bot) -> list[Bot]:
        """Gives the others in the bot's round who are online and alive, including those on its own side."""
        mine = self.venue_of(bot)
        present = [other for other in self.bots if other is not bot and other.online and other.alive]
        return [other for other in present if self.venue_of(other) == mine and self.in_round(other)]

    def venue_of(self, bot: Bot) -> int:
        """Gives the number of the venue that has the player."""
        return 1
