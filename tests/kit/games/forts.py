"""Two sides, which players' fields refer to, and which code outside the arena reaches through them."""

from __future__ import annotations

from mgc import Game, Npc, Player, Pos, State, Team, cancel, forever, on, players, reset, running, saved, sleep, start
from mgc.kit import Arena, Landmark, Member

game = Game("forts")


class Guild(State):
    gold: int = saved(0)


class Bank(Guild):
    pass


NORTH, SOUTH = Guild("north"), Bank("south")


class Fighter(Member):
    side: Side | None = None
    first_side: Side | None = saved(None)
    guild: Guild | None = saved(None)
    revivals: int = saved(0)
    clean_ups: int = saved(0)


class Side(State):
    score: int = 0
    captain: Fighter | None = None

    def __init__(self, colour: str, x: int) -> None:
        super().__init__()
        self.colour = colour
        self.team = Team(colour)
        self.home = Landmark("home", on_plot=Pos(x, 1, 20))

    def earn(self, points: int) -> int:
        self.score += points
        return self.score


@game.arena
class Match(Arena[Fighter]):
    sides = tuple(Side(colour, x) for colour, x in (("red", 4), ("blue", 36)))
    leader: Side = sides[1]
    sales: int = 0

    async def play(self) -> None:
        for number, p in enumerate(self.players):
            p.side = self.sides[number % 2]
            p.first_side = p.first_side or p.side
            p.side.team.add(p)
            p.side.captain = p
            p.teleport(p.side.home)
        with on.death(self.players, self.died):
            await forever()

    async def died(self, p: Fighter) -> None:
        try:
            await sleep(40)
            p.revivals += 1
        finally:
            p.clean_ups += 1

    async def respawned(self, player: Fighter) -> None:
        await sleep(30)
        player.tell("No longer shielded")

    async def pay_later(self, p: Fighter, side: Side) -> None:
        await sleep(3)
        side.score += 100

    async def mine(self, side: Side, rate: int) -> None:
        while True:
            await sleep(2)
            side.score += rate

    @game.function
    def open_mines(self, p: Fighter) -> None:
        for rate, side in enumerate(self.sides, 1):
            start(self.mine(side, rate))

    @game.function
    def close_mine(self, p: Fighter) -> bool:
        cancel(self.mine, p.side)
        return running(self.mine)

    def size_of(self, side: Side | None) -> int:
        return len(self.players.where(lambda p: p.side == side))

    @game.command
    def buy(self, p: Fighter, count: int) -> None:
        self.sales += count
        p.tell(t"Sold {self.sales} in {self.number}")

    @game.command
    async def order(self, p: Fighter) -> None:
        await sleep(20)
        p.tell(t"Delivered in {self.number}")

    @game.function
    def lead(self, p: Fighter) -> int:
        assert p.side
        before, self.leader = self.leader, p.side
        start(self.pay_later(p, before))
        return self.sides.index(before)

    @game.function
    def help_first_side(self, p: Fighter) -> None:
        assert p.first_side
        p.first_side.score += 1

    def haggle(self, p: Fighter) -> None:
        p.tell(t"Haggled in {self.number}")

    trader = Npc("trader", "Trader", haggle)


@game.function
def earn(p: Fighter, points: int) -> int:
    return p.side.earn(points)  # type: ignore[union-attr]


@game.function
def pay_everyone() -> int:
    best = None
    for p in players(Fighter):
        if p.side is not None:
            p.side.score += 1
            if best is None or p.side.score > best.score:
                best = p.side
    return best.score if best else -1


@game.function
def are_allies(p: Fighter, other: Fighter) -> bool:
    return p.side == other.side


@game.function
def describe(p: Fighter) -> None:
    if (match := Match.of(p)) is None or p.side is None:
        p.tell("Nowhere")
        return
    match.sales += 5
    p.teleport(p.side.home)
    match.players.tell(t"{p.side.colour} of {match.name}: {match.size_of(p.side)}, led by {p.side.captain}")


@game.function
def first_above(p: Fighter, least: int) -> int:
    match = Match.of(p)
    assert match
    seen = 0
    for side in match.sides:
        seen += 1
        if 100 // (side.score + 1) < 100 and side.score >= least:
            return seen
    return -seen


@game.function
def wipe(p: Fighter) -> None:
    if p.side:
        reset(p.side)


@game.function
def enlist(p: Fighter, south: bool) -> None:
    p.guild = SOUTH if south else NORTH


@game.function
def tithe(p: Fighter) -> int:
    assert p.guild
    p.guild.gold += 10 if isinstance(p.guild, Bank) else 1
    return p.guild.gold


@game.function
def number(p: Player) -> int:
    return p.id
