"""Leaderboards in a game without arenas."""

from mgc import Game, Player, Pos, counted, players, reset, saved, sleep
from mgc.kit import Leaderboard, Statistic

game = Game("laps")


class Runner(Player):
    points: int = saved(0)
    best: int | None = saved(None)
    reach: float = saved(0.0)
    deaths: int = counted("deathCount")


POINTS = Leaderboard(Statistic("Points", Runner, "points"), rows=3)
Leaderboard(Statistic("Best time", Runner, "best", time=True, lowest_first=True))
Leaderboard(Statistic("Longest jump", Runner, "reach"))
Leaderboard(Statistic("Deaths", Runner, "deaths"))


@game.function
def award(*, runner: Runner, amount: int) -> None:
    runner.points += amount


@game.function
def finish(*, runner: Runner, ticks: int) -> None:
    runner.best, runner.reach = ticks, ticks / 8


@game.function
def forget(name: str) -> None:
    reset(Runner, "points", named=name)


@game.function
def new_season() -> None:
    reset(Runner, "points")


@game.function
async def race() -> None:
    while True:
        for runner in players(Runner):
            runner.points += runner.id
        await sleep(1)


@game.function
def hoist() -> None:
    POINTS.place(Pos(3000, 70, 0))
