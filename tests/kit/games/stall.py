"""A short round with a game rule, and a shop."""

from mgc import Game, GameRules, Item, saved, seconds, sleep
from mgc.kit import Arena, Member, Offer, Shop

game = Game("stall")


class Buyer(Member):
    coins: int = saved(100)


@game.arena
class Pause(Arena[Buyer]):
    rules = GameRules(random_tick_speed=0)

    async def play(self) -> None:
        await sleep(seconds(1))


Shop("Stall", [Offer("Cookie", Item("cookie", keep=True), price=1)], Buyer, "coins")
