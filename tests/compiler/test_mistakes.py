import pytest

from mgc.base.diagnostics import InputError
from mgc.project.build import build
from support.games import PRELUDE

SETUP = """
class Runner(Player):
    points: int = 0
    it: bool = False
    lives, role = 3, "a"
LIMIT, NAMES = 3, ["a"]
async def later() -> None:
    await sleep(1)
@game.function
async def f(p: Runner, n: int) -> None:
"""

# The body, the part of it that is underlined, and words from the message or its hint.
CASES = [
    ("p.pionts += 1", "p.pionts += 1", "Did you mean `points`?"),
    ("n = LIMT", "LIMT", "Did you mean `LIMIT`?"),
    ("n = n // 0", "n // 0", "divides by zero"),
    ("n = 3000000000", "n = 3000000000", "does not fit"),
    ("p.it = n", "p.it = n", "`it` is a bool"),
    ("p.tell(f'{n:red}')", "f'{n:red}'", "t-string"),
    ("p.tell('a' + n)", "'a' + n", "t-string"),
    ("p.tell(t'{n:glod}')", "p.tell(t'{n:glod}')", "Did you mean `gold`?"),
    ("p.give('Iron Sword')", "p.give('Iron Sword')", "not a valid item id"),
    ("p.give(Item('stick', unbreakable=n))", "Item('stick', unbreakable=n)", "known at build time"),
    ("p.set_mode('creatve')", "p.set_mode('creatve')", "Did you mean `creative`?"),
    ("players().teleport(1, 2, 3)", "players().teleport(1, 2, 3)", "error: `teleport`"),
    ("p.tell(t'{n:orange}')", "p.tell(t'{n:orange}')", "dark_aqua"),
    ("p.tell(t'{p:02}')", "p.tell(t'{p:02}')", "before an int"),
    ("players()[0].tell('')", "players()[0]", "`first()`"),
    ("players(Runner).it = True", "players(Runner).it = True", "for p in group"),
    ("p.alive = False", "p.alive = False", "can only be read"),
    ("p.lives = n", "p.lives = n", "`lives: int = 3`"),
    ("p.role = 'b'", "p.role = 'b'", "`role: str = 'a'`"),
    ("n = p.hp", "p.hp", "p.health"),
    ("with Sidebar('Top'): pass", "Sidebar('Top')", "shown to teams"),
    ("p.title()", "p.title()", "missing a required argument"),
    ("NAMES.append('b')", "NAMES.append", "fixed at build time"),
    ("NAMES[0] = 'b'", "NAMES[0] = 'b'", "fixed at build time"),
    ("global LIMIT; LIMIT += 1", "global LIMIT", "class World(State): LIMIT: int = 3"),
    ("ValueError(n)", "ValueError(n)", "`raise`"),
    ("raise", "raise", "inside an `except` block"),
    ("raise n", "raise n", "cannot be raised"),
    ("import rules", "import rules", "module level"),
    ("sleep(5)", "sleep(5)", "Put `await` before it"),
    ("every(5, later)", "every(5, later)", "`with` block"),
    ("n == 5", "n == 5", "no effect"),
    ("players().first() == p", "players().first() == p", "no effect"),
    ("players().clear_effect", "players().clear_effect", "`players().clear_effect()`"),
    ("job = later()", "later()", "never runs"),
    ("return later()", "later()", "never runs"),
    ("with every(5, lambda: later): await sleep(9)", "await sleep(9)", "without calling it"),
    ("await until(n > 3)", "until(n > 3)", "`lambda: n > 3`"),
    ("await sleep(0.5)", "await sleep(0.5)", "seconds("),
    ("p.give('stick', 2.5)", "p.give('stick', 2.5)", "whole number"),
    ("p.give('stick', 9999)", "p.give('stick', 9999)", "6400"),
    ("p.effect('speed', level=1.5)", "p.effect('speed', level=1.5)", "whole number"),
    ("players().sample(1.5)", "players().sample(1.5)", "whole number"),
    ("p.teleport((1, 2, 3))", "p.teleport((1, 2, 3))", "`Pos(x, y, z)`"),
    ("p.teleport(Pos(0, math.inf, 0))", "p.teleport(Pos(0, math.inf, 0))", "a coordinate"),
    ("super().f()", "super()", "in a method"),
    ("n = {1: 2}.get([1], n)", "{1: 2}.get([1], n)", "unhashable"),
    ("n = 1 if n else p", "1 if n else p", "one type"),
    ("m += 1", "m += 1", "before it is assigned"),
    ("if n == 'a': pass", "n == 'a'", "cannot be compared"),
    ("command('sya hi')", "command('sya hi')", "Did you mean `say`?"),
    ("command('give @a diamond_swrod')", "command('give @a diamond_swrod')", "Did you mean `diamond_sword`?"),
    ("command('kill @s')", "command('kill @s')", "p.run"),
    ("command('return 1')", "command('return 1')", "Python's `return`"),
    ("command('kick @a')", "command('kick @a')", "permission level 3"),
    ("command('say a\\nop me')", "command('say a\\nop me')", "one line"),
    ("command(t'tag @a add {\"a b\"}')", "command(t'tag @a add {\"a b\"}')", "more than one word"),
    ("await f(p, n)", "await f(p, n)", "awaits itself"),  # It is the last, so that `f` is its own function.
]


