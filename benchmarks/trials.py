"""Runs a built kernel on the simulator with 50 players, checks its answers, and counts its commands."""

import itertools
import math
from collections.abc import Callable, Mapping
from dataclasses import replace

from mgc.sim import Cost, Server

PLAYERS = 50
POINTS = [number * 7919 % 25_000 for number in range(PLAYERS - 2)] + [24_900] * 2
"""Two share the best score."""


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
        for player, points in zip(self.everyone, POINTS, strict=True):
            self.put(player.name, "points", points)

    def _place(self, holder: str, name: str) -> tuple[str, str]:
        if holder:
            return holder, f"kernels.Runner.{name}" if self._is_mgc else name
        return (f"#Numbers.{name}", "kernels.state") if self._is_mgc else (f"${name}", "v")

    def put(self, holder: str, name: str, value: int) -> None:
        self.run(f"scoreboard players set {' '.join(self._place(holder, name))} {value}")

    def get(self, holder: str, name: str) -> int:
        return self.score(*self._place(holder, name)) or 0

    def call(self, kernel: str, **numbers: int) -> Cost:
        """Leaves out the call itself, and the checks with which mgc starts a function that an op can call."""
        for name, value in (numbers | {"result": 0}).items():
            self.put("", name, value)
        before = self.cost
        self.run(f"function kernels:{kernel}")
        spent, text = self.cost - before, self.world.resources.file("function", f"kernels:{kernel}") or b""
        entering = sum(text.count(words) for words in (b"mgc/refuse", b"kernels.online"))
        return replace(spent, commands=spent.commands - 1 - entering)


def steal(bench: Bench) -> Cost:
    bench.put("P0", "role", 1)
    bench.put("P1", "role", 2)
    bench.put("P1", "points", 1000)
    cost = bench.call("steal")
    _expect([bench.get(name, "points") for name in ("P0", "P1")], [450, 550])
    return cost


def speed(bench: Bench) -> Cost:
    cost = bench.call("speed")
    levels = [player.effects["speed"].level if "speed" in player.effects else 0 for player in bench.everyone]
    _expect(levels, [min(points // 1000, 20) for points in POINTS])
    return cost


def rounds(bench: Bench) -> Cost:
    bench.call("rounds")
    ticks = [(bench.tick(), bench.get("", "result")) for _ in range(310)]
    phases = [(phase, len(list(run))) for phase, run in itertools.groupby(phase for _, phase in ticks)]
    _expect(phases[1:], [(2, 40), (3, 200), (4, 20), (5, 20), (0, 11)])
    return max((cost for cost, _ in ticks[100:200]), key=lambda cost: cost.commands)


def zones(bench: Bench) -> Cost:
    for x in range(0, 40, 5):
        bench.run(f"fill {x} 64 20 {x} 65 20 stone")
    for inside, open_doors in ((2, [5]), (1, []), (3, [5])):
        for number, player in enumerate(bench.everyone[:3]):
            player.move_to(6.5, 64, 11.5 if number < inside else 0)
        bench.tick(12)
        _expect([x for x in range(0, 40, 5) if bench.block(x, 64, 20) == "minecraft:air"], open_doors)
    return max((bench.tick() for _ in range(20)), key=lambda cost: cost.commands)


def top(bench: Bench) -> Cost:
    cost = bench.call("top")
    placed = sorted((bench.get(p.name, "place"), points) for p, points in zip(bench.everyone, POINTS, strict=True))
    _expect([entry for entry in placed if entry[0]], list(enumerate(sorted(POINTS, reverse=True)[:5], 1)))
    return cost


def root(bench: Bench) -> Cost:
    costs = []
    for number in (int(1.5**power) for power in range(1, 53)):
        costs.append(bench.call("root", a=number))
        _expect(bench.get("", "result"), math.isqrt(number))
    return max(costs, key=lambda cost: cost.commands)


def guard(bench: Bench) -> Cost:
    costs = []
    for a, b, c in itertools.product((1, 2), (1, 2), (2, 3)):
        costs.append(bench.call("guard", a=a, b=b, c=c))
        _expect(bench.get("", "result"), int(a > 1 and (b < 2 or c != 3)))
    return max(costs, key=lambda cost: cost.commands)


def dispatch(bench: Bench) -> Cost:
    costs = []
    for case in range(64):
        costs.append(bench.call("dispatch", a=case))
        _expect(bench.get("", "result"), case * case + 1)
    return max(costs, key=lambda cost: cost.commands)


TRIALS: dict[Callable[[Bench], Cost], str] = {
    steal: "Move 45% of one player's points to another",
    speed: "Speed at `min(points // 1000, 20)` for everyone",
    rounds: "Quiet tick of a five-phase round",
    zones: "Eight zones with a door each, nothing changing",
    top: "Top five of 50 scores, with a tie",
    root: "Integer square root, for the worst input",
    guard: "`a > 1 and (b < 2 or not c == 3)` before one command",
    dispatch: "64-way dispatch on a score",
}
