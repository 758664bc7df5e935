"""A server that goes from one build of a small game to the next."""

import tempfile
import textwrap
from functools import cache
from pathlib import Path

from mgc.project.build import build
from mgc.sim import Server
from support import snapshots

_PRELUDE = """\
from dataclasses import dataclass
from enum import Enum, Flag, auto
from mgc import *
from mgc.kit import *; from mgc.world import *; from mgc.survival import matching
"""


def source_of(*parts, layout=1, namespace="demo"):
    return f'{_PRELUDE}game = Game("{namespace}", layout={layout})\n' + "\n".join(map(textwrap.dedent, parts)) + "\n"


@cache
def built(*parts, layout=1, optimise=True, namespace="demo", **options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.py")
        path.write_text(source_of(*parts, layout=layout, namespace=namespace), encoding="utf-8")
        return build(path, optimise=optimise, overrides={key: str(value) for key, value in options.items()}).files


def enum(names, value="auto()", base="Enum"):
    return f"class Rank({base}):\n" + "".join(f"    {n} = {value.replace('NAME', n)}\n" for n in names.split())


class World(Server):
    def enter(self, *names):
        players = [self.join(name, op=True) for name in names]
        self.tick(5)
        return players

    def install(self, pack):
        self.reload(pack)
        self.tick(5)

    def heard(self, player, function="show"):
        """What a function tells the player who runs it."""
        player.chat.clear()
        player.run(f"function demo:{function}")
        return " | ".join(line for line in player.chat if not line.startswith(("Running function", "Function ")))

    def contents(self):
        """All that a build could come back to."""
        objectives = self.world.scoreboard.objectives.items()
        scores = {
            name: (o.criterion, dict(o.scores)) for name, o in objectives if not name.endswith(("local", "const"))
        }
        passing = ("scratch", "arguments", "refusal")
        return scores, {k: v for k, v in self.storage("demo:mgc").items() if k not in passing}, dict(self.world.rules)


def unrecorded_world():
    """A world of the first release, which recorded nothing about its fields. Ann and Bob are online."""
    world = World()
    snapshots.restore(world, (Path(__file__).parents[1] / "worlds" / "fields.mcfunction").read_text("utf-8"))
    for player in world.players:
        player.entity.is_op = True
    return world
