"""Floats give what CPython gives, bit for bit, whichever form the compiler holds them in."""

import math
import random

import pytest

from mgc.lang.doubles.form import from_pair

FORMS = {
    "int": "float(a)",
    "eighths": "a / 8",
    "thousandths": "a / 1000",
    "sevenths": "a / 7",
    "middle": "a + 0.5",
    "coordinate": "from_coordinate(a // 64, a % 1000)",
    "double": "a * 0.37",
    "large": "a * 1234567.1",
}
NUMBERS = [
    *("x + y", "x - b", "b - x", "x * y", "x / y", "x // y", "x % y", "x * 0.5", "x / 3", "x * 4", "x + 0", "-x"),
    *("x**2", "abs(x)", "math.sqrt(x)", "min(x, y)", "max(x, 2.5, b)", "min(x, math.inf)", "min(max(x, -3), 0.1)"),
    *("round(x, 2)", "sum((x, 0.1, b, -x, y))", "sum(x / (n + 1) for n in range(b % 4))", "x or y"),
    *("int(x)", "round(x)", "math.floor(x)", "math.ceil(x)", "math.floor(min(x, 7))", "math.radians(x)"),
]
TESTS = [
    *(f"x {relation} {other}" for relation in ("<", "<=", "==") for other in ("y", "b", "0", "-1", "0.001", "-0.125")),
    *("x > 2.5", "x >= 1 / 7", "x > 1e-300", "x < 1e300", "x > -math.inf", "x != math.nan", "x < 9007199254740993"),
]
EDGES = (0, 1, -1, 4, -4, 20, -12, 500, -1500, 2500, 2**31 - 1, -(2**31))


def expected(formula, names):
    try:
        result = eval(formula, names)
    except (ZeroDivisionError, ValueError) as error:
        return type(error).__name__
    return "OverflowError" if isinstance(result, int) and not -(2**31) <= result < 2**31 else result


@pytest.mark.parametrize("play", ["optimised"], indirect=True)  # The random programs compare floats at -O0.
@pytest.mark.parametrize("form", FORMS)
def test_every_operation_agrees_with_cpython(play, form):
    start = f"    x, y = {FORMS[form]}, {FORMS[form].replace('(a', '(b').replace('a ', 'b ')}\n"
    bits = " + ".join(f"({test}) * {2**bit}" for bit, test in enumerate(TESTS))
    formulas = [*NUMBERS, bits]
    demo = play(
        "from mgc.lang.primitives import from_coordinate\nclass Out(State):\n    x: float = 0\nout = Out()\n"
        + f"@game.function\ndef work(p: Player, which: int, a: int, b: int) -> None:\n{start}"
        + "".join(f"    if which == {number}: out.x = {formula}\n" for number, formula in enumerate(formulas))
        + f"@game.function\ndef spell(p: Player, a: int, b: int) -> None:\n{start}"
        + '    p.tell(t"{x} {x:.0f} {x:.1f} {x:.9f}")\n    if abs(x) < 2e9: p.run(t"say {x}")\n',
        players=1,
    )
    rng, (player,) = random.Random(form), demo.everyone
    for a in (*EDGES, *(rng.randint(-(2**size), 2**size) for size in (3, 9, 14, 22, 30))):
        b = rng.choice((a, rng.choice(EDGES), rng.randint(-5000, 5000)))
        names = {"math": math, "a": a, "b": b, "from_coordinate": lambda floor, rest: (floor * 1000 + rest) / 1000}
        exec(start.strip(), names)
        for number, formula in enumerate(formulas):
            if demo.attempt("work", player, which=number, a=a, b=b).success is False and player.chat:
                found = player.chat.pop().split()[1]
            else:
                found = from_pair(demo.cell("Out.x"), demo.cell("Out.x+2"))
            assert found == expected(formula, names), (formula, a, b)
        player.chat.clear()
        demo.attempt("spell", player, a=a, b=b)
        x = names["x"] + 0.0
        pasted = [f"[P0] {x:.6f}".rstrip("0").rstrip(".")] if abs(x) < 2e9 else []
        assert player.chat == [f"{x:.3f} {x:.0f} {x:.1f} {x:.9f}", *pasted]
        player.chat.clear()


STEPS = [0.0004, -0.1, 0.75, 3 * 2**-52, -(2**-53), 1e-20, 7]
ADDING = "class Out(State):\n    x: float = 0\nout = Out()\n" + "".join(
    f"""
@game.function
def run_{number}(start: int) -> None:
    x = start / 1000
    for _ in range(150):
        x += {step!r}
    out.x = x
"""
    for number, step in enumerate(STEPS)
)


@pytest.mark.parametrize("step", STEPS)
def test_a_constant_that_a_loop_adds_is_rounded_each_time_as_in_python(play, step):
    demo = play(ADDING, shared=True)
    for start in (0, 1000, -1000, 1001, 1999, -2001, 4000, -8100, 500, 16_000):
        x = start / 1000
        for _ in range(150):
            x += step
        demo.attempt(f"run_{STEPS.index(step)}", start=start)
        assert from_pair(demo.cell("Out.x"), demo.cell("Out.x+2")) == x, start
