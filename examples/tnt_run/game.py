"""The floor falls away under everyone's feet. The last one on any floor wins."""

from typing import Final

from mgc import Crumbling, Game, Region, Sidebar, Team, every, game_time, on, saved, seconds, setting, sleep, until
from mgc.kit import Arena, Leaderboard, Member, Plot, Podium, Results, Statistic, Timer, time_text

game = Game("tnt_run", title="TNT Run")

FLOOR: Final = ("sand", "red_sand", "gravel", "white_concrete_powder", "cyan_concrete_powder", "purple_concrete_powder")


class Runner(Member):
    wins: int = saved(0)
    lasted: int = 0  # In ticks, once they are out.


MOST_WINS = Leaderboard(Statistic("Wins", Runner, "wins"))


@game.arena
class Run(Arena[Runner]):
    icon = "gunpowder"
    plot = Plot.load("three_rings.nbt", name="Three Rings")
    immortal = True
    team = Team(friendly_fire=False, collisions=False)

    length: int = setting(300, min=5, max=3600, doc="Seconds until those who are left share the win")
    delay: int = setting(8, min=2, max=40, doc="Ticks until a block that was stepped on goes")
    began_at: int = 0

    floors = Region()
    podium = Podium(MOST_WINS)
    results = Results()
    timer = Timer()

    async def play(self) -> None:
        self.began_at = game_time()
        # Falling, dying, leaving and logging out are all ways to leave the floors.
        with on.leave(self.floors, self.players, self.put_out):
            for count in (3, 2, 1):
                self.audience.title(t"{count:yellow}", "Get ready to run", fade_in=0)
                self.audience.sound("block.note_block.hat")
                await sleep(seconds(1))
            self.audience.title(t"{'Run!':red}", fade_in=0, stay=10)
            self.audience.sound("entity.tnt.primed")
            with (
                Crumbling(FLOOR, self.players, after=self.delay, depth=2),
                self.timer.counting(self.length),
                every(seconds(1), self.show),
            ):
                await until(lambda: len(self.players) <= 1, timeout=seconds(self.length))
        for p in self.players:
            p.lasted = game_time() - self.began_at + 1
        longest = max((p.lasted for p in self.audience), default=0)
        winners = self.audience.where(lambda p: p.lasted > 0 and p.lasted == longest)
        self.results.declare(winners, lambda p: t"You lasted {time_text(p.lasted)}")
        await sleep(seconds(3))

    def put_out(self, player: Runner) -> None:
        player.lasted = game_time() - self.began_at
        self.spectate(player)
        self.audience.tell(t"{player.name:red} is out, which leaves {len(self.players)}")
        self.audience.sound("entity.generic.explode", volume=0.3)
        if player in self.spectators:
            player.title(t"{'You are out':red}", stay=seconds(1))
            player.teleport(self.lobby_point)

    def respawned(self, player: Runner) -> None:
        self.put_out(player)  # With `immediate_respawn`, they can be back before they are missed.

    def show(self) -> None:
        with Sidebar(game.title, self.team) as board:
            board.line(t"{len(self.players):yellow} still running")
            board.line(t"{self.timer.left:yellow} seconds left")
