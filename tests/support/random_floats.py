"""Adds floats to the random programs. Each is shown with a digest of all its bits, so the comparison is exact."""

from typing import ClassVar

from support.random_programs import RELATIONS, Numbers
from support.random_values import Lists

_LIBRARY = """
def bits(x: float) -> int:
    size, digest = abs(x), int(x < 0)
    while size >= 1024:
        size, digest = size / 1024, digest + 2
    while 0 < size < 1:
        size, digest = size * 1024, digest - 2
    for _ in range(3):
        size *= 1048576
        whole = int(size)
        size, digest = size - whole, digest * 65599 + whole
    return digest

@dataclass(frozen=True)
class Point:
    u: float
    n: int
    v: float = 0.1
"""


def _exactly(name, places=6):
    return f"{{{name}:.{places}f}} {{bits({name})}}"


def _point(name):
    return f"{{bits({name}.u)}} {{{name}.n}} {{bits({name}.v)}}"


class Floats(Numbers):
    """A local is an int or a float throughout."""

    SIZE = 6
    LIBRARY = Numbers.LIBRARY + _LIBRARY
    LITERALS = ("1.0", "0.0", "0.5", "-2.5", "0.1", "1.1", "3.0", "-0.001", "1e9", "12345.678", "1e-7")

    def fields(self):
        return super().fields() | {
            "z": ("float = 0.25", None, self.showing(f"z {_exactly('s.z')}", "s")),
            "spot": ("Point = Point(1.5, 2)", None, self.showing(f"spot {_point('s.spot')}", "s")),
        }

    def locals(self):
        return super().locals() | {
            "q": ("q = a / 7", self.showing(_exactly("q", 9))),
            "r": ("r = 1.5", self.showing(_exactly("r", 2))),
            "dot": ("dot = Point(b / 1000, a)", self.showing(_point("dot"))),
        }

    def kinds(self):
        return super().kinds() | {"float": ("q", self.real), "Point": ("dot", self.point)}

    def real_place(self):
        return self.choice(["q", "r", "s.z"])

    def real_target(self):
        """Players' tasks run side by side, so they leave the fields of `s` alone."""
        return self.real_place() if self.owner == "s" else self.choice("qr")

    def real(self, depth=2):
        if depth <= 0:
            return self.pick(self.real_place, self.real_place, lambda: self.choice(self.LITERALS))
        return self.pick(*self.reals(depth))

    def reals(self, depth):
        choice, x = self.choice, lambda: self.real(depth - 1)

        def divisor():
            return self.pick(self.real_place, lambda: choice(["0.3", "-7", "4", "1000"]))

        return [
            lambda: self.real(0),
            *[lambda: f"({x()} {choice('+-*')} {x()})"] * 2,
            lambda: f"({x()} {choice(['/', '/', '//', '%'])} {divisor()})",
            lambda: f"({self.place()} {choice('+-*')} {x()})",
            lambda: f"({self.number(depth - 1)} / {self.pick(lambda: choice(['10', '8', '1000']), self.place)})",
            lambda: choice(["-({})", "abs({})", "math.sqrt(abs({}))"]).format(x()),
            lambda: self.pick(lambda: f"float({self.place()})", lambda: f"math.sqrt({self.real_place()})"),
            lambda: f"{choice(['min', 'max'])}({x()}, {x()})",
            lambda: f"({x()} if {self.truth(depth - 1)} else {x()})",
            lambda: f"{self.point(depth - 1)}.{choice('uv')}",
            *self.calls("float", depth),
        ]

    def point(self, depth=1):
        if depth <= 0:
            return self.choice(["dot", "s.spot", "Point(dot.v, dot.n, dot.u)"])
        return self.pick(
            lambda: self.point(0),
            lambda: f"Point({self.real(depth - 1)}, {self.number(0)}, {self.real(depth)})",
            lambda: f"({self.point(0)} if {self.truth(0)} else Point({self.real(0)}, 1))",
            *self.calls("Point", depth),
        )

    def numbers(self, depth):
        def rounded():
            way = self.choice(["int", "round", "math.floor", "math.ceil"])
            return f"{way}({self.real_place()} {self.choice('+*')} {self.real(depth - 1)})"

        return [*super().numbers(depth), *[rounded] * 4]

    def truths(self, depth):
        def compared():
            other = self.pick(lambda: self.real(depth - 1), self.place)
            return f"({self.real(depth - 1)} {self.choice(RELATIONS)} {other})"

        return [
            *super().truths(depth),
            *[compared] * 4,
            lambda: f"(not {self.real(depth - 1)})",
            lambda: f"({self.point(depth - 1)} == {self.point(0)})",
        ]

    def simples(self):
        return [
            *super().simples(),
            *[lambda: [f"{self.real_target()} {self.choice(['=', '=', '+=', '-=', '*='])} {self.real()}"]] * 7,
            lambda: [f"{self.real_target()}, {self.real_target()} = {self.real(1)}, {self.real(1)}"],
            lambda: [f"{self.choice(['dot', 's.spot'] if self.owner == 's' else ['dot'])} = {self.point()}"],
            lambda: [self.showing(f"{{({self.real(1)}):.{self.choice('0136')}f}}")],
        ]


class FloatLists(Floats, Lists):
    """The lists hold floats, or records of them."""

    LIBRARY = Lists.LIBRARY + _LIBRARY
    CONTENTS: ClassVar = {
        "float": ("[0.1, -2.5, 1e9]", "[1.5, 0.0]", "{bits(item)}"),
        "Point": ("[Point(0.1, 1), Point(1.5, 2)]", "[Point(1.5, 2), Point(-1e-7, 0, 3.0)]", _point("item")),
    }
    ITEM_KINDS = ("float", "float", "Point")

    def reals(self, depth):
        totals = ["sum({}, 0.0)", "max({})", "min({}, default=0.5)", "sum((n * a for n in {} if n != r), 0.0)"]
        return [
            *super().reals(depth),
            *self.item_makers("float"),
            *[lambda: self.choice(totals).format(self.items())] * 2 * (self.item_kind == "float"),
            *(lambda make=make: f"{make()}.u" for make in self.item_makers("Point")),
        ]
