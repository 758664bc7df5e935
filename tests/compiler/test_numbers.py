import math

import pytest

from mgc.lang import arithmetic

MIN, MAX = -(2**31), 2**31 - 1


def test_the_gcd_of_the_readme(play):
    demo = play("""
        @game.function
        def gcd(a: int, b: int) -> int:
            while b != 0:
                a, b = b, a % b
            return a
    """)
    assert demo.run("function demo:gcd {a: 12, b: 18}").value == 6


def test_recursion_keeps_each_call_its_own_locals(play):
    demo = play("""
        @game.function
        def ackermann(m: int, n: int) -> int:
            if m == 0:
                return n + 1
            return ackermann(m - 1, 1) if n == 0 else ackermann(m - 1, ackermann(m, n - 1))
        @game.function
        def even(n: int) -> bool:
            return n == 0 or odd(n - 1)
        def odd(n: int) -> bool:
            return n != 0 and even(n - 1)
        @game.function
        def swap(a: int, b: int, turns: int) -> int:
            return a * 10 + b if turns == 0 else swap(b, a, turns - 1)
        @game.function
        def triangle(n):
            return n + triangle(n - 1) if n else 0
    """)
    assert demo.call("ackermann", m=2, n=3) == 9
    assert [demo.call("even", n=n) for n in (10, 7)] == [1, 0]
    assert demo.call("swap", a=1, b=2, turns=3) == 21
    assert demo.call("triangle", n=2000) == 2001000
    assert demo.storage("demo:mgc")["stack"] == []


def test_ints_wrap_and_division_by_zero_fails(play):
    demo = play("""
        @game.function
        def add(a: int, b: int) -> int:
            return a + b
        @game.function
        def divide(a: int, b: int) -> int:
            return a // b
        @game.function
        def remainder(a: int, b: int) -> int:
            return a % b
        @game.function
        def extremes(a: int) -> int:
            return a - -2147483648 + (2**31 - 1)
    """)
    assert demo.call("add", a=MAX, b=1) == MIN
    assert not any(demo.attempt(name, a=9, b=0).success for name in ("divide", "remainder"))
    assert demo.call("divide", a=MIN, b=-1) == MIN
    assert demo.call("extremes", a=5) == 4


def test_isqrt_is_exact_on_both_sides_of_each_square(play):
    demo = play("@game.function\ndef root(n: int) -> int:\n    return math.isqrt(n)")
    for n in [0, MAX, *(side * side + off for side in (1, 2, 31, 100, 256, 4096, 46340) for off in (-1, 0, 1))]:
        assert demo.call("root", n=n) == math.isqrt(n)


def test_the_method_of_isqrt_is_exact_wherever_its_rounding_could_turn():
    """For every root: at its square, on both sides of the middle, and just below the next square."""
    turns = {min(side * side + off, MAX) for side in range(46341) for off in (0, max(side - 1, 0), side, 2 * side)}
    assert [n for n in turns if arithmetic.isqrt(n) != math.isqrt(n)] == []


@pytest.mark.parametrize("start, stop, step", [(0, 5, 1), (5, 0, -2), (3, 3, 1), (MAX - 5, MAX, 3), (MIN + 5, MIN, -4)])
def test_a_range_ends_even_at_the_edge_of_32_bits(play, start, stop, step):
    demo = play("@game.function\ndef f(a: int, b: int, c: int) -> int:\n    return sum(1 for _ in range(a, b, c))")
    assert demo.call("f", a=start, b=stop, c=step) == len(range(start, stop, step))


def test_enums_are_matched_compared_and_shown(play):
    source = """
        class Phase(enum.Enum):
            DAY = "day"
            NIGHT = "night"
            def flipped(self) -> Phase:
                return Phase.NIGHT if self is Phase.DAY else Phase.DAY
        class Sky(State):
            phase: Phase = Phase.DAY
        sky = Sky()
        LIGHT = {Phase.DAY: 15, Phase.NIGHT: 4}

        def hour() -> int:
            match sky.phase:
                case Phase.DAY:
                    return 12
                case Phase.NIGHT:
                    return 24

        @game.function
        def turn() -> int:
            sky.phase = sky.phase.flipped()
            players().tell(t"{sky.phase} {sky.phase.value.upper()[0]} {sky.phase is Phase.DAY}")
            return hour() * 100 + LIGHT[sky.phase]
    """
    demo = play(source, players=1)
    assert [demo.call("turn"), demo.call("turn")] == [2404, 1215]
    assert demo.everyone[0].chat == ["NIGHT N False", "DAY D True"]


def test_an_exported_function_refuses_a_number_that_is_no_member(play):
    demo = play("""
        class Size(enum.Enum):
            SMALL = 1
            LARGE = 5
        @game.function
        def f(size: Size, twice: bool) -> int:
            return size.value * (1 + twice)
    """)
    assert demo.call("f", size=5, twice=7) == 10
    assert not demo.attempt("f", size=2, twice=0).success


def test_build_time_values_pick_branches_and_unroll_loops(play):
    demo = play("""
        DEBUG = False
        PRICES = {"pill": 200, "bow": 5000}

        @dataclass(frozen=True)
        class Offer:
            price: int
            count: int = 1

        def split(n: int) -> tuple[int, int]:
            return divmod(n, 10)

        @game.function
        def f(a: int) -> int:
            if DEBUG:
                print("never compiled")
            tens, ones = split(a)
            offers = [Offer(price, ones) for price in PRICES.values()]
            total = sum(offer.price * offer.count for offer in offers)
            total += [10, 20, 30][-tens] + {1: 7}.get(ones, 0)
            return total + max(n for n in range(a)) + any(n > 30 for n in range(a))
    """)
    assert demo.call("f", a=21) == 5200 + 20 + 7 + 20


def test_random_numbers_are_drawn_in_the_game(play):
    demo = play("""
        @game.function
        def f(high: int) -> int:
            return random.randint(1, high) + random.choice((0, 100))
    """)
    assert {demo.call("f", high=3) for _ in range(100)} == {1, 2, 3, 101, 102, 103}
    assert demo.call("f", high=1) in (1, 101)


def test_a_with_block_is_left_on_every_way_out(play):
    demo = play("""
        class Trace(State):
            digits: int = 0
        trace = Trace()
        class Noted:
            def __init__(self, digit: int) -> None:
                self.digit = digit
            def __enter__(self) -> int:
                return self.digit
            def __exit__(self, *_: object) -> None:
                trace.digits = trace.digits * 10 + self.digit

        def run() -> int:
            with Noted(9):
                for n in range(1, 5):
                    with Noted(n) as seen:
                        if seen == 1:
                            continue
                        if seen == 3:
                            return trace.digits
            return 0

        @game.function
        def f() -> int:
            return run() * 10000 + trace.digits
    """)
    assert demo.call("f") == 12 * 10000 + 1239
