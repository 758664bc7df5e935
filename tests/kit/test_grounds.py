"""A round has its chunks, and leaves nothing behind but the world's own."""

import pytest

from support.arenas import POLL, Arenas
from support.builds import built

HUNT = """
    class Beast(Entity):
        kind = "cow"

    @game.arena
    class Hunt(Arena[Member]):
        mode = "survival"
        minimum_players = 1
        countdown = 0
        den = Landmark(on_plot=Pos(38, 1, 38))
        beasts = Entities(Beast)
        is_paying: bool = setting(False)

        async def play(self) -> None:
            self.players.tell(t"Spawned: {int(self.beasts.spawn(self.den).present)}")
            self.players.give("emerald", 9)
            await until(lambda: self.is_paying)
            for p in self.players.where(lambda p: p.alive):
                p.give("diamond")
                await sleep(20)
            await forever()
"""
BROUGHT = (
    "tnt ~ ~ ~ {fuse:400}",
    'oak_chest_boat ~ ~ ~ {Items:[{Slot:0b,id:"emerald"}]}',
    "minecart ~ ~ ~",
    'pig ~ ~ ~ {Passengers:[{id:"zombie",equipment:{head:{id:"emerald"}}}]}',
    "armor_stand ~ ~ ~",
    'item ~ ~ ~ {Item:{id:"emerald"}}',
    "experience_orb ~ ~ ~",
)


@pytest.fixture
def hunt(start_server):
    return Arenas(start_server(built(HUNT, arenas=2)), "demo")


def things(server):
    return {entity for entity in server.world.entities.values() if entity.short_kind != "player"}


def forced(server):
    return set(server.world.overworld.forced)


def field(hunt, den=(4, 64, 44), corners=False, saved=False):
    arena = hunt.own_map()
    hunt.place(arena, den=den)
    if corners:
        hunt.place(arena, first_corner=(-12, 60, 15), second_corner=(40, 70, 60))
    if saved:
        hunt.do("save_map", arena=arena)
        hunt.wait_for_blocks(arena)
    return arena


def summon(server, at, *what):
    for line in what:
        assert server.run(f"execute positioned {at[0]} {at[1]} {at[2]} run summon {line}").success, line


@pytest.mark.parametrize("ground", ["points", "corners", "saved map", "plot"])
def test_all_that_a_round_brings_goes_and_nothing_else(hunt, ground):
    server = hunt.server
    hunt.plot() if ground == "plot" else field(hunt, corners=ground != "points", saved=ground == "saved map")
    ann, outsider = hunt.connect("Ann", "Outsider")
    x, y, z = hunt.spot("start_point")
    outsider.move_to(x - 10, y, z)
    server.tick(2)
    summon(server, (x + 3, y, z + 3), "item_frame ~ ~ ~", "armor_stand ~ ~ ~", "sheep ~ ~ ~", "oak_boat ~ ~ ~")
    if ground != "plot":
        summon(server, (x, y, z), 'item ~ ~ ~ {Item:{id:"diamond"}}')
        summon(server, (150, 64, 40), "chicken ~ ~ ~")
    outsider.move_to(0, 64, -400)  # Nothing keeps the arena loaded now.
    server.tick(2)
    own = things(server)

    hunt.start(ann)
    outsider.move_to(x - 10, y, z)
    server.tick(30)
    before = things(server)
    summon(server, (x - 9, y, z), "oak_boat ~ ~ ~", "wolf ~ ~ ~")
    server.run("execute as @e[type=wolf] run data modify entity @s Owner set from entity Outsider UUID")
    server.run(f"tp @e[type=wolf] {x} {y} {z - 1}")
    server.run(f"tp @e[type=chicken] {x} {y} {z + 1}")
    hunt.do("place/menu", ann)
    own |= things(server) - before
    summon(server, (x + 5, y, z), *BROUGHT)
    ann.drop()
    server.tick(25)
    server.run("ride @e[type=sheep,limit=1] mount @e[type=minecart,limit=1]")
    summon(server, (x + 5, y, z), *BROUGHT, "arrow ~ ~ ~", "falling_block ~ ~ ~", "area_effect_cloud ~ ~ ~")
    hunt.do("abort", arena=1)
    hunt.wait_for_blocks()
    server.tick(3)
    assert things(server) == own
    assert all(entity.alive and entity.position.y >= 64 for entity in own)
    assert forced(server) == set()
    assert not [name for name in server.world.scoreboard.objectives if "seen" in name]


