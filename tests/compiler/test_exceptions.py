"""`try`, `raise` and the author's own exceptions mean what they do in CPython."""

import pytest

from mgc.project.build import build
from mgc.sim.faults import FaultLog, GameFault
from support import comparing
from support.arenas import Arenas
from support.games import Demo

pytestmark = pytest.mark.filterwarnings("ignore:.* in a .finally. block")

SOURCE = """
import contextlib
class Rank(enum.IntEnum):
    LOW = 0
    HIGH = 1
class World(State):
    steps: int = 0
world = World()
PRICES, NAMES = (10, 20), {1: "one", 2: "two"}

class Refused(Exception):
    advice = "wait"
class TooPoor(Refused):
    def __init__(self, price, rank):
        super().__init__(f"it costs {price}")
        self.price, self.rank = price, rank
    def missing(self, coins):
        return self.price - coins
@dataclass
class Late(Refused):
    ticks: int
    name: str = "nobody"
    def __str__(self):
        return f"{self.name} is {self.ticks} late"

def risky(n: int) -> int:
    world.steps += 1
    if n == 5:
        raise TooPoor(n * 2, Rank(n % 2))
    if n < -1:
        raise Late(n, name=NAMES[world.steps % 2 + 1])
    assert n != -1, f"n is {n}"
    return 12 // n + PRICES[n]

def case_each_clause_takes_its_own(n: int) -> None:
    stage = 0
    try:
        stage = 1
        result = risky(n)
        stage = 2
    except (KeyError, ArithmeticError):
        say(t"arithmetic {stage}")
    except LookupError as error:
        say(f"{type(error).__name__}: {error}")
    except TooPoor as error:
        say(f"{error} {error.missing(3)} {error.rank is Rank.HIGH} {error.args[0]} {error.advice}")
    except Refused as error:
        say(t"{error} {error.ticks}")
    else:
        say(t"fine {result}")
        stage = 3
    finally:
        say(t"finally {stage} {world.steps}")
    say(t"{result}")

def case_a_missing_key_is_the_argument(n: int) -> None:
    try:
        say(NAMES[n])
    except KeyError as error:
        say(f"{error} {error.args[0] + 1}")

def case_it_holds_a_list_and_its_class_is_chosen_late(n: int) -> None:
    numbers = [n]
    try:
        raise (ValueError if n > 0 else KeyError)(numbers)
    except ValueError as error:
        error.args[0].append(3)
    say(t"{len(numbers)}")

def case_one_clause_takes_all(n: int) -> None:
    try:
        risky(n)
    except Exception as error:
        say(f"{error!r} " + str(error))
        if isinstance(error, TooPoor):
            say(t"{error.price}")
        match error:
            case Late(ticks):
                say(t"{ticks}")
            case ZeroDivisionError():
                raise

def case_raised_again_it_keeps_its_line_and_values(n: int) -> None:
    try:
        try:
            risky(n)
        except Refused as error:
            with contextlib.suppress(TooPoor):
                raise TooPoor(n + 100, Rank.LOW)
            if n > 0:
                raise
            raise error
        except IndexError as error:
            raise Late(n) from error
        finally:
            try:
                raise Late(77)
            except:
                pass
    except (TooPoor, AssertionError) as error:
        say(f"{error}")
    except Late as error:
        say(f"{error}")
        raise

def leaves(n: int) -> int:
    for i in range(3):
        try:
            try:
                if i == n:
                    continue
                if i + 1 == n:
                    break
                if n == 5:
                    return i
                world.steps = 1 // (n + 1)
            finally:
                say(t"inner {i}")
                i = 9
        finally:
            say(t"outer {i}")
    try:
        return PRICES[n]
    finally:
        if n == 2:
            return -2

def case_finally_runs_on_every_way_out(n: int) -> None:
    say(t"{leaves(n)}")

def descend(n: int) -> int:
    if n <= 0:
        raise Late(0)
    try:
        return descend(n - 1)
    except Late as error:
        if n == 4:
            return error.ticks
        raise Late(error.ticks * 10 + n)
    finally:
        say(t"left {n}")

def case_recursion(n: int) -> None:
    say(t"{descend(n)}")

def case_retries(n: int) -> None:
    last = None
    for attempt in range(2):
        try:
            risky(n + attempt * 3)
            break
        except Exception as error:
            last = error
    else:
        raise last
    say(t"{last is None}")

class Forgiving:
    def __enter__(self):
        return self
    def __exit__(self, kind, error, trace):
        if kind is not None and issubclass(kind, Refused):
            say(f"forgave {kind.__name__}: {error}")
            return True
        if kind is IndexError:
            raise ValueError("translated")

def case_a_block_sees_the_exception(n: int) -> None:
    try:
        with Forgiving():
            risky(n)
    except ValueError as error:
        say(t"{error}")

@contextlib.contextmanager
def announced(name):
    say(t"open {name}")
    try:
        yield name + 1
        say("quiet")
    except TooPoor as error:
        say(t"poor {error.price}")
    finally:
        say("closed")

def managed(n: int) -> int:
    for i in range(3):
        with announced(i) as more:
            if i == 0:
                continue
            if n == 0:
                break
            return risky(n) + more
    return -1

def case_a_generator_manages_a_block(n: int) -> None:
    say(t"{managed(n)}")

def case_a_bare_raise_in_finally_means_the_latest(n: int) -> None:
    try:
        try:
            raise Late(n)
        except Late:
            try:
                risky(n)
            finally:
                raise
    except Exception as error:
        say(type(error).__name__)

async def slow(n: int) -> int:
    await sleep(1)
    return risky(n)

async def case_across_waits(n: int) -> None:
    try:
        try:
            say(t"{await slow(n)}")
        except Refused as error:
            await sleep(1)
            say(f"{error}")
            raise
        finally:
            await sleep(1)
            say("finally")
    except TooPoor as error:
        say(t"{error.price}")
"""


