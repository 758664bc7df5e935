"""The kernels in mgc. Each marked section can be built by itself, after the first."""

import math
from dataclasses import dataclass

from mgc import Game, Player, Pos, State, players, saved, seconds, sleep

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


numbers, runners = Numbers(), players(Runner)


# kernel steal
@game.function
def steal() -> None:
    for attacker in runners.where(lambda p: p.role == 1):
        for victim in runners.where(lambda p: p.role == 2):
            loot = victim.points * 45 // 100
            victim.points -= loot
            attacker.points += loot


# kernel speed
@game.function
def speed() -> None:
    for p in runners:
        p.effect("speed", seconds(2), level=min(p.points // 1000, 20))


# kernel rounds
@game.function
async def rounds() -> None:
    numbers.result = 1
    await sleep(20)
    numbers.result = 2
    await sleep(40)
    numbers.result = 3
    await sleep(200)
    numbers.result = 4
    await sleep(20)
    numbers.result = 5
    await sleep(20)
    numbers.result = 0


# kernel zones
from mgc.kit import Zones  # noqa: E402

zones = Zones(game)
for n in range(8):
    layer = zones.maximum(n + 1, (Pos(n * 5, 64, 10), Pos(n * 5 + 2, 66, 12)))
    zones.door(f"door{n}", layer, 2, (Pos(n * 5, 64, 20), Pos(n * 5, 65, 20)))


# kernel top
@game.function
def top() -> None:
    for place, p in enumerate(runners.top(5, key=lambda p: p.points), 1):
        p.place = place


# kernel root
@game.function
def root() -> None:
    numbers.result = math.isqrt(numbers.a)


# kernel guard
@game.function
def guard() -> None:
    if numbers.a > 1 and (numbers.b < 2 or not numbers.c == 3):  # noqa: SIM201
        numbers.result = 1


# kernel dispatch
CASES = tuple(range(64))


@game.function
def dispatch() -> None:
    for case in CASES:
        if numbers.a == case:
            numbers.result = case * case + 1
            return


# kernel board
@dataclass(frozen=True)
class Entry:
    runner: int
    points: int


class Hall(State):
    best: list[Entry] = saved([])


hall = Hall()


@game.function
def board() -> None:
    hall.best.append(Entry(numbers.a, numbers.b))
    hall.best.sort(key=lambda entry: entry.points, reverse=True)
    del hall.best[10:]


@game.function
def runner_at() -> None:
    numbers.result = hall.best[numbers.a].runner


# kernel tally
class Tallies(State):
    totals: dict[int, int] = {}  # noqa: RUF012


tallies = Tallies()


@game.function
def tally() -> None:
    numbers.result = tallies.totals[numbers.a] = tallies.totals.get(numbers.a, 0) + numbers.b


# kernel circle
@game.function
def circle() -> None:
    angle = math.radians(numbers.a)
    numbers.b = math.floor(-2000 * math.sin(angle))
    numbers.c = math.floor(2000 * math.cos(angle))
