"""A game on a bare ledge, which tells each player why they left, and can look for the fallen."""

from mgc import Game, GameRules, Pos, every, option, saved, seconds, setting, sleep
from mgc.kit import Arena, Departure, Member, Plot, has_quit, time_offline, why_left

game = Game("ledge")

JAIL = Pos(900, 64, 900)


class Walker(Member):
    coins: int = saved(100)
    reason: Departure = saved(Departure.ROUND_ENDED)
    falls: int = saved(0)
    fetched: int = saved(0)
    orders: int = 0

    # A game may have had these names before the kit had a use for the words.
    departure: int = 0
    time_offline: int = 0


@game.arena
class Ledge(Arena[Walker], bounded=option("bounded", True)):
    plot = Plot(9, 4, 9, (("stone", Pos(0, 0, 0), Pos(8, 0, 8)),), lobby=Pos(1, 1, 1), start=Pos(4, 1, 4))
    minimum_players = 1
    countdown = 0
    rules = GameRules(immediate_respawn=option("respawns", True))

    length: int = setting(30, min=1)
    void_check: int = setting(0)
    bounds_radius: int = setting(1)
    villager_only: bool = setting(True)

    async def play(self) -> None:
        with every(1, self.look_often), every(seconds(1), self.look_seldom):
            await sleep(seconds(self.length))
        for p in self.players:
            p.coins += 10

    def look_often(self) -> None:
        if self.void_check == 1:
            for p in self.players.where(lambda p: p.below(200)):
                self.kill(p)
        if self.void_check == 2:
            for p in self.players.where(lambda p: p.alive and p.location.y < 200):
                self.kill(p)
        for p in self.players.where(lambda p: p.orders > 0):
            if p.orders == 1:
                p.teleport(JAIL)
            elif p.orders == 2:
                p.teleport(self.start_point)
            else:
                self.leave(p)
            p.orders = 0

    def look_seldom(self) -> None:
        for p in self.players.where(lambda p: self.void_check == 3 and p.below(0)):
            p.falls += 1
            self.spectate(p)

    def kill(self, player: Walker) -> None:
        player.falls += 1
        player.run("kill @s")

    def respawned(self, player: Walker) -> None:
        player.fetched += 1

    def reconnected(self, player: Walker) -> None:
        player.time_offline = time_offline(player)

    def release(self, player: Walker) -> None:
        player.reason = why_left(player)
        if has_quit(player):
            player.coins -= 25
