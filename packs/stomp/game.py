"""Stomp: land on a head to take a heart. It holds in any map, and in a round the last one standing wins."""

from mgc import Game, Sidebar, Text, every, option, saved, seconds, setting, sleep
from mgc.kit import Arena, HealthGivers, Member, Stomp, Stomper, Timer, heart_text

game = Game("stomp", title="Stomp")

ENDING = option("ending", 3, min=0, max=60, doc="Seconds between the result and leaving")
JUMP_BOOST = option("jump_boost", 2, min=0, max=20, doc="Level of Jump Boost in a round. It takes 2 to clear a head")

REFEREE_TICKS = 10
TITLE = t"{'STOMP':bold red}"


class Rules(Stomp):
    def stomped(self, jumper: Stomper, victim: Stomper) -> None:
        jumper.actionbar(t"You stomped {victim:yellow}: {heart_text(self.hearts(victim))}")
        if not self.takes_part(victim):
            victim.tell(t"{jumper:yellow} took your last heart.")


stomp = Rules(game)
HealthGivers(game, stomp)


class Contestant(Member):
    wins: int = saved(0)
    has_checked_in: bool = saved(False)
    hearts_outside: int = saved(0)

    def check_in(self) -> None:
        """Hearts from the map outside wait there, so nobody is stomped in a lobby."""
        if not self.has_checked_in:
            self.has_checked_in, self.hearts_outside = True, stomp.hearts(self)
        if stomp.takes_part(self):
            stomp.give(self, 0)

    def check_out(self) -> None:
        if self.has_checked_in:
            self.has_checked_in = False
            if stomp.takes_part(self) or self.hearts_outside != 0:
                stomp.give(self, min(self.hearts_outside, stomp.most_hearts), quietly=True)

    @property
    def rank(self) -> int:
        hearts = stomp.hearts(self)
        return stomp.most_hearts + 1 if hearts < 0 else hearts


@game.arena
class Round(Arena[Contestant]):
    heading = TITLE
    icon = "leather_boots"
    immortal = True

    hearts: int = setting(
        min(3, stomp.most_hearts), min=1, max=stomp.most_hearts, doc="Hearts that everyone starts with"
    )
    length: int = setting(300, min=1, max=86400, doc="Seconds until the most hearts win")

    timer = Timer()

    async def play(self) -> None:
        for p in self.players:
            p.check_in()
            stomp.give(p, self.hearts)
        self.players.effect("jump_boost", level=JUMP_BOOST)
        self.players.title("Stomp!", "Land on their heads")
        with self.timer.counting(self.length), every(seconds(1), self.draw_sidebar):
            self.draw_sidebar()
            while len(self.players) > 1 and self.timer.left > 0:
                await sleep(REFEREE_TICKS)
                self.knock_out()
        self.draw_sidebar()
        self.declare_result()
        for p in self.players:
            stomp.give(p, 0)
        await sleep(seconds(ENDING))

    def knock_out(self) -> None:
        for p in self.players.where(lambda p: not stomp.takes_part(p)):
            self.spectate(p)
            self.audience.tell(t"{p:yellow} is out!")

    def declare_result(self) -> None:
        most = max((p.rank for p in self.players), default=0)
        leaders = self.players.where(lambda p: p.rank == most)
        if len(leaders) == 1:
            for winner in leaders:
                winner.wins += 1
                self.announce(t"{winner:bold gold} wins!")
                winner.tell(t"Your wins: {winner.wins:gold}")
        else:
            self.announce(t"{'A draw!':bold yellow}")

    def announce(self, result: Text) -> None:
        self.audience.title(result)
        self.audience.tell(result)
        self.audience.sound("ui.toast.challenge_complete")

    def draw_sidebar(self) -> None:
        """It lists no hearts: how many someone has left is for the others to remember."""
        with Sidebar(TITLE, self.team) as board:
            board.line(t"Standing: {len(self.players):green}")
            board.line(t"Time left: {self.timer.left:gold} Seconds")

    def while_waiting(self) -> None:
        for p in self.players:
            p.check_in()

    def respawned(self, player: Contestant) -> None:
        player.effect("jump_boost", level=JUMP_BOOST)

    def release(self, player: Contestant) -> None:
        player.check_out()
