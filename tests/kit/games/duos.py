"""Sides of two, whose kit a shop improves."""

from mgc import Game, Loot, Pos, forever
from mgc.kit import Arena, Generator, Kit, Kits, Member, Offer, Respawns, Shop, Sides

game = Game("duos")

OFFERS = [
    Offer("Stone", "stone_sword", 0, replaces="#swords"),
    Offer("Iron", "iron_sword", 0, replaces="stone_sword"),
    Offer("Bread", "bread", 1),
]


@game.arena
class Match(Arena[Member]):
    sides = Sides("red", "blue", "green", "yellow", size=2)
    kits = Kits(Kit("Squire", "wooden_sword", armor={"head": "iron_helmet"}))
    respawns = Respawns(items="keep")
    shop = Shop("Smithy", OFFERS, Member, "iron_helmet", at=())
    mine = Generator(Loot("coal", "flint"), Pos(8, 64, 40), 10, count=2, cap=4)

    async def play(self) -> None:
        await forever()

    @game.function
    def browse(self, player: Member) -> None:
        self.shop.open(player)
