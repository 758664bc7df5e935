"""The tick around a task: what it skips changes nothing, and what is left is cheap."""

import os
import random

import pytest

from mgc.project.build import build
from support.games import Demo

SEEDS = range(int(os.environ.get("MGC_PROGRAMS", "6")))
LOG = """
class Log(State):
    digest: int = 0
    calls: int = 0
    exits: int = 0

log = Log()

def note(number: int) -> None:
    log.digest = (log.digest * 31 + number) % 1000003
    log.calls += 1

class Tidy:
    def __enter__(self) -> None:
        pass
    def __exit__(self, *_: object) -> None:
        log.exits += 1
"""
TICKS = 70


def waiting_with(handlers, wait):
    blocks = ", ".join(["Tidy()", *handlers])
    return f"{LOG}@game.function\nasync def f() -> None:\n    with {blocks}:\n        await {wait}\n    note(99)\n"


@pytest.mark.parametrize("optimise", [True, False])
@pytest.mark.parametrize("seed", SEEDS)
def test_handlers_run_in_order_on_the_ticks_that_they_are_due(seed, optimise, write_game):
    generator = random.Random(seed)
    kinds = [generator.choice([1, 3, 10, 12, 15, "hit", "death"]) for _ in range(generator.randint(3, 8))]
    kinds.insert(generator.randint(0, len(kinds)), "cancel")
    cancel_at, goal, timeout = generator.randint(10, 90), generator.randint(5, 200), generator.randint(30, 60)
    spellings = {
        "hit": "on.hit(players(), lambda a, b: note({}))",
        "death": "on.death(players(), lambda p: note({}))",
        "cancel": f"every({cancel_at}, lambda: cancel(f))",
    }
    handlers = [spellings.get(kind, f"every({kind}, lambda: note({{}}))").format(n) for n, kind in enumerate(kinds)]
    wait = (
        f"until(lambda: log.calls >= {goal} or not players(), timeout={timeout})" if seed % 2 else f"sleep({timeout})"
    )
    demo = Demo(build(write_game(waiting_with(handlers, wait)), optimise=optimise).files, 5)
    events = {22: "hit", 36: "hit", 24: "death", 25: "death"} | {generator.randint(1, 10): "hit"}

    expected, is_running, bystanders = [], True, demo.everyone[2:]
    demo.call("f")
    for tick in range(1, TICKS):
        if events.get(tick) == "hit":
            demo.run("damage P1 1 player_attack by P0")
        elif events.get(tick) == "death":
            demo.run(f"kill {bystanders.pop().name}")
        demo.tick()
        for number, kind in enumerate(kinds):
            is_running &= not (kind == "cancel" and tick == cancel_at)
            if is_running and (kind == events.get(tick) or (isinstance(kind, int) and tick % kind == 0)):
                expected.append(number)
        if is_running and (tick == timeout or (seed % 2 and len(expected) >= goal)):
            expected.append(99)
            is_running = False
        digest = sum(number * 31**age for age, number in enumerate(reversed(expected))) % 1000003
        assert [demo.cell(f"Log.{name}") for name in ("digest", "exits")] == [digest, not is_running], tick


def test_a_task_with_twelve_quiet_handlers_averages_at_most_16_commands_a_tick(write_game):
    handlers = ["on.hit(players(), lambda a, b: note(1))", "on.death(players(), lambda p: note(2))"]
    handlers += [f"every({1000 + n}, lambda: note(3))" for n in range(10)]
    source = waiting_with(handlers, "until(lambda: log.calls > 5 or not players(), timeout=500)")
    demo = Demo(build(write_game(source)).files, 8)
    demo.call("f")
    demo.tick(4)
    before = demo.cost.commands
    demo.tick(100)
    assert (demo.cost.commands - before) / 100 <= 16
