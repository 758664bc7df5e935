"""Strings, lists and records mean what they mean in Python. CPython runs each case for the right answer."""

import dataclasses
import enum
import textwrap
import types

import pytest

STATE = """
@dataclass(frozen=True)
class Mark:
    label: str
    n: int = 0
class Colour(enum.Enum):
    RED = "red"
    BLUE = "blue"
class Letter(enum.StrEnum):
    A = "a"
    B = "b"
class Sides(enum.Flag):
    LEFT = 1
    RIGHT = 2
class Store(State):
    xs: list[int] = saved([])
    ys: list[int] = saved([])
    words: list[str] = saved([])
    marks: list[Mark] = saved([])
    a: str = saved("")
    b: str = saved("")
    one: int = 1
s = Store()
PRICES = {"a": 1, "b": 2}
def clear() -> None:
    s.xs, s.ys, s.words, s.marks, s.a, s.b = [1, 2, 3], [7], ["x", "y", "z"], [], "a", "b"
def show() -> None:
    for n in s.xs:
        say(t"x{n}")
    for n in s.ys:
        say(t"y{n}")
    say(t"{s.a} {s.b}")
def grow(n: int) -> None:
    if n < 3:
        s.xs.append(n + 10)
def renew() -> None:
    s.one = 1
    s.xs = [8, 9]
def total(items):
    s.xs = [9, 9, 9]
    items.append(4)
    return sum(items)
def keep(items: list[int]) -> None:
    s.xs = items
    items.append(3)
    say(t"{len(items)}")
def swapped(first: str, second: str, n: int) -> str:
    if n == 0:
        return first
    inner = swapped(second, first, n - 1)
    say(t"{first}{second}{inner}")
    return second
def deepest(mark: Mark) -> Mark:
    if mark.n == 0:
        return mark
    inner = deepest(Mark(s.words[mark.n - 1], mark.n - 1))
    return Mark(mark.label if inner.n % 2 else inner.label, inner.n + mark.n)
def walk(depth: int) -> None:
    for word in s.words:
        if depth and word != "y":
            walk(depth - 1)
        say(t"{depth}{word}")
"""
CASES = [
    "s.xs, s.ys = s.ys, s.xs\ns.xs.append(5)",
    "s.ys, s.xs = [], s.ys\ns.ys.append(5)",
    "s.ys = s.xs\ns.xs.append(4)\ns.ys[0] = 9\ns.xs = []\ns.ys.pop()",
    "old = s.xs\ns.ys = s.xs\ns.xs = [0]\nold.append(6)\nsay(t'{old is s.ys} {old is s.xs}')",
    "old = s.xs\nif s.one:\n    s.xs = [5]\nold.append(4)\nsay(t'{sum(old)}')",
    "old = s.xs\nif not s.one:\n    s.xs = [5]\nold += [4]\nsay(t'{sum(old)}')",
    "old = s.xs\ns.xs, s.ys = s.ys, s.xs\nold.clear()",
    "for some in (s.xs, s.ys):\n    some.insert(1, len(some))",
    "some = s.xs if s.one else s.ys\nsome[0] += 5\ndel some[-1]",
    "fresh = [s.one, 2]\ns.xs = fresh\nfresh.append(3)\nsay(t'{len(fresh)}')",
    "copy = list(s.xs)\ns.ys = s.xs[:]\ns.xs.clear()\ncopy.append(1)\nsay(t'{len(copy)}')",
    "s.ys = s.xs\ns.xs[:] = [n * 2 for n in s.xs if n != 2]",
    "s.xs += s.xs\ns.xs += (4,)",
    "say(t'{total(s.xs)}')",
    "for n in s.xs:\n    s.xs.remove(n)",
    "for n in s.xs:\n    grow(n)\n    say(t'{n}')",
    "for n in s.xs:\n    s.xs = [n]\n    s.xs.append(0)\n    say(t'{n}')",
    "for n in s.xs:\n    renew()\n    grow(n)\n    say(t'{n}')",
    "say(t'{s.xs == [1, 2, 3]} {s.xs == (1, 2, 3)} {s.xs != s.ys} {[7] == s.ys} {s.marks == []} {s.xs in ([], [1])}')",
    "for some in (s.xs, s.ys):\n    match some:\n        case [1, *_, c]:\n            say(t'{c}')\n"
    "        case [only]:\n            say(t'only {only}')",
    "match (s.one, 2, 3):\n    case [first, *rest]:\n        say(t'{first} {len(rest)}')",
    "s.a, s.b = s.b, s.a",
    "old = s.a\ns.a = 'new'\nsay(t'{old} {old == s.a} {old == s.words[0]} {s.a[:1] != old}')",
    "last = 'none'\nfor word in s.words:\n    say(t'{last}{word}')\n    last = word\ns.a = last",
    "best = Mark('', 0)\nfor n, word in enumerate(s.words):\n    if n % 2:\n        best = Mark(word, n)\n"
    "    s.marks.append(best)\nsay(t'{best.label} {s.marks.count(best)} {Mark(s.words[1], 1) in s.marks}')",
    "match s.b:\n    case 'a' | 'c':\n        say('no')\n    case 'b':\n        say('yes')",
    "say(t'{s.b in PRICES} {s.a in (\"x\", 1)} {PRICES.get(s.b, 0)} {PRICES.get(s.words[0], 0)} {PRICES[s.a]}')",
    "say(t'{isinstance(s.a, str)} {isinstance(s.xs, list)} {isinstance(s.xs, tuple | str)} {type(s.a) is str}')",
    "s.a = 'blue'\nsay(t'{Colour(s.a) is Colour.BLUE} {s.a or s.b} {s.a[9:] or s.b}')",
    "say(t'{swapped(s.a, s.b, 3)}')",
    "found = deepest(Mark(s.a, 3))\nsay(t'{found.label} {found.n}')",
    "walk(2)",
    "say(f'{s.xs}, drew {s.xs.pop()}')",
    "for n in s.xs:\n    s.marks.append(Mark(s.words[n - 1], n % 2))\n"
    "say(f'{max(s.marks, key=lambda m: m.n).label} {min(s.marks, key=lambda m: m.n).label}')",
    "say(f'{s.a == (Letter.A if s.one else Letter.B)} {Sides(-s.one).value} {Sides(s.one - 5).value}')",
    "text = f'{s.xs} {s.a} {s.one:03d} {s.one / 4:.2f} {s.one > 0} {Colour.RED}'\ns.xs.clear()\ns.one += 1\n"
    "say(f'{text}, {s.xs}')\nsay(t'{isinstance(text, str)}')\ns.one = 1",
    "s.xs = s.ys = [s.one]\ns.xs.append(2)",
    "fresh = s.xs = s.ys = [4]\nfresh.append(2)",
    "fresh = [s.one, 2]\nkeep(fresh)\nsay(t'{len(fresh)}')",
    "fresh = [1, 2]\nkeep(fresh)\nsay(t'{len(fresh)}')",
    "first = 0\nmatch (s.one, s.one):\n    case (first, 2):\n        say('no')\nsay(t'{first}')",
    "match (s.one, 5):\n    case (n, 2) | (1, n):\n        say(t'{n}')",
    "best = Mark('', 0)\nfor n in s.xs:\n    say(t'{best.label}')\n    if n < 3:\n        best = Mark('low', n)\n"
    "say(t'{best.label} {best.n}')",
    "mark = Mark('a', 1) if s.one else Mark('b', 2)\nsay(t'{replace(mark, n=s.one + 4).n}')",
]


