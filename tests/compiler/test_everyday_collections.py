"""Small things that authors do with records and collections, each compared with CPython."""

from support import comparing

SOURCE = """
import copy
from collections import Counter
from dataclasses import field
from typing import NamedTuple

@dataclass
class Record:
    wins: int
    marks: list[int] = field(default_factory=list)
    def __post_init__(self):
        self.wins += 1

@dataclass(frozen=True)
class Door:
    number: int

class Cell(NamedTuple):
    x: int
    z: int

START, PRIZES = Record(7), [1, 2]

def make(n: int) -> Record | None:
    return Record(n) if n > 0 else None

def case_a_new_record_or_none(n: int):
    made, other = make(n), None
    if n:
        other = Record(n % 3)
    if made is not None:
        made.wins += 1
    if other:
        other.wins = 9
    either = Record(1) if n > 1 else Record(2) if n else None
    say(f"{made} {other} {either and either.wins}")
    say(f"{(Record(n) if n else None).wins}")

def case_the_rest_of_a_pattern_is_a_new_list(n: int):
    xs = [n, 1]
    match xs:
        case [2, *rest]:
            rest.append(5)
            say(f"{rest} {xs}")

def case_constant_sets_are_taken_away(n: int):
    say(f"{set([n, None]) - {None}} {len({Door(n), Door(9)} - {Door(1), Door(2)})}")

def case_a_tuple_finds_a_named_one(n: int):
    named, plain = {Cell(n, 1): 4}, {(n, 1)}
    say(f"{(2, 1) in named} {named.get((n, 1))} {Cell(2, 1) in plain} {named.pop((1, 1), 0)} {named}")

def case_copies_are_shallow(n: int):
    first, xs, d = Record(n % 3), [n], {n: 1}
    second, ys, e, start, prizes = copy.copy(first), copy.copy(xs), copy.copy(d), copy.copy(START), copy.copy(PRIZES)
    second.wins += 5
    second.marks.append(n)
    start.wins = n
    ys.append(1)
    prizes.append(n)
    e.clear()
    kept = [first]
    third = copy.copy(kept[0])
    third.wins = 0
    say(f"{first} {second} {third} {xs} {ys} {d} {e} {start.wins} {START.wins} {prizes} {PRIZES} {copy.copy(Door(n))}")

def case_a_counter_has_signs(n: int):
    counts = Counter({1: n % 4 - 1, 2: 0})
    say(f"{dict(+counts)} {dict(-counts)}")
"""


def test_each_case_says_what_it_does_in_cpython(play):
    assert comparing.outcomes(SOURCE, play(comparing.game_of(SOURCE)).files) == comparing.expected(SOURCE)
