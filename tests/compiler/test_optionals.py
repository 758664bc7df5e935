"""Values that may be None, and what else a local can hold on one path or turn and not on another."""

from support import comparing

SOURCE = """
class Rank(enum.IntEnum):
    LOW = 0
    HIGH = 3
@dataclass(frozen=True)
class Point:
    x: int
    y: int
class World(State):
    best: int | None = None
    kept: int | None = saved(7)
    speed: float | None = None
    rank: Rank | None = None
    spot: Point | None = None
    total: int = 0
world = World()
NAMES = {1: "one", 2: "two"}

def case_the_best_so_far(n: int) -> None:
    best = None
    for i in range(n % 4):
        if best is None or n - i < best:
            best = n - i
    say(t"{best} {best is None} {best or 9} {not best} {best == 0} {best if best is not None else 'none'}")
    say(t"{best + 1}")

def case_only_later_turns_use_it(n: int) -> None:
    total = most = None
    for i in range(n % 4):
        total = i if i == 0 else total * 10 + i
        if i == 0:
            most = n
        else:
            most = max(most, i)
    say(t"{total} {most} {min((i + 1 for i in range(n % 3)), default=None)}")

def case_an_earlier_turn_assigns_it(n: int) -> None:
    for i in range(n % 4):
        if i or n == 5:
            say(t"{previous}")
        previous = i

def case_a_number_or_something_else(n: int) -> None:
    size, action = "big" if n > 1 else n, (lambda: n) if n else None
    shown = "big" if n > 1 else n
    say(shown if isinstance(shown, str) else t"{shown + 1}")
    if action:
        say(t"{action()} {size}")

def case_no_int_is_none(n: int) -> None:
    held = n if n != 5 else None
    other = held
    held = None
    say(t"{other is None} {held is None} {isinstance(other, type(1))} {other}")

def case_other_types(n: int) -> None:
    speed = flag = rank = word = point = pair = None
    for i in range(n % 3):
        if pair is not None:
            say(t"{speed:.1f} {flag} {rank.value} {word} {point.x} {pair[0]}")
        speed, flag, rank, word, point, pair = i / 2, i > 0, Rank(3 * i), NAMES[i + 1], Point(i, n), (i, n)
    say(t"{bool(speed)} {bool(flag)} {flag is None} {flag is False} {rank is Rank.LOW} {word or '-'}")
    say(t"{point.y}")

def case_none_cannot_be_unpacked_or_stored(n: int) -> None:
    pair = (n, 1) if n else None
    x, y = pair
    say(t"{x} {y} {max(n if n > 1 else None, 3)}")

def root(n: int) -> int | None:
    for i in range(4):
        if i * i == n:
            return i

def lowest(n: int, best: int | None = None) -> int | None:
    if n <= 0:
        return best
    return lowest(n - 1, n if n % 2 == 0 else best)

def case_parameters_and_results(n: int) -> None:
    if (found := root(n)) is not None:
        say(t"{found * 2}")
    say(t"{lowest(n)} {root(n)}")
    match root(n):
        case None:
            say("none")
        case 0:
            say("zero")
        case other:
            say(t"{other + 1}")

def case_fields(n: int) -> None:
    say(t"{world.best} {world.kept} {world.speed is None} {world.rank is None} {world.spot is None}")
    if world.best is None or n < world.best:
        world.best = n
    world.kept = None if n == 0 else n
    world.speed, world.rank, world.spot = (n / 4, Rank.LOW, Point(n, 1)) if n == 1 else (None, None, None)
    if world.spot:
        say(t"{world.spot.x} {world.speed:.2f} {len(range(world.kept))}")
    world.kept += 1

async def case_across_a_wait(n: int) -> None:
    last = None
    for i in range(3):
        await sleep(1 if last is None else last)
        say(t"{last}")
        last = i if i == n else None

def case_infinity_starts_a_search(n: int) -> None:
    nearest = math.inf
    for i in range(n % 3):
        if n - i < nearest:
            nearest = n - i
    say(t"{nearest == math.inf} {nearest < 2}")

def case_an_int_goes_on_as_a_float(n: int) -> None:
    total, place = 0, (0, 0)
    for i in range(n % 4):
        total += i / 2
        place = (place[0] + 0.5, place[1] + i)
    say(t"{total:.1f} {place[0]:.1f} {place[1]}")

def case_tuples_are_carried(n: int) -> None:
    pair, count, nested = (0, 1), (0,), ((0, "a"), None)
    for i in range(n % 7):
        pair, count = (pair[1], pair[0] + pair[1]), (count[0] + 1,)
        nested = ((nested[0][0] + i, "b"), i if i % 2 else None)
    say(t"{pair[0]} {pair[1]} {count[0]} {nested[0][0]} {nested[0][1]} {nested[1]}")
"""


def test_a_players_saved_field_keeps_none_apart_from_0_across_builds(play):
    source = """
class Runner(Player):
    best: int | None = saved(None)
@game.function
def record(player: Runner, time: int) -> int | None:
    before, player.best = player.best, time
    return None if before is None else before + 1
@game.function
def show(player: Runner) -> None:
    player.tell(t"= {player.best}")
"""
    demo = play(source, players=2)
    ann, bob = demo.everyone
    assert demo.call("record", ann, time=4) is None and demo.call("record", ann, time=0) == 5
    demo.reload(demo.rebuild(source + "@game.function\ndef more() -> None: pass"))
    demo.tick(4)
    demo.call("show", ann), demo.call("show", bob)
    assert (ann.chat[-1], bob.chat[-1]) == ("= 0", "= None")


def test_each_case_says_what_it_does_in_cpython(play):
    assert comparing.outcomes(SOURCE, play(comparing.game_of(SOURCE)).files) == comparing.expected(SOURCE)