def function(name, body):
    return f"def {name}() -> None:\n    clear()\n{textwrap.indent(body, '    ')}\n    show()\n"


def in_python(body):
    lines = []
    names = {"dataclass": dataclasses.dataclass, "enum": enum, "State": types.SimpleNamespace, "saved": lambda v: v}
    names["replace"] = dataclasses.replace
    names["say"] = lambda text: lines.append("".join(str(getattr(part, "value", part)) for part in text))
    exec(STATE + function("go", body) + "go()", names)
    return lines


def test_each_case_gives_what_cpython_gives(play):
    exports = "".join(f"@game.function\n{function(f'f{number}', body)}" for number, body in enumerate(CASES))
    demo = play(f"from dataclasses import replace\ndef say(text): players().tell(text)\n{STATE}{exports}", players=1)
    for number, body in enumerate(CASES):
        demo.everyone[0].chat.clear()
        demo.call(f"f{number}")
        assert demo.everyone[0].chat == in_python(body), body


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("command(f'say {s.one}')", "f-string"),
        ("say(f'{players()}')", "f-string"),
        ("say(str(EVERYONE))", "cannot take a group"),
        ("say(t'{s.xs}')", "cannot be shown"),
        ("say(t'{s.a!r}')", "shown as it is"),
        ("say(t'{s.a is s.b}')", "cannot be compared"),
        ("mark = Mark(s.a, s.one); say(t'{mark is mark}')", "from a copy"),
        ("say(t'{EVERYONE == players()}')", "cannot be compared"),
        ("say(t'{s.xs.kind}')", "`kind` of a list is not available"),
        ("say(t'{hasattr(s.a, \"at\")}')", "must be known at build time"),
        ("say(t'{type(players().first()) is Player}')", "known only in the game"),
        ("some = (n for n in s.xs); say(t'{sum(some)} {sum(some)}')", "is an iterator"),
        ("some = zip((1, 2), (3, 4)); say(t'{len(tuple(some)) + len(tuple(some))}')", "is an iterator"),
    ],
)
def test_what_has_no_rule_is_refused_at_its_line(mistakes, body, complaint):
    head = "EVERYONE = players()\ndef say(text): players().tell(text)\n"
    (mistake,) = mistakes(f"{head}{STATE}@game.function\nasync def go() -> None:\n    {body}\n")
    assert complaint in mistake.message
    assert mistake.span.text.strip() == body or "cannot be shown" in complaint or "as it is" in complaint


