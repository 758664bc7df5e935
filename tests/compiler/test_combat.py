"""Deaths, hits, health, pushes and projectiles, outside any arena."""

import math

import pytest

from support.builds import built
from support.games import Demo

GAME = """
class Fighter(Player):
    kills: int = 0

class Zombie(Entity):
    kind = "zombie"
    data = {"NoAI": True}
    bounty: int = 0

zombies, fighters = Entities(Zombie), players(Fighter)
BUCKET = Item("lava_bucket")

def log(text: Text) -> None:
    players().where(lambda p: p.is_admin).tell(text)

def died(victim: Fighter, killer: Fighter | None, cause: Cause) -> None:
    if killer:
        killer.kills += 1
        log(t"* {victim} by {killer} {cause.name}")
    else:
        log(t"* {victim} {cause.name}")

def as_released(victim: Fighter, loud: bool = True) -> None:
    victim.tell("released" if loud else "wrong")

def slain(zombie: Zombie, killer: Fighter | None) -> None:
    near = len(fighters.where(lambda p: p.near(zombie, 5)))
    if killer:
        log(t"* {killer} earns {zombie.bounty}, seen by {near}")
    else:
        log(t"* nobody earns {zombie.bounty}")

def landed(shooter: Fighter, impact: Impact) -> None:
    if (block := impact.block) is not None:
        log(t"* {shooter} hits {block.x} {block.y} {block.z}")
    elif (victim := impact.struck(fighters)) is not None:
        log(t"* {shooter} hits {victim}")
    elif (zombie := impact.struck(zombies.all)) is not None:
        log(t"* {shooter} hits {zombie.bounty}")
    else:
        log(t"* {shooter} hits nothing")

@game.function
async def listen() -> None:
    with (
        on.death(fighters, died),
        on.death(fighters, as_released),
        on.escape(fighters, lambda victim, attacker: log(t"* one flees from {attacker}")),
        on.death(zombies, slain, by=fighters),
        on.hit(zombies, lambda p, zombie: log(t"* {p} wounds {zombie.bounty} to {zombie.health}"), by=fighters),
        on.hit(fighters, lambda zombie, p: log(t"* {zombie.bounty} bites {p} to {p.health}"), by=zombies),
        on.impact("snowball", fighters, landed),
        on.impact("arrow", fighters, landed),
    ):
        await forever()

@game.function
def stop() -> None:
    cancel(listen)

@game.function
def spawn(p: Fighter, bounty: int) -> None:
    zombies.spawn(p, Vec(bounty, 0, 1)).bounty = bounty

@game.function
def horde(p: Fighter, bounty: int) -> int:
    for zombie in zombies.where(lambda z: z.bounty == bounty):
        p.damage(3, by=zombie)
        zombie.health = 5
        zombie.heal(2)
        zombie.push(Vec(0.5, 0, -0.25))
        return zombie.health
    zombies.clear()
    return 0

@game.function
def health(p: Fighter) -> int:
    return p.health

@game.function
def weak() -> int:
    return len(fighters.where(lambda p: p.health < 10))

@game.function
def set_health(p: Fighter, value: int) -> int:
    p.health = value
    return p.health

@game.function
def heal_twice(p: Fighter, value: int) -> int:
    p.heal(value)
    p.heal(value)
    return p.health

@game.function
def hurt(p: Fighter, value: int) -> int:
    p.damage(value)
    return p.health

@game.function
def burn(p: Fighter) -> None:
    fighters.where(lambda other: other is not p).damage(100, by=p, cause=Cause.FIRE)

@game.function
def push(p: Fighter, x: int, y: int, z: int) -> None:
    p.push(Vec(x / 1000, y / 1000, z / 1000))

@game.function
def repel(p: Fighter) -> None:
    fighters.where(lambda other: other is not p).push_from(p, 2, lift=0.5, by=p)

@game.function
def attacker_kills(p: Fighter) -> int:
    return attacker.kills if (attacker := p.attacker) else -1

@game.function
def strip(p: Fighter) -> None:
    p.give(Item("cookie", keep=True))
    p.clear("dirt")
    p.tell(t"{p.count('dirt')} {p.count('stone')}")
    fighters.clear()

@game.function
def fire(p: Fighter, kind: int) -> None:
    if kind == 0:
        shoot(p, "snowball", speed=3)
    elif kind == 1:
        shoot(p, "fireball", data={"ExplosionPower": 1})
    else:
        explode(Pos(8, 64, 0), 2, by=p)
"""


class Fight(Demo):
    def __init__(self):
        super().__init__(built(GAME), 4)
        self.ann, self.bob, self.cy, self.judge = self.everyone
        for player, x in zip(self.everyone, (0, 2, 8, 40), strict=True):
            player.move_to(x + 0.5, 64, 0.5)
        self.run("tag P3 add demo.admin")
        self.run("gamerule natural_health_regeneration false")
        self.call("listen")
        self.tick(2)

    def news(self, ticks=1):
        self.tick(ticks)
        lines = [line[2:] for line in self.judge.chat if line.startswith("* ")]
        self.judge.chat.clear()
        return sorted(lines)


