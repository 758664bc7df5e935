"""Closures, generators, decorators and recursion mean what they do in CPython."""

from support import comparing

SOURCE = """
import contextlib, functools, itertools, operator, typing

def counter(start):
    def step(by=1):
        nonlocal start
        start += by
        return start
    return step

def case_nonlocal(n: int) -> None:
    total, best = n, None
    def note(value):
        nonlocal total, best
        total += value
        if best is None or value > best:
            best = value
        return total
    first, second = counter(n), counter(0)
    for i in range(n % 3):
        say(t"{total + note(i) + total} {first()} {second(by=i)}")
    say(t"{total} {best}")

def case_nonlocal_in_recursion(n: int) -> None:
    calls, deepest = 0, None
    def visit(depth):
        nonlocal calls, deepest
        calls += 1
        if depth <= 0:
            deepest = 6 // (5 - calls)
            return 1
        return visit(depth - 1) + visit(depth - 2)
    try:
        say(t"{visit(n % 4)}")
    finally:
        say(t"{calls} {deepest}")

def case_recursion_fills_a_collection(n: int) -> None:
    seen = set()
    def size(place):
        if place in seen or place > 3:
            return 0
        seen.add(place)
        return 1 + size(place + 1) + size(place * 2)
    say(t"{size(n % 3)} {len(seen)}")

def evens(limit):
    try:
        for i in range(limit):
            if i % 2 == 0:
                yield i
            if i == 4:
                return
        yield -1
    except ZeroDivisionError:
        say("never")
    finally:
        say("closed")

def chained(limit):
    yield from evens(limit)
    yield from (7, 8)

def case_generators(n: int) -> None:
    for value in chained(n % 7):
        if value == 7 and n == 1:
            break
        say(t"{value}")
    else:
        say(t"{sum(evens(n % 4))} {any(x > 1 for x in evens(9))}")
    try:
        for index, value in enumerate(evens(3)):
            say(t"{index // (value - n)}")
    except ZeroDivisionError:
        say("caught")

async def case_a_loop_over_a_generator_waits(n: int) -> None:
    for value in evens(n % 4):
        await sleep(1)
        say(t"{value}")

def fibonacci(n):
    if n <= 0:
        return 0, 1
    a, b = fibonacci(n - 1)
    return b, a + b
def halved(n):
    return 1 if n <= 0 else halved(n - 1) / 2
def doubled(n):
    return "" if n <= 0 else doubled(n - 1) + "ab"
def is_even(n):
    return n <= 0 or not is_even(n - 1)
def find(n):
    if n == 3:
        return n * 2
    if n > 0:
        return find(n - 1)
def walk(place: tuple[int, int], steps: int) -> tuple[int, int]:
    return place if steps <= 0 else walk((place[1], place[0] + steps), steps - 1)

def case_results_of_recursion(n: int) -> None:
    say(t"{fibonacci(n)[0]} {halved(n):.3f} {doubled(n)} {is_even(n)} {find(n)} {walk((0, 0), n)[1]}")

def logged(function):
    @functools.wraps(function)
    def wrapper(*arguments, **keywords):
        say(t"called with {len(arguments)}")
        return function(*arguments, **keywords)
    return wrapper

@logged
def scaled(value, factor=2, *, offset=0):
    return value * factor + offset

def case_functions_of_functions(n: int) -> None:
    from math import gcd
    @logged
    def shifted(value):
        return value + n
    triple = functools.partial(scaled, factor=3, offset=n)
    say(t"{triple(1)} {triple(1, offset=1)} {shifted(1)} {functools.partial(scaled, 4)()} {gcd(n % 9, 6)}")
    del triple
    say(t"{functools.reduce(lambda a, b: a * 10 + b, range(n % 4))}")

def described(**named):
    return named["a"] + named.get("b", 3) + len(named) + sum(value for name, value in named.items() if name != "a")

class Step(typing.NamedTuple):
    x: int
    y: int

class Trail:
    def __init__(self, length):
        self.length = length
    def __iter__(self):
        for x, y in itertools.product(range(self.length), (1, 2)):
            yield Step(0, y)._replace(x=x)

def case_the_standard_library(n: int) -> None:
    with contextlib.nullcontext(n % 3) as length:
        say(t"{described(a=length)} {described(a=1, b=length)} {functools.reduce(operator.add, range(length), 9)}")
    for step in Trail(length):
        say(t"{operator.attrgetter('x')(step)} {operator.itemgetter(1)(step)}")
    for first, second in itertools.pairwise(itertools.chain(itertools.repeat(7, length), itertools.count())):
        say(t"{first} {second}")
        if second == 1:
            break

def sign(n: int) -> int:
    if n > 0:
        return 1
    elif n <= 0:
        return 0

def both(first: bool, second: bool) -> int:
    match first, second:
        case True, True:
            return 2
        case (True, False) | (False, _):
            return 1

def case_cases_that_cover_everything(n: int) -> None:
    say(t"{sign(n)} {both(n > 0, n > 1)}")

@dataclass(frozen=True)
class Point:
    x: int
    y: int

def case_class_patterns(n: int) -> None:
    match Point(n, 1) if n >= 0 else n:
        case Point(0, y):
            say(t"on the axis at {y}")
        case Point(x=1 | 2) as point:
            say(t"near {point.x}")
        case Point():
            say("far")
        case other:
            say(t"{other}")
"""


def test_each_case_says_what_it_does_in_cpython(play):
    assert comparing.outcomes(SOURCE, play(comparing.game_of(SOURCE)).files) == comparing.expected(SOURCE)
