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
    """A game that goes on in the open world, with no rounds. Each run makes a new instance."""

    settings: ClassVar[Mapping[str, object]] = {}
    """Given to the build, as with `--set`. Short waits fit more play into a run."""
    profile_settings: ClassVar[Mapping[str, object]] = {}
    """What `mgc profile` builds with instead. It measures the game's own defaults unless they are changed here."""
    players: ClassVar[int] = 6
    ticks: ClassVar[int] = 600
    """How long the chaos lasts."""
    patience: ClassVar[int] = 2400
    """The most ticks that a round, or coming to rest, may take."""
    changes: ClassVar[tuple[Aspect, ...]] = ()
    """What the game changes for good, on purpose."""
    restores_players: ClassVar[bool] = False
    """Whether a game with rounds also gives back a player's body and exact position, as the kit does."""

    is_open: bool = True
    """False while the game is being brought to rest. Nobody enters then, and `direct` is not called."""
    is_profiled: bool = False
    """True under `mgc profile`, which is to measure ordinary play."""

    def __init__(self, server: Stage, op: Bot, bots: list[Bot]) -> None:
        self.server, self.op, self.bots = server, op, bots
        self._names = op._names
        self.namespace, self.random = op._names.namespace, server.random

    def set_up(self) -> None:
        """What an op does once. Everyone is online at the world's spawn, and it may let ticks pass."""

    def direct(self) -> None:
        """What the op does, once a second."""

    def play(self, bot: Bot) -> None:
        """A living bot's turn, which comes every four ticks."""
        bot.wander()

    def _take_turn(self, bot: Bot) -> None:
        self.play(bot)

    def disturb(self) -> str | None:
        """The game's own part of the chaos, such as an op's meddling. It says what it did."""
        return None

    def recover(self) -> None:
        """Runs when the chaos ends, to take back whatever `disturb` did that would stop play."""

    def check(self) -> None:
        """Asserts what must hold after every tick."""

    def wind_down(self) -> None:
        """Runs once a second after the chaos, until the game is at rest."""

    def at_rest(self) -> bool:
        return True

    def check_at_rest(self) -> None:
        """Asserts what must hold once the game is at rest."""

    def in_game(self, bot: Bot) -> bool:
        """Whether the game has the player in any way: in a lobby, in a round, watching, or still to be let go."""
        return False

    def _has_put_away(self, bot: Bot) -> bool:
        """For a player who is in the game."""
        return True

    def builds_at(self, dimension: str, x: int, y: int, z: int) -> bool:
        """Whether the block there is the game's to change."""
        return False

    def call(self, function: str, /, **arguments: object) -> Result:
        """Runs one of the game's functions as the op, who may be offline in `check` and in a bot's turn."""
        given = f" {snbt_writer.write(arguments)}" if arguments else ""
        return self.op.run(f"function {self.namespace}:{function}{given}")

    def field(self, name: str) -> int:
        """An int, bool or enum field that is not on a player: `arena1.playing`, or `Match.phase`."""
        return self._names.game_field(name)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability


class RoundScript(Script):
    """A game that players enter and leave. `play` is for those in a round."""

    venues: int = 1
    """How many rounds can run at once."""
    cheats: ClassVar[tuple[Cheat, ...]] = ()
    """What the bots try."""

    def enter(self, bot: Bot) -> None:
        """Tries to get into the game, at `bot.venue`."""

    def leave(self, bot: Bot) -> None:
        """Tries to get out of the game."""

    def in_round(self, bot: Bot) -> bool:
        """Whether the player is taking part in a round that has begun."""
        raise NotImplementedError(f"{type(self).__name__} needs `def in_round(self, bot)`")

    def in_game(self, bot: Bot) -> bool:
        return self.in_round(bot)

    def rounds_of(self, bot: Bot) -> set[int]:
        """Every venue that shows a sign of having the player. More than one is a fault."""
        return set()

    def return_points(self) -> list[tuple[float, float, float]]:
        """Where the game may send those who have played, instead of back to where they came from."""
        return []

    def has_lost_nothing(self, bot: Bot) -> bool:
        """Whether a player who is back in a round after sitting some of it out has got away with that."""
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
        """The turn of a bot that is in the game but not in a round."""
        bot.wander()

    def roam(self, bot: Bot) -> None:
        """The turn of a bot outside the game, when it does not try to enter."""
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
        """The others in the bot's round who are online and alive."""
        mine = self.venue_of(bot)
        present = (other for other in self.bots if other is not bot and other.online and other.alive)
        return [other for other in present if self.in_round(other) and self.venue_of(other) == mine]

    def venue_of(self, bot: Bot) -> int:
        """Where a player who is in the game is."""
        return 1
