"""Murder: everyone wears an alias, one has a knife, and one a revolver. Nobody knows who."""

import random

import beet
from cast import TITLE, Find, Part, count_finds, note_find, reveal, show_loot, unmasking
from manor import MANOR
from props import KNIFE, REVOLVER, FlyingKnife, Loot, LyingGun, LyingKnife
from roles import draw_roles, use_up_the_turn
from weapons import FULL, Knife, Revolvers

from mgc import (
    BossBar,
    Condition,
    Entities,
    Entity,
    Game,
    Group,
    Team,
    Text,
    every,
    game_time,
    on,
    option,
    saved,
    seconds,
    setting,
    sleep,
    start,
    until,
)
from mgc.kit import Arena, Landmarks, Member, Results, Statistic, Timer
from mgc.props import Alias, Corpse, Corpses, Costumes, Hitboxes, Masked, Pickups, Projectiles, first_ahead, stroll

game = Game("murder", title="Murder")

FREEZE = option("freeze", 10, min=1, max=600, doc="Seconds that everyone is blind and frozen at the start")
SPREAD = option("spread", 60, min=0, max=120, doc="The longest walk, in blocks, to the place where a player begins")
SMOKE_AFTER = option("smoke_after", 60, min=1, max=3600, doc="Seconds without a kill until the murderer smokes")
DISGUISE_PRICE = option("disguise_price", 1, min=0, doc="Loot for a disguise")
GUN_RANGE = option("gun_range", 64, min=1, max=128, doc="Blocks that a bullet flies")
PENALTY = option("penalty", 10, min=1, max=600, doc="Seconds of blindness for shooting a bystander")
LOOT_EVERY = option("loot_every", 15, min=1, max=3600, doc="Seconds from one loot to the next")
MOST_LOOT = option("most_loot", 15, min=0, max=100, doc="Loot that can lie in an arena")
GUN_PRICE = option("gun_price", 5, min=1, doc="Loot for a revolver, or for a refill")
REVEAL = option("reveal", 8, min=0, max=600, doc="Seconds that the ending shows who was who")
ANONYMOUS_CHAT = option("anonymous_chat", False, doc="Hide who says what, on the whole server. It needs a restart")

FEWEST = 3
CAN_SEE = ~Condition.affected_by("blindness")
NO_LIMIT = 2**31 - 1
GHOST_DISTANCE = 3.5
"""Any nearer, and the dead could step in the way of a stab."""


class Suspect(Member, Masked):
    murderer_wins: int = saved(0)
    armed_wins: int = saved(0)
    bystander_wins: int = saved(0)
    due: int = saved(0)
    """How much of a turn as the murderer they are owed."""
    was_guilty: bool = saved(False)
    """In their last round."""

    lot: int = 0
    first_alias: Alias = Alias()
    has_part: bool = False
    """They have begun the round, and have not walked out of it alive."""
    guilty: bool = False
    starts_armed: bool = False
    living: bool = False
    banished: bool = False
    loot: int = 0
    has_knife: bool = False
    has_gun: bool = False
    bullets: int = 0
    loaded_at: int = 0

    def show_pockets(self) -> None:
        if self.has_gun:
            self.actionbar(t"Loot: {self.loot:gold}   Shots: {min(self.bullets, 1):aqua} + {max(self.bullets - 1, 0)}")
        else:
            self.actionbar(t"Loot: {self.loot:gold}")

    def count_a_win(self, as_murderer: bool, as_armed: bool) -> None:
        if as_murderer:
            self.murderer_wins += 1
        elif as_armed:
            self.armed_wins += 1
        else:
            self.bystander_wins += 1


class Holster(Entity):
    """Trails someone with a gun, as nothing else tells where a player was who has logged out. No client sees it."""

    kind = "marker"
    owner: Suspect | None = None
    bullets: int = 0


Statistic("Wins as the murderer", Suspect, "murderer_wins")
Statistic("Wins as the armed bystander", Suspect, "armed_wins")
Statistic("Wins as a bystander", Suspect, "bystander_wins")

if ANONYMOUS_CHAT:
    nameless = {"translation_key": "<?> %s", "parameters": ["content"]}
    game.add("minecraft:chat", beet.ChatType({"chat": nameless, "narration": nameless}))


