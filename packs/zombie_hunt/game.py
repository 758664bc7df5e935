"""Zombie Hunt: survive the outbreak, or spread it. Points buy speed and gear, and an infection steals them."""

from town import TOWN

from mgc import (
    Drops,
    Game,
    Group,
    Item,
    ItemId,
    Place,
    Sidebar,
    Team,
    Text,
    every,
    on,
    option,
    reply,
    reset,
    saved,
    seconds,
    setting,
    sleep,
    until,
)
from mgc.kit import Arena, Leaderboard, Member, Offer, Podium, Quitters, Results, Shop, Stall, Statistic, Timer, refuse
from mgc.props import keep_dressed

game = Game("zombie_hunt", title="Zombie Hunt")

STARTING_POINTS = option("starting_points", 1000, min=0, doc="Points of a new player")
PLAYERS_PER_ZOMBIE = option("players_per_zombie", 10, min=2, doc="One player in this many is picked")
WARNING = option("warning", 5, min=1, max=20, doc="Seconds between the pick and the outbreak")
SURVIVOR_GAIN = option("survivor_gain", 1, min=0, max=1000, doc="Points that a survivor gains each second, per zombie")
ZOMBIE_LOSS = option("zombie_loss", 30, min=0, doc="Points that a zombie loses each second")
STOLEN_PERCENT = option("stolen_percent", 45, min=0, max=100, doc="Share of points that an infection takes")
SURVIVAL_BONUS = option("survival_bonus", 1000, min=0, doc="Points for lasting the round")
POINTS_PER_SPEED = option("points_per_speed", 1000, min=1, doc="Points for each level of Speed")
TOP_SPEED = option("top_speed", 20, min=0, max=256, doc="The highest level of Speed")
PILL_DIVISOR = option("pill_divisor", 2, min=1, max=100, doc="A pill divides the chance of being picked by this")
LEADERS = option("leaders", 5, min=0, max=8, doc="Players listed on the sidebar")

TITLE = t"{'ZOMBIE HUNT':bold dark_red}"
PILL = Item("ghast_tear", name="Pill", lore="Carry it to be picked less often, for one round", key="pill", keep=True)


def costume(item: ItemId, color: int | None = None) -> Item:
    look, curse = {"enchantment_glint_override": False}, {"vanishing_curse": 1}
    return Item(item, color=color, enchantments=curse, unbreakable=True, components=look, key="costume", keep=False)


HEAD, SHIRT = costume("zombie_head"), costume("leather_chestplate", 0x00A8A8)
TROUSERS, SHOES = costume("leather_leggings", 0x463AA5), costume("leather_boots", 0x6B6B6B)


