"""Stomp: land on a head to take a heart. It holds in any map, and in a round the last one standing wins."""

from garden import GARDEN

from mgc import (
    Entities,
    Entity,
    Game,
    Sidebar,
    Team,
    Vec,
    every,
    option,
    players,
    saved,
    seconds,
    seen_as,
    setting,
    sleep,
    start,
)
from mgc.kit import (
    Arena,
    HealthGivers,
    Landmarks,
    Leaderboard,
    Member,
    Results,
    Statistic,
    Stomp,
    Stomper,
    Timer,
    heart_text,
)
from mgc.props import stroll

game = Game("stomp", title="Stomp")

ENDING = option("ending", 3, min=0, max=60, doc="Seconds between the result and leaving")
JUMP_BOOST = option("jump_boost", 2, min=0, max=20, doc="Level of Jump Boost in a round. It takes 2 to clear a head")

REFEREE_TICKS = 10
GIVER_REACH = 2
EARSHOT = 64
MOST_COUNTS_SHOWN = 16
ELBOW_ROOM, STROLL, STROLLS_A_TICK, SPREADING_TICKS = 2, 18, 8, 16
TITLE = t"{'STOMP':bold red}"


class Rules(Stomp):
    def stomped(self, jumper: Stomper, victim: Stomper) -> None:
        if not victim.is_mob and seen_as(Contestant, victim).is_in_sudden_death:
            self.give(victim, 0)  # Whatever a health giver has done for them meanwhile.
        jumper.actionbar(t"You stomped {victim:yellow}: {heart_text(self.hearts(victim))}")
        if not self.takes_part(victim):
            victim.tell(t"{jumper:yellow} took your last heart.")
            if not victim.is_mob:
                witnesses = players(Contestant).where(lambda p: p.near(victim, EARSHOT))
                witnesses.tell(t"{victim:yellow} was stomped by {jumper:yellow}.")


stomp = Rules(game)
HealthGivers(game, stomp)


class Contestant(Member):
    wins: int = saved(0)
    has_checked_in: bool = saved(False)
    hearts_outside: int = saved(0)
    roll_calls: int = 0
    has_room: bool = False
    is_in_sudden_death: bool = False

    def check_in(self) -> None:
        """Hearts from the map outside wait there, so nobody is stomped in a lobby."""
        if not self.has_checked_in:
            self.has_checked_in, self.hearts_outside = True, stomp.hearts(self)
        if stomp.takes_part(self):
            stomp.give(self, 0)

    def check_out(self) -> None:
        self.is_in_sudden_death = False
        if self.has_checked_in:
            self.has_checked_in = False
            if stomp.takes_part(self) or self.hearts_outside != 0:
                stomp.give(self, min(self.hearts_outside, stomp.most_hearts), quietly=True)

    @property
    def rank(self) -> int:
        hearts = stomp.hearts(self)
        return stomp.most_hearts + 1 if hearts < 0 else hearts


Leaderboard(Statistic("Wins", Contestant, "wins"))


class Refill(Entity):
    """A health giver of a map. It serves one player, and then rests."""

    kind = "text_display"
    data = {"billboard": "vertical"}  # noqa: RUF012
    rests: int = 0


