"""Four sides with kits and results. An op's functions stand for what would happen in a real game."""

from mgc import Game, GameRules, Pos, saved, setting, sleep
from mgc.kit import Arena, Kit, Kits, Leaderboard, Member, Podium, Results, Side, Sides, Statistic

game = Game("keeps")


class Knight(Member):
    wins: int = saved(0)
    kills: int = 0


class Fort(Side[Knight]):
    gold: int = 0

    def __init__(self, color: str, x: int) -> None:
        super().__init__(color, spawn=Pos(x, 1, 3))

    def eliminated(self) -> None:
        super().eliminated()
        if self.gold > 1:
            self.arena.audience.tell(t"Its {self.gold} gold is lost")


BOARD = Leaderboard(Statistic("Wins", Knight, "wins"))


@game.arena
class Siege(Arena[Knight]):
    keeps_finds = True
    celebration: int = setting(0)

    sides = Sides(Fort("red", 3), Fort("blue", 13), Fort("green", 23), Fort("yellow", 33))
    kits = Kits(
        Kit("Knight", "iron_sword", ("bread", 3), armor={"head": "iron_helmet"}),
        Kit("Scout", "bow", effects={"speed": 2}),
        Kit("Veteran", "diamond_sword", condition=lambda p: p.wins > 0, description="Win a round"),
    )
    results = Results()
    podium = Podium(BOARD, Pos(20, 1, 18))
    rules = GameRules(keep_inventory=True)

    async def play(self) -> None:
        try:
            winner = await self.sides.last_standing()
            self.results.declare(winner, t"Sides left: {self.sides.left}", lambda p: t"Your kills: {p.kills}")
        finally:
            self.results.declare(self.players)
        await sleep(self.celebration)

    @game.function
    def put_out(self, player: Knight) -> None:
        self.spectate(player)

    @game.function
    def drop(self, player: Knight, other: Knight, sends_home: bool) -> None:
        if sends_home:
            self.leave(other)
        else:
            self.spectate(other)

    @game.function
    def mine(self, player: Knight) -> int:
        self.sides[player].gold += 1
        return self.sides[player].gold

    @game.function
    def defect(self, player: Knight) -> None:
        self.sides["red"].add(player)

    @game.function
    def raze(self, player: Knight) -> None:
        if side := self.sides.of(player):
            side.eliminate()

    @game.function
    def crown(self, player: Knight, winner: Knight) -> None:
        self.results.declare(winner)
