"""Adds strings, enums, records and lists to the random programs."""

from typing import ClassVar

from support.random_programs import Numbers

WORDS = ['"a"', '""', '"b"', '"ab"', '"é c"', '"1"', """'q"\\\\'""", '"$(a)"']


class Values(Numbers):
    """Strings, enums and records."""

    SIZE = 9
    LIBRARY = (
        Numbers.LIBRARY
        + """
PRICES = {"a": 1, "b": 2, "ab": 5, "": 7}

NAMES = ("b", "a", "abc")

class Kind(enum.Enum):
    LOW = 0
    MID = 1
    HIGH = 3

WORTH = {Kind.LOW: 2, Kind.HIGH: -6}

@dataclass(frozen=True)
class Mark:
    label: str
    n: int = 0
    kind: Kind = Kind.MID

@dataclass(frozen=True)
class Pair:
    left: int
    right: int

from dataclasses import replace
"""
    )

    def fields(self):
        return super().fields() | {
            "one": ('str = saved("")', ' = "a"', 's.tell(t"= one {s.one}")'),
            "two": ('str = saved("")', ' = "abc"', 's.tell(t"= two {s.two}")'),
            "kind": ("Kind = Kind.MID", None, 's.tell(t"= kind {s.kind.value}")'),
            "pair": ("Pair = Pair(1, 2)", None, 's.tell(t"= pair {s.pair.left} {s.pair.right}")'),
        }

    def locals(self):
        return super().locals() | {
            "v": ('v = "b"', self.showing("{v}")),
            "w": ("w = s.one if a > b else s.two", self.showing("{w}")),
            "k": ("k = Kind.LOW if a % 2 else Kind.HIGH", self.showing("{k.value}")),
            "m": ("m = Mark(s.two, a)", self.showing("{m.label} {m.n} {m.kind.value}")),
            "duo": ("duo = Pair(b, a)", self.showing("{duo.left} {duo.right}")),
        }

    def kinds(self):
        more = {"str": ("w", self.string), "Mark": ("m", self.mark), "Kind": ("k", self.member)}
        return super().kinds() | more | {"Pair": ("duo", self.pair)}

    def target(self, *names):
        """Players' tasks run side by side, so they leave the fields of `s` alone."""
        return self.choice([name for name in names if self.owner == "s" or not name.startswith("s.")])

    def either(self, make, depth):
        return lambda: f"({make(depth - 1)} if {self.truth(depth - 1)} else {make(depth - 1)})"

    def string(self, depth=2):
        if depth <= 0:
            return self.pick(*[lambda: self.choice(["w", "v", "s.one", "s.two"])] * 2, lambda: self.choice(WORDS))
        return self.pick(*self.strings(depth))

    def strings(self, depth):
        return [
            lambda: self.string(0),
            lambda: self.string(0),
            lambda: f"{self.string(depth - 1)}[{self.choice([':1', '1:', '1:2', ':', '2:9', '5:'])}]",
            self.either(self.string, depth),
            lambda: f"({self.string(depth - 1)} {self.choice(['or', 'and'])} {self.string(depth - 1)})",
            lambda: f"{self.mark(depth - 1)}.label",
            lambda: f"NAMES[{self.place()} % 3]",
            *self.calls("str", depth),
        ]

    def member(self, depth=1):
        simple = [lambda: self.choice(["k", "s.kind", "Kind.LOW", "Kind.MID", "Kind.HIGH"])] * 2
        nested = [
            lambda: f"Kind({self.place()} % {self.choice('24')})",
            lambda: f"{self.mark(depth - 1)}.kind",
            self.either(self.member, depth),
        ]
        return self.pick(*simple, *nested * (depth > 0), *self.calls("Kind", depth))

    def label(self):
        return self.choice(["s.one", "s.two", "s.two[1:]", "m.label", "m.label[:1]", '"a"', '"ab"', "v"])

    def mark(self, depth=2):
        if depth <= 0:
            return self.pick(lambda: "m", lambda: f"Mark({self.label()}, {self.number(0)})")
        return self.pick(*self.marks(depth))

    def marks(self, depth):
        return [
            lambda: "m",
            lambda: f"Mark({self.label()}, {self.number(depth - 1)}, {self.member(depth - 1)})",
            lambda: f"replace(m, label={self.label()})",
            lambda: f"Mark(m.label, m.n + {self.number(depth - 1)})",
            self.either(self.mark, depth),
            *self.calls("Mark", depth),
        ]

    def pair(self, depth=1):
        simple = [
            lambda: self.choice(["duo", "s.pair", "Pair(duo.right, duo.left)", "Pair(s.pair.right, s.pair.left)"])
        ]
        nested = [lambda: f"Pair({self.number(depth - 1)}, {self.number(depth - 1)})", self.either(self.pair, depth)]
        return self.pick(*simple, *nested * (depth > 0), *self.calls("Pair", depth))

    def numbers(self, depth):
        return [
            *super().numbers(depth),
            lambda: f"len({self.string(depth - 1)})",
            lambda: f"PRICES.get({self.string(depth - 1)}, {self.number(0)})",
            lambda: f"{self.mark(depth - 1)}.n",
            lambda: f"{self.pair(depth - 1)}.{self.choice(['left', 'right'])}",
            lambda: self.choice(["{}.value", "WORTH.get({}, 1)"]).format(self.member(depth - 1)),
        ]

    def risks(self, depth):
        return [*super().risks(depth), lambda: f"PRICES[{self.choice(['w', 's.one'])}]", lambda: "WORTH[k]"]

    def truths(self, depth):
        def equality(make):
            return lambda: f"({make(depth - 1)} {self.choice(['==', '!='])} {make(depth - 1)})"

        tests = ["({} in PRICES)", '({} not in ("a", "bc"))', "({} in (v, s.two))", '{}.startswith("a")', "(not {})"]
        return [
            *super().truths(depth),
            *map(equality, (self.string, self.string, self.mark, self.pair)),
            *[lambda: self.choice(tests).format(self.string(depth - 1))] * 2,
            lambda: f"({self.member(depth - 1)} {self.choice(['is', '!=', 'is not'])} {self.member(0)})",
            lambda: f"({self.member(depth - 1)} in (Kind.LOW, s.kind))",
        ]

    def simples(self):
        def word():
            return self.target("w", "v", "s.one", "s.two")

        return [
            *super().simples(),
            lambda: [f"{word()} = {self.string()}"],
            lambda: [f"{word()} = {self.string()}"],
            lambda: [f"{word()}, {word()} = {self.string(1)}, {self.string(1)}"],
            lambda: [f"m = {self.mark()}"],
            lambda: [f"{self.target('k', 's.kind')} = {self.member()}"],
            lambda: [f"{self.target('duo', 's.pair')} = {self.pair()}"],
            lambda: self.say(self.string(1), self.string(1)),
        ]

    def compounds(self, depth, in_loop):
        matches = [
            (self.string, ['"a"', '"b" | "ab"', '""', '"abc" if flag', "v if a > b"]),
            (self.member, ["Kind.LOW", "Kind.MID | Kind.HIGH", "Kind.HIGH if flag"]),
            (
                lambda _: "m.label, m.n, m.kind",
                ['("a", c, _)', "(_, 1 | 2, k)", "(_, 0, Kind.MID)", "(v, _, _) if flag", "(v, c, Kind.LOW)"],
            ),
        ]
        return [
            *super().compounds(depth, in_loop),
            *(lambda make=make, cases=cases: self.cases(make(1), cases, depth, in_loop) for make, cases in matches),
            lambda: self.loop(f"for {self.choice('vw')} in ({self.string(0)}, {self.string(1)}):", depth, in_loop),
        ]


