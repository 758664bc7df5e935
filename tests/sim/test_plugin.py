import pytest

GAME = """
from mgc import Game, command, option
game = Game("demo")
BONUS = option("bonus", 1)

@game.function
def add(a: int) -> int:
    command("say added")
    return a + BONUS
"""


@pytest.fixture
def run_test(pytester):
    def run(body, *options):
        pytester.makepyfile(game=GAME, test_it=f"def test_it(build_game, start_server):\n    {body}")
        return pytester.runpytest_inprocess("-v", *options)

    return run


def test_a_story_runs_on_every_release(run_test):
    body = 'assert start_server(build_game("game.py", bonus=5)).run("function demo:add {a: 1}").value == 6'
    result = run_test(body, "--mgc-minecraft", "all")
    result.assert_outcomes(passed=4)
    result.stdout.fnmatch_lines(["*test_it?1.21.11?*", "*test_it?26.3?*"])


def test_a_failure_shows_the_seed_and_what_players_saw(run_test):
    body = 's = start_server(build_game("game.py")); s.join("Ann"); assert not s.run("function demo:add {a: 1}").value'
    result = run_test(body, "--mgc-seed", "7")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*Minecraft 26.3, seed 7, tick 1", "*chat: *added"])


def test_an_unknown_option_fails_the_test(run_test):
    run_test('build_game("game.py", bonsu=5)').stdout.fnmatch_lines(["*game.py has no option or setting `bonsu`*"])


def test_a_fault_fails_a_test_with_its_python_line_unless_the_server_is_lenient(pytester):
    tests = """
def go(server):
    return server.run("function demo:share {n: 0}")
def test_strict(build_game, start_server):
    go(start_server(build_game("game.py")))
def test_lenient(build_game, start_server):
    assert not go(start_server(build_game("game.py"), strict=False)).success
"""
    pytester.makepyfile(game=f"{GAME}@game.function\ndef share(n: int) -> int:\n    return 6 // n\n", test_it=tests)
    result = pytester.runpytest_inprocess()
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["E*GameFault: ZeroDivisionError at game.py:11: division by zero"])
