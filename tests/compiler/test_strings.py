"""Each operation on a string gives what CPython does, whether the string was typed or built from pieces."""

import itertools
import random

import pytest

from mgc.minecraft.nbt import snbt_writer
from support import builds

WORDS = (
    "",
    "a",
    "ab",
    "a,b,,a",
    " Bob's  ox\t",
    'x"\\n $(y)\n',
    "😀é😀",
    "ΑΣ'Σ ǆß İ",
    "0123456789abcde😀fghijklmnopqrstuvwxyz",
    "\u200b",
)
PARTS = ("", "a", ",", "ab", "😀", "a,b,,a", "中a", "\ufe0f")
NUMERALS = ("7", " -12\n", "+0_1", "", "-", "1__2", "_1", "1_", "1x", "١٢", "2147483647", "-2147483648", "1 2")
NUMBERS = (0, 1, 2, -1, -3, 7, 40, -40)
WHOLE = (0, 7, -7, 999, 1000, -123456, 2**31 - 1, -(2**31))

OF_ONE = (
    "len(a)", "bool(a)", "a == 'ab'", "a == ''", "a in ('a', '😀é😀')", "a[1:]", "a[:2]", "a[-2:]", "a[::-1]",
    "a[1:-1]", "a.startswith('a,')", "a.endswith(('a', '😀'))", "a.strip()", "'|'.join(a.split())",
    "'|'.join(a.split(None, 1))", "'-'.join(c for c in a if c != 'a')", "a.lower()", "a.upper()", "a.title()",
    "a.capitalize()", "repr(a)", "(a.isalpha(), a.isdigit(), a.islower(), a.isascii())", "ord(a)",
    "f'{a:>5}|{a:*^8.3}|{a=}'", "'<{}>{x}'.format(a, x=n)", "PRICES.get(a, 0)", "Mark(a, n)",
)  # fmt: skip
OF_ONE += ("'|'.join((a + '\\r\\n\\r' + a).splitlines())",)
OF_ONE += ("f'{a.split()} { {a: [Tally(a, n)]} } { {a + a} }'", "changed_meanwhile(a)", "''.join(reversed(a))")
OF_TWO = (
    "a + b", "a == b", "a + b == b + a", "bool(f'{a}{b}')", "b in a", "a in 'a,b,,a'", "a.startswith(b)",
    "a.endswith(b)", "a.find(b)", "a.index(b)", "a.count(b)", "a.replace(b, '<>')", "a.replace(b, '', 1)",
    "'|'.join(a.split(b))", "'|'.join(a.partition(b))", "a.strip(b)", "a.removeprefix(b)", "a.removesuffix(b)",
    "(a < b, a >= b)", "b.join([a, 'x', a])", "a.center(7, b)",
)  # fmt: skip
WITH_A_NUMBER = (
    "a[n]", "a[n:]", "a[1:n]", "a[::n]", "a[n:-1:2]", "'abcdef'[:n]", "a * n", "'#' * n + '.'", "a.center(n)",
    "a.rjust(n, '.')", "('-' + a).zfill(n)", "chr(n * 3001)", "grown(a, n)", "doubled(a, n % 3)",
    "board(n)", "drawn(n)", "'{}:{}'.format(*(('x', n), (a, 2))[n % 2])",
)  # fmt: skip
SPECS = ("", "3d", "<4", "*^7", "+", " ", "05", "+011,", ",", "_", "=+8", "x", "010_b", ".1f", "9,.2f", ".0%")
FORMATS = (
    *(f"f'{{n:{spec}}}' + ''" for spec in SPECS),
    *(f"f'{{n / 8000:{spec}}}'" for spec in ("", ".0%", "+.1%", "012,.2f", "<8.1f", "f")),
    "str(n)", "len(str(n))", "f'{n=}'", "f'{n!r:>4}'", "format(n, ',')",
)  # fmt: skip
EXPRESSIONS = (*OF_ONE, *OF_TWO, *WITH_A_NUMBER, *FORMATS, "int(a)")

