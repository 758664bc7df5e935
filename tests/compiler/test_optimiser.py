"""Each pass on programs of the shape that it looks for: the answers stay, and the cost falls."""

import math
import os
import random

import pytest
import trials
from compilers import MGC

from mgc.project.build import build
from support import oracle
from support.games import Demo

SEEDS = range(int(os.environ.get("MGC_PROGRAMS", "12")))
PAWNS = """
class Pawn(Player):
    u: int = 0
    v: int = 0
    w: int = 0

class Totals(State):
    a: int = 2
    b: int = 3

pawns, totals = players(Pawn), Totals()
"""


def ladder(generator):
    """Tests on one number that overlap, leave gaps, and sometimes return."""
    lines, chained = ["@game.function", "def f(x: int) -> int:", "    r = 0"], False
    for rung in range(generator.randint(6, 14)):
        low = generator.randint(-12, 12)
        test = generator.choice([f"x == {low}"] * 4 + [f"{low} <= x <= {low + 2}", f"x < {low - 8}", f"x + r == {low}"])
        action = generator.choice([f"return r + {rung + 100}", f"r += {2**rung}", f"x += {rung}"])
        lines.append(f"    {'elif' if chained else 'if'} {test}: {action}")
        chained = generator.random() < 0.9
    return "\n".join([*lines, *["    else: r -= 7"] * generator.randint(0, 1), "    return r * 3 + x", ""])


@pytest.mark.parametrize("seed", SEEDS)
def test_ladders_mean_what_they_mean_in_cpython(seed, write_game):
    source = ladder(random.Random(seed))
    python, demo = oracle.load(source), Demo(build(write_game(source)).files)
    assert [demo.call("f", x=x) for x in range(-22, 16)] == [python["f"](x) for x in range(-22, 16)]


