import pytest

from support.arenas import Arenas

SOURCE = """
from mgc import Game, Pos, forever
from mgc.kit import Arena, Landmark, Member

game = Game("demo")


@game.arena
class Match(Arena[Member]):
    {attribute}

    async def play(self) -> None:
        await forever()
"""


@pytest.fixture
def built(build_game, tmp_path):
    def build(name, attribute):
        (tmp_path / f"{name}.py").write_text(SOURCE.format(attribute=attribute))
        return build_game(tmp_path / f"{name}.py", arenas=1)

    return build


def test_an_old_plot_gets_the_landmark_that_a_new_build_adds(built, start_server):
    game = Arenas(start_server(built("old", "")), "demo")
    game.plot()
    game.server.reload(built("new", "flag = Landmark(on_plot=Pos(22, 1, 20), yaw=90)"))
    game.server.tick()
    x, y, z = game.spot("start_point")
    assert (game.spot("flag"), game.field("flag.yaw")) == ((x + 2, y, z), 90)


def test_a_landmark_outside_the_plot_is_refused(built):
    with pytest.raises(pytest.fail.Exception, match="`flag` lies outside the plot"):
        built("far", "flag = Landmark(on_plot=Pos(99, 1, 20))")
