"""States that an arena holds in collections and plain objects."""

from pathlib import Path
from textwrap import indent

import pytest

from mgc.base.diagnostics import InputError
from mgc.project.build import build
from mgc.sim import Server
from support import snapshots
from support.arenas import Arenas, said

GAMES = Path(__file__).parent / "games"

SOURCE = """
from collections import defaultdict, deque
from functools import cached_property, partial
from types import MappingProxyType, SimpleNamespace
from typing import NamedTuple

class Side(State):
    points: int = 0

    def score(self):
        self.points += 1

class Colour(enum.Enum):
    RED = 1

class Pair(NamedTuple):
    left: Side

@dataclass(frozen=True, slots=True)
class Record:
    side: Side

class Plain:
    spare = Side()

    def __init__(self):
        self.side, self.itself = Side(), self

class League(State):
    def __init__(self):
        super().__init__()
        self.table = [Side(), Side()]

class Base(Landmark):
    points: int = 0

class Keeper(Npc):
    sales: int = 0

class Coin(Entity):
    kind = "marker"

def scorer(side):
    return lambda: side.score()

{before}

@game.arena
class Match(Arena[Member]):
    minimum_players = 1
    countdown = 0
{attributes}

    async def play(self) -> None:
{play}
        await forever()

{after}
"""

HELD = {
    # The attribute, the way to a state in it, and that state's stored name.
    "listed = [Side('red'), Side('blue')]": ("listed[1]", "listed.blue"),
    "keyless = (Side(), Side())": ("keyless[1]", "keyless.1"),
    "nested = {'Far End': [(Side(),)]}": ("nested['Far End'][0][0]", "nested.far_end.0.0"),
    "keyed = {Colour.RED: Side(), -1: Side(), (1, 'é'): Side()}": ("keyed[Colour.RED]", "keyed.red"),
    "as_key = {Side('a'): 1}": ("tuple(self.as_key)[0]", "as_key.a_key"),
    "unordered = {Side('only')}\npick = staticmethod(lambda only=[*unordered][0]: only)": ("pick()", "unordered.only"),
    "pair = Pair(Side())": ("pair.left", "pair.left"),
    "record = Record(Side())": ("record.side", "record.side"),
    "plain = Plain()": ("plain.side", "plain.side"),
    "other = plain": ("other.spare", "plain.spare"),
    "league = League()": ("league.table[1]", "league.table.1"),
    "queue = deque([Side()])": ("queue[0]", "queue.0"),
    "view = MappingProxyType({'a': SimpleNamespace(b=Side())})": ("view['a'].b", "view.a.b"),
    "class Inner:\n    side = Side()": ("Inner.side", "Inner.side"),
    "twice = [Side()]\ndirect = twice[0]": ("twice[0]", "direct"),
    "bases = [Base(Pos(1, 1, 1))]": ("bases[0]", "bases.0"),
}


def source(attributes, play="pass", before="", after=""):
    attributes, play = indent(attributes, " " * 4), indent(play, " " * 8)
    return SOURCE.format(attributes=attributes, play=play, before=before, after=after)


@pytest.fixture
def start(write_game):
    def started(*parts, **named):
        pack = build(write_game(source(*parts, **named)), overrides={"arenas": "2"})
        return Arenas(Server(pack.files), "demo")

    return started


def test_each_arena_and_each_round_has_its_own_but_a_state_at_module_level_stays_shared(start):
    ways = [way if "self." in way else f"self.{way}" for way, _ in HELD.values()]
    game = start(
        "\n".join([*HELD, "count = staticmethod(scorer(total))"]),
        "\n".join([*(f"{way}.points += len(self.players)" for way in ways), "self.count()"]),
        before="total = Side('all')",
    )
    ann, bob, cy = game.crowd(3)

    def points(arena):
        return {name: game.field(f"{name}.points", arena) for _, name in HELD.values()}

    for arena in (game.own_map(), game.own_map()):
        game.place(arena, bases_0=(5, 64, 5))
    game.configure(2, minimum_players=2)
    game.start(ann)
    game.start(bob, cy, arena=2)
    assert (points(1), points(2)) == (dict.fromkeys(points(1), 1), dict.fromkeys(points(1), 2))
    assert game.server.score("#Side-all.points", "demo.state") == 2
    game.do("abort", arena=1)
    assert (points(1), points(2)) == (dict.fromkeys(points(1), 0), dict.fromkeys(points(1), 2))