@game.arena
class Mystery(Arena[Suspect], longest_absence=None):
    heading = TITLE
    icon = "iron_sword"
    immortal = True
    plot = MANOR
    team = Team(name_tags="never", sees_invisible=False, death_messages=False, collisions=False)

    minimum_players: int = setting(FEWEST, min=FEWEST, doc="Players needed to start the countdown")
    time_limit: int = setting(300, min=0, max=86400, doc="Seconds until the bystanders win. 0 is no limit")
    loot_radius: int = setting(20, min=1, max=128, doc="How far from the start loot appears, if no map is saved")

    cast: list[Part] = saved([])
    drawn: list[Suspect] = saved([])
    fallen: list[Suspect] = saved([])
    """The dead who have not left, though they may be offline."""
    finds: list[Find] = saved([])
    tallies: int = 0
    first_armed: Suspect | None = None
    is_hunt_on: bool = False
    smokes_at: int = 0

    loot_places = Landmarks(least=0, marker="loot")
    timer = Timer()
    bar = BossBar("red")
    costumes = Costumes()
    corpses = Corpses()
    hitboxes = Hitboxes()
    flying_knife, lying_knife = Projectiles(FlyingKnife), Pickups(LyingKnife)
    lying_guns, holsters = Pickups(LyingGun), Entities(Holster)
    knife = Knife(flying_knife, lying_knife)
    revolvers = Revolvers(lying_guns, holsters)
    loot = Pickups(Loot)
    results = Results()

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
    def may_take_a_gun(self) -> Group[Suspect]:
        return self.bystanders.where(lambda p: CAN_SEE(p))

    def is_decided(self) -> bool:
        return not self.murderer or not self.bystanders

    async def play(self) -> None:
        for p in self.players:
            p.living = p.alive  # Someone may have been killed in the lobby.
        if len(self.living) < FEWEST:
            self.audience.tell(t"{'Too few players are ready. Please join again.':red}")
            return
        draw_roles(self.living, self.drawn)
        self.fallen.clear()
        self.finds.clear()
        with (
            on.death(self.audience, self.really_died),
            self.costumes.worn_by(self.living),
            every(1, self.banish_onlookers),
            every(6, lambda: self.revolvers.drop_for_leavers(self.living)),
        ):
            await self.opening()
            is_contested = not self.is_decided()
            await self.hunt()
            if self.players:  # Otherwise the server has stopped, which decides nothing.
                await self.ending(is_contested)

    # The opening

    async def opening(self) -> None:
        self.banish_onlookers()
        self.living.set_frozen(True)
        self.living.effect("blindness")
        self.living.effect("invisibility")
        await until(lambda: all(p.loaded for p in self.living), timeout=seconds(FREEZE))
        self.cast.clear()
        await self.costumes.deal(self.living, self.brief)
        show_loot(self.cast, self.team)
        with start(self.spread_out()), self.timer.counting(FREEZE), every(seconds(1), self.count_down):
            await until(self.is_decided, timeout=seconds(FREEZE))
        self.living.set_frozen(False)
        self.living.clear_effect("blindness")
        self.living.sound("block.bell.use", pitch=0.6)

    def brief(self, p: Suspect) -> None:
        self.cast.append(Part(p.alias, p.name, p.guilty, p.starts_armed, 0))
        p.first_alias = p.alias
        p.tell(t"You are {p.alias.text}.")
        if p.guilty:
            self.say(p, t"{'You are the murderer':red}", "Kill everyone. Right click throws the knife")
            self.knife.hand_to(p)
        elif p.starts_armed:
            self.first_armed = p
            self.say(p, t"{'You have the revolver':aqua}", "Find the killer. Right click shoots")
            self.revolvers.hand_to(p, FULL)
        else:
            self.say(p, t"{'You are a bystander':green}", t"Stay alive. {GUN_PRICE} loot buys a revolver")

    def say(self, p: Suspect, headline: Text, detail: Text) -> None:
        p.title(headline, detail)
        p.tell(t"{headline}. {detail}.")

    async def spread_out(self) -> None:
        for p in self.living:
            if SPREAD and self.loot_places:
                p.teleport(random.choice(self.loot_places))
            stroll(p, SPREAD)
            await sleep(1)  # A crowd's walks would not fit in one tick's commands.

    def count_down(self) -> None:
        if self.timer.left > 0:
            self.living.actionbar(t"You can move in {self.timer.left:gold}")

    # The hunt

    async def hunt(self) -> None:
        self.smokes_at = game_time() + seconds(SMOKE_AFTER)
        with (
            self.timer.counting(self.time_limit),
            on.hit(self.living, self.stab),
            on.use(KNIFE.item, self.murderer, self.knife.throw),
            on.use(REVOLVER.item, self.bystanders, self.shoot),
            self.corpses.on_use(self.living, self.use_corpse),
            every(seconds(LOOT_EVERY), self.add_loot),
            every(seconds(0.5), self.smoke),
            every(seconds(1), self.pass_a_second),
            every(seconds(2), self.show_pockets),  # Just before the action bar fades.
            self.flying_knife.flying(self.bystanders, lambda _, victim: self.murder(victim), self.lying_knife.drop),
            self.lying_knife.open_to(self.murderer, lambda p, _: self.knife.hand_to(p)),
            self.lying_guns.open_to(self.may_take_a_gun, lambda p, gun: self.revolvers.hand_to(p, gun.bullets)),
            self.loot.open_to(self.living, lambda p, _: self.collect(p)),
        ):
            self.show_pockets()
            self.is_hunt_on = True
            start(self.hear_stabs_without_pvp())
            await until(self.is_decided, timeout=seconds(self.time_limit) or NO_LIMIT)
            self.is_hunt_on = False

    def pass_a_second(self) -> None:
        self.knife.return_if_lost(self.murderer)
        KNIFE.share_out(self.players, lambda p: p.has_knife)
        REVOLVER.share_out(self.players, lambda p: p.has_gun)
        for p in self.bystanders.where(lambda p: p.loot >= GUN_PRICE):
            self.buy_gun(p)
        for ghost in self.audience.where(lambda p: p.banished and self.is_in_the_way(p)):
            ghost.teleport(self.lobby_point)
        if self.time_limit > 0:
            self.bar.show(self.audience, t"{self.timer.left} seconds left", self.timer.left, self.time_limit)

    def show_pockets(self) -> None:
        for p in self.living:
            p.show_pockets()

    # The knife and the revolver

    async def hear_stabs_without_pvp(self) -> None:
        hunter, weapons = self.murderer.where(lambda _: self.is_hunt_on), (KNIFE.item, REVOLVER.item)
        await self.hitboxes.watch(self.living, self.stab, by=hunter, weapon=KNIFE.item, usable=weapons)

    def stab(self, attacker: Suspect, victim: Suspect) -> None:
        if attacker.has_knife and attacker.holds(KNIFE.item):
            self.murder(victim)

    def murder(self, victim: Suspect) -> None:
        self.smokes_at = game_time() + seconds(SMOKE_AFTER)
        self.kill(victim)

    def smoke(self) -> None:
        if game_time() >= self.smokes_at:
            self.murderer.particles("large_smoke", 6)

    def shoot(self, p: Suspect) -> None:
        if self.revolvers.fire(p) and (victim := first_ahead(p, self.living, GUN_RANGE)) is not None:
            self.kill(victim)
            if not victim.guilty:
                self.punish(p)

    def punish(self, p: Suspect) -> None:
        p.effect("blindness", seconds(PENALTY))
        p.tell(t"{'You shot an innocent, and dropped the revolver.':red}")
        self.revolvers.drop(p)
        p.show_pockets()

    # Loot

    def add_loot(self) -> None:
        start(self.hear_stabs_without_pvp())  # The rule may have been changed meanwhile.
        self.tallies += 1
        if self.finds:
            count_finds(self.finds, self.cast, self.tallies)
            show_loot(self.cast, self.team)
        if len(self.loot) < MOST_LOOT:
            if self.loot_places:
                self.loot.drop_at_one_of(self.loot_places)
            else:
                self.loot.strew(self.bounds, self.start_point, self.loot_radius)

    def collect(self, p: Suspect) -> None:
        p.loot += 1
        p.sound("entity.experience_orb.pickup")
        p.show_pockets()
        note_find(self.finds, p.first_alias, self.tallies)
        self.buy_gun(p)

    def buy_gun(self, p: Suspect) -> None:
        if p in self.may_take_a_gun and p.loot >= GUN_PRICE and p.bullets < FULL:
            p.loot -= GUN_PRICE
            p.tell(t"You traded {GUN_PRICE:gold} loot for a full revolver.")
            self.revolvers.hand_to(p, FULL)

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

    # The dead

    def kill(self, victim: Suspect) -> None:
        self.corpses.drop(victim)
        victim.noise("entity.player.death")
        self.revolvers.drop(victim)
        victim.living = False
        self.fallen.append(victim)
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
            self.disarm(p)
            self.costumes.vanish(p)
            p.banished = True
            p.set_mode("adventure")
            p.set_hands_off(True)
            p.clear_effect("blindness")
            p.teleport(self.lobby_point)

    def is_in_the_way(self, ghost: Suspect) -> bool:
        return bool(self.living.where(lambda p: p.near(ghost, GHOST_DISTANCE)))

    def reconnected(self, player: Suspect) -> None:
        if player.living:
            player.living = player.has_part = False
            player.tell(t"{'You left, so you are out of this round.':red}")

    def release(self, player: Suspect) -> None:
        if player in self.fallen:
            self.fallen.remove(player)
        self.disarm(player)

    def disarm(self, player: Suspect) -> None:
        player.living = player.has_knife = player.has_gun = False
        player.set_frozen(False)
        player.set_hands_off(False)
        KNIFE.take(player)
        REVOLVER.take(player)

    # The ending

    async def ending(self, is_contested: bool) -> None:
        """A round that was decided before anyone could move counts for nobody's wins or rewards."""
        use_up_the_turn(self.drawn)
        got_away = bool(self.murderer) and not self.bystanders
        outcome = t"{'THE MURDERER WINS!':bold dark_red}" if got_away else t"{'THE BYSTANDERS WIN!':bold green}"
        winners = self.players.where(lambda p: is_contested and p.has_part and p.guilty == got_away)
        for p in winners:
            p.count_a_win(got_away, p.starts_armed)
        for p in self.fallen:
            if is_contested and not got_away and not p.present and p is not self.drawn[0]:
                p.count_a_win(False, p is self.first_armed)
                self.results.add_winner(p)
        self.audience.tell(outcome)
        for part in self.cast:
            if part.guilty:
                self.results.declare(winners, unmasking(part), title=outcome)
                self.bar.show(self.audience, unmasking(part), 1, 1)
        self.results.declare(winners, title=outcome)  # If the murderer has gone before getting an alias.
        await reveal(self.cast, self.team, self.audience)
        await sleep(seconds(REVEAL))
