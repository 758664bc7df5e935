"""Four sides gather iron and gold, buy gear, and bridge out to break each other's beds. The last side left wins."""

from mgc import (
    Block,
    BossBar,
    Cause,
    Game,
    Id,
    Item,
    ItemId,
    Sidebar,
    Team,
    Text,
    every,
    explode,
    on,
    saved,
    seconds,
    setting,
    shoot,
    sleep,
    until,
)
from mgc.kit import (
    Arena,
    Building,
    Generator,
    Landmark,
    Landmarks,
    Leaderboard,
    Member,
    Offer,
    Plot,
    Podium,
    Respawns,
    Results,
    Shop,
    Side,
    Sides,
    Statistic,
    Timer,
)

game = Game("bedwars", title="BedWars")

COLORS = ("red", "blue", "green", "yellow")
BEDS = tuple(Id(f"{color}_bed") for color in COLORS)
BLOCKS = (*(Id(f"{color}_wool") for color in COLORS), "oak_planks", "end_stone", "obsidian", "tnt")
MONEY = IRON, GOLD, DIAMOND, EMERALD = Item("iron_ingot"), Item("gold_ingot"), Item("diamond"), Item("emerald")
FIREBALL = Item("fire_charge", name="Fireball", key="fireball", usable=True)
ARMOR = ("leather", "chainmail", "iron", "diamond")
STAGES = ("Tier II", "Tier III", "Beds gone", "Draw")
"""What happens each time that the clock runs out."""
DIAMOND_TIERS = (seconds(30), seconds(22), seconds(12))
EMERALD_TIERS = (seconds(25), seconds(18), seconds(10))
IRON_TIERS = (30, 20, 15)
GOLD_TIERS = (seconds(6), seconds(4), seconds(3))
NEAR_A_BED = 8


class Warrior(Member):
    wins: int = saved(0)
    kills: int = saved(0)
    final_kills: int = saved(0)
    beds: int = saved(0)
    deaths: int = saved(0)
    round_kills: int = 0
    round_beds: int = 0
    armor: int = 0  # Its position in ARMOR.


MOST_WINS = Leaderboard(Statistic("Wins", Warrior, "wins"))
Statistic("Kills", Warrior, "kills")
Statistic("Final kills", Warrior, "final_kills")
Statistic("Beds broken", Warrior, "beds")
Statistic("Deaths", Warrior, "deaths")


class Base(Side[Warrior]):
    has_bed: bool = True
    sharpness: int = 0
    protection: int = 0
    haste: int = 0
    forge_tier: int = 0
    heal_pool: int = 0
    trap: int = 0

    def __init__(self, color: str) -> None:
        super().__init__(color, spawn=Landmark(), team=Team(color, friendly_fire=False, death_messages=False))
        self.bed, self.forge = Landmark(), Landmark()
        self.iron = Generator(IRON, self.forge, IRON_TIERS[0], count=2, cap=48)
        self.gold = Generator(GOLD, self.forge, GOLD_TIERS[0], cap=12)

    def remove_bed(self) -> None:
        self.has_bed = False
        Block.of(self.bed).offset(-1, -1, -1).fill(2, 1, 2, "air", only="#beds")

    def shut_down(self) -> None:
        """With nobody to defend it, its bed would be a free point, and its forge free money."""
        self.remove_bed()
        self.iron.interval = self.gold.interval = 0

    def eliminated(self) -> None:
        super().eliminated()
        self.shut_down()

    def status(self) -> Text:
        if self.has_bed:
            return t"{'✔':green}"
        return t"{'✘':red}" if self.is_out else t"{len(self.players):yellow}"

    def keep_watch(self) -> None:
        if not self.has_bed and not self.is_out and not self.players:
            self.eliminate()  # Without a bed, nobody is waited for.
        if self.heal_pool:
            self.players.where(lambda p: p.near(self.bed, NEAR_A_BED)).effect("regeneration", seconds(3))
        if self.trap and self.has_bed:
            enemies = self.arena.players.where(lambda p: p.alive and not p.is_respawning and not self.team.has(p))
            for intruder in enemies.where(lambda p: p.near(self.bed, NEAR_A_BED)):
                self.trap = 0
                intruder.effect("blindness", seconds(8))
                intruder.effect("slowness", seconds(8))
                self.players.title(t"{'Trap sprung!':red}", t"{intruder} is at your bed", stay=seconds(2))
                self.players.sound("block.bell.use")


def base_of(player: Warrior) -> Base:
    return Match.sides[player]


def dress(player: Warrior) -> None:
    """It cannot be taken off, or each life would bring a spare set for a friend."""
    base = base_of(player)

    def piece(name: str, color: str | None = None) -> Item:
        return Item(Id(name), color=color, unbreakable=True, enchantments={"binding_curse": 1})

    player.equip("head", piece("leather_helmet", base.color))
    player.equip("chest", piece("leather_chestplate", base.color))
    player.equip("legs", piece(f"{ARMOR[player.armor]}_leggings"))
    player.equip("feet", piece(f"{ARMOR[player.armor]}_boots"))
    if base.protection:
        player.enchant("#enchantable/armor", "protection", base.protection)


