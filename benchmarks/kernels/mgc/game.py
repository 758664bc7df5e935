"""The eight kernels, as plainly as mgc lets them be written."""

import math

from mgc import Game, Player, State, players, seconds, sleep

game = Game("kernels")


class Runner(Player):
    points: int = 0
    role: int = 0
    place: int = 0


class Numbers(State):
    a: int = 0
    b: int = 0
    c: int = 0
    result: int = 0
    phase: int = 0


CASES = tuple(range(64))
numbers, runners = Numbers(), players(Runner)


@game.function
def steal() -> None:
    for attacker in runners.where(lambda p: p.role == 1):
        for victim in runners.where(lambda p: p.role == 2):
            loot = victim.points * 45 // 100
            victim.points -= loot
            attacker.points += loot


@game.function
def speed() -> None:
    for p in runners:
        p.effect("speed", seconds(2), level=min(p.points // 1000, 20))


@game.function
async def rounds() -> None:
    for phase, length in enumerate((10, 20, 180, 5, 5), 1):
        numbers.phase = phase
        await sleep(seconds(length))
    numbers.phase = 0


@game.function
def top() -> None:
    for place, p in enumerate(runners.top(5, key=lambda p: p.points), 1):
        p.place = place


@game.function
def root() -> int:
    return math.isqrt(numbers.a)


@game.function
def guard() -> None:
    if numbers.a > 1 and (numbers.b < 2 or not numbers.c == 3):  # noqa: SIM201
        players().tell("yes")


@game.function
def dispatch() -> None:
    for case in CASES:
        if numbers.a == case:
            numbers.result = case * case + 1
            return
