"""Deaths in an arena: who gets the credit, the wait, the protection and the player's things."""

from pathlib import Path

import pytest

from support.arenas import POLL, Arenas, said

GAME = Path(__file__).parent / "games/lives.py"


class Brawl(Arenas):
    def __init__(self, server):
        super().__init__(server, "brawl")
        self.ann, self.bob, self.cy = self.connect("Ann", "Bob", "Cy")
        self.plot(countdown=1, minimum_players=3)
        self.join(self.ann, self.bob, self.cy)
        server.run("damage Cy 1 player_attack by Ann")
        server.tick_until(self.is_playing)
        server.tick(2)

    def kill(self, player):
        self.server.run(f"kill {player.name}")
        self.server.tick(2)
        player.respawn()
        self.server.tick(2)


@pytest.fixture
def brawl(build_game, start_server):
    return Brawl(start_server(build_game(GAME, arenas=1)))


def test_the_dead_watch_a_countdown_and_come_back_with_their_things(brawl):
    ann, server = brawl.ann, brawl.server
    for line in ("give Ann stone 70", "give Ann iron_helmet", "item replace entity Ann armor.head with golden_helmet"):
        server.run(line)
    brawl.kill(ann)
    assert (ann.mode, ann.subtitle, server.entities("@e[type=item]")) == ("spectator", "Respawning in 2", [])
    server.tick(30)
    assert (ann.mode, ann.subtitle, said(ann, "Back")) == ("spectator", "Respawning in 1", False)
    server.tick(10)
    assert (ann.mode, ann.chat.count("Back"), ann.position.x) == ("survival", 1, brawl.spot("start_point")[0] + 3)
    assert (ann.count("stone"), ann.count("iron_helmet")) == (70, 1)
    assert ann.item("armor.head").id == "minecraft:golden_helmet"
    brawl.kill(ann)
    server.tick(50)
    assert (ann.mode, ann.chat.count("Back")) == ("spectator", 1)


def test_protection_ends_in_time_or_at_an_attack(brawl):
    ann, bob, server = brawl.ann, brawl.bob, brawl.server
    brawl.kill(ann)
    brawl.kill(bob)
    server.tick(42)
    server.run("damage Bob 5 player_attack by Ann")
    server.run("damage Ann 5 player_attack by Cy")
    assert (ann.health, bob.health) == (15, 20)
    server.tick(60)
    server.run("damage Bob 5 magic")
    assert bob.health == 15


def test_the_wait_outlasts_a_short_absence_and_a_second_death_but_not_the_round(brawl):
    ann, bob, server = brawl.ann, brawl.bob, brawl.server
    brawl.kill(ann)
    ann.leave()
    server.tick(10)
    brawl.reconnect(ann)
    assert ann.mode == "spectator"
    server.tick(40)
    assert ann.mode == "survival"
    brawl.kill(bob)
    brawl.set_score(bob, "Brawler.lives", 5)
    brawl.kill(bob)
    server.tick(45)
    assert (bob.mode, bob.chat.count("Back")) == ("survival", 1)
    brawl.kill(bob)
    bob.leave()
    brawl.do("abort", arena=1)
    brawl.reconnect(bob)
    server.tick(10)
    for player in (ann, bob):
        assert (player.mode, player.effects, brawl.score(player, "mgc.Member._arena_deaths")) == ("survival", {}, 0)
    assert not any(server.storage("brawl:mgc")["saved"].get("death_drops", {}))


def test_the_fence_s_void_credits_a_blow_from_this_round_only(brawl):
    server, (x, y, z) = brawl.server, brawl.spot("start_point")
    server.run("damage Bob 1 player_attack by Ann")
    for player in (brawl.bob, brawl.cy):
        player.move_to(x, y - 12, z)
    server.tick(80)
    assert said(brawl.ann, "Bob died by Ann: VOID")
    assert said(brawl.ann, "Cy died: VOID")


def test_leaving_is_an_escape_and_whoever_has_left_is_no_killer(brawl):
    brawl.server.run("damage Bob 1 player_attack by Ann")
    brawl.server.run("damage Cy 1 player_attack by Bob")
    brawl.server.tick(2)
    brawl.leave(brawl.bob)
    brawl.server.run("kill Cy")
    brawl.server.tick(POLL)
    assert said(brawl.ann, "Bob fled")
    assert said(brawl.ann, "Cy died: OTHER")


def test_a_death_in_the_tick_of_a_logout_counts_once(brawl):
    ann, bob, server = brawl.ann, brawl.bob, brawl.server
    server.run("damage Bob 1 player_attack by Ann")
    server.tick(2)
    server.run("kill Bob")
    bob.leave()
    server.tick(5)
    brawl.reconnect(bob)
    assert said(ann, "Bob fled") and not said(ann, "Bob died by")
    bob.respawn()
    server.tick(2)
    brawl.kill(bob)
    assert said(ann, "Bob died:")


def test_reeling_a_player_in_earns_the_credit(brawl):
    ann, bob, server = brawl.ann, brawl.bob, brawl.server
    bob.move_to(*ann.position.plus(0, 0, 3))
    brawl.cy.move_to(*ann.position.plus(4, 0, 0))
    server.run("item replace entity Ann weapon.mainhand with fishing_rod")
    ann.look_at(*bob.position.plus(0, 1.4, 0))
    for _ in range(2):
        ann.use_item()
        server.tick(10)
    brawl.kill(bob)
    assert said(ann, "Bob died by Ann")


def test_a_bucket_is_dammed_at_the_margin_of_a_game_without_a_building(brawl):
    server = brawl.server
    x, y, z = (brawl.field(f"_map.margin.area.{axis}") for axis in "xyz")
    server.run("give Bob water_bucket")
    server.tick(11)
    assert server.run(f"setblock {x + 12} {y} {z + 12} water").success
    server.tick(20)
    assert [server.block(x + 12, y - n, z + 12) for n in (1, 2)] == ["minecraft:structure_void", "minecraft:air"]
    brawl.do("abort", arena=1)
    brawl.wait_for_blocks()
    server.tick(2)
    assert [server.block(x + 12, y - n, z + 12) for n in range(3)] == ["minecraft:air"] * 3


def test_a_time_in_seconds_is_refused(mistakes):
    (found,) = mistakes("respawns = Respawns(delay=2.5)")
    assert "whole number of ticks" in found.message and "seconds(2.5)" in found.hint


def test_the_run_of_a_death_s_handler_ends_when_the_victim_leaves(brawl):
    for victim in ("Bob", "Cy"):
        brawl.server.run(f"damage {victim} 99 player_attack by Ann")
    brawl.server.tick(2)
    brawl.leave(brawl.bob)
    brawl.server.tick(30)
    assert brawl.ann.chat.count("Mourned") == 1


def test_a_fireball_does_not_leave_an_op_s_own_map(build_game, start_server):
    game = Arenas(start_server(build_game(GAME, arenas=1)), "brawl")
    server, (ann, bob) = game.server, game.connect("Ann", "Bob")
    game.start(ann, bob, arena=game.own_map(countdown=1, **{"kit/bounds_radius": 16}))
    server.run("setblock 0 65 65 oak_planks")
    bob.move_to(5, 64, 40)
    ann.look_at(0.5, 65.6, 65)
    game.do("fire", ann)
    server.tick(5)
    assert len(server.entities("@e[type=fireball]")) == 1
    server.tick(25)
    assert (server.entities("@e[type=fireball]"), server.block(0, 65, 65)) == ([], "minecraft:oak_planks")
