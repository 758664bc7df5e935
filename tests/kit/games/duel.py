"""A game that uses the parts of the kit which Zombie Hunt does not."""

from enum import Enum

from mgc import (
    BossBar,
    Game,
    GameRules,
    Item,
    Npc,
    Player,
    Pos,
    State,
    Team,
    cancel,
    every,
    on,
    option,
    players,
    reply,
    saved,
    seconds,
    setting,
    sleep,
    start,
    until,
)
from mgc.kit import Arena, Member, Plot, Timer

game = Game(option("namespace", "duel"), title="Duel")

WAND = Item("stick", name="Wand", key="wand", usable=True)
TROPHY = Item("gold_ingot", keep=True)


class Weather(Enum):
    CLEAR = 1
    RAIN = 2


class Fighter(Member):
    wins: int = saved(0)
    losses: int = saved(0)
    casts: int = 0


class Records(State):
    prize: int = setting(1, min=0, max=64, doc="Trophies for a win")
    champion: str = saved("")


records = Records()


@game.arena
class Duel(Arena[Fighter]):
    mode = "survival"
    plot = Plot(9, 4, 9, (("stone", Pos(0, 0, 0), Pos(8, 0, 8)),), lobby=Pos(1, 1, 1), start=Pos(4, 1, 4))

    length: int = setting(10, min=1, max=60, doc="Seconds in a round")
    sudden_death: bool = setting(False)
    weather: Weather = setting(Weather.CLEAR)

    team = Team("red")
    rules = GameRules(keep_inventory=option("keep_inventory", True), random_tick_speed=0)
    bar = BossBar("red")
    timer = Timer()

    async def play(self) -> None:
        self.players.give(WAND)
        with (
            self.timer.counting(self.length),
            every(seconds(1), self.show_time),
            on.use(WAND, self.players, self.cast),
            on.death(self.players, self.knock_out),
        ):
            self.show_time()
            if await until(lambda: len(self.players) < 2, timeout=seconds(self.length)):
                for winner in self.players:
                    winner.wins += 1
                    winner.give(TROPHY, records.prize)
                    records.champion = winner.name
                    self.audience.title(t"{winner} wins")

    def show_time(self) -> None:
        self.bar.show(self.audience, t"{self.timer.left} left", self.timer.left, self.length)

    def cast(self, player: Fighter) -> None:
        player.casts += 1
        start(self.echo(player))

    async def echo(self, player: Fighter) -> None:
        await sleep(seconds(1))
        self.audience.tell(t"{player} echoes in {self.name}")

    def knock_out(self, player: Fighter) -> None:
        player.losses += 1
        self.spectate(player)

    def release(self, player: Fighter) -> None:
        cancel(self.echo, player)
        player.tell("Released")


@game.function(panel="Name the champion")
def champion() -> None:
    reply(t"The champion is {records.champion}.")


@game.function(panel="Give me wins")
def give_wins(admin: Fighter, count: int) -> None:
    admin.wins += count


@game.function
def draw(count: int) -> None:
    for player in players(Fighter).sample(count, weight=lambda p: p.wins):
        player.casts += 1


def greet(player: Player) -> None:
    player.tell("Hello")


Npc("greeter", "Greeter", greet)
