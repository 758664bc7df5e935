"""A game that is uninstalled, or loses arenas, leaves the owner's world as it found it."""

from pathlib import Path

import pytest

from support import snapshots
from support.arenas import POLL, RECOVERY, Arenas, belongings, said
from support.builds import built

GAMES = Path(__file__).parent / "games"
NO_KIT = """
    class Visitor(Player):
        visits: int = saved(0)

    @game.function
    def visit(player: Visitor) -> None:
        player.visits += 1
"""
NO_STATE = "@game.function\ndef greet() -> None: command('say hello')"


def sky(server):
    columns = server.world.overworld._columns.items()
    return {(x, y, z) for (x, z), c in columns for y, block in c.items() if x > 0 and y >= 208 and not block.is_air}


def count(server, block, *corners):
    xs, ys, zs = (range(low, high + 1) for low, high in zip(*corners, strict=True))
    return sum(server.block(x, y, z).startswith(f"minecraft:{block}") for x in xs for y in ys for z in zs)


ISLAND, GOLD, IRON = ((10, 95, 10), (30, 105, 30)), ((60, 64, 60), (64, 64, 64)), ((80, 64, 60), (84, 64, 64))


@pytest.fixture
def old_world(start_server):
    """The first release made it. Duel and its rival share a plot, and the rival's backup lies in the air of Duel's.

    Ann and Bob are playing on Duel's island, and Cy and Dan on its iron map. Its third arena has a plot.
    """
    server = start_server()
    snapshots.restore(server, (GAMES.parents[1] / "worlds" / "sites.mcfunction").read_text("utf-8"))
    return server


def upgrade(server, *packs, absent=()):
    players = server.players
    server.restart(*packs)
    for player in players:
        if player.name not in absent:
            player.rejoin()
    server.tick(80)
    return players


def test_old_sites_that_overlap_no_longer_spoil_each_other(old_world, duel_pack, rival_pack):
    server = old_world
    duel, rival = Arenas(server, "duel"), Arenas(server, "rival")
    ann, bob, *_ = upgrade(server, duel_pack, rival_pack)
    for _ in range(2):
        assert (count(server, "grass_block", *ISLAND), count(server, "gold_block", *ISLAND)) == (16, 0)
        duel.start(ann, bob)
        duel.do("abort", arena=1)
        server.tick(20)
    duel.do("delete", arena=1)
    server.tick(20)
    rival.start(ann, bob)
    server.run("setblock 60 64 60 air")
    rival.do("abort", arena=1)
    server.tick(20)
    assert count(server, "gold_block", *GOLD) == 25
    assert server.block(8192, 208, 8704) == "minecraft:stone"  # The plot that they share.

    for game in (duel, rival):
        game.call("uninstall")
    server.tick(100)
    assert (sky(server), server.storage("mgc:registry"), server.world.scoreboard.objectives) == (set(), {}, {})


def test_the_sites_of_a_pack_that_is_not_upgraded_yet_are_spared(old_world, duel_pack):
    server = old_world
    upgrade(server, duel_pack)
    assert count(server, "gold_block", *ISLAND) == 0
    Arenas(server, "duel").call("uninstall")
    server.tick(100)
    assert "duel.state" not in server.world.scoreboard.objectives
    assert count(server, "gold_block", (8192, 208, 8960), (8196, 208, 8964)) == 25
    assert len(sky(server)) == 25 + 81
    assert server.storage("mgc:registry")["version"] == 1


@pytest.mark.parametrize("later", ["one arena", "no kit", "no state"])
def test_a_build_with_fewer_arenas_clears_up_after_the_first_release(old_world, build_game, later):
    server = old_world
    if later == "one arena":
        pack = build_game(GAMES / "duel.py", arenas=1)
    else:
        pack = built(NO_KIT if later == "no kit" else NO_STATE, namespace="duel")
    *_, cy, _ = everyone = upgrade(server, pack, absent=("Dan",))
    server.restart()
    for player in everyone:
        player.rejoin()
    server.tick(40)
    for player in everyone:
        assert (player.count("diamond"), player.count("stick"), player.position.block) == (3, 0, (0, 64, 0))
        assert not {"mgc.playing", "duel.away"} & set(player.entity.tags)
    assert (cy.entity.item_in(103).id, len(cy.effects)) == ("minecraft:iron_helmet", 1)
    assert server.run("experience query Cy levels").value == 7
    assert (count(server, "iron_block", *IRON), count(server, "grass_block", *ISLAND)) == (25, 16)
    assert {place for place in sky(server) if place[2] >= 9216} == set()
    assert count(server, "gold_block", (8192, 208, 8960), (8196, 208, 8964)) == 25  # The rival's.
    assert (server.world.overworld.forced, server.world.scoreboard.teams) == (set(), {})
    assert server.run("gamerule keep_inventory").value == 0