HELPERS = """
PRICES = {"a": 1, "ab": 2}
@dataclass(frozen=True)
class Mark:
    label: str
    n: int
def grown(a: str, n: int) -> str:
    line, marks = "", "."
    for i in range(n % 5):
        line += f"{i}{a}"
        marks += "!" if i % 2 else "?"
    return f"{line}{marks}{len(marks)}"
def doubled(a: str, n: int) -> str:
    return a if n == 0 else doubled(f"({a}{a})", n - 1) + str(n)
@dataclass
class Tally:
    label: str
    n: int = 0
    def bump(self) -> int:
        self.n += 1
        return self.n
def changed_meanwhile(a: str) -> str:
    tallies = [Tally(word) for word in ("x", a)]
    tallies.reverse()
    return "{}{}".format(*(part for part in (f"{tallies}{tallies[0].bump()}", tallies)))
class Bar:
    def __init__(self):
        self.text = ""
def drawn(n: int) -> str:
    bar = Bar()
    for _ in range(n):
        bar.text += "|"
    return bar.text
def board(n: int) -> str:
    row = ""
    for bit in (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12):
        if n % bit == 0:
            row += "x"
        else:
            row += "."
    return row
"""
HELPERS_AND_CASES = HELPERS + "".join(
    f"def case_{k}(a: str, b: str, n: int) -> None:\n    store.out = str({e})\n" for k, e in enumerate(EXPRESSIONS)
)
CASES = "".join(f"\n        case {k}: case_{k}(a, b, n)" for k in range(len(EXPRESSIONS)))
GAME = f"""
class Store(State):
    out: str = saved("")
store = Store()
@game.function
def run(which: int, a: str, a2: str, b: str, b2: str, n: int, built: bool) -> None:
    if built:
        a, b = a + a2, b + b2
    match which:{CASES}
    players().tell(f"={{store.out}}")
"""


@pytest.fixture(scope="module")
def world():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("MGC_VERIFY")  # It is slow on so large a function, and the random programs run under it.
        return builds.World(builds.built(HELPERS_AND_CASES, GAME))


@pytest.fixture(scope="module")
def outcome(world):
    (ann,) = world.enter("Ann")
    names = {}
    exec("from dataclasses import dataclass\n" + HELPERS, names)
    chance = random.Random(1)

    def compare(expression, a="", b="", n=0):
        try:
            expected = f"={eval(expression, names | {'a': a, 'b': b, 'n': n})}"
        except (ValueError, IndexError, TypeError) as error:
            expected = type(error).__name__
        given, built = {"which": EXPRESSIONS.index(expression), "n": n}, chance.random() < 0.5
        for name, text in (("a", a), ("b", b)):
            cut = chance.randint(0, len(text)) if built else len(text)
            given |= {name: [text[:cut]], f"{name}2": [text[cut:]]}
        ann.chat.clear()
        world.run(f"execute as Ann run function demo:mgc/typed/run {snbt_writer.write(given | {'built': int(built)})}")
        (shown,) = ann.chat
        assert (shown if shown.startswith("=") else shown.split()[1]) == expected, (a, b, n, built)

    return compare


def some(*ranges, count=8):
    return random.Random(2).sample(list(itertools.product(*ranges)), count)


@pytest.mark.parametrize("expression", OF_ONE)
def test_what_one_string_gives(outcome, expression):
    for a in WORDS[len(expression) % 2 :: 2] if len(expression) > 30 else WORDS:  # The long ones are slow.
        outcome(expression, a)


@pytest.mark.parametrize("expression", OF_TWO)
def test_what_two_strings_give(outcome, expression):
    for a, b in (
        ("", ""),
        ("ab", "ab"),
        ("ab", ""),
        ("a,b,,a", ","),
        ("a,b,,a", "a"),
        ("😀é😀", "😀"),
        *some(WORDS, PARTS),
    ):
        outcome(expression, a, b)


@pytest.mark.parametrize("expression", WITH_A_NUMBER)
def test_what_a_string_and_a_number_give(outcome, expression):
    for a, n in some(WORDS, NUMBERS):
        outcome(expression, a, n=n)


@pytest.mark.parametrize("expression", FORMATS)
def test_a_number_is_formatted(outcome, expression):
    for n in WHOLE:
        outcome(expression, n=n)


def test_no_letter_that_was_typed_enters_a_macro(outcome, world, monkeypatch):
    parsed, parse = [], world.world.parser.parse
    monkeypatch.setattr(world.world.parser, "parse", lambda line: parsed.append(line) or parse(line))
    for expression in (*OF_ONE, *OF_TWO, *WITH_A_NUMBER):
        outcome(expression, "a☃", "☃", 1)
    lines = [line for line in parsed if "☃" in line and "demo:mgc/typed/run" not in line]
    assert lines and all(" arguments.boxed " in line for line in lines)  # That is how an op passes a string.


def test_endings_on_constants_still_make_an_id():
    game = """
    @game.function
    def hand(p: Player, n: int) -> None:
        block = ("stone", "andesite", "diorite", "granite")[n % 4]
        block += ("", "_slab", "_stairs")[n // 4 % 3]
        p.give(block)
        p.give(f"{('red', 'blue', 'lime')[n % 3]}_{'wool' if n > 3 else 'carpet'}")
    """
    world = builds.World(builds.built(game))
    (ann,) = world.enter("Ann")
    ann.run("function demo:hand {n: 9}")
    assert (ann.count("andesite_stairs"), ann.count("red_wool")) == (1, 1)


def test_a_number_is_read(outcome):
    for a in NUMERALS:
        outcome("int(a)", a)
