"""Zombie Hunt: survive the outbreak, or spread it. Points buy speed, and an infection steals them."""

from mgc import Game, Group, Item, Text, every, on, option, saved, seconds, setting, sleep, until
from mgc.kit import Arena, Member

game = Game("zombie_hunt", title="Zombie Hunt")

STARTING_POINTS = option("starting_points", 1000, min=0, doc="Points of a new player")
PLAYERS_PER_ZOMBIE = option("players_per_zombie", 10, min=2, doc="One player in this many is picked")
WARNING = option("warning", 5, min=1, doc="Seconds between the pick and the outbreak")
ZOMBIE_LOSS = option("zombie_loss", 30, min=0, doc="Points that a zombie loses each second")
STOLEN_PERCENT = option("stolen_percent", 45, min=0, max=100, doc="Share of points that an infection takes")
SURVIVAL_BONUS = option("survival_bonus", 1000, min=0, doc="Points for lasting the round")
POINTS_PER_SPEED = option("points_per_speed", 1000, min=1, doc="Points for each level of Speed")
TOP_SPEED = option("top_speed", 20, min=0, max=256, doc="The highest level of Speed")

ZOMBIE_HEAD = Item("zombie_head", enchantments={"binding_curse": 1})
WORLD_FLOOR = -64


class Hunter(Member):
    points: int = saved(STARTING_POINTS)
    picked: bool = False
    zombie: bool = False
    speed: int = 0

    def gain(self, amount: int) -> None:
        self.points = max(self.points + amount, 0)
        self.actionbar(t"Score: {self.points:gold}")
        speed = min(self.points // POINTS_PER_SPEED, TOP_SPEED)
        if speed != self.speed:
            self.speed = speed
            self.clear_effect("speed")
            self.effect("speed", level=min(speed, TOP_SPEED))

    def turn(self) -> None:
        self.zombie = True
        self.equip("head", ZOMBIE_HEAD)
        self.title(t"{'You are a zombie':dark_green}", "Touch survivors to infect them")
        self.sound("entity.zombie.infect")


@game.arena
class Hunt(Arena[Hunter]):
    grace: int = setting(20, min=WARNING, max=3600, doc="Seconds before the outbreak")
    outbreak: int = setting(180, min=1, max=86400, doc="Seconds that the survivors must last")

    @property
    def zombies(self) -> Group[Hunter]:
        return self.players.where(lambda p: p.zombie)

    @property
    def survivors(self) -> Group[Hunter]:
        return self.players.where(lambda p: not p.zombie)

    async def play(self) -> None:
        self.players.effect("resistance", level=5)
        self.players.effect("saturation")
        for p in self.players:
            p.gain(0)
        with every(5, self.rescue_the_fallen):
            await self.grace_period()
            with (
                every(seconds(1), self.pay),
                on.touch(self.zombies, self.survivors, self.infect),
                every(1, self.replace_the_last_zombie),
            ):
                overrun = await until(lambda: not self.survivors, timeout=seconds(self.outbreak))
        if overrun:
            self.announce(t"{'ZOMBIES WIN!':bold dark_green}")
        else:
            self.announce(t"{'SURVIVORS WIN!':bold gold}")
            for p in self.survivors:
                p.gain(SURVIVAL_BONUS)

    async def grace_period(self) -> None:
        self.players.title("Run!", t"Outbreak in {self.grace:gold} Seconds")
        await sleep(seconds(self.grace - WARNING))
        count = len(self.players)
        for p in self.players.sample(min((count + PLAYERS_PER_ZOMBIE - 1) // PLAYERS_PER_ZOMBIE, count - 1)):
            p.picked = True
            p.effect("slowness", seconds(WARNING))
            p.tell(t"{'You feel unwell...':dark_green}")
        await sleep(seconds(WARNING))
        self.players.tell(t"{'The outbreak has begun!':dark_red}")
        for p in self.players.where(lambda p: p.picked):
            p.turn()

    def pay(self) -> None:
        horde = len(self.zombies)
        for p in self.players:
            p.gain(-ZOMBIE_LOSS if p.zombie else horde)

    def infect(self, zombie: Hunter, victim: Hunter) -> None:
        stolen = victim.points * STOLEN_PERCENT // 100
        victim.gain(-stolen)
        zombie.gain(stolen)
        victim.turn()
        self.players.tell(t"{zombie:dark_green} infected {victim:yellow} and took {stolen:gold} points")

    def replace_the_last_zombie(self) -> None:
        if not self.zombies and len(self.survivors) > 1:
            for p in self.survivors.sample(1):
                p.turn()

    def rescue_the_fallen(self) -> None:
        self.players.where(lambda p: p.below(WORLD_FLOOR)).teleport(self.start_point)

    def announce(self, outcome: Text) -> None:
        self.players.title(outcome)
        self.players.tell(outcome)
        self.players.sound("ui.toast.challenge_complete")

    def release(self, player: Hunter) -> None:
        for effect in ("speed", "slowness", "resistance", "saturation"):
            player.clear_effect(effect)
        player.take(ZOMBIE_HEAD)
