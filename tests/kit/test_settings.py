import pytest

from support.arenas import POLL, said


@pytest.fixture
def admin(duel):
    """Has the role, is not an op, and has the panel open."""
    duel.own_map("Yard")
    duel.own_map("Mine")
    (ann,) = duel.connect("Ann")
    duel.do("admin", ann)
    return ann


def click(duel, player, *labels, **inputs):
    for label in labels:
        assert player.click(label, **(inputs if label == "OK" else {})).success
        duel.server.tick(POLL)
        duel.server.tick_until(lambda: not duel.score(player, "mgc._Viewer.is_kept_waiting"), within=20)


def labels(player):
    return [button.label for button in player.dialog.buttons]


def test_the_functions_check_ranges_and_reset(duel, admin):
    assert duel.do("set/length", arena=2, value=60) == 60
    refusals = {
        "length must be from 1 to 60.": {"arena": 2, "value": 61},
        "arena must be from 1 to 8.": {"arena": 9, "value": 5},
    }
    for reason, arguments in refusals.items():
        assert not duel.call("set/length", admin, **arguments).success
        assert admin.chat[-1] == reason
    assert not duel.call("set/weather", arena=2, value=3).success
    assert not duel.call("set/prize", value=-1).success
    assert [duel.field("length", arena) for arena in (1, 2)] == [10, 60]
    duel.do("reset/length", arena=2)
    assert duel.field("length", 2) == 10


def test_the_panel_changes_checks_and_resets_settings(duel, server, admin):
    click(duel, admin, "Prize: 1", "OK", value="5")
    assert "Prize: 5" in labels(admin)
    click(duel, admin, "2. Mine", "Sudden death: Off", "Weather: CLEAR")
    for typed, reason in (("61", "at most 60"), ("0", "at least 1"), ("-5", "at least 1")):
        click(duel, admin, "Length: 10", "OK", value=typed)
        assert admin.chat[-1] == f"Length must be {reason}."
    click(duel, admin, "Length: 10", "OK", value="45")
    server.reload()
    assert labels(admin)[:3] == ["Length: 45", "Sudden death: On", "Weather: RAIN"]
    assert [duel.field(name, 2) for name in ("length", "sudden_death", "weather")] == [45, 1, 2]
    click(duel, admin, "Length: 45", "Default", "Weather: RAIN")
    assert labels(admin)[:3] == ["Length: 10", "Sudden death: On", "Weather: CLEAR"]
    click(duel, admin, "Back", "1. Yard")
    assert "Sudden death: Off" in labels(admin)


def test_an_admin_who_is_no_op_sets_an_arena_up_and_deletes_it(duel, server, admin):
    click(duel, admin, "Give me wins", "OK", value="3")
    assert duel.score(admin, "Fighter.wins") == 3
    duel.trigger(admin, "admin")
    click(duel, admin, "New arena on my map", "Without a name")
    assert (admin.dialog.title, admin.dialog.body) == (
        "3. Arena 3",
        ["It needs a lobby point. Stand there, and set it."],
    )
    click(duel, admin, "The lobby point", "The start point")
    assert admin.dialog.body[0].startswith("It is ready to play. Set its corners")
    click(duel, admin, "Delete", "Delete")
    assert [label for label in labels(admin) if label[0].isdigit()] == ["1. Yard", "2. Mine"]


def test_only_an_admin_can_use_the_panel(duel, server, admin):
    (bob,) = duel.connect("Bob")
    click(duel, admin, "1. Yard", "Delete")
    deleting = admin.dialog.buttons[0].action["command"]
    duel.trigger(bob, "admin", 101)
    assert (bob.dialog, said(bob, "Only an admin")) == (None, True)
    assert bob.run(deleting).success
    duel.do("admin/remove", admin)
    click(duel, admin, "Delete")
    assert admin.chat[-1] == "Only an admin can do that."
    assert duel.field("exists") == 1


def test_each_load_tells_everyone_once_that_the_game_needs_setting_up(duel_pack, start_server, build_target):
    server = start_server()
    ann = server.join("Ann")
    for loads in (1, 2) if build_target == "tags" else (1,):  # Command blocks do not notice a plain `/reload`.
        server.reload(duel_pack)
        server.tick(POLL)
        assert ann.chat.count("[Duel] No arena is ready yet. An op can set it up.") == loads


def test_a_class_changes_the_default_of_a_kit_setting(write_game, build_game):
    game = write_game("@game.arena\nclass Bout(Arena):\n    minimum_players = 4\n    async def play(self): pass")
    assert "| `minimum_players` | 4 | 1 or more | yes |" in build_game(game, arenas=1)["README.md"].decode()
