"""The target from the command line and from pytest."""

from click.testing import CliRunner

from mgc.cli import main

GAME = """
from mgc import Game, State
game = Game("demo")

class Counter(State):
    polls: int = 0
counter = Counter()

@game.on_poll
def count() -> None:
    counter.polls += 1
"""


def test_a_build_passes_the_check_and_runs_on_the_console(tmp_path):
    (tmp_path / "game.py").write_text(GAME)
    runner, pack = CliRunner(), str(tmp_path / "demo")
    built = runner.invoke(main, ["build", str(tmp_path), "--target", "command-blocks", "--out", str(tmp_path)])
    assert "/function demo:blocks/place" in built.output
    assert runner.invoke(main, ["check", "--strict", pack]).exit_code == 0
    lines = (
        "function demo:blocks/place",
        "setblock 2 64 2 redstone_block",
        "tick step 40",
        "scoreboard players get #Counter.polls demo.state",
    )
    played = runner.invoke(main, ["run", pack, "--json"], input="\n".join(lines))
    assert '"result": 10,' in played.output.splitlines()[-1]


def test_one_scenario_runs_under_both_targets(pytester):
    story = """
    def test_it(build_game, start_server, build_target):
        server = start_server(build_game("game.py"))
        server.tick(39)
        assert server.score("#Counter.polls", "demo.state") == 10
        assert bool(server.world.overworld.forced) == (build_target == "command-blocks")
    """
    pytester.makepyfile(game=GAME, test_it=story)
    pytester.runpytest_subprocess("--mgc-target", "all").assert_outcomes(passed=2)
