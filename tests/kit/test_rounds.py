import pytest

from support.arenas import POLL, Arenas, said


def rules(server):
    return [server.run(f"gamerule {name}").value for name in ("keep_inventory", "random_tick_speed")]


def two_rounds(duel):
    first, second = duel.crowd(2, "A"), duel.crowd(2, "B")
    duel.start(*first, arena=duel.own_map("Yard", countdown=0))
    duel.start(*second, arena=duel.own_map("Mine", countdown=0, length=30))
    return first, second


def test_the_last_round_to_end_gives_the_game_rules_back(duel, server):
    server.run("gamerule random_tick_speed 7")
    two_rounds(duel)
    assert rules(server) == [1, 0]
    duel.do("abort", arena=1)
    assert rules(server) == [1, 0]
    duel.do("abort", arena=2)
    assert rules(server) == [0, 7]


def test_each_round_has_its_own_boss_bar(duel, server):
    (ann, _), (bob, _) = two_rounds(duel)
    (outsider,) = duel.connect("Cat")
    server.tick_until(lambda: "8 left" in ann.boss_bars)
    bar = ann.boss_bars["8 left"]
    assert (bar.value, bar.max, len(ann.boss_bars), outsider.boss_bars) == (8, 10, 1, {})
    duel.finish(1)
    assert (ann.boss_bars, [bar.max for bar in bob.boss_bars.values()]) == ({}, [30])
    assert len(server.world.boss_bars) == 1


def test_someone_who_leaves_loses_the_boss_bar_when_it_is_next_shown(duel, server):
    duel.own_map(countdown=0)
    ann, *others = duel.crowd(3)
    duel.start(ann, *others)
    duel.leave(ann)
    server.tick(20)
    assert (ann.boss_bars, len(others[0].boss_bars)) == ({}, 1)


def test_a_held_right_click_is_one_use(duel, server):
    (ann, other), _ = two_rounds(duel)
    for uses in (1, 2):
        ann.use_item(ticks=10)
        server.tick(5)
        assert duel.score(ann, "Fighter.casts") == uses
    server.run("item replace entity A1 weapon.mainhand with stick[consumable={consume_seconds:9}]")
    other.use_item(ticks=3)
    assert duel.score(other, "Fighter.casts") == 0


def test_a_players_task_runs_in_their_own_arena_and_waits_while_they_are_offline(duel, server):
    first, second = duel.crowd(3, "A"), duel.crowd(2, "B")
    duel.start(*first, arena=duel.own_map("Yard", countdown=0))
    duel.start(*second, arena=duel.own_map("Mine", countdown=0))
    for player in (first[0], first[1], second[0]):
        player.use_item(ticks=2)
    first[1].leave()
    server.tick(30)

    def echoes(player):
        return [message for message in player.chat if "echoes" in message]

    assert (echoes(first[2]), echoes(second[1])) == (["A0 echoes in Yard"], ["B0 echoes in Mine"])
    duel.reconnect(first[1])
    server.tick(20)
    assert echoes(first[2])[1:] == ["A1 echoes in Yard"]


def test_a_task_that_is_cancelled_on_release_does_not_reach_into_the_next_round(duel, server):
    duel.own_map(countdown=0)
    ann, bob, cat, dan = duel.connect("Ann", "Bob", "Cat", "Dan")
    duel.start(ann, bob)
    for player in (ann, bob):
        player.use_item(ticks=2)
    bob.leave()
    duel.finish()
    duel.start(cat, dan)
    duel.reconnect(bob)
    server.tick(30)
    assert not said(cat, "echoes")


def test_two_packs_share_players_colours_and_game_rules(duel_pack, rival_pack, start_server):
    server = start_server(duel_pack, rival_pack)
    duel, rival = Arenas(server, "duel"), Arenas(server, "rival")
    duel.plot(countdown=0)
    rival.plot("Rival's", countdown=1)
    assert duel.spot("start_point") != rival.spot("start_point")
    ann, bob, cat, dan = duel.connect("Ann", "Bob", "Cat", "Dan")
    duel.start(ann, bob)
    rival.ask_to_join(ann)
    assert said(ann, "in a game already")

    rival.join(cat, dan)
    assert (cat.sidebar.lines[0], ann.sidebar.lines) == ("Map: Rival's", [])
    colours = server.storage("mgc:registry")["colours"]
    assert (colours["red"], sorted(colours.values())) == ("duel", ["duel", "rival"])
    server.tick(20 + POLL)
    assert said(cat, "different game rules")
    assert (rival.arena_of(cat), rules(server)) == (0, [1, 0])

    duel.do("abort", arena=1)
    rival.wait_for_blocks()
    rival.start(ann, cat)
    assert rules(server) == [0, 0]
    for _ in range(2):
        server.tick(30)
        duel.call("uninstall")
    assert server.storage("mgc:registry")["packs"] == [{"id": "rival"}]
    rival.finish()
    assert rules(server) == [0, 3]


def test_an_arena_refuses_when_every_colour_is_taken_or_the_registry_is_newer(duel, server):
    duel.own_map()
    ann, bob = duel.connect("Ann", "Bob")
    colours = "black dark_blue dark_green dark_aqua dark_red dark_purple gold gray dark_gray blue green aqua red"
    for colour in (*colours.split(), "light_purple", "yellow", "white"):
        server.run(f'data modify storage mgc:registry colours.{colour} set value "other"')
    duel.ask_to_join(ann)
    assert said(ann, "All 16 team colours are in use")
    server.run("data remove storage mgc:registry colours.gray")
    server.run("data modify storage mgc:registry version set value 2")
    duel.ask_to_join(bob)
    assert (duel.arena_of(ann), duel.arena_of(bob)) == (0, 0)
    server.run("data modify storage mgc:registry version set value 1")
    duel.join(ann)


def test_an_arenas_state_cannot_be_used_outside_an_arena(mistakes):
    (mistake,) = mistakes("""
        clock = Timer()

        @game.arena
        class Match(Arena[Member]):
            timer = clock

            async def play(self) -> None:
                await sleep(1)

        @game.function
        def time_left() -> int:
            return clock.left
    """)
    assert mistake.message == "this uses the state of one arena, but `time_left` does not say of which"
    assert "def time_left" in mistake.render()


@pytest.mark.parametrize(("size", "apart"), [(2, False), (12, True)])
def test_only_crowded_arenas_take_turns_to_start(duel, server, size, apart):
    crowds = {duel.own_map(name, countdown=1, minimum_players=50): duel.crowd(size, name) for name in "AB"}
    for arena, crowd in crowds.items():
        for player in crowd:
            player.run(f"trigger duel.join set {arena}")
    server.tick(30)
    for arena in crowds:
        duel.configure(arena, minimum_players=2)
    server.tick_until(lambda: any(map(duel.is_playing, crowds)))
    assert bool(server.tick_until(lambda: all(map(duel.is_playing, crowds)), within=POLL)) == apart
