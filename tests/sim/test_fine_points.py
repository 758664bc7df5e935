"""Small facts that built packs lean on. docs/evidence.md names the game's class for each."""

import pytest

CARRIER = "6d6763-0-0-0-1"
SUMMON = "summon item_display %s {UUID:[I;7169891,0,0,1]}"


@pytest.fixture
def server(lab):
    return lab()


def test_a_uuid_is_free_again_as_soon_as_its_display_is_killed(server):
    server.player()
    for _ in range(2):
        server.do(SUMMON % "0 64 0")
        assert server.fails(SUMMON % "1 64 0")
        server.do(f"item replace entity {CARRIER} contents with stone", f"kill {CARRIER}")
    assert server.fails(f"execute if entity {CARRIER}")


def test_an_entity_in_an_unloaded_chunk_keeps_its_uuid_and_cannot_be_killed(server):
    server.player()
    server.do(SUMMON % "5000 64 0")
    assert server.fails(f"kill {CARRIER}")
    assert server.fails(SUMMON % "0 64 0")


def test_a_display_name_creates_the_score(server):
    server.do("scoreboard objectives add board dummy", 'scoreboard players display name row board "Hi"')
    assert server.score("row", "board") == 0


def test_a_trigger_stays_enabled_through_a_new_score_and_a_restart(server):
    ann = server.player()
    server.do(
        "scoreboard objectives add t trigger", "scoreboard players enable Ann t", "scoreboard players set Ann t 5"
    )
    server.restart()
    ann.rejoin()
    assert ann.run("trigger t add 1").success
    assert not ann.run("trigger t add 1").success
    assert server.score("Ann", "t") == 6
