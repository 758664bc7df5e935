"""Where Python raises, the pack stops and says so."""

import pytest

from mgc.project.build import build
from support.games import PRELUDE

WORLD = """
class Rank(enum.IntEnum):
    LOW = 1
    HIGH = 3
class Runner(Player):
    points: int = 0
class World(State):
    numbers: list[int] = saved([])
    word: str = saved("")
    king: Runner | None = None
    after: int = 0
world = World()
PRICES, COSTS = (10, 20, 30), {"a": 1, 2: 5}
"""


def line_of(source, text):
    return next(number for number, line in enumerate((PRELUDE + source).splitlines(), 1) if text in line)


def said(player):
    return [str(line) for line in player.chat if not str(line).startswith(("Running", "Function"))]


FAULTS = [
    ("7 // n", "ZeroDivisionError"),
    ("7 % n", "ZeroDivisionError"),
    ("int(7 / n)", "ZeroDivisionError"),
    ("divmod(7, n)[0]", "ZeroDivisionError"),
    ("PRICES[n + 3]", "IndexError"),
    ("PRICES[n - 4]", "IndexError"),
    ("world.numbers[n]", "IndexError"),
    ("world.numbers[0]", "IndexError"),
    ("world.numbers.pop()", "IndexError"),
    ("random.choice(world.numbers)", "IndexError"),
    ("world.numbers.remove(4) or 0", "ValueError"),
    ("world.numbers.index(4)", "ValueError"),
    ("max(world.numbers)", "ValueError"),
    ("min(players(Runner).where(lambda p: p.points), key=lambda p: p.points).points", "ValueError"),
    ("Rank(n + 2).value", "ValueError"),
    ("math.isqrt(n - 1)", "ValueError"),
    ("1 << n - 1", "ValueError"),
    ("2 ** (n - 1)", "ValueError"),
    ("len(range(0, 5, n))", "ValueError"),
    ("random.randint(1, n)", "ValueError"),
    ("random.randrange(n)", "ValueError"),
    ("{1: 4, 2: 5}[n]", "KeyError"),
    ("world.king.points", "AttributeError"),
    ("len(players(Runner).where(lambda p: p.points == nobody.points))", "AttributeError"),
    ("unset", "UnboundLocalError"),
]


def test_each_fault_names_its_exception_and_line_and_ends_the_function(play):
    source = WORLD + "".join(
        f"@game.function\ndef f{number}(n: int) -> None:\n    nobody = world.king\n    if n:\n        unset = 1\n"
        f"    world.after = {expression}\n    world.after = 1\n"
        for number, (expression, _) in enumerate(FAULTS)
    )
    demo = play(source, players=3)
    caller, admin, other = demo.everyone
    demo.run(f"tag {admin.name} add demo.admin")
    for number, (expression, error) in enumerate(FAULTS):
        assert not demo.attempt(f"f{number}", caller, n=0).success, expression
        line = line_of(source, f"def f{number}(") + 4
        assert f"{error} at game.py:{line}:" in said(caller)[-1], expression
    assert said(admin) == said(caller) and len(said(admin)) == len(FAULTS)
    assert (said(other), demo.cell("World.after")) == ([], 0)


def test_a_function_that_could_fail_and_does_not_succeeds(play):
    demo = play(
        WORLD
        + """
def share(n: int) -> int:
    for p in players(Runner):
        if p.points == 99:
            return 0
        p.points += 12 // n
    return 1
@game.function
def go(n: int, rank: Rank) -> None:
    if n > 100:
        return
    world.after = share(n) + PRICES[-n] + Rank(n)
""",
        players=2,
    )
    assert demo.attempt("go", n=3, rank=1).success and demo.attempt("go", n=101, rank=1).success
    assert (demo.column("Runner.points"), demo.cell("World.after")) == ([4, 4], 14)