@pytest.fixture(scope="module")
def found_in(tmp_path_factory):
    """The mistakes of each body. They are in one game, each in a function of its own."""
    head, _, function = SETUP.partition("@game.function\n")
    source, bodies = PRELUDE + head, {}
    for number, (body, _, _) in enumerate(CASES):
        source += f'@game.function(name="f{number}")\n{function}    {body}\n'
        bodies[source.count("\n")] = body
    (path := tmp_path_factory.mktemp("mistakes") / "game.py").write_text(source, "utf-8")
    with pytest.raises(InputError) as caught:
        build(path)
    return lambda body: [found for found in caught.value.diagnostics if bodies[found.span.line] == body]


@pytest.mark.parametrize("body, underlined, words", CASES, ids=[case[0] for case in CASES])
def test_a_mistake_is_shown_at_its_place_with_a_remedy(found_in, body, underlined, words):
    [found] = found_in(body)
    span = found.span
    assert (span.file, span.text.strip(), span.text[span.start : span.end]) == ("game.py", body, underlined)
    assert words in found.render()


@pytest.mark.parametrize(
    "source, line, words",
    [
        ("def f(:\n    pass", "def f(:", "invalid syntax"),
        ("X = 1 // 0", "X = 1 // 0", "ZeroDivisionError"),
        ("players().tell('hi')", "players().tell('hi')", "module level runs once"),
        ("Game('two')", "Game('two')", "one Game"),
        ("class S(State):\n    all: list = saved(())\nS()", "all: list = saved(())", "needs a type"),
        ("class S(State):\n    n: int = 0\nS(), S()", "class S(State):", "key of its own"),
        ("class S(State):\n    n: int = setting(1, min=2)", "n: int = setting(1, min=2)", "at least 2"),
        ("@game.function\ndef f(s: list): pass", "def f(s: list): pass", "cannot pass `s`"),
        (
            "@game.function\ndef f(n: int) -> int:\n    if n:\n        return 1",
            "def f(n: int) -> int:",
            "without a result",
        ),
        ("@game.function\ndef f():\n    with every(1, f):\n        pass", "with every(1, f):", "async def"),
        ("@game.function\ndef aux(): pass", "@game.function", "some systems"),
        ("class S(State):\n    @game.function\n    def f(self): pass", "def f(self): pass", "is a method"),
        (
            "from functools import cached_property\nclass P(Player):\n    @cached_property\n    def n(self): return 1\n"
            "@game.function\ndef f(p: P): return p.n",
            "def f(p: P): return p.n",
            "`@property`",
        ),
        ("game.function(len)", "game.function(len)", "Wrap it in a `def`"),
        ("raise BaseException('no')", "raise BaseException('no')", "BaseException: no"),
        ("game.on_load(5)", "game.on_load(5)", "expected a function"),
        ("import beet\ngame.add('../x', beet.Function())", "game.add('../x', beet.Function())", "plain path"),
        ("import beet\ngame.add('x', beet.Model({}))", "game.add('x', beet.Model({}))", "in a data pack"),
        ("import beet\ngame.add('x', beet.Recipe({1: {1}}))", "game.add('x', beet.Recipe({1: {1}}))", "be written"),
        (
            "class S(State):\n    n: int = setting(1)\nS()\ngame.function(lambda: 1, name='set/n')",
            "n: int = setting(1)",
            "`set/n`",
        ),
        (
            "class S(State):\n    n: int = 0\n    def __str__(self): return str(self.n)\ns = S()\n"
            "@game.function\ndef f():\n    return len('%s' % s)",
            "return len('%s' % s)",
            "changes in the game",
        ),
        (
            "class P(Player):\n    def __init__(self): pass\n@game.function\ndef f(p: P): p.tell('')",
            "class P(Player):",
            "would not run",
        ),
        (
            "class A:\n    def __new__(cls): return 5\n@game.function\ndef f(): A()",
            "def f(): A()",
            "defines `__new__`",
        ),
        (
            "class A:\n    def __iter__(self): raise KeyError\na = A()\n@game.function\ndef f(): return sum(a)",
            "def f(): return sum(a)",
            "KeyError",
        ),
        (
            "def g(n: int, x) -> int:\n    return n and g(n - 1, x + x[0])\n@game.function\ndef f(n): g(n, 'a')",
            "return n and g(n - 1, x + x[0])",
            "do not end",
        ),
        ("@game.arena\nclass A(Arena):\n    pass", "@game.arena", "async def play"),
        ("class A(Arena):\n    async def play(self): pass", "class A(Arena):", "`@game.arena`"),
        ("class A(Arena):\n    playing: bool = False", "class A(Arena):", "would hide `Arena.playing`"),
        ("class A(Arena):\n    players: int", "class A(Arena):", "would hide `Arena.players`"),
        ("class A(Arena):\n    async def countdown(self): pass", "class A(Arena):", "would hide `Arena.countdown`"),
        ("class A(Arena):\n    def _begin(self): pass", "class A(Arena):", "would hide `Arena._begin`"),
        ("class A(Arena):\n    def __init__(self): pass", "class A(Arena):", "no `__init__`"),
        ("class A(Arena):\n    mode = 'creative'", "mode = 'creative'", "adventure, survival"),
        (
            "class P(Player): pass\n@game.arena\nclass A(Arena[P]):\n    async def play(self): pass",
            "@game.arena",
            "`class P(Member)`",
        ),
        ("from mgc import Arena", "from mgc import Arena", "`from mgc.kit import Arena`"),
        ("from mgc.kit import Sidebr", "from mgc.kit import Sidebr", "Did you mean `Sidebar`?"),
        (
            "def hurt(p): pass\n@game.function\nasync def f():\n    with on.hit(players(), hurt): await forever()",
            "def hurt(p): pass",
            "calls it with: a Player, a Player",
        ),
        (
            "def g(t):\n    g((t, t'{players()}'))\ngame.function(lambda: g(0), name='f')",
            "g((t, t'{players()}'))",
            "calls itself",
        ),
    ],
)
def test_a_mistaken_declaration_is_shown_at_its_line(mistakes, source, line, words):
    [found] = mistakes(source)
    assert found.span.text.strip() == line
    assert words in found.render()