def test_the_kit_opens_and_closes_the_parts_that_it_finds(start):
    game = start(
        "teams = {'red': Team('red'), 'blue': Team('blue')}\n"
        "bases = {'red': Landmark(), 'blue': Landmark()}\n"
        "props = [BossBar(), GameRules(locator_bar=False), Entities(Coin), Tuned()]\n"
        "services = [Npc('guide', 'Guide', lambda p: p.tell('hello')), WallClock(game)]",
        "self.teams['blue'].add(self.players)\n"
        "self.players.teleport(self.bases['blue'])\n"
        "self.props[0].show(self.players, t'{self.props[3].goal}')\n"
        "for p in self.players:\n    self.props[2].spawn(p)",
        before="class Tuned(State):\n    goal: int = setting(3)",
    )
    world, (ann,) = game.server.world, game.crowd(1)
    game.own_map()
    game.place(1, bases_red=(3, 64, 3))
    game.ask_to_join(ann)
    assert said(ann, "not ready")
    game.place(1, bases_blue=(9, 64, 9))
    game.do("set/props_3/goal", arena=1, value=7)
    assert (game.field("props.3.goal", 1), game.field("props.3.goal", 2)) == (7, 3)
    game.start(ann)
    assert (ann.position.block, world.scoreboard.team_of[ann.name].name) == ((9, 64, 9), "demo.teams.blue.1")
    assert world.boss_bars and not world.rules["locator_bar"] and game.server.entities("@e[type=marker]")
    game.do("abort", arena=1)
    assert not (world.boss_bars or world.scoreboard.teams or game.server.entities("@e[type=marker]"))
    assert world.rules["locator_bar"]
    game.do("place/guide", ann)


@pytest.mark.parametrize(
    ("attribute", "play", "after", "complaint"),
    [
        ("sides = {Side(), Side()}", "pass", "", "no order"),
        ("sides = frozenset({(Side('a'), 1)})", "pass", "", "no order"),
        ("sides = [scorer(Side())]", "self.sides[0]()", "", "hides a `Side`"),
        ("sides = partial(Side.score, Side())", "self.sides()", "", "hides a `Side`"),
        ("sides = Side().score", "self.sides()", "", "hides a `Side`"),
        ("sides = zip([Side()], 'a')", "pass", "", "hides a `Side`"),
        ("sides = defaultdict(Side)", "self.sides['a'].score()", "", "on first use"),
        ("sides = cached_property(lambda self: [Side()])", "self.sides[0].score()", "", "on first use"),
        ("sides = [Keeper('keeper', 'Keeper', Side.score)]", "pass", "", "exists once"),
        ("sides = []", "pass", "Match.sides.append(Side())", "too late"),
        ("pass", "pass", "Match.side = Side()", "too late"),
    ],
)
def test_what_cannot_belong_to_each_arena_is_refused_at_its_line(write_game, attribute, play, after, complaint):
    with pytest.raises(InputError) as caught:
        build(write_game(source(attribute, play, after=after)))
    (mistake,) = (found for found in caught.value.diagnostics if complaint in found.message)
    assert mistake.hint
    assert (mistake.span.file, mistake.span.text.strip()) == ("game.py", after or attribute)


def test_each_arena_inherits_what_the_arenas_of_an_old_world_shared(build_game, start_server):
    server, pack = start_server(), build_game(GAMES / "sides.py", arenas=2)
    snapshots.restore(server, (GAMES / "sides-shared.mcfunction").read_text("utf-8"))
    (ann,) = server.players
    server.restart(pack)
    game = Arenas(server, "sides")
    game.reconnect(ann)
    for arena in (1, 2):
        assert game.spot("hills.0", arena) == game.spot("start_point", arena)
        assert [game.field(f"sides.red.{name}+changed", arena) for name in ("goal", "lives")] == [1, 0]
        assert game.field("sides.red.corner.y", arena) == server.score("#Side-red.corner.y", "sides.state") != 0
    game.start(ann)
    assert said(ann, "1 onward 1 9 1") and said(ann, "champion Ann")
    server.reload(build_game(GAMES / "sides.py", arenas=3))
    assert [game.field("sides.red.wins", arena) for arena in (1, 2, 3)] == [2, 1, 0]
