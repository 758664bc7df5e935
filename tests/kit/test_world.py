"""What UHC's scenarios do not reach: the world's parts in other hands, and beside another game."""

import re
import textwrap
from pathlib import Path

import pytest

from support.games import PRELUDE
from support.uhc import QUICK, Uhc

GAME = """
    HUT = (("glass", Pos(0, 0, 0), Pos(4, 3, 4)), ("air", Pos(1, 1, 1), Pos(3, 2, 3)))
    hut = Structure("hut", HUT, Pos(2, 1, 2), [Decoration("clock", Pos(2, 2, 2))])
    border, sun, watch, spawn, teams = Border(), Sun(), Stopwatch(), Scatter(), Teams(["Owls"])
    daylight = GameRules(advance_time=True)

    @game.function
    def claim() -> bool:
        return border.claim()

    @game.function
    def shrink() -> None:
        border.center_on(80, 16)
        border.resize(50, 10)

    @game.function
    def let_go() -> None:
        border.close()
        teams.close()

    @game.function
    def stop_the_sun(needed: bool) -> bool:
        daylight.close()
        if needed:
            daylight.claim()
        return sun.stop_at("midnight")

    @game.function
    def lap() -> int:
        elapsed = watch.seconds
        watch.restart()
        return elapsed

    @game.function
    async def respawn(x: int) -> None:
        with spawn:
            if await spawn.find(1, x, 0, 1):
                spawn.send(players())

    @game.function
    async def put_up(x: int) -> None:
        players().tell("Built" if await hut.build(x, 63, 0) else "No room")

    @game.function
    def deal() -> bool:
        dealt = teams.deal(players(), 1)
        players().tell(t"{teams.name(1)}, {teams.name(2)}, ({teams.name(0)}{teams.color(99)})")
        return dealt
"""


@pytest.fixture(scope="module")
def pack(tmp_path_factory, build_game):
    path = tmp_path_factory.mktemp("world") / "game.py"
    path.write_text(PRELUDE + textwrap.dedent(GAME), encoding="utf-8")
    return build_game(path)


@pytest.fixture
def server(pack, start_server):
    return start_server(pack)


def call(server, line, ticks=0):
    value = server.run(f"function demo:{line}").value
    server.tick(ticks)
    return value


def rebuild(server):
    server.world.storage["demo:mgc"]["build"] = -1
    server.reload()


