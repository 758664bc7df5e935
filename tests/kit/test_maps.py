from support.arenas import POLL, RECOVERY, said

AIR, STONE = "minecraft:air", "minecraft:stone"


def forced(server):
    """Command blocks, if the build has them, are far to the west."""
    return {chunk for chunk in server.world.overworld.forced if chunk[0] >= 0}


def sky(server):
    """The blocks where plots and backups go."""
    columns = [(place, column) for place, column in server.world.overworld._columns.items() if place[0] >= 0]
    return {(x, y, z): block for (x, z), c in columns for y, block in c.items() if y >= 208 and not block.is_air}


def test_a_plot_is_put_back_and_swept_after_each_round(duel, server):
    duel.plot(countdown=0)
    ann, bob = duel.connect("Ann", "Bob")
    x, y, z = (int(value) for value in duel.spot("start_point"))
    for _ in range(2):
        duel.start(ann, bob)
        assert ann.mine(x + 1, y - 1, z)
        server.run(f"setblock {x} {y + 2} {z} dirt")
        ann.drop()
        duel.do("abort", arena=1)
        duel.wait_for_blocks()
        assert (server.block(x + 1, y - 1, z), server.block(x, y + 2, z)) == (STONE, AIR)
        assert [entity for entity in server.world.entities.values() if entity.short_kind == "item"] == []
        assert forced(server) == set()


def saved_map(duel):
    """Large enough to take several ticks. The op has forced one of its chunks."""
    duel.own_map(lobby=(1, 64, 1), start=(2, 64, 2), countdown=0)
    duel.server.run("forceload add 0 0")
    duel.server.tick()
    assert duel.server.run('setblock 5 64 5 chest{Items:[{Slot:0b,id:"apple",count:3}]}').success
    duel.place(1, first_corner=(40, 90, 40), second_corner=(0, 63, 0))
    assert duel.do("save_map", arena=1)
    duel.wait_for_blocks()
    everyone = duel.connect("Ann", "Bob")
    duel.start(*everyone)
    for command in ("setblock 5 64 5 air", "setblock 6 90 6 dirt", "setblock -1 64 0 dirt"):
        assert duel.server.run(command).success
    return everyone


def assert_is_back(server):
    assert server.run("data get block 5 64 5 Items[0].count").value == 3
    assert (server.block(6, 90, 6), server.block(-1, 64, 0)) == (AIR, "minecraft:dirt")
    assert forced(server) == {(0, 0)}


def test_an_own_map_comes_back_with_its_chests_even_across_a_restart(duel, server):
    ann, _ = saved_map(duel)
    duel.do("abort", arena=1)
    assert not duel.call("join", ann, arena=1).value
    assert said(ann, "is not ready")
    server.restart()
    duel.wait_for_blocks()
    assert_is_back(server)

    assert sky(server)
    assert duel.do("delete", arena=1)
    duel.wait_for_blocks()
    assert sky(server) == {}
    assert_is_back(server)


def test_a_backup_that_a_crash_has_lost_is_not_copied_over_the_map(duel, server):
    everyone = saved_map(duel)
    duel.do("abort", arena=1)
    duel.wait_for_blocks()
    server.save()
    duel.do("delete", arena=1)
    duel.wait_for_blocks()
    server.crash(keep_blocks=True)
    duel.reconnect(*everyone)
    for _ in range(2):
        duel.start(*everyone)
        duel.do("abort", arena=1)
        duel.wait_for_blocks()
        assert server.run("data get block 5 64 5 Items[0].count").value == 3
    assert sky(server)


def test_uninstalling_waits_for_the_map_and_erases_plots_and_backups(duel, server):
    ann, _ = saved_map(duel)
    duel.plot()
    assert not duel.call("uninstall", ann).success
    assert said(ann, "winding down")
    server.tick(RECOVERY)
    assert said(ann, "Duel is uninstalled")
    assert sky(server) == {}
    assert_is_back(server)


def test_deleting_a_plot_erases_it_and_its_backup_but_no_other(duel, server):
    duel.plot()
    first = sky(server)
    assert len(first) == 2 * 9 * 9
    duel.plot()
    assert duel.do("delete", arena=2)
    duel.wait_for_blocks(2)
    assert (sky(server), forced(server)) == (first, set())


def test_a_map_needs_two_corners_in_one_dimension_and_not_too_far_apart(duel, server):
    duel.own_map()
    (op,) = duel.connect("Op")

    def refusal():
        assert not duel.call("save_map", op, arena=1).value
        return op.chat[-1]

    assert "both corners" in refusal()
    duel.place(1, first_corner=(0, 64, 0), second_corner=(256, 64, 0))
    assert "at most 256 blocks" in refusal()
    server.run("execute in the_nether run tp Op 3 70 3")
    server.tick(POLL)
    duel.do("set/second_corner", op, arena=1)
    assert "different dimensions" in refusal()
