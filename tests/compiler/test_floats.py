import math
import random

import pytest

from mgc.lang.doubles.form import from_pair

INT_MAX = 2**31 - 1

FORMULAS = {
    # expression: (range of x, range of y, absolute error, relative error). `test_float_forms` has the exact ones.
    "x**3 + y**-1": ((0, 2), (1, 9), 0, 1e-15),
    "math.hypot(x, y, 3)": ((-1e6, 1e6), (-1e6, 1e6), 0, 1e-15),
    "math.sin(x)": ((-1000, 1000), (0, 0), 1e-7, 0),
    "math.cos(x)": ((-1000, 1000), (0, 0), 1e-7, 0),
    "math.atan2(y, x)": ((-1e5, 1e5), (-1e5, 1e5), 0, 1e-7),
    "x**y": ((0.01, 1000), (-5, 5), 0, 1e-7),
    "math.pow(x, round(y))": ((-1000, -0.01), (-5, 5), 0, 1e-15),
    "math.exp(x)": ((-100, 100), (0, 0), 0, 1e-7),
    "math.log(x)": ((0.001, 2e6), (0, 0), 0, 1e-7),
    "math.degrees(x) + math.radians(y)": ((-7, 7), (-360, 360), 0, 0),
}


def samples(generator, low, high):
    """The ends, and values of every size between them."""
    inside = (generator.uniform(low, high) * generator.choice((1, 1, 1e-2, 1e-4, 1e-6)) for _ in range(30))
    return [round(value * 1000) for value in (low, high, *inside) if low <= round(value, 3) <= high]


def test_float_maths_stays_within_its_stated_error(play):
    demo = play(
        "class Out(State):\n    x: float = 0\nout = Out()\n"
        "@game.function\ndef work(which: int, a: int, b: int) -> None:\n    x, y = a / 1000, b / 1000\n"
        + "".join(f"    if which == {number}: out.x = {formula}\n" for number, formula in enumerate(FORMULAS))
    )
    generator = random.Random(1)
    for number, (formula, (xs, ys, absolute, relative)) in enumerate(FORMULAS.items()):
        for a, b in zip(samples(generator, *xs), samples(generator, *ys), strict=False):
            exact = eval(formula, {"math": math, "x": a / 1000, "y": b / 1000})
            demo.call("work", which=number, a=a, b=b)
            error = abs(from_pair(demo.cell("Out.x"), demo.cell("Out.x+2")) - exact)
            assert error <= absolute + relative * abs(exact), (formula, a, b)


def test_ties_round_to_even(play):
    demo = play("@game.function\ndef nearest(halves: int) -> int:\n    return round(halves / 2)")
    assert [demo.call("nearest", halves=n) for n in range(-5, 6)] == [round(n / 2) for n in range(-5, 6)]


def test_comparisons_are_exact_for_any_constant_or_int(play):
    tests = ["x > 0.0005", "x <= 1.5", "x == 0.25", "x != 0.0001", "n < 2.5", "x < n", "x < 1e12", "x < math.inf"]
    demo = play(
        "@game.function\ndef bits(a: int, n: int) -> int:\n    x = a / 1000\n    return "
        + " + ".join(f"({test}) * {2**bit}" for bit, test in enumerate(tests))
    )
    for a in (-1, 0, 1, 250, 1500, 1501):
        for n in (-INT_MAX, 0, 2, 3, INT_MAX):
            names = {"x": a / 1000, "n": n, "math": math}
            assert demo.call("bits", a=a, n=n) == sum(eval(test, names) << bit for bit, test in enumerate(tests))


