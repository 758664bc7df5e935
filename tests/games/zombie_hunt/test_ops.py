from support.arenas import POLL, said


def arenas_in_menu(hunt, player):
    hunt.trigger(player, "menu")
    labels = [button.label.partition(" ")[2] for button in player.dialog.buttons if button.tooltip]
    hunt.click(player, "Close")
    return labels


def test_every_score_can_be_reset_including_those_of_the_offline(hunt):
    ann, bob = hunt.connect("Ann", "Bob")
    hunt.set_points(ann, 5)
    hunt.set_points(bob, 7000)
    bob.leave()
    hunt.do("reset_scores")
    hunt.reconnect(bob)
    assert (hunt.points(ann), hunt.points(bob)) == (1000, 1000)


def test_one_score_can_be_reset_by_name_online_or_not(hunt):
    everyone = ann, bob, _ = hunt.connect("Ann", "Bob", "Cat")
    for player in everyone:
        hunt.set_points(player, 5)
    bob.leave()
    for name in ("Nobody", "*", "@a", "Cat x", ""):
        ann.chat.clear()
        assert not hunt.call("reset_score", ann, player=name).value
        assert said(ann, f"Nobody called {name} has played here")
    assert hunt.do("reset_score", player="Ann")
    assert hunt.do("reset_score", player="Bob")
    hunt.reconnect(bob)
    assert [hunt.points(player) for player in everyone] == [1000, 1000, 5]


def test_a_new_plot_is_in_the_menu_and_ready_to_play(hunt, server):
    hunt.plot("Yard", countdown=1)
    ann, bob = hunt.connect("Ann", "Bob")
    assert arenas_in_menu(hunt, ann) == ["Yard"]
    hunt.join(ann)
    server.tick(20)
    assert ann.position == hunt.spot("lobby_point")
    hunt.start(bob)
    server.tick(20)
    assert ann.position == hunt.spot("start_point")


def test_a_plot_keeps_clear_of_what_someone_has_built(hunt, server):
    hunt.plot()
    x, y, z = (int(value) for value in hunt.spot("start_point"))
    hunt.do("delete", arena=1)
    hunt.wait_for_blocks()
    server.run(f"forceload add {x} {z}")
    server.tick(POLL)
    assert server.run(f"setblock {x} {y + 5} {z} gold_block").success
    hunt.plot()
    assert abs(hunt.spot("start_point")[0] - x) > 100
    assert (server.block(x, y + 5, z), server.block(x, y - 1, z)) == ("minecraft:gold_block", "minecraft:air")
    assert server.run(f"forceload query {x} {z}").success


def test_an_arena_on_the_ops_map_says_what_it_still_needs(hunt, server):
    (op,) = hunt.connect("Op")
    hunt.do("create", op, name="Castle")
    assert said(op, "It needs a lobby point")
    op.move_to(5.2, 64, -8.7)
    hunt.do("set/lobby_point", op, arena=1)
    assert "It needs a start point" in op.chat[-1]
    server.run("execute in the_nether run tp Op 3 70 3")
    hunt.do("set/start_point", op, arena=1)
    assert op.chat[-1].startswith("It is ready to play. Set its corners")
    hunt.configure(minimum_players=1, countdown=1)
    hunt.join(op)
    assert (op.dimension, op.position) == ("minecraft:overworld", (5.5, 64, -8.5))
    server.tick_until(hunt.is_playing)
    assert (op.dimension, op.position.x) == ("minecraft:the_nether", 3.5)


def test_each_arena_has_its_own_limits_and_times(hunt, server):
    hunt.own_map("Changed", minimum_players=3, maximum_players=4, countdown=1, grace=7, outbreak=2)
    hunt.own_map("Untouched")
    names = ("minimum_players", "maximum_players", "grace", "outbreak")
    assert [hunt.field(name, 2) for name in names] == [2, 50, 20, 180]
    *everyone, fifth = hunt.crowd(5)
    hunt.join(*everyone[:2])
    server.tick(40)
    assert everyone[0].sidebar.lines[1:] == ["Players: 2/4", "Waiting for Players"]
    hunt.join(*everyone[2:])
    hunt.ask_to_join(fifth)
    assert said(fifth, "is full")
    server.tick_until(hunt.is_playing)
    hunt.scatter(everyone)
    assert hunt.finish() == (7 + 2) * 20


def test_a_deleted_arena_leaves_the_menu_and_its_settings_go_with_it(hunt):
    hunt.own_map("Yard", grace=45)
    hunt.own_map("Mine")
    (ann,) = hunt.connect("Ann")
    hunt.join(ann)
    assert not hunt.call("delete", ann, arena=1).value
    assert said(ann, "in use")
    hunt.leave(ann)
    assert hunt.do("delete", arena=1)
    assert arenas_in_menu(hunt, ann) == ["Mine"]
    assert hunt.do("create", name="New") == 1
    assert (hunt.field("grace"), hunt.field("lobby_point.placed")) == (20, 0)


def test_villagers_are_placed_in_front_of_the_op_and_removed(hunt, server):
    (op,) = hunt.connect("Op")
    for kind, (x, z) in {"menu": (2.5, 0.5), "shop": (0.5, -1.5)}.items():
        op.look_at(x, 60, z)
        hunt.do(f"place/{kind}", op)
        (villager,) = server.entities(f"@e[type=villager,tag=zombie_hunt.npc.{kind}]")
        assert [round(value, 2) for value in villager.position] == [x, 64, z]
    assert hunt.do("remove/menu", op)
    assert not hunt.call("remove/menu", op).value
    assert said(op, "no such villager")
    server.tick(30)
    assert len(server.entities("@e[type=!player]")) == 2
    assert hunt.do("remove/shop", op)
    server.tick(30)
    assert server.entities("@e[type=!player]") == []


def test_from_copying_the_pack_in_to_a_finished_round_by_clicks_alone(hunt, server):
    def nearest_villager():
        return server.entities("@e[type=interaction]")[0]

    op, ann = server.join("Op", op=True), server.join("Ann")
    server.tick(POLL)
    assert not ann.click("An op can set it up").success
    hunt.click(op, "An op can set it up")
    hunt.click(op, "New arena on a plot")
    hunt.click(op, "OK", value="Yard")
    hunt.wait_for_blocks()
    hunt.click(op, "Open its page")
    hunt.click(op, "Outbreak: 180")
    hunt.click(op, "OK", value="5")
    assert op.dialog.body == ["It is ready to play."]
    hunt.click(op, "Back")
    hunt.click(op, "Place a menu villager")
    hunt.click(op, "OK")

    home = ann.position
    for player in (op, ann):
        player.interact(nearest_villager())
        server.tick(POLL)
        hunt.click(player, "Yard")
    server.tick_until(lambda: ann.title == "Run!")
    ann.walk_to(ann.position.x + 5, ann.position.z)
    server.tick_until(lambda: ann.title == "SURVIVORS WIN!", within=25 * 20)
    assert op.position == ann.position == home
    hunt.click(ann, "Close")
    hunt.click(ann, "here")
    assert ann.chat[-1] == "You are not in an arena."