@pytest.fixture
def fight():
    return Fight()


def test_deaths_in_one_tick_each_have_their_killer_and_cause(fight):
    fight.run("damage P1 1 arrow by P0")
    fight.run("damage P0 1 player_attack by P1")
    fight.tick(30)
    for line in ("damage P0 99 fall", "damage P1 99 out_of_world", "kill P2"):
        fight.run(line)
    assert fight.news() == ["P0 by P1 FALL", "P1 by P0 VOID", "P2 OTHER"]
    assert fight.cy.chat[-1] == "released"


def test_lava_is_the_doing_of_whoever_has_just_poured_it_nearby(fight):
    for player, x in ((fight.cy, 10), (fight.ann, 2)):
        fight.run(f"item replace entity {player.name} weapon.mainhand with lava_bucket")
        player.look_at(x + 0.5, 64, 0.5)
        assert player.use_item()
        fight.tick()
    fight.tick_until(lambda: not fight.bob.alive)
    assert [line for line in fight.news() if line.startswith("P1")] == ["P1 by P0 FIRE"]
    fight.run("fill -5 64 -5 15 64 5 air")
    fight.bob.respawn()
    fight.bob.move_to(2.5, 64, 0.5)
    fight.news(200)
    fight.run("damage P1 99 lava")
    assert fight.news() == ["P1 FIRE"]


def test_a_blow_counts_for_one_life_and_ten_seconds_and_never_against_oneself(fight):
    fight.call("burn", fight.judge)
    assert fight.news() == ["P0 by P3 FIRE", "P1 by P3 FIRE", "P2 by P3 FIRE"]
    for player in fight.everyone[:3]:
        player.respawn()
    fight.tick(2)
    fight.run("kill P0")
    fight.run("damage P1 1 player_attack by P3")
    assert fight.news(190) == ["P0 OTHER"]
    assert fight.call("attacker_kills", fight.bob) == 3
    fight.tick(15)
    assert fight.call("attacker_kills", fight.bob) == -1
    fight.run("damage P2 1 player_attack by P3")
    fight.run("damage P2 99 player_explosion by P2")
    fight.run("damage P1 99 lava")
    assert fight.news() == ["P1 FIRE", "P2 by P3 EXPLOSION"]


def test_logging_out_is_reported_for_the_victim_and_is_no_kill_for_the_attacker(fight):
    fight.run("damage P1 1 player_attack by P0")
    fight.run("damage P2 1 player_attack by P0")
    fight.tick(5)
    fight.bob.leave()
    assert fight.news() == ["one flees from P0"]
    fight.ann.leave()
    fight.run("kill P2")
    assert fight.news() == ["P2 OTHER"]


def test_whoever_has_died_of_a_blow_does_not_also_escape_it(fight):
    fight.run("damage P1 1 player_attack by P0")
    fight.tick(2)
    fight.run("kill P1")
    assert fight.news() == ["P1 by P0 OTHER"]
    fight.bob.leave()
    assert fight.news(2) == []


def test_health_is_right_within_the_tick_and_reads_no_data_at_rest(fight):
    assert fight.call("hurt", fight.ann, value=13) == 7
    assert fight.call("weak") == 1
    fight.run("effect give P1 absorption 10 1")
    fight.tick(2)
    assert (fight.call("health", fight.bob), fight.bob.absorption) == (20, 8)
    before = fight.cost.entity_reads
    assert (fight.call("health", fight.ann), fight.cost.entity_reads) == (7, before)


def test_health_is_set_and_given_back_exactly(fight):
    for value in (1, 3, 2, 15, 19, 3, 20, 7, 8):
        assert fight.call("set_health", fight.ann, value=value) == value
        fight.tick(1)
        assert fight.call("health", fight.ann) == value
        fight.tick(1)
        assert fight.ann.health == pytest.approx(value, abs=1e-4)
    assert fight.call("heal_twice", fight.ann, value=3) == 14
    fight.tick(2)
    assert fight.ann.health == pytest.approx(14, abs=1e-4)
    assert fight.call("heal_twice", fight.ann, value=2**31 - 1) == 20
    assert fight.call("set_health", fight.ann, value=0) == 0
    assert not fight.ann.alive


def test_healing_lapses_when_a_player_logs_out_first(fight):
    fight.call("hurt", fight.ann, value=10)
    fight.call("heal_twice", fight.ann, value=3)
    fight.ann.leave()
    fight.tick(5)
    fight.ann.rejoin()
    fight.call("heal_twice", fight.bob, value=1)
    fight.tick(5)
    assert fight.ann.health == 10