def loops(generator):
    """Loops over the same players, whose turns may or may not depend on each other."""

    def field():
        return f"p.{generator.choice('uvw')}"

    def action():
        number = generator.randint(-3, 6)
        return generator.choice(
            [
                f"{field()} = {number}",
                f"{field()} += {number}",
                f"{field()} -= totals.a",
                f'p.tell("{number}")',
                f'p.effect("speed", 40, level=min({field()} // 2, 3))',
                f"{field()} += totals.a * totals.b + len(pawns.where(lambda q: q.u > 2))",
                f"totals.{generator.choice('ab')} += {field()} % 3",
            ][: generator.choice((4, 5, 7))]
        )

    def step():
        subject = generator.choice([field(), f"max({field()}, 1)", f"min({field()} // 3, 2)"])
        test = f"{subject} {generator.choice(['<', '>=', '=='])} {generator.randint(0, 4)}"
        branch = [f"if {test}: {action()}", f"else: {action()}"]
        return generator.choice([[action()], branch[:1], branch])

    group = generator.choice(["pawns", f"pawns.where(lambda p: {field()} > 0)"])
    lines = ["@game.function", "def f() -> int:"]
    for _ in range(3):
        lines += [
            f"    for p in {group}:",
            *(f"        {line}" for _ in range(generator.randint(1, 3)) for line in step()),
        ]
    return PAWNS + "\n".join(
        [*lines, "    return sum(p.u + p.v + p.w for p in pawns) + totals.a * 1000 + totals.b", ""]
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_restructured_loops_do_what_the_plain_ones_do(seed, write_game):
    path = write_game(loops(random.Random(seed)))

    def outcome(optimise):
        demo, values = Demo(build(path, optimise=optimise).files, 6), random.Random(seed)
        for name in "uvw":
            demo.set_column(f"Pawn.{name}", [values.randint(-2, 8) for _ in range(6)])
        results = [demo.call("f") for _ in range(2)]
        seen = [(list(player.chat), dict(player.effects)) for player in demo.everyone]
        return results, seen, [demo.column(f"Pawn.{name}") for name in "uvw"]

    assert outcome(True) == outcome(False)


def cost_of(server, command):
    before = server.cost.commands
    result = server.run(command)
    return server.cost.commands - before, result.value


def test_what_every_turn_works_out_alike_is_worked_out_once(write_game):
    source = PAWNS + "@game.function\ndef f() -> None:\n  for p in pawns:\n    p.u += totals.a * totals.b // 7\n"
    assert cost_of(Demo(build(write_game(source)).files, 10), "function demo:f")[0] <= 4 + 4


def test_equal_versions_of_a_function_are_written_once(write_game):
    body = "".join(f"    n = n * {factor} % 1009\n    totals.a += n\n" for factor in range(31, 60))
    twins = f"def g(n: int, unused: str) -> int:\n{body}    return n\n"
    caller = "@game.function\ndef f(n: int) -> int: return g(n, 'a') - g(n + 1, 'b')"
    demo = Demo(build(write_game(PAWNS + twins + caller)).files)
    product = math.prod(range(31, 60))
    assert demo.call("f", n=5) == 5 * product % 1009 - 6 * product % 1009
    assert sum("*= #45 " in line for line in demo.commands()) == 1


GUARDED = (
    PAWNS
    + """
def search() -> None:
    for p in pawns.where(lambda p: p.u > 0):
        p.u -= 1
        totals.a = totals.a * 3 + p.v
{padding}

def check() -> None:
    if totals.a % 2 == 0 and totals.b > 3:
        totals.b -= 1

def spend() -> None:
    if totals.b > 3:
        totals.b -= 2
        search()
        check()

@game.function
def f() -> int:
    for p in pawns.where(lambda p: p.w > 0):
        search()
        totals.b += p.w
        spend()
        p.v += 1
    return totals.a * 100 + totals.b

@game.function
def quiet() -> None:
    search()
    totals.b += 1
    search()
"""
).format(padding='        p.tell("Found")\n' * 40)


def test_a_search_that_finds_nobody_costs_no_call(write_game):
    demo = Demo(build(write_game(GUARDED)).files, 4)
    assert cost_of(demo, "function demo:quiet")[0] <= 4 + 3


def test_searches_and_tests_that_move_to_the_caller_do_the_same(write_game):
    def outcome(optimise):
        demo = Demo(build(write_game(GUARDED), optimise=optimise).files, 4)
        for name, values in (("u", [3, 0, 1, 5]), ("v", [1, 2, 3, 4]), ("w", [2, 0, 1, 3])):
            demo.set_column(f"Pawn.{name}", values)
        return demo.call("f"), demo.column("Pawn.u"), demo.column("Pawn.v"), [len(p.chat) for p in demo.everyone]

    assert outcome(True) == outcome(False)


def test_a_field_is_compared_with_a_player_whether_its_own_is_online_or_not(play):
    demo = play(
        """
class Pawn(Player):
    friend: Pawn | None = None

pawns = players(Pawn)

@game.function
def befriend(*, first: Pawn, second: Pawn) -> None:
    first.friend = second

@game.function
def admirers(p: Pawn) -> int:
    return len(pawns.where(lambda q: q.friend is p)) * 10 + len(pawns.where(lambda q: q.friend is None))
""",
        players=3,
    )
    ann, bob, cat = demo.everyone
    for first, second in ((ann, bob), (bob, cat), (cat, bob)):
        demo.run(f"function demo:befriend {{first: {first.name}, second: {second.name}}}")
    assert [demo.call("admirers", p) for p in demo.everyone] == [0, 20, 10]
    cat.leave()
    assert [demo.call("admirers", p) for p in (ann, bob)] == [1, 11]


COMMANDS = PAWNS + "".join(
    f"@game.command\ndef c{number}(p: Pawn) -> None:\n    p.u += {10**number}\n" for number in range(6)
)


def test_a_calm_tick_averages_about_three_commands_and_no_players_command_is_missed(write_game):
    demo = Demo(build(write_game(COMMANDS)).files, 8)
    before = demo.cost.commands
    demo.tick(400)
    assert (demo.cost.commands - before) / 400 < 3.2
    for number in range(6):
        demo.everyone[number % 2].run(f"trigger demo.c{number}")
        demo.tick(4)
    assert demo.column("Pawn.u")[:2] == [10101, 101010]


def test_a_calm_poll_still_notices_who_comes_and_who_returns(play):
    demo = play(COMMANDS + "@game.on_join\ndef greet(p: Pawn) -> None:\n    p.u += 1\n", players=2)
    demo.tick(8)
    before = demo.column("Pawn.u")
    demo.everyone[0].leave()
    demo.everyone[0].rejoin()
    demo.tick(4)
    assert demo.column("Pawn.u") == [before[0] + 1, before[1]]
    demo.everyone.append(demo.join("Late"))
    demo.tick(4)
    assert demo.column("Pawn.u") == [before[0] + 1, *before[1:] * 2]


def test_twelve_searches_in_a_games_own_poll_cost_under_twelve_commands_while_they_find_nobody(write_game):
    searches = "".join(
        f"    for p in players(Asker).where(lambda p: p.ask == {n}):\n        p.ask, p.answer = 0, {n}\n"
        for n in range(1, 13)
    )
    source = f"""
class Asker(Player):
    ask: int = 0
    answer: int = 0

@game.function
def ask(p: Asker, n: int) -> None:
    p.ask = n

def answer() -> None:
{searches}
@game.on_poll
def step() -> None:
    if entities("pig"):
        players().tell("Oink")
        answer()
"""
    demo = Demo(build(write_game(source)).files, 2)
    demo.run("summon pig 0 64 0")
    before = demo.cost.commands
    demo.tick(40)
    assert demo.cost.commands - before < 40 * 3 + 10 * 12
    demo.call("ask", demo.everyone[1], n=12)
    demo.tick(4)
    assert demo.column("Asker.answer") == [0, 12]


def test_a_calm_poll_leaves_the_searches_of_one_copy_to_that_copy(write_game):
    searches = "".join(
        f"        for p in pawns.where(lambda p: p.u == {n} and self.team.has(p)):\n            p.u, p.v = 0, {n}\n"
        for n in range(1, 7)
    )
    source = f"""{PAWNS}
from mgc.lang.instances import Instances

class Room(State):
    team = Team()

    def open(self) -> None:
        self.team.open()
        self.team.add(pawns)

    def serve(self) -> None:
{searches}
room = Room()
rooms = Instances("room", 2, room)
game.on_poll(lambda: rooms.visit(2, room.serve))

@game.function
def ask(p: Pawn) -> None:
    rooms.visit(2, room.open)
    p.u = 3
"""
    demo = Demo(build(write_game(source)).files, 2)
    demo.call("ask", demo.everyone[1])
    demo.tick(4)
    assert demo.column("Pawn.v") == [0, 3]


def test_a_trigger_that_was_used_without_a_trace_works_again(play):
    demo = play(COMMANDS, players=1)
    demo.everyone[0].run("trigger demo.c0 add 0")
    demo.tick(104)
    demo.everyone[0].run("trigger demo.c0")
    demo.tick(4)
    assert demo.column("Pawn.u") == [1]


@pytest.mark.parametrize(
    ("trial", "most_commands", "most_misses"),
    [
        ("steal", 13, 0),
        ("speed", 24, 0),
        ("quiet_round", 3, 0),
        ("quiet_zones", 25, 0),
        ("top", 134, 0),
        ("root", 19 + 2, 0),  # The call and the check of the build come on top.
        ("guard", 4, 0),
        ("dispatch", 13, 0),
        ("tally", 56, 6),
    ],
)
def test_a_kernel_is_right_and_its_worst_run_stays_within_its_limits(trial, most_commands, most_misses, tmp_path):
    ((kernel, run, _),) = (one for one in trials.TRIALS if one.run.__name__ == trial)
    (tmp_path / "game.py").write_text(MGC.text([kernel]))
    costs = run(trials.Bench(build(tmp_path / "game.py").files, is_mgc=True))
    assert max(cost.commands for cost in costs) <= most_commands
    assert max(cost.macro_misses for cost in costs) <= most_misses
