"""What real servers do that a plain one does not: kicks, echoes, lightning, Paper's ways, and pausing when empty."""

from pathlib import Path

import pytest

from support.arenas import POLL, Arenas, said

DIMENSIONS = ("overworld", "the_nether", "the_end")


@pytest.fixture
def stall_pack(build_game):
    return build_game(Path(__file__).parent / "games" / "stall.py", arenas=1)


def open_shop(stall, player):
    stall.do("place/shop", player)
    player.interact(*stall.server.entities("@e[type=interaction]"))
    stall.server.tick(POLL)


def rule(server, name):
    return [server.run(f"execute in {dimension} run gamerule {name}").value for dimension in DIMENSIONS]


def test_someone_who_clicks_as_fast_as_they_can_gets_each_purchase_and_no_kick(stall_pack, start_server):
    server = start_server(stall_pack, spam_kick=True)
    stall = Arenas(server, "stall")
    (ann,) = stall.connect("Ann")
    open_shop(stall, ann)
    clicks = []
    for tick in range(400):
        if ann.dialog:
            ann.click("Cookie")
            clicks.append(tick)
        server.tick()
    server.tick(POLL)
    assert ann.online and ann.count("cookie") == len(clicks) == 100 - stall.score(ann, "Buyer.coins")
    assert clicks[7] <= 8 * POLL and len(clicks) >= 25


def test_an_admin_who_is_no_op_is_not_kicked_for_clicking_fast(stall_pack, start_server):
    server = start_server(stall_pack, spam_kick=True)
    stall = Arenas(server, "stall")
    stall.own_map()
    (ann,) = stall.connect("Ann")
    stall.do("admin", ann)
    clicks = 0
    for _ in range(200):
        if ann.dialog:
            ann.click("Back" if clicks % 2 else "Field")
            clicks += 1
        server.tick()
    assert ann.online and clicks >= 15


@pytest.mark.parametrize("paper", [False, True])
def test_clicks_are_not_echoed_and_the_feedback_comes_back(stall_pack, start_server, paper):
    server = start_server(stall_pack, echo_triggers=True, paper=paper)
    stall = Arenas(server, "stall")
    op, ann = server.join("Op", op=True), server.join("Ann")
    server.run("execute in the_nether run tp Ann 0 64 0")
    server.tick(20)
    assert rule(server, "send_command_feedback") == [1, 1, 1]
    open_shop(stall, ann)
    for words in ("Cookie", "Close"):
        ann.click(words)
        server.tick(POLL)
    assert ann.count("cookie") == 1 and not said(ann, "Triggered") and not said(op, "Triggered")
    assert (ann.dialog, rule(server, "send_command_feedback")) == (None, [1, 1, 1])

    stall.trigger(ann, "menu")
    assert said(op, "Triggered") and rule(server, "send_command_feedback") == [0, 0, 0]
    server.tick(60 * 20 + POLL)
    assert ann.dialog and rule(server, "send_command_feedback") == [1, 1, 1]
    stall.trigger(ann, "menu")
    stall.do("uninstall")
    assert rule(server, "send_command_feedback") == [1, 1, 1]


def test_a_villager_that_lightning_strikes_is_put_back(stall_pack, start_server):
    server = start_server(stall_pack)
    stall = Arenas(server, "stall")
    (ann,) = stall.connect("Ann")
    stall.do("place/shop", ann)
    (before,) = server.entities("@e[type=villager]")
    looks = (before.position, before.rotation, before.name, before.tags)
    ann.move_to(20, 64, 20)
    server.run('summon witch 30 64 30 {NoAI:true,Tags:["wild"]}')
    server.run("execute at @n[type=villager] run summon lightning_bolt")
    server.tick(3 * POLL)
    (after,) = server.entities("@e[type=villager]")
    assert after is not before and (after.position, after.rotation, after.name, after.tags) == looks
    assert [list(witch.tags) for witch in server.entities("@e[type=witch]")] == [["wild"]]
    assert not server.entities("@e[type=item]")


def test_on_paper_players_get_their_collision_team_back_and_each_dimension_its_rules(stall_pack, start_server):
    server = start_server(stall_pack, paper=True)
    stall = Arenas(server, "stall")
    stall.own_map(countdown=0)
    server.run("execute in the_nether run gamerule random_tick_speed 7")
    ann, bob = stall.connect("Ann", "Bob")
    for _ in ("at first", "under the name that the next start draws"):
        team = ann.entity.team
        assert team.name.startswith("collideRule_")
        stall.start(ann, bob)
        assert rule(server, "random_tick_speed") == [0, 0, 0]
        stall.finish()
        assert (ann.entity.team, bob.entity.team, rule(server, "random_tick_speed")) == (team, team, [3, 7, 3])
        server.restart()
        stall.reconnect(ann, bob)
    assert rule(server, "players_nether_portal_creative_delay") == [0, 0, 0]


def test_the_console_of_a_paused_server_can_set_the_game_up_and_hears_the_answers(stall_pack, start_server):
    server = start_server(pause_when_empty=True)
    server.tick(1300)
    server.reload(stall_pack)
    stall = Arenas(server, "stall")
    assert server.paused and stall.do("create_plot", name="@a") == 1
    stall.configure(countdown=0)
    assert not stall.call("set/countdown", arena=1, value=-1).success
    assert not stall.call("create_plot", name="Second").value
    for words in ("is arena 1.", "countdown must be from 0 to 3600.", "no room for another arena (1 at most)"):
        assert any(words in line for line in server.log), server.log
    ann, bob = stall.connect("Ann", "Bob")
    stall.wait_for_blocks()
    stall.start(ann, bob)
    assert not stall.call("delete", arena=1).value and not said(ann, "in use")
