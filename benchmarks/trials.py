"""Runs a built kernel on the simulator with 50 players, checks its answers, and gives the cost of each run."""

import itertools
import math
import random
from collections.abc import Callable, Mapping
from typing import NamedTuple

from mgc.sim import Cost, Server

PLAYERS = 50
POINTS = [number * 7919 % 25_000 for number in range(PLAYERS - 2)] + [24_900] * 2
"""Two share the best score."""
LEVELLED = [1000 + number % 20 * 1000 + number for number in range(PLAYERS)]
"""Everyone has a level, and no macro cache holds that many."""
SPREADS = (POINTS, LEVELLED, sorted(POINTS), sorted(POINTS, reverse=True), [1000] * PLAYERS)


class WrongAnswer(Exception):
    pass


def _expect(found: object, wanted: object) -> None:
    if found != wanted:
        raise WrongAnswer(f"expected {wanted}, and found {found}")


class Bench(Server):
    """mgc names scores after their fields. The other compilers' kernels use plain names."""

    def __init__(self, files: Mapping[str, bytes], *, is_mgc: bool) -> None:
        super().__init__(files)
        self._is_mgc = is_mgc
        self.everyone = [self.join(f"P{number}") for number in range(PLAYERS)]
        for objective in () if is_mgc else ("v", "points", "role", "place"):
            self.run(f"scoreboard objectives add {objective} dummy")
        self.reload()
        self.tick(8)

    def deal(self, spread: list[int]) -> None:
        for player, points in zip(self.everyone, spread, strict=True):
            self.put(player.name, "points", points)
            self.put(player.name, "place", 0)

    def _place(self, holder: str, name: str) -> tuple[str, str]:
        if holder:
            return holder, f"kernels.Runner.{name}" if self._is_mgc else name
        return (f"#Numbers.{name}", "kernels.state") if self._is_mgc else (f"${name}", "v")

    def put(self, holder: str, name: str, value: int) -> None:
        self.run(f"scoreboard players set {' '.join(self._place(holder, name))} {value}")

    def get(self, holder: str, name: str) -> int:
        return self.score(*self._place(holder, name)) or 0

    def call(self, kernel: str, **numbers: int) -> Cost:
        """All that a caller pays: the call, and whatever checks the compiler starts the function with."""
        for name, value in (numbers | {"result": 0}).items():
            self.put("", name, value)
        return self.run(f"function kernels:{kernel}").cost


def steal(bench: Bench) -> list[Cost]:
    bench.put("P0", "role", 1)
    bench.put("P1", "role", 2)
    costs = []
    for points in (0, 1000, 47_000_001, -7):
        bench.put("P0", "points", 0)
        bench.put("P1", "points", points)
        costs.append(bench.call("steal"))
        loot = points * 45 // 100
        _expect([bench.get(name, "points") for name in ("P0", "P1")], [loot, points - loot])
    return costs


