import pytest


def test_the_new_game_passes_its_test_and_the_check(invoke, pytester):
    assert invoke("new", "Café Brawl").exit_code == 0
    pytester.runpytest_subprocess("Café Brawl").assert_outcomes(passed=1)
    assert invoke("build", "Café Brawl").exit_code == 0
    assert invoke("check", "--strict", "dist/cafe_brawl").exit_code == 0


def test_nothing_is_overwritten(invoke, tmp_path):
    (tmp_path / "test_game.py").write_text("mine")
    assert invoke("new", str(tmp_path)).exit_code == 1
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"test_game.py": "mine"}


@pytest.mark.parametrize("name", ["minecraft", "遊戲"])
def test_a_folder_that_cannot_name_a_game_is_refused(invoke, tmp_path, name):
    assert invoke("new", str(tmp_path / name)).exit_code == 1
    assert list(tmp_path.iterdir()) == []