def test_the_pages_example_plays(tmp_path, build_game, start_server):
    page = (Path(__file__).parents[2] / "docs/world.md").read_text("utf-8")
    (tmp_path / "game.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    server = start_server(build_game(tmp_path / "game.py"))
    border = server.world.overworld.border
    server.run("function squeeze:play")
    server.tick(600)
    assert (round(border.size), server.world.clock["time"] % 24000) == (110, 18000)
    server.tick(610)
    assert border.size == 59_999_968 and server.world.rules["advance_time"]


def test_the_border_is_left_alone_without_a_claim_and_a_new_build_gives_it_back(server):
    border = server.world.overworld.border
    server.run("worldborder set 300")
    call(server, "shrink", 5)
    assert (border.size, border.options["center"]) == (300, (0, 0))
    call(server, "claim")
    call(server, "shrink")
    assert (border.target, border.options["center"]) == (50, (80, 16))
    rebuild(server)
    assert (border.size, border.ticks_left, border.options["center"]) == (300, 0, (0, 0))


def test_a_border_closed_in_the_tick_that_it_set_off_stands_still_where_it_was(server):
    server.run("worldborder set 300")
    server.run("worldborder center 80.0 16.0")
    for line in ("claim", "shrink", "let_go"):
        call(server, line)
    server.tick(5)
    border = server.world.overworld.border
    assert (border.size, border.options["center"]) == (300, (80, 16))


def test_a_game_does_not_start_while_another_has_the_border_or_the_colours(pack, build_game, start_server):
    server = start_server(pack, build_game("uhc", **QUICK))
    uhc = Uhc(server)
    ann, *_ = uhc.lobby(9, team_size=1)
    assert call(server, "deal") and not uhc.call("team_up", ann).value
    assert "too many of the 16 team colours" in ann.chat[-1]
    call(server, "let_go")
    assert uhc.do("team_up") and call(server, "claim") and not uhc.call("begin", ann).value
    assert ann.chat[-1].startswith("Another game needs the border")
    call(server, "let_go")
    uhc.begin()
    assert not call(server, "claim")


def test_the_sun_is_not_stopped_while_another_round_needs_it(server):
    assert not call(server, "stop_the_sun {needed: 1}") and server.world.clock["time"] < 18000
    assert call(server, "stop_the_sun {needed: 0}", 5) and server.world.clock["time"] == 18000


def test_uninstalling_takes_a_structure_down(server):
    ground = server.block(40, 63, 0)
    call(server, "put_up {x: 40}", 20)
    assert server.block(40, 63, 0) != ground
    call(server, "uninstall", 60)
    assert (server.block(40, 63, 0), server.world.overworld.forced) == (ground, set())
    assert (server.storage("demo:mgc"), server.storage("mgc:registry")) == ({}, {})


def test_a_stopwatch_outlasts_a_new_build_but_not_uninstalling(server):
    assert call(server, "lap", 60) == 0
    rebuild(server)
    assert call(server, "lap", 20) == 3
    assert call(server, "lap") == 1
    call(server, "uninstall")
    assert server.world.stopwatches == {}


@pytest.mark.parametrize(
    ("blocks", "height"),
    [
        *(({63: block}, None) for block in ("lava", "seagrass")),
        *(({64: block}, None) for block in ("cactus", "fire", "powder_snow", "sweet_berry_bush")),
        ({65: "oak_leaves"}, None),
        ({67: "oak_leaves", 64: "short_grass"}, 64),
        ({100: "stone", 101: "snow"}, 101),
    ],
)
def test_only_safe_ground_is_found_however_far_away(server, blocks, height):
    ann = server.join("Ann")
    server.run("forceload add 9000 0")
    for y, block in blocks.items():
        server.run(f"setblock 9000 {y} 0 {block}")
    server.run("forceload remove all")
    call(server, "respawn {x: 9000}", 5 if height else 90)
    assert ann.position == ((9000.5, height, 0.5) if height else (0.5, 64, 0.5))
    assert server.world.overworld.forced == set()


def test_a_structure_is_repaired_or_moved_and_puts_back_a_chest_with_its_contents(server):
    server.join("Ann")
    server.run("setblock 20 64 0 chest{Items:[{Slot:0b,id:diamond,count:2}]}")
    call(server, "put_up {x: 20}", 20)
    server.run("setblock 20 63 0 air")
    rebuild(server)
    call(server, "put_up {x: 20}", 20)
    assert [server.block(20, y, 0) for y in (63, 64)] == ["minecraft:glass", "minecraft:air"]
    call(server, "put_up {x: 60}", 20)
    assert server.run("data get block 20 64 0 Items[0].count").value == 2
    assert [entity.position for entity in server.entities("@e[type=item_display]")] == [(60.5, 65, 0.5)]


def test_teams_beyond_the_list_of_names_are_numbered(server):
    ann, _ = server.join("Ann"), server.join("Bob")
    server.tick(4)
    call(server, "deal")
    assert ann.chat[-1] == "Owls, Team 2, ()"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('Structure("My hut", (), Pos(0, 0, 0))', "cannot name a structure"),
        ('Structure("hut", (), Pos(0, 0, 0))', "a blueprint needs a box"),
        ('Structure("hut", (("air", Pos(0, 0, 0), Pos(300, 0, 0)),), Pos(0, 0, 0))', "at most 256 blocks"),
        ('Decoration("clok", Pos(0, 0, 0))', "clok"),
        ('Decoration("clock", Pos(0, 0, 0), spin=360)', "from -179 to 179"),
        ('Stopwatch("a b")', "cannot name a stopwatch"),
        ('Teams("Owls, Bats")', "a list of names"),
    ],
)
def test_a_bad_declaration_is_refused_at_its_line(mistakes, line, words):
    (found,) = mistakes(line)
    assert words in found.message and found.span.line == PRELUDE.count("\n") + 1
