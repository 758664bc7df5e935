import textwrap

import pytest

from support.games import PRELUDE

GAME = """
    class Sky(enum.Enum):
        CLEAR = 0
        STORMY = 1

    class Rules(State):
        lives: int = setting(3, min=1, max=9, doc="Lives at the start")
        hard: bool = setting(False)
        sky: Sky = setting(Sky.CLEAR)

    rules = Rules()
    ControlPanel(game, admins=option("admins", "Cat"))

    @game.function(panel="Cheer")
    def cheer(times: int) -> None:
        players().tell(t"Hooray {times * rules.lives}")
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("panel") / "game.py"
    path.write_text(PRELUDE + textwrap.dedent(GAME), encoding="utf-8")
    return path


@pytest.fixture
def server(source, build_game, start_server):
    return start_server(build_game(source))


def click(server, player, words, **inputs):
    player.click(words, **inputs)
    server.tick(20)  # The panel answers quick clicks only once a second.


def labels(player):
    return [button.label for button in player.dialog.buttons]


def test_everyone_is_told_until_an_op_takes_the_role(source, build_game, start_server):
    server = start_server(build_game(source, admins=""))
    ann = server.join("Ann", op=True)
    server.tick(4)
    assert ann.chat == ["[demo] It needs an admin. An op can set it up."]
    click(server, ann, "An op can set it up.")
    assert labels(ann)[:5] == ["Show the settings as text", "Cheer", "Lives: 3", "Hard: Off", "Sky: CLEAR"]
    bob = server.join("Bob")
    server.tick(4)
    assert bob.chat == []


def test_an_admin_without_op_changes_settings_and_runs_actions(server):
    cat = server.join("Cat")
    server.tick(4)
    click(server, cat, "Open the control panel.")
    for words in ("Hard", "Sky", "Lives"):
        click(server, cat, words)
    click(server, cat, "OK", value="10")
    assert cat.chat[-1] == "Lives must be at most 9."
    click(server, cat, "Lives")
    click(server, cat, "OK", value="5")
    assert labels(cat)[2:5] == ["Lives: 5", "Hard: On", "Sky: STORMY"]
    click(server, cat, "Cheer")
    click(server, cat, "OK", value="2")
    assert cat.chat[-1] == "Hooray 10"
    cat.run("trigger demo.admin")
    server.tick(4)
    click(server, cat, "Show the settings as text")
    assert "mgc.toml" in cat.dialog.body[0]
    click(server, cat, "OK")
    assert cat.chat[-1] == '[demo]\nlives = 5\nhard = true\nsky = "stormy"'


def test_a_named_admin_who_loses_the_role_stays_without_it(server):
    cat = server.join("Cat")
    server.tick(4)
    click(server, cat, "Open the control panel.")
    server.run("execute as Cat run function demo:admin/remove")
    click(server, cat, "Hard")
    assert cat.chat[-1] == "Only an admin can do that."
    cat.leave()
    cat.rejoin()
    server.tick(4)
    cat.run("trigger demo.admin")
    server.tick(4)
    assert cat.dialog is None


def test_a_name_that_no_player_can_have_is_refused(mistakes):
    (found,) = mistakes(GAME.replace('"Cat"', '"Cat,@a"'))
    assert "'@a' is not a player's name" in found.message
