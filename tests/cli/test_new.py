import re
from pathlib import Path

import pytest

from mgc.base import bundled
from mgc.project import config


def test_the_new_game_passes_its_test_and_the_check(invoke, pytester, monkeypatch):
    """`compiler/scripts/try_installing.py` runs its chaos test too."""
    assert invoke("new", "Café Brawl").exit_code == 0
    pytester.runpytest_inprocess("Café Brawl", "-k", "not holds_up").assert_outcomes(passed=1, deselected=1)
    monkeypatch.chdir("Café Brawl")
    assert invoke("build", "--set", "arenas=1").stderr == ""
    assert invoke("check", "--strict", "dist/cafe_brawl").exit_code == 0
    assert "mgc check --format github dist/cafe_brawl.zip" in Path(".github/workflows/check.yml").read_text("utf-8")


def test_a_copy_of_a_bundled_game_is_a_project_of_its_own(invoke, tmp_path):
    assert invoke("new", str(tmp_path), "--from", "zombie_hunt").exit_code == 0
    assert (tmp_path / "game.py").read_bytes() == bundled.games()["zombie_hunt"].read_bytes()
    assert (
        "[zombie_hunt]" in (tmp_path / "mgc.toml").read_text()
        and "run_chaos" in (tmp_path / "test_game.py").read_text()
    )
    assert invoke("list", str(tmp_path)).stdout.startswith("zombie_hunt: Zombie Hunt")


@pytest.mark.parametrize("name", bundled.examples())
def test_a_copy_of_an_example_has_its_maps_tests_and_settings(invoke, tmp_path, name):
    original = bundled.examples()[name].parent
    assert invoke("new", str(tmp_path), "--from", name).exit_code == 0
    for file in (path for path in original.glob("[a-zR]*.*") if path.name != "mgc.toml"):
        assert (tmp_path / file.name).read_bytes() == file.read_bytes()
    settings, copied = (config.read(folder / "mgc.toml") for folder in (original, tmp_path))
    assert copied.games == settings.games and "minecraft" in copied.general
    assert (tmp_path / "test_game.py").is_file()
    ours, theirs = (re.sub(r"; [^;]*mgc.toml:\d+", "", invoke("list", game).stdout) for game in (str(tmp_path), name))
    assert ours == theirs != ""


def test_nothing_is_overwritten(invoke, tmp_path):
    (tmp_path / "test_game.py").write_text("mine")
    assert invoke("new", str(tmp_path)).exit_code == 1
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"test_game.py": "mine"}


@pytest.mark.parametrize("name", ["minecraft", "遊戲"])
def test_a_folder_that_cannot_name_a_game_is_refused(invoke, tmp_path, name):
    assert invoke("new", str(tmp_path / name)).exit_code == 1
    assert list(tmp_path.iterdir()) == []