def test_floats_accumulate_in_loops_fields_and_results(play):
    demo = play(
        """
        class Wallet(State):
            total: float = 0.5

        class Runner(Player):
            pace: float = saved(1.25)

        wallet = Wallet()

        def half_or_one(n):
            if n % 2:
                return 1
            return 0.5

        def shrink(x: float, n: int) -> float:
            return shrink(x / 2, n - 1) if n else x

        @game.function
        def add(n: int) -> float:
            first, second = 0.0, 0.125
            third: float = 0
            for i in range(n):
                first += 0.1
                third += half_or_one(i)
            wallet.total += first + second + third + sum(p.pace for p in players(Runner)) + shrink(8, n)
            return wallet.total + max(p.pace * 2 for p in players(Runner))

        @game.function
        def slowest(seed: int) -> float:
            for number, p in enumerate(players(Runner)):
                p.pace = 1 / (number + seed)
            return min(players(Runner), key=lambda p: p.pace).pace
        """,
        players=2,
    )
    assert demo.call("add", n=3) == 500 + 300 + 125 + 2000 + 2500 + 1000 + 2500
    assert demo.call("slowest", seed=3) == 250


def test_floats_are_shown_with_their_sign_and_zeros(play):
    demo = play(
        """
        @game.function
        def show(a: int) -> None:
            x = a / 1000
            players().tell(t"{x} {x:.1f gold} {x:.0f} {a:.1f} {math.pi:.2f} {0.5 if a else 2.0}")
        """,
        players=1,
    )
    for a in (-51, 0, 1007, 19960):
        demo.call("show", a=a)
        x = a / 1000
        assert demo.everyone[0].chat[-1] == f"{x:.3f} {x:.1f} {x:.0f} {a:.1f} 3.14 {0.5 if a else 2.0}"


def test_ints_are_shown_with_leading_zeros(play):
    demo = play(
        """
        @game.function
        def show(a: int) -> None:
            players().tell(t"{a:02} {a:04d gold} {7:03}")
        """,
        players=1,
    )
    for a in (-(2**31), -1000, -100, -99, -10, -9, -1, 0, 9, 10, 99, 100, 999, 1000):
        demo.call("show", a=a)
        assert demo.everyone[0].chat[-1] == f"{a:02} {a:04d} 007"


def test_a_choice_of_constant_floats_still_counts_as_build_time(play):
    demo = play(
        """
        def chime(p: Player, pitch: float) -> None:
            p.sound("ui.button.click", pitch=pitch)

        @game.function
        def ring(p: Player, high: bool) -> None:
            pitch = 2.0 if high else 0.5
            p.sound("ui.button.click", pitch=pitch)
            chime(p, 1.2345)
        """
    )
    pitches = {line.split()[-1] for line in demo.commands() if "playsound" in line}
    assert pitches == {"2", "0.5", "1.2345"}


def test_vectors_change_in_loops_and_live_in_fields(play):
    demo = play(
        """
        class Ball(State):
            velocity: Vec = Vec(1, 2, 0)

        ball = Ball()

        @game.function
        def fly(p: Player, ticks: int) -> None:
            place = Vec(0, 100, 0)
            for _ in range(ticks):
                place += ball.velocity
                ball.velocity -= Vec(0, 0.5, 0)
            p.teleport(place)

        @game.function
        def step(p: Player, blocks: int) -> None:
            p.teleport(p.location + p.facing * blocks)

        @game.function
        def go(p: Player, n: int) -> None:
            p.teleport(Pos(n / 1, 70.5, n, "the_nether"))

        @game.function
        def speed() -> float:
            reset(ball)
            return (ball.velocity.normalized() * 10).length
        """,
        players=1,
    )
    (player,) = demo.everyone
    demo.call("fly", player, ticks=4)
    assert player.position == pytest.approx((4, 105, 0))
    demo.run("tp P0 0.0 100.0 0.0 90 -30")
    demo.call("step", player, blocks=2)
    assert player.position == pytest.approx((-math.sqrt(3), 101, 0), abs=0.005)
    demo.call("go", player, n=-3)
    assert player.position == pytest.approx((-3, 70.5, -2.5))
    assert demo.call("speed") == pytest.approx(10_000, abs=15)


def test_random_floats_are_uniform(play):
    demo = play("@game.function\ndef roll() -> float:\n    return random.random() + random.uniform(2, 1)")
    rolls = [demo.call("roll") for _ in range(400)]
    assert 1000 <= min(rolls) < 1200 and 2800 < max(rolls) < 3000
    assert sum(rolls) / len(rolls) == pytest.approx(2000, abs=70)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return n / 2", "expected a whole number, but this is a float"),
        ("return int(n * 1.5 + 3e90)", "does not fit in a run-time float"),
        ("return int(n / 2 << 1)", "does not work on floats"),
    ],
)
def test_a_misused_float_is_explained(mistakes, body, message):
    assert message in mistakes(f"@game.function\ndef f(n: int) -> int:\n    {body}")[0].message