def sharpen(player: Warrior) -> None:
    if level := base_of(player).sharpness:
        player.enchant("#swords", "sharpness", level)


def equip(player: Warrior) -> None:
    dress(player)
    sharpen(player)
    player.effect("haste", level=base_of(player).haste)


def armor(tier: int, price: int, currency: Item) -> Offer:
    def put_on(buyer: Warrior) -> None:
        buyer.armor = tier
        dress(buyer)

    return Offer(
        f"{ARMOR[tier].title()} armour",
        price=price,
        currency=currency,
        action=put_on,
        condition=lambda p: p.armor < tier,
        description="You keep it when you die",
    )


def tool(name: ItemId, price: int, currency: Item, replaces: ItemId | None = None) -> Offer:
    label = name.replace("_", " ").capitalize()
    return Offer(label, Item(name, unbreakable=True), price, currency=currency, replaces=replaces, action=sharpen)


def potion(label: str, effect: str, price: int) -> Offer:
    item = Item("potion", components={"potion_contents": {"potion": effect}})
    return Offer(label, item, price, currency=EMERALD)


WARES: dict[Text, list[Offer]] = {
    "Blocks": [
        Offer("Wool", lambda p: Item("white_wool", color=base_of(p).color), price=4, count=16),
        Offer("Planks", "oak_planks", price=4, count=16, currency=GOLD),
        Offer("End stone", "end_stone", price=24, count=12),
        Offer("Obsidian", "obsidian", price=4, count=4, currency=EMERALD),
    ],
    "Weapons": [
        tool("stone_sword", 10, IRON, replaces="wooden_sword"),
        tool("iron_sword", 7, GOLD, replaces="wooden_sword"),
        tool("diamond_sword", 4, EMERALD, replaces="wooden_sword"),
        tool("bow", 12, GOLD),
        Offer("Arrows", "arrow", price=2, count=6, currency=GOLD),
    ],
    "Armour": [armor(1, 24, IRON), armor(2, 12, GOLD), armor(3, 6, EMERALD)],
    "Tools": [
        tool("shears", 2, IRON),  # At any higher price, players would craft them.
        tool("stone_axe", 10, IRON),
        tool("iron_pickaxe", 3, GOLD, replaces="wooden_pickaxe"),
        tool("diamond_pickaxe", 8, GOLD, replaces="wooden_pickaxe"),
    ],
    "Specials": [
        Offer("Fireball", FIREBALL, price=40),
        Offer("TNT", "tnt", price=4, currency=GOLD, description="It is lit as you place it"),
        Offer("Golden apple", "golden_apple", price=3, currency=GOLD),
        Offer("Ender pearl", "ender_pearl", price=4, currency=EMERALD),
        potion("Speed potion", "strong_swiftness", 1),
        potion("Jump potion", "strong_leaping", 1),
    ],
}


