"""The smallest game in which players can be hurt and can build."""

from mgc import Game, Item, option, until
from mgc.kit import Arena, Member

game = Game(option("namespace", "brawl"))

TROPHY = Item("gold_ingot", key="trophy", keep=True)


@game.arena
class Brawl(Arena[Member]):
    mode = "survival"

    async def play(self) -> None:
        self.players.clear_effect()
        self.players.give("diamond_sword")
        self.players.effect("speed", level=2)
        await until(lambda: not self.players)


@game.function
def reward(player: Member) -> None:
    player.give(TROPHY)


@game.function
def hurry(player: Member, level: int) -> None:
    player.effect("haste", level=level)


@game.function
def slow_down(player: Member) -> None:
    player.clear_effect("speed")
    player.effect("speed", 400, level=3)


@game.function
def freeze(player: Member) -> None:
    player.set_frozen(True)
    player.set_locatable(False)


@game.function
def bench(player: Member) -> None:
    player.set_mode("adventure")