class Lists(Values):
    """Two saved lists and two local ones, which may be names for each other. All hold one type of item."""

    SIZE, LONGEST = 6, 6
    CONTENTS: ClassVar = {
        # The first items of `s.xs` and `s.ys`, and how an item is shown.
        "int": ("[1, 2, 3]", "[7, 0]", "{item}"),
        "str": ('["a", "bc", "b"]', '["", "ab"]', "{item}"),
        "Mark": ('[Mark("a", 1), Mark("abc", 2, Kind.LOW)]', '[Mark("a", 0), Mark("a", 1)]', "{item.label} {item.n}"),
        "Kind": ("[Kind.LOW, Kind.HIGH]", "[Kind.MID, Kind.MID]", "{item.value}"),
    }
    ITEM_KINDS: ClassVar = ("int", "int", "int", "str", "str", "Mark", "Kind")

    def __init__(self, draw, **options):
        super().__init__(draw, **options)
        self.item_kind = self.choice(self.ITEM_KINDS)
        self.item_name, self.new_item = self.kinds()[self.item_kind]
        self.has_aliases = self.owner == "s" and self.one_in(2)
        self.replaces = self.owner == "s" and self.one_in(2)  # That moves a saved list to the heap.

    def listing(self, name, reader=None):
        return f"for item in {name}: " + self.showing(f"{name} {self.CONTENTS[self.item_kind][2]}", reader)

    def fields(self):
        declared, firsts = f"list[{self.item_kind}] = saved([])", self.CONTENTS[self.item_kind][:2]
        return super().fields() | {
            name: (declared, f"{'[:]' * (not self.replaces)} = {first}", self.listing(f"s.{name}", "s"))
            for name, first in zip(("xs", "ys"), firsts, strict=True)
        }

    def locals(self):
        return super().locals() | {
            "own": ("own = list(s.ys)", self.listing("own")),
            "old": ("old = s.xs" if self.has_aliases else "old = s.xs[:]", self.listing("old")),
        }

    def items(self, *, to_change=False):
        names = ["s.xs", "s.xs", "s.ys", "own", *["old"] * 2 * self.has_aliases]
        return self.target(*names, "own") if to_change else self.choice(names)

    def index(self):
        return self.pick(lambda: "0", lambda: "-1", lambda: "1", lambda: f"{self.place()} % 3 - 1")

    def item_makers(self, kind):
        reading = [lambda: f"{self.items()}[{self.index()}]"] * 2
        popping = [lambda: f"{self.items(to_change=True)}.pop({self.pick(str, self.index)})"]
        return reading + popping if kind == self.item_kind else []

    def strings(self, depth):
        return [*super().strings(depth), *self.item_makers("str")]

    def marks(self, depth):
        return [*super().marks(depth), *self.item_makers("Mark")]

    def numbers(self, depth):
        totals = ["sum({})", "max({})", "min({}, default=4)", "sum(n * a for n in {} if n != b)"]
        return [
            *super().numbers(depth),
            *self.item_makers("int"),
            *[lambda: self.choice(totals).format(self.items())] * (self.item_kind == "int"),
            lambda: f"len({self.items()})",
            lambda: f"{self.items()}.count({self.new_item(depth - 1)})",
        ]

    def risks(self, depth):
        return [*super().risks(depth), *[lambda: f"{self.items()}.index({self.new_item(depth - 1)})"] * 4]

    def truths(self, depth):
        def other():
            return self.pick(self.items, lambda: "[]", lambda: f"[{self.new_item(0)}, {self.new_item(0)}]")

        return [
            *super().truths(depth),
            lambda: f"({self.items()} {self.choice(['==', '!='])} {other()})",
            lambda: f"({self.new_item(depth - 1)} in {self.items()})",
            lambda: f"(not {self.items()})",
            lambda: f"({self.items()} is {self.items()})",
            lambda: f"{self.choice(['any', 'all'])}(n != {self.new_item(0)} for n in {self.items()})",
        ]

    def change(self):
        items, make = self.items(to_change=True), self.new_item
        room = f"if len({items}) < {self.LONGEST}: "

        def removal():
            item = make(0)
            return f"if {item} in {items}: " * (not self.one_in(4)) + f"{items}.remove({item})"

        return self.pick(
            *[lambda: f"{room}{items}.append({make(1)})"] * 2,
            lambda: f"{room}{items}.insert({self.pick(self.index, self.place)}, {make(1)})",
            lambda: room + self.choice(["{}.extend({})", "{} += {}"]).format(items, self.items()),
            lambda: f"{room}{items}.extend(({make(0)}, {make(1)}))",
            lambda: f"{items}[{self.index()}] {'+' * (self.item_kind == 'int' and self.one_in(2))}= {make(1)}",
            lambda: f"{items}[0], {items}[-1] = {items}[-1], {items}[0]",
            lambda: f"if {items}: del {items}[{self.index()}]",
            lambda: f"if {items}: {self.item_name} = {items}.pop({self.pick(str, self.index)})",
            removal,
            lambda: self.pick(lambda: f"{items}[:] = {self.new_list()}", lambda: f"{items}.clear()"),
        )

    def new_list(self):
        return self.pick(
            lambda: f"[{self.new_item(0)}, {self.new_item(1)}]",
            lambda: self.choice(["list({})", "{}[:]", "{}.copy()"]).format(self.items()),
            lambda: f"[n{' + a' * (self.item_kind == 'int')} for n in {self.items()} if n != {self.new_item(0)}]",
        )

    def replacement(self):
        field, other = self.choice([("s.xs", "s.ys"), ("s.ys", "s.xs")])
        return self.pick(
            lambda: f"{field} = {self.items() if self.has_aliases else other}",
            lambda: f"{field}, {other} = {other}, {field}",
            lambda: f"{field} = {self.new_list()}",
        )

    def simples(self):
        return [
            *super().simples(),
            *[lambda: [self.change()]] * 14,
            *[lambda: [self.replacement()]] * 7 * self.replaces,
        ]

    def compounds(self, depth, in_loop):
        def walk():
            head = self.choice(["for {} in {}:", "for b, {} in enumerate({}):"]).format(self.item_name, self.items())
            return self.loop(head, depth, in_loop)

        def match():
            name = self.item_name
            patterns = ["[]", f"[{name}]", "[_, _, *_]", f"[*_, {name}] if flag"]
            patterns += ["[1, *_]", "[*_, 0 | 3]", "[a, *_, c] if a < c"] * (self.item_kind == "int")
            return self.cases(self.items(), patterns, depth, in_loop)

        def renaming():
            return [f"if {self.truth(0)}: {self.choice(['old', 'own'])} = {self.items()}"]

        return [
            *super().compounds(depth, in_loop),
            *[walk] * 9,
            match,
            *[renaming] * (self.has_aliases and not in_loop),
        ]