def test_what_a_leaver_left_goes_too_and_so_does_what_a_new_build_finds(hunt):
    server = hunt.server
    field(hunt)
    ann, bob = hunt.connect("Ann", "Bob")
    hunt.configure(minimum_players=2)
    hunt.start(ann, bob)
    ann.drop()
    hunt.leave(ann)
    summon(server, (5, 64, 40), "tnt ~ ~ ~", "slime ~ ~ ~ {Size:3}")
    (slime,) = server.entities("@e[type=slime]")
    server.reload(built(HUNT.replace("9)", "8)"), arenas=2))
    server.tick(45)
    assert (things(server), forced(server), slime.data["Size"]) == (set(), set(), 0)


def test_play_starts_with_its_chunks_and_shares_them(start_server):
    server = start_server(built(HUNT, arenas=2), built(HUNT, arenas=1, namespace="other"))
    ours, theirs = Arenas(server, "demo"), Arenas(server, "other")
    for game in (ours, ours, theirs):
        field(game, den=(2000, 64, 2000))
    server.run("forceload add 2016 2000")
    den, owners = (125, 125), (126, 125)
    players = ours.connect("Ann", "Bob", "Cy")
    rounds = ((ours, 1), (ours, 2), (theirs, 1))
    for (game, arena), player in zip(rounds, players, strict=True):
        game.start(player, arena=arena)
        assert "Spawned: 1" in player.chat
    server.reload()
    for game, arena in rounds:
        assert {den, owners} <= forced(server)
        game.do("abort", arena=arena)
        server.tick(POLL)
    assert (forced(server), server.storage("mgc:registry")["chunks"]) == ({owners}, {})


def test_what_loads_around_a_player_who_respawns_far_away_stays(hunt):
    server, (ann, bob) = hunt.server, hunt.connect("Ann", "Bob")
    server.run("tp Ann 3000 64 3000")
    server.tick(3)
    for command in ("spawnpoint Ann 3000 64 3000", "summon cow 3002 64 3000", "tp Ann 0 64 0"):
        assert server.run(command).success
    (cow,) = server.entities("@e[type=cow]")
    hunt.start(ann, bob, arena=hunt.plot())
    assert not cow.loaded
    server.run("kill Ann")
    ann.respawn()
    server.run("forceload add 3000 3000")
    server.tick_until(lambda: cow.loaded)
    hunt.do("leave", ann)
    hunt.do("abort", arena=1)
    server.tick(40)
    assert cow.alive and cow.position.y == 64


def test_a_pet_whose_owner_is_offline_stays(hunt):
    server, (ann, bob) = hunt.server, hunt.connect("Ann", "Bob")
    hunt.place(hunt.own_map(), den=(0, 64, 45))
    hunt.start(ann)
    server.run("summon wolf 2 64 40")
    (wolf,) = server.entities("@e[type=wolf]")
    bob.move_to(3, 64, 40)
    bob.tame(wolf)
    bob.leave()
    server.tick(20)
    hunt.do("abort", arena=1)
    server.tick(40)
    assert wolf.alive and wolf.position.y == 64


def test_a_boat_that_logs_out_of_a_plot_unseen_goes_whoever_placed_it(hunt):
    server, (ann,) = hunt.server, hunt.connect("Ann")
    hunt.start(ann, arena=hunt.plot())
    server.run("execute at Ann run summon oak_boat ~1 ~ ~")
    ann.interact(server.entities("@e[type=oak_boat]")[0])
    assert ann.vehicle
    ann.leave()
    server.tick(100)
    hunt.reconnect(ann)
    server.tick(20)
    assert not [entity for entity in server.world.entities.values() if entity.short_kind == "oak_boat"]