def test_a_fault_stops_a_loop_over_players_and_every_caller(play):
    source = (
        WORLD
        + """
def down(n: int) -> int:
    if n:
        return down(n - 1) + 1
    for p in players(Runner):
        world.after += 1
        p.points = 6 // (2 - world.after)
    return 0
@game.function
def go() -> int:
    world.after = 100 + down(3)
    return 1
"""
    )
    demo = play(source, players=4)
    assert not demo.attempt("go", demo.everyone[3]).success
    assert (sorted(demo.column("Runner.points")), demo.cell("World.after")) == ([0, 0, 0, 6], 2)
    assert said(demo.everyone[3]) == [
        f"[demo] ZeroDivisionError at game.py:{line_of(source, '6 //')}: division by zero"
    ]


BLOCKS = """
class Block:
    def __init__(self, name, divisor=1, swallows=False):
        self.name, self.divisor, self.swallows = name, divisor, swallows
    def __enter__(self):
        pass
    def __exit__(self, kind, error, trace):
        players().tell(t"{self.name} {kind is None} {1 // self.divisor}")
        return self.swallows
"""


def test_blocks_unwind_in_order_and_can_tell_a_fault_or_swallow_it(play):
    demo = play(
        BLOCKS
        + """
@game.function
def go(n: int, swallow: bool) -> int:
    with Block("outer", 1, swallow), Block("inner"):
        return 6 // n
    return -1
""",
        players=1,
    )
    assert [demo.attempt("go", n=n, swallow=swallow).value for n, swallow in ((2, True), (0, True))] == [3, -1]
    assert not demo.attempt("go", n=0, swallow=False).success
    assert said(demo.everyone[0]) == ["inner True 1", "outer True 1", *["inner False 1", "outer False 1"] * 2]


def test_a_block_that_fails_as_it_closes_is_closed_once_and_both_faults_are_reported(play):
    demo = play(
        WORLD
        + BLOCKS
        + """
@game.function
def go(index: int, divisor: int) -> int:
    with Block("outer"), Block("inner", divisor):
        return PRICES[index]
""",
        players=1,
    )
    (ann,) = demo.everyone
    demo.attempt("go", ann, index=0, divisor=0)
    demo.attempt("go", ann, index=9, divisor=0)
    words = [line.removeprefix("[demo] ").split()[0] for line in said(ann)]
    assert words == ["outer", "ZeroDivisionError", "IndexError", "outer", "ZeroDivisionError"]


def test_a_fault_ends_its_task_alone_and_reaches_whoever_started_it(play):
    demo = play(
        WORLD
        + BLOCKS
        + """
@game.function
async def job(wait: int) -> None:
    with Block("job"):
        await sleep(wait)
        world.numbers.pop()
@game.function
def boss() -> int:
    start(job(0))
    return running(job) + 5
""",
        players=2,
    )
    ann, bob = demo.everyone
    assert demo.attempt("job", ann, wait=3).success
    demo.tick(5)
    assert said(ann)[0] == "job False 1" and "IndexError" in said(ann)[1] and said(bob) == ["job False 1"]
    assert not demo.attempt("job", wait=0).success
    assert demo.call("boss") == 5


def test_the_latest_faults_are_listed_and_one_on_every_tick_floods_nothing(play):
    cases = "".join(f"    assert n != {n}, 'case {n}'\n" for n in range(20))
    demo = play(
        WORLD
        + f"@game.function\ndef go(n: int) -> None:\n{cases}"
        + """
@game.on_poll
def first() -> None:
    if world.after > 0:
        raise RuntimeError("it's \\"$(broken)\\"")
@game.on_poll
def second() -> None:
    world.after += world.after > 0
""",
        players=1,
    )
    (ann,) = demo.everyone
    assert (demo.call("faults", ann), said(ann)) == (0, ["There have been no faults."])
    for n in range(20):
        demo.attempt("go", n=n)
    demo.run("tag P0 add demo.admin")
    demo.run("scoreboard players set #World.after demo.state 1")
    ann.chat.clear()
    demo.tick(160)
    assert len(said(ann)) == 1 and demo.cell("World.after") == 41
    assert demo.call("faults", ann) == 16
    assert said(ann)[1].endswith("case 5") and said(ann)[-1].endswith("""it's "$(broken)" (40 times)""")


