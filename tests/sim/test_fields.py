"""A test reads and sets a game's fields by their Python names, and an op can show them in the game."""

import enum
import re
from dataclasses import dataclass

import pytest

from mgc import Vec
from mgc.sim import PackError, Server
from support.builds import built

GAME = """
class Rank(Enum):
    NEW = "n"
    OLD = "o"
class Way(Flag):
    UP = 1
    DOWN = 2
@dataclass(frozen=True)
class Record:
    name: str
    time: float
    rank: Rank
class Runner(Player):
    kills: int = saved(1)
    ready: bool = False
    rank: Rank = Rank.NEW
    home: Vec = Vec(0, 1, 0)
    rival: Player | None = None
class Coin(Entity):
    kind = "marker"
    worth: int = 5
class Hall(State):
    goal: int = setting(3, min=1)
    ways: Way = Way.UP
    title: str = saved("")
    records: list[Record] = saved([])
class Door(State):
    uses: int = 0
    label: str = "Door"
hall, north, south, coins = Hall(), Door("north"), Door("south"), Entities(Coin)

@game.function
def tell(p: Runner) -> None:
    print(p.kills, p.ready, p.rank, p.home, p.rival, hall, north, south)
@game.function
def kills(*, p: Runner) -> int:
    p.kills += 1
    return p.kills
@game.function
def add(p: Runner, name: str) -> None:
    hall.records.append(Record(name, p.kills / 3, p.rank))
    hall.title, hall.ways, p.home = name, Way.UP | Way.DOWN, p.home * 0.1
@game.function
def drop(p: Player) -> None:
    coins.spawn(p)
@game.function
def wealth() -> int:
    return sum(coin.worth for coin in coins)
"""

COLLECTIONS = """
@dataclass
class Bet:
    stake: int | None
    tags: list[str]
    after: Bet | None = None
class Runner(Player):
    nick: str = saved("none")
    bag: dict[str, int] = saved({"coin": 1})
    best: float | None = None
    home: Vec | None = None
class Table(State):
    bets: list[Bet] = []
    top: Bet | None = None
    seen: set[tuple[str, float]] = set()
    owed: dict[Player, list[int]] = {}
    moved: list[int] = saved([])
    other: list[int] = []
table = Table()
@game.function
def tell(p: Runner, word: str) -> None:
    p.nick += "!"
    p.bag[word] = p.bag.get(word, 0) + 1
    print(p.nick, p.bag, p.best, p.home, (word, 0.5) in table.seen, table.owed.get(p), table.bets, table.moved)
@game.function
def change(p: Runner) -> None:
    table.top = Bet(None, [p.nick + "?"])
    table.bets.append(table.top)
    table.other = table.moved
    table.seen.discard(("a", 0))
    table.owed.setdefault(p, []).append(len(table.bets))
    p.best = 0.25
@game.function
def litter() -> None:
    for n in range(200):
        table.other = [n]
"""

ARENAS = """
class Side(State):
    score: int = 0
class Fighter(Member):
    kills: int = 0
    side: Side | None = None
@game.arena
class Bout(Arena[Fighter]):
    clock: int = 7
    sides = (Side(), Side())
    by_name = {"Red": Side()}
    async def play(self) -> None:
        self.clock += 1
        await until(lambda: self.sides[1].score + self.by_name["Red"].score == 3)
        for p in self.players:
            p.kills += self.clock
            p.side = p.side or self.sides[0]
        await forever()
"""


class Rank(enum.Enum):
    NEW = "n"
    OLD = "o"


@dataclass(frozen=True)
class Record:
    name: str
    time: float
    rank: Rank


def started(*packs):
    server = Server(*packs)
    players = [server.join(name, op=True) for name in ("Ann", "Bob")]
    server.tick(5)
    for player in players:
        player.chat.clear()
    return server, *players


def test_the_game_sees_what_a_test_sets():
    server, ann, bob = started(built(GAME))
    ann.fields.kills, ann.fields.ready, ann.fields.rank, ann.fields.rival = -3, True, Rank.OLD, bob
    ann.fields.home = Vec(0.1, -2, 3e30)
    ann.fields.home.y += 0.5
    hall = server.state("Hall")
    hall.goal, hall.ways, hall.title, hall.records = 9, "UP|DOWN", '"$(x)', [Record("a", 0.3, Rank.NEW)]
    hall.records.append(("b", 2, "OLD"))
    hall.records[0].time = 1.5
    server.state("north").uses, server.state("Door", "south").uses = 1, 2
    server.reload()
    ann.run("function demo:tell")
    assert server.printed == [
        "-3 True Rank.OLD Vec(x=0.1, y=-1.5, z=3e+30) Bob Hall(goal=9, ways=<Way.UP|DOWN: 3>, title='\"$(x)', records=["
        "Record(name='a', time=1.5, rank=<Rank.NEW: 'n'>), Record(name='b', time=2.0, rank=<Rank.OLD: 'o'>)]) "
        "Door(uses=1) Door(uses=2)"
    ]