class Hunter(Member):
    points: int = saved(STARTING_POINTS)
    wins: int = saved(0)
    infected: bool = saved(False)
    """Picked or caught in their latest round. It is saved, so that it can be read while they are offline."""
    zombie: bool = False
    speed: int = 0
    points_at_start: int = saved(STARTING_POINTS)
    is_beaten: bool = False
    """Caught, and has caught nobody since."""
    was_away: bool = False

    def gain(self, amount: int) -> None:
        self.points = max(self.points + amount, 0)
        self.show_score()
        speed = min(self.points // POINTS_PER_SPEED, TOP_SPEED)
        if speed != self.speed:
            self.speed = speed
            self.clear_effect("speed")
            self.effect("speed", level=min(speed, TOP_SPEED))

    def lose_share(self) -> int:
        # In two parts, since a large score times the percentage would not fit in 32 bits.
        share = self.points // 100 * STOLEN_PERCENT + self.points % 100 * STOLEN_PERCENT // 100
        self.gain(-share)
        return share

    def drain(self, seconds_away: int) -> None:
        paid_for = min(seconds_away, self.points // max(ZOMBIE_LOSS, 1) + 1)  # The product must fit in 32 bits.
        self.points = max(self.points - ZOMBIE_LOSS * paid_for, 0)

    def show_score(self) -> None:
        self.actionbar(t"Score: {self.points:gold}")

    def summary(self) -> Text:
        earned = 0 if self.spectating else self.points - self.points_at_start
        return t"Points this round: {earned:gold}. Your score: {self.points:gold}"

    def dress_up(self) -> None:
        self.equip("head", HEAD)
        self.equip("chest", SHIRT)
        self.equip("legs", TROUSERS)
        self.equip("feet", SHOES)


ALL_TIME = Leaderboard(Statistic("Points", Hunter, "points"), in_rounds=False)
Statistic("Rounds won", Hunter, "wins")


def offer(label: str, item: Item, key: str, price: int, count: int = 1) -> Offer:
    return Offer(label, item, option(f"{key}_price", price, min=0, doc=f"Points for: {label}"), count)


SHOP = Shop(
    t"{'Shop':bold gold}",
    (
        offer("Pill", PILL, "pill", 200),
        offer("Sword, Knockback I", Item("iron_sword", enchantments={"knockback": 1}, keep=True), "sword", 2000),
        offer("Bow, Punch I", Item("bow", enchantments={"punch": 1}, keep=True), "bow", 5000),
        offer("Fishing rod", Item("fishing_rod", keep=True), "rod", 1500),
        offer("64 arrows", Item("arrow", keep=True), "arrows", 500, count=64),
    ),
    Hunter,
    "points",
)


@game.arena
class Hunt(Arena[Hunter], longest_absence=None):
    heading = TITLE
    icon = "rotten_flesh"
    plot = TOWN
    immortal = True
    keeps_finds = True

    grace: int = setting(20, min=WARNING, max=3600, doc="Seconds before the outbreak")
    outbreak: int = setting(180, min=1, max=86400, doc="Seconds that the survivors must last")
    has_picked: bool = False
    broken_out: bool = False
    had_a_zombie: bool = False
    has_named_the_last: bool = False
    deserters: list[Hunter] = []  # noqa: RUF012

    horde = Team("dark_green")
    timer = Timer()
    loot = Drops()
    quitters = Quitters(loot)
    results = Results()
    shop = Stall(SHOP)
    podium = Podium(ALL_TIME)

    @property
    def zombies(self) -> Group[Hunter]:
        return self.players.where(lambda p: p.zombie)

    @property
    def survivors(self) -> Group[Hunter]:
        return self.players.where(lambda p: not p.zombie)

    async def play(self) -> None:
        for p in self.players:
            p.infected = False
            p.set_locatable(False)
        await self.grace_period()
        if await self.spread():
            winners = self.zombies.where(lambda p: not (p.is_beaten or p.was_away))
            self.declare(winners, t"{'ZOMBIES WIN!':bold dark_green}")
        else:
            winners = self.survivors.where(lambda _: self.had_a_zombie)
            for p in winners:
                p.gain(SURVIVAL_BONUS)
            self.declare(winners, t"{'SURVIVORS WIN!':bold gold}")

    async def grace_period(self) -> None:
        with self.timer.counting(self.grace), every(seconds(1), self.show):
            self.players.title("Run!", t"Outbreak in {self.grace:gold} Seconds")
            self.show()
            await sleep(seconds(self.grace - WARNING))
            with self.quitters.watching():
                self.pick()
                await sleep(seconds(WARNING))

    def pick(self) -> None:
        self.has_picked = True
        for p in self.players:
            p.points_at_start = p.points  # From here on an abort undoes the round, with what they buy in it.
        count = len(self.players)
        wanted = min((count + PLAYERS_PER_ZOMBIE - 1) // PLAYERS_PER_ZOMBIE, count - 1)
        for p in self.players.sample(wanted, weight=lambda p: 1 if p.count(PILL) else PILL_DIVISOR):
            p.infected = True
            p.effect("slowness", seconds(WARNING))
            p.tell(t"{'You feel unwell...':dark_green}")
        for p in self.players:
            if p.count(PILL):
                p.take(PILL, 1)
                p.tell("You swallowed a pill.")

    async def spread(self) -> bool:
        """The outbreak. Tells whether the zombies caught everyone."""
        if self.quitters.remaining == 1 < self.minimum_players and self.players.where(lambda p: not p.infected):
            for p in self.deserters:  # There can never be a zombie, so the one who is left need not wait.
                p.drain(self.outbreak)
            return False
        self.broken_out = True
        self.audience.tell(t"{'The outbreak has begun!':dark_red}")
        self.loot.include_thrown(self.players)
        for p in self.players.where(lambda p: p.infected):
            self.turn(p)
        with (
            self.timer.counting(self.outbreak),
            self.quitters.watching(),
            every(seconds(1), self.pay),
            every(seconds(1), self.keep_gear_from_zombies),
            on.touch(self.zombies, self.survivors, self.infect),
            every(1, self.replace_the_last_zombie),
            self.loot.open_to(self.survivors),
        ):
            self.show()
            return await until(lambda: not self.survivors, timeout=seconds(self.outbreak))

    def pay(self) -> None:
        horde = len(self.zombies)
        for p in self.players:
            p.gain(-ZOMBIE_LOSS if p.zombie else horde * SURVIVOR_GAIN)
        for p in self.deserters:
            p.points = max(p.points - ZOMBIE_LOSS, 0)
        self.name_the_last_survivor()
        self.draw_sidebar()

    def keep_gear_from_zombies(self) -> None:
        keep_dressed(self.zombies, Hunter.dress_up)
        self.loot.include_thrown(self.players)
        for p in self.zombies:
            self.loot.spill_gear(p)  # Such as an arrow that they have pulled out of a wall.

    def infect(self, zombie: Hunter, victim: Hunter) -> None:
        stolen = victim.lose_share()
        zombie.gain(stolen)
        zombie.is_beaten, victim.is_beaten = False, True
        self.audience.tell(t"{zombie:dark_green} infected {victim:yellow} and took {stolen:gold} points")
        self.turn(victim)
        self.name_the_last_survivor()

    def turn(self, player: Hunter) -> None:
        player.infected = player.zombie = self.had_a_zombie = True
        self.horde.add(player)
        self.loot.spill(player)
        player.clear_effect("slowness")
        player.dress_up()
        player.title(t"{'You are a zombie':dark_green}", "Touch survivors to infect them")
        player.sound("entity.zombie.infect")

    def replace_the_last_zombie(self) -> None:
        if not self.zombies and len(self.survivors) > 1:
            for p in self.survivors.sample(1):
                self.turn(p)

    def name_the_last_survivor(self) -> None:
        if self.had_a_zombie and not self.has_named_the_last and len(self.survivors) == 1:
            self.has_named_the_last = True
            self.audience.tell(t"{self.survivors:gold} is the last survivor!")
            self.audience.sound("block.bell.use")

    def forfeit(self, player: Hunter, place: Place) -> None:
        """From the pick on, leaving or logging out counts as being infected. `quitters` has dropped the gear."""
        self.deserters.append(player)
        player.tell("Leaving counts as being infected, so you lose points as a zombie does until the round ends.")
        if not player.infected:
            stolen = player.lose_share()
            if zombie := self.players.where(lambda p: p.infected).nearest(place):
                zombie.gain(stolen)
            player.infected = True
            self.audience.tell(t"{player.name:yellow} gave up, and lost {stolen:gold} points")

    def reconnected(self, player: Hunter) -> None:
        """Whoever was offline at the pick or since comes back as a zombie, pays as one, and cannot win."""
        if self.has_picked and not player.infected:
            player.points_at_start = player.points
            self.forfeit(player, player)
            player.drain(max(self.outbreak - self.timer.left, 0) if self.broken_out else 0)
        if player in self.deserters:
            self.deserters.remove(player)
        player.was_away = self.has_picked
        if self.broken_out and not player.zombie:
            self.turn(player)

    def refund(self, player: Hunter) -> None:
        """An abort or a restart undoes the round. `quitters` gives back the gear."""
        player.points = player.points_at_start

    def respawned(self, player: Hunter) -> None:
        """Only an op's /kill gets anyone here. Death has taken their effects and costume."""
        player.set_locatable(False)
        player.speed = 0
        player.gain(0)
        if player.zombie:
            player.dress_up()

    def declare(self, winners: Group[Hunter], outcome: Text) -> None:
        for p in self.zombies:
            self.loot.spill_gear(p)
        self.audience.tell(outcome)
        self.results.declare(winners, Hunter.summary, title=outcome)

    def while_waiting(self) -> None:
        for p in self.players:
            p.show_score()

    def show(self) -> None:
        for p in self.players:
            p.gain(0)
        self.draw_sidebar()

    def draw_sidebar(self) -> None:
        with Sidebar(TITLE, self.team, self.horde) as board:
            if self.broken_out:
                board.line(t"Map: {self.name:yellow}")
                board.line(t"Stay Alive for {self.timer.left:gold} Seconds", only=self.team)
                board.line(t"Infect Survivors for {self.timer.left:gold} Seconds", only=self.horde)
            else:
                board.line(t"Outbreak in {self.timer.left:gold} Seconds")
            board.line(t"Survivors: {len(self.survivors):green}")
            board.line(t"Zombies: {len(self.zombies):dark_green}")
            board.line()
            board.line(t"{'LEADERBOARD':bold gold}")
            for place, p in enumerate(self.players.top(LEADERS, key=lambda p: p.points), 1):
                board.line(t"{place}. {p:yellow}: {p.points}")


@game.function(panel="Reset every score")
def reset_scores() -> None:
    reset(Hunter, "points")
    reset(Hunter, "points_at_start")
    reply(t"Everyone has {STARTING_POINTS:gold} points again.")


@game.function(panel="Reset one player's score")
def reset_score(player: str) -> bool:
    if not reset(Hunter, "points", named=player):
        return refuse(t"Nobody called {player} has played here. Capital letters matter.")
    reset(Hunter, "points_at_start", named=player)
    reply(t"{player:yellow} has {STARTING_POINTS:gold} points again.")
    return True
