"""Where a collection could go wrong without a word, it gives CPython's result, is refused, or stops with a fault."""

import pytest

from mgc.project.build import build
from support import comparing
from support.games import PRELUDE

COMMON = """
from collections import Counter, defaultdict, deque
from dataclasses import field
from typing import NamedTuple

@dataclass(frozen=True)
class Spot:
    x: int
    z: int
"""

LOOPS_AND_ERRORS = """
class Tier(enum.Enum):
    LOW = 1
    HIGH = 2

def case_a_key_is_replaced(n: int):
    table = {1: n}
    for key in table:
        table[key + 10] = table.pop(key)

def case_a_later_key_is_replaced(n: int):
    table = {1: n, 2: n}
    for key, value in table.items():
        if key == 1:
            table[3] = table.pop(2)
        table[key] = 7
        say(f"{key} {value}")

def case_a_deque_is_turned(n: int):
    line, other = deque([7, 8, n]), deque([n])
    for x in line:
        line[2] = 9
        say(f"{x}")
    for x in line:
        other.append(x)
    for x in line:
        line.rotate(1) if n > 0 else line.append(line.popleft())

async def case_loops_that_wait(n: int):
    table, line = {1: n, 2: n}, deque([7, n])
    for key in table:
        await sleep(1)
        table[key] = 3
    for x in line:
        await sleep(1)
        say(f"{x} {table}")
        if n > 0:
            line.rotate(1)

def case_the_key_is_the_argument(n: int):
    numbers, pairs, spots, tiers = {n: 0}, {(n, 0): 0}, {Spot(n, 0)}, {Tier.LOW: n}
    try:
        numbers[n // 2]
    except KeyError as error:
        say(f"{error.args[0] + 1}")
    try:
        del pairs[n, 1]
    except KeyError as error:
        say(f"{error.args[0][0]} {error}")
    try:
        spots.remove(Spot(1, n))
    except KeyError as error:
        say(f"{error.args[0].z} {error}")
    try:
        tiers.pop(Tier.HIGH if n else Tier.LOW)
    except KeyError as error:
        say(f"{error.args[0].name} {error}")

def case_a_generator_cannot_pass_on_the_end(n: int):
    xs = [x for x in range(3) if x != n]
    try:
        say(f"{sum(next(y for y in xs if y > x) for x in xs)}")
    except RuntimeError:
        say("turned")
    try:
        say(f"{sum([next(y for y in xs if y > x) for x in xs])}")
    except StopIteration:
        say("passed on")
"""

PRESETS = """
@dataclass
class Bag:
    line: deque[int]

def groups() -> defaultdict[int, list[int]]:
    return defaultdict(list)

def short() -> deque[int]:
    return deque(maxlen=2)

def long(n: int) -> deque[int]:
    return deque([n], maxlen=3)

class Store(State):
    bare: deque[int]
    recent: dict[int, deque[int]] = saved({})
    longer: dict[int, deque[int]] = {}
    health: dict[int, defaultdict[int, int]] = {}
    lives: defaultdict[int, int] = defaultdict(lambda: 3)
    bags: list[Bag] = []
    lines: list[deque[int]] = [deque(maxlen=1)]
    nested: defaultdict[int, defaultdict[int, list[int]]] = defaultdict(groups)
    made: defaultdict[int, deque[int]] = defaultdict(short)

s = Store()

def fill(line):
    line.extend([1, 2, 3, 4])
    say(f"{list(line)} {line.maxlen}")

def case_deques_keep_their_length(n: int):
    s.recent[n], s.longer[n], s.bags = deque(maxlen=2), deque(maxlen=3), [Bag(deque(maxlen=2))]
    for line in (s.recent[n], s.longer[n].copy(), s.bags[0].line, s.lines[0], s.made[n]):
        fill(line)
    s.bare = long(n)
    fill(s.bare)
    for most in (1, None):
        fill(deque(maxlen=most))

def case_defaultdicts_keep_their_factory(n: int):
    s.health[1], s.lives = defaultdict(lambda: 100), defaultdict(lambda: 3)
    s.nested[1][n].append(n)
    say(f"{s.health[1][n]} {s.lives[n]} {s.nested[1][n]}")

def descend(line: deque[int], seen: defaultdict[int, int], n: int) -> None:
    line.append(n)
    seen[n % 2] += 1
    if n > 0:
        descend(line, seen, n - 1)

def case_recursion(n: int):
    line, seen = deque(maxlen=2), defaultdict(lambda: 5)
    descend(line, seen, n)
    say(f"{list(line)} {seen[0]}")
"""

REFUSED = """
from collections import defaultdict, deque
from dataclasses import field

@dataclass(frozen=True)
class Cell:
    x: int
    cost: int = field(compare=False)

@dataclass(frozen=True)
class Edge:
    a: int
    b: int
    def __eq__(self, other): return self.a + self.b == other.a + other.b
    def __hash__(self): return self.a + self.b

@dataclass(frozen=True, eq=False)
class Token:
    x: int

class Store(State):
    line: deque[int] = deque(maxlen=2)
    lines: list[deque[int]] = [deque(maxlen=2)]
    health: defaultdict[int, int] = defaultdict(int)
    grid: list[list[int]] = saved([[0] * 2] * 2)

s = Store()
"""
MISTAKES = {
    "s.line = deque([n])": "with `maxlen=None` where they have `maxlen=2`",
    "s.lines[0].append(n); s.lines.extend([deque([n], 3) for _ in range(n)])": "`maxlen=",
    "both = [deque([n], 1)]; both.append(deque([n], 2))": "with `maxlen=2` where they have `maxlen=1`",
    "s.health = defaultdict(lambda: 100)": "missing values in another way",
    "print(len({Cell(n, 1), Cell(n, 2)}))": "does not compare its `cost`",
    "print(len({(1, Edge(n, 1)): 1}))": "has an `__eq__` of its own",
    "print(len({Token(n), Token(n)}))": "has `eq=False`",
    "s.grid[0][0] = n": "holds one `list` twice",
}


@pytest.mark.parametrize("cases", [LOOPS_AND_ERRORS, PRESETS], ids=["loops and errors", "maxlen and factories"])
def test_it_gives_what_python_does(cases, tmp_path):
    source, path = COMMON + cases, tmp_path / "game.py"
    path.write_text(PRELUDE + comparing.game_of(source), encoding="utf-8")
    assert comparing.outcomes(source, build(path).files) == comparing.expected(source)


def test_what_storage_would_get_wrong_is_refused_at_its_line(mistakes):
    source = REFUSED + "".join(f"@game.function\ndef f{i}(n: int):\n    {line}\n" for i, line in enumerate(MISTAKES))
    lines = (PRELUDE + source).split("\n")
    found = {lines[mistake.span.line - 1].strip(): mistake.message for mistake in mistakes(source)}
    assert found.keys() == MISTAKES.keys()
    assert [line for line, words in MISTAKES.items() if words not in found[line]] == []


def test_moving_a_key_in_a_loop_is_a_fault_and_a_report_names_a_missing_key(play):
    demo = play(
        """
        @game.function
        def raise_all(n: int):
            table = {"ann": 1, "bob": n, "cy": 3}
            for name in table:
                table[name] = table.pop(name) + 1

        @game.function
        def look(n: int):
            table = {(n, 1.5): 1}
            table[n, 2.5] += 1
    """,
        players=1,
    )
    (reader,) = demo.everyone
    demo.attempt("raise_all", reader, n=5)
    demo.attempt("look", reader, n=5)
    said = " ".join(map(str, reader.chat))
    assert "dictionary keys changed during iteration" in said
    assert "(5, 2.5)" in said
