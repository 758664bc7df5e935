"""Map files on the command line, with games that have no arenas and so build at once."""

import watchfiles

from mgc import Pos
from mgc.kit import Plot


def write_map(path, width):
    Plot(width, 2, 3, (("stone", Pos(0, 0, 0), Pos(0, 0, 0)),)).save(path)


def test_a_game_without_arenas_says_that_it_takes_no_maps(invoke, project):
    write_map(project / "a.nbt", 3)
    for command in ("build", "profile", "explain", "messages"):
        result = invoke(command, "--map", "a.nbt")
        assert result.exit_code == 1, command
        assert "--map: this game has no arenas" in result.stderr
    (project / "mgc.toml").write_text('[demo]\nmaps = ["a.nbt"]\n')
    assert "mgc.toml:2: error: this game has no arenas" in invoke("build").stderr
    (project / "mgc.toml").write_text('[demo]\nmaps = "a.nbt"\n')
    assert 'maps = ["island.schem"]' in invoke("build").stderr


def test_watching_follows_a_map_that_is_missing_at_first_and_lies_elsewhere(invoke, tmp_path, write_game, monkeypatch):
    (tmp_path / "game").mkdir()
    source = """
        from mgc.kit import Plot
        WIDTH = Plot.load("../a.nbt").width
        @game.function
        def width() -> int:
            return WIDTH
    """
    write_game(source, "game/game.py")
    monkeypatch.chdir(tmp_path)
    built = []

    def saves(*_, **__):
        yield set()
        for width in (11, 22):
            write_map(tmp_path / "a.nbt", width)
            yield set()
            built.append((tmp_path / "dist/demo/data/demo/function/width.mcfunction").read_text().split()[-1])

    monkeypatch.setattr(watchfiles, "watch", saves)
    monkeypatch.setattr("gc.freeze", lambda: None)
    assert "a.nbt: there is no such file" in invoke("watch", "game").stderr
    assert built == ["11", "22"]