def test_a_test_sees_what_the_game_sets():
    server, ann, bob = started(built(GAME))
    ann.run('function demo:add {name:"Lap"}')
    hall = server.state("hall")
    assert (hall.title, hall.ways, hall.records) == ("Lap", "UP|DOWN", [Record("Lap", 1 / 3, Rank.NEW)])
    assert hall.records != [Record("Lap", 1 / 3, Rank.OLD)]
    assert ann.fields.home == Vec(0, 0.1, 0) != bob.fields.home == (0, 1, 0)
    assert (ann.fields.rank, ann.fields.rival, ann.fields.ready) == ("NEW", None, False)
    assert repr(bob.fields) == "Bob(kills=1, ready=False, rank=Rank.NEW, home=Vec(x=0.0, y=1.0, z=0.0), rival=None)"


def test_a_player_keeps_their_fields_while_offline_and_under_a_new_name():
    server, ann, bob = started(built(GAME))
    ann.fields.rival = bob
    bob.leave()
    server.tick(8)
    bob.fields.kills = 10
    assert server.run('function demo:kills {p:"Bob"}').value == bob.fields.kills == 11
    bob.rename("Rob")
    bob.fields.kills += 9
    assert ann.fields.rival is bob
    bob.rejoin()
    server.tick(8)
    assert server.run('function demo:kills {p:"Rob"}').value == bob.fields.kills == 21
    cy = server.join("Cy")
    cy.fields.kills = 40
    assert server.run('function demo:kills {p:"Cy"}').value == 41


def test_an_entity_has_the_fields_of_its_class():
    server, ann, _ = started(built(GAME))
    for _ in range(2):
        ann.run("function demo:drop")
    first, second = server.entities("@e[type=marker]")
    first.fields.worth += 2
    assert (second.fields.worth, server.run("function demo:wealth").value) == (5, 12)
    assert not hasattr(first.fields, "kills") and not hasattr(ann.fields, "worth")


def test_the_game_finds_and_keeps_what_a_test_puts_in_its_collections():
    server, ann, bob = started(built(COLLECTIONS))
    table = server.state("Table")
    ann.fields.nick, ann.fields.best, ann.fields.home = "A", 0, (1, 2, 3)
    ann.fields.bag.update({"a": 2, "\N{GRINNING FACE}'": 3, "": 4})
    table.seen, table.owed = {("\N{GRINNING FACE}'", 0.5), ("b", 1)}, {ann: [1], bob: []}
    table.owed[ann] += [2]
    table.bets.append({"stake": 5, "tags": ["x"], "after": (None, [], None)})
    table.moved += [9]
    server.run("function demo:litter")
    server.tick(10)
    ann.run('function demo:tell {word:"\N{GRINNING FACE}\'"}')
    assert server.printed == [
        "A! {'coin': 1, 'a': 2, \"\N{GRINNING FACE}'\": 4, '': 4} 0.0 Vec(x=1.0, y=2.0, z=3.0) True [1, 2] "
        "[Bet(stake=5, tags=['x'], after=Bet(stake=None, tags=[], after=None))] [9]"
    ]
    assert (ann.fields.nick, bob.fields.nick, bob.fields.bag) == ("A!", "none", {"coin": 1})


def test_a_test_sees_the_games_collections_and_what_they_share():
    server, ann, _ = started(built(COLLECTIONS))
    table = server.state("Table")
    assert (table.top, table.bets, table.seen, ann.fields.best, ann.fields.home) == (None, [], set(), None, None)
    ann.run("function demo:change")
    assert (table.bets, table.owed, ann.fields.best) == ([(None, ["none?"], None)], {ann: [1]}, 0.25)
    table.top.stake = 3
    table.top.after = table.top
    table.moved.append(4)
    assert (table.bets[0].after.after.stake, table.other) == (3, [4])
    stale = table.bets
    ann.run("function demo:change")
    with pytest.raises(ValueError, match="Read it again"):
        stale.clear()
    assert server.run("function demo:fields").replies == (
        "Table: bets=[Bet(stake=3, tags=['none?'], after=Bet(stake=3, tags=['none?'], after=Bet(...))), "
        "Bet(stake=None, tags=['none?'], after=None)], top=Bet(stake=None, tags=['none?'], after=None), seen=set(), "
        "owed={Ann: [1, 2]}, moved=[4], other=[4]",
    )


