"""Worlds that a release saved in the middle of play, opened by today's build."""

import math
from pathlib import Path

import pytest

from mgc.base import bundled
from mgc.frontend import outline
from support import snapshots
from support.apocalypse import Wasteland, formula, is_close
from support.arenas import POLL, Arenas
from support.uhc import Uhc

WORLDS = Path(__file__).parent


def each_world_of(*games):
    files = [file for game in games for file in sorted(WORLDS.glob(f"{game}-*.mcfunction"))]
    return pytest.mark.parametrize("file", files, ids=lambda file: file.stem)


@pytest.fixture
def game(file):
    return file.stem.partition("-")[0]


@pytest.fixture
def server(file, game, build_game, start_server):
    server = start_server()
    snapshots.restore(server, file.read_text("utf-8"))
    players = server.players
    server.restart(build_game(game, **({"arenas": 1} if game in ("zombie_hunt", "murder", "stomp") else {})))
    for player in players:
        player.rejoin()
    server.tick(60)
    return server


def assert_all_is_given_back(server):
    for player in server.players:
        assert [(stack.id, stack.count) for stack in player.inventory] == [("minecraft:diamond", 3)]
        assert (player.mode, player.effects, player.position.block) == ("survival", {}, (0, 64, 0))
    assert not server.world.scoreboard.teams and not server.world.boss_bars
    assert all(server.world.rules[rule] for rule in ("locator_bar", "natural_health_regeneration"))


@pytest.mark.parametrize("name", bundled.games())
def test_a_world_is_kept_for_each_layout(name):
    game, _ = outline(bundled.games()[name])
    assert len(list(WORLDS.glob(f"{name}-*.mcfunction"))) == game.layout


@each_world_of("zombie_hunt", "murder", "stomp")
def test_the_round_ends_and_its_arena_and_setting_stay(server, game):
    assert_all_is_given_back(server)
    arenas, ann = Arenas(server, game), server.players[0]
    ann.interact(*server.entities("@e[type=interaction]"))
    server.tick(POLL)
    assert any("Old Yard" in button.label for button in ann.dialog.buttons)
    arenas.join(*server.players)
    assert 20 < server.tick_until(arenas.is_playing) <= 60
    assert math.dist(ann.position, (0, 64, 40)) < 40


@each_world_of("zombie_hunt", "uhc")
def test_the_ender_chest_that_a_guest_still_had_stays_theirs(file, game, build_game, start_server):
    server = start_server()
    snapshots.restore(server, file.read_text("utf-8"))
    server.run("item replace entity @a enderchest.26 with emerald 5")
    ann, *_ = server.players
    server.restart(build_game(game, **({} if game == "uhc" else {"arenas": 1})))
    ann.rejoin()
    server.tick(300)
    if game == "uhc":
        assert [stack.id for stack in ann.entity.slots.values()] == ["minecraft:knowledge_book"]
        Uhc(server).do("destroy_lobby")
        server.tick(40)
    assert sorted((stack.id, stack.count) for stack in ann.entity.slots.values()) == [
        ("minecraft:diamond", 3),
        ("minecraft:emerald", 5),
    ]


@each_world_of("zombie_hunt")
def test_points_stay(server):
    assert Arenas(server, "zombie_hunt").score(server.players[0], "Hunter.points") == 4321


@each_world_of("stomp")
def test_a_giver_still_gives(server):
    stomp, bob = Arenas(server, "stomp"), server.players[1]
    bob.move_to(5.5, 64, 0.5)
    server.tick(2 * POLL)
    assert stomp.do("hearts/get", bob) == 7


@each_world_of("uhc")
def test_the_match_ends_and_its_controller_and_setting_stay(server):
    uhc, ann = Uhc(server), server.players[0]
    uhc.reach("lobby")
    uhc.trigger(ann, "admin")
    assert ann.dialog
    uhc.do("show_settings", ann)
    assert "border_start = 200" in "".join(ann.chat)
    uhc.do("destroy_lobby")
    uhc.reach("closed")
    server.tick(40)
    assert_all_is_given_back(server)
    assert uhc.border().size == 59_999_968


@each_world_of("zones")
def test_the_door_still_follows_its_zone(server):
    (ann,) = server.players
    for x, block in ((0, "air"), (20, "gold_block"), (0, "air")):
        ann.move_to(x, 64, 0)
        server.tick(20)
        assert server.block(10, 65, 0) == f"minecraft:{block}"


@each_world_of("apocalypse")
def test_the_crater_radiates_and_the_tower_reaches_the_tuned_radio(server):
    land, (ann,) = Wasteland(server), server.players
    assert is_close(land.reading(ann), formula(math.dist(ann.position, (100.5, 64, 0.5))))
    ann.use_block(1, 64, 0)
    server.tick_until(lambda: "[Radio 3.55] old news " in ann.chat, within=60)
