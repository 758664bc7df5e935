"""How a real server differs from a quiet test world."""

import pytest


@pytest.mark.parametrize(("is_forced", "mode"), [(True, "adventure"), (False, "creative")])
def test_a_forced_game_mode_is_set_at_each_login(lab, is_forced, mode):
    server = lab(options={"force_gamemode": is_forced})
    ann = server.player()
    server.do("defaultgamemode adventure", "gamemode creative Ann")
    ann.leave()
    ann.rejoin()
    assert ann.mode == mode


def test_beyond_the_border_clicks_are_dropped_and_players_hurt(lab):
    server = lab()
    ann, bob = server.player(), server.player("Bob")
    server.do("summon villager 1 64 0", "setblock 0 64 1 lever", "give Ann stone", "worldborder center 100 0")
    clicks = [
        lambda: ann.hit(bob),
        lambda: ann.interact(server.entities("@e[type=villager]")[0]),
        lambda: ann.use_block(0, 64, 1),
        lambda: ann.place_block(2, 64, 2),
        lambda: ann.mine(3, 63, 3),
    ]
    server.do("worldborder set 180")
    assert not any(click() for click in clicks)
    server.do("worldborder set 300")
    assert all(click() for click in clicks)
    server.do("worldborder set 150")
    server.tick()
    assert ann.health == 16


def test_the_tenth_quick_command_gets_all_but_an_op_kicked(lab):
    server = lab(options={"spam_kick": True})
    ann, op = server.player(), server.player("Op", op=True)
    for _ in range(9):
        ann.run("trigger nothing")
        op.say("hello")
    server.tick()
    ann.say("199")
    assert ann.online
    ann.run("help")
    op.say("again")
    assert not ann.online and op.online and server.log[-1] == "Ann lost connection: Kicked for spamming"


def test_a_trigger_is_echoed_to_the_player_the_ops_and_the_log(lab):
    server = lab(options={"echo_triggers": True})
    ann, op, bob = server.player(), server.player("Op", op=True), server.player("Bob")
    server.do('scoreboard objectives add go trigger "Go"')
    for feedback in ("true", "false"):
        server.run(f"gamerule send_command_feedback {feedback}")
        server.do("scoreboard players enable Ann go")
        ann.run("trigger go set 2")
    report = "[Ann: Triggered [Go] (set value to 2)]"
    assert (ann.chat, op.chat, bob.chat) == (["Triggered [Go] (set value to 2)"], [report], [])
    assert server.log == [report, report]


def test_an_empty_server_pauses_and_loads_only_when_someone_comes(lab):
    files = {"data/minecraft/tags/function/load.json": {"values": ["t:load"]}}
    server = lab(files, options={"pause_when_empty": True}, load='say loaded\ntellraw @a "hello"')
    server.tick(1300)
    server.log.clear()
    server.reload()
    assert server.paused and server.do("time query gametime") == 1199 and server.log == []
    server.join("Ann")
    server.tick()
    assert not server.paused and server.log == ["[Server] loaded"]


@pytest.mark.parametrize("keep_blocks", [False, True])
def test_a_crash_keeps_only_the_last_save_and_those_who_logged_out_since(lab, keep_blocks):
    server = lab()
    ann, bob = server.player(), server.player("Bob")
    changes = "give @a diamond", "scoreboard players add @a s 1", "data modify storage t:t list append value 1"
    server.do(
        *changes, "summon pig 3 64 3", "setblock 0 70 0 chest", "item replace block 0 70 0 container.0 with apple"
    )
    server.save()
    for _ in range(2):
        server.do(*changes, "kill @e[type=pig]", "summon cow", "setblock 0 70 0 stone", "gamerule pvp false")
        cy = server.player("Cy")
        server.do("give Cy diamond")
        bob.leave()
        bob.rejoin()
        server.do("give Bob diamond 10")
        server.crash(keep_blocks=keep_blocks)
        assert server.players == [] and [entity.kind for entity in server.entities()] == ["minecraft:pig"]
        assert (server.s(ann), server.s(bob), server.storage("t:t")) == (1, 1, {"list": [1]})
        assert server.do("gamerule pvp") and not server.fails("scoreboard players get Ann s")
        assert server.fails("execute if items block 0 70 0 container.0 apple") == keep_blocks
        ann.rejoin()
        bob.rejoin()
        server.run("setblock 0 70 0 air" if keep_blocks else "seed")
    assert [player.count("diamond") for player in (ann, bob, cy)] == [1, 3, 0]


def test_a_crash_brings_back_the_boat_that_a_player_was_saved_in(lab):
    server = lab()
    ann = server.player()
    server.do("summon oak_boat 1 64 0", "ride Ann mount @e[type=oak_boat,limit=1]")
    server.save()
    server.do("kill @e[type=oak_boat]")
    server.crash()
    assert server.entities() == []
    ann.rejoin()
    assert ann.vehicle.kind == "minecraft:oak_boat"


def test_lightning_makes_a_witch_of_an_invulnerable_villager(lab):
    server = lab()
    ann = server.player()
    server.do("summon villager 2 64 0 {Invulnerable: 1b, NoAI: 1b, Tags: [shop]}")
    server.do("scoreboard players set @e[tag=shop] s 1", "summon lightning_bolt 2 64 0")
    server.tick(3)
    (witch,) = server.entities("@e[type=!player]")
    assert (witch.kind, list(witch.tags), server.s(witch), ann.health) == ("minecraft:witch", ["shop"], None, 15)


@pytest.mark.parametrize("paper", [False, True])
def test_paper_has_rules_for_each_dimension_and_a_team_for_the_teamless(lab, paper):
    server = lab(options={"paper": paper})
    ann = server.player()
    server.do("gamerule keep_inventory true", "give Ann diamond", "execute in the_nether run tp Ann 0 64 0", "kill Ann")
    assert ann.count("diamond") == (not paper)
    first = ann.tab_list[0].team
    server.restart()
    ann.rejoin()
    second = ann.tab_list[0].team
    assert (first.startswith("collideRule_") and first != second) if paper else first is second is None
    assert server.do("team list") == paper
