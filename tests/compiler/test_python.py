"""Ordinary Python, of shapes that the random programs do not have, against CPython."""

import sys
import textwrap
import types

import pytest

from support.games import PRELUDE

INPUTS = [(0, 0), (1, 2), (5, 3), (-3, 7), (4, -2), (6, 6)]
IMPORTS = "import functools\nfrom typing import *\n"

# What stands at module level, and the body of `f(a, b)`.
CASES = {
    "special methods of a State read the world": (
        """
        class Bag(State):
            n: int = 0
            def __bool__(self): return self.n > 0
            def __len__(self): return abs(self.n)
            def __getitem__(self, i): return self.n + i
            def __setitem__(self, i, value): self.n = value - i
            def __contains__(self, i): return self.n == i
            def __lt__(self, other): return self.n < other
        bag = Bag()
        """,
        "bag[1] = a\nreturn (100 if bag else 200) + len(bag) + bag[1] * 3 + (4 in bag) + (2 > bag) * 1000",
    ),
    "operators of a dataclass": (
        """
        @dataclass(frozen=True, order=True)
        class Vector:
            x: int
            y: int
            def __add__(self, other): return Vector(self.x + other.x, self.y + other.y)
            def __rmul__(self, k): return Vector(self.x * k, self.y * k)
            def __neg__(self): return -1 * self
        """,
        "v, w = Vector(a, b), Vector(b, a)\nreturn (-v + a * Vector(1, 2)).y * 8 + (v == w) + (v < w) * 2",
    ),
    "an operator in place": (
        """
        class Tally:
            def __init__(self): self.n = 0
            def __iadd__(self, k):
                self.n += k
                return self
        """,
        "first = second = Tally()\nfirst += a\nreturn second.n",
    ),
    "a named tuple": (
        """
        class Size(NamedTuple):
            x: int
            y: int = 2
            def area(self) -> int: return self.x * self.y
        """,
        "size = Size(a, y=b)\nx, y = size\nreturn size.area() + size[0] + y + Size(a).y + (size == (a, a))",
    ),
    "tuples and lists": ("", "return ((a, b) < (b, 3)) + ((a, b) >= (a,)) * 2 + isinstance([a], list) + ((a,) * 3)[2]"),
    "combined flags": (
        "class Power(enum.Flag):\n    FLY = 1\n    SWIM = 2\n    DIG = 4",
        """
        held = Power.FLY if a > 0 else Power(0)
        if b > 2:
            held |= Power.SWIM
        match held:
            case Power.FLY | Power.SWIM | Power.DIG:
                return -1
        return bool(held) + (Power.SWIM in held) * 2 + (~held).value * 4 + len(f"{held}") * 100
        """,
    ),
    "enums that are ints or strings": (
        "Rank = enum.IntEnum('Rank', 'LOW HIGH', start=0)\nSide = enum.StrEnum('Side', 'RED BLUE')",
        """
        side = Side.RED if a > b else Side.BLUE
        return (side == "red") + (min(Rank(a % 2), Rank.HIGH) is Rank.HIGH) * 2
        """,
    ),
    "an argument for __post_init__": (
        """
        from dataclasses import InitVar
        @dataclass
        class Price:
            amount: int
            tax: InitVar[int] = 3
            def __post_init__(self, tax): self.amount += tax
        """,
        "return Price(a, b).amount * Price(b).amount",
    ),
    "a list that is only added up": (
        "",
        """
        squares, odd = sum([i * i for i in range(a)]), len([i for i in range(a) if i % 2])
        return squares + odd + max([i for i in range(8) if i != b]) + any([i > b for i in range(a)]) * 100
        """,
    ),
    "min and max with a key": (
        "",
        """
        word = min("a", "bb", key=lambda s: len(s) * b)
        return max(a, b, -5, key=abs) + len(word) + max(range(9), key=lambda i: i % 4)
        """,
    ),
    "ranges with a step": (
        "",
        """
        total = len(range(a, b)) + len(range(a, b, -2)) * 10 + (a in range(0, b, 2)) + (a in range(b, -9, -5))
        for n in reversed(range(b, a, 2)):
            total = total * 3 + n
        for i, n in enumerate(range(10**6)):
            if i > a:
                return total + n + math.gcd(a, b)
        return 0
        """,
    ),
    "recursion inside a function": (
        "",
        """
        step = b % 3 + 1
        def total(k: int, so_far: int = 0) -> int:
            return so_far + b if k <= 0 else total(k - step, so_far + k)
        def even(b: int) -> bool:
            return b <= 0 or odd(b - 1)
        def odd(k: int) -> bool:
            return k > b and even(k - 1)
        first = total(a)
        step += 1
        return first * 100 + total(a) * 2 + even(a)
        """,
    ),
    "decorators": (
        """
        def passed_on(function):
            @functools.wraps(function)
            def wrapper(*arguments, **keywords):
                result = function(*arguments, **keywords)
                return result
            return wrapper
        @passed_on
        def above(x, limit=0): return x > limit
        @passed_on
        def is_above(x, y): return above(x, limit=y) is True
        """,
        "return is_above(a, b)",
    ),
    "a counter that may start as None": (
        "def depth(n: int, d: int | None = None) -> int:\n"
        "    return (d or 0) if n <= 0 else depth(n - 1, 1 if d is None else d + 1)",
        "return depth(a)",
    ),
    "annotations that Python never evaluates": (
        """
        Count = NewType("Count", int)
        def g(x: "any number", y: "Unimported", z: Count, w: Annotated[int, "w"]) -> "int":
            total = x + y
            return total + z + w
        """,
        "return g(a, b, Count(a), b)",
    ),
    "unannotated helpers that each call the next twice": (
        "def g0(x): return x % 7\n"
        + "".join(
            f"def g{n}(x):\n  if x > 9: return g{n - 1}(x - 2)\n  return g{n - 1}(x + 1)\n" for n in range(1, 25)
        ),
        "return g24(a)",
    ),
    "a long chain of helpers": (
        "def g0(x): return x\n" + "".join(f"def g{n}(x):\n  x += 1\n  return g{n - 1}(x)\n" for n in range(1, 120)),
        "return g119(a)",
    ),
    "a long `and` that ends in an int": ("", f"return {' and '.join(f'a != {n}' for n in range(5, 45))} and b"),
    "a long run of assignments": ("", "a = (a * 3 + b) % 1000\n" * 300 + "return a"),
    "a loop that picks among fixed objects": (
        "",
        "place, digits = Pos(0, 0, 0), [1]\nfor _ in range(a):\n    place, digits = Pos(5, 0, 0), [2]\n"
        "return place.x + digits[0]",
    ),
}


@pytest.mark.parametrize("declarations, body", CASES.values(), ids=CASES)
def test_it_means_what_python_means(play, monkeypatch, declarations, body):
    function = "@game.function\ndef f(a: int, b: int) -> int:\n" + textwrap.indent(textwrap.dedent(body), "    ")
    source = f"{IMPORTS}{textwrap.dedent(declarations)}\n{function}\n"
    python = types.ModuleType("under_cpython")
    monkeypatch.setitem(sys.modules, python.__name__, python)
    exec(PRELUDE + source, vars(python))
    demo = play(source)
    assert [demo.call("f", a=a, b=b) for a, b in INPUTS] == [python.f(a, b) for a, b in INPUTS]


def test_the_best_player_is_found_with_max(play):
    demo = play(
        """
        class Runner(Player):
            points: int = 0
        @game.function
        def f() -> int:
            return max(players(Runner), key=lambda p: p.points % 10).points
        """,
        players=3,
    )
    demo.set_column("Runner.points", [31, 17, 25])
    assert demo.call("f") == 17


def test_a_long_name_is_exported_whole(play):
    name = "count_" * 12
    assert play(f"@game.function\ndef {name}() -> int:\n    return 3").call(name) == 3