def test_each_case_says_what_it_does_in_cpython(play):
    assert comparing.outcomes(SOURCE, play(comparing.game_of(SOURCE)).files) == comparing.expected(SOURCE)


def test_a_cancelled_task_cleans_up_at_once_and_no_handler_keeps_it_going(play):
    demo = play(
        """
def say(text): players().tell(text)
@game.function
async def job(wait: int) -> None:
    with every(1, lambda: None):
        try:
            for _ in range(3):
                try:
                    await sleep(wait)
                except BaseException:
                    say("swallowed")
        finally:
            say("first")
            while True:
                await sleep(5)
            say("last")
    say("went on")
@game.function
async def stubborn(wait: int) -> None:
    while True:
        try:
            await sleep(wait)
        finally:
            if wait:
                await sleep(5)
                say("second")
            continue
@game.function
def end() -> bool:
    cancel(job)
    cancel(stubborn)
    return running(job) or running(stubborn)
""",
        players=1,
    )
    (ann,) = demo.everyone
    for wait in (100, 1):  # They are cancelled before their `finally`, and then inside it.
        ann.chat.clear()
        demo.call("job", wait=wait), demo.call("stubborn", wait=wait)
        demo.tick(4)
        assert not demo.call("end")
        assert ann.chat == ["first", "last", "second"]


def test_only_an_exception_that_nothing_catches_is_reported_and_with_its_values(play):
    demo = play(
        """
class Runner(Player):
    points: int = 0
class FoulError(Exception):
    def __init__(self, who: Runner, text: str):
        super().__init__(f"{who.name} typed {text} at {who.points}")
        self.who = who
@game.function
def go(text: str, catches: bool) -> None:
    try:
        for p in players(Runner):
            p.points += 1
            raise FoulError(p, text)
    except FoulError as foul:
        foul.who.points += 10
        if not catches:
            raise
""",
        players=2,
    )
    ann = demo.everyone[0]
    assert demo.attempt("go", ann, text='"a"', catches=True).success and not ann.chat
    assert demo.call("faults") == 0 and sorted(demo.column("Runner.points")) == [0, 11]
    demo.set_column("Runner.points", [4, 4])
    assert not demo.attempt("go", ann, text='"$(x) @a"', catches=False).success
    culprit = demo.everyone[demo.column("Runner.points").index(15)]
    assert ann.chat == [f"[demo] FoulError at game.py:18: {culprit.name} typed $(x) @a at 5"]
    with pytest.raises(GameFault, match=r"FoulError at game.py:18: P\d typed \$\(x\) @a at 5"):
        FaultLog().check(demo.world)


def test_finally_runs_however_a_round_is_ended_and_each_arena_has_its_own_locals(write_game):
    source = """
@game.arena
class Pit(Arena[Member]):
    countdown = 1
    async def play(self) -> None:
        ticks = 0
        def count() -> None:
            nonlocal ticks
            ticks += 1
        try:
            with every(1, count):
                await forever()
        except Exception:
            players().tell("= swallowed")
        finally:
            await sleep(20)
            players().tell(t"= {ticks}")
"""
    demo = Demo(build(write_game(source), optimise=False, overrides={"arenas": "2"}).files, players=5)
    pit, (*crowd, watcher) = Arenas(demo, "demo"), demo.everyone

    def counts():
        return [int(line[2:]) for line in map(str, watcher.chat) if line.startswith("=")]

    for arena in (1, 2):
        pit.own_map(f"Pit{arena}", lobby=(200 * arena, 64, 20), start=(200 * arena, 64, 40))
    pit.start(*crowd[:2], arena=1)
    pit.start(*crowd[2:], arena=2)
    demo.tick(5)
    pit.do("abort", arena=2)
    assert counts() == [5]
    pit.leave(*crowd[:2])
    pit.finish()
    assert len(counts()) == 2 and counts()[1] > 20
    pit.start(*crowd[:2], arena=1)
    demo.tick(3)
    pit.call("uninstall")
    demo.tick(40)
    assert len(counts()) == 3