@pytest.mark.parametrize("mode", ["survival", "adventure", "creative"])
def test_a_push_is_the_same_wherever_a_player_looks_and_leaves_nothing(fight, mode):
    ann = fight.ann
    fight.run(f"gamemode {mode} P0")
    for yaw, pitch, velocity in ((0, 0, (0, 1500, 0)), (137, -90, (-777, 5, 3210)), (-45, 33, (7000, -7000, 7000))):
        fight.run(f"rotate P0 {yaw} {pitch}")
        before = ann.entity.motion
        fight.call("push", ann, **dict(zip("xyz", velocity, strict=True)))
        assert math.dist(ann.entity.motion.minus(before), [part / 1000 for part in velocity]) < 0.004
    assert (ann.mode, ann.entity.slots, ann.chat) == (mode, {}, [])


def test_a_push_keeps_what_is_in_the_saddle_slot_and_gives_credit(fight):
    fight.run('item replace entity P1 saddle with knowledge_book[equippable={slot:"saddle"}]')
    before = fight.bob.item("saddle").save()
    fight.call("repel", fight.ann)
    assert (fight.bob.entity.motion.x, fight.bob.entity.motion.z) == pytest.approx((2, 0), abs=0.004)
    assert fight.bob.item("saddle").id == before["id"]
    assert fight.bob.item("saddle").enchantments == {}
    fight.run("damage P1 99 out_of_world")
    assert fight.news() == ["P1 by P0 VOID"]


def test_clearing_spares_only_what_players_keep(fight):
    for line in ("give P0 dirt 3", "give P0 stone 2", "item replace entity P0 armor.head with iron_helmet"):
        fight.run(line)
    fight.call("strip", fight.ann)
    assert fight.ann.chat == ["0 2"]
    assert [stack.id for stack in fight.ann.entity.slots.values()] == ["minecraft:cookie"]


def test_mobs_are_hit_and_die_with_their_fields(fight):
    for bounty in (1, 2, 3):
        fight.call("spawn", fight.ann, bounty=bounty)
    fight.tick()
    one, two, three = (f"@n[type=zombie,scores={{demo.Zombie.bounty={bounty}}}]" for bounty in (1, 2, 3))
    fight.run(f"damage {one} 4 magic by P0")
    assert fight.news() == ["P0 wounds 1 to 16"]
    fight.run(f"damage {two} 5 magic by P0")
    assert fight.news(3) == ["P0 wounds 2 to 15"]
    assert fight.call("horde", fight.bob, bounty=3) == 7
    assert fight.news() == ["3 bites P1 to 18"]
    for line in (f"damage {one} 99 magic by P0", f"damage {two} 99 magic by P1", f"kill {three}"):
        fight.run(line)
    fight.call("spawn", fight.ann, bounty=4)
    assert fight.news() == ["P0 earns 1, seen by 2", "P1 earns 2, seen by 2", "nobody earns 3"]
    assert fight.news(25) == []
    assert len(fight.entities("@e[type=zombie]")) == 1
    fight.call("horde", fight.bob, bounty=0)
    assert fight.news(2) == []
    fight.call("stop")
    assert fight.entities("@e[type=marker]") == []


def test_projectiles_land_on_blocks_players_and_mobs(fight):
    ann, cy = fight.ann, fight.cy
    fight.run("fill -3 64 6 3 67 6 stone")
    for item in ("snowball 9", "bow", "arrow 9"):
        fight.run(f"give P0 {item}")
    fight.bob.move_to(0.5, 64, -20)
    ann.throw("snowball", at=(0.5, 65.7, 6))
    assert fight.news(10) == ["P0 hits 0 65 6"]
    ann.throw("snowball", at=(0.5, 60, 0.5))
    assert fight.news(10) == ["P0 hits 0 63 0"]
    ann.throw("snowball", at=(8.5, 65.5, 0.5))
    assert fight.news(10) == ["P0 hits P2"]
    ann.shoot(at=(1.5, 65.6, 6))
    assert fight.news(10) == ["P0 hits 1 65 6"]
    ann.shoot(at=(8.5, 65.3, 0.5))
    assert fight.news(10) == ["P0 hits P2"]
    fight.call("spawn", cy, bounty=5)
    cy.look_at(*fight.entities("@e[type=zombie]")[0].position.plus(0, 1.3, 0))
    fight.call("fire", cy, kind=0)
    assert "P2 hits 5" in fight.news(10)
    assert fight.entities("@e[tag=demo.Impact]") == []


def test_fireballs_and_blasts_are_their_owners(fight):
    fight.bob.move_to(0.5, 64, 9.5)
    for player in (fight.bob, fight.cy):
        fight.call("set_health", player, value=2)
    fight.ann.look_at(0.5, 65, 9.5)
    fight.call("fire", fight.ann, kind=1)
    assert fight.news(15) == ["P1 by P0 PROJECTILE"]
    fight.call("fire", fight.ann, kind=2)
    assert fight.news(2) == ["P2 by P0 EXPLOSION"]


def test_a_launched_fireball_that_misses_is_removed_although_nothing_listens(fight):
    fight.call("stop")
    fight.ann.look_at(0.5, 200, 30)
    fight.call("fire", fight.ann, kind=1)
    fight.tick(100)
    assert fight.entities("@e[type=!player]") == []
