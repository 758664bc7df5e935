import pytest

GAME = """
def triple(n: int) -> int:
    factor = 3
    return n * factor

@game.function
def go(n: int) -> int:
    return triple(n) + 1
"""


@pytest.fixture
def explain(invoke, write_game):
    return lambda *arguments: invoke("explain", str(write_game(GAME)), *arguments)


def heads(result):
    return [line for line in result.stdout.splitlines() if line.startswith("function")]


def test_ir_shows_each_function_as_it_ends_up_with_its_lines(explain):
    assert explain("--ir").stdout.splitlines() == [
        "function go(n):  # game.py:12",
        "    return (n * 3) + 1  # game.py:12",
    ]


def test_after_shows_the_functions_as_that_pass_left_them(explain):
    early, later = (explain("--ir", "--after", name) for name in ("front_end", "propagate_values"))
    assert heads(early) == ["function game/triple(n):  # game.py:7", "function go(n):  # game.py:12"]
    assert "call game/triple(n)" in early.stdout and "return n * factor" in early.stdout
    assert "factor = 3" in later.stdout and "return n * 3" in later.stdout
    assert explain("--after", "front_end").stdout == early.stdout


def test_only_keeps_the_function_with_that_line(explain):
    assert heads(explain("--after", "front_end", "--only", "game.py:9")) == ["function game/triple(n):  # game.py:7"]
    missing = explain("--ir", "--only", "game.py:2")
    assert missing.exit_code == 1 and "no function comes from game.py:2" in missing.stderr


def test_an_unknown_pass_is_refused_with_the_names_of_those_that_ran(explain):
    result = explain("--ir", "--after", "inlining")
    assert result.exit_code == 1 and "`inlining`" in result.stderr and "inline_calls" in result.stderr