@game.arena
class Round(Arena[Contestant]):
    heading = TITLE
    icon = "leather_boots"
    immortal = True
    plot = GARDEN
    team = Team(death_messages=False)  # The game's own would name no stomper, and go to the whole server.

    hearts: int = setting(
        min(3, stomp.most_hearts), min=1, max=stomp.most_hearts, doc="Hearts that everyone starts with"
    )
    length: int = setting(300, min=1, max=86400, doc="Seconds until the most hearts win")
    sudden_death: int = setting(60, min=0, max=3600, doc="Seconds of sudden death after a tie, before it is a draw")
    giver_rest: int = setting(30, min=1, max=86400, doc="Seconds until a health giver of the map works again")

    givers = Landmarks(least=0)
    refills = Entities(Refill)
    results = Results()
    timer = Timer()
    roll_calls: int = 0

    async def play(self) -> None:
        is_a_crowd = len(self.players) > MOST_COUNTS_SHOWN
        for p in self.players:
            p.check_in()
            stomp.give(p, self.hearts, quietly=is_a_crowd)
        if is_a_crowd:  # All have the same, so they are told together.
            self.players.actionbar(heart_text(self.hearts))
            self.players.sound("entity.experience_orb.pickup")
        self.players.effect("jump_boost", level=JUMP_BOOST)
        self.players.title("Stomp!", "Land on their heads")
        start(self.spread_out())
        with self.refills:
            for place in self.givers:
                self.wake(self.refills.spawn(place, Vec(0, 1, 0)))
            await self.fight(self.length)
        self.keep_the_leaders()
        if len(self.players) > 1 and self.sudden_death > 0:
            self.begin_sudden_death()
            await self.fight(self.sudden_death)
        self.declare_result()
        for p in self.players:
            stomp.give(p, 0)
        await sleep(seconds(ENDING))

    async def spread_out(self) -> None:
        """For a map with fewer starts than players."""
        for _ in range(SPREADING_TICKS):
            await sleep(1)  # A round's first tick has enough to do.
            strolls = 0
            for p in self.players.where(lambda p: not p.has_room):
                if strolls < STROLLS_A_TICK and self.is_crowded(p):
                    strolls += 1
                    stroll(p, STROLL)
                p.has_room = not self.is_crowded(p)

    def is_crowded(self, player: Contestant) -> bool:
        return bool(self.players.where(lambda other: other.has_room and other.near(player, ELBOW_ROOM)))

    async def fight(self, length: int) -> None:
        """Until one is left, or nobody has a heart, or the time is up."""
        with self.timer.counting(length), every(seconds(1), self.draw_sidebar):
            self.draw_sidebar()
            while len(self.players) > 1 and self.players.where(stomp.takes_part) and self.timer.left > 0:
                await sleep(REFEREE_TICKS)
                self.call_the_roll()
                self.refill()
                if len(self.players) == 1 or self.players.where(stomp.takes_part):
                    for p in self.players.where(lambda p: not stomp.takes_part(p)):
                        self.knock_out(p)
        self.draw_sidebar()

    def call_the_roll(self) -> None:
        """Whoever has only just logged in again is found here, before `reconnected` hears of them."""
        for p in self.players.where(lambda p: p.roll_calls != self.roll_calls):
            self.reconnected(p)
        self.roll_calls += 1
        for p in self.audience:
            p.roll_calls = self.roll_calls

    def reconnected(self, player: Contestant) -> None:
        player.tell(t"{'Logging out forfeits the round.':red}")
        self.knock_out(player)

    def knock_out(self, player: Contestant) -> None:
        stomp.give(player, 0)
        self.spectate(player)
        self.audience.tell(t"{player:yellow} is out!")

    def keep_the_leaders(self) -> None:
        most = max((p.rank for p in self.players), default=0)
        for p in self.players.where(lambda p: p.rank < most):
            self.knock_out(p)

    def begin_sudden_death(self) -> None:
        for p in self.players:
            p.is_in_sudden_death = True
            stomp.give(p, 1)
        self.players.effect("glowing")
        self.audience.title(t"{'Sudden death!':bold red}", "One stomp and you are out")
        self.audience.tell(t"{'A tie, so it is sudden death: one stomp and you are out.':red}")
        self.audience.sound("block.bell.use")

    def refill(self) -> None:
        for giver in self.refills:
            if giver.rests > 0:
                giver.rests -= REFEREE_TICKS
                if giver.rests <= 0:
                    self.wake(giver)
            else:
                for p in self.players.where(lambda p: p.near(giver, GIVER_REACH)):  # noqa: B023
                    if giver.rests <= 0 and 0 < p.rank < self.hearts:
                        stomp.give(p, self.hearts)
                        giver.rests = seconds(self.giver_rest)
                        giver.update(text=t"{'❤':dark_gray}")

    def wake(self, giver: Refill) -> None:
        giver.update(text=heart_text(self.hearts))

    def declare_result(self) -> None:
        if len(self.players) == 1:
            for winner in self.players:
                self.results.declare(winner, title=t"{winner.name:bold gold} wins!")
                self.audience.tell(t"{winner:bold gold} wins!")
                winner.tell(t"Your wins: {winner.wins:gold}")
        else:
            self.results.declare(None, title=t"{'A draw!':bold yellow}")
            self.audience.tell(t"{'A draw!':bold yellow}")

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
