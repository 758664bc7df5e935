"""A world outlives the build that saved it."""

from support.arenas import POLL, RECOVERY, belongings, said


def report(duel, player):
    duel.do("report", player)
    return player.chat[-1]


def stored(server):
    """Without what command blocks, if the build has them, note about themselves."""
    return {key: value for key, value in server.storage("duel:mgc").items() if key != "blocks"}


def test_scores_items_and_arenas_outlast_added_reordered_and_renamed_fields(duel, server, later_pack):
    duel.plot("Yard", countdown=0, length=2)
    duel.own_map("Mine")
    duel.do("set/prize", value=3)
    ann, bob, cat = everyone = duel.connect("Ann", "Bob", "Cat")
    server.run("give Cat diamond 3")
    duel.set_score(cat, "Fighter.wins", 4)
    duel.set_score(cat, "Fighter.losses", 5)
    duel.start(*everyone)
    cat.leave()
    duel.leave(bob)
    start = duel.spot("start_point")

    server.restart(later_pack)
    duel.reconnect(ann, bob)
    server.reload()
    duel.reconnect(cat)
    (dan,) = duel.connect("Dan")
    assert [report(duel, player) for player in (ann, cat, dan)] == [
        f"{fields}, best Ann, prize 27" for fields in ("100 0 7", "400 5 7", "0 0 7")
    ]
    assert (ann.count("gold_ingot"), [(stack.id, stack.count) for stack in cat.inventory]) == (
        3,
        [("minecraft:diamond", 3)],
    )
    duel.join(cat, arena=2)
    assert cat.sidebar.lines[0] == "Map: Mine"
    assert duel.field("length", 2) == 30
    duel.start(ann, bob)
    assert ann.position == start
    assert 3 * 20 - POLL <= duel.finish() <= 3 * 20


def test_a_new_build_ends_a_round_and_undoes_what_its_code_no_longer_knows(duel, server, later_pack):
    duel.plot(countdown=0)
    ann, bob, cat, dan = duel.connect("Ann", "Bob", "Cat", "Dan")
    server.run("give @a diamond 3")
    home, before = ann.position, belongings(ann)
    duel.start(ann, bob)
    duel.own_map()
    duel.join(cat, arena=duel.own_map("Beyond the new build's two"))
    x, y, z = (int(value) for value in duel.spot("start_point"))
    ann.mine(x + 1, y - 1, z)
    bob.leave()

    server.reload(later_pack)
    duel.reconnect(bob)
    duel.wait_for_blocks()
    for player in (ann, bob, cat):
        assert (player.position, belongings(player), player.sidebar) == (home, before, None)
    assert said(ann, "[Duel] The game has been updated")
    assert (server.world.boss_bars, server.run("gamerule keep_inventory").value) == ({}, 0)
    assert server.storage("mgc:registry")["colours"] == {}
    assert server.block(x + 1, y - 1, z) == "minecraft:stone"
    duel.start(ann, dan)


def test_an_older_build_leaves_a_newer_world_alone(duel, server, duel_pack, later_pack):
    duel.own_map()
    (ann,) = duel.connect("Ann")
    duel.set_score(ann, "Fighter.wins", 2)
    server.reload(later_pack)
    before = stored(server)

    server.reload(duel_pack)
    assert said(ann, "a newer version of it has saved this world")
    for function, arguments in {"delete": {"arena": 1}, "join": {"arena": 1}, "uninstall/force": {}}.items():
        assert not duel.call(function, ann, **arguments).success
        assert "a newer version" in ann.chat[-1]
    server.tick(20)
    assert stored(server) == before

    server.reload(later_pack)
    assert report(duel, ann).startswith("200 ")
    duel.join(ann)


def test_uninstalling_waits_for_absent_players_and_then_leaves_nothing(duel, server):
    duel.own_map(countdown=0)
    ann, bob, cat = everyone = duel.connect("Ann", "Bob", "Cat")
    server.run("give @a diamond 3")
    for function in ("admin", "place/menu", "place/greeter"):
        duel.do(function, ann)
    duel.start(*everyone)
    cat.leave()
    assert not duel.call("uninstall", ann).success
    assert said(ann, "still holds the items of some players (1)")

    duel.reconnect(cat)
    server.tick(RECOVERY)
    assert said(ann, "Duel is uninstalled")
    world = server.world
    assert (world.scoreboard.objectives, world.scoreboard.teams, world.boss_bars) == ({}, {}, {})
    assert (server.storage("duel:mgc"), server.storage("mgc:registry")) == ({}, {})
    assert (server.entities("@e[type=!player]"), server.run("gamerule keep_inventory").value) == ([], 0)
    for player in (ann, bob, cat):
        assert (list(player.entity.tags), len(player.inventory), player.count("diamond")) == ([], 1, 3)


def test_a_villager_of_the_first_release_holds_uninstalling_up_until_it_is_found_or_that_is_forced(duel, server):
    (ann,) = duel.connect("Ann")
    duel.do("place/menu", ann)
    for command in (
        "tag @e remove mgc.kept",
        "data remove storage duel:mgc saved.villagers",
        "scoreboard players set #mgc.Npc-menu._placed duel.state 1",
    ):
        assert server.run(command).success
    ann.move_to(5000, 64, 0)
    server.tick(POLL)
    assert not duel.call("uninstall", ann).success
    assert said(ann, "not loaded (1)")
    assert duel.call("uninstall/force", ann).value == 1
    assert server.world.scoreboard.objectives == {}


def test_a_place_in_a_round_and_held_items_follow_a_new_name(duel, server):
    duel.plot(countdown=0)
    ann, bob, cat = everyone = duel.connect("Ann", "Bob", "Cat")
    server.run("give @a diamond 3")
    duel.start(*everyone)
    cat.leave()
    cat.rename("Kit")
    (other,) = duel.connect("Cat")
    duel.reconnect(cat)
    teams = server.world.scoreboard.team_of
    assert (duel.score(cat, "mgc.Member.arena"), duel.score(other, "mgc.Member.arena")) == (1, 0)
    assert "Kit" in teams and "Cat" not in teams
    duel.finish()
    server.tick(POLL)
    assert [player.count("diamond") for player in (ann, bob, cat, other)] == [3, 3, 3, 0]


def test_an_arena_whose_map_is_being_put_back_counts_as_set_up(duel, server):
    duel.plot(countdown=0)
    ann, bob = duel.connect("Ann", "Bob")
    duel.start(ann, bob)
    server.restart()
    newcomers = []
    for number in range(12):
        newcomers.append(server.join(f"New{number}"))
        server.tick()
    duel.reconnect(ann)
    assert [player.name for player in newcomers if said(player, "No arena is ready")] == []
    assert said(ann, "[Duel] Your round has ended, because the server was stopped.")