def speed(bench: Bench) -> list[Cost]:
    costs = []
    for spread in SPREADS:
        bench.deal(spread)
        bench.run("effect clear @a")
        costs.append(bench.call("speed"))
        levels = [player.effects["speed"].level if "speed" in player.effects else 0 for player in bench.everyone]
        _expect(levels, [min(points // 1000, 20) for points in spread])
    return costs


def busy_round(bench: Bench) -> list[Cost]:
    bench.call("rounds")
    ticks = [(bench.tick(), bench.get("", "result")) for _ in range(310)]
    phases = [(phase, len(list(run))) for phase, run in itertools.groupby(phase for _, phase in ticks)]
    _expect(phases[1:], [(2, 40), (3, 200), (4, 20), (5, 20), (0, 11)])
    return [cost for cost, _ in ticks]


def quiet_round(bench: Bench) -> list[Cost]:
    return busy_round(bench)[100:200]


def busy_zones(bench: Bench) -> list[Cost]:
    for x in range(0, 40, 5):
        bench.run(f"fill {x} 64 20 {x} 65 20 stone")
    bench.tick(12)
    costs = []
    for inside, open_doors in ((2, [5]), (1, []), (3, [5])):
        for number, player in enumerate(bench.everyone[:3]):
            player.move_to(6.5, 64, 11.5 if number < inside else 0)
        costs += [bench.tick() for _ in range(12)]
        _expect([x for x in range(0, 40, 5) if bench.block(x, 64, 20) == "minecraft:air"], open_doors)
    return costs


def quiet_zones(bench: Bench) -> list[Cost]:
    busy_zones(bench)
    return [bench.tick() for _ in range(120)]


def top(bench: Bench) -> list[Cost]:
    costs = []
    for spread in SPREADS:
        bench.deal(spread)
        costs.append(bench.call("top"))
        placed = sorted((bench.get(p.name, "place"), points) for p, points in zip(bench.everyone, spread, strict=True))
        _expect([entry for entry in placed if entry[0]], list(enumerate(sorted(spread, reverse=True)[:5], 1)))
    return costs


def root(bench: Bench) -> list[Cost]:
    """A square and the number below it, for roots that grow by a tenth, and both ends of the range."""
    squares = {int(1.1**power) ** 2 for power in range(113)} | {46_340**2}
    costs = []
    for number in sorted({*squares, *(square - 1 for square in squares), 2**31 - 1}):
        costs.append(bench.call("root", a=number))
        _expect(bench.get("", "result"), math.isqrt(number))
    return costs


def guard(bench: Bench) -> list[Cost]:
    costs = []
    for a, b, c in itertools.product((1, 2), (1, 2), (2, 3)):
        costs.append(bench.call("guard", a=a, b=b, c=c))
        _expect(bench.get("", "result"), int(a > 1 and (b < 2 or c != 3)))
    return costs


def dispatch(bench: Bench) -> list[Cost]:
    costs = []
    for case in range(64):
        costs.append(bench.call("dispatch", a=case))
        _expect(bench.get("", "result"), case * case + 1)
    return costs


def board(bench: Bench) -> list[Cost]:
    """Once it is full, a score comes for each of its places, one that ties, and one that is too low."""
    scores = [*range(100, 1100, 100), *range(150, 1100, 100), 2000, 1000, 1]
    best: list[int] = []
    costs = []
    for runner, points in enumerate(scores):
        costs.append(bench.call("board", a=runner, b=points))
        best = sorted([*best, runner], key=scores.__getitem__, reverse=True)[:10]
        for place, wanted in enumerate(best):
            bench.call("runner_at", a=place)
            _expect(bench.get("", "result"), wanted)
    return costs


def tally(bench: Bench) -> list[Cost]:
    """Each key is new once, and then found."""
    keys = random.Random(0).sample(range(-1000, 1_000_000), 50)
    costs = []
    for turn, key in itertools.product((1, 2), keys):
        costs.append(bench.call("tally", a=key, b=key % 7))
        _expect(bench.get("", "result"), key % 7 * turn)
    return costs


def circle(bench: Bench) -> list[Cost]:
    """In hundredths of a block, and one may be off, since the game takes its sines from a table."""
    costs = []
    for degrees in (*range(0, 360, 45), *range(1, 360, 13)):
        costs.append(bench.call("circle", a=degrees))
        angle = math.radians(degrees)
        for name, exact in (("b", -2000 * math.sin(angle)), ("c", 2000 * math.cos(angle))):
            if abs(bench.get("", name) - math.floor(exact)) > 1:
                raise WrongAnswer(f"expected about {exact}, and found {bench.get('', name)}")
    return costs


class Trial(NamedTuple):
    kernel: str
    run: Callable[[Bench], list[Cost]]
    label: str


TRIALS = (
    Trial("steal", steal, "Move 45% of one player's points to another"),
    Trial("speed", speed, "Speed at `min(points // 1000, 20)` for everyone"),
    Trial("rounds", quiet_round, "A five-phase round, a quiet tick"),
    Trial("rounds", busy_round, "The same, as a phase ends"),
    Trial("zones", quiet_zones, "Eight zones with a door each, a quiet tick"),
    Trial("zones", busy_zones, "The same, as a door moves"),
    Trial("top", top, "Top five of 50 players"),
    Trial("root", root, "Integer square root"),
    Trial("guard", guard, "`a > 1 and (b < 2 or not c == 3)` before one command"),
    Trial("dispatch", dispatch, "64-way dispatch on a score"),
    Trial("board", board, "Enter a record in a sorted list of the best ten"),
    Trial("tally", tally, "Add to the total for a key in a dict"),
    Trial("circle", circle, "A point on a circle, from an angle"),
)
