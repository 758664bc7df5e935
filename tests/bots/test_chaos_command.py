import shlex

import pytest
from click.testing import CliRunner

from mgc.cli import main

GAME = """
LITTER = option("litter", False)
UNUSED = option("unused", 1)

@game.on_join
def greet(player: Player) -> None:
    if LITTER:
        player.run("summon marker")
"""
BOTS = """
class Bots(Script):
    settings = {"unused": 2}
    ticks = 200
"""


def chaos(*arguments):
    return CliRunner().invoke(main, ["chaos", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture(scope="module")
def folder(project):
    return project(GAME, BOTS)


def test_passing_seeds_are_counted(folder):
    result = chaos(folder, "--seeds", 3)
    assert (result.exit_code, result.output[:22]) == (0, "3 passed, 0 failed, in")


def test_a_failure_prints_the_command_that_replays_it(folder):
    result = chaos(folder, "--seed", 4, "--seeds", 2, "--set", "litter=true", "--minecraft", "26.2")
    report = result.output.split("\n\n")[0]
    assert result.exit_code == 1
    assert "failed at tick" in report and "logs in" in report
    replay = shlex.split(report.splitlines()[-1].removeprefix("Replay: "))
    assert replay[:2] == ["mgc", "chaos"]
    assert chaos(*replay[2:]).output.startswith(f"{report}\n\n0 passed, 1 failed")


def test_several_jobs_give_the_same_output(folder):
    arguments = (folder, "--seeds", 4, "--set", "litter=true")
    assert chaos(*arguments, "--jobs", 2).output == chaos(*arguments).output


def test_several_games_share_a_world_unless_they_share_a_name(folder, tmp_path):
    (tmp_path / "game.py").write_text((folder / "game.py").read_text().replace('"demo"', '"other"'))
    (tmp_path / "bots.py").write_text((folder / "bots.py").read_text())
    output = chaos(folder, tmp_path, "--seed", 1, "--set", "litter=true", "--events").output
    assert "Bot12" in output and f"Replay: mgc chaos {folder} {tmp_path} --seed 1" in output
    assert "two of these games are called demo" in chaos(folder, folder).output


def test_an_unknown_setting_is_refused(folder):
    result = chaos(folder, "--set", "liter=true")
    assert result.exit_code == 1
    assert "Did you mean `litter`?" in result.output


@pytest.mark.parametrize(
    ("bots", "words"),
    [
        (None, "bots.py does not exist"),
        ("x = 1", "bots.py:1: error: this file defines no script"),
        ("class Bots(Script:", "bots.py:2: error:"),
        ("\nclass Bots(Scrip): ...", "bots.py:3: error: NameError"),
        ("class Bots(Script): players = 0", "bots.py:2: error: `players` is a whole number from 1 up, not 0"),
        ("class Bots(Script): changes = ('item',)", "Did you mean `items`?"),
        ("class Bots(ArenaScript): cheats = ('perls',)", "Did you mean `pearls`?"),
        ("class Bots(Script): changes = 'items'", "`changes` is a tuple"),
        ("class Bots(Script): profile_settings = 5", "`profile_settings` is a dict"),
        ("class Bots(Script): settings = 5", "`settings` is a dict"),
        ("class Bots(Script): settings = {'speed': 1}", "bots.py: no option or setting is called `speed`"),
        ("class Bots(RoundScript): ...", "bots.py:2: error: Bots needs `def in_round(self, bot)`"),
        ("class Bots(ArenaScript): ...", "the game has no arenas"),
    ],
)
def test_a_faulty_script_is_explained(project, bots, words):
    result = chaos(project(GAME, bots), "--seeds", 1)
    assert result.exit_code == 1
    assert words in result.output


def test_the_fixture_fails_with_the_report(folder, run_chaos):
    assert [outcome.problem for outcome in run_chaos(folder, seeds=2)] == ["", ""]
    with pytest.raises(
        pytest.fail.Exception, match=r"(?s)entities left behind.*Replay: mgc chaos .* --set litter=True"
    ):
        run_chaos(folder, litter=True)


def test_a_fault_in_the_game_fails_the_seed_with_its_line(project):
    source = "@game.on_join\ndef greet(player: Player) -> None:\n    player.tell(('Hi', 'Ho')[len(players())])\n"
    result = chaos(project(source, "class Bots(Script):\n    ticks = 200\n"), "--seeds", 1)
    assert result.exit_code == 1 and "IndexError at game.py:" in result.output
