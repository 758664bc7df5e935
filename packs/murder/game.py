"""Murder: everyone wears an alias, one has a knife, and one a revolver. Nobody knows who."""

from dataclasses import dataclass

import beet
from manor import MANOR
from props import KNIFE, REVOLVER, FlyingKnife, Loot, LyingGun, LyingKnife

from mgc import (
    BossBar,
    Entities,
    Entity,
    Game,
    Group,
    Sidebar,
    Team,
    Text,
    every,
    on,
    option,
    saved,
    seconds,
    setting,
    sleep,
    start,
    until,
)
from mgc.kit import Arena, Member, Timer
from mgc.props import Alias, Corpse, Corpses, Costumes, Masked, Pickups, Projectiles, first_ahead, stroll

game = Game("murder", title="Murder")

FREEZE = option("freeze", 10, min=1, max=600, doc="Seconds that everyone is blind and frozen at the start")
SPREAD = option(
    "spread", 60, min=0, max=120, doc="The longest walk, in blocks, from the start point to a player's place"
)
KNIFE_RETURN = option("knife_return", 30, min=5, max=3600, doc="Seconds until a thrown knife comes back by itself")
SMOKE_AFTER = option("smoke_after", 60, min=1, max=3600, doc="Seconds without a kill until the murderer smokes")
DISGUISE_PRICE = option("disguise_price", 1, min=0, doc="Loot for a disguise")
SPARE_SHOTS = option("spare_shots", 5, min=0, max=1000, doc="Bullets besides the loaded one")
RELOAD = option("reload", 2.0, min=0, max=60, doc="Seconds that the revolver takes to reload")
GUN_RANGE = option("gun_range", 64, min=1, max=128, doc="Blocks that a bullet flies")
PENALTY = option("penalty", 10, min=1, max=600, doc="Seconds of blindness for shooting a bystander")
LOOT_EVERY = option("loot_every", 15, min=1, max=3600, doc="Seconds from one loot to the next")
MOST_LOOT = option("most_loot", 15, min=0, max=100, doc="Loot that can lie in an arena")
GUN_PRICE = option("gun_price", 5, min=1, doc="Loot for a revolver, or for a refill")
ANONYMOUS_CHAT = option("anonymous_chat", False, doc="Hide who says what, on the whole server. It needs a restart")

TITLE = t"{'MURDER':bold dark_red}"
FEWEST = 3
SIDEBAR_ROWS = 15
REVEALED_A_TICK = 16
FULL = 1 + SPARE_SHOTS
NO_LIMIT = 2**31 - 1
GHOST_DISTANCE = 3.5
"""Any nearer, and the dead could step in the way of a stab."""

if ANONYMOUS_CHAT:
    nameless = {"translation_key": "<?> %s", "parameters": ["content"]}
    game.add("minecraft:chat", beet.ChatType({"chat": nameless, "narration": nameless}))


class Suspect(Member, Masked):
    guilty: bool = False
    starts_armed: bool = False
    own_alias: Alias = Alias()
    living: bool = False
    banished: bool = False
    loot: int = 0
    has_knife: bool = False
    has_gun: bool = False
    bullets: int = 0
    loaded_at: int = 0
    barred_until: int = 0

    def show_pockets(self) -> None:
        if self.has_gun:
            self.actionbar(t"Loot: {self.loot:gold}   Shots: {min(self.bullets, 1):aqua} + {max(self.bullets - 1, 0)}")
        else:
            self.actionbar(t"Loot: {self.loot:gold}")


@dataclass(frozen=True)
class Part:
    """What the round remembers of a player, even one who has left."""

    alias: Alias
    name: str
    guilty: bool
    armed: bool
    collected: int


class Holster(Entity):
    """Trails someone with a gun, as nothing else tells where a player was who has logged out. No client sees it."""

    kind = "marker"
    owner: Suspect | None = None
    bullets: int = 0


