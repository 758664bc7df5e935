"""A race against the clock over a course of jumps, with checkpoints and an all-time leaderboard."""

from mgc import Block, Game, Item, Sidebar, Team, Text, every, game_time, on, saved, seconds, setting, sleep, until
from mgc.kit import Arena, Landmarks, Leaderboard, Member, Plot, Podium, Results, Statistic, Timer, time_text

game = Game("parkour", title="Parkour")

COURSE = Plot.load("sky_spiral.nbt", name="Sky Spiral")
BACK = Item("feather", name="Back to the checkpoint", key="back", usable=True)
RESTART = Item("clock", name="Start again", key="restart", usable=True)
PAD_RADIUS = 3
LONGEST_DROP = 4


class Runner(Member):
    best: int | None = saved(None)
    wins: int = saved(0)
    reached: int = 0  # How many checkpoints, of which the first starts their clock and the last stops it.
    started_at: int = 0
    time: int = 0  # In ticks, once they have finished.
    lowest: int = 0  # Below this height they have fallen.

    def summary(self) -> Text:
        return t"Your time: {time_text(self.time) if self.time else '-'}. Your best: {BEST.text(self)}"


BEST = Statistic("Best time", Runner, "best", time=True, lowest_first=True)
Statistic("Wins", Runner, "wins")


@game.arena
class Race(Arena[Runner]):
    icon = "feather"
    plot = COURSE
    immortal = True
    team = Team(friendly_fire=False, collisions=False)
    minimum_players = 1

    length: int = setting(300, min=5, max=3600, doc="Seconds in a round")

    checkpoints = Landmarks(least=2)
    podium = Podium(Leaderboard(BEST))
    results = Results()
    timer = Timer()

    async def play(self) -> None:
        runners = self.players.where(lambda p: p.time == 0)
        for p in runners:
            self.respawned(p)
        self.players.title(t"{'Go!':green}", "Your clock starts on the gold", stay=seconds(1))
        with (
            self.timer.counting(self.length),
            every(seconds(1), self.show_standings),
            every(5, self.watch),
            on.step("gold_block", runners, self.touch_pad),
            on.use(BACK, runners, self.send_back),
            on.use(RESTART, runners, self.restart),
        ):
            await until(lambda: not runners, timeout=seconds(self.length))
        finishers = self.players.where(lambda p: p.time > 0)
        fastest = min((p.time for p in finishers), default=0)
        self.show_standings()
        self.results.declare(finishers.where(lambda p: p.time == fastest), Runner.summary)
        await sleep(seconds(3))

    def respawned(self, player: Runner) -> None:
        if player.time == 0:
            player.clear()
            player.give(BACK)
            player.give(RESTART)
            self.send_back(player)

    def restart(self, player: Runner) -> None:
        player.reached = 0
        self.send_back(player)

    def send_back(self, player: Runner) -> None:
        player.teleport(self.checkpoints[player.reached - 1] if player.reached else self.start_point)
        player.lowest = min(Block.of(player).y, self.checkpoints[player.reached].y) - LONGEST_DROP
        player.sound("entity.enderman.teleport", volume=0.4)

    def watch(self) -> None:
        for p in self.players.where(lambda p: p.time == 0):
            if p.below(p.lowest):
                self.send_back(p)
            if p.reached:
                p.actionbar(t"{time_text(game_time() - p.started_at):yellow}")

    def touch_pad(self, player: Runner, block: Block) -> None:
        if player.reached <= 1 and player.near(self.checkpoints[0], PAD_RADIUS):
            player.reached, player.started_at = 0, game_time()
        if player.near(self.checkpoints[player.reached], PAD_RADIUS):
            player.reached += 1
            if player.reached == len(self.checkpoints):
                self.finish(player)
            else:
                player.lowest = min(block.y + 1, self.checkpoints[player.reached].y) - LONGEST_DROP
                player.sound("entity.experience_orb.pickup")
        elif not (player.reached and player.near(self.checkpoints[player.reached - 1], PAD_RADIUS)):
            player.title("", t"{'That is not your next checkpoint':red}", stay=seconds(1))
            self.send_back(player)

    def finish(self, player: Runner) -> None:
        player.time = max(game_time() - player.started_at, 1)
        self.audience.tell(t"{player} finished in {time_text(player.time):gold}")
        self.audience.sound("entity.player.levelup")
        if self.map_name == COURSE.name and (player.best is None or player.time < player.best):
            player.best = player.time
            player.title(t"{BEST.text(player):gold}", "Your new best time")
        player.set_mode("spectator")

    def show_standings(self) -> None:
        with Sidebar(game.title, self.team) as board:
            board.line(t"{self.timer.left:yellow} seconds left")
            for p in self.players.top(10, key=lambda p: p.reached * seconds(self.length) - p.time):
                board.line(t"{p}: {time_text(p.time):gold}" if p.time else t"{p}: {p.reached}/{len(self.checkpoints)}")