def test_positions_and_distances_are_right_at_the_edge_of_the_world(play):
    demo = play(
        """
        from mgc.survival import location_of

        @game.function
        def step(p: Player) -> None:
            p.teleport(p.location + Vec(0.25, 1, -0.07))

        @game.function
        def measure(p: Player) -> None:
            for other in players().where(lambda other: other is not p):
                gap = other.location - location_of(p)
                p.tell(t"{gap.dot(gap):.0f} {gap.length:.2f} {gap.dot(gap) < 25} {p.location.x:.2f}")
        """,
        players=2,
    )
    first, second = demo.everyone
    for x, z in ((29_999_983.37, -29_999_983.91), (-2_147_484.02, 1_000_001.5), (-0.25, 999_999.99)):
        demo.run(f"tp P0 {x} 64 {z}")
        demo.run(f"tp P1 {-x} 70.5 {-z}")
        demo.call("step", first)
        assert first.position == pytest.approx((x + 0.25, 65, z - 0.07), abs=0.002, rel=0)
        demo.call("measure", second)
        square, length, is_near, shown = second.chat[-1].split()
        distance = math.dist(first.position, second.position)
        assert float(square) == pytest.approx(distance**2, rel=1e-8)
        assert (float(length), is_near, shown) == (pytest.approx(distance, abs=0.01, rel=0), "False", f"{-x:.2f}")


FAULTS = {
    "x / (x - x)": "ZeroDivisionError",
    "x % (n - 1)": "ZeroDivisionError",
    "(x - x) ** -x": "ZeroDivisionError",
    "math.sqrt(-x)": "ValueError",
    "math.log(x - x)": "ValueError",
    "math.pow(-x, 0.3)": "ValueError",
    "x * 1e40 * 1e40": "OverflowError",
    "math.exp(x * 1000)": "OverflowError",
    "int(x * 1e9) * 1e-9": "OverflowError",
    "x * 1e6": "OverflowError",  # It is returned as thousandths.
}


def test_what_has_no_result_or_cannot_be_held_is_a_fault(play):
    demo = play(
        "@game.function\ndef work(p: Player, n: int) -> float:\n    x = math.sqrt(n + 6)\n"
        + "".join(f"    if n == {number}: return {formula}\n" for number, formula in enumerate(FAULTS))
        + "    return x",
        players=1,
    )
    (player,) = demo.everyone
    for number, (formula, name) in enumerate(FAULTS.items()):
        assert not demo.attempt("work", player, n=number).success, formula
        assert f"{name} at game.py" in player.chat.pop(), formula
    assert demo.call("work", player, n=10) == 4000


def test_an_int_becomes_a_float_where_one_is_declared(play):
    demo = play(
        """
@dataclass(frozen=True)
class Size:
    x: float
def area(w: float, h: float) -> float:
    return w * h
def widen(n: int) -> float:
    return n
@game.function
def go(n: int) -> None:
    here = Vec(n, 0, n)
    for x in (area(n, n), widen(n) * n, Size(n).x * Size(n).x, (Vec(50_000, 0, 0) * n).x, here.dot(here) / 2):
        reply(f"{x:.0f}")
""",
        players=1,
    )
    demo.call("go", demo.everyone[0], n=50_000)
    assert demo.everyone[0].chat == ["2500000000"] * 5


def test_work_that_one_function_drops_is_still_there_for_another(play):
    demo = play(
        """
@game.function
def laps(ticks: int) -> int:
    return int(ticks / 20 // 7.5)
@game.function
def rest(ticks: int) -> int:
    _, left = divmod(ticks / 20, 7.5)
    return int(left)
"""
    )
    assert (demo.call("laps", ticks=400), demo.call("rest", ticks=400)) == (2, 5)
