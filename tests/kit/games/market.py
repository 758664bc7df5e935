"""A round with generators, chests and shops, which lasts until it is aborted."""

from mgc import Dialog, Drops, Game, Item, Loot, Pos, forever, seconds
from mgc.kit import Arena, Chests, Generator, Landmark, Member, Offer, Shop, Side, Sides

game = Game("market")
SUPPLIES = Loot(Loot("arrow", count=(20, 30), weight=3), "apple", rolls=3) + Loot("bow")
PICKAXES = ("wooden_pickaxe", "iron_pickaxe")


class Guild(Side):
    sharpness: int = 0
    gold: int = 100


class Trader(Member):
    pickaxe: int = 0
    coins: int = 5


def thank(player: Trader) -> None:
    Dialog("Thank you").show(player)


@game.arena
class Fair(Arena[Trader]):
    minimum_players = 1
    countdown = 0
    guilds = Sides(Guild("red"), Guild("blue"), choose=False)
    is_open: bool = True
    tier: int = 1

    def caption(self, left: int) -> str:
        return f"Tier {self.tier}: {left}"

    def sharpen(self, buyer: Trader) -> None:
        guild = self.guilds[buyer]
        guild.players.enchant("#swords", "sharpness", guild.sharpness)

    drops = Drops()
    iron = Generator("iron_ingot", Landmark(on_plot=Pos(3, 1, 3)), seconds(1.5), count=2, cap=6, label="Iron")
    mines = (Landmark(on_plot=Pos(3, 1, 9)), Landmark(on_plot=Pos(3, 1, 15)))
    gems = Generator("diamond", mines, seconds(10), label=caption)
    crate, niche = Landmark(on_plot=Pos(9, 1, 3), yaw=90), Landmark(on_plot=Pos(15, 1, 3))
    chests = Chests(SUPPLIES, [crate, niche])
    stall = Landmark(on_plot=Pos(10, 1, 10))
    shop = Shop(
        "Goods",
        {
            "Gear": [
                Offer("Wool", lambda p: Item("white_wool", color=Fair.guilds[p].color), price=4, count=16),
                Offer("Sword", "iron_sword", price=2, currency="coins", replaces="wooden_sword"),
                Offer("Pick", lambda p: PICKAXES[p.pickaxe - 1], (1, 2), level="pickaxe", replaces="#pickaxes"),
                Offer("Cake", "cake", price=0, condition=lambda self, p: self.is_open, description="While it lasts"),
                Offer("Tip", price=1, currency="coins", action=thank),
            ],
            "Guild": [
                Offer("Sharpness", price=(10, 30), currency="side.gold", level="side.sharpness", action=sharpen),
                Offer("Tier", price=[1, 1, 1], currency="side.gold", level="arena.tier"),
            ],
        },
        Trader,
        "iron_ingot",
        at=stall,
    )

    async def play(self) -> None:
        for p in self.players:
            self.guilds[1 if p.name == "Cat" else 0].add(p)
        await forever()

    @game.command
    def pace(self, p: Trader, ticks: int) -> None:
        self.gems.interval = ticks

    @game.command
    def restock(self, p: Trader) -> None:
        self.chests.refill()

    @game.command
    def airdrop(self, p: Trader) -> None:
        self.chests.fill(Pos(300, 64, 300), Loot("emerald"))
        self.drops.drop("emerald", Pos(303, 64, 300))
        self.shop.place(Pos(306, 64, 300))

    @game.command
    def phone(self, p: Trader) -> None:
        self.shop.open(p)
