"""Two teams fight for a hill. A team scores for each second that it has the hill to itself."""

from mgc import Game, Id, Item, Pos, Sidebar, every, saved, seconds, setting, sleep, until
from mgc.kit import Arena, Landmark, Member, Offer, Plot, Respawns, Shop, Side, Sides, Timer

game = Game("king_of_the_hill", title="King of the Hill")

MEADOW = Plot(
    width=25,
    height=8,
    depth=25,
    blueprint=(
        ("barrier", Pos(0, 0, 0), Pos(24, 7, 24)),
        ("light", Pos(1, 1, 1), Pos(23, 7, 23)),
        ("grass_block", Pos(0, 0, 0), Pos(24, 0, 24)),
        ("gold_block", Pos(11, 1, 11), Pos(13, 1, 13)),
    ),
    lobby=Pos(12, 1, 2),
    start=Pos(12, 1, 22),
)


class Climber(Member):
    coins: int = saved(0)


class Clan(Side[Climber]):
    points: int = 0

    def __init__(self, colour: str, base: Landmark) -> None:
        self.base = base
        super().__init__(colour, spawn=base)
        self.hat = Item(Id(f"{colour}_wool"), enchantments={"binding_curse": 1})


@game.arena
class Match(Arena[Climber]):
    icon = "gold_ingot"
    plot = MEADOW

    goal: int = setting(60, min=1, doc="Seconds on the hill that win")
    length: int = setting(300, min=5, doc="Seconds in a round")
    radius: int = setting(3, min=1, max=50, doc="Blocks from the hill's centre that count as on it")
    wage: int = setting(1, min=0, max=1000, doc="Coins for each second on the hill")
    prize: int = setting(20, min=0, max=1000, doc="Coins for each winner")

    hill = Landmark(on_plot=Pos(12, 2, 12))
    red = Clan("red", Landmark(on_plot=Pos(2, 1, 12), yaw=-90))
    blue = Clan("blue", Landmark(on_plot=Pos(22, 1, 12), yaw=90))
    sides = Sides(red, blue)
    respawns = Respawns(items="keep")
    timer = Timer()

    async def play(self) -> None:
        for player in self.players:
            self.respawned(player)
        with self.timer.counting(self.length), every(seconds(1), self.score):
            await until(lambda: max(self.red.points, self.blue.points) >= self.goal, timeout=seconds(self.length))
        if self.red.points == self.blue.points:
            self.audience.title("A draw")
        else:
            self.crown(self.red if self.red.points > self.blue.points else self.blue)
        await sleep(seconds(3))

    def respawned(self, player: Climber) -> None:
        player.take(self.sides[player].hat, 1)
        player.equip("head", self.sides[player].hat)

    def score(self) -> None:
        kings = self.players.where(lambda p: p.alive and p.near(self.hill, self.radius))
        for side, rival in ((self.red, self.blue), (self.blue, self.red)):
            if kings.where(side.team.has) and not kings.where(rival.team.has):
                side.points += 1
        for king in kings:
            king.coins += self.wage
        with Sidebar(game.title, *self.sides.teams, self.team) as board:
            for side in self.sides:
                board.line(t"{side.name}: {side.points}/{self.goal}")
            board.line(t"{self.timer.left} seconds left")

    def crown(self, side: Clan) -> None:
        self.audience.title(t"{side.name} wins")
        for winner in side.players:
            winner.coins += self.prize


OFFERS = [
    Offer("Golden apple", Item("golden_apple", keep=True), price=15),
    Offer("Shover", Item("stick", name="Shover", enchantments={"knockback": 2}, keep=True), price=50),
    Offer("Stone sword", Item("stone_sword", keep=True), price=100),
]
Shop("Hill shop", OFFERS, Climber, "coins")
