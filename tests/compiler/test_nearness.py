import pytest

SOURCE = """
from mgc import Game, Player, Pos, Spot

game = Game("demo")
well = Spot("well")


@game.function
def dig(p: Player) -> None:
    well.place_at(p)


@game.function
def at_the_well(p: Player, blocks: int) -> bool:
    return p.near(well, blocks)


@game.function
def at_the_origin(p: Player) -> bool:
    return p.near(Pos(0, 64, 0), 2.5)


@game.function
def close_to(p: Player, other: Player, tenths: int) -> bool:
    return p.near(other, tenths / 10)
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("nearness") / "game.py"
    path.write_text(SOURCE)
    return path


@pytest.fixture
def server(source, build_game, start_server):
    server = start_server(build_game(source))
    server.join("Ann").move_to(0.5, 64, 0.5)
    server.join("Bob").move_to(3.5, 64, 0.5)
    server.tick(5)
    return server


def ask(server, name, call):
    return server.run(f"execute as {name} run function demo:{call}").value


def test_nobody_is_near_a_spot_until_it_is_placed(server):
    assert ask(server, "Bob", "at_the_well {blocks: 1000}") == 0
    ask(server, "Ann", "dig")
    assert [ask(server, "Bob", f"at_the_well {{blocks: {n}}}") for n in (-1, 0, 2, 3, 4)] == [0, 0, 0, 1, 1]


def test_a_place_is_near_only_in_its_own_dimension(server):
    ask(server, "Ann", "dig")
    assert [ask(server, name, "at_the_origin") for name in ("Ann", "Bob")] == [1, 0]
    server.run("execute in the_nether run tp Ann 0.5 64 0.5")
    assert [ask(server, "Ann", call) for call in ("at_the_origin", "at_the_well {blocks: 9}")] == [0, 0]


def test_the_distance_to_a_player_can_be_worked_out_in_the_game(server):
    assert [ask(server, "Ann", f'close_to {{other: "Bob", tenths: {n}}}') for n in (29, 31)] == [0, 1]


def test_nobody_is_near_or_touches_someone_in_another_dimension(play):
    demo = play(
        """
        @game.function
        def meets(p: Player, other: Player) -> int:
            return p.near(other, 3) + 2 * other.near(p, 3) + 4 * p.touches(other) + 8 * other.touches(p)
        """,
        players=2,
    )
    demo.run("tp @a 0 70 0")
    assert demo.call("meets", demo.everyone[0], other="P1") == 15
    demo.run("execute in the_nether run tp P1 0 70 0")
    assert demo.call("meets", demo.everyone[0], other="P1") == 0