@pytest.mark.parametrize(
    "body",
    [
        "return n // 7 + n % max(n, 1)",
        "return 100 // n if n else 0",
        "if n <= 0:\n        return 0\n    return math.isqrt(n) // n",
        "return sum(PRICES[index] for index in range(len(PRICES)))",
        "return PRICES[n % 3] + (PRICES[n] if 0 <= n < 3 else 0)",
        "best = players(Runner).first()\n    return best.points if best else 0",
    ],
)
def test_a_check_that_cannot_fail_is_left_out(write_game, body):
    files = build(write_game(f"{WORLD}@game.function\ndef go(n: int) -> int:\n    {body}")).files
    assert not any(b"mgc.fault" in text for text in files.values())


def test_a_test_does_not_vouch_for_a_number_that_has_changed_since(play):
    demo = play(
        WORLD
        + """
def lower() -> None:
    world.after -= 1
@game.function
def call() -> int:
    world.after = 1
    if world.after > 0:
        lower()
        return 1 // world.after
    return 0
@game.function
def loop(n: int) -> int:
    if n > 0:
        for _ in range(3):
            world.after = 6 // n
            n -= 1
    return 0
"""
    )
    assert not demo.attempt("call").success and not demo.attempt("loop", n=2).success


def test_a_round_that_fails_gives_everything_back_even_if_release_fails_too(play):
    demo = play(
        """
@game.arena
class Pit(Arena[Member]):
    countdown = 1
    zero: int = 0
    async def play(self) -> None:
        self.players.give("stick")
        await sleep(5)
        self.zero = 1 // self.zero
    def release(self, player: Member) -> None:
        self.zero = (1, 2)[self.zero + 2]
""",
        players=2,
        arenas="1",
    )
    demo.run('function demo:create_plot {name:"X"}')
    demo.run("tag P0 add demo.admin")
    demo.tick(100)
    for player in demo.everyone:
        demo.run(f"give {player.name} diamond 3")
        demo.call("join", player, arena=1)
    demo.tick(80)
    assert [(player.count("diamond"), player.count("stick")) for player in demo.everyone] == [(3, 0)] * 2
    assert all(any(error in line for line in said(demo.everyone[0])) for error in ("IndexError", "ZeroDivisionError"))


@pytest.mark.parametrize("sum_", ["LIMIT * 1000 > 0", "2**31", "-(-2147483648)", "sum((LIMIT, 2147483647))", "9**9**9"])
def test_constants_that_do_not_fit_are_refused(mistakes, sum_):
    (mistake,) = mistakes(f'LIMIT = 3_000_000\n@game.function\ndef go() -> None:\n    reply(t"{{{sum_}}}")')
    assert "does not fit" in mistake.message and sum_ in mistake.span.text


def test_a_variable_wraps_whether_or_not_its_value_is_known(play):
    demo = play("@game.function\ndef go() -> int:\n    return (lambda n: n * 1000)(3_000_000) + 2**40 // 2**40")
    assert demo.call("go") == 3_000_000_000 - 2**32 + 1


def test_a_field_of_an_entity_that_is_gone_cannot_be_read(play):
    demo = play(
        """
class Coin(Entity):
    kind = "marker"
    worth: int = 5
coins = Entities(Coin)
@game.function
def held(player: Player) -> None:
    coin = coins.spawn(player)
    reply(t"{coin.worth}")
    coins.remove(coin)
    coin.worth += 1
    reply("updated")
    reply(t"{coin.worth}")
@game.function
def is_bound(player: Player) -> None:
    coins.spawn(player)
    coins.spawn(player)
    for coin in coins:
        reply(t"{coin.worth}")
        coins.clear()
@game.function
def killed(player: Player) -> None:
    coins.spawn(player)
    for coin in coins:
        coin.run("kill @s")
        reply(t"{coin.worth}")
""",
        players=1,
    )
    (ann,) = demo.everyone
    for name, before in (("held", ["5", "updated"]), ("is_bound", ["5"]), ("killed", [])):
        ann.chat.clear()
        assert not demo.attempt(name, ann).success
        assert said(ann)[:-1] == before
        assert "ReferenceError" in said(ann)[-1]