@game.arena
class Match(Arena[Warrior], longest_absence=seconds(30)):
    icon = "iron_sword"
    plot = Plot.load("four_winds.schem", name="Four Winds")
    maximum_players = 16

    stage_length: int = setting(360, min=1, max=3600, doc="Seconds until each of tier II, tier III, no beds and a draw")
    stage: int = 0

    def may_break(self, player: Warrior, block: Block, kind: str) -> bool:
        if kind == f"{self.sides[player].color}_bed":
            player.actionbar(t"{'You cannot break your own bed.':red}")
            return False
        return True

    def upgraded(self, buyer: Warrior) -> None:
        base = self.sides[buyer]
        base.iron.interval, base.gold.interval = IRON_TIERS[base.forge_tier], GOLD_TIERS[base.forge_tier]
        for player in self.players.where(lambda p: self.sides.of(p) is base):
            player.actionbar(t"{buyer} bought an upgrade")
            equip(player)

    sides: Sides[Base] = Sides(*map(Base, COLORS))
    diamonds = Generator(DIAMOND, Landmarks(), DIAMOND_TIERS[0], cap=4, label=t"{'Diamond':bold aqua}")
    emeralds = Generator(EMERALD, Landmarks(), EMERALD_TIERS[0], cap=4, label=t"{'Emerald':bold green}")
    shops, smiths = Landmarks(marker="shop"), Landmarks(marker="upgrades")
    shop = Shop("Shop", WARES, Warrior, IRON, at=shops)
    upgrades = Shop(
        "Upgrades",
        [
            Offer("Sharpness", price=(4, 12), level="side.sharpness", action=upgraded),
            Offer("Protection", price=(2, 4, 8, 16), level="side.protection", action=upgraded),
            Offer("Haste", price=(2, 4), level="side.haste", action=upgraded),
            Offer("Forge", price=(2, 6), level="side.forge_tier", action=upgraded, description="More iron and gold"),
            Offer("Heal pool", price=3, level="side.heal_pool", description="Regeneration near your bed"),
            Offer("Trap", price=1, level="side.trap", description="Blinds and slows the next enemy near your bed"),
        ],
        Warrior,
        DIAMOND,
        key="upgrades",
        at=smiths,
    )
    building = Building(
        places=BLOCKS,
        breaks=BEDS,
        may_break=may_break,
        keep_clear=[[(base.spawn, base.forge) for base in sides], diamonds.at, emeralds.at, shops, smiths],
    )
    respawns = Respawns(delay=seconds(5), protection=seconds(3), items="lose", spills=MONEY, logout_kills=True)
    podium = Podium(MOST_WINS)
    results = Results()
    timer = Timer()
    bar = BossBar("yellow")

    async def play(self) -> None:
        for base in self.sides:
            if base.is_out:
                base.shut_down()
        for player in self.players:
            self.respawned(player)
        self.players.title(t"{'Protect your bed':gold}", "and break all the others")
        with (
            on.mine(BEDS, self.players, self.bed_broken),
            on.death(self.players, self.died),
            on.escape(self.players, self.fled),
            on.place("tnt", self.players, self.light),
            on.use(FIREBALL, self.players, self.throw),
            every(seconds(10), lambda: self.players.effect("saturation", 1, level=2)),
        ):
            while self.stage < len(STAGES):
                with self.timer.counting(self.stage_length), every(seconds(1), self.pass_a_second):
                    self.pass_a_second()
                    if await until(lambda: self.sides.left <= 1, timeout=seconds(self.stage_length)):
                        break
                self.next_stage()
        self.show()
        winner = await self.sides.last_standing(timeout=0)
        self.results.declare(winner, lambda p: t"Your kills: {p.round_kills}", lambda p: t"Your beds: {p.round_beds}")
        self.audience.sound("ui.toast.challenge_complete")
        await sleep(seconds(3))

    def next_stage(self) -> None:
        self.stage += 1
        if self.stage < len(DIAMOND_TIERS):
            self.diamonds.interval, self.emeralds.interval = DIAMOND_TIERS[self.stage], EMERALD_TIERS[self.stage]
            self.audience.tell(t"{'Diamonds and emeralds now come faster.':aqua}")
            self.audience.sound("block.beacon.power_select")
        elif self.stage < len(STAGES):
            for base in self.sides:
                base.remove_bed()
            self.audience.title(t"{'Sudden death':red}", "All beds are gone")
            self.audience.sound("entity.wither.spawn")

    def pass_a_second(self) -> None:
        for base in self.sides:
            base.keep_watch()
        left = self.timer.left
        self.bar.show(self.audience, t"{STAGES[self.stage]} in {left // 60}:{left % 60:02}", left, self.stage_length)
        self.show()

    def show(self) -> None:
        with Sidebar(t"{game.title:bold yellow}", *self.sides.teams, self.team) as board:
            for base in self.sides:
                board.line(t"{base.status()} {base.name}")
            for base in self.sides:
                board.line(t"You are {base.name}", only=base.team)

    def respawned(self, player: Warrior) -> None:
        player.clear()
        player.give(Item("wooden_sword", unbreakable=True))
        player.give(Item("wooden_pickaxe", unbreakable=True))
        equip(player)

    def reconnected(self, player: Warrior) -> None:
        if not self.sides[player].has_bed:
            self.put_out(player)

    def died(self, victim: Warrior, killer: Warrior | None, cause: Cause) -> None:
        if killer is None:
            self.audience.tell(t"{victim} fell into the void" if cause is Cause.VOID else t"{victim} died")
        elif cause is Cause.VOID:
            self.audience.tell(t"{killer} knocked {victim} into the void")
        else:
            self.audience.tell(t"{killer} killed {victim}")
        self.count_a_death(victim, killer)

    def fled(self, victim: Warrior, attacker: Warrior) -> None:
        self.audience.tell(t"{victim.name} quit to escape {attacker}")
        self.count_a_death(victim, attacker)

    def count_a_death(self, victim: Warrior, killer: Warrior | None) -> None:
        base = self.sides.of(victim)
        is_final = base is None or not base.has_bed  # Whoever has left the arena has no side.
        victim.deaths += 1
        if killer:
            killer.kills += 1
            killer.round_kills += 1
            killer.final_kills += is_final
            killer.sound("entity.experience_orb.pickup")
        if is_final:
            self.audience.tell(t"{'FINAL KILL!':bold aqua} {victim.name} is out")
            self.put_out(victim)

    def put_out(self, player: Warrior) -> None:
        self.spectate(player)
        if player in self.spectators:
            player.title(t"{'You are out':red}", "You had no bed to come back to")

    def bed_broken(self, player: Warrior, block: Block, kind: str) -> None:
        for base in self.sides:
            if kind == f"{base.color}_bed" and base.has_bed:
                base.has_bed = False
                player.beds += 1
                player.round_beds += 1
                self.audience.tell(t"{player} broke the bed of {base.name}!")
                self.audience.sound("entity.ender_dragon.growl")
                base.players.title(t"{'Bed destroyed!':red}", "You will not respawn")
        self.show()

    def light(self, player: Warrior, block: Block) -> None:
        block.set("air")
        explode(block, by=player, fuse=seconds(2.5))

    def throw(self, player: Warrior) -> None:
        player.take(FIREBALL, 1)
        shoot(player, "fireball", data={"ExplosionPower": 2})
