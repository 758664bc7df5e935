"""`print` shows what Python would, to those who may see it, and costs next to nothing otherwise."""

import contextlib
import io
import math
import random

import pytest

from mgc.sim import Server
from support.builds import built

SHOWN_ALIKE = """
import enum, sys
from collections import Counter, defaultdict, deque
from typing import NamedTuple
class Color(enum.Enum):
    RED = "r"
    BLUE = "b"
class Level(enum.IntEnum):
    LOW = 1
    HIGH = 2
class Way(enum.Flag):
    UP = 1
    DOWN = 2
@dataclass(frozen=True)
class Mark:
    name: str
    color: Color
    size: float
class Pair(NamedTuple):
    left: int
    right: bool
class Clock:
    def __init__(self, ticks): self.ticks = ticks
    def __str__(self): return f"{self.ticks // 20}:{self.ticks % 20:02}"
class Shelf(State):
    marks: list[Mark] = saved([])
    numbers: list[int] = saved([])
shelf = Shelf()

def show(n: int, word: str) -> None:
    color = Color.RED if n > 2 else Color.BLUE
    print()
    print(n, -n, n > 2, n / 8, n / 3, None, "{a} $(n0) \\\\ \\"", word)
    print(color, Level.HIGH if n else Level.LOW, Way(n % 4), "many" if n > 2 else "few")
    print((n,), (n, word, (color, None)), [n / 2, 1], Pair(n, n < 0), {"a": 1}, range(n), Vec(n / 4, 0.5, 1e-7))
    print(f"{n:02} {n / 3:.2f} {word}", Clock(n))
    print(n, word, *(1, 2), sep=word, end="|")
    print("on", end=word)
    print("two\\nlines", file=sys.stderr if False else None, flush=True)
    shelf.marks.append(Mark(word, color, n / 2))
    print(shelf.marks, shelf.numbers, shelf.marks[0], shelf.numbers.append(n))
    collect(n, word)

@dataclass
class Node:
    size: int | None
    rest: Node | None = None

def collect(n: int, word: str) -> None:
    table, seen, tally, lists, last = {}, set(), Counter(), defaultdict(list), deque(maxlen=2)
    print(table, seen, tally)
    for i in range(n):
        table[word + "'" * i] = [i / 2, 0.1]
        seen.add(7)
        tally[i > 0] += 1
        lists[i % 2].append(Node(i if i else None, Node(n)))
        last.append((i, word))
    print(table, seen, tally, lists, last, table.keys(), table.values(), table.items(), table.get(word))
    try:
        raise KeyError(word + "?")
    except KeyError as error:
        print(error, [error])
game.function(show)
"""

OTHERS = """
class Runner(Player):
    points: int = 0
    rival: Player | None = None
class Hall(State):
    calls: int = 0; table: dict[int, int] = {}; times: list[float] = []
    size: float = 0
    many: list[int] = saved([])
    @property
    def next(self) -> int:
        self.calls += 1
        return self.calls
hall = Hall(); ControlPanel(game)
@game.on_load
def loaded() -> None:
    print("loaded")
@game.function
def size() -> None:
    print(hall.size)
@game.function
def plain(p: Runner) -> None:
    p.points += 1
@game.function
def chatty(p: Runner) -> None:
    print(p, p.points * 2 + 1, p.points > 0, p.location, p.rival, hall.many, len(players()), hall.table,
          f"{p.points:02} {hall.size} {hall.size:.1f} {hall.table} {p.name!r}"); p.points += 1
@game.function
def effects(n: int) -> None:
    print(hall.calls, hall.next, hall.calls, 6 // n)
@game.function
def everyone() -> None:
    print(players(), hall)
@game.function
def answer(word: str) -> None:
    for p in players():
        reply(t"{p} is here")
    reply(t"That is all, {word}")
@game.function
def times() -> None:
    print(hall.times)
"""


@pytest.mark.parametrize("optimise", [False, True])
def test_values_are_shown_as_python_shows_them(optimise):
    server, python = Server(built(SHOWN_ALIKE, optimise=optimise)), {}
    plain = "from dataclasses import dataclass\nfrom mgc import Vec\nState, saved = object, list\n"
    exec(plain + SHOWN_ALIKE.replace("game.function(show)", ""), python)
    for n, word in ((0, "zero"), (3, "@a"), (-7, "")):
        server.run(f'function demo:show {{n:{n},word:"{word}"}}')
        with contextlib.redirect_stdout(expected := io.StringIO()):
            python["show"](n, word)
        assert server.printed == expected.getvalue().splitlines()
        server.printed.clear()


def started(**options):
    server = Server(built(OTHERS), **options)
    players = [server.join(name, op=True) for name in ("Ann", "Bob")]
    server.tick(5)
    for player in players:
        player.chat.clear()
    return server, *players


