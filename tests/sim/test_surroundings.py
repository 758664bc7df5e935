import json

import pytest

from mgc.sim import Server

MCMETA = json.dumps({"pack": {"description": "", "min_format": [121, 0], "max_format": 121}}).encode()


@pytest.fixture
def server():
    return Server({"pack.mcmeta": MCMETA})


@pytest.fixture
def pair(server):
    return server.join("Ann"), server.join("Bob")


def run(server, *commands):
    for command in commands:
        assert server.run(command).success, command


def test_the_tab_list_puts_spectators_last_and_shows_teams_and_scores(server, pair):
    run(server, "gamemode spectator Ann", "team add red", 'team modify red prefix "R "', "team join red Bob")
    run(server, "scoreboard objectives add n dummy", "scoreboard objectives setdisplay list n")
    run(server, "scoreboard players set Bob n 3")
    rows = [(row.name, row.mode, row.team, row.score) for row in pair[0].tab_list]
    assert rows == [("R Bob", "survival", "red", "3"), ("Ann", "spectator", None, None)]


def test_invisibility_hides_a_player_from_all_but_team_mates_and_spectators(server, pair):
    ann, _ = pair

    def seen():
        (bob,) = ann.figures
        assert bob.items["mainhand"]["id"] == "minecraft:apple"
        return bob.skin, bob.label, ann.locator_bar

    run(server, "give Bob apple")
    assert seen() == ("Bob", "Bob", ["Bob"])
    run(server, "effect give Bob invisibility")
    assert seen() == (None, None, [])
    run(server, "team add red", "team join red @a")
    assert seen() == ("Bob", "Bob", [])
    run(server, "team modify red seeFriendlyInvisibles false")
    assert seen() == (None, None, [])
    run(server, "gamemode spectator Ann", "team modify red nametagVisibility never")
    assert seen() == ("Bob", None, [])


def test_markers_and_spectators_are_not_sent(server, pair):
    run(server, "summon marker", 'summon text_display 0 64 0 {text:"Hi"}', "gamemode spectator Bob")
    run(server, 'summon mannequin 0 64 0 {profile:"Cid"}')
    assert [(f.kind, f.label, f.skin) for f in pair[0].figures] == [
        ("text_display", "Hi", None),
        ("mannequin", None, "Cid"),
    ]


def test_a_chat_type_takes_a_restart(server, pair):
    ann, bob = pair
    form = {"translation_key": "? %s", "parameters": ["content"]}
    pack = {
        "pack.mcmeta": MCMETA,
        "data/minecraft/chat_type/chat.json": json.dumps({"chat": form, "narration": form}).encode(),
    }
    server.reload(pack)
    ann.say("100%s")
    assert bob.chat[-1] == "<Ann> 100%s"
    server.restart()
    ann.rejoin()
    ann.say("hello")
    assert ann.chat[-1] == "? hello"


@pytest.mark.parametrize(
    ("place", "holds"),
    [("0 -64 0", True), ("0 319 0", True), ("0 -65 0", False), ("0 320 0", False), ("900 64 0", False)],
)
def test_an_empty_block_predicate_holds_only_where_the_world_is_loaded(lab, place, holds):
    test = '{type:"location_check",predicate:{block:{}}}'
    assert lab().run(f"execute positioned {place} if predicate {test}").success == holds