@pytest.mark.parametrize("line", ["QUEUES = {'red': s.xs}", "def count(items=s.xs): ...", "WORD = s.a"])
def test_a_saved_field_cannot_be_picked_up_at_module_level(mistakes, line):
    (mistake,) = mistakes(f"{STATE}{line}\n")
    assert "changes in the game" in mistake.message
    assert mistake.span.text.strip() == line


def test_resetting_a_list_or_a_string_is_assigning_an_empty_one(play):
    body = "s.ys = s.xs\nreset(s, 'xs', 'a')"
    demo = play(f"def say(text): players().tell(text)\n{STATE}@game.function\n{function('go', body)}", players=1)
    demo.call("go")
    assert demo.everyone[0].chat == in_python("s.ys = s.xs\ns.xs, s.a = [], ''")


def test_each_arena_and_each_players_task_keeps_its_own(play):
    demo = play(
        """
class Words(State):
    all: list[str] = saved([])
words = Words()
@game.function
async def later(player: Player, word: str) -> None:
    words.all.append(word)
    for known in words.all:
        await sleep(4)
        player.tell(t"own {word} {known}")
class Crier:
    async def cry(self, to: int, word: str) -> None:
        await sleep(40)
        players(Member).where(lambda p: p.arena == to).tell(t"own cry {word}")
@game.arena
class Pit(Arena[Member]):
    crier = Crier()
    minimum_players = countdown = 1
    async def play(self) -> None:
        secret = words.all[self.number - 1]
        start(self.crier.cry(self.number, secret))
        await sleep(30)
        self.players.tell(t"own {secret}")
        await sleep(20)
""",
        players=2,
        arenas="2",
    )
    for player, word in zip(demo.everyone, ("ant", "bee"), strict=True):
        demo.call("later", player, word=word)
        demo.run('function demo:create_plot {name:"X"}')
    demo.tick(100)
    for number, player in enumerate(demo.everyone, 1):
        demo.call("join", player, arena=number)
    demo.tick(80)
    assert [[line for line in player.chat if line.startswith("own")] for player in demo.everyone] == [
        [f"own {word} ant", f"own {word} bee", f"own {word}", f"own cry {word}"] for word in ("ant", "bee")
    ]


def test_isinstance_asks_the_game_about_an_entity(play):
    demo = play(
        """
class Creep(Entity):
    kind = "husk"
class Boss(Creep):
    kind = "ravager"
creeps, bosses = Entities(Creep), Entities(Boss)
@game.function
def go(player: Player) -> None:
    bosses.spawn(player)
    creeps.spawn(player)
    for kind in ("ravager", "husk", "player"):
        for e in entities(kind):
            reply(t"{isinstance(e, Boss)} {isinstance(e, Creep)} {isinstance(e, Player)}")
    nobody = players().where(lambda p: p is not player).first()
    reply(t"{isinstance(nobody, Player)} {isinstance(nobody, Player | None)}")
""",
        players=1,
    )
    demo.call("go", demo.everyone[0])
    assert demo.everyone[0].chat == ["True True False", "False True False", "False False True", "False True"]