def test_a_float_has_the_digits_of_its_repr():
    server, chance = started()[0], random.Random(0)
    edges = [0.0, 0.1 + 0.2, 1e23, 1e16, 9999999999999998.0, 1e-4, 9.9e-5, 2.0**-254, 2**50 + 0.25, 2.0**-44, -100.0]
    numbers = [*edges, math.nextafter(2.0**256, 0), *(chance.uniform(-1, 1) * 10**k for k in range(-30, 30, 3))]
    for number in numbers:
        server.state("hall").size = number
        server.run("function demo:size")
    assert server.printed[1:] == list(map(repr, numbers))


def test_it_reaches_the_tests_output_with_its_line(capsys):
    server, ann, bob = started()
    ann.move_to(1.5, 64, -2.25)
    ann.run("function demo:chatty")
    ann.fields.rival = bob
    server.state("Hall").many = range(500)
    ann.run("function demo:chatty")
    assert capsys.readouterr().out.splitlines() == [
        "game.py:21: loaded",
        "game.py:30: Ann 1 False Vec(x=1.5, y=64.0, z=-2.25) None [] 2 {} 00 0.0 0.0 {} 'Ann'",
        f"game.py:30: Ann 3 True Vec(x=1.5, y=64.0, z=-2.25) Bob {str(list(range(100)))[:-1]}, ...] 2 {{}} 01 "
        + "0.0 0.0 {} 'Ann'",
    ]
    assert (server.printed[0], server.printed[0].place) == ("loaded", "game.py:21")
    server.state("Hall").many.clear()
    server.run("function demo:everyone")
    assert server.printed[-1] == "[Ann, Bob] Hall(calls=0, table={}, times=[], size=0.0, many=[])"


def test_a_long_list_of_floats_leaves_the_game_half_its_command_budget():
    server = started()[0]
    server.state("Hall").times = [n / 7 + 1e6 for n in range(1, 200)]
    assert server.run("function demo:times").cost.budget < 2**15
    assert server.printed[-1].startswith(f"[{1 / 7 + 1e6}, {2 / 7 + 1e6}, ") and server.printed[-1].endswith(", ...]")


def extra_cost(player):
    return player.run("function demo:chatty").cost.commands - player.run("function demo:plain").cost.commands


def test_it_costs_one_command_while_nobody_listens():
    server, ann, bob = started(prints=False)
    assert extra_cost(ann) == 1
    server.run("tag Bob add demo.admin")
    bob.run("function demo:prints")
    assert extra_cost(ann) > 1
    bob.leave()
    extra_cost(ann)
    assert (extra_cost(ann), server.printed) == (1, [])


@pytest.mark.parametrize("prints", [False, True])
def test_its_arguments_have_their_effects_either_way(prints):
    server = started(prints=prints)[0]
    assert [server.run(f"function demo:effects {{n:{n}}}").success for n in (2, 0)] == [True, False]
    assert (server.state("Hall").calls, server.printed[1:]) == (2, ["0 1 1 3"] * prints)


def test_only_admins_who_ask_are_shown_it():
    server, ann, bob = started(prints=False)

    def readers():
        ann.chat.clear(), bob.chat.clear()
        server.run("function demo:size")
        return [player.name for player in server.players if "game.py:24: 0.0" in player.chat]

    bob.run("function demo:prints")
    assert "Only an admin" in bob.chat[-1]
    server.run("tag @a add demo.admin")
    assert readers() == []
    ann.run("function demo:prints")
    server.reload(built(OTHERS, "hall_two = Hall('two')"))
    assert readers() == ["Ann"]
    bob.run("function demo:prints")
    server.run("tag Ann remove demo.admin")
    assert readers() == ["Bob"]
    bob.run("function demo:prints")
    assert readers() == []
    server.run("function demo:uninstall")
    assert ann.tags == set()


def test_moving_a_print_down_is_no_change_of_code():
    server = started()[0]
    server.state("Hall").calls = 5
    server.reload(built("\n" + OTHERS))
    assert (server.state("Hall").calls, server.printed[-1].place) == (5, "game.py:22")


def test_the_control_panel_has_a_button_for_it():
    server, ann, _ = started(prints=False)
    ann.run("function demo:admin")
    for words in ("what the game prints", "OK"):
        ann.click(words)
        server.tick(4)
    server.run("function demo:size")
    assert ann.chat[-1] == "game.py:24: 0.0"


def test_a_reply_to_the_console_is_not_lost():
    server, ann, bob = started()
    result = server.run('function demo:answer {word:"Sir"}')
    assert server.printed[1:] == ["Ann is here", "Bob is here", "That is all, Sir"]
    assert (result.replies, server.log, ann.chat) == (("That is all, Sir",), [], [])
    ann.run('function demo:answer {word:"Ann"}')
    assert (len(server.printed), len(ann.chat), bob.chat) == (4, 3, [])
    ann.leave(), bob.leave()
    server.run('function demo:answer {word:"Sir"}')
    assert server.log == ["[Server] That is all, ..."]
