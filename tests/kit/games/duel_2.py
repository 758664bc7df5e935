"""A later build of the duel, with added, reordered and renamed fields, and a new meaning for two of them."""

from mgc import Game, Pos, State, reply, saved, seconds, setting, sleep
from mgc.kit import Arena, Member, Plot

game = Game("duel", title="Duel", layout=2)


class Duellist(Member):
    streak: int = saved(7)
    losses: int = saved(0, was="Fighter.losses")
    rating: int = saved(0, was="Fighter.wins")


class Records(State):
    best: str = saved("", was="champion")
    prize: int = setting(2, min=0, max=640)


records = Records()


@game.arena
class Bout(Arena[Duellist]):
    plot = Plot(9, 4, 9, (("stone", Pos(0, 0, 0), Pos(8, 0, 8)),), lobby=Pos(1, 1, 1), start=Pos(4, 1, 4))
    warm_up: int = setting(1)
    duration: int = setting(30, was="length")

    async def play(self) -> None:
        await sleep(seconds(self.warm_up + self.duration))


@game.migration(2)
def count_prizes_in_nuggets() -> None:
    records.prize *= 9


@game.migration(2)
def turn_wins_into_a_rating(player: Duellist) -> None:
    player.rating *= 100


@game.function
def report(player: Duellist) -> None:
    reply(t"{player.rating} {player.losses} {player.streak}, best {records.best}, prize {records.prize}")
