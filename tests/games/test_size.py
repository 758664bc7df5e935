"""Packs stay small, and eight arenas share nearly all of their code."""

import pytest
from click.testing import CliRunner

from mgc import cli
from mgc.profiler.size import size_of
from mgc.project.build import build


def holds(one, eight, most_functions):
    (functions, commands, _), (few_functions, few_commands, _) = size_of(eight), size_of(one)
    assert functions <= most_functions
    assert functions <= 1.5 * few_functions
    assert commands <= 1.5 * few_commands


@pytest.mark.parametrize(("game", "most_functions"), [("zombie_hunt", 1880), ("murder", 2160), ("stomp", 1700)])
def test_a_bundled_game_is_small(game, most_functions, build_game):
    assert "| `arenas` | 8 |" in build_game(game)["README.md"].decode()
    holds(build_game(game, arenas=1), build_game(game), most_functions)


def test_the_starter_game_is_small_and_has_play_under_its_own_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(cli.main, ["new", "duel"]).exit_code == 0
    one, eight = (build(tmp_path / "duel/game.py", overrides={"arenas": count}).files for count in "18")
    holds(one, eight, 1290)
    for files in (one, eight):
        assert files["data/duel/function/game/bout/play.mcfunction"].startswith(b"# Bout.play, game.py:")