@game.arena
class Mystery(Arena[Suspect], longest_absence=None):
    heading = TITLE
    icon = "iron_sword"
    immortal = True
    plot = MANOR
    team = Team(name_tags="never", sees_invisible=False, death_messages=False, collisions=False)

    minimum_players: int = setting(FEWEST, min=FEWEST, doc="Players needed to start the countdown")
    time_limit: int = setting(0, min=0, max=86400, doc="Seconds until the bystanders win. 0 is no limit")
    loot_radius: int = setting(20, min=1, max=128, doc="How far from the start loot appears, if no map is saved")

    cast: list[Part] = saved([])
    """Most loot first."""
    now: int = 0
    """Ticks since everyone could move."""
    ends_at: int = 0
    last_kill: int = 0
    thrown_at: int = 0

    timer = Timer()
    time_bar = BossBar("red")
    costumes = Costumes()
    corpses = Corpses()
    flying_knife = Projectiles(FlyingKnife)
    lying_knife = Pickups(LyingKnife)
    lying_guns = Pickups(LyingGun)
    loot = Pickups(Loot)
    holsters = Entities(Holster)

    @property
    def living(self) -> Group[Suspect]:
        return self.players.where(lambda p: p.living)

    @property
    def murderer(self) -> Group[Suspect]:
        return self.living.where(lambda p: p.guilty)

    @property
    def bystanders(self) -> Group[Suspect]:
        return self.living.where(lambda p: not p.guilty)

    @property
    def armed(self) -> Group[Suspect]:
        return self.living.where(lambda p: p.has_gun)

    @property
    def may_take_a_gun(self) -> Group[Suspect]:
        return self.bystanders.where(lambda p: p.barred_until <= self.now)

    def is_decided(self) -> bool:
        return not self.murderer or not self.bystanders

    async def play(self) -> None:
        if len(self.players.where(lambda p: p.alive)) < FEWEST:  # Someone may have been killed in the lobby.
            self.audience.tell(t"{'Too few players are ready. Please join again.':red}")
            return
        self.hand_out_parts()
        with (
            on.death(self.audience, self.really_died),
            self.costumes.worn_by(self.living),
            every(1, self.banish_onlookers),
            every(5, self.follow_guns),
        ):
            await self.opening()
            await self.hunt()
        await self.reveal()

    # The opening

    def hand_out_parts(self) -> None:
        for p in self.players:
            p.living = p.alive
        for p in self.living.sample(1):
            p.guilty = True
        for p in self.bystanders.sample(1):
            p.starts_armed = True

    async def opening(self) -> None:
        self.banish_onlookers()
        self.living.set_frozen(True)
        self.living.effect("blindness")
        self.living.effect("invisibility")
        await until(lambda: all(p.loaded for p in self.living), timeout=seconds(FREEZE))
        self.cast.clear()
        await self.costumes.deal(self.living, self.brief)
        self.draw_sidebar()
        with start(self.spread_out()), self.timer.counting(FREEZE), every(seconds(1), self.count_down):
            await until(self.is_decided, timeout=seconds(FREEZE))
        self.living.set_frozen(False)
        self.living.clear_effect("blindness")
        self.living.sound("block.bell.use", pitch=0.6)

    def count_down(self) -> None:
        if self.timer.left > 0:
            self.living.actionbar(t"You can move in {self.timer.left:gold}")

    async def spread_out(self) -> None:
        for p in self.living:
            stroll(p, SPREAD)
            await sleep(1)  # A crowd's walks would not fit in one tick's commands.

    def brief(self, p: Suspect) -> None:
        p.own_alias = p.alias
        self.cast.append(Part(p.alias, p.name, p.guilty, p.starts_armed, 0))
        p.tell(t"You are {p.alias.text}.")
        if p.guilty:
            self.say(p, t"{'You are the murderer':red}", "Kill everyone. Right click throws the knife")
            self.hand_knife(p)
        elif p.starts_armed:
            self.say(p, t"{'You have the revolver':aqua}", "Find the killer. Right click shoots")
            self.arm(p, FULL)
        else:
            self.say(p, t"{'You are a bystander':green}", t"Stay alive. {GUN_PRICE} loot buys a revolver")

    def say(self, p: Suspect, headline: Text, detail: Text) -> None:
        p.title(headline, detail)
        p.tell(t"{headline}. {detail}.")

    # The hunt

    async def hunt(self) -> None:
        self.ends_at = seconds(self.time_limit)
        with (
            every(1, self.pass_a_tick),
            on.hit(self.living, self.stab),
            on.use(KNIFE.item, self.murderer, self.throw),
            on.use(REVOLVER.item, self.bystanders, self.shoot),
            self.corpses.on_use(self.living, self.use_corpse),
            every(seconds(LOOT_EVERY), self.add_loot),
            every(seconds(0.5), self.smoke),
            every(seconds(1), self.pass_a_second),
            self.flying_knife.flying(self.bystanders, self.knife_hit, self.knife_fell),
            self.lying_knife.open_to(self.murderer, lambda p, _: self.hand_knife(p)),
            self.lying_guns.open_to(self.may_take_a_gun, lambda p, gun: self.arm(p, gun.bullets)),
            self.loot.open_to(self.living, lambda p, _: self.collect(p)),
        ):
            self.show_pockets()
            await until(self.is_decided, timeout=self.ends_at or NO_LIMIT)

    def pass_a_tick(self) -> None:
        self.now += 1

    def pass_a_second(self) -> None:
        if self.now - self.thrown_at >= seconds(KNIFE_RETURN):
            for p in self.murderer.where(lambda p: not p.has_knife):
                self.hand_knife(p)
        KNIFE.share_out(self.players, lambda p: p.has_knife)
        REVOLVER.share_out(self.players, lambda p: p.has_gun)
        for p in self.bystanders.where(lambda p: p.loot >= GUN_PRICE):
            self.buy_gun(p)
        for ghost in self.audience.where(lambda p: p.banished and self.is_in_the_way(p)):
            ghost.teleport(self.lobby_point)
        if self.ends_at > 0:
            left = self.ends_at - self.now
            self.time_bar.show(self.audience, t"{left // seconds(1)} seconds left", left, self.ends_at)
        if self.now % seconds(2) == 0:  # Just before the action bar fades.
            self.show_pockets()

    def show_pockets(self) -> None:
        for p in self.living:
            p.show_pockets()

    # The knife

    def hand_knife(self, p: Suspect) -> None:
        self.flying_knife.clear()
        self.lying_knife.clear()
        p.has_knife = True
        KNIFE.give(p)
        p.sound("item.armor.equip_iron")

    def stab(self, attacker: Suspect, victim: Suspect) -> None:
        if attacker.has_knife and attacker.holds(KNIFE.item):
            self.murder(victim)

    def throw(self, p: Suspect) -> None:
        if p.has_knife:
            p.has_knife, self.thrown_at = False, self.now
            KNIFE.take(p)
            self.flying_knife.throw(p)
            p.noise("item.trident.throw", volume=0.5)

    def knife_hit(self, knife: FlyingKnife, victim: Suspect) -> None:
        self.murder(victim)

    def knife_fell(self, knife: FlyingKnife) -> None:
        self.lying_knife.drop(knife)

    def murder(self, victim: Suspect) -> None:
        self.last_kill = self.now
        self.kill(victim)

    def smoke(self) -> None:
        if self.now - self.last_kill >= seconds(SMOKE_AFTER):
            self.murderer.particles("large_smoke", 6)

    # The revolver

    def arm(self, p: Suspect, bullets: int) -> None:
        p.bullets = min(p.bullets + bullets, FULL)
        if not p.has_gun:
            p.has_gun = True
            holster = self.holsters.spawn(p)
            holster.owner, holster.bullets = p, p.bullets
        REVOLVER.give(p)
        p.sound("item.armor.equip_iron")
        p.show_pockets()

    def shoot(self, p: Suspect) -> None:
        if not p.has_gun or p.bullets == 0 or self.now < p.loaded_at:
            p.sound("block.dispenser.fail")
            p.actionbar(t"{'Reloading...' if p.bullets > 0 else 'No bullets left':red}")
            return
        p.bullets -= 1
        p.loaded_at = self.now + seconds(RELOAD)
        p.noise("entity.firework_rocket.large_blast", volume=3)
        if (victim := first_ahead(p, self.living, GUN_RANGE)) is not None:
            self.kill(victim)
            if not victim.guilty:
                self.punish(p)
        p.show_pockets()

    def punish(self, p: Suspect) -> None:
        p.effect("blindness", seconds(PENALTY))
        p.barred_until = self.now + seconds(PENALTY)
        p.tell(t"{'You shot an innocent, and dropped the revolver.':red}")
        self.drop_gun(p)

    def drop_gun(self, p: Suspect) -> None:
        if p.has_gun:
            self.lying_guns.drop(p).bullets = p.bullets
            p.has_gun, p.bullets = False, 0
            REVOLVER.take(p)
            for holster in self.holsters.where(lambda h: h.owner is p):
                self.holsters.remove(holster)

    def follow_guns(self) -> None:
        for p in self.armed:
            self.follow_gun(p)
        if len(self.holsters) > len(self.armed):
            for holster in self.holsters.where(lambda h: h.owner is None or h.owner not in self.living):
                self.lying_guns.drop(holster).bullets = holster.bullets
                self.holsters.remove(holster)

    def follow_gun(self, p: Suspect) -> None:
        for holster in self.holsters.where(lambda h: h.owner is p):
            holster.teleport(p)
            holster.bullets = p.bullets

    # Loot

    def add_loot(self) -> None:
        if len(self.loot) < MOST_LOOT:
            self.loot.strew(self.bounds, self.start_point, self.loot_radius)

    def collect(self, p: Suspect) -> None:
        p.loot += 1
        p.sound("entity.experience_orb.pickup")
        p.show_pockets()
        self.credit(p)
        self.buy_gun(p)

    def buy_gun(self, p: Suspect) -> None:
        if p in self.may_take_a_gun and p.loot >= GUN_PRICE and p.bullets < FULL:
            p.loot -= GUN_PRICE
            p.tell(t"You traded {GUN_PRICE:gold} loot for a full revolver.")
            self.arm(p, FULL)

    def credit(self, p: Suspect) -> None:
        for index, part in enumerate(self.cast):
            if part.alias == p.own_alias:
                del self.cast[index]
                place = sum(1 for other in self.cast if other.collected > part.collected)
                self.cast.insert(place, Part(part.alias, part.name, part.guilty, part.armed, part.collected + 1))
                break
        self.draw_sidebar()

    def draw_sidebar(self) -> None:
        with Sidebar(TITLE, self.team) as board:
            for row, part in enumerate(self.cast):
                if row == SIDEBAR_ROWS:
                    break
                board.line(t"{part.alias.text}: {part.collected}")

    # The dead

    def kill(self, victim: Suspect) -> None:
        self.corpses.drop(victim)
        victim.noise("entity.player.death")
        self.drop_gun(victim)
        victim.living = False
        victim.title(t"{'You died':red}", "Watch, and tell nobody")
        self.banish_onlookers()

    def really_died(self, p: Suspect) -> None:
        """Only an op's /kill or the void does this. It takes away what kept a ghost out of sight."""
        p.banished = False
        if p.living:
            self.kill(p)

    def banish_onlookers(self) -> None:
        """The tab list marks spectators, so whoever is out watches from the lobby instead, invisible."""
        for p in self.audience.where(lambda p: not p.living and not p.banished and not p.is_respawning):
            p.banished, p.has_knife, p.has_gun = True, False, False
            KNIFE.take(p)
            REVOLVER.take(p)
            self.costumes.vanish(p)
            p.set_mode("adventure")
            p.set_frozen(False)
            p.set_hands_off(True)
            p.clear_effect("blindness")
            p.teleport(self.lobby_point)

    def is_in_the_way(self, ghost: Suspect) -> bool:
        return bool(self.living.where(lambda p: p.near(ghost, GHOST_DISTANCE)))

    def use_corpse(self, p: Suspect, corpse: Corpse) -> None:
        if not p.guilty or p.alias == corpse.alias:
            return
        if p.loot < DISGUISE_PRICE:
            p.actionbar(t"{t'A disguise costs {DISGUISE_PRICE} loot':red}")
            return
        p.loot -= DISGUISE_PRICE
        self.costumes.wear(p, corpse.alias)
        p.tell(t"You now look like {p.alias.text}.")
        p.show_pockets()

    def reconnected(self, player: Suspect) -> None:
        if player.living:
            player.living = False
            player.tell(t"{'You left, so you are out of this round.':red}")

    def release(self, player: Suspect) -> None:
        player.living = False
        player.set_frozen(False)
        player.set_hands_off(False)
        KNIFE.take(player)
        REVOLVER.take(player)

    # The ending

    async def reveal(self) -> None:
        if self.murderer and not self.bystanders:
            self.announce(t"{'THE MURDERER WINS!':bold dark_red}")
        else:
            self.announce(t"{'THE BYSTANDERS WIN!':bold green}")
        for line, part in enumerate(self.cast):
            if line > 0 and line % REVEALED_A_TICK == 0:
                await sleep(1)
            if part.guilty:
                self.audience.tell(t"{part.alias.text} was {part.name:yellow}, {'the murderer':red}")
            elif part.armed:
                self.audience.tell(t"{part.alias.text} was {part.name:yellow}, {'the armed bystander':aqua}")
            else:
                self.audience.tell(t"{part.alias.text} was {part.name:yellow}")

    def announce(self, outcome: Text) -> None:
        self.audience.title(outcome)
        self.audience.tell(outcome)
        self.audience.sound("ui.toast.challenge_complete")