def test_a_build_without_the_kit_gives_all_back_and_the_kit_can_return(duel, server, duel_pack):
    duel.plot(countdown=0)
    ann, bob = duel.connect("Ann", "Bob")
    for command in (
        "give Ann diamond 2304",
        "item replace entity Ann weapon.offhand with shield",
        "item replace entity Ann enderchest.26 with emerald 5",
        "spawnpoint Ann 7 64 7",
        "gamemode creative Bob",
    ):
        assert server.run(command).success
    before = (belongings(ann), ann.spawn_point)
    duel.start(ann, bob)
    server.run("spawnpoint Ann 9 64 9")
    server.run("execute at Ann run summon oak_boat ~2 ~ ~")
    server.run("give Ann gold_ingot[custom_data={duel:{keep:true}}]")
    server.tick(20)
    bob.leave()
    server.reload(built(NO_KIT, namespace="duel"))
    server.tick(40)
    assert (sky(server), server.entities("@e[type=!player]")) == (set(), [])
    assert server.storage("mgc:registry")["sites"] == []
    server.run("clear Ann gold_ingot")
    assert not duel.call("uninstall", ann).success
    server.tick(2 * POLL)
    assert (belongings(ann), ann.spawn_point) == before
    assert [(stack.id, stack.count) for stack in ann.ender_chest] == [("minecraft:emerald", 5)]

    server.reload(duel_pack)
    duel.do("install")
    duel.reconnect(bob)
    assert (bob.mode, duel.field("exists"), duel.field("start_point.placed")) == ("creative", 0, 0)
    duel.start(ann, bob, arena=duel.plot(countdown=0))


def test_a_build_without_the_kit_gives_food_back_and_nobody_heals_meanwhile(duel, server):
    duel.plot(countdown=0)
    own = [(7.0, 6, 0.0), (13.5, 17, 9.0), (20.0, 20, 5.0), (3.0, 14, 14.0), (20.0, 20, 20.0)]
    everyone = duel.crowd(len(own))
    for player, vitals in zip(everyone, own, strict=True):
        player.entity.health, player.entity.food, player.entity.saturation = vitals
    server.run("effect give P0 hunger 100")
    duel.start(*everyone)
    for player in everyone[3:]:
        player.entity.food, player.entity.saturation = 4, 0.0
    server.reload(built(NO_KIT, namespace="duel"))
    server.tick(30)
    everyone[1].leave()
    server.tick(20)
    everyone[1].rejoin()
    server.tick_until(lambda: not any("duel.healed" in player.tags for player in everyone), within=200)
    for player, (health, food, saturation) in zip(everyone, own, strict=True):
        assert (player.health, player.food) == (health, food)
        assert saturation - 1 <= player.saturation <= saturation
    assert [list(player.effects) for player in everyone] == [["hunger"], [], [], [], []]


def test_one_uninstall_winds_the_game_down_however_long_that_takes(duel, server):
    duel.plot(countdown=0)
    ann, bob, cat = everyone = duel.connect("Ann", "Bob", "Cat")
    server.run("give @a diamond 3")
    server.run("execute in the_nether run tp Cat 900 64 900")
    server.tick(2)
    duel.do("place/greeter", cat)
    duel.start(*everyone)
    cat.leave()
    assert not duel.call("uninstall").success
    assert "is winding down" in server.log[-1]
    server.tick(100)
    assert (sky(server), server.world.entities.keys()) == (set(), {ann.entity.uuid, bob.entity.uuid})
    assert duel.call("create", ann, name="Late").value == 0
    assert not duel.call("join", ann, arena=1).value
    assert said(ann, "winding down for good")

    server.restart()
    server.tick(5)
    logged = len(server.log)
    server.tick(100)
    assert server.log[logged:] == []
    duel.reconnect(ann)
    server.tick(1100)
    assert not said(ann, "is uninstalled")
    (op,) = duel.connect("Op")
    assert not said(op, "set it up")
    op.leave()
    cat.rejoin()
    server.tick(RECOVERY)
    assert said(ann, "Duel is uninstalled")
    assert [player.count("diamond") for player in everyone] == [3, 3, 3]
    server.reload()
    assert (server.world.scoreboard.objectives, server.storage("duel:mgc")) == ({}, {})
    assert all(not level.forced for level in server.world.levels.values())
    assert "duel:install" in server.log[-1]

    assert duel.do("install") == 1
    duel.start(ann, cat, arena=duel.plot(countdown=0))
    cat.leave()
    duel.call("uninstall")
    duel.do("install")
    duel.reconnect(cat)
    server.tick(60)
    assert (duel.field("exists"), duel.own_map()) == (1, 2)
