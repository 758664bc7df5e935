"""A display that is drawn again with the same numbers costs next to nothing, and none ever shows old ones."""

import random

import pytest

from mgc.project.build import build
from support.games import Demo

BOARDS = """
from mgc import BossBar, Sidebar, Team

class Pawn(Player):
    u: int = 0

class Totals(State):
    a: int = 0
    b: int = 0
    word: str = saved("")

pawns, totals, team, bar = players(Pawn), Totals(), Team(), BossBar()

@game.function
def put(a: int, b: int) -> None:
    totals.a, totals.b = a, b

@game.function
def rename(word: str) -> None:
    totals.word = word

@game.function
def begin() -> None:
    team.open()
    team.add(pawns)

@game.function
def end() -> None:
    team.close()
    bar.close()

@game.function
def numbers() -> None:
    with Sidebar("Numbers", team) as board:
        board.line(t"A: {totals.a}, or {totals.a * 100 // 7}%")
        board.line(t"Up: {len(pawns.where(lambda p: p.u > 0))}")
        board.line(t"{totals.b // 60}:{totals.b % 60 // 10}{totals.b % 10}")
        board.line("Ahead" if totals.a > totals.b else "Behind")

@game.function
def other_numbers() -> None:
    with Sidebar("Others", team) as board:
        for factor in (2, 3, 4, 5, 6):
            board.line(t"{totals.a * factor}")

@game.function
def words() -> None:
    with Sidebar("Words", team) as board:
        for factor in (2, 3, 4):
            board.line(t"{totals.a * factor}")
        board.line(totals.word)

@game.function
def progress() -> None:
    bar.show(pawns.where(lambda p: p.u > 0), t"{totals.a * 100 // 7}% done", totals.a, 7)
"""
DRAWINGS = ("numbers", "other_numbers", "words", "progress")


@pytest.fixture
def boards(write_game):
    return write_game(BOARDS)


def test_displays_show_what_they_would_if_they_were_always_drawn(boards):
    def screens(optimise):
        demo, generator, seen = Demo(build(boards, optimise=optimise).files, 2), random.Random(1), []
        steps = [
            lambda: demo.call("put", a=generator.randint(0, 1), b=generator.choice((0, 75))),
            lambda: demo.set_column("Pawn.u", [generator.randint(0, 1), 1]),
            lambda: demo.run(f'function demo:rename {{word: "w{generator.randint(0, 1)}"}}'),
            *(lambda name=name: demo.attempt(name) for name in ("begin", "begin", "end", "numbers", *DRAWINGS * 2)),
        ]
        for _ in range(600):
            generator.choice(steps)()
            seen.append(repr([(player.sidebar, player.boss_bars) for player in demo.everyone]))
        return seen

    assert (seen := screens(True)) == screens(False)
    assert len(set(seen)) > 20


def test_drawing_the_same_numbers_again_is_skipped(boards):
    demo = Demo(build(boards).files, 2)
    demo.call("begin")

    def cost(function):
        before = demo.cost.commands
        demo.call(function)
        return demo.cost.commands - before

    entering = 4
    for function, most in (("numbers", 4), ("other_numbers", 3), ("progress", 4)):
        assert cost(function) > entering + 8
        assert cost(function) <= entering + most


def test_a_team_without_a_sidebar_is_not_shown_its_id(boards):
    demo = Demo(build(boards).files, 1)
    demo.call("begin")
    assert demo.everyone[0].sidebar.title == ""
