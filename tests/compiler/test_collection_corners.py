"""Where a collection could go wrong without a word, it gives CPython's result, is refused, or stops with a fault."""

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


def check(cases, tmp_path):
    source, path = COMMON + cases, tmp_path / "game.py"
    path.write_text(PRELUDE + comparing.game_of(source), encoding="utf-8")
    assert comparing.outcomes(source, build(path).files) == comparing.expected(source)


def test_loops_and_lookups_fail_as_in_python(tmp_path):
    check(LOOPS_AND_ERRORS, tmp_path)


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