def test_each_arena_has_its_own_fields_and_parts():
    server, ann, bob = started(built(ARENAS, arenas=2, countdown=0), built(GAME, namespace="other"))
    for name in ("One", "Two"):
        server.run(f'function demo:create_plot {{name:"{name}"}}')
    server.tick(40)
    server.run("execute as @a run function demo:join {arena:2}")
    arena = server.arena(2)
    server.tick_until(lambda: arena.playing)
    arena.sides[1].score, arena.by_name["Red"].score = 1, 2
    ann.fields.side = arena.sides[1]
    server.tick(2)
    assert (ann.fields.side.score, bob.fields.side) == (1, arena.sides[0])
    assert (server.arena(1).clock, arena.clock, [side.score for side in arena.sides]) == (7, 8, [0, 1])
    with pytest.raises(AttributeError, match=re.escape('["demo:Fighter.kills"] or ["other:Runner.kills"]')):
        ann.fields.kills = 0
    assert (ann.fields["Fighter.kills"], ann.fields["other:kills"]) == (8, 1)
    ann.chat.clear()
    ann.run("function demo:fields")
    assert [re.findall(r"^\w+ ?\d?|(?:clock|sides\.1\.score|kills|playing)=\w+", line) for line in ann.chat] == [
        ["Arena 1", "playing=False", "clock=7", "sides.1.score=0"],
        ["Arena 2", "playing=True", "clock=8", "sides.1.score=1"],
        ["Ann", "kills=8"],
        ["Bob", "kills=8"],
    ]
    with pytest.raises(KeyError, match=re.escape("arena(1).sides.0")):
        server.state("Side")
    with pytest.raises(KeyError, match="from 1 to 2"):
        server.arena(3)


def test_an_op_is_shown_the_fields():
    server, ann, bob = started(built(GAME))
    bob.fields.rival = ann
    ann.run('function demo:fields/player {player:"Bob"}')
    assert ann.chat == ["Bob: kills=1, ready=False, rank=<Rank.NEW: 'n'>, home=Vec(x=0.0, y=1.0, z=0.0), rival=Ann"]
    assert server.run("function demo:fields").replies == (
        "Hall: goal=3, ways=<Way.UP: 1>, title='', records=[]",
        "Door('north'): uses=0",
        "Door('south'): uses=0",
    )
    assert bob.chat == []


@pytest.mark.parametrize(
    "code, error, words",
    [
        ("ann.fields.kils", AttributeError, "Did you mean `kills`?"),
        ("ann.fields.kils = 1", AttributeError, "Did you mean `kills`?"),
        ("ann.fields.home.w = 1", AttributeError, "Vec has no field `w`"),
        ("ann.fields.kills = 1.5", TypeError, "Runner.kills holds an int"),
        ("ann.fields.kills = 2**31", ValueError, "does not fit"),
        ("ann.fields.ready = 1", TypeError, "holds a bool"),
        ("ann.fields.rank = 'old'", ValueError, "Did you mean `OLD`?"),
        ("ann.fields.home = (1, 2)", TypeError, "a Vec(x, y, z)"),
        ("ann.fields.home.x = 1e99", ValueError, "does not fit"),
        ("ann.fields.rival = server.join('Cy')", ValueError, "has not met Cy"),
        ("server.state('Hal')", KeyError, "Did you mean `Hall`?"),
        ("server.state('Door')", KeyError, 'state("Door", "north") or state("Door", "south")'),
        ("server.state('Hall').goal = 0", ValueError, "min=1"),
        ("server.state('Hall').ways = 4", ValueError, "not a valid Way"),
        ("server.state('north').label = 'a'", AttributeError, "nothing in the game changes it"),
        ("server.arena(1)", KeyError, "no arenas"),
        ("Server().state('Hall')", PackError, "mgc-fields.json"),
    ],
)
def test_a_mistake_in_a_test_is_explained(code, error, words):
    server, ann, _ = started(built(GAME))
    with pytest.raises(error, match=re.escape(words)):
        exec(code, {"server": server, "ann": ann, "Server": Server})
