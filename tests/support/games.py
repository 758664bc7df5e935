from fnmatch import fnmatch

from mgc.sim import Server

PRELUDE = """\
import enum, math, random
from dataclasses import dataclass
from mgc import *
from mgc.kit import *; from mgc.props import *; from mgc.world import *
game = Game("demo")
"""


class Demo(Server):
    """A server running the game `demo`, with players P0, P1 and so on."""

    def __init__(self, files, players=0, **options):
        super().__init__(files, **options)
        self.files = files
        self.everyone = [self.join(f"P{number}") for number in range(players)]
        if players:
            self.tick(4)
        for player in self.everyone:
            player.chat.clear()

    def attempt(self, function, by=None, /, **arguments):
        spelled = ",".join(
            f"{name}:{str(value).lower() if isinstance(value, bool) else value}" for name, value in arguments.items()
        )
        executor = f"execute as {by.name} run " if by else ""
        return self.run(f"{executor}function demo:{function}" + (f" {{{spelled}}}" if arguments else ""))

    def call(self, function, by=None, /, **arguments):
        result = self.attempt(function, by, **arguments)
        assert result.success, result
        return result.value

    def column(self, name):
        return [self.score(player, f"demo.{name}") for player in self.everyone]

    def set_column(self, name, values):
        for player, value in zip(self.everyone, values, strict=True):
            assert self.run(f"scoreboard players set {player.name} demo.{name} {value}").success

    def cell(self, name):
        return self.score(f"#{name}", "demo.state")

    def commands(self):
        text = "".join(data.decode() for name, data in self.files.items() if fnmatch(name, "data/*.mcfunction"))
        return [line for line in text.splitlines() if not line.startswith("#")]