def test_what_someone_throws_beyond_the_bounds_is_fetched_back_with_them(hunt):
    server, (ann, bob) = hunt.server, hunt.connect("Ann", "Bob")
    hunt.start(ann, arena=hunt.plot())
    bob.move_to(5000, 64, 5020)
    server.tick(21)
    ann.move_to(5000, 64, 5000)
    assert ann.drop()
    server.tick_until(lambda: ann.position.y > 200)
    assert [item.position.y > 200 for item in server.entities("@e[type=item]")] == [True]


def test_a_boat_that_someone_gets_into_beyond_the_bounds_goes_as_they_are_fetched_back(hunt):
    server, (ann,) = hunt.server, hunt.connect("Ann")
    hunt.start(ann, arena=hunt.plot())
    server.run("give Ann oak_boat")
    ann.move_to(5000, 64, 5000)
    server.tick(2)
    server.run("execute at Ann run summon oak_boat")
    assert server.run("ride Ann mount @n[type=oak_boat]").success
    server.tick_until(lambda: ann.position.y > 200)
    assert "oak_boat" not in [thing.short_kind for thing in things(server)]


def test_what_a_round_has_left_in_a_chunk_that_unloads_goes_when_that_loads(hunt):
    server, (ann, bob) = hunt.server, hunt.connect("Ann", "Bob")
    hunt.start(ann, arena=hunt.plot())
    bob.move_to(5000, 64, 5020)
    server.tick(21)
    ann.move_to(5000, 64, 5000)
    server.run("execute at Ann run summon oak_chest_boat ~1 ~ ~")
    (boat,) = server.entities("@e[type=oak_chest_boat]")
    server.run("execute as Ann run function demo:leave")
    bob.move_to(0, 64, 0)
    server.tick_until(lambda: not boat.loaded)
    hunt.do("abort", arena=1)
    server.tick(40)
    assert boat.alive
    bob.move_to(5000, 64, 5020)
    server.tick(60)
    assert not boat.alive


@pytest.mark.parametrize("how", ["dying", "throwing"])
def test_what_someone_drops_far_away_before_they_vanish_goes_when_that_chunk_loads(hunt, how):
    server, (ann, bob) = hunt.server, hunt.connect("Ann", "Bob")
    hunt.start(ann, arena=hunt.plot())
    ann.move_to(5000, 64, 5000)
    server.tick(2)
    if how == "dying":
        server.run("kill Ann")
        ann.respawn()
    else:
        assert ann.drop()
        server.tick()
        ann.move_to(9000, 64, 5000)
    (emeralds,) = (thing for thing in things(server) if thing.short_kind == "item")
    server.tick_until(lambda: not emeralds.loaded)
    hunt.do("abort", arena=1)
    server.tick(40)
    assert emeralds.alive
    bob.move_to(5000, 64, 5020)
    server.tick(60)
    assert not emeralds.alive


def test_moving_a_point_in_a_round_does_not_make_its_latest_things_the_worlds(hunt):
    server, (ann, op) = hunt.server, hunt.connect("Ann", "Builder")
    hunt.start(ann, arena=hunt.plot())
    server.tick(21)
    server.run("execute at Ann run summon minecart ~1 ~ ~")
    hunt.do("set/return_point", op, arena=1)
    server.tick(40)
    hunt.do("abort", arena=1)
    hunt.wait_for_blocks(1)
    server.tick(40)
    assert not [thing for thing in things(server) if thing.short_kind == "minecart"]


def test_a_loop_that_waits_gives_nothing_to_someone_who_has_left_before_their_turn(hunt):
    server, both = hunt.server, hunt.connect("Ann", "Bob")
    hunt.start(*both, arena=hunt.plot())
    hunt.do("set/is_paying", arena=1, value=1)
    server.tick(2)
    (waiting,) = (player for player in both if not player.count("diamond"))
    server.run(f"execute as {waiting.name} run function demo:leave")
    server.tick(40)
    assert sorted(player.count("diamond") for player in both) == [0, 1]