def test_unrolling_without_end_is_stopped(mistakes, monkeypatch):
    monkeypatch.setattr("mgc.frontend.model.builder._MOST_STATEMENTS", 50)
    [found] = mistakes("@game.function\ndef f(n: int):\n    for k in tuple(range(99)):\n        n += k")
    assert "Loop over a `range`" in found.hint


def test_several_mistakes_are_reported_at_once_without_echoes(mistakes):
    found = mistakes("""
        @game.function
        def f(n: int) -> int:
            x = first
            y = x + 1
            while second:
                n = n + third
                y += x
            g(1)
            return y
        def g(n: int) -> int:
            return fourth
    """)
    assert [mistake.message for mistake in found] == [
        f"`{name}` is not defined" for name in ("first", "second", "third", "fourth")
    ]


def test_the_caret_stands_under_the_cause(mistakes):
    [found] = mistakes("@game.function\ndef f():\n    players().tell(t'é {missing}')\n")
    assert found.render() == (
        "game.py:8: error: `missing` is not defined\n"
        "    8 |     players().tell(t'é {missing}')\n"
        "      |                         ^^^^^^^"
    )


def test_a_mistake_in_a_sibling_module_names_that_file(mistakes, tmp_path):
    (tmp_path / "shop.py").write_text("def price() -> int:\n    return cost\n")
    [found] = mistakes("import shop\n@game.function\ndef f() -> int:\n    n = shop.price()\n    return n")
    assert (found.span.file, found.span.line) == ("shop.py", 2)


@pytest.mark.parametrize("contents, words", [(b"x = 1\n", "defines no game"), ("x = 'é'".encode("utf-16"), "UTF-8")])
def test_a_file_that_is_no_game_is_refused(tmp_path, contents, words):
    (tmp_path / "game.py").write_bytes(contents)
    with pytest.raises(InputError, match=words):
        build(tmp_path / "game.py")
